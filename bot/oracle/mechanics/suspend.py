"""Suspend (CR 702.62)."""

from bot.engine.characteristics.designations import Designation
from bot.engine.costs.kinds import Mana, XAtLeast
from bot.engine.effects.cards import Move
from bot.engine.effects.control import May
from bot.engine.effects.permanents import Designate, RemoveCounters
from bot.engine.effects.spells import Cast
from bot.engine.stack.plays import could_begin_casting
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Activated, Keyword, Static, Triggered
from bot.engine.words.amounts import X
from bot.engine.words.conditions import Matches, StillIn
from bot.engine.words.effect import Cost
from bot.engine.words.filters import AllOf, HasCounter, HasKeyword, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Amount, Condition, Num
from bot.engine.words.replacements import as_enters
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import Beginning
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.casting import was_paid
from bot.oracle.grammar.rules import effect, keyword, trigger
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.grammar.triggers import last_removed
from bot.oracle.marks import Said, here


class CouldBeCast(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        return could_begin_casting(g, scope.you, scope.source)

    def __str__(self) -> str:
        return "you could begin to cast this"


_TICK = Triggered(
    (Beginning("step", step="upkeep", whose=YOU),),
    RemoveCounters("time", ONE, THIS),
    Matches(THIS, HasCounter("time")),
    "exile",
)
_DUE = Triggered(
    (last_removed("time", THIS),),
    May(
        Cast(THIS, Way("suspend", (), lands=True)), question="cast it without paying its mana cost"
    ),
    StillIn(THIS, "exile"),
    "exile",
)
_HASTY = Designation("cast from suspension", ends="change of control")
_HASTE = (
    Static((as_enters(Designate(THIS, _HASTY.name)),), was_paid("suspend")),
    Static((Modify(THIS, Change(gain=("haste",))),), Matches(THIS, Status(_HASTY.name))),
)
_SUSPENDED = AllOf((Objects("exile"), HasKeyword("suspend"), HasCounter("time")))


def _suspend(count: Amount, *paid: Cost) -> Abilities:
    exile = Move(THIS, "exile", counters="time", how_many=count)
    action = Activated(paid, exile, "hand", provided=CouldBeCast(), special=True, name="suspend")
    return Keyword("suspend"), action, _TICK, _DUE, *_HASTE


keyword.add("suspend _ — _", lex.number, lex.mana, lambda n, mana: _suspend(Num(n), Mana(mana)))
keyword.add(
    "suspend x — _ . x can't be 0", lex.mana, lambda mana: _suspend(X(), Mana(mana), XAtLeast(1))
)
paragraph.add(
    "_ , if _ ~ is suspended , _",
    trigger,
    here,
    effect,
    lambda on, at, what: (Triggered(on, what, Matches(Said(at, THIS), _SUSPENDED), "exile"),),
)
