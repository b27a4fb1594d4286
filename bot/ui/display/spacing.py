"""The dear steps, a move or the making of a screen, run in rounds of the event loop of their own.

An acknowledgement takes several rounds. If each held every step that was ready, a few tables
that moved together would keep all the others waiting.
"""

import asyncio


class Spacing:
    def __init__(self) -> None:
        self._line = asyncio.Lock()

    async def turn(self) -> None:
        """Callers go on in order, and no two in one round."""
        async with self._line:
            await asyncio.sleep(0)
