"""One card's reminder text, as it would be worded with another card's number, cost or name."""

import re
from collections.abc import Sequence
from itertools import combinations

from bot.oracle.grammar.lexicon import NUMBER_WORDS
from bot.oracle.reminders.definitions import Definition

_PLURALS = re.compile(r"\b(counter|card|token|creature|permanent|land|artifact|time)s\b")
_MOST_PLACES = 4


def worded(models: Sequence[Definition], use: Definition) -> str | None:
    """None unless it is certain which words of the reminder are the ones to change."""
    nearest = sorted(models, key=lambda model: (model.number != use.number, model.cost != use.cost))
    return next(filter(None, (from_model(model, models, use) for model in nearest)), None)


def from_model(model: Definition, others: Sequence[Definition], use: Definition) -> str | None:
    if _shape(model) != _shape(use):
        return None
    text = _with_number(model, use.number, [one for one in others if _shape(one) == _shape(use)])
    text = text and _swapped(text, model.cost, use.cost, f"{use.term.split()[-1]} cost")
    return text and _with_name(text, model.name, use.name)


def _shape(one: Definition) -> object:
    return one.kind, one.term, bool(one.number), bool(one.cost), bool(one.name)


def _swapped(text: str, old: str, new: str, by_name: str) -> str | None:
    if old == new or (old not in text and re.search(rf"its (\w+ )?{by_name}", text)):
        return text
    places = re.findall(rf"(?<!\}}){re.escape(old)}(?!\{{)", text, re.IGNORECASE)
    # "Unless that player pays {2}" takes mana, and no other kind of cost.
    alike = old.startswith("{") == new.startswith("{") or text.startswith(old)
    return text.replace(places[0], new) if len(places) == 1 and alike else None


def _with_name(text: str, old: str, new: str) -> str | None:
    if old == new:
        return text
    one, other = old.removesuffix("s"), new.removesuffix("s")
    regular = old.endswith("s") == new.endswith("s") and not re.search("(ie|ve)s$", old + new)
    changed, places = re.subn(rf"\b{re.escape(one)}(?=s?\b)", other, text)
    return changed if places and regular else None


def _with_number(model: Definition, number: str, others: Sequence[Definition]) -> str | None:
    if model.number == number:
        return model.text
    places = _places(model.text, model.number)
    if not places or len(places) > _MOST_PLACES:
        return None
    ways = [way for n in range(len(places)) for way in combinations(places, n + 1)]
    # Another card's reminder can show which of the numbers go with the keyword's.
    for other in others:
        fits = [w for w in ways if _bare(_put(model.text, w, other.number)) == _bare(other.text)]
        ways = fits if fits and other.number != model.number else ways
    # From "a card" to "two cards" the noun would have to change, which only a second card shows.
    if len(ways) != 1 or any(place[0].lower() in ("a", "an", "one") for place in ways[0]):
        return None
    return _put(model.text, ways[0], number)


def _places(text: str, number: str) -> list[re.Match[str]]:
    words = [number, *NUMBER_WORDS[int(number) : int(number) + 1]] if number != "X" else [number]
    size = rf"[+-]?{number}/[+-]?(?:{number}|0)|[+-]?0/[+-]?{number}"
    alone = "|".join([*words, "an?"] if number == "1" else words)
    return list(re.finditer(rf"(?<![\w/+{{-])(?:{size}|{alone})(?![\w/}}])", text, re.IGNORECASE))


def _put(text: str, places: Sequence[re.Match[str]], number: str) -> str:
    spelt = NUMBER_WORDS[int(number)] if number.isdigit() and int(number) <= 20 else number
    for place in reversed(places):
        before, old, after = text[: place.start()], place[0], text[place.end() :]
        new = spelt if old.isalpha() and old != "X" else re.sub(r"[1-9]\d*|X", number, old)
        if number == "1" and "/" not in old:
            after = _PLURALS.sub(r"\1", after, count=1)
        text = f"{before}{new}{after}".replace("top one card", "top card")
    return text


def _bare(text: str) -> str:
    """Without what only shows singular or plural."""
    text = re.sub(r"\b(?:an?|one)\b", "1", _PLURALS.sub(r"\1", text.lower()))
    return re.sub(r"\bthem\b", "it", text)


# Reminders have turns of phrase that rules text has not.
_DIALECT = (
    (r"(?:^|(?<=\. ))TERM only\b", "Activate only"),
    (r"^Activate each TERM ability only\b", "Activate only"),
    (r"\bits (?:TERM|LAST) cost\b(?: rather than its mana cost)?", "COST"),
    (r"\bthis\b(?! (?:turn|way|combat|ability|mana|step|phase|effect|cost))", "~"),
    (r"(?<=: )Attach to\b", "Attach ~ to"),
    (r" (?:Timing rules still apply|Copies become tokens|This effect lasts indefinitely)\.", ""),
    (r"\battacker\b", "creature"),
    (
        r"^(Whenever ~ attacks, [^.]*) with (less|great)er power\.$",
        r"\1 with power \2er than ~'s power.",
    ),
    (r"\blesser than\b", "less than"),
    (
        r"~ attacks with another creature with greater power",
        "~ attacks while you control an attacking creature with power greater than ~'s power",
    ),
    (r"^You may have ~ enter with (an? \S+ counter) on it", r"As ~ enters, you may put \1 on it"),
    (
        r"^~ enters with your choice of an? (?:additional )?(\S+ counter) or (\w+)\.",
        r"As ~ enters, you may put a \1 on it. If you don't, it gains \2.",
    ),
    (
        r"^(.*?) If you don't control (an? \w+), (create [^.]+) first\.$",
        r"If you don't control \2, \3. \1",
    ),
    (r"\bIt's also (an? \w+)\.", r"It becomes \1 in addition to its other types."),
    (r"\bThen exile ~\.$", "Then exile it."),
    (r"\b(you control) to hand\b", r"\1 to its owner's hand"),
    (r"\b(\w+)( counter from it\. When the last) is removed", r"\1\2 \1 counter is removed from ~"),
    (r"\ba (\d+/\d+) token copy of it\b", r"a token that's a copy of it, except it's \1"),
    (r"If you do, when ~ enters,", "When ~ enters, if its TERM cost was paid,"),
    (
        r"If you do, it's sacrificed when it enters",
        "When ~ enters, if its TERM cost was paid, its controller sacrifices it",
    ),
    (
        r"(Exile it at the beginning of the next end step) or if it would leave the battlefield",
        r"\1. If it would leave the battlefield, exile it instead of putting it anywhere else",
    ),
    (r"\b(If you (?:discarded|sacrificed) an? [\w ]+?)(?<! this way),", r"\1 this way,"),
)


def as_rules_text(use: Definition) -> str:
    text, term = use.text, re.escape(use.term)
    for pattern, words in _DIALECT:
        pattern = pattern.replace("TERM", term).replace("LAST", re.escape(use.term.split()[-1]))
        words = words.replace("TERM", use.term).replace("COST", use.cost.replace("\\", ""))
        text = re.sub(pattern, words, text, flags=re.IGNORECASE)
    return text
