"""One open page: its requests are answered in order, and it is told of every change."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from simcord import InteractionResult

from bot.cli.demo import requests
from bot.cli.demo.feed import Feed, changes
from bot.cli.demo.visitor import Json, Visitor
from bot.errors import Refusal

_LOOK_EVERY = 0.25  # seconds


class Connection:
    def __init__(self, socket: web.WebSocketResponse, visitor: Visitor, feed: Feed) -> None:
        self._socket, self._visitor, self._feed = socket, visitor, feed
        self._shown: Json = {}
        self._version: object = None
        self._form: InteractionResult | None = None

    async def run(self) -> None:
        watching = asyncio.create_task(self._watch())
        try:
            async for received in self._socket:
                if received.type is WSMsgType.TEXT:
                    answer = await self._answer(received.data)
                    await self._update()  # first, so that an answered page is up to date
                    await self._send({"answer": answer})
        finally:
            watching.cancel()

    async def _watch(self) -> None:
        while True:
            await self._update()
            await asyncio.sleep(_LOOK_EVERY)

    async def _update(self) -> None:
        if self._version != self._feed.version:
            self._version = self._feed.version
            snapshot = await self._feed.snapshot()
            old, self._shown = self._shown, snapshot
            await self._send({"changes": changes(old, snapshot)})

    async def _send(self, data: Json) -> None:
        with suppress(ConnectionError):  # the page was closed or reloaded meanwhile
            await self._socket.send_json(data)

    async def _answer(self, text: str) -> Json:
        try:
            return await self._carry_out(requests.decode(text))
        except (Refusal, msgspec.DecodeError) as error:
            return {"error": str(error)}

    async def _carry_out(self, request: requests.AnyRequest) -> Json:
        visitor, place = self._visitor, request.place
        match request:
            case requests.Say():
                await visitor.say(place, request.text)
                return {}
            case requests.Suggest(name=name, options=options, option=option, typed=typed):
                return {"choices": await visitor.suggest(place, name, options, option, typed)}
            case requests.Click():
                result = await visitor.click(place, request.message, request.control)
            case requests.Choose():
                result = await visitor.choose(
                    place, request.message, request.control, request.values
                )
            case requests.Command():
                result = await visitor.command(place, request.name, request.options)
            case requests.Submit():
                if self._form is None:
                    raise Refusal("No form is open.")
                files = {id: [(f.name, f.data) for f in sent] for id, sent in request.files.items()}
                result = await visitor.submit(place, self._form, {**request.values, **files})
        if not result.acknowledged:
            raise Refusal("The bot did not answer.")
        self._form = result if result.modal else None
        return {"form": result.modal}
