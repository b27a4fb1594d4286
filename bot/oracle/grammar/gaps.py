"""Runs of unread words that a player can stand in for. Only a `LooseText` has them."""

import re
from collections.abc import Callable

from bot.engine.effects.control import If
from bot.engine.words.blanks import FIRST_KEY, AskedAmount, AskedCondition, AskedFilter
from bot.engine.words.things import OPPONENTS, Each
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar import tokens
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import adjective, amount, condition, for_each, player, sentence
from bot.oracle.grammar.sentences import full, later
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.marks import here
from bot.oracle.parser import Parser, Rule, Span, one_of, some
from bot.oracle.text import Text

X_KEY = FIRST_KEY
_JOINTS = (
    (",", "and", "then"), (",", "then"), ("and", "then"), (",", "and"), ("and",), (",",),
)  # fmt: skip
opens_a_clause = re.compile(
    r"you|its?|they|that|those|~|each|target|has|have|is|can't|(?:add|amass|attach|become|cast|"
    r"choose|copy|copie|counter|create|deal|destroy|discard|draw|exile|explore|fight|gain|get|"
    r"investigate|look|lose|mill|pay|proliferate|put|remove|return|reveal|sacrifice|scry|search|"
    r"shuffle|surveil|tap|transform|untap)(?:e?s)?"
).fullmatch
# A gap that held one of these could hide part of the instruction.
_INSTRUCTS = re.compile(
    r"\b(?:target|until|unless|if|where|instead|except|rounded|for each|for as|at (?:the|end|ran))"
)
_RESTRICTS = ("with", "without", "that", "whose", "named", "other", "not", "dealt", "which")
_NO_RESTRICTION = re.compile(
    r",|\band\b(?!/)|counters? on|\bfrom\b|\bin (?:\w+ )*(?:graveyard|exile|hand|library)"
    r"|\bor (?:an? )?(?:\S+ )?"
    r"(?:artifact|creature|enchantment|land|planeswalker|player|spell|card|ability)"
    r"|(?<!that )\b(?:gains?|gets?|becomes?|loses?|deals?|fights?)\b"
)
_PERMANENTS = re.compile(r"(?:creature|permanent|artifact|enchantment|land)s?").fullmatch


def after_joint(text: Text, at: int) -> int | None:
    """Where the next clause starts, if one ends here."""
    for joint in _JOINTS:
        end = at + len(joint)
        if tuple(text.words[at:end]) == joint and end < len(text.words):
            return end if "then" in joint or opens_a_clause(text.words[end]) else None
    return None


class _Gap(Parser[tuple[int, str]]):
    """Any words within a clause, with a key for them, where `follows` holds of those before."""

    def __init__(self, follows: str, fits: Callable[[str], object] = bool) -> None:
        self.follows, self.fits = re.compile(rf"(?:^| )(?:{follows})$").search, fits

    def parse(self, text: Text, at: int) -> list[tuple[tuple[int, str], int]]:
        before = " ".join(text.words[max(at - 3, 0) : at])
        if not self.follows(before):
            return []
        found = []
        for last in range(at, len(text.words)):
            word = text.words[last]
            if word in (".", '"', "•", "—", ":") or after_joint(text, last):
                break
            words = text.between(at, last + 1)
            if _INSTRUCTS.search(words) or (
                word == "," and text.words[last + 1 :][:1] == ["where"]
            ):
                break
            if word not in ("and", "or", ",", "the", "of", "a", "to") and self.fits(words):
                found.append(
                    ((X_KEY if before.endswith("x is") else FIRST_KEY + 1 + at, words), last + 1)
                )
        return found


class _Test(Parser[tuple[int, str]]):
    """A condition runs to a comma or the stop. It may speak of a target that is named elsewhere."""

    def parse(self, text: Text, at: int) -> list[tuple[tuple[int, str], int]]:
        if not at or text.words[at - 1] not in ("if", "unless"):
            return []
        found = []
        for end in range(at + 1, len(text.words)):
            word = text.words[end]
            if word in (",", "."):
                found.append(((FIRST_KEY + 1 + at, text.between(at, end)), end))
            if word in (".", '"', "target", "instead") or (word == "," and after_joint(text, end)):
                break
            if text.words[end : end + 3] == [",", "for", "each"]:  # that repeats the instruction
                break
        # "If able" and "if … would" are not tests that can be made now.
        return [one for one in found if not re.search(r"^able\b|\bwould\b|^target", one[0][1])]


def _is_restriction(words: str) -> bool:
    return words.split()[0] in _RESTRICTS and " " in words and not _NO_RESTRICTION.search(words)


class _Quality(Parser[tuple[int, str]]):
    """The one word in "target … creature"."""

    def parse(self, text: Text, at: int) -> list[tuple[tuple[int, str], int]]:
        words = text.words
        if 0 < at < len(words) - 1 and words[at - 1] == "target" and _PERMANENTS(words[at + 1]):
            return [((FIRST_KEY + 1 + at, text.written[at]), at + 1)]
        return []


amount.loosely.add("_", _Gap("x is|equal to"), lambda gap: AskedAmount(*gap))
for_each.loosely.add("_", _Gap("for each"), lambda gap: AskedAmount(gap[0], f"for each {gap[1]}"))
condition.loosely.add("_", _Test(), lambda gap: AskedCondition(*gap))
last_suffix.loosely.add("_", _Gap(r"\S+", _is_restriction), lambda gap: AskedFilter(*gap))
adjective.loosely.add("_", _Quality(), lambda gap: AskedFilter(*gap))
seats = one_of({"player": PLAYERS, "opponent": OPPONENTS})
player.loosely.add(
    "_ each _ who _",
    here,
    seats,
    _Gap("who"),
    lambda at, who, gap: Each(narrowed(who, AskedFilter(gap[0], f"who {gap[1]}")), at),
)
sentence.loosely.add(
    "when _ this way , _",
    _Gap("when"),
    Span(full),
    lambda gap, found: If(AskedCondition(gap[0], f"{gap[1]} this way"), later((), found)),
)
# A token can have a manual ability of its own.
quoted: Rule[object] = Rule()
quoted.include(lex.quoted, lex.simple_keyword)
tokens.text.loosely.add("_", Span(some(quoted, "and")), lambda found: tokens.as_lines(found[1]))
