"""For mechanics that change a spell's text, or add to it."""

import re
from collections.abc import Callable

from msgspec import structs

from bot.cards.card import Face
from bot.engine.effects.control import Seq
from bot.engine.words.abilities import Keyword, Spell
from bot.engine.words.effect import Ability, Effect
from bot.oracle.layouts import Line
from bot.oracle.text import paragraphs

MANA = r"(?:\{[^{}]+\})+"


def instructions_of(face: Face, text: str) -> Spell | None:
    """What the face would do if it had that text. None unless all of that is understood."""
    from bot.oracle.compiler import lines  # it loads the mechanics, which load this

    found = lines(structs.replace(face, text=text))
    if any(line.manual for line in found):
        return None
    return next((one for line in found for one in line.abilities if isinstance(one, Spell)), None)


def text_without(face: Face, keyword_line: str) -> str:
    return "\n".join(text for text in paragraphs(face.text) if text != keyword_line)


def reread(
    lines: list[Line], pattern: str, read: Callable[[re.Match[str]], tuple[Ability, ...] | None]
) -> list[Line]:
    """With the abilities that `read` gives for each line that matches."""

    def again(line: Line) -> Line:
        match = re.fullmatch(pattern, line.text)
        abilities = read(match) if match else None
        return Line(line.text, abilities) if abilities else line

    return [again(line) for line in lines]


def with_instructions(lines: list[Line], change: Callable[[Effect], Effect]) -> list[Line] | None:
    """With the spell's effect changed. None if that is left to the players."""
    for place, line in enumerate(lines):
        if not line.manual and line.abilities and isinstance(spell := line.abilities[0], Spell):
            changed = line._replace(abilities=(Spell(change(spell.effect)),))
            return [*lines[:place], changed, *lines[place + 1 :]]
    return None


def ending_with(lines: list[Line], keyword: str, last: Effect) -> list[Line]:
    """For a keyword on a line of its own that is short for a spell's last instruction."""
    if not any(line.text == keyword.capitalize() for line in lines):
        return lines
    longer = with_instructions(lines, lambda effect: Seq((effect, last)))
    return reread(longer, keyword.capitalize(), lambda _: (Keyword(keyword),)) if longer else lines


def own_text(face: Face, keyword: str) -> str:
    """Fit for another face to have: without its name, or the line of that keyword."""
    kept = (text for text in paragraphs(face.text) if not text.startswith(keyword))
    return "\n".join(kept).replace(face.name, "this spell")
