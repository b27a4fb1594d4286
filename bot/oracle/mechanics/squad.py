"""Squad (CR 702.157)."""

from bot.engine.effects.tokens import CreateToken
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.amounts import TimesPaid
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.words.ways import ExtraCost
from bot.oracle.grammar.casting import was_paid
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price

_COPIES = Triggered(
    (When("move", what=THIS, dest="battlefield"),),
    CreateToken(None, TimesPaid("squad"), copy_of=THIS),
    was_paid("squad"),
)

keyword.add(
    "squad _",
    price,
    lambda paid: (Keyword("squad"), ExtraCost(paid, "squad", repeats=True), _COPIES),
)
