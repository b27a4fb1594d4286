"""What players can't play or must show, and the conditions that go with using a card."""

from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.abilities import CastOnly
from bot.engine.words.amounts import Count, Plus
from bot.engine.words.conditions import Compared, Matches, Negated
from bot.engine.words.filters import AllOf, Colored, Not, Objects, OwnedBy, Status
from bot.engine.words.node import ONE, Filter, Num
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, THIS, YOU, Active, Any, Both, ControllerOf, Each
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.conditions import NONE, fact, quality, several, simple, within
from bot.oracle.grammar.cost_changes import for_next_spell, next_spell, one_a_turn
from bot.oracle.grammar.groups import CARD, narrowed, zones_of
from bot.oracle.grammar.own_ways import AtSorceryTime
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import (
    bound,
    clause,
    condition,
    count,
    plural,
    singular,
    state,
    static,
)
from bot.oracle.grammar.statics import habit, of
from bot.oracle.grammar.traits import rule
from bot.oracle.marks import SUBJECT
from bot.oracle.parser import one_of

# Lands and spells

habit.means("can't play lands", rule("can't play lands"))
state.add(
    "each player may play _ additional land(s) on|during each of their turns",
    count,
    lambda n: (GameRule(Active(), "extra lands", amount=n.number),) if isinstance(n, Num) else None,
)
static.add("you can't cast ~ if _", condition, lambda test: CastOnly(Negated(test)))
_CASTERS_WINDOW = AtSorceryTime(ControllerOf(CURRENT))
habit.means(
    "can cast spells only any time they could cast a sorcery",
    (GameRule(SUBJECT, "can't cast", Any(Objects(None)), unless=_CASTERS_WINDOW),),
)
state.add(
    "each player who has cast a|an _ this turn can't cast additional _",
    singular,
    plural,
    lambda one, more: one_a_turn(Any(PLAYERS), one) if one == more else None,
)
clause.means(
    "you can't cast additional spells this turn",
    Apply((GameRule(YOU, "can't cast", Any(Objects(None))),), "end of turn"),
)
clause.add(
    "_ can be cast as though it had flash",
    next_spell,
    lambda it: for_next_spell((GameRule(it, "has flash"),)),
)

# What is shown

habit.means("play(s) with their hand(s) revealed", rule("shows hand"))
habit.means("play(s) with the top card of their library|libraries revealed", rule("shows top card"))
state.means("play with your hand revealed", of(YOU, rule("shows hand")))

# Conditions

fact.add(
    "own(s) _",
    several,
    lambda found: (
        within(Count(Each(narrowed(found[0], OwnedBy(SUBJECT)))), found[1])
        if zones_of(found[0]) == {"exile"}
        else None
    ),
)
fact.add(
    "have no _ in hand",
    plural,
    lambda it: (
        within(Count(Each(Objects("hand", (*it.parts, OwnedBy(SUBJECT))))), NONE)
        if isinstance(it, Objects) and not it.zone and it.parts != (CARD,)
        else None
    ),
)
simple.add("_ plus _ is _", measure, measure, bound, lambda a, b, limit: within(Plus(a, b), limit))
simple.add(
    "~ or another _ entered under your control this turn",
    singular,
    lambda it: (
        Compared(
            Tally(
                When(
                    "move",
                    what=Both((THIS, Any(Objects(None, it.parts)))),
                    who=YOU,
                    dest="battlefield",
                )
            ),
            ">=",
            ONE,
        )
        if isinstance(it, Objects)
        else None
    ),
)
quality.add(
    "is _ and _",
    lex.color,
    one_of({"untapped": Not(Status("tapped")), "tapped": Status("tapped")}),
    lambda color, status: AllOf((Colored(color), status)),
)


class Settled(Filter, frozen=True):
    """As for attacking, but haste does not help (CR 302.6, rule 1.19)."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.controller(thing) == scope.you and not g.obj(thing).sick

    def __str__(self) -> str:
        return "yours since your latest turn began"


simple.means(
    "you 've controlled ~ continuously since the beginning of your most recent turn",
    Matches(THIS, Settled()),
)
