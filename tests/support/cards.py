"""Real and built-in cards for tests. What needs MTGJSON's files skips without them."""

import asyncio
import os
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest

from bot.cards.card import Card
from bot.cards.catalog import Catalog
from bot.cards.mtgjson import parse_atomic_cards, parse_set, read_file, ventures, with_dungeons
from bot.cards.names import by_name, name_key
from bot.cards.set_list import SET_CODE
from bot.cards.sets import CardSet
from bot.cards.source import Source
from bot.cards.starter import STARTER, built_in_cards, starter_set
from bot.oracle.reminders.lending import lend_reminders

_setting = os.environ.get("CHIEFTAINS_MTGJSON", "")
# Resolved now, because tests change the working directory and the environment.
MTGJSON = Path(_setting).resolve() if _setting and Path(_setting).is_dir() else None
_WHY = "needs CHIEFTAINS_MTGJSON to be a folder of MTGJSON's files"

RECENT_SETS = tuple(
    "BRO ONE MOM LTR WOE LCI MKM OTJ MH3 BLB DSK TDM FIN EOE SPM TLA ECL SOS MSH".split()
)

needs_shared = pytest.mark.skipif(MTGJSON is None, reason=_WHY)


@cache
def card_named(name: str) -> Card:
    """A card by its whole or front name."""
    key = name_key(name)
    card = _cards_in("ATOMICCARDS").get(key) or built_in_cards().get(key)
    card = card or _cards_in("FDN").get(key) or _cards_in("LCI").get(key)
    if card and ventures(card):
        return with_dungeons(card, parse_set(read_file(_files()["AFR"])).dungeons)
    if card:
        return card
    if MTGJSON is None:
        pytest.skip(f"{name} {_WHY}")
    raise LookupError(f"No card is named {name!r}")


@cache
def load_set(code: str) -> CardSet:
    if code.upper() == STARTER:
        return starter_set()
    if MTGJSON is None:
        pytest.skip(f"{code} {_WHY}")
    # In a thread of its own, so that async tests can call this too.
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(1) as thread:
        catalog = Catalog(str(MTGJSON), Path(home), lend_reminders)
        return thread.submit(asyncio.run, catalog.load(code)).result()


def cards_of(codes: Iterable[str]) -> list[Card]:
    """Each card printed in those sets, once. Quicker than `load_set`, which builds boosters."""
    found: dict[str, Card] = {}
    for code in map(str.upper, codes):
        cards = starter_set().cards if code == STARTER else _cards_in(code).values()
        if not cards:
            raise LookupError(f"There is no set {code}")
        found.update({card.name: card for card in cards})
    return list(found.values())


@cache
def shared_set_codes() -> tuple[str, ...]:
    """The sets in the folder that have boosters."""
    return tuple(
        code
        for code, path in _files().items()
        if SET_CODE.fullmatch(code) and code != "SETLIST" and b'"boosters"' in read_file(path)
    )


@cache
def _files() -> dict[str, Path]:
    return Source(str(MTGJSON), MTGJSON).held() if MTGJSON else {}


@cache
def _cards_in(stem: str) -> dict[str, Card]:
    if stem not in _files():
        return {}
    data = read_file(_files()[stem])
    return by_name(
        parse_atomic_cards(data, stem) if stem == "ATOMICCARDS" else parse_set(data).cards
    )
