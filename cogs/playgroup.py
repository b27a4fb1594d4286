"""A playgroup's evening and its season: nights, leagues, collections, replays and table talk."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cards.names import name_key
from bot.client import Chieftains
from bot.tables.nights import NIGHT_FORMATS
from bot.tables.pace import PaceName
from bot.ui.actions import league, night, pools, replay, table_talk
from bot.ui.actions.router import tables_at_hand
from bot.ui.actions.settings import Wishes
from bot.ui.delivery.courier import choices
from cogs.common import AppCog, Choices


class PlaygroupCog(AppCog):
    seasons = app_commands.Group(name="league", description="This server's season")

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await night.resume(self.app)

    @app_commands.command(description="Open a game night: people sign up, and I make the tables")
    @app_commands.rename(code="set")
    @app_commands.describe(
        format="Which game to play (Chieftains if you leave it out)",
        code="The set to open, by name or code",
        pace="Play together now, or make a move or two a day",
    )
    @app_commands.choices(format=choices((i.title, name) for name, i in NIGHT_FORMATS.items()))
    async def night(
        self,
        interaction: Interaction,
        format: str | None = None,
        code: str | None = None,
        pace: PaceName | None = None,
    ) -> None:
        await self.run(interaction, night.open_night, Wishes(format, code, pace=pace))

    @night.autocomplete("code")
    async def sets(self, interaction: Interaction, typed: str) -> Choices:
        return await self.set_choices(typed)

    @seasons.command(description="Begin a season (needs Manage Server)")
    @app_commands.describe(name="What to call it")
    async def start(self, interaction: Interaction, name: str | None = None) -> None:
        await self.run(interaction, league.start, name)

    @seasons.command(description="End the season, and post its result (needs Manage Server)")
    async def end(self, interaction: Interaction) -> None:
        await self.run(interaction, league.ask_to_end)

    @seasons.command(description="Post the standings here, as a picture and as CSV")
    @app_commands.describe(season="The latest, if you leave it out")
    async def standings(self, interaction: Interaction, season: str | None = None) -> None:
        await self.run(interaction, league.standings, season)

    @standings.autocomplete("season")
    async def season_names(self, interaction: Interaction, typed: str) -> Choices:
        names = (s.name for s in await self.app.league.seasons(interaction.guild_id or 0))
        return choices((name, name) for name in names if name_key(typed) in name_key(name))

    @app_commands.command(description="The cards you have kept: browse, export, or build a deck")
    async def collection(self, interaction: Interaction) -> None:
        await self.run(interaction, pools.browse)

    @app_commands.command(description="Step through a finished game, with everyone's picks")
    @app_commands.describe(game="The game's number. Leave it out to choose from the latest")
    async def replay(
        self, interaction: Interaction, game: app_commands.Range[int, 1] | None = None
    ) -> None:
        await self.run(interaction, replay.choose, game)

    @app_commands.command(description="Say something to the table, or whisper it to one player")
    @app_commands.describe(text="What to say", to="Whisper it to this player alone")
    async def say(self, interaction: Interaction, text: str, to: str | None = None) -> None:
        await self.run(interaction, table_talk.typed, text, to)

    @say.autocomplete("to")
    async def listeners(self, interaction: Interaction, typed: str) -> Choices:
        seats = (s for live in tables_at_hand(self.app, interaction) for s in live.table.seats)
        names = dict.fromkeys(s.name for s in seats if s.user not in (None, interaction.user.id))
        return choices((name, name) for name in names if typed.casefold() in name.casefold())


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(PlaygroupCog(bot.app))
