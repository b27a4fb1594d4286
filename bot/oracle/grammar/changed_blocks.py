"""Effects that make or undo blocks, once blockers have been declared (CR 509.1h, 509.3)."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from bot.engine.actions.operations import event_about, leave_combat
from bot.engine.asking import choose
from bot.engine.combat.blocking import can_block
from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.tokens import CreateToken
from bot.engine.events import Event
from bot.engine.state import Attack, Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.targets import Target
from bot.engine.words.things import Each, Named
from bot.engine.words.triggers import ENTERED_BLOCKING
from bot.engine.world import World
from bot.oracle.grammar.history import this_combat
from bot.oracle.grammar.rules import action, clause, deed, effect, objects, picked
from bot.oracle.grammar.tokens import made
from bot.oracle.marks import SUBJECT, Pronoun, after, here


def _with_bands(g: World, attackers: Sequence[int]) -> list[Attack]:
    """CR 702.22h-i."""
    attacks = g.board.attacks
    bands = {attacks[one].band for one in attackers if one in attacks} - {0}
    return [attack for one, attack in attacks.items() if one in attackers or attack.band in bands]


def _block(g: World, attackers: Sequence[int], blocker: int | None, word: str = "") -> None:
    combat, events = g.state.combat, []
    for attack in _with_bands(g, attackers):
        attacker = attack.attacker
        if combat and blocker is not None and blocker not in attack.blockers:
            attack.blockers.append(blocker)
            combat.blocking += [blocker] * (blocker not in combat.blocking)
            seat, name = g.controller(blocker), g.name(blocker)
            events += [
                Event(
                    "block",
                    seat,
                    blocker,
                    attacker,
                    word=word,
                    name=name,
                    other_name=g.name(attacker),
                )
            ]
        if not attack.blocked:
            attack.blocked = True
            events.append(event_about(g, "blocked", attacker))
    g.touch()
    g.emit(*events)


class BecomeBlocked(Effect, frozen=True):
    what: Things

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        attackers = [one for one in self.what.present(g, scope) if g.attack_by(one)]
        for attacker in attackers:
            g.say(f"{g.name(attacker)} becomes blocked.")
        _block(g, attackers, None)
        return bool(attackers)

    def __str__(self) -> str:
        return f"{self.what} becomes blocked"


class LetThrough(Effect, frozen=True):
    blocker: Things  # that has been removed from combat

    async def resolve(self, g: World, scope: Scope) -> bool:
        removed = {one for one in self.blocker.present(g, scope) if g.on_battlefield(one)}
        blocks = [event for event in this_combat(g) if event.kind == "block"]
        for attacker, attack in g.board.attacks.items():
            faced = {event.obj for event in blocks if event.other == attacker}
            if attack.blocked and not attack.blockers and faced and faced <= removed:
                attack.blocked = False
                g.say(f"{g.name(attacker)} becomes unblocked.")
        g.touch()
        return True

    def __str__(self) -> str:
        return f"what only {self.blocker} has blocked in this combat becomes unblocked"


class BlockAnew(Effect, frozen=True):
    """No restriction applies, but the attacker has to be one that comes its way (CR 506.3e)."""

    blocker: Things

    def _attackers(self, g: World, blocker: int) -> list[int]:
        here = g.obj(blocker).territory if g.is_creature(blocker) else None
        return [one for one, attack in g.board.attacks.items() if attack.defender == here]

    def possible(self, g: World, scope: Scope) -> bool:
        return any(self._attackers(g, blocker) for blocker in self.blocker.present(g, scope))

    async def resolve(self, g: World, scope: Scope) -> bool:
        done = self.possible(g, scope)
        for blocker in self.blocker.present(g, scope):
            text = f"choose the attacker that {g.name(blocker)} blocks."
            attackers = self._attackers(g, blocker)
            aims = await choose(g, scope.you, attackers, 1, 1, "block", "harm", scope, text=text)
            _block(g, aims, blocker)
        return done

    def __str__(self) -> str:
        return f"{self.blocker} blocks an attacker of your choice"


class EnteredBlocking(Effect, frozen=True):
    blockers: Things  # that have just entered
    attacker: Things

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        attacks = [it for it in map(g.attack_by, self.attacker.present(g, scope)) if it]
        for blocker in filter(g.is_creature, self.blockers.present(g, scope)):
            coming = [a.attacker for a in attacks if a.defender == g.obj(blocker).territory]
            _block(g, coming, blocker, ENTERED_BLOCKING)  # CR 506.3e
        return bool(attacks)

    def __str__(self) -> str:
        return f"{self.blockers} is blocking {self.attacker}"


def _entering_blocking(at: int, how: Effect, attacker: Things) -> Effect | None:
    if not isinstance(how, CreateToken | Move) or not how.label or isinstance(attacker, Each):
        return None
    if isinstance(attacker, Pronoun):  # "that creature" is not the one that enters
        attacker = structs.replace(attacker, at=at)
    return Seq((how, EnteredBlocking(Named(how.label), attacker)))


action.add("create _ _ that 's|are blocking _", here, made, objects, _entering_blocking)
action.add(
    "put _ _ onto the battlefield _ blocking _",
    here,
    picked,
    after,
    objects,
    lambda start, what, at, attacker: _entering_blocking(
        start, Move(what, "battlefield", label=at), attacker
    ),
)


class SwapBlockers(Effect, frozen=True):
    pair: Things

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        pair = self.pair.present(g, scope)
        if len(pair) != 2 or len({g.controller(one) for one in pair}) > 1:
            return False
        attacks = list(g.board.attacks.values())
        theirs = {
            one: [attack for attack in attacks if other in attack.blockers]
            for one, other in zip(pair, pair[::-1], strict=True)
        }
        if not all(can_block(g, one, attack) for one in pair for attack in theirs[one]):
            return False
        for one in pair:
            leave_combat(g, one)
        for one in pair:
            _block(g, [attack.attacker for attack in theirs[one]], one)
        return True

    def __str__(self) -> str:
        return f"{self.pair} swap what they block, if each could block the other's"


deed.means("become(s) blocked", BecomeBlocked(SUBJECT))
deed.means("block(s) an attacking creature of your choice", BlockAnew(SUBJECT))
clause.add(
    "creatures it was blocking that had become blocked by only _ this combat become unblocked",
    objects,
    LetThrough,
)
clause.add(
    "creatures _ was blocking that hadn't become blocked by another creature this combat "
    "become unblocked",
    objects,
    LetThrough,
)
effect.add(
    "choose _ . if each of those creatures could block all creatures that the other is blocking , "
    "remove both of them from combat . each one then blocks all creatures the other was blocking .",
    objects,
    lambda pair: SwapBlockers(pair) if isinstance(pair, Target) else None,
)
