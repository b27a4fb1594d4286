import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.tables.database import FILE_NAME
from tests.support.autopilot import awaited, past_the_opening, take_land


def database(server):
    return closing(sqlite3.connect(server.settings.home / FILE_NAME, isolation_level=None))


async def test_a_restart_in_the_draft_changes_nothing_and_old_buttons_work(server):
    people = await server.game("ana", "ben", "cy", "di")
    await past_the_opening(people)
    ana, ben, cy, di = people
    await take_land(ana, ana.panel)
    await ben.slash("draft", choice="look")
    before = [(person.view, len(person.dms)) for person in people]

    await server.restart()
    await server.env.advance_time(3 * 3600)
    assert [(person.view, len(person.dms)) for person in people] == before
    pack = ben.panel
    await ben.select(pack, pack.control("answer"), 0)
    await take_land(cy, cy.panel)
    await take_land(di, di.panel)
    assert server.live.view().phase != "draft" or server.live.view().turn == 2
    assert len(ben.view.seats[ben.seat].keeps) == 1


async def test_what_was_saved_but_never_shown_is_shown_after_a_restart(server):
    ana, ben, cy = await server.game("ana", "ben", "cy")
    await take_land(ana, ana.panel)
    await take_land(ben, ben.panel)
    old = cy.panel
    for path in ("/channels/*", "/webhooks/*"):
        server.env.inject_error("*", path, status=503, times=None)
    await take_land(cy, old)
    lost = server.requests("POST", ana.user.dm_channel)[-1]
    server.env.backend.faults.clear()

    await server.restart()
    assert "Turn 1" in server.board.text
    assert all("Draft" in person.panel.text for person in (ana, ben, cy))
    assert server.requests("POST", ana.user.dm_channel)[-1].json["nonce"] == lost.json["nonce"]
    await take_land(cy, old)
    assert cy.view.seats[cy.seat].hand_size == 1


async def test_an_action_that_cannot_be_saved_did_not_happen(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    before, board = ana.view, server.board.text
    await server.app.database.rows("PRAGMA busy_timeout=0")
    with database(server) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = await take_land(ana, ana.panel)
    assert "couldn't save" in refused.text
    assert (ana.view, server.board.text) == (before, board)
    await take_land(ana, refused)
    assert "Waiting for **ben** and **cy**" in server.board.text


async def test_an_error_in_the_engine_goes_back_to_the_last_save(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    before = ana.view
    with patch.object(type(server.live._game), "save", side_effect=RuntimeError("broken")):
        reply = await take_land(ana, ana.panel)
    assert "The game is safe" in reply.text and "broken" in server.errors.pop()
    assert ana.view == before
    await take_land(ana, ana.panel)
    assert ana.view.prompt is None


@pytest.mark.parametrize(
    ("rows", "column", "key"), [("saves", "save", "table_id"), ("tables", "record", "id")]
)
async def test_a_damaged_table_is_told_and_the_others_go_on(server, rows, column, key):
    ana, *_ = await server.game("ana", "ben", "cy")
    damaged = server.channel
    server.channel = server.guild.create_text_channel("second")
    (di,) = await server.game("di", bots=2)
    with database(server) as db:
        db.execute(f"UPDATE {rows} SET {column} = x'c1ff' WHERE {key} = 1")

    await server.restart()
    await server.restart()
    assert sum("can't be opened" in message.text for message in server.messages(damaged)) == 1
    await take_land(di, di.panel)
    assert server.live.view().turn == 1

    assert "closed" in (await ana.slash("table end", channel=damaged)).text
    assert server.app.hall.in_channel(damaged.id) is None
    with database(server) as db:
        kept = db.execute(f"SELECT {column} FROM {rows} WHERE {key} = 1").fetchone()
    assert kept == (b"\xc1\xff",)


async def half_way_through_a_tool(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    await people[0].slash("do", tool="life")
    assert awaited(people[0]).cancellable
    return people[0]


async def test_a_half_made_action_is_still_open_after_a_restart(server):
    ana = await half_way_through_a_tool(server)
    before, panel = ana.view, ana.panel
    await server.restart()
    assert ana.view == before
    await ana.click(panel, "Cancel")
    assert awaited(ana).kind == "draft"


async def test_a_save_that_replays_differently_reopens_and_the_table_is_told(server):
    ana = await half_way_through_a_tool(server)
    with patch("bot.engine.saves.digest", return_value="from another release"):
        await server.restart()
    assert "has to be made again" in server.board.text
    assert awaited(ana).kind == "draft" and "Draft" in ana.panel.text
