"""Requests that count against Discord's limits can wait half a minute. A click must not."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Errand:
    """One task's work that nobody asked for. It can be cut short, but only within such a request.

    A new message has a nonce, so sending it again is safe.
    """

    def __init__(self) -> None:
        self.deadline = asyncio.timeout(None)
        self.task = asyncio.current_task()
        self.requesting = self.in_the_way = False

    def give_way(self) -> None:
        self.in_the_way = True
        if self.requesting and self.deadline.when() is None:
            self.deadline.reschedule(0)


ERRAND: ContextVar[Errand | None] = ContextVar("errand", default=None)


def gives_way(
    request: Callable[P, Coroutine[Any, Any, T]],
) -> Callable[P, Coroutine[Any, Any, T]]:
    @wraps(request)
    async def made(*args: P.args, **named: P.kwargs) -> T:
        errand = ERRAND.get()
        if errand is None or errand.task is not asyncio.current_task():
            return await request(*args, **named)
        errand.requesting = True
        try:
            if errand.in_the_way:
                errand.give_way()
            return await request(*args, **named)
        finally:
            errand.requesting = False

    return made
