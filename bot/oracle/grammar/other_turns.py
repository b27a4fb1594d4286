"""A player's last turn or next one.

In a shared turn, a player's turn is one in which they hold the token (rule 1.17).
"""

from bot.engine.effects.control import Later
from bot.engine.effects.lasting import Apply
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.conditions import TurnOf
from bot.engine.words.effect import Effect
from bot.engine.words.groups import Players
from bot.engine.words.node import ONE, Condition, Filter, Things, holds_a
from bot.engine.words.replacements import Replace, Would
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Any, ControllerOf, Each
from bot.engine.words.triggers import Beginning, Trigger
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.clauses import subject
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.delayed_triggers import targeting_now
from bot.oracle.grammar.permanents import misses_untap
from bot.oracle.grammar.rules import (
    Parts,
    action,
    clause,
    deed,
    objects,
    player,
    state,
    traits,
    whose,
)
from bot.oracle.grammar.sentences import body, later, plain
from bot.oracle.grammar.statics import of, standings
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.traits import rule
from bot.oracle.grammar.triggers import step
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, here
from bot.oracle.parser import Rule, Span, one_of

# The last turn


class AttackedLastTurn(Filter, frozen=True):
    yours: bool  # or else its controller's

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        seat = scope.you if self.yours else g.controller(thing)
        return thing in g.player(seat).attackers_last_turn

    def __str__(self) -> str:
        whose = "your" if self.yours else "its controller's"
        return f"one that attacked in {whose} last turn"


_attacked = one_of(
    {
        "attacked during your last turn": AttackedLastTurn(yours=True),
        "attacked during its|their controller 's last turn": AttackedLastTurn(yours=False),
    }
)
quality.include(_attacked)
suffix.add("that _", _attacked, lambda part: part)


class PlayedLastTurn(Condition, frozen=True):
    """Of the player who would be attacked."""

    def holds(self, g: World, scope: Scope) -> bool:
        return scope.current is not None and g.player(scope.current).played_last_turn

    def __str__(self) -> str:
        return "that player cast a spell or put a card onto the battlefield in their last turn"


state.add(
    "_ can't attack a player unless that player cast a spell or put a nontoken permanent "
    "onto the battlefield during their last turn",
    subject,
    lambda them: (GameRule(them, "can't attack you", Any(Players()), unless=PlayedLastTurn()),),
)

# The next turn


class TurnBegins(Trigger, frozen=True):
    whose: Things | None = None

    def occurrences(self, g: World, events: list[Event], scope: Scope) -> list[list[Event]]:
        fits = not self.whose or self.whose.includes(g, g.state.active, scope)
        return [events[:1]] * fits

    def __str__(self) -> str:
        return f"a turn of {self.whose} begins" if self.whose else "a turn begins"


def _in_next_turn(who: Things | None, parts: Parts) -> Effect | None:
    if isinstance(who, Each) or not all(isinstance(p, GameRule | Replace) for p in parts):
        return None
    begins = TurnBegins("turn", whose=who)
    due = Later(Triggered((begins,), Apply(parts, "end of turn"), at_once=True))
    return targeting_now(due, (begins, *parts))


_next_turn: Rule[Parts] = Rule()
_next_turn.include(standings)
_next_turn.add(
    "_ attack you if able", subject, lambda it: of(it, rule("attacks this player if able", YOU))
)
_next_turn.add(
    "_ attack _ if able",
    subject,
    one_of({"~": True}),
    lambda it, _: of(it, rule("attacks this player if able", THIS)),
)
clause.add("during _ next turn , _", whose, _next_turn, _in_next_turn)
clause.add(
    "_ _ during its|their controller 's next turn",
    subject,
    traits,
    lambda it, parts: (
        None if isinstance(it, Each) else _in_next_turn(ControllerOf(it), of(it, parts))
    ),
)
clause.add(
    "_ _ during your next turn",
    subject,
    traits,
    lambda it, parts: _in_next_turn(YOU, of(it, parts)),
)
clause.add(
    "this turn and next turn , _",
    standings,
    lambda parts: (
        (then := _in_next_turn(None, parts)) and in_turn((Apply(parts, "end of turn"), then))
    ),
)

# Skipping combat (CR 614.10)


def _no_combat(who: Things, once: bool) -> Parts:
    return (Replace(Would("step", who=who, word="begin combat"), once=once),)


action.add("skip(s) _ next combat phase", lex.possessive, lambda own: Apply(_no_combat(own, True)))
action.add(
    "skip(s) _ next combat phase this turn",
    lex.possessive,
    lambda own: Apply(_no_combat(own, True), "end of turn"),
)
clause.add(
    "_ skips all combat phases of their next turn",
    player,
    lambda who: _in_next_turn(who, _no_combat(who, False)),
)


# A step of the next turn


def _in_your_next_turn(name: str, found: tuple[Effect, str]) -> Effect:
    """Rule 1.17. The step is waited for only once that turn has begun."""
    due = later((Beginning("step", step=name, whose=YOU),), found, "once this turn")
    begins = Beginning("step", TurnOf(YOU), "untap")
    return Later(Triggered((begins,), due, at_once=True, text=found[1]))


body.add(
    "at the beginning of the _ on|of your next turn , _", step, Span(plain), _in_your_next_turn
)


def _in_their_next_turn(name: str, who: Things, found: tuple[Effect, str]) -> Effect | None:
    """Rule 1.17. The step is waited for only once that turn has begun."""
    if not isinstance(who, Pronoun) or holds_a(found[0], Target):
        return None
    due = later((Beginning("step", step=name),), found, "once this turn")
    begins = Beginning("step", TurnOf(who), "untap")
    return Later(Triggered((begins,), due, at_once=True, text=found[1]))


body.add(
    "at the beginning of the _ of _ next turn , _", step, whose, Span(plain), _in_their_next_turn
)

deed.add(
    "don't|doesn't untap during _ next untap step",
    whose,
    lambda who: (
        misses_untap(SUBJECT, who) if isinstance(who, Target) and who.count == ONE else None
    ),
)
deed.add(
    "don't|doesn't untap during _ their|the [player 's] next untap step",
    here,
    lambda at: misses_untap(SUBJECT, Pronoun(at, "player")),
)
clause.add(
    "during _ next untap step , _ don't untap",
    whose,
    objects,
    lambda who, them: misses_untap(them, who) if isinstance(who, Pronoun) else None,
)
