"""Matching names as people type them."""

import heapq
import re
import unicodedata
from collections.abc import Iterable, Mapping

from rapidfuzz import fuzz, process

from bot.cards.card import Card

MAX_CHOICES = 25  # what Discord's autocomplete shows
_LONGEST_NAME = 200

_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "꞉": ":", "®": None}
    | dict.fromkeys("‘’‛ʼ`´′", "'")
    | dict.fromkeys("“”„")
    | dict.fromkeys("‐‑‒–—−", "-")
)
_SLASHES = re.compile("/+")


def name_key(name: str) -> str:
    """The same for every spelling that differs only in case, accents, quotes or spacing."""
    key = name.casefold().replace('"', "")
    if not key.isascii():
        letters = unicodedata.normalize("NFKD", key.translate(_PLAIN))
        key = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(_SLASHES.sub(" // ", key).split())


def by_name(cards: Iterable[Card]) -> dict[str, Card]:
    """Cards under the keys of their whole and front names. The first printing wins."""
    whole: dict[str, Card] = {}
    fronts: dict[str, Card] = {}
    for card in cards:
        whole.setdefault(name_key(card.name), card)
        fronts.setdefault(name_key(card.front.name), card)
    return fronts | whole  # one card's whole name can be another's front name


def completions(typed: str, names: Mapping[str, str], limit: int = MAX_CHOICES) -> list[str]:
    """Names (given by key) that hold `typed`, those that start with it first."""
    wanted = name_key(typed[:_LONGEST_NAME])
    ranked = (
        (not key.startswith(wanted), f" {wanted}" not in key, key) for key in names if wanted in key
    )
    best = (names[key] for *_, key in heapq.nsmallest(2 * limit, ranked))
    return list(dict.fromkeys(best))[:limit] or near_matches(typed, names)


def near_matches(typed: str, names: Mapping[str, str], limit: int = 3) -> list[str]:
    """What a misspelt name may have meant, likeliest first."""
    wanted = name_key(typed[:_LONGEST_NAME])
    found = process.extract(
        wanted, names.keys(), scorer=fuzz.ratio, limit=2 * limit, score_cutoff=70
    )
    return list(dict.fromkeys(names[key] for key, *_ in found))[:limit]


def excerpt(text: str, limit: int = 60) -> str:
    """Somebody's text, cut to fit in a message."""
    text = "".join(c if c.isprintable() else " " for c in text[: limit + 1]).strip()
    return text if len(text) <= limit else text[: limit - 1] + "…"
