"""Overload (CR 702.96)."""

import re

from bot.cards.card import Face
from bot.engine.costs.kinds import Mana
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import Form, Way
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.layouts import Line, face_rule
from bot.oracle.rewriting import MANA, instructions_of, reread, text_without


@face_rule
def overload(face: Face, lines: list[Line]) -> list[Line]:
    def read(match: re.Match[str]) -> Abilities | None:
        text = text_without(face, match[0])
        spell = instructions_of(face, text.replace("target ", "each ").replace("Target ", "Each "))
        way = spell and Way("overload", (Mana(match[1]),), forms=(Form(gains=(spell,)),))
        return way and (Keyword("overload"), way)

    return reread(lines, f"Overload ({MANA})", read)
