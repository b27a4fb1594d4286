"""A table whose game begins from a position that the test lays out."""

from unittest.mock import patch

from tests.support.autopilot import awaited, give, until
from tests.support.made_up import creature, instant, sorcery
from tests.support.scenario import Scenario, Seat

NAMES = ("ana", "ben", "cy", "di", "ed", "flo")
BEAR = creature("Bear")
ZAP = instant("Zap", "Zap deals 2 damage to any target.")
NAP = sorcery("Nap", "You gain 1 life.")  # held, so that its holder is asked in their main phase


def pack(word, size):
    """Cards that nobody can afford, each with a name that is part of no other."""
    return [creature(f"{word} {chr(ord('A') + n)}{n}", cost="{20}") for n in range(size)]


async def staged(server, *seats: Seat, format="chieftains", **position):
    """The people, clockwise. The first has the turn and, unless `start` says not, their Main 1."""
    names = NAMES[: len(seats)]
    people = await server.lobby(*names, format=format)
    async with server.live.change() as play:
        for sitter, seat in zip(play.table.seats, seats, strict=True):
            sitter.team = seat.team or 0
    game = Scenario(format, manual=True, **position, **dict(zip(names, seats, strict=True))).game
    with patch("bot.tables.play.new_game", return_value=game):
        await server.start(people)
    assert [person.seat for person in people] == [*range(len(seats))]
    return people


async def waiting_for_ben(server, kind):
    """The table waits for ben's "block" or "priority", and cy's comes next."""
    others = [Seat(hand=[NAP], battlefield=[BEAR]) for _ in range(2)]
    ana, ben, _ = people = await staged(server, Seat(battlefield=[BEAR, BEAR]), *others)
    if kind == "block":
        await until(people, ana, "attack")
        attacks = [(option.thing, option.target) for option in awaited(ana).options]
        one, other = sorted({thing for thing, _ in attacks})
        await give(ana, awaited(ana), [attacks.index((one, 1)), attacks.index((other, 2))])
    await until(people, ben, kind)
    assert server.live.view().waiting == (ben.seat,)
    return people
