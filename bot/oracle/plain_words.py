"""A node's reading without the notation in which nodes write it: labels, arrows and brackets."""

import re
from collections import Counter

from bot.engine.words.node import Node
from bot.engine.words.triggers import When

_NOUN = re.compile(
    r"\b(card|token|creature|artifact|enchantment|planeswalker|land|permanent|spell|ability"
    r"|player|opponent|object|counter|life|damage)(s\b|\(s\)|\b)"
)
_ONE = re.compile(r"\b(one|1|target|this|until an?)\b")
_SEVERAL = re.compile(r"\b(each|any number|or more|all|[2-9X]|the number)\b")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_OTHER_PARTY = {
    "damage": "whatever took the damage",
    "attack": "whatever it attacks",
    "block": "the creature that it blocks",
    "target": "that spell or ability",
    "attach": "whatever it went on",
}
_NOTATION = (
    (r"(for the cost of [^→]*) →", r"\1:"),
    (r"\b(chapter \d+) →", r"\1:"),
    (r"^→ ", ""),
    (r" →", ","),
    (r"\b(choose [^\[]*? of) \[", r"\1 these: ["),
    (r"\] / \[", "]; or ["),
    (r"\] otherwise \[", "]; otherwise ["),
    (r" — if done,", "; if that is done,"),
    (r"[\[\]]", ""),
    (
        r"(?<![+\-/])\((the (?:number|power|toughness|mana value) of [^()]*|how [^()]*)\)(?!/)",
        r"\1",
    ),
    (r"\(([\w-]+(?: or [\w-]+)+)\)", r"\1"),
    (r": (?=can't|can |may |must |doesn't |has |needs )", " "),
    (r"\b(a|an|each) (\w+) of you\b", r"\1 \2 of yours"),
    (r"\bto (hand|graveyard|library)\b", r"to its owner's \1"),
    (r"\bto battlefield\b", "to the battlefield"),
    (r"\bpay (?=sacrifice|discard|pay|exile|tap|return|reveal)", ""),
    (r"\bdeals (the (?:number|power|toughness) of [^,.]*?) damage\b", r"deals damage equal to \1"),
    (
        r"\bhow often this turn ((?:(?!how often)[^,.])*?) is at least 1\b",
        r"at least once this turn \1",
    ),
    (r"\(once, however many others are involved\)", "(once for all of them)"),
    (r"\bthat much (?=\S+ (?:counter|token|card)s\b)", "that many "),
    (r"\bobject (\w+) object\b", r"\1"),
    (r", until end of turn", " until end of turn"),
    (r"\b1 (\S+) counters\b", r"1 \1 counter"),
    (r"\b(that are|that is) (you (?:don't )?control)\b", r"that \2"),
    (r"\b(those \w+) (ha|get|deal)s\b", lambda m: f"{m[1]} {'have' if m[2] == 'ha' else m[2]}"),
    (r"\b(those \w+) is\b", r"\1 are"),
    (r"\bfor time number ([1-6])\b", lambda m: f"for the {_ORDINALS[int(m[1]) - 1]} time"),
    (r"\ba (?=[aeiouAEIOU])", "an "),
)


def without_labels(words: str, ability: Node) -> str:
    """“#1” becomes “that creature”, and “the other one involved” says who that is."""
    labels = list(dict.fromkeys(re.findall(r"(?<!\()#(\d+)", words)))
    nouns = {label: _noun(ability, label) for label in labels}
    shared, met = Counter(nouns.values()), Counter[tuple[str, bool]]()
    for label in sorted(labels, key=lambda label: words.find(f"(#{label})")):
        noun, several = nouns[label]
        name = f"those {noun}s" if several else f"that {noun}"
        if shared[noun, several] > 1:
            name = f"the {_ORDINALS[met[noun, several] % len(_ORDINALS)]} {name.partition(' ')[2]}"
        met[noun, several] += 1
        amount = f"that much {noun}" if noun in ("life", "damage") else f"the number of {name}"
        amount = "that much" if noun == "energy" else amount
        words = words.replace(f"(the amount of #{label})", amount)
        words = re.sub(rf"(?<!\()#{label}\b", name, words)
    words = re.sub(r"\b(that much (life|damage)) \2\b", r"\1", words)
    words = re.sub(r"\bthat much (?:life|damage) (life|damage)\b", r"that much \1", words)
    return re.sub(r" \(#\d+\)", "", words).replace("the other one involved", _other_party(ability))


def _noun(ability: Node, label: str) -> tuple[str, bool]:
    """What the label stands for, and whether that is several, from the words that it follows."""
    tag = f"(#{label})"
    words = min(
        (text for node in ability.walk() if tag in (text := str(node))), key=len, default=""
    )
    words = re.sub(r"“.*?”|[+-]?\d+/[+-]?\d+|non-\w+", "", words.partition(tag)[0])
    words = re.sub(r"^.*? (sacrifices|discards|reveals|looks at|picks|searches) ", "", words)
    words = re.sub(r"^the library of .*? for ", "", words)
    if words.endswith("{E} "):
        return "energy", False
    if "(creature or planeswalker or battle)" in words:
        return "target", False
    if top := re.search(r"\b(?:the top|mills|draws|until an?) (\S+)", words):
        return "card", top[1] != "1" and "until" not in top[0]
    bare, nested = re.sub(r"^(you pick )?for each \w+, ", "", words), 1
    while nested:
        bare, nested = re.subn(r"\([^()]{2,}\)", "", bare)
    found = [match[1] for match in _NOUN.finditer(bare)]
    noun = next((n for n in ("token", "damage", "life", "card") if n in found[:2]), None)
    noun = noun or next((n for n in found if n != "object"), "card")
    one, several = _ONE.search(words), _SEVERAL.search(words)
    plural = several is not None and (one is None or several.start() < one.start())
    return noun, plural and noun not in ("life", "damage")


def _other_party(ability: Node) -> str:
    for trigger in (node for node in ability.walk() if isinstance(node, When)):
        if re.fullmatch(r"you|an? (player|opponent)", str(trigger.whom)):
            return "that player"
        if trigger.kind in _OTHER_PARTY:
            return _OTHER_PARTY[trigger.kind]
    return "the other permanent or player"


def without_notation(words: str) -> str:
    words = _in_sentences(words)
    for pattern, plain in _NOTATION:
        words = re.sub(pattern, plain, words)
    return words


def _in_sentences(words: str) -> str:
    """Steps within brackets stay in one sentence, so that it is clear where an “if” ends."""
    parts, depth = [], 0
    for part in re.split(r"(\[|\]|“|”|; then )", words):
        depth += (part in ("[", "“")) - (part in ("]", "”"))
        parts.append(part if part != "; then " else ", then " if depth else ". Then ")
    return "".join(parts)
