"""Dealing damage, and fighting."""

from msgspec import structs

from bot.engine.effects.life import Damage, Fight
from bot.engine.words.amounts import Stat
from bot.engine.words.filters import Players, Union
from bot.engine.words.node import Group, Num, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.rules import (
    amount,
    count,
    deed,
    for_each,
    objects,
    recipient,
)
from bot.oracle.marks import SUBJECT, after
from bot.oracle.parser import Rule, some

victim: Rule[Things] = Rule()
victim.include(recipient)
victim.means("itself", CURRENT)

blow: Rule[Damage] = Rule()
blow.add("_ damage to _", count, victim, lambda n, to: Damage(SUBJECT, n, to))
blow.add(
    "_ damage to _ for each _",
    count,
    victim,
    for_each,
    lambda n, to, each: Damage(SUBJECT, times(n, each), to),
)
blow.add("damage equal to _ to _", amount, victim, lambda n, to: Damage(SUBJECT, n, to))
blow.add("damage to _ equal to _", victim, amount, lambda to, n: Damage(SUBJECT, n, to))
blow.add(
    "_ damage divided as you choose among _",
    count,
    recipient,
    lambda n, to: Damage(SUBJECT, n, to, divided=True) if isinstance(to, Target) else None,
)
blow.add(
    "damage equal to their _ to _",
    lex.stat,
    victim,
    lambda name, to: Damage(SUBJECT, Stat(CURRENT, name), to, each_its_own=True),
)
deed.add(
    "[also] deal(s) _ _",
    some(blow, "and"),
    after,
    lambda blows, at: structs.replace(blows[0], also=blows[1:], label=at),
)
deed.add("fight(s) _", objects, lambda other: Fight(SUBJECT, other))


def _has_players(group: Group) -> bool:
    kinds = group.groups if isinstance(group, Union) else (group,)
    return any(isinstance(one, Players) for one in kinds)


victim.add(
    "each of _",
    recipient,
    lambda it: (
        it if isinstance(it, Target) and _has_players(it.group) and it.count != Num(1) else None
    ),
)
