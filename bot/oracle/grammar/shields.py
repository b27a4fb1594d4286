"""Prevention that is divided, or that a later sentence qualifies (CR 615.5, 615.7)."""

from msgspec import structs

from bot.engine.effects.choices import ChooseWord
from bot.engine.effects.control import If, Seq
from bot.engine.effects.lasting import Apply, leave_behind
from bot.engine.state import Scope
from bot.engine.words.abilities import Static
from bot.engine.words.conditions import Compared, Matches, Negated
from bot.engine.words.effect import Ability, Aiming, Effect
from bot.engine.words.filters import Not, OfChosen
from bot.engine.words.groups import Objects
from bot.engine.words.node import (
    ONE,
    AllHold,
    Amount,
    Condition,
    Filter,
    Node,
    Things,
    each,
    rebuilt,
)
from bot.engine.words.replacements import Prevent, Prevented, Replace, Would
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, Any, FromEvent
from bot.engine.world import World
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.damage_parties import damage, dealt_to, kind
from bot.oracle.grammar.rules import (
    Parts,
    action,
    adjective,
    condition,
    count,
    objects,
    plural,
    recipient,
    sentence,
    state,
    static,
)
from bot.oracle.grammar.sentences import full, later
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.marks import Pronoun, Rider, ThatMany, swapped
from bot.oracle.parser import Maybe, Rule, Span


class DividedShields(Effect, frozen=True):
    """Divided as it is cast (CR 601.2d). The shield is about `Current`."""

    among: Target
    amount: Amount
    shield: Replace

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "help", self.amount, divided=True)

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = self.among.find(g, scope)
        shares = dict(zip(things, scope.shares.get(self.among.slot, ()), strict=True))
        for thing in each(things, scope):
            lasting = leave_behind(g, scope, "end of turn", [], None, g.keep(self.shield))
            lasting.left = shares[thing]
        return True

    def __str__(self) -> str:
        return f"prevent the next {self.amount} damage this turn, divided among {self.among}"


def _divided(amount: Amount, among: Things) -> Effect | None:
    shield = Replace(Would("damage", whom=CURRENT), Prevent(), shield=amount)
    return DividedShields(among, amount, shield) if isinstance(among, Target) else None


action.add(
    "prevent the next _ damage that would be dealt this turn to _ , divided as you choose",
    count,
    recipient,
    _divided,
)


def _prevention_in(node: Node) -> Replace | None:
    part = node.parts[0] if isinstance(node, Apply) and len(node.parts) == 1 else None
    return part if isinstance(part, Replace) and isinstance(part.how, Prevent) else None


class Larger(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        assert self.condition
        assert self.amount
        if isinstance(node, DividedShields):
            larger = _divided(self.amount, node.among)
        elif (part := _prevention_in(node)) and part.shield and isinstance(node, Apply):
            larger = Apply((structs.replace(part, shield=self.amount),), node.until)
        else:
            return None
        return larger and If(self.condition, larger, node)


sentence.add(
    "if _ , prevent the next _ damage [this way] instead",
    condition,
    count,
    lambda test, n: Larger("larger", condition=test, amount=n),
)


class Excepts(Rider, frozen=True):
    """`text` is the kind of damage, and `group` the sources."""

    def amends(self, node: Node) -> Node | None:
        assert self.condition
        assert self.group
        part = _prevention_in(node)
        if not part or not isinstance(node, Apply) or part.would != damage(self.text, None, None):
            return None
        would = damage(self.text, None, Any(Objects(None, (Not(self.group),))))
        return If(self.condition, Apply((structs.replace(part, would=would),), node.until), node)


sentence.add(
    "if _ , this effect doesn't affect _ that would be dealt by _",
    condition,
    kind,
    plural,
    lambda test, which, group: Excepts("excepts", condition=test, group=group, text=which),
)


def _if_prevented(source: Filter | None, what: Effect) -> Effect:
    def swap(node: Node) -> Node:
        if isinstance(node, Pronoun) and node.noun == "source":
            return FromEvent("obj")
        return Prevented() if isinstance(node, ThatMany) and not node.verb else rebuilt(node, swap)

    test: Condition = Compared(Prevented(), ">=", ONE)
    if source:
        test = AllHold((test, Matches(FromEvent("obj"), source)))
    return If(test, rebuilt(what, swap))


def _when_prevented(source: Filter | None, found: tuple[Effect, str]) -> Effect:
    return _if_prevented(source, later((), found))


_from: Rule[Filter] = Rule()
_from.add("from a|an _ source", adjective, lambda part: part)
sentence.add("if damage _ is prevented this way , _", Maybe(_from), full, _if_prevented)

action.add(
    "prevent all _ that sources of the color of your choice would deal _ this turn",
    kind,
    Maybe(dealt_to),
    lambda which, to: Seq(
        (
            ChooseWord("color"),
            Apply(
                (Replace(damage(which, to, Any(Objects(None, (OfChosen(),)))), Prevent()),),
                "end of turn",
            ),
        )
    ),
)


class BandedWith(Filter, frozen=True):
    things: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        own = g.attack_by(thing)
        others = (g.attack_by(one) for one in self.things.present(g, scope) if one != thing)
        return bool(own and own.band) and any(it and own and it.band == own.band for it in others)

    def __str__(self) -> str:
        return f"banded with {self.things}"


last_suffix.add("banded with _", objects, BandedWith)


def _or_else(first: Ability, parts: Parts) -> tuple[Ability, ...] | None:
    if not isinstance(first, Static) or not first.condition:
        return None
    test: Condition = Negated(first.condition)
    for word in first.condition.walk():  # each ability is bound by itself
        if isinstance(word, Pronoun) and isinstance(first.parts[0], Modify):
            test = swapped(test, word, first.parts[0].what)
    prevents = all(isinstance(part, Replace) for part in parts)
    return (first, Static(parts, test)) if prevents else None


paragraph.add("_ . otherwise , _ .", static, state, _or_else)
sentence.add(
    "when|whenever damage _ is prevented this way [this turn] , _",
    Maybe(_from),
    Span(full),
    _when_prevented,
)
