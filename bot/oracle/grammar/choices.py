"""Choices made as an effect happens, without targeting: "a creature you control"."""

from msgspec import structs

from bot.engine.words.filters import Not, OwnedBy, Same
from bot.engine.words.groups import Among, Objects, Players, Union
from bot.engine.words.node import ONE, Filter, Group, Num, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Both, Chosen, Named
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.nouns import zone
from bot.oracle.grammar.references import other, others, quantity
from bot.oracle.grammar.rules import (
    amount,
    noun,
    objects,
    picked,
    player,
    recipient,
    singular,
    whose,
)
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.marks import Pronoun, here
from bot.oracle.parser import Rule, Span, series

chosen: Rule[Chosen] = Rule()  # perhaps with no zone, as in "discard a card"
chosen.add(
    "_ _ _",
    here,
    quantity,
    others,
    lambda at, n, it: (
        Chosen(it.group, n.most, n.least, label=at) if n.plural == it.plural else None
    ),
)
chosen.add("_ another _", here, singular, lambda at, group: Chosen(other(group, at), label=at))
chosen.add(
    "_ _ of _",
    here,
    quantity,
    objects,
    lambda at, n, among: (
        Chosen(Among(among), n.most, n.least, label=at) if isinstance(among, Pronoun) else None
    ),
)
chosen.add(
    "_ either of _",
    here,
    objects,
    lambda at, them: Chosen(Among(them), label=at) if isinstance(them, Pronoun) else None,
)
chosen.add(
    "_ any number of _",
    here,
    objects,
    lambda at, among: (
        Chosen(Among(among), None, 0, label=at) if isinstance(among, Pronoun) else None
    ),
)
chosen.add(
    "_ _", here, lex.number, lambda at, n: Chosen(Among(Pronoun(at, "rest")), Num(n), label=at)
)
chosen.add(
    "_ _ _ from it",
    here,
    quantity,
    noun,
    lambda at, n, it: (
        Chosen(Among(Pronoun(at, "rest"), it.group.parts), n.most, n.least, label=at)
        if isinstance(it.group, Objects) and not it.group.zone
        else None
    ),
)
narrowing: Rule[Filter] = Rule()
narrowing.include(suffix, last_suffix)
choice: Rule[Chosen] = Rule()
choice.include(chosen)
choice.add("_ at random", chosen, lambda it: structs.replace(it, at_random=True))
choice.add("_ of their choice", chosen, lambda it: it)

one_lot: Rule[Things] = Rule()
one_lot.include(objects)
one_lot.add("_", choice, lambda it: it if placed(it.group) else None)
one_lot.add("each of _", objects, lambda it: it if isinstance(it, Target | Pronoun) else None)
picked.include(one_lot)


led: Rule[Things] = Rule()  # a phrase that starts with its own article
led.add("_ _", lex.starts_phrase, one_lot, lambda _, things: things)
picked.add("_ and _", one_lot, led, lambda a, b: Both((a, b)))
picked.add("_ , _ , and _", one_lot, led, led, lambda a, b, c: Both((a, b, c)))


either: Rule[Things] = Rule()
either.add("_ or _", chosen, chosen, lambda a, b: _either(a, b))
one_lot.include(either)
choice.add(
    "_ _ _ at random from _ _",
    here,
    quantity,
    noun,
    whose,
    zone,
    lambda at, n, it, who, where: (
        Chosen(Objects(where, (*it.group.parts, OwnedBy(who))), n.most, n.least, True, at)
        if isinstance(it.group, Objects) and not it.group.zone
        else None
    ),
)
choice.add(
    "_ a number of cards from _ _ equal to _",
    here,
    whose,
    zone,
    amount,
    lambda at, who, where, n: Chosen(Objects(where, (OwnedBy(who),)), n, label=at),
)
choice.add(
    "_ of their choice _",
    chosen,
    narrowing,
    lambda it, part: structs.replace(it, group=narrowed(it.group, part)),
)
choice.add(
    "_ _",
    Span(chosen),
    narrowing,
    lambda it, part: (
        structs.replace(it[0], group=narrowed(it[0].group, part))
        if it[1].endswith(" from it")
        else None
    ),
)
picked.add("_ and/or _", chosen, chosen, lambda a, b: _each_or_both(a, b))
picked.add(
    "_ and _",
    chosen,
    chosen,
    lambda a, b: _each_or_both(a, b) if a.least == b.least == 0 and not placed(a.group) else None,
)


def _same_place(first: Chosen, second: Chosen) -> Group | None:
    """The first's kind of card, where the second says they are: "a land card or a … among them"."""
    a, b = first.group, second.group
    if placed(a) or not isinstance(a, Objects):
        return a if placed(a) else None
    if isinstance(b, Among):
        return Among(b.things, a.parts)
    where = tuple(part for part in getattr(b, "parts", ()) if isinstance(part, OwnedBy))
    return (
        Objects(b.zone, a.parts + where)
        if isinstance(b, Objects) and b.zone not in (None, "battlefield")
        else None
    )


def _either(first: Chosen, second: Chosen) -> Things | None:
    group = _same_place(first, second)
    if not group or not placed(second.group) or {first.count, second.count} != {ONE}:
        return None
    return structs.replace(first, group=Union((group, second.group)))


def _each_or_both(first: Chosen, second: Chosen) -> Things | None:
    group = _same_place(first, second)
    if not group or not placed(second.group) or {first.count, second.count} != {ONE}:
        return None
    others = narrowed(second.group, Not(Same(Named(first.label))))
    return Both(
        (Chosen(group, ONE, 0, label=first.label), Chosen(others, ONE, 0, label=second.label))
    )


recipient.include(picked, player)
one_recipient: Rule[Things] = Rule()
one_recipient.include(one_lot, player)
recipient.add(
    "_",
    series(one_recipient, "and"),
    lambda parts: Both(parts) if any(map(_is_player, parts)) else None,
)


def _is_player(things: Things) -> bool:
    group = getattr(things, "group", None)
    return (
        things == YOU
        or isinstance(group, Players)
        or "player" in (getattr(things, "noun", ""), getattr(things, "form", ""))
    )


choice.add("_ chosen at random", chosen, lambda it: structs.replace(it, at_random=True))

picked.add(
    "_ , _ , _",
    one_lot,
    led,
    series(led, "and"),
    lambda a, b, rest: Both((a, b, *rest)) if len(rest) > 2 else None,
)
picked.add("_ , _ , _ , and _", one_lot, led, led, led, lambda *four: Both(four))
