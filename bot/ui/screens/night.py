"""A game night's one message: who has signed up, then every table and its result."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.tables import nights
from bot.tables.finished_games import Summary
from bot.tables.nights import Night
from bot.tables.table import Table
from bot.ui.address import address
from bot.ui.screen import DECIDE, DONE, Block, Button, Row, Screen, Style
from bot.ui.text import count, escape, fit, listing


@dataclass(frozen=True)
class NightTable:
    table: Table
    summary: Summary | None  # once its game has ended
    out: Collection[int]  # seats, while it goes on


def screen(night: Night, tables: Sequence[NightTable]) -> Screen:
    what = f"{night.format.title} · {escape(night.packs.title)} · {night.rules.pace} pace"
    if night.stage == "sign-up":
        text = "\n".join([what, *_signed_up(night)])
        return Screen("", [Block("🌙 Game night", text, DECIDE)], _rows(night))
    lines = [_table_line(each) for each in tables]
    blocks = [Block("🌙 Game night", f"{what}\n{fit(lines, 3_800)}")]
    if night.stage == "closed":
        return Screen("", [*blocks, Block("", "The night has ended.", DONE)])
    return Screen("", [*blocks, Block("", _queue(night), DECIDE)], _rows(night))


def _names(night: Night) -> str:
    return fit([escape(name) for name in night.waiting.values()], 1_800).replace("\n", ", ")


def _signed_up(night: Night) -> list[str]:
    if not night.waiting:
        return ["Press **Sign up**. I split everyone into tables of three to six."]
    sizes = [len(table) for table in nights.split([*night.waiting], night.format.most)]
    bots = night.format.least - sizes[0]
    tables = f"{'tables' if sizes[1:] else 'a table'} of {listing(map(str, sizes))}"
    if bots > 0:
        tables = f"a table with {count(bots, 'bot')}"
    return [
        f"**{len(night.waiting)} signed up:** {_names(night)}",
        f"That makes {tables}, once the host presses **Start**.",
    ]


def _queue(night: Night) -> str:
    if not night.waiting:
        return f"Late, or knocked out? Join the queue: {night.format.least} make a new table."
    missing = night.format.least - len(night.waiting)
    outlook = f" {missing} more, and a new table starts." if missing > 0 else ""
    return f"**In the queue:** {_names(night)}.{outlook}"


def _table_line(each: NightTable) -> str:
    table, summary = each.table, each.summary
    where, names = f"<#{table.channel}>", [escape(name) for name in table.names]
    if summary and summary.places:
        return f"{where} {result(names, summary)}"
    if table.stage == "over":
        return f"{where} closed with no result: {', '.join(names)}"
    seats = (f"~~{name}~~" if seat in each.out else name for seat, name in enumerate(names))
    return (
        f"{where} {'playing' if table.stage == 'playing' else 'in the lobby'}: {', '.join(seats)}"
    )


def result(names: Sequence[str], summary: Summary) -> str:
    """Everyone by their place. `names` are ready to be shown."""
    places = []
    for place in sorted(set(summary.places)):
        sharing = listing(n for n, p in zip(names, summary.places, strict=True) if p == place)
        first = f"🏆 {sharing}" if summary.result == "win" else f"🕊️ {sharing} drew"
        places.append(first if place == 1 else f"{place}. {sharing}")
    return " · ".join(places)


def _rows(night: Night) -> list[Row]:
    def button(label: str, verb: str, style: Style = "secondary") -> Button:
        return Button(label, address(verb, 0, night.id), style)

    leave, end = button("Leave", "night-leave"), button("End night", "night-end")
    if night.stage == "sign-up":
        start = button("Start", "night-start", "success" if night.waiting else "secondary")
        return [[button("Sign up", "night-join", "primary"), leave], [start, end]]
    short = len(night.waiting) < night.format.least
    now = button("Play now, with bots" if short else "Seat the queue", "night-seat")
    join = button("Join the queue", "night-join", "primary")
    return [[join, leave], [now, end]] if night.waiting else [[join, end]]


def queue_buttons(table: Table) -> list[Button]:
    """For someone whose game at one of a night's tables has ended."""
    join = Button("Join the queue", address("night-join", 0, table.night), "success", "🌙")
    return [join] if table.night else []


def confirm_end(night: Night) -> Screen:
    sure = Button("Yes, end the night", address("night-ended", 0, night.id), "danger")
    return Screen("End the night? Its games go on, but no new table opens.", rows=[[sure]])
