"""What a seat with priority may do, and what stands in the way of the rest."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct, structs

from bot.engine.costs import total_cost
from bot.engine.costs.kinds import ItsManaCost, Mana
from bot.engine.setup import MAX_AMOUNT
from bot.engine.stack.activations import activations
from bot.engine.stack.leave import Grant, Leave, every_leave, is_land
from bot.engine.stack.targeting import fewest_modes, has_targets
from bot.engine.state import CastRecord, Choice, Scope
from bot.engine.words.abilities import Activated, CastOnly
from bot.engine.words.activating import OneMoreUse, TimesActivated
from bot.engine.words.amounts import X
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import holds_a
from bot.engine.words.soundness import carries_out
from bot.engine.words.ways import FREE, PLAY, ExtraCost, ModeCosts, Way
from bot.engine.world import Casting, World

MAIN_PHASES = ("main1", "main2")
_TIMES = {"once each turn": 1, "twice each turn": 2, "once": 1, "loyalty": 1}
_GAPS_UP_TO = 16  # the greatest mana value
NOT_NOW = "waits for your main phase, with nothing on the stack"


class Play(Struct, frozen=True):
    kind: Literal["land", "cast", "activate", "mana"]
    seat: int
    thing: int
    face: int = 0
    way: Way = PLAY
    ability: Activated | None = None
    place: int = 0  # among the object's abilities of that kind, or its ways of that name
    grants: tuple[Grant, ...] = ()

    @classmethod
    def by_leave(cls, g: World, seat: int, leave: Leave) -> "Play":
        card, face, way = leave.card, leave.face, leave.way
        land = is_land(g, card, face, way)
        return cls("land" if land else "cast", seat, card, face, way, None, 0, leave.grants)

    @property
    def choice(self) -> Choice:
        if self.ability:
            return Choice(self.kind, self.thing, None, str(self.place))
        value = f"{self.face} {self.way.name} {self.place + 1 if self.place else ''}"
        return Choice(self.kind, self.thing, None, value.strip())

    @property
    def casting(self) -> Casting | None:
        if self.kind != "cast":
            return None
        return Casting(self.thing, self.seat, self.face, self.way.face_down, self.way)

    def scope(self, g: World) -> Scope:
        if self.kind != "cast":
            return Scope(self.seat, self.thing)
        slot = g.state.slot
        record = CastRecord(
            g.obj(self.thing).zone,
            self.way.name,
            in_main_phase=slot.step in MAIN_PHASES and slot.seat == self.seat,
            forms=[g.keep(form) for form in self.way.forms],
        )
        return Scope(self.seat, self.thing, cast=record)

    def effect(self, g: World) -> Effect | None:
        """Like `costs`, this wants `g.as_cast(play.casting)` around it."""
        ability = self.ability or g.abilities(self.thing).spell
        return ability.effect if ability else None

    def costs(self, g: World) -> list[Cost]:
        if self.ability:
            return list(self.ability.costs)
        required = [c for e in g.abilities(self.thing).extra_costs if not e.name for c in e.costs]
        way = self.way
        main = (Mana(g.traits(self.thing).mana_cost),) if way.costs is None else way.costs
        return [*main, *way.extra, *required]

    def mode_costs(self, g: World, scope: Scope) -> list[Cost]:
        rules = () if self.ability else g.abilities(self.thing).mode_costs
        return [cost for rule in rules for cost in rule.due(g, scope)]


def has_window(g: World, seat: int) -> bool:
    """Sorcery timing (CR 307.1, rule 1.7)."""
    slot = g.state.slot
    return slot.step in MAIN_PHASES and slot.seat == seat and not g.state.stack


def lands_left(g: World, seat: int) -> int:
    extra = sum(rule.amount for rule, _ in g.rules(seat, "extra lands"))
    return max(1 + extra - g.player(seat).lands_played, 0)


@carries_out(CastOnly)
@carries_out(ExtraCost)
@carries_out(ModeCosts)
def conceivable(g: World, seat: int, out_of_turn: bool = False) -> Iterator[Play]:
    """Everything that the seat has the card or ability for, legal now or not."""
    for leave in every_leave(g, seat, out_of_turn):
        yield Play.by_leave(g, seat, leave)
    for thing, ability, place in activations(g, seat):
        yield Play(
            "mana" if ability.mana else "activate", seat, thing, ability=ability, place=place
        )


def legal_plays(g: World, seat: int) -> list[Play]:
    memo, key = g.board.memo, ("plays", seat, g.state.moment, g.state.slot)
    if key not in memo:
        plays = conceivable(g, seat, out_of_turn=not has_window(g, seat))
        likely = [play for play in plays if not _is_too_dear(g, play)]
        legal = [play for play in likely if not obstacle(g, play)]
        memo[key] = told_apart(legal) if len(legal) > 1 else legal
    dead_ends = g.state.dead_ends
    return [play for play in memo[key] if not dead_ends or play.choice not in dead_ends]


def _is_too_dear(g: World, play: Play) -> bool:
    """The commonest obstacle, which can be seen without trying the card as a spell."""
    plain = play.kind == "cast" and play.way is PLAY and not play.face
    return plain and total_cost.is_beyond_means(g, play.seat, play.thing)


def told_apart(plays: Iterable[Play]) -> list[Play]:
    """Each with a choice of its own. Of those that come to the same, the first stands."""
    found: dict[Choice, Play] = {}
    for play in plays:
        twin = found.setdefault(play.choice, play)
        while twin is not play and twin.way.terms != play.way.terms:
            play = structs.replace(play, place=twin.place + 1)
            twin = found.setdefault(play.choice, play)
    return list(found.values())


def obstacle(g: World, play: Play, any_time: bool = False) -> str:
    """What stands in its way, as words that follow the card's name. Empty if nothing does."""
    if g.meter:
        g.meter("play", 1)
    if play.kind == "land":
        return _land_obstacle(g, play, any_time)
    unhindered = play.ability and (play.ability.mana or play.ability.special)
    if not unhindered and g.state.stack and g.ruled(play.seat, "can't respond"):
        return "has to wait: a spell on the stack allows no response"
    with g.as_cast(play.casting):
        scope = play.scope(g)
        if play.ability:
            blocked = _ability_obstacle(g, play, play.ability, scope)
        else:
            blocked = _spell_obstacle(g, play, scope, any_time)
        if blocked:
            return blocked
        costs = play.costs(g)
        blocked = hitch(g, play, scope, costs)
        # An optional cost can be what makes it cheap enough, or gives it something to target.
        for extra in g.abilities(play.thing).extra_costs if blocked and scope.cast else ():
            if extra.name and not hitch(
                g, play, intending(g, scope, extra), [*costs, *extra.costs]
            ):
                return ""
        return blocked


def hitch(g: World, play: Play, scope: Scope, costs: list[Cost]) -> str:
    """What keeps it from being paid for and aimed, with the choices so far. Empty if nothing."""
    blocked, effect = total_cost.shortfall(g, scope, costs, play.ability), play.effect(g)
    if effect and not blocked:
        blocked = _aiming_obstacle(g, play, scope, costs, effect)
    return "" if blocked and next(values_of_x(g, play, scope, costs), None) else blocked


def intending(g: World, scope: Scope, extra: ExtraCost) -> Scope:
    """As it would be once the caster has said that they will pay that."""
    assert scope.cast
    record = structs.replace(scope.cast, extras=[*scope.cast.extras, extra.name])
    trial = structs.replace(scope, cast=record)
    extra.announce(g, trial)
    return trial


def _aiming_obstacle(g: World, play: Play, scope: Scope, costs: list[Cost], effect: Effect) -> str:
    if not has_targets(g, effect, scope):
        return "has no legal target"
    if play.ability or not g.abilities(play.thing).mode_costs:
        return ""
    if any(can_pay(g, play, trial, costs) for trial in fewest_modes(g, effect, scope)):
        return ""
    return "has no mode that you can pay for"


def can_pay(g: World, play: Play, scope: Scope, costs: list[Cost]) -> bool:
    """Those costs, and what the modes chosen so far add to them."""
    return total_cost.affordable(g, scope, costs + play.mode_costs(g, scope), play.ability)


def _land_obstacle(g: World, play: Play, any_time: bool) -> str:
    has_turn = any_time and play.seat in g.format.turns.players(g)  # CR 305.3
    if not (has_turn or has_window(g, play.seat)):
        return NOT_NOW
    if play.way.provided and not play.way.provided.holds(g, play.scope(g)):
        return "can't be played now: its own condition is not met"
    if g.ruled(play.seat, "can't play lands"):
        return "can't be played: an effect forbids it"
    return "" if lands_left(g, play.seat) else "has to wait: you have played your land this turn"


def values_of_x(g: World, play: Play, scope: Scope, costs: list[Cost]) -> Iterator[int]:
    """Those that can be paid for and leave it a target. None, if its costs have no X."""
    if not any(
        "{X}" in cost.written(g, scope) if isinstance(cost, Mana) else holds_a(cost, X)
        for cost in costs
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


def _is_quick(g: World, play: Play) -> bool:
    if play.way.timing:
        return play.way.timing == "instant"
    traits = g.traits(play.thing)
    if "Instant" in traits.types or "flash" in traits.keywords:
        return True
    return any(its.you == play.seat for _, its in g.rules(play.thing, "has flash"))


def could_begin_casting(g: World, seat: int, card: int) -> bool:
    """From where it is, and whatever it costs (CR 601.3)."""
    play = Play("cast", seat, card, way=FREE)
    if g.ruled(seat, "can't respond"):
        return False
    with g.as_cast(play.casting):
        return not _spell_obstacle(g, play, play.scope(g), any_time=False)


def _spell_obstacle(g: World, play: Play, scope: Scope, any_time: bool) -> str:
    if not (any_time or has_window(g, play.seat) or _is_quick(g, play)):
        return NOT_NOW
    traits = g.traits(play.thing)
    if not traits.mana_cost and (play.way.costs is None or holds_a(play.way, ItsManaCost)):
        return "has no mana cost to pay"  # CR 118.6
    used_up = g.ruled(play.seat, "casts one spell a turn") and any(
        event.kind == "cast" and event.seat == play.seat for event in g.state.history
    )
    if used_up or g.ruled(play.seat, "can't cast", play.thing):
        return "can't be cast: an effect forbids it"
    conditions = [*g.abilities(play.thing).cast_only, play.way.provided]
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


@carries_out(OneMoreUse)
def _most_uses(g: World, thing: int, ability: Activated) -> int:
    name = "loyalty" if ability.limit == "loyalty" else ability.name
    more = sum(
        part.name == name and part.what.includes(g, thing, scope)
        for part, scope, _ in g.board.parts(OneMoreUse)
    )
    # "Twice rather than only once" does not add up.
    return _TIMES[ability.limit] + (min(more, 1) if name == "loyalty" else more)


def _ability_obstacle(g: World, play: Play, ability: Activated, scope: Scope) -> str:
    if ability.sorcery_speed and not has_window(g, play.seat):
        return NOT_NOW
    if not ability.special and (
        g.ruled(play.thing, "can't activate")
        or (not ability.mana and g.ruled(play.thing, "can't activate but for mana"))
    ):
        return "can't use its abilities: an effect forbids it"
    if ability.limit:
        obj, key = g.obj(play.thing), use_key(g, ability)
        used = max(obj.used.get(key, 0), obj.marks.count(key))
        if used >= _TIMES[ability.limit] and used >= _most_uses(g, play.thing, ability):
            return "has already used that ability"
    if ability.provided and holds_a(ability.provided, TimesActivated):
        TimesActivated.identify(ability, scope)
    if ability.provided and not ability.provided.holds(g, scope):
        return "can't use that ability now: its condition is not met"
    return ""
