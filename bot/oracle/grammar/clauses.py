"""A subject and what it does: "target player draws a card", "it gets +1/+1"."""

from msgspec import structs

from bot.cards.card import COLORS
from bot.engine.actions.zones import THEN_EXILE
from bot.engine.effects.choices import ChooseWord
from bot.engine.effects.control import ForEach, May, OneOf, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Designate
from bot.engine.state import Change, Until
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Colored
from bot.engine.words.node import Filter, Things, holds_a
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, YOU, Both, Each
from bot.oracle import joining
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.groups import is_closed
from bot.oracle.grammar.keywords import against, protection
from bot.oracle.grammar.rules import (
    Parts,
    action,
    clause,
    deed,
    duration,
    for_each,
    objects,
    player,
    state,
    traits,
)
from bot.oracle.grammar.traits import extra, gains, identity, modify, takes_shape, timed
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, Subject, ThatMany, about
from bot.oracle.parser import Maybe, Parser, Rule, Span, sequence, series

THEN = (", then", "and", ", and", ",", "and then", ", and then")
# What players do


def _actions(form: Parser[bool]) -> Rule[Effect]:
    one: Rule[Effect] = Rule()
    one.add("_ _", form, action, lambda _, it: it)
    either = series(Span(one), "or")
    step: Rule[Effect] = Rule()
    step.include(one)
    step.add(
        "_",
        either,
        lambda found: OneOf(tuple(e for e, _ in found), SUBJECT, tuple(w for _, w in found)),
    )
    rule: Rule[Effect] = Rule()
    rule.add("_", sequence(step, *THEN), in_turn)
    return rule


orders, reports = _actions(lex.bare), _actions(lex.inflected)  # "draw a card", "draws a card"


def done_by(who: Things, what: Effect) -> Effect | None:
    steps = joining.steps(what)
    if who == YOU:
        return about(what, YOU)
    if not all(holds_a(step, Subject) for step in steps):
        return None  # an order such as "destroy", which only its controller can be given
    looks_back = any(
        isinstance(part, ThatMany)
        or (isinstance(part, Pronoun) and part.form not in ("player", "other"))
        for step in steps[1:]
        for part in step.walk()
    )
    if isinstance(who, Each) and looks_back:
        return ForEach(who, about(what, CURRENT))
    if isinstance(who, Each) and not all(
        step.iterates[:1] in (("who",), ("on",)) for step in steps
    ):
        return ForEach(who, about(what, CURRENT))
    if isinstance(who, Each):  # each step goes round the table before the next
        return in_turn(
            tuple(
                structs.replace(about(step, CURRENT), **{step.iterates[0]: who}) for step in steps
            )
        )
    return about(what, who)


def may(who: Things, found: tuple[Effect, str]) -> Effect | None:
    what = done_by(CURRENT if isinstance(who, Each) else who, found[0])
    return what and May(what, who, found[1])


clause.add("you also _", orders, lambda what: done_by(YOU, what))
clause.add(
    "_ also _", player, reports, lambda who, what: None if who == YOU else done_by(who, what)
)
clause.add("you _", orders, lambda what: done_by(YOU, what))
clause.add("_ _", player, reports, lambda who, what: None if who == YOU else done_by(who, what))
clause.add(
    "_ _",
    player,
    orders,
    lambda who, what: done_by(who, what) if getattr(who, "noun", "") == "they" else None,
)
clause.add(
    "you and _ each _",
    player,
    orders,
    lambda who, what: (
        in_turn((about(what, YOU), about(what, who))) if holds_a(what, Subject) else None
    ),
)
clause.add(
    "_ each _",
    player,
    orders,
    lambda who, what: done_by(who, what) if isinstance(who, Target) else None,
)
optional: Rule[Effect] = Rule()
told: Rule[Effect] = Rule()
told.add("_ _", player, orders, lambda who, what: None if who == YOU else done_by(who, what))
optional.add("you may have _", Span(told), lambda found: May(found[0], YOU, f"have {found[1]}"))
optional.add("_ may _", player, Span(orders), may)

# What objects do

deed.add("_ _", traits, Maybe(duration), lambda parts, until: Apply(parts, until or "forever"))
deed.add("_", timed, lambda parts: Apply(parts, "end of turn"))
deed.add(
    "get(s) [an additional] _ _ for each _",
    lex.bonus,
    duration,
    for_each,
    lambda by, until, n: Apply(
        modify(power=times(by.power, n), toughness=times(by.toughness, n)), until
    ),
)
deed.add(
    "gain(s) your choice of _ _",
    series(lex.simple_keyword, "or"),
    Maybe(duration),
    lambda words, until: OneOf(
        tuple(Apply(modify(Change(gain=(w,))), until or "forever") for w in words), labels=words
    ),
)
deed.add(
    "get(s) _ or _ _",
    Span(lex.bonus),
    Span(lex.bonus),
    duration,
    lambda a, b, until: OneOf(
        tuple(Apply(modify(power=by.power, toughness=by.toughness), until) for by, _ in (a, b)),
        labels=(a[1], b[1]),
    ),
)


shape: Rule[Parts] = Rule()
shape.add("_ _", identity, Maybe(extra), lambda it, more: takes_shape(it, (more or (),), None))


def _of_your_choice(template: str, choosing: ChooseWord, parts: Parts) -> None:
    deed.add(
        f"{template} _",
        Maybe(duration),
        lambda until: Seq((choosing, Apply(parts, until or "forever"))),
    )


def _protected(until: Until, *others: tuple[Filter, str]) -> Effect:
    kinds = [*((Colored(letter), name) for letter, name in COLORS.items()), *others]
    options = tuple(Apply(gains(protection((kind,))), until) for kind in kinds)
    return OneOf(options, labels=tuple(name for _, name in kinds))


deed.add("gain(s) protection from the color of your choice _", duration, _protected)
deed.add(
    "gain(s) protection _ or from the color of your choice _",
    against,
    duration,
    lambda other, until: _protected(until, other),
)
_COLOR, _LAND_TYPE = ChooseWord("color"), ChooseWord("basic land type")
_of_your_choice("become(s) the color of your choice", _COLOR, modify(chosen="color"))
_of_your_choice(
    "become(s) the creature type of your choice",
    ChooseWord("creature type"),
    modify(chosen="set type"),
)
_of_your_choice(
    "become(s) the basic land type of your choice", _LAND_TYPE, modify(chosen="set type")
)
_of_your_choice(
    "become(s) the basic land type of your choice in addition to its other types",
    _LAND_TYPE,
    modify(chosen="add type"),
)

deed.add(
    "become(s) your choice of _ _",
    series(Span(shape), "or"),
    Maybe(duration),
    lambda shapes, until: OneOf(
        tuple(Apply(parts, until or "forever") for parts, _ in shapes),
        labels=tuple(words for _, words in shapes),
    ),
)
deed.add("also _ _", traits, duration, Apply)

deeds: Rule[Effect] = Rule()
deeds.add("_", sequence(deed, *THEN), joining.in_one_breath)
subject: Rule[Things] = Rule()
subject.include(objects)
subject.add(
    "_ and _ [each|both]", objects, objects, lambda a, b: Both((a, b)) if is_closed(a) else None
)
subject.add("_ each", objects, lambda them: them if isinstance(them, Target | Pronoun) else None)
subject.add("each of _", objects, lambda them: them if isinstance(them, Target | Pronoun) else None)
clause.add("_ _", subject, deeds, lambda it, what: about(what, it))
optional.add(
    "_ may have _", player, Span(clause), lambda who, found: May(found[0], who, f"have {found[1]}")
)

clause.add("_ _", state, duration, Apply)
clause.add("_ , _", duration, state, lambda until, parts: Apply(parts, until))
clause.add(
    "if _ would leave the battlefield , exile it instead of putting it anywhere else",
    objects,
    lambda it: Designate(it, THEN_EXILE),
)
clause.add(
    "all creatures able to block _ this turn do so",
    objects,
    lambda it: Apply((GameRule(it, "must be blocked by all"),), "end of turn"),
)
