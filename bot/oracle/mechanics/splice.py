"""Splice (CR 702.47). The names of the spliced cards are in the log, which reveals them."""

from collections.abc import Iterator
from itertools import combinations, islice

from msgspec import structs

from bot.cards.card import Face
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.casting import Permit
from bot.engine.words.filters import AnyOf
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, listed
from bot.engine.words.things import Any
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.adjectives import kind
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price
from bot.oracle.parser import some
from bot.oracle.rewriting import instructions_of, own_text

MOST_OFFERED = 15  # selections of cards for one spell


class Splice(Way, frozen=True, kw_only=True):
    onto: Filter

    def variants(self, g: World, card: int, face: int) -> Iterator[Way]:
        """One for each selection of the caster's cards. Every such card offers the same ones."""
        seat = g.obj(card).owner
        pieces = [
            (g.card(g.obj(held).card).front, way)
            for held in g.player(seat).hand
            for static in (g.abilities(held).statics if held != card else ())
            for way in static.walk()
            if isinstance(way, Splice) and way.onto.matches(g, card, Scope(seat, held))
        ]
        sizes = range(1, len(pieces) + 1)
        selections = (some for size in sizes for some in combinations(pieces, size))
        for selection in islice(selections, MOST_OFFERED):
            spliced = _longer(g.card(g.obj(card).card).faces[face], [f for f, _ in selection])
            if instructions_of(spliced, spliced.text):
                name = f"splicing {' + '.join(piece.name for piece, _ in selection)}"
                extra = tuple(cost for _, way in selection for cost in way.extra)
                yield Way(name, extra=extra, as_face=spliced)

    @property
    def terms(self) -> str:
        return f"with this card's text added, if you also pay [{listed(self.extra)}]"


def _longer(spell: Face, pieces: list[Face]) -> Face:
    texts = (own_text(face, "Splice onto") for face in (spell, *pieces))
    return structs.replace(spell, text="\n".join(texts))


def _splice(kinds: tuple[Filter, ...], paid: Costs) -> Abilities:
    onto = AnyOf(kinds)
    permit = Permit(Any(Objects(None, (onto,))), Splice("splice", extra=paid, onto=onto))
    return Keyword("splice"), Static((permit,), zone="hand")


keyword.add("splice onto _ _", some(kind, "or"), price, _splice)
