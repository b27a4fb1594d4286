"""Day and night."""

from bot.engine.effects.control import If
from bot.engine.effects.turns import BecomeTime
from bot.engine.words.abilities import Static
from bot.engine.words.conditions import TimeIs
from bot.engine.words.replacements import as_enters
from bot.engine.words.triggers import When
from bot.oracle.grammar.rules import clause, condition, event, static

clause.means("it becomes day", BecomeTime("day"))
clause.means("it becomes night", BecomeTime("night"))
condition.means("it 's day", TimeIs("day"))
condition.means("it 's night", TimeIs("night"))
event.means("day becomes night or night becomes day", (When("keyword", word="day or night"),))
static.means(
    "if it 's neither day nor night , it becomes day as ~ enters",
    Static((as_enters(If(TimeIs(""), BecomeTime("day"))),)),
)
