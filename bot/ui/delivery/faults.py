"""Discord's many errors, sorted by what can be done about them."""

from collections.abc import Callable
from typing import Literal

import aiohttp
import discord

Fault = Literal[
    "dms closed",
    "no shared server",
    "message gone",  # deleted, or too old to edit: post it afresh
    "channel gone",
    "archived",
    "locked",
    "forbidden",
    "token expired",
    "answered",  # too late, or twice: the action must not run
    "full",  # no room for another thread
    "rejected",  # our own bug
    "no uploads",  # Discord has limited them in that server
    "refused",  # for what it says or shows, as by AutoMod: the same again would be too
    "later",  # an outage or a rate limit
]

ABOUT_THE_MESSAGE = ("rejected", "no uploads", "refused")  # a plainer one may get through
PASSING = ("later", *ABOUT_THE_MESSAGE)  # these say nothing of where the message was going
LONGEST_WAIT = 3_600

# Network failures come unwrapped, and RateLimited is no HTTPException.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

_BY_CODE: dict[int, Fault] = {
    50007: "dms closed",
    50278: "no shared server",
    40003: "later",
    10007: "no shared server",
    10008: "message gone",
    30046: "message gone",
    10003: "channel gone",
    50083: "archived",
    160005: "locked",
    50001: "forbidden",
    50013: "forbidden",
    50027: "token expired",
    10015: "token expired",
    10062: "answered",
    40060: "answered",
    160006: "full",
    50035: "rejected",
    40005: "rejected",
    50045: "rejected",
    400001: "no uploads",
    20009: "refused",
    200000: "refused",
    200001: "refused",
    240000: "refused",
}
# For an unknown code. Discord bans a bot that keeps getting 401 or 403, so those are never retried.
_BY_STATUS: dict[int, Fault] = {400: "refused", 401: "forbidden", 403: "forbidden", 413: "rejected"}

_NEEDED = {
    "view_channel": "View Channel",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}


class Undelivered(Exception):
    def __init__(self, fault: Fault, code: int = 0) -> None:
        super().__init__(fault)
        self.fault, self.code = fault, code


def fault_of(error: BaseException) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return "later"
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, "later")


def waits(first: float) -> Callable[[BaseException], float]:
    """How long to wait after each failure in turn: twice as long, or as long as Discord asks."""
    coming = first

    def after(error: BaseException) -> float:
        nonlocal coming
        wait, coming = coming, min(2 * coming, LONGEST_WAIT)
        return max(wait, error.retry_after) if isinstance(error, discord.RateLimited) else wait

    return after


def missing_permissions(permissions: discord.Permissions, in_thread: bool) -> list[str]:
    sending = (
        {"send_messages_in_threads": "Send Messages in Threads"}
        if in_thread
        else {"send_messages": "Send Messages"}
    )
    return [name for flag, name in (sending | _NEEDED).items() if not getattr(permissions, flag)]
