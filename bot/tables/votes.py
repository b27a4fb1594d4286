"""Questions for the whole table: an undo, or a seat for a new person. One is open at a time."""

from collections.abc import Collection

from msgspec import structs

from bot.engine.events import Event, events_for, mark
from bot.errors import Refusal
from bot.tables import lobby, seats, undo
from bot.tables.play import Play
from bot.tables.store import Store
from bot.tables.table import Table, Vote

CLOSED = "That vote is over."


def voters(table: Table, living_people: Collection[int]) -> list[int]:
    """The users with a say. Computer players always agree, and nobody votes on their own seat."""
    vote = table.vote
    if vote is None:
        return []
    users = (table.seats[seat].user for seat in living_people if seat != vote.seat)
    return [user for user in (*users, vote.newcomer) if user]


async def ask_undo(play: Play, store: Store, seat: int, past: undo.Past, moment_id: int) -> None:
    """Go back to a moment at once if the seat may, or else ask the others."""
    moment = past.find(moment_id, seat)
    if past.is_free(moment, seat):
        words = f"↩️ {mark(seat)} goes back to {undo.where(moment)}."
        # Whether a seat looked or could respond stays its own business.
        secret = moment.secret and not events_for(past.since(moment), None)
        told = (seat,) if secret else None
        await _go_back(
            play, store, moment.id, Event("say", text=words, private_to=told, secret=secret)
        )
        return
    vote = Vote(play.table.version + 1, seat, moment=moment.id, where=undo.where(moment))
    vote.revealed = past.revealed(moment, seat)
    _open(play, vote)
    if play.living_people() != [seat]:
        play.say(f"{mark(seat)} asks to go back to {vote.where}.")


def ask_replacement(play: Play, asker: int, seat: int, user: int, name: str) -> None:
    seats.require_vacant(play, asker, seat)
    if user in (*play.table.people, *play.table.former):
        raise Refusal("They have sat at this table, and so have seen hidden cards.")
    name = lobby.free_name(play.table, name)
    _open(play, Vote(play.table.version + 1, asker, seat=seat, newcomer=user, name=name))
    play.say(f"{mark(asker)} proposes a new player for {mark(seat)}'s seat.")


def _open(play: Play, vote: Vote) -> None:
    play.running()
    if play.table.vote is not None:
        raise Refusal("Another vote is open. Answer that one first: it is on the board.")
    vote.yes = [play.table.seats[vote.asker].user or 0]
    play.table.vote = vote


def cast(play: Play, vote_id: int, user: int, *, yes: bool) -> None:
    play.running()
    table, vote = play.table, play.table.vote
    if vote is None or vote.id != vote_id:
        raise Refusal(CLOSED)
    if user == table.seats[vote.asker].user and not yes:
        play.close_vote("is withdrawn")
        return
    if user not in voters(table, play.living_people()):
        raise Refusal("Only the people still in the game have a vote.")
    vote.yes = [other for other in vote.yes if other != user] + [user] * yes
    vote.no = [other for other in vote.no if other != user] + [user] * (not yes)


async def settle(play: Play, store: Store) -> None:
    """Close a vote that is decided. A concession can decide one, as well as an answer."""
    table, vote = play.table, play.table.vote
    if vote is None or table.stage != "playing" or play.running().outcome is not None:
        return
    people = [user for user in voters(table, play.living_people()) if user != vote.newcomer]
    yes, no = (sum(user in side for user in people) for side in (vote.yes, vote.no))
    if vote.seat is None:
        carried, lost = yes == len(people), bool(no) or not play.is_alive(vote.asker)
    else:
        carried = vote.newcomer in vote.yes and (2 * yes > len(people) or not people)
        lost = vote.newcomer in vote.no or 2 * no >= len(people) > 0
        sitter = table.seats[vote.seat]
        back = not (sitter.idle or sitter.is_bot or vote.seat == vote.asker)
        lost = lost or back or not play.is_alive(vote.seat)
    if lost:
        play.close_vote("is turned down")
    elif carried and vote.seat is not None:
        table.vote = None
        seats.replace(play, vote.seat, vote.newcomer, vote.name)
    elif carried:
        table.vote = None
        seen = f" Revealed meanwhile: {' '.join(vote.revealed)}" if vote.revealed else ""
        words = f"↩️ The table agrees to go back to {vote.where}.{seen}"
        await _go_back(play, store, vote.moment, Event("say", text=words))


async def _go_back(play: Play, store: Store, moment_id: int, line: Event) -> None:
    """The log's `line` notes the place in the log from which everything is taken back."""
    save = await store.save_at(play.table.id, moment_id)
    if save is None:
        raise Refusal(undo.GONE)
    moment = next(m for m in await store.moments(play.table.id) if m.id == moment_id)
    play.events.append(structs.replace(line, word="undo", amount=moment.logged))
    play.rewind(moment_id, save)
