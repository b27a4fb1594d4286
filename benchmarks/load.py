"""Many tables at once, through a real bot process: python -m benchmarks.load

Six people sit at each table, in games that computer players have brought to a random turn. They
play from their DMs, on a simulated Discord in this process that allows 50 requests a second.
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
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from benchmarks import process
from benchmarks.backstage import backstage, play_until
from benchmarks.crowd import Crowd, Record
from benchmarks.loopback import Discord, simulated_discord
from bot.tables.table import Rules, Table
from bot.ui.delivery.throttle import REQUESTS_A_SECOND
from bot.ui.display.outlet import Tuning

MOST_TABLES, LONGEST = 2_000, 3_600
LAST_TURN, A_TURNS_ANSWERS = 14, 25
CATCH_UP = 120  # the most seconds allowed for posting every board and hand


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


async def prepare(home: Path, tables: int, set_code: str) -> list[Table]:
    """Add games to the database until that many are in progress."""
    async with backstage(home, os.environ.get("CHIEFTAINS_MTGJSON", "")) as stage:
        ((number,),) = await stage.database.rows("SELECT count(*) FROM tables")
        while len(stage.hall.tables) < tables:
            live = await stage.start_game(number, Rules(), 6, set_code=set_code)
            rng = random.Random(number)
            await play_until(live, rng.randint(1, LAST_TURN), rng.randrange(A_TURNS_ANSWERS))
            if live.table.stage == "over":
                await stage.hall.release(live)
            number += 1
        return [live.table for live in stage.hall.tables]


async def _fall_quiet(discord: Discord, crowd: Crowd | None = None) -> None:
    for _ in range(CATCH_UP // 2):
        before = discord.requests.total()
        await asyncio.sleep(2)
        if discord.requests.total() - before < REQUESTS_A_SECOND and (
            crowd is None or crowd.seated
        ):
            return  # at half the limit, so nothing is queued
    print(f"(still sending after {CATCH_UP} s)", end=" ")


async def run(home: Path, tables: list[Table], args: argparse.Namespace) -> bool:
    tuning = Tuning(request_rate=None if args.no_limit else REQUESTS_A_SECOND)
    async with simulated_discord(limited=not args.no_limit) as discord:
        crowd, began = Crowd(discord, tables, args.seed), time.monotonic()
        with process.bot_process(
            discord.url, home, tuning, watched=True, profiled=bool(args.profile)
        ) as bot:
            await process.connected(discord, bot, home)
            print(f"Logged in after {time.monotonic() - began:.1f} s", end="; ", flush=True)
            await _fall_quiet(discord, crowd)
            print(f"every board and hand posted after {time.monotonic() - began:.0f} s", flush=True)
            discord.requests.clear()
            discord.refused = 0
            start = time.monotonic()
            await crowd.play(args.seconds, args.every)
            end = time.monotonic()
            await _fall_quiet(discord)  # what the last actions still owe is counted too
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
    return _report(crowd.record, discord, end - start, **during)


def _report(
    record: Record,
    discord: Discord,
    seconds: float,
    stalls: list[list[float]],
    samples: list[list[float]],
) -> bool:
    acks = [(each.acknowledged or math.inf) - each.sent for each in record.interactions]
    shown = [(each.answered or math.inf) - each.sent for each in record.actions]
    actions, requests = len(record.actions), discord.requests.total()
    memory, fifth = [row[1] for row in samples], max(len(samples) // 5, 1)
    fifths = [mean(memory[at : at + fifth]) for at in range(0, len(memory) - fifth + 1, fifth)]
    span, _, cpu, loop = (last - first for first, last in zip(samples[0], samples[-1], strict=True))
    _, stall, working = max(stalls, key=lambda row: row[1], default=(0, 0, 0))
    targets = [
        ("acknowledgement, p99", percentile(acks, 0.99) * 1000, 250, "ms"),
        ("click to shown, p95", percentile(shown, 0.95) * 1000, 1000, "ms"),
        ("click to the next player's DM, p95", percentile(record.calls, 0.95) * 1000, 1000, "ms"),
        ("counted requests an action", requests / max(actions, 1), 2.2, ""),
        ("longest event-loop stall", stall * 1000, 100, "ms"),
        ("most memory", max(memory), 500, "MB"),
    ]
    print(f"{actions:,} actions in {seconds:.0f} s, and {len(acks):,} interactions in all")
    print(f"{record.refused} were stale or illegal; {record.idle} times a table had nothing to do")
    for name, value, most, unit in targets:
        verdict = "" if value <= most else "  MISSED"
        print(f"  {name:38}{value:9.2f} {unit:2}  (at most {most}){verdict}")
    for name, values in (("the next player's DM", record.calls), ("the board", record.boards)):
        print(f"Click to {name}: median {percentile(values, 0.5):.2f} s,", end=" ")
        print(f"p95 {percentile(values, 0.95):.2f} s")
    kinds = ", ".join(f"{number:,} {kind}" for kind, number in discord.requests.most_common())
    print(f"Requests: {requests / seconds:.1f} a second ({kinds}); {discord.refused} got a 429")
    for what, used in (("the bot", cpu), ("its event loop", loop)):
        print(f"Processor time of {what}: {used / span:.0%} of a core,", end=" ")
        print(f"{used * 1000 / max(actions, 1):.1f} ms an action")
    print(f"The loop itself worked for {working * 1000:.0f} ms of its longest stall")
    print(f"Memory over the run: {', '.join(f'{each:.0f}' for each in fifths)} MB")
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
        tables = asyncio.run(prepare(games, args.tables, args.set))
        if games != home:
            shutil.copytree(games, home)
        print(f"{len(tables)} tables on {args.set}, each acting every {args.every:g} s", flush=True)
        return 0 if asyncio.run(run(home, tables, args)) else 1


if __name__ == "__main__":
    sys.exit(main())
