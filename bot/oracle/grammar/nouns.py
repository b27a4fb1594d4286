"""Kinds of object and player: "nontoken creature you control with power 2 or less"."""

from typing import Literal, NamedTuple, cast

from bot.cards.card import COLORS
from bot.engine.card_types import CARD_TYPES, PERMANENT_TYPES, SUBTYPES, SUPERTYPES
from bot.engine.events import EventKind
from bot.engine.state import Zone
from bot.engine.words.amounts import ONE, Stat
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import (
    AllOf,
    Among,
    AnyOf,
    AttachedTo,
    Called,
    CastWith,
    Colored,
    Compare,
    ControlledBy,
    HasCounter,
    HasKeyword,
    InCombatWith,
    Is,
    Meets,
    Not,
    Objects,
    OfChosen,
    Op,
    OwnedBy,
    Players,
    Same,
    Shares,
    StatName,
    Status,
    Targeting,
    Union,
)
from bot.engine.words.node import Filter, Group, Things
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, Each
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import (
    Bound,
    Noun,
    adjective,
    any_player,
    bound,
    described,
    noun,
    objects,
    plural,
    singular,
    tested,
    whose,
)
from bot.oracle.parser import Maybe, Rule, Token, one_of, sequence, series, some

CREATURE = Is("Creature")
SPELL = Not(Status("ability"))
CARD = Not(Status("token"))
_HISTORIC = AnyOf((Is("Artifact"), Is("Legendary"), Is("Saga")))  # CR 700.6
_OUTLAW = AnyOf(tuple(map(Is, ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"))))
_COLOR_LETTERS = {word: letter for letter, word in COLORS.items()}


def all_of(parts: tuple[Filter, ...]) -> Filter:
    return parts[0] if len(parts) == 1 else AllOf(parts)


def narrowed(group: Group, *parts: Filter) -> Group:
    match group:
        case Objects():
            return Objects(group.zone, group.parts + parts)
        case Players():
            return Players(group.parts + parts)
        case Among():
            return Among(group.things, group.parts + parts)
    assert isinstance(group, Union)
    return Union(tuple(narrowed(one, *parts) for one in group.groups))


def zones_of(group: Group) -> set[str | None]:
    if isinstance(group, Union):
        return {zone for one in group.groups for zone in zones_of(one)}
    return {group.zone if isinstance(group, Objects) else type(group).__name__.lower()}


def _non(word: str) -> Filter | None:
    rest = word[3:].removeprefix("-")
    if word[:3].lower() != "non":
        return None
    if rest.capitalize() in CARD_TYPES | SUPERTYPES or rest in SUBTYPES:
        return Not(Is(rest if rest in SUBTYPES else rest.capitalize()))
    if rest in _COLOR_LETTERS:
        return Not(Colored(_COLOR_LETTERS[rest]))
    return Not(Status(rest)) if rest in ("token", "attacking", "blocking") else None


# Adjectives

quality: Rule[Filter] = Rule()
quality.add("_", lex.color, Colored)
quality.add("_", lex.supertype, Is)
quality.include(Token(_non))
quality.means("historic", _HISTORIC)
quality.means("untapped", Not(Status("tapped")))
quality.means("kicked", CastWith("kicker"))
for word in ("colorless", "monocolored", "multicolored"):
    quality.means(word, Colored(word))
for word in [
    "tapped",
    "attacking",
    "blocking",
    "blocked",
    "unblocked",
    "enchanted",
    "equipped",
    "modified",
    "face-down",
]:
    quality.means(word, Status(word))

kind: Rule[Filter] = Rule()
kind.add("_", lex.card_type, Is)
kind.add("_", lex.subtype, Is)
kind.means("permanent", Status("permanent"))

single: Rule[Filter] = Rule()
single.include(quality, kind)
adjective.include(single)
adjective.add("_", series(single, "or|and/or"), AnyOf)
adjective.add("_", series(kind, "and"), AnyOf)  # instant and sorcery cards
adjectives = sequence(adjective, "")
adjectives.add(
    "_ , _",
    quality,
    adjectives,
    lambda first, rest: (first, *rest) if not isinstance(rest[0], AnyOf) else None,
)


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


def _described(parts: tuple[Filter, ...], it: _Kind) -> _Kind | None:
    # "Land or nonblack creature" is two kinds of permanent, not one with two adjectives.
    mixed = any(
        isinstance(p, AnyOf) and p != _HISTORIC and len({*map(_is_type, p.parts)}) > 1
        for p in parts
    )
    return None if mixed and it.zone == "battlefield" else it._replace(parts=parts + it.parts)


simple: Rule[_Kind] = Rule()
simple.include(head)
simple.add("_ _", adjectives, head, _described)


def _is_type(part: Filter) -> bool:
    return isinstance(part, Is) and part.word not in SUPERTYPES


def _alternatives(kinds: tuple[_Kind, ...]) -> tuple[_Kind, ...] | None:
    """ "Artifact or enchantment", unless the words are better read as adjectives of the last."""
    first, last = kinds[0], kinds[-1]
    if len({one.plural for one in kinds}) > 1 or any(
        isinstance(p, AnyOf) and p != _HISTORIC for p in last.parts
    ):
        return None
    if len({one.zone for one in kinds}) > 1:
        return (
            kinds
            if {one.zone for one in kinds[1:]} == {"battlefield"} and first.zone == "stack"
            else None
        )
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


def compare(name: StatName, limit: Bound) -> Filter:
    return Compare(name, cast(Op, limit.op), limit.amount)


def happened(kind: EventKind, role: Literal["what", "whom"], other: Things | None = None) -> Filter:
    """That it was that party to such an event this turn."""
    pattern = (
        When(kind, what=CURRENT, whom=other)
        if role == "what"
        else When(kind, what=other, whom=CURRENT)
    )
    return Meets(Compared(Tally(pattern), ">=", ONE))


keyword_name = one_of(
    {
        word: word
        for word in (
            "flashback",
            "cycling",
            "kicker",
            "morph",
            "madness",
            "prowess",
            "toxic",
            "decayed",
            "flanking",
            "disturb",
            "mentor",
        )
    }
)
keyword_name.include(lex.simple_keyword)

suffix: Rule[Filter] = Rule()
suffix.add("_ control(s)", any_player, ControlledBy)
suffix.add("_ own(s)", any_player, OwnedBy)
suffix.means("you cast", ControlledBy(YOU))
suffix.means("your opponents cast", ControlledBy(Any(OPPONENTS)))
suffix.means("you don't control", Not(ControlledBy(YOU)))
suffix.means("you don't own", Not(OwnedBy(YOU)))
suffix.means("you both own and control", AllOf((OwnedBy(YOU), ControlledBy(YOU))))
suffix.add("with _", some(keyword_name, "or"), lambda words: any_of(tuple(map(HasKeyword, words))))
suffix.add("without _", keyword_name, lambda word: Not(HasKeyword(word)))
suffix.add(
    "with power or toughness _",
    bound,
    lambda b: AnyOf((compare("power", b), compare("toughness", b))),
)
suffix.add("with a|an _ counter on it", lex.counter_kind, HasCounter)
suffix.add("with [one or more] _ counters on it|them", lex.counter_kind, HasCounter)
suffix.means("with a counter on it", HasCounter())
suffix.means("with [one or more] counters on it|them", HasCounter())
suffix.means("with no counters on it|them", Not(HasCounter()))
suffix.add("with no _ counters on it|them", lex.counter_kind, lambda kind: Not(HasCounter(kind)))
suffix.add("without a|an _ counter on it", lex.counter_kind, lambda kind: Not(HasCounter(kind)))
suffix.means("named ~", Shares("name", THIS))
suffix.means("not named ~", Not(Shares("name", THIS)))
suffix.add("named _", some(lex.name, "or"), lambda names: any_of(tuple(map(Called, names))))
suffix.means("of the chosen type|color", OfChosen())
suffix.means("with the chosen name", OfChosen())
suffix.means("other than ~", Not(Same(THIS)))
suffix.add("that 's|is|are _", described, lambda part: part)
suffix.add("that isn't|aren't _", described, Not)
suffix.add(
    "except for _", some(lex.subtypes, "and"), lambda words: Not(any_of(tuple(map(Is, words))))
)
suffix.means("that was|were dealt damage this turn", happened("damage", "whom"))
suffix.means("that dealt damage this turn", happened("damage", "what"))
suffix.means("that dealt damage to you this turn", happened("damage", "what", YOU))
suffix.means("that attacked this turn", happened("attack", "what"))
suffix.means(
    "that attacked or blocked this turn",
    AnyOf((happened("attack", "what"), happened("block", "what"))),
)
suffix.means("that entered this turn", Status("new this turn"))
suffix.means("that was|were put there from anywhere this turn", Status("new this turn"))
suffix.add(
    "dealt damage by _ this turn", objects, lambda source: happened("damage", "whom", source)
)
suffix.means("that blocked this turn", happened("block", "what"))
suffix.means("that was|were put there this turn", Status("new this turn"))
suffix.means(
    "that was|were put there from the battlefield this turn",
    Meets(Compared(Tally(When("move", origin="battlefield", became=CURRENT)), ">=", ONE)),
)
suffix.means("that has an adventure", Status("adventurer"))
suffix.means("that 's one or more colors", Not(Colored("colorless")))
suffix.add(
    "that doesn't have a|an _ counter on it", lex.counter_kind, lambda kind: Not(HasCounter(kind))
)
suffix.add("_ 's blocking", objects, lambda it: InCombatWith("blocked by", it))
suffix.means("attacking you", InCombatWith("attacking", YOU))
suffix.means("that 's attacking you", InCombatWith("attacking", YOU))

# These end in a phrase of their own, which would claim any "you control" that came after.
last_suffix: Rule[Filter] = Rule()
suffix.add(
    "with _ _",
    lex.stat,
    bound,
    lambda name, b: None if any(b.amount.children()) else compare(name, b),
)
last_suffix.add(
    "with _ _",
    lex.stat,
    bound,
    lambda name, b: compare(name, b) if any(b.amount.children()) else None,
)
last_suffix.add(
    "except for _",
    objects,
    lambda it: Not(Same(it)) if isinstance(it, Each) and ControlledBy(YOU) in it.walk() else None,
)
last_suffix.add("attached to _", tested, AttachedTo)
last_suffix.add("that target(s) _", tested, Targeting)
last_suffix.add("that target(s) _", any_player, Targeting)
last_suffix.add("blocking _", objects, lambda it: InCombatWith("blocking", it))
last_suffix.add("blocked by _", objects, lambda it: InCombatWith("blocked by", it))
last_suffix.add(
    "blocking or blocked by _",
    objects,
    lambda it: AnyOf((InCombatWith("blocking", it), InCombatWith("blocked by", it))),
)
last_suffix.add("with the same name as _", tested, lambda it: Shares("name", it))
last_suffix.add("that share(s) a color with _", objects, lambda it: Shares("colors", it))
last_suffix.add("that share(s) a creature type with _", objects, lambda it: Shares("subtypes", it))
last_suffix.add("that share(s) a card type with _", objects, lambda it: Shares("types", it))
last_suffix.add(
    "other than _", objects, lambda it: Not(Same(it)) if "This" not in repr(it) else None
)
extreme = one_of({"greatest|highest": "greatest", "least|lowest": "least"})
last_suffix.add(
    "with the _ _ among _",
    extreme,
    lex.stat,
    plural,
    lambda how, name, among: Compare(name, "==", Stat(Each(among), name, how)),  # type: ignore[arg-type]
)


def any_of(parts: tuple[Filter, ...]) -> Filter:
    return parts[0] if len(parts) == 1 else AnyOf(parts)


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


noun.add("_ _", kinds, Maybe(ending), _noun)


def _greatest(it: Noun, how: str, name: StatName) -> Noun:
    best = Stat(Each(it.group), name, "greatest" if how == "greatest" else "least")
    return it._replace(group=narrowed(it.group, Compare(name, "==", best)))


plain: Rule[Noun] = Rule()
plain.add("_ _", kinds, Maybe(ending), _noun)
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
described.add("a|an _ or a|an _", simple, simple, lambda a, b: _as_filter((a, b)))


def _as_filter(found: tuple[_Kind, ...]) -> Filter | None:
    options = [tuple(part for part in one.parts if part not in (CARD, SPELL)) for one in found]
    return any_of(tuple(map(all_of, options))) if all(options) else None
