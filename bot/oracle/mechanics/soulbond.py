"""Soulbond (CR 702.95)."""

from bot.engine.characteristics.designations import Track
from bot.engine.effects.control import May
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AnyOf, Not, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, AllHold, Filter, Things, phrase
from bot.engine.words.things import THIS, Any, Chosen, Each, FromEvent
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.conditions import quality
from bot.oracle.grammar.groups import CREATURE, narrowed
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import Parts, keyword, static, tested, traits
from bot.oracle.grammar.statics import of
from bot.oracle.grammar.suffixes import keyword_name, suffix


def _partner(g: World, thing: int) -> int | None:
    """Each holds the other's id, until it changes control or is no creature (CR 702.95e)."""
    other = _BOND.of(g, thing)
    bound = other and _BOND.of(g, other) == thing
    return other if bound and g.is_creature(thing) and g.is_creature(other) else None


def _label(g: World, thing: int) -> str:
    other = _partner(g, thing)
    return f"Paired with {g.name(other)}" if other else ""


_BOND: Track = Track("paired with", _label, "change of control", of_creatures=True)


class Paired(Filter, frozen=True):
    to: Things | None = None

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        other = _partner(g, thing)
        return other is not None and (not self.to or self.to.includes(g, other, scope))

    def __str__(self) -> str:
        return phrase("paired", self.to and f"with {self.to}")


class Pair(Effect, frozen=True):
    other: Things

    def possible(self, g: World, scope: Scope) -> bool:
        free = _FREE.find(g, scope)
        return scope.source in free and self.other.enough(g, scope, free)

    async def resolve(self, g: World, scope: Scope) -> bool:
        for other in await self.other.pick(g, scope, "pair", "help", within=_FREE.find(g, scope)):
            _BOND.set(g, scope.source, other)
            _BOND.set(g, other, scope.source)
            g.say(f"{g.name(scope.source)} is paired with {g.name(other)}.")
        return True

    def __str__(self) -> str:
        return f"pair this with {self.other}"


_FREE = narrowed(YOUR_CREATURES, Not(Paired()))
_ANOTHER = narrowed(_FREE, Not(Same(THIS)))
_BOTH_FREE = AllHold((Matches(THIS, _FREE), Compared(Count(Each(_ANOTHER)), ">=", ONE)))


def _on_entering(what: Things, other: Things) -> Triggered:
    enters = When("move", what=what, dest="battlefield")
    return Triggered((enters,), May(Pair(other), question="pair it"), _BOTH_FREE)


def _shared(parts: Parts) -> Static:
    both = Each(Objects("battlefield", (AnyOf((Same(THIS), Paired(THIS))),)))
    return Static(of(both, parts), Matches(THIS, Paired()))


keyword.means(
    "soulbond",
    (
        Keyword("soulbond"),
        _on_entering(THIS, Chosen(_ANOTHER)),
        _on_entering(Any(_ANOTHER), FromEvent("obj")),
    ),
)
for _both in ("both creatures", "each of those creatures"):
    static.add(f"as long as ~ is paired with another creature , {_both} _", traits, _shared)


def _paired_with(it: Things) -> Filter | None:
    """A bare "a creature" is named only so that later words can mean it, which they cannot."""
    bare = isinstance(it, Any) and it.group == Objects("battlefield", (CREATURE,))
    return Paired(it) if isinstance(it, Any) and not bare else None


quality.add("is|'s paired with _", tested, _paired_with)
suffix.means("it 's paired with", Paired(THIS))
keyword_name.means("soulbond", "soulbond")
