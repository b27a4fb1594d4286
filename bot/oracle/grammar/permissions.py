"""Leave to play cards from other zones: for a time, or for as long as something stands."""

from msgspec import structs

from bot.engine.effects.control import Later
from bot.engine.effects.lasting import Apply
from bot.engine.effects.playing import ReplaceLeave
from bot.engine.state import Until
from bot.engine.words.abilities import Spell, Triggered
from bot.engine.words.casting import Permit
from bot.engine.words.conditions import TurnOf
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Is, OwnedBy
from bot.engine.words.groups import Among, Objects, Players
from bot.engine.words.node import Group, Site, Things, holds_a
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import (
    CURRENT,
    YOU,
    Any,
    Each,
    ExiledWith,
    OwnerOf,
    Those,
    TopCards,
)
from bot.engine.words.ways import CAST, FREE, PLAY, Way
from bot.oracle.grammar.cost_changes import for_next_spell, next_spell
from bot.oracle.grammar.costs import payments
from bot.oracle.grammar.other_turns import TurnBegins
from bot.oracle.grammar.play_terms import kinds, permit_on, terms
from bot.oracle.grammar.rules import (
    Parts,
    clause,
    condition,
    duration,
    objects,
    sentence,
    singular,
    state,
    static,
)
from bot.oracle.grammar.statics import playable, source, spells, stands, uncast
from bot.oracle.marks import Pronoun, here, unsaid
from bot.oracle.parser import Maybe, Peek, Rule, some

# For a time

cards: Rule[Things] = Rule()
cards.add("_", objects, lambda it: None if isinstance(it, Each) else it)
cards.add("_ [the] cards exiled this way", here, lambda at: Those(Pronoun(at, "made", "exile")))
YOURS_EXILED = Each(Among(ExiledWith(), (OwnedBy(YOU),)))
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
permission.add("you may _ _", granted, Maybe(terms), permit_on)
permission.add(
    "its owner may _ _",
    granted,
    Maybe(terms),
    lambda it, more: permit_on(structs.replace(it, who=OwnerOf(CURRENT)), more),
)
duration.means("until your next end step", "your next end step")
how_long: Rule[Until] = Rule()
how_long.include(duration)
how_long.means("for as long as it|they remain(s) exiled", "forever")
how_long.means("for as long as that|those card(s) remain(s) exiled", "forever")


def for_a_time(permit: Permit | None, until: Until) -> Effect | None:
    return permit and Apply((permit,), until)


clause.add(
    "_ _ _",
    permission,
    how_long,
    Maybe(terms),
    lambda it, until, more: for_a_time(permit_on(it, more), until),
)
clause.add("_ until you exile another card with ~", permission, lambda it: ReplaceLeave((it,)))
clause.add("_ , _", how_long, permission, lambda until, it: for_a_time(it, until))
clause.add(
    "_ , _ if _",
    how_long,
    permission,
    condition,
    lambda until, it, test: (
        None if holds_a(test, Pronoun) else for_a_time(permit_on(it, (Way(provided=test),)), until)
    ),
)
clause.add(
    "_ , _ if it 's a|an _",
    how_long,
    permission,
    singular,
    lambda until, it, kind: (
        for_a_time(structs.replace(it, only=Any(spell)), until)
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

# While something stands

source.means("from among cards you own exiled with ~", YOURS_EXILED)
standing: Rule[Permit] = Rule()
# "Play lands and cast spells from …" stands as two permissions: see `statics`.
_not_by_kind = Peek(lambda text, at: text.words[at : at + 2] != ["play", "lands"] or None)
standing.add(
    "you may _ _ _",
    _not_by_kind,
    granted,
    Maybe(terms),
    lambda _, it, more: (
        permit_on(it, more)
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
    permits = [permit_on(Permit(where, way, Any(kind)), more) for kind, way in found]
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
        (only := uncast(kind)) and permit_on(Permit(where, CAST, Any(only), once=True), more)
    ),
)
static.add("once each turn , _", one_spell, lambda it: stands((it,)))
static.add("[once] during each of your turns , _", one_spell, lambda it: stands((it,), TurnOf(YOU)))


# Rarer times, places and players

granted.add(
    "cast _ from your graveyard as an adventure",
    objects,
    lambda it: (
        Permit(it, CAST, Any(Objects(None, (Is("Adventure"),))))
        if not isinstance(it, Each)
        else None
    ),
)
granted.add(
    "cast _ from any graveyard", spells, lambda only: Permit(Each(Objects("graveyard")), CAST, only)
)
cards.add("_ those exiled cards", here, lambda at: Pronoun(at, "those", "card"))
clause.add(
    "during your next turn , _",
    permission,
    lambda it: Later(
        Triggered((TurnBegins("turn", whose=YOU),), Apply((it,), "end of turn"), at_once=True)
    ),
)
sentence.add(
    "for each of _ , its owner may play it for as long as it remains exiled",
    cards,
    lambda them: Apply((Permit(them, PLAY, who=OwnerOf(CURRENT)),)),
)


class ExiledBySpell(ExiledWith, frozen=True):
    def works_in(self, site: Site) -> bool:
        return isinstance(site.parts[0], Spell)  # a permanent may have exiled others before


cards.means("cards you own exiled this way", Each(Among(ExiledBySpell(), (OwnedBy(YOU),))))
