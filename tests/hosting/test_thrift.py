"""Work that discord.py and aiohttp are spared, by means that a new release could break."""

from io import BytesIO
from unittest.mock import Mock, patch

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.http_writer import StreamWriter
from aiohttp.test_utils import RawTestServer

from bot.ui.delivery import thrift


@pytest.mark.parametrize("size", [1_000, thrift.WHOLE + 1])
async def test_an_upload_arrives_whole_and_a_small_one_in_one_write(size):
    picture, heard = bytes(range(250)) * (size // 250 + 1), {}

    async def take(request):
        async for part in await request.multipart():
            chunks = []
            while chunk := await part.read_chunk():  # `read` refuses over a megabyte
                chunks.append(chunk)
            heard[part.name, part.filename] = b"".join(chunks)
        return web.Response(status=204)

    form = aiohttp.FormData(quote_fields=False)
    form.add_field("payload_json", '"❤️"')
    form.add_field("files[0]", BytesIO(picture), filename="board.png")
    with patch.object(
        StreamWriter, "write", autospec=True, side_effect=StreamWriter.write
    ) as write:
        async with (
            RawTestServer(take, host="127.0.0.1") as server,
            aiohttp.ClientSession(connector=thrift.WholeUploads()) as session,
            session.post(server.make_url("/"), data=form) as response,
        ):
            assert response.status == 204
    assert heard == {("payload_json", None): '"❤️"'.encode(), ("files[0]", "board.png"): picture}
    assert (write.call_count == 1) == (size < thrift.WHOLE)


async def test_lapsed_rate_limits_are_dropped_once_a_minute():
    client = discord.Client(intents=discord.Intents.none())
    thrift.sweep_limits_rarely(client)
    limits = client.http._buckets
    with patch.object(thrift, "time") as clock:
        for now, left in ((1, 1), (thrift.SWEEP, 302), (1 + thrift.SWEEP, 3)):
            limits |= {str(key): Mock(is_inactive=lambda: True) for key in range(300)}
            clock.monotonic.return_value = now
            client.http.get_ratelimit(f"channel {now}")
            assert len(limits) == left


async def test_only_a_persons_dm_is_parsed(server):
    (ana,) = await server.lobby("ana")
    with patch.object(server.bot, "dispatch", wraps=server.bot.dispatch) as dispatch:
        server.bot._connection.dispatch = dispatch
        await ana.user.send_dm("hello")
    heard = [call.args[1].content for call in dispatch.call_args_list if call.args[0] == "message"]
    assert heard == ["hello"] and len(ana.dms) == 2
