"""Strong bots think in a worker process, and the game does not depend on it."""

import asyncio

import pytest

from bot.ai.simulation import deal
from bot.cards.starter import starter_set
from bot.games import new_game
from bot.tables import searcher as searching
from bot.tables.searcher import Searcher
from tests.support.autopilot import play


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """So that a slow machine is not taken for a worker that has hung."""
    monkeypatch.setattr(searching, "LONGEST_SEARCH", 600)
    monkeypatch.setattr(searching, "LONGEST_WAIT", 600)


async def test_the_host_picks_easy_or_strong_bots(server):
    ana, ben = server.person("ana"), server.person("ben")
    await ana.slash("table create", bots=2)
    settings = await ana.slash("table settings")
    assert "Easy bots" in settings.text
    assert "Strong bots" in (await ana.click(settings, "Switch to strong bots")).text
    await ben.slash("table join")
    await ben.slash("table settings", difficulty="easy")
    await server.restart()
    assert server.live.table.rules.difficulty == "strong"
    assert "Easy bots" in (await ana.slash("table settings", difficulty="easy")).text


async def test_easy_bots_start_no_process(server):
    people = await server.game("ana", bots=2)
    await play(people, lambda: server.live.view().turn >= 6)
    searcher = server.app.open_tables.searcher
    assert (searcher.asked, searcher.process) == (0, None)


async def test_strong_bots_search_in_the_worker_and_play_on_when_it_dies(server):
    ana, searcher = server.person("ana"), server.app.open_tables.searcher
    await ana.slash("table create", bots=2, difficulty="strong")
    await server.start([ana])
    await play([ana], lambda: searcher.asked >= 2)
    assert (searcher.asked >= 2, searcher.missed) == (True, 0)
    searcher.process.kill()
    await play([ana], lambda: searcher.missed >= 2)
    turn = server.live.view().turn
    await play([ana], lambda: server.live.view().turn > turn)
    assert searcher.missed >= 2 and searcher.process is None
    assert server.live.view().turn > turn or server.live.view().outcome


@pytest.fixture
async def searcher():
    yield (made := Searcher())
    await made.close()


async def test_a_busy_worker_turns_decisions_away_and_a_dead_one_is_replaced(searcher, monkeypatch):
    monkeypatch.setattr(searching, "MOST_WAITING", 2)
    monkeypatch.setattr(searching, "REST", 0)
    game = new_game(deal(starter_set(), "chieftains", 3, 1))
    found = await asyncio.gather(*(searcher.picks(game, 0, "seed") for _ in range(3)))
    assert found[0] == found[1] != found[2] is None
    searcher.process.kill()
    assert [await searcher.picks(game, 0, "seed") for _ in range(2)] == [None, found[0]]
    process = searcher.process
    await searcher.close()
    assert process.poll() is not None and await searcher.picks(game, 0, "seed") is None
