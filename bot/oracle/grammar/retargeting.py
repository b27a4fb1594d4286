"""What a spell or ability targets, and changing that to something in particular (CR 115.7)."""

from msgspec import structs

from bot.engine.effects.control import If
from bot.engine.effects.retargeting import ChangeTargets, HasOneTarget
from bot.engine.stack.targeting import all_targets
from bot.engine.state import Scope
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AllOf, Not, Same, Targeting
from bot.engine.words.groups import Objects
from bot.engine.words.node import Condition, Filter, Group, Node, Things, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Any, Both, Targeted
from bot.engine.world import World
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.references import PLAYERS, any_one, mixed
from bot.oracle.grammar.rules import (
    Noun,
    action,
    any_player,
    clause,
    noun,
    objects,
    recipient,
    sentence,
    singular,
    tested,
)
from bot.oracle.grammar.spell_traits import TargetsOne
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.marks import Pronoun, Rider, unsaid
from bot.oracle.parser import Rule

# What it targets

either: Rule[Things] = Rule()
either.add("_ or _", any_player, any_one, lambda who, it: Both((who, it)))
either.add("a|an _", mixed, lambda it: None if it.plural else Any(it.group))
last_suffix.add("that target(s) _", either, Targeting)
last_suffix.means("that targets only a player", TargetsOne(Any(PLAYERS)))
aimed_at: Rule[Things] = Rule()
aimed_at.include(either, tested, any_player)
noun.add(
    "spell or ability that targets _",
    aimed_at,
    lambda it: Noun(Objects("stack", (Targeting(it),)), False),
)


class NewestTargets(Condition, frozen=True):
    """As an ability is activated, it is the top of the stack."""

    things: Things

    def holds(self, g: World, scope: Scope) -> bool:
        return any(Targeting(self.things).matches(g, top, scope) for top in g.state.stack[-1:])

    def __str__(self) -> str:
        return f"it targets {self.things}"


acts.add(
    "activate(s) an ability that targets _",
    aimed_at,
    lambda it: by("activate", provided=NewestTargets(it)) if isinstance(it, Any) else None,
)


class AimedAtBy(Filter, frozen=True):
    """The target of an ability from such a source."""

    source: Group

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        scopes = (item.scope for item in map(g.obj, g.state.stack) if item.kind == "ability")
        return any(
            thing in all_targets(its) and self.source.matches(g, its.source, scope)
            for its in scopes
            if its
        )

    def __str__(self) -> str:
        return f"targeted by an ability of a {self.source}"


last_suffix.add(
    "that isn't the target of an ability from another _",
    singular,
    lambda it: Not(AimedAtBy(narrowed(it, Not(Same(THIS))))),
)

# Changing it


def _is_stacked(it: Things) -> bool:
    if isinstance(it, Pronoun):
        return it.noun == "spell"
    return isinstance(it, Target) and zones_of(it.group) == {"stack"}


def _to(it: Things, new: Things, just_one: bool = False) -> Effect | None:
    single = just_one or holds_a(it, (HasOneTarget, TargetsOne))
    fixed = unsaid(new) == THIS or new == YOU
    return (
        ChangeTargets(it, to=new, just_one=just_one)
        if _is_stacked(it) and single and fixed
        else None
    )


action.add("change the target of _ to _", objects, recipient, _to)
action.add("change a target of _ to _", objects, recipient, lambda it, new: _to(it, new, True))
action.add(
    "change the target of _ if that target is you",
    objects,
    lambda it: (
        If(Matches(it, Targeting(YOU)), ChangeTargets(Targeted(it.slot)))
        if isinstance(it, Target) and holds_a(it, HasOneTarget)
        else None
    ),
)
clause.add(
    "you may choose new targets for _",
    objects,
    lambda it: (
        ChangeTargets(it, may_keep=True) if isinstance(it, Pronoun) and _is_stacked(it) else None
    ),
)
clause.add(
    "you may change any targets of _",
    objects,
    lambda it: ChangeTargets(it, may_keep=True) if _is_stacked(it) else None,
)


class _NewTarget(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, ChangeTargets) or not self.group:
            return None
        return structs.replace(node, to=Any(self.group))


sentence.means("the new target must be a player", _NewTarget("", group=PLAYERS))
sentence.add("the new target must be a|an _", singular, lambda it: _NewTarget("", group=it))
sentence.add(
    "if _ has only one target and that target is a|an _ , change that spell 's target to another _",
    objects,
    singular,
    singular,
    lambda it, old, new: (
        If(
            Matches(it, AllOf((HasOneTarget(), Targeting(Any(old))))),
            ChangeTargets(Targeted(it.slot), to=Any(new)),
        )
        if isinstance(it, Target) and _is_stacked(it)
        else None
    ),
)
