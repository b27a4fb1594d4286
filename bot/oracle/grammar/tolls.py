"""Costs to attack or block: "can't attack unless its controller pays {2}"."""

from msgspec import structs

from bot.engine.combat.company import Verb
from bot.engine.combat.tolls import DECLARED, Toll
from bot.engine.costs.kinds import Mana, PayLife, Spend
from bot.engine.words.amounts import X
from bot.engine.words.effect import Cost
from bot.engine.words.filters import ControlledBy, Is, Not, Same, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Group, Num, Things
from bot.engine.words.things import THIS, YOU, Any, Chosen, Each, Named
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.choices import choice
from bot.oracle.grammar.costs import act, payment
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import Parts, objects, singular, state
from bot.oracle.grammar.traits import opposing
from bot.oracle.marks import Pronoun, unsaid
from bot.oracle.parser import Maybe, Rule, Span, one_of

_Barred = tuple[tuple[Verb, Things | None], ...]
_Due = tuple[Cost, str]

_YOUR_WALKERS = Any(Objects("battlefield", (Is("Planeswalker"), ControlledBy(YOU))))
_barred: Rule[_Barred] = Rule()
_barred.means("attack", (("attack", None),))
_barred.means("attack you", (("attack", YOU),))
_barred.means(
    "attack you or planeswalkers you control", (("attack", YOU), ("attack", _YOUR_WALKERS))
)
_barred.means("attack planeswalkers you control", (("attack", _YOUR_WALKERS),))
_barred.means("block", (("block", None),))
_barred.means("attack or block", (("attack", None), ("block", None)))
_barred.add("block _", opposing, lambda them: (("block", them),))


def _due(cost: Cost, words: str) -> _Due | None:
    # "For each of those creatures" only says that the toll is one for each.
    if any(isinstance(part, Pronoun) and part.form != "it" for part in cost.walk()):
        return None
    if isinstance(cost, Mana):
        if cost == Mana("{X}"):
            return Mana("{1}", X()), ""
        return None if "X" in cost.cost else (cost, "")
    if isinstance(cost, PayLife):
        return (cost, words) if isinstance(cost.amount, Num) else None
    spends = isinstance(cost, Spend) and isinstance(cost.what, Chosen) and cost.verb != "tap"
    return (cost, words) if spends else None


_yours: Rule[_Due] = Rule()
_yours.add("_", Span(act), lambda found: _due(*found))


def _tap_another(creature: Chosen) -> _Due | None:
    if creature.count != ONE:
        return None
    idle = Not(Status("attacking")), Not(Status("blocking")), Not(Same(Named(DECLARED)))
    others = structs.replace(creature, group=narrowed(creature.group, *idle))
    return Spend("tap", others), "tap another creature"


_yours.add(
    "tap _ not declared as an attacking or blocking creature this combat", choice, _tap_another
)
_theirs: Rule[_Due] = Rule()
_theirs.add("pays _", Span(payment), lambda found: _due(found[0], f"pay {found[1]}"))
_theirs.add(
    "sacrifices _",
    Span(choice),
    lambda found: (
        _due(Spend("sacrifice", found[0]), f"sacrifice {found[1]}")
        if zones_of(found[0].group) == {"battlefield"}
        else None
    ),
)


def _tolls(them: Things, barred: _Barred, due: _Due) -> Parts:
    return tuple(Toll(them, due[0], against, verb, due[1]) for verb, against in barred)


state.add(
    "_ can't _ unless you _",
    objects,
    _barred,
    _yours,
    lambda it, barred, due: _tolls(it, barred, due) if unsaid(it) == THIS else None,
)
state.add("_ can't _ unless its controller _", objects, _barred, _theirs, _tolls)
state.add(
    "_ can't _ unless their controller _ for each of those creatures",
    objects,
    _barred,
    _theirs,
    _tolls,
)

_whom = one_of({"you": 1, "you or a planeswalker you control": 2})
_counted: Rule[tuple[Group, Verb, int]] = Rule()  # with how many kinds of defender it names
_counted.add(
    "_ they control that 's attacking _",
    singular,
    Maybe(_whom),
    lambda kind, whom: (kind, "attack", whom or 0),
)
_counted.means("attacking creature they control", (CREATURES, "attack", 0))
_counted.means("blocking creature they control", (CREATURES, "block", 0))


def _one_each(
    them: Things, barred: _Barred, due: _Due, counted: tuple[Group, Verb, int]
) -> Parts | None:
    """Only where what is counted is what is barred."""
    kind, verb, whom = counted
    same = isinstance(them, Each) and kind in (them.group, CREATURES)
    aimed = verb == "block" or whom == sum(against is not None for _, against in barred)
    fits = same and aimed and all(one == verb for one, _ in barred)
    return _tolls(them, barred, due) if fits else None


state.add(
    "_ can't _ unless their controller _ for each _", objects, _barred, _theirs, _counted, _one_each
)
state.add(
    "_ can't be blocked unless defending player pays _ "
    "for each creature they control that 's blocking it",
    objects,
    lex.mana,
    lambda it, mana: (
        (due := _due(Mana(mana), "")) and _tolls(Any(CREATURES), (("block", it),), due)
        if not isinstance(it, Each)
        else None
    ),
)
