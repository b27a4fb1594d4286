"""The last step of compiling: refusing what the engine would not carry out."""

from bot.engine import game  # noqa: F401 - the engine declares what it carries out as it loads
from bot.engine.effects.paying import Pay
from bot.engine.state import Zone
from bot.engine.words.abilities import Activated, Spell, Static, Triggered
from bot.engine.words.amounts import X
from bot.engine.words.effect import Ability
from bot.engine.words.node import Node, Site
from bot.engine.words.replacements import is_entering
from bot.engine.words.soundness import is_carried_out
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.words.ways import ExtraCost, Way
from bot.oracle.finishing import costs_x, own


def is_sound(ability: Ability, has_x: bool) -> bool:
    """Each word has to be carried out by something, in that zone, and to accept its place."""
    parts = tuple(own(ability))
    triggers = ability.triggers if isinstance(ability, Triggered) else ()
    site = Site(
        zone=getattr(ability, "zone", "stack"),
        parts=parts,
        uses_stack=isinstance(ability, Spell | Activated | Triggered),
        has_x=_defines_x(ability, parts, has_x),
        events=tuple(trigger.kind for trigger in triggers),
        looks_back=any(trigger.looks_back for trigger in triggers),
    )
    return all(is_carried_out(part, _zone(part, site)) and part.works_in(site) for part in parts)


def _zone(part: Node, site: Site) -> Zone | None:
    return getattr(part, "zone", site.zone) if isinstance(part, Ability) else site.zone


def _defines_x(ability: Ability, parts: tuple[Node, ...], has_x: bool) -> bool:
    if any(isinstance(part, Pay) and part.sets_x for part in parts):
        return True
    if isinstance(ability, Activated):
        return costs_x(ability.costs) or any(X() in cost.walk() for cost in ability.costs)
    if isinstance(ability, Static):
        return has_x and all(is_entering(part) for part in ability.parts)
    if isinstance(ability, Triggered):  # CR 107.3m, 702.37f
        return has_x and all(
            isinstance(t, When)
            and t.what == THIS
            and (t.kind in ("cast", "turn up") or t.dest == "battlefield")
            for t in ability.triggers
        )
    return has_x or isinstance(ability, ExtraCost | Way)
