"""Who plays each seat of a running game: its person, a bot standing in, or someone new."""

from bot.engine.events import mark
from bot.engine.prompts import Cancel, Concede
from bot.errors import Refusal
from bot.tables import table_talk
from bot.tables.pace import in_words
from bot.tables.play import Play


def mark_idle(play: Play, seat: int, *, gone: bool = False) -> None:
    sitter = play.table.seats[seat]
    sitter.idle, sitter.gone = True, gone or sitter.gone
    if gone:
        play.say(f"{mark(seat)} has left the server.")


async def put_tool_away(play: Play, seat: int) -> None:
    """An open tool holds up everyone, even when the game needs nothing from its user."""
    game = play.running()
    opened = game.prompts.get(seat)
    if opened and opened.cancellable and game.attempt is None:
        play.say(f"{mark(seat)} left a tool open, so it is put away unused.")
        await play.apply(Cancel(seat, opened.id))


def require_vacant(play: Play, asker: int, seat: int) -> None:
    """Nobody loses their seat while they are playing it."""
    table = play.table
    if not (0 <= seat < len(table.seats) and play.is_alive(seat)):
        raise Refusal("That seat is out of the game.")
    if seat != asker and not (table.seats[seat].idle or table.seats[seat].is_bot):
        wait = in_words(table.pace.idle)
        raise Refusal(
            f"{mark(seat)} is still playing. A seat can be handed over once the table has waited "
            f"{wait} for it, or by its own player."
        )


async def hand_to_bot(play: Play, asker: int, seat: int) -> None:
    require_vacant(play, asker, seat)
    sitter = play.table.seats[seat]
    if sitter.is_bot:
        raise Refusal(f"A bot is playing {mark(seat)}'s seat already.")
    if play.expected_people() == [asker] == [seat]:
        raise Refusal(
            "Only bots would be playing. /table pause holds the game; /concede leaves it."
        )
    begun = play.running().prompts.get(seat)
    if begun and begun.cancellable:  # a bot must not finish a tool that was only opened
        await play.apply(Cancel(seat, begun.id))
    sitter.away, sitter.idle = True, False
    play.moved, play.table.paused = True, ""
    whose = "their" if seat == asker else f"{mark(seat)}'s"
    play.say(f"{mark(asker)} hands {whose} seat to a bot.", "away", seat)


def take_back(play: Play, seat: int) -> None:
    play.running()
    sitter = play.table.seats[seat]
    if not sitter.away:
        raise Refusal("You're playing your own seat already.")
    play.say(f"{mark(seat)} is back.", "back", seat)
    sitter.away = sitter.idle = sitter.gone = False
    play.moved = True


async def drop(play: Play, asker: int, seat: int) -> None:
    require_vacant(play, asker, seat)
    if not play.table.seats[seat].gone:
        raise Refusal("Only someone who has left the server can be dropped.")
    play.say(f"{mark(asker)} drops {mark(seat)}'s seat.")
    await play.apply(Concede(seat))


def replace(play: Play, seat: int, user: int, name: str) -> None:
    table, sitter = play.table, play.table.seats[seat]
    play.say(f"{mark(seat)} joins the game, taking over a seat.")
    table.former += [sitter.user] if sitter.user else []
    sitter.name, sitter.user, sitter.quiet = name, user, None
    table_talk.erase(table, seat)
    sitter.away = sitter.idle = sitter.gone = sitter.forgotten = False
    if table.treaty is not None and seat in table.treaty.accepted:
        table.treaty.accepted.remove(seat)
    play.moved = True  # a computer player's seat had no view


def pause(play: Play, seat: int | None) -> None:
    play.running()
    if play.table.paused:
        raise Refusal("The game is paused already. /table resume goes on with it.")
    play.table.paused = "asked"
    play.say(f"⏸️ {'A moderator' if seat is None else mark(seat)} pauses the game.")


def resume(play: Play, seat: int | None) -> None:
    play.running()
    if not play.table.paused:
        raise Refusal("The game isn't paused.")
    if play.all_away():
        names = " or ".join(map(mark, play.expected_people()))
        raise Refusal(f"The game waits for {names} to come back. /table replace seats someone new.")
    play.table.paused = ""
    for sitter in play.table.seats:
        sitter.idle = sitter.gone
    play.say(f"▶️ {'A moderator' if seat is None else mark(seat)} resumes the game.")
