"""Delayed and reflexive triggers: what they wait for, and for how long (CR 603.7, 603.12)."""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import If, IfDone, Lasts, Later, May, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.casting import Permit
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import ONE, Condition, N, Things, holds_a
from bot.engine.words.replacements import Replace, Would
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, FromEvent, Targeted
from bot.engine.words.triggers import Beginning, Tally, Trigger, When
from bot.engine.world import World
from bot.oracle.grammar.chosen_traits import walks
from bot.oracle.grammar.rules import (
    Triggers,
    clause,
    condition,
    effect,
    event,
    objects,
    sentence,
    traits,
)
from bot.oracle.grammar.sentences import body, full, later, plain, qualified, sentences, single
from bot.oracle.grammar.triggers import does, next_moment
from bot.oracle.joining import in_turn
from bot.oracle.marks import Pronoun, Rider, Said, about, swapped
from bot.oracle.parser import Peek, Rule, Span


def _watching_a_target(it: Things, happens: When, found: tuple[Effect, str]) -> Effect | None:
    """ "When target creature dies this turn": the spell targets, and the trigger does not."""
    if not isinstance(it, Target) or it.count != ONE or holds_a(found[0], Target):
        return None
    waiting = later((about(happens, Targeted(it.slot)),), found, "once this turn")
    return Seq((Pick(it), waiting))


body.add("when _ _ this turn , _", objects, does, Span(plain), _watching_a_target)


def _on_leaving(found: tuple[Effect, str], it: Things) -> Effect | None:
    if holds_a(found[0], Target) or not isinstance(it, Said | Pronoun):
        return None
    return later((When("move", what=it, origin="battlefield"),), found)


qualified.add("_ when _ leaves the battlefield", Span(single), objects, _on_leaving)


_for_that_turn: Rule[Effect] = Rule()
_for_that_turn.add("_", traits, lambda parts: Apply(parts, "end of turn"))
_for_that_turn.add("gain(s) landwalk of the chosen type", lambda: walks(False, "end of turn"))
_in_that_turn: Rule[Effect] = Rule()
_in_that_turn.add(
    "_ . _ _ until the end of that turn",
    plain,
    objects,
    _for_that_turn,
    lambda first, it, what: in_turn((first, about(what, it))),
)
sentence.add("at _ , _", next_moment, Span(_in_that_turn), lambda at, found: later((at,), found))


class ReflexiveIf(Later, frozen=True):
    """With an intervening "if", which has to hold as it triggers too (CR 603.4)."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        test = self.ability.condition
        return test is not None and test.holds(g, scope) and await super().resolve(g, scope)


sentence.add(
    "when you do , if _ , _",
    condition,
    Span(full),
    lambda test, found: Rider("if done", ReflexiveIf(Triggered((), found[0], test, text=found[1]))),
)


# For a while (CR 603.7b)


body.add(
    "this turn , whenever _ , _",
    event,
    Span(plain),
    lambda on, found: later(on, found, "this turn"),
)
body.add(
    "whenever _ this turn , if _ , _",
    event,
    condition,
    Span(plain),
    lambda on, test, found: Later(Triggered(on, found[0], test, text=found[1]), "this turn"),
)


def _instead_of_combat(on: Triggers, found: tuple[Effect, str]) -> Effect | None:
    if any(not isinstance(one, When) or one.kind != "unblocked" for one in on):
        return None
    spared = Apply((Replace(Would("damage", FromEvent("obj"), word="combat")),), "end of turn")
    what = IfDone(May(found[0], question=f"have {found[1]}"), spared)
    text = f"you may have {found[1]}. If you do, it assigns no combat damage this turn"
    return Later(Triggered(on, what, text=text), "this turn")


sentence.add(
    "until end of turn , whenever _ , you may [choose to] have _ . "
    "if you do , it assigns no combat damage this turn",
    event,
    Span(clause),
    _instead_of_combat,
)


def targeting_now(what: Effect, within: tuple[N, ...]) -> Effect:
    """Targets in a delayed trigger's condition are chosen by what sets it up."""
    targets = [part for one in within for part in one.walk() if isinstance(part, Target)]
    for target in targets:
        what = swapped(what, target, Targeted(target.slot))
    return in_turn((*map(Pick, dict.fromkeys(targets)), what))


def _while(lasts: Lasts, on: Triggers, found: tuple[Effect, str]) -> Effect:
    return targeting_now(later(on, found, lasts), on)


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
next_moment.means("the beginning of the next combat", Beginning("step", step="begin combat"))
body.add(
    "when you next attack this turn , _",
    Span(plain),
    lambda found: later((When("attack", who=YOU, once_per="seat"),), found, "once this turn"),
)


# With a target chosen now, or a condition judged then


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
body.add("at _ , _", next_moment, Span(qualified), _qualified_then)
body.add("_ and _", single, qualified, _now_and_later)
body.add("_ and _ _", qualified, _you, single, lambda a, _, b: _one_of_two(a, b))
body.add("_ , and _ _", single, _you, qualified, lambda a, _, b: _one_of_two(a, b))
