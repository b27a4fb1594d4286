"""Serves the page, on loopback and to nobody but the page itself."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import resources
from pathlib import PurePath

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from bot.cli.demo.connection import Connection
from bot.cli.demo.feed import Feed
from bot.cli.demo.visitor import Json, Visitor
from bot.ui.pictures.mana import symbol
from bot.ui.pictures.sprites import png

HOST = "127.0.0.1"
_LONGEST_REQUEST = 16 * 2**20  # the page's 10 MiB of uploads, in base64
# Not `mimetypes`: on Windows it reads the registry, where scripts are often plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_SYMBOL_SIZE = 64
_KEEP = {"Cache-Control": "max-age=3600"}
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site can send a browser here: from its own origin, or under its own host name."""
    own = f"http://{request.host}"
    local = request.host.partition(":")[0] in (HOST, "localhost")
    if not local or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    return await handler(request)


async def _add_guards(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_GUARDS)


class Page:
    url: str

    def __init__(self, visitor: Visitor) -> None:
        self._visitor, self._feed = visitor, Feed(visitor)
        self._static = {file.name: file for file in (resources.files("data") / "demo").iterdir()}
        self._sockets: set[web.WebSocketResponse] = set()
        self._closed = asyncio.Event()

    async def snapshot(self) -> Json:
        """Everything that the page shows."""
        return await self._feed.snapshot()

    async def wait_closed(self) -> None:
        await self._closed.wait()

    async def close(self) -> None:
        self._closed.set()
        for socket in list(self._sockets):
            await socket.close(code=WSCloseCode.GOING_AWAY)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[_own_page_only])
        app.on_response_prepare.append(_add_guards)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/files/{id}", self._attachment)
        app.router.add_get("/mana/{code:[0-9A-Z/]{1,9}}", self._mana)
        app.router.add_get("/{name:[^/]*}", self._file)
        return app

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=_LONGEST_REQUEST, compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Connection(socket, self._visitor, self._feed).run()
        finally:
            self._sockets.remove(socket)
        return socket

    async def _attachment(self, request: web.Request) -> web.Response:
        attachment = self._feed.attachments.get(request.match_info["id"])
        if attachment is None:
            raise web.HTTPNotFound
        # Anything but a picture is only for saving: a file must never run as part of the page.
        kind = attachment.content_type
        return web.Response(
            body=await attachment.read(),
            content_type=kind if kind in _PICTURES else "application/octet-stream",
            headers=_KEEP,
        )

    async def _mana(self, request: web.Request) -> web.Response:
        picture = png(symbol(request.match_info["code"], _SYMBOL_SIZE))
        return web.Response(body=picture, content_type="image/png", headers=_KEEP)

    async def _file(self, request: web.Request) -> web.Response:
        file = self._static.get(request.match_info["name"] or "index.html")
        if file is None:
            raise web.HTTPNotFound
        kind = _TYPES[PurePath(file.name).suffix]
        return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8")


@asynccontextmanager
async def serve_page(visitor: Visitor, port: int | None = None) -> AsyncIterator[Page]:
    page = Page(visitor)
    runner = web.AppRunner(page.application(), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port or 0).start()
        page.url = f"http://{HOST}:{runner.addresses[0][1]}/"
        yield page
    finally:
        await page.close()
        await runner.cleanup()
