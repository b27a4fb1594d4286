"""Harness, and the abilities that it switches on (CR 701.64, 702.186)."""

import re

from bot.cards.card import Face
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.permanents import Designate
from bot.engine.words.conditions import Matches
from bot.engine.words.filters import Status
from bot.engine.words.things import THIS
from bot.oracle.grammar.rules import action, objects
from bot.oracle.layouts import Heading, heading

HARNESSED = Designation("harnessed", "Harnessed", announced=True)


@heading("∞ — ")
def _infinity(match: re.Match[str], face: Face) -> Heading:
    return Heading(Matches(THIS, Status(HARNESSED.name)), runs_on=False)


action.add("harness _", objects, lambda it: Designate(it, HARNESSED.name))
