"""The files that Discord holds for each message, so that an edit can list those that it keeps."""

import re
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from bot.ui.screen import File

MOST_MESSAGES = 5_000  # an older one has its files uploaded again

# A picture in an embed is left out of a message's attachments. Its address has the id.
_ADDRESS = re.compile(r"/(?:ephemeral-)?attachments/\d+/(\d+)/([^?/]+)")


@dataclass(frozen=True, slots=True)
class Kept:
    """Stands in for a `discord.Attachment`, of which an edit needs only this."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


class Attachments:
    def __init__(self) -> None:
        self._held: LRUCache[int, tuple[Kept, ...]] = LRUCache(MOST_MESSAGES)

    def note(self, message: discord.Message) -> int:
        """Remember a message as Discord returned it, and give its id."""
        shown = (_ADDRESS.search(embed.image.url or "") for embed in message.embeds)
        held = {found[2]: int(found[1]) for found in shown if found}
        held |= {attachment.filename: attachment.id for attachment in message.attachments}
        self._held.pop(message.id, None)
        if held:
            self._held[message.id] = tuple(Kept(id, name) for name, id in held.items())
        return message.id

    def take(self, message: int | None, files: list[File]) -> list[Kept]:
        """Those of `files` that the message has. Only once: a failed edit leaves that unknown."""
        names = {file.name for file in files}
        return [kept for kept in self._held.pop(message or 0, ()) if kept.filename in names]
