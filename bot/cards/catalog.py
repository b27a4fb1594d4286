"""The one door to card data: sets, single cards, and lists."""

from pathlib import Path

from bot.cards.download import Progress
from bot.cards.mtgjson import SetInfo
from bot.cards.set_list import SetList
from bot.cards.set_loader import SetLoader
from bot.cards.sets import CardSet
from bot.cards.source import Source


class Catalog:
    """`source` is MTGJSON's URL, or a folder of its files. Caches are kept under `home`.

    Creating one starts nothing. Bad input and failed downloads raise a `Refusal`.
    """

    def __init__(self, source: str, home: Path) -> None:
        self._source = Source(source, home / "mtgjson")
        self._set_list = SetList(self._source)
        self._sets = SetLoader(self._source, self._set_list)

    async def load(
        self, spec: str, progress: Progress | None = None, *, refresh: bool = False
    ) -> CardSet:
        """The set with this code, or `starter`. `refresh` asks the server for a newer file."""
        return await self._sets.load(spec, progress, refresh)

    async def load_file(self, path: Path, progress: Progress | None = None) -> CardSet:
        """For the command line only: nobody on Discord may name a path."""
        return await self._sets.load_file(path, progress)

    async def list_sets(self, progress: Progress | None = None) -> list[SetInfo]:
        """Sets that are likely to have boosters: `starter`, then newest first."""
        return await self._set_list.all(progress)

    @property
    def set_list_problem(self) -> str:
        """Why `list_sets` gave only the sets already on this machine, or ""."""
        return self._set_list.problem

    async def suggest_sets(self, typed: str) -> list[SetInfo]:
        """Up to 25 sets by name or code, from whatever is known within a second."""
        return await self._set_list.suggest(typed)

    async def close(self) -> None:
        """Stop any work that is still running."""
        for part in (self._sets, self._set_list, self._source):
            await part.close()
