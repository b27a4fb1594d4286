"""Words before a noun: "red", "nonland", "attacking or blocking"."""

from bot.cards.card import COLORS
from bot.engine.characteristics.card_types import CARD_TYPES, SUBTYPES, SUPERTYPES
from bot.engine.characteristics.printed import TURNS_OVER
from bot.engine.state import Scope
from bot.engine.words.filters import AnyOf, CastWith, Colored, Is, Not, Status
from bot.engine.words.node import Filter
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import adjective
from bot.oracle.parser import Rule, Token, sequence, series

HISTORIC = AnyOf((Is("Artifact"), Is("Legendary"), Is("Saga")))  # CR 700.6
_COLOR_LETTERS = {word: letter for letter, word in COLORS.items()}


class Faces(Filter, frozen=True):
    """Double-faced or, with its back face up, transformed (CR 712, 701.27g)."""

    back_up: bool

    @property
    def leads(self) -> bool:
        return True

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        obj = g.obj(thing)
        layout = g.card(obj.card).layout if obj.card >= 0 and not obj.face_down else ""
        if self.back_up:
            return layout in TURNS_OVER and obj.face == 1 and obj.zone == "battlefield"
        return layout in (*TURNS_OVER, "modal_dfc", "meld")

    def __str__(self) -> str:
        return "transformed" if self.back_up else "double-faced"


def _non(word: str) -> Filter | None:
    rest = word[3:].removeprefix("-")
    if word[:3].lower() != "non":
        return None
    if rest.capitalize() in CARD_TYPES | SUPERTYPES or rest in SUBTYPES:
        return Not(Is(rest if rest in SUBTYPES else rest.capitalize()))
    if rest in _COLOR_LETTERS:
        return Not(Colored(_COLOR_LETTERS[rest]))
    return Not(Status(rest)) if rest in ("token", "attacking", "blocking") else None


quality: Rule[Filter] = Rule()
quality.add("_", lex.color, Colored)
quality.add("_", lex.supertype, Is)
quality.include(Token(_non))
quality.means("historic", HISTORIC)
quality.means("double-faced", Faces(back_up=False))
quality.means("transformed", Faces(back_up=True))
quality.means("untapped", Not(Status("tapped")))
quality.means("kicked", CastWith("kicker"))
for word in ("colorless", "monocolored", "multicolored"):
    quality.means(word, Colored(word))
for word in [
    "tapped",
    "attacking",
    "blocking",
    "blocked",
    "unblocked",
    "enchanted",
    "equipped",
    "modified",
    "face-down",
]:
    quality.means(word, Status(word))

kind: Rule[Filter] = Rule()
kind.add("_", lex.card_type, Is)
kind.add("_", lex.subtype, Is)
kind.means("permanent", Status("permanent"))

single: Rule[Filter] = Rule()
single.include(quality, kind)
adjective.include(single)
adjective.add("_", series(single, "or|and/or"), AnyOf)
adjectives = sequence(adjective, "")
adjectives.add(
    "_ , _",
    quality,
    adjectives,
    lambda first, rest: (first, *rest) if not isinstance(rest[0], AnyOf) else None,
)
