"""A card's own leave to be cast, and the keywords that give it to cards in a graveyard."""

import re
from collections.abc import Callable

from msgspec import structs

from bot.cards.card import Face
from bot.engine.costs.kinds import ItsManaCost, Mana
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.control import Later
from bot.engine.stack.plays import has_window
from bot.engine.state import Scope
from bot.engine.words.abilities import CastOnly, Static, Triggered
from bot.engine.words.casting import Permit
from bot.engine.words.conditions import Matches, Negated
from bot.engine.words.effect import Ability
from bot.engine.words.filters import Targeting, WasCast
from bot.engine.words.node import Condition, Things, holds_a
from bot.engine.words.replacements import as_enters
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    THIS,
    YOU,
    ControllerOf,
    Each,
    OwnerOf,
)
from bot.engine.words.triggers import Beginning
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.costs import orders
from bot.oracle.grammar.groups import zones_of
from bot.oracle.grammar.permissions import for_a_time
from bot.oracle.grammar.play_terms import form_with, on_terms, terms
from bot.oracle.grammar.rules import (
    clause,
    condition,
    objects,
    state,
    static,
)
from bot.oracle.grammar.shorthand import Costs
from bot.oracle.grammar.statics import stands
from bot.oracle.grammar.triggers import next_moment
from bot.oracle.layouts import Line, face_rule
from bot.oracle.parser import Rule, Token
from bot.oracle.rewriting import reread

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


class AtSorceryTime(Condition, frozen=True):
    who: Things = YOU

    def holds(self, g: World, scope: Scope) -> bool:
        return any(has_window(g, seat) for seat in self.who.find(g, scope))

    def __str__(self) -> str:
        return f"{self.who} could cast a sorcery"


_AT_CLEANUP = Triggered(
    (Beginning("step", step="cleanup"),),
    Sacrifice(ControllerOf(THIS), THIS),
    text="It was cast when a sorcery couldn't have been: its controller sacrifices it.",
)
paragraph.means(
    f"{_FLASH} . if you cast it any time a sorcery couldn't have been cast , the controller of "
    "the permanent it becomes sacrifices it at the beginning of the next cleanup step .",
    (
        Way(
            "with flash",
            provided=Negated(AtSorceryTime()),
            timing="instant",
            forms=(form_with(as_enters(Later(_AT_CLEANUP))),),
        ),
    ),
)
next_moment.means("the beginning of the next cleanup step", Beginning("step", step="cleanup"))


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
        for_a_time(_grant(what, name, again), "end of turn") if isinstance(what, Target) else None
    ),
)
state.add(
    "_ has|have _ _",
    objects,
    way_name,
    its_own_cost,
    lambda what, name, again: (it := _grant(what, name, again)) and (it,),
)


# From the graveyard, at times

static.add(
    "as long as _ , you may cast ~ from your graveyard _",
    condition,
    terms,
    lambda test, more: on_terms(structs.replace(_BURIED, provided=test), more),
)
paragraph.means(
    "you may cast ~ from your graveyard , but not from anywhere else .",
    (_BURIED, CastOnly(Matches(THIS, WasCast("graveyard")))),
)
