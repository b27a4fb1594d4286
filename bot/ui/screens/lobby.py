"""A table before its game: the public lobby, and choosing a deck."""

from collections.abc import Mapping

from bot.tables import lobby, switches
from bot.tables.table import Seat, Table
from bot.ui.address import address
from bot.ui.screen import DECIDE, MENU_ITEMS, Block, Button, Item, Menu, Row, Screen
from bot.ui.screens import holdups, pools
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
BOTS = {
    "easy": "Easy bots: they play by rules of thumb",
    "strong": "Strong bots: they look ahead",
}
SEALED = "-"  # no saved deck can have this name
KEPT = "\u2060kept:"  # nor this unprinted character. A season's number follows
SEASONS_OFFERED = 3


def screen(table: Table) -> Screen:
    if table.stage == "over":
        return Screen(lobby.CLOSED)

    def button(label: str, verb: str) -> Button:
        return Button(label, address(verb, table.id))

    ready = not _obstacle(table)
    rows: list[Row] = [
        [
            Button("Join", address("join", table.id), "primary"),
            button("Add bot", "add-bot"),
            button("Leave", "leave"),
            *([button("My deck", "deck")] if table.format.is_duel else []),
            *([button("Play a duel", "to-duel")] if _could_duel(table) else []),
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
    return Screen("", [rules_block(table), players_block(table), *holdups.expiry(table)], rows)


def _could_duel(table: Table) -> bool:
    return len(table.seats) == 2 and table.format.least > 2


def full(table: Table, refusal: str) -> Screen:
    advice = "**/night** splits any number of people into tables, and seats latecomers."
    if table.format.is_duel:
        advice = "For more than two, the host can choose another format in **Settings**."
    return Screen(refusal, [Block("", advice)])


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
        else f"**Decks:** your own, from your kept cards, or from six {kind}boosters of {source}",
        _how_automatic(table),
    ]
    if packs.note:
        lines.append(escape(packs.note))
    if info.commanders:
        lines.append(_legends(table))
    options = [switch.label for switch in switches.offered(table) if switch.is_on(table.rules)]
    if info.teams:
        options += [SEATING[lobby.seating(table)], TALK[table.rules.options.talk]]
    if table.rules.difficulty != "easy" or any(seat.is_bot for seat in table.seats):
        options.append(BOTS[table.rules.difficulty])
    return lines + [f"• {option}" for option in (*options, PACES[table.rules.pace])]


def _how_automatic(table: Table) -> str:
    share = table.packs.automatic
    cards = "card" if table.format.packs else "card of those boosters"
    if share > 0.9999:
        own = "" if table.format.packs else " Your own may have ✋ cards, played with simple tools."
        return f"Every {cards} plays automatically.{own}"
    return (
        f"{int(share * 100)}% of {cards.replace('card', 'cards')} play automatically. "
        "The rest are marked ✋, and you play them with simple tools."
    )


def _obstacle(table: Table) -> str:
    """The cube may have been imported again since, so Start still tries."""
    packs = table.packs
    needed = packs.size * max(len(table.seats), table.format.least)
    if packs.cube and 0 < packs.cube_cards < needed:
        return (
            f"The cube is too small: it had {packs.cube_cards} cards when it was chosen, and "
            f"this table needs {needed}."
        )
    return lobby.obstacle(table)


def _legends(table: Table) -> str:
    if table.rules.guarantee_legend:
        return "**Legends:** at least one in every pack."
    each, seats = table.packs.legends, max(len(table.seats), table.format.least)
    advice = " Settings can put one in every pack." if each < 1 else ""
    return f"**Legends:** expect about {each * seats:.1f} in {seats} packs.{advice}"


def players_block(table: Table) -> Block:
    seats = lobby.clockwise(table)
    lines = [f"{n}. {_seat_line(table, seats, n - 1)}" for n in range(1, len(seats) + 1)]
    sizes = [sum(seat.team == team for seat in seats) for team in (0, 1)]
    if table.format.teams and all(sizes) and sizes[0] != sizes[1]:  # rule 3.2
        larger = team_name(sizes.index(max(sizes)))
        lines.append(f"⚠️ Uneven teams: {larger} has a real advantage.")
    host = table.seat_of(table.host)
    starter = "the host" if host is None else escape(table.seats[host].name)
    missing = rich(_obstacle(table), table.names)
    lines += ["", f"**{missing or f'Ready when {starter} presses Start.'}**"]
    if _could_duel(table):
        lines.append("Just the two of you? **Play a duel**, with sealed decks or your own.")
    return Block(f"Players: {len(seats)} of up to {table.format.most}", "\n".join(lines), DECIDE)


def _seat_line(table: Table, seats: list[Seat], place: int) -> str:
    seat = seats[place]
    facts = ["host"] if seat.user == table.host else []
    if not table.format.packs and (seat.deck or seat.kept is not None):
        facts.append("own deck" if seat.deck else "kept cards")
    if not table.format.teams:
        return " · ".join([escape(seat.name), *facts])
    beside = {seats[(place + step) % len(seats)].team for step in (-1, 1)}
    if beside == {seat.team} and len({other.team for other in seats}) > 1:
        facts.append("general")
    if seat.accepted:
        facts.append("✅ accepted")
    return " · ".join([f"**{escape(seat.name)}**", team_name(seat.team), *facts])


def decks(
    table: Table, seat: Seat, sizes: dict[str, int], kept: Mapping[int, str] | None = None
) -> Screen:
    """`kept` names the seasons in which they kept cards, with 0 for all of them."""
    built = f"Built for you from six boosters of {table.packs.title}"
    items = [Item("A sealed deck", SEALED, built, not seat.deck and seat.kept is None)]
    for season, name in (kept or {}).items():
        label = f"From the cards I kept in {name}" if season else "From my collection"
        items.append(Item(label, f"{KEPT}{season}", chosen=season == seat.kept))
    items += [Item(n, n, count(size, "card"), n == seat.deck) for n, size in sizes.items()]
    rows: list[Row] = [
        Menu("Choose a deck…", address("use-deck", table.id, first), items[first:][:MENU_ITEMS])
        for first in range(0, len(items), MENU_ITEMS)
    ]
    playing = f"**{escape(seat.deck)}**" if seat.deck else "a **sealed deck**"
    if seat.kept is not None:
        playing = "a deck from your **kept cards**"
    if not seat.deck:
        source = pools.SEALED if seat.kept is None else seat.kept
        rows.append(
            [Button("See and change the deck", address("build", table.id, source), "primary")]
        )
    return Screen(f"You'll play {playing}. /deck import saves a deck of your own.", rows=rows)
