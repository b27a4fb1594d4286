"""Power and toughness that are taken from something else, or grow by several measures."""

from msgspec import structs

from bot.cards.card import Face
from bot.engine.characteristics.base import base
from bot.engine.effects.control import May
from bot.engine.effects.lasting import Apply
from bot.engine.effects.tokens import CreateToken, EnterAsCopy
from bot.engine.state import Scope, Until
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import NotBelowZero, Plus, Stat, Times
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Shares
from bot.engine.words.node import Amount, Num, Things, holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.things import CURRENT, Chosen, Those
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import measure, times
from bot.oracle.grammar.copying import exception
from bot.oracle.grammar.entering import as_a_copy
from bot.oracle.grammar.groups import placed
from bot.oracle.grammar.permanents import sides
from bot.oracle.grammar.rules import (
    action,
    amount,
    clause,
    duration,
    for_each,
    objects,
    owner,
    singular,
    static,
    trait,
)
from bot.oracle.grammar.sentences import body
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.grammar.traits import colors, modify
from bot.oracle.marks import SUBJECT, Pronoun, after
from bot.oracle.parser import Maybe, Peek, Rule, one_of, sequence

_changed: Rule[Things] = Rule()
_changed.add("_ base power and toughness", owner, lambda it: it)
_changed.add("the base power and toughness of _", objects, lambda it: it)


def _sized_like(it: Things, model: Things, until: Until | None) -> Effect:
    sized = Modify(it, base_power=Stat(model, "power"), base_toughness=Stat(model, "toughness"))
    return Apply((sized,), until or "forever")


action.add("change _ to _ power and toughness _", _changed, owner, Maybe(duration), _sized_like)
_side = one_of({"power": "base_power", "toughness": "base_toughness"})


def _resized(it: Things, side: str, size: Amount, until: Until | None) -> Effect:
    return Apply((structs.replace(Modify(it), **{side: size}),), until or "forever")


action.add("change _ base _ to _ _", owner, _side, amount, Maybe(duration), _resized)
clause.add("_ _ becomes _ _", owner, _side, amount, duration, _resized)
_timed_before = Peek(
    lambda text, at: True if text.between(0, at).endswith("ntil end of turn,") else None
)
action.add(
    "_ double _ _",
    _timed_before,
    owner,
    sides,
    lambda _, it, which: Apply(
        (
            Modify(
                it,
                power=Stat(CURRENT, "power"),
                toughness=Stat(CURRENT, "toughness") if which[1] else None,
            ),
        )
    ),
)
trait.add(
    "has|have base power and base toughness each equal to _",
    amount,
    lambda n: modify(base_power=n, base_toughness=n),
)
trait.add(
    "get(s) _ for each _ and _ for each _",
    lex.bonus,
    for_each,
    lex.bonus,
    for_each,
    lambda a, n, b, m: modify(
        power=Plus(times(a.power, n), times(b.power, m)),
        toughness=Plus(times(a.toughness, n), times(b.toughness, m)),
    ),
)
static.add(
    "_ get(s) + x / + y , where x is _ , and y is _",
    objects,
    amount,
    amount,
    lambda it, x, y: Static((Modify(it, power=x, toughness=y),)),
)
body.add(
    "for each _ , _ gets an additional _ _",
    for_each,
    objects,
    lex.bonus,
    duration,
    lambda n, it, by, until: (
        Apply((Modify(it, power=times(by.power, n), toughness=times(by.toughness, n)),), until)
        if isinstance(it, Pronoun) and holds_a(n, Those)
        else None
    ),
)
measure.add(
    "the difference between _ power and toughness",
    owner,
    lambda it: Plus(
        NotBelowZero(Plus(Stat(it, "power"), Times(Num(-1), Stat(it, "toughness")))),
        NotBelowZero(Plus(Stat(it, "toughness"), Times(Num(-1), Stat(it, "power")))),
    ),
)
last_suffix.add(
    "that shares at least one creature type with _ it",
    Peek(lambda text, _: True if text.words[:3] == ["each", "creature", "gets"] else None),
    lambda _: Shares("subtypes", CURRENT),
)


def _token(color: str, kinds: tuple[str, ...], power: Amount, toughness: Amount, at: int) -> Effect:
    face = Face(" ".join(kinds), "", (), ("Creature",), kinds, color)
    return CreateToken(face, who=SUBJECT, size=(power, toughness), label=at)


action.add(
    "create(s) a|an _ _ creature token . its power is equal to _ and its toughness is equal to _ _",
    colors,
    sequence(lex.subtype),
    amount,
    amount,
    after,
    _token,
)
action.add(
    "create(s) a|an _ _ creature token with [base] power and toughness each equal to _ _",
    colors,
    sequence(lex.subtype),
    amount,
    after,
    lambda color, kinds, n, at: _token(color, kinds, n, n, at),
)


class EnterAsCopyOfOwnSize(EnterAsCopy, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        own = base(g, g.obj(scope.source)).traits
        change = structs.replace(self.change, base_power=own.power, base_toughness=own.toughness)
        return await EnterAsCopy(self.of, change).resolve(g, scope)

    def __str__(self) -> str:
        return f"{super().__str__()}, keeping its own power and toughness"


as_a_copy.add(
    "you may have ~ enter as a copy of a|an|any _ , except _ , "
    "and its power and toughness are equal to ~ 's power and toughness",
    singular,
    exception,
    lambda group, change: (
        May(EnterAsCopyOfOwnSize(Chosen(group), change), question="enter as a copy")
        if placed(group)
        else None
    ),
)
action.add(
    "change the base power and toughness of _ to _",
    objects,
    lex.size,
    lambda them, it: Apply((Modify(them, base_power=it.power, base_toughness=it.toughness),)),
)
