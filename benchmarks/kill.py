"""Kill a real bot with SIGKILL at random moments in its games: python -m benchmarks.kill

Every action is also made in a second database, by a twin that is never killed. After each kill a
table's save and log must be the twin's, or one action behind if nobody was told of that action.
After each restart the last click is sent again, and they must then be the twin's exactly.
"""

import argparse
import asyncio
import hashlib
import random
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.backstage import Backstage, backstage, take_a_step
from benchmarks.loopback import Discord, Interaction, Message, simulated_discord
from benchmarks.process import LOG, bot_process, complaints, connected
from bot.cli import backoff
from bot.engine.prompts import Answer, Prompt
from bot.formats import FORMATS
from bot.tables import backups
from bot.tables.database import FILE_NAME, migrations
from bot.tables.live import LiveTable
from bot.tables.table import Rules
from bot.ui.address import address
from bot.ui.display.table_output import Tuning

TUNING = Tuning(board_delay=0.1, pictures=False, emojis=False)
MOST_ACTIONS = 40  # between a restart and its kill, which comes a random moment after the last
EARLY = 0.15  # of the restarts are killed as well, before they have logged in
PATIENCE = 60


class Lost(AssertionError):
    pass


def digest(home: Path, table: int) -> str:
    with backups.reader(home / FILE_NAME) as db:
        query = """SELECT save FROM saves WHERE table_id = :id UNION ALL SELECT * FROM
                   (SELECT event FROM events WHERE table_id = :id ORDER BY place)"""
        return hashlib.sha256(
            b"".join(row for (row,) in db.execute(query, {"id": table}))
        ).hexdigest()


@dataclass
class Game:
    twin: LiveTable
    before: str  # the digest without the last action
    after: str
    click: tuple[int, str, list[str]] | None = None
    sent: Interaction | None = None
    prompts: set[str] = field(default_factory=set)  # that the last action opened
    shown: bool = False  # one of those has reached someone

    @property
    def over(self) -> bool:
        return self.twin.table.stage == "over"

    @property
    def announced(self) -> bool:
        return self.shown or (self.sent is not None and self.sent.answered is not None)

    def open_prompts(self) -> set[str]:
        seats = (self.twin.table.seat_of(user) for user in self.twin.table.people)
        return {prompt.id for seat in seats if (prompt := self.twin.view(seat).prompt)}


def _as_click(table: int, prompt: Prompt, answer: Answer) -> tuple[str, list[str]]:
    if prompt.kind == "text":
        return address("text", table, prompt.id), [answer.text]
    verb = "number" if prompt.kind == "number" else "answer"
    return address(verb, table, prompt.id), [str(pick) for pick in answer.picks] or ["none"]


class Trial:
    def __init__(self, discord: Discord, twins: Backstage, folder: Path, seed: int) -> None:
        self._discord, self._twins, self._folder = discord, twins, folder
        self._home, self._rng, self._number = folder / "bot", random.Random(seed), seed * 1_000
        self._games: dict[int, Game] = {}
        self._playing = False
        self.tally: Counter[str] = Counter()
        discord.watchers.append(self._saw)

    def _saw(self, message: Message) -> None:
        for control in message.controls:
            _, table, *rest = control["custom_id"].split(":")
            if (game := self._games.get(int(table))) and game.prompts & set(rest[:1]):
                game.shown = True

    async def fill(self, tables: int) -> None:
        """Start games, of each format in turn, in place of those that have ended."""
        while sum(not game.over for game in self._games.values()) < tables:
            self._number += 1
            rules = Rules(list(FORMATS)[self._number % len(FORMATS)], pace="relaxed")
            seats = FORMATS[rules.format].nearest_size(4)
            bots = min(self._rng.choice((0, 0, 1, 2)), seats - 1)
            async with backstage(self._home) as real:
                await real.start_game(self._number, rules, seats - bots, bots)
            twin = await self._twins.start_game(self._number, rules, seats - bots, bots)
            opening = digest(self._folder / "twin", twin.id)
            self._games[twin.id] = Game(twin, opening, opening)

    async def kill_once(self) -> None:
        if self._rng.random() < EARLY:
            with bot_process(self._discord.url, self._home, TUNING):
                await asyncio.sleep(self._rng.uniform(0, 0.3))
            self.tally["more kills, while starting"] += 1
            await self._examine()
        await self.restart(self._rng.randint(0, MOST_ACTIONS))
        self.tally["kills during play"] += 1
        await self._examine()

    async def restart(self, actions: int) -> None:
        """Start the bot, check each table, let them make so many actions, and kill it."""
        # Or it would wait, as after any crashes.
        (self._home / backoff.FILE_NAME).unlink(missing_ok=True)
        self._discord.ready.clear()
        with bot_process(self._discord.url, self._home, TUNING) as process:
            await connected(self._discord, process, self._home)
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*map(self._click_again, list(self._games.values())))
            self._playing = True
            players = [asyncio.create_task(self._play(game)) for game in self._games.values()]
            goal = self.tally["actions"] + actions
            async with asyncio.timeout(PATIENCE):
                while self.tally["actions"] < goal and not all(each.done() for each in players):
                    await asyncio.sleep(0.005)
            await asyncio.sleep(self._rng.uniform(0, 0.05))
            process.kill()
            self._playing = False
        await asyncio.sleep(0.05)  # for what it sent as it died
        for game, player in zip(self._games.values(), players, strict=True):
            while not player.done():  # never cancelled, which could cut the twin's action short
                if game.sent is not None:
                    game.sent.answer.cancel()
                await asyncio.sleep(0.005)
            if not player.cancelled():
                player.result()

    async def _click_again(self, game: Game) -> None:
        table = game.twin.table
        user, custom_id, values = game.click or (table.people[0], address("hand", table.id), [])
        game.sent = await self._discord.click(user, None, custom_id, values)
        if not (await game.sent.answer).body.get("embeds") and not game.over:
            raise Lost(f"Table {table.id} did not reopen: {game.sent.answer.result().content}")
        if digest(self._home, table.id) != game.after:
            raise Lost(f"Table {table.id} differs from its twin after the click was sent again")
        self.tally["tables reopened"] += 1
        if game.over:
            del self._games[table.id]
            self.tally["games finished"] += 1

    async def _play(self, game: Game) -> None:
        twin = game.twin
        while self._playing and not game.over:
            known = game.open_prompts()
            prompt, answer = await take_a_step(twin)
            game.before, game.after = game.after, digest(self._folder / "twin", twin.id)
            game.prompts, game.shown, game.sent = game.open_prompts() - known, False, None
            user = twin.table.seats[prompt.seat].user or 0
            game.click = user, *_as_click(twin.id, prompt, answer)
            self.tally["actions"] += 1
            game.sent = await self._discord.click(user, None, *game.click[1:])
            await game.sent.answer

    async def _examine(self) -> None:
        """Look at a copy, so that recovering from the kill is left to the bot."""
        copy = self._folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir()
        for file in self._home.glob(f"{FILE_NAME}*"):
            shutil.copy(file, copy)
        backups.verify(copy / FILE_NAME, len(migrations()))
        for table, game in self._games.items():
            found = digest(copy, table)
            if found != game.after and (game.announced or found != game.before):
                raise Lost(f"Table {table} has lost an action that was announced, or gained one")
            if not game.announced and game.before != game.after:
                saved = "saved" if found == game.after else "not yet saved"
                self.tally[f"actions cut off while {saved} and unannounced"] += 1
        if (self._home / LOG).exists() and (errors := complaints(self._home)):
            raise Lost(f"The bot logged an error: {errors[0]}")


async def run(kills: int, tables: int, seed: int, folder: Path) -> Counter[str]:
    """Raises `Lost` at the first fault."""
    async with simulated_discord() as discord, backstage(folder / "twin") as twins:
        trial = Trial(discord, twins, folder, seed)
        for _ in range(kills):
            await trial.fill(tables)
            await trial.kill_once()
        await trial.restart(0)
    return trial.tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="chieftains-kill-"))
    try:
        tally = asyncio.run(run(args.kills, max(args.tables, 1), abs(args.seed), folder))
    except Lost as fault:
        print(f"{fault}\nBoth databases and the log are in {folder}", file=sys.stderr)
        return 1
    shutil.rmtree(folder)
    for what, number in sorted(tally.items(), reverse=True):
        print(f"{number:7,} {what}")
    print("Every table reopened. No announced action was lost, and none was applied twice.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
