"""Paying mana automatically, keeping the colours that the rest of the hand needs."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from math import inf
from typing import NamedTuple

from bot.cards.card import BASIC_LANDS
from bot.engine.actions.operations import lose_life, set_tapped
from bot.engine.actions.zones import move
from bot.engine.costs.mana_costs import MANA, SNOW, Bill, symbols
from bot.engine.effects.life import Damage, LoseLife
from bot.engine.effects.mana import AddMana, bonus_mana, mana_instead, split_mana_effect
from bot.engine.events import Event
from bot.engine.state import HeldMana, Scope
from bot.engine.words.abilities import Activated, Triggered
from bot.engine.words.activating import TimesActivated
from bot.engine.words.casting import CostChange, ManaChange, activation
from bot.engine.words.mana_terms import IfSpentOn
from bot.engine.words.node import Group, holds_a
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.world import World

GENERIC = "*"  # what a colourless helper gives: it pays for nothing but generic mana
FOR_MANA = "tap for mana"
ACTIVATION, NO_TAP = "activate an ability", "without {T}"
HURTING = 4  # the reluctance to use a source that does something else too, such as damage
HELPING = 6  # to use something in place of mana
SACRIFICING = 8  # to use up a source for good
_COLORS = frozenset(MANA)  # and colourless
_HINDRANCES = frozenset({"can't activate", "can't activate by tapping"})
_MOST_MIXES = 125  # of extra mana from one source


class Tap(NamedTuple):
    """One way to get mana from one thing."""

    thing: int
    mana: str
    reluctance: int = 0
    ability: Activated | None = None
    only: Group | None = None  # what it may be spent on
    helps: bool = False  # it stands in for mana, and is tapped or exiled
    held: HeldMana | None = None  # it is in the pool already, and `thing` is below zero

    @property
    def maker(self) -> int:
        return self.held.source if self.held else self.thing


Source = tuple[Tap, ...]


class Payment(NamedTuple):
    taps: tuple[Tap, ...]
    spent: str
    life: int = 0

    @property
    def mana_spent(self) -> str:
        """Without what stood in for mana."""
        spent = self.spent
        for tap in self.taps:
            spent = spent.replace(tap.mana, "", 1) if tap.helps else spent
        return spent

    def shares(self) -> Iterator[tuple[Tap, str]]:
        """Each tap, with what of its mana is spent. Restricted mana goes first."""
        owed = Counter(self.spent)
        for tap in sorted(self.taps, key=lambda tap: not (tap.held or tap.only or tap.helps)):
            share = Counter(tap.mana) & owed
            owed -= share
            yield tap, "".join(share.elements())

    @property
    def reluctance(self) -> int:
        return sum(tap.reluctance for tap in self.taps)


@lru_cache(maxsize=4096)
def is_automatic(ability: Activated) -> bool:
    """Whether payment uses this mana ability by itself. The others are activated by hand."""
    costs = [cost.reluctance for cost in ability.costs]
    simple = bool(costs) and None not in costs and split_mana_effect(ability.effect) is not None
    return simple and ability.limit != "once" and not holds_a(ability, TimesActivated)


def is_taxed(g: World, thing: int) -> bool:
    """Whether an effect makes its mana abilities cost more, so that none is automatic."""
    changes = g.board.parts(CostChange)
    return any(part.mana_too and part.what.includes(g, thing, its) for part, its, _ in changes)


def sources(g: World, seat: int) -> list[Source]:
    memo = g.board.memo
    if ("sources", seat) not in memo:
        traits, abilities, objects = g.board.traits, g.board.abilities, g.state.objects
        unhindered = _HINDRANCES.isdisjoint(g.board.rules) and not g.board.parts(ManaChange)
        found = [
            _land_taps(thing, traits[thing].subtypes)
            if unhindered and _is_only_a_land(g, thing)
            else _taps(g, seat, thing)
            for thing in g.controlled_by(seat)
            if abilities[thing].mana
            or ("Land" in traits[thing].types and not objects[thing].tapped)
        ]
        memo["sources", seat] = [taps for taps in found if taps]
    found_before: list[Source] = memo["sources", seat]
    return found_before


def _is_only_a_land(g: World, thing: int) -> bool:
    board = g.board
    plain = board.traits[thing].types == ("Land",) and not board.abilities[thing].all
    return plain and thing not in board.silenced


@lru_cache(maxsize=4096)
def _land_taps(thing: int, subtypes: tuple[str, ...]) -> Source:
    return tuple(Tap(thing, BASIC_LANDS[kind]) for kind in subtypes if kind in BASIC_LANDS)


def _taps(g: World, seat: int, thing: int) -> Source:
    traits, abilities = g.traits(thing), g.abilities(thing)
    is_land = "Land" in traits.types
    if g.ruled(thing, "can't activate"):
        return ()
    # A creature is wanted in combat, and anything with other uses for those.
    base = 2 * ("Creature" in traits.types) + bool(abilities.activated)
    if abilities.triggered and any(map(_hurts_when_tapped, abilities.triggered)):
        base += HURTING
    taps = []
    if is_land and not (g.obj(thing).tapped or g.is_sick(thing) or thing in g.board.silenced):
        kinds = () if g.ruled(thing, "can't activate by tapping") else traits.subtypes
        taps = [Tap(thing, BASIC_LANDS[s], base) for s in kinds if s in BASIC_LANDS]
    scope = Scope(seat, thing)
    for ability in () if abilities.mana and is_taxed(g, thing) else abilities.mana:
        if not is_automatic(ability) or not all(cost.payable(g, scope) for cost in ability.costs):
            continue
        if ability.limit and g.obj(thing).used.get(g.keep(ability)):
            continue
        if ability.provided and not ability.provided.holds(g, scope):
            continue
        adds, rider = split_mana_effect(ability.effect) or (AddMana(()), None)
        reluctance = (
            base + sum(cost.reluctance or 0 for cost in ability.costs) + HURTING * bool(rider)
        )
        made = [Tap(thing, m, reluctance, ability, adds.only) for m in adds.yields(g, scope) if m]
        # Of two ways that are equal, payment takes the first: mana that does more for its spell.
        taps = made + taps if adds.only and holds_a(adds.only, IfSpentOn) else taps + made
    if g.board.parts(ManaChange):
        taps = list(dict.fromkeys(more for tap in taps for more in _as_changed(g, tap)))
    return tuple(taps)


def _as_changed(g: World, tap: Tap) -> list[Tap]:
    if tap.ability and not taps_for_mana(tap.ability):
        return [tap]
    return [
        tap._replace(mana=made + "".join(mix))
        for made in mana_instead(g, tap.thing, tap.mana)
        for mix in islice(product(*bonus_mana(g, tap.thing, made)), _MOST_MIXES)
    ]


def taps_for_mana(ability: Activated) -> bool:
    """CR 106.12."""
    return ability.mana and any(str(cost) == "{T}" for cost in ability.costs)


def _hurts_when_tapped(ability: Triggered) -> bool:
    on_tapping = any(
        isinstance(trigger, When) and (trigger.kind, trigger.what) == ("tap", THIS)
        for trigger in ability.triggers
    )
    return on_tapping and holds_a(ability.effect, (Damage, LoseLife))


def _held(g: World, seat: int) -> list[Source]:
    found: list[Source] = []
    for place, held in enumerate(g.player(seat).held):
        only = g.node(held.only) if held.only else None
        group = only if isinstance(only, Group) else None
        found.append((Tap(-1 - place, held.mana, only=group, held=held),))
    return found


def joined(available: Sequence[Source], helpers: Sequence[Source]) -> list[Source]:
    """A thing that could make mana or help does one or the other."""
    by_thing = {source[0].thing: source for source in available}
    for source in helpers:
        by_thing[source[0].thing] = by_thing.get(source[0].thing, ()) + source
    return list(by_thing.values())


def usable(
    g: World,
    seat: int,
    spell: int | None,
    reserved: Collection[int] = (),
    ability: Activated | None = None,
) -> list[Source]:
    """The seat's sources, less what is reserved or may not be spent on this."""
    found: list[Source] = []
    for source in _held(g, seat) + sources(g, seat) if g.player(seat).held else sources(g, seat):
        if source[0].thing in reserved:
            continue
        if len(source) == 1 and not source[0].only:
            found.append(source)
        else:
            allowed = tuple(tap for tap in source if _may_pay(g, seat, tap, spell, ability))
            found += [allowed] if allowed else []
    return found


def _may_pay(g: World, seat: int, tap: Tap, spell: int | None, ability: Activated | None) -> bool:
    source = tap.maker
    thing = source if spell is None else spell  # which is then neither cast nor activated
    return not tap.only or tap.only.matches(
        g, thing, Scope(seat, source, event=activation(ability))
    )


def most_mana(g: World, seat: int, available: Sequence[Source]) -> int:
    return len(g.player(seat).pool) + sum([len(_richest(source).mana) for source in available])


def _richest(source: Source) -> Tap:
    return source[0] if len(source) == 1 else max(source, key=lambda tap: len(tap.mana))


def plan(
    g: World,
    seat: int,
    ways: Sequence[Bill],
    available: Sequence[Source],
    thrifty: bool = False,
    with_pool: bool = True,
) -> Payment | None:
    """A way to pay, if there is one. A `thrifty` plan is slower, and spares the hand's colours."""
    player = g.player(seat)
    total = most_mana(g, seat, available)
    wanted = _wanted(g, seat, available) if thrifty else {}
    for bill in ways:
        if len(bill.pips) + bill.generic <= total and bill.life <= max(player.life, 0):
            taps = _with_snow(g, available) if SNOW in bill.pips else available
            if found := _Search(taps, bill, wanted, thrifty).best(player.pool if with_pool else ""):
                if SNOW not in bill.pips:
                    return found
                used = tuple(tap._replace(mana=tap.mana.upper()) for tap in found.taps)
                return Payment(used, found.spent.upper(), found.life)
    return None


def plain_mana(g: World, seat: int) -> tuple[tuple[str, ...], ...] | None:
    """What each of the seat's sources can make. None if any of it is restricted."""
    memo, key = g.board.memo, ("plain mana", seat)
    if key not in memo:
        found = sources(g, seat)
        kinds = sorted([tuple([tap.mana for tap in source]) for source in found])
        memo[key] = None if any(tap.only for taps in found for tap in taps) else tuple(kinds)
    mana: tuple[tuple[str, ...], ...] | None = memo[key]
    return None if g.player(seat).held else mana


@lru_cache(maxsize=8192)
def covers(mana: tuple[tuple[str, ...], ...], pool: str, bill: Bill) -> bool:
    """Whether `plan` would find a way with that `plain_mana`. Life and snow are not looked at."""
    if len(bill.pips) + bill.generic > len(pool) + sum(max(map(len, kinds)) for kinds in mana):
        return False
    available = [tuple(Tap(place, kind) for kind in kinds) for place, kinds in enumerate(mana)]
    return _Search(available, bill, {}, thrifty=False).best(pool) is not None


def _with_snow(g: World, available: Sequence[Source]) -> list[Source]:
    """With the mana of snow sources in lower case (CR 107.4h)."""

    def marked(tap: Tap) -> Tap:
        is_snow = not tap.helps and "Snow" in g.traits(tap.maker).supertypes
        return tap._replace(mana=tap.mana.lower()) if is_snow else tap

    return [tuple(map(marked, source)) for source in available]


def _wanted(g: World, seat: int, available: Sequence[Source]) -> dict[str, int]:
    """For each colour, the most asked of it by another card in hand that has its colours."""
    supply = "".join([_kinds("".join([tap.mana for tap in source])) for source in available])
    wanted: dict[str, int] = {}
    for card in g.player(seat).hand:
        if not g.casting or card != g.casting.card:
            pips = symbols(g.traits(card).mana_cost)
            if all(pips.count(pip) <= supply.count(pip) for pip in pips if pip in _COLORS):
                asked = "".join(pips)
                for color in _COLORS.intersection(asked):
                    wanted[color] = max(wanted.get(color, 0), asked.count(color))
    return wanted


@lru_cache(maxsize=1024)
def _kinds(mana: str) -> str:
    return "".join(sorted(set(mana)))


@lru_cache(maxsize=1024)
def _first_shared(pip: str, mana: str) -> str:
    return next((color for color in pip if color in mana), "")


class _Search:
    def __init__(
        self, available: Sequence[Source], bill: Bill, wanted: dict[str, int], thrifty: bool
    ) -> None:
        self.available, self.bill, self.wanted, self.thrifty = available, bill, wanted, thrifty
        self.failed: set[tuple[int, str, frozenset[tuple[int, int]]]] = set()
        self.limit = inf  # on the reluctance of a whole payment
        if SNOW in bill.pips:
            pips = (MANA.lower() if pip == SNOW else pip + pip.lower() for pip in bill.pips)
            self.bill = bill._replace(pips=tuple(pips))

    def best(self, pool: str) -> Payment | None:
        """The cheapest source for one pip can leave only dear ones for the rest, so look again."""
        best = found = self.pips(0, pool, "", ())
        while found and self.thrifty and found.reluctance and self.bill.pips:
            self.limit = found.reluctance
            found = self.pips(0, pool, "", ())
            best = found or best
        return best

    def _left(self, taps: tuple[Tap, ...]) -> list[Tap]:
        """The taps still possible, the most expendable first."""
        used = {tap.thing for tap in taps}
        left = [source for source in self.available if source[0].thing not in used]
        if not self.thrifty:  # any way will do, and the least flexible sources soonest find one
            return [tap for source in sorted(left, key=len) for tap in source]
        colors = {s[0].thing: _kinds("".join([tap.mana for tap in s])) for s in left}
        supply = "".join(colors.values())
        needs = {
            made: sum([self.wanted[c] / supply.count(c) for c in made if c in self.wanted])
            for made in set(colors.values())
        }

        def dearness(tap: Tap) -> tuple[bool, int, float, int]:
            made = colors[tap.thing]
            return not tap.held, tap.reluctance, needs[made], len(made)

        return sorted((tap for source in left for tap in source), key=dearness)

    def pips(self, index: int, floating: str, spent: str, taps: tuple[Tap, ...]) -> Payment | None:
        if self.limit < inf and sum(tap.reluctance for tap in taps) >= self.limit:
            return None
        if index == len(self.bill.pips):
            found = self._generic(floating, spent, taps)
            return found if found and found.reluctance < self.limit else None
        position = index, floating, frozenset((tap.thing, tap.reluctance) for tap in taps)
        if position in self.failed:
            return None
        pip = self.bill.pips[index]
        for color in pip:
            if color in floating and (
                found := self.pips(index + 1, floating.replace(color, "", 1), spent + color, taps)
            ):
                return found
        by_thing = {source[0].thing: source for source in self.available}
        tried = set()
        for tap in self._left(taps):
            if not (color := _first_shared(pip, tap.mana)):
                continue
            shape = tuple((one.mana, one.reluctance) for one in (tap, *by_thing[tap.thing]))
            if shape not in tried:
                tried.add(shape)
                spare = floating + tap.mana.replace(color, "", 1)
                if found := self.pips(index + 1, spare, spent + color, (*taps, tap)):
                    return found
        self.failed.add(position)
        return None

    def _generic(self, floating: str, spent: str, taps: tuple[Tap, ...]) -> Payment | None:
        due = self.bill.generic
        if not self.thrifty:
            return self._any_generic(floating, spent, taps)
        left: list[Tap] = []
        while len(floating) < due:
            used = {tap.thing for tap in taps}
            # Ranking afresh each time spreads the payment over the colours.
            fresh = not left or (self.wanted and due < 20)
            left = self._left(taps) if fresh else [tap for tap in left if tap.thing not in used]
            if not left:
                return None
            best = {tap.thing: 0 for tap in left}
            for tap in left:
                best[tap.thing] = max(best[tap.thing], len(tap.mana))
            slack = len(floating) + sum(best.values()) - due
            if slack < 0:
                return None
            tap = next(tap for tap in left if best[tap.thing] - len(tap.mana) <= slack)
            taps, floating = (*taps, tap), floating + tap.mana
        return Payment(taps, spent + floating[:due], self.bill.life)

    def _any_generic(self, floating: str, spent: str, taps: tuple[Tap, ...]) -> Payment | None:
        due, used = self.bill.generic, {tap.thing for tap in taps}
        for source in self.available:
            if len(floating) >= due:
                break
            if source[0].thing not in used:
                tap = _richest(source)
                taps, floating = (*taps, tap), floating + tap.mana
        enough = len(floating) >= due
        return Payment(taps, spent + floating[:due], self.bill.life) if enough else None


async def pay(g: World, seat: int, payment: Payment) -> None:
    simple = [tap.thing for tap in payment.taps if not tap.ability and g.on_battlefield(tap.thing)]
    await set_tapped(g, simple, True, "mana")
    await move(
        g, [tap.thing for tap in payment.taps if tap.helps and tap.thing not in simple], "exile"
    )
    for tap in payment.taps:
        if ability := tap.ability:
            scope = Scope(seat, tap.thing)
            if ability.limit:
                g.obj(tap.thing).used[g.keep(ability)] = 1
            for cost in ability.costs:
                await cost.pay(g, scope, await cost.choose(g, scope, []))
            if (parts := split_mana_effect(ability.effect)) and parts[1]:
                await parts[1].resolve(g, scope)
    _spend(g, seat, payment)
    for tap in payment.taps:
        if not (tap.held or tap.helps) and (not tap.ability or taps_for_mana(tap.ability)):
            announce_tapping(g, seat, tap.thing)
        if not (tap.held or tap.helps):
            announce_activation(g, seat, tap.thing, tap.ability)
    await lose_life(g, seat, payment.life, "pay")
    g.touch_status(tap.thing for tap in payment.taps if not tap.held)


def announce_tapping(g: World, seat: int, thing: int) -> None:
    """It is an event of its own only where something may be waiting for one."""
    if "keyword" in g.board.watchers:
        g.emit(Event("keyword", seat, thing, word=FOR_MANA))


def activation_of(name: str) -> str:
    """The word of the event for a once-only ability of that name, whether or not it makes mana."""
    return f"activate {name}"


def announce_activation(g: World, seat: int, thing: int, ability: Activated | None) -> None:
    """Likewise, for triggers that count mana abilities too. None is a basic land type's."""
    if ability and ability.name and ability.limit == "once":  # few, and other text asks after them
        g.emit(Event("keyword", seat, thing, word=activation_of(ability.name)))
    if "keyword" in g.board.watchers:
        with_tap = not ability or any(str(cost) == "{T}" for cost in ability.costs)
        g.emit(Event("keyword", seat, thing, word=ACTIVATION, origin="" if with_tap else NO_TAP))


def _spend(g: World, seat: int, payment: Payment) -> None:
    """What is left over stays in the pool, on its own terms."""
    player, made = g.player(seat), "".join(tap.mana for tap in payment.taps)
    if not (player.pool or player.held) and sorted(made) == sorted(payment.spent):
        return
    owed = Counter(payment.spent)
    for tap, share in payment.shares():
        left, owed = Counter(tap.mana) - Counter(share), owed - Counter(share)
        parts = split_mana_effect(tap.ability.effect) if tap.ability else None
        if tap.held and not left:
            player.held.remove(tap.held)
        elif parts:
            parts[0].add(g, seat, "".join(left.elements()), tap.thing)
        elif not (tap.held or tap.helps):
            AddMana(()).add(g, seat, "".join(left.elements()), tap.thing)
    player.pool = "".join((Counter(player.pool) - owed).elements())
