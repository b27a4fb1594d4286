"""Leave to play cards from other zones: now, for a time, or for as long as something stands."""

import re
from collections.abc import Callable

from msgspec import structs

from bot.cards.card import Face
from bot.engine.actions.zones import BOTTOM
from bot.engine.costs.kinds import ItsManaCost, Mana
from bot.engine.effects.control import If
from bot.engine.effects.lasting import Apply
from bot.engine.effects.playing import CastCopies, ExileUntil, Reform, ReplaceLeave
from bot.engine.effects.spells import Cast
from bot.engine.state import Change, Until
from bot.engine.words.abilities import Static
from bot.engine.words.casting import CostChange, Permit
from bot.engine.words.conditions import StillIn, TurnOf
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import AllOf, Among, Compare, Objects, OwnedBy, Players, Targeting
from bot.engine.words.node import Condition, Filter, Group, Node, Num, Things, holds_a
from bot.engine.words.replacements import Replace, SendTo, Would, as_enters
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    THIS,
    YOU,
    Any,
    Chosen,
    Each,
    ExiledWith,
    FromEvent,
    OwnerOf,
    Those,
    TopCards,
)
from bot.engine.words.ways import CAST, FREE, PLAY, Form, Way
from bot.oracle import joining
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.casting import generic
from bot.oracle.grammar.cost_changes import for_next_spell, next_spell
from bot.oracle.grammar.costs import by_doing, orders, payments
from bot.oracle.grammar.entering import arrivals
from bot.oracle.grammar.groups import CARD, zones_of
from bot.oracle.grammar.nouns import place
from bot.oracle.grammar.references import Quantity, quantity
from bot.oracle.grammar.riders import does_not
from bot.oracle.grammar.rules import (
    Noun,
    Parts,
    action,
    bound,
    clause,
    condition,
    duration,
    noun,
    objects,
    picked,
    sentence,
    singular,
    state,
    static,
)
from bot.oracle.grammar.shorthand import Costs
from bot.oracle.grammar.statics import playable, source, spells, stands, uncast
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import MARKS, Pronoun, Rider, after, here, unsaid
from bot.oracle.parser import Maybe, Peek, Rule, Span, Token, one_of, sequence, some
from bot.oracle.rewriting import reread
from bot.oracle.text import Text

# On what terms

it_ = one_of({"it|them": True, "that|those|the spell(s)|card(s)": True, "spells this way": True})
kinds = one_of({"color": Way(any_mana="color"), "type": Way(any_mana="type")})
any_mana: Rule[Way] = Rule()
any_mana.add("mana of any _ can be spent to cast _", kinds, it_, lambda way, _: way)
any_mana.add(
    "you|they may spend mana as though it were mana of any _ to cast _",
    kinds,
    it_,
    lambda way, _: way,
)
term: Rule[Way] = Rule()
free = one_of({"without paying its|their mana cost(s)": Way(FREE.name, ())})
term.include(free)
term.means("as though it|they had flash", Way(timing="instant"))
term.add(
    "by _ in addition to [paying] its|their other costs",
    Span(by_doing),
    lambda found: Way(found[1], extra=found[0]),
)
term.add(
    "by _ rather than paying its|their mana cost(s)",
    Span(by_doing),
    lambda found: Way(found[1], found[0]),
)
term.add("[,] and _", any_mana, lambda way: way)
# A pronoun there would be about the card, and a way's costs know that only as their source.
terms: Rule[tuple[Way, ...]] = Rule()
terms.add(
    "_", sequence(term), lambda ways: None if any(holds_a(w, Pronoun) for w in ways) else ways
)


def on_terms(way: Way | None, more: tuple[Way, ...] | None) -> Way | None:
    for other in more or ():
        both = way and way.combined(other)
        way = (
            way
            and both
            and structs.replace(both, name=other.name or way.name, zone=way.zone, lands=way.lands)
        )
    return way


def _permit(permit: Permit, more: tuple[Way, ...] | None) -> Permit | None:
    way = on_terms(permit.way, more)
    return way and structs.replace(permit, way=way)


# What becomes of it: sentences about the leave that the one before gave


class _WayRider(Rider, frozen=True):
    way: Way = Way()

    def amends(self, node: Node) -> Node | None:
        if isinstance(node, Way):
            return on_terms(node, (self.way,)) if node.zone else node
        return None


def _form(part: Replace | CostChange) -> Form:
    return Form(gains=(Static((part,), zone=None),))


def _gaining(part: Replace | CostChange) -> Way:
    return Way(forms=(_form(part),))


def _instead_of_graveyard(dest: SendTo) -> Way:
    return _gaining(Replace(Would("move", THIS, origin="stack", dest="graveyard"), dest))


that_spell = one_of({"that spell|card": True, "a spell cast this way": True})
outcome: Rule[Way] = Rule()
outcome.include(any_mana)
outcome.add("if you cast a spell this way , _", any_mana, lambda way: way)
outcome.add(
    "if _ would be put into a|your|their graveyard [this turn] , exile it instead",
    that_spell,
    lambda _: _instead_of_graveyard(SendTo("exile")),
)
outcome.add(
    "a|each spell cast this way costs _ more to cast",
    generic,
    lambda n: _gaining(CostChange(THIS, Num(n))),
)
outcome.add(
    "if _ would be put into a graveyard , put it on the bottom of its owner 's library instead",
    that_spell,
    lambda _: _instead_of_graveyard(SendTo("library", BOTTOM)),
)
entrant = one_of({"it|~": True, "that creature|artifact|permanent": True})
arrives: Rule[Way] = Rule()
arrives.add(
    "_ enters _",
    entrant,
    arrivals,
    lambda _, how: None if holds_a(how, MARKS) else _gaining(as_enters(how)),
)
outcome.add("if you cast a spell this way , _", arrives, lambda way: way)
sentence.add("_", outcome, lambda way: _WayRider("way", way=way))
afterwards: Rule[Way] = Rule()
afterwards.include(outcome)
afterwards.add("if you do , _", arrives, lambda way: way)


def _amended(ability: Ability, way: Way) -> tuple[Ability, ...] | None:
    changed = joining.amended(ability, _WayRider("way", way=way))
    return (changed,) if changed != ability and isinstance(changed, Ability) else None


paragraph.add("_ . _ .", static, afterwards, _amended)

# The spell whose casting triggered this


def _follows_a_cast(text: Text, at: int) -> bool | None:
    trigger = r"[Ww]hen(ever)? you (next )?cast [^,]*creature spell[^,]*,$"
    return True if re.search(trigger, text.between(0, at)) else None


just_cast = Peek(_follows_a_cast)
clause.add(
    "_ that|it [creature] enters _",
    just_cast,
    arrivals,
    lambda _, how: (
        Reform(FromEvent("obj"), _form(as_enters(how))) if not holds_a(how, MARKS) else None
    ),
)
clause.add(
    "_ it gains _ until end of turn",
    just_cast,
    lex.simple_keyword,
    lambda _, word: Reform(
        FromEvent("obj"),
        _form(as_enters(Apply((Modify(THIS, Change(gain=(word,))),), "end of turn"))),
    ),
)

# For a time

cards: Rule[Things] = Rule()
cards.add("_", objects, lambda it: None if isinstance(it, Each) else it)
cards.add("_ [the] cards exiled this way", here, lambda at: Those(Pronoun(at, "made", "exile")))
_YOURS_EXILED = Each(Among(ExiledWith(), (OwnedBy(YOU),)))
these: Rule[Things] = Rule()
these.include(cards)
these.add("_ from exile", cards, lambda it: it if isinstance(it, Pronoun) else None)
granted: Rule[Permit] = Rule()
granted.add("play _", these, lambda what: Permit(what, PLAY))
granted.add("cast _", these, lambda what: Permit(what, CAST))
granted.add("cast _ from among _", spells, cards, lambda only, what: Permit(what, CAST, only))
granted.add("play lands and cast spells from among _", cards, lambda what: Permit(what, PLAY))
granted.add(
    "cast a|an _ from among _",
    singular,
    cards,
    lambda kind, what: (only := uncast(kind)) and Permit(what, CAST, Any(only), once=True),
)
granted.add("play one of _", cards, lambda what: Permit(what, PLAY, once=True))

permission: Rule[Permit] = Rule()
permission.add("you may _ _", granted, Maybe(terms), _permit)
permission.add(
    "its owner may _ _",
    granted,
    Maybe(terms),
    lambda it, more: _permit(structs.replace(it, who=OwnerOf(CURRENT)), more),
)
duration.means("until your next end step", "your next end step")
how_long: Rule[Until] = Rule()
how_long.include(duration)
how_long.means("for as long as it|they remain(s) exiled", "forever")
how_long.means("for as long as that|those card(s) remain(s) exiled", "forever")


def _lasting(permit: Permit | None, until: Until) -> Effect | None:
    return permit and Apply((permit,), until)


clause.add(
    "_ _ _",
    permission,
    how_long,
    Maybe(terms),
    lambda it, until, more: _lasting(_permit(it, more), until),
)
clause.add("_ until you exile another card with ~", permission, lambda it: ReplaceLeave((it,)))
clause.add("_ , _", how_long, permission, lambda until, it: _lasting(it, until))
clause.add(
    "_ , _ if _",
    how_long,
    permission,
    condition,
    lambda until, it, test: (
        None if holds_a(test, Pronoun) else _lasting(_permit(it, (Way(provided=test),)), until)
    ),
)
clause.add(
    "_ , _ if it 's a|an _",
    how_long,
    permission,
    singular,
    lambda until, it, kind: (
        _lasting(structs.replace(it, only=Any(spell)), until)
        if (spell := uncast(kind)) and not it.only
        else None
    ),
)
clause.add(
    "you may cast _ this turn as though they had flash",
    spells,
    lambda it: Apply((GameRule(it, "has flash"),), "end of turn"),
)
clause.add(
    "_ can be cast without paying its mana cost",
    next_spell,
    lambda it: for_next_spell((Permit(it, Way(FREE.name, ())),)),
)

# Now (CR 608.2g)


def _is_now(text: Text, at: int) -> bool | None:
    """Whether nothing earlier in the sentence gives it a duration."""
    start = max((end for end in range(at) if text.words[end] == "."), default=0)
    return {"until", "long", "during"}.isdisjoint(text.words[start:at]) or None


now = Peek(_is_now)
after_place: Rule[Filter] = Rule()
after_place.include(suffix, last_suffix)


def _some_spells(
    at: int, how_many: Quantity, kind: Noun, where: Group, more: Filter | None
) -> Cast | None:
    spell = uncast(kind.group)
    if not isinstance(spell, Objects) or how_many.plural != kind.plural:
        return None
    parts = (*spell.parts, more) if more else spell.parts
    what = Chosen(where, how_many.most, how_many.least, label=at)
    return Cast(what, only=AllOf(parts) if parts else None)


pile: Rule[Group] = Rule()
pile.add(
    "_",
    place,
    lambda it: (
        None
        if any(type(part) is Each for one in it.parts for part in one.children())
        or it.zone in ("battlefield", "library")
        else Among(it.among)
        if it.among
        else Objects(it.zone, it.parts)
    ),
)
pile.add("from among _ cards exiled this way", here, lambda at: Among(Pronoun(at, "made", "exile")))
pile.means("from among cards you own exiled with ~", _YOURS_EXILED.group)
does_not.means("you don't cast that|it [card] [this way]", "you")
casting: Rule[Cast] = Rule()
casting.add("cast _", picked, lambda what: None if isinstance(what, Each) else Cast(what))
casting.add("play _", picked, lambda what: None if isinstance(what, Each) else Cast(what, PLAY))
casting.add("cast _ _ _ _ _", here, quantity, noun, pile, Maybe(after_place), _some_spells)
small_enough: Rule[Filter] = Rule()
small_enough.add("if that|the spell 's mana value is _", bound, lambda b: Compare("mana_value", *b))


def _now(_: bool, cast: Cast, more: tuple[Way, ...] | None, only: Filter | None) -> Effect | None:
    way = on_terms(cast.way, more)
    if not way or (only and cast.only) or _is_a_spell_already(cast.what):
        return None
    if way == PLAY and getattr(cast.what, "form", "") in ("them", "those"):
        return None  # with no time given, that is leave for as long as they stay where they are
    return structs.replace(cast, way=way, only=only or cast.only)


def _is_a_spell_already(what: Things) -> bool:
    return isinstance(what, Chosen | Target) and not zones_of(what.group).isdisjoint(
        ("stack", "battlefield")
    )


action.add(
    "_ cast ~ from your graveyard", now, lambda _: If(StillIn(THIS, "graveyard"), Cast(THIS))
)
action.add("_ _ _ _", now, casting, Maybe(terms), Maybe(small_enough), _now)
for template in (
    "copy _ . you may cast the copy|copies _",
    "copy _ . you may cast any number of the copies _",
    "copy _ . if you do , you may cast the copy _",
    "copy _ [,] and|then you may cast the copy _",
):
    action.add(
        template,
        objects,
        Maybe(terms),
        lambda what, more: (way := on_terms(CAST, more)) and CastCopies(what, way),
    )


def _exile_until(at: int, library: Things, wanted: Group, end: int) -> Effect | None:
    if not isinstance(wanted, Objects) or wanted.zone or CARD not in wanted.parts:
        return None
    return ExileUntil(wanted, library, at, end)


action.add(
    "exile(s) _ cards from the top of _ library until you|they exile a|an _ _",
    here,
    lex.possessive,
    singular,
    after,
    _exile_until,
)

# While something stands

source.means("from among cards you own exiled with ~", _YOURS_EXILED)
standing: Rule[Permit] = Rule()
standing.add(
    "you may _ _",
    granted,
    Maybe(terms),
    lambda it, more: (
        _permit(it, more)
        if not it.once and not it.only and isinstance(unsaid(it.what), ExiledWith | TopCards)
        else None
    ),
)
standing.add(
    "you may pay _ rather than pay the mana cost for _",
    payments,
    spells,
    lambda paid, it: Permit(it, Way("alternative cost", paid)),
)
standing.add(
    "you may spend mana as though it were mana of any _ to cast _",
    kinds,
    spells,
    lambda way, it: Permit(it, structs.replace(way, name="with any mana")),
)
standing.add(
    "any player may cast _ as though they had flash",
    spells,
    lambda it: Permit(it, Way("with flash", timing="instant"), who=Any(Players())),
)
state.add("_", standing, lambda it: (it,))


def _each_kind(
    found: tuple[tuple[Group, Way], ...], where: Things, more: tuple[Way, ...]
) -> Parts | None:
    permits = [_permit(Permit(where, way, Any(kind)), more) for kind, way in found]
    return tuple(one for one in permits if one) if all(permits) else None


state.add("you may _ _ _", some(playable, "and"), source, terms, _each_kind)

state.add(
    "you may look at the top card of your library any time , and you may _ "
    "from the top of your library",
    some(playable, "and"),
    lambda found: (GameRule(YOU, "sees top card"), *(_each_kind(found, TopCards(YOU), ()) or ())),
)

anywhere: Rule[Things] = Rule()
anywhere.include(source)
anywhere.means("from your hand", Each(Objects("hand", (OwnedBy(YOU),))))
one_spell: Rule[Permit] = Rule()
one_spell.add(
    "you may cast a|an _ _ _",
    singular,
    anywhere,
    Maybe(terms),
    lambda kind, where, more: (
        (only := uncast(kind)) and _permit(Permit(where, CAST, Any(only), once=True), more)
    ),
)
static.add("once each turn , _", one_spell, lambda it: stands((it,)))
static.add("[once] during each of your turns , _", one_spell, lambda it: stands((it,), TurnOf(YOU)))

# A card's own

_BURIED = Way("from the graveyard", zone="graveyard")
static.add("you may cast ~ from your graveyard _", terms, lambda more: on_terms(_BURIED, more))
static.means("you may cast ~ from exile", Way("from exile", zone="exile"))
_FLASH = "you may cast ~ as though it had flash"


def _flash_if(test: Condition) -> Static | None:
    if holds_a(test, Targeting):
        return None  # that is known only once the casting has begun
    return stands((GameRule(THIS, "has flash"),), test)


static.add(f"{_FLASH} if _", condition, _flash_if)
static.add(f"if _ , {_FLASH}", condition, _flash_if)
static.add(f"as long as _ , {_FLASH}", condition, _flash_if)
static.add(
    f"{_FLASH} if you pay _ more to cast it",
    lex.mana,
    lambda mana: Way("with flash", extra=(Mana(mana),), timing="instant"),
)
static.add(
    f"{_FLASH} if you _ as an additional cost to cast it",
    orders,
    lambda paid: Way("with flash", extra=paid, timing="instant"),
)


@face_rule
def from_the_graveyard_too(face: Face, lines: list[Line]) -> list[Line]:
    def read(match: re.Match[str]) -> tuple[Ability, ...]:
        own = (one for line in lines for one in line.abilities if isinstance(one, Way))
        return tuple(structs.replace(way, zone="graveyard") for way in own if way.name == match[1])

    return reread(lines, r"You may cast [^.]+ from your graveyard using its (\S+) ability\.", read)


# Keywords given to cards in a graveyard. A mechanic enters what its cost makes of it.

GRANTED_WAYS: dict[str, Callable[[Costs], Way]] = {
    "flashback": lambda paid: Way("flashback", paid, zone="graveyard", then_exile=True)
}
way_name = Token(lambda word: word if word in GRANTED_WAYS else None)
its_own_cost: Rule[str] = Rule()
its_own_cost.add(
    ". the|its _ cost is equal to its|that [card 's] mana cost", way_name, lambda name: name
)


def _grant(what: Things, name: str, again: str) -> Permit | None:
    buried = isinstance(what, Each | Target) and zones_of(what.group) == {"graveyard"}
    if name != again or not buried:
        return None
    return Permit(what, GRANTED_WAYS[name]((ItsManaCost(""),)), who=OwnerOf(CURRENT))


clause.add(
    "_ gains _ until end of turn _",
    objects,
    way_name,
    its_own_cost,
    lambda what, name, again: (
        _lasting(_grant(what, name, again), "end of turn") if isinstance(what, Target) else None
    ),
)
state.add(
    "_ has|have _ _",
    objects,
    way_name,
    its_own_cost,
    lambda what, name, again: (it := _grant(what, name, again)) and (it,),
)
