"""Real tables in a real database, with no Discord: for preparing games and for checking them."""

import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.loopback import BOT, dm_channel
from bot.ai.player import choose
from bot.cards.catalog import Catalog
from bot.engine.prompts import Answer, Illegal, Prompt
from bot.engine.views import View
from bot.engine.visibility import view
from bot.tables import lobby
from bot.tables.database import FILE_NAME, Database
from bot.tables.dealer import Dealer
from bot.tables.live import LiveTable
from bot.tables.open_tables import TABLES_A_SERVER, OpenTables
from bot.tables.people import People, Person
from bot.tables.saved_lists import SavedLists
from bot.tables.store import Store
from bot.tables.table import Rules
from bot.ui.app import now


class Backstage:
    def __init__(self, database: Database, catalog: Catalog, home: Path) -> None:
        self.database, self.open_tables = database, OpenTables(Store(database), now)
        self.catalog, self._home = catalog, home

    async def start_game(
        self, number: int, rules: Rules, people: int, bots: int = 0, set_code: str = "starter"
    ) -> LiveTable:
        """`number` decides the server, the channel, the people and the seed."""
        dealer = Dealer(self.catalog, SavedLists(self.database), self._home, lambda: number)
        users = [BOT + 10 * (number + 1) + place for place in range(people)]
        guild, channel = BOT - 10**9 + number // TABLES_A_SERVER, BOT - 10**8 + number
        packs = await dealer.set_packs(set_code)
        live = await self.open_tables.create(guild, channel, users[0], "Player 1", rules, packs)
        async with live.change() as play:
            for place, user in enumerate(users[1:], 2):
                lobby.join(play.table, user, f"Player {place}")
            for _ in range(bots):
                lobby.add_bot(play.table)
            for seat in play.table.seats:
                seat.accepted = True
            play.begin(await dealer.deal(play.table))
        for user in users:  # as for anyone who has been sent a hand before
            await People(self.database).put(user, Person(dm_channel(user)))
        return live


@asynccontextmanager
async def backstage(home: Path, mtgjson: str = "") -> AsyncIterator[Backstage]:
    database, catalog = await Database.open(home / FILE_NAME), Catalog(mtgjson or str(home), home)
    stage = Backstage(database, catalog, home)
    try:
        await stage.open_tables.restore()
        yield stage
    finally:
        await stage.open_tables.searcher.close()
        await catalog.close()
        await database.close()


def decide(seen: View) -> Answer:
    assert seen.prompt is not None
    return choose(seen, random.Random(f"{seen.viewer} {seen.prompt.id}"))


async def take_a_step(live: LiveTable) -> tuple[Prompt, Answer]:
    """One action by one person, who decides as a computer player would."""
    seen = live.view(min(live.waited))
    assert seen.prompt is not None
    try:
        await live.act(answer := decide(seen))
    except Illegal:
        await live.act(answer := seen.prompt.default_answer())
    return seen.prompt, answer


async def play_until(live: LiveTable, turn: int, answers: int = 0) -> None:
    """To so many answers into a turn, or sooner if the end is near. All in one commit."""
    async with live.change() as play:
        game = play.running()
        while game.outcome is None:
            lives = sorted(player.life for player in game.state.players)
            near_the_end = lives[len(lives) // 2] < 10
            if (game.state.turn >= turn or near_the_end) and (answers := answers - 1) < 0:
                return
            prompt = next(iter(game.prompts.values()))
            try:
                await play.apply(decide(view(game, prompt.seat)))
            except Illegal:
                await play.apply(prompt.default_answer())
            if play.table.unfinished:  # a real change would commit here, and go on in another
                play.table.unfinished = game.advance()
                play.events += game.take_events()
