"""Sitting down, picking teams and agreeing the rules. Each function changes a table or refuses."""

from bot.engine.events import mark
from bot.errors import Refusal
from bot.formats.seating import Seating, default_seating, seat_teams
from bot.tables.table import LONGEST_NAME, Packs, Rules, Seat, Table, one_line

BOT_NAMES = ("Ash", "Birch", "Cedar", "Elm", "Hazel", "Rowan")
CLOSED = "This table has closed. /table create opens a new one."


class Full(Refusal):
    """Every seat is taken."""


def require_lobby(table: Table) -> None:
    if table.stage == "playing":
        raise Refusal("This game has already started.")
    if table.stage == "over":
        raise Refusal(CLOSED)


def own_seat(table: Table, user: int) -> Seat:
    require_lobby(table)
    seat = table.seat_of(user)
    if seat is None:
        raise Refusal("You aren't at this table yet: press Join first.")
    return table.seats[seat]


def join(table: Table, user: int, name: str) -> None:
    require_lobby(table)
    if user in table.people:
        raise Refusal("You already have a seat at this table. /status shows it.")
    _add_seat(table, name, user)


def add_bot(table: Table) -> None:
    require_lobby(table)
    names = [f"{name} Bot" for name in BOT_NAMES]
    _add_seat(table, next((name for name in names if name not in table.names), "Bot"), None)


def _add_seat(table: Table, name: str, user: int | None) -> None:
    if len(table.seats) >= table.format.most:
        raise Full(f"The table is full: it seats {table.format.most}.")
    teams = [seat.team for seat in table.seats]
    table.seats.append(Seat(free_name(table, name), user, team=min((0, 1), key=teams.count)))
    _ask_again(table)


def free_name(table: Table, name: str) -> str:
    """A nickname as the table shows it: short, on one line, and unlike the others."""
    name = one_line(name)[:LONGEST_NAME].strip() or "Player"
    taken = {other.casefold() for other in table.names}
    numbered = (f"{name} ({n})" for n in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each.casefold() not in taken)


def seat_as_before(table: Table, old: Table, user: int) -> None:
    """For a rematch: the same computer players, and the newcomer in their old place and team."""
    require_lobby(table)
    places = {seat.user or seat.name: place for place, seat in enumerate(old.seats)}
    arrivals = [own_seat(table, user)]
    if len(table.seats) == 1:
        for bot in (seat for seat in old.seats if seat.user is None and not seat.forgotten):
            _add_seat(table, bot.name, None)
        arrivals = list(table.seats)
    before = [(seat.name, seat.team) for seat in table.seats]
    for seat in arrivals:
        if (place := places.get(seat.user or seat.name)) is not None:
            was = old.seats[place]
            seat.team, seat.deck, seat.kept = was.team, seat.deck or was.deck, was.kept
            table.seats.remove(seat)
            earlier = [s for s in table.seats if places.get(s.user or s.name, place) < place]
            table.seats.insert(len(earlier), seat)
    if before != [(seat.name, seat.team) for seat in table.seats]:
        _ask_again(table)


def leave(table: Table, user: int) -> None:
    remove(table, own_seat(table, user).name)


def remove(table: Table, name: str) -> None:
    table.seats.remove(_named(table, name))
    _ask_again(table)
    if not table.people:
        table.stage = "over"
    elif table.host not in table.people:
        table.host = table.people[0]


def switch_team(table: Table, name: str) -> None:
    seat = _named(table, name)
    seat.team = 1 - seat.team
    _ask_again(table)


def move_seat(table: Table, name: str) -> None:
    """Change places with the next teammate, which is how a team picks its general."""
    seat = _named(table, name)
    places = [i for i, other in enumerate(table.seats) if other.team == seat.team]
    if len(places) < 2:
        raise Refusal("There is no teammate to change places with.")
    here = table.seats.index(seat)
    there = places[(places.index(here) + 1) % len(places)]
    table.seats[here], table.seats[there] = table.seats[there], seat
    _ask_again(table)


def _named(table: Table, name: str) -> Seat:
    require_lobby(table)
    if name not in table.names:
        raise Refusal("That player has left the table.")
    return table.seats[table.names.index(name)]


def configure(table: Table, rules: Rules, packs: Packs) -> None:
    require_lobby(table)
    if (rules, packs) == (table.rules, table.packs):
        return
    table.rules, table.packs = rules, packs
    if len(table.seats) > table.format.most:
        raise Refusal(f"{table.format.title} seats at most {table.format.most}.")
    _ask_again(table)


def _ask_again(table: Table) -> None:
    for seat in table.seats:  # rule 3.1
        seat.accepted = False


def seating(table: Table) -> Seating:
    teams = [seat.team for seat in table.seats]
    if teams.count(0) != teams.count(1):
        return "line"  # uneven teams cannot alternate
    return table.rules.seating or default_seating(teams)


def clockwise(table: Table) -> list[Seat]:
    teams = [seat.team for seat in table.seats]
    if not table.format.teams or len(set(teams)) < 2:
        return list(table.seats)
    return [table.seats[i] for i in seat_teams(teams, seating(table))]


def obstacle(table: Table) -> str:
    """Why the game cannot start yet, or "". The host accepts the rules by starting."""
    missing = table.format.least - len(table.seats)
    if missing > 0:
        players = "1 more player is" if missing == 1 else f"{missing} more players are"
        return f"{players} needed: press Join, or Add bot."
    if not table.format.teams:
        return ""
    if len({seat.team for seat in table.seats}) < 2:
        return "Everyone is on one team: someone must press Switch team."
    waiting = [
        mark(at)
        for at, s in enumerate(table.seats)
        if not (s.accepted or s.user in (None, table.host))
    ]
    return f"Waiting for {', '.join(waiting)} to press Accept rules." if waiting else ""
