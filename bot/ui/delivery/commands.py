"""Telling Discord the slash commands, when they differ from those that it has."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.ui.delivery.faults import FAILURES, waits

log = logging.getLogger(__name__)

# For a text option with no limit of its own. Each action has a lower one, and says by how much.
LONGEST_TEXT = 400
_COMPARED = (
    "name type description options required choices value autocomplete channel_types min_value "
    "max_value min_length max_length contexts integration_types default_member_permissions nsfw"
).split()


def declared(tree: app_commands.CommandTree[Any]) -> list[Any]:
    return [_bounded(command.to_dict(tree)) for command in tree.get_commands()]


async def sync(client: discord.Client, commands: list[Any], retry_delay: float) -> None:
    """Until it works. Meanwhile the commands that Discord already has go on working."""
    application, wait = client.application_id or 0, waits(retry_delay)
    while True:
        with suppress(*FAILURES):
            if _same(await client.http.get_global_commands(application), commands):
                return
        try:
            await client.http.bulk_upsert_global_commands(application, commands)
        except FAILURES as error:
            seconds = wait(error)
            log.warning("The slash commands were not updated (%s): again in %d s", error, seconds)
            await asyncio.sleep(seconds)
        else:
            log.info("The slash commands have been updated")
            return


def _bounded(option: dict[str, Any]) -> dict[str, Any]:
    if option["type"] == discord.AppCommandOptionType.string.value and not option.get("choices"):
        return {"max_length": LONGEST_TEXT} | option
    if "options" in option:
        return option | {"options": [_bounded(each) for each in option["options"]]}
    return option


def _same(held: list[Any], wanted: list[Any]) -> bool:
    return {c["name"]: _gist(c) for c in held} == {c["name"]: _gist(c) for c in wanted}


def _gist(value: Any) -> object:
    """Discord adds fields of its own, leaves out empty ones, and gives permissions as text."""
    if isinstance(value, dict):
        given = ((key, value.get(key)) for key in _COMPARED)
        return {k: _gist(v) for k, v in given if v is not False and v not in (None, [])}
    if isinstance(value, list):
        return [_gist(each) for each in (sorted(value) if isinstance(value[0], int) else value)]
    return str(value)
