"""Keywords that are activated from a graveyard, granted at the card's own mana cost."""

from msgspec import structs

from bot.engine.effects.lasting import Apply
from bot.engine.words.abilities import Activated
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.things import THIS
from bot.oracle.grammar.paying import ManaCostOf
from bot.oracle.grammar.rules import Parts, clause, keyword, objects, state
from bot.oracle.grammar.statics import of
from bot.oracle.grammar.traits import gains
from bot.oracle.parser import Rule, one_of
from bot.oracle.text import Text

_name = one_of({name: name for name in "embalm encore eternalize scavenge unearth".split()})
_priced: Rule[str] = Rule()
_priced.add(". the|its _ cost is equal to its mana cost", _name, str)
_priced.add(". the|its _ cost is equal to the|that card 's mana cost", _name, str)


def _granted(what: Things, name: str, again: str) -> Parts | None:
    if name != again:
        return None
    (free,) = keyword.whole(Text(f"{name} {{0}}"))
    abilities = tuple(
        structs.replace(one, costs=(ManaCostOf("", model=THIS), *one.costs[1:]))
        if isinstance(one, Activated)
        else one
        for one in free
    )
    parts = gains(abilities)
    return parts and of(what, parts)


def _for_the_turn(what: Things, name: str, again: str) -> Effect | None:
    parts = _granted(what, name, again)
    return Apply(parts, "end of turn") if parts else None


state.add("_ has|have _ _", objects, _name, _priced, _granted)
clause.add("_ gain(s) _ until end of turn _", objects, _name, _priced, _for_the_turn)
