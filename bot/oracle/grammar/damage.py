"""Dealing and preventing damage, and fighting."""

from msgspec import structs

from bot.engine.effects.lasting import Apply
from bot.engine.effects.life import Damage, Fight
from bot.engine.state import Zone
from bot.engine.words.amounts import Num
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not, Objects, Players, Status, Union
from bot.engine.words.node import Group, Things
from bot.engine.words.statics import DamageChange
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, YOU, Any, Both, Chosen, Each, Target
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.references import ANY_TARGET, PLAYERS
from bot.oracle.grammar.rules import (
    Parts,
    action,
    adjective,
    amount,
    any_player,
    clause,
    count,
    deed,
    for_each,
    objects,
    recipient,
    state,
    tested,
)
from bot.oracle.marks import SUBJECT, Pronoun, after, here
from bot.oracle.parser import Maybe, Rule, one_of, some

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
deed.add(
    "[also] deal(s) _ _",
    some(blow, "and"),
    after,
    lambda blows, at: structs.replace(blows[0], also=blows[1:], label=at),
)
deed.add("fight(s) _", objects, lambda other: Fight(SUBJECT, other))

# Prevention

kind = one_of({"damage": "any", "combat damage": "combat", "noncombat damage": "noncombat"})
_COMBAT = {"any": None, "combat": True, "noncombat": False}
party: Rule[Things] = Rule()
party.include(tested, any_player)
party.add(
    "_",
    recipient,
    lambda it: it if isinstance(it, Target) or getattr(it, "form", "") == "either" else None,
)
party.add("you and _", objects, lambda them: Both((YOU, them)))
party.add("_ a permanent or player", here, lambda at: Any(ANY_TARGET, at))
party.add("_ a creature or player", here, lambda at: Any(Union((CREATURES, PLAYERS)), at))
dealt_to: Rule[Things] = Rule()
dealt_to.add("to _", party, lambda it: it)
dealt_by: Rule[Things] = Rule()
dealt_by.add("by _", tested, lambda it: it)


def _prevent(which: str, to: Things | None, by: Things | None) -> Parts:
    return (DamageChange("prevent", None, by, to, _COMBAT[which]),)


def _both_ways(which: str, it: Things) -> Parts:
    return _prevent(which, it, None) + _prevent(which, None, it)


def _today(parts: Parts) -> Effect:
    return Apply(parts, "end of turn")


state.add("prevent all _ that would be dealt _ _", kind, Maybe(dealt_to), Maybe(dealt_by), _prevent)
state.add("prevent all _ that would be dealt to and dealt by _", kind, objects, _both_ways)
state.add(
    "prevent all _ [that] _ would deal _",
    kind,
    tested,
    Maybe(dealt_to),
    lambda which, by, to: _prevent(which, to, by),
)
action.add(
    "prevent all _ that would be dealt _ this turn _",
    kind,
    Maybe(dealt_to),
    dealt_by,
    lambda *parts: _today(_prevent(*parts)),
)
action.add(
    "prevent all _ that would be dealt this turn _",
    kind,
    dealt_to,
    lambda which, to: _today(_prevent(which, to, None)),
)
action.add(
    "prevent the next _ damage that would be dealt to _ this turn",
    count,
    party,
    lambda n, to: _today((DamageChange("prevent next", n, to=to),)),
)
state.means(
    "damage can't be prevented", (GameRule(Any(Objects(None)), "damage can't be prevented"),)
)

# "If a source would deal damage …, instead"
instead: Rule[DamageChange] = Rule()
instead.add("prevent _ of that damage", count, lambda n: DamageChange("prevent", n))
instead.means("prevent that damage", DamageChange("prevent"))
more: Rule[DamageChange] = Rule()
more.add("that much damage plus _", count, lambda n: DamageChange("plus", n))
more.means("double|twice that [much] damage", DamageChange("times", Num(2)))
more.means("triple that damage", DamageChange("times", Num(3)))
instead.add(
    "it deals _ _ instead",
    more,
    Maybe(dealt_to),
    lambda it, to: it if not to or isinstance(to, Pronoun) else None,
)


def _replacing(by: Things, which: str, to: Things | None, change: DamageChange) -> Parts:
    return (structs.replace(change, source=by, to=to, combat=_COMBAT[which]),)


state.add("if _ would deal _ _ , _", tested, kind, Maybe(dealt_to), instead, _replacing)
clause.add(
    "if _ would deal _ _ this turn , _",
    tested,
    kind,
    Maybe(dealt_to),
    instead,
    lambda *parts: _today(_replacing(*parts)),
)

# A source of your choice (CR 609.7a)

sources: Rule[Things] = Rule()
sources.add(
    "_ a|an _ source of your choice",
    here,
    Maybe(adjective),
    lambda at, kind: Chosen(
        Union(
            tuple(
                Objects(zone, (Not(Status("ability")), *filter(None, [kind])))
                for zone in _SOURCE_ZONES
            )
        ),
        label=at,
    ),
)
_SOURCE_ZONES: tuple[Zone, ...] = ("stack", "battlefield")
sources.add("_", objects, lambda it: None if isinstance(it, Each) else it)
clause.add(
    "the next time _ would deal _ _ this turn , prevent that damage",
    sources,
    kind,
    Maybe(dealt_to),
    lambda by, which, to: _today((DamageChange("prevent once", None, by, to, _COMBAT[which]),)),
)
action.add(
    "prevent the next _ damage that would be dealt to _ this turn by _",
    count,
    party,
    sources,
    lambda n, to, by: _today((DamageChange("prevent next", n, by, to),)),
)
action.add(
    "prevent all damage [that] _ would deal _ this turn",
    sources,
    Maybe(dealt_to),
    lambda by, to: _today(_prevent("any", to, by)) if isinstance(by, Chosen) else None,
)
state.add(
    "if _ would be dealt to _ , _",
    kind,
    party,
    instead,
    lambda which, to, change: (
        (structs.replace(change, to=to, combat=_COMBAT[which]),)
        if change.how == "prevent"
        else None
    ),
)
party.add(
    "_ or _",
    any_player,
    tested,
    lambda who, what: Both((who, what)) if isinstance(what, Any) else None,
)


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
