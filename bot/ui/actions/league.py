"""/league: starting and ending a season, and showing the channel its standings."""

from bot.errors import Refusal
from bot.tables.league import Season
from bot.ui.actions.call import Call, action
from bot.ui.address import OUTDATED, number
from bot.ui.delivery.faults import Undelivered
from bot.ui.display.render_thread import RENDER_THREAD
from bot.ui.pictures.standings import standings_picture
from bot.ui.screen import Screen
from bot.ui.screens import league as screens


def _guild(call: Call, *, manages: bool = False) -> int:
    if call.interaction.guild_id is None:
        raise Refusal("A league belongs to a server: use /league there.")
    if manages and not call.interaction.permissions.manage_guild:
        raise Refusal("Only someone with Manage Server can start or end a season.")
    return call.interaction.guild_id


@action(needs="none")
async def start(call: Call, name: str | None) -> None:
    guild, now = _guild(call, manages=True), call.app.open_tables.clock()
    await _announce(call, screens.started(await call.app.league.start(guild, name, now)))


@action(needs="none")
async def ask_to_end(call: Call) -> None:
    season = await call.app.league.season(_guild(call, manages=True))
    if season.ended is not None:
        raise Refusal("No season is running. /league start begins one.")
    await call.show(screens.confirm_end(season))


@action("end-season", needs="none")
async def end(call: Call, season_id: str) -> None:
    guild, league = _guild(call, manages=True), call.app.league
    await league.end(guild, number(season_id), call.app.open_tables.clock())
    ended = next((s for s in await league.seasons(guild) if s.id == number(season_id)), None)
    if ended is None:
        raise Refusal(OUTDATED)
    await _announce(call, await _standings(call, ended))


@action(needs="none")
async def standings(call: Call, name: str | None) -> None:
    await _announce(call, await _standings(call, await call.app.league.season(_guild(call), name)))


async def _standings(call: Call, season: Season) -> Screen:
    league, picture = call.app.league, None
    rows = await league.standings(season.id)
    if rows and call.app.tuning.pictures:
        picture = await RENDER_THREAD.draw(standings_picture, season.name, rows[: screens.SHOWN])
    return screens.standings(season, rows, await league.games(season.id), picture)


async def _announce(call: Call, screen: Screen) -> None:
    """To the channel or, where the bot may not post, to the caller alone."""
    try:
        await call.app.courier.post(call.interaction.channel_id or 0, screen)
    except Undelivered:
        await call.show(screen)
    else:
        await call.show(Screen("Posted in the channel."))
