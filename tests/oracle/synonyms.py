"""The only changes of wording that may leave an ability's meaning as it was."""

import re

_VERBS = (
    "add|counter|create|destroy|discard|draw|exile|gain|get|lose|mill|put|return|reveal|sacrifice|"
    "scry|search|shuffle|surveil|tap|untap|choose|look|pay|take|attach|copy|double|investigate|"
    "prevent|regenerate|remove|transform|distribute"
)
_SELVES = "creature|artifact|enchantment|land|permanent|spell|card|token|aura|equipment|vehicle"
_SELVES += "|spacecraft|planeswalker"
_RULED_HEADINGS = "[ivx, ]+|boast|companion|exhaust|forecast|max speed|power-up|solved|to solve"
# Each pattern, and the one form that stands for all that it matches.
SYNONYMS = {
    rf"^(?!({_RULED_HEADINGS}) —)[a-z][^—.:{{]+ — (?!•)": "",  # CR 207.2c-d
    r"• [^—.:{]+ — ": "• ",  # a mode's name is flavor too
    r"(?<= )2$": "two",
    r"\b(add|turn|activate) a (?={|permanent|ability)": r"\1 ",
    r"^pay (?={)": "",
    r"\bthe (?=enchanted|equipped)": "",
    r"\bthe milled card\b": "the card",
    r"(?<=you control )each (?=gain|get)": "",
    r"\b(it|they) each\b": r"\1",
    r"(?<= )(an|one|1)(?=[ .,])": "a",
    r"(?<= )2(?=[ .,])": "two",
    r"(?<= )3(?=[ .,])": "three",
    r"\b(still|is|it's|that's|becomes) a\b": r"\1",
    r"\ba target\b": "target",
    r"\blast chosen\b": "chosen",
    rf"\bthis ({_SELVES})\b": "this",  # CR 201.5
    rf"\byou (?=({_VERBS})\b)": "",  # an order is given to its controller
    r"(^|(?<=[.:•—] ))then ": "",
    r"(, | )(and |then )+|, ": ", ",  # steps are taken in order, however they are joined
    r"\btheir owner(s'|'s) ": "their ",  # a card goes only to its owner's hand (CR 400.3)
    r"\ball (?=([\w-]+ )*[\w-]+s\b)": "",  # "destroy all creatures"
    r"\b(a|all|any) graveyard\b": "a graveyard",
    r"\badditional (?=\S+ counter)": "",  # counters always add up
    r"\bwhenever\b": "when",  # CR 603.1
    r"\breturn\b": "put",
    r"\b(into|onto)\b": "to",
    r"\bthe (?=([\w-]+ )*cards \w+ this way)": "",
    r"\bthe (?=player|creature|card|token|spell)": "that ",
    r"\balso ": "",
    r"\bequip creature\b": "equip",
    r"\b(card|counter|token|draw|deal|get|gain|lose|control|enter|attack|block)s\b": r"\1",
    r"\b(creature|artifact|enchantment|land|planeswalker) permanent\b": r"\1",  # CR 109.2
    r"\bfrom (?=(your|their|a) graveyard)": "in ",
    r"\bnontoken (?=([\w-]+ )*cards?\b)": "",  # CR 108.2b
    rf"\b(enchanted|equipped) ({_SELVES})\b": "its host",  # CR 301.5f, 303.4m
    r"\bhave\b": "has",
}


def _plain(text):
    text = text.lower()
    for pattern, form in SYNONYMS.items():
        text = re.sub(pattern, form, text)
    return text


def is_synonym(text, other):
    return _plain(text) == _plain(other)
