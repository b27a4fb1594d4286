"""Binding the parts of a manual ability together. What is in doubt is asked, and never guessed."""

import re
from collections.abc import Iterator

from msgspec import structs

from bot.engine.effects.control import ForEach, Later
from bot.engine.effects.library import Search
from bot.engine.words.abilities import Activated, Continuous, Spell, Triggered
from bot.engine.words.blanks import (
    FIRST_KEY,
    AskedAmount,
    AskedCondition,
    AskedFilter,
    AskedThings,
)
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.groups import Players
from bot.engine.words.node import Amount, Filter, Node, Things, holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Chosen, Current, Each, ExiledWith
from bot.oracle.antecedents import Path, Unbound
from bot.oracle.binding import Binder
from bot.oracle.finishing import finished
from bot.oracle.grammar.groups import zones_of
from bot.oracle.marks import Pronoun, ThatMany
from bot.oracle.mentions import Mention
from bot.oracle.referents import Setting
from bot.oracle.text import Text

Due = Spell | Activated | Triggered
_ABOUT_EACH = re.compile(r"\b(?:they|their|them|its?|that \w+|those)\b").search
_BRINGS_UP = re.compile(r"\b(?:an?|another|one|each|top)\b|~").search
_PUBLIC = {"battlefield", "graveyard", "exile", "stack"}


class Piece(Effect, frozen=True):
    """The words from `start` to `end`, with their effect or, failing that, their targets."""

    start: int
    end: int
    effect: Effect | None = None
    targets: tuple[Target, ...] = ()
    mode: int | None = None
    frame: str = ""  # the words before it that were set aside, such as "if you do"
    is_whole: bool = False  # whole sentences, as they stand


class Pieces(Effect, frozen=True):
    pieces: tuple[Piece, ...]


def bound(head: Due, pieces: list[Piece], text: Text, setting: Setting) -> tuple[Due, list[Piece]]:
    """The ability, and its pieces, with pronouns bound and labels that agree."""
    whole = structs.replace(head, effect=Pieces(tuple(pieces)))
    ability = finished(_StepBinder(whole, setting, pieces, text).bound())
    assert isinstance(ability, Due)
    assert isinstance(ability.effect, Pieces)
    return ability, list(ability.effect.pieces)


def _word_at(place: int) -> int:
    return (place - 2) // 2


class _StepBinder(Binder):
    def __init__(self, ability: Due, setting: Setting, pieces: list[Piece], text: Text) -> None:
        super().__init__(ability, setting)
        self.pieces, self.text = pieces, text
        self.floor = 0  # mentions before this word are out of reach
        self.keys: dict[object, int] = {}

    def _piece(self, place: int) -> Piece | None:
        return next((p for p in reversed(self.pieces) if p.start <= _word_at(place)), None)

    def _unread_before(self, place: int) -> int:
        """Where the latest unread words end that could have brought something up."""
        own = self._piece(place)
        ends = [0]
        for piece in self.pieces if own else ():
            if own and piece.mode in (None, own.mode):
                ends += [piece.end] if not piece.effect else []
                ends += [piece.start] if _BRINGS_UP(piece.frame) else []
                tests = (part for part in piece.walk() if isinstance(part, AskedCondition))
                ends += [t.key - FIRST_KEY for t in tests if _BRINGS_UP(t.words)]
        return max(end for end in ends if end <= _word_at(place))

    def _before(self, at: int, path: Path) -> list[Mention]:
        own = self._piece(at)
        modes = (None, own.mode if own else None)
        return [
            mention
            for mention in super()._before(at, path)
            if not self.floor or mention.at > 2 * self.floor + 1
            if not (piece := self._piece(mention.at)) or piece.mode in modes
        ]

    def bind(self, node: Node, path: Path) -> Node:
        if not isinstance(node, Pronoun | ThatMany):
            return super().bind(node, path)
        if not self._piece(node.at):
            return self._bind_from_head(node, path)
        outer, unread = self.floor, self._unread_before(node.at)
        form = node.form if isinstance(node, Pronoun) else ""
        self.floor = 0 if form == "rest" else unread
        try:
            found = super().bind(node, path)
        except Unbound:
            found = node
        finally:
            self.floor = outer
        guessed = unread and (form == "other" or isinstance(found, ExiledWith))
        return self._asked(node, unread) if guessed or found == node else found

    def _bind_from_head(self, word: Pronoun | ThatMany, path: Path) -> Node:
        """A step's "with lesser mana value" looks back from before the step begins."""
        try:
            return super().bind(word, path)
        except Unbound:
            if isinstance(word, ThatMany) or not any(isinstance(it, Piece) for it in path):
                raise
            return AskedThings(FIRST_KEY + max(_word_at(word.at), 0), "the one meant", "one")

    def _asked(self, word: Pronoun | ThatMany, unread: int) -> Node:
        at = _word_at(word.at)
        if isinstance(word, ThatMany):
            return AskedAmount(FIRST_KEY + 1 + at, "that many")
        same = self._piece(word.at), unread, word.form, word.noun
        key = self.keys.setdefault(same, FIRST_KEY + 1 + at)
        size = {"that": 2, "those": 2, "rest": 2, "made": 3}.get(word.form, 1)
        size += word.form == "player" and self.text.words[at] in ("that", "the")
        words = self.text.between(at, min(at + size, len(self.text.words)))
        if word.form == "other":
            return AskedThings(key, "the one left out by “other”", "one")
        if word.form == "player":
            return AskedThings(key, words, "player")
        return AskedThings(
            key, words, "one" if word.form in ("it", "that", "either") else "several"
        )


def _with_paths(node: Node, path: Path = ()) -> Iterator[tuple[Node, Path]]:
    yield node, path
    for child in node.children():
        yield from _with_paths(child, (*path, node))


def can_be_asked(effect: Effect) -> bool:
    """Whether one answer for each blank, given as the step is taken, is all that it needs."""
    for node, path in _with_paths(effect):
        if isinstance(node, AskedThings):
            if any(isinstance(getattr(p, "who", None), Each) or type(p) is ForEach for p in path):
                return False
        elif isinstance(node, AskedAmount | AskedCondition | AskedFilter):
            if any(map(_comes_later, path)):
                return False
            if isinstance(node, AskedFilter):
                if not _is_judged_by_picking(path):
                    return False
            elif any(
                isinstance(p, ForEach) or (_goes_round(p) and _ABOUT_EACH(node.words)) for p in path
            ):
                return False
    return True


def _goes_round(node: Node) -> bool:
    acts = isinstance(node, Effect | Continuous)
    return acts and any(isinstance(child, Each) for child in node.children())


def _comes_later(node: Node) -> bool:
    if isinstance(node, Later):
        return bool(node.ability.triggers)
    if isinstance(node, Ability):
        return not (isinstance(node, Triggered) and not node.triggers)
    return isinstance(node, Continuous) and not isinstance(node, Modify)


def _is_judged_by_picking(path: Path) -> bool:
    """The ability's controller chooses among those that might fit, or says which of them do."""
    words = next(node for node in reversed(path) if not isinstance(node, Filter))
    if isinstance(words, Target):
        return True
    if type(words) is Each and isinstance(words.group, Players):
        return not any(isinstance(node, Amount) for node in path)
    doer = next(node for node in reversed(path) if isinstance(node, Effect))
    if getattr(doer, "who", None) not in (None, YOU) or any(isinstance(n, Amount) for n in path):
        return False
    if type(words) is Each:
        alone = sum(isinstance(node, Things) for node in path) == 1
        return alone and zones_of(words.group) <= _PUBLIC and not holds_a(words, Current)
    return isinstance(words, Search) or (isinstance(words, Chosen) and not words.at_random)
