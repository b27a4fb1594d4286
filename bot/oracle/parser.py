"""Parser combinators over word tokens. Every parse is kept, so that ambiguity can be refused.

A rule is a list of phrases. A phrase is a template, a parser for each `_` in it, and a function
that builds the meaning from theirs, or gives None to refuse:

    action.add("destroy _", things, Destroy)

In a template, `draw(s)` is either form, `a|an` is either word, and `[then]` may be left out.
"""

import re
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, Generic, TypeVar, overload

from bot.oracle.text import Text

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")

MOST_READINGS = 200  # of one rule at one place: past that, the text is not worth understanding


VOCABULARY: set[str] = set()  # every word of every template


class TooTangled(Exception):
    pass


class LooseText(Text):
    """One in which a rule's `loosely` phrases count too. It is for manual abilities alone."""


class Parser(Generic[T_co]):
    def parse(self, text: Text, at: int) -> list[tuple[T_co, int]]:
        """Each meaning that starts here, with where it ends."""
        raise NotImplementedError

    def whole(self, text: Text) -> list[T_co]:
        return [value for value, end in self.parse(text, 0) if end == len(text.words)]


class Token(Parser[T]):
    """One word, as it was written."""

    def __init__(self, read: Callable[[str], T | None]) -> None:
        self.read = read

    def parse(self, text: Text, at: int) -> list[tuple[T, int]]:
        value = self.read(text.written[at]) if at < len(text.words) else None
        return [] if value is None else [(value, at + 1)]


class Peek(Parser[T]):
    """Consumes nothing."""

    def __init__(self, read: Callable[[Text, int], T | None]) -> None:
        self.read = read

    def parse(self, text: Text, at: int) -> list[tuple[T, int]]:
        value = self.read(text, at)
        return [] if value is None else [(value, at)]


class Span(Parser[tuple[T, str]]):
    """A meaning, with the words that gave it."""

    def __init__(self, inner: Parser[T]) -> None:
        self.inner = inner

    def parse(self, text: Text, at: int) -> list[tuple[tuple[T, str], int]]:
        return [((value, text.between(at, end)), end) for value, end in self.inner.parse(text, at)]


class Maybe(Parser[T | None]):
    def __init__(self, inner: Parser[T]) -> None:
        self.inner = inner

    def parse(self, text: Text, at: int) -> list[tuple[T | None, int]]:
        return [(None, at), *self.inner.parse(text, at)]


_Item = frozenset[str] | tuple[frozenset[str], ...] | Parser[Any]


def _forms(word: str) -> frozenset[str]:
    forms = set()
    for choice in word.split("|"):
        forms |= {re.sub(r"\(\w+\)", "", choice), re.sub(r"[()]", "", choice)}
    VOCABULARY.update(forms)
    return frozenset(forms)


class _Phrase:
    def __init__(
        self, template: str, parsers: list[Parser[Any]], build: Callable[..., Any]
    ) -> None:
        self.build = build
        self.items: list[_Item] = []
        slots = iter(parsers)
        for part in re.findall(r"\[[^\]]*\]|\S+", template):
            if part == "_":
                self.items.append(next(slots))
            elif part.startswith("["):
                self.items.append(tuple(map(_forms, part[1:-1].split())))
            else:
                self.items.append(_forms(part))
        assert next(slots, None) is None, template
        self.needs = [item for item in self.items if isinstance(item, frozenset)]

    def parse(self, text: Text, at: int) -> list[tuple[Any, int]]:
        words, size = text.words, len(text.words)
        states: list[tuple[tuple[Any, ...], int]] = [((), at)]
        for item in self.items:
            if isinstance(item, frozenset):
                states = [(got, i + 1) for got, i in states if i < size and words[i] in item]
            elif isinstance(item, tuple):
                states += [
                    (got, i + len(item))
                    for got, i in states
                    if i + len(item) <= size and all(words[i + n] in f for n, f in enumerate(item))
                ]
            else:
                states = [((*got, v), end) for got, i in states for v, end in item.parse(text, i)]
            if not states:
                return []
        built = ((self.build(*got), end) for got, end in states)
        return [(value, end) for value, end in built if value is not None]


class Rule(Parser[T]):
    def __init__(self) -> None:
        self._by_first_word: dict[str, list[_Phrase]] = {}
        self._others: list[_Phrase] = []

    @cached_property
    def loosely(self) -> "Rule[T]":
        """Phrases that leave some words unread."""
        return Rule()

    # fmt: off
    @overload
    def add(self, template: str, build: Callable[[], T | None], /) -> None: ...
    @overload
    def add(self, template: str, a: Parser[A], build: Callable[[A], T | None], /) -> None: ...
    @overload
    def add(self, template: str, a: Parser[A], b: Parser[B],
            build: Callable[[A, B], T | None], /) -> None: ...
    @overload
    def add(self, template: str, a: Parser[A], b: Parser[B], c: Parser[C],
            build: Callable[[A, B, C], T | None], /) -> None: ...
    @overload
    def add(self, template: str, a: Parser[A], b: Parser[B], c: Parser[C], d: Parser[D],
            build: Callable[[A, B, C, D], T | None], /) -> None: ...
    @overload
    def add(self, template: str, a: Parser[A], b: Parser[B], c: Parser[C], d: Parser[D],
            e: Parser[E], build: Callable[[A, B, C, D, E], T | None], /) -> None: ...
    @overload
    def add(self, template: str, a: Parser[A], b: Parser[B], c: Parser[C], d: Parser[D],
            e: Parser[E], f: Parser[F],
            build: Callable[[A, B, C, D, E, F], T | None], /) -> None: ...
    # fmt: on
    def add(self, template: str, /, *parts: Any) -> None:
        phrase = _Phrase(template, list(parts[:-1]), parts[-1])
        if isinstance(phrase.items[0], frozenset):
            for word in phrase.items[0]:
                self._by_first_word.setdefault(word, []).append(phrase)
        else:
            self._others.append(phrase)

    def means(self, template: str, value: T) -> None:
        self.add(template, lambda: value)

    def include(self, *others: Parser[T]) -> None:
        for other in others:
            self.add("_", other, lambda value: value)

    def parse(self, text: Text, at: int) -> list[tuple[T, int]]:
        found: list[tuple[T, int]] | None = text.memo.get((self, at))
        if found is not None:
            return found
        others: list[_Phrase] | None = text.memo.get(self)
        if others is None:  # most phrases need a word that this text does not have
            others = text.memo[self] = [
                phrase
                for phrase in self._others
                if not any(map(text.vocabulary.isdisjoint, phrase.needs))
            ]
            if isinstance(text, LooseText) and "loosely" in vars(self):
                others.append(_Phrase("_", [self.loosely], lambda value: value))
        led = self._by_first_word.get(text.words[at], ()) if at < len(text.words) else ()
        found = [reading for phrase in (*led, *others) for reading in phrase.parse(text, at)]
        if len(found) > 1:
            found = list(dict.fromkeys(found))
            if len(found) > MOST_READINGS:
                raise TooTangled
        text.memo[self, at] = found
        return found


H = TypeVar("H", bound=Hashable)


def one_of(meanings: dict[str, H]) -> Rule[H]:
    rule: Rule[H] = Rule()
    for template, value in meanings.items():
        rule.means(template, value)
    return rule


def sequence(item: Parser[T], *separators: str) -> Rule[tuple[T, ...]]:
    """One or more, with any of the separators between them, or with nothing."""
    rule: Rule[tuple[T, ...]] = Rule()
    rule.add("_", item, lambda only: (only,))
    for separator in separators or ("",):
        rule.add(f"_ {separator} _", item, rule, lambda first, rest: (first, *rest))
    return rule


def series(item: Parser[T], word: str) -> Rule[tuple[T, ...]]:
    """Two or more: "a and b", or "a, b, and c"."""
    tail: Rule[tuple[T, ...]] = Rule()
    tail.add(f"_ , {word} _", item, item, lambda a, b: (a, b))
    tail.add("_ , _", item, tail, lambda first, rest: (first, *rest))
    rule: Rule[tuple[T, ...]] = Rule()
    rule.add(f"_ {word} _", item, item, lambda a, b: (a, b))
    rule.add("_ , _", item, tail, lambda first, rest: (first, *rest))
    return rule


def some(item: Parser[T], word: str) -> Rule[tuple[T, ...]]:
    """One, or a series."""
    rule = series(item, word)
    rule.add("_", item, lambda only: (only,))
    return rule
