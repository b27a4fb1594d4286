"""What the cogs share."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.mtgjson import SetInfo
from bot.cards.names import name_key
from bot.formats import FORMATS
from bot.tables.saved_lists import ListKind
from bot.ui.actions import router
from bot.ui.actions.call import Action
from bot.ui.app import App
from bot.ui.delivery.courier import choices

Choices = list[app_commands.Choice[str]]

FORMAT_CHOICES = choices((info.title, name) for name, info in FORMATS.items())


class AppCog(commands.Cog):
    def __init__(self, app: App) -> None:
        self.app = app

    async def run(
        self, interaction: discord.Interaction, action: Action, *args: object, table: int = 0
    ) -> None:
        await router.command(self.app, interaction, action, *args, table=table)

    async def saved_lists(
        self, interaction: discord.Interaction, kind: ListKind, typed: str
    ) -> Choices:
        names = await self.app.saved_lists.sizes(interaction.user.id, kind)
        return choices((name, name) for name in names if name_key(typed) in name_key(name))

    async def set_choices(self, typed: str) -> Choices:
        found = await self.app.catalog.suggest_sets(typed)
        shares = await self.app.set_coverage.shares(found)
        return choices((_set_title(info, shares.get(info.code)), info.code) for info in found)


def _set_title(info: SetInfo, share: float | None) -> str:
    title = f"{info.name} ({info.code})"
    return title if share is None else f"{title} · {int(share * 100)}% automatic"
