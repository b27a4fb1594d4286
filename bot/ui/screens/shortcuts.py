"""The ways to be asked less, on the prompt for a response."""

from bot.engine.prompts import Prompt
from bot.ui.screen import MENU_ITEMS, Button, Item, Menu, Screen
from bot.ui.screens.scene import Scene


def buttons(scene: Scene, prompt: Prompt) -> list[Button]:
    if not prompt.response:
        return []
    found = [scene.button("Pass this turn", "pass-turn", prompt.id)]
    if reasons(scene, prompt) and not scene.view.stops.always:
        found.append(scene.button("Don't stop for this card", "dont-stop", prompt.id))
    return found


def reasons(scene: Scene, prompt: Prompt) -> list[str]:
    """The cards that the viewer may be stopped for, by the names that they have where they lie."""
    me = scene.me
    lying = (*scene.own_cards, *me.graveyard, *me.exile) if me else ()
    names = {card.id: card.name for card in lying}
    cards = (o.card for o in prompt.options if o.card and o.kind in ("cast", "activate"))
    offered = dict.fromkeys(names.get(card.id, card.name) for card in cards)
    return [name for name in offered if name and name not in scene.view.stops.muted]


def which_card(scene: Scene, prompt: Prompt) -> Screen:
    items = [Item(name, name[:100]) for name in reasons(scene, prompt)[:MENU_ITEMS]]
    menu = Menu("Don't stop for…", scene.address("dont-stop", prompt.id), items, 1, len(items))
    return Screen("Which cards are no reason to stop?", rows=[menu, scene.back()])
