"""What a table's board and panels share: the ways out to Discord, and one picture."""

import asyncio
import hashlib
import logging
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

import msgspec

from bot.tables.live import LiveTable
from bot.tables.open_tables import OpenTables
from bot.tables.prefs import Preferences
from bot.tables.table import Record
from bot.tables.timers import Timers
from bot.ui.delivery.courier import Courier
from bot.ui.delivery.throttle import REQUESTS_A_SECOND
from bot.ui.display.render_thread import RENDER_THREAD
from bot.ui.display.spacing import Spacing
from bot.ui.pictures import board_key, draw_board
from bot.ui.pictures.scryfall import ArtCache
from bot.ui.screen import File
from bot.ui.screens import board
from bot.ui.screens.scene import Scene

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Record)

LONGEST_UNSAVED = 0.25  # seconds


@dataclass(frozen=True)
class Tuning:
    board_delay: float = 2.0  # seconds between edits of one board
    retry_delay: float = 10.0  # after an outage; it doubles each time
    pictures: bool = True
    dms: bool = True
    emojis: bool = True
    clocks: bool = True  # the pace's timers, and expiry
    request_rate: float | None = REQUESTS_A_SECOND
    sets_ahead: int = 6  # of those that the set picker offers, how many are read for their coverage

    @property
    def save_delay(self) -> float:
        """Seconds for which a note of what was shown may wait to share an action's commit."""
        return min(self.board_delay, LONGEST_UNSAVED)


@dataclass(frozen=True)
class Services:
    """What every table's messages are made and sent with."""

    open_tables: OpenTables
    courier: Courier
    tuning: Tuning
    preferences: Preferences
    art: ArtCache
    spacing: Spacing = field(default_factory=Spacing)


@dataclass
class _Drawn:
    file: File
    key: Hashable
    version: int  # of the table, when the key last matched


class TableOutput:
    def __init__(self, live: LiveTable, services: Services) -> None:
        self.live, self.open_tables, self.courier = live, services.open_tables, services.courier
        self.tuning, self.preferences, self.art = (
            services.tuning,
            services.preferences,
            services.art,
        )
        self.spacing = services.spacing
        self.timers = Timers(live, self.open_tables.clock)
        self.rows: dict[int, bytes] = {}  # what was shown, by viewer, as last sent to be saved
        self._drawing = asyncio.Lock()
        self._drawn: _Drawn | None = None

    def recall(self, viewer: int, kind: type[R]) -> R:
        with suppress(KeyError, msgspec.DecodeError):
            return msgspec.msgpack.decode(self.rows[viewer], type=kind)
        return kind()

    async def remember(self, viewer: int, record: Record) -> None:
        """This does not wait for the disk: at worst, a restart repeats a message."""
        row = msgspec.msgpack.encode(record)
        if row != self.rows.get(viewer):
            self.rows[viewer], lost = row, partial(self.rows.pop, viewer, None)
            store = self.open_tables.store
            store.set_shown_soon(self.live.id, viewer, row, self.tuning.save_delay, lost)

    def nonce(self, viewer: int, serial: object) -> str:
        """The same for a message that is sent again after a crash, and at most 25 characters."""
        words = f"{self.live.table.channel} {self.live.id} {viewer} {serial}"
        return hashlib.blake2b(words.encode(), digest_size=12).hexdigest()

    async def picture(self, *, however_long: bool = False) -> File | None:
        """The board as it stands. None if it would have to be drawn, and drawing is behind."""
        if not self.tuning.pictures:
            return None
        async with self._drawing:
            try:
                return await self._picture(Scene.of(self.live), however_long)
            except Exception:
                log.exception("Table %d could not be drawn", self.live.id)  # the text says it all
                return None

    async def _picture(self, scene: Scene, however_long: bool) -> File | None:
        drawn, table = self._drawn, scene.table
        if drawn and drawn.version == table.version:
            return drawn.file
        key = board_key(scene.view, table.names)
        if drawn and drawn.key == key:
            file = drawn.file
        elif RENDER_THREAD.behind and not however_long:
            return None
        else:
            data = await RENDER_THREAD.draw(draw_board, key)
            file = File(board.PICTURE, data, board.picture_description(scene))
        self._drawn = _Drawn(file, key, table.version)
        return file
