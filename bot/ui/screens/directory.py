"""Several tables at once: a list of them, and asking which is meant."""

from collections.abc import Sequence

from bot.tables.table import Table
from bot.ui.address import address
from bot.ui.screen import Block, Button, Screen, button_rows
from bot.ui.text import count, escape, fit


def screen(tables: Sequence[Table], user: int) -> Screen:
    text = fit([_summary(table, user) for table in tables], 4_000)
    return Screen("", [Block("Tables", text or "There are none. /table create opens one.")])


def _summary(table: Table, user: int) -> str:
    stage = "open to join" if table.stage == "lobby" else "playing"
    if table.stage == "lobby" and len(table.seats) >= table.format.most:
        stage = "full, and about to start"
    elif table.paused:
        stage = "paused"
    yours = " · **you're seated**" if user in table.people else ""
    seats = count(len(table.seats), "player")
    return f"<#{table.channel}> · {table.format.title} · {seats} · {stage}{yours}"


def which_table(tables: Sequence[Table], verb: str, *args: object, advice: str = "") -> Screen:
    """Each table's button leads to `verb` there."""
    numbered = list(enumerate(tables, 1))
    lines = [f"{n}. <#{t.channel}>: {escape(', '.join(t.names))}" for n, t in numbered]
    buttons = [Button(f"Table {n}", address(verb, t.id, *args)) for n, t in numbered]
    return Screen("\n".join([f"Which table? {advice}".strip(), *lines]), rows=button_rows(buttons))
