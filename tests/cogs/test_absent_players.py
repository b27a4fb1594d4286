"""Nobody ends a game for someone who is away."""

import pytest

from bot.tables import seats
from tests.support.autopilot import awaited, concede, past_the_opening


@pytest.fixture
async def pair(server):
    people = await server.game("ana", "ben", bots=2)
    await past_the_opening(people)
    return people


async def hand_over(server, asker, idler, *, gone=False):
    with server.env._bot_scope():  # for the simulator's clock
        async with server.live.change(by_person=False) as play:
            seats.mark_idle(play, idler.seat, gone=gone)
    await server.env.settle()
    await asker.slash("table replace", player=idler.user.name)
    assert server.live.table.seats[idler.seat].away


async def test_a_treaty_waits_for_someone_whose_seat_a_bot_plays(server, pair):  # F53
    ana, ben = pair
    await hand_over(server, ana, ben)
    assert "Still to accept: ben." in (await ana.slash("treaty", terms="I get the rares")).text
    assert server.live.table.stage == "playing"
    await ben.click(
        next(m for m in reversed(ben.dms) if "Accept treaty" in m.labels), "Accept treaty"
    )
    assert server.live.view().outcome.result == "treaty"


@pytest.mark.parametrize("first", ["concession", "hand-over"])
async def test_the_table_pauses_for_the_last_person(server, pair, first):  # F54
    ana, ben = pair
    steps = [lambda: concede(ana), lambda: hand_over(server, ana, ben)]
    for step in steps if first == "concession" else reversed(steps):
        await step()
    await server.restart()
    assert (server.live.table.paused, server.live.view().turn) == ("away", 1)
    assert "waits for ben" in (await ana.slash("table resume")).text
    await ben.click(next(m for m in reversed(ben.dms) if "paused" in m.text), "Take my seat back")
    assert not server.live.table.paused and awaited(ben)


async def test_a_newcomer_ends_that_pause(server, pair):
    ana, ben = pair
    await concede(ana)
    await hand_over(server, ana, ben)
    eve = server.person("eve")
    await ana.slash("table replace", player="ben", newcomer=eve.member)
    await eve.click(server.board, "Yes, seat them")
    assert not server.live.table.paused and awaited(eve)


async def test_nobody_waits_for_someone_who_has_left_the_server(server, pair):
    ana, ben = pair
    await hand_over(server, ana, ben, gone=True)
    await ana.slash("treaty", terms="Peace")
    assert server.live.view().outcome.result == "treaty"
