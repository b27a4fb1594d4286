"""A manual ability from when it comes due until its player is done with it."""

import re

from bot.engine.card_views import card_view
from bot.engine.costs import total_cost
from bot.engine.effects.by_hand import USE_NOW, InSteps, Step, Usable
from bot.engine.events import mark
from bot.engine.prompts import Ask, Option, Part, Prompt
from bot.engine.stack.targeting import has_targets
from bot.engine.stack.triggering import copied
from bot.engine.state import Manual, Scope
from bot.engine.words.abilities import Activated, Reminder, Spell, Triggered
from bot.engine.world import World

_REMINDER = re.compile(r" ?\([^()]*\)")


def come_due(g: World, text: str, scope: Scope, ability: str, item: int | None = None) -> None:
    """`ability` is its key, or nothing if it has no steps to offer."""
    used = g.node(ability) if ability else None
    at_will = item is None or (isinstance(used, Activated) and used.name == USE_NOW)
    g.state.manual = Manual(
        scope.you,
        scope.source,
        text,
        item,
        ability=ability,
        scope=copied(scope),
        began=g.state.next_id,
        at_will=at_will,
    )


def steps_of(g: World, manual: Manual) -> list[Step]:
    ability = g.node(manual.ability) if manual.ability else None
    if not (manual.scope and isinstance(ability, Spell | Activated | Triggered)):
        return []
    return ability.effect.chosen(manual.scope) if isinstance(ability.effect, InSteps) else []


def unread_parts(g: World, manual: Manual) -> list[str]:
    return [step.text for step in steps_of(g, manual) if not step.effect]


def with_reminders(g: World, manual: Manual) -> str:
    """Its words as they are printed."""
    printed: dict[str, str] = {}
    bare = ""
    for line in card_view(g, manual.source, manual.seat).text.split("\n"):
        if own := _REMINDER.sub("", line).strip():
            printed[bare := own] = line
        elif bare and line:  # a reminder on a line of its own
            printed[bare] += f"\n{line}"
    lines = manual.text.split("\n")
    return manual.text if "(" in manual.text else "\n".join(printed.get(one, one) for one in lines)


def manual_question(g: World, manual: Manual) -> Ask:
    steps = steps_of(g, manual)
    ready = [
        Option("step", step.text, value=str(place))
        for place, step in enumerate(steps)
        if step.effect and place not in manual.taken
    ]
    parts = tuple(
        Part(step.text, bool(step.effect), place in manual.taken, step.left)
        for place, step in enumerate(steps)
    )
    source, options = card_view(g, manual.source, manual.seat), (Option("done", "Done"), *ready)
    text = with_reminders(g, manual)
    return Ask(Prompt(manual.seat, "manual", text, options, source=source, parts=parts))


def note_untaken(g: World, manual: Manual) -> None:
    for place, step in enumerate(steps_of(g, manual)):
        if step.effect and place not in manual.taken:
            g.say(f"{mark(manual.seat)} leaves this step unused: {step.text}.", manual.seat)


def could_use_one(g: World, seat: int, muted: tuple[str, ...] = ()) -> bool:
    """Whether the seat has an ability that only "Use now" can bring due, and a reason to."""
    player = g.player(seat)
    own = (*g.controlled_by(seat), *player.hand, *player.graveyard, *player.command)
    return any(
        _could_use(g, seat, thing, ability)
        for thing in own
        if g.abilities(thing).reminders and g.name(thing) not in muted
        for ability in g.abilities(thing).all
        if isinstance(ability, Reminder)
    )


def _could_use(g: World, seat: int, thing: int, ability: Reminder) -> bool:
    obj, scope = g.obj(thing), Scope(seat, thing)
    if not (isinstance(ability, Usable) and ability.zones):  # static: to apply as it arrives
        return obj.zone == "battlefield" and obj.entered_turn == g.state.turn
    use = ability.use
    return (
        obj.zone in ability.zones
        and total_cost.affordable(g, scope, list(use.costs), use)
        and has_targets(g, use.effect, scope)
    )
