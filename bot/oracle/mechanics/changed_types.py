"""Losing types, gaining land types, and being the same in every zone (CR 205.1, 305.7)."""

from msgspec import structs

from bot.cards.card import BASIC_LANDS
from bot.engine.characteristics.card_types import LAND_TYPES
from bot.engine.state import Change, Zone
from bot.engine.words.abilities import Static
from bot.engine.words.effect import Ability
from bot.engine.words.filters import OwnedBy
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import Group
from bot.engine.words.statics import Modify
from bot.engine.words.things import YOU, Each
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.rules import Parts, plural, static, trait
from bot.oracle.grammar.traits import (
    IS,
    Identity,
    extra,
    identity,
    in_addition,
    merged,
    modify,
    takes_shape,
)
from bot.oracle.parser import Maybe, one_of, sequence, series

_OFF_THE_BATTLEFIELD: tuple[Zone, ...] = ("hand", "library", "graveyard", "exile", "command")

trait.add("isn't|aren't [a|an] _", lex.card_type, lambda word: modify(lose_types=(word,)))
trait.add("isn't|aren't _", lex.supertype, lambda word: modify(Change(lose_supertypes=(word,))))
trait.add("is|are no longer _", lex.supertype, lambda word: modify(Change(lose_supertypes=(word,))))
trait.means("lose(s) all creature types", modify(Change(set_subtypes=())))
trait.means("has|have no abilities", modify(Change(lose_all=True)))
trait.means(
    f"{IS} every basic land type in addition to its|their other types",
    modify(Change(add_subtypes=tuple(BASIC_LANDS))),
)
trait.add(
    f"{IS} a _",
    series(lex.subtype, "and"),
    lambda words: modify(Change(set_subtypes=words)) if LAND_TYPES.issuperset(words) else None,
)
trait.add(
    f"{IS} a|an _ in addition to its|their other land types",
    lex.subtype,
    lambda word: modify(Change(add_subtypes=(word,))) if word in LAND_TYPES else None,
)
trait.means(
    "has|have the chosen creature type in addition to its|their other types",
    modify(chosen="add type"),
)


def _legendary(it: Identity, extras: tuple[Parts, ...] | None, adding: str | None) -> Parts:
    return merged(modify(Change(add_supertypes=("Legendary",))) + takes_shape(it, extras, adding))


def _nothing_else(it: Identity, extras: tuple[Parts, ...] | None, silenced: bool) -> Parts | None:
    """Even "artifact creature" then replaces its card types."""
    shape, *rest = takes_shape(it, extras, None)
    if not it[3] or not isinstance(shape, Modify):
        return None
    change = structs.replace(shape.change, set_types=it[3], add_types=(), lose_all=silenced)
    return structs.replace(shape, change=change), *rest


trait.add(
    f"{IS} a legendary _ _ _", identity, Maybe(sequence(extra)), Maybe(in_addition), _legendary
)
trait.add(
    f"{IS} _ _ [,] and it loses all other _",
    identity,
    Maybe(sequence(extra)),
    one_of({"card types": False, "abilities": True}),
    _nothing_else,
)


def _in_every_zone(first: Ability, spells: Group, cards: Group) -> tuple[Ability, ...] | None:
    if not (isinstance(first, Static) and isinstance(cards, Objects)) or cards.zone:
        return None
    groups = spells, *(Objects(zone, cards.parts) for zone in _OFF_THE_BATTLEFIELD)
    parts = [part for part in first.parts if isinstance(part, Modify)]
    if len(parts) < len(first.parts) or OwnedBy(YOU) not in cards.parts:
        return None
    elsewhere = tuple(structs.replace(part, what=Each(Union(groups))) for part in parts)
    return first, structs.replace(first, parts=elsewhere)


paragraph.add(
    "_ . the same is true for _ and _ that aren't on the battlefield .",
    static,
    plural,
    plural,
    _in_every_zone,
)
