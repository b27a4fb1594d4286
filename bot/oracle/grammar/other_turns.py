"""A player's last turn or next one, and triggers that are set up for a while.

In a shared turn, a player's turn is one in which they hold the token (rule 1.17).
"""

from msgspec import structs

from bot.engine.effects.choices import Pick
from bot.engine.effects.control import If, IfDone, Lasts, Later
from bot.engine.effects.lasting import Apply
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.casting import Permit
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Players
from bot.engine.words.node import Condition, Filter, N, Things, holds_a
from bot.engine.words.replacements import Replace, Would
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Any, ControllerOf, Each, Targeted
from bot.engine.words.triggers import Beginning, Tally, Trigger, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.clauses import may, orders, subject
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.rules import (
    Parts,
    Triggers,
    action,
    clause,
    condition,
    effect,
    event,
    player,
    sentence,
    state,
    traits,
    whose,
)
from bot.oracle.grammar.sentences import body, later, plain, sentences, single
from bot.oracle.grammar.statics import of, standings
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.traits import rule
from bot.oracle.grammar.triggers import next_moment
from bot.oracle.joining import in_turn
from bot.oracle.marks import swapped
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


def _targeting_now(what: Effect, within: tuple[N, ...]) -> Effect:
    """Targets in a delayed trigger's condition are chosen by what sets it up."""
    targets = [part for one in within for part in one.walk() if isinstance(part, Target)]
    for target in targets:
        what = swapped(what, target, Targeted(target.slot))
    return in_turn((*map(Pick, dict.fromkeys(targets)), what))


def _in_next_turn(who: Things | None, parts: Parts) -> Effect | None:
    if isinstance(who, Each) or not all(isinstance(p, GameRule | Replace) for p in parts):
        return None
    begins = TurnBegins("turn", whose=who)
    due = Later(Triggered((begins,), Apply(parts, "end of turn"), at_once=True))
    return _targeting_now(due, (begins, *parts))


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

# Triggers for a while (CR 603.7b)


def _while(lasts: Lasts, on: Triggers, found: tuple[Effect, str]) -> Effect:
    return _targeting_now(later(on, found, lasts), on)


body.add(
    "until your next turn , whenever _ , _",
    event,
    Span(plain),
    lambda on, found: _while("until your next turn", on, found),
)
body.add(
    "whenever _ this combat , _",
    event,
    Span(plain),
    lambda on, found: _while("this combat", on, found),
)
body.add(
    "at this turn 's next end of combat , _",
    Span(plain),
    lambda found: later((Beginning("step", step="end combat"),), found, "once this turn"),
)
effect.add(
    "this turn , when _ , _",
    event,
    Span(sentences),
    lambda on, found: _while("once this turn", on, found),
)


def _later_if(
    moment: Trigger, found: tuple[Effect, str], test: tuple[Condition, str]
) -> Effect | None:
    """The condition is asked when the time comes."""
    what = If(test[0], found[0])
    unready = holds_a(what, (Target, Permit))
    return None if unready else later((moment,), (what, f"{found[1]} if {test[1]}"))


body.add("at _ , _ if _", next_moment, Span(single), Span(condition), _later_if)
body.add(
    "_ at _ if _",
    Span(single),
    next_moment,
    Span(condition),
    lambda found, moment, test: (
        _later_if(moment, found, test) if holds_a(test[0], (Tally, StillIn)) else None
    ),
)


def _otherwise_later(first: Effect, rest: tuple[Effect, str]) -> Effect | None:
    if not isinstance(first, Later) or not isinstance(test := first.ability.effect, If):
        return None
    text = f"{first.ability.text}. Otherwise, {rest[1]}"
    either = structs.replace(test, otherwise=rest[0])
    return structs.replace(first, ability=structs.replace(first.ability, effect=either, text=text))


sentence.add("_ . otherwise , _", body, Span(plain), _otherwise_later)
body.add(
    "unless you _ , _",
    Span(orders),
    body,
    lambda found, what: (way_out := may(YOU, found)) and IfDone(way_out, None, what),
)
next_moment.means("the beginning of the next combat", Beginning("step", step="begin combat"))
body.add(
    "when you next attack this turn , _",
    Span(plain),
    lambda found: later((When("attack", who=YOU, once_per="seat"),), found, "once this turn"),
)
