"""Enough of Discord, on 127.0.0.1, for a real bot process: its gateway, its API and its limit.

simcord lives inside the bot's process, so it can neither outlast a kill nor time the bot.
"""

import asyncio
import itertools
import json
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import BodyPartReader, web

from tests.support import validator

Json = dict[str, Any]

LIMIT = 50  # requests a second, other than those that answer an interaction
TOKEN = "loopback.token.of-no-real-bot"
BOT = 10**17
_DM = 10**16  # a person's DM channel is their id plus this
_APPLICATION = {
    "id": str(BOT),
    "name": "Chieftains",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "verify_key": "",
}


def dm_channel(user: int) -> int:
    return user + _DM


def reader_of(channel: int) -> int:
    return channel - _DM


def _user(user: int) -> Json:
    name = "Chieftains" if user == BOT else f"user{user % 100_000}"
    return {"id": str(user), "username": name, "discriminator": "0", "avatar": None} | (
        {"bot": True} if user == BOT else {}
    )


@dataclass
class Message:
    id: int
    channel: int
    body: Json = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)  # their ids, by name

    @property
    def content(self) -> str:
        return self.body.get("content") or ""

    @property
    def controls(self) -> list[Json]:
        return [each for row in self.body.get("components") or () for each in row["components"]]

    def as_json(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel),
            "author": _user(BOT),
            "type": 0,
            "content": self.content,
            "embeds": [self._resolved(embed) for embed in self.body.get("embeds") or ()],
            "components": self.body.get("components") or [],
            "attachments": [],  # as on Discord, those that embeds show are not listed
        }

    def _resolved(self, embed: Json) -> Json:
        name = embed.get("image", {}).get("url", "").removeprefix("attachment://")
        if name not in self.files:
            return embed
        url = f"http://127.0.0.1/attachments/{self.channel}/{self.files[name]}/{name}?ex=0"
        return embed | {"image": {"url": url}}


@dataclass
class Interaction:
    user: int
    message: Message
    sent: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    answered: float | None = None
    answer: "asyncio.Future[Message]" = field(default_factory=asyncio.Future)


class Discord:
    """Everyone who acts does so in their DMs, which costs the bot the most counted requests."""

    def __init__(self, limited: bool) -> None:
        self.url, self._limited = "", limited
        self.ready = asyncio.Event()
        self.watchers: list[Callable[[Message], None]] = []  # of each message sent or edited
        self.requests: Counter[str] = Counter()  # that count against the limit
        self.refused = 0  # for passing it
        self.logins = 0
        # Given a request's method and body, the status and code of an error to answer it with.
        self.refuses: Callable[[str, Any], tuple[int, int] | None] = lambda method, body: None
        self._commands: list[Json] = []
        self._recent: deque[float] = deque()
        self._ids = itertools.count(2 * BOT)
        self._sequence = itertools.count(1)
        self._messages: dict[int, Message] = {}
        self._nonces: dict[str, Message] = {}
        self._interactions: dict[str, Interaction] = {}
        self._emojis: list[Json] = []
        self._socket: web.WebSocketResponse | None = None

    def messages_in(self, channel: int) -> list[Message]:
        return [message for message in self._messages.values() if message.channel == channel]

    # What people do

    async def click(
        self, user: int, message: Message | None, custom_id: str, values: Sequence[str] = ()
    ) -> Interaction:
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        clicked = message or self._create(dm_channel(user), {})
        return await self._interact(user, clicked, 3, data, {"message": clicked.as_json()})

    async def command(self, user: int, name: str, texts: Json | None = None) -> Interaction:
        options = [{"type": 3, "name": key, "value": text} for key, text in (texts or {}).items()]
        data = {"id": "1", "name": name, "type": 1, "options": options}
        return await self._interact(user, self._create(dm_channel(user), {}), 2, data, {})

    async def _interact(
        self, user: int, message: Message, kind: int, data: Json, more: Json
    ) -> Interaction:
        serial = str(next(self._ids))
        token = f"secret{serial}"
        self._interactions[token] = interaction = Interaction(user, message)
        channel = {"id": str(message.channel), "type": 1, "recipients": [_user(user)]}
        event = {"id": serial, "token": token, "type": kind, "version": 1, "data": data}
        event |= {"application_id": str(BOT), "attachment_size_limit": 10 * 2**20}
        event |= {"user": _user(user), "channel": channel, "channel_id": channel["id"]}
        await self._dispatch("INTERACTION_CREATE", event | more)
        return interaction

    # The gateway

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                op = frame.json()["op"] if isinstance(frame.data, str) else None
                if op == 1:
                    await asyncio.sleep(0.05)  # discord.py misreads an answer that is instant
                    await socket.send_json({"op": 11})
                elif op == 2:
                    self._socket, self.logins = socket, self.logins + 1
                    ready = {"user": _user(BOT), "guilds": [], "session_id": "1", "shard": [0, 1]}
                    ready["resume_gateway_url"] = gateway_of(self.url)
                    await self._dispatch("READY", ready)
                    self.ready.set()
        return socket

    async def _dispatch(self, name: str, data: Json) -> None:
        if self._socket is not None:
            with suppress(ConnectionError):  # the bot may have been killed
                await self._socket.send_json(
                    {"op": 0, "t": name, "s": next(self._sequence), "d": data}
                )

    # The API

    async def _api(self, request: web.Request) -> web.Response:
        path = request.match_info["path"].split("/")
        try:
            body, files = await _body(request)
        except (ConnectionError, ValueError):  # half a request, from a bot that was killed
            return _json({"message": "Bad request", "code": 0}, 400)
        if validator.note(request.method, "/".join(path), body, files):
            return _json({"message": "Invalid Form Body", "code": 50035}, 400)
        if refusal := self.refuses(request.method, body):
            return _json({"message": "Refused", "code": refusal[1]}, refusal[0])
        if path[0] in ("interactions", "webhooks"):
            return await self._answer(request.method, path, body)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if self._limited and len(self._recent) >= LIMIT:
            self.refused += 1
            return _json({"retry_after": self._recent[0] + 1 - now, "global": True}, 429)
        self._recent.append(now)
        to_a_person = path[0] == "channels" and int(path[1]) > BOT + _DM
        self.requests[f"{request.method} {'DM' if to_a_person else path[0]}"] += 1
        return await self._counted(request.method, path, body)

    async def _counted(self, method: str, path: list[str], body: Any) -> web.Response:
        match method, path:
            case "POST", ["channels", channel, "messages"]:
                if (message := self._nonces.get(body["nonce"])) is None:
                    message = self._nonces[body["nonce"]] = self._create(int(channel), {})
                    await self._show(message, body, "MESSAGE_CREATE")
                return _json(message.as_json())
            case "PATCH", ["channels", _, "messages", serial] if int(serial) in self._messages:
                return await self._show(self._messages[int(serial)], body, "MESSAGE_UPDATE")
            case "DELETE", ["channels", _, "messages", serial]:
                self._messages.pop(int(serial), None)
                return web.Response(status=204)
            case _, ["channels", *_]:
                return _json({"message": "Unknown Message", "code": 10008}, 404)
            case "POST", ["users", "@me", "channels"]:
                user = int(body["recipient_id"])
                return _json({"id": str(dm_channel(user)), "type": 1, "recipients": [_user(user)]})
            case "GET", ["guilds", _, "members", member]:
                return _json({"user": _user(int(member)), "roles": [], "flags": 0})
            case "GET", ["users", "@me"]:
                return _json(_user(BOT))
            case "GET", ["oauth2", "applications", "@me"]:
                return _json(_APPLICATION | {"owner": _user(BOT + 1)})
            case "GET", ["gateway", "bot"]:
                return _json({"shards": 1, "url": gateway_of(self.url), "session_start_limit": {}})
            case "GET" | "PUT", ["applications", _, "commands"]:
                self._commands = body if method == "PUT" else self._commands
                return _json(self._commands)
            case "GET", ["applications", _, "emojis"]:
                return _json({"items": self._emojis})
            case "POST", ["applications", _, "emojis"]:
                self._emojis.append({"id": str(next(self._ids)), "name": body["name"]})
                return _json(self._emojis[-1])
        return _json({"message": "404: Not Found", "code": 0}, 404)

    async def _answer(self, method: str, path: list[str], body: Json) -> web.Response:
        interaction = self._interactions[path[2]]
        if path[0] == "interactions":
            interaction.acknowledged = time.monotonic()
            if body["type"] not in (4, 7):  # deferred
                return _json({"interaction": {"id": path[1], "type": 3}})
            body = body["data"]
        if method == "DELETE":
            return web.Response(status=204)
        if method == "POST":
            message = self._create(interaction.message.channel, {})
        else:
            message = (
                interaction.message if path[4] == "@original" else self._messages[int(path[4])]
            )
        event = "MESSAGE_CREATE" if method == "POST" else "MESSAGE_UPDATE"
        shown = await self._show(message, body, event)
        if not interaction.answer.done():
            interaction.answered = time.monotonic()
            interaction.answer.set_result(message)
        return _json({"interaction": {"id": path[1]}}) if path[0] == "interactions" else shown

    def _create(self, channel: int, body: Json) -> Message:
        message = Message(next(self._ids), channel, body)
        self._messages[message.id] = message
        return message

    async def _show(self, message: Message, body: Json, event: str) -> web.Response:
        message.body = message.body | body
        message.files = {  # an upload's id is its place in the request
            each["filename"]: each["id"] if int(each["id"]) > BOT else str(next(self._ids))
            for each in message.body.get("attachments") or ()
        }
        for watcher in self.watchers:
            watcher(message)
        if message.channel > BOT + _DM:  # the bot's intents bring it its own DMs
            await self._dispatch(event, message.as_json())
        return _json(message.as_json())


def gateway_of(url: str) -> str:
    return f"{url.replace('http:', 'ws:')}/gateway"


async def _body(request: web.Request) -> tuple[Any, list[tuple[str, int]]]:
    """Its JSON, and the name and size of each upload."""
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or b"{}"), []
    body, files = {}, []
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name == "payload_json":
            body = json.loads(await part.read())
        elif isinstance(part, BodyPartReader):
            files.append((part.filename or "", len(await part.read())))
    return body, files


def _json(value: object, status: int = 200) -> web.Response:
    # discord.py takes a 429 with no Via for a ban, and wants no charset in the type.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(value).encode(), status=status, headers=headers)


@asynccontextmanager
async def simulated_discord(*, limited: bool = True) -> AsyncIterator[Discord]:
    discord, app = Discord(limited), web.Application(client_max_size=25 * 2**20)
    app.router.add_get("/gateway", discord._gateway)
    app.router.add_route("*", "/api/{path:.*}", discord._api)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield discord
    finally:
        await runner.cleanup()
