"""How near a drafter is to casting a card, by the mana of what they have in play and in hand."""

from bot.cards.card import BASIC_LANDS
from bot.engine.costs.mana_costs import MANA, Bill, bills
from bot.engine.views import CardView, SeatView

NOW, SOON = "✅", "🔜"
WORDS = {NOW: "castable now", SOON: "with one more land"}


def mana_of(card: CardView) -> str:
    return card.produces + BASIC_LANDS.get(card.name, "")


def mark_for(card: CardView, me: SeatView) -> str:
    """`NOW`, `SOON` or "". Each source counts as one mana, and a land in hand as played."""
    faces = card.printed.faces if card.printed else ()
    costs = [bill for face in faces if face.mana_cost for bill in bills(face.mana_cost)]
    sources = [mana for c in me.battlefield if (mana := mana_of(c)) and not c.tapped]
    held = [mana_of(c) for c in me.hand or () if "Land" in c.types and mana_of(c)]
    now = [[*sources, land] for land in held if me.lands_left] or [sources]
    if any(_pays(bill, each) for bill in costs for each in now):
        return NOW
    return SOON if any(_pays(bill, [*each, MANA]) for bill in costs for each in now) else ""


def _pays(bill: Bill, sources: list[str]) -> bool:
    """Hall's condition, for each kind of pip and for each union of kinds."""
    if len(bill.pips) + bill.generic > len(sources):
        return False
    unions = {frozenset[str]()}
    for pip in set(bill.pips):
        unions |= {union | {*pip} for union in unions}
    return all(
        sum({*pip} <= union for pip in bill.pips) <= sum(bool({*s} & union) for s in sources)
        for union in unions
    )
