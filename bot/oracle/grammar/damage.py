"""Dealing damage, and fighting."""

from msgspec import structs

from bot.engine.actions.damage import Hit, deal_damage
from bot.engine.effects.control import OneOf
from bot.engine.effects.life import Damage, Fight
from bot.engine.state import Scope
from bot.engine.words.amounts import Half, Stat
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Is, Same, StatName
from bot.engine.words.groups import Objects, Players, Union
from bot.engine.words.node import ONE, ZERO, Filter, Group, Num, Things, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, OPPONENTS, Both, Chosen, ControllerOf, Each, Those
from bot.engine.words.triggers import Tally
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import rounded, times
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.more_instead import Depending
from bot.oracle.grammar.references import ANY_TARGET, PLANESWALKERS, PLAYERS, mixed, seat
from bot.oracle.grammar.rules import (
    Noun,
    amount,
    clause,
    condition,
    count,
    deed,
    for_each,
    objects,
    player,
    recipient,
    sentence,
    singular,
)
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import SUBJECT, Pronoun, Said, ThatMany, after, here
from bot.oracle.parser import Rule, Span, some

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
blow.add(
    "_ damage divided evenly , rounded down , among _",
    count,
    recipient,
    lambda n, to: Damage(SUBJECT, n, to, evenly=True),
)
blow.add(
    "half _ damage _ , to _",
    count,
    rounded,
    victim,
    lambda n, up, to: Damage(SUBJECT, Half(n, up), to),
)
blow.add(
    "damage equal to _ , to _",
    amount,
    victim,
    lambda n, to: Damage(SUBJECT, n, to) if isinstance(n, Half) else None,
)
additional: Rule[Damage] = Rule()
for template in ("an additional _ damage to _", "_ additional damage to _"):
    additional.add(template, count, victim, lambda n, to: Damage(SUBJECT, n, to))
blows = some(blow, "and")
blows.add("_ , and _", blow, blow, lambda first, second: (first, second))
blows.add("_ and _", blow, additional, lambda first, second: (first, second))


blows.add(
    "_ and that much damage to _",
    blow,
    victim,
    lambda first, to: (
        None if holds_a(first.amount, ThatMany) else (first, Damage(SUBJECT, first.amount, to))
    ),
)
victim.add(
    "_ an opponent chosen at random", here, lambda at: Chosen(OPPONENTS, at_random=True, label=at)
)
blow_if: Rule[Damage] = Rule()
blow_if.add(
    "_ if _",
    blow,
    condition,
    lambda it, test: structs.replace(it, amount=Depending(test, it.amount, ZERO)),
)
blows.add("_ and _", blow_if, blow_if, lambda first, second: (first, second))
deed.add(
    "[also] deal(s) _ _",
    blows,
    after,
    lambda found, at: structs.replace(found[0], also=found[1:], label=at),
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


# Players together with their permanents

_TARGET_PLAYER = Union((PLAYERS, PLANESWALKERS))
victim.add(
    "_ target player or planeswalker and _",
    here,
    objects,
    lambda at, them: Both((Target(at, _TARGET_PLAYER), them)) if isinstance(them, Each) else None,
)
victim.add(
    "_ or _",
    player,
    chosen,
    lambda who, it: (
        structs.replace(it, group=Union((Players((Same(who),)), it.group)))
        if isinstance(who, Pronoun) and it.count == ONE and placed(it.group)
        else None
    ),
)
victim.add(
    "_ each creature , planeswalker , and battle", here, lambda at: Each(ANY_TARGET.groups[1], at)
)
victim.add(
    "_ any target _",
    here,
    suffix,
    lambda at, part: Target(at, narrowed(ANY_TARGET, part)) if holds_a(part, Tally) else None,
)
victim.add("_ the permanent or player", here, lambda at: Pronoun(at, "that", "permanent"))
player.add(
    "_ that permanent 's controller or that player",
    here,
    lambda at: Said(at, ControllerOf(Pronoun(at, "either")), "player"),
)
mixed.add(
    "_ , _ , or _",
    seat,
    singular,
    singular,
    lambda who, a, b: None if who.plural else Noun(Union((who.group, a, b)), False),
)
victim.add("each of _ those permanents and/or players", here, lambda at: Pronoun(at, "them"))
mixed.add("_ , _ , or player", singular, singular, lambda a, b: Noun(Union((PLAYERS, a, b)), False))


class DamageEachOther(Effect, frozen=True):
    """Like a fight, but it is not one, and may be by toughness."""

    pair: Things
    stat: StatName

    async def resolve(self, g: World, scope: Scope) -> bool:
        pair = self.pair.present(g, scope)
        if len(pair) != 2:
            return False
        hits = [Hit(a, b, getattr(g.traits(a), self.stat)) for a, b in (pair, pair[::-1])]
        await deal_damage(g, hits)
        return True

    def __str__(self) -> str:
        return f"{self.pair} deal each other damage equal to their {self.stat}"


clause.add("each of _ deals damage equal to its _ to the other", objects, lex.stat, DamageEachOther)
sentence.add(
    "_ or _",
    Span(clause),
    Span(clause),
    lambda a, b: (
        OneOf((a[0], b[0]), labels=(a[1].replace("~", "it"), b[1].replace("~", "it")))
        if all(isinstance(it, Damage) and not holds_a(it, Target) for it, _ in (a, b))
        else None
    ),
)
victim.add(
    "_ a target _", here, singular, lambda at, group: Target(at, group) if placed(group) else None
)
victim.add(
    "each of _ _",
    objects,
    suffix,
    lambda them, part: (
        Those(them, (part,)) if isinstance(them, Pronoun) and them.form == "those" else None
    ),
)


class Protected(Filter, frozen=True):
    by: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return self.by.includes(g, g.defender_of(thing), scope)

    def __str__(self) -> str:
        return f"protected by {self.by}"


victim.add(
    "_ target planeswalker _ controls or battle _ protects",
    here,
    player,
    player,
    lambda at, a, b: Target(
        at,
        Union(
            (
                narrowed(PLANESWALKERS, ControlledBy(a)),
                Objects("battlefield", (Is("Battle"), Protected(b))),
            )
        ),
    ),
)
