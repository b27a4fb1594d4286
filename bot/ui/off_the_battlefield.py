"""What the board says of a seat's exile and command zone, in pictures and in text alike."""

from collections import Counter

from bot.engine.views import CardView, SeatView


def in_exile(seat: SeatView) -> list[str]:
    """The cards that are hidden there, or wait to come back. It is the same for every viewer."""
    hidden = Counter(
        card.labels[0].lower() if card.labels else "face down"
        for card in seat.exile
        if card.face_down
    )
    waiting = (
        f"{card.name} {', '.join(facts)}"
        for card in seat.exile
        if not card.face_down and (facts := _facts(card))
    )
    return [*(f"{count} {how}" for how, count in hidden.items()), *waiting]


def _facts(card: CardView) -> list[str]:
    labels = (label[0].lower() + label[1:] for label in card.labels)
    return [*labels, *(f"{count} {kind}" for kind, count in card.counters)]


def emblems(seat: SeatView) -> list[CardView]:
    """Not those that hold the rules of a dungeon or the monarch: the seat's labels name them."""
    return [card for card in seat.command if card.name.endswith(" emblem")]
