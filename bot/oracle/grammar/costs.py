"""Costs: what stands before a colon, or after "pay"."""

from msgspec import structs

from bot.engine.costs.kinds import Counters, Either, Mana, PayLife, Spend, TapSelf, Verb
from bot.engine.state import Zone
from bot.engine.words.amounts import Num
from bot.engine.words.effect import Cost
from bot.engine.words.filters import Objects, OwnedBy
from bot.engine.words.node import Things
from bot.engine.words.things import THIS, YOU, Chosen, Each, Host, TopCards
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.choices import choice, either
from bot.oracle.grammar.groups import CARD, placed, zones_of
from bot.oracle.grammar.rules import cost, costs, count, for_each, objects
from bot.oracle.marks import Pronoun, unsaid
from bot.oracle.parser import Rule, one_of, sequence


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

order: Rule[Cost] = Rule()
order.include(act)
order.add("_ or _", act, act, lambda a, b: Either((a, b)))
orders = sequence(order, ",", "and")  # in a sentence, where a cost needs its verb

cost.include(order)
cost.add("_", lex.mana, Mana)
cost.means("{t}", TapSelf())
cost.means("{q}", TapSelf(untap=True))
costs.include(sequence(cost, ",", "and"))
