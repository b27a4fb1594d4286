"""Cards in exile: "face-up exiled card", "creature card exiled with ~"."""

import re

from bot.cards.card import Face
from bot.engine.actions.operations import show
from bot.engine.costs.kinds import Do
from bot.engine.effects.cards import Move
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not, OwnedBy, Status
from bot.engine.words.groups import Among, Objects, Union
from bot.engine.words.node import Filter, Site, Things, listed
from bot.engine.words.things import THIS, YOU, Chosen, Each, ExiledWith, Named
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.cards import wanted_card
from bot.oracle.grammar.conditions import AT_LEAST_ONE, fact, several, simple, so_many, within
from bot.oracle.grammar.costs import act
from bot.oracle.grammar.groups import CARD, narrowed, placed, zones_of
from bot.oracle.grammar.nouns import plain
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import Noun, action, event, noun, objects
from bot.oracle.grammar.suffixes import keyword_name
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import SUBJECT, Pronoun, Said, here
from bot.oracle.parser import Peek, Rule, one_of
from bot.oracle.text import Text

_FACE_UP = Not(Status("face-down"))
_state: Rule[tuple[Filter, ...]] = one_of(
    {
        "exiled": (),
        "face-up exiled": (_FACE_UP,),
    }
)


def _in_exile(state: tuple[Filter, ...], it: Noun) -> Noun | None:
    kind = wanted_card(it.group)
    return kind and it._replace(group=Objects("exile", (*state, *kind.parts)))


def _or_in_exile(first: Noun, second: Noun) -> Noun | None:
    if first.plural or second.plural or not placed(first.group):
        return None
    return Noun(Union((first.group, second.group)), False)


_exiled: Rule[Noun] = Rule()
_exiled.add("_ _", _state, plain, _in_exile)
noun.include(_exiled)
noun.add("_ or _", plain, _exiled, _or_in_exile)
for _word in ("warp", "awaken", "unearth", "embalm", "eternalize", "suspend", "foretell"):
    keyword_name.means(_word, _word)
fact.add(
    "own(s) _",
    several,
    lambda found: (
        within(Count(Each(narrowed(found[0], OwnedBy(SUBJECT)))), found[1])
        if zones_of(found[0]) == {"exile"}
        else None
    ),
)

# Exiled with this


def _exiled_with(among: bool, it: Noun, _: bool) -> Noun | None:
    group = it.group
    # "Cards exiled with ~" and "among cards you own exiled with ~" have phrases of their own.
    if not isinstance(group, Objects) or not wanted_card(group):
        return None
    if it.plural and (group.parts == (CARD,) or (among and group.parts == (CARD, OwnedBy(YOU)))):
        return None
    return it._replace(group=Among(ExiledWith(), group.parts))


def _about_the_source(text: Text, at: int) -> bool | None:
    before = set(text.words[:at])
    return True if "~" in before and before.isdisjoint(("spell", "target", "another")) else None


_after_among = Peek(lambda text, at: text.words[at - 1 : at] == ["among"])
_keeper = one_of({"~": True})
_keeper.add("_ it", Peek(_about_the_source), bool)
noun.add("_ _ exiled with _", _after_among, plain, _keeper, _exiled_with)
simple.add(
    "a card is exiled with _ ~",
    here,
    lambda at: within(Count(ExiledBy(Said(at, THIS))), AT_LEAST_ONE),
)
act.add(
    "put _ a card exiled with ~ into its owner 's graveyard",
    here,
    lambda at: Do(Move(Named(at), "graveyard"), Chosen(Among(ExiledWith()), label=at)),
)


class ExiledBy(ExiledWith, frozen=True):
    source: Things  # always the source, which a later "it" can then be


simple.add(
    "there are _ cards exiled with _ _",
    so_many,
    here,
    lex.itself,
    lambda n, at, _: within(Count(ExiledBy(Said(at, THIS))), n),
)
possessor.add(
    "_ _ [the] cards exiled with it",
    Peek(_about_the_source),
    here,
    lambda _, at: Said(at, ExiledWith(), "card"),
)
measure.add(
    "_ the number of cards exiled with it",
    Peek(_about_the_source),
    lambda _: Count(Each(Among(ExiledWith(), (CARD,)))),
)
_BORROWED = re.compile(r'"(?:(?![Ee]xile )[^"])*the exiled card[^"]*"')


@face_rule
def _links_that_are_not_kept(face: Face, lines: list[Line]) -> list[Line]:
    """Nothing records what delve exiled, or leads from a token to what its maker exiled."""

    def is_unlinked(text: str) -> bool:
        quotes = (f'"{quote}"' for quote in text.split('"')[1::2])
        delved = "exiled with" in text and "Delve" in face.text
        return delved or ("token" in text and any(map(_BORROWED.fullmatch, quotes)))

    return [line.by_hand() if is_unlinked(line.text) else line for line in lines]


class TurnUpInExile(Effect, frozen=True):
    cards: Things

    def works_in(self, site: Site) -> bool:
        return self.cards == ExiledWith()

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards = [card for card in self.cards.present(g, scope) if g.obj(card).face_down]
        for card in cards:
            g.obj(card).face_down, g.obj(card).lookers = False, []
        g.touch()
        show(g, cards, scope.you, to_all=True)
        return bool(cards)

    def __str__(self) -> str:
        return f"turn {self.cards} face up"


action.add(
    "turn _ the exiled card face up",
    here,
    lambda at: TurnUpInExile(Pronoun(at, "made", "exile", "card")),
)


class ExiledFrom(When, frozen=True):
    """From any of those zones, as one event."""

    origins: tuple[str, ...] = ()

    def matches(self, g: World, event: Event, scope: Scope) -> bool:
        return event.origin in self.origins and super().matches(g, event, scope)

    def __str__(self) -> str:
        return f"one or more cards are exiled from your {listed(self.origins, 'or')}"


event.means(
    "one or more cards are put into exile from your library and/or your graveyard",
    (
        ExiledFrom(
            "move", whom=YOU, dest="exile", once_per="batch", origins=("library", "graveyard")
        ),
    ),
)

simple.add(
    "any of _ remain exiled",
    objects,
    lambda them: StillIn(them, "exile") if isinstance(them, Pronoun) else None,
)
