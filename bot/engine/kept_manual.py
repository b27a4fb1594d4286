"""A running game keeps manual what was manual when it began, or it could count twice."""

from collections.abc import Iterable, Sequence

from bot.cards.card import Card, Face
from bot.engine.saves import ManualText
from bot.engine.state import Scope, State
from bot.engine.words.abilities import Abilities, Compiler, Forced

TOOLS_NOTICE = (
    "The bot was updated, and now plays some abilities that were manual. Changes made with the "
    "tools are still in play: if one stands for an ability that has lost its ✋, take it back, so "
    "that it does not count twice."
)


def manual_texts(cards: Iterable[tuple[int, Card]], compiler: Compiler) -> list[ManualText]:
    return [
        ManualText(index, place, texts)
        for index, card in cards
        for place, face in enumerate(card.faces)
        if (texts := compiler(face, card.layout, False).manual)
    ]


def keeping(manual: list[ManualText], cards: Sequence[Card], compiler: Compiler) -> Compiler:
    """The same compiler, unless it has learnt to read some of that text."""
    kept: dict[Face, Abilities] = {}
    for one in manual:
        if one.card >= len(cards):  # a token that is made as the save replays
            continue
        face, layout = cards[one.card].faces[one.face], cards[one.card].layout
        lines = _lines(one.texts)
        if not lines <= _lines(compiler(face, layout, False).manual):
            partly = compiler(face, layout, lines)
            # Rules that have no text, such as a layout's, cannot be held back one by one.
            kept[face] = partly if lines <= _lines(partly.manual) else compiler(face, layout, True)

    def as_before(face: Face, layout: str, forced: Forced) -> Abilities:
        return compiler(face, layout, forced) if forced or face not in kept else kept[face]

    return as_before if kept else compiler


def _lines(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(line for text in texts for line in text.split("\n"))


def has_tool_changes(state: State) -> bool:
    """Only a tool leaves a change whose scope is bare."""
    return any(
        one.change and one.scope == Scope(one.scope.you, one.scope.source) for one in state.lasting
    )
