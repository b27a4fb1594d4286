"""One action's cost, and how lists and logs grow: python -m benchmarks.scale"""

import argparse
import asyncio
import os
import tempfile
import time
import tracemalloc
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.backstage import Backstage, backstage, decide, play_until, take_a_step
from benchmarks.load import percentile
from bot.cards.catalog import Catalog
from bot.cards.starter import built_in_cards
from bot.engine.events import events_for
from bot.engine.prompts import Illegal
from bot.tables.live import LiveTable
from bot.tables.saved_lists import SavedLists
from bot.tables.table import Rules
from bot.ui.screens.log import log_file

MID_GAME = range(7, 14)  # turns
CUBE = 450  # cards in a usual one


async def actions(stage: Backstage, games: int, set_code: str) -> None:
    """From the table's lock to the commit on disk, with every seat's view."""
    clock, processor = [], []
    for number in range(games):
        live = await stage.start_game(number, Rules(), 6, set_code=set_code)
        await play_until(live, MID_GAME.start)
        while live.table.stage == "playing" and live.view().turn < MID_GAME.stop:
            answer = decide(live.view(min(live.waited)))
            began = time.perf_counter(), time.process_time()
            try:
                await live.act(answer)
            except Illegal:
                await take_a_step(live)
                continue
            clock.append((time.perf_counter() - began[0]) * 1000)
            processor.append((time.process_time() - began[1]) * 1000)
    print(
        f"{len(clock):,} actions in {games} six-player games of {set_code}, applied and committed"
    )
    for name, times in (("by the clock", clock), ("processor time", processor)):
        print(f"  {name:16} median {median(times):5.1f} ms   p95 {percentile(times, 0.95):5.1f} ms")


async def _cost(title: str, work: Callable[[], Awaitable[object]]) -> None:
    times = []
    for _ in range(5):
        began = time.process_time()
        await work()
        times.append((time.process_time() - began) * 1000)
    tracemalloc.start()
    await work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{title:52}{median(times):8.1f} ms{peak / 1000:9,.0f} KB")


async def lists(stage: Backstage, catalog: Catalog, set_code: str) -> None:
    names = [card.name for card in (await catalog.load(set_code)).cards]
    await catalog.cards_named([*built_in_cards(), names[0]])  # any index is built once, now

    async def save(text: str) -> None:
        await SavedLists(stage.database).put(
            1, "cube", "it", (await catalog.read_list(text)).main_cards
        )

    for lines in (CUBE, 10 * CUBE):
        text = "\n".join(f"1 {name}" for name in islice(cycle(names), lines))
        await _cost(f"a list of {lines:,} lines, read and saved", partial(save, text))


async def logs(stage: Backstage, number: int, set_code: str) -> None:
    live = await stage.start_game(number, Rules(), 6, set_code=set_code)
    await play_until(live, 200)
    usual = await live.history()

    async def export() -> None:
        log_file(events_for(await live.history(), None), live.table.names)

    for copies in (0, 9):
        async with live.change() as play:
            play.events += usual * copies
        await _cost(f"a log of {live.logged:,} events, read and written out", export)
        await _cost("  reopening its table", partial(_reopen, stage, live))
        await _cost("  committing one more line", partial(_add_a_line, live))


async def _reopen(stage: Backstage, live: LiveTable) -> None:
    saved = await stage.open_tables.store.load(live.id)
    assert saved is not None
    await LiveTable(
        saved.table, stage.open_tables.store, stage.open_tables.clock, lambda _: None
    ).restore(saved)


async def _add_a_line(live: LiveTable) -> None:
    async with live.change() as play:
        play.say("One more line.")


async def run(home: Path, games: int, set_code: str) -> None:
    source = os.environ.get("CHIEFTAINS_MTGJSON", "")
    async with backstage(home, source) as stage:
        await actions(stage, games, set_code)
        print("\nProcessor time, and the most memory allocated")
        await lists(stage, stage.catalog, set_code)
        await logs(stage, games, set_code)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--set", default="starter", help="any other needs CHIEFTAINS_MTGJSON")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="chieftains-scale-") as folder:
        asyncio.run(run(Path(folder), max(args.games, 1), args.set))


if __name__ == "__main__":
    main()
