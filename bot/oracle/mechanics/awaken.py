"""Awaken (CR 702.113)."""

import re

from bot.cards.card import Face
from bot.engine.costs.kinds import Mana
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import Form, Way
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.layouts import Line, face_rule
from bot.oracle.rewriting import MANA, instructions_of, reread, text_without

_WAKES = (
    "Put {} +1/+1 counters on target land you control. "
    "That land becomes a 0/0 Elemental creature with haste. It's still a land."
)


@face_rule
def awaken(face: Face, lines: list[Line]) -> list[Line]:
    def read(match: re.Match[str]) -> Abilities | None:
        spell = instructions_of(face, f"{text_without(face, match[0])}\n{_WAKES.format(match[1])}")
        way = spell and Way("awaken", (Mana(match[2]),), forms=(Form(gains=(spell,)),))
        return way and (Keyword("awaken"), way)

    return reread(lines, rf"Awaken (\d+)—({MANA})", read)
