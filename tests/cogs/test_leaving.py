"""Pausing, handing a seat over, and players who leave at awkward moments."""

from unittest.mock import AsyncMock, patch

import pytest

from tests.support.autopilot import (
    answer,
    awaited,
    concede,
    make_tokens,
    passive,
    past_the_opening,
    play,
    until,
    use_tool,
)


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
    assert "finish the game at once" in (await ana.slash("table replace", player="ana")).text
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


async def test_after_a_blocker_concedes_the_next_player_is_asked_at_once(server, people):
    first, second, third = people
    await until(people, first, "priority")
    for person in people:
        await make_tokens(person, 1)
    await until(people, first, "attack")
    await first.click(first.panel, f"Attack {second.user.name} ❤️20")
    await first.click(first.panel, "Confirm 1 attacker")
    await until(people, second, "block")
    await concede(second)
    assert awaited(first) and "Your move" in first.panel.text and third.own.life == 20


async def test_the_turn_goes_on_when_the_chieftain_concedes(server, people):
    first, second, third = people
    await until(people, first, "priority")
    await use_tool(second, "token", "Food", second, 1)
    await use_tool(second, "token", "Treasure", second, 2)
    more = await second.click(await second.slash("hand"), "More…")
    await second.select(more, more.control("hold"), "end step")
    await concede(first)
    await answer(second, "End my turn")
    await play(people, lambda: server.live.view().phase in ("end", "draft"), decide=passive)
    assert awaited(second).response and server.live.view().turn == 1
    await until(people, third, "draft")
    assert server.live.view().active == second.seat


@pytest.mark.parametrize("then", ["finishes", "cancels", "is alone"])
async def test_a_concession_during_a_half_made_play(server, people, then):
    first, second, third = people
    await until(people, first, "priority")
    await use_tool(first, "life", first, "gain")
    await concede(third)
    if then == "is alone":
        await concede(second)
    if then == "cancels":
        await first.click(first.panel, "Cancel")
    elif awaited(first):
        await answer(first, 2)
    assert not third.own.alive
    if then == "is alone":
        assert server.live.view().outcome.winners == (first.seat,)
        assert "1 won, 0 drawn, 0 lost" in (await first.slash("stats")).text
    else:
        assert first.own.life == (20 if then == "cancels" else 22)


async def test_leaving_as_the_last_pick_comes_in(server):
    people = await server.game("ana", "ben", "cy", "di")
    await past_the_opening(people)
    ana, ben, cy, di = people
    size = ana.own.library_size
    await answer(ana, "Look at pack", "")
    for person in (ben, cy):
        await answer(person, "Take Forest")
    leaving = await ben.slash("concede")
    with patch.object(server.env, "_settle_internal", AsyncMock()):
        await ben.member.click(leaving, label="Yes, concede")
        await di.user.click(di.panel, label="Forest")
    await server.env.settle()
    if server.live.view().phase == "draft":  # the concession came first, and di is asked again
        await answer(di, "Forest")
    assert [person.own.hand_size + len(person.own.battlefield) for person in (ana, cy, di)] == [
        2
    ] * 3
    assert sorted(p.own.library_size for p in (ana, cy, di)) in ([size - 1, size, size], [size] * 3)
    await until(people, ana, "draft", turn=3)
    assert all(p.own.library_size >= size - 1 for p in (ana, cy, di)) and not ben.own.library_size


async def test_a_bot_does_not_finish_a_tool_that_was_only_opened(server, people):
    leaver = people[1]
    await leaver.slash("do", tool="life")
    await leaver.slash("table replace", player=leaver.member.name)
    assert server.live.table.seats[server.live.table.seat_of(leaver.id)].is_bot
    assert [seat.life for seat in server.live.view().seats] == [20, 20, 20]
    assert not any(event.kind == "tool" for event in server.live.recent)
