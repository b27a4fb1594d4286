"""A server's own defaults for its tables, and the channels where they may be opened."""

from dataclasses import replace

import discord

from bot.cards.starter import STARTER
from bot.errors import Refusal
from bot.tables.pace import PaceName
from bot.tables.servers import HouseRules, Servers
from bot.ui.actions.call import Call, action
from bot.ui.actions.progress import reporting
from bot.ui.actions.settings import Wishes
from bot.ui.screen import Block, Screen
from bot.ui.text import escape, listing


async def require_channel(call: Call, guild: int, channel_id: int) -> None:
    """Refuse a channel, or a thread of one, where the server allows no tables."""
    allowed = (await Servers(call.app.database).get(guild)).channels
    here = call.interaction.channel_id == channel_id
    channel = call.interaction.channel if here else call.interaction.client.get_channel(channel_id)
    parent = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
    if allowed and parent not in allowed:
        raise Refusal(
            "This server keeps its tables to certain channels, and this isn't one. "
            "/server lists them."
        )


async def by_house_rules(call: Call, wishes: Wishes) -> Wishes:
    """Fill in the server's defaults for a new table, or refuse the channel."""
    guild = call.interaction.guild_id or 0
    await require_channel(call, guild, call.interaction.channel_id or 0)
    house = await Servers(call.app.database).get(guild)
    if not wishes.cube:
        wishes = replace(wishes, set_code=wishes.set_code or house.set_code)
    return replace(wishes, pace=wishes.pace or house.pace)


@action(needs="none")
async def configure(
    call: Call,
    code: str | None,
    pace: PaceName | None,
    allow: int | None,
    disallow: int | None,
    anywhere: bool,
) -> None:
    guild, servers = call.interaction.guild_id, Servers(call.app.database)
    if guild is None:
        raise Refusal("Use /server in the server that it is meant for.")
    if not (code or pace or allow or disallow or anywhere):
        await call.show(_screen(await servers.get(guild)))
        return
    if not call.interaction.permissions.manage_guild:
        raise Refusal("Only someone with Manage Server can change these.")
    if code:  # loaded now, so that a set with no boosters is never every table's default
        async with reporting(call.reply) as progress:
            code = (await call.app.dealer.set_packs(code, None, progress)).set_code

    def edit(house: HouseRules) -> None:
        house.set_code, house.pace = code or house.set_code, pace or house.pace
        if disallow and disallow not in house.channels:
            raise Refusal("That channel isn't on the list. Allow those where tables belong.")
        house.channels = [] if anywhere else [c for c in house.channels if c != disallow]
        if allow:
            house.allow(allow)

    await call.show(_screen(await servers.change(guild, edit)))


def _screen(house: HouseRules) -> Screen:
    channels = listing(f"<#{channel}>" for channel in house.channels)
    lines = [
        f"**Default set:** {escape(house.set_code or STARTER)}",
        f"**Default pace:** {house.pace or 'live'}",
        f"**Channels:** {f'{channels}, with their threads' if channels else 'any'}",
        "These apply to new tables. Changing them needs Manage Server.",
    ]
    return Screen("", [Block("This server's tables", "\n".join(lines))])
