"""The one thread that draws.

With several, each would keep its own freed pictures' memory, and the event loop would have to
wait behind them all for Python's lock.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVarTuple

Args = TypeVarTuple("Args")

_THREAD = ThreadPoolExecutor(1, "easel")


async def draw(picture: Callable[[*Args], bytes], *args: *Args) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, picture, *args)
