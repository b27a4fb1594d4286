"""/stats: one person's record, and their server's."""

from bot.errors import Refusal
from bot.formats import FORMATS
from bot.tables.stats import Standings, Tally
from bot.ui.actions.call import Call, action
from bot.ui.screen import Screen
from bot.ui.text import count

_KINDS = {False: "Among people", True: "With bots"}
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_NONE = "No finished games yet."


@action("stats", needs="none")
async def own(call: Call) -> None:
    await show.run(call, call.user)


@action(needs="none")
async def show(call: Call, user: int) -> None:
    stats, guild = call.app.stats, call.interaction.guild_id or 0
    if user != call.user and not guild:
        raise Refusal("Ask about other people in the server where they play.")
    person, server = [f"### <@{user}>, in {'this server' if guild else 'all servers'}"], []
    placed = []
    for with_bots, kind in _KINDS.items():
        if tallies := await stats.of_person(user, guild, with_bots=with_bots):
            person.append(f"**{kind}**")
            person += [
                f"{FORMATS[name].title}: {_record(tally)}" for name, tally in tallies.items()
            ]
            if placings := await stats.placings(user, guild, with_bots=with_bots):
                times = (f"{_PLACES[place - 1]} ×{n}" for place, n in placings.items())
                placed.append(f"**Placings {kind.lower()}:** {', '.join(times)}")
        if (standings := await stats.of_server(guild, with_bots=with_bots)).games:
            server += _standings(kind, standings)
    lines = [*person, *placed] if person[1:] else [*person, _NONE]
    if guild:
        lines += ["### The whole server", *(server or [_NONE])]
    # Not in an embed, where a phone shows a mention as a number.
    await call.show(Screen("\n".join(lines), rows=[call.back()]))


def _record(tally: Tally) -> str:
    return f"{tally.wins} won, {tally.draws} drawn, {tally.losses} lost"


def _standings(kind: str, standings: Standings) -> list[str]:
    games = f"{count(standings.games, 'game')}, {standings.turns:.0f} turns on average"
    leaders = enumerate(standings.leaders.items(), 1)
    return [f"**{kind}:** {games}", *(f"{n}. <@{user}> {_record(t)}" for n, (user, t) in leaders)]
