"""One of each kind of screen, from a game that the real cogs play on a simulated server."""

import random
import tempfile
from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path
from typing import Any

import simcord
from discord import app_commands
from discord.http import Route

from bot.ai.player import choose
from bot.cards.starter import starter_set
from bot.client import Chieftains
from bot.config import Settings
from bot.engine.prompts import Illegal
from bot.engine.visibility import view
from bot.tables.live import LiveTable
from bot.ui.address import Address
from bot.ui.delivery.fallback import as_plain_text
from bot.ui.display.table_output import Tuning
from bot.ui.screen import Menu, Row, Screen

_PATIENCE = 60
_TUNING = Tuning(
    board_delay=0, retry_delay=2 * _PATIENCE, emojis=False, clocks=False, request_rate=None
)
_SEED = 1
_MOVES = ("pass", "undo", "table")  # commands that would change the game under the others


class _Samples:
    def __init__(self) -> None:
        self.doing = self.question = ""
        self.by_shape: dict[Hashable, tuple[str, Screen]] = {}

    def __call__(self, screen: Screen) -> None:
        menus = (row for row in screen.rows if isinstance(row, Menu))
        buttons = (button for row in screen.rows if isinstance(row, list) for button in row)
        shape = (
            bool(screen.blocks),
            self.question if screen.text and screen.rows else "",
            frozenset((Address.parse(m.address).verb, m.least, m.most > 1) for m in menus),
            frozenset(button.emoji for button in buttons),
            frozenset(file.name for file in screen.files),
        )
        self.by_shape.setdefault(shape, (self.doing, _harmless(screen)))


async def sample_screens() -> list[tuple[str, Screen]]:
    """Each with what called it up. A kind has its own question, menus, emojis or files."""
    samples = _Samples()
    with tempfile.TemporaryDirectory(prefix="chieftains-doctor-") as folder:
        bot = Chieftains(Settings(Path(folder), mtgjson=folder), _TUNING, lambda: _SEED)
        # No host, which simcord does not need, and the only form of path that it reads.
        real, Route.BASE = Route.BASE, "/api/v10"
        try:
            async with simcord.run(bot, shard_count=1, settle_timeout=_PATIENCE) as env:
                bot.app.courier.watchers.append(samples)
                await _play(bot, env, samples)
        finally:
            Route.BASE = real
            await bot.close_app()
    found = list(samples.by_shape.values())
    fullest = max((screen for _, screen in found), key=lambda screen: len(screen.rows))
    return [*found, ("the fallback for a refused message", as_plain_text(fullest))]


async def _play(bot: Chieftains, env: simcord.Env, samples: _Samples) -> None:
    guild = env.create_guild()
    channel, player = guild.create_text_channel("magic"), guild.add_member(env.create_user("Doc"))

    async def use(command: str, **options: Any) -> None:
        samples.doing, samples.question = f"/{command}", ""
        await player.slash(channel, command, **options)

    await use("table create", bots=2)
    await use("table settings")
    await use("table start")
    live = bot.app.open_tables.tables[0]
    met: set[str] = set()

    async def play_on(*_: object) -> None:
        samples.question = await _until_new_question(live, live.table.seat_of(player.id) or 0, met)
        later = "a later turn" if live.table.stage == "playing" else "the end of a game"
        samples.doing = f"a turn's “{samples.question}” question" if samples.question else later

    while live.table.stage == "playing" and not live.table.paused:
        # After a command, since the simulator waits only for work that its own events began.
        bot.add_listener(play_on, "on_app_command_completion")
        await use("help")
        bot.remove_listener(play_on, "on_app_command_completion")
        if samples.question == "attack":  # by then there is a board to look at
            await use("card", name=starter_set().names[0])
            for command in bot.tree.walk_commands():
                if _only_looks(command):
                    await use(command.qualified_name)


def _only_looks(command: object) -> bool:
    return (
        isinstance(command, app_commands.Command)
        and not command.qualified_name.startswith(_MOVES)
        and not any(parameter.required for parameter in command.parameters)
    )


async def _until_new_question(live: LiveTable, seat: int, met: set[str]) -> str:
    """Play that seat until it is asked a kind of question not `met`. "" if it is asked nothing."""
    async with live.change() as play:
        game = play.running()
        while prompt := game.prompts.get(seat):
            if prompt.kind not in met:
                met.add(prompt.kind)
                return prompt.kind
            try:
                await play.apply(choose(view(game, seat), random.Random(prompt.id)))
            except Illegal:
                await play.apply(prompt.default_answer())
            await play.play_on()
    return ""


def _harmless(screen: Screen) -> Screen:
    """It pings nobody, and its buttons reach no table of a bot that is running."""

    def inert(row: Row) -> Row:
        if isinstance(row, Menu):
            return replace(row, address=f"-{row.address}"[:100])
        return [replace(button, address=f"-{button.address}"[:100]) for button in row]

    return replace(screen, rows=[inert(row) for row in screen.rows], pings=())
