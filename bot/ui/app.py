"""The parts of a running bot, wired together."""

import secrets
from collections.abc import Callable

import discord

from bot.cards.catalog import Catalog
from bot.config import Settings
from bot.oracle.reminders.lending import lend_reminders
from bot.tables.collection import Collections
from bot.tables.database import Database
from bot.tables.dealer import Dealer
from bot.tables.finished_games import FinishedGames
from bot.tables.league import League
from bot.tables.nights import Nights
from bot.tables.open_tables import OpenTables
from bot.tables.people import People
from bot.tables.pools import Pools
from bot.tables.prefs import Preferences
from bot.tables.saved_lists import SavedLists
from bot.tables.set_coverage import SetCoverage
from bot.tables.stats import Stats
from bot.tables.store import Store
from bot.tables.table_talk import Unsent
from bot.ui.delivery.courier import Courier
from bot.ui.display.displays import Displays
from bot.ui.display.night_messages import NightMessages
from bot.ui.display.spacing import Spacing
from bot.ui.display.table_output import Services, Tuning
from bot.ui.display.thread_members import ThreadMembers
from bot.ui.pictures.scryfall import ArtCache


def random_seed() -> int:
    return secrets.randbits(63)


def now() -> float:
    """discord.py's clock, which is the one that the simulator can move."""
    return discord.utils.utcnow().timestamp()


class App:
    def __init__(
        self,
        client: discord.Client,
        settings: Settings,
        database: Database,
        tuning: Tuning,
        seeds: Callable[[], int] = random_seed,
    ) -> None:
        self.settings, self.database, self.tuning = settings, database, tuning
        self.catalog = Catalog(settings.mtgjson, settings.home, lend_reminders)
        self.people = People(database)
        self.saved_lists = SavedLists(database)
        self.collections, self.pools = Collections(database), Pools(database)
        self.dealer = Dealer(self.catalog, self.saved_lists, settings.home, seeds, self.pools)
        self.set_coverage = SetCoverage(self.dealer, settings.home, tuning.sets_ahead)
        self.open_tables = OpenTables(Store(database), now)
        self.courier = Courier(client, self.people, tuning.request_rate)
        self.preferences = Preferences(database)
        self.stats, self.league = Stats(database), League(database)
        self.finished_games, self.nights = FinishedGames(database), Nights(database, now)
        self.unsent = Unsent(database)
        self.art = ArtCache(settings.scryfall, settings.home / "pictures")
        self.spacing = Spacing()
        services = Services(
            self.open_tables, self.courier, tuning, self.preferences, self.art, self.spacing
        )
        self.displays = Displays(services)
        self.night_messages = NightMessages(self.nights, services)
        self._thread_members = ThreadMembers(self.courier)

    async def start(self) -> None:
        await self.finished_games.record_earlier_games()
        await self.open_tables.restore()
        self._thread_members.start(self.open_tables)
        await self.displays.start()
        await self.night_messages.start()

    async def close(self) -> None:
        self.displays.stop()
        for live in self.open_tables.tables:
            live.stop()
        self.night_messages.stop()
        self._thread_members.stop()
        await self.open_tables.searcher.close()
        await self.art.close()
        await self.set_coverage.close()
        await self.catalog.close()
        await self.database.close()
