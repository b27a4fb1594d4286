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
        crowds = [pick for pick in picks if prompt.options[pick].count > 1]
        picks = [pick for pick in picks if pick not in crowds]
        if prompt.kind in ("attack", "block") and not _blocks_several(prompt, picks):
            moved = {prompt.options[pick].thing: pick for pick in picks}
            picks = list(moved.values())  # one menu can offer a creature twice
            self.picks = [pick for pick in self.picks if prompt.options[pick].thing not in moved]
        self.picks += picks
        for pick in crowds:  # to begin with, enough to block each of the attackers
            option = prompt.options[pick]
            self.set_count(prompt, pick, len(option.targets) * option.party)

    def most_of(self, prompt: Prompt, pick: int) -> int:
        """How many of an option's alike creatures are not blocking elsewhere."""
        option = prompt.options[pick]
        busy = sum(p != pick and prompt.options[p].thing == option.thing for p in self.picks)
        return max(option.count - busy, 0)

    def set_count(self, prompt: Prompt, pick: int, count: int) -> None:
        count = min(count, self.most_of(prompt, pick))
        self.picks = [other for other in self.picks if other != pick] + [pick] * count

    def set_among(self, prompt: Prompt, offered: Iterable[int], picks: list[int]) -> None:
        """Take one menu's selection, which says nothing about options outside that menu."""
        dropped = set(offered) - set(picks)
        self.picks = [pick for pick in self.picks if pick not in dropped]
        self.add(prompt, picks)


def _blocks_several(prompt: Prompt, picks: list[int]) -> bool:
    blockers = [prompt.options[pick].card for pick in picks]
    return prompt.kind == "block" and any(c and "can block more" in c.rules for c in blockers)
