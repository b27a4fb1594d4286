"""Talk at the table: words for everyone, and whispers. It is kept out of the game's log."""

import zlib

from bot.engine.events import mark
from bot.engine.setup import MAX_TEXT
from bot.errors import Refusal
from bot.tables.database import Database
from bot.tables.pace import MINUTE
from bot.tables.table import Speech, Table, one_line

REMEMBERED = 30
A_MINUTE = 5  # from one seat
# The panel that a player clicks on may be older than the words, but the next one is not.
_MOVES_TO_READ = 2


def checked(text: str) -> str:
    """The words as they would be sent."""
    text = one_line(text)
    if not 0 < len(text) <= MAX_TEXT:
        raise Refusal(f"Table talk takes 1 to {MAX_TEXT} characters.")
    return text


def are_teammates(table: Table, seat: int, other: int) -> bool:
    return table.format.teams and table.seats[seat].team == table.seats[other].team


def check_whisper(table: Table, seat: int, to: int) -> None:
    if to == seat:
        raise Refusal("That's you. Whisper to someone else.")
    if table.seats[to].user is None:
        raise Refusal(f"{mark(to)} is a computer player, and makes no deals.")
    if are_teammates(table, seat, to) and table.rules.options.talk == "none":  # rule 3.10
        raise Refusal("This table plays with no team talk. You can still /say it to everyone.")


def say(table: Table, speech: Speech) -> None:
    lately = [s for s in table.said if s.seat == speech.seat and speech.at - s.at < MINUTE]
    if len(lately) >= A_MINUTE:
        raise Refusal(f"You can say {A_MINUTE} things a minute. Try again in a moment.")
    table.said = [*table.said, speech][-REMEMBERED:]


def moved(table: Table, seat: int) -> None:
    for speech in unread(table, seat):
        speech.moves.append(seat)


def unread(table: Table, seat: int) -> list[Speech]:
    """Whispers between others are among these: show only that there was one."""
    return [s for s in table.said if s.moves.count(seat) < _MOVES_TO_READ]


def erase(table: Table, seat: int) -> None:
    """What the seat's person said, and was whispered: they are forgotten, or someone new sits."""
    table.said = [speech for speech in table.said if seat not in (speech.seat, speech.to)]


class Unsent:
    """Words that wait for a button, which has no room for them and carries their digest."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def hold(self, user: int, text: str) -> str:
        await self._database.write("INSERT OR REPLACE INTO unsent VALUES (?, ?)", user, text)
        return _digest(text)

    async def take(self, user: int, digest: str) -> str:
        """Only once, however often the button is pressed."""
        async with self._database.transaction() as db:
            query = "SELECT text FROM unsent WHERE user = ?"
            held = [text for (text,) in await db.execute_fetchall(query, (user,))]
            if not held or _digest(held[0]) != digest:
                raise Refusal("That has been said already, or you have typed something since.")
            await db.execute("DELETE FROM unsent WHERE user = ?", (user,))
        return str(held[0])


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):x}"
