"""The total cost of a spell or ability (CR 601.2f), and whether a seat can meet it."""

from collections.abc import Collection, Sequence

from bot.engine.characteristics import layers
from bot.engine.costs import payment
from bot.engine.costs.kinds import Either, Mana, Spend, TapSelf
from bot.engine.costs.mana_costs import Bill, bills
from bot.engine.costs.payment import GENERIC, Payment, Source, Tap
from bot.engine.stack.targeting import aimed, aimings, candidates
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated
from bot.engine.words.effect import Cost
from bot.engine.words.filters import Targeting
from bot.engine.words.node import holds_a
from bot.engine.words.statics import CostChange
from bot.engine.words.things import THIS
from bot.engine.world import World


def printed_cost(g: World, spell: int) -> tuple[Cost, ...]:
    return (Mana(g.traits(spell).mana_cost),)


def _change(g: World, scope: Scope, ability: Activated | None) -> int:
    thing, seat = scope.source, scope.you
    change = ability.dearer.value(g, scope) if ability and ability.dearer else 0
    for part, its_scope, _ in g.board.parts(CostChange):
        if ability:
            applies = part.abilities in ("", ability.name) and not ability.mana
        else:
            applies = part.abilities is None
        if applies and (not part.caster or part.caster.includes(g, seat, its_scope)):
            seen = Scope(its_scope.you, its_scope.source, scope.targets, current=seat)
            change += part.amount.value(g, seen) if part.what.includes(g, thing, seen) else 0
    if ability:
        return change
    for part, _ in layers.own_parts(g, thing, CostChange, scope):
        change += part.amount.value(g, scope) if part.what == THIS else 0
    return change + sum(rule.tax(g, seat, thing) for rule in g.format.extras)


def bills_for(
    g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None
) -> tuple[Bill, ...]:
    mana = "".join(cost.written(g, scope) for cost in costs if isinstance(cost, Mana))
    return bills(mana, scope.x, _change(g, scope, ability))


def helpers(g: World, scope: Scope) -> list[Source]:
    """What convoke, improvise and delve let pay for this spell."""
    seat, keywords = scope.you, g.traits(scope.source).keywords
    found: list[Source] = []
    if "convoke" in keywords or "improvise" in keywords:
        for thing in g.controlled_by(seat):
            traits = g.traits(thing)
            if g.obj(thing).tapped:
                continue
            if "convoke" in keywords and "Creature" in traits.types:
                found.append(tuple(Tap(thing, c, 6, helps=True) for c in traits.colors or GENERIC))
            elif "improvise" in keywords and "Artifact" in traits.types:
                found.append((Tap(thing, GENERIC, 6, helps=True),))
    if "delve" in keywords:
        cards = [card for card in g.player(seat).graveyard if card != scope.source]
        found += [(Tap(card, GENERIC, 6, helps=True),) for card in cards]
    return found


def available(
    g: World, scope: Scope, ability: Activated | None, reserved: Collection[int] = ()
) -> list[Source]:
    found = payment.usable(g, scope.you, scope.source, reserved)
    if ability or not (extra := helpers(g, scope)):
        return found
    # A mana creature can give mana or convoke, not both.
    by_thing = {source[0].thing: source for source in found}
    for source in extra:
        if source[0].thing not in reserved:
            by_thing[source[0].thing] = by_thing.get(source[0].thing, ()) + source
    return list(by_thing.values())


def mana_plan(
    g: World,
    scope: Scope,
    costs: Sequence[Cost],
    ability: Activated | None,
    reserved: Collection[int] = (),
    thrifty: bool = False,
) -> Payment | None:
    uses_source = any(
        isinstance(cost, TapSelf)
        or (isinstance(cost, Spend) and cost.verb == "tap" and cost.what == THIS)
        for cost in costs
    )
    sources = available(g, scope, ability, [*reserved, *[scope.source] * uses_source])
    return payment.plan(g, scope.you, bills_for(g, scope, costs, ability), sources, thrifty)


def affordable(g: World, scope: Scope, costs: Sequence[Cost], ability: Activated | None) -> bool:
    for place, cost in enumerate(costs):
        if isinstance(cost, Either):
            rest = [*costs[:place], *costs[place + 1 :]]
            return any(affordable(g, scope, [*rest, option], ability) for option in cost.options)
    others = (cost for cost in costs if not isinstance(cost, Mana))
    if not all(cost.payable(g, scope) for cost in others):
        return False
    if mana_plan(g, scope, costs, ability):
        return True
    spell = None if ability or scope.targets else g.abilities(scope.source).spell
    if not spell or not depends_on_targets(g, scope):
        return False
    return any(
        mana_plan(g, aimed(scope, aim.target.slot, [thing]), costs, None)
        for aim in aimings(spell.effect, scope)[:1]
        for thing in candidates(g, aim.target, scope)
    )


def depends_on_targets(g: World, scope: Scope) -> bool:
    parts = [
        *g.abilities(scope.source).statics,
        *(part for part, _, _ in g.board.parts(CostChange)),
    ]
    return any(holds_a(part, Targeting) for part in parts)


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
