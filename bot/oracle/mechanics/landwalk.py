"""Landwalk of other kinds than the five basic ones, and effects that undo it (CR 702.14)."""

from bot.cards.card import BASIC_LANDS
from bot.engine.characteristics.card_types import LAND_TYPES
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import ControlledBy, Is
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Condition, Filter
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS, Any, Defending, Each
from bot.engine.world import World
from bot.oracle.grammar.adjectives import single
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import Parts, keyword, state
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.parser import Rule, Span, Token


class IgnoresLandwalk(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        blocker = scope.current
        return blocker is not None and g.ruled(blocker, "can block despite landwalk", scope.source)

    def __str__(self) -> str:
        return "the blocker ignores landwalk"


def _walked(word: str) -> str | None:
    kind = word.removesuffix("walk").capitalize()
    return kind if word.endswith("walk") and kind in LAND_TYPES | {"Land"} else None


def _landwalk(found: tuple[tuple[Filter, ...], str]) -> Abilities:
    lands = Objects("battlefield", (*found[0], ControlledBy(Defending())))
    unblockable = GameRule(THIS, "can't be blocked", unless=IgnoresLandwalk())
    evades = Static((unblockable,), Compared(Count(Each(lands)), ">=", ONE))
    return Keyword(found[1].lower()), evades


_kind = Token(_walked)
_lands: Rule[tuple[Filter, ...]] = Rule()
_lands.add("_ _", single, _kind, lambda quality, kind: (quality, Is(kind)))
_lands.add("_", _kind, lambda kind: None if kind in (*BASIC_LANDS, "Land") else (Is(kind),))
keyword.add("_", Span(_lands), _landwalk)


def _undone(kind: str, same: str) -> Parts | None:
    lands = Any(Objects("battlefield", (Is(kind),)))
    fits = kind == same and kind in BASIC_LANDS
    return (GameRule(Any(CREATURES), "can't walk through", lands),) if fits else None


state.add("creatures with _ can be blocked as though they didn't have _", _kind, _kind, _undone)
