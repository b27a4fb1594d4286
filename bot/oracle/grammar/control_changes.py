"""Changes of control: triggers on them, and what has just come under yours."""

from bot.engine.effects.control import If
from bot.engine.state import Scope
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AttachedTo, ControlledBy
from bot.engine.words.node import Filter, Things, holds_a
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import conditions
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.references import any_one
from bot.oracle.grammar.rules import any_player, condition, objects, sentence
from bot.oracle.grammar.sentences import full, later
from bot.oracle.grammar.triggers import simple, watched
from bot.oracle.marks import Pronoun, swapped
from bot.oracle.parser import Maybe, Rule, Span, one_of


class ChangesHands(When, frozen=True):
    """`who` gains control of it, and `whom` loses control."""

    @property
    def looks_back(self) -> bool:
        return True  # CR 603.10d

    def __str__(self) -> str:
        return f"{self.who or 'another player'} gains control of {self.what} from {self.whom}"


simple.add(
    "_ gains control of _ from you",
    any_player,
    watched,
    lambda who, it: (ChangesHands("control", what=it, who=who, whom=YOU),),
)


def _on_losing(it: Things, this_turn: bool | None, found: tuple[Effect, str]) -> Effect | None:
    """Leaving the battlefield is losing control of it, too."""
    if not isinstance(it, Pronoun):
        return None
    lost = (
        ChangesHands("control", what=it, whom=YOU),
        When("move", what=it, who=YOU, origin="battlefield"),
    )
    what = found[0]
    for word in {part for part in what.walk() if isinstance(part, Pronoun) and part.form == "it"}:
        what = swapped(what, word, it)
    return later(lost, (what, found[1]), "once this turn" if this_turn else "")


_then: Rule[Effect] = Rule()
_then.include(full)
_then.add("if _ , _", condition, full, If)
sentence.add(
    "when you lose control of _ _ , _",
    objects,
    Maybe(one_of({"this turn": True})),
    Span(_then),
    _on_losing,
)
conditions.quality.add(
    "is|'s attached to _",
    any_one,
    lambda host: AttachedTo(host) if holds_a(host, ControlledBy) else None,
)


class Newcomer(Filter, frozen=True):
    """It entered or changed hands this turn, and is yours."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        taken = any((e.kind, e.obj) == ("control", thing) for e in g.state.history)
        new = taken or g.obj(thing).entered_turn == g.state.turn
        return new and g.controller(thing) == scope.you

    def __str__(self) -> str:
        return "one that came under your control this turn"


quality.means("came under your control this turn", Newcomer())


class Settled(Filter, frozen=True):
    """As for attacking, but haste does not help (CR 302.6, rule 1.19)."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.controller(thing) == scope.you and not g.obj(thing).sick

    def __str__(self) -> str:
        return "yours since your latest turn began"


conditions.simple.means(
    "you 've controlled ~ continuously since the beginning of your most recent turn",
    Matches(THIS, Settled()),
)
