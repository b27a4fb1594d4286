"""Choosing a card name (CR 201.4).

The names offered are those that the chooser can see, and any other can be typed: a list of all the
table's cards would give the packs away.
"""

import re

from msgspec import structs

from bot.cards.card import Face
from bot.cards.names import name_key
from bot.engine.asking import choose_word, prompt_from
from bot.engine.events import mark
from bot.engine.prompts import Ask
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, Is, Not, Shares
from bot.engine.words.node import Filter, Site, Things, phrase
from bot.engine.words.statics import Rule
from bot.engine.words.things import CURRENT, YOU, Any
from bot.engine.world import World
from bot.oracle.grammar.adjectives import adjectives
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import action, sentence, state
from bot.oracle.grammar.sentences import full
from bot.oracle.grammar.statics import spells
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import SUBJECT, Pronoun, Rider, swapped
from bot.oracle.parser import Maybe, Peek

_LONGEST = 60
_TYPED = "?"
_SPEAKS_OF_IT = re.compile("(chosen|with that) name")


class ChooseName(Effect, frozen=True):
    kind: Filter | None = None
    who: Things = YOU

    def _in_sight(self, g: World, scope: Scope) -> list[str]:
        """Other players' cards first."""
        seen = [*g.state.stack, *g.state.battlefield, *g.everything_in("graveyard")]
        seen += [*g.everything_in("exile"), *g.player(scope.you).hand]
        cards = [t for t in seen if g.obj(t).kind in ("card", "pile land") and t != scope.source]
        cards = [t for t in cards if not self.kind or self.kind.matches(g, t, scope)]
        cards.sort(key=lambda card: g.obj(card).owner == scope.you)
        return [name for card in cards for name in _names(g, card) if name]

    async def resolve(self, g: World, scope: Scope) -> bool:
        if not (seats := self.who.present(g, scope)):
            return False
        seat, text = seats[0], phrase("choose a", self.kind, "card name.")
        seen = self._in_sight(g, structs.replace(scope, you=seat))
        words = {name: name for name in seen} | {_TYPED: "Another name…"}
        name = await choose_word(g, seat, text, words, "card name", scope)
        if name == _TYPED:
            prompt = prompt_from(g, seat, "text", text, scope, least=0, most=_LONGEST)
            name = " ".join(re.findall(r"[^\W_]+(?:[-',][^\W_]*)*", (await Ask(prompt)).text))
        scope.chosen = name
        if g.entering and g.on_battlefield(scope.source):
            g.obj(scope.source).chosen = name
            g.touch()
        g.say(f"{mark(seat)} names {name or 'no card'}.", seat)
        return True

    def __str__(self) -> str:
        verb = "choose" if self.who == YOU else f"{self.who} chooses"
        return phrase(verb, "a", self.kind, "card name")

    def works_in(self, site: Site) -> bool:
        return (
            not self.who.stands_for_several and CURRENT not in self.who.walk()
        )  # one name is kept


def _names(g: World, thing: int) -> list[str]:
    """A split card has each of its halves' (CR 709.4a)."""
    return g.traits(thing).name.split(" // ")


class HasChosenName(Filter, frozen=True):
    """`kind` is what could be named. A typed name cannot be checked sooner without telling."""

    kind: Filter | None = None

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        chosen = scope.chosen or g.obj(scope.source).chosen
        named = bool(chosen) and name_key(chosen) in map(name_key, _names(g, thing))
        return named and (not self.kind or self.kind.matches(g, thing, scope))

    def __str__(self) -> str:
        return "with the chosen name"


@face_rule
def _linked(face: Face, lines: list[Line]) -> list[Line]:
    if not _SPEAKS_OF_IT.search(face.text):
        return lines
    parts = (part for line in lines for one in line.abilities for part in one.walk())
    choosing = next((part for part in parts if isinstance(part, ChooseName)), None)
    if not choosing:  # no name would ever be recorded
        return [line.by_hand() if "chosen name" in line.text else line for line in lines]
    kind = choosing.kind
    old, new = HasChosenName(), HasChosenName(kind)
    return [
        it._replace(abilities=tuple(swapped(a, old, new) for a in it.abilities)) for it in lines
    ]


_BASIC = AllOf((Is("Basic"), Is("Land")))

action.add(
    "choose(s) a|an _ card name",
    Maybe(adjectives),
    lambda parts: ChooseName(AllOf(parts) if parts else None, SUBJECT),
)
action.means("choose a card name other than a basic land card name", ChooseName(Not(_BASIC)))
action.means("choose any card name", ChooseName(None))
suffix.means("with the chosen name", HasChosenName())
_just_named = Peek(lambda text, at: True if "card name" in text.between(0, at) else None)
suffix.add("_ with that name", _just_named, lambda _: HasChosenName())
_card_before = Peek(
    lambda text, at: (
        2 * at + 2
        if "exile a card" in text.between(0, at).lower() and "card name" not in text.source
        else None
    )
)
suffix.add(
    "_ with that name", _card_before, lambda at: Shares("name", Pronoun(at, "made", "exile"))
)
sentence.add("if it doesn't , _ _", _just_named, full, lambda _, what: Rider("otherwise", what))
quality.means("has the chosen name", HasChosenName())
state.add("_ can't be cast", spells, lambda which: (Rule(Any(PLAYERS), "can't cast", which),))
