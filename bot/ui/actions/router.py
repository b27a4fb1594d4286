"""The one way in for clicks, forms and slash commands: acknowledge, find the table, act, answer."""

import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.tables.live import LiveTable
from bot.ui.actions import (  # noqa: F401 (their verbs)
    league,
    lists,
    lobby,
    lookups,
    night,
    own_data,
    plain_menus,
    pools,
    prefs,
    replay,
    seats,
    settings,
    shortcuts,
    stats,
    table_talk,
    talk,
    treaty,
    turn,
    undo,
)
from bot.ui.actions.call import ACTIONS, FORMS, Action, Call
from bot.ui.address import OUTDATED, Address
from bot.ui.app import App
from bot.ui.delivery.faults import Undelivered, missing_permissions
from bot.ui.delivery.payload import submitted
from bot.ui.display.reply import Reply
from bot.ui.screen import Screen
from bot.ui.screens import directory
from bot.ui.screens.scene import Scene
from bot.ui.text import rich

log = logging.getLogger(__name__)

BROKEN = "Something went wrong on my side. The game is safe: /status shows where it stands."
CHANGED = "That command has changed. Reload Discord, and try it again."


async def click(app: App, interaction: discord.Interaction) -> None:
    """A button, a menu or a submitted form, however old."""
    data = dict(interaction.data or {})
    try:
        to = Address.parse(str(data.get("custom_id", "")))
        to, values = app.courier.menus_as_buttons.as_menu(to, submitted(data))
    except Refusal:
        to, values = Address(""), ()
    if to.verb in FORMS:
        await open_form(app, interaction, to)
        return
    action = ACTIONS.get(to.verb)
    args = (*to.args, *values)
    call = _call(app, interaction, quiet=action is not None and action.quiet)

    async def work() -> None:
        if action is None or not _takes(action.run, args):
            raise Refusal(OUTDATED)
        call.found = await app.open_tables.find(to.table) if to.table else None
        await _run(call, action, args)

    await _answer(call, work)


async def command(
    app: App, interaction: discord.Interaction, action: Action, *args: object, table: int = 0
) -> None:
    """A slash command. `table` is for a choice from autocomplete, which knows its own."""
    call = _call(app, interaction)

    async def work() -> None:
        mine = [live for live in app.open_tables.seating(call.user) if live.id == table]
        tables = [] if action.needs == "none" else mine or tables_at_hand(app, interaction)
        if action.needs == "played":
            games = [live for live in tables if live.table.stage != "lobby"]
            tables = games or await _latest(call) or tables
        elif action.needs == "latest":
            tables = tables or await _latest(call)
        if len(tables) > 1 and action.needs != "any":
            awaiting = [live for live in tables if action.on_panel and _awaits(live, call.user)]
            if len(awaiting) != 1:
                await call.show(_which_table(tables, action, args))
                return
            tables = awaiting
        call.found = tables[0] if len(tables) == 1 else None
        await _run(call, action, args)

    await _answer(call, work)


async def open_form(app: App, interaction: discord.Interaction, to: Address) -> None:
    call = _call(app, interaction)
    call.found = app.open_tables.in_memory(to.table)
    try:
        if not _takes(FORMS[to.verb], to.args) or (to.table and call.found is None):
            raise Refusal(OUTDATED)
        form = FORMS[to.verb](call, *to.args)
    except Exception as error:
        await _answer_with(call, error)
        return
    with suppress(Undelivered):
        await app.courier.open_form(interaction, form)


async def command_failed(
    app: App, interaction: discord.Interaction, error: app_commands.AppCommandError
) -> None:
    """A slash command that never reached its action."""
    failure: Exception = error
    if isinstance(error, app_commands.TransformerError):
        failure = Refusal(_not_usable(error, interaction))
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        failure = Refusal(CHANGED)
    if interaction.type is discord.InteractionType.autocomplete or interaction.response.is_done():
        log.warning("A command failed, and cannot be answered: %s", error)
    else:
        await _answer_with(_call(app, interaction), failure)


def _not_usable(error: app_commands.TransformerError, interaction: discord.Interaction) -> str:
    if interaction.guild_id is None:
        return "I can't look that up in a DM. Use the command in the server."
    if error.type is discord.AppCommandOptionType.user:
        return "That person isn't a member of this server. Choose someone who is."
    if error.type is discord.AppCommandOptionType.channel:
        return "I can't see that channel. I need View Channel there."
    return "I can't use one of those options. Choose from those that Discord offers."


async def _answer_with(call: Call, error: Exception) -> None:
    async def fail() -> None:
        raise error

    await _answer(call, fail)


def tables_at_hand(app: App, interaction: discord.Interaction) -> list[LiveTable]:
    """The table in this channel or, failing that, the caller's own."""
    here = app.open_tables.in_channel(interaction.channel_id or 0)
    return [here] if here else app.open_tables.seating(interaction.user.id)


async def _latest(call: Call) -> list[LiveTable]:
    open_tables = call.app.open_tables
    latest = await open_tables.store.latest_game(call.interaction.channel_id or 0, call.user)
    return [await open_tables.find(latest)] if latest else []


def _call(app: App, interaction: discord.Interaction, *, quiet: bool = False) -> Call:
    return Call(app, Reply(app.courier, interaction, app.open_tables.clock(), quiet=quiet))


def _takes(handler: Callable[..., object], args: Sequence[object]) -> bool:
    try:
        inspect.signature(handler).bind(None, *args)
    except TypeError:
        return False
    return True


def _awaits(live: LiveTable, user: int) -> bool:
    if not live.started or live.damaged:
        return False
    return Scene.of(live, live.table.seat_of(user)).awaited is not None


def _which_table(lives: list[LiveTable], action: Action, args: Sequence[object]) -> Screen:
    tables = [live.table for live in lives]
    if action.listed:
        return directory.which_table(tables, action.verb, *args)
    if action.verb and _takes(action.run, ()) and not any(args):
        return directory.which_table(tables, action.verb)
    # A button cannot carry what was typed, so the command has to be given again.
    advice = "" if action.on_panel else "Or use that command in the table's channel."
    return directory.which_table(tables, "hand", advice=advice)


async def _answer(call: Call, work: Callable[[], Awaitable[None]]) -> None:
    """If even the acknowledgement fails, the player saw an error, so nothing may happen."""
    with suppress(Undelivered):
        await call.reply.acknowledge()
        await call.app.spacing.turn()
        try:
            await work()
        except Refusal as refusal:
            await call.reply.say(_words(call, refusal))
        except Undelivered:
            raise
        except Exception:
            log.exception("An action failed at table %s", call.found and call.found.id)
            await call.reply.say(BROKEN)
        _note_access(call)


async def _run(call: Call, action: Action, args: Sequence[object]) -> None:
    player_panel = call.player_panel
    try:
        async with player_panel.lock if player_panel else nullcontext():
            try:
                await action.run(call, *args)
            except Refusal as refusal:
                live = call.found
                if not (
                    action.on_panel and player_panel and live and live.started and not live.damaged
                ):
                    raise
                await call.show_panel(f"⚠️ **{_words(call, refusal)}**")
            if seated := call.player_panel:
                seated.heard(call.reply)
    finally:
        if player_panel:
            player_panel.refresh_job.now()  # if the answer was lost, the panel finds another way


def _words(call: Call, refusal: Refusal) -> str:
    return rich(str(refusal), call.found.table.names if call.found else ())


def _note_access(call: Call) -> None:
    """A click in the table's channel shows that a board which was refused may be tried again."""
    interaction = call.interaction
    if call.found is None or interaction.channel_id != call.found.table.channel:
        return
    in_thread = isinstance(interaction.channel, discord.Thread)
    display = call.app.displays.of(call.found)
    if display and not missing_permissions(interaction.app_permissions, in_thread):
        display.board.access_restored()
