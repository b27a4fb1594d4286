"""Two targets that go together, and then "one of those creatures" and "the other"."""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from msgspec import structs

from bot.engine.asking import choose
from bot.engine.characteristics.card_types import CARD_TYPES
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import ExchangeControl
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Is, Not, Same
from bot.engine.words.node import Filter, Group, Num, Things, listed
from bot.engine.words.targets import Target
from bot.engine.words.things import Any, Both, Named, Targeted, Those
from bot.engine.words.together import AllShare, Together
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.results import seats
from bot.oracle.grammar.riders import does
from bot.oracle.grammar.rules import Noun, action, noun, objects, player, sentence
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import SUBJECT, Pronoun, after, here
from bot.oracle.parser import Peek
from bot.oracle.text import Text


class NoTypeInCommon(Together, frozen=True):
    def allows(self, g: World, things: Sequence[int], scope: Scope) -> bool:
        shared = AllShare("creature type")
        return not any(shared.allows(g, pair, scope) for pair in combinations(things, 2))

    def __str__(self) -> str:
        return "that share no creature type"


def _under_one(at: int, it: Noun, who_at: int, who: Group) -> Things | None:
    group = narrowed(it.group, ControlledBy(Any(who, who_at)), AllShare("controller"))
    return Target(at, group, Num(2)) if it.plural and zones_of(group) == {"battlefield"} else None


possessor.add("_ two target _ controlled by the same _ _", here, noun, here, seats, _under_one)
suffix.means("that share no creature types", NoTypeInCommon())

_ONE_OF = ["one", "of", "those", "creatures"]


def _picked_before(text: Text, at: int) -> int | None:
    """The label of "one of those creatures", where that came after "two target"."""
    places = [n for n in range(at) if text.words[n : n + 4] == _ONE_OF]
    two = len(places) == 1 and "two target" in text.between(0, places[0])
    return 2 * places[0] + 2 if two else None


def _the_other(at: int, label: int) -> Things:
    return Those(Pronoun(at, "those", "creature"), (Not(Same(Named(label))),))


possessor.add("_ _ the other", here, Peek(_picked_before), _the_other)
action.add(
    "chooses and sacrifices _ _",
    chosen,
    after,
    lambda it, at: Seq((Pick(it, SUBJECT), Sacrifice(SUBJECT, Named(it.label), at))),
)


# Exchanges


class SharesOneOf(Filter, frozen=True):
    kinds: tuple[str, ...]
    things: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        own = {*self.kinds} & {*g.traits(thing).types}
        return any(own & {*g.traits(other).types} for other in self.things.known(g, scope))

    def __str__(self) -> str:
        return f"that is, like {self.things}, {listed(self.kinds, 'or')}"


def _exchanging_alike(first: Things, second: Things) -> Effect | None:
    if not isinstance(first, Target) or not isinstance(second, Target):
        return None
    kinds = tuple(part.word for part in first.walk() if isinstance(part, Is))
    alike = narrowed(second.group, SharesOneOf(kinds, Targeted(first.slot)))
    pair = Both((first, structs.replace(second, group=alike)))
    return ExchangeControl(pair) if len(kinds) > 1 and CARD_TYPES.issuperset(kinds) else None


action.add(
    "exchange control of _ and _ that shares one of those types with it",
    objects,
    objects,
    _exchanging_alike,
)
does.means("those permanents are exchanged this way", "")


class ExchangeDearest(Effect, frozen=True):
    """Kind by kind, each player's with the highest mana value."""

    rival: Things
    kinds: tuple[str, ...]

    intent: ClassVar = "harm"

    async def _dearest(self, g: World, scope: Scope, seat: int, kind: str) -> list[int]:
        values = {
            t: g.traits(t).mana_value for t in g.controlled_by(seat) if kind in g.traits(t).types
        }
        best = [thing for thing in values if values[thing] == max(values.values())]
        return await choose(g, seat, best, 1, 1, "exchange", "harm", scope)

    async def resolve(self, g: World, scope: Scope) -> bool:
        seats = {scope.you, *self.rival.present(g, scope)}
        for kind in self.kinds:
            pair: list[int] = []
            for seat in (seat for seat in g.in_succession() if seat in seats):
                pair += await self._dearest(g, scope, seat, kind)
            await ExchangeControl(Named(1)).resolve(g, structs.replace(scope, named={1: pair}))
        return True

    def __str__(self) -> str:
        kinds = ", then ".join(kind.lower() for kind in self.kinds)
        return f"you and {self.rival} exchange your {kinds} with the highest mana value"


sentence.add(
    "you and _ exchange control of the _ you each control with the highest|greatest mana value . "
    "then exchange control of _ the same way . if two or more permanents a player controls "
    "are tied for highest|greatest , their controller chooses one of them",
    player,
    lex.card_type,
    lex.card_types,
    lambda who, first, second: ExchangeDearest(who, (first, second)),
)
