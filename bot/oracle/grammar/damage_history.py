"""Damage that has been dealt already: by what, to whom, and how much."""

from typing import ClassVar

from msgspec import structs

from bot.engine.actions.damage import EverDamaged
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Meets, Not, Same
from bot.engine.words.groups import Union
from bot.engine.words.node import ONE, Amount, Filter, Group, Things, holds_a
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, Both, ControllerOf, Each
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import counted, measure
from bot.oracle.grammar.conditions import (
    AT_LEAST_ONE,
    fact,
    quality,
    several,
    simple,
    within,
)
from bot.oracle.grammar.damage import victim
from bot.oracle.grammar.each_player import such
from bot.oracle.grammar.groups import happened, narrowed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.references import seat
from bot.oracle.grammar.rules import (
    any_player,
    clause,
    for_each,
    objects,
    player,
    plural,
    recipient,
    singular,
    static,
    tested,
)
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import damage, is_dealt, watched, word_of
from bot.oracle.marks import SUBJECT, Pronoun, Said, here
from bot.oracle.parser import Peek, Rule, one_of, series


def _dealt(kind: str, to: Things | None, by: Things | None) -> When:
    return When("damage", what=by, whom=to, word=word_of(kind))


class Sources(Amount, frozen=True):
    """How many different ones have dealt such damage this turn."""

    pattern: When

    is_history: ClassVar = True

    def value(self, g: World, scope: Scope) -> int:
        return len({e.obj for e in g.state.history if self.pattern.matches(g, e, scope)})

    def __str__(self) -> str:
        return f"(the number of sources for which, this turn, {self.pattern})"


# By what

_dealers: Rule[Things] = Rule()
_dealers.add("_", plural, Any)
_dealers.add("other _", plural, lambda group: Any(narrowed(group, Not(Same(THIS)))))
_WAS = "was|were|has|have|'ve [been] dealt"
fact.add(
    f"{_WAS} _ by _ this turn",
    damage,
    several,
    lambda kind, by: within(Sources(_dealt(kind, SUBJECT, Any(by[0]))), by[1]),
)
fact.add(
    f"{_WAS} _ this turn by _",
    damage,
    several,
    lambda kind, by: within(Sources(_dealt(kind, SUBJECT, Any(by[0]))), by[1]),
)
fact.add(
    "has|have|'ve been dealt _ this turn",
    damage,
    lambda kind: within(Tally(_dealt(kind, SUBJECT, None)), AT_LEAST_ONE),
)
simple.add(
    "_ you controlled dealt _ this turn",
    several,
    damage,
    lambda by, kind: within(
        Sources(structs.replace(_dealt(kind, None, Any(by[0])), who=YOU)), by[1]
    ),
)
simple.add(
    "a|an _ you controlled dealt _ to _ this turn",
    series(singular, "or"),
    damage,
    objects,
    lambda kinds, kind, it: within(
        Tally(structs.replace(_dealt(kind, it, Any(Union(kinds))), who=YOU)), AT_LEAST_ONE
    ),
)
measure.add(
    "the [total amount of] _ dealt to your opponents this turn",
    damage,
    lambda kind: Tally(_dealt(kind, Any(OPPONENTS), None), total=True),
)
suffix.add(
    "whose controller was dealt _ by ~ this turn",
    damage,
    lambda kind: Meets(Compared(Tally(_dealt(kind, ControllerOf(CURRENT), THIS)), ">=", ONE)),
)
for_each.add(
    "1 damage dealt to _ this turn", recipient, lambda it: Tally(_dealt("any", it, None), True)
)
measure.add(
    "the [amount of] _ dealt to _ [so far] this turn by _",
    damage,
    recipient,
    _dealers,
    lambda kind, to, by: Tally(_dealt(kind, to, by), total=True),
)
_of_a_kind = one_of({"combat damage": "combat", "noncombat damage": ""})
quality.add(
    "was dealt _ this turn",
    _of_a_kind,
    lambda kind: Meets(Compared(Tally(_dealt(kind, CURRENT, None)), ">=", ONE)),
)
fact.add(
    "was|were dealt _ this turn",
    _of_a_kind,
    lambda kind: within(Tally(_dealt(kind, SUBJECT, None)), AT_LEAST_ONE),
)
counted.add(
    "_ that was|were dealt _ this turn",
    seat,
    damage,
    lambda who, kind: Count(
        Each(narrowed(who.group, Meets(Compared(Tally(_dealt(kind, CURRENT, None)), ">=", ONE))))
    ),
)
quality.means("wasn't dealt damage this turn", Not(happened("damage", "whom")))
suffix.add(
    "that dealt damage to _ this turn",
    objects,
    lambda it: None if isinstance(it, Each) else happened("damage", "what", it),
)
suffix.add(
    "dealt damage this turn by a source you controlled",
    lambda: Meets(Compared(Tally(When("damage", who=YOU, whom=CURRENT)), ">=", ONE)),
)

# Triggers

is_dealt.add("is|'re|are dealt _ by _", damage, watched, lambda kind, by: _dealt(kind, SUBJECT, by))
is_dealt.add(
    "is|'re|are dealt _ by _ or by _",
    damage,
    watched,
    watched,
    lambda kind, a, b: _dealt(kind, SUBJECT, Both((a, b))),
)
is_dealt.add(
    "is|'re|are dealt _ or more _ by a single source",
    lex.number,
    damage,
    lambda n, kind: structs.replace(_dealt(kind, SUBJECT, None), least_amount=n),
)

# Players as targets

_such_a_player: Rule[Group] = Rule()
_such_a_player.include(such)
_such_a_player.add(
    "_ dealt damage by _ this turn",
    seat,
    objects,
    lambda who, it: narrowed(who.group, happened("damage", "whom", it)),
)
any_player.add("_ a|an _", here, such, lambda at, group: Any(group, at))
player.add("_ target _", here, _such_a_player, Target)

# From now on

_SINCE = -46  # the label of a place in the turn's history


class FromNowOn(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        scope.numbers[_SINCE] = len(g.state.history)
        return True

    def __str__(self) -> str:
        return "(note the time)"


class DamagedSince(Filter, frozen=True):
    by: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        hits = (e for e in g.state.history[scope.numbers.get(_SINCE, 0) :] if e.kind == "damage")
        return any(e.other == thing and e.obj in self.by.find(g, scope) for e in hits)

    def __str__(self) -> str:
        return f"dealt damage by {self.by} since then"


def _no_regeneration(by: Things) -> Effect:
    victims = Any(narrowed(CREATURES, DamagedSince(by)))
    return Seq((FromNowOn(), Apply((GameRule(victims, "can't be regenerated"),), "end of turn")))


clause.add(
    "if _ deals damage to a creature this turn , "
    "the creature dealt damage can't be regenerated this turn",
    objects,
    _no_regeneration,
)
tested.add(
    "_ a|an _ dealt damage by the targeted creature",
    here,
    singular,
    lambda at, group: Any(
        narrowed(group, happened("damage", "whom", Pronoun(at, "that", "creature"))), at
    ),
)
static.add(
    "_ can't be regenerated this turn",
    objects,
    lambda them: (
        Static((GameRule(them, "can't be regenerated"),)) if holds_a(them, Tally) else None
    ),
)

# The latest source


class LastSource(Things, frozen=True):
    pattern: When

    def find(self, g: World, scope: Scope) -> list[int]:
        hits = [e.obj for e in g.state.history if e.obj and self.pattern.matches(g, e, scope)]
        return hits[-1:]

    def __str__(self) -> str:
        return f"the last source for which, this turn, {self.pattern}"


player.add(
    "_ the controller of the last _ that dealt damage to you this turn",
    here,
    singular,
    lambda at, group: Said(at, ControllerOf(LastSource(_dealt("any", YOU, Any(group)))), "player"),
)

# In the whole game

_itself = Peek(lambda text, at: "~" in text.words[:at] or None)
victim.add(
    "_ each _ and _ _ it|~ has dealt damage to this game",
    here,
    seat,
    singular,
    _itself,
    lambda at, who, group, _: Each(narrowed(Union((who.group, group)), EverDamaged()), at),
)
_such_a_player.add(
    "_ _ previously dealt damage by it|~",
    seat,
    _itself,
    lambda who, _: narrowed(who.group, EverDamaged()),
)
simple.add(
    "_ it|~ hasn't dealt damage yet",
    _itself,
    lambda _: Matches(THIS, Not(EverDamaged(itself=True))),
)
