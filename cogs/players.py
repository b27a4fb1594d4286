"""Commands around the game: undo, treaties, conceding, team talk, preferences and stats."""

from discord import Interaction, User, app_commands

from bot.client import Chieftains
from bot.ui.actions import prefs, seats, stats, talk, treaty, undo
from cogs.common import AppCog


class PlayersCog(AppCog):
    team = app_commands.Group(name="team", description="Talk with your teammates")

    @app_commands.command(description="Propose a draw, or answer one")
    @app_commands.describe(terms="What you ask in return, in your own words")
    async def treaty(self, interaction: Interaction, terms: str | None = None) -> None:
        await self.run(interaction, treaty.show_treaty, terms)

    @app_commands.command(description="Leave the game, and keep your cards")
    async def concede(self, interaction: Interaction) -> None:
        await self.run(interaction, seats.concede)

    @app_commands.command(description="Take back your last action, or ask to go further back")
    @app_commands.describe(further="Choose an earlier point, which the others vote on")
    async def undo(self, interaction: Interaction, further: bool = False) -> None:
        await self.run(interaction, undo.menu if further else undo.last)

    @app_commands.command(description="When I stop for you, hints, pictures and paying mana")
    async def prefs(self, interaction: Interaction) -> None:
        await self.run(interaction, prefs.show)

    @app_commands.command(description="Wins and losses, for one person and for this server")
    @app_commands.describe(player="Yourself, if you leave it out")
    async def stats(self, interaction: Interaction, player: User | None = None) -> None:
        await self.run(interaction, stats.show, (player or interaction.user).id)

    @team.command(description="Send a message that only your team reads")
    @app_commands.describe(text="What to say")
    async def say(self, interaction: Interaction, text: str) -> None:
        await self.run(interaction, talk.say, text)

    @team.command(description="See your teammates' hands, at a table with full talk")
    async def hand(self, interaction: Interaction) -> None:
        await self.run(interaction, talk.team_hand)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(PlayersCog(bot.app))
