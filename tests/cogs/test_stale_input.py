"""Old, repeated and misplaced clicks change nothing, and say so."""

from unittest.mock import AsyncMock, patch

import pytest
from simcord.actors import _dispatch_actor_interaction

from tests.support.autopilot import land_label, past_the_opening


def cards_held(person):
    seat = person.view.seats[person.seat]
    return seat.hand_size + len(seat.battlefield)


async def test_an_old_message_takes_nothing_and_shows_the_current_choice(server):
    people = await server.game("ana", "ben", "cy")
    ana, old = people[0], people[0].panel
    await ana.slash("draft", choice="island")
    await past_the_opening(people)
    version = server.live.table.version
    await ana.click(old, land_label(old))
    assert server.live.table.version == version
    assert "That choice is over" in old.text and "Draft" in old.text


async def test_everyone_double_clicks_at_once(server):
    people = await server.game("ana", "ben", "cy", "di", "ed", "flo")
    panels = [(person, person.panel, land_label(person.panel)) for person in people]
    with patch.object(server.env, "_settle_internal", AsyncMock()):
        clicks = [
            await person.user.click(panel, label=label)
            for person, panel, label in panels
            for _ in range(2)
        ]
    await server.env.settle()
    assert all(click.acknowledged for click in clicks)
    assert [cards_held(person) for person in people] == [1] * 6
    assert sum("Turn 1" in message.text for message in server.messages()) == 1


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
    await ana.click(first_panel, land_label(first_panel))
    assert first.view(0).prompt is None and second.view(0).prompt is not None
    await ana.dm_slash("draft", choice="swamp")  # only one table waits for her now
    assert second.view().turn == 1


async def test_an_ended_game_says_so(server):
    ana, ben, _ = await server.game("ana", "ben", "cy")
    panel = ben.panel
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    assert not server.app.hall.tables
    assert "This game has ended" in (await ben.click(panel, land_label(panel))).text
    assert "closed before" in (await ben.slash("status")).text


async def test_an_onlooker_is_refused_in_private(server):
    await server.game("ana", "ben", "cy")
    dee, version = server.person("dee"), server.live.table.version
    for reply in (
        await dee.click(server.board, "My hand"),
        await dee.slash("draft", choice="Forest"),
        await dee.slash("concede"),
    ):
        assert reply.ephemeral and "watching" in reply.text
    assert await dee.suggestions("draft", "choice") == {}
    assert server.live.table.version == version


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
