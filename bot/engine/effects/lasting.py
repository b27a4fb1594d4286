"""Resolving spells and abilities that leave a continuous effect behind (CR 611.2)."""

from msgspec import structs

from bot.engine.actions.operations import settle_control
from bot.engine.characteristics.elsewhere import reaches_elsewhere
from bot.engine.characteristics.modifiers import with_choice
from bot.engine.setup import MAX_NUMBER
from bot.engine.stack.durations import notice_change
from bot.engine.stack.triggering import copied
from bot.engine.state import Change, Lasting, Scope, Until
from bot.engine.words.abilities import Continuous
from bot.engine.words.amounts import Locked
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import Amount, Num, Things, each_of, listed
from bot.engine.words.replacements import Replace
from bot.engine.words.statics import Modify, Rule
from bot.engine.words.targets import Target
from bot.engine.words.things import DEFENDER, Chosen, Defending, Each
from bot.engine.world import World

_DURATIONS = {
    "forever": "for good",
    "source lost": "while you control this",
    "source leaves": "while this is on the battlefield",
    "source untaps": "while this stays tapped",
}
_HARMFUL_RULES = (
    "can't attack",
    "can't block",
    "must",
    "attacks this",
    "doesn't",
    "can't activate",
)


def leave_behind(
    g: World, scope: Scope, until: Until, things: list[int], change: Change | None, node: str = ""
) -> Lasting:
    lasting = Lasting(copied(scope), until, g.fresh_id(), g.state.turn, things, change, node)
    g.state.lasting.append(lasting)
    g.touch_only(things)
    return lasting


class Apply(Effect, frozen=True):
    parts: tuple[Continuous, ...]
    until: Until = "forever"

    def aim(self, target: Target) -> Aiming:
        for part in self.parts:
            if isinstance(part, Modify):
                if is_penalty(part.toughness):
                    return Aiming(target, "harm", part.toughness)
                change = part.change
                if is_penalty(part.power) or part.controller or change.lose_all or change.lose:
                    return Aiming(target, "harm")
            elif (
                (isinstance(part, Rule) and part.name.startswith(_HARMFUL_RULES))
                or (isinstance(part, Replace) and not part.would.whom)
                or getattr(part, "hinders", False)
            ):
                return Aiming(target, "harm")
        return Aiming(target, "help")

    async def resolve(self, g: World, scope: Scope) -> bool:
        for chosen in dict.fromkeys(self.own_parts(Chosen)):
            await chosen.pick(g, scope, "", "help")
        # All are worked out before any applies, so that one cannot change whom the next finds.
        changes = [
            (part, found)
            for part in self.parts
            if isinstance(part, Modify)
            for found in _changes(g, part, scope).items()
        ]
        for part, (change, things) in changes:
            leave_behind(g, scope, self.until, things, change, g.keep(part) if part.grants else "")
        for other in self.parts:
            if not isinstance(other, Modify):
                for named in (other.would if isinstance(other, Replace) else other).children():
                    if isinstance(named, Each):
                        named.find(g, scope)
                for word in other.walk() if isinstance(other, Rule) else ():
                    if isinstance(word, Locked):  # X is settled now, and not when next asked for
                        word.value(g, scope)
                lasting = leave_behind(g, scope, self.until, [], None, g.keep(other))
                if getattr(other, "what", None) == Defending():
                    lasting.scope.named[DEFENDER] = Defending().find(g, scope)
                if isinstance(other, Replace) and other.shield:
                    lasting.left = other.shield.value(g, scope)
        notice_change(g)
        settle_control(g)
        return True

    def __str__(self) -> str:
        until = _DURATIONS.get(self.until, f"until {self.until}")
        return f"{listed(self.parts)}, {until}"


def is_penalty(amount: Amount | None) -> bool:
    return amount is not None and any(isinstance(n, Num) and n.number < 0 for n in amount.walk())


def _can_change(g: World, part: Modify, thing: int) -> bool:
    """What has left the battlefield since the words named it is another object (CR 400.7)."""
    zone = g.obj(thing).zone
    meant = reaches_elsewhere(part) or bool(part.grants and zone != "gone")
    return zone in ("battlefield", "stack") or meant


def _changes(g: World, part: Modify, scope: Scope) -> dict[Change, list[int]]:
    def number(amount: Amount | None, printed: int | None) -> int | None:
        return max(min(amount.value(g, scope), MAX_NUMBER), -MAX_NUMBER) if amount else printed

    changes: dict[Change, list[int]] = {}
    things = [thing for thing in part.what.present(g, scope) if _can_change(g, part, thing)]
    controllers = part.controller.present(g, scope) if part.controller else []
    for thing in each_of(part.what, things, scope):
        change = structs.replace(
            with_choice(part.change, part.chosen, scope.chosen or g.obj(scope.source).chosen),
            controller=controllers[0] if controllers else None,
            power=number(part.power, 0),
            toughness=number(part.toughness, 0),
            base_power=number(part.base_power, part.change.base_power),
            base_toughness=number(part.base_toughness, part.change.base_toughness),
        )
        changes.setdefault(change, []).append(thing)
    return changes


class ExchangeControl(Effect, frozen=True):
    """CR 701.12."""

    what: Things

    @property
    def is_cost(self) -> bool:
        return True

    async def resolve(self, g: World, scope: Scope) -> bool:
        picked = await self.what.pick(g, scope, "exchange")
        pair = [thing for thing in picked if g.on_battlefield(thing)]
        seats = [g.controller(thing) for thing in pair]
        if len(pair) != 2 or seats[0] == seats[1]:
            return False
        for thing, seat in zip(pair, reversed(seats), strict=True):
            leave_behind(g, scope, "forever", [thing], Change(controller=seat))
        settle_control(g)
        return True

    def __str__(self) -> str:
        return f"exchange control of {self.what}"
