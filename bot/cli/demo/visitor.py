"""The person at the page, as a member of the simulated server."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from typing import Any, cast

import discord
from discord import AppCommandOptionType as OptionType
from discord import app_commands
from discord.ext import commands
from simcord import (
    BackendError,
    ChannelHandle,
    Env,
    InteractionResult,
    MemberActor,
    SetupError,
    UserHandle,
)

from bot.cli.demo.requests import Upload
from bot.errors import Refusal

Json = dict[str, Any]


class Visitor:
    def __init__(
        self, env: Env, member: MemberActor, channel: ChannelHandle, *, real_time: bool = False
    ) -> None:
        """With `real_time`, the simulator's clock, which otherwise stands still, keeps up."""
        self.env, self.member, self._channel, self._real_time = env, member, channel, real_time
        self._dm = member.user.dm_channel
        self._acting = asyncio.Lock()  # simcord takes one action at a time
        self.actions = 0
        self.commands_used: dict[int, str] = {}  # by the message that answered each
        tree = cast(commands.Bot, env.bot).tree
        self._commands: dict[str, Json] = {
            command.qualified_name: command.to_dict(tree)
            for command in tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }

    # What they can see

    @property
    def places(self) -> list[ChannelHandle]:
        return [self._channel, *self._channel.threads, self._dm]

    def history(self, place: ChannelHandle) -> list[discord.Message]:
        return place.history(viewer=self._actor(place.id))

    def commands(self, place: ChannelHandle) -> list[Json]:
        if place.id == self._dm.id:
            names = self.member.user.available_commands()
        else:
            names = self.member.available_commands(place)
        return [
            {
                "name": name,
                "description": self._commands[name]["description"],
                "options": [self._with_choices(o) for o in self._commands[name]["options"]],
            }
            for name in sorted(names)
        ]

    def _with_choices(self, option: Json) -> Json:
        if named := self._named_values(option):
            return option | {"choices": [{"name": name, "value": name} for name in named]}
        return option

    def _named_values(self, option: Json) -> Mapping[str, object]:
        """What Discord's own client offers for an option of this type."""
        match OptionType(option["type"]):
            case OptionType.boolean:
                return {"True": True, "False": False}
            case OptionType.user:
                return {f"@{self.member.name}": self.member.user}
            case OptionType.channel:
                return {f"#{self._channel.name}": self._channel}
        return {}

    # What they can do

    async def click(self, place: int, message: int, control: str) -> InteractionResult:
        async with self._action():
            return await self._actor(place).click(self._message(place, message), custom_id=control)

    async def choose(
        self, place: int, message: int, control: str, values: list[str]
    ) -> InteractionResult:
        async with self._action():
            shown = self._message(place, message)
            return await self._actor(place).select(shown, values, custom_id=control)

    async def submit(self, place: int, form: InteractionResult, values: Json) -> InteractionResult:
        async with self._action():
            return await self._actor(place).submit_modal(form, values)

    async def command(
        self, place: int, name: str, options: Mapping[str, str | Upload]
    ) -> InteractionResult:
        values = {key: self._value(name, key, given) for key, given in options.items()}
        result: InteractionResult
        async with self._action():
            if place == self._dm.id:
                result = await self.member.user.slash(name, **values)
            else:
                result = await self.member.slash(self._place(place), name, **values)
            if result.response:
                self.commands_used[result.response.id] = name
        return result

    async def suggest(
        self, place: int, name: str, options: Mapping[str, str], option: str, typed: str
    ) -> list[Json]:
        filled = {}
        for key, given in options.items():
            with suppress(Refusal):  # it is still being typed
                filled[key] = self._value(name, key, given)
        async with self._action():
            if place == self._dm.id:
                return await self.member.user.autocomplete(name, option, typed, **filled)
            return await self.member.autocomplete(self._place(place), name, option, typed, **filled)

    async def say(self, place: int, text: str) -> None:
        async with self._action():
            if place == self._dm.id:
                await self.member.user.send_dm(text)
            else:
                await self.member.send(self._place(place), text)

    @asynccontextmanager
    async def _action(self) -> AsyncIterator[None]:
        async with self._acting:
            behind = (datetime.now(UTC) - self.env.now()).total_seconds()
            if self._real_time and behind > 0:
                await self.env.advance_time(behind)
            try:
                yield
            except (SetupError, BackendError) as error:  # what Discord itself would not let by
                raise Refusal(str(error)) from error
            finally:
                self.actions += 1

    def _actor(self, place: int) -> MemberActor | UserHandle:
        return self.member.user if place == self._dm.id else self.member

    def _place(self, place: int) -> ChannelHandle:
        for found in self.places:
            if found.id == place:
                return found
        raise Refusal("That channel is gone.")

    def _message(self, place: int, message: int) -> discord.Message:
        for found in self.history(self._place(place)):
            if found.id == message:
                return found
        raise Refusal("That message is gone.")

    def _value(self, command: str, name: str, given: str | Upload) -> object:
        """An option as typed, in the type that the command declares."""
        options = self._commands.get(command, {}).get("options", ())
        option = next((option for option in options if option["name"] == name), None)
        if option is None:
            raise Refusal(f"/{command} has no option “{name}”.")
        if isinstance(given, Upload):
            return given.name, given.data
        if named := self._named_values(option):
            if given not in named:
                raise Refusal(f"“{name}” takes {' or '.join(named)}.")
            return named[given]
        try:
            match OptionType(option["type"]):
                case OptionType.integer:
                    return int(given)
                case OptionType.number:
                    return float(given)
        except ValueError:
            raise Refusal(f"“{name}” takes a number, such as 3.") from None
        return given
