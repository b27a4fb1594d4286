"""How a permanent stands against others: its size, its colours and its creature types."""

from collections import Counter
from typing import Literal

from bot.cards.card import COLORS
from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Stat
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.filters import AllOf, Compare, ControlledBy, Meets, Not, StatName, Status
from bot.engine.words.node import ZERO, Condition, Filter, Group, Node, Num, Site, Things
from bot.engine.words.things import CURRENT, THIS, YOU, Chosen, Each
from bot.engine.words.together import Common, MostAlike
from bot.engine.world import World
from bot.oracle.grammar import adjectives, conditions
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.conditions import several, simple, within
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import described, objects, picked, plural, sentence
from bot.oracle.grammar.suffixes import extreme, suffix, than
from bot.oracle.marks import Pronoun, Rider, here
from bot.oracle.parser import Peek, Rule, one_of

# Size


def _of_size(size: lex.Size) -> Filter | None:
    if not all(isinstance(side, Num) for side in size):
        return None
    return AllOf((Compare("power", "==", size.power), Compare("toughness", "==", size.toughness)))


adjectives.quality.add("_", lex.size, _of_size)
for _words in ("with _ greater than its _", "that each have _ greater than their _"):
    suffix.add(
        _words,
        lex.stat,
        lex.stat,
        lambda a, b: Meets(Compared(Stat(CURRENT, a), ">", Stat(CURRENT, b))),
    )


def _foremost(how: Literal["greatest", "least"], name: StatName, among: Group) -> Filter:
    return Compare(name, "==", Stat(Each(among), name, how))


conditions.quality.add(
    "has the _ _ or is tied for _ _ among _",
    extreme,
    lex.stat,
    extreme,
    lex.stat,
    plural,
    lambda how, name, again, same, among: (
        _foremost(how, name, among) if (how, name) == (again, same) and placed(among) else None
    ),
)
simple.add(
    "_ no other creature has greater _",
    here,
    lex.stat,
    lambda at, name: Matches(Pronoun(at, "it"), _foremost("greatest", name, CREATURES)),
)


class _Tied(Chosen, frozen=True):
    """ "The creature with the least power", until a later sentence says who settles a tie."""

    def works_in(self, site: Site) -> bool:
        return False


class _SettlesTies(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        fits = isinstance(node, _Tied) and node.group == self.group
        return Chosen(node.group, label=node.label) if isinstance(node, _Tied) and fits else None


def _tied(how: Literal["greatest", "least"], name: StatName) -> Group:
    return narrowed(CREATURES, _foremost(how, name, CREATURES))


picked.add(
    "_ the creature with the _ _",
    here,
    extreme,
    lex.stat,
    lambda at, how, name: _Tied(_tied(how, name), label=at),
)
sentence.add(
    "if two or more creatures are tied for _ _ , you choose one of them",
    extreme,
    lex.stat,
    lambda how, name: _SettlesTies("tie", group=_tied(how, name)),
)
# With nothing named to compare it with, it is the source.
_OWN_TRIGGERS = (["when", "~", "enters"], ["whenever", "~", "attacks"])
_OWN_BLOCKS = ("Whenever ~ blocks", "Whenever ~ becomes blocked")
_about_itself = Peek(
    lambda text, at: (
        True
        if (
            text.words[:3] in _OWN_TRIGGERS
            or (text.source.startswith(_OWN_BLOCKS) and "," not in text.words[:at])
        )
        and "than" not in text.words[at:]
        and "sacrifice" not in text.words[:at]
        else None
    )
)
suffix.add(
    "with _ _ _",
    than,
    lex.stat,
    _about_itself,
    lambda op, name, _: Compare(name, op, Stat(THIS, name)),
)


# Colours


class OfCommonestColor(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any(IsCommonest(color).holds(g, scope) for color in g.traits(thing).colors)

    def __str__(self) -> str:
        return "of a color that no other outnumbers among permanents"


class IsCommonest(Condition, frozen=True):
    color: str

    def holds(self, g: World, scope: Scope) -> bool:
        seen = Counter(c for thing in g.state.battlefield for c in g.traits(thing).colors)
        return seen[self.color] == max(seen.values(), default=0)

    def __str__(self) -> str:
        return f"no color outnumbers {COLORS[self.color]} among permanents"


_COMMONEST = "the most common color among all permanents"
conditions.quality.means(
    f"shares a color with {_COMMONEST} or a color tied for most common", OfCommonestColor()
)
simple.add(f"_ is {_COMMONEST} or is tied for most common", lex.color, IsCommonest)


class ColorsDiffer(Condition, frozen=True):
    """Of two targets. With one of them illegal, nothing shows that they are alike (CR 608.2b)."""

    pair: Things

    def holds(self, g: World, scope: Scope) -> bool:
        colors = [g.traits(thing).colors for thing in self.pair.present(g, scope)]
        return len(colors) != 2 or colors[0] != colors[1]

    def __str__(self) -> str:
        return f"{self.pair} differ in color"


simple.add(
    "_ either one is a color the other isn't", here, lambda at: ColorsDiffer(Pronoun(at, "them"))
)


# Creature types and names


_alike: Rule[Common] = one_of(
    {"that share a creature type": "creature type", "with the same name as one another": "name"}
)
simple.add(
    "you control _ _",
    several,
    _alike,
    lambda found, what: (
        within(MostAlike(Each(narrowed(found[0], ControlledBy(YOU))), what), found[1])
        if placed(found[0]) and found[1].op == ">="
        else None
    ),
)
measure.add(
    "the greatest number of _ that have a creature type in common",
    plural,
    lambda group: MostAlike(Each(group)) if placed(group) else None,
)
simple.add(
    "all _ are _",
    plural,
    described,
    lambda group, part: (
        Compared(Count(Each(narrowed(group, Not(part)))), "==", ZERO) if placed(group) else None
    ),
)
simple.add(
    "any of _ are _",
    objects,
    described,
    lambda them, part: Matches(them, part) if isinstance(them, Pronoun) else None,
)
conditions.quality.means("is|'s face down", Status("face-down"))

# Power against toughness

_SQUARE = Meets(Compared(Stat(CURRENT, "power"), "==", Stat(CURRENT, "toughness")))
suffix.means("with power equal to its|their toughness", _SQUARE)
suffix.means("whose power and toughness aren't equal", Not(_SQUARE))
