"""Screens as discord.py's arguments. Whatever a screen holds, these fit Discord's limits."""

import io
from collections.abc import Sequence
from typing import Any

import discord
from discord import ui

from bot.ui.delivery.attachments import Kept
from bot.ui.emojis import with_symbols
from bot.ui.screen import (
    BLOCK_TEXT,
    CONTENT,
    MENU_ITEMS,
    MESSAGE_TEXT,
    Button,
    File,
    Form,
    Menu,
    Row,
    Screen,
)
from bot.ui.text import clip

MOST_EMBEDS = MOST_FILES = 10
FILE_BYTES = 10 * 2**20
ALL_FILES_BYTES = 24 * 2**20  # of the 25 MiB that a whole request may be
FORM_FIELD = "text"


class _Upload(io.BytesIO):
    """discord.py stores a file's own `close` on it: a cycle, which keeps the picture in memory."""

    def __setattr__(self, name: str, value: object) -> None:
        pass

    def close(self) -> None:
        """It must stay open for a retry, and holds nothing but memory."""


class _Rows(ui.View):
    """An ordinary view and its items refer to each other, so only a collection could free them."""

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = [row for row in rows if row]
        self.stop()  # or discord.py would keep it for good; clicks come through on_interaction

    def to_components(self) -> list[dict[str, Any]]:
        def components(row: Row) -> list[Any]:
            return [_select(row)] if isinstance(row, Menu) else [_button(each) for each in row]

        kind = discord.ComponentType.action_row.value
        return [{"type": kind, "components": components(row)} for row in self._rows]


def for_sending(screen: Screen) -> dict[str, Any]:
    return _common(screen) | {"files": _files(screen)}


def for_editing(
    screen: Screen, *, keep_files: bool = False, held: Sequence[Kept] = ()
) -> dict[str, Any]:
    """With `keep_files`, a file is not uploaded again if the message `held` one of its name."""
    kept = {each.filename: each for each in held if keep_files}
    return _common(screen) | {"attachments": [kept.get(f.filename, f) for f in _files(screen)]}


def _common(screen: Screen) -> dict[str, Any]:
    users = [discord.Object(user) for user in screen.pings]
    return {
        "content": with_symbols(clip(screen.text, CONTENT), CONTENT) or None,
        "embeds": _embeds(screen),
        "view": _Rows(screen.rows),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=users or False, replied_user=False
        ),
    }


def _embeds(screen: Screen) -> list[discord.Embed]:
    embeds: list[discord.Embed] = []
    room = MESSAGE_TEXT
    spare = room - sum(block.size for block in screen.blocks)  # for mana symbols, which are long
    files = {file.name for file in _fitting(screen.files)}
    for block in reversed(screen.blocks[-MOST_EMBEDS:]):  # the last is the one being decided
        title = clip(block.title, min(room, 256))
        text = clip(block.text, min(room - len(title), BLOCK_TEXT))
        words, text = text, with_symbols(text, min(len(text) + spare, BLOCK_TEXT))
        spare -= len(text) - len(words)
        room -= len(title) + len(text)
        embed = discord.Embed(title=title or None, description=text or None, color=block.color)
        if block.picture in files:
            embed.set_image(url=f"attachment://{block.picture}")
        if title or text or block.picture in files:
            embeds.insert(0, embed)
    return embeds


def _files(screen: Screen) -> list[discord.File]:
    return [
        discord.File(_Upload(f.data), f.name, description=clip(f.description, 1_024) or None)
        for f in _fitting(screen.files)
    ]


def _fitting(files: list[File]) -> list[File]:
    kept, room = [], ALL_FILES_BYTES
    for file in files:
        if len(file.data) <= min(FILE_BYTES, room):
            kept.append(file)
            room -= len(file.data)
    return kept[:MOST_FILES]


def _button(button: Button) -> dict[str, Any]:
    return _given(
        type=discord.ComponentType.button.value,
        style=discord.ButtonStyle[button.style].value,
        disabled=False,
        label=clip(button.label, 80),
        custom_id=button.address,
        emoji=button.emoji and discord.PartialEmoji.from_str(button.emoji).to_dict(),
    )


def _select(menu: Menu) -> dict[str, Any]:
    options = [
        {"label": clip(item.label, 100), "value": item.value, "default": item.chosen}
        | _given(description=clip(item.description, 100))
        for item in menu.items[:MENU_ITEMS]
    ]
    return _given(
        type=discord.ComponentType.select.value,
        custom_id=menu.address,
        min_values=min(menu.least, len(options)),
        max_values=min(menu.most, len(options)),
        disabled=False,
        required=menu.least > 0,  # Discord refuses a required menu that takes no values
        placeholder=clip(menu.placeholder, 150),
        options=options,
    )


def _given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, "")}


def modal(form: Form) -> ui.Modal:
    shown = ui.Modal(title=clip(form.title, 45), custom_id=form.address)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=FORM_FIELD,
        style=discord.TextStyle.paragraph if form.paragraph else discord.TextStyle.short,
        placeholder=clip(form.hint, 100) or None,
        required=form.required,
        max_length=min(form.longest, 4_000),
    )
    shown.add_item(ui.Label(text=clip(form.label, 45), component=box))
    shown.stop()
    return shown


def submitted(data: Any) -> list[str]:
    """The values of a menu, or the text of a form."""
    if "custom_id" in data and "value" in data:
        return [str(data["value"] or "")]
    nested = [*data.get("components", ()), *filter(None, [data.get("component")])]
    return [*map(str, data.get("values", ())), *(v for part in nested for v in submitted(part))]
