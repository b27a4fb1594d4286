"""What a seat with priority may do, and what stands in the way of the rest."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import structs

from bot.engine.characteristics.printed import TWO_WAYS
from bot.engine.costs import total_cost
from bot.engine.costs.kinds import Mana
from bot.engine.costs.payment import is_automatic
from bot.engine.setup import MAX_AMOUNT
from bot.engine.stack.targeting import has_targets
from bot.engine.state import Choice, Scope
from bot.engine.words.abilities import Activated, OtherWay
from bot.engine.words.amounts import X
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import holds_a
from bot.engine.words.statics import RuleName
from bot.engine.world import Casting, World

MAIN_PHASES = ("main1", "main2")
_TIMES = {"once each turn": 1, "twice each turn": 2, "once": 1, "loyalty": 1}
_GAPS_UP_TO = 16  # the greatest mana value
FREE = OtherWay("free", costs=())
NOT_NOW = "waits for your main phase, with nothing on the stack"


class Play(NamedTuple):
    kind: Literal["land", "cast", "activate", "mana"]
    seat: int
    thing: int
    face: int = 0
    way: OtherWay | None = None
    ability: Activated | None = None
    place: int = 0  # among the object's abilities of that kind

    @property
    def choice(self) -> Choice:
        value = (
            str(self.place) if self.ability else f"{self.face} {self.way.name if self.way else ''}"
        )
        return Choice(self.kind, self.thing, None, value.strip())

    @property
    def casting(self) -> Casting | None:
        face_down = bool(self.way and self.way.face_down)
        return Casting(self.thing, self.seat, self.face, face_down) if self.kind == "cast" else None

    def scope(self, g: World) -> Scope:
        paid = ["from anywhere", f"from {g.obj(self.thing).zone}"]
        paid += [self.way.name] if self.way else []
        if g.state.slot.step in MAIN_PHASES and g.state.slot.seat == self.seat:
            paid.append("in your main phase")
        return Scope(self.seat, self.thing, paid=paid if self.kind == "cast" else [])

    def effect(self, g: World) -> Effect | None:
        """Like `costs`, this wants `g.as_cast(play.casting)` around it."""
        ability = self.ability or g.abilities(self.thing).spell
        return ability.effect if ability else None

    def costs(self, g: World) -> list[Cost]:
        if self.ability:
            return list(self.ability.costs)
        required = [c for e in g.abilities(self.thing).extra_costs if not e.name for c in e.costs]
        way = self.way or OtherWay("")
        printed = total_cost.printed_cost(g, self.thing)
        return [*(printed if way.costs is None else way.costs), *way.extra, *required]


def has_window(g: World, seat: int) -> bool:
    """Sorcery timing (CR 307.1, rule 1.7)."""
    slot = g.state.slot
    return slot.step in MAIN_PHASES and slot.seat == seat and not g.state.stack


def lands_left(g: World, seat: int) -> int:
    extra = sum(rule.amount for rule, _ in g.rules(seat, "extra lands"))
    return max(1 + extra - g.player(seat).lands_played, 0)


def ways_to_play(g: World, seat: int, card: int, free: bool = False) -> Iterator[Play]:
    """Each face that could be played, for its usual cost or none."""
    whole = g.card(g.obj(card).card)
    returning = "adventure" in g.obj(card).marks  # CR 715.3d
    for face in range(len(whole.faces) if whole.layout in TWO_WAYS and not returning else 1):
        is_land = "Land" in whole.faces[face].types
        yield Play("land" if is_land else "cast", seat, card, face, FREE if free else None)


def _permitted(g: World, seat: int) -> Iterator[Play]:
    names: tuple[RuleName, ...] = ("may be played", "may be cast", "may be cast free")
    for name in names:
        for rule, scope in g.board.rules.get(name, ()):
            for card in rule.what.present(g, scope) if scope.you == seat else ():
                if g.obj(card).zone not in ("battlefield", "stack"):
                    for play in ways_to_play(g, seat, card, free=name == "may be cast free"):
                        with g.as_cast(Casting(card, seat, play.face)):
                            fits = not rule.against or rule.against.includes(g, card, scope)
                        if fits and (play.kind == "cast" or name == "may be played"):
                            yield play
    adventurers = [card for card in g.player(seat).exile if "adventure" in g.obj(card).marks]
    for card in adventurers + [c for rule in g.format.extras for c in rule.castable(g, seat)]:
        yield from ways_to_play(g, seat, card)


def conceivable(g: World, seat: int) -> Iterator[Play]:
    """Everything that the seat has the card or ability for, legal now or not."""
    player = g.player(seat)
    for card in player.hand:
        yield from ways_to_play(g, seat, card)
    yield from _permitted(g, seat)
    board = g.board
    for card in (*player.hand, *(card for card in board.distant if card in player.graveyard)):
        obj = g.obj(card)
        for face in range(len(g.card(obj.card).faces)):
            abilities = g.printed(obj.card, face).abilities
            for way in abilities.other_ways:
                if way.zone == obj.zone and not way.when_told:
                    yield Play("cast", seat, card, way.face or face, way)
            for place, ability in enumerate(abilities.activated):
                if ability.zone == obj.zone and face == 0:
                    yield Play("activate", seat, card, ability=ability, place=place)
    for thing in (thing for thing in board.notable if board.traits[thing].controller == seat):
        obj, abilities = g.obj(thing), g.abilities(thing)
        for place, ability in enumerate(abilities.activated):
            if ability.zone == "battlefield" and not ability.special:
                yield Play("activate", seat, thing, ability=ability, place=place)
        for place, ability in enumerate(abilities.mana):
            if not is_automatic(ability):
                yield Play("mana", seat, thing, ability=ability, place=place)
        if obj.face_down:
            for place, ability in enumerate(g.printed(obj.card, 0).abilities.activated):
                if ability.special:
                    yield Play("activate", seat, thing, ability=ability, place=place)


def legal_plays(g: World, seat: int) -> list[Play]:
    memo, key = g.board.memo, ("plays", seat, g.state.moment, g.state.slot)
    if key not in memo:
        found = {play.choice: play for play in conceivable(g, seat) if not obstacle(g, play)}
        memo[key] = list(found.values())
    return [play for play in memo[key] if play.choice not in g.state.dead_ends]


def obstacle(g: World, play: Play, any_time: bool = False) -> str:
    """What stands in its way, as words that follow the card's name. Empty if nothing does."""
    if play.kind == "land":
        if not has_window(g, play.seat):
            return NOT_NOW
        return (
            "" if lands_left(g, play.seat) else "has to wait: you have played your land this turn"
        )
    unhindered = play.ability and (play.ability.mana or play.ability.special)
    if not unhindered and g.state.stack and _split_second(g):
        return "has to wait for the spell with split second"
    with g.as_cast(play.casting):
        scope = play.scope(g)
        if play.ability:
            blocked = _ability_obstacle(g, play, play.ability, scope)
        else:
            blocked = _spell_obstacle(g, play, scope, any_time)
        if blocked:
            return blocked
        costs, effect = play.costs(g), play.effect(g)
        if not (blocked := total_cost.shortfall(g, scope, costs, play.ability)):
            blocked = "has no legal target" if effect and not has_targets(g, effect, scope) else ""
        return "" if blocked and next(values_of_x(g, play, scope, costs), None) else blocked


def _split_second(g: World) -> bool:
    memo = g.board.memo
    if "split second" not in memo:
        memo["split second"] = any("split second" in g.traits(i).keywords for i in g.state.stack)
    return bool(memo["split second"])


def values_of_x(g: World, play: Play, scope: Scope, costs: list[Cost]) -> Iterator[int]:
    """Those that can be paid for and leave it a target. None, if its costs have no X."""
    if not any(
        "{X}" in cost.cost if isinstance(cost, Mana) else holds_a(cost, X) for cost in costs
    ):
        return
    effect, mana = play.effect(g), [cost for cost in costs if isinstance(cost, Mana)]
    for x in range(MAX_AMOUNT + 1):
        trial = structs.replace(scope, x=x)
        if not total_cost.affordable(g, trial, costs, play.ability):
            # "An artifact with mana value X" can fail for one X and work for the next.
            if x > _GAPS_UP_TO or not total_cost.affordable(g, trial, mana, play.ability):
                return
        elif not effect or has_targets(g, effect, trial):
            yield x


def _spell_obstacle(g: World, play: Play, scope: Scope, any_time: bool) -> str:
    traits = g.traits(play.thing)
    quick = any_time or "Instant" in traits.types or "flash" in traits.keywords
    quick = quick or any(its.you == play.seat for _, its in g.rules(play.thing, "has flash"))
    if not (quick or has_window(g, play.seat)):
        return NOT_NOW
    if not traits.mana_cost and (not play.way or play.way.costs is None):
        return "has no mana cost to pay"  # CR 118.6
    used_up = g.ruled(play.seat, "casts one spell a turn") and any(
        event.kind == "cast" and event.seat == play.seat for event in g.state.history
    )
    if used_up or g.ruled(play.seat, "can't cast", play.thing):
        return "can't be cast: an effect forbids it"
    conditions = [*g.abilities(play.thing).cast_only, *([play.way.provided] if play.way else [])]
    if not all(condition.holds(g, scope) for condition in conditions if condition):
        return "can't be cast now: its own condition is not met"
    if "Legendary" in traits.supertypes and {"Instant", "Sorcery"} & {*traits.types}:  # CR 205.4e
        own = map(g.traits, g.controlled_by(play.seat))
        if not any(
            "Legendary" in t.supertypes and {"Creature", "Planeswalker"} & {*t.types} for t in own
        ):
            return "needs a legendary creature or planeswalker of yours"
    return ""


def use_key(g: World, ability: Activated) -> str:
    return "loyalty" if ability.limit == "loyalty" else g.keep(ability)


def _ability_obstacle(g: World, play: Play, ability: Activated, scope: Scope) -> str:
    traits = g.traits(play.thing)
    slow = (
        ability.name == "suspend"
        and "Instant" not in traits.types
        and "flash" not in traits.keywords
    )
    if (ability.sorcery_speed or slow) and not has_window(g, play.seat):
        return NOT_NOW
    if not ability.special and (
        g.ruled(play.thing, "can't activate")
        or (not ability.mana and g.ruled(play.thing, "can't activate but for mana"))
    ):
        return "can't use its abilities: an effect forbids it"
    if ability.limit:
        obj, key = g.obj(play.thing), use_key(g, ability)
        if obj.used.get(key, 0) >= _TIMES[ability.limit] or key in obj.marks:
            return "has already used that ability"
    if ability.provided and not ability.provided.holds(g, scope):
        return "can't use that ability now: its condition is not met"
    return ""
