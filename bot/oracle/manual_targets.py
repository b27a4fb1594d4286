"""The targets of words that could not be read. No legal target is ever left out."""

from msgspec import structs

from bot.engine.words.amounts import X
from bot.engine.words.blanks import Anything, AskedAmount, AskedCondition, AskedThings
from bot.engine.words.filters import Is
from bot.engine.words.groups import Objects, Players, Union
from bot.engine.words.node import Group, Num, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import Current
from bot.oracle.grammar.gaps import after_joint
from bot.oracle.grammar.rules import objects, player, recipient
from bot.oracle.marks import MARKS
from bot.oracle.parser import TooTangled
from bot.oracle.text import Text

_LONGEST_QUANTITY = 7  # words: "one , two , or three other"
_NOT_AIMING = {"the", "new", "its", "that", "could", "can't", "single", "those", "illegal", "legal"}
_MORE_OF_THE_NOUN = {"card", "cards", "spell", "spells", "ability", "abilities", "in", "from"}
_UNKNOWN_WHEN_CAST = (*MARKS, AskedAmount, AskedCondition, AskedThings, Current)


def targets_in(text: Text, start: int, end: int) -> list[Target]:
    found, quoted = [], False
    for at in range(start, end):
        quoted ^= text.words[at] == '"'
        if not quoted and _is_aiming(text, at):
            target = _read(text, start, at, end)
            found.append(target or Target(2 * at + 2, Anything(), None, 0))
    if "each" in text.words[start:end]:  # "for each opponent, destroy target …"
        words = " ".join(text.words[start:end])
        if "for each" in words or words.startswith("each"):
            return [structs.replace(target, count=None, least=0) for target in found]
    return found


def _is_aiming(text: Text, at: int) -> bool:
    """Not "becomes the target of", "spells that target" or "choose new targets"."""
    word, before = text.words[at], text.words[at - 1] if at else ""
    if word not in ("target", "targets") or before in _NOT_AIMING:
        return False
    return word == "target" or before in ("one", "two", "three", "four", "x", "of", "other", "many")


def _read(text: Text, start: int, at: int, end: int) -> Target | None:
    """The longest phrase around the word, unless what follows it may be more of it."""
    for first in range(max(at - _LONGEST_QUANTITY, start), at + 1):
        try:
            readings = [
                one for rule in (recipient, objects, player) for one in rule.parse(text, first)
            ]
        except TooTangled:
            return None
        fitting = [(t, stop) for t, stop in readings if isinstance(t, Target) and at < stop <= end]
        fitting = [(t, stop) for t, stop in fitting if "target" not in text.words[first:at]]
        if not fitting:
            continue
        stop = max(stop for _, stop in fitting)
        meanings = list(dict.fromkeys(target for target, there in fitting if there == stop))
        if _goes_on(text, stop):
            return None
        target = meanings[0]
        if len(meanings) > 1:
            target = structs.replace(target, group=Union(tuple(one.group for one in meanings)))
        counted = first and text.words[first - 1] in ("many", "x", "other", "more", "one")
        return structs.replace(target, count=None, least=0) if counted else target
    return None


def _goes_on(text: Text, at: int) -> bool:
    word, following = [*text.words[at : at + 2], "", ""][:2]
    if word in ("or", "and/or", "and", ","):
        another = (
            following in ("up", "another", "any", "where") or "target" in text.words[at : at + 3]
        )
        return not (another or after_joint(text, at))
    return word in _MORE_OF_THE_NOUN or following in ("card", "cards", "spell", "ability")


def loosened(target: Target, optional: bool, only_types: bool = False) -> Target:
    """Without what is not known as it is cast or, with `only_types`, what might be misread."""
    group = _wider(target.group, only_types)
    if target.count and not isinstance(target.count, Num | X):
        return structs.replace(target, group=group, count=None, least=0)
    if optional or isinstance(group, Anything):
        return structs.replace(target, group=group, least=0)
    return structs.replace(target, group=group)


def _wider(group: Group, only_types: bool) -> Group:
    if isinstance(group, Union):
        return Union(tuple(_wider(one, only_types) for one in group.groups))
    if isinstance(group, Objects | Players):
        parts = (part for part in group.parts if not holds_a(part, _UNKNOWN_WHEN_CAST))
        kept = tuple(part for part in parts if isinstance(part, Is) or not only_types)
        return structs.replace(group, parts=kept)
    return Anything() if only_types or holds_a(group, _UNKNOWN_WHEN_CAST) else group
