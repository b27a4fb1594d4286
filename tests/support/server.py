"""The real bot, with its real database, on a simulated Discord server."""

import copy
import json
import logging
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock, patch

import discord
import simcord
from simcord.actors import _dispatch_actor_interaction
from simcord.backend.models.channel import Overwrite, OverwriteType
from simcord.backend.serializers import message_payload
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.client import Chieftains
from bot.config import Settings
from bot.ui.display.table_output import Tuning
from tests.support import validator
from tests.support.cards import MTGJSON

# simcord waits in earnest for any timer shorter than its patience. Longer ones need advance_time.
PATIENCE = 90
QUICK = Tuning(
    board_delay=0,
    retry_delay=PATIENCE + 10,
    pictures=False,
    emojis=False,
    clocks=False,
    request_rate=None,
    sets_ahead=0,
)


class Message(ResponseMessage):
    """A message as it stands now: it follows the bot's edits."""

    def __init__(self, env, message):
        super().__init__(env, message)
        self._first_components = copy.copy(message.components)

    @property
    def first_labels(self):
        """As they were when it was looked up."""
        return [c["label"] for c in walk_components(self._first_components) if "label" in c]

    def lost_button(self, label):
        """The id of a button that it had when it was looked up, and has no longer."""
        earlier = walk_components(self._first_components) if label not in self.labels else ()
        return next((c["custom_id"] for c in earlier if c.get("label") == label), None)

    @property
    def text(self):
        embeds = (f"{e.title or ''}\n{e.description or ''}" for e in self.embeds)
        return "\n".join([self.content or "", *embeds])

    @property
    def controls(self):
        found = walk_components(self._message.components)
        return {c["custom_id"]: c for c in found if "custom_id" in c}

    @property
    def labels(self):
        return [c["label"] for c in self.controls.values() if "label" in c]

    def control(self, verb):
        """The id of the first button or menu that leads to this verb, or None."""
        return next((id for id in self.controls if id.partition(":")[0] == verb), None)

    def values(self, custom_id):
        return [option["value"] for option in self.controls[custom_id].get("options", ())]


class Person:
    """Acts as a member in the server, and as a user in their DMs."""

    def __init__(self, server, name, nick=None, roles=()):
        self.server = server
        self.user = server.env.create_user(name)
        self.member = server.guild.add_member(self.user, nick=nick, roles=roles)
        self.id = self.user.id

    @property
    def seat(self):
        return self.server.live.table.seat_of(self.id)

    @property
    def view(self):
        return self.server.live.view(self.seat)

    @property
    def dms(self):
        return self.server.messages(self.user.dm_channel)

    @property
    def private(self):
        """Their DMs and their ephemeral messages, oldest first."""
        here = [m for m in self.server.messages(self.server.channel, self) if m.ephemeral]
        return sorted([*self.dms, *here], key=lambda message: message.id)

    @property
    def panel(self):
        return next(m for m in reversed(self.private) if "Your hand:" in m.text)

    @property
    def own(self):
        return self.view.seats[self.seat]

    def close_dms(self, status=403, code=50007):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.server.env.inject_error("POST", path, status=status, code=code, times=None)

    async def slash(self, command, /, *, channel=None, **options):
        place = channel or self.server.channel
        return self._answer(await self.member.slash(place, command, **options))

    async def dm_slash(self, command, /, **options):
        return self._answer(await self.user.slash(command, **options))

    async def suggestions(self, command, option, typed=""):
        offered = await self.member.autocomplete(self.server.channel, command, option, typed)
        assert len(offered) <= 25
        assert all(0 < len(c["name"]) <= 100 and len(c["value"]) <= 100 for c in offered)
        return {choice["name"]: choice["value"] for choice in offered}

    async def click(self, message, label=None, *, custom_id=None):
        actor = self._actor(message)
        if label and isinstance(message, Message) and (lost := message.lost_button(label)):
            return await self.click_late(message, lost)
        return self._answer(await actor.click(message, label=label, custom_id=custom_id))

    async def click_late(self, message, custom_id, *values):
        """As from a phone that still shows a button or menu which the bot has since removed."""
        data = {"custom_id": custom_id, "component_type": 2}
        if values:
            data |= {"component_type": 3, "values": [str(value) for value in values]}
        actor = self._actor(message)
        place = self.user.dm_channel if actor is self.user else self.server.channel
        shown = {"message": dict(message_payload(self.server.env.backend, message._message))}
        result = await _dispatch_actor_interaction(
            actor, 3, place, data, extra=shown, source_message_id=message.id
        )
        return self._answer(result)

    async def select(self, message, custom_id, *values):
        chosen = [str(value) for value in values]
        return self._answer(await self._actor(message).select(message, chosen, custom_id=custom_id))

    async def fill_in(self, message, custom_id, text):
        """Press a button that opens a form, and submit it."""
        actor = self._actor(message)
        opened = await actor.click(message, custom_id=custom_id)
        return self._answer(await actor.submit_modal(opened, {"text": text}))

    async def paste(self, command, text, **options):
        opened = await self.member.slash(self.server.channel, command, **options)
        return self._answer(await self.member.submit_modal(opened, {"text": text}))

    def _actor(self, message):
        return self.user if message.channel_id == self.user.dm_channel.id else self.member

    def _answer(self, result):
        assert result.acknowledged
        shown = result.followups[0] if result.followups else result.response
        return shown and Message(self.server.env, shown._message)


class Server:
    def __init__(self, home, tuning, seed, scryfall=""):
        # An empty folder stands in for MTGJSON, so that nothing is ever downloaded.
        (home / "no-sets").mkdir(parents=True, exist_ok=True)
        self.settings = Settings(home, str(MTGJSON or home / "no-sets"), scryfall=scryfall)
        self.tuning, self.seed = tuning, seed
        self.bot = self.new_bot()
        self.env = self.guild = self.channel = self._table = None
        self.errors = []

    def new_bot(self):
        return Chieftains(self.settings, self.tuning, lambda: self.seed)

    @property
    def app(self):
        return self.bot.app

    @property
    def live(self):
        """The channel's table, kept within reach after it ends."""
        self._table = self.app.open_tables.in_channel(self.channel.id) or self._table
        return self._table

    def person(self, name, **details):
        return Person(self, name, **details)

    def messages(self, channel=None, viewer=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [Message(self.env, m) for m in stored if m.visible_to(viewer and viewer.id)]

    @property
    def board(self):
        """The table's public message: its lobby, board or result."""
        return next(m for m in reversed(self.messages()) if m.embeds and m.controls)

    def requests(self, method, channel):
        path = f"/channels/{channel.id}/messages"
        return [r for r in self.env.http_requests if r.method == method and r.path.startswith(path)]

    @asynccontextmanager
    async def at_once(self):
        """Within this, an action on `member` or `user` does not wait for the bot to finish."""
        with patch.object(self.env, "_settle_internal", AsyncMock()):
            yield
        await self.env.settle()

    def deny(self, *permissions):
        """Take these from the bot in the channel, and give back any others."""
        backend, denied = self.env.backend, discord.Permissions(**dict.fromkeys(permissions, True))
        member = Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied.value)
        backend.set_overwrite(self.channel.id, member)

    async def restart(self):
        await self.env.settle()
        await self.bot.close_app()
        self.bot = self.new_bot()
        await self.env.restart_bot(self.bot)
        await self.env.settle()

    async def lobby(self, *names, **options):
        people = [self.person(name) for name in names]
        await people[0].slash("table create", **options)
        for person in people[1:]:
            await person.click(self.board, "Join")
        return people

    async def start(self, people):
        if self.live.table.format.teams:
            for person in people[1:]:
                await person.click(self.board, "Accept rules")
        await people[0].click(self.board, "Start")
        assert self.live.started

    async def game(self, *names, **options):
        people = await self.lobby(*names, **options)
        await self.start(people)
        return people


class _Errors(logging.Handler):
    def __init__(self, found):
        super().__init__(logging.WARNING)
        self.found = found

    def emit(self, record):
        if record.levelno >= logging.ERROR or "rejected" in record.getMessage():
            self.found.append(self.format(record))


@asynccontextmanager
async def simulated_server(home, tuning=QUICK, seed=1, patience=PATIENCE, scryfall=""):
    """The bot survives its own mistakes by logging them. Here they fail the test."""
    server = Server(home, tuning, seed, scryfall)
    handler = _Errors(server.errors)
    logging.getLogger("bot").addHandler(handler)
    # Not simcord.run, which must end in the task that began it, and a fixture does not.
    env = server.env = simcord.Env(server.bot, shard_count=1, settle_timeout=patience)
    try:
        await env.start()
        server.guild = env.create_guild()
        server.channel = server.guild.create_text_channel("magic")
        yield server
    finally:
        logging.getLogger("bot").removeHandler(handler)
        await env.shutdown()
        await server.bot.close_app()
        assert not server.errors, "\n".join(server.errors)
    env.raise_errors()
    validator.assert_all_valid()


def request_text(request):
    return json.dumps(request.json, ensure_ascii=False)
