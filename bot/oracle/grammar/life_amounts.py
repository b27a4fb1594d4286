"""How much life is gained or lost: "for each 1 life you lost", "that much life"."""

from bot.engine.effects.control import If
from bot.engine.effects.life import LoseLife
from bot.engine.words.amounts import EventAmount, Plus
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition, Things
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar.amounts import measure, times
from bot.oracle.grammar.players import life
from bot.oracle.grammar.rules import condition, count, for_each, player, sentence
from bot.oracle.grammar.sentences import plain
from bot.oracle.marks import Pronoun, ThatMany, here
from bot.oracle.parser import opens_with

life.add(
    "_ life plus _ life for each _", count, count, for_each, lambda a, b, n: Plus(a, times(b, n))
)
for_each.add(
    "1 life you gained _",
    opens_with("whenever", "you", "gain", "life", ","),
    lambda _: EventAmount(),
)
for_each.add(
    "1 life you lost _",
    opens_with("whenever", "you", "lose", "life", ","),
    lambda _: EventAmount(),
)
for_each.add("_ 1 life lost this way", here, lambda at: ThatMany(at, "lose"))


def _one_or_the_other(first: Effect, test: Condition, who: Things) -> Effect | None:
    if not isinstance(first, LoseLife):
        return None
    return If(test, first, LoseLife(who, first.amount))


sentence.add(
    "_ if _ . otherwise , _ loses that much life", plain, condition, player, _one_or_the_other
)
measure.add(
    "the life _ they lost this turn",
    here,
    lambda at: Tally(When("lose life", who=Pronoun(at, "player")), total=True),
)
