"""Plainer forms of a message that Discord has refused. Each keeps every move that it offered."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cachetools import LRUCache

from bot.errors import Refusal
from bot.ui.address import OUTDATED, Address, address, number
from bot.ui.screen import (
    CONTENT,
    MENU_ITEMS,
    MOST_ROWS,
    ROW_BUTTONS,
    Block,
    Button,
    Menu,
    Row,
    Screen,
    button_rows,
)
from bot.ui.text import clip, escape

PLAINER = "-# Discord refused this message as I first sent it, so this is a plainer one."
WORDLESS = (
    "Discord would not let me send this message's text. A moderator can check the server's "
    "AutoMod rules. Meanwhile these buttons work."
)
MOST_MENUS = 2_000  # beyond that, the oldest buttons ask for a fresh panel
_PAGE = (MOST_ROWS - 1) * ROW_BUTTONS


def without_files(screen: Screen) -> Screen:
    """With words in place of each picture."""
    described = {file.name: escape(file.description) for file in screen.files}
    blocks = [
        Block(
            block.title,
            block.picture_in_words() or block.text or described.get(block.picture, ""),
            block.color,
        )
        for block in screen.blocks
    ]
    return replace(screen, blocks=blocks, files=[])


def as_plain_text(screen: Screen) -> Screen:
    """Its words, the question first, and its buttons and menus with nothing optional on them."""
    blocks = reversed(without_files(screen).blocks)
    parts = [screen.text, *(p for b in blocks for p in (b.title and f"**{b.title}**", b.text))]
    text = clip("\n".join(filter(None, parts)), CONTENT - len(PLAINER) - 1)
    rows: list[Row] = []
    seen: set[str] = set()
    for row in screen.rows:
        controls = [row] if isinstance(row, Menu) else row
        fresh = {each.address: each for each in controls if each.address not in seen}
        seen |= fresh.keys()
        rows += [_plain_menu(m) for m in fresh.values() if isinstance(m, Menu) and m.items]
        rows += button_rows([_plain_button(b) for b in fresh.values() if isinstance(b, Button)])
    return Screen(f"{text}\n{PLAINER}".strip(), rows=rows, pings=screen.pings)


def wordless(screen: Screen) -> Screen:
    """For when it is the words that are refused."""
    return replace(screen, text=" ".join([*(f"<@{user}>" for user in screen.pings), WORDLESS]))


def _plain_button(button: Button) -> Button:
    return replace(button, label=button.label.strip() or button.emoji or "…", emoji=None)


def _plain_menu(menu: Menu) -> Menu:
    items = {item.value: replace(item, label=item.label.strip() or "…") for item in menu.items}
    return replace(menu, items=list(items.values())[:MENU_ITEMS])


class MenusAsButtons:
    """For when Discord takes no menu at all: a button opens each, as a page of buttons.

    An address holds the menu's key, and which items are ticked as the bits of a number.
    """

    def __init__(self) -> None:
        self._menus: LRUCache[str, tuple[Menu, Screen]] = LRUCache(MOST_MENUS)

    def forms(self, screen: Screen) -> Iterator[Screen]:
        """Ever plainer ones, to be tried in turn."""
        plain = as_plain_text(screen)
        yield plain
        menus = {secrets.token_hex(6): row for row in plain.rows if isinstance(row, Menu)}
        if menus or len(plain.rows) > MOST_ROWS:
            openers = [
                Button(
                    menu.placeholder or "Choose…", _address("options", menu, key, _ticks(menu), 0)
                )
                for key, menu in menus.items()
            ]
            buttons = [button for row in plain.rows if isinstance(row, list) for button in row]
            plain = replace(plain, rows=button_rows([*openers, *buttons])[:MOST_ROWS])
            self._menus.update({key: (menu, plain) for key, menu in menus.items()})
            yield plain

    def page(self, key: str, ticks: int, page: int) -> Screen:
        menu, _ = self._find(key)
        several = (menu.least, menu.most) != (1, 1)
        buttons, lines = [], [f"**{escape(menu.placeholder or 'Choose')}**"]
        for place, item in list(enumerate(menu.items))[page * _PAGE :][:_PAGE]:
            ticked = several and ticks >> place & 1
            to = _address("picked", menu, key, 1 << place)
            if several:
                to = _address("options", menu, key, ticks ^ 1 << place, page)
            label = f"✓ {item.label}" if ticked else item.label
            buttons.append(Button(label, to, "success" if ticked else "secondary"))
            if item.description:
                lines.append(escape(clip(f"{item.label}: {item.description}", 90)))
        last = [Button("Back", _address("options-back", menu, key))]
        if len(menu.items) > _PAGE:
            last.append(Button("More…", _address("options", menu, key, ticks, int(not page))))
        if several and min(menu.least, len(menu.items)) <= ticks.bit_count() <= menu.most:
            last.append(Button("Done", _address("picked", menu, key, ticks), "primary"))
        elif several:
            lines.insert(1, f"Tick from {menu.least} to {menu.most}.")
        return Screen("\n".join(lines), rows=[*button_rows(buttons), last])

    def origin(self, key: str) -> Screen:
        return self._find(key)[1]

    def as_menu(self, to: Address, values: Sequence[str]) -> tuple[Address, Sequence[str]]:
        """The click on a menu that a click on these buttons stands for. Any other is unchanged."""
        if to.verb != "picked" or len(to.args) != 2:
            return to, values
        (menu, _), ticks = self._find(to.args[0]), number(to.args[1])
        chosen = [item.value for place, item in enumerate(menu.items) if ticks >> place & 1]
        return Address.parse(menu.address), chosen

    def _find(self, key: str) -> tuple[Menu, Screen]:
        if key not in self._menus:
            raise Refusal(OUTDATED)
        return self._menus[key]


def _ticks(menu: Menu) -> int:
    return sum(1 << place for place, item in enumerate(menu.items) if item.chosen)


def _address(verb: str, menu: Menu, *args: object) -> str:
    return address(verb, Address.parse(menu.address).table, *args)
