"""Cleave (CR 702.148)."""

import re

from msgspec import structs

from bot.cards.card import Face
from bot.engine.costs.kinds import Mana
from bot.engine.words.abilities import Keyword
from bot.engine.words.ways import Form, Way
from bot.oracle.layouts import Line, face_rule
from bot.oracle.rewriting import MANA, instructions_of, text_without


@face_rule
def cleave(face: Face, lines: list[Line]) -> list[Line]:
    match = re.match(f"Cleave ({MANA})", face.text)
    if not match or sum(line.manual for line in lines) != 2:
        return lines
    text = text_without(face, match[0])
    whole = instructions_of(face, re.sub(r"[][]", "", text))
    cleft = instructions_of(face, re.sub(r" ?\[[^]]*\]", "", text).strip())
    if not (whole and cleft):
        return lines
    way = Way("cleave", (Mana(match[1]),), forms=(Form(gains=(cleft,)),))
    read = iter([(Keyword("cleave"), way), (structs.replace(whole, text=""),)])
    return [Line(line.text, next(read)) if line.manual else line for line in lines]
