"""Protection from a player, or from colours that something else has (CR 702.16)."""

from bot.cards.card import COLORS
from bot.engine.effects.control import If, OneOf, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.state import Change, Until
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Colored, ControlledBy, Shares
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, Things
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import OPPONENTS, THIS, YOU, Any, Both, ControllerOf, Each
from bot.oracle.grammar import keywords
from bot.oracle.grammar.groups import compare, placed
from bot.oracle.grammar.keywords import protection, threat
from bot.oracle.grammar.rules import (
    Parts,
    action,
    bound,
    deed,
    duration,
    keyword,
    objects,
    owner,
    plural,
    state,
    trait,
)
from bot.oracle.grammar.statics import habit
from bot.oracle.grammar.traits import gains, modify, rule
from bot.oracle.marks import SUBJECT
from bot.oracle.parser import Span

threat.add("mana value _", bound, lambda b: Objects(None, (compare("mana_value", b),)))
threat.means("each of your opponents", ControlledBy(Any(OPPONENTS)))  # CR 702.16k


def _from(color: str, until: Until) -> Apply:
    return Apply(gains(protection(((Colored(color), COLORS[color]),))), until)


def _from_the_colors_of(model: Things, until: Until) -> Effect:
    """They are settled as it resolves."""
    return Seq(tuple(If(Matches(model, Colored(c)), _from(c, until)) for c in COLORS))


deed.add("gain(s) protection from each of _ colors _", owner, duration, _from_the_colors_of)
deed.add("gain(s) protection from the colors of _ _", objects, duration, _from_the_colors_of)
deed.add(
    "gain(s) protection from the color of its controller 's choice _",
    duration,
    lambda until: OneOf(
        tuple(_from(c, until) for c in COLORS), ControllerOf(SUBJECT), tuple(COLORS.values())
    ),
)
# "You" is whoever controls the effect, so the rule stays with its source.
trait.add(
    "has|have protection from the colors of _",
    Span(plural),
    lambda found: (
        modify(grants=(Keyword(f"protection from the colors of {found[1]}"),))
        + rule("protection", Any(Objects(None, (Shares("colors", Each(found[0])),))))
        if placed(found[0])
        else None
    ),
)
_OF_ITS_COLORS = Objects(None, (Shares("colors", THIS), ControlledBy(Any(OPPONENTS))))
keyword.means(
    "hexproof from each of its colors",
    (
        Keyword("hexproof from each of its colors"),
        Static((GameRule(THIS, "can't be targeted by", Any(_OF_ITS_COLORS)),)),
    ),
)


# Of players


def _of_a_player(found: tuple[Filter, str]) -> Parts:
    return rule("protection", Any(Objects(None, (found[0],))))


habit.add("has|have protection _", keywords.against, _of_a_player)
action.add(
    "gain(s) protection _ _",
    keywords.against,
    duration,
    lambda found, until: Apply(_of_a_player(found), until),
)
state.add(
    "you , _ , and _ have hexproof",
    objects,
    objects,
    lambda a, b: (GameRule(YOU, "hexproof"), Modify(Both((a, b)), Change(gain=("hexproof",)))),
)
