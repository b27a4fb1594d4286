import asyncio
import gc
import io
import logging
from unittest.mock import patch

import pytest

from bot.cli.logs import SafeFormatter, StageLog
from tests.support.autopilot import play

TOKEN, CARD = "the.bots-token", "Hidden Dragon"


@pytest.fixture
def written(caplog):
    caplog.set_level(logging.INFO)
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(SafeFormatter(TOKEN))
    logging.getLogger().addHandler(handler)
    yield handler.stream.getvalue
    logging.getLogger().removeHandler(handler)


async def test_a_game_and_its_failure_are_logged_with_no_card_and_no_name(server, written):
    server.app.open_tables.listeners.append(StageLog([]))
    people = await server.game("anastasia", "ben", "cy")
    ana = people[0]
    cards = {card.name for pack in server.live.setup.libraries for card in pack}
    with patch.object(type(server.live._game), "save", side_effect=KeyError(cards)):
        await ana.slash("draft", choice="Forest")
    server.errors.clear()
    await play(people, lambda: server.live.view().turn == 2)
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    log = written()
    for line in ("Table 1 opened", "started: chieftains, STARTER, 3 seats", "ended: no result"):
        assert log.count(line) == 1
    assert "failed at table 1" in log and "live.py" in log and "KeyError" in log
    assert not any(secret in log for secret in (*cards, "anastasia"))


def test_tokens_and_the_words_of_errors_are_left_out(written):
    log = logging.getLogger("discord.http")
    log.warning("Bot %s at https://discord.example/api/webhooks/12/aW50ZXJh-c_t/messages", TOKEN)
    log.warning("It failed: %s", ValueError(CARD))
    try:
        try:
            raise KeyError(CARD)
        except KeyError as error:
            raise OSError(28, "No space left on device") from error
    except OSError:
        log.exception("And again")
    assert not any(secret in written() for secret in (TOKEN, CARD, "aW50ZXJh"))
    assert all(clue in written() for clue in ("ValueError", "KeyError", "No space left"))


async def test_a_task_that_nobody_awaits_does_not_quote_its_error(written):
    async def fail():
        raise KeyError(CARD)

    await asyncio.wait([asyncio.create_task(fail())])
    await asyncio.sleep(0)
    gc.collect()
    assert "never retrieved" in written() and CARD not in written()
