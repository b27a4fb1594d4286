"""From subjects and verbs to clauses, and from clauses to sentences."""

import itertools
from typing import NamedTuple

from msgspec import structs

from bot.cards.card import COLORS
from bot.engine.effects.control import (
    ChooseWord,
    ForEach,
    If,
    IfDone,
    Later,
    May,
    Modal,
    OneOf,
    Repeat,
    Seq,
)
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Designate
from bot.engine.state import Change, Until
from bot.engine.words.abilities import Continuous, Triggered
from bot.engine.words.conditions import Negated
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, AnyOf, Colored, Not, Objects, Status
from bot.engine.words.node import Condition, Filter, Things
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, YOU, Any, Both, Each, Target
from bot.engine.words.triggers import Trigger, When
from bot.engine.zones import THEN_EXILE
from bot.oracle import joining
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.keywords import protection
from bot.oracle.grammar.references import is_closed, others
from bot.oracle.grammar.rules import (
    action,
    amount,
    clause,
    condition,
    count,
    deed,
    duration,
    effect,
    event,
    for_each,
    objects,
    player,
    sentence,
    singular,
    state,
    tested,
    traits,
)
from bot.oracle.grammar.traits import gains, grantable, modify, readable, timed
from bot.oracle.grammar.triggers import next_moment
from bot.oracle.joining import in_turn, with_x
from bot.oracle.marks import SUBJECT, Pronoun, Rider, ThatMany, about, here
from bot.oracle.parser import Maybe, Parser, Rule, Span, one_of, sequence, series

Parts = tuple[Continuous, ...]
_BEING_CAST = Status("being cast")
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
    if not all(SUBJECT in step.walk() for step in steps):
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
        in_turn((about(what, YOU), about(what, who))) if SUBJECT in what.walk() else None
    ),
)
clause.add(
    "_ each _",
    player,
    orders,
    lambda who, what: done_by(who, what) if isinstance(who, Target) else None,
)
optional: Rule[Effect] = Rule()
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
    duration,
    lambda words, until: OneOf(
        tuple(Apply(modify(Change(gain=(w,))), until) for w in words), labels=words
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


def _of_your_choice(template: str, choosing: ChooseWord, parts: Parts) -> None:
    deed.add(
        f"{template} _",
        Maybe(duration),
        lambda until: Seq((choosing, Apply(parts, until or "forever"))),
    )


def _protected(until: Until) -> Effect:
    kinds = [protection(((Colored(letter), name),)) for letter, name in COLORS.items()]
    options = tuple(Apply(gains(kind), until) for kind in kinds)
    return OneOf(options, labels=tuple(COLORS.values()))


deed.add("gain(s) protection from the color of your choice _", duration, _protected)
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

deeds: Rule[Effect] = Rule()
deeds.add("_", sequence(deed, *THEN), joining.in_one_breath)
subject: Rule[Things] = Rule()
subject.include(objects)
subject.add("_ and _ [each]", objects, objects, lambda a, b: Both((a, b)) if is_closed(a) else None)
subject.add("_ each", objects, lambda them: them if isinstance(them, Target | Pronoun) else None)
subject.add("each of _", objects, lambda them: them if isinstance(them, Target | Pronoun) else None)
clause.add("_ _", subject, deeds, lambda it, what: about(what, it))
optional.add(
    "_ may have _", player, Span(clause), lambda who, found: May(found[0], who, f"have {found[1]}")
)

clause.add("_ _", state, duration, Apply)
clause.add("_ , _", duration, state, lambda until, parts: Apply(parts, until))
clause.add(
    "if _ would die this turn , exile it instead",
    objects,
    lambda it: Apply((GameRule(it, "exiled instead of dying"),), "end of turn"),
)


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
    return joining.in_one_breath(tuple(one.effect for one in found))


plain: Rule[Effect] = Rule()
plain.add("_", sequence(unit, *THEN), _chain)


def later(trigger: tuple[Trigger, ...], found: tuple[Effect, str], lasts: str = "") -> Later:
    return Later(Triggered(trigger, found[0], text=found[1]), lasts)  # type: ignore[arg-type]


def _unless(what: Effect, who: Things, found: tuple[Effect, str]) -> Effect | None:
    if not (way_out := may(who, found)):
        return None
    if isinstance(loser := getattr(what, "who", None), Each):
        return ForEach(loser, IfDone(way_out, None, structs.replace(what, who=CURRENT)))
    return IfDone(way_out, None, what)


def _is_one_thing(what: Effect) -> bool:
    """After "a and b", an "if" could be about either or both."""
    return all(isinstance(step, Apply) for step in joining.steps(what)[:-1])


single: Rule[Effect] = Rule()
single.add("_", plain, lambda what: what if _is_one_thing(what) else None)
either_form: Rule[Effect] = Rule()
either_form.include(orders, reports)
qualified: Rule[Effect] = Rule()
qualified.add("_ if _", single, condition, lambda what, test: If(test, what))
qualified.add("_ unless _", single, condition, lambda what, test: If(Negated(test), what))
qualified.add("_ unless _ _", single, player, Span(either_form), _unless)
qualified.add("_ at _", Span(single), next_moment, lambda found, moment: later((moment,), found))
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
        Repeat(lex.TWO, about(what, YOU))
        if len(joining.steps(what)) == 1 and "Clue" not in repr(what)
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

full: Rule[Effect] = Rule()
full.include(body)
full.add("_ , where x is _", body, amount, with_x)
full.add(
    "_ , where x is _ , then|and _", body, amount, body, lambda a, n, b: with_x(in_turn((a, b)), n)
)

sentence.include(full)
sentence.add("if _ , _", condition, full, If)
sentence.add("then _", sentence, lambda what: what)

# Sentences about the one before

does = one_of({"you do": "", "you win the flip": "", "you search your library this way": ""})
does.add("_ do|does", player, lambda _: "")
does.means("a player does", "")
does_not = one_of({"you don't|can't": "", "you lose the flip": ""})
does_not.add("_ don't|doesn't|can't", player, lambda _: "")
sentence.add("if _ , _", does, full, lambda _, what: Rider("if done", what))
sentence.add("if _ , _", does_not, full, lambda _, what: Rider("if not done", what))
sentence.add("when you do , _", Span(full), lambda found: Rider("if done", later((), found)))
sentence.add("otherwise , _", full, lambda what: Rider("otherwise", what))

replacement: Rule[Rider] = Rule()
replacement.add("_", full, lambda what: Rider("instead", what))
replacement.add("~|it deals _ damage", amount, lambda n: Rider("instead", amount=n))
replacement.add("create _ of those tokens", count, lambda n: Rider("instead", amount=n))


def _instead(test: Condition, rider: Rider) -> Effect:
    return structs.replace(rider, condition=test)


sentence.add("if _ , _ instead", condition, replacement, _instead)
sentence.add("if _ , instead _", condition, replacement, _instead)
sentence.add("_ instead if _", replacement, condition, lambda rider, test: _instead(test, rider))
sentence.add("it|they can't be regenerated", lambda: Rider("no regeneration"))
sentence.add("a creature destroyed this way can't be regenerated", lambda: Rider("no regeneration"))
sentence.add("you may choose new targets for the copy|copies", lambda: Rider("new targets"))
sentence.add("it|they 's|'re still [a] land(s)", lambda: Rider("still"))
sentence.add(
    "if that spell is countered this way , exile it instead of "
    "putting it into its owner 's graveyard",
    lambda: Rider("counter into exile"),
)
sentence.add(
    "it|they has|have _",
    lex.quoted,
    lambda text: Rider("token text", text=text) if readable(text) and not grantable(text) else None,
)

spent_on: Rule[Filter] = Rule()
spell_kind: Rule[Filter] = Rule()
spell_kind.add(
    "[a|an] _",
    others,
    lambda it: (
        AllOf(it.group.parts)
        if isinstance(it.group, Objects) and it.group.zone == "stack"
        else None
    ),
)
spent_on.add("cast _", spell_kind, lambda kind: AllOf((_BEING_CAST, kind)))
spent_on.add(
    "cast _ or a|an _", spell_kind, spell_kind, lambda a, b: AllOf((_BEING_CAST, AnyOf((a, b))))
)
spent_on.means("activate [an] ability|abilities", Not(_BEING_CAST))
spent_on.add(
    "activate [an] ability|abilities of [a|an] _",
    others,
    lambda it: (
        AllOf((Not(_BEING_CAST), *it.group.parts))
        if isinstance(it.group, Objects) and it.group.zone != "stack"
        else None
    ),
)
sentence.add(
    "spend this mana only to _",
    sequence(spent_on, "or", "or to"),
    lambda uses: Rider("spend only", group=Objects(None, (AnyOf(uses),))),
)
sentence.add(
    "if that spell is countered this way , put it into its owner 's "
    "hand instead of into that player 's graveyard",
    lambda: Rider("counter into hand"),
)
sentence.add(
    "if that spell is countered this way , put it on top of its owner 's "
    "library instead of into that player 's graveyard",
    lambda: Rider("counter into library"),
)
sentence.add(
    "if a|an _ dealt damage this way would die this turn , exile it instead",
    one_of({"creature": "creature", "permanent": "permanent"}),
    lambda kind: Rider("burns up", text=kind),
)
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
next_spell: Rule[Things] = Rule()
next_spell.add("you next cast _", tested, lambda it: it)
next_spell.add("you cast your next _ _", here, singular, lambda at, group: Any(group, at))
body.add(
    "when _ this turn , _",
    next_spell,
    Span(plain),
    lambda spell, found: later((When("cast", what=spell, who=YOU),), found, "once this turn"),
)

stopped: Rule[Effect] = Rule()
stopped.add("_ .", sentence, lambda it: it)
sentences: Rule[Effect] = Rule()
sentences.add("_", sequence(stopped), joining.joined)
effect.include(sentences)

# Modes

mode: Rule[tuple[Effect, str]] = Rule()
mode.add("• _", Span(sentences), lambda found: found)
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
effect.add(
    "choose one . if _ , [you may] choose both instead . _",
    condition,
    sequence(mode),
    lambda test, modes: _modal((1, 1), modes, test),
)
