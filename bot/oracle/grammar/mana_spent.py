"""Effects that depend on what mana was spent to cast a spell."""

from bot.engine.effects.control import If, Seq
from bot.engine.effects.life import GainLife
from bot.engine.words.amounts import ManaSpent, Plus
from bot.engine.words.conditions import Compared
from bot.engine.words.node import ZERO, Condition, holds_a
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.more_instead import Depending
from bot.oracle.grammar.rules import action, count
from bot.oracle.grammar.sentences import body, single
from bot.oracle.marks import SUBJECT, Pronoun, here
from bot.oracle.parser import Rule

simple.add(
    "_ none of them were cast or no mana was spent to cast them",
    here,
    lambda at: Compared(ManaSpent("", Pronoun(at, "them")), "==", ZERO),
)


# One thing for each colour

spent: Rule[Condition] = Rule()
spent.add("_", simple, lambda test: test if holds_a(test, ManaSpent) else None)
body.add(
    "_ if _ , and _ if _",
    single,
    spent,
    single,
    spent,
    lambda a, first, b, second: Seq((If(first, a), If(second, b))),
)
action.add(
    "gain _ life if _ and _ life if _",
    count,
    spent,
    count,
    spent,
    lambda a, first, b, second: GainLife(
        SUBJECT, Plus(Depending(first, a, ZERO), Depending(second, b, ZERO))
    ),
)
