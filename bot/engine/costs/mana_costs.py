"""Mana costs as printed: "{2}{W}{U/B}"."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

MANA = "WUBRGC"
SNOW = "S"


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


class Reduction(NamedTuple):
    """Mana that an effect takes off a cost."""

    mana: str
    colored_only: bool = False
    leaves_one: bool = False


@lru_cache(maxsize=4096)
def bills(
    cost: str,
    x: int = 0,
    change: int = 0,
    less: tuple[Reduction, ...] = (),
    any_mana: str = "",
    x_pips: tuple[tuple[str, ...], ...] = (),
) -> tuple[Bill, ...]:
    """Every way to settle it, cheapest first, with `change` more generic mana (CR 601.2f).

    `x_pips` are the ways to pay for X, if not every kind of mana may.
    """
    ways = []
    for parts in product(*(_ways(symbol, x) for symbol in symbols(cost))):
        pips = tuple(
            sorted((pip for part in parts for pip in part.pips), key=lambda p: (len(p), p))
        )
        generic = sum(part.generic for part in parts) + max(change, 0)
        bill = Bill(pips, generic, sum(part.life for part in parts))
        for reduction in sorted(less, key=lambda one: not one.leaves_one):
            bill = _reduced(bill, reduction)
        left = max(bill.generic + min(change, 0), 0)
        for for_x in x_pips or ((),):
            for_x = for_x[generic - left :]  # a reduction is best taken off that part
            pips = tuple(_widened(pip, any_mana) for pip in bill.pips + for_x)
            ways.append(Bill(pips, left - len(for_x), bill.life))
    return tuple(sorted(dict.fromkeys(ways), key=lambda b: (b.life, len(b.pips) + b.generic)))


def _widened(pip: str, any_mana: str) -> str:
    """The kinds that pay it, where mana may be spent as though it were other (CR 609.4b)."""
    if not any_mana or pip in (SNOW, "") or (pip == "C" and any_mana != "type"):
        return pip
    return MANA if any_mana in ("color", "type") else f"{pip}C"


def _reduced(bill: Bill, reduction: Reduction) -> Bill:
    """CR 118.7: colour that the cost lacks comes off its generic mana."""
    pips, off = list(bill.pips), 0
    for symbol in symbols(reduction.mana):
        if matching := [pip for pip in pips if not {*pip}.isdisjoint(symbol.split("/"))]:
            pips.remove(matching[0])
        elif not reduction.colored_only:
            off += mana_value(f"{{{symbol}}}")
    floor = min(bill.generic, 1) if reduction.leaves_one and not pips else 0
    return Bill(tuple(pips), max(bill.generic - off, floor), bill.life)


def _ways(symbol: str, x: int) -> list[Bill]:
    parts = symbol.split("/")
    colors = "".join(part for part in parts if part in MANA or part == SNOW)
    ways = [Bill((colors,), 0)] if colors else []
    ways += [Bill((), int(part)) for part in parts if part.isdigit()]
    if "P" in parts:
        ways.append(Bill((), 0, life=2))
    return ways or [Bill((), x if symbol == "X" else 1)]
