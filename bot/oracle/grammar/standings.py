"""Conditions about how the players, and a card's places, stand."""

from bot.engine.state import Scope
from bot.engine.words.amounts import Count, CountersOn, Life, Stat
from bot.engine.words.conditions import Compared, ForSome, Matches, Negated, StillIn
from bot.engine.words.filters import (
    Compare,
    ControlledBy,
    HasCounter,
    Meets,
    Not,
    Same,
    StatName,
    WasCast,
)
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import ONE, Amount, Condition, Filter, Things, each, phrase
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, Each
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.amounts import cards_in, comparison
from bot.oracle.grammar.conditions import fact, quality, simple, so_many, within
from bot.oracle.grammar.groups import CREATURE, narrowed, placed
from bot.oracle.grammar.rules import Parts, condition, noun, objects, plural, traits
from bot.oracle.grammar.statics import of, stands
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import victim
from bot.oracle.marks import SUBJECT, Pronoun, Said, here, swapped
from bot.oracle.parser import Rule, series

# What a player has, with `Current` for the player.
_holding: Rule[Amount] = Rule()
_holding.means("has|have more life", Life(CURRENT))
_holding.means("has|have more cards in hand", cards_in("hand", CURRENT))
_holding.add(
    "control(s) more _",
    noun,
    lambda it: Count(Each(narrowed(it.group, ControlledBy(CURRENT)))) if placed(it.group) else None,
)


class Leads(Condition, frozen=True):
    who: Things
    holding: Amount
    tied: bool = False

    def holds(self, g: World, scope: Scope) -> bool:
        seats = self.who.present(g, scope)
        has = {seat: self.holding.value(g, scope) for seat in each(g.in_succession(), scope)}
        best = [seat for seat in has if has[seat] == max(has.values())]
        return (self.tied or len(best) == 1) and any(seat in best for seat in seats)

    def __str__(self) -> str:
        return phrase(self.who, "leads", self.tied and "or ties", f"in {self.holding}")


fact.add("_ than each other player", _holding, lambda it: Leads(SUBJECT, it))
simple.add("you _ than each opponent", _holding, lambda it: Leads(YOU, it))
simple.add(
    "you _ than an opponent",
    _holding,
    lambda it: ForSome(Any(OPPONENTS), Compared(swapped(it, CURRENT, YOU), ">", it)),
)
fact.means(
    "has|have the most life or is|are tied for most life", Leads(SUBJECT, Life(CURRENT), True)
)
victim.add(
    "_ the player with the most life or tied for most life",
    here,
    lambda at: Any(Players((Meets(Leads(CURRENT, Life(CURRENT), True)),)), at),
)
fact.add(
    "has|have _ cards in your|their hand", so_many, lambda n: within(cards_in("hand", SUBJECT), n)
)
simple.add(
    "no opponent has more life than _ that player",
    here,
    lambda at: Negated(
        ForSome(Any(OPPONENTS), Compared(Life(CURRENT), ">", Life(Pronoun(at, "player"))))
    ),
)
simple.add("_ that player is you", here, lambda at: Matches(Pronoun(at, "player"), Same(YOU)))
fact.means("is|are poisoned", Compared(CountersOn(SUBJECT, "poison"), ">=", ONE))


class IsCommander(Filter, frozen=True):
    """Of the player who named it (rule 2.2)."""

    whose: Things | None = None

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        obj = g.obj(thing)
        seats = self.whose.find(g, scope) if self.whose else range(len(g.state.players))
        return obj.kind == "card" and any(g.player(seat).commander == obj.card for seat in seats)

    def __str__(self) -> str:
        return f"that is the commander of {self.whose or 'a player'}"


def _you_control(commander: IsCommander) -> Condition:
    return Compared(Count(Each(Objects("battlefield", (commander, ControlledBy(YOU))))), ">=", ONE)


simple.means("you control your commander", _you_control(IsCommander(YOU)))
simple.means("you control a commander", _you_control(IsCommander()))

quality.add(
    "doesn't have a|an _ counter on it", lex.counter_kind, lambda kind: Not(HasCounter(kind))
)
quality.means("has|had no counters on it", Not(HasCounter()))
simple.add("_ 's on the battlefield", objects, lambda it: StillIn(it, "battlefield"))
simple.add(
    "you didn't cast _ from your hand", objects, lambda it: Negated(Matches(it, WasCast("hand")))
)


def _has_the_most(name: StatName, again: StatName) -> Condition | None:
    creatures = Objects("battlefield", (CREATURE,))
    best = Compare(name, "==", Stat(Each(creatures), name, "greatest"))
    own = Each(narrowed(creatures, ControlledBy(SUBJECT), best))
    return Compared(Count(own), ">=", ONE) if name == again else None


fact.add(
    "control(s) the creature with the greatest _ or tied for the greatest _",
    lex.stat,
    lex.stat,
    _has_the_most,
)
suffix.means(
    "with power equal to its toughness",
    Meets(Compared(Stat(CURRENT, "power"), "==", Stat(CURRENT, "toughness"))),
)
suffix.add(
    "with _ _ ~ 's", lex.stat, comparison, lambda name, op: Compare(name, op, Stat(THIS, name))
)
suffix.means("that wasn't cast", Not(WasCast()))
fact.add(
    "control(s) the most _ or is|are tied for [the] most",
    plural,
    lambda group: (
        Leads(SUBJECT, Count(Each(narrowed(group, ControlledBy(CURRENT)))), True)
        if placed(group)
        else None
    ),
)

_on_a_condition: Rule[tuple[Parts, Condition]] = Rule()
_on_a_condition.add("_ as long as _", traits, condition, lambda parts, test: (parts, test))
paragraph.add(
    "_ ~ _ .",
    here,
    series(_on_a_condition, "and"),
    lambda at, found: tuple(stands(of(Said(at, THIS), parts), test) for parts, test in found),
)
