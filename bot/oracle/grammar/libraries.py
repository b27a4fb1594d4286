"""Digging through libraries: so many cards from the top, and searching someone else's."""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.library import Search, Show, search_depth
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import OwnedBy
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import ONE, Filter, Group, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Both, Chosen, Each, Targeted, TopCards
from bot.engine.world import World
from bot.oracle.grammar.cards import sought, wanted_card
from bot.oracle.grammar.references import Quantity, possessor, quantity
from bot.oracle.grammar.rules import action, amount, count, player, plural, singular, whose
from bot.oracle.marks import SUBJECT, about, after, here
from bot.oracle.parser import Rule, one_of, series

possessor.add(
    "_ _ cards from the top of _ library",
    here,
    count,
    whose,
    lambda at, n, who: TopCards(who, n, at),
)
possessor.add(
    "_ [a number of] cards equal to _ from the top of _ library",
    here,
    amount,
    whose,
    lambda at, n, who: TopCards(who, n, at),
)
possessor.add(
    "_ [a number of] cards from the top of _ library equal to _",
    here,
    whose,
    amount,
    lambda at, who, n: TopCards(who, n, at),
)


# Searching


def several_kinds(groups: tuple[Group, ...], at: int) -> Search | None:
    kinds = [wanted for group in groups if (wanted := wanted_card(group))]
    if len(kinds) < len(groups):
        return None
    return Search(kinds[0], ONE, SUBJECT, label=at, also=tuple(kinds[1:]))


one_kind: Rule[Group] = Rule()
one_kind.add("a|an _", singular, lambda group: group)
sought.add("_ _", series(one_kind, "and"), after, several_kinds)
sought.add(
    "any card _", after, lambda at: Search(Objects(None), ONE, SUBJECT, must_find=True, label=at)
)

action.add(
    "search _ 's library for _",
    player,
    sought,
    lambda who, it: None if isinstance(who, Each) else structs.replace(about(it, YOU), owner=who),
)


class WithinSearch(Filter, frozen=True):
    """Not below the part of a library to which your searches are limited."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        depth = search_depth(g, scope.you)
        return depth is None or thing in g.player(g.obj(thing).owner).library[:depth]

    def __str__(self) -> str:
        return "within reach of the search"


def _extract(who: Things, many: Quantity | bool, group: Group, at: int) -> Effect | None:
    if not (wanted := wanted_card(group)) or isinstance(who, Each):
        return None
    again = Targeted(who.slot) if isinstance(who, Target) else who
    library = Objects("library", (OwnedBy(again), WithinSearch()))
    hidden = Union((Objects("hand", (OwnedBy(who),)), library))
    places = (Objects("graveyard", (OwnedBy(again),)), Objects("hand", (OwnedBy(again),)), library)
    buried, *unseen = (Objects(it.zone, (*wanted.parts, *it.parts)) for it in places)
    taken: Things
    if isinstance(many, Quantity):
        taken = Chosen(Union((buried, *unseen)), many.most, 0)
    else:  # nobody has to find a card in a hidden zone (CR 701.23b)
        taken = Both((Each(buried), Chosen(Union(tuple(unseen)), None, 0)))
    return Seq((Show(Each(hidden), False), Move(taken, "exile", label=at)))


_how_many: Rule[Quantity | bool] = one_of({"all": True})
_how_many.add("_", quantity, lambda many: many if many.least == 0 else None)
action.add(
    "search _ 's graveyard , hand , and library for _ _ and|, exile them|those [cards] _",
    player,
    _how_many,
    plural,
    after,
    _extract,
)
