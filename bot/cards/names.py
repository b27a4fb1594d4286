"""Matching names as people type them."""

import heapq
import re
import unicodedata
from collections import defaultdict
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
_GARBLE = re.compile("[^\x00-\x7f]+")
_STANDS_FOR = "(?:[a-z'~]{1,2}|[ -])"  # with ~ for the quotation marks that keys leave out
_MOST_GARBLES = 6  # in one name, which bounds the work of matching it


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


def ungarbled(typed: Iterable[str], names: Mapping[str, str]) -> dict[str, str]:
    """The key of the one card that fits, for names whose accents a wrong encoding has garbled.

    A run of characters outside ASCII stands for up to two letters or quotation marks, or for a
    space or a dash. Most of the name must be legible, or a short foreign one would fit anything.
    """
    garbled = [text for text in dict.fromkeys(typed) if _is_garbled(text)]
    if not garbled:
        return {}
    quoted = {name_key(n.replace('"', "~")): name_key(n) for n in names.values() if '"' in n}
    by_ends: dict[tuple[str, str], list[str]] = defaultdict(list)  # with "" for a garbled end
    for key in (*names, *quoted):
        for ends in ((key[:1], key[-1:]), (key[:1], ""), ("", key[-1:]), ("", "")):
            by_ends[ends].append(key)
    found = {}
    for text in garbled:
        pieces = name_key(_GARBLE.sub("\0", text)).split("\0")
        longest = max(pieces, key=len)
        likely = [key for key in by_ends[pieces[0][:1], pieces[-1][-1:]] if longest in key]
        fits = re.compile(_STANDS_FOR.join(map(re.escape, pieces))).fullmatch
        keys = [quoted.get(key, key) for key in likely if fits(key)]
        if len({names[key] for key in keys}) == 1:
            found[text] = keys[0]
    return found


def _is_garbled(text: str) -> bool:
    runs, legible = len(_GARBLE.findall(text)), len(re.findall("[A-Za-z]", text))
    return len(text) <= _LONGEST_NAME and 0 < runs <= min(_MOST_GARBLES, legible - 1)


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
