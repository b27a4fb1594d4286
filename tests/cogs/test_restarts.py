import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest
from msgspec import msgpack

from bot.games import new_game
from bot.tables.database import FILE_NAME
from bot.tables.play import Play
from tests.cogs.staging import ZAP, staged
from tests.support.autopilot import answer, awaited, past_the_opening, take_land
from tests.support.scenario import Seat


def database(server):
    return closing(sqlite3.connect(server.settings.home / FILE_NAME, isolation_level=None))


async def test_a_restart_in_the_draft_changes_nothing_and_old_buttons_work(server):
    people = await server.game("ana", "ben", "cy", "di")
    await past_the_opening(people)
    ana, ben, cy, di = people
    await take_land(ana, ana.panel)
    await answer(di, "Look at pack", "")
    await ben.slash("draft", choice="look")
    before = [(person.view, len(person.dms)) for person in people]
    packs = [[*player.library] for player in server.live._game.state.players]

    await server.restart()
    await server.env.advance_time(3 * 3600)
    assert [(person.view, len(person.dms)) for person in people] == before
    assert [player.library for player in server.live._game.state.players] == packs
    pack = ben.panel
    await ben.select(pack, pack.control("answer"), 0)
    await take_land(cy, cy.panel)
    assert [len(person.own.keeps) for person in people] == [0, 1, 0, 1]
    assert [p.own.hand_size + len(p.own.battlefield) for p in people] == [2] * 4


async def test_a_restart_with_a_spell_on_the_stack_and_a_target_prompt_open(server):
    ana, ben, cy = people = await staged(server, Seat(hand=[ZAP]), Seat(hand=[ZAP]), Seat())
    await answer(ana, "Cast Zap", ben)
    await answer(ben, "Cast Zap")
    before = [(person.view, len(person.dms)) for person in people]
    assert len(cy.view.stack) == 1 and awaited(ben).purpose == "target"

    await server.restart()
    await server.env.advance_time(3 * 3600)
    assert [(person.view, len(person.dms)) for person in people] == before
    await answer(ben, cy)
    assert [person.own.life for person in people] == [20, 18, 18]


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


@pytest.mark.parametrize("fault", ["database is locked", "disk is full"])
async def test_an_action_that_cannot_be_saved_did_not_happen(server, fault):
    ana, ben, _ = people = await server.game("ana", "ben", "cy")
    await take_land(ben)
    await take_land(people[2])
    before, saved = (
        [p.view for p in people],
        await server.app.open_tables.store.load(server.live.id),
    )
    sent, rows = len(server.env.http_requests), server.app.database.rows
    await rows("PRAGMA busy_timeout=0")
    with database(server) as other:
        if fault == "disk is full":
            await rows("VACUUM")
            await rows("PRAGMA max_page_count=1")
        else:
            other.execute("BEGIN IMMEDIATE")
        refused = await take_land(ana)
    assert "couldn't save" in refused.text and fault in refused.text
    assert not any(r.path.startswith("/channels") for r in server.env.http_requests[sent:])
    assert [p.view for p in people] == before
    assert await server.app.open_tables.store.load(server.live.id) == saved
    await rows("PRAGMA max_page_count=1000000")
    await take_land(ana, refused)
    assert "Turn 1" in server.board.text and ana.own.hand_size == 1


async def test_an_error_in_the_engine_goes_back_to_the_last_save(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    before = ana.view
    with patch.object(type(server.live._game), "save", side_effect=RuntimeError("broken")):
        reply = await take_land(ana, ana.panel)
    assert "The game is safe" in reply.text and "broken" in server.errors.pop()
    assert ana.view == before
    await take_land(ana, ana.panel)
    assert ana.view.prompt is None


def from_a_newer_release(stored):
    return msgpack.encode(msgpack.decode(stored) | {"version": 999, "invented later": 1})


def of_a_later_format(record):
    return msgpack.encode(msgpack.decode(record) | {"rules": {"format": "invented later"}})


@pytest.mark.parametrize(
    ("rows", "column", "key", "spoil"),
    [
        ("saves", "save", "table_id", lambda save: save[:40]),
        ("saves", "save", "table_id", from_a_newer_release),
        ("setups", "setup", "table_id", lambda setup: b"\xc1"),
        ("tables", "record", "id", lambda record: b"\xc1"),
        ("tables", "record", "id", lambda record: record.replace(b"ana", b"a\xffa")),
        ("tables", "record", "id", from_a_newer_release),
        ("tables", "record", "id", of_a_later_format),
    ],
)
async def test_a_damaged_table_is_told_and_the_others_go_on(server, rows, column, key, spoil):
    _, ben, _ = await server.game("ana", "ben", "cy")
    damaged, others = server.channel, []
    for name in ("di", "ed"):
        server.channel = server.guild.create_text_channel(name)
        others += await server.game(name, bots=2)
    query = f"SELECT {column} FROM {rows} WHERE {key} = 1"
    with database(server) as db:
        spoilt = spoil(*db.execute(query).fetchone())
        db.execute(f"UPDATE {rows} SET {column} = ? WHERE {key} = 1", (spoilt,))

    await server.restart()
    await server.restart()
    assert sum("can't be opened" in message.text for message in server.messages(damaged)) == 1
    for person in others:
        assert "Turn 1" in (await take_land(person, person.dms[-1])).text
    assert "can't be opened" in (await take_land(ben, ben.dms[-1])).text

    assert "closed" in (await ben.slash("table end", channel=damaged)).text
    assert server.app.open_tables.in_channel(damaged.id) is None
    with database(server) as db:
        assert db.execute(query).fetchone() == (spoilt,)


async def test_anyone_seated_frees_themselves_of_a_damaged_table_by_dm(server):
    _, ben, _ = await server.game("ana", "ben", "cy")
    with database(server) as db:
        db.execute("UPDATE saves SET save = x'c1'")
    await server.restart()
    assert "closed" in (await ben.dm_slash("table end")).text
    assert not server.app.open_tables.seating(ben.id)


async def test_a_table_whose_bots_fail_as_it_reopens_is_still_there(server):
    (ana,) = await server.game("ana", bots=2)
    with database(server) as db:
        db.execute("UPDATE saves SET save = ?", (new_game(server.live.setup).save(),))
    with patch.object(Play, "play_on", side_effect=RuntimeError("broken")):
        await server.restart()
    assert "broken" in server.errors.pop() and server.app.open_tables.in_channel(server.channel.id)
    await take_land(ana)
    assert "Turn 1" in server.board.text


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
