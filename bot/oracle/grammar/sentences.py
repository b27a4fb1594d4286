"""From clauses to sentences, and from sentences to a whole effect."""

import itertools
from typing import NamedTuple

from msgspec import structs

from bot.engine.effects.control import ForEach, If, IfDone, Lasts, Later, May, Modal, Repeat
from bot.engine.effects.lasting import Apply
from bot.engine.effects.spells import Cast
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Change
from bot.engine.words.abilities import Triggered
from bot.engine.words.casting import Permit
from bot.engine.words.conditions import Negated
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, Condition, Num, Things, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, YOU, Any, Each
from bot.engine.words.triggers import Trigger, When
from bot.oracle import joining
from bot.oracle.grammar.clauses import THEN, may, optional, orders, reports
from bot.oracle.grammar.rules import (
    amount,
    clause,
    condition,
    duration,
    effect,
    event,
    for_each,
    player,
    sentence,
    singular,
    tested,
)
from bot.oracle.grammar.triggers import next_moment
from bot.oracle.joining import in_turn, with_x
from bot.oracle.marks import OnlyIf, Pronoun, Rider, about, here
from bot.oracle.parser import Peek, Rule, Span, one_of, sequence

# Clauses together


class _Clause(NamedTuple):
    effect: Effect
    is_order: bool = False


unit: Rule[_Clause] = Rule()
unit.add("_", clause, _Clause)
unit.add("_", optional, _Clause)
unit.add("_", orders, lambda what: _Clause(about(what, YOU), is_order=True))


def _chain(found: tuple[_Clause, ...]) -> Effect | None:
    # In "you may pay 1 life and draw a card", the drawing is part of what you may do.
    if any(isinstance(a.effect, May) and b.is_order for a, b in itertools.pairwise(found)):
        return None
    # And in "two target players each mill a card and lose 1 life", they lose it.
    if any(_is_for_several(a.effect) and b.is_order for a, b in itertools.pairwise(found)):
        return None
    return joining.in_one_breath(tuple(one.effect for one in found))


def _is_for_several(what: Effect) -> bool:
    who = getattr(joining.steps(what)[-1], "who", None)
    return isinstance(who, Target) and who.count != ONE


plain: Rule[Effect] = Rule()
plain.add("_", sequence(unit, *THEN), _chain)


def later(trigger: tuple[Trigger, ...], found: tuple[Effect, str], lasts: Lasts = "") -> Later:
    return Later(Triggered(trigger, found[0], text=found[1]), lasts)


def _unless(what: Effect, who: Things, found: tuple[Effect, str]) -> Effect | None:
    if isinstance(who, Pronoun):  # before a verb that only players do, "they" is no "two cards"
        who = structs.replace(who, noun="")
    if not (way_out := may(who, found)):
        return None
    if isinstance(loser := getattr(what, "who", None), Each):
        return ForEach(loser, IfDone(way_out, None, structs.replace(what, who=CURRENT)))
    return IfDone(way_out, None, what)


def _put_off(found: tuple[Effect, str], moment: Trigger) -> Effect | None:
    """ "Destroy target creature at end of combat" targets now, and a delayed trigger only then."""
    return None if holds_a(found[0], Target) else later((moment,), found)


def _is_one_thing(what: Effect) -> bool:
    """After "a and b", an "if" could be about either or both."""
    return all(isinstance(step, Apply) for step in joining.steps(what)[:-1])


def _provided(what: Effect, found: tuple[Condition, str]) -> Effect | None:
    """After leave to play a card, an "if" is about the time when it is played."""
    test, words = found
    as_cast = holds_a(what, Cast) and words.startswith("it") and "spell" in words.split()
    if as_cast or holds_a(what, Permit):
        return None
    if isinstance(what, CreateToken) and what.change != Change():  # it may qualify the "except"
        is_moot = what.change == Change(lose_supertypes=("Legendary",))
        return what if is_moot and words.endswith("is legendary") else None
    return OnlyIf(test, what)


single: Rule[Effect] = Rule()
single.add("_", plain, lambda what: what if _is_one_thing(what) else None)
either_form: Rule[Effect] = Rule()
either_form.include(orders, reports)
qualified: Rule[Effect] = Rule()
qualified.add("_ if _", single, Span(condition), _provided)
qualified.add("_ unless _", single, condition, lambda what, test: If(Negated(test), what))
qualified.add("_ unless _ _", single, player, Span(either_form), _unless)
qualified.add("_ at _", Span(single), next_moment, _put_off)
body: Rule[Effect] = Rule()
body.include(plain, qualified)
body.add(
    "_ , then _", plain, qualified, lambda a, b: None if isinstance(a, May) else in_turn((a, b))
)
body.add("_ , _", duration, plain, joining.lasting)
body.add("at _ , _", next_moment, Span(plain), lambda moment, found: later((moment,), found))
body.add("for each _ , _", for_each, plain, joining.for_each)
body.add(
    "_ twice",
    orders,
    lambda what: (
        Repeat(Num(2), about(what, YOU))
        if len(joining.steps(what)) == 1 and not isinstance(what, CreateToken)
        else None
    ),
)
body.add(
    "when|whenever _ this turn , _",
    event,
    Span(plain),
    lambda on, found: later(on, found, "this turn"),
)
body.add(
    "until end of turn , whenever _ , _",
    event,
    Span(plain),
    lambda on, found: later(on, found, "this turn"),
)

next_spell: Rule[Things] = Rule()
next_spell.add("you next cast _", tested, lambda it: it)
next_spell.add("you cast your next _ _", here, singular, lambda at, group: Any(group, at))
body.add(
    "when _ this turn , _",
    next_spell,
    Span(plain),
    lambda spell, found: later((When("cast", what=spell, who=YOU),), found, "once this turn"),
)

full: Rule[Effect] = Rule()
full.include(body)
full.add("_ , where x is _", body, amount, with_x)
full.add(
    "_ , where x is _ , then|and _", body, amount, body, lambda a, n, b: with_x(in_turn((a, b)), n)
)

sentence.include(full)
sentence.add("if _ , _", condition, full, If)
sentence.add("then _", sentence, lambda what: what)

stopped: Rule[Effect] = Rule()
stopped.add("_ .", sentence, lambda it: it)
sentences: Rule[Effect] = Rule()
sentences.add("_", sequence(stopped), joining.joined)
effect.include(sentences)

# Modes

mode: Rule[tuple[Effect, str]] = Rule()
mode_text: Rule[tuple[Effect, str]] = Rule()  # a line after the last bullet is no part of it
mode_text.add("_", Span(sentences), lambda found: None if "\n" in found[1] else found)
mode.add("• _", mode_text, lambda found: found)
how_many = one_of(
    {
        "one": (1, 1),
        "two": (2, 2),
        "one or both": (1, 2),
        "one or more": (1, 9),
        "up to one": (0, 1),
    }
)


def _modal(
    span: tuple[int, int], modes: tuple[tuple[Effect, str], ...], all_if: Condition | None = None
) -> Effect:
    return Modal(
        tuple(m for m, _ in modes),
        span[0],
        min(span[1], len(modes)),
        all_if,
        tuple(w for _, w in modes),
    )


effect.add("choose _ — _", how_many, sequence(mode), _modal)
_new_line = Peek(
    lambda text, at: "\n" in text.between(at - 1, min(at + 1, len(text.words))) or None
)
effect.add(
    "choose _ — _ _ _",
    how_many,
    sequence(mode),
    _new_line,
    sentences,
    lambda span, modes, _, rest: in_turn((_modal(span, modes), rest)),
)
effect.add(
    "choose one . if _ , you may choose both [instead] . _",
    condition,
    sequence(mode),
    lambda test, modes: _modal((1, 1), modes, test),
)


def _when_you_do(before: Effect, found: tuple[Effect, str]) -> Effect | None:
    """A reflexive trigger with modes, which end in stops of their own."""
    if not isinstance(found[0], Modal):
        return None
    return joining.joined((before, Rider("if done", later((), found))))


effect.add("_ when you do , _", sentences, Span(effect), _when_you_do)

sentence.add("then , _", sentence, lambda what: what)
