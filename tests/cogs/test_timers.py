"""Both paces, and what the clocks do."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot.games import new_game
from bot.tables.database import FILE_NAME
from bot.tables.pace import DAY, HOUR, MINUTE, PACES
from tests.cogs.staging import NAP, ZAP, staged, waiting_for_ben
from tests.support.autopilot import (
    answer,
    awaited,
    passive,
    past_the_opening,
    play,
    set_prefs,
    use_tool,
)
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server

# The simulator really waits for a timer that is nearer than its patience, so "just before" is more.
NEAR = 12


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, clocks=True), patience=NEAR - 2) as server:
        yield server


@pytest.fixture(params=PACES)
async def pace(request):
    return request.param


async def comes_after(server, seconds, happened):
    await server.env.advance_time(seconds - NEAR)
    assert not happened()
    await server.env.advance_time(NEAR + 1)
    assert happened()


async def waiting_for_ana(server, **options):
    people = await server.game("ana", "ben", "cy", **options)
    for person in people[1:]:
        await answer(person, "Forest")
    return people


async def ana_may_respond(server, **options):
    people = await server.game("ana", "ben", "cy", **options)
    await set_prefs(people[0], "always_ask")
    await play(people, lambda: server.live.view().responses, decide=passive)
    return people[0]


def reminders(person):
    return sum("still your move" in message.text for message in person.private)


async def test_a_response_passes_itself(server, pace):
    ana = await ana_may_respond(server, pace=pace)
    asked = awaited(ana).id
    await comes_after(server, PACES[pace].response, lambda: awaited(ana).id != asked)
    assert not reminders(ana)


async def test_beginning_a_play_stops_the_clock_and_leaving_it_names_nobody(server):
    ana = await ana_may_respond(server)
    await set_prefs(ana, "always_ask", "pay_by_hand")
    await use_tool(ana, "token", "Food", ana, 1)
    await use_tool(ana, "token", "Treasure", ana, 3)
    await play([ana], lambda: awaited(ana).response, decide=passive)
    await answer(ana, "Food")
    assert awaited(ana).cancellable
    await comes_after(server, 3 * MINUTE, lambda: awaited(ana).response)
    assert not any("answered" in m.text or "<@" in m.text for m in server.messages())


async def test_a_reminder_then_a_bot_then_the_seat_taken_back(server, pace):
    ana, ben, _ = await waiting_for_ana(server, pace=pace)
    times = PACES[pace]
    await comes_after(server, times.reminder, lambda: reminders(ana) == 1)
    assert "still playing" in (await ben.slash("table replace", player="ana")).text
    await comes_after(server, times.idle - times.reminder, lambda: "An empty" in server.board.text)
    assert server.live.table.host == ben.id and reminders(ana) == 1 and ana.own.alive

    onlooker = server.person("di")
    assert "seated" in (await onlooker.click(server.board, "Bot plays for ana")).text
    notice = next(m for m in ben.private if "is held up" in m.text)
    await ben.click(notice, "Bot plays for ana")
    assert server.live.view().turn == 1 and "(a bot stands in)" in server.board.text
    await ana.click(ana.dms[-1], "Take my seat back")
    assert not server.live.table.seats[ana.seat].is_bot


@pytest.mark.parametrize("asked_for", ["block", "priority"])
async def test_the_table_can_move_on_without_someone_who_is_silent(server, asked_for):
    _, _, cy = await waiting_for_ben(server, asked_for)
    await server.env.advance_time(4 * MINUTE)
    notice = next(m for m in cy.private if "is held up" in m.text)
    await cy.click(notice, "Bot plays for ben")
    assert awaited(cy).kind == asked_for


async def test_a_tool_that_is_opened_and_left_is_put_away(server):
    ana, ben, _ = await staged(server, Seat(hand=[NAP, NAP]), Seat(), Seat())
    await ben.slash("do", tool="life")
    await answer(ana, "Cast Nap")
    assert "Waiting for **ben**" in server.board.text and "Waiting for **ben**" in ana.panel.text
    await comes_after(server, MINUTE, lambda: reminders(ben) == 1)
    await comes_after(server, 2 * MINUTE, lambda: ana.own.life == 21)
    assert "ben left a tool open" in server.board.text
    assert not server.live.table.seats[ben.seat].idle and server.live.view().waiting == (ana.seat,)


async def test_whoever_left_a_tool_open_in_their_own_turn_is_idle_as_well(server):
    ana, *_ = await staged(server, Seat(hand=[NAP]), Seat(), Seat())
    await ana.slash("do", tool="life")
    await comes_after(server, 3 * MINUTE, lambda: "Bot plays for ana" in server.board.labels)
    assert awaited(ana).kind == "priority"


async def test_an_idle_seat_is_not_named_while_it_may_respond(server):
    ana, ben, cy = await staged(server, Seat(hand=[NAP]), Seat(hand=[ZAP]), Seat(hand=[ZAP]))
    await answer(ana, "End my turn")
    await server.env.advance_time(4 * MINUTE)
    assert "Bot plays for ben" in server.board.labels
    await use_tool(cy, "cast", "Zap", "Nothing", ben)
    assert awaited(ben).response and "Bot plays for ben" not in server.board.labels


async def test_answering_ends_idleness_and_a_vote_on_the_seat(server):
    ana, ben, _ = await waiting_for_ana(server)
    await server.env.advance_time(4 * MINUTE)
    assert "Bot plays for ana" in server.board.labels
    await ben.slash("table replace", player="ana", newcomer=server.person("di").member)
    await answer(ana, "Forest")
    assert server.live.table.vote is None
    assert "Bot plays for ana" not in server.board.labels


async def test_with_no_answer_the_table_pauses_and_stops_pinging(server, pace):
    ana, ben, _ = await waiting_for_ana(server, pace=pace)
    await comes_after(server, PACES[pace].pause, lambda: "is paused" in server.board.text)
    sent = len(server.env.http_requests)
    await server.env.advance_time(5 * DAY)
    assert len(server.env.http_requests) == sent
    await ben.click(server.board, "Resume")
    assert "Your move" in ana.dms[-1].text and "An empty seat" not in server.board.text


async def test_silence_on_a_treaty_or_an_undo_means_no(server, pace):
    people = await server.game("ana", "ben", "cy", pace=pace)
    await past_the_opening(people)
    ana, live = people[0], server.live
    await ana.slash("treaty", terms="peace")
    await ana.click(await ana.slash("undo"), "Ask to take it back")
    await comes_after(server, PACES[pace].vote, lambda: not (live.table.vote or live.table.treaty))
    assert (await ana.slash("log")).text.count("silence means no") == 2
    assert (live.table.stage, live.view().turn) == ("playing", 1)


async def test_a_response_waits_for_an_undo_vote(server):
    ana = await ana_may_respond(server)
    asked = awaited(ana).id
    await ana.click(await ana.slash("undo"), "Ask to take it back")
    await comes_after(server, 2 * MINUTE + 20, lambda: awaited(ana).id != asked)


async def test_time_when_the_bot_was_down_counts_against_nobody(server):
    ana = await ana_may_respond(server)
    asked = awaited(ana).id
    await server.bot.close_app()
    await server.env.advance_time(HOUR)
    await server.restart()
    await comes_after(server, 20, lambda: awaited(ana).id != asked)
    assert not server.live.table.paused and not server.live.table.seats[ana.seat].idle


async def test_a_bot_that_was_due_acts_once_after_a_restart(server):
    (ana,) = await server.game("ana", bots=2)
    nobody_has_answered = new_game(server.live.setup).save()
    await server.bot.close_app()
    with closing(sqlite3.connect(server.settings.home / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE saves SET save = ?", (nobody_has_answered,))
    await server.env.advance_time(HOUR)
    await server.restart()
    assert server.live.view().waiting == (ana.seat,)
    await answer(ana, "Forest")
    assert [seat.hand_size for seat in server.live.view().seats] == [1, 1, 1]


async def gateway(server, event):
    with server.env._bot_scope():  # or the simulator would not move the timers that follow
        server.bot.dispatch(event, 0)
    await server.env.settle()


async def test_clocks_stop_for_an_outage_and_start_afresh(server):
    ana = await ana_may_respond(server)
    asked = awaited(ana).id
    await gateway(server, "shard_disconnect")
    await server.env.advance_time(HOUR)
    await gateway(server, "shard_resumed")
    await comes_after(server, 20, lambda: awaited(ana).id != asked)


async def test_a_clock_starts_only_when_its_prompt_is_delivered(server):
    people = await server.lobby("ana", "ben", "cy")
    await server.restart()  # which leaves DMs as the only way to reach ben
    people[1].close_dms(503, 0)
    server.env.inject_error("POST", f"/channels/{server.channel.id}/*", status=503, times=None)
    await server.start(people)
    await server.env.advance_time(4 * MINUTE)
    assert [seat.idle for seat in server.live.table.seats] == [True, False, True]


async def test_a_host_who_left_the_server_shows_at_the_reminder(server):
    ana, ben, cy = await waiting_for_ana(server)
    server.guild.remove_member(ana.member)
    await comes_after(server, MINUTE, lambda: "ana has left the server" in server.board.text)
    assert server.live.table.host == ben.id
    assert {"Bot plays for ana", "Drop ana"} <= set(cy.dms[-1].labels)
    await cy.click(cy.dms[-1], "Drop ana")
    assert not ana.own.alive and server.live.view().turn == 1


async def test_a_banned_player_whose_dms_fail_can_be_handed_to_a_bot(server):
    ana, ben, cy = await server.game("ana", "ben", "cy")
    for person in (ana, cy):
        await answer(person, "Forest")
    server.guild.remove_member(ben.member)
    ben.close_dms(403, 50278)
    await comes_after(server, MINUTE, lambda: "ben has left the server" in ana.dms[-1].text)
    await cy.click(server.board, "Bot plays for ben")
    assert server.live.view().turn == 1 and ben.own.alive


async def test_a_game_expires_after_fourteen_days_unless_someone_keeps_it_open(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    await comes_after(server, 13 * DAY, lambda: "about to close" in server.board.text)
    await ana.click(ana.dms[-1], "Keep it open")
    await comes_after(server, 14 * DAY, lambda: server.live.table.stage == "over")
    assert not server.app.open_tables.tables
    assert f"open in <#{server.channel.id}>" in (await ana.slash("table create")).text


async def test_a_lobby_expires_after_a_warning(server):
    ana, ben = await server.lobby("ana", "ben")
    await comes_after(server, 23 * HOUR, lambda: any("about to close" in m.text for m in ana.dms))
    await ben.click(server.board, "Keep it open")
    assert "about to close" not in server.board.text
    await comes_after(server, DAY, lambda: server.live.table.stage == "over")
    assert "has closed" in server.messages()[-1].text


async def test_an_untouched_game_expires_after_a_warning_however_long_the_bot_was_down(server):
    people = await server.game("ana", "ben", "cy")
    await server.bot.close_app()
    await server.env.advance_time(30 * DAY)
    await server.restart()
    assert all("about to close" in person.dms[-1].text for person in people)
    await comes_after(server, DAY, lambda: server.live.table.stage == "over")
    assert "Nobody has played for 14 days" in server.board.text
    assert all("You keep" in person.dms[-1].text for person in people)


async def test_a_timer_that_keeps_failing_pauses_the_table(server):
    await ana_may_respond(server)
    with patch.object(type(server.live._game), "save", side_effect=RuntimeError("broken")):
        await server.env.advance_time(HOUR)
    assert server.live.table.paused == "error" and len(server.errors) == 2
    server.errors.clear()
