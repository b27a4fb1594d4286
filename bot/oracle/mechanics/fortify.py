"""Fortify (CR 702.67)."""

from bot.engine.effects.permanents import Attach
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.filters import ControlledBy, Is
from bot.engine.words.groups import Objects
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Host
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price
from bot.oracle.marks import Said, here

_FORTIFIES = Attach(THIS, Target(1, Objects("battlefield", (Is("Land"), ControlledBy(YOU)))))

keyword.add(
    "fortify _",
    price,
    lambda paid: (
        Keyword("fortify"),
        Activated(paid, _FORTIFIES, sorcery_speed=True, name="fortify"),
    ),
)
possessor.add("_ fortified land", here, lambda at: Said(at, Host(), "land"))
