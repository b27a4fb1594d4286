"""Transfigure (CR 702.71)."""

from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import short_for

keyword.add(
    "transfigure _",
    lex.mana,
    lambda mana: short_for(
        "transfigure",
        f"{mana}, Sacrifice ~: Search your library for a creature card with mana value equal to "
        "~'s mana value, put it onto the battlefield, then shuffle. Activate only as a sorcery.",
    ),
)
