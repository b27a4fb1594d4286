"""Commands around the game: treaties, conceding and team talk."""

from discord import Interaction, app_commands

from bot.client import Chieftains
from bot.ui.actions import around
from cogs.common import AppCog


class AroundCog(AppCog):
    team = app_commands.Group(name="team", description="Talk with your teammates")

    @app_commands.command(description="Propose a draw, or answer one")
    @app_commands.describe(terms="What you ask in return, in your own words")
    async def treaty(self, interaction: Interaction, terms: str | None = None) -> None:
        await self.run(interaction, around.show_treaty, terms)

    @app_commands.command(description="Leave the game, and keep your cards")
    async def concede(self, interaction: Interaction) -> None:
        await self.run(interaction, around.concede)

    @team.command(description="Send a message that only your team reads")
    @app_commands.describe(text="What to say")
    async def say(self, interaction: Interaction, text: str) -> None:
        await self.run(interaction, around.say, text)

    @team.command(description="See your teammates' hands, at a table with full talk")
    async def hand(self, interaction: Interaction) -> None:
        await self.run(interaction, around.team_hand)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(AroundCog(bot.app))
