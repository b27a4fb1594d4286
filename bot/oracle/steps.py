"""Cutting a manual ability's effect into steps, of which as many as possible are ready-made."""

import re
from collections.abc import Iterator

from msgspec import structs

from bot.engine.effects.control import Repeat, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.spells import CopySpell
from bot.engine.state import Scope
from bot.engine.words.amounts import Locked, X
from bot.engine.words.blanks import BLANKS, FIRST_KEY, AskedAmount, AskedThings
from bot.engine.words.effect import Effect
from bot.engine.words.node import Node, holds_a, rebuilt
from bot.oracle import joining
from bot.oracle.checks import is_sound
from bot.oracle.grammar.gaps import X_KEY, after_joint
from bot.oracle.grammar.rules import sentence
from bot.oracle.grammar.sentences import full
from bot.oracle.manual_targets import targets_in
from bot.oracle.marks import Pronoun, Rider, swapped
from bot.oracle.parser import LooseText, Parser, TooTangled
from bot.oracle.referents import Setting
from bot.oracle.step_binding import Due, Piece, bound, can_be_asked
from bot.oracle.text import Text

_MOST_MEANINGS = 6  # of one sentence, that are worth binding
# Words that can be set aside, since the player sees them and decides whether to take the step.
_FRAME = re.compile(
    r"(?:then (?:, )?)?(?:(?:if|otherwise|as an additional cost) [^,]*, )?(?:instead )?"
)
# A clause cannot be taken out of a sentence that says these: it would happen at the wrong time.
_WHOLE_SENTENCE = re.compile(
    r"^(?:at|when|whenever|for|until|during|as|after|while|starting|they|those)\b"
    r"|^the (?:next|first)|\bat (?:the beginning|end of)|\bwould\b|(?<!you) may\b"
    r"|\b(?:players|opponents) each\b|^(?:\w+ ){0,5}?(?<!of )(?<!to )(?<!your )players\b"
    r"|^you and|^your opponents"
)
_COUNTS_THINGS = re.compile(r"for each (?!\{)").match
_NEW_TARGETS = re.compile(r"(?:if you do , )?you may choose new targets for the cop(?:y|ies)")
_LASTS = re.compile(r"\b(?:until|this turn|as long as)\b")


def sentences(text: Text, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Each without its stop."""
    quoted = False
    for at in range(start, end):
        quoted ^= text.words[at] == '"'
        if text.words[at] == "." and not quoted:
            yield start, at
            start = at + 1
    if start < end:
        yield start, end


def outside_quotes(text: Text, start: int, end: int) -> Iterator[int]:
    quoted = False
    for at in range(start, end):
        quoted ^= text.words[at] == '"'
        if not quoted:
            yield at


def _after_thought(text: Text, at: int, end: int) -> int | None:
    """Where words start that only add to what their clause does, so that the tools can."""
    rest = " ".join(text.words[at:end])
    if rest.startswith(", except "):
        return at + 1
    arrives = "battlefield" in text.words[max(at - 5, 0) : at]
    return (
        at if arrives and re.match(r"with [^,]*counters? on (?:it|them|him|her)$", rest) else None
    )


class Cutter:
    """`head` is the ability as parsed, without its effect. Unless `ready`, no step is made."""

    def __init__(self, head: Due, text: LooseText, setting: Setting, ready: bool = True) -> None:
        self.head, self.text, self.setting, self.ready = head, text, setting, ready
        self.strict = Text(text.source)
        self.pieces: list[Piece] = []
        self.mode: int | None = None
        self.first = 0  # where the effect's own words start
        words = " ".join(text.words)
        has_x = is_sound(bound_alone(head, text, setting), setting.has_x)
        self.knows_x = not re.search(r"(?<!if )\bx is\b", words) and (has_x or "pay {x}" in words)

    def leave(self, start: int, end: int, aims: bool = True) -> None:
        """As words for the tools."""
        targets = tuple(targets_in(self.strict, start, end)) if aims else ()
        last = self.pieces[-1] if self.pieces else None
        same = last and "." not in self.text.words[last.end : start] and last.start >= self.first
        if last and same and not last.effect and last.mode == self.mode:
            self.pieces[-1] = structs.replace(last, end=end, targets=last.targets + targets)
        else:
            self.pieces.append(Piece(start, end, None, targets, self.mode))

    def cut(self, start: int, end: int) -> None:
        for first, stop in sentences(self.text, start, end):
            if not self.ready:
                self.leave(first, stop)
            elif not (self._take_sentence(first, stop) or self._take_new_targets(first, stop)):
                self._take_clauses(first, stop)

    def meanings(self, rule: Parser[Effect], start: int, end: int) -> list[Effect]:
        """Those that leave fewest words unread come first."""
        try:
            found = [effect for effect, stop in rule.parse(self.text, start) if stop == end]
        except (TooTangled, RecursionError):
            return []
        return sorted(found, key=_unread_words)[:_MOST_MEANINGS]

    def _take_sentence(self, start: int, end: int) -> bool:
        last = self.pieces[-1] if self.pieces else None
        joined, alone = [], []
        for effect in map(self._with_x, self.meanings(sentence, start, end)):
            if last and last.effect and last.is_whole and last.mode == self.mode:
                both = joining.joined((last.effect, effect))
                if both and both != joining.in_turn((last.effect, effect)):
                    joined.append(structs.replace(last, end=end, effect=both))
                    continue
            if not isinstance(effect, Rider):
                alone.append(Piece(start, end, effect, mode=self.mode, is_whole=True))
            elif effect.effect and effect.kind in (
                "if done",
                "if not done",
                "otherwise",
                "instead",
            ):
                frame = self._frame(start, end)[1] or "instead"
                alone.append(Piece(start, end, effect.effect, mode=self.mode, frame=frame))
        return self._take(self.pieces[:-1], joined) or self._take(self.pieces, alone)

    def _take_new_targets(self, start: int, end: int) -> bool:
        """They are chosen as the copy is made (CR 707.10c), so no tool could do it afterwards."""
        last = self.pieces[-1] if self.pieces else None
        if not (last and last.effect and holds_a(last.effect, CopySpell)):
            return False
        if not _NEW_TARGETS.fullmatch(" ".join(self.text.words[start:end])):
            return False
        aimed = structs.replace(last, end=end, effect=_with_new_targets(last.effect))
        return self._take(self.pieces[:-1], [aimed])

    def _frame(self, start: int, end: int) -> tuple[int, str]:
        """Where the sentence proper starts, and what the player has to judge before it."""
        match = _FRAME.match(" ".join(self.text.words[start:end]))
        size = len(match[0].split()) if match else 0
        words = self.text.between(start, start + size)
        return start + size, re.sub(r"^[Tt]hen,? ?|,(?: instead)?$", "", words)

    def _take_clauses(self, start: int, end: int) -> None:
        text = self.text
        first, frame = self._frame(start, end)
        if _WHOLE_SENTENCE.search(" ".join(text.words[first:end])) or first >= end:
            self.leave(start, end)
            return
        starts, ends = [first], []
        for at in outside_quotes(text, first, end):
            following = after_joint(text, at) or _after_thought(text, at, end)
            if at > starts[-1] and following and following < end:
                ends.append(at)
                starts.append(following)
        ends.append(end)
        place = 0
        while place < len(starts):
            shown = starts[place] if place else start
            for last in reversed(range(place, len(starts))):
                found = self.meanings(full, starts[place], ends[last])
                timed = (self._timed(self._with_x(one), ends[last], end) for one in found)
                pieces = [Piece(shown, ends[last], e, (), self.mode, frame) for e in timed if e]
                if self._take(self.pieces, pieces):
                    place = last + 1
                    break
            else:
                self.leave(shown, ends[place])
                place += 1

    def _timed(self, effect: Effect, at: int, end: int) -> Effect | None:
        """A duration at the end of the sentence may cover this clause too."""
        rest = " ".join(self.text.words[at:end]).split(" then ")[0].split(" , where ")[0]
        if not _LASTS.search(rest):
            return effect
        if any(isinstance(part, Apply) and part.until == "forever" for part in effect.walk()):
            today = rest.endswith(("until end of turn", "this turn"))
            return joining.lasting("end of turn", effect) if today else None
        return None if re.search(r"until (?!end of turn|your next|the end)", rest) else effect

    def _with_x(self, effect: Effect) -> Effect:
        defined = [part for p in self.pieces for part in p.walk() if isinstance(part, Locked)]
        if defined and self.pieces[-1].mode == self.mode:
            return swapped(effect, X(), defined[-1])
        return effect if self.knows_x else swapped(effect, X(), AskedAmount(X_KEY, "X"))

    def _take(self, before: list[Piece], candidates: list[Piece]) -> bool:
        """The one that needs least asking, if there is just one such."""
        best: dict[Effect, Piece] = {}
        fewest = None
        for piece in candidates:
            assert piece.effect
            if _counts_what_it_means(piece.effect):
                continue
            unread = _unread_words(piece.effect)
            if fewest and unread > fewest[0]:
                break
            ability, (*_, made) = bound(self.head, [*before, piece], self.text, self.setting)
            if not made.effect or not self._works(ability, made.effect):
                continue
            doubt = unread, sum(isinstance(part, AskedThings) for part in made.walk())
            if fewest is None or doubt < fewest:
                best, fewest = {}, doubt
            if doubt == fewest:
                best.setdefault(made.effect, piece)
        if len(best) == 1:
            self.pieces = [*before, *best.values()]
        return len(best) == 1

    def _works(self, ability: Due, effect: Effect) -> bool:
        aims = effect.aimings(Scope(0, 0))
        if any(aim.divided and aim.amount and holds_a(aim.amount, BLANKS) for aim in aims):
            return False  # it is divided as it is cast
        has_x = self.setting.has_x or self.knows_x
        return can_be_asked(effect) and is_sound(structs.replace(ability, effect=effect), has_x)


def bound_alone(head: Due, text: Text, setting: Setting) -> Due:
    """With an effect that is sound only if something in the head says what X is."""
    return structs.replace(bound(head, [], text, setting)[0], effect=Repeat(X(), Seq(())))


def _with_new_targets(node: Node) -> Node:
    node = rebuilt(node, _with_new_targets)
    return structs.replace(node, new_targets=True) if isinstance(node, CopySpell) else node


def _counts_what_it_means(effect: Effect) -> bool:
    """In "for each … creature, copy it", a number cannot stand in for the creatures."""
    counted = [
        part.key - FIRST_KEY
        for part in effect.walk()
        if isinstance(part, AskedAmount) and _COUNTS_THINGS(part.words)
    ]
    pronouns = [part.at // 2 for part in effect.walk() if isinstance(part, Pronoun)]
    return bool(counted and pronouns) and min(counted) < max(pronouns)


def _unread_words(effect: Effect) -> int:
    return sum(len(part.words.split()) for part in effect.walk() if isinstance(part, BLANKS))
