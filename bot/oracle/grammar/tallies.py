"""Counting what a player has done this turn, and "that much" of it."""

import re

from bot.engine.effects.life import Damage, GainLife
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import Times
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not
from bot.engine.words.node import Condition, Num
from bot.engine.words.triggers import Beginning, Tally, When
from bot.oracle.grammar.abilities import triggered, when
from bot.oracle.grammar.amounts import cast, counted
from bot.oracle.grammar.conditions import fact, so_many, within
from bot.oracle.grammar.references import others
from bot.oracle.grammar.results import Did, who_did
from bot.oracle.grammar.rules import Triggers, condition, effect, player, trigger
from bot.oracle.joining import steps
from bot.oracle.marks import SUBJECT, Pronoun, ThatMany, swapped
from bot.oracle.parser import Peek, Rule, some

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
