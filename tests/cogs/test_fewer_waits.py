"""Planned attacks, early blocks, passing a whole turn, and quiet hours, as people meet them."""

from dataclasses import replace

import pytest

from bot.tables.pace import HOUR, MINUTE
from tests.cogs.staging import BEAR, NAP, ZAP, staged, waiting_for_ben
from tests.support.autopilot import answer, awaited, give, passive, play
from tests.support.made_up import card
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server

ROD = card("Rod", "{0}", "Artifact", "{0}: You gain 1 life.")


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, clocks=True), patience=10) as server:
        yield server


async def test_an_attack_is_planned_on_the_panel(server):
    ana, ben, cy = await staged(server, Seat(hand=[NAP]), Seat(battlefield=[BEAR]), Seat())
    panel = await ben.slash("hand")
    await ben.click(panel, "Attack cy ❤️20")
    await ben.click(panel, custom_id=panel.control("confirm"))
    assert "Bear attacks cy" in ben.panel.text and "attacks" not in server.board.text
    await server.restart()
    await answer(ana, "End my turn")
    assert (server.live.view().turn, cy.own.life) == (3, 18)


async def test_a_later_blocker_is_asked_at_once_and_may_answer(server):
    _, ben, cy = await waiting_for_ben(server, "block")
    assert "wait for" in cy.panel.text and "**cy**" not in server.board.text.partition("⏳")[2]
    await give(cy, awaited(cy), [0])
    await give(ben, awaited(ben), [])
    assert (ben.own.life, cy.own.life, len(cy.own.graveyard)) == (18, 20, 1)


async def test_a_later_blockers_clock_starts_when_their_place_comes(server):
    _, ben, cy = await waiting_for_ben(server, "block")
    await cy.select(cy.panel, cy.panel.control("lane"), 0)
    await server.env.advance_time(4 * MINUTE)
    assert [seat.idle for seat in server.live.table.seats] == [False, True, False]
    assert not [m for m in cy.private if "⏰" in m.text]
    called = len(cy.dms)
    await give(ben, awaited(ben), [])
    assert len(cy.dms) == called + 1 and "Confirm 1 block" in cy.panel.labels
    await server.env.advance_time(MINUTE - 12)
    assert "⏰" not in cy.dms[-1].text
    await server.env.advance_time(13)
    assert "⏰" in cy.dms[-1].text


async def zapped(server, *cards):
    """Ben may respond to the first of ana's two spells."""
    people = await staged(server, Seat(hand=[ZAP, ZAP]), Seat(battlefield=list(cards)), Seat())
    await answer(people[0], "Cast Zap", people[1])
    assert awaited(people[1]).response
    return people


async def test_pass_this_turn(server):
    ana, ben, _ = people = await zapped(server, ROD)
    await ben.click(ben.panel, "Pass this turn")
    await answer(ana, "Cast Zap", ben)
    assert (ben.own.life, ben.view.phase, awaited(ben).response) == (16, "main1", False)
    assert "Pass this turn" not in ben.panel.labels
    await play(people, lambda: ben.view.turn == 3, decide=passive)
    assert ben.view.stops.passes_turn < ben.view.turn


async def test_dont_stop_for_this_card_passes_and_is_remembered(server):
    ana, ben, _ = await zapped(server, ROD)
    assert "won't stop for Rod" in (await ben.click(ben.panel, "Don't stop for this card")).text
    await answer(ana, "Cast Zap", ben)
    assert ben.own.life == 16 and "stop for:** Rod" in (await ben.slash("prefs")).text


async def test_with_two_such_cards_it_asks_which(server):
    _, ben, _ = await zapped(server, ROD, card("Orb", "{0}", "Artifact", "{0}: Scry 1."))
    which = await ben.click(ben.panel, "Don't stop for this card")
    await ben.select(which, which.control("dont-stop"), "Orb")
    assert awaited(ben).response and ben.view.stops.muted == ("Orb",)


async def with_quiet_hours(server, typed, pace="relaxed"):
    """The simulator's day begins at midnight UTC. Only ana has yet to take a land."""
    ana, *others = people = await server.lobby("ana", "ben", "cy", pace=pace)
    shown = await ana.dm_slash("prefs")
    await ana.fill_in(shown, shown.control("quiet-form"), typed)
    await server.start(people)
    for person in others:
        await answer(person, "Forest")
    return ana


def calls(person):
    return [m for m in person.dms if "Preferences" not in m.text]


async def test_no_message_comes_in_quiet_hours_and_the_move_comes_as_they_end(server):
    ana = await with_quiet_hours(server, "23-7 UTC")
    await server.restart()
    await server.env.advance_time(7 * HOUR - MINUTE)
    assert not calls(ana) and not [m for m in server.messages() if f"<@{ana.id}>" in m.text]
    await server.env.advance_time(2 * MINUTE)
    assert len(calls(ana)) == 1 and "Take one basic land" in ana.panel.text


async def test_a_clock_stands_still_in_them(server):
    ana = await with_quiet_hours(server, "2-12 UTC")
    await server.env.advance_time(18 * HOUR - MINUTE)
    assert len(calls(ana)) == 1
    await server.env.advance_time(2 * MINUTE)
    assert "⏰" in ana.dms[-1].text
    await server.env.advance_time(26 * HOUR - 2 * MINUTE)
    assert not server.live.table.seats[ana.seat].idle
    await server.env.advance_time(2 * MINUTE)
    assert server.live.table.seats[ana.seat].idle


async def test_they_can_be_lifted_in_mid_game(server):
    ana = await with_quiet_hours(server, "23-7 UTC")
    shown = await ana.dm_slash("prefs")
    assert "23:00 to 07:00 UTC" in shown.text
    await ana.fill_in(shown, shown.control("quiet-form"), "")
    assert len(calls(ana)) == 1


async def test_they_do_nothing_at_the_live_pace(server):
    assert len(calls(await with_quiet_hours(server, "23-7 UTC", "live"))) == 1
