"""A component's `custom_id`: what to do, at which table. Never a secret, nor who may press it."""

from dataclasses import dataclass

from bot.errors import Refusal

OUTDATED = "That button no longer works. /status shows where things stand."


@dataclass(frozen=True)
class Address:
    verb: str
    table: int = 0  # 0 for none
    args: tuple[str, ...] = ()

    @classmethod
    def parse(cls, custom_id: str) -> "Address":
        verb, _, rest = custom_id.partition(":")
        table, *args = rest.split(":")
        return cls(verb, number(table), tuple(args))


def address(verb: str, table: int = 0, *args: object) -> str:
    return ":".join(map(str, (verb, table, *args)))


def number(text: str) -> int:
    """A number that came back from Discord, where a client can send anything."""
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise Refusal(OUTDATED)
    return int(text)
