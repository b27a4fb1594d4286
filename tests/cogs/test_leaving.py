"""Pausing, handing a seat over, and players who leave at awkward moments."""

from unittest.mock import patch

import pytest

from tests.cogs.staging import BEAR, NAP, ZAP, pack, staged, waiting_for_ben
from tests.support.autopilot import (
    answer,
    awaited,
    concede,
    passive,
    past_the_opening,
    play,
    set_prefs,
    until,
)
from tests.support.scenario import Seat


async def test_a_pause_holds_until_anyone_seated_resumes(server, people):
    first, second, third = people
    await first.slash("table pause")
    await server.restart()
    assert "is paused" in (await second.slash("draft", choice="look")).text
    assert "seated" in (await server.person("di").slash("table resume")).text
    assert second.seat in server.live.view().waiting
    await second.click(second.panel, "Resume")
    assert "Your move" in third.dms[-1].text
    await answer(second, "Forest")
    assert second.seat not in server.live.view().waiting


async def test_a_repeated_error_pauses_the_table_and_offers_undo(server, people):
    first, second, _ = people
    await answer(second, "Take Forest")
    with patch.object(type(server.live._game), "save", side_effect=RuntimeError("broken")):
        for paused in ("", "error"):
            await first.click(first.panel, "Forest")
            assert server.live.table.paused == paused and server.errors.pop()
    assert "running into an error" in server.board.text
    await second.click(await second.click(server.board, "Undo…"), "Take it back")
    assert not server.live.table.paused and awaited(first) and awaited(second)


async def test_a_bot_stands_in_for_whoever_asks_and_they_are_left_in_peace(server, people):
    first, *others = people
    shown = await first.click(await first.click(first.panel, "More…"), "Pause or leave…")
    await first.click(shown, "Let a bot play")
    sent = len(first.private)
    await play(others, lambda: server.live.view().turn == 3, decide=passive)
    assert (
        len(first.private) == sent and "Take it back" in (await first.slash("do", tool="roll")).text
    )
    await first.slash("table resume")
    await until(people, first, "draft", turn=4)


async def test_the_last_person_cannot_hand_the_game_to_the_bots_by_mistake(server):
    (ana,) = await server.game("ana", bots=2)
    refusal = (await ana.slash("table replace", player="ana")).text
    assert "Only bots would be playing" in refusal and "/concede" in refusal
    assert "Nobody here is called" in (await ana.slash("table replace", player="zed")).text
    assert server.live.table.stage == "playing"


async def test_a_new_person_needs_a_majority_and_must_not_have_sat_here(server):
    ana, ben, cy, _ = people = await server.game("ana", "ben", "cy", "di")
    await past_the_opening(people)
    eve, seat, hand = server.person("eve"), ana.seat, ana.own.hand
    assert "have sat" in (await ana.slash("table replace", player="ana", newcomer=ben.member)).text
    await ana.slash("table replace", player="ana", newcomer=eve.member)
    await eve.click(server.messages()[-1], "Yes, seat them")
    await ben.click(server.board, "Yes, seat them")
    assert eve.seat is None
    await cy.click(server.board, "Yes, seat them")
    assert (eve.seat, eve.own.hand, ana.seat) == (seat, hand, None)
    assert "watching" in (await ana.click(ana.panel, "Forest")).text
    await answer(eve, "Forest")
    assert "have sat" in (await eve.slash("table replace", player="eve", newcomer=ana.member)).text


async def test_nobody_is_seated_against_their_will(server):
    (ana,) = await server.game("ana", bots=2)
    eve = server.person("eve")
    for reply, seat in (("Refuse", None), ("Yes, seat them", 1)):
        await ana.slash("table replace", player="Ash Bot", newcomer=eve.member)
        await eve.click(server.board, reply)
        assert eve.seat == seat and server.live.table.vote is None
    assert "Your hand: 0 cards" in (await eve.slash("hand")).text


async def test_a_newcomer_cannot_take_a_sixth_seat(server):
    (ana,) = await server.game("ana", bots=2)
    eve = server.person("eve")
    await ana.slash("table replace", player="Ash Bot", newcomer=eve.member)
    for _ in range(5):
        await eve.slash("table create")
    assert "5 tables" in (await eve.click(server.board, "Yes, seat them")).text
    assert eve.seat is None


@pytest.mark.parametrize("asked_for", ["block", "priority"])
async def test_after_a_concession_the_next_player_is_asked_at_once(server, asked_for):
    ana, ben, cy = await waiting_for_ben(server, asked_for)
    calls = len(cy.dms)
    await concede(ben)
    assert awaited(cy).kind == asked_for and not awaited(ana)
    assert len(cy.dms) == calls + 1 and "Your move" in cy.dms[-1].content


@pytest.mark.parametrize("standing", ["planned", "after"])
@pytest.mark.parametrize("stop", ["hold", "always ask"])
async def test_the_turn_goes_on_when_the_chieftain_concedes(server, stop, standing):
    """Here "pass until the end step" is End my turn, with a stop in the end step."""
    seats = Seat(hand=[NAP]), Seat(hand=[NAP, ZAP]), Seat(hand=[NAP], battlefield=[BEAR]), Seat()
    ana, ben, cy, _ = people = await staged(server, *seats)
    if stop == "hold":
        more = await ben.click(await ben.slash("hand"), "More…")
        await ben.select(more, more.control("hold"), "end step")
    else:
        await set_prefs(ben, "always_ask")
    if standing == "planned":
        await ben.click(await ben.slash("hand"), "Then end my turn (no attack)")
    await concede(ana)
    if standing == "after":
        await until(people, ben, "priority")
        await answer(ben, "End my turn")
    asked = []

    def noting(view):
        if not view.prompt.response:
            asked.append((view.viewer, view.phase, view.prompt.kind))
        return passive(view)

    await play(people, lambda: server.live.view().phase in ("end", "draft"), decide=noting)
    assert [kind for _, _, kind in asked] == ["priority", "attack", "priority"]
    assert {seat for seat, _, _ in asked} == {cy.seat}
    assert awaited(ben).response and (ben.view.turn, ben.view.phase) == (2, "end")
    await until(people, cy, "draft")
    assert (server.live.view().turn, server.live.view().active) == (3, ben.seat)


@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("then", ["finishes", "cancels"])
async def test_a_concession_during_a_half_cast_spell(server, then, alone):
    ana, ben, cy = await staged(server, Seat(hand=[ZAP]), Seat(), Seat())
    await answer(ana, "Cast Zap")
    halfway = ana.panel
    for leaver in (cy, ben)[: 1 + alone]:
        await concede(leaver)
    if then == "cancels":
        await ana.click(halfway, "Cancel")
    else:
        await answer(ana, ben)
    assert not cy.own.alive and "⚠️" not in halfway.text
    results = await server.app.database.rows("SELECT user, result FROM results ORDER BY user")
    if alone:
        assert results == [(ana.id, "win"), (ben.id, "loss"), (cy.id, "loss")]
        assert [event.kind for event in await server.live.history()].count("end") == 1
        assert sum("**ana** wins" in message.text for message in server.messages()) == 1
    else:
        assert not results and server.live.table.stage == "playing"
        assert (ana.own.hand_size, ben.own.life) == ((1, 20) if then == "cancels" else (0, 18))


@pytest.mark.parametrize("first", ["concession", "pick"])
async def test_leaving_as_the_last_pick_comes_in(server, first):
    seats = [Seat(library=pack(name, 5)) for name in ("Ana's", "Ben's", "Cy's", "Di's")]
    ana, ben, cy, di = people = await staged(server, *seats, start="untap")
    for person in (ana, ben, cy):
        await answer(person, "Look at pack", "")
    await answer(di, "Look at pack")
    leaving, picking = await ben.slash("concede"), di.panel
    clicks = [
        lambda: ben.member.click(leaving, label="Yes, concede"),
        lambda: di.user.select(picking, ["0"], custom_id=picking.control("answer")),
    ]
    async with server.at_once():
        for click in clicks if first == "concession" else reversed(clicks):
            await click()
    staying = (ana, cy, di)
    assert [(p.own.hand_size, p.own.library_size) for p in staying] == [(1, 4)] * 3
    assert not ben.own.alive and not ben.own.library_size

    async def packs_in(turn):
        await until(people, ana, "draft", turn=turn)
        for person in staying:
            await answer(person, "Look at pack")
        return [{o.card.name.split()[0] for o in awaited(p).options} for p in staying]

    now = await packs_in(3)
    assert all(len(held) == 1 for held in now) and len(set().union(*now)) == 3
    assert await packs_in(4) == [now[2], now[0], now[1]]


async def test_a_general_meets_the_enemy_as_soon_as_the_end_player_is_out(server):
    seats = [Seat(battlefield=[BEAR], team=place // 3) for place in range(6)]
    seats[0].hand, seats[2].life = [ZAP], 2
    ana, ben, cy, di, *_ = people = await staged(server, *seats, format="team-chieftains")
    await answer(ana, "Cast Zap", cy)
    assert not cy.own.alive

    for attacker, enemy in ((ben, di), (di, ben)):
        await until(people, attacker, "attack")
        await attacker.click(attacker.panel, f"Attack {enemy.user.name} ❤️20")
        await attacker.click(attacker.panel, "Confirm 1 attacker")
    await until(people, ana, "draft")
    assert (ben.own.life, di.own.life) == (18, 18)
    await concede(ana)
    assert server.live.table.stage == "playing"
    await concede(ben)
    assert "Team 2 wins: **di, ed and flo**" in server.board.text


async def test_a_bot_does_not_finish_a_tool_that_was_only_opened(server, people):
    leaver = people[1]
    await leaver.slash("do", tool="life")
    await leaver.slash("table replace", player=leaver.member.name)
    assert server.live.table.seats[server.live.table.seat_of(leaver.id)].is_bot
    assert [seat.life for seat in server.live.view().seats] == [20, 20, 20]
    assert not any(event.kind == "tool" for event in server.live.recent)
