"""An answer that takes several clicks to put together."""

import zlib
from collections.abc import Iterable

from msgspec import field

from bot.engine.prompts import Prompt
from bot.tables.table import Record


class Worksheet(Record):
    prompt: str = ""
    picks: list[int] = field(default_factory=list)  # places among the options, in order
    page: int = 0

    @classmethod
    def blank(cls, prompt: Prompt) -> "Worksheet":
        # In combat, the default is whatever the rules force.
        return cls(prompt.id, list(prompt.default) if prompt.kind in ("attack", "block") else [])

    @property
    def digest(self) -> str:
        """Confirm carries this, so an older message cannot confirm picks it does not show."""
        return f"{zlib.crc32(repr(self.picks).encode()):x}"

    def add(self, prompt: Prompt, picks: Iterable[int]) -> None:
        """A creature's new attack or block replaces its old one."""
        picks = [pick for pick in dict.fromkeys(picks) if pick not in self.picks]
        if prompt.kind in ("attack", "block") and not _blocks_several(prompt, picks):
            moved = {prompt.options[pick].thing for pick in picks}
            self.picks = [pick for pick in self.picks if prompt.options[pick].thing not in moved]
        self.picks += picks

    def set_among(self, prompt: Prompt, offered: Iterable[int], picks: list[int]) -> None:
        """Take one menu's selection, which says nothing about options outside that menu."""
        dropped = set(offered) - set(picks)
        self.picks = [pick for pick in self.picks if pick not in dropped]
        self.add(prompt, picks)


def _blocks_several(prompt: Prompt, picks: list[int]) -> bool:
    blockers = [prompt.options[pick].card for pick in picks]
    return prompt.kind == "block" and any(c and "can block more" in c.rules for c in blockers)
