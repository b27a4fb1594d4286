"""Companion (CR 702.139). Nobody reveals one before a game here, so it is a card like any other."""

from bot.cards.card import Face
from bot.engine.words.abilities import Keyword
from bot.oracle.layouts import Line, face_rule


class Companion(Keyword, frozen=True):
    def __str__(self) -> str:
        return "companion: it is played as an ordinary card, and cannot begin outside the game"


@face_rule
def _companion(face: Face, lines: list[Line]) -> list[Line]:
    if "Companion" not in face.text:
        return lines
    return [
        Line(line.text, (Companion("companion"),)) if line.text.startswith("Companion —") else line
        for line in lines
    ]
