"""Fuse (CR 702.102)."""

from collections.abc import Iterator

from msgspec import structs

from bot.cards.card import COLORS, Face
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword
from bot.oracle.rewriting import instructions_of, own_text


class Fuse(Way, frozen=True):
    def variants(self, g: World, card: int, face: int) -> Iterator[Way]:
        obj = g.obj(card)
        whole = g.card(obj.card)
        if face or obj.zone != "hand":
            return
        left, right = whole.faces
        both = Face(
            whole.name,
            left.mana_cost + right.mana_cost,
            types=tuple(dict.fromkeys(left.types + right.types)),
            colors="".join(color for color in COLORS if color in left.colors + right.colors),
            text=f"{own_text(left, 'Fuse')}\n{own_text(right, 'Fuse')}",
        )
        if instructions_of(both, both.text):
            yield structs.replace(self, as_face=both)

    def __str__(self) -> str:
        return "fuse: you may cast both halves from your hand as one spell"


keyword.means("fuse", (Keyword("fuse"), Fuse("fused")))
