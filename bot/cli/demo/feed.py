"""What the visitor can see on the simulated server, as JSON for the page."""

from contextlib import suppress
from io import BytesIO

import discord
from PIL import Image, UnidentifiedImageError
from simcord import ChannelHandle

from bot.cli.demo.visitor import Json, Visitor

_BOT_NAME = "Chieftains"


class Feed:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self.attachments: dict[str, discord.Attachment] = {}  # all that the visitor was ever shown
        self._files: dict[int, Json] = {}

    @property
    def version(self) -> tuple[int, int]:
        """simcord announces no changes, but each comes of a request or of an action."""
        return len(self._visitor.env.http_requests), self._visitor.actions

    async def snapshot(self) -> Json:
        visitor = self._visitor
        places = visitor.places
        shown = [message for place in places for message in visitor.history(place)]
        names = {user.id: self._name(user) for message in shown for user in message.mentions}
        names |= {visitor.member.id: visitor.member.name}
        return {
            "now": visitor.env.now().timestamp(),
            "names": {str(user): name for user, name in names.items()},
            "places": [self._place(place) for place in places],
            "messages": {str(message.id): await self._message(message) for message in shown},
        }

    def _place(self, place: ChannelHandle) -> Json:
        kind = "dm" if place.guild is None else "thread" if place.is_thread else "channel"
        return {
            "id": str(place.id),
            "kind": kind,
            "name": _BOT_NAME if kind == "dm" else place.name,
            "commands": self._visitor.commands(place),
        }

    def _name(self, user: discord.User | discord.Member) -> str:
        return _BOT_NAME if user.bot else user.display_name

    async def _message(self, message: discord.Message) -> Json:
        visitor = self._visitor
        command = visitor.commands_used.get(message.id)
        return {
            "id": str(message.id),
            "place": str(message.channel.id),
            "author": self._name(message.author),
            "bot": message.author.bot,
            "at": message.created_at.timestamp(),
            "command": command and {"name": command, "by": visitor.member.name},
            "private": message.flags.ephemeral,
            "thinking": message.flags.loading,
            "pings": any(user.id == visitor.member.id for user in message.mentions),
            "content": self._content(message),
            "embeds": [embed.to_dict() for embed in message.embeds],
            "components": [component.to_dict() for component in message.components],
            "files": [await self._file(attachment) for attachment in message.attachments],
        }

    def _content(self, message: discord.Message) -> str:
        if message.type is discord.MessageType.thread_created:  # it holds only the thread's name
            mentions = {place.name: place.mention for place in self._visitor.places}
            return f"Started a thread: {mentions.get(message.content, '')}"
        return message.content

    async def _file(self, attachment: discord.Attachment) -> Json:
        if attachment.id not in self._files:
            self.attachments[str(attachment.id)] = attachment
            self._files[attachment.id] = file = {
                "name": attachment.filename,
                "url": attachment.url,
                "href": f"/files/{attachment.id}",
                "bytes": attachment.size,
                "description": attachment.description,
            }
            # With a picture's size known beforehand, nothing moves when it loads.
            with suppress(UnidentifiedImageError):
                file["width"], file["height"] = Image.open(BytesIO(await attachment.read())).size
        return self._files[attachment.id]


def changes(old: Json, new: Json) -> Json:
    """What a page that shows one snapshot needs to show the next. A deleted message is None."""
    before, after = old.get("messages", {}), new["messages"]
    messages = {id: after.get(id) for id in before | after if before.get(id) != after.get(id)}
    return {key: new[key] for key in new if new[key] != old.get(key)} | {"messages": messages}
