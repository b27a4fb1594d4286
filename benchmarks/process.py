"""The real bot in a process of its own, with Discord's addresses turned to the loopback one."""

import asyncio
import cProfile
import gc
import json
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from multiprocessing.process import BaseProcess
from pathlib import Path

import discord
import yarl

from benchmarks.loopback import TOKEN, Discord, gateway_of
from bot.cli import logs, serving
from bot.config import Settings
from bot.tables import open_tables
from bot.tables.searcher import Searcher
from bot.ui.display.table_output import Tuning

LOG, VITALS, PROFILE, _STRANDED = "bot.log", "vitals.json", "bot.profile", "stranded"
TICK = 0.01

# Each bot is forked from a process that has only imported it, which saves seconds on a restart.
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__])


@contextmanager
def bot_process(
    url: str,
    home: Path,
    tuning: Tuning,
    *,
    watched: bool = False,
    profiled: bool = False,
    scryfall: str = "",
) -> Iterator[BaseProcess]:
    """It logs to `LOG` in `home`. A watched one leaves `VITALS` there when it stops cleanly."""
    process = _CONTEXT.Process(target=_main, args=(url, home, tuning, watched, profiled, scryfall))
    process.start()
    try:
        yield process
    finally:
        process.kill()
        process.join()


async def connected(server: Discord, process: BaseProcess, home: Path, patience: int = 120) -> None:
    async with asyncio.timeout(patience):
        while not server.ready.is_set():
            if not process.is_alive():
                raise RuntimeError(f"The bot did not start:\n{(home / LOG).read_text()[-4_000:]}")
            await asyncio.sleep(TICK)


async def stop(process: BaseProcess) -> int | None:
    """Send SIGTERM, and give the exit status."""
    process.terminate()
    await asyncio.to_thread(process.join, 60)
    return process.exitcode


async def stranded(process: BaseProcess, home: Path) -> int:
    """How many objects only a whole collection would free. Counting them stalls the bot."""
    assert process.pid
    os.kill(process.pid, signal.SIGUSR1)
    count = home / _STRANDED
    while process.is_alive() and not (count.exists() and count.read_text()):
        await asyncio.sleep(TICK)
    return int(count.read_text()) if count.exists() else 0


def complaints(home: Path) -> list[str]:
    lines = (home / LOG).read_text().splitlines()
    return [line for line in lines if " ERROR " in line or "request: rejected" in line]


def _main(
    url: str, home: Path, tuning: Tuning, watched: bool, profiled: bool, scryfall: str
) -> None:
    discord.http.Route.BASE = f"{url}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_of(url))
    # A folder, so that no set is fetched.
    settings = Settings(home, mtgjson=str(home), token=TOKEN, scryfall=scryfall)
    sys.stdout = sys.stderr = (home / LOG).open("a", buffering=1)
    logs.set_up(TOKEN)
    vitals: dict[str, list[tuple[float, ...]]] = {"stalls": [], "samples": []}

    searchers: list[Searcher] = []
    open_tables.Searcher = lambda: (
        searchers.append(Searcher()) or searchers[-1]
    )  # to read its counts

    async def run() -> None:
        watching = asyncio.create_task(_watch(searchers, **vitals)) if watched else None
        asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, _count_stranded, home)
        await serving.serve(settings, tuning)
        if watching:
            watching.cancel()
            (home / VITALS).write_text(json.dumps(vitals))

    with cProfile.Profile() if profiled else nullcontext() as profile:
        asyncio.run(run())
    if profile:
        profile.dump_stats(home / PROFILE)


def _count_stranded(home: Path) -> None:
    gc.collect()
    gc.unfreeze()
    (home / _STRANDED).write_text(str(gc.collect()))


async def _watch(
    searchers: list[Searcher], stalls: list[tuple[float, ...]], samples: list[tuple[float, ...]]
) -> None:
    """Note when a short sleep wakes late, and each second the memory and the processor time.

    A sample ends with the search worker's memory, and the decisions asked of it and missed.
    """
    while not searchers:
        await asyncio.sleep(TICK)
    (searcher,) = searchers
    while True:
        before, working = time.monotonic(), time.thread_time()
        await asyncio.sleep(TICK)
        now = time.monotonic()
        if (late := now - before - TICK) > TICK:
            stalls.append((now, late, time.thread_time() - working))
        if not samples or now - samples[-1][0] >= 1:
            worker = _resident(searcher.process.pid) if searcher.process else 0
            times = time.process_time(), time.thread_time()
            samples.append((now, _resident(), *times, worker, searcher.asked, searcher.missed))


def _resident(process: int | str = "self") -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
