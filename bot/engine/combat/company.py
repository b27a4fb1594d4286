"""Restrictions on who may attack or block together (CR 508.1c, 509.1b).

They look at one player's declaration alone (rule 1.19, CR 802.4b).
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from bot.engine.state import Scope
from bot.engine.words.node import each
from bot.engine.words.statics import Rule, RuleName
from bot.engine.world import World

Verb = Literal["attack", "block"]
Pairs = Sequence[tuple[int, int]]  # creatures, each with what it attacks or blocks

_NOT_ALONE: dict[Verb, RuleName] = {"attack": "can't attack alone", "block": "can't block alone"}
_IN_COMPANY: dict[Verb, RuleName] = {
    "attack": "attacks only in company",
    "block": "blocks only in company",
}
_LIMITED: dict[Verb, RuleName] = {
    "attack": "attacks within a limit",
    "block": "blocks within a limit",
}
_NAMES = frozenset({
    *_NOT_ALONE.values(), *_IN_COMPANY.values(), *_LIMITED.values(),
    "attacks only alone", "attacks along with",
})  # fmt: skip


def matters(g: World) -> bool:
    return not _NAMES.isdisjoint(g.board.rules)


def _fitting(g: World, rule: Rule, scope: Scope, creature: int, others: Iterable[int]) -> int:
    wanted, count = rule.against, 0
    for _ in each([creature], scope):
        count = sum(not wanted or wanted.includes(g, other, scope) for other in others)
    return count


def _lacks(g: World, verb: Verb, creature: int, party: Iterable[int]) -> int:
    others = {*party} - {creature}
    needs = g.rules(creature, _IN_COMPANY[verb])
    short = [rule.amount - _fitting(g, rule, scope, creature, others) for rule, scope in needs]
    return max([int(not others and g.ruled(creature, _NOT_ALONE[verb])), *short])


def shortfall(g: World, verb: Verb, pairs: Pairs) -> int:
    """How many companions they lack between them."""
    party = dict(pairs)
    return sum(_lacks(g, verb, creature, party) for creature in party)


def fault(g: World, verb: Verb, pairs: Pairs) -> str:
    if not matters(g):
        return ""
    party = dict(pairs)
    for creature in party:
        if _lacks(g, verb, creature, party):
            how = "alone" if len(party) == 1 else "without the company that it needs"
            return f"{g.name(creature)} can't {verb} {how}."
        if verb == "attack" and len(party) > 1 and g.ruled(creature, "attacks only alone"):
            return f"{g.name(creature)} can only attack alone."
    for rule, scope in g.board.rules.get(_LIMITED[verb], ()):
        aimed = {c for c, at in pairs if not rule.against or rule.against.includes(g, at, scope)}
        if sum(rule.what.includes(g, creature, scope) for creature in aimed) > rule.amount:
            where = " that player" if rule.against else ""
            return f"{g.name(scope.source)} lets no more than {rule.amount} {verb}{where}."
    return ""


def accompanied(g: World, verb: Verb, pairs: Pairs) -> list[int]:
    """Those who can still go, once others have dropped out."""
    party = list(dict(pairs))
    while matters(g) and (lonely := [one for one in party if _lacks(g, verb, one, party)]):
        party = [one for one in party if one not in lonely]
    return party


def is_drawn_in(g: World, creature: int, attackers: Iterable[int]) -> bool:
    """Whether it has to attack because they do."""
    rules = g.rules(creature, "attacks along with")
    return any(_fitting(g, rule, scope, creature, attackers) for rule, scope in rules)
