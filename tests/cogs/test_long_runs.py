"""However much follows from one click, it is committed on the way, and others can step in."""

import asyncio

import pytest

from bot.engine.prompts import Concede
from bot.tables import live, play
from tests.cogs.staging import NAP, staged
from tests.support.autopilot import awaited
from tests.support.made_up import card
from tests.support.scenario import Seat

ECHO = card("Circle", "{0}", "Enchantment", "Whenever you gain life, you gain 1 life.")


@pytest.fixture
async def looping(server, monkeypatch):
    """The click that began a loop has come back, and the loop runs on."""
    monkeypatch.setattr(play, "STRETCH", 10)
    monkeypatch.setattr(live, "STRETCHES_A_CLICK", 2)
    ana, *_ = await staged(server, Seat(hand=[NAP], battlefield=[ECHO]), Seat(), Seat(hand=[NAP]))
    prompt = awaited(ana)
    cast = next(at for at, option in enumerate(prompt.options) if option.kind == "cast")
    await server.live.act(prompt.answer(cast))
    assert server.live.table.unfinished and server.live.view().seats[0].life > 21
    return server.live


async def test_a_concession_gets_in(looping):
    await looping.act(Concede(0))
    assert (looping.table.unfinished, looping.view().waiting) == (False, (2,))


async def test_the_table_can_be_ended(looping):
    await looping.end()
    assert (looping.table.stage, looping.view().outcome) == ("over", None)


async def test_it_goes_on_after_a_restart(server, looping, monkeypatch):
    looping.stop()
    await asyncio.sleep(0)
    monkeypatch.setattr("bot.engine.turns.flow.MAX_OPERATIONS", 40)
    monkeypatch.setattr(live, "STRETCHES_A_CLICK", 20)
    await server.restart()
    table = await server.app.open_tables.find(looping.id)
    assert table.view().outcome.result == "draw"
