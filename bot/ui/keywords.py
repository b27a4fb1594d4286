"""Which keywords and rules are worth showing, in pictures and in text alike."""

import re
from functools import lru_cache

from bot.engine.views import CardView

# Those that bear on a combat, or on removing the permanent. The rest are in the card's text.
_ON_THE_BOARD = re.compile(
    r"flying|reach|(first|double) strike|deathtouch|lifelink|trample|vigilance|menace|haste"
    r"|defender|indestructible|hexproof( from .*)?|protection from .*|shroud|ward|prowess"
    r"|fear|intimidate|shadow|horsemanship|skulk|\w+walk|infect|wither|toxic \d+|flanking"
    r"|bushido.*|exalted|decayed|persist|undying"
)
_RULES = {
    **{
        rule: rule
        for rule in (
            *("can't attack", "can't attack alone", "can't block", "can't block alone"),
            *("can't be blocked", "must attack", "must block", "must be blocked"),
            *("doesn't untap", "regenerates", "can attack despite defender"),
        )
    },
    "can't be blocked by more than one": "one blocker at most",
    "needs this many blockers": "needs several blockers",
    "attacks only alone": "attacks only alone",
    "attacks only in company": "needs company to attack",
    "blocks only in company": "needs company to block",
    "can block more": "blocks extra attackers",
    "must be blocked by all": "all must block it",
    "deals damage by toughness": "hits with its toughness",
    "may assign damage as unblocked": "may hit as if unblocked",
    "can't activate": "abilities can't be used",
    "can't activate but for mana": "abilities can't be used",
    "exiled instead of dying": "exiled if it dies",
}
# Each evergreen keyword, with a few words that only its reminder has.
_EVERGREEN = {
    "deathtouch": "is enough to destroy",
    "defender": "can't attack",
    "double strike": "both first-strike and regular",
    "equip": "Equip only as a sorcery",
    "fight": "damage equal to its power to the other",
    "first strike": "before creatures without first strike",
    "flash": "any time you could cast an instant",
    "flying": "except by creatures with flying",
    "haste": "as soon as",
    "hexproof": "can't be the target",
    "indestructible": "don't destroy",
    "lifelink": "gain that much life",
    "menace": "except by two or more",
    "mill": "library into",
    "reach": "can block creatures with flying",
    "scry": "on the bottom",
    "trample": "excess combat damage",
    "vigilance": "doesn't cause",
    "ward": "counter it unless",
}
_REMINDER = re.compile(r" \([^()]*\)")


def shown_on(card: CardView) -> list[str]:
    """A permanent's keywords and rules that still matter, in plain words."""
    return list(_shown(card.keywords, card.ward, card.rules))


@lru_cache(maxsize=1_024)
def _shown(keywords: tuple[str, ...], ward: str, rules: tuple[str, ...]) -> tuple[str, ...]:
    kept = [word for word in keywords if _ON_THE_BOARD.fullmatch(word)]
    words = [f"ward {ward}".strip() if word == "ward" else word for word in kept]
    return tuple(dict.fromkeys([*words, *(_RULES[rule] for rule in rules if rule in _RULES)]))


@lru_cache(maxsize=2_048)
def without_evergreen_reminders(text: str) -> str:
    def kept(reminder: re.Match[str]) -> str:
        before = text[: reminder.start()].rpartition("\n")[2].lower()
        known = (word in before and cue in reminder[0] for word, cue in _EVERGREEN.items())
        return "" if any(known) else reminder[0]

    return _REMINDER.sub(kept, text)
