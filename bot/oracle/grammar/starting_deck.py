"""Conditions on a starting deck (CR 103.2a). They are judged while it is all in the library."""

import re

from bot.cards.lists.gaps import MIN_DECK
from bot.engine.costs.mana_costs import symbols
from bot.engine.state import Scope
from bot.engine.words.filters import AnyOf, Not
from bot.engine.words.groups import Objects
from bot.engine.words.node import Condition, Filter, Group, Site, Things, listed
from bot.engine.words.together import AllDifferent, AllShare, go_together, limits
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.card_sets import common
from bot.oracle.grammar.chosen_numbers import OfParity
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.groups import CARD, narrowed
from bot.oracle.grammar.mana_sources import HasManaAbility
from bot.oracle.grammar.rules import plural, singular
from bot.oracle.parser import Rule, some

_QUOTED = re.compile(r'["“][^"”]*["”]')


def _in_the_deck(g: World, cards: Group, scope: Scope) -> list[int]:
    return [card for card in g.player(scope.you).library if cards.matches(g, card, scope)]


class DeckCondition(Condition, frozen=True):
    def works_in(self, site: Site) -> bool:
        """Before the game, "this" and the like have nothing to point at."""
        return not any(isinstance(part, Things) for part in self.walk())


class EachInDeck(DeckCondition, frozen=True):
    cards: Group
    test: Filter

    def holds(self, g: World, scope: Scope) -> bool:
        return all(self.test.matches(g, card, scope) for card in _in_the_deck(g, self.cards, scope))

    def __str__(self) -> str:
        return f"each {self.cards} in your starting deck is {self.test}"


class TogetherInDeck(DeckCondition, frozen=True):
    cards: Group  # with what has to be true of them together among its adjectives

    @property
    def keeps_limits_of(self) -> tuple[Group, ...]:
        return (self.cards,)

    def holds(self, g: World, scope: Scope) -> bool:
        return go_together(g, limits(self.cards), _in_the_deck(g, self.cards, scope), scope)

    def __str__(self) -> str:
        together = limits(self.cards)
        parts = tuple(p for p in self.cards.children() if isinstance(p, Filter))
        kind = Objects(None, tuple(part for part in parts if part not in together))
        return f"the {kind}(s) in your starting deck are all cards {listed(together)}"


class DeckAboveMinimum(DeckCondition, frozen=True):
    by: int

    def holds(self, g: World, scope: Scope) -> bool:
        return len(g.player(scope.you).library) >= MIN_DECK + self.by

    def __str__(self) -> str:
        return f"your starting deck has at least {MIN_DECK + self.by} cards"


class HasActivatedAbility(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        abilities = g.abilities(thing)
        if any(not one.special for one in abilities.activated):
            return True
        printed = g.card(g.obj(thing).card).front.text
        by_hand = any(_is_activated(text, printed) for text in abilities.manual)
        return by_hand or HasManaAbility().matches(g, thing, scope)

    def __str__(self) -> str:
        return "with an activated ability"


def _is_activated(unread: str, printed: str) -> bool:
    """By its colon (CR 602.1). A keyword has no stop, and its colon is in its reminder text."""
    if "." not in unread:
        unread = next((line for line in printed.split("\n") if line.startswith(unread)), unread)
    return ":" in _QUOTED.sub("", unread)


class RepeatsManaSymbol(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        cost = symbols(g.traits(thing).mana_cost)
        return len(set(cost)) < len(cost)

    def __str__(self) -> str:
        return "with a mana symbol twice in its cost"


def _are_cards(group: Group) -> bool:
    return isinstance(group, Objects) and not group.zone and CARD in group.walk()


def _only(kinds: tuple[Group, ...]) -> Condition | None:
    if not all(map(_are_cards, kinds)):
        return None
    return EachInDeck(Objects(None, (CARD,)), AnyOf(kinds) if kinds[1:] else kinds[0])


_cards: Rule[Group] = Rule()
_cards.add("_ in your starting deck", singular, lambda it: it if _are_cards(it) else None)
_test: Rule[Filter] = Rule()
_test.include(quality)
_test.means("has an even mana value", OfParity(odd=False))
_test.means("has an odd mana value", OfParity(odd=True))
_test.means("has an activated ability", HasActivatedAbility())
_test.means("has more than one of the same mana symbol in its mana cost", RepeatsManaSymbol())

deck_condition: Rule[Condition] = Rule()
deck_condition.add("each _ _", _cards, _test, EachInDeck)
deck_condition.add("no _ _", _cards, _test, lambda cards, test: EachInDeck(cards, Not(test)))
deck_condition.add(
    "each _ has a different name",
    _cards,
    lambda cards: TogetherInDeck(narrowed(cards, AllDifferent("name"))),
)
deck_condition.add(
    "each _ shares a _",
    _cards,
    common,
    lambda cards, what: TogetherInDeck(narrowed(cards, AllShare(what))),
)
deck_condition.add("your starting deck contains only _", some(plural, "and"), _only)
deck_condition.add(
    "your starting deck contains at least _ cards more than the minimum deck size",
    lex.number,
    DeckAboveMinimum,
)
