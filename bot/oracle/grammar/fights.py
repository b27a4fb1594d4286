"""Who attacks or blocks whom, or did: "that were blocked by it this turn", "attacking player"."""

import re
from typing import Literal

from msgspec import structs

from bot.engine.effects.cards import Destroy, Move
from bot.engine.state import Scope
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    ControlledBy,
    InCombatWith,
    Not,
    OwnedBy,
    Same,
    Status,
)
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import (
    ONE,
    ZERO,
    AllHold,
    Condition,
    Filter,
    Group,
    Node,
    Things,
    each,
    phrase,
    rebuilt,
)
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    THIS,
    YOU,
    Any,
    Attacked,
    Both,
    Chosen,
    ControllerOf,
    Each,
    FromEvent,
    Host,
)
from bot.engine.words.triggers import ENTERED_BLOCKING, Tally, When
from bot.engine.world import World
from bot.oracle.grammar import triggers
from bot.oracle.grammar.clauses import subject
from bot.oracle.grammar.conditions import Several, fact, quality, several, simple, within
from bot.oracle.grammar.destruction import those_that_died
from bot.oracle.grammar.groups import happened, narrowed, placed
from bot.oracle.grammar.history import Fought, this_combat
from bot.oracle.grammar.permanents import CREATURES, YOUR_CREATURES
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import (
    Triggers,
    objects,
    player,
    plural,
    sentence,
    singular,
    tested,
)
from bot.oracle.grammar.suffixes import last_suffix, suffix
from bot.oracle.grammar.triggers import victim
from bot.oracle.marks import SUBJECT, Pronoun, Rider, Said, here
from bot.oracle.parser import Peek, Rule, one_of

_ATTACKING = Status("attacking")

# Blocks that have happened

Role = Literal["blocked", "was blocked by", "blocked or was blocked by"]


class Met(Filter, frozen=True):
    """In a block, whether or not either is still in combat."""

    role: Role
    things: Things | None  # None is anything
    span: Literal["turn", "combat"] = "turn"

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        events = this_combat(g) if self.span == "combat" else g.state.history
        blocks = [event for event in events if event.kind == "block"]
        others = [e.obj for e in blocks if e.other == thing and self.role != "blocked"]
        if self.role != "was blocked by":
            others += [e.other for e in blocks if e.obj == thing and e.word != ENTERED_BLOCKING]
        return any(not self.things or self.things.includes(g, one or 0, scope) for one in others)

    def __str__(self) -> str:
        return phrase("that", self.role, self.things or "a creature", f"this {self.span}")


_role: Rule[Role] = one_of(
    {
        "blocked": "blocked",
        "was|were blocked by": "was blocked by",
        "blocked or was|were blocked by": "blocked or was blocked by",
    }
)
_span: Rule[Literal["turn", "combat"]] = one_of({"this turn": "turn", "this combat": "combat"})
_foe: Rule[Things] = Rule()
_foe.include(tested)
_foe.add("one of _", objects, lambda them: them if isinstance(them, Pronoun) else None)
_met: Rule[Filter] = Rule()
_met.add("_ _ _", _role, _foe, _span, Met)
_met.add(
    "blocked or was|were blocked _", _span, lambda it: Met("blocked or was blocked by", None, it)
)
suffix.add("that _", _met, lambda part: part)
quality.include(_met)
suffix.add(
    "[that] _ blocked _",
    objects,
    _span,
    lambda it, span: None if isinstance(it, Each | Target) else Met("was blocked by", it, span),
)


def _blocked_by_target(at: int, kind: Group, blocker: Group) -> Things | None:
    """The blocker is chosen first, as the other has to fit it."""
    if not (placed(kind) and placed(blocker)):
        return None
    return Target(at, narrowed(kind, Met("was blocked by", Target(at - 1, blocker))))


possessor.add(
    "_ target _ that target _ blocked this turn", here, singular, singular, _blocked_by_target
)
possessor.add("_ the enchanted|equipped creature", here, lambda at: Said(at, Host(), "creature"))
_on_a_block = Peek(
    lambda text, at: bool(re.match(r"Whenever [^,.]* block(s|ed by) ", text.between(0, at))) or None
)
possessor.add(
    "_ _ the _ creature",
    here,
    _on_a_block,
    one_of({"blocking": FromEvent("obj"), "attacking": FromEvent("other")}),
    lambda at, _, it: Said(at, it, "creature"),
)
# It tells the creature from its blocker only where the text has named the two in this way.
_one_was_blocked = Peek(lambda text, at: "blocked this turn" in text.between(0, at) or None)
possessor.add(
    "_ _ that blocked creature",
    here,
    _one_was_blocked,
    lambda at, _: Pronoun(at, "that", "creature"),
)

# Attacks that have happened

_attacked: Rule[Things] = Rule()
_attacked.add(
    "_",
    victim,
    lambda whom: (
        structs.replace(whom, label=0)
        if isinstance(whom, Any)
        else None
        if isinstance(whom, Each)
        else whom
    ),
)
quality.add("attacked _ this turn", _attacked, lambda whom: happened("attack", "what", whom))
suffix.add("that attacked _ this turn", _attacked, lambda whom: happened("attack", "what", whom))


class KeptAllTurn(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        taken = any((event.kind, event.obj) == ("control", thing) for event in g.state.history)
        return not taken and g.obj(thing).entered_turn != g.state.turn

    def __str__(self) -> str:
        return "with one controller since the turn began"


quality.means(
    "didn't attack or come under your control this turn",
    AllOf((Not(happened("attack", "what")), KeptAllTurn())),
)
suffix.add(
    "_ ['s] [has] [have] controlled [continuously] since the beginning of the turn",
    player,
    lambda who: AllOf((ControlledBy(who), KeptAllTurn())),
)

# As things stand


def _fighting(other: Things) -> Filter:
    return AnyOf((InCombatWith("blocking", other), InCombatWith("blocked by", other)))


suffix.add("_ is blocking", objects, lambda it: InCombatWith("blocked by", it))
last_suffix.add("that 's|are blocking _", objects, lambda it: InCombatWith("blocking", it))
last_suffix.add("blocking or being blocked by _", objects, _fighting)
last_suffix.add(
    "that 's|are attacking _",
    _attacked,
    lambda whom: None if whom == YOU else InCombatWith("attacking", whom),
)
quality.add("is|'s attacking _", _attacked, lambda whom: InCombatWith("attacking", whom))
quality.add("is|'s blocking _", triggers.watched, lambda it: InCombatWith("blocking", it))
quality.add("is|'s blocking or blocked by _", triggers.watched, _fighting)


def _so_many(found: Several, part: Filter) -> Condition | None:
    return within(Count(Each(narrowed(found[0], part))), found[1]) if placed(found[0]) else None


def _other_than_this(node: Node) -> Node:
    is_other = isinstance(node, Pronoun) and node.form == "other"
    return THIS if is_other else rebuilt(node, _other_than_this)


simple.add("_ is attacking", several, lambda found: _so_many(found, _ATTACKING))
simple.add(  # nothing blocks itself, so "other" is other than the source
    "_ is blocking _",
    several,
    objects,
    lambda found, it: _so_many(
        (rebuilt(found[0], _other_than_this), found[1]), InCombatWith("blocking", it)
    ),
)
subject.add(  # with a second "each", the two share no ending
    "_ each _ and _ each _",
    here,
    singular,
    here,
    singular,
    lambda at, first, then, second: (
        Both((Each(first, at), Each(second, then))) if placed(first) and placed(second) else None
    ),
)


class Attacking(Things, frozen=True):
    """The controller of the attacker in question. A shared combat may have several (rule 1.8)."""

    def find(self, g: World, scope: Scope) -> list[int]:
        event = scope.event
        related = [event.obj, event.other] if event else []
        for thing in (*related, scope.current, scope.source):
            if thing is not None and g.last_attack(thing):
                return [g.controller(thing)]
        attacks = g.state.combat.attacks if g.state.combat else []
        at_you = sorted(attacks, key=lambda attack: attack.defender != scope.you)
        return [g.controller(attack.attacker) for attack in at_you[:1]]

    def __str__(self) -> str:
        return "the attacking player"


player.add("_ [the] attacking player", here, lambda at: Said(at, Attacking(), "player"))
suffix.add(
    "controlled by _ that player or by that planeswalker 's controller",
    here,
    lambda at: ControlledBy(ControllerOf(Pronoun(at, "either"))),
)

# Attacking together


def _all_attack(kind: Group) -> Triggers | None:
    if ControlledBy(YOU) not in kind.children():
        return None
    none_home = Compared(Count(Each(narrowed(kind, Not(_ATTACKING)))), "==", ZERO)
    return (When("attack", none_home, what=Any(kind), once_per="seat"),)


_ELSEWHERE = InCombatWith("attacking", Any(Players((Not(Same(Attacked(THIS))),))))
_APART = AllHold(
    (
        Matches(Attacked(THIS), Players()),
        Compared(Count(Each(narrowed(YOUR_CREATURES, _ELSEWHERE))), ">=", ONE),
    )
)
triggers.simple.add("all _ attack", plural, _all_attack)
triggers.simple.add(
    "_ ~ and another creature attack different players",
    here,
    lambda at: (When("attack", _APART, what=Said(at, THIS)),),
)

# What has kept its controller


class _OnlyThoseKept(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Destroy) or not isinstance(them := node.what, Each):
            return None
        kept = structs.replace(them, group=narrowed(them.group, KeptAllTurn()))
        return structs.replace(node, what=kept)


_SINCE = "continuously since the beginning of the turn"
sentence.means(
    f"ignore this effect for each creature the player didn't control {_SINCE}",
    _OnlyThoseKept("kept"),
)
suffix.means(
    f"that didn't attack , except for creatures the player hasn't controlled {_SINCE}",
    AllOf((Not(Fought(("attack",))), KeptAllTurn())),
)
fact.means(
    "didn't attack you this|that turn",
    Compared(Tally(When("attack", who=SUBJECT, whom=YOU)), "==", ZERO),
)

# Those who controlled the blocked


class ForEachOnceBlocked(Effect, frozen=True):
    """With the player who controlled each in hand, as it last became blocked by `blocker`."""

    things: Things
    blocker: Things
    effect: Effect

    async def resolve(self, g: World, scope: Scope) -> bool:
        seats: dict[int | None, int] = {}
        waiting = set()
        for event in g.state.history:
            if event.kind == "block" and self.blocker.includes(g, event.obj or 0, scope):
                waiting.add(event.other)
            elif event.kind == "blocked" and event.obj in waiting and event.seat is not None:
                waiting.remove(event.obj)
                seats[event.obj] = event.seat
        things = self.things.find(g, scope)
        for _ in each([seats.get(thing, g.controller(thing)) for thing in things], scope):
            await self.effect.resolve(g, scope)
        return True

    def __str__(self) -> str:
        return f"for whoever had each of {self.things} as {self.blocker} blocked, [{self.effect}]"


def _replace_the_blocked(at: int, card: Group, blocker: Things) -> Effect | None:
    died = those_that_died(at, CREATURES)
    if not died or not isinstance(card, Objects) or card.zone:
        return None
    buried = Chosen(Objects("graveyard", (*card.parts, OwnedBy(CURRENT))))
    return ForEachOnceBlocked(died, blocker, Move(buried, "battlefield", to_owner=True))


sentence.add(
    "for each _ creature that died this way , put a|an _ from the graveyard of the player who "
    "controlled that creature the last time it became blocked by _ "
    "onto the battlefield under its owner 's control",
    here,
    singular,
    objects,
    _replace_the_blocked,
)

# The creature in the trigger, once another has been spoken of

_IN_COMBAT = re.compile(
    r"Whenever (enchanted|equipped) creature (attacks|becomes blocked)\b[^.]*, "
)
_after_a_target = Peek(
    lambda text, at: (
        ("target" in text.words[:at] and _IN_COMBAT.match(text.source) and True) or None
    )
)
possessor.add("the attacking|first creature _", _after_a_target, lambda _: FromEvent("obj"))
