"""The demo's server, without a browser."""

import aiohttp
import pytest

from bot.cli.demo.server import serve_page
from bot.cli.demo.visitor import Visitor
from tests.support.server import simulated_server


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path) as server:
        yield server


@pytest.fixture
async def page(server):
    ana = server.ana = server.person("ana")
    async with serve_page(Visitor(server.env, ana.member, server.channel)) as page:
        yield page


@pytest.fixture
async def client(page):
    async with aiohttp.ClientSession(page.url) as client:
        yield client


async def ask(socket, **request):
    await socket.send_json(request)
    while "answer" not in (received := await socket.receive_json()):
        pass
    return received["answer"]


async def test_other_origins_and_hosts_are_refused(page, client):
    own = page.url.rstrip("/")
    port = own.rpartition(":")[2]
    for headers in (
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1"},
        {"Host": f"example.org:{port}"},
        {"Host": f"localhost.example.org:{port}", "Origin": f"http://localhost.example.org:{port}"},
    ):
        assert (await client.get("/", headers=headers)).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect("/socket", headers=headers)
    for headers in ({"Origin": own}, {"Host": f"localhost:{port}"}):
        served = await client.get("/", headers=headers)
        assert served.status == 200
        assert "default-src 'self'" in served.headers["Content-Security-Policy"]


async def test_only_the_pages_own_files_are_served(client):
    assert (await client.get("/main.js")).content_type == "text/javascript"
    for path in ("/..%2Fstarter.json", "/starter.json", "/files/1"):
        assert (await client.get(path)).status == 404


async def test_other_peoples_private_messages_are_not_shown(server, page):
    await server.person("ben").slash("help")
    assert (await page.snapshot())["messages"] == {}
    await server.ana.slash("help")
    assert [shown["private"] for shown in (await page.snapshot())["messages"].values()] == [True]


async def test_a_bad_request_is_told_why_and_the_next_one_works(server, client):
    here = str(server.channel.id)
    create = {"kind": "command", "place": here, "name": "table create"}
    refused = [
        ({"kind": "dance"}, "dance"),
        ({"kind": "say", "place": "1", "text": "hello"}, "channel is gone"),
        ({"kind": "say", "place": here, "text": "a" * 2_001}, "2000"),
        ({"kind": "click", "place": here, "message": "1", "control": "x"}, "message is gone"),
        ({"kind": "submit", "place": here, "values": {}, "files": {}}, "No form"),
        (create | {"options": {"bots": "many"}}, "“bots” takes a number"),
        (create | {"options": {"bots": "99"}}, "bots"),
        (create | {"options": {"colour": "red"}}, "no option “colour”"),
    ]
    async with client.ws_connect("/socket") as socket:
        for request, why in refused:
            assert why in (await ask(socket, **request))["error"]
        assert "error" not in await ask(socket, **create, options={"bots": "2", "set": "starter"})
    assert len(server.live.table.seats) == 3
