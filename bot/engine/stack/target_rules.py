"""Effects that look at the choice of targets itself, and not only at the source (CR 601.2c)."""

from bot.engine.words.groups import Objects
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, kinds_in
from bot.engine.world import World

_GUARDS = frozenset({"hexproof", "shroud"})


def unprotected(g: World) -> set[int]:
    """Permanents that anything can target. The others have to be judged one by one."""
    board = g.board
    found: set[int] | None = board.shared_memo.get("unprotected")
    if found is None:
        rules = [*board.rules.get("protection", ()), *board.rules.get("can't be targeted by", ())]
        found = board.shared_memo["unprotected"] = set()
        if all(rule.what == THIS and not scope.moved for rule, scope in rules):
            found.update([t for t, its in board.traits.items() if _GUARDS.isdisjoint(its.keywords)])
            found.difference_update([scope.source for _, scope in rules])
    return found


def shuns(g: World, thing: int, target: Target) -> bool:
    """Whether it can't be the target of something that can target only its kind."""
    for rule, _ in g.rules(thing, "can't be targeted as"):
        kinds = [part for kind in kinds_in(rule.against or THIS) for part in kind.parts]
        if isinstance(target.group, Objects) and {*kinds} <= {*target.group.parts}:
            return True
    return False


def required_targets(g: World, seat: int) -> list[int]:
    """The seat has to choose one of these, if it can."""
    rules = g.rules(seat, "must target")
    return [t for rule, scope in rules if rule.against for t in rule.against.find(g, scope)]
