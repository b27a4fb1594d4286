"""What is said of cards off the battlefield: that they are there, and what they gain there."""

from bot.engine.words.abilities import Enchant
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Ability
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import Parts, keyword, objects, trait
from bot.oracle.grammar.traits import gains

simple.add("_ is|'s exiled", objects, lambda it: StillIn(it, "exile"))
simple.add("_ is|'s in exile", objects, lambda it: StillIn(it, "exile"))
simple.add("_ is in the command zone", objects, lambda it: StillIn(it, "command"))


def _for_a_card(found: tuple[Ability, ...]) -> Parts | None:
    """Any keyword, such as flashback. `Modify` refuses what would not be found where it lands."""
    return None if any(isinstance(one, Enchant) for one in found) else gains(found)


trait.add("gain(s)|has|have _", keyword, _for_a_card)
