"""Undo, alone and by vote."""

import pytest
from msgspec import structs

from tests.cogs.staging import BEAR, NAP, staged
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
from tests.support.made_up import sorcery
from tests.support.scenario import Seat


@pytest.fixture
async def people(people):
    """With the first in their main phase of turn 1."""
    await until(people, people[0], "priority")
    return people


def position(server):
    """All that every seat sees, apart from which prompt is open."""
    seats = range(len(server.live.table.seats))
    return [structs.replace(server.live.view(seat), prompt=None) for seat in seats]


async def ask_back_to(person, words):
    """The earliest point that is described so."""
    shown = await person.slash("undo", further=True)
    for menu in reversed(shown.controls):
        for option in reversed(shown.controls[menu].get("options", ())):
            if words in option["label"]:
                return await person.select(shown, menu, option["value"])
    raise AssertionError(f"{words} is not offered: {shown.controls}")


async def allow(*voters):
    for voter in voters:
        await voter.click(voter.server.board, "Allow undo")


async def test_a_last_action_that_showed_nothing_is_undone_at_once(server, people):
    first, before = people[0], position(server)
    await answer(first, "Play Plains")
    await server.restart()
    assert "Undone" in (await first.slash("undo")).text
    assert position(server) == before and server.live.table.vote is None
    assert f"{first.user.name} goes back to before" in server.board.text
    await answer(first, "Play Plains")
    assert len(first.own.battlefield) == 1


async def test_a_play_with_several_choices_is_one_action_and_a_cancelled_one_is_none(
    server, people
):
    first, second, _ = people
    await use_tool(first, "life", second, "lose", 3)
    await use_tool(first, "life", second)
    await first.click(first.panel, "Cancel")
    assert second.own.life == 17
    await first.slash("undo")
    assert second.own.life == 20 and awaited(first).kind == "priority"


async def test_once_someone_else_has_acted_every_other_person_must_agree(server, people):
    first, second, third = people
    before = position(server)
    await answer(first, "To combat")
    await answer(second, "Play Plains")
    asked = await first.slash("undo")
    assert second.own.battlefield and "Someone has acted since" in asked.text
    await first.click(asked, "Ask to take it back")
    assert "Your vote" in third.dms[-1].text
    outsider = server.person("di")
    assert "have a vote" in (await outsider.click(server.board, "Allow undo")).text
    await third.click(third.dms[-1], "Allow undo")
    assert second.own.battlefield
    await server.restart()
    await allow(second)
    assert position(server) == before and awaited(first)


@pytest.mark.parametrize("how", ["refused", "played on"])
async def test_a_request_ends_with_one_no_or_the_next_action(server, people, how):
    first, second, third = people
    await answer(first, "To combat")
    await answer(second, "Play Plains")
    await ask_back_to(first, "your pass")
    late = third.dms[-1]
    if how == "refused":
        await second.click(server.board, "Refuse")
    else:
        await play(people, lambda: server.live.table.vote is None, decide=passive)
    assert ("is turned down" if how == "refused" else "lapses") in server.board.text
    assert "vote is over" in (await third.click(late, "Allow undo")).text
    assert second.own.battlefield


async def test_undo_reaches_this_turn_and_the_last(server, people):
    first = people[0]
    old = await first.slash("undo", further=True)
    await until(people, first, "draft", turn=3)
    assert "too far back" in (await first.click(old, "Ask to take it back")).text
    assert {moment.turn for moment in (await server.live.past()).moments} == {2}
    await ask_back_to(first, "your draft")
    await allow(*people[1:])
    assert "Turn 2 · Draft" in server.board.text and len(server.live.table.lives) == 3


async def test_the_menu_keeps_quiet_about_what_others_chose_in_secret(server):
    ana, ben, _ = people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    before = (await ana.slash("undo", further=True)).controls
    await answer(ben, "Look at pack")
    assert (await ana.slash("undo", further=True)).controls == before
    await ask_back_to(ben, "your look")
    assert "ben has seen their pack" in server.board.text


async def test_bots_always_agree(server):
    people = await server.game("ana", bots=2)
    await past_the_opening(people)
    (ana,) = people
    await answer(ana, "Look at pack", "")
    await ask_back_to(ana, "your look")
    assert awaited(ana).kind == "draft" and ana.own.hand_size == 1


async def test_standing_passes_are_cleared_and_the_token_keeps_its_place(server):
    seats = Seat([NAP], [BEAR]), Seat([NAP] * 8, [BEAR]), Seat([NAP])
    ana, ben, cy = people = await staged(server, *seats)
    await ben.click(await ben.slash("hand"), "Then end my turn (no attack)")
    await answer(ana, "To combat")
    assert awaited(cy)  # ben was passed for
    await ask_back_to(cy, "ana's pass")
    await allow(ana, ben)
    asked = []

    def attacking_ben(view):
        if view.viewer == ben.seat:
            asked.append(view.prompt.purpose or view.prompt.kind)
        attacks = view.viewer == ana.seat and view.prompt.kind == "attack"
        return view.prompt.answer(0) if attacks else passive(view)

    await play(people, lambda: server.live.view().turn == 3, decide=attacking_ben)
    assert asked == ["priority", "attack", "block", "priority", "discard"]
    await play(people, lambda: server.live.view().turn == 5, decide=passive)
    turns = [(e.amount, e.seat) for e in await server.live.history() if e.kind == "turn"]
    assert turns == [(2, ana.seat), (3, ben.seat), (4, cy.seat), (5, ana.seat)]


async def test_a_seen_card_needs_consent_and_comes_again(server, people):
    first = people[0]

    async def shuffle_and_draw():
        await use_tool(first, "shuffle", first)
        await use_tool(first, "draw", first, 1, "pack")
        return first.own.hand[-1].name

    drawn = await shuffle_and_draw()
    assert "hidden or random" in (await first.slash("undo")).text
    await ask_back_to(first, "your play")
    request = server.board.text.partition("Revealed since then")[2]
    assert "shuffles their pack" in request and "draws a card" in request
    assert first.own.hand[-1].name == drawn and drawn not in request
    await allow(*people[1:])
    assert drawn not in [card.name for card in first.own.hand]
    assert "Revealed meanwhile" in (await people[1].slash("log")).text
    assert await shuffle_and_draw() == drawn


async def test_an_undo_drops_a_half_resolved_spell_and_its_buttons(server):
    rot = sorcery("Rot", "You gain 3 life. Target player discards a card.")
    ana, ben, cy = await staged(server, Seat([rot]), Seat([NAP, BEAR]), Seat())
    before = position(server)
    await answer(ana, "Cast Rot", ben)
    halfway = ben.panel
    menu = halfway.control("answer")
    assert (ana.own.life, awaited(ben).purpose) == (23, "discard")
    await ask_back_to(cy, "ana's play")
    await allow(ana, ben)
    assert position(server) == before
    await answer(ana, "Cast Rot", ben)  # the same question again, under another id
    await ben.click_late(halfway, menu, 0)
    assert "choice is over" in halfway.text and ben.own.hand_size == 2


async def test_an_undo_past_a_concession_never_waits_for_its_maker(server, people):
    first, second, third = people
    await answer(first, "To combat")
    await concede(third)
    await answer(second, "Play Plains")
    sent = len(third.private)
    await ask_back_to(first, "your pass")
    assert f"Still to answer: {second.user.name}." in server.board.text
    await allow(second)
    assert not second.own.battlefield and not third.own.alive
    await until([first, second], first, "draft", turn=3)
    assert len(third.private) == sent and server.live.view().active == first.seat


async def test_undo_brings_back_someone_who_died_in_combat(server, people):
    first, second, third = people
    await make_tokens(first, 1, power=20)
    await until(people, first, "attack")
    before = position(server)
    await first.click(first.panel, f"Attack {second.user.name} ❤️20")
    await first.click(first.panel, "Confirm 1 attacker")
    assert "You're out" in second.dms[-1].text
    await ask_back_to(first, "your attack")
    await allow(third)
    assert position(server) == before and server.live.table.lives[-1] == [20, 20, 20]
    await until(people, second, "draft")
    assert "Your move" in second.dms[-1].text


async def test_a_concession_stands_and_its_maker_has_no_vote(server, people):
    first, second, third = people
    await answer(first, "To combat")
    await answer(second, "Play Plains")
    await ask_back_to(first, "your pass")
    await allow(second)
    await concede(third)
    assert not second.own.battlefield and not third.own.alive
    await until(people, first, "draft", turn=2)
    assert third.seat not in server.live.view().waiting
