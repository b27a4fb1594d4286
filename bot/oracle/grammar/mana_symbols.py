"""Counting the symbols in mana costs (CR 107.4e), and the costs that restricted mana may pay."""

from bot.cards.card import COLORS
from bot.engine.costs.mana_costs import symbols
from bot.engine.effects.permanents import PutCounters
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import X
from bot.engine.words.casting import PaysFor
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, AnyOf, CastWith, Compare, Meets, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Amount, Filter, Num, Things, listed
from bot.engine.words.things import CURRENT, THIS, FromEvent
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import triggered, when
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.conditions import quality, so_many
from bot.oracle.grammar.riders import spent_on
from bot.oracle.grammar.rules import Triggers, effect, objects, owner, sentence, trigger
from bot.oracle.grammar.spell_traits import CostsSymbol
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import Rider, ThatMany, swapped
from bot.oracle.parser import one_of, series

_BEING_CAST = Status("being cast")


class Symbols(Amount, frozen=True):
    colors: str
    things: Things

    def value(self, g: World, scope: Scope) -> int:
        costs = (g.traits(thing).mana_cost for thing in self.things.known(g, scope))
        found = (one.split("/") for cost in costs for one in symbols(cost))
        return sum(any(color in parts for color in self.colors) for parts in found)

    def __str__(self) -> str:
        colors = listed((COLORS[color] for color in self.colors), "or")
        return f"(the number of {colors} symbols in the mana cost of {self.things})"


counted.add("_ mana symbol(s) in the mana cost(s) of _", lex.color, objects, Symbols)
counted.add("_ mana symbol(s) in _ mana cost(s)", lex.color, owner, Symbols)
quality.add(
    "has _ colored mana symbols in its mana cost",
    so_many,
    lambda n: Meets(Compared(Symbols("".join(COLORS), CURRENT), n.op, n.amount)),
)
suffix.means("with {p}|{h} in its mana cost", CostsSymbol("P"))


def _values(found: tuple[int, ...]) -> Filter | None:
    return AnyOf(tuple(Compare("mana_value", "==", Num(n)) for n in found)) if found[2:] else None


suffix.add("with mana value _", series(lex.number, "or"), _values)

# What mana may be spent on


class CostContains(Filter, frozen=True):
    """Of the spell being cast, or the ability being activated."""

    letter: str

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        symbol, casting = f"{{{self.letter}}}", g.casting
        if not casting or casting.card != thing:
            return PaysFor(symbol).matches(g, thing, scope)
        costs = casting.way.costs if casting.way else None
        return symbol in (g.traits(thing).mana_cost if costs is None else listed(costs))

    def __str__(self) -> str:
        return f"for a cost with {{{self.letter}}}"


class ForUpkeep(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        ability = g.node(g.resolving) if g.resolving and not g.casting else None
        return ability is not None and PutCounters("age", ONE, THIS) in ability.walk()

    def __str__(self) -> str:
        return "for cumulative upkeep"


contains = one_of({"{x}": CostContains("X"), "{c}": CostContains("C")})
spent_on.add("pay a cost that contains _", contains, lambda it: it)
spent_on.means("pay cumulative upkeep costs", ForUpkeep())
spent_on.means("pay a disturb cost", AllOf((_BEING_CAST, CastWith("disturb"))))
sentence.add(
    "spend this mana only on costs that contain _",
    contains,
    lambda it: Rider("spend only", group=Objects(None, (it,))),
)


# The cost of the spell that triggered this


class XOf(Amount, frozen=True):
    spell: Things

    def value(self, g: World, scope: Scope) -> int:
        return sum(its.x for thing in self.spell.find(g, scope) if (its := g.obj(thing).scope))

    def __str__(self) -> str:
        return f"(the X of {self.spell})"


def _about_its_cost(on: Triggers, what: Effect) -> Triggered | None:
    """X, or "that many" symbols, can only be those of the spell's mana cost."""
    tests = [part for one in on for part in one.walk() if isinstance(part, CostsSymbol)]
    if len(tests) != 1 or any(one.kind != "cast" for one in on):
        return None
    letter, spell = tests[0].letter, FromEvent("obj")
    words = [part for part in what.walk() if isinstance(part, X if letter == "X" else ThatMany)]
    if len(words) != 1 or letter not in "XWUBRG":
        return None
    size = XOf(spell) if letter == "X" else Symbols(letter, spell)
    return triggered(on, None, swapped(what, words[0], size))


when.add("_ , _", trigger, effect, _about_its_cost)
