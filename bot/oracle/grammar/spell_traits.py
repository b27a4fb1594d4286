"""What tells spells apart: their costs, colours, modes and targets."""

import re

from bot.engine.costs.mana_costs import symbols
from bot.engine.state import Scope
from bot.engine.words.amounts import Variety
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import AllOf, Colored, HasKeyword, Meets, Targeting
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import Filter, Num, Things
from bot.engine.words.things import CURRENT, YOU, Any, ControllerOf
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.adjectives import quality as adjective
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.groups import SPELL, narrowed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.references import others, seat
from bot.oracle.grammar.rules import Noun, noun, objects, player, singular
from bot.oracle.grammar.suffixes import keyword_name, last_suffix, suffix
from bot.oracle.marks import Pronoun, Said, here
from bot.oracle.parser import Rule


class CostsSymbol(Filter, frozen=True):
    letter: str

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any(self.letter in one.split("/") for one in symbols(g.traits(thing).mana_cost))

    def __str__(self) -> str:
        return f"with {{{self.letter}}} in its mana cost"


class IsModal(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        face = g.card(g.obj(thing).card).faces[g.obj(thing).face]
        # By its words, so that a manual one counts too.
        spell = "Instant" in face.types or "Sorcery" in face.types
        return spell and not g.obj(thing).face_down and bool(re.search(r"^[•+] ", face.text, re.M))

    def __str__(self) -> str:
        return "with modes"


class TargetsOne(Filter, frozen=True):
    """One thing, however often (CR 115.9c)."""

    things: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        cast = g.obj(thing).scope if g.obj(thing).zone == "stack" else scope
        targets = [one for slot in cast.targets.values() for one in slot] if cast else []
        if len(set(targets)) != 1:
            return False
        return self.things.includes(g, targets[0], scope)

    def __str__(self) -> str:
        return f"targeting only {self.things}"


suffix.means("with {x} in its|their mana cost(s)", CostsSymbol("X"))
suffix.means("with a mana cost that contains {x}", CostsSymbol("X"))
suffix.add("with one or more _ mana symbols in its mana cost", lex.color, CostsSymbol)
suffix.add("that has|have _", keyword_name, HasKeyword)
suffix.add(
    "that 's exactly _ colors",
    lex.number,
    lambda n: Meets(Compared(Variety("colors", CURRENT), "==", Num(n))),
)
suffix.add(
    "that 's both _ and _", lex.color, lex.color, lambda a, b: AllOf((Colored(a), Colored(b)))
)
adjective.means("modal", IsModal())

_only: Rule[Things] = Rule()
_only.add("_", objects, lambda it: it if isinstance(it, Said) else None)
_only.means("you", YOU)
_only.add("a single _", singular, Any)
_only.add("a single _", seat, lambda it: None if it.plural else Any(it.group))
last_suffix.add("that target(s) only _", _only, TargetsOne)
quality.add("targets only _", _only, TargetsOne)
last_suffix.add("that targets one or more _", others, lambda it: Targeting(Any(it.group)))
quality.add("targets one or more _", others, lambda it: Targeting(Any(it.group)))
noun.add(
    "_ creature or spell",
    adjective,
    lambda part: (
        Noun(Union((narrowed(CREATURES, part), Objects("stack", (SPELL, part)))), False)
        if isinstance(part, Colored)
        else None
    ),
)
player.add(
    "_ that creature 's or spell 's controller",
    here,
    lambda at: Said(at, ControllerOf(Pronoun(at, "that", "permanent")), "player"),
)
