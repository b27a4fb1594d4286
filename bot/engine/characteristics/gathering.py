"""Once the layers are done: the static abilities that are in force, and those that can trigger."""

from typing import TYPE_CHECKING

from bot.engine.characteristics.board import Board, Modifier, Watchers
from bot.engine.characteristics.effect_reach import has_labels, ignores_its_source, reads_the_time
from bot.engine.characteristics.elsewhere import abilities_of, reaches_elsewhere
from bot.engine.characteristics.modifiers import layers_of
from bot.engine.state import Obj, Scope, Zone
from bot.engine.words.abilities import Static, Triggered
from bot.engine.words.node import Condition
from bot.engine.words.soundness import carries_out
from bot.engine.words.statics import Modify

if TYPE_CHECKING:
    from bot.engine.world import World

# Where an ability can work from, beside the battlefield. None is wherever its card is.
ZONES: tuple[Zone | None, ...] = ("hand", "graveyard", "exile", "command", "stack", None)
_ANY_SOURCE = -1


def works(obj: Obj, zone: str | None) -> bool:
    if obj.kind == "emblem":
        return True
    return obj.zone == (zone or "battlefield")


@carries_out(Static, "battlefield", *ZONES)
def gather_statics(g: "World", board: Board) -> None:
    """The rules and replacements that are now in force, and what reaches other zones."""
    far, abilities = [], board.abilities
    for thing in [thing for thing in board.notable if abilities[thing].statics] + board.distant:
        for static in abilities_of(g, board, thing).statics:
            if works(obj := g.obj(thing), static.zone):
                scope = Scope(g.controller(thing), thing)
                if not static.condition or _judged(g, board, static.condition, scope):
                    for part in static.parts:
                        board.add(part, scope)
                        if isinstance(part, Modify) and reaches_elsewhere(part):
                            own = Scope(scope.you, thing)
                            far.append(Modifier(obj.stamp, part, own, layers_of(part), static))
    if far:  # whatever was asked about on the way here was worked out without them
        board.far = sorted(board.far + far, key=lambda modifier: modifier.stamp)
        board.elsewhere, board.gained = {}, {}
        board.fixed = board.fixed and not board.conditions


def _judged(g: "World", board: Board, condition: Condition, scope: Scope) -> bool:
    """Whether it holds. The board keeps that, to tell when it no longer does."""
    board.conditional = board.conditional or reads_the_time(condition)
    if has_labels(condition):
        board.fixed = False
        return condition.holds(g, scope)
    key = condition, scope.you, _ANY_SOURCE if ignores_its_source(condition) else scope.source
    if key not in board.conditions:
        board.conditions[key] = condition.holds(g, scope)
    return board.conditions[key]


def conditions_stand(g: "World", old: Board) -> bool:
    """Whether each has the verdict that it had on that board."""
    return not old.conditions or all(
        condition.holds(g, Scope(you, source)) == held
        for (condition, you, source), held in old.conditions.items()
    )


@carries_out(Triggered, "battlefield", *ZONES)
def find_watchers(g: "World", board: Board) -> Watchers:
    watchers: Watchers = {}
    watching = [thing for thing in board.notable if board.abilities[thing].triggered]
    for thing in watching + board.distant:
        for ability in abilities_of(g, board, thing).triggered:
            if ability.zone and works(g.obj(thing), ability.zone):
                for kind in dict.fromkeys(trigger.kind for trigger in ability.triggers):
                    watchers.setdefault(kind, []).append((ability, thing, g.controller(thing)))
    return watchers
