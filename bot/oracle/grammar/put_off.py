"""Instructions put off until later, with a target chosen now or a condition judged then."""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.control import If, Later, Seq
from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import TimesResolved
from bot.engine.words.conditions import Compared, StillIn, TurnOf
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import Condition, Num, Things, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Targeted
from bot.engine.words.triggers import Beginning, Trigger
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.repeating import RepeatWhile
from bot.oracle.grammar.rules import condition, effect, objects, whose
from bot.oracle.grammar.sentences import body, later, plain, qualified, sentences, single
from bot.oracle.grammar.triggers import DIES, does, next_moment, step
from bot.oracle.joining import in_turn
from bot.oracle.marks import Pronoun, swapped
from bot.oracle.parser import Peek, Span


class TargetNow(Effect, frozen=True):
    """It does nothing to its target: a delayed trigger will."""

    target: Target
    meaning: Intent

    async def resolve(self, g: World, scope: Scope) -> bool:
        return True

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, self.meaning)

    def __str__(self) -> str:
        return f"choose {self.target}"


def _aimed_now(found: tuple[Effect, str], moment: Trigger) -> Effect | None:
    what, words = found
    aims = list(what.aimings(Scope(0, 0)))
    if len(aims) != 1 or isinstance(what, Seq):
        return None
    target = aims[0].target
    then = swapped(what, target, Targeted(target.slot))
    return Seq((TargetNow(target, aims[0].intent), later((moment,), (then, words))))


def _provided_then(moment: Trigger, test: Condition, found: tuple[Effect, str]) -> Effect | None:
    if holds_a(found[0], Target):
        return None
    return Later(Triggered((moment,), If(test, found[0]), text=found[1]))


qualified.add("_ at _", Span(single), next_moment, _aimed_now)
body.add("at _ , if _ , _", next_moment, condition, Span(plain), _provided_then)
simple.add(
    "any of _ remain exiled",
    objects,
    lambda them: StillIn(them, "exile") if isinstance(them, Pronoun) else None,
)
does.means("die(s) under your control", structs.replace(DIES, who=YOU))


def _in_their_next_turn(name: str, who: Things, found: tuple[Effect, str]) -> Effect | None:
    """Rule 1.17. The step is waited for only once that turn has begun."""
    if not isinstance(who, Pronoun) or holds_a(found[0], Target):
        return None
    due = later((Beginning("step", step=name),), found, "once this turn")
    begins = Beginning("step", TurnOf(who), "untap")
    return Later(Triggered((begins,), due, at_once=True, text=found[1]))


def _qualified_then(moment: Trigger, found: tuple[Effect, str]) -> Effect | None:
    is_test = isinstance(found[0], If) and not holds_a(found[0], Target)
    return later((moment,), found) if is_test else None


def _now_and_later(first: Effect, second: Effect) -> Effect | None:
    """Only where the delay cannot be about both: "exile it and return it … at …"."""
    if not isinstance(second, Later) or not isinstance(back := second.ability.effect, Move):
        return None
    blinks = isinstance(first, Move) and (first.dest, back.dest) == ("exile", "battlefield")
    return in_turn((first, second)) if blinks else None


def _one_of_two(first: Effect, second: Effect) -> Effect | None:
    return (
        in_turn((first, second)) if isinstance(first, Later) != isinstance(second, Later) else None
    )


_you = Peek(lambda text, at: True if text.words[at : at + 1] == ["you"] else None)
body.add(
    "at the beginning of the _ of _ next turn , _", step, whose, Span(plain), _in_their_next_turn
)
body.add("at _ , _", next_moment, Span(qualified), _qualified_then)
body.add("_ and _", single, qualified, _now_and_later)
body.add("_ and _ _", qualified, _you, single, lambda a, _, b: _one_of_two(a, b))
body.add("_ , and _ _", single, _you, qualified, lambda a, _, b: _one_of_two(a, b))


# Again

_resolutions = Peek(lambda text, at: "ability has resolved" in text.between(0, at) or None)
simple.add(
    "it 's the _ _ time",
    _resolutions,
    lex.ordinal,
    lambda _, n: Compared(TimesResolved(), "==", Num(n)),
)
effect.add(
    "_ if _ , _ and repeat this process .",
    sentences,
    condition,
    plain,
    lambda first, test, then: (
        None if holds_a(then, Target) else RepeatWhile(in_turn((first, If(test, then))), test)
    ),
)
