"""Activating abilities: how often, by whom, for how much, and what that triggers."""

from msgspec import structs

from bot.engine.costs.kinds import Mana, TapSelf
from bot.engine.costs.payment import ACTIVATION, NO_TAP
from bot.engine.effects.control import Modal
from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.activating import OneMoreUse, TimesActivated
from bot.engine.words.casting import CostChange
from bot.engine.words.conditions import Compared, During, TurnOf
from bot.engine.words.effect import Cost
from bot.engine.words.filters import Is
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import ZERO, Amount, Condition, Filter, Num, Things, holds_a
from bot.engine.words.things import THIS, YOU, ControllerOf, Host, OwnerOf, You
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import Limit, activated, limit, limited, limits, paragraph, when
from bot.oracle.grammar.casting import generic
from bot.oracle.grammar.conditions import simple, so_many, within
from bot.oracle.grammar.cost_changes import ability_name, activators, less
from bot.oracle.grammar.costs import act
from bot.oracle.grammar.groups import happened
from bot.oracle.grammar.periods import period
from bot.oracle.grammar.references import any_one
from bot.oracle.grammar.rules import (
    Noun,
    amount,
    clause,
    costs,
    count,
    noun,
    owner,
    singular,
    state,
    tested,
)
from bot.oracle.grammar.sentences import mode
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import acts, by, watched
from bot.oracle.marks import Pronoun
from bot.oracle.parser import Rule, Token, sequence

# How often


def _at_most(times: Amount) -> Limit:
    return "provided", Compared(TimesActivated(), "<", times)


limit.add("no more than _ times each turn", count, _at_most)
limit.add("no more times each turn than _", amount, _at_most)
simple.add(
    "this ability has been activated _ times this turn",
    so_many,
    lambda n: within(TimesActivated(), n),
)
state.add(
    "each _ ability of _ can be activated an additional time",
    ability_name,
    tested,
    lambda name, them: (OneMoreUse(them, name),) if name == "power-up" else None,
)
clause.means(
    "you may activate loyalty abilities of ~ twice this turn rather than only once",
    Apply((OneMoreUse(THIS, "loyalty"),), "end of turn"),
)

# By whom

activators.means("only the controller of the enchanted creature", ControllerOf(Host()))
activators.means("only ~ 's owner", OwnerOf(THIS))

# For how much

quoted_cost: Rule[Cost] = Rule()
_quote = Token({'"': True}.get)
quoted_cost.add(
    "_ _ _", _quote, act, _quote, lambda _, paid, __: None if isinstance(paid, Mana) else paid
)
state.add(
    "activated abilities of _ cost _ more to activate",
    tested,
    generic,
    lambda them, n: (CostChange(them, Num(n), abilities="", mana_too=True),),
)
state.add(
    "_ activated abilities cost _", owner, less, lambda it, n: (CostChange(it, n, abilities=""),)
)
state.add(
    "_ _ abilities cost _",
    owner,
    ability_name,
    less,
    lambda it, name, n: (CostChange(it, n, abilities=name),),
)
state.add(
    "activated abilities of _ cost an additional _ to activate",
    tested,
    quoted_cost,
    lambda them, paid: (CostChange(them, ZERO, abilities="", extra=(paid,), mana_too=True),),
)

# What it triggers. Mana abilities count here, so these wait for an event of their own.

of_source: Rule[Things] = Rule()
of_source.add("an ability of _", watched, lambda it: it)
of_source.add("_ 's ability", any_one, lambda it: it)
acts.add("activate(s) _", of_source, lambda it: by("keyword", what=it, word=ACTIVATION))
acts.add(
    "activate(s) _ without {t} in its activation cost",
    of_source,
    lambda it: by("keyword", what=it, word=ACTIVATION, origin=NO_TAP),
)
suffix.means("that was activated this turn", happened("activate", "what"))
noun.add(
    "_ that was activated this turn or _",
    lex.card_type,
    singular,
    lambda kind, other: Noun(
        Union((Objects("battlefield", (Is(kind), happened("activate", "what"))), other)), False
    ),
)


class TapsToActivate(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        abilities = g.abilities(thing)
        return any(TapSelf() in one.costs for one in (*abilities.activated, *abilities.mana))

    def __str__(self) -> str:
        return "with a {T} ability"


suffix.means("that has an activated ability with {t} in its cost", TapsToActivate())


# When, and with modes

_their_time: Rule[Condition] = Rule()
_their_time.add(
    "_",
    period,
    lambda test: None if holds_a(test, (You, Pronoun)) or getattr(test, "yours", False) else test,
)
_their_time.means("their turn", TurnOf(YOU))
_their_time.means("their upkeep", During(("upkeep",), yours=True))
limits.add(
    "_ may activate this ability but only during _ .",
    activators,
    _their_time,
    lambda who, test: (("who", who), ("provided", test)),
)
paragraph.add(
    "_ : choose one . _ _",
    costs,
    sequence(limits),
    sequence(mode),
    lambda paid, found, modes: (
        limited(
            activated(paid, Modal(tuple(m for m, _ in modes), labels=tuple(w for _, w in modes))),
            found,
        ),
    ),
)
ability_name.means("boast", "boast")


paragraph.add(
    "_ this ability triggers only twice each turn .",
    when,
    lambda it: (structs.replace(it, twice_each_turn=True),),
)
