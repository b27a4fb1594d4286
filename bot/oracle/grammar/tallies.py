"""Counting what a player has done this turn, and "that much" of it."""

import re

from msgspec import structs

from bot.engine.effects.control import Later
from bot.engine.effects.life import Damage, GainLife
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import Count, Stat, Times, Variety
from bot.engine.words.conditions import AnyHolds, Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not, Same, cast_record
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import Amount, Condition, Group, Num, Site, Things
from bot.engine.words.things import OPPONENTS, YOU, Any, Each
from bot.engine.words.triggers import Beginning, Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import triggered, when
from bot.oracle.grammar.amounts import cards_in, cast, counted, measure
from bot.oracle.grammar.conditions import fact, so_many, within
from bot.oracle.grammar.references import others, this_way, verb
from bot.oracle.grammar.results import Did, who_did
from bot.oracle.grammar.rules import (
    Triggers,
    condition,
    count,
    effect,
    for_each,
    noun,
    objects,
    player,
    plural,
    trigger,
)
from bot.oracle.joining import steps
from bot.oracle.marks import SUBJECT, Pronoun, ThatMany, here, swapped
from bot.oracle.parser import Peek, Rule, one_of, some

counted.add(
    "_ _ 've|has|have cast this turn",
    others,
    player,
    lambda it, who: cast(it.group, who) if isinstance(who, Pronoun) else None,
)
fact.add(
    "['ve] [have] [has] paid or lost _ {e} this turn",
    so_many,
    lambda limit: within(
        Times(Num(-1), Tally(When("counters", what=SUBJECT, word="energy", removed=True), True)),
        limit,
    ),
)
counted.add(
    "_ that entered under your control this turn",
    noun,
    lambda it: (
        Tally(When("move", what=Any(Objects(None, it.group.parts)), who=YOU, dest="battlefield"))
        if isinstance(it.group, Objects) and it.group.zone == "battlefield"
        else None
    ),
)


class JustNow(Amount, frozen=True):
    """How often it has happened since this spell or ability began to resolve."""

    pattern: When

    def works_in(self, site: Site) -> bool:
        return site.uses_stack and not any(isinstance(part, Later) for part in site.parts)

    def value(self, g: World, scope: Scope) -> int:
        return sum(self.pattern.matches(g, e, scope) for e in g.state.history[g.resolving_from :])

    def __str__(self) -> str:
        return f"(how often, because of this, {self.pattern})"


_done = one_of({"discarded": When("move", word="discard"), "drew": When("draw")})
_by_another = Peek(lambda text, at: "damage" in text.words[:at] or None)
counted.add(
    "_ cards _ they _ this way",
    _by_another,
    here,
    _done,
    lambda _, at, it: JustNow(structs.replace(it, who=Pronoun(at, "player"))),
)


def _that_much(on: Triggers, test: Condition, what: Effect) -> Triggered | None:
    """At the beginning of a step, only the condition has an amount."""
    if not all(isinstance(one, Beginning) for one in on) or not isinstance(test, Compared):
        return None
    if not isinstance(test.left, Tally) or test.left.pattern.kind != "move":
        return None
    words = [part for part in what.walk() if isinstance(part, ThatMany)]
    if len(words) != 1 or len(steps(what)) > 1 or not isinstance(what, Damage | GainLife):
        return None
    return triggered(on, test, swapped(what, words[0], test.left))


when.add("_ , if _ , _", trigger, condition, effect, _that_much)

# "Each opponent who didn't sacrifice a permanent or discard a card this way"

_deed: Rule[str] = Rule()
_deed.means("sacrifice a permanent", "sacrifice")
_deed.means("discard a card", "discard")
_offered = Peek(
    lambda text, at: (
        (offer := re.search(r" may ([^.]*)\.", text.between(0, at)))
        and tuple(re.findall(r"(?:^| or )(\w+) (?:an?|two|three) ", offer[1]))
    )
)
who_did.add(
    "who didn't _ _ this way",
    _offered,
    some(_deed, "or"),
    lambda offered, deeds: Not(Did()) if offered == deeds else None,
)

# Other things to count

counted.add("card types _ has", objects, lambda it: Variety("card types", it))
measure.add(
    "the greatest|highest _ among _ _ _ this way",
    lex.stat,
    here,
    plural,
    verb,
    lambda name, at, group, done: (
        (them := this_way(at, group, done)) and Stat(them, name, "greatest")
    ),
)
fact.add(
    "have _ opponents",
    so_many,
    lambda limit: within(Count(Each(Players((Not(Same(SUBJECT)),)))), limit),
)
fact.add(
    "has|have exactly _ or exactly _ cards in hand",
    count,
    count,
    lambda *sizes: AnyHolds(tuple(Compared(cards_in("hand", SUBJECT), "==", n) for n in sizes)),
)


class TimesKicked(Amount, frozen=True):
    spell: Things

    def value(self, g: World, scope: Scope) -> int:
        records = (cast_record(g, thing, scope) for thing in self.spell.known(g, scope))
        return sum(record.paid.count("kicker") for record in records if record)

    def __str__(self) -> str:
        return f"(how often {self.spell} was kicked)"


counted.add(
    "time(s) _ that spell was kicked", here, lambda at: TimesKicked(Pronoun(at, "that", "spell"))
)
counted.add(
    "card(s) _ 've|has|have drawn this turn",
    player,
    lambda who: Tally(When("draw", who=who)) if isinstance(who, Pronoun) else None,
)


def _as_it_was(group: Group) -> Things:
    return Any(Objects(None, getattr(group, "parts", ())))


counted.add(
    "_ that left the battlefield under your control this turn",
    others,
    lambda it: Tally(When("move", what=_as_it_was(it.group), who=YOU, origin="battlefield")),
)
counted.add(
    "_ that entered under your control this turn",
    others,
    lambda it: Tally(When("move", what=_as_it_was(it.group), who=YOU, dest="battlefield")),
)

for_each.means(
    "1 life your opponents have lost this turn",
    Tally(When("lose life", who=Any(OPPONENTS)), total=True),
)
counted.means(
    "card(s) your opponents have drawn this turn", Tally(When("draw", who=Any(OPPONENTS)))
)
counted.add(
    "_ sacrificed this turn",
    noun,
    lambda it: Tally(When("move", what=Any(it.group), origin="battlefield", word="sacrifice")),
)
# Cycling a card discards it.
counted.means(
    "card(s) you 've cycled or discarded this turn", Tally(When("move", who=YOU, word="discard"))
)
