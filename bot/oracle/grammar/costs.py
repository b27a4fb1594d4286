"""Costs: what stands before a colon, or after "pay"."""

import re

from msgspec import structs

from bot.engine.costs.counters import TakeCounters
from bot.engine.costs.kinds import Counters, Do, Either, Mana, PayLife, Spend, TapSelf, Verb
from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import Announce, PutCounters
from bot.engine.state import Zone
from bot.engine.words.amounts import Half, Life, Plus
from bot.engine.words.effect import Cost
from bot.engine.words.filters import Not, OwnedBy, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Amount, Num, Things
from bot.engine.words.things import OPPONENTS, THIS, YOU, Any, Chosen, Each, Host, Named, TopCards
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import rounded, times
from bot.oracle.grammar.choices import choice, either
from bot.oracle.grammar.groups import CARD, narrowed, placed, zones_of
from bot.oracle.grammar.permanents import misses_untap
from bot.oracle.grammar.references import Quantity, quantity
from bot.oracle.grammar.rules import (
    action,
    amount,
    cost,
    costs,
    count,
    for_each,
    objects,
    plural,
    singular,
)
from bot.oracle.marks import SUBJECT, Pronoun, Said, after, here, unsaid
from bot.oracle.parser import Maybe, Parser, Rule, one_of, sequence, series
from bot.oracle.text import Text


def from_hand(cards: Chosen, who: Things = YOU) -> Chosen | None:
    """ "A land card" in "discard a land card"."""
    group = cards.group
    if not isinstance(group, Objects) or group.zone:
        return None
    parts = tuple(part for part in group.parts if part != CARD)
    return structs.replace(cards, group=Objects("hand", (*parts, OwnedBy(who))))


def _in(zone: str, things: Things) -> bool:
    return isinstance(things, Chosen) and zones_of(things.group) == {zone}


# Things of your own to spend.
own: Rule[Things] = Rule()
own.include(choice, either)
own.add(
    "_", objects, lambda it: it if unsaid(it) in (THIS, Host()) or isinstance(it, Pronoun) else None
)


def _spend(verb: Verb, things: Things) -> Cost | None:
    return (
        Spend(verb, things)
        if not isinstance(things, Chosen) or _in("battlefield", things)
        else None
    )


payment: Rule[Cost] = Rule()  # what follows "pay"
payment.add("_", lex.mana, Mana)
payment.add("_ for each _", lex.mana, for_each, Mana)
payment.add("_ life", count, PayLife)
payment.add("_", lex.energy, lambda n: Counters("energy", Num(n), True, YOU))
payment.add("_ {e}", count, lambda n: Counters("energy", n, True, YOU))
payment.add("an amount of {e} equal to _", amount, lambda n: Counters("energy", n, True, YOU))
payment.add("_ _", lex.number, lex.mana, lambda n, mana: Mana(mana * n) if n < 20 else None)
payment.add("life equal to _", amount, PayLife)
payment.add("_ life for each _", count, for_each, lambda n, per: PayLife(times(n, per)))
payment.add("half your life _", rounded, lambda up: PayLife(Half(Life(YOU), up)))
payment.add("mana equal to _", amount, lambda n: Mana("{1}", n))
payment.add(
    "_ plus an additional {1} for each _",
    lex.mana,
    for_each,
    lambda mana, n: Mana("{1}", Plus(Num(int(mana[1:-1])), n)) if mana[1:-1].isdigit() else None,
)
payments = sequence(payment, "and")

act: Rule[Cost] = Rule()
act.add("pay _", payment, lambda it: it)
act.add("sacrifice _", own, lambda it: _spend("sacrifice", it))
act.add("tap _", own, lambda it: _spend("tap", it))
act.add("untap _", own, lambda it: _spend("untap", it))
act.add("return _ to its|their owner(s) 's hand(s)", own, lambda it: _spend("return", it))
act.add(
    "exile _",
    own,
    lambda it: Spend("exile", it) if not isinstance(it, Chosen) or placed(it.group) else None,
)
_ZONES: dict[str, Zone] = {"graveyard": "graveyard", "hand": "hand"}
act.add(
    "exile _ from your _",
    objects,
    one_of(_ZONES),
    lambda it, zone: Spend("exile", it, zone) if unsaid(it) == THIS else None,
)
act.add("discard _", choice, lambda cards: (it := from_hand(cards)) and Spend("discard", it))
act.add(
    "discard _", objects, lambda it: Spend("discard", it, "hand") if unsaid(it) == THIS else None
)
act.means("discard your hand", Spend("discard", Each(Objects("hand", (OwnedBy(YOU),)))))
act.add("reveal _", choice, lambda cards: Spend("reveal", cards) if _in("hand", cards) else None)
act.add("mill _ card(s)", count, lambda n: Spend("mill", TopCards(YOU, n)))
act.add(
    "remove _ _ counter(s) from _",
    count,
    lex.counter_kind,
    own,
    lambda n, kind, on: Counters(kind, n, True, on),
)
act.add(
    "put _ _ counter(s) on _",
    count,
    lex.counter_kind,
    own,
    lambda n, kind, on: Counters(kind, n, False, on),
)

act.add("exile the top card of your library", lambda: Spend("exile", TopCards(YOU)))
act.add("exile the top _ cards of your library", count, lambda n: Spend("exile", TopCards(YOU, n)))
act.means("reveal ~ from your hand", Spend("reveal", THIS, "hand"))
act.means("reveal your hand", Spend("reveal", Each(Objects("hand", (OwnedBy(YOU),)))))
act.add(
    "exert _ ~",
    here,
    lambda at: Do(Seq((misses_untap(THIS, YOU), Announce(Said(at, THIS), "exert")))),
)
act.add(
    "put _ on top of your library",
    choice,
    lambda it: Do(Move(Named(it.label), "library"), it) if _in("hand", it) else None,
)
act.add(
    "sacrifice all _",
    plural,
    lambda them: Spend("sacrifice", Each(them)) if zones_of(them) == {"battlefield"} else None,
)
act.add(
    "get _ _ counter(s)", count, lex.counter_kind, lambda n, kind: Do(PutCounters(kind, n, YOU))
)

# Counters, where something about them is left to choose.
holders: Rule[Things] = Rule()
holders.add("_", objects, lambda it: it if unsaid(it) == THIS else None)
holders.add("among _", objects, lambda them: them if isinstance(them, Each) else None)
kind_or_any: Rule[str] = Rule()
kind_or_any.add("_ counter(s)", Maybe(lex.counter_kind), lambda kind: kind or "")


def _take(how_many: Quantity, kind: str, among: Things, at: int) -> Cost | None:
    if how_many.most and (how_many.least is not None or (kind and unsaid(among) == THIS)):
        return None
    return TakeCounters(kind, how_many.most, among, how_many.least, at)


act.add("remove _ _ from _ _", quantity, kind_or_any, holders, after, _take)
act.add(
    "remove all _ from _ _",
    kind_or_any,
    holders,
    after,
    lambda kind, among, at: TakeCounters(kind, None, among, label=at),
)
act.add(
    "remove a counter from a|an _",
    singular,
    lambda group: (
        TakeCounters("", ONE, Each(group)) if zones_of(group) == {"battlefield"} else None
    ),
)

# A keyword action that is a cost in one place and an instruction in another.
keyword_action: Rule[Cost] = Rule()
act.include(keyword_action)
_THEIRS_IN_EXILE = Objects("exile", (OwnedBy(Any(OPPONENTS)),))


def _process(at: int, how_many: Amount) -> Cost:
    return Do(Move(Named(at), "graveyard"), Chosen(_THEIRS_IN_EXILE, how_many, label=at))


act.add(
    "put _ _ card an opponent owns from exile into that player 's graveyard", here, count, _process
)
act.add(
    "put _ _ cards your opponents own from exile into their owners 's graveyards",
    here,
    count,
    _process,
)
action.add("_", keyword_action, lambda it: Pay((it,), SUBJECT))

order: Rule[Cost] = Rule()
order.include(act)
order.add("_", series(act, "or"), Either)
order.add("pay _", series(payment, "or"), Either)
orders = sequence(order, ",", "and")  # in a sentence, where a cost needs its verb

cost.include(order)
cost.add("_", lex.mana, Mana)
cost.means("{t}", TapSelf())
cost.means("{q}", TapSelf(untap=True))
costs.include(sequence(cost, ",", "and"))


def _sacrifices(things: tuple[Things, ...]) -> tuple[Cost, ...] | None:
    """ "Sacrifice ~ and a creature": one thing cannot pay for both."""
    if any(unsaid(one) == THIS for one in things):
        things = tuple(
            structs.replace(one, group=narrowed(one.group, Not(Same(THIS))))
            if isinstance(one, Chosen)
            else one
            for one in things
        )
    found = [_spend("sacrifice", one) for one in things]
    return tuple(one for one in found if one) if all(found) else None


sacrifices: Rule[tuple[Cost, ...]] = Rule()
sacrifices.add("sacrifice _", series(own, "and"), _sacrifices)
costs.include(sacrifices)
costs.add("_ , _", sequence(cost, ","), sacrifices, lambda first, rest: first + rest)

_DOING = {
    "paying": "pay", "discarding": "discard", "sacrificing": "sacrifice", "exiling": "exile",
    "removing": "remove", "returning": "return", "tapping": "tap", "revealing": "reveal",
    "foraging": "forage", "waterbending": "waterbend", "collecting": "collect",
}  # fmt: skip


class _ByDoing(Parser[tuple[Cost, ...]]):
    """Costs after "by": "paying 3 life and discarding a card"."""

    def parse(self, text: Text, at: int) -> list[tuple[tuple[Cost, ...], int]]:
        if text.words[at : at + 1] and text.words[at] in _DOING:
            plain = re.sub(r"\w+ing\b", lambda word: _DOING.get(word[0], word[0]), text.source)
            return orders.parse(Text(plain), at)
        return []


by_doing = _ByDoing()

act.add(
    "remove a|an _ counter or a|an _ counter from _",
    lex.counter_kind,
    lex.counter_kind,
    own,
    lambda a, b, on: Either(tuple(Counters(kind, ONE, True, on) for kind in (a, b))),
)
