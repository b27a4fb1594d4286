"""Omens (CR 720)."""

from bot.cards.card import Face
from bot.engine.words.abilities import Static
from bot.engine.words.replacements import Replace, SendTo
from bot.oracle.grammar.casting import AS_IT_RESOLVES
from bot.oracle.layouts import Line, face_rule

_SHUFFLED = Static((Replace(AS_IT_RESOLVES, SendTo("library", shuffled=True)),), zone=None)
_RULE = Line("An Omen is shuffled into its owner's library as it resolves.", (_SHUFFLED,))


@face_rule
def omen(face: Face, lines: list[Line]) -> list[Line]:
    return [*lines, _RULE] if "Omen" in face.subtypes else lines
