"""Ability words and flavor words, which have no rules meaning (CR 207.2c-d)."""

import re

from bot.cards.card import Face

_HEADED = re.compile(
    r"((?:[IVX]+, )*[IVX]+ — )?((?:[A-Z~]|\d[\d,]* [A-Z])[^—{}:•\"]{0,40}?) — (?=[A-Z~{])"
)
_LINKS = {"a", "an", "and", "for", "in", "of", "on", "the", "to", "up", "with"}
_REMINDER = re.compile(r"\(([^()]*)\)")
# Keywords that are written like them.
_MEANINGFUL = {
    "boast", "companion", "exhaust", "forecast", "max speed", "power-up", "prize", "solved",
    "to solve", "visit",
}  # fmt: skip


def without_flavor(words: str, face: Face) -> str:
    """A heading that reminder text explains may be a new keyword, and so is left where it is."""
    found = _HEADED.match(words)
    if not found or re.fullmatch(r"[IVX, ]+", heading := found[2]):
        return words
    parts = heading.split()
    titled = all(not part[0].islower() or part in _LINKS for part in parts)
    if heading.lower() in _MEANINGFUL or parts[0] == "Choose" or (len(parts) > 2 and not titled):
        return words
    reminders = " ".join(_REMINDER.findall(face.text)).lower()
    own = next((line for line in face.text.split("\n") if line.startswith(f"{heading} — ")), "")
    explained = own.endswith(")") and not words.startswith("Equip", found.end())
    if heading.lower() in reminders or (explained and not (titled and len(parts) > 1)):
        return words
    return (found[1] or "") + words[found.end() :]
