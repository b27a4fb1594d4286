"""Effects that look at the choice of targets itself, and not only at the source (CR 601.2c)."""

from bot.engine.words.filters import Objects
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, kinds_in
from bot.engine.world import World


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
