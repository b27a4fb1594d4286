"""Cards that are searched for, revealed or looked at, and where each of them goes."""

from msgspec import structs

from bot.cards.card import BASIC_LANDS
from bot.engine.asking import choose_word
from bot.engine.effects.cards import Move
from bot.engine.effects.control import If, May
from bot.engine.effects.library import RevealUntil, Search, Shuffle
from bot.engine.effects.playing import ExileUntil
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, AnyOf, Is, Not, Shares
from bot.engine.words.groups import Among, Objects
from bot.engine.words.node import ONE, ZERO, Amount, Filter, Group, Node, Site, Things
from bot.engine.words.things import YOU, Chosen, Each, TopCards
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.cards import sought, wanted_card
from bot.oracle.grammar.choices import choice
from bot.oracle.grammar.clauses import optional, told
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.groups import all_of
from bot.oracle.grammar.libraries import one_kind, several_kinds
from bot.oracle.grammar.references import any_one, possessor, quantity
from bot.oracle.grammar.results import place
from bot.oracle.grammar.rules import action, condition, count, objects, plural, sentence
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.marks import SUBJECT, Pronoun, Rider, about, after, here
from bot.oracle.parser import Maybe, Peek, Rule, Span, one_of, series

# What is searched for

suffix.means("with a basic land type", AnyOf(tuple(map(Is, BASIC_LANDS))))
suffix.means("other than a basic land card", Not(AllOf((Is("Basic"), Is("Land")))))
suffix.means("other than basic land cards", Not(AllOf((Is("Basic"), Is("Land")))))
_shared = one_of({"color": "colors", "creature type": "subtypes", "card type": "types"})


class SharesWithAnother(Shares, frozen=True):
    def works_in(self, site: Site) -> bool:
        """A pronoun that leads back to the thing itself has been misread."""
        return Matches(self.things, self) not in site.parts


def _sharing(what: str, things: Things) -> Shares:
    return structs.replace(SharesWithAnother("name", things), what=what)


last_suffix.add("that share(s) a _ with _", _shared, any_one, _sharing)
quality.add("shares a _ with _", _shared, objects, _sharing)
quality.add("shares a _ with _", _shared, any_one, _sharing)


def _any_of_these(groups: tuple[Group, ...], at: int) -> Search | None:
    kinds = [all_of(kind.parts) for group in groups if (kind := wanted_card(group)) and kind.parts]
    if not 2 < len(groups) == len(kinds):  # two have a phrase of their own
        return None
    return Search(Objects(None, (AnyOf(tuple(kinds)),)), ONE, SUBJECT, label=at)


_BASIC_TYPES = tuple(Objects(None, (Is("Land"), Is(name))) for name in BASIC_LANDS)
sought.add("_ _", series(one_kind, "and/or"), after, several_kinds)
sought.add("_ _", series(one_kind, "or"), after, _any_of_these)
sought.add(
    "a land card of each basic land type _",
    after,
    lambda at: Search(_BASIC_TYPES[0], ONE, SUBJECT, label=at, also=_BASIC_TYPES[1:]),
)


def _search_in(own: Things, zones: tuple[str, ...], it: Search) -> Effect | None:
    if "library" not in zones or zones == ("library", "graveyard"):  # that has its own phrase
        return None
    it = structs.replace(it, graveyard_too="graveyard" in zones, hand_too="hand" in zones)
    return about(it, own)


_zones = series(one_of({zone: zone for zone in ("library", "graveyard", "hand")}), "and/or")
action.add("search(es) _ _ for _", lex.possessive, _zones, sought, _search_in)
# Some printings' text has "then shuffled".
_after_then = Peek(lambda text, at: True if text.words[at - 1 : at] == ["then"] else None)
action.add("_ shuffled", _after_then, lambda _: Shuffle(SUBJECT))
_looked = Peek(lambda text, at: True if "that player" in text.between(at - 2, at) else None)
action.add("_ shuffle(s) that library", _looked, lambda _: Shuffle(SUBJECT))

# Until so many

_Until = tuple[Amount, Objects]
_several: Rule[_Until] = Rule()
_several.add("_ _", count, plural, lambda n, group: (kind := wanted_card(group)) and (n, kind))
_revealed: Rule[_Until] = Rule()
_revealed.add("you|they reveal _", _several, lambda it: it)
_revealed.add("_ are revealed", _several, lambda it: it)
_revealed.add("_ is revealed", one_kind, lambda group: (kind := wanted_card(group)) and (ONE, kind))
action.add(
    "reveal(s) _ cards from the top of _ library until _ _",
    here,
    lex.possessive,
    _revealed,
    after,
    lambda at, own, it, end: RevealUntil(it[1], own, at, end, it[0]),
)
action.add(
    "exile(s) _ cards from the top of _ library until you|they exile _ _",
    here,
    lex.possessive,
    _several,
    after,
    lambda at, own, it, end: ExileUntil(it[1], own, at, end, it[0]),
)

# Which of them

for _words in (
    "all other cards revealed this way",
    "the rest of the cards revealed this way",
    "the rest of those cards",
    "all cards revealed this way that weren't put onto the battlefield",
):
    possessor.add(f"_ {_words}", here, lambda at: Each(Among(Pronoun(at, "rest"))))
possessor.add(
    "_ those land|creature|permanent cards", here, lambda at: Pronoun(at, "those", "card", "such")
)
possessor.add(
    "_ all of them _", here, suffix, lambda at, part: Each(Among(Pronoun(at, "them"), (part,)))
)
possessor.add(
    "_ the top _ cards of that library",
    here,
    count,
    lambda at, n: TopCards(Pronoun(at, "player"), n, at),
)
possessor.add("_ the card you exiled", here, lambda at: Pronoun(at, "made", "exile", "card"))
possessor.add("_ the nonland card", here, lambda at: Pronoun(at, "that", "card"))
possessor.add("_ the chosen cards", here, lambda at: Pronoun(at, "made", "choose", "each"))
choice.add(
    "_ _ of those cards _",
    here,
    quantity,
    suffix,
    lambda at, n, part: Chosen(
        Among(Pronoun(at, "those", "card"), (part,)), n.most, n.least, label=at
    ),
)
condition.add(
    "_ you didn't put the revealed card _ this way",
    here,
    place,
    lambda at, to: Compared(Count(Pronoun(at, "made", to)), "==", ZERO),
)

optional.add("you may then have _", Span(told), lambda it: May(it[0], YOU, f"have {it[1]}"))


# "Choose land or nonland"

_KINDS = {"land": "Land", "nonland": "Nonland"}


class ChooseLandOrNot(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        text = "choose land or nonland."
        scope.chosen = await choose_word(g, scope.you, text, _KINDS, "option", scope)
        g.say(f"{mark(scope.you)} chooses {scope.chosen}.", scope.you)
        return True

    def __str__(self) -> str:
        return "you choose land or nonland"


class OfChosenKind(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return ("Land" in g.traits(thing).types) == (scope.chosen == "land")

    def works_in(self, site: Site) -> bool:
        return ChooseLandOrNot() in site.parts

    def __str__(self) -> str:
        return "of the chosen kind"


action.means("choose land or nonland", ChooseLandOrNot())
suffix.means("of the chosen kind", OfChosenKind())


class _ToPlayInstead(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Move) or node.dest != "library" or not self.condition:
            return None
        return If(self.condition, Move(node.what, "battlefield", tapped=bool(self.text)), node)


_found_for_the_top = Peek(
    lambda text, at: (
        True if text.between(0, at).endswith("shuffle and put that card on top.") else None
    )
)
sentence.add(
    "_ if _ , put that card onto the battlefield _ instead",
    _found_for_the_top,
    condition,
    Maybe(one_of({"tapped": "tapped"})),
    lambda _, test, tapped: _ToPlayInstead("to play", condition=test, text=tapped or ""),
)
