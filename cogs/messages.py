"""Someone who types at the bot in a DM gets their table's status, and an offer to say it."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.client import Chieftains
from bot.errors import Refusal
from bot.ui.actions.lookups import answer_to_text
from bot.ui.actions.table_talk import with_offer_to_say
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
            answer = answer_to_text(self.app, user)
            answer = await with_offer_to_say(self.app, user, message.content, answer)
            await self.app.courier.reply(message, answer)


async def setup(bot: Chieftains) -> None:
    await bot.add_cog(MessagesCog(bot.app))
