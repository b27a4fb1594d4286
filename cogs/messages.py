"""Someone who types at the bot in a DM gets their table's status, or help."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.client import Chieftains
from bot.errors import Refusal
from bot.ui.actions.lookups import answer_to_text
from bot.ui.delivery.faults import Undelivered
from cogs.common import AppCog


class MessagesCog(AppCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is not None or message.author.bot:
            return
        user = message.author.id
        with suppress(Refusal, Undelivered):
            await self.app.people.try_dms_again(user)
            await self.app.courier.reply(message, answer_to_text(self.app, user))


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(MessagesCog(bot.app))
