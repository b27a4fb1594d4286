"""Cards in graveyards: their order (CR 404.2), and taking them out."""

from typing import Literal

from msgspec import structs

from bot.engine.costs.kinds import Spend
from bot.engine.effects.cards import Move, Sacrifice
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import If, Seq
from bot.engine.state import Scope, Zone
from bot.engine.words.amounts import Count, Stat
from bot.engine.words.conditions import Compared, ForSome, Matches, StillIn
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.filters import AnyOf, Compare, OwnedBy, Same, Shares, StatName
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import (
    ONE,
    ZERO,
    AllHold,
    Amount,
    Condition,
    Filter,
    Group,
    Things,
    holds_a,
    phrase,
)
from bot.engine.words.replacements import Replace, Would
from bot.engine.words.things import CURRENT, THIS, YOU, Any, Chosen, Each, Named, OwnerOf
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import cards_in, counted, times
from bot.oracle.grammar.cards import destination, moved, wanted_card
from bot.oracle.grammar.choices import choice
from bot.oracle.grammar.conditions import Several, several, simple, so_many, within
from bot.oracle.grammar.groups import CREATURE, narrowed, placed, zones_of
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import (
    Bound,
    Noun,
    Parts,
    action,
    cost,
    costs,
    described,
    for_each,
    noun,
    plural,
    sentence,
    singular,
    state,
    whose,
)
from bot.oracle.grammar.sentences import full
from bot.oracle.grammar.suffixes import extreme, suffix
from bot.oracle.grammar.triggers import does, when
from bot.oracle.marks import SUBJECT, Pronoun, after, here
from bot.oracle.parser import Rule, one_of, sequence

# Order


class AtEnd(Filter, frozen=True):
    """The topmost or lowest of its kind in its owner's graveyard or library."""

    kind: Group
    top: bool

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        obj = g.obj(thing)
        pile = g.zone(obj.zone, obj.owner)
        # A library is listed from its top, and a graveyard from its bottom.
        cards = pile if self.top == (obj.zone == "library") else reversed(pile)
        casting = g.casting and g.casting.card
        fitting = (c for c in cards if c != casting and self.kind.matches(g, c, scope))
        return thing == next(fitting, None)

    def __str__(self) -> str:
        return f"nearest the {'top' if self.top else 'bottom'}"


class Above(Filter, frozen=True):
    """Above the source, in its graveyard."""

    directly: bool = False

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        pile = g.player(g.obj(scope.source).owner).graveyard
        over = pile[pile.index(scope.source) + 1 :] if scope.source in pile else []
        return thing in (over[:1] if self.directly else over)

    def __str__(self) -> str:
        return phrase(self.directly and "directly", "above this")


simple.add(
    "_ are above ~",
    several,
    lambda found: (
        within(Count(Each(Objects("graveyard", (*found[0].parts, Above())))), found[1])
        if isinstance(found[0], Objects) and not found[0].zone
        else None
    ),
)


def _at_end(at: int, top: bool, group: Group, who: Things, zone: Zone) -> Chosen | None:
    kind = wanted_card(group)
    if not kind or isinstance(who, Each) or (zone == "library" and (top or kind.parts)):
        return None
    return Chosen(Objects(zone, (*kind.parts, OwnedBy(who), AtEnd(kind, top))), label=at)


_ordered: Rule[Zone] = one_of({"graveyard": "graveyard", "library": "library"})
choice.add(
    "_ the _ _ of _ _",
    here,
    one_of({"top": True, "bottom": False}),
    singular,
    whose,
    _ordered,
    _at_end,
)


def _in_your_graveyard(found: Several, *more: Filter) -> Condition | None:
    kind = wanted_card(found[0])
    cards = kind and Each(Objects("graveyard", (*kind.parts, OwnedBy(YOU), *more)))
    return cards and within(Count(cards), found[1])


def _lies_under(found: Several, directly: bool) -> Condition | None:
    over = _in_your_graveyard(found, Above(directly))
    return over and AllHold((StillIn(THIS, "graveyard"), over))


simple.add(
    "~ is in your graveyard with _ _ it",
    several,
    one_of({"above": False, "directly above": True}),
    _lies_under,
)


def _if_on_top(card: Chosen, kind: Filter, then: Effect) -> Effect | None:
    test = Matches(Named(card.label), kind)
    return Seq((Pick(card), If(test, then))) if holds_a(card, AtEnd) else None


sentence.add("if _ is _ , _", choice, described, full, _if_on_top)

# What is there


def _is_the_only(group: Group) -> Condition | None:
    one = _in_your_graveyard((group, Bound("==", ONE)))
    return one and AllHold((StillIn(THIS, "graveyard"), Matches(THIS, group), one))


simple.add("~ is the only _ in your graveyard", singular, _is_the_only)
simple.add(
    "no cards are in _ that graveyard",
    here,
    lambda at: Compared(cards_in("graveyard", OwnerOf(Pronoun(at, "that", "card"))), "==", ZERO),
)
counted.add(
    "_ put into your graveyard from the battlefield this turn",
    noun,
    lambda it: Tally(
        When("move", what=Any(it.group), whom=YOU, origin="battlefield", dest="graveyard")
    ),
)
does.means(
    "is|are put into a graveyard from a library", when("move", origin="library", dest="graveyard")
)


def _both_there(first: Several, second: Several) -> Condition | None:
    a, b = _in_your_graveyard(first), _in_your_graveyard(second)
    return a and b and AllHold((a, b))


simple.add("there is|are|'s _ and _ in your graveyard", several, several, _both_there)
simple.add("_ and _ are in your graveyard", several, several, _both_there)
simple.add(
    "a graveyard has _ cards in it",
    so_many,
    lambda n: ForSome(Any(PLAYERS), Compared(cards_in("graveyard", CURRENT), n.op, n.amount)),
)
suffix.add("that are _ or are named ~", described, lambda kind: AnyOf((kind, Shares("name", THIS))))


def _exiled_or_buried(it: Noun, part: Filter) -> Amount | None:
    if not (kind := wanted_card(it.group)):
        return None
    zones: tuple[Zone, ...] = ("exile", "graveyard")
    return Count(Each(Union(tuple(Objects(z, (*kind.parts, OwnedBy(YOU), part)) for z in zones))))


counted.add("_ you own in exile and in your graveyard _", noun, suffix, _exiled_or_buried)


def _most(
    at: int,
    group: Group,
    how: Literal["greatest", "least"],
    name: StatName,
    again: tuple[str, str],
) -> Chosen | None:
    if zones_of(group) != {"graveyard"} or again != (how, name):
        return None
    return Chosen(narrowed(group, Compare(name, "==", Stat(Each(group), name, how))), label=at)


_tie: Rule[tuple[str, str]] = Rule()
_tie.add(
    ". if two or more cards are tied for _ _ , you choose one of them",
    extreme,
    lex.stat,
    lambda how, name: (how, name),
)
choice.add("_ the _ with the _ _ _", here, singular, extreme, lex.stat, _tie, _most)

# One for each


def _scaled(cards: Chosen, each: Amount) -> Chosen | None:
    if not placed(cards.group) or not cards.count or "battlefield" in zones_of(cards.group):
        return None
    return structs.replace(cards, count=times(cards.count, each))


def _move_for_each(cards: Chosen, move: Move, each: Amount, at: int) -> Effect | None:
    what = _scaled(cards, each)
    return what and moved(what, None, move, at)


action.add("return(s) _ _ for each _ _", choice, destination, for_each, after, _move_for_each)
action.add(
    "choose(s) _ for each _",
    choice,
    for_each,
    lambda cards, each: (what := _scaled(cards, each)) and Pick(what, SUBJECT),
)

action.add(
    "sacrifice(s) _ for each _ _",
    choice,
    for_each,
    after,
    lambda it, each, at: (
        Sacrifice(SUBJECT, structs.replace(it, count=times(it.count, each)), at)
        if it.count and it.zones() == {"battlefield"}
        else None
    ),
)

# A cost of this card and others

_buried: Rule[Chosen] = Rule()
_buried.add("_", choice, lambda it: it if zones_of(it.group) == {"graveyard"} else None)


def _with_others(others: Chosen) -> tuple[Cost, ...] | None:
    """ "Exile ~ and two other cards from your graveyard" takes both from there."""
    if not any(isinstance(part, Same) for part in others.group.walk()):
        return None
    return Spend("exile", THIS, "graveyard"), Spend("exile", others)


_exiling: Rule[tuple[Cost, ...]] = Rule()
_exiling.add("exile ~ and _", _buried, _with_others)
_exiling.add("exile _ and ~", _buried, lambda cards: (Spend("exile", cards), Spend("exile", THIS)))
costs.include(_exiling)
costs.add("_ , _", sequence(cost, ","), _exiling, lambda first, rest: first + rest)


# What keeps them there


def _cannot_enter(group: Group, zones: tuple[Zone, ...]) -> Parts | None:
    if not (kind := wanted_card(group)):
        return None
    barred = [Would("move", Any(kind), origin=z, dest="battlefield") for z in zones]
    if kind.parts == (CREATURE,):  # any card is one once it is turned face down (CR 701.40a)
        barred += [Would("move", origin=z, dest="battlefield", word="manifest") for z in zones]
    return tuple(map(Replace, barred))


_barred: Rule[tuple[Zone, ...]] = one_of(
    {"graveyards": ("graveyard",), "graveyards and libraries": ("graveyard", "library")}
)
state.add("_ in _ can't enter", plural, _barred, _cannot_enter)
