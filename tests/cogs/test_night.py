"""/night."""

from unittest.mock import patch

import pytest

from bot.tables.nights import split
from bot.tables.pace import DAY, HOUR
from tests.support.autopilot import concede
from tests.support.playgroup import channel_of, night_message


async def signed_up(server, count):
    people = [server.person(f"p{number}") for number in range(count)]
    await people[0].slash("night")
    for person in people:
        await person.click(night_message(server), "Sign up")
    return people


def sizes(server):
    return [(len(t.table.people), len(t.table.seats)) for t in server.app.open_tables.tables]


@pytest.mark.parametrize("count", range(3, 61))
def test_tables_are_as_few_and_as_even_as_can_be(count):
    tables = split(range(count), 6)
    seats = [len(table) for table in tables]
    assert sorted(person for table in tables for person in table) == [*range(count)]
    assert 3 <= min(seats) >= max(seats) - 1 <= 5 and 6 * (len(tables) - 1) < count


async def test_bots_make_up_three(server):
    ana, ben = await signed_up(server, 2)
    assert "a table with 1 bot" in night_message(server).text
    assert "already" in (await ben.click(night_message(server), "Sign up")).text
    assert "Only whoever opened" in (await ben.click(night_message(server), "Start")).text
    await ana.click(night_message(server), "Start")
    assert sizes(server) == [(2, 3)] and "Your hand" in ben.panel.text
    assert "still playing" in (await ben.click(night_message(server), "Join the queue")).text

    late = server.person("late")
    await late.click(night_message(server), "Join the queue")
    assert "2 more, and a new table starts" in night_message(server).text
    await late.click(night_message(server), "Play now, with bots")
    assert sizes(server) == [(2, 3), (1, 3)]


async def test_clicks_that_race_seat_nobody_twice(server):
    ana, *_ = await signed_up(server, 3)
    message = night_message(server)
    async with server.at_once():
        for _ in range(2):
            await ana.member.click(message, label="Start")
    late = [server.person(f"late{number}") for number in range(4)]
    async with server.at_once():
        for person in (*late, late[0]):
            await person.member.click(message, label="Join the queue")
    assert sizes(server) == [(3, 3), (3, 3)]
    assert "1 more" not in message.text and "In the queue" in message.text


async def test_a_thread_that_will_not_open_loses_nobody_and_a_restart_tries_again(server):
    ana, *_ = await signed_up(server, 7)
    path = f"/channels/{server.channel.id}/threads"
    server.env.inject_error("POST", path, status=400, code=160006, times=1)
    assert "couldn't open a thread" in (await ana.click(night_message(server), "Start")).text
    assert sizes(server) == [] and "Seat the queue" in night_message(server).labels
    await server.restart()
    assert sizes(server) == [(4, 4), (3, 3)]


async def test_a_table_that_a_restart_caught_before_its_deal_starts(server):
    ana, *_ = await signed_up(server, 3)
    with patch("bot.ui.actions.night.begin_game"):
        await ana.click(night_message(server), "Start")
    assert "in the lobby" in night_message(server).text
    await server.restart()
    assert sizes(server) == [(3, 3)] and "playing" in night_message(server).text


async def test_results_reach_the_message_after_the_night_has_ended_and_it_has_grown_old(server):
    ana, ben, cy = await signed_up(server, 3)
    await ana.click(night_message(server), "Start")
    await ana.click(await ana.click(night_message(server), "End night"), "Yes, end the night")
    first, channel = night_message(server).id, server.channel
    await server.env.advance_time(2 * HOUR)
    await server.restart()
    server.channel = channel_of(server, server.app.open_tables.tables[0])
    for person in (ana, cy):
        await concede(person)
    message = night_message(server, channel)
    assert "🏆 p1 · 2. p2 · 3. p0" in message.text and message.id != first
    assert not message.labels
    assert "has ended" in (await ben.click(ben.private[-1], "Join the queue")).text


async def test_leaving_and_being_forgotten_take_a_name_off(server):
    ana, ben, cy = await signed_up(server, 3)
    await ben.click(night_message(server), "Leave")
    await ana.click(await ana.slash("forget-me"), "Yes, erase my data")
    assert "**1 signed up:** p2" in night_message(server).text
    await cy.click(night_message(server), "Start")  # the night has no host now
    assert sizes(server) == [(1, 3)]


async def test_limits(server):
    ana, _ = await signed_up(server, 2)
    assert "text channel" in (await ana.dm_slash("night")).text
    first = night_message(server).id
    assert "already" in (await ana.slash("night")).text and night_message(server).id > first
    with patch("bot.tables.nights.MOST_WAITING", 2):
        refused = await server.person("cy").click(night_message(server), "Sign up")
    assert "takes 2 people" in refused.text
    with patch("bot.ui.actions.night.MOST_TABLES", 0):
        assert "can have 0 tables" in (await ana.click(night_message(server), "Start")).text
    others = [server.guild.create_text_channel(f"c{number}") for number in range(3)]
    answers = [(await ana.slash("night", channel=channel)).text for channel in others]
    assert "3 nights at once" in answers[2]
    await server.env.advance_time(DAY + 1)
    assert "is open" in (await ana.slash("night", channel=others[2])).text
    assert "has ended" in night_message(server).text


async def test_a_missing_permission_is_named(server):
    server.deny("create_public_threads")
    assert "Create Public Threads" in (await server.person("ana").slash("night")).text


async def test_a_night_stays_open_while_a_game_lasts_and_for_a_day_after(server):
    ana, ben, cy = await signed_up(server, 3)
    await ana.click(night_message(server), "Start")
    await server.env.advance_time(3 * DAY)
    for person in (ana, ben):
        await concede(person)
        await person.click(night_message(server), "Join the queue")
        assert person.user.name in night_message(server).text.partition("In the queue")[2]
        await server.env.advance_time(2 * DAY if person is ana else DAY + 1)
    assert "has ended" in (await cy.click(night_message(server), "Join the queue")).text
