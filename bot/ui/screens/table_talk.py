"""Table talk and whispers, as each viewer may read them."""

from bot.engine.setup import MAX_TEXT
from bot.tables import table_talk
from bot.tables.table import Speech, Table
from bot.ui.address import address
from bot.ui.screen import Block, Button, Form, Screen, button_rows
from bot.ui.screens.scene import Scene
from bot.ui.text import escape, listing

MOST_LINES = 4  # of those that the channel has too


def line(table: Table, speech: Speech, viewer: int | None) -> str:
    def name(seat: int) -> str:
        return escape(table.seats[seat].name)

    if speech.to is None:
        return f"💬 **{name(speech.seat)}:** {escape(speech.text)}"
    if viewer == speech.to:
        return f"🤫 **{name(speech.seat)}** whispers to you: {escape(speech.text)}"
    if viewer == speech.seat:
        return f"🤫 You whisper to **{name(speech.to)}:** {escape(speech.text)}"
    return f"🤫 {name(speech.seat)} whispers to {name(speech.to)}."


def lines(scene: Scene) -> list[str]:
    """What the viewer has yet to read: whispers to them, and the latest of the rest."""
    viewer = scene.view.viewer
    unread = [] if viewer is None else table_talk.unread(scene.table, viewer)
    whispers = [speech for speech in unread if speech.to == viewer][-MOST_LINES:]
    shown = [*whispers, *[speech for speech in unread if speech.to != viewer][-MOST_LINES:]]
    return [line(scene.table, speech, viewer) for speech in unread if speech in shown]


def button(scene: Scene) -> Button:
    return scene.button("Say", "talk-form", emoji="💬")


def form(scene: Scene, to: int | None) -> Form:
    if to is None:
        hint = "To one player: More…, then Whisper"
        return Form(
            "Say to the table", scene.address("talk"), "Everyone reads this", MAX_TEXT, hint
        )
    title = f"Whisper to {scene.table.seats[to].name}"
    return Form(title, scene.address("whisper", to), "The table sees only that you did", MAX_TEXT)


def whom(scene: Scene) -> Screen:
    seats = (s.seat for s in scene.view.seats if s.alive and s.seat != scene.view.viewer)
    people = [seat for seat in seats if scene.table.seats[seat].user is not None]
    buttons = [Button(scene.table.names[s], scene.address("talk-form", s)) for s in people]
    text = "Whisper to whom?" if people else "Only bots are left to whisper to."
    return Screen(text, rows=[*button_rows(buttons), scene.back()])


def whispered(scene: Scene, speech: Speech) -> Screen:
    answer = scene.button("Whisper back", "talk-form", speech.seat)
    return Screen(line(scene.table, speech, speech.to), rows=[[answer, scene.my_hand()]])


def names_hidden_cards(scene: Scene, to: int, text: str, cards: list[str], digest: str) -> Screen:
    warning = (
        f"> {escape(text)}\n\nThat names {escape(listing(cards))}, which only you can see. "
        "At this table, teammates talk only about cards in play."
    )
    anyway = scene.button("Send anyway", "talk-held", digest, to, style="danger")
    return Screen(warning, rows=[[*scene.back(), anyway]])


def offer(tables: list[Table], text: str, digest: str) -> tuple[Block, list[Button]]:
    """For text typed into the DM. With several tables, they are numbered as the screen has them."""
    buttons = []
    for serial, table in enumerate(tables, 1):
        label = f"Say it at table {serial}" if tables[1:] else "Say it to the table"
        if table.stage == "playing":
            buttons.append(Button(label, address("talk-held", table.id, digest), "success", "💬"))
    return Block("", f"Only I have read this:\n> {escape(text)}"), buttons
