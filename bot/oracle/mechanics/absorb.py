"""Absorb (CR 702.64)."""

from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.node import Num
from bot.engine.words.replacements import Prevent, Replace, Would
from bot.engine.words.things import THIS
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword

keyword.add(
    "absorb _",
    lex.number,
    lambda n: (Keyword("absorb"), Static((Replace(Would("damage", whom=THIS), Prevent(Num(n))),))),
)
