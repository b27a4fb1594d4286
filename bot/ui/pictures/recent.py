"""Pictures in memory, up to so many bytes. The least recently used go first."""

from collections import OrderedDict
from collections.abc import Hashable


class Recent:
    def __init__(self, most_bytes: int) -> None:
        self._room = most_bytes
        self._pictures: OrderedDict[Hashable, bytes] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def get(self, key: Hashable) -> bytes | None:
        if key in self._pictures:
            self._pictures.move_to_end(key)
        return self._pictures.get(key)

    def put(self, key: Hashable, data: bytes) -> None:
        self._room += len(self._pictures.pop(key, b"")) - len(data)
        self._pictures[key] = data
        while self._room < 0:
            self._room += len(self._pictures.popitem(last=False)[1])
