"""Trying the bot's screens on Discord itself, which no simulator can stand in for."""

from collections.abc import Sequence

import discord
import typer

from bot.errors import Refusal
from bot.ui.delivery import payload
from bot.ui.delivery.attachments import Attachments
from bot.ui.delivery.faults import FAILURES, fault_of
from bot.ui.screen import Screen

_NO_CHANNEL = {
    "channel gone": "Discord knows no such channel. Turn on Developer Mode in Discord's Advanced "
    "settings, right-click a channel, and choose Copy Channel ID.",
    "forbidden": "The bot may not post there. Invite it to that server, and give it View Channel, "
    "Send Messages, Embed Links and Attach Files in that channel.",
    "locked": "That thread is locked.",
}


async def check_channel(
    client: discord.Client, channel: int, samples: Sequence[tuple[str, Screen]]
) -> str:
    """Post, edit and delete each sample, with a line for each. No fallback hides a refusal."""
    refused = 0
    for name, screen in samples:
        problems = await _try(client.get_partial_messageable(channel), screen)
        refused += bool(problems)
        typer.echo(f"      {'REFUSED' if problems else 'taken  '} {name}: {_contents(screen)}")
        for problem in problems:
            typer.echo(f"              {problem}")
    if refused:
        raise Refusal(f"Discord refused {refused} of {len(samples)} kinds of screen.")
    return f"Discord posted, edited and deleted all {len(samples)} kinds of screen."


async def _try(channel: discord.PartialMessageable, screen: Screen) -> list[str]:
    try:
        message = await channel.send(**payload.for_sending(screen))
    except FAILURES as error:
        if advice := _NO_CHANNEL.get(fault_of(error)):  # and the rest would count towards a ban
            raise Refusal(advice) from None
        return [_refusal("Posting", error)]
    problems = []
    if len(message.embeds) < len(payload.for_sending(screen)["embeds"]):
        problems.append("Posting: its embeds were dropped. The bot needs Embed Links.")
    attachments = Attachments()
    held = attachments.take(attachments.note(message), screen.files)
    try:
        edited = await message.edit(**payload.for_editing(screen, keep_files=True, held=held))
        if _files(edited) != _files(message):
            problems.append(
                f"Editing: it showed {_files(message)} files, and then {_files(edited)}."
            )
    except FAILURES as error:
        problems.append(_refusal("Editing", error))
    finally:
        try:
            await message.delete()
        except FAILURES as error:
            problems.append(_refusal("Deleting", error))
    return problems


def _files(message: discord.Message) -> int:
    return len(message.attachments) + sum(bool(embed.image.url) for embed in message.embeds)


def _refusal(step: str, error: BaseException) -> str:
    return f"{step}: {' '.join(str(error).split()) or type(error).__name__}"


def _contents(screen: Screen) -> str:
    parts = [file.name for file in screen.files]
    parts += [f"{len(screen.rows)} rows of controls"] if len(screen.rows) > 1 else []
    return ", ".join(parts) or ("an embed" if screen.blocks else "text")
