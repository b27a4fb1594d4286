"""A panel's first line, which is all that a notification shows: the decision, and its stakes."""

from bot.engine.events import mark
from bot.engine.prompts import Prompt
from bot.engine.words.node import listed
from bot.ui.screens import previews
from bot.ui.screens.scene import Scene
from bot.ui.text import clip, count, listing

LONGEST = 140
MOST_NAMES = 2


def headline(scene: Scene, prompt: Prompt) -> str:
    """As markdown."""
    name, stakes = _decision(scene, prompt)
    return f"**{scene.rich(name)}:** {scene.rich(clip(' '.join(stakes.split()), LONGEST))}"


def _decision(scene: Scene, prompt: Prompt) -> tuple[str, str]:
    view = scene.view
    if prompt.response:
        return "Respond", _situation(scene)
    match prompt.kind:
        case "block":
            name = "Block, now or after the others" if prompt.early else "Block"
            return name, _coming(scene) or "an attack is coming that you can block"
        case "attack":
            return "Attack", _attack(scene, prompt)
        case "draft" if not view.turn:
            return "The game begins", "take your opening land"
        case "draft":
            return f"Draft, turn {view.turn}", _draft(scene)
        case "pick":
            return f"Pick, turn {view.turn}", f"{count(len(prompt.options), 'card')} in your pack"
        case "priority" | "plan":
            return f"{view.step}, turn {view.turn}", _plays(prompt)
        case "manual":
            return "Play by hand", prompt.source.name if prompt.source else prompt.text
        case _:
            asker, _, question = prompt.text.partition(": ")
            named = prompt.source is not None and asker == prompt.source.name and question
            return (asker, question) if named else ("Choose", prompt.text)


def _life(scene: Scene) -> str:
    return f"you're at {scene.me.life if scene.me else 0}"


def _coming(scene: Scene) -> str:
    threat = previews.threat_to(scene, scene.view.viewer or 0)
    if not (coming := previews.incoming(threat)):
        return ""
    unseen = threat.lethal_by not in ("", "damage")
    lethal = f". That is lethal {threat.lethal_by}" if unseen else ""
    return f"{coming} is coming, and {_life(scene)}{lethal}"


def _attack(scene: Scene, prompt: Prompt) -> str:
    able = {option.thing: option.card for option in prompt.options}
    power = sum(max(card.power or 0, 0) for card in able.values() if card)
    ready = f"{count(len(able), 'creature')} ready, with {power} power"
    if coming := _coming(scene):
        return f"{ready}; {coming}"
    attacked = {option.target for option in prompt.options if option.kind == "attack"}
    seats = [seat for seat in scene.view.seats if seat.seat in attacked]
    if lowest := min(seats, key=lambda seat: seat.life, default=None):
        return f"{ready}; {mark(lowest.seat)} is at {lowest.life}"
    return ready


def _draft(scene: Scene) -> str:
    me = scene.view.seats[scene.view.viewer or 0]
    lands = sum("Land" in card.types for card in (*me.battlefield, *(me.hand or ())))
    choice = f"a land, or a card from a pack of {me.library_size}?"
    if not me.library_size:
        choice = "your pack is empty, so take a land."
    return f"{choice} You have {count(lands, 'land')}, and {_life(scene)}"


def _plays(prompt: Prompt) -> str:
    for kind, verb in (("cast", "cast"), ("land", "play"), ("activate", "use")):
        cards = (option.card for option in prompt.options if option.kind == kind)
        if names := list(dict.fromkeys(card.name for card in cards if card)):
            more = [f"{len(names) - MOST_NAMES} more"] if names[MOST_NAMES:] else []
            return f"you can {verb} {listed([*names[:MOST_NAMES], *more], 'or')}"
    return "you have nothing to play"


def _situation(scene: Scene) -> str:
    view = scene.view
    if not view.stack:
        if coming := _coming(scene):
            return coming
        fighting = any(card.attacking is not None for card in scene.permanents.values())
        declared = " are declared" if fighting and view.phase in ("attack", "block") else ""
        return f"{view.step}{declared}, turn {view.turn}"
    top = view.stack[0]
    what = (top.source.name or "face-down card") + ("" if top.is_spell else "'s ability")
    aimed = f" at {listing(scene.targets(top))}" if top.target_names else ""
    return f"{scene.whose(top.controller)}{what}{aimed}"
