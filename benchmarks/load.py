"""Many tables at once, through a real bot process: python -m benchmarks.load

Each table has six seats, one of them a strong bot's at every other table, and has been brought to
a random turn. People play from their DMs, on a simulated Discord in this process that allows 50
requests a second. Card pictures are served from here too.
"""

import argparse
import asyncio
import json
import math
import os
import random
import shutil
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from io import BytesIO
from itertools import groupby
from pathlib import Path
from statistics import mean

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from PIL import Image

from benchmarks import process
from benchmarks.backstage import backstage, play_until
from benchmarks.crowd import Crowd, Record
from benchmarks.loopback import Discord, Interaction, simulated_discord
from bot.tables.table import Rules, Table
from bot.ui.delivery.throttle import REQUESTS_A_SECOND
from bot.ui.display.table_output import Tuning

MOST_TABLES, LONGEST = 2_000, 3_600
LAST_TURN, A_TURNS_ANSWERS = 14, 25
CATCH_UP = 120  # the most seconds allowed for posting every board and hand


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


async def prepare(home: Path, tables: int, set_code: str) -> tuple[list[Table], set[int]]:
    """Add games until that many are in progress. Also gives the channels and people to be told."""
    async with backstage(home, os.environ.get("CHIEFTAINS_MTGJSON", "")) as stage:
        ((number,),) = await stage.database.rows("SELECT count(*) FROM tables")
        while len(stage.open_tables.tables) < tables:
            live = await stage.start_game(
                number, Rules(difficulty="strong"), 6 - number % 2, number % 2, set_code
            )
            rng = random.Random(number)
            await play_until(live, rng.randint(1, LAST_TURN), rng.randrange(A_TURNS_ANSWERS))
            if live.table.stage == "over":
                await stage.open_tables.release(live)
            number += 1
        games = stage.open_tables.tables
        waited = {live.table.seats[seat].user or 0 for live in games for seat in live.waited}
        return [live.table for live in games], waited | {live.table.channel for live in games}


@asynccontextmanager
async def _scryfall() -> AsyncIterator[str]:
    """Gives its address. Every card has the same picture, of a real one's size."""
    image, data = Image.effect_noise((122, 170), 60).resize((488, 680)).convert("RGB"), BytesIO()
    image.save(data, "JPEG", quality=80)

    async def picture(_request: web.BaseRequest) -> web.Response:
        return web.Response(body=data.getvalue(), content_type="image/jpeg")

    async with RawTestServer(picture, host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}"


async def _catch_up(crowd: Crowd, owed: set[int]) -> None:
    """Wait for every board, and for the hand of everyone who is waited for."""
    looking = asyncio.create_task(crowd.look_at_hands())
    try:
        async with asyncio.timeout(CATCH_UP):
            while not owed <= crowd.reached:
                await asyncio.sleep(0.1)
    except TimeoutError:
        print(f"({len(owed - crowd.reached)} were still to come)", end=" ")
    finally:
        looking.cancel()


async def _fall_quiet(discord: Discord) -> None:
    for _ in range(CATCH_UP // 2):
        before = discord.requests.total()
        await asyncio.sleep(2)
        if discord.requests.total() - before < REQUESTS_A_SECOND:
            return  # at half the limit, so nothing is queued
    print(f"(still sending after {CATCH_UP} s)")


async def run(home: Path, tables: list[Table], owed: set[int], args: argparse.Namespace) -> bool:
    tuning = Tuning(request_rate=None if args.no_limit else REQUESTS_A_SECOND)
    async with simulated_discord(limited=not args.no_limit) as discord, _scryfall() as pictures:
        crowd, began = Crowd(discord, tables, args.seed), time.monotonic()
        with process.bot_process(
            discord.url, home, tuning, watched=True, profiled=bool(args.profile), scryfall=pictures
        ) as bot:
            await process.connected(discord, bot, home)
            print(f"Logged in after {time.monotonic() - began:.1f} s", end="; ", flush=True)
            await _catch_up(crowd, owed)
            print(f"every board and hand posted after {time.monotonic() - began:.0f} s,", end=" ")
            print(f"in {discord.requests.total():,} requests; {_unillustrated(crowd.record)}")
            discord.requests.clear()
            crowd.record.illustrated.clear()
            discord.refused = 0
            start = time.monotonic()
            await crowd.play(args.seconds, args.every)
            end = time.monotonic()
            await _fall_quiet(discord)  # what the last actions still owe is counted too
            stranded = await process.stranded(bot, home)
            status = await process.stop(bot)
    if args.profile:
        shutil.copy(home / process.PROFILE, args.profile)
    errors = process.complaints(home)
    if status != 0 or errors:
        print((home / process.LOG).read_text()[-4_000:], file=sys.stderr)
        return False
    vitals = json.loads((home / process.VITALS).read_text())
    during = {
        name: [row for row in rows if start <= row[0] <= end] for name, rows in vitals.items()
    }
    met = _report(crowd.record, discord, end - start, **during)
    print(f"{stranded:,} objects were left that only a whole collection of garbage would free")
    return met


def _unillustrated(record: Record) -> str:
    share = record.illustrated[False] / max(record.illustrated.total(), 1)
    return f"{share:.1%} of {record.illustrated.total():,} boards and panels lacked a picture"


def _until_shown(clicks: list[Interaction]) -> list[float]:
    return [(each.answered or math.inf) - each.sent for each in clicks]


def _by_minute(samples: list[list[float]]) -> list[float]:
    minutes = groupby(samples, lambda row: (row[0] - samples[0][0]) // 60)
    return [mean(row[1] for row in rows) for _, rows in minutes]


def _report(
    record: Record,
    discord: Discord,
    seconds: float,
    stalls: list[list[float]],
    samples: list[list[float]],
) -> bool:
    acks = [(each.acknowledged or math.inf) - each.sent for each in record.interactions]
    shown, early = _until_shown(record.actions), _until_shown(record.early)
    actions, requests = len(record.actions), discord.requests.total()
    gone_by = (last - first for first, last in zip(samples[0], samples[-1], strict=True))
    span, _, cpu, loop, _, searches, missed = gone_by
    _, stall, working = max(stalls, key=lambda row: row[1], default=(0, 0, 0))
    targets = [
        ("acknowledgement, p99", percentile(acks, 0.99) * 1000, 250, "ms"),
        ("click to shown, p95", percentile(shown, 0.95) * 1000, 1000, "ms"),
        ("the same while catching up at the start", percentile(early, 0.95) * 1000, 1000, "ms"),
        ("click to the next player's DM, p95", percentile(record.calls, 0.95) * 1000, 1000, "ms"),
        ("counted requests an action", requests / max(actions, 1), 2.2, ""),
        ("longest event-loop stall", stall * 1000, 100, "ms"),
        ("most memory", max(row[1] for row in samples), 500, "MB"),
        ("the same with the search worker", max(row[1] + row[4] for row in samples), 600, "MB"),
        ("the bot's own processor time", 100 * cpu / span, 60, "%"),
        (f"of {searches:,} searches, left to rules", 100 * missed / max(searches, 1), 5, "%"),
    ]
    print(f"{actions:,} actions in {seconds:.0f} s, and {len(acks):,} interactions in all")
    print(f"{record.refused} were stale or illegal; {record.idle} times a table had nothing to do")
    for name, value, most, unit in targets:
        verdict = "" if value <= most else "  MISSED"
        print(f"  {name:40}{value:9.2f} {unit:2}  (at most {most}){verdict}")
    for name, values in (("the next player's DM", record.calls), ("the board", record.boards)):
        print(f"Click to {name}: median {percentile(values, 0.5):.2f} s,", end=" ")
        print(f"p95 {percentile(values, 0.95):.2f} s")
    kinds = ", ".join(f"{number:,} {kind}" for kind, number in discord.requests.most_common())
    print(f"Requests: {requests / seconds:.1f} a second ({kinds}); {discord.refused} got a 429")
    for what, used in (("the bot", cpu), ("its event loop", loop)):
        print(f"Processor time of {what}: {used / span:.0%} of a core,", end=" ")
        print(f"{used * 1000 / max(actions, 1):.1f} ms an action")
    print(f"The loop itself worked for {working * 1000:.0f} ms of its longest stall")
    print(f"In play, {_unillustrated(record)}")
    print(f"Memory, minute by minute: {', '.join(f'{mb:.0f}' for mb in _by_minute(samples))} MB")
    return all(value <= most for _, value, most, _ in targets)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--every", type=float, default=10, help="seconds between a table's actions")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--set", default="starter", help="any other needs CHIEFTAINS_MTGJSON")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-limit", action="store_true", help="find what the machine can do")
    parser.add_argument("--games", type=Path, help="a folder to keep prepared games in, for reuse")
    parser.add_argument("--profile", type=Path, help="a file for the event loop's profile")
    args = parser.parse_args()
    if not (0 < args.tables <= MOST_TABLES and args.every >= 0.1 and 5 <= args.seconds <= LONGEST):
        parser.error(f"give up to {MOST_TABLES} tables, 5 to {LONGEST} seconds, and --every 0.1+")
    with tempfile.TemporaryDirectory(prefix="chieftains-load-") as folder:
        home = Path(folder) / "home"
        games = args.games / f"{args.set}-{args.tables}" if args.games else home
        tables, owed = asyncio.run(prepare(games, args.tables, args.set))
        if games != home:
            shutil.copytree(games, home)
        print(f"{len(tables)} tables on {args.set}, each acting every {args.every:g} s", flush=True)
        return 0 if asyncio.run(run(home, tables, owed, args)) else 1


if __name__ == "__main__":
    sys.exit(main())
