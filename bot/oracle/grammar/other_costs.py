"""Rarer additional and alternative costs, and what a spell makes of having had them paid."""

from collections.abc import Sequence

from msgspec import structs

from bot.engine.actions.zones import BOTTOM
from bot.engine.costs.kinds import Do, Mana, Spend
from bot.engine.effects.cards import Destroy, Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.life import GainLife
from bot.engine.state import Scope
from bot.engine.words.amounts import Plus, TimesPaid
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import CastWith, Meets, Not, OwnedBy
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import ONE, Amount, Condition, Group, Things, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import OPPONENTS, THIS, YOU, Chosen, Each, Host, Named
from bot.engine.words.ways import ExtraCost
from bot.engine.world import World
from bot.oracle import joining
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import Limit, activated, limited, limits, paragraph
from bot.oracle.grammar.amounts import counted, times
from bot.oracle.grammar.casting import instead
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.costs import act, from_hand, orders
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.players import life
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import (
    condition,
    costs,
    count,
    effect,
    for_each,
    objects,
    plural,
    sentence,
    singular,
)
from bot.oracle.grammar.sentences import plain
from bot.oracle.grammar.shorthand import Abilities, Costs
from bot.oracle.marks import Pronoun, here, unsaid
from bot.oracle.parser import Maybe, Peek, Rule, sequence, some


class GiveLife(Do, frozen=True):
    """It cannot be paid to one who can't gain life (CR 119.7)."""

    def payable(self, g: World, scope: Scope) -> bool:
        able = [not g.ruled(seat, "can't gain life") for seat in OPPONENTS.find(g, scope)]
        return any(able) if self.what else all(able)

    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        able = [seat for seat in OPPONENTS.find(g, scope) if not g.ruled(seat, "can't gain life")]
        return await self.what.pick(g, scope, "gain life", "help", within=able) if self.what else []


act.add(
    "have _ an opponent gain _ life",
    here,
    count,
    lambda at, n: GiveLife(GainLife(Named(at), n), Chosen(OPPONENTS, label=at)),
)
act.add(
    "have each other player gain _ life", count, lambda n: GiveLife(GainLife(Each(OPPONENTS), n))
)
instead.add("rather than pay ~ 's mana cost , you may _", orders, lambda paid: paid)


def _and_another(first: Chosen) -> Costs | None:
    one = from_hand(first)
    if not one or one.count != ONE:
        return None
    hand = Objects("hand", (OwnedBy(YOU),))
    return Spend("discard", one), _Second("discard", Chosen(hand))


class _Second(Spend, frozen=True):
    """One more card than another part of the cost takes."""

    def payable(self, g: World, scope: Scope) -> bool:
        return len(self._candidates(g, scope)) >= 2


instead.add(
    "you may discard _ and another card rather than pay ~ 's mana cost", chosen, _and_another
)

# Any number of times


def _again(mana: str) -> str:
    return f"additional {mana}"


paragraph.add(
    "as an additional cost to cast ~ , you may pay _ any number of times .",
    some(lex.mana, "and/or"),
    lambda found: tuple(ExtraCost((Mana(mana),), _again(mana), repeats=True) for mana in found),
)
paid_again: Rule[Amount] = Rule()
paid_again.add("additional _ you paid", lex.mana, lambda mana: TimesPaid(_again(mana)))
counted.include(paid_again)
life.add(
    "_ life plus an additional _ life for each _",
    count,
    count,
    for_each,
    lambda first, more, n: Plus(first, times(more, n)),
)


def _target_for_each(n: Amount, what: Effect) -> Effect | None:
    first, *rest = joining.steps(what)
    target = getattr(first, "what", None)
    if not isinstance(first, Destroy) or not isinstance(target, Target) or target.count != ONE:
        return None
    if any(holds_a(step, (Target, Pronoun)) for step in rest):
        return None
    many = structs.replace(first, what=structs.replace(target, count=n))
    return joining.in_turn((many, *(joining.once_for_each(n, step) for step in rest)))


sentence.add("for each _ , _", paid_again, plain, _target_for_each)

# Another target, if it was paid


def _wider(first: Things, test: Condition, second: Things) -> Effect | None:
    """Which it is has been settled before the target is chosen (CR 601.2c)."""
    if not (isinstance(first, Target) and isinstance(second, Target)):
        return None
    if not (isinstance(test, Matches) and isinstance(test.filter, CastWith)):
        return None
    if unsaid(test.things) != THIS or (first.count, first.least) != (second.count, second.least):
        return None
    paid = Meets(Matches(THIS, test.filter))
    either = Union((narrowed(first.group, Not(paid)), narrowed(second.group, paid)))
    return Pick(structs.replace(first, group=either))


sentence.add("choose _ . if _ , instead choose _", objects, condition, objects, _wider)


# Things chosen or tapped to pay

act.add(
    "put _ on the bottom of your library",
    chosen,
    lambda it: (
        Do(Move(Named(it.label), "library", position=BOTTOM, order="any"), it)
        if zones_of(it.group) == {"graveyard"}
        else None
    ),
)
_taps_its_host = Peek(lambda text, _: text.words[:4] == "tap enchanted creature :".split() or None)
possessor.add("_ the creature tapped this way", _taps_its_host, lambda _: Host())
possessor.add(
    "_ the creature tapped to pay ~ 's additional cost", here, lambda at: Pronoun(at, "made", "tap")
)


def _with_helpers(
    paid: Costs, what: Effect, helpers: Group, found: tuple[tuple[Limit, ...], ...] | None
) -> Abilities | None:
    if any(isinstance(one, Mana) and not one.cost[1:-1].isdigit() for one in paid):
        return None  # a helper pays only for generic mana
    helped = tuple(
        Mana(one.cost, one.times, helpers) if isinstance(one, Mana) else one for one in paid
    )
    return (limited(activated(helped, what), found),)


paragraph.add(
    "_ : _ for each mana in this ability 's activation cost , you may tap a|an _ rather "
    "than pay that mana . _",
    costs,
    effect,
    singular,
    Maybe(sequence(limits)),
    _with_helpers,
)


class TopOfGraveyard(Things, frozen=True):
    """The topmost few of a kind in yours."""

    kind: Group
    count: int

    def find(self, g: World, scope: Scope) -> list[int]:
        pile = [card for card in g.player(scope.you).graveyard if card != scope.source]
        return [card for card in reversed(pile) if self.kind.matches(g, card, scope)][: self.count]

    def enough(self, g: World, scope: Scope, within: Sequence[int] | None = None) -> bool:
        return len(self.find(g, scope)) == self.count

    def __str__(self) -> str:
        return f"the top {self.count} {self.kind} of your graveyard"


act.add(
    "exile the top _ _ of your graveyard",
    lex.number,
    plural,
    lambda n, kind: Spend("exile", TopOfGraveyard(kind, n)) if zones_of(kind) == {None} else None,
)
