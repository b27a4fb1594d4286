"""Telling someone how a download is going, while they wait for it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.cards.download import Progress
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.reply import Reply
from bot.ui.screen import Screen
from bot.ui.text import escape

INTERVAL = 1.5


@asynccontextmanager
async def reporting(reply: Reply) -> AsyncIterator[Progress]:
    loop = asyncio.get_running_loop()
    sending: asyncio.Task[None] | None = None
    due = loop.time() + INTERVAL if reply.mode == "new" else float("inf")

    async def send(text: str) -> None:
        with suppress(Undelivered):
            await reply.show(Screen(text))

    def progress(what: str, done: int, total: int | None) -> None:
        nonlocal sending, due
        if loop.time() >= due and (sending is None or sending.done()):
            due = loop.time() + INTERVAL
            amount = f"{done / total:.0%}" if total else f"{done / 2**20:.1f} MB"
            sending = loop.create_task(send(f"Fetching {escape(what)}, just this once: {amount}"))

    try:
        yield progress
    finally:
        due = float("inf")
        if sending is not None:
            await sending  # or it could land on top of the real answer
