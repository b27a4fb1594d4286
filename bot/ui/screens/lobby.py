"""A table before its game: the public lobby, the host's settings, and choosing a deck."""

from bot.formats import FORMATS
from bot.tables import lobby, switches
from bot.tables.table import Seat, Table
from bot.ui.address import address
from bot.ui.screen import DECIDE, MENU_ITEMS, Block, Button, Item, Menu, Row, Screen
from bot.ui.screens import holdups
from bot.ui.screens.board import team_name
from bot.ui.text import count, escape, rich

TALK = {
    "none": "No team talk",
    "limited": "Limited talk: about cards in play, never about hands",
    "full": "Full talk: teammates also see each other's hands",
}
SEATING = {
    "alternating": "Alternating seats: everyone sits between two enemies",
    "line": "Seats in a line: each team sits together",
}
PACES = {
    "live": "Live pace: for playing together now",
    "relaxed": "Relaxed pace: a move or two a day",
}
SEALED = "-"  # no saved deck can have this name


def screen(table: Table) -> Screen:
    if table.stage == "over":
        return Screen("This table has closed. /table create opens a new one.")

    def button(label: str, verb: str) -> Button:
        return Button(label, address(verb, table.id))

    ready = not lobby.obstacle(table)
    rows: list[Row] = [
        [
            Button("Join", address("join", table.id), "primary"),
            button("Add bot", "add-bot"),
            button("Leave", "leave"),
        ]
    ]
    if table.format.teams:
        rows.append(
            [
                Button("Accept rules", address("accept", table.id), "primary"),
                button("Switch team", "switch-team"),
                button("Change seat", "move-seat"),
                *([] if table.format.packs else [button("My deck", "deck")]),
            ]
        )
    start = Button("Start", address("start", table.id), "success" if ready else "secondary")
    rows.append([start, button("Settings", "settings"), button("How to play", "rules")])
    if table.warned:
        rows.append([holdups.keep_open(table)])
    return Screen("", [rules_block(table), _players(table), *holdups.expiry(table)], rows)


def begun(table: Table) -> Block:
    """What stays of the lobby once the game is under way."""
    seats = " → ".join(escape(name) for name in table.names)
    lines = [*option_lines(table), f"**Seats, clockwise:** {seats}"]
    return Block(f"{table.format.title} has begun", "\n".join(lines))


def rules_block(table: Table) -> Block:
    return Block(
        table.format.title, "\n".join([rich(table.format.summary), "", *option_lines(table)])
    )


def option_lines(table: Table) -> list[str]:
    packs, info = table.packs, table.format
    kind = "" if packs.kind in ("", "default") else f"{packs.kind} "
    source = f"the cube {escape(packs.title)}" if packs.cube else escape(packs.title)
    lines = [
        f"**Packs:** {source}, one {packs.size}-card {kind}booster each"
        if info.packs
        else f"**Decks:** your own, or one I build from six {kind}boosters of {source}",
        "Every card plays automatically."
        if packs.automatic > 0.9999
        else f"{int(packs.automatic * 100)}% of cards play automatically. The rest are marked ✋, "
        "and you play them with simple tools.",
    ]
    if info.commanders:
        lines.append(_legends(table))
    options = [switch.label for switch in switches.offered(table) if switch.is_on(table.rules)]
    if info.teams:
        options += [SEATING[lobby.seating(table)], TALK[table.rules.options.talk]]
    return lines + [f"• {option}" for option in (*options, PACES[table.rules.pace])]


def _legends(table: Table) -> str:
    if table.rules.guarantee_legend:
        return "**Legends:** at least one in every pack."
    each, seats = table.packs.legends, max(len(table.seats), table.format.least)
    advice = " Settings can put one in every pack." if each < 1 else ""
    return f"**Legends:** expect about {each * seats:.1f} in {seats} packs.{advice}"


def _players(table: Table) -> Block:
    seats = lobby.clockwise(table)
    lines = [f"{n}. {_seat_line(table, seats, n - 1)}" for n in range(1, len(seats) + 1)]
    sizes = [sum(seat.team == team for seat in seats) for team in (0, 1)]
    if table.format.teams and all(sizes) and sizes[0] != sizes[1]:  # rule 3.2
        larger = team_name(sizes.index(max(sizes)))
        lines.append(f"⚠️ Uneven teams: {larger} has a real advantage.")
    host = table.seat_of(table.host)
    starter = "the host" if host is None else escape(table.seats[host].name)
    lines += ["", f"**{rich(lobby.obstacle(table)) or f'Ready when {starter} presses Start.'}**"]
    return Block(f"Players: {len(seats)} of up to {table.format.most}", "\n".join(lines), DECIDE)


def _seat_line(table: Table, seats: list[Seat], place: int) -> str:
    seat = seats[place]
    facts = ["host"] if seat.user == table.host else []
    if not table.format.teams:
        return " · ".join([escape(seat.name), *facts])
    beside = {seats[(place + step) % len(seats)].team for step in (-1, 1)}
    if beside == {seat.team} and len({other.team for other in seats}) > 1:
        facts.append("general")
    if seat.deck and not table.format.packs:
        facts.append("own deck")
    if seat.accepted:
        facts.append("✅ accepted")
    return " · ".join([f"**{escape(seat.name)}**", team_name(seat.team), *facts])


def settings(table: Table) -> Screen:
    def menu(verb: str, choices: dict[str, str], chosen: str) -> Menu:
        items = [Item(label, value, chosen=value == chosen) for value, label in choices.items()]
        return Menu(choices[chosen], address(verb, table.id), items)

    titles = {name: f"Format: {info.title}" for name, info in FORMATS.items()}
    rows: list[Row] = [menu("set-format", titles, table.rules.format)]
    if table.format.teams:
        rows.append(menu("set-talk", TALK, table.rules.options.talk))
        rows.append(menu("set-seating", SEATING, lobby.seating(table)))
    elif len(table.packs.kinds) > 1:
        kinds = {kind: f"Boosters: {kind}" for kind in table.packs.kinds}
        rows.append(menu("set-kind", kinds, table.packs.kind))
    if offered := switches.offered(table):
        items = [Item(s.label, s.name, s.description, s.is_on(table.rules)) for s in offered]
        rows.append(Menu("Extra rules…", address("set-switches", table.id), items, 0, len(items)))
    other_pace = next(pace for pace in PACES if pace != table.rules.pace)
    rows.append(
        [
            Button("Change set…", address("set-form", table.id), "primary"),
            Button("Players…", address("players", table.id)),
            Button(f"Switch to {other_pace} pace", address("set-pace", table.id, other_pace)),
        ]
    )
    hint = "Changes apply at once. /table settings searches sets by name, and takes a cube."
    return Screen("", [Block("Settings", "\n".join([*option_lines(table), "", hint]))], rows)


def players(table: Table) -> Screen:
    """The host's way to move or remove anyone, computer players included."""
    seats = [Item(seat.name, seat.name) for seat in table.seats]
    rows: list[Row] = [Menu("Remove a player…", address("remove", table.id), seats)]
    if table.format.teams:
        rows.append(Menu("Move to the other team…", address("assign-team", table.id), seats))
        rows.append(Menu("Swap seats with a teammate…", address("assign-seat", table.id), seats))
    rows.append([Button("Back to settings", address("settings", table.id))])
    return Screen("", [_players(table)], rows)


def decks(table: Table, seat: Seat, sizes: dict[str, int]) -> Screen:
    built = f"Built for you from six boosters of {table.packs.title}"
    items = [Item("A sealed deck", SEALED, built, not seat.deck)]
    items += [Item(n, n, count(size, "card"), n == seat.deck) for n, size in sizes.items()]
    rows: list[Row] = [
        Menu("Choose a deck…", address("use-deck", table.id, first), items[first:][:MENU_ITEMS])
        for first in range(0, len(items), MENU_ITEMS)
    ]
    playing = f"**{escape(seat.deck)}**" if seat.deck else "a **sealed deck**"
    return Screen(f"You'll play {playing}. /deck import saves a deck of your own.", rows=rows)
