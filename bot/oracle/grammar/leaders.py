"""Players who have the most of something, or less than another."""

from bot.engine.words.amounts import Count, Life, Times
from bot.engine.words.conditions import Compared, ForSome, Negated
from bot.engine.words.filters import ControlledBy, Meets
from bot.engine.words.groups import Players
from bot.engine.words.node import Amount, Num, Things
from bot.engine.words.things import CURRENT, OPPONENTS, YOU, Any, Each
from bot.oracle.grammar.amounts import cards_in
from bot.oracle.grammar.conditions import fact, simple
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.results import seats
from bot.oracle.grammar.rules import Noun, bound, noun, player
from bot.oracle.grammar.standings import Leads
from bot.oracle.marks import SUBJECT, here, swapped
from bot.oracle.parser import Peek, Rule


def _controlled(it: Noun) -> Amount | None:
    return Count(Each(narrowed(it.group, ControlledBy(CURRENT)))) if placed(it.group) else None


# What a player has, with `Current` for the player.
_most: Rule[Amount] = Rule()
_most.means("with the most life", Life(CURRENT))
_most.means("with the highest life total", Life(CURRENT))
_most.means("with the lowest life total", Times(Num(-1), Life(CURRENT)))
_most.means("who has the most cards in hand", cards_in("hand", CURRENT))
_most.add("who controls the most _", noun, _controlled)


def _leaders(at: int, holding: Amount, tied: bool) -> Things:
    return Each(Players((Meets(Leads(CURRENT, holding, tied)),)), at)


# "The player" is one only where the text has ruled out a tie.
_no_tie = Peek(lambda text, at: True if "than each other player" in text.between(0, at) else None)
player.add("_ the player _ _", here, _no_tie, _most, lambda at, _, it: _leaders(at, it, False))
player.add("_ each player _", here, _most, lambda at, it: _leaders(at, it, True))

_less: Rule[Amount] = Rule()
_less.means("has|have less life", Life(CURRENT))
_less.means("has|have fewer cards in hand", cards_in("hand", CURRENT))
_less.add("control(s) fewer _", noun, _controlled)


def _yours(holding: Amount) -> Amount:
    return swapped(holding, CURRENT, YOU)


simple.add(
    "you _ than an opponent",
    _less,
    lambda it: ForSome(Any(OPPONENTS), Compared(_yours(it), "<", it)),
)
simple.add(
    "you _ than each opponent",
    _less,
    lambda it: Negated(ForSome(Any(OPPONENTS), Compared(_yours(it), ">=", it))),
)
fact.add(
    "_ than you [do]", _less, lambda it: Compared(swapped(it, CURRENT, SUBJECT), "<", _yours(it))
)
player.add(
    "_ each _ with _ life",
    here,
    seats,
    bound,
    lambda at, who, b: Each(narrowed(who, Meets(Compared(Life(CURRENT), b.op, b.amount))), at),
)
