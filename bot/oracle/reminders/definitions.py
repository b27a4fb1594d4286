from typing import NamedTuple

from bot.oracle.text import Text

DEFINED_WORD: frozenset[object] = frozenset({"(a defined word)"})  # as a parser's opening


class Definition(NamedTuple):
    """A word that the grammar lacks, as one card uses it and its reminder text explains it."""

    # A "keyword", a "token", a "heading" before a dash, a player's "action", a permanent's "deed",
    # a "verb" that is done to a permanent, or a "creature type".
    kind: str
    term: str
    text: str
    number: str = ""
    cost: str = ""
    name: str = ""  # as in "amass Orcs 2"; of a token, its card type


class GlossedText(Text):
    """A paragraph, with the words that its card defines."""

    def __init__(self, text: str, glossary: tuple[Definition, ...]) -> None:
        super().__init__(text)
        self.glossary = glossary
        if glossary:
            self.allows = DEFINED_WORD
