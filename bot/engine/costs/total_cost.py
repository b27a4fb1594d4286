"""The total cost of a spell or ability (CR 601.2f), and whether a seat can meet it."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from bot.engine.characteristics.elsewhere import own_parts
from bot.engine.costs import payment
from bot.engine.costs.kinds import Either, Mana, Spend, TapSelf
from bot.engine.costs.mana_costs import SNOW, Bill, Reduction, bills
from bot.engine.costs.payment import GENERIC, Payment, Source, Tap
from bot.engine.costs.rebates import Picked
from bot.engine.setup import MAX_AMOUNT
from bot.engine.stack.targeting import cheapest_targets, fewest_modes
from bot.engine.state import Player, Scope
from bot.engine.words.abilities import Activated
from bot.engine.words.amounts import TargetCount
from bot.engine.words.casting import CostChange, PayWith
from bot.engine.words.effect import Cost
from bot.engine.words.filters import Targeting
from bot.engine.words.mana_terms import LifeForMana, MadeBy, OnX, with_life
from bot.engine.words.node import Node, holds_a
from bot.engine.words.soundness import carries_out
from bot.engine.words.things import THIS
from bot.engine.world import World

_TAP_THIS = Spend("tap", THIS)
_BEAR_ON_COSTS = CostChange, PayWith, LifeForMana  # every kind of effect that this module looks for


@carries_out(CostChange)
def _changes(
    g: World, scope: Scope, ability: Activated | None
) -> Iterator[tuple[CostChange, Scope]]:
    """Those that apply, each with the scope in which its amount is counted."""
    thing, seat = scope.source, scope.you
    for part, its_scope, _ in g.board.parts(CostChange):
        if ability:
            applies = part.abilities in ("", ability.name)
            applies = applies and not (ability.special and not part.abilities)
            exempt = ability.mana and not part.mana_too
            applies = applies and (not exempt or part.amount.value(g, its_scope) < 0)
        else:
            applies = part.abilities is None
        if applies and (not part.caster or part.caster.includes(g, seat, its_scope)):
            seen = Scope(
                its_scope.you,
                its_scope.source,
                scope.targets,
                cast=scope.cast,
                named=its_scope.named,
                numbers=dict(its_scope.numbers),
                moved=its_scope.moved,
                current=seat,
            )
            if part.what.includes(g, thing, seen):
                yield part, seen
    if not ability:
        for part, _ in own_parts(g, thing, CostChange, scope):
            if part.what == THIS:
                yield part, scope


def imposed(g: World, scope: Scope, ability: Activated | None) -> list[Cost]:
    """The costs other than mana that effects add."""
    return [cost for part, _ in _changes(g, scope, ability) for cost in part.extra]


def bills_for(
    g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None
) -> tuple[Bill, ...]:
    mana = "".join(cost.written(g, scope) for cost in costs if isinstance(cost, Mana))
    change = 0
    less = [Reduction(off) for cost in costs if (off := cost.reduction(g, scope))]
    for part, seen in _changes(g, scope, ability):
        amount = max(min(part.amount.value(g, seen), MAX_AMOUNT), -MAX_AMOUNT)
        if not (part.mana or part.leaves_one):
            change += amount
        elif amount > 0:
            mana += part.mana * amount
        else:
            symbols = (part.mana or "{1}") * -amount
            less.append(Reduction(symbols, part.colored_only, part.leaves_one))
    if ability:
        change += ability.dearer.value(g, scope) if ability.dearer else 0
    else:
        change += sum(rule.tax(g, scope.you, scope.source) for rule in g.format.extras)
    mana = with_life(g, scope.you, mana)
    any_mana = g.casting.way.any_mana if g.casting and g.casting.way and not ability else ""
    for cost in costs:
        if isinstance(cost, OnX) and (due := scope.x * mana.count("{X}")):
            mixes = (
                tuple(combinations(cost.kinds, due)) if cost.distinct else ((cost.kinds,) * due,)
            )
            mixes = mixes or ((*("",) * (due - len(cost.kinds)), *cost.kinds),)  # nothing pays ""
            return bills(mana, scope.x, change, tuple(less), any_mana, mixes)
    return bills(mana, scope.x, change, tuple(less), any_mana)


@carries_out(PayWith)
def _helpers(g: World, scope: Scope, part: PayWith) -> Iterator[Source]:
    for thing in part.helpers.find(g, scope):
        if part.verb == "exile" or not g.obj(thing).tapped:
            colors = g.traits(thing).colors if part.colored else ""
            yield tuple(Tap(thing, mana, payment.HELPING, helps=True) for mana in colors or GENERIC)


def available(
    g: World,
    scope: Scope,
    costs: Sequence[Cost],
    ability: Activated | None,
    reserved: Collection[int] = (),
    limited: bool = False,
) -> list[Source]:
    """What could pay. With `limited`, no more helpers than a cost that caps them allows."""
    found = payment.usable(g, scope.you, scope.source, reserved, ability)
    for cost in costs:
        if isinstance(cost, MadeBy):
            found = [source for source in found if cost.makers.matches(g, source[0].maker, scope)]
    extra: list[Source] = []
    if not ability:
        parts = [part for part, _ in own_parts(g, scope.source, PayWith, scope)]
        granted = g.board.parts(PayWith)
        parts += [part for part, its, _ in granted if part.what.includes(g, scope.source, its)]
        extra = [source for part in dict.fromkeys(parts) for source in _helpers(g, scope, part)]
        extra = [source for source in extra if source[0].thing not in reserved]
    for cost in costs:
        if isinstance(cost, Mana) and cost.helpers:
            taken = [*reserved, *(source[0].thing for source in extra)]
            extra += cost.help(g, scope, found, taken, limited)
    return payment.joined(found, extra) if extra else found


def mana_plan(
    g: World,
    scope: Scope,
    costs: Sequence[Cost],
    ability: Activated | None,
    reserved: Collection[int] = (),
    thrifty: bool = False,
) -> Payment | None:
    reserved = list(reserved)
    for cost in costs:
        if isinstance(cost, Picked) and cost.verb == "tap":
            reserved.append(cost.thing)
        elif isinstance(cost, TapSelf) or cost == _TAP_THIS:
            reserved.append(scope.source)
    sources = available(g, scope, costs, ability, reserved, limited=True)
    due = bills_for(g, scope, costs, ability)
    if g.meter:
        g.meter("payment", (1 + len(sources)) * len(due) * (3 if thrifty else 1))
    plain = not any(isinstance(cost, MadeBy) for cost in costs)
    return payment.plan(g, scope.you, due, sources, thrifty, with_pool=plain)


def affordable(g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None) -> bool:
    """With the modes and targets chosen so far, and the cheapest of those still to choose."""
    if (verdict := _plainly_affordable(g, scope, costs, ability)) is not None:
        return verdict
    for place, cost in enumerate(costs):
        if isinstance(cost, Either):
            rest = [*costs[:place], *costs[place + 1 :]]
            options = cost.choices(g, scope)
            return any(affordable(g, scope, [*rest, option], ability) for option in options)
    if not all(cost.payable(g, scope) for cost in costs if not isinstance(cost, Mana)):
        return False
    return any(
        all(cost.payable(g, trial) for cost in imposed(g, trial, ability))
        and _has_the_mana(g, trial, costs, ability)
        for trial in _cheapest(g, scope, costs, ability)
    )


def _has_the_mana(g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None) -> bool:
    """Whether there is a `mana_plan`. Abilities of one price share one search for it."""
    seat = scope.you
    if ability and not _changes_the_sources(costs):
        mana = payment.plain_mana(g, seat)
        if mana is not None and not _makes_mana(g, scope):
            due = bills_for(g, scope, costs, ability)
            if not any(SNOW in bill.pips for bill in due):
                return _settles_one(g.player(seat), mana, due)
    return mana_plan(g, scope, costs, ability) is not None


def _changes_the_sources(costs: Sequence[Cost]) -> bool:
    return any(
        isinstance(cost, Picked | MadeBy) or (isinstance(cost, Mana) and cost.helpers)
        for cost in costs
    )


def _makes_mana(g: World, scope: Scope) -> bool:
    return scope.source in [taps[0].thing for taps in payment.sources(g, scope.you)]


def _plainly_affordable(
    g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None
) -> bool | None:
    """Most plays cost only mana and {T}, and nothing changes that or helps. None for the rest."""
    if (price := _plain_price(tuple(costs))) is None or g.board.has(_BEAR_ON_COSTS):
        return None
    if ability.dearer if ability else g.abilities(scope.source).statics_elsewhere:
        return None
    written, tapping = price
    if tapping and not tapping.payable(g, scope):
        return False
    if tapping and _makes_mana(g, scope):
        return None
    if (mana := payment.plain_mana(g, scope.you)) is None:
        return None
    player, tax, any_mana = g.player(scope.you), 0, ""
    if not ability:
        tax = sum([rule.tax(g, scope.you, scope.source) for rule in g.format.extras])
        any_mana = g.casting.way.any_mana if g.casting and g.casting.way else ""
    return _settles_one(player, mana, bills(written, scope.x, tax, (), any_mana))


def _settles_one(player: Player, mana: tuple[tuple[str, ...], ...], due: Sequence[Bill]) -> bool:
    return any(
        bill.life <= max(player.life, 0) and payment.covers(mana, player.pool, bill) for bill in due
    )


def is_beyond_means(g: World, seat: int, card: int) -> bool:
    """Whether it is sure that a card can't be cast from the hand for its mana cost. Quick."""
    traits, abilities = g.printed(g.obj(card).card, 0)
    if abilities.statics_elsewhere or abilities.extra_costs or "{S}" in traits.mana_cost:
        return False
    if g.board.far or g.board.has(_BEAR_ON_COSTS) or (mana := payment.plain_mana(g, seat)) is None:
        return False
    pool = g.player(seat).pool
    return not _may_cover(mana, pool, traits.mana_cost)


@lru_cache(maxsize=8192)
def _may_cover(mana: tuple[tuple[str, ...], ...], pool: str, cost: str) -> bool:
    return any(payment.covers(mana, pool, bill) for bill in bills(cost))


@lru_cache(maxsize=4096)
def _plain_price(costs: tuple[Cost, ...]) -> tuple[str, TapSelf | None] | None:
    """The mana as it is printed, and {T} or {Q}. None if there is anything more to them."""
    mana = [cost.cost for cost in costs if type(cost) is Mana and cost == Mana(cost.cost)]
    tapping = [cost for cost in costs if type(cost) is TapSelf][:1]
    if len(mana) + len(tapping) < len(costs) or "{S}" in "".join(mana):
        return None
    return "".join(mana), next(iter(tapping), None)


def _cheapest(
    g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None
) -> Iterator[Scope]:
    """CR 601.2c comes before 601.2f: the total is that of the spell with its targets."""
    played = ability or g.abilities(scope.source).spell
    if not played or not depends_on_targets(g, scope, ability):
        yield scope
        return

    def price(trial: Scope) -> int:
        bill = bills_for(g, trial, costs, ability)[0]
        return len(bill.pips) + bill.generic + len(imposed(g, trial, ability))

    for trial in list(fewest_modes(g, played.effect, scope)) or [scope]:
        yield cheapest_targets(g, played.effect, trial, price)


def depends_on_targets(g: World, scope: Scope, ability: Activated | None) -> bool:
    parts: list[Node] = [part for part, _, _ in g.board.parts(CostChange)]
    if ability:
        parts += [*ability.costs, *filter(None, [ability.dearer])]
    else:
        parts += g.abilities(scope.source).statics
    return any(holds_a(part, (Targeting, TargetCount)) for part in parts)


def shortfall(g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None) -> str:
    """Why the costs cannot be met, as words that follow the card's name. Empty if they can."""
    if affordable(g, scope, costs, ability):
        return ""
    for cost in costs:
        if isinstance(cost, TapSelf) and not cost.payable(g, scope):
            return "came too recently to tap" if g.is_sick(scope.source) else "can't be tapped now"
        if not isinstance(cost, Mana) and not cost.payable(g, scope):
            return "has a cost that you can't pay"
    return "needs more mana than you can make, or other colours"
