"""Commands that only look."""

from discord import Interaction, app_commands

from bot.client import Chieftains
from bot.ui.actions import lookups
from bot.ui.actions.router import tables_at_hand
from bot.ui.delivery.courier import choices
from bot.ui.screens.lookups import ZONES
from cogs.common import FORMAT_CHOICES, AppCog, Choices


class LookupsCog(AppCog):
    @app_commands.command(description="Where the game stands, and what you can do now")
    async def status(self, interaction: Interaction) -> None:
        await self.run(interaction, lookups.status)

    @app_commands.command(description="A card's text, how I play it, and its rulings")
    @app_commands.describe(name="The card's name")
    async def card(self, interaction: Interaction, name: str) -> None:
        await self.run(interaction, lookups.card, name)

    @card.autocomplete("name")
    async def card_names(self, interaction: Interaction, typed: str) -> Choices:
        names = await lookups.card_names(self.app, tables_at_hand(self.app, interaction), typed)
        return choices((name, name) for name in names)

    @app_commands.command(description="Read the cards on the battlefield, or in another zone")
    @app_commands.describe(zone="Where to look")
    @app_commands.choices(zone=choices((title, name) for name, title in ZONES.items()))
    async def zone(self, interaction: Interaction, zone: str = "battlefield") -> None:
        await self.run(interaction, lookups.zone, zone)

    @app_commands.command(description="All that has happened, as you saw it")
    async def log(self, interaction: Interaction) -> None:
        await self.run(interaction, lookups.log)

    @app_commands.command(description="The cards you keep, as a list to import")
    async def pool(self, interaction: Interaction) -> None:
        await self.run(interaction, lookups.pool)

    @app_commands.command(description="How a format differs from ordinary Magic")
    @app_commands.describe(format="This table's, if you leave it out")
    @app_commands.choices(format=FORMAT_CHOICES)
    async def rules(self, interaction: Interaction, format: str | None = None) -> None:
        await self.run(interaction, lookups.rules, format)

    @app_commands.command(description="How to start a game, and every command")
    async def help(self, interaction: Interaction) -> None:
        await self.run(interaction, lookups.show_help)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(LookupsCog(bot.app))
