"""The least memory that a host needs: python -m benchmarks.memory

The real bot builds its card index while it runs a table with pictures, and is then stopped in the
middle of a second build. The AtomicCards file is made up, to the real one's size and shape.
Linux only.
"""

import argparse
import asyncio
import json
import lzma
import random
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from benchmarks import process
from benchmarks.backstage import backstage
from benchmarks.loopback import simulated_discord
from bot.cards.index import FILE_NAME
from bot.tables.table import Rules
from bot.ui.display.table_output import Tuning

CARDS = 34_000
MOST = 512  # MB
_LANGUAGES = ("German", "Spanish", "French", "Italian", "Portuguese", "Russian", "Japanese")
_XZ_9 = [{"id": lzma.FILTER_LZMA2, "preset": 0, "dict_size": 64 * 2**20}]  # as dear to unpack


def write_atomic_cards(path: Path, megabytes: int) -> int:
    """Gives its size unpacked. As in the real one, translations and rulings are most of it."""
    rng = random.Random(1)
    words = ["".join(rng.choices("aeioulnrstdé", k=6)) for _ in range(2_000)]
    length = max(1, (megabytes * 10**6 // CARDS - 1_150) // 70)

    def text(count: int) -> str:
        return " ".join(rng.choices(words, k=count))

    with lzma.open(path, "wb", filters=_XZ_9) as file:
        file.write(b'{"meta": {}, "data": {')
        for number in range(CARDS):
            name = f"{text(2)} {number}"
            foreign = [
                {"language": each, "name": text(3), "text": text(length)} for each in _LANGUAGES
            ]
            card = {"name": name, "types": ["Creature"], "manaCost": "{1}{G}", "text": text(30)}
            card |= {"foreignData": foreign, "rulings": [{"text": text(length)} for _ in range(3)]}
            entry = json.dumps({name: [card]}, ensure_ascii=False)[1:-1]
            file.write(f"{',' if number else ''}{entry}".encode())
        file.write(b"}}")
        return file.tell()


def _peak(pid: int | None) -> float:
    """Megabytes resident at the most, of that process and of its children now."""
    total = 0.0
    with suppress(OSError, IndexError):  # it has just ended
        total = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1e3
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(_peak(int(child)) for child in children.read_text().split())
    return total


async def measure(home: Path) -> float:
    async with backstage(home) as stage:
        user = (await stage.start_game(0, Rules(), 6)).table.people[0]
    for interrupted in (True, False):
        async with simulated_discord() as discord:
            with process.bot_process(discord.url, home, Tuning(emojis=False)) as bot:
                await process.connected(discord, bot, home)
                await (await discord.command(user, "hand")).answer
                before = peak = _peak(bot.pid)
                began = time.monotonic()
                asked = await discord.command(user, "card", {"name": "No Such Card"})
                while not (any(home.glob("*.part/*")) if interrupted else asked.answer.done()):
                    peak = max(peak, _peak(bot.pid))
                    await asyncio.sleep(0.05)
                built, peak = time.monotonic(), max(peak, _peak(bot.pid))
                await process.stop(bot)
                if interrupted:
                    print(f"a stop during the build took {time.monotonic() - built:.1f} s")
    disk = (home / FILE_NAME).stat().st_size / 1e6
    print(f"the index took {built - began:.0f} s, and {disk:.0f} MB of disk")
    print(f"the bot held {before:.0f} MB before; it and the builder {peak:.0f} MB at their peaks")
    return peak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=130, help="AtomicCards' size, unpacked")
    with tempfile.TemporaryDirectory() as folder:
        size = write_atomic_cards(
            Path(folder, "AtomicCards.json.xz"), parser.parse_args().megabytes
        )
        print(f"AtomicCards: {CARDS:,} cards, {size / 1e6:.0f} MB")
        return asyncio.run(measure(Path(folder))) >= MOST


if __name__ == "__main__":
    raise SystemExit(main())
