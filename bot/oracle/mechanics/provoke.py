"""Provoke (CR 702.39)."""

from bot.engine.effects.control import May, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Tap
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.filters import ControlledBy
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Defending, Targeted
from bot.engine.words.triggers import When
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import keyword

_DEFENDER = Target(1, narrowed(CREATURES, ControlledBy(Defending())))
_CALLED_OUT = Seq(
    (Apply((GameRule(_DEFENDER, "must block", THIS),), "end of combat"), Tap(Targeted(1), True))
)
_PROVOKE = May(_CALLED_OUT, question="untap it, and have it block this")

keyword.means("provoke", (Keyword("provoke"), Triggered((When("attack", what=THIS),), _PROVOKE)))
