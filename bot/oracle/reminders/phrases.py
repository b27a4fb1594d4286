"""The words that a face's glossary defines, as phrases of the grammar."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from msgspec import structs

from bot.cards.card import Face
from bot.engine.characteristics.card_types import SUBTYPES
from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import Seq
from bot.engine.effects.tokens import CreateToken
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Keyword, Reminder, Triggered
from bot.engine.words.amounts import Times, X
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability, Aiming, Cost, Effect
from bot.engine.words.filters import CastWith, Is
from bot.engine.words.groups import Objects
from bot.engine.words.node import N, Node, Num, Things, each_of, holds_a, phrase, rebuilt
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Any, FromEvent, Named
from bot.engine.words.triggers import When
from bot.engine.words.ways import ExtraCost, Way
from bot.engine.world import World
from bot.oracle.binding import only_meaning
from bot.oracle.grammar import costs as cost_phrases
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar import tokens
from bot.oracle.grammar.rules import (
    ability,
    action,
    condition,
    costs,
    deed,
    effect,
    keyword,
    objects,
    owner,
)
from bot.oracle.grammar.shorthand import Abilities, Costs, price
from bot.oracle.grammar.suffixes import keyword_name
from bot.oracle.grammar.traits import readable
from bot.oracle.grammar.triggers import acts, by, does, when
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import MARKS, SUBJECT, here, swapped
from bot.oracle.parser import Maybe, Opening, Parser, Peek, Rule, Span, Token, TooTangled, one_of
from bot.oracle.referents import Setting
from bot.oracle.reminders import creature_types
from bot.oracle.reminders.definitions import DEFINED_WORD, Definition, GlossedText
from bot.oracle.reminders.glossary import glossary
from bot.oracle.reminders.wording import as_rules_text, worded
from bot.oracle.text import Text, normalized

_ITS_OBJECT = Named(-50)
_APART = 1_000  # between the labels of one use of a word and the next


class Perform(Effect, frozen=True):
    """A keyword action, as its reminder words it for the player or permanent that takes it."""

    term: str
    who: Things
    effect: Effect
    on: Things | None = None  # what it is done to

    iterates: ClassVar = ("who",)

    @property
    def is_cost(self) -> bool:
        return self.who == YOU and not self.on and not isinstance(self.effect, Seq)

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "harm" if target == self.on else "help")

    def possible(self, g: World, scope: Scope) -> bool:
        return not self.is_cost or self.effect.possible(g, scope)

    async def resolve(self, g: World, scope: Scope) -> bool:
        you, done = scope.you, False
        doers = [doer for doer in self.who.known(g, scope) if g.exists(g.controller(doer))]
        for doer in each_of(self.who, doers, scope):
            for thing in self.on.present(g, scope) if self.on else [doer]:
                scope.you, scope.named[_ITS_OBJECT.label] = g.controller(doer), [thing]
                done = await self.effect.resolve(g, scope) or done
                scope.you = you
                g.emit(Event("keyword", g.controller(doer), thing, word=self.term))
        return done

    def __str__(self) -> str:
        meaning = str(self.effect).replace(str(_ITS_OBJECT), "it")
        return phrase(
            self.who, "does", f"“{self.term}”", self.on and f"to {self.on}", f"[{meaning}]"
        )


class _Term(Parser[tuple[Definition, ...]]):
    """A word of the glossary, with every definition of it."""

    def __init__(self, kind: str, endings: tuple[str, ...] = ("", "s", "es")) -> None:
        self.kind, self.endings = kind, endings

    def opening(self) -> Opening:
        return DEFINED_WORD

    def parse(self, text: Text, at: int) -> list[tuple[tuple[Definition, ...], int]]:
        if not isinstance(text, GlossedText) or not text.glossary:
            return []
        found = []
        for term in dict.fromkeys(one.term for one in text.glossary if one.kind == self.kind):
            first, *rest = Text(term).words
            end = at + 1 + len(rest)
            forms = [[first + ending, *rest] for ending in self.endings]
            if text.words[at:end] in forms:
                found.append((tuple(one for one in text.glossary if one.term == term), end))
        return found


def _once_read(
    rule: Parser[Abilities], words: str, known: tuple[Definition, ...] = ()
) -> Abilities | None:
    try:
        return only_meaning(rule.whole(GlossedText(words, known)), Setting(is_creature=True))
    except (TooTangled, RecursionError):
        return None


def _used(
    models: tuple[Definition, ...], name: str | None, number: str | None, cost: str = ""
) -> Definition | None:
    use = models[0]._replace(name=name or "", number=number or "", cost=cost)
    text = worded([model for model in models if model.text and meaning(model)], use)
    return use._replace(text=text) if text else None


# Keyword abilities

_reminder: Rule[Abilities] = Rule()
_reminder.include(ability)
_reminder.add(
    "you may cast ~ from your graveyard for _ . _",
    costs,
    Maybe(one_of({"then exile it .": True})),
    lambda paid, gone: (Way("", paid, zone="graveyard", then_exile=bool(gone)),),
)
_reminder.add("you may cast ~ for _ .", costs, lambda paid: (Way("", paid),))
_reminder.add(
    "you may cast ~ for _ if _ .",
    costs,
    condition,
    lambda paid, test: (Way("", paid, provided=test),),
)
_reminder.add(
    "you may pay an additional _ _ as you cast ~ .",
    lex.mana,
    Maybe(one_of({"any number of times": True})),
    lambda mana, often: (ExtraCost((Mana(mana),), "?", bool(often)),),
)
_reminder.add(
    "you may _ as you cast ~ .", cost_phrases.orders, lambda paid: (ExtraCost(paid, "?"),)
)
_reminder.add(
    "you may _ in addition to any other costs as you cast ~ .",
    cost_phrases.orders,
    lambda paid: (ExtraCost(paid, "?"),),
)


@lru_cache(maxsize=1024)
def keyword_meaning(use: Definition) -> Abilities | None:
    text = as_rules_text(use)
    # A reminder that leaves out the keyword's cost is not the whole rule.
    if use.cost and use.cost.lower() not in text.lower():
        return None
    sentences = re.split(r'(?<=\.) (?=(?:[^"]*"[^"]*")*[^"]*$)', text)
    found = _abilities(sentences, (use._replace(text=""), use._replace(kind="", text=text)))
    return found and (Keyword(use.term), *(_called(use.term, one) for one in found))


_ANOTHER_THING = re.compile(
    r"\b(target|that|creature|permanent|artifact|enchantment|land|spell|token|card)s?\b"
)


def _abilities(sentences: list[str], itself: tuple[Definition, ...]) -> Abilities | None:
    """Each takes as many sentences as it can."""
    for size in range(len(sentences), 0, -1):
        words, rest = " ".join(sentences[:size]), sentences[size:]
        if first := _once_read(_reminder, words, itself):
            before_it = re.split(r"\b[Ii]t\b", rest[0])[0] if rest else ""
            if rest and not _ANOTHER_THING.search(f"{words} {before_it}"):
                rest[0] = re.sub(r"\b[Ii]t\b", "~", rest[0], count=1)  # nothing else has come up
            others = _abilities(rest, itself) if rest else ()
            return None if others is None else first + others
    return None


def _called(term: str, one: Ability) -> Ability:
    named = isinstance(one, Activated | Way) or (isinstance(one, ExtraCost) and one.name)
    return structs.replace(one, name=term) if named else one


def _keyword(
    models: tuple[Definition, ...],
    name: str | None,
    number: str | None,
    cost: tuple[Costs, str] | None,
) -> Abilities | None:
    use = _used(models, name, number, cost[1].removeprefix("—") if cost else "")
    return use and keyword_meaning(use)


# Keyword actions


class _Action(Parser[Abilities]):
    """As the effect of a trigger about a creature, so that "it" has something to mean."""

    def __init__(self, has_object: bool) -> None:
        self.has_object = has_object

    def parse(self, text: Text, at: int) -> list[tuple[Abilities, int]]:
        about_one = Any(Objects("battlefield", (Is("Creature"),)), 1) if self.has_object else None
        on = (When("keyword", what=about_one),)
        return [((Triggered(on, found),), end) for found, end in effect.parse(text, at)]


@lru_cache(maxsize=1024)
def action_meaning(use: Definition) -> Effect | None:
    has_object = use.kind != "action"
    # A number that no card has stands in for X, which only the ability around this defines.
    text = as_rules_text(use)
    text = re.sub(r"\bX\b", str(_X), text) if use.number == "X" else text
    found = _once_read(_Action(has_object), text, (use._replace(kind="", text=text),))
    if not found or len(found) > 1 or not isinstance(found[0], Triggered):
        return None
    whole = Seq((found[0].effect,))
    if has_object and FromEvent("obj") not in whole.walk():
        return None
    return swapped(_with_x(whole), FromEvent("obj"), _ITS_OBJECT).effects[0]


_X = Num(997)


def _with_x(node: N) -> N:
    def put(part: Node) -> Node:
        face = part.face if isinstance(part, CreateToken) else None
        if face and str(_X) in (face.power, face.toughness):
            size = tuple(X() if n == str(_X) else Num(int(n)) for n in (face.power, face.toughness))
            part = structs.replace(part, size=size)
        if isinstance(part, Num) and abs(part.number) == _X.number:
            return X() if part == _X else Times(Num(-1), X())
        return rebuilt(part, put)

    return rebuilt(node, put)


def _apart(node: N, at: int) -> N:
    """With labels that no words around it have."""

    def shift(part: Node) -> Node:
        if isinstance(part, Modify) and part.grants:
            return structs.replace(shift(structs.replace(part, grants=())), grants=part.grants)
        for name in ("label", "slot", "found"):
            if (label := getattr(part, name, 0)) > 0:
                part = structs.replace(part, **{name: label + at * _APART})
        return rebuilt(part, shift)

    return rebuilt(node, shift)


def _action(
    at: int,
    models: tuple[Definition, ...],
    name: str | None,
    number: str | None,
    on: Things | None = None,
) -> Effect | None:
    use = _used(models, name, number)
    found = use and action_meaning(use)
    return found and structs.replace(_apart(Perform(models[0].term, SUBJECT, found), at), on=on)


def _as_cost(
    at: int, models: tuple[Definition, ...], name: str | None, number: str | None
) -> Cost | None:
    use = _used(models, name, number)
    found = cost_phrases.order.whole(Text(use.text.removesuffix("."))) if use else []
    if len(found) != 1 or holds_a(found[0], MARKS):
        return None
    return _apart(ExtraCost((found[0],)), at).costs[0]


# Tokens


def _token(models: tuple[Definition, ...]) -> CreateToken | None:
    kind, text = models[0].term, models[0].text
    face = Face(
        kind, types=(models[0].name,), subtypes=(kind,), text=text.replace("~", "this token")
    )
    return CreateToken(face, who=SUBJECT) if readable(text) else None


def meaning(use: Definition) -> object:
    """None if its reminder is not complete rules text."""
    if use.kind == creature_types.KIND:
        return None  # it has no reminder
    if use.kind == "heading":
        return as_rules_text(use)  # even unread, it tells that the heading is no mere flavour
    if use.kind == "token":
        return _token((use,))
    return keyword_meaning(use) if use.kind == "keyword" else action_meaning(use)


def _under_heading(line: Line, use: Definition, face: Face) -> Line:
    heading, _, rest = line.text.partition(" — ")
    if heading.lower() != use.term:
        return line
    limits = as_rules_text(use)
    read = None
    if limits.startswith("Activate"):
        read = _once_read(ability, f"{normalized(rest, face)} {limits}", glossary(face))
    return Line(line.text, read) if read else Line(line.text, (Reminder(),), manual=True)


def uses(definition: Definition, text: str) -> Iterator[re.Match[str]]:
    term = f"{definition.term} token" if definition.kind == "token" else definition.term
    first, space, rest = term.partition(" ")
    words = rf"\b{re.escape(first)}(?:e?s)?{space}{re.escape(rest)}s?\b"
    return re.finditer(words, text, re.IGNORECASE)


@face_rule
def _from_reminders(face: Face, lines: list[Line]) -> list[Line]:
    if not (known := [one for one in glossary(face) if meaning(one)]):
        return lines
    for heading in (one for one in known if one.kind == "heading"):
        lines = [_under_heading(line, heading, face) for line in lines]
    return [
        line._replace(from_reminder=any(any(uses(one, line.text)) for one in known))
        for line in lines
    ]


_TYPE_NAMES = {*SUBTYPES, *map(lex.plural, SUBTYPES)}
_name = Maybe(Token(lambda word: word if word in _TYPE_NAMES else None))
_number = Maybe(Token(lambda word: word if re.fullmatch(r"\d{1,2}|X", word) else None))
# The text of a token or copy is read later, without the glossary.
_READ_LATER = frozenset({"token", "tokens", "copy", "copies"})
_not_for_a_token = Peek(lambda text, at: _READ_LATER.isdisjoint(text.words[:at]) or None)
_KEYWORD, _ACTION = _Term("keyword", ("",)), _Term("action")

keyword.add(
    "_ _ _ _ _",
    _KEYWORD,
    _not_for_a_token,
    _name,
    _number,
    Maybe(Span(price)),
    lambda models, _, name, number, cost: _keyword(models, name, number, cost),
)
keyword_name.add("_", _KEYWORD, lambda models: models[0].term)
condition.add(
    "_ _ cost was paid", owner, _KEYWORD, lambda it, models: Matches(it, CastWith(models[0].term))
)
condition.add(
    "_ was _",
    objects,
    _Term("keyword", ("ed", "d")),
    lambda it, models: Matches(it, CastWith(models[0].term)),
)
action.add(
    "_ _ _ _", _ACTION, here, _name, _number, lambda models, at, *rest: _action(at, models, *rest)
)
deed.add("_ _ _", _Term("deed"), here, _number, lambda models, at, n: _action(at, models, None, n))
action.add(
    "_ _ _",
    _Term("verb"),
    here,
    objects,
    lambda models, at, on: _action(at, models, None, None, on),
)
cost_phrases.act.add(
    "_ _ _ _", _ACTION, here, _name, _number, lambda models, at, *rest: _as_cost(at, models, *rest)
)
acts.add(
    "_",
    _ACTION,
    lambda models: None if _may_be_a_cost(models) else by("keyword", word=models[0].term),
)
does.add("_", _Term("deed"), lambda models: when("keyword", word=models[0].term))
tokens.plain.add("_ token(s)", _Term("token", ("",)), _token)


def _may_be_a_cost(models: tuple[Definition, ...]) -> bool:
    """Paid as a cost, it leaves no event for a trigger to see."""
    return _as_cost(0, models, models[0].name, models[0].number) is not None
