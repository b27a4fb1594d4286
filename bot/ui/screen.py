"""What a message shows, as plain values. Only `delivery` turns these into Discord's types."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

Style = Literal["primary", "secondary", "success", "danger"]

MOST_ROWS = 5
ROW_BUTTONS = 5
MENU_ITEMS = 25
CONTENT = 2_000
BLOCK_TEXT = 4_096
MESSAGE_TEXT = 6_000  # over all the blocks of one message

NEUTRAL, DECIDE, WARNING, DONE = 0x5D6B7A, 0xF0B232, 0xDA373C, 0x2E9E5B
HAND = 0x5865F2  # a colour of its own, to be found at a glance in a long panel


@dataclass(frozen=True)
class Button:
    label: str
    address: str
    style: Style = "secondary"
    emoji: str | None = None


@dataclass(frozen=True)
class Item:
    label: str
    value: str
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    address: str
    items: list[Item]
    least: int = 1
    most: int = 1


Row = list[Button] | Menu


@dataclass(frozen=True)
class Block:
    title: str = ""
    text: str = ""
    color: int = NEUTRAL
    picture: str = ""  # the name of one of the screen's files
    # Makes the block's whole text, which is needed only if Discord refuses the picture.
    picture_in_words: Callable[[], str] = field(default=str, compare=False)

    @property
    def size(self) -> int:
        return len(self.title) + len(self.text)


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)
    description: str = ""


@dataclass(frozen=True)
class Screen:
    text: str = ""
    blocks: list[Block] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    pings: tuple[int, ...] = ()  # the only users whose mentions notify

    def outline(self) -> "Screen":
        """Enough to tell later whether it has changed, without keeping its sources in memory."""
        blocks = [Block(each.title, each.text, each.color, each.picture) for each in self.blocks]
        files = [
            replace(file, data=hash(file.data).to_bytes(8, signed=True)) for file in self.files
        ]
        return replace(self, blocks=blocks, files=files)


@dataclass(frozen=True)
class Form:
    """A pop-up with one text box."""

    title: str
    address: str
    label: str
    longest: int
    hint: str = ""
    required: bool = True
    paragraph: bool = False


def button_rows(buttons: list[Button]) -> list[Row]:
    return [buttons[i : i + ROW_BUTTONS] for i in range(0, len(buttons), ROW_BUTTONS)]
