"""Things done to permanents: destroy, sacrifice, tap, counters, attach, transform."""

from collections.abc import Callable

from bot.engine.effects.cards import Destroy, Sacrifice
from bot.engine.effects.control import ForEach, If, OneOf, Seq
from bot.engine.effects.lasting import Apply, ExchangeControl
from bot.engine.effects.permanents import (
    Attach,
    Designate,
    Freeze,
    LeaveCombat,
    MoveCounters,
    Proliferate,
    PutCounters,
    Regenerate,
    RemoveCounters,
    Tap,
    Transform,
    TurnFaceDown,
    TurnFaceUp,
)
from bot.engine.state import Change, Until
from bot.engine.words.amounts import CountersOn, Stat
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Compare, ControlledBy, HasCounter, Not, Same, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Amount, Things
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, THIS, YOU, Both, Chosen, Each, Named
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.groups import CREATURE, narrowed, placed
from bot.oracle.grammar.rules import (
    Parts,
    action,
    amount,
    count,
    deed,
    duration,
    for_each,
    objects,
    owner,
    picked,
)
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, after, here
from bot.oracle.parser import Maybe, Rule, one_of, some

CREATURES = Objects("battlefield", (CREATURE,))
YOUR_CREATURES = narrowed(CREATURES, ControlledBy(YOU))

action.add("destroy _ _", picked, after, lambda what, at: Destroy(what, label=at))
action.add("sacrifice(s) _ _", picked, after, lambda what, at: Sacrifice(SUBJECT, what, at))
action.add("tap _ _", picked, after, lambda what, at: Tap(what, label=at))
action.add("untap _", picked, lambda what: Tap(what, untap=True))
action.add(
    "tap or untap _",
    objects,
    lambda it: OneOf((Tap(it), Tap(it, untap=True)), labels=("tap it", "untap it")),
)
action.add("regenerate _", objects, Regenerate)
action.add("transform _", picked, Transform)
action.add("turn _ face up", picked, TurnFaceUp)
action.add("turn _ face down", picked, TurnFaceDown)
action.add("remove _ from combat", objects, LeaveCombat)
action.add("attach _ to _", picked, picked, Attach)
action.add("unattach _", picked, lambda what: Attach(what, None))
deed.means(
    "don't|doesn't untap during its|their controller(s) 's next untap step(s)", Freeze(SUBJECT)
)


def misses_untap(what: Things, whose: Things) -> Effect:
    """That player's step, whoever controls it by then (CR 701.43a)."""
    return Apply((GameRule(what, "doesn't untap", whose),), "next untap step")


deed.means("don't|doesn't untap during your next untap step", misses_untap(SUBJECT, YOU))
deed.add(
    "don't|doesn't untap during _ that player 's next untap step",
    here,
    lambda at: misses_untap(SUBJECT, Pronoun(at, "player")),
)

action.add(
    "gain(s) control of _ _",
    picked,
    Maybe(duration),
    lambda what, until: Apply((Modify(what, controller=SUBJECT),), until or "forever"),
)

# Counters

Batch = tuple[Amount, str]
batch: Rule[Batch] = Rule()
batch.add("_ [additional] _ counter(s)", count, lex.counter_kind, lambda n, kind: (n, kind))
batch.add("another _ counter", lex.counter_kind, lambda kind: (ONE, kind))
placing: Rule[Effect] = Rule()
placing.add("_ on _", some(batch, "and"), picked, lambda found, on: _put(found, on))
placing.add(
    "_ on _ for each _",
    batch,
    picked,
    for_each,
    lambda it, on, n: PutCounters(it[1], times(it[0], n), on),
)
placing.add(
    "a number of _ counters on _ equal to _",
    lex.counter_kind,
    picked,
    amount,
    lambda kind, on, n: PutCounters(kind, n, on),
)
placing.add("a number of _ counters equal to _ on _", lex.counter_kind, amount, picked, PutCounters)
action.add("put _", some(placing, "and"), in_turn)


def _put(found: tuple[Batch, ...], on: Things) -> Effect | None:
    if len(found) == 1:
        return PutCounters(found[0][1], found[0][0], on)
    return (
        None
        if isinstance(on, Chosen)
        else Seq(tuple(PutCounters(kind, n, on) for n, kind in found))
    )


action.add(
    "distribute _ among _",
    batch,
    objects,
    lambda it, on: PutCounters(it[1], it[0], on, divided=True) if isinstance(on, Target) else None,
)
action.add(
    "remove _ from _ _",
    batch,
    picked,
    after,
    lambda it, on, at: RemoveCounters(it[1], it[0], on, at),
)
action.add(
    "remove _ from each of _ _",
    batch,
    chosen,
    after,
    lambda it, on, at: RemoveCounters(it[1], it[0], on, at) if placed(on.group) else None,
)
action.add(
    "remove all _ counters from _ _",
    Maybe(lex.counter_kind),
    picked,
    after,
    lambda kind, on, at: RemoveCounters(kind or "", None, on, at),
)
action.add(
    "double the number of _ counters on _",
    lex.counter_kind,
    picked,
    lambda kind, on: PutCounters(kind, CountersOn(CURRENT, kind), on),
)
action.means("proliferate", Proliferate())
action.means("proliferate again", Proliferate())

# Keyword actions (CR 701)

action.add(
    "adapt _",
    count,
    lambda n: If(Matches(THIS, Not(HasCounter("+1/+1"))), PutCounters("+1/+1", n, THIS)),
)


def becomes(word: str, n: Amount) -> Effect:
    return If(
        Matches(THIS, Not(Status(word))),
        Seq((PutCounters("+1/+1", n, THIS), Designate(THIS, word))),
    )


_WEAKEST = Compare("toughness", "==", Stat(Each(YOUR_CREATURES), "toughness", "least"))
action.add(
    "bolster _",
    count,
    lambda n: PutCounters("+1/+1", n, Chosen(narrowed(YOUR_CREATURES, _WEAKEST))),
)
action.add(
    "_ support _",
    here,
    count,
    lambda at, n: PutCounters("+1/+1", ONE, Target(at, narrowed(CREATURES, Not(Same(THIS))), n, 0)),
)

sides = one_of({"power": (True, False), "power and toughness": (True, True)})


def _doubled(it: Things, which: tuple[bool, bool], until: Until) -> Effect:
    """CR 701.10."""
    toughness = Stat(CURRENT, "toughness") if which[1] else None
    return Apply((Modify(it, power=Stat(CURRENT, "power"), toughness=toughness),), until)


action.add("double _ _ _", owner, sides, duration, _doubled)
action.add(
    "double the _ of _ _",
    sides,
    objects,
    duration,
    lambda which, it, until: _doubled(it, which, until),
)
action.add(
    "switch _ power and toughness _",
    owner,
    duration,
    lambda it, until: Apply((Modify(it, Change(switch=True)),), until),
)


def _exchanged(pair: Things) -> Effect | None:
    """Only permanents change hands."""
    spell = "stack" in pair.zones() or any(getattr(it, "noun", "") == "spell" for it in pair.walk())
    return ExchangeControl(pair) if isinstance(pair, Target | Both) and not spell else None


action.add("exchange control of _", picked, _exchanged)
action.add("put _ counters on _", owner, picked, MoveCounters)
action.add(
    "_ put those counters on _", here, picked, lambda at, to: MoveCounters(Pronoun(at, "it"), to)
)


def binds_now(what: Things, rules: Callable[[Things], Parts], until: Until) -> Effect:
    """Rules for those that the words mean now, and not for any that come later."""
    if isinstance(what, Each):
        return ForEach(what, Apply(rules(CURRENT), until))
    return Apply(rules(what), until)


action.add(
    "tap _ and it doesn't untap during its controller 's next untap step",
    objects,
    lambda them: (
        Seq((Tap(them), Freeze(Named(them.label))))
        if isinstance(them, Each) and them.label
        else None
    ),
)
