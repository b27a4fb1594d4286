"""Enlist (CR 702.154)."""

from bot.engine.effects.control import IfDone, Later, May, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Announce, Tap
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.amounts import NotBelowZero, Stat
from bot.engine.words.filters import Not, Status
from bot.engine.words.node import Filter
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, Chosen, Named
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.history import this_combat
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import does, when


class Rested(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return not g.is_sick(thing)

    def __str__(self) -> str:
        return "that is not summoning-sick"


_RESERVES = narrowed(YOUR_CREATURES, Not(Status("attacking")), Rested())
_CALLS_UP = May(Tap(Chosen(_RESERVES), label=1), question="tap another creature, to add its power")
_BONUS = Apply((Modify(THIS, power=NotBelowZero(Stat(Named(1), "power"))),), "end of turn")
_ENLISTS = IfDone(
    _CALLS_UP,
    Seq((Announce(THIS, "enlist"), Later(Triggered((), _BONUS, text="It gets that much power.")))),
)

keyword.means(
    "enlist", (Keyword("enlist"), Triggered((When("attack", what=THIS),), _ENLISTS, at_once=True))
)
does.means("enlists a creature", when("keyword", word="enlist"))


class Enlisted(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any((e.kind, e.word, e.obj) == ("keyword", "enlist", thing) for e in this_combat(g))

    def __str__(self) -> str:
        return "one that enlisted a creature in this combat"


quality.means("enlisted a creature this combat", Enlisted())
suffix.means("that enlisted a creature this combat", Enlisted())
