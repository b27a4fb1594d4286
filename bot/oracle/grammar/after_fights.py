"""Effects that old cards pair with a fight: sizes taken from a foe, and creatures sent away."""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import Freeze, Tap
from bot.engine.state import Until
from bot.engine.words.amounts import Stat, Times
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Meets
from bot.engine.words.node import Amount, Num, Things
from bot.engine.words.statics import Modify
from bot.engine.words.things import CURRENT, Each, Named
from bot.engine.words.ways import Way
from bot.oracle.grammar.amounts import comparison
from bot.oracle.grammar.rules import (
    action,
    amount,
    clause,
    condition,
    duration,
    for_each,
    objects,
    owner,
    picked,
    static,
)
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.tokens import INVESTIGATE, full, token
from bot.oracle.parser import Maybe, one_of

_side = one_of({"power": "base_power", "toughness": "base_toughness"})


def _resized(it: Things, side: str, size: Amount, until: Until | None) -> Effect:
    return Apply((structs.replace(Modify(it), **{side: size}),), until or "forever")


action.add("change _ base _ to _ _", owner, _side, amount, Maybe(duration), _resized)
clause.add("_ _ becomes _ _", owner, _side, amount, duration, _resized)
suffix.means(
    "with power equal to its|their toughness",
    Meets(Compared(Stat(CURRENT, "power"), "==", Stat(CURRENT, "toughness"))),
)
comparison.means("equal to or greater than", ">=")

action.add(
    "put _ on top of their owners 's libraries , then those players shuffle",
    picked,
    lambda them: Move(them, "library", shuffled=True),
)
action.add(
    "tap _ and it doesn't untap during its controller 's next untap step",
    objects,
    lambda them: (
        Seq((Tap(them), Freeze(Named(them.label))))
        if isinstance(them, Each) and them.label
        else None
    ),
)
action.add(
    "investigate(s) twice for each _",
    for_each,
    lambda n: structs.replace(INVESTIGATE, count=Times(Num(2), n)),
)
static.add(
    "if _ , you may cast ~ without paying its mana cost and as though it had flash",
    condition,
    lambda test: Way("alternative cost", (), timing="instant", provided=test),
)
token.add(
    "_ and that 's|are tapped and attacking",
    full,
    lambda it: structs.replace(it, tapped=True, attacking=True) if it.copy_of else None,
)
