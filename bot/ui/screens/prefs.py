"""A person's preferences."""

from bot.tables.prefs import Prefs
from bot.tables.quiet_hours import EXAMPLE
from bot.ui.address import address
from bot.ui.screen import MENU_ITEMS, Block, Button, Form, Item, Menu, Row, Screen
from bot.ui.screens.scene import Scene
from bot.ui.text import escape, listing

SWITCHES = {
    "always_ask": (
        "Always ask me",
        "At every priority, even with no play, so a pause tells nothing",
    ),
    "pay_by_hand": ("Pay mana by hand", "You choose which lands to tap"),
    "card_pictures": (
        "Pictures of my cards",
        "And of the board. Without them, your panel is all text",
    ),
    "hints": ("Hints", "A line of help the first time you meet each step"),
}


def screen(prefs: Prefs, scene: Scene | None) -> Screen:
    """With a scene, the viewer's cards there are offered for muting."""
    table = scene.table.id if scene else 0
    lines, switches = [], []
    for name, (label, meaning) in SWITCHES.items():
        box, other = ("✅", "off") if getattr(prefs, name) else ("⬜", "on")
        lines.append(f"{box} **{label}.** {meaning}.")
        switches.append(Button(label, address("set-pref", table, name, other), emoji=box))
    rows: list[Row] = [switches]
    if names := mutable(prefs, scene):
        cards = [Item(f"Don't stop for {n}", n[:100], chosen=n in prefs.muted) for n in names]
        rows.append(Menu("Don't stop for this card…", address("mute", table), cards, 0, len(cards)))
    muted = escape(listing(prefs.muted)) or ("none" if names else "none. Choose them during a game")
    quiet = escape(str(prefs.quiet)) if prefs.quiet else "none"
    lines += [
        f"**Cards that I don't stop for:** {muted}.",
        f"**Quiet hours:** {quiet}. At the relaxed pace, they stop your clocks and my messages.",
        "These hold at all your tables.",
    ]
    again = [Button("Show the hints again", address("hints-again", table))] if prefs.met else []
    rows.append(
        [
            *(scene.back() if scene else []),
            Button("Quiet hours…", address("quiet-form", table)),
            *again,
        ]
    )
    return Screen("", [Block("Preferences", "\n".join(lines))], rows)


def quiet_form(table: int) -> Form:
    label, hint = "From when to when, and your time zone", f"{EXAMPLE}, or empty for none"
    return Form("Quiet hours", address("set-quiet", table), label, 60, hint, required=False)


def mutable(prefs: Prefs, scene: Scene | None) -> list[str]:
    """Those muted already, and the viewer's cards that might be played in response."""
    me = scene.me if scene else None
    own = (*(me.hand or ()), *me.battlefield) if me else ()
    quick = (
        card.name
        for card in own
        if "Instant" in card.types
        or "flash" in card.keywords
        or (":" in card.text and "Basic" not in card.supertypes)
    )
    return list(dict.fromkeys(filter(None, (*prefs.muted, *quick))))[:MENU_ITEMS]
