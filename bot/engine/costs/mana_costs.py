"""Mana costs as printed: "{2}{W}{U/B}"."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

MANA = "WUBRGC"


class Bill(NamedTuple):
    """One way to settle a cost. Each pip lists the kinds of mana that pay it."""

    pips: tuple[str, ...]
    generic: int
    life: int = 0


@lru_cache(maxsize=4096)
def symbols(cost: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\{([^}]+)\}", cost))


def written(mana: str) -> str:
    return "".join(f"{{{letter}}}" for letter in mana)


@lru_cache(maxsize=4096)
def mana_value(cost: str, x: int = 0) -> int:
    """CR 202.3."""
    firsts = [symbol.split("/")[0] for symbol in symbols(cost)]
    return sum(int(first) if first.isdigit() else x if first == "X" else 1 for first in firsts)


@lru_cache(maxsize=4096)
def bills(cost: str, x: int = 0, change: int = 0) -> tuple[Bill, ...]:
    """Every way to settle it, cheapest first, with `change` more generic mana (CR 601.2f)."""
    ways = []
    for parts in product(*(_ways(symbol, x) for symbol in symbols(cost))):
        pips = tuple(
            sorted((pip for part in parts for pip in part.pips), key=lambda p: (len(p), p))
        )
        generic = max(sum(part.generic for part in parts) + change, 0)
        ways.append(Bill(pips, generic, sum(part.life for part in parts)))
    return tuple(sorted(dict.fromkeys(ways), key=lambda b: (b.life, len(b.pips) + b.generic)))


def _ways(symbol: str, x: int) -> list[Bill]:
    parts = symbol.split("/")
    colors = "".join(part for part in parts if part in MANA)
    ways = [Bill((colors,), 0)] if colors else []
    ways += [Bill((), int(part)) for part in parts if part.isdigit()]
    if "P" in parts:
        ways.append(Bill((), 0, life=2))
    return ways or [Bill((), x if symbol == "X" else 1)]
