"""A season's standings, and its beginning."""

from collections.abc import Sequence

from bot.tables.league import Season, Standing, as_csv
from bot.tables.placings import FOR_A_TIE, FOR_OUTLASTING, FOR_PLAYING
from bot.ui.address import address
from bot.ui.screen import DONE, NEUTRAL, Block, Button, File, Screen
from bot.ui.text import count, escape, listing

SHOWN = 20  # the file has everyone
POINTS = (
    f"A game gives {count(FOR_PLAYING, 'point')}, plus {FOR_OUTLASTING} for each opponent you "
    f"outlast and {FOR_A_TIE} for each you tie with. Games with bots don't count."
)


def started(season: Season) -> Screen:
    text = f"{POINTS}\n/league standings shows who leads."
    return Screen("", [Block(f"🏁 {escape(season.name)} has begun", text, DONE)])


def confirm_end(season: Season) -> Screen:
    sure = Button("Yes, end the season", address("end-season", 0, season.id), "danger")
    text = f"End **{escape(season.name)}**? Games still being played won't count for it."
    return Screen(text, rows=[[sure]])


def standings(
    season: Season, rows: Sequence[Standing], games: int, picture: bytes | None
) -> Screen:
    span = f"since <t:{season.started:.0f}:d>"
    if season.ended is not None:
        span = f"<t:{season.started:.0f}:d> to <t:{season.ended:.0f}:d>"
    title = f"{escape(season.name)}: {'standings' if season.ended is None else 'final standings'}"
    foot = f"{count(games, 'game')}, {span}. {POINTS}"
    if not rows:
        return Screen("", [Block(title, foot)])
    lines = [_line(row) for row in rows[:SHOWN]]
    more = [f"… and {len(rows) - SHOWN} more, in the file"] if rows[SHOWN:] else []
    in_words = "\n".join([*map(escape, lines), *more, foot])
    files = [File("standings.csv", as_csv(rows), "The standings, for a spreadsheet")]
    text = in_words
    if picture is not None:
        files.insert(0, File("standings.png", picture, ". ".join(lines)))
        text = "\n".join([_leaders(season, rows), *more, foot])
    color = NEUTRAL if season.ended is None else DONE
    return Screen("", [Block(title, text, color, "standings.png", lambda: in_words)], files=files)


def _line(row: Standing) -> str:
    facts = f"{count(row.points, 'point')}, {count(row.games, 'game')}, {row.wins} won"
    return f"{row.rank}. {row.name}: {facts}"


def _leaders(season: Season, rows: Sequence[Standing]) -> str:
    names = [f"**{escape(row.name)}**" for row in rows[:SHOWN] if row.rank == 1]
    verb = "lead" if season.ended is None else "win"
    return f"🏆 {listing(names)} {verb if names[1:] else f'{verb}s'}."
