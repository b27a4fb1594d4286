"""Preventing, changing and redirecting damage (CR 614.9, 615)."""

from msgspec import structs

from bot.engine.effects.control import ForEach
from bot.engine.effects.lasting import Apply
from bot.engine.effects.life import Damage
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import Half, Plus, Times
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Num, Things, holds_a
from bot.engine.words.replacements import (
    Alteration,
    Keep,
    Prevent,
    Prevented,
    Redirect,
    Replace,
    Resize,
    Skip,
    Unpreventable,
    Would,
)
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    THIS,
    Any,
    Both,
    Each,
    FromEvent,
    Host,
)
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.amounts import compared
from bot.oracle.grammar.clauses import THEN
from bot.oracle.grammar.damage_parties import (
    AnyOfThem,
    damage,
    dealt_by,
    dealt_to,
    kind,
    party,
    sources,
)
from bot.oracle.grammar.replacements import (
    THAT_MUCH,
    multiple,
    otherwise,
    replaces,
    with_that_much,
)
from bot.oracle.grammar.rules import (
    Parts,
    action,
    amount,
    clause,
    count,
    for_each,
    objects,
    owner,
    recipient,
    singular,
    state,
    tested,
)
from bot.oracle.grammar.sentences import full, plain
from bot.oracle.joining import LOOKS_BACK
from bot.oracle.marks import Pronoun, unsaid
from bot.oracle.parser import Maybe, Rule, Span, one_of


def _today(would: Would, how: Alteration, shield: Amount | None = None) -> Effect:
    shared = bool(shield) and isinstance(would.whom, AnyOfThem | None)
    return Apply((Replace(would, how, shield=shield, shared=shared),), "end of turn")


def _prevent(which: str, to: Things | None, by: Things | None) -> Parts:
    return (Replace(damage(which, to, by), Prevent()),)


# "Prevent all damage that …", "the next 3 damage that … is dealt to … instead"

state.add("prevent all _ that would be dealt _ _", kind, Maybe(dealt_to), Maybe(dealt_by), _prevent)
state.add(
    "prevent all _ that would be dealt to and dealt by _",
    kind,
    objects,
    lambda which, it: _prevent(which, it, None) + _prevent(which, None, it),
)
state.add(
    "prevent all _ [that] _ would deal _",
    kind,
    sources,
    Maybe(dealt_to),
    lambda which, by, to: _prevent(which, to, by),
)
state.add(
    "all _ that would be dealt _ _ is dealt to _ instead",
    kind,
    dealt_to,
    Maybe(dealt_by),
    recipient,
    lambda which, to, by, other: (Replace(damage(which, to, by), Redirect(other)),),
)
state.means(
    "damage can't be prevented", (GameRule(Any(Objects(None)), "damage can't be prevented"),)
)
state.add(
    "damage that would be dealt by _ can't be prevented",
    tested,
    lambda it: (GameRule(it, "damage can't be prevented"),),
)

state.add(
    "_ that would be dealt by _ can't be prevented",
    kind,
    tested,
    lambda which, it: None if which == "any" else (Unpreventable(damage(which, None, it)),),
)

by_source: Rule[Things] = Rule()
by_source.add("by _", sources, lambda it: it)
# With "this turn" in the middle. At the end it is an ordinary duration.
midway: Rule[Would] = Rule()
midway.add("_ that would be dealt _ this turn _", kind, Maybe(dealt_to), by_source, damage)
midway.add("_ that would be dealt this turn _ _", kind, dealt_to, Maybe(by_source), damage)
action.add("prevent all _", midway, lambda would: _today(would, Prevent()))
this_turn: Rule[Would] = Rule()
this_turn.include(midway)
this_turn.add(
    "_ that would be dealt _ _ this turn", kind, Maybe(dealt_to), Maybe(by_source), damage
)
this_turn.add(
    "_ that _ would deal _ this turn",
    kind,
    sources,
    dealt_to,
    lambda which, by, to: damage(which, to, by),
)


def _shields(amount: Amount, would: Would) -> Effect:
    """ "Each creature" has a shield of its own (CR 615.11)."""
    whom = would.whom
    lots = whom.parts if isinstance(whom, Both) else (whom,)
    if whom and all(type(one) in (Each, Target) for one in lots) and type(lots[-1]) is Each:
        return ForEach(whom, _today(structs.replace(would, whom=CURRENT), Prevent(), amount))
    return _today(would, Prevent(), amount)


action.add("prevent the next _ _", count, this_turn, _shields)
party.add(
    "_ and _",
    recipient,
    recipient,
    lambda a, b: (
        Both((a, b))
        if isinstance(a, Target) and isinstance(b, Each) and isinstance(b.group, Objects)
        else None
    ),
)
party.add(
    "_",
    recipient,
    lambda it: it if isinstance(it, Both) and all(type(one) is Each for one in it.parts) else None,
)
redirected: Rule[Effect] = Rule()
redirected.add(
    "the next _ _ is dealt to _ instead",
    count,
    this_turn,
    recipient,
    lambda n, would, to: _today(would, Redirect(to), n),
)
redirected.add(
    "all _ is dealt to _ instead",
    this_turn,
    recipient,
    lambda would, to: _today(would, Redirect(to)),
)
clause.include(redirected)

# "If a source would deal damage …, instead"


more: Rule[Amount] = Rule()
more.add("that much damage plus _", count, lambda n: Plus(THAT_MUCH, n))
more.add(
    "that much damage plus an amount of damage equal to _", amount, lambda n: Plus(THAT_MUCH, n)
)
more.add("that much damage minus _", lex.number, lambda n: Plus(THAT_MUCH, Num(-n)))
more.add("_ that [much] damage", multiple, lambda n: Times(Num(n), THAT_MUCH))
half: Rule[Amount] = Rule()
half.add(
    "half that damage , rounded _",
    one_of({"up": 1, "down": 0}),
    lambda up: Half(THAT_MUCH, bool(up)),
)
more.add("_ ,", half, lambda n: n)
source = one_of({"it": "", "that source|spell|creature": ""})
instead: Rule[Replace] = Rule()


def _result(how: Alteration, then: Effect | None = None, to: Things | None = None) -> Replace:
    """`to` is the recipient, where the words say it again."""
    return Replace(Would("damage", whom=to), how, then and with_that_much(then))


instead.add("prevent _ of that damage", count, lambda n: _result(Prevent(n)))
instead.add(
    "prevent all but _ of that damage",
    lex.number,
    lambda n: _result(Prevent(Plus(THAT_MUCH, Num(-n)))),
)
instead.add(
    "you may prevent _ of that damage",
    count,
    lambda n: structs.replace(_result(Prevent(n)), question="prevent some of that damage"),
)
instead.add("prevent _", half, lambda n: _result(Prevent(n)))
instead.means("prevent that damage", _result(Prevent()))
for word in THEN:
    instead.add(f"prevent that damage {word} _", plain, lambda then: _result(Prevent(), then))
for template in ("_ deals _ _ instead", "instead _ deals _ _"):
    instead.add(
        template, source, more, Maybe(dealt_to), lambda _, n, to: _result(Resize(n), None, to)
    )
instead.add("that damage is dealt to _ instead", recipient, lambda to: _result(Redirect(to)))
instead.add(
    "you may have that damage dealt to _ instead",
    Span(recipient),
    lambda to: structs.replace(_result(Redirect(to[0])), question=f"have it dealt to {to[1]}"),
)
instead.add(
    "_ deals that damage to itself instead", source, lambda _: _result(Redirect(FromEvent("obj")))
)
instead.add(
    "instead _ deals that much damage _ and _",
    source,
    dealt_to,
    plain,
    lambda _, to, then: _result(Keep(), then, to),
)
instead.add(
    "_ deals _ damage _ instead",
    source,
    lex.number,
    dealt_to,
    lambda _, n, to: _result(Resize(Num(n)), None, to),
)
instead.add(
    "prevent _ damage _ would deal _",
    count,
    source,
    dealt_to,
    lambda n, _, to: _result(Prevent(n), None, to),
)
instead.add(
    "_ deals that damage to _ instead", source, recipient, lambda _, to: _result(Redirect(to))
)
instead.add(
    "_",
    otherwise,
    lambda it: (
        None if not it.then or it.question or holds_a(it.then, Damage) else _result(Skip(), it.then)
    ),
)

harm: Rule[Would] = Rule()
harm.add("_ would deal _ _", sources, kind, Maybe(dealt_to), lambda by, k, to: damage(k, to, by))
harm.add(
    "_ would deal _ _ _",
    sources,
    compared,
    kind,
    dealt_to,
    lambda by, limit, which, to: structs.replace(
        damage(which, to, by), provided=Compared(THAT_MUCH, limit.op, limit.amount)
    ),
)
harm.add("_ would be dealt _", kind, dealt_to, lambda which, to: damage(which, to, None))
harm.add("_ would be dealt _", party, kind, lambda to, which: damage(which, to, None))


def _of_damage(would: Would, found: Replace) -> Replace | None:
    again = found.would.whom
    if again and not isinstance(again, Pronoun) and unsaid(again) != unsaid(would.whom):
        return None
    return structs.replace(found, would=would)


replaces(harm, instead, _of_damage)
clause.add(
    "each time _ this turn , _",
    harm,
    instead,
    lambda would, found: (it := _of_damage(would, found)) and Apply((it,), "end of turn"),
)

# What prevention goes on to do (CR 615.5)

amount.means("the [amount of] damage prevented this way", Prevented())
for_each.means("1 damage prevented this way", Prevented())


def _followed(parts: Parts, then: Effect) -> Parts | None:
    first, *rest = parts
    if rest or not isinstance(first, Replace) or not isinstance(first.how, Prevent) or first.then:
        return None
    return (structs.replace(first, then=with_that_much(then)),)


paragraph.add(
    "_ . _ .",
    state,
    full,
    lambda parts, then: ((it := _followed(parts, then)) and (Static(it),)) or None,
)


def _after_shield(before: Effect, sentence: Effect) -> tuple[Effect, ...] | None:
    parts = _followed(before.parts, sentence) if isinstance(before, Apply) else None
    return (Apply(parts, before.until),) if parts and isinstance(before, Apply) else None


LOOKS_BACK[Prevented] = _after_shield

state.add(
    "double all _ [that] _ would deal",
    kind,
    sources,
    lambda which, by: (Replace(damage(which, None, by), Resize(Times(Num(2), THAT_MUCH))),),
)
state.add(
    "for each _ , you may have that creature assign its combat damage as though it weren't blocked",
    singular,
    lambda group: (GameRule(Any(group), "may assign damage as unblocked"),),
)
_UNBLOCKED = "assign its|their combat damage as though it|they weren't blocked"
state.add(
    f"you may have _ {_UNBLOCKED}",
    objects,
    lambda them: (
        (GameRule(them, "may assign damage as unblocked"),) if isinstance(them, Each) else None
    ),
)
state.add(
    f"_ controller may have it {_UNBLOCKED}",
    owner,
    lambda it: (GameRule(it, "may assign damage as unblocked"),) if unsaid(it) == Host() else None,
)
clause.means(
    "you may have ~ assign its combat damage this turn as though it weren't blocked",
    Apply((GameRule(THIS, "may assign damage as unblocked"),), "end of turn"),
)
