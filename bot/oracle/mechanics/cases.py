"""Cases (CR 719)."""

import re

from bot.cards.card import Face
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.permanents import Designate
from bot.engine.words.abilities import Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability
from bot.engine.words.filters import Not, Status
from bot.engine.words.node import AllHold, Condition
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import Beginning
from bot.oracle.grammar.rules import ability, condition
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.layouts import Heading, heading

SOLVED = Designation("solved", "Solved", announced=True)


def _to_solve(test: Condition) -> tuple[Ability, ...]:
    """CR 719.3a."""
    due = AllHold((Matches(THIS, Not(Status(SOLVED.name))), test))
    end_step = Beginning("step", step="end", whose=YOU)
    return (Triggered((end_step,), Designate(THIS, SOLVED.name), due),)


@heading("Solved — ")
def _solved(match: re.Match[str], face: Face) -> Heading:
    return Heading(Matches(THIS, Status(SOLVED.name)), runs_on=False)


ability.add("to solve — _ .", condition, _to_solve)
acts.means("solve(s) a case", by("keyword", word=SOLVED.name))
