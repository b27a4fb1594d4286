"""Commands for a server's managers, and for people's own data."""

from discord import ForumChannel, Interaction, TextChannel, VoiceChannel, app_commands

from bot.client import Chieftains
from bot.tables.pace import PaceName
from bot.ui.actions import own_data, server
from cogs.common import AppCog, Choices

Channel = TextChannel | ForumChannel | VoiceChannel


class HostingCog(AppCog):
    @app_commands.command(name="server", description="This server's default set, pace and channels")
    @app_commands.rename(code="set")
    @app_commands.describe(
        code="The set that a new table opens, unless it names another",
        pace="The pace of a new table, unless it names another",
        allow="Add a channel to those where tables may be opened",
        disallow="Take a channel off that list",
        anywhere="Empty the list, so that any channel will do",
    )
    async def configure(
        self,
        interaction: Interaction,
        code: str | None = None,
        pace: PaceName | None = None,
        allow: Channel | None = None,
        disallow: Channel | None = None,
        anywhere: bool = False,
    ) -> None:
        channels = (channel and channel.id for channel in (allow, disallow))
        await self.run(interaction, server.configure, code, pace, *channels, anywhere)

    @configure.autocomplete("code")
    async def sets(self, interaction: Interaction, typed: str) -> Choices:
        return await self.set_choices(typed)

    @app_commands.command(description="Save this game as a bug report for whoever runs the bot")
    @app_commands.describe(what="What went wrong, and what should have happened")
    async def report(self, interaction: Interaction, what: str) -> None:
        await self.run(interaction, own_data.report, what)

    @app_commands.command(name="forget-me", description="Erase all that I have saved about you")
    async def forget_me(self, interaction: Interaction) -> None:
        await self.run(interaction, own_data.ask_to_forget)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(HostingCog(bot.app))
