import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.ui.pictures import scryfall
from bot.ui.pictures.scryfall import ArtCache
from tests.pictures.boards import card, jpeg

ART = jpeg()
CARDS = [card(scryfall_id=f"ab00000{n}-0000-4000-8000-000000000000") for n in range(5)]
IDS = [each.scryfall_id for each in CARDS]


@pytest.fixture
async def server():
    state = SimpleNamespace(requests=[], reply={"body": ART}, gate=asyncio.Event())
    state.gate.set()

    async def handle(request):
        state.requests.append(request)
        await state.gate.wait()
        return web.Response(**state.reply)

    app = web.Application()
    app.router.add_get("/{path:.*}", handle)
    async with TestServer(app, host="127.0.0.1") as running:
        state.url, state.stop = str(running.make_url("/")), running.close
        yield state
        state.gate.set()


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(scryfall, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def cache(server, tmp_path):
    return ArtCache(server.url, tmp_path, pause=0)


async def fetched(cache, cards):
    await cache.lookup(cards)
    await cache.settled()
    found = await cache.lookup(cards)
    await cache.settled()
    return found


async def test_a_lookup_does_not_wait_and_each_picture_is_fetched_once(cache, server):
    server.gate.clear()
    assert await cache.lookup(CARDS) == {}
    assert await cache.lookup(CARDS * 2) == {}
    server.gate.set()
    assert await fetched(cache, CARDS) == dict.fromkeys(IDS, ART)
    assert len(server.requests) == len(CARDS)


async def test_the_request_is_what_scryfall_asks_for(cache, server):
    await fetched(cache, CARDS[:1])
    (request,) = server.requests
    assert request.path == f"/normal/front/a/b/{IDS[0]}.jpg"
    assert request.headers["User-Agent"].startswith("Chieftains/")
    assert request.headers["Accept"] == "image/jpeg"


async def test_pictures_outlast_a_restart(cache, server, tmp_path):
    await cache.prefetch(CARDS)
    await cache.settled()
    assert list(await ArtCache(server.url, tmp_path).lookup(CARDS)) == IDS


async def test_cards_on_show_go_before_prefetched_ones(cache, server):
    server.gate.clear()
    await cache.prefetch(CARDS)
    await cache.lookup(CARDS[-1:])
    server.gate.set()
    await cache.settled()
    assert any(IDS[-1] in request.path for request in server.requests[:2])


async def test_an_empty_address_turns_it_off(cache, tmp_path):
    await fetched(cache, CARDS[:1])
    assert await fetched(ArtCache("", tmp_path), CARDS) == {}


async def test_cards_without_a_proper_id_are_not_asked_for(cache, server):
    assert await fetched(cache, [card(), card(scryfall_id="../elsewhere")]) == {}
    assert not server.requests


async def test_the_least_recently_used_leave_the_disk(server, tmp_path):
    (tmp_path / "holiday.jpg").write_bytes(ART)
    cache = ArtCache(server.url, tmp_path, memory_bytes=0, disk_bytes=2 * len(ART), pause=0)
    for index in (0, 1, 0, 2):
        await fetched(cache, [CARDS[index]])
    assert {path.stem for path in tmp_path.iterdir()} == {IDS[0], IDS[2], "holiday"}


async def test_without_a_usable_folder_memory_serves_within_its_bound(server, tmp_path):
    (tmp_path / "file").touch()
    cache = ArtCache(server.url, tmp_path / "file" / "art", memory_bytes=2 * len(ART), pause=0)
    assert len(await fetched(cache, CARDS)) == 2


async def test_a_damaged_file_is_fetched_again(cache, tmp_path):
    (tmp_path / f"{IDS[0]}.jpg").write_bytes(ART[:900])
    assert await fetched(cache, CARDS[:1]) == {IDS[0]: ART}


async def test_a_missing_picture_is_asked_for_once_and_stops_no_other(cache, server):
    server.reply = {"status": 404}
    await fetched(cache, CARDS[:1])
    server.reply = {"body": ART}
    assert list(await fetched(cache, CARDS[:2])) == [IDS[1]]
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "reply",
    [{"status": 500}, {"status": 429}, {"body": b"<html>"}, {"body": ART + bytes(3 << 20)}],
    ids=["error", "too fast", "not a picture", "too large"],
)
async def test_failures_bring_longer_and_longer_rests(cache, server, clock, reply, caplog):
    server.reply = reply
    for wait, requests in ((0, 1), (29, 1), (2, 2), (59, 2), (2, 3)):
        clock.now += wait
        assert await fetched(cache, CARDS) == {}
        assert len(server.requests) == requests
    assert not any(key in caplog.text for key in IDS)
    server.reply = {"body": ART}
    clock.now += 121
    assert list(await fetched(cache, CARDS)) == IDS


async def test_retry_after_is_obeyed(cache, server, clock):
    server.reply = {"status": 429, "headers": {"Retry-After": "600"}}
    for wait, requests in ((0, 1), (599, 1), (2, 2)):
        clock.now += wait
        await fetched(cache, CARDS)
        assert len(server.requests) == requests


async def test_a_server_that_is_down_is_harmless(cache, server, caplog):
    await server.stop()
    assert await fetched(cache, CARDS) == {}
    assert caplog.text.count("unavailable") == 1


async def test_a_server_that_hangs_is_given_up_on(cache, server, monkeypatch, caplog):
    monkeypatch.setattr(scryfall, "_TIMEOUT", 0.05)
    server.gate.clear()
    assert await fetched(cache, CARDS) == {}
    assert "unavailable" in caplog.text


async def test_closing_abandons_the_downloads(cache, server, tmp_path):
    server.gate.clear()
    await cache.lookup(CARDS)
    await cache.close()
    assert await fetched(cache, CARDS) == {}
    assert not list(tmp_path.iterdir())
