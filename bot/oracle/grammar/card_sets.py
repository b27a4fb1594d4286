"""Several cards picked at once: limits on them together, and lists that share one place."""

from typing import Literal

from msgspec import structs

from bot.engine.words.amounts import Count
from bot.engine.words.filters import AnyOf, Not, OwnedBy, Same, StatName, Status
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import ONE, Filter, Group, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Both, Chosen, Each, Named
from bot.engine.words.together import AllDifferent, AllShare, Common, TotalAtMost
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.cards import discarded, wanted_card
from bot.oracle.grammar.choices import choice, chosen, led
from bot.oracle.grammar.groups import CARD, all_of, compare
from bot.oracle.grammar.nouns import _Place, place, zone
from bot.oracle.grammar.references import Quantity, quantity
from bot.oracle.grammar.rules import (
    Bound,
    Noun,
    bound,
    for_each,
    noun,
    objects,
    picked,
    plural,
    singular,
    whose,
)
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import SUBJECT, Said, here
from bot.oracle.parser import Maybe, Peek, Rule, one_of, series

# Limits


def _total(name: StatName, limit: Bound) -> Filter | None:
    return TotalAtMost(name, limit.amount) if limit.op == "<=" else None


_differing: Rule[Literal["name", "power", "mana_value"]] = one_of(
    {"names": "name", "powers": "power", "mana values": "mana_value"}
)
common: Rule[Common] = Rule()
_kinds: tuple[Common, ...] = ("creature type", "land type", "card type", "color")
for _kind in _kinds:
    common.means(_kind, _kind)
suffix.add("with total _ _", lex.stat, bound, _total)
suffix.add("with different _", _differing, AllDifferent)
suffix.add("that each have different _", _differing, AllDifferent)
suffix.add("that share a _", common, AllShare)
suffix.means("of the creature type of your choice", AllShare("creature type", even_one=True))
suffix.add("each with _ _", lex.stat, bound, compare)


def _from_one_graveyard(cards: Chosen) -> Chosen | None:
    if not (parts := _unplaced(cards.group)):
        return None
    kinds = tuple(part for part in parts if part != CARD)
    return structs.replace(cards, group=Objects("graveyard", (*kinds, AllShare("owner"))))


def _unplaced(group: Group) -> tuple[Filter, ...]:
    """The adjectives of a card that has no zone yet. Otherwise none."""
    is_such = isinstance(group, Objects) and not group.zone and CARD in group.walk()
    return group.parts if isinstance(group, Objects) and is_such else ()


_some_cards: Rule[Chosen] = Rule()
_some_cards.add(
    "_ _ _",
    here,
    quantity,
    noun,
    lambda at, n, it: (
        Chosen(it.group, n.most, n.least, label=at)
        if n.plural == it.plural and _unplaced(it.group)
        else None
    ),
)
chosen.add("_ from a single graveyard", _some_cards, _from_one_graveyard)

# Lists: "up to one target artifact card and up to one target land card from your graveyard"


def _aimed_at(at: int, many: Quantity | None, it: Noun) -> Target | None:
    many = many or Quantity(ONE)
    fits = many.plural == it.plural and _unplaced(it.group)
    return Target(at, it.group, many.most, many.least) if fits else None


def _all_from(items: tuple[Target, ...] | tuple[Chosen, ...], where: _Place) -> Things | None:
    if where.zone in (None, "battlefield") or any(
        isinstance(part, Target) for one in where.parts for part in one.walk()
    ):
        return None
    found: list[Things] = []
    earlier: tuple[Filter, ...] = ()
    for item in items:
        kinds = tuple(part for part in _unplaced(item.group) if part != CARD)
        group = Objects(where.zone, (*kinds, *where.parts, *earlier))
        found.append(structs.replace(item, group=group))
        if isinstance(item, Chosen):  # one card can be two targets, but not two choices
            earlier += (Not(Same(Named(item.label))),)
    return Both(tuple(found))


_one_target: Rule[Target] = Rule()
_one_target.add("_ _ target _", here, Maybe(quantity), noun, _aimed_at)
picked.add("_ _", series(_one_target, "and"), place, _all_from)
picked.add("_ _", series(_some_cards, "and"), place, _all_from)

# Two places

place.add(
    "from _ _ or|and/or _",
    whose,
    zone,
    zone,
    lambda who, a, b: (
        _Place(None, among=Each(Union(tuple(Objects(z, (OwnedBy(who),)) for z in (a, b)))))
        if {a, b} == {"hand", "graveyard"}
        else None
    ),
)
for_each.add(
    "_ in each graveyard",
    singular,
    lambda group: (kind := wanted_card(group)) and Count(Each(Objects("graveyard", kind.parts))),
)

_whole_zone = Peek(
    lambda text, at: (
        True if text.words[at : at + 2] in (["your", "graveyard"], ["their", "graveyard"]) else None
    )
)
led.add("_ _", _whole_zone, objects, lambda _, cards: cards)


def _with_its_like(first: Target, at: int, rest: Noun, where: _Place) -> Things | None:
    """ "Target creature card and all other cards with the same name as that card from …"."""
    both = _all_from((first, Target(at, rest.group)), where)
    if not isinstance(both, Both) or not rest.plural or not _unplaced(rest.group):
        return None
    one, others = both.parts
    return Both((one, Each(others.group))) if isinstance(others, Target) else None


picked.add("_ and all _ other _ _", _one_target, here, noun, place, _with_its_like)
_numbered = Peek(
    lambda text, at: True if {*text.words[at : at + 1]} & {*lex.NUMBER_WORDS} else None
)
picked.add(
    "_ ~ and _ _",
    here,
    _numbered,
    choice,
    lambda at, _, cards: Both((Said(at, THIS), cards)) if cards.zones() == {"graveyard"} else None,
)
led.add(
    "_ any _",
    here,
    plural,
    lambda at, group: Each(group, at) if Status("face-down") in group.children() else None,
)
discarded.add(
    "_ or _",
    _some_cards,
    _some_cards,
    lambda a, b: (
        Chosen(
            Objects(
                "hand",
                (AnyOf((all_of(_unplaced(a.group)), all_of(_unplaced(b.group)))), OwnedBy(SUBJECT)),
            ),
            label=a.label,
        )
        if {(it.count, it.least) for it in (a, b)} == {(ONE, None)}
        else None
    ),
)
