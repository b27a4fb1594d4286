"""Modes that are only the details of a sentence which they share (CR 700.2)."""

import re

from msgspec import structs

from bot.cards.card import Face
from bot.engine.words.abilities import Keyword
from bot.oracle.layouts import Line, face_rule

# The heading, the sentence, and how one mode's words are written into it.
_FORMS: tuple[tuple[str, str, str], ...] = (
    (r"Return those cards (.*)", r"Target (.* card)\.", "Return target {1} {0}"),
    (r"(.*)the chosen (base power and toughness)\.", r"(\d+/\d+)\.", "{0}{1} {2}."),
    (
        r"Create a creature token with those characteristics\.",
        r"(\d+/\d+ .*?)((?: with .*)?)\.",
        "Create a {0} creature token{1}.",
    ),
    (
        r"(.*) has that base power and toughness, becomes that creature type, "
        r"and gains that ability\.",
        r"(\d+/\d+) (\w+) with (.*)\.",
        "{0} has base power and toughness {1}, becomes a {2}, and gains {3}.",
    ),
)
_MODAL = re.compile(r"(.*[Cc]hoose [\w' ]+)\. ([^\n]*)((?:\n• .*)+)")
_TIERED = re.compile(r"()([^\n]*)((?:\n• .*)+)")
_MODE = re.compile(r"• (.* — )?(.*)")


def _written_out(text: str, tiered: bool) -> str | None:
    found = (_TIERED if tiered else _MODAL).fullmatch(text)
    for sentence, detail, form in _FORMS:
        if not found or not (shared := re.fullmatch(sentence, found[2])):
            continue
        modes = []
        for price, words in _MODE.findall(found[3]):
            if not (own := re.fullmatch(detail, words)):
                return None
            modes.append(f"• {price}{form.format(*shared.groups(), *own.groups())}")
        return "\n".join(("Tiered" if tiered else f"{found[1]} —", *modes))
    return None


@face_rule
def _shared_modes(face: Face, lines: list[Line]) -> list[Line]:
    from bot.oracle import compiler  # it loads this

    tiered = [line for line in lines if line.manual and line.text == "Tiered"]
    for line in lines:
        if line.manual and "•" in line.text and (text := _written_out(line.text, bool(tiered))):
            read = compiler.lines(structs.replace(face, text=text))
            if len(read) == 1 and not read[0].manual:
                whole = Line(line.text, read[0].abilities)
                heading = Line("Tiered", (Keyword("tiered"),))
                return [whole if it is line else heading if it in tiered else it for it in lines]
    return lines
