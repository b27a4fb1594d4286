"""Kinds of object and player: "nontoken creature you control with power 2 or less"."""

from typing import NamedTuple

from bot.engine.characteristics.card_types import (
    CARD_TYPES,
    PERMANENT_TYPES,
    SUBTYPES_OF,
    SUPERTYPES,
    is_new_type,
)
from bot.engine.state import Zone
from bot.engine.words.amounts import Stat
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    Compare,
    ControlledBy,
    HasKeyword,
    Is,
    Not,
    OwnedBy,
    Same,
    StatName,
    Status,
)
from bot.engine.words.groups import Among, Objects, Union
from bot.engine.words.node import Filter, Things
from bot.engine.words.things import THIS, Each
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.adjectives import HISTORIC, adjectives, kind, quality
from bot.oracle.grammar.groups import CARD, CREATURE, SPELL, all_of, any_of, narrowed
from bot.oracle.grammar.rules import Noun, described, noun, objects, plural, singular, whose
from bot.oracle.grammar.suffixes import extreme, last_suffix, suffix
from bot.oracle.parser import Maybe, Rule, one_of, series

_OUTLAW = AnyOf(tuple(map(Is, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"))))


# Heads


class _Kind(NamedTuple):
    zone: Zone | None
    parts: tuple[Filter, ...]
    plural: bool


def _permanent(word: str, is_plural: bool) -> _Kind | None:
    return (
        _Kind("battlefield", (Is(word),), is_plural)
        if word not in CARD_TYPES - PERMANENT_TYPES
        else None
    )


quality.means("outlaw", _OUTLAW)
quality.means("non-outlaw", Not(_OUTLAW))
head: Rule[_Kind] = Rule()
head.add("_", lex.card_type, lambda word: _permanent(word, False))
head.add("_", lex.subtype, lambda word: _permanent(word, False))
head.add("_", lex.card_types, lambda word: _permanent(word, True))
head.add("_", lex.subtypes, lambda word: _permanent(word, True))
for s, many in (("", False), ("s", True)):
    head.means(f"permanent{s}", _Kind("battlefield", (), many))
    head.means(f"outlaw{s}", _Kind("battlefield", (_OUTLAW,), many))
    head.means(f"token{s}", _Kind("battlefield", (Status("token"),), many))
    head.means(f"spell{s}", _Kind("stack", (SPELL,), many))
    head.means(f"card{s}", _Kind(None, (CARD,), many))
    head.means(f"source{s}", _Kind(None, (), many))


def permanent_noun(word: str, part: Filter) -> None:
    """For a mechanic that has a noun of its own."""
    head.means(word, _Kind("battlefield", (part,), False))
    head.means(f"{word}s", _Kind("battlefield", (part,), True))


def _described(parts: tuple[Filter, ...], it: _Kind) -> _Kind | None:
    # "Land or nonblack creature" is two kinds of permanent, not one with two adjectives.
    mixed = any(
        isinstance(p, AnyOf) and p != HISTORIC and len({*map(_is_type, p.parts)}) > 1 for p in parts
    )
    if mixed and it.zone == "battlefield":
        return None
    for place, part in enumerate(parts):
        rest = parts[place + 1 :] + it.parts * (it.zone == "battlefield")
        if isinstance(part, AnyOf) and not _all_describe(
            part.parts, [p for p in rest if _is_type(p)]
        ):
            if it.zone == "battlefield":
                return None
            # "Saga or enchantment creature card": the noun belongs to the last alone.
            either = AnyOf((*part.parts[:-1], AllOf((part.parts[-1], *rest))))
            return it._replace(parts=(*parts[:place], either, *it.parts))
    return it._replace(parts=parts + it.parts)


def _all_describe(alternatives: tuple[Filter, ...], nouns: list[Filter]) -> bool:
    """Whether each can stand before the nouns: "Angel or Human creature", "red or green land"."""
    if not nouns or AnyOf(alternatives) == HISTORIC or not any(map(_is_type, alternatives)):
        return True
    fitting = frozenset().union(*(SUBTYPES_OF.get(str(noun).capitalize(), ()) for noun in nouns))
    if Is("Creature") in nouns:
        fitting |= {
            one.word for one in alternatives if isinstance(one, Is) and is_new_type(one.word)
        }
    return all(isinstance(one, Is) and one.word in fitting for one in alternatives)


simple: Rule[_Kind] = Rule()
simple.include(head)
simple.add("_ _", adjectives, head, _described)
# "Instant and sorcery cards" are either. "A Warrior and Equipment card" would be both.
simple.add(
    "_ _ _ _",
    lex.no_article,
    Maybe(adjectives),
    series(kind, "and"),
    head,
    lambda _, before, either, it: _described((*(before or ()), AnyOf(either)), it),
)


def _is_type(part: Filter) -> bool:
    return isinstance(part, Is) and part.word not in SUPERTYPES


def _alternatives(kinds: tuple[_Kind, ...]) -> tuple[_Kind, ...] | None:
    """ "Artifact or enchantment", unless the words are better read as adjectives of the last."""
    first, last = kinds[0], kinds[-1]
    if len({one.plural for one in kinds}) > 1 or any(
        isinstance(p, AnyOf) and p != HISTORIC for p in last.parts
    ):
        return None
    if len({one.zone for one in kinds}) > 1:
        return (
            kinds
            if {one.zone for one in kinds[1:]} == {"battlefield"} and first.zone == "stack"
            else None
        )
    if any({*last.parts} <= {*one.parts} for one in kinds[:-1]):
        return None  # "red creatures or creatures with flying" share neither adjective nor ending
    if (
        first.zone == "battlefield"
        and len(last.parts) > 1
        and _is_type(last.parts[0])
        and not last.plural
    ):
        return None
    shared = tuple(part for part in first.parts[:-1] if not _is_type(part))
    if first.zone == "battlefield" and all(len(one.parts) == 1 for one in kinds[1:]):
        return (first, *(one._replace(parts=shared + one.parts) for one in kinds[1:]))
    return kinds


kinds: Rule[tuple[_Kind, ...]] = Rule()
kinds.add("_", simple, lambda only: (only,))
kinds.add("_", series(simple, "or|and/or"), _alternatives)
kinds.add(
    "_", series(simple, "and"), lambda found: _alternatives(found) if found[0].plural else None
)


# What follows the head


class _Place(NamedTuple):
    zone: Zone | None
    parts: tuple[Filter, ...] = ()
    among: Things | None = None


zone: Rule[Zone] = one_of(
    {"graveyard(s)": "graveyard", "hand(s)": "hand", "library|libraries": "library"}
)
place: Rule[_Place] = Rule()
place.add("from|in _ _", whose, zone, lambda who, where: _Place(where, (OwnedBy(who),)))
_HELD: tuple[Zone, ...] = ("hand", "graveyard")
place.add(
    "from _ hand and graveyard",
    whose,
    lambda who: _Place(None, among=Each(Union(tuple(Objects(z, (OwnedBy(who),)) for z in _HELD)))),
)
place.means("from|in a|all|any graveyard(s)", _Place("graveyard"))
place.means("from|in graveyards", _Place("graveyard"))
place.means("in all players 's hands", _Place("hand"))
place.means("from|in exile", _Place("exile"))
place.means("on the battlefield", _Place("battlefield"))
place.add("from among _", objects, lambda things: _Place(None, among=things))

ending: Rule[tuple[Filter | _Place, ...]] = Rule()
closed: Rule[Filter | _Place] = Rule()
closed.include(suffix, place)
ending.add("_", closed, lambda only: (only,))
ending.add("_ _", closed, ending, lambda first, rest: (first, *rest))
ending.add(
    "_ _", last_suffix, Maybe(place), lambda last, where: (last, where) if where else (last,)
)


def _only_for_creatures(part: Filter) -> bool:
    return any(
        isinstance(p, HasKeyword) or (isinstance(p, Compare) and p.stat != "mana_value")
        for p in part.walk()
    )


def _noun(found: tuple[_Kind, ...], rest: tuple[Filter | _Place, ...] | None) -> Noun | None:
    places = [part for part in rest or () if isinstance(part, _Place)]
    filters = [part for part in rest or () if isinstance(part, Filter)]
    first, last = found[0], found[-1]
    if len(places) > 1:
        return None
    if len(found) > 1 and CREATURE not in first.parts and CREATURE in last.parts:
        # "Artifact or creature with flying" asks flying only of the creature.
        own = [part for part in filters if _only_for_creatures(part)]
        found = (*found[:-1], last._replace(parts=(*last.parts, *own)))
        filters = [part for part in filters if part not in own]
    if first.zone != last.zone:
        groups = tuple(Objects(one.zone, (*one.parts, *filters)) for one in found)
        return None if places else Noun(Union(groups), first.plural)
    parts = first.parts if len(found) == 1 else (AnyOf(tuple(all_of(one.parts) for one in found)),)
    parts = (*parts, *filters)
    if not places:
        return Noun(Objects(first.zone, parts), first.plural)
    where = places[0]
    if (where.zone == "battlefield") != (first.zone == "battlefield") or first.zone == "stack":
        return None
    parts = tuple(part for part in parts if part != CARD or not where.zone) + where.parts
    return Noun(
        Among(where.among, parts) if where.among else Objects(where.zone, parts), first.plural
    )


plain: Rule[Noun] = Rule()
plain.add("_ _", kinds, Maybe(ending), _noun)
noun.include(plain)


def _greatest(it: Noun, how: str, name: StatName) -> Noun:
    best = Stat(Each(it.group), name, "greatest" if how == "greatest" else "least")
    return it._replace(group=narrowed(it.group, Compare(name, "==", best)))


noun.add(
    "_ with the _ _",
    plain,
    extreme,
    lex.stat,
    lambda it, how, name: (
        _greatest(it, how, name)
        if any(isinstance(p, ControlledBy) for p in it.group.walk())
        else None
    ),
)

noun.add(
    "spell or ability _", Maybe(suffix), lambda p: Noun(Objects("stack", (p,) if p else ()), False)
)
_ABILITY = Status("ability")
noun.add(
    "activated or triggered ability _",
    Maybe(suffix),
    lambda p: Noun(Objects("stack", (_ABILITY, p) if p else (_ABILITY,)), False),
)
noun.add(
    "spells or|and abilities _",
    Maybe(suffix),
    lambda p: Noun(Objects("stack", (p,) if p else ()), True),
)

singular.add("_", noun, lambda it: None if it.plural else it.group)
plural.add("_", noun, lambda it: it.group if it.plural else None)

described.include(quality)
described.add("_", series(quality, "or|and/or"), AnyOf)
described.add("a|an _", kinds, lambda found: None if found[0].plural else _as_filter(found))
described.add("_", kinds, lambda found: _as_filter(found) if found[0].plural else None)
described.add(
    "a|an _ _",
    kinds,
    suffix,
    lambda found, part: (
        None if found[0].plural else all_of((*filter(None, [_as_filter(found)]), part))
    ),
)
described.add(
    "another _",
    kinds,
    lambda found: (it := _as_filter(found)) and AllOf((it, Not(Same(THIS)))),
)
described.add("a|an _ or a|an _", simple, simple, lambda a, b: _as_filter((a, b)))
described.add(
    "a|an _ , a|an _ , or a|an _",
    lex.subtype,
    lex.subtype,
    lex.subtype,
    lambda *kinds: AnyOf(tuple(map(Is, kinds))),
)


def _as_filter(found: tuple[_Kind, ...]) -> Filter | None:
    options = [tuple(part for part in one.parts if part != SPELL) for one in found]
    return any_of(tuple(map(all_of, options))) if all(options) else None
