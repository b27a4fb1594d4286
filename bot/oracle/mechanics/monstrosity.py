"""Monstrosity and renown: counters that a permanent gets only once (CR 701.37, 702.112)."""

from bot.engine.characteristics.designations import Designation
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import Not, Status
from bot.engine.words.groups import Players
from bot.engine.words.node import Num
from bot.engine.words.things import THIS, Any
from bot.engine.words.triggers import When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.permanents import becomes
from bot.oracle.grammar.rules import action, count, keyword
from bot.oracle.grammar.shorthand import Abilities

MONSTROUS = Designation("monstrous", "Monstrous", announced=True)
RENOWNED = Designation("renowned", "Renowned", announced=True)


def _renown(n: int) -> Abilities:
    hit = When("damage", what=THIS, whom=Any(Players()), word="combat")
    unknown = Matches(THIS, Not(Status(RENOWNED.name)))
    return Keyword("renown"), Triggered((hit,), becomes(RENOWNED.name, Num(n)), unknown)


action.add("monstrosity _", count, lambda n: becomes(MONSTROUS.name, n))
keyword.add("renown _", lex.number, _renown)
