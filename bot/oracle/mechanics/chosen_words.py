"""Choosing among colours or types that the card lists, and which counter to enter with."""

from bot.cards.card import COLORS
from bot.engine.characteristics.card_types import CARD_TYPES, LAND_TYPES
from bot.engine.effects.choices import ChooseWord
from bot.engine.effects.control import OneOf
from bot.engine.effects.permanents import PutCounters
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, listed
from bot.engine.words.things import CURRENT
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.entering import arrival
from bot.oracle.grammar.rules import action
from bot.oracle.parser import Rule, series


class ChooseAmong(ChooseWord, frozen=True):
    among: tuple[str, ...] = ()  # colours' letters, or types

    def _words(self, g: World, seat: int) -> dict[str, str]:
        return {word: COLORS.get(word, word).capitalize() for word in self.among}

    def __str__(self) -> str:
        return f"you choose {listed((COLORS.get(word, word) for word in self.among), 'or')}"


def _types(words: tuple[str, ...]) -> Effect:
    return ChooseAmong("type", words)


def _card_types(but: str | None) -> Effect:
    return _types(tuple(sorted(CARD_TYPES - {"Tribal", but})))


action.add(
    "choose a color other than _",
    lex.color,
    lambda but: ChooseAmong("color", tuple(color for color in COLORS if color != but)),
)
action.add("choose _", series(lex.subtype, "or"), _types)
action.add("choose _", series(lex.card_type, "or"), _types)
action.add("choose a card type", lambda: _card_types(None))
action.add("choose a card type other than _", lex.card_type, _card_types)
action.means("choose a land type", _types(tuple(sorted(LAND_TYPES))))

one_counter: Rule[str] = Rule()
one_counter.add("a|an _ counter", lex.counter_kind, str)
arrival.add(
    "with your choice of _ on it",
    series(one_counter, "or"),
    lambda kinds: OneOf(tuple(PutCounters(kind, ONE, CURRENT) for kind in kinds), labels=kinds),
)
