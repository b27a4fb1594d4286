"""/replay: a finished game, for its players and for those who can see its channel."""

import discord

from bot.errors import Refusal
from bot.tables import replays
from bot.tables.finished_games import LISTED
from bot.tables.table import Table
from bot.ui.actions.call import Call, action
from bot.ui.address import OUTDATED, number
from bot.ui.display.render_thread import RENDER_THREAD
from bot.ui.pictures import board_picture
from bot.ui.screen import File
from bot.ui.screens import board
from bot.ui.screens import replay as screens
from bot.ui.screens.scene import Scene

HIDDEN = "There is no such game among those that you played, or whose channel you can see."


def _may_see(call: Call, table: Table) -> bool:
    interaction = call.interaction
    if call.user in (*table.people, *table.former) or interaction.channel_id == table.channel:
        return True
    guild, member = interaction.guild, interaction.user
    if guild is None or guild.id != table.guild or not isinstance(member, discord.Member):
        return False
    # An archived thread is in no cache, and a private one does not say who is in it.
    channel = guild.get_channel_or_thread(table.parent or table.channel)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel is not None and channel.permissions_for(member).view_channel


@action(needs="none")
async def choose(call: Call, game: int | None) -> None:
    if game is not None:
        await open_game.run(call, str(game))
        return
    latest = await call.app.finished_games.latest(call.interaction.guild_id or 0, call.user)
    games = [each for each in latest if _may_see(call, each.table)][:LISTED]
    if len(games) == 1:
        await open_game.run(call, str(games[0].table.id))
    else:
        await call.show(screens.choose(games))


@action("replay-game", needs="none")
async def open_game(call: Call, table_id: str) -> None:
    try:
        call.found = await call.app.open_tables.find(number(table_id))
    except Refusal:
        raise Refusal(HIDDEN) from None
    await show.run(call)


@action("replay", needs="played")
async def show(call: Call, showing: str = screens.BOARD, turn_number: str = "1") -> None:
    table = call.live.table
    if not _may_see(call, table):
        raise Refusal(HIDDEN)
    if showing not in (screens.BOARD, screens.PICKS, screens.TEXT):
        raise Refusal(OUTDATED)
    turn = await replays.turn_of(call.live, call.app.finished_games, number(turn_number))
    picture = None
    if turn.board and showing == screens.BOARD and call.app.tuning.pictures:
        data = await RENDER_THREAD.draw(board_picture, turn.board, table.names)
        picture = File(board.PICTURE, data, board.picture_description(Scene(table, turn.board, [])))
    await call.show(screens.turn_screen(Scene.of(call.live), turn, showing, picture))
