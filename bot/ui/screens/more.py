"""The More… menu, and the ways of leaving that it leads to."""

from bot.engine.shortcuts.pace import HOLDS
from bot.ui.screen import MENU_ITEMS, Block, Item, Menu, Row, Screen
from bot.ui.screens import cards, manual
from bot.ui.screens.scene import Scene

_HOLDS = {
    "before attacks": "Stop for me before attacks",
    "after blocks": "Stop for me after blocks",
    "end step": "Stop for me in the end step",
}


def screen(scene: Scene) -> Screen:
    """Everything that a turn does not need."""
    kinds = {(card.name, card.id in scene.permanents): card for card in scene.own_cards}
    named = list(kinds.values())[:MENU_ITEMS]
    asks = [Item(cards.brief(card), str(card.id), cards.menu_line(scene, card)) for card in named]
    held = scene.view.stops.holds
    holds = [Item(_HOLDS[hold], hold, chosen=hold in held) for hold in HOLDS.values()]
    teams = scene.table.format.teams and scene.table.rules.options.talk != "none"
    packs = scene.table.format.packs
    rows: list[Row] = [
        Menu("Why can't I play…", scene.address("why"), asks) if asks else [],
        Menu("Hold: add a chance to act…", scene.address("hold"), holds, 0, len(holds)),
        manual.tool_menu(scene),
        [
            scene.button("Read cards", "zone"),
            scene.button("Read my hand", "zone", "hand"),
            scene.button("Log", "log"),
            *([] if teams and packs else [scene.button("Rules", "rules")]),  # for want of room
            *([scene.button("Cards I keep", "pool")] if packs else []),
            *([scene.button("Tell my team…", "say-form")] if teams else []),
        ],
        [
            *scene.back(),
            scene.button("Undo…", "undo-menu"),
            scene.button("Whisper…", "whisper-menu"),
            scene.button("Preferences", "prefs"),
            scene.button("Pause or leave…", "leaving"),
        ],
    ]
    text = (
        "I only stop for you when you have something to decide; **Hold** adds a stop.\n"
        f"The **tools** do by hand what a {cards.MANUAL} card says. Every use is in the public log."
    )
    return Screen("", [Block("More", text)], rows)


def leaving(scene: Scene) -> Screen:
    text = (
        "**Pause** stops the clocks until anyone resumes.\n"
        "**Let a bot play** keeps the game going, and you can take your seat back at any time.\n"
        "**Treaty** proposes a draw.\n"
        "**Concede** puts you out of the game."
    )
    buttons = [
        scene.button("Pause", "pause"),
        scene.button("Let a bot play", "to-bot", scene.view.viewer),
        scene.button("Treaty", "treaty"),
        scene.button("Concede", "concede", style="danger"),
    ]
    return Screen("", [Block("Need to go?", text)], [buttons, scene.back()])


def concede(scene: Scene) -> Screen:
    name = scene.name(scene.view.viewer or 0)
    sure = scene.button("Yes, concede", "conceded", style="danger")
    text = f"Leave the game in <#{scene.table.channel}>, {name}? This can't be taken back."
    return Screen(text, rows=[[*scene.back(), sure]])
