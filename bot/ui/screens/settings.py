"""The host's screens for a table that has not started."""

from bot.formats import FORMATS
from bot.tables import lobby, switches
from bot.tables.table import Table
from bot.ui.address import address
from bot.ui.screen import Block, Button, Item, Menu, Row, Screen
from bot.ui.screens.lobby import BOTS, PACES, SEATING, TALK, option_lines, players_block


def screen(table: Table) -> Screen:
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
    other_bots = next(level for level in BOTS if level != table.rules.difficulty)
    rows.append(
        [
            Button("Change set…", address("set-form", table.id), "primary"),
            Button("Players…", address("players", table.id)),
            Button(f"Switch to {other_pace} pace", address("set-pace", table.id, other_pace)),
            Button(f"Switch to {other_bots} bots", address("set-bots", table.id, other_bots)),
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
    return Screen("", [players_block(table)], rows)
