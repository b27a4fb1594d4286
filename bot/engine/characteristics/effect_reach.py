"""Whose characteristics a continuous effect can change, when something else changes.

Under "creatures you control get +1/+1", a counter on one creature changes no other, so `layers`
redoes that one alone. Without this, a hundred triggers on a hundred permanents would each work out
the whole battlefield. A word that is not listed here is taken to read anything, which is slower and
never wrong.
"""

from functools import lru_cache
from typing import Literal

from bot.engine.characteristics.board import Board
from bot.engine.characteristics.modifiers import ABILITIES, is_narrow, layers_of
from bot.engine.words import amounts, conditions, filters, groups, things, triggers
from bot.engine.words.abilities import Static
from bot.engine.words.node import AllHold, Filter, Node, Num, Things, This, holds_a
from bot.engine.words.statics import Modify

Reach = Literal[
    "local",  # what it does to a permanent depends on that permanent alone, while it is on
    "switched",  # likewise, and it is only about its source or host, but it has a condition
    "volatile",  # it reads anything, but changes only its source or its source's host
    "global",
]

_LOCAL_WORDS = (
    Num, This, things.You, things.Host, things.Each, groups.Players, filters.Is,
    filters.Colored, filters.Not, filters.AnyOf, filters.AllOf, filters.HasKeyword, filters.Same,
    filters.ControlledBy, filters.OwnedBy, filters.Called, filters.HasCounter, filters.OfChosen,
)  # fmt: skip
_TIMELESS_WORDS = (
    conditions.Compared, conditions.Matches, conditions.Negated, AllHold,
    conditions.AnyHolds, conditions.TurnOf, amounts.Count, amounts.Life, amounts.CountersOn,
    groups.Objects, filters.Compare, amounts.Stat, amounts.Plus, amounts.Times,
    amounts.StartingLife, triggers.Tally, triggers.When,
)  # fmt: skip
_OF_THE_TABLE = (
    conditions.Compared, conditions.Negated, AllHold, conditions.AnyHolds, conditions.TurnOf,
    conditions.During, amounts.Count, amounts.Life, groups.Objects, filters.Compare,
)  # fmt: skip
_COUNTING_WORDS = (
    groups.Objects, amounts.Count, amounts.CountersOn, amounts.Devotion, amounts.Plus,
    amounts.Times, conditions.Compared, conditions.Negated,
)  # fmt: skip
_ABOUT_THE_SOURCE = (This, things.Host, filters.OfChosen)


def _is_local(word: Node) -> bool:
    if isinstance(word, groups.Objects):
        return word.zone == "battlefield"
    if isinstance(word, filters.Status):
        return word.word in ("token", "tapped", "attacking", "blocking")
    return isinstance(word, _LOCAL_WORDS)


@lru_cache(maxsize=4096)
def is_late(node: Node) -> bool:
    """Whether it reads what the last layers change, and so has to be judged after them."""
    return any(
        isinstance(word, filters.Compare | amounts.Stat | filters.HasKeyword)
        or (isinstance(word, amounts.Variety) and word.what == "powers")
        for word in node.walk()
    )


def _reads_the_layers(word: Node) -> bool:
    """Like `is_late`, but the size of a card in a graveyard does not wait for the permanents'."""
    if isinstance(word, amounts.Stat) and isinstance(word.things, things.Each):
        return word.things.zones() != {"graveyard"} or is_late(word.things)
    return is_late(word)


@lru_cache(maxsize=4096)
def reads_the_time(condition: Node | None) -> bool:
    """Whether a new step, with nothing else happening, might change its verdict."""
    return condition is not None and not all(
        isinstance(word, (*_LOCAL_WORDS, *_TIMELESS_WORDS)) or _is_local(word)
        for word in condition.walk()
    )


@lru_cache(maxsize=4096)
def has_labels(node: Node) -> bool:
    """Whether reading it leaves something in the scope, for later words."""
    return any(getattr(word, "label", 0) for word in node.walk())


@lru_cache(maxsize=4096)
def ignores_its_source(node: Node) -> bool:
    """Whether it means the same on every permanent that one player controls."""
    for word in node.walk():
        if isinstance(word, filters.Same):  # it may look at the spell that its source was
            known = isinstance(word.things, things.You)
        else:
            known = _is_local(word) or isinstance(word, _OF_THE_TABLE)
        if not known or isinstance(word, _ABOUT_THE_SOURCE):
            return False
    return not has_labels(node)


@lru_cache(maxsize=4096)
def common_part(what: Things) -> tuple[things.Each, tuple[Filter, ...]] | None:
    """What one player's lords of this kind all look for, and the adjectives that are left.

    From the layer of abilities on, no effect changes which permanents the first part finds.
    """
    if type(what) is not things.Each or not all(map(_is_local, what.walk())) or has_labels(what):
        return None
    if not isinstance(group := what.group, groups.Objects):
        return None
    common = tuple(part for part in group.parts if ignores_its_source(part) and not is_late(part))
    rest = tuple(part for part in group.parts if part not in common)
    return things.Each(groups.Objects(group.zone, common)), rest


def reads_combat(board: Board) -> bool:
    """Whether a local effect may change a permanent that only enters or leaves combat."""
    return any(holds_a(node, filters.Status) for _, node, _, _ in board.influences)


def grants_effects(node: Modify) -> bool:
    return any(isinstance(part, Modify) for ability in node.grants for part in ability.children())


@lru_cache(maxsize=4096)
def reads_status(static: Static, node: Modify) -> bool:
    """Whether tapping, damage, combat, life, history or the step might change what it does."""
    parts = [child for child in node.children() if child not in node.grants]
    # The finished board can vouch for a condition, but not for one that is judged in early layers.
    if static.condition and reach_of(static, node) == "global":
        parts.append(static.condition)
    return grants_effects(node) or not all(
        type(word) in (*_LOCAL_WORDS, *_COUNTING_WORDS) or word == filters.Status("token")
        for part in parts
        for word in part.walk()
    )


@lru_cache(maxsize=4096)
def reach_of(static: Static, node: Modify) -> Reach:
    words = [word for word in node.children() if word not in node.grants]
    local = all(_is_local(part) for word in words for part in word.walk())
    narrow = is_narrow(node)
    if grants_effects(node) or node.borrows or (static.condition and is_late(static.condition)):
        return "global"
    if node.change.lose_all or min(layers_of(node), default=ABILITIES) < ABILITIES:
        # Here the others' characteristics are still unfinished, and dependency orders the effects.
        return "volatile" if narrow and local and not static.condition else "global"
    if local:
        return "switched" if narrow and static.condition else "local"
    return "volatile" if narrow and not any(map(_reads_the_layers, words)) else "global"
