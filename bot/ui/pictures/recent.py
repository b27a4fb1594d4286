"""Pictures in memory, up to so many bytes. The least recently used go first."""

from collections.abc import Hashable

from cachetools import LRUCache


class Recent(LRUCache[Hashable, bytes]):
    def __init__(self, most_bytes: int) -> None:
        super().__init__(most_bytes, len)

    def put(self, key: Hashable, data: bytes) -> None:
        """One that is larger than the whole cache is not kept."""
        self.pop(key, None)
        if len(data) <= self.maxsize:
            self[key] = data
