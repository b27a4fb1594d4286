"""What gives way when the bot is behind, and what a long run leaves in memory."""

import asyncio
import gc
import threading
from contextlib import asynccontextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot.cli import gc_tuning
from bot.ui.display import displays, gallery
from bot.ui.display.refresh_job import RefreshJob
from bot.ui.display.render_thread import LONGEST_WAIT, ONE_TABLE, RenderThread
from bot.ui.pictures.recent import Recent
from tests.support.autopilot import past_the_opening, play
from tests.support.server import PATIENCE, QUICK, simulated_server

ILLUSTRATED = replace(QUICK, pictures=True)


def drawing_behind():
    return patch.object(RenderThread, "behind", True)


def pictures(message):
    return sorted(each.filename for each in message.attachments)


@asynccontextmanager
async def holding(render_thread, count):
    """So many pictures wait, behind one that does not finish."""
    done = threading.Event()
    drawings = [asyncio.create_task(render_thread.draw(done.wait)) for _ in range(count)]
    await asyncio.sleep(0)
    try:
        yield
    finally:
        done.set()
        await asyncio.gather(*drawings)


@pytest.mark.parametrize(
    ("queued", "pace", "behind"),
    [(ONE_TABLE - 1, 10, False), (20, LONGEST_WAIT / 21, False), (20, LONGEST_WAIT / 19, True)],
)
async def test_the_render_thread_is_behind_when_its_queue_is_long_and_slow(queued, pace, behind):
    render_thread = RenderThread()
    render_thread._pace = pace
    async with holding(render_thread, queued):
        assert render_thread.behind == behind
    assert not render_thread.behind


async def test_messages_go_without_pictures_while_the_render_thread_is_behind(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(gallery, "_HANDS", Recent(2**20))
    async with simulated_server(tmp_path, ILLUSTRATED) as server:
        ana, *_ = people = await server.game("ana", "ben", "cy")
        with drawing_behind():
            await past_the_opening(people)
            pack = await ana.slash("draft", choice="look")
        assert "Your pack" in pack.text and "Turn 1" in server.board.text
        for message in (pack, server.board):
            assert not pictures(message) and not any(e.image.url for e in message.embeds)

        edits = len(server.requests("PATCH", server.channel))
        assert pictures(await ana.slash("hand")) == ["board.png", "pack.png"]
        version = server.live.table.version
        await people[1].slash("draft", choice="look")  # which changes none of the board's words
        assert server.live.table.version > version
        assert len(server.requests("PATCH", server.channel)) == edits

        await play(people, lambda: server.live.view().phase != "draft")
        assert pictures(server.board) == ["board.png"]
        with drawing_behind():  # what is drawn already costs nothing
            assert "board.png" in pictures(await ana.slash("hand"))


async def test_the_result_and_the_kept_cards_wait_for_their_pictures(tmp_path):
    async with simulated_server(tmp_path, ILLUSTRATED) as server:
        people = await server.game("ana", "ben", "cy")
        with drawing_behind():
            for person in people[:2]:
                asked = await person.slash("concede")
                await person.click(asked, custom_id=asked.control("conceded"))
        assert "board.png" in pictures(server.board) and "kept.png" in pictures(people[2].dms[-1])


async def test_after_a_start_a_click_does_not_wait_for_other_tables(server, monkeypatch):
    monkeypatch.setattr(displays, "CATCHING_UP", 1)
    await server.game("ana", bots=2)
    server.channel = server.guild.create_text_channel("second")
    ben, _ = await server.game("ben", "cy", bots=1)
    order, see_through = [], RefreshJob.see_through

    async def noted(refresh_job, patience):
        order.append(refresh_job)
        if len(order) <= 2:
            await asyncio.sleep(2 * PATIENCE)
        await see_through(refresh_job, patience)

    with patch.object(RefreshJob, "see_through", noted):
        await server.restart()
        await ben.slash("draft", choice="Forest")
        assert len(order) == 2 and "Waiting for **cy**" in server.board.text
        await server.env.advance_time(2 * PATIENCE + 1)
    shown = [server.app.displays.of(live) for live in server.app.open_tables.tables]
    due = [part.refresh_job for each in shown for part in (*each.seated_panels, each.board)]
    assert len(order) == len(due) and set(order) == set(due)


async def test_a_refresh_job_that_is_stopped_never_starts_again():
    runs = []

    async def work():
        runs.append("once")

    refresh_job = RefreshJob(work, retry_delay=0)
    await refresh_job.see_through(60)
    refresh_job.stop()
    refresh_job.retry()
    await refresh_job.see_through(60)
    await asyncio.sleep(0)
    assert runs == ["once"]


async def test_a_game_and_its_messages_leave_no_cycle_behind(tmp_path):
    async with simulated_server(tmp_path, ILLUSTRATED) as server:
        gc.collect()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            people = await server.game("ana", "ben", "cy")
            await play(people, lambda: server.live.view().turn == 2)
            for person in people[:2]:
                asked = await person.slash("concede")
                await person.click(asked, custom_id=asked.control("conceded"))
            assert not server.app.open_tables.tables
            server._table = None
            gc.collect()
            modules = {type(each).__module__ for each in gc.garbage}
        finally:
            gc.set_debug(0)
            gc.garbage.clear()
    lasting = ("bot.ui.display", "bot.tables", "bot.engine.game", "discord.ui")
    assert not [name for name in modules if name.startswith(lasting)]


@pytest.mark.parametrize(("last_click", "walks"), [(0, [10, 20]), (9, [12, 22]), (99, [])])
async def test_everything_is_walked_only_in_a_lull(monkeypatch, last_click, walks):
    monkeypatch.setattr(gc_tuning, "INTERVAL", 0)
    monkeypatch.setattr(gc_tuning, "THOROUGH", 10)
    monkeypatch.setattr(gc_tuning, "LULL", 3)
    with patch.object(gc_tuning, "gc") as collector:
        rounds, walked = collector.collect, []
        collector.unfreeze.side_effect = lambda: walked.append(rounds.call_count + 1)
        task = asyncio.create_task(
            gc_tuning.keep_tidy(lambda: min(rounds.call_count + 1, last_click))
        )
        while rounds.call_count < 25:
            await asyncio.sleep(0)
        assert walked == walks
        task.cancel()
        await asyncio.wait([task])


def test_pictures_in_memory_keep_to_their_allowance():
    recent = Recent(10)
    for key in "aba":
        recent.put(key, b"1234")
    assert recent.get("b") == b"1234"
    recent.put("c", b"1234")
    assert [key in recent for key in "abc"] == [False, True, True]
    recent.put("large", bytes(11))
    assert recent.get("large") is None
