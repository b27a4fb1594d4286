"""/table: the lobby and its host."""

from discord import Interaction, Member, app_commands

from bot.client import Chieftains
from bot.tables.pace import PaceName
from bot.tables.table import Difficulty
from bot.ui.actions import lobby, seats, settings
from bot.ui.actions.router import tables_at_hand
from bot.ui.actions.settings import Wishes
from bot.ui.delivery.courier import choices
from cogs.common import FORMAT_CHOICES, AppCog, Choices

_OPTIONS = {
    "format": "Which game to play (Chieftains if you leave it out)",
    "code": "The set to open, by name or code (the built-in starter set if you leave it out)",
    "boosters": "The kind of booster, such as play, draft or collector",
    "cube": "One of your cubes, in place of a set",
    "guarantee_legend": "Commander edition: put a legendary creature in every pack",
    "pace": "Play together now, or make a move or two a day (live if you leave it out)",
    "difficulty": "How well the computer players play (easy if you leave it out)",
}


class TableCog(AppCog):
    table = app_commands.Group(name="table", description="Open, join and run a table")

    @table.command(description="Open a table here")
    @app_commands.rename(code="set")
    @app_commands.describe(
        bots="Computer players to seat at once", thread="Play in a new thread", **_OPTIONS
    )
    @app_commands.choices(format=FORMAT_CHOICES)
    async def create(
        self,
        interaction: Interaction,
        format: str | None = None,
        code: str | None = None,
        bots: app_commands.Range[int, 0, 5] = 0,
        boosters: str | None = None,
        cube: str | None = None,
        guarantee_legend: bool | None = None,
        pace: PaceName | None = None,
        thread: bool = False,
        difficulty: Difficulty | None = None,
    ) -> None:
        wishes = Wishes(format, code, boosters, cube, guarantee_legend, pace, difficulty)
        await self.run(interaction, lobby.create, wishes, bots, thread)

    @table.command(name="settings", description="Change the format, the set or the options")
    @app_commands.rename(code="set")
    @app_commands.describe(**{name: text.split(" (")[0] for name, text in _OPTIONS.items()})
    @app_commands.choices(format=FORMAT_CHOICES)
    async def configure(
        self,
        interaction: Interaction,
        format: str | None = None,
        code: str | None = None,
        boosters: str | None = None,
        cube: str | None = None,
        guarantee_legend: bool | None = None,
        pace: PaceName | None = None,
        difficulty: Difficulty | None = None,
    ) -> None:
        wishes = Wishes(format, code, boosters, cube, guarantee_legend, pace, difficulty)
        await self.run(interaction, settings.wish, wishes)

    @create.autocomplete("code")
    @configure.autocomplete("code")
    async def sets(self, interaction: Interaction, typed: str) -> Choices:
        return await self.set_choices(typed)

    @create.autocomplete("boosters")
    @configure.autocomplete("boosters")
    async def kinds(self, interaction: Interaction, typed: str) -> Choices:
        usual = ("play", "draft", "set", "collector")
        return choices((kind, kind) for kind in usual if typed.lower() in kind)

    @create.autocomplete("cube")
    @configure.autocomplete("cube")
    async def cubes(self, interaction: Interaction, typed: str) -> Choices:
        return await self.saved_lists(interaction, "cube", typed)

    @table.command(description="Take a seat at this channel's table")
    async def join(self, interaction: Interaction) -> None:
        await self.run(interaction, lobby.join)

    @table.command(description="Give up your seat before the game starts")
    async def leave(self, interaction: Interaction) -> None:
        await self.run(interaction, lobby.leave)

    @table.command(name="add-bot", description="Seat a computer player")
    async def add_bot(self, interaction: Interaction) -> None:
        await self.run(interaction, lobby.add_bot)

    @table.command(description="Open the packs and begin")
    async def start(self, interaction: Interaction) -> None:
        await self.run(interaction, lobby.start)

    @table.command(description="Stop the game and its clocks for now")
    async def pause(self, interaction: Interaction) -> None:
        await self.run(interaction, seats.pause)

    @table.command(description="Go on with a paused game, or take your seat back from a bot")
    async def resume(self, interaction: Interaction) -> None:
        await self.run(interaction, seats.resume)

    @table.command(description="Hand an idle seat, or your own, to a bot or a new person")
    @app_commands.describe(
        player="Whose seat", newcomer="Who takes it, after a vote (a bot if you leave it out)"
    )
    async def replace(
        self, interaction: Interaction, player: str, newcomer: Member | None = None
    ) -> None:
        await self.run(interaction, seats.replace, player, newcomer)

    @replace.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        names = (n for live in tables_at_hand(self.app, interaction) for n in live.table.names)
        return choices((name, name) for name in names if typed.casefold() in name.casefold())

    @table.command(description="Close the table, with no result")
    async def end(self, interaction: Interaction) -> None:
        await self.run(interaction, lobby.end)

    @table.command(name="list", description="This server's tables, and yours")
    async def list_tables(self, interaction: Interaction) -> None:
        await self.run(interaction, lobby.list_tables)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(TableCog(bot.app))
