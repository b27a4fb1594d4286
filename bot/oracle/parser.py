"""Parser combinators over word tokens. Every parse is kept, so that ambiguity can be refused.

A rule is a list of phrases. A phrase is a template, a parser for each `_` in it, and a function
that builds the meaning from theirs, or gives None to refuse:

    action.add("destroy _", things, Destroy)

In a template, `draw(s)` is either form, `a|an` is either word, and `[then]` may be left out.

At each word, a rule tries only the phrases that can open with it. A parser's `opening` says which
words those are: each is given as itself, or as a `Token` that reads it.
"""

import re
from collections.abc import Callable, Hashable
from functools import cache, cached_property, lru_cache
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

Opening = frozenset[object]
ANYWHERE: Opening = frozenset({"(any word)"})
_NO_WORD: Opening = frozenset({"(no word)"})  # so what comes next opens the phrase
_LOOSE: Opening = frozenset({"(loose text)"})
_TOKENS: "list[Token[Any]]" = []


class TooTangled(Exception):
    pass


class LooseText(Text):
    """One in which a rule's `loosely` phrases count too. It is for manual abilities alone."""

    allows = _LOOSE


class Parser(Generic[T_co]):
    def parse(self, text: Text, at: int) -> list[tuple[T_co, int]]:
        """Each meaning that starts here, with where it ends."""
        raise NotImplementedError

    def opening(self) -> Opening:
        return ANYWHERE

    def whole(self, text: Text) -> list[T_co]:
        return [value for value, end in self.parse(text, 0) if end == len(text.words)]


class Token(Parser[T]):
    """One word, as it was written. What `read` gives must depend on that word alone."""

    def __init__(self, read: Callable[[str], T | None]) -> None:
        self.read = read
        _TOKENS.append(self)
        _forget_openings()

    def opening(self) -> Opening:
        return frozenset({self})

    def parse(self, text: Text, at: int) -> list[tuple[T, int]]:
        value = self.read(text.written[at]) if at < len(text.words) else None
        return [] if value is None else [(value, at + 1)]


class Peek(Parser[T]):
    """Consumes nothing."""

    def __init__(self, read: Callable[[Text, int], T | None]) -> None:
        self.read = read

    def opening(self) -> Opening:
        return _NO_WORD

    def parse(self, text: Text, at: int) -> list[tuple[T, int]]:
        value = self.read(text, at)
        return [] if value is None else [(value, at)]


def opens_with(*words: str) -> Peek[bool]:
    return Peek(lambda text, _: True if tuple(text.words[: len(words)]) == words else None)


class Span(Parser[tuple[T, str]]):
    """A meaning, with the words that gave it."""

    def __init__(self, inner: Parser[T]) -> None:
        self.inner = inner

    def opening(self) -> Opening:
        return self.inner.opening()

    def parse(self, text: Text, at: int) -> list[tuple[tuple[T, str], int]]:
        return [((value, text.between(at, end)), end) for value, end in self.inner.parse(text, at)]


class Maybe(Parser[T | None]):
    def __init__(self, inner: Parser[T]) -> None:
        self.inner = inner

    def opening(self) -> Opening:
        return self.inner.opening() | _NO_WORD

    def parse(self, text: Text, at: int) -> list[tuple[T | None, int]]:
        return [(None, at), *self.inner.parse(text, at)]


_Item = frozenset[str] | tuple[frozenset[str], ...] | Parser[Any]


@lru_cache(maxsize=4096)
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
        self.needs = [item for item in self.items[1:] if isinstance(item, frozenset)]

    def parse(self, text: Text, at: int) -> list[tuple[Any, int]]:
        words, size = text.words, len(text.words)
        states: list[tuple[tuple[Any, ...], int]] = [((), at)]
        for item in self.items:
            after = []
            if isinstance(item, Parser):
                for got, i in states:
                    for value, end in item.parse(text, i):
                        after.append(((*got, value), end))
            elif isinstance(item, frozenset):
                for got, i in states:
                    if i < size and words[i] in item:
                        after.append((got, i + 1))
            else:
                after = states + [
                    (got, i + len(item))
                    for got, i in states
                    if i + len(item) <= size and all(words[i + n] in f for n, f in enumerate(item))
                ]
            if not after:
                return []
            states = after
        return [(value, end) for got, end in states if (value := self.build(*got)) is not None]


# These tables follow from the grammar, and are forgotten whenever that grows.


@cache
def _opening_of(phrase: _Phrase) -> Opening:
    found: Opening = frozenset()
    for item in phrase.items:
        if isinstance(item, tuple):
            found |= item[0]
            continue
        opening = item if isinstance(item, frozenset) else item.opening()
        found = found | opening if found else opening
        if not opening >= _NO_WORD:
            return found - _NO_WORD if found >= _NO_WORD else found
    return found | _NO_WORD


@lru_cache(maxsize=8192)
def _opened_by(written: str, allows: Opening) -> Opening:
    """The ways in which an opening can name this word. Past a text's end, the word is empty."""
    tokens = (token for token in _TOKENS if written and token.read(written) is not None)
    return allows.union(ANYWHERE, _NO_WORD, tokens, VOCABULARY & {written.lower()})


@lru_cache(maxsize=32768)
def _candidates(rule: "Rule[Any]", word: Opening) -> tuple[_Phrase, ...]:
    found = [phrase for phrase in rule.phrases if not word.isdisjoint(_opening_of(phrase))]
    found.sort(key=lambda phrase: not isinstance(phrase.items[0], frozenset))
    if word >= _LOOSE and "loosely" in vars(rule):
        found += _candidates(rule.loosely, word)
    return tuple(found)


@cache
def _opening_of_rule(rule: "Rule[Any]") -> Opening:
    loose = _LOOSE if "loosely" in vars(rule) else frozenset()
    return loose.union(*map(_opening_of, rule.phrases))


def _forget_openings() -> None:
    for table in (_opening_of, _opening_of_rule, _opened_by, _candidates):
        table.cache_clear()


class Rule(Parser[T]):
    def __init__(self) -> None:
        self.phrases: list[_Phrase] = []

    def opening(self) -> Opening:
        return _opening_of_rule(self)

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
        self.phrases.append(_Phrase(template, list(parts[:-1]), parts[-1]))
        _forget_openings()

    def means(self, template: str, value: T) -> None:
        self.add(template, lambda: value)

    def include(self, *others: Parser[T]) -> None:
        for other in others:
            self.add("_", other, lambda value: value)

    def parse(self, text: Text, at: int) -> list[tuple[T, int]]:
        found: list[tuple[T, int]] | None = text.memo.get((self, at))
        if found is not None:
            return found
        written = text.written[at] if at < len(text.words) else ""
        found, lacks = [], text.vocabulary.isdisjoint
        for phrase in _candidates(self, _opened_by(written, text.allows)):
            if not any(map(lacks, phrase.needs)):
                found += phrase.parse(text, at)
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
