"""More of what has just happened, or was done in this resolution or its cost."""

from msgspec import structs

from bot.engine.costs.kinds import Spend
from bot.engine.effects.cards import Move
from bot.engine.effects.control import If
from bot.engine.effects.copying import BecomeCopy
from bot.engine.effects.life import LoseLife
from bot.engine.effects.permanents import RemoveCounters
from bot.engine.effects.spells import Cascade
from bot.engine.state import Scope
from bot.engine.words.amounts import EventAmount, Plus
from bot.engine.words.conditions import During, Matches, Negated
from bot.engine.words.effect import Effect
from bot.engine.words.filters import CastWith, HasKeyword, Not, Objects
from bot.engine.words.node import Condition, Group, Node, Things
from bot.engine.words.things import YOU, Any, FromEvent
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import conditions
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.adjectives import Faces
from bot.oracle.grammar.amounts import counted, measure, times
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.costs import act
from bot.oracle.grammar.players import life
from bot.oracle.grammar.references import others
from bot.oracle.grammar.rules import (
    action,
    condition,
    count,
    duration,
    for_each,
    player,
    sentence,
    whose,
)
from bot.oracle.grammar.sentences import body, plain
from bot.oracle.grammar.triggers import does, when
from bot.oracle.marks import SUBJECT, Pronoun, Rider, ThatMany, after, here
from bot.oracle.parser import Maybe, Peek, one_of


def _as_it_was(group: Group) -> Things:
    return Any(Objects(None, getattr(group, "parts", ())))


counted.add(
    "_ that left the battlefield under your control this turn",
    others,
    lambda it: Tally(When("move", what=_as_it_was(it.group), who=YOU, origin="battlefield")),
)
counted.add(
    "_ that entered under your control this turn",
    others,
    lambda it: Tally(When("move", what=_as_it_was(it.group), who=YOU, dest="battlefield")),
)
life.add(
    "_ life plus _ life for each _", count, count, for_each, lambda a, b, n: Plus(a, times(b, n))
)
simple.means("it isn't your main phase", Negated(During(("main1", "main2"), yours=True)))
conditions.quality.means("isn't saddled", Not(HasKeyword("saddled")))
conditions.quality.means("escaped", CastWith("escape"))
_TRANSFORMED = Matches(FromEvent("obj"), Faces(back_up=True))
does.means("enter(s) transformed", when("move", dest="battlefield", provided=_TRANSFORMED))
does.means(
    "enter(s) under your control transformed",
    when("move", dest="battlefield", who=YOU, provided=_TRANSFORMED),
)


def _on_a_trigger(*words: str) -> Peek[bool]:
    return Peek(lambda text, _: True if tuple(text.words[: len(words)]) == words else None)


action.add(
    "discover again for the same value _",
    _on_a_trigger("whenever", "you", "discover", ","),
    lambda _: Cascade(EventAmount(), True, SUBJECT),
)
for_each.add(
    "1 life you gained _",
    _on_a_trigger("whenever", "you", "gain", "life", ","),
    lambda _: EventAmount(),
)
for_each.add(
    "1 life you lost _",
    _on_a_trigger("whenever", "you", "lose", "life", ","),
    lambda _: EventAmount(),
)
for_each.add("_ 1 life lost this way", here, lambda at: ThatMany(at, "lose"))


class LastDrawn(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        draws = (e for e in g.state.history if (e.kind, e.seat) == ("draw", scope.you))
        return [event.obj for event in draws if event.obj is not None][-1:]

    def __str__(self) -> str:
        return "the last card that you drew this turn"


act.means("discard the last card you drew this turn", Spend("discard", LastDrawn()))


class _ToPlayInstead(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Move) or node.dest != "library" or not self.condition:
            return None
        return If(self.condition, Move(node.what, "battlefield", tapped=bool(self.text)), node)


_found_for_the_top = Peek(
    lambda text, at: (
        True if text.between(0, at).endswith("shuffle and put that card on top.") else None
    )
)
sentence.add(
    "_ if _ , put that card onto the battlefield _ instead",
    _found_for_the_top,
    condition,
    Maybe(one_of({"tapped": "tapped"})),
    lambda _, test, tapped: _ToPlayInstead("to play", condition=test, text=tapped or ""),
)
body.add(
    "_ , _",
    duration,
    plain,
    lambda until, what: (
        structs.replace(what, until=until)
        if isinstance(what, BecomeCopy) and what.until == "forever"
        else None
    ),
)


def _one_or_the_other(first: Effect, test: Condition, who: Things) -> Effect | None:
    if not isinstance(first, LoseLife):
        return None
    return If(test, first, LoseLife(who, first.amount))


sentence.add(
    "_ if _ . otherwise , _ loses that much life", plain, condition, player, _one_or_the_other
)
measure.add(
    "the life _ they lost this turn",
    here,
    lambda at: Tally(When("lose life", who=Pronoun(at, "player")), total=True),
)
action.add(
    "lose(s) all _ counters _",
    lex.counter_kind,
    after,
    lambda kind, at: RemoveCounters(kind, None, SUBJECT, at),
)
whose.means("your team 's", YOU)  # rule 3.4
