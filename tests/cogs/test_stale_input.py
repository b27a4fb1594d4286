"""Old, repeated and misplaced clicks change nothing, and say so."""

import pytest
from simcord.actors import _dispatch_actor_interaction

from tests.cogs.staging import NAP, ZAP, staged
from tests.support.autopilot import (
    answer,
    awaited,
    concede,
    land_label,
    passive,
    past_the_opening,
    play,
    until,
)
from tests.support.scenario import Seat


async def test_an_old_message_takes_nothing_and_shows_the_current_choice(server):
    people = await server.game("ana", "ben", "cy")
    ana, old = people[0], people[0].panel
    await ana.slash("draft", choice="island")
    await past_the_opening(people)
    version = server.live.table.version
    await ana.click(old, land_label(old))
    assert server.live.table.version == version
    assert "That choice is over" in old.text and "Draft" in old.text


async def test_a_card_clicked_after_the_packs_moved_on_is_not_taken(server, people):
    first, *others = people
    await answer(first, "Look at pack")
    old = first.panel
    menu = old.control("answer")
    await first.slash("table replace", player=first.user.name)  # so a pick is made for them
    await play(others, lambda: server.live.view().turn == 2, decide=passive)
    await first.slash("table resume")
    await until(people, first, "draft", turn=3)
    await answer(first, "Look at pack")
    before = first.view
    await first.click_late(old, menu, 0)
    assert first.view == before and first.own.keeps
    assert "That choice is over" in old.text and before.prompt.id in old.control("answer")


async def test_six_players_all_pick_twice_in_the_same_instant(server):
    people = await server.game("ana", "ben", "cy", "di", "ed", "flo")
    await past_the_opening(people)
    packs = {}
    for person in people:
        await answer(person, "Look at pack")
        packs[person.seat] = [option.card.name for option in awaited(person).options]
    version, logged = server.live.table.version, server.live.logged
    menus = [(person.user, person.panel, person.panel.control("answer")) for person in people]
    async with server.at_once():
        clicks = [await user.select(at, ["0"], custom_id=menu) for user, at, menu in menus * 2]
    assert all(click.acknowledged for click in clicks)
    assert server.live.table.version == version + 6
    assert [[card.name for card in p.own.keeps] for p in people] == [packs[n][:1] for n in range(6)]
    steps = [(e.word, e.seat) for e in await server.live.history(logged) if e.kind == "step"]
    assert len(steps) == len(set(steps)) > 0 and server.board.text.count("*Main 1*") <= 1
    await until(people, people[0], "draft", turn=2)
    for person in people:
        await answer(person, "Look at pack")
        passed = [option.card.name for option in awaited(person).options]
        assert sorted(passed) == sorted(packs[(person.seat - 1) % 6][1:])


async def test_a_double_click_on_pass_passes_once(server):
    ana, *_ = await staged(server, Seat(hand=[NAP]), Seat(), Seat())
    panel, version = ana.panel, server.live.table.version
    async with server.at_once():
        for _ in range(2):
            await ana.user.click(panel, label="To combat")
    assert server.live.table.version == version + 1
    assert (server.live.view().phase, awaited(ana).kind) == ("main2", "priority")


async def test_a_button_acts_on_its_own_table_and_a_dm_command_asks_which(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    first, first_panel = server.live, ana.panel
    server.channel = server.guild.create_text_channel("second")
    await ana.slash("table create", bots=2)
    await ana.slash("table start")
    second = server.live

    asked = await ana.dm_slash("status")
    assert "Which table?" in asked.text
    assert "ben" in (await ana.click(asked, "Table 1")).text
    asked = await ana.dm_slash("zone", zone="exile")
    assert "Exile" in (await ana.click(asked, "Table 2")).text
    assert "Which table?" in (await ana.dm_slash("draft", choice="swamp")).text
    await ana.click(first_panel, land_label(first_panel))
    assert first.view(0).prompt is None and second.view(0).prompt is not None
    await ana.dm_slash("draft", choice="swamp")  # only one table waits for her now
    assert second.view().turn == 1


async def test_an_ended_game_says_so(server):
    ana, ben, _ = await server.game("ana", "ben", "cy")
    panel = ben.panel
    land = land_label(panel)
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    assert not server.app.open_tables.tables
    assert "This game has ended" in (await ben.click(panel, land)).text
    assert "closed before" in (await ben.slash("status")).text


@pytest.mark.parametrize(("who", "words"), [("onlooker", "watching"), ("out", "You're out")])
async def test_whoever_is_not_in_the_game_is_refused_in_private(server, who, words):
    hands = [Seat(hand=[ZAP]), Seat(), Seat(), Seat()]
    ana, ben, _, di = await staged(server, *hands)
    await concede(di)
    await ben.slash("treaty", terms="peace")
    other, version = di if who == "out" else server.person("ed"), server.live.table.version
    for reply in (
        await other.click(server.board, "Accept treaty"),
        await other.click(server.board, "Refuse treaty"),
        await other.click(server.board, "My hand"),
        await other.slash("play", card="Zap"),
        await other.slash("concede"),
    ):
        assert reply.ephemeral and words in reply.text and "Zap" not in reply.text
    assert await other.suggestions("play", "card") == {}
    assert server.live.table.version == version
    await answer(ana, "Cast Zap", ben)
    assert ben.own.life == 18


async def test_only_its_own_player_takes_a_seat_back(server, people):
    first, second, _ = people
    await first.slash("table replace", player=first.user.name)
    version = server.live.table.version
    reply = await second.click(server.board, "Take my seat back")
    assert reply.ephemeral and "playing your own seat" in reply.text
    assert server.live.table.version == version
    await first.click(server.board, "Take my seat back")
    assert not server.live.table.seats[first.seat].away


@pytest.mark.parametrize(
    "custom_id",
    [
        "",
        "nonsense",
        "answer:1",
        "answer:x:y",
        "hand:999",
        "hand:1:2:3",
        "zone:1:library",
        "form:1",
    ],
)
async def test_a_button_from_another_release_gets_a_plain_answer(server, custom_id):
    ana, *_ = await server.game("ana", "ben", "cy")
    data = {"custom_id": custom_id, "component_type": 2}
    result = await _dispatch_actor_interaction(
        ana.member, 3, server.channel, data, source_message_id=server.board.id
    )
    assert result.response.ephemeral and "no longer" in result.response.content
