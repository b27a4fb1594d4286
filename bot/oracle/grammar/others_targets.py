"""Targets that another player chooses, or that are chosen at random (CR 601.6, 601.7)."""

from msgspec import structs

from bot.engine.words.filters import ControlledBy, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.targets import Target
from bot.engine.words.things import OPPONENTS, YOU, Any
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.references import ANY_TARGET, possessor
from bot.oracle.grammar.rules import adjective, recipient, singular
from bot.oracle.marks import Pronoun, here
from bot.oracle.parser import Rule

_THEM = Any(OPPONENTS)

_one: Rule[Target] = Rule()
_one.add(
    "_ target _", here, singular, lambda at, group: Target(at, group) if placed(group) else None
)
_any: Rule[Target] = Rule()
_any.add("_ any target", here, lambda at: Target(at, ANY_TARGET))

for _rule, _target in ((possessor, _one), (recipient, _any)):
    _rule.add("_ of an opponent 's choice", _target, lambda it: structs.replace(it, chooser=_THEM))
    _rule.add(
        "_ of _ their choice",
        _target,
        here,
        lambda it, at: structs.replace(it, chooser=Pronoun(at, "player")),
    )
    _rule.add("_ chosen at random", _target, lambda it: structs.replace(it, at_random=True))

possessor.add(
    "_ of an opponent 's choice they control",
    _one,
    lambda it: Target(
        it.slot, narrowed(it.group, ControlledBy(_THEM)), chooser=_THEM, choosers_own=True
    ),
)
possessor.add(
    "_ target _ card of an opponent 's choice from your graveyard",
    here,
    adjective,
    lambda at, kind: Target(at, Objects("graveyard", (kind, OwnedBy(YOU))), chooser=_THEM),
)
