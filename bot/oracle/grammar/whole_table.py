"""Text written for several opponents: what they hold and do, and what all their spells suffer."""

from bot.engine.effects.control import ForEach, IfDone
from bot.engine.effects.spells import Counter
from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Plus
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Meets, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Group, Things, each
from bot.engine.words.things import CURRENT, OPPONENTS, YOU, Any, Both, Each
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar.amounts import cards_in, counted, measure
from bot.oracle.grammar.cards import cards
from bot.oracle.grammar.conditions import so_many, within
from bot.oracle.grammar.each_player import such
from bot.oracle.grammar.groups import all_of, narrowed
from bot.oracle.grammar.references import PLANESWALKERS, this_way
from bot.oracle.grammar.results import seats
from bot.oracle.grammar.rules import any_player, count, for_each, noun
from bot.oracle.grammar.sentences import body, qualified
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.marks import Pronoun, here
from bot.oracle.parser import Rule, one_of

_them: Rule[Group] = Rule()
_them.include(seats)
_them.means("your opponents", OPPONENTS)
such.add(
    "_ with _ cards in hand",
    _them,
    so_many,
    lambda who, n: (test := within(cards_in("hand", CURRENT), n)) and narrowed(who, Meets(test)),
)
suffix.add(
    "you own that _ control(s)", any_player, lambda who: all_of((OwnedBy(YOU), ControlledBy(who)))
)
counted.add(
    "_ _ they controlled that were _ this way",
    here,
    noun,
    one_of({"destroyed": "destroy"}),
    lambda at, it, done: (
        (those := this_way(at, narrowed(it.group, ControlledBy(Pronoun(at, "player"))), done))
        and Count(those)
    ),
)
cards.add("_ cards plus an additional card for each _", count, for_each, Plus)


class MostDrawn(Amount, frozen=True):
    """An opponent who has left the game still counts (CR 800.4i)."""

    def value(self, g: World, scope: Scope) -> int:
        others = [seat for seat in range(len(g.state.players)) if seat != scope.you]
        drawn = Tally(When("draw", who=CURRENT))
        return max([drawn.value(g, scope) for _ in each(others, scope)], default=0)

    def __str__(self) -> str:
        return "(the most cards that any opponent has drawn this turn)"


measure.means("the greatest number of cards an opponent has drawn this turn", MostDrawn())

# Once for a player's whole attack, however many of them it is aimed at.
_defenders: Rule[Things] = one_of(
    {
        "one or more of your opponents": Any(OPPONENTS),
        "you and/or one or more planeswalkers you control": Both(
            (YOU, Any(narrowed(PLANESWALKERS, ControlledBy(YOU))))
        ),
    }
)
acts.add("attack(s) _", _defenders, lambda whom: by("attack", whom=whom, once_per="seat"))


def _counter_each(at: int, who: Things, what: Effect) -> Effect | None:
    if not isinstance(what, IfDone) or not isinstance(what.otherwise, Counter):
        return None
    return ForEach(Each(Objects("stack", (ControlledBy(who),)), at), what)


body.add(
    "for _ each spell and ability _ control(s) , _", here, any_player, qualified, _counter_each
)
