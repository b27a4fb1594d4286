"""Sentences that test or use what the one before has just done."""

from typing import ClassVar

from msgspec import structs

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import add_counters, remove_counters, turn_face_up
from bot.engine.actions.zones import move
from bot.engine.effects.cards import Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import If, IfDone, Later, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.spells import Counter
from bot.engine.state import Scope, Until
from bot.engine.words.conditions import Matches, StillIn
from bot.engine.words.effect import Ability, Aiming, Effect
from bot.engine.words.filters import ControlledBy, Status
from bot.engine.words.node import Condition, Filter, Group, Site, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, YOU, Each, Named, Targeted
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.clauses import deeds
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.groups import narrowed, zones_of
from bot.oracle.grammar.rules import (
    action,
    condition,
    count,
    duration,
    granted,
    objects,
    sentence,
    singular,
)
from bot.oracle.grammar.sentences import body, plain
from bot.oracle.grammar.statics import of
from bot.oracle.grammar.traits import gains
from bot.oracle.joining import in_turn
from bot.oracle.marks import Pronoun, about, after
from bot.oracle.parser import Rule, Span, series

# Returning


def _if_it_came_to_you(first: Effect, found: tuple[Effect, str]) -> Effect | None:
    back = first.ability.effect if isinstance(first, Later) else first
    if not isinstance(back, Move) or back.dest != "battlefield" or not back.label:
        return None
    both = Seq((back, If(Matches(Named(back.label), ControlledBy(YOU)), found[0])))
    if not isinstance(first, Later):
        return both
    text = f"{first.ability.text}. If it entered under your control, {found[1]}"
    return structs.replace(first, ability=structs.replace(first.ability, effect=both, text=text))


sentence.add("_ . if it entered under your control , _", body, Span(plain), _if_it_came_to_you)
action.add(
    "return _ under your control with _ _ counter(s) on it _",
    objects,
    count,
    lex.counter_kind,
    after,
    lambda it, n, kind, at: Move(it, "battlefield", counters=kind, how_many=n, label=at),
)
simple.add("_ is still on the battlefield", objects, lambda it: StillIn(it, "battlefield"))


class ReturnAndUnmask(Effect, frozen=True):
    card: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards = [c for c in self.card.present(g, scope) if g.obj(c).zone == "graveyard"]
        cards = [card for card in cards if Status("permanent").matches(g, card, scope)]
        back = await move(g, cards, "battlefield", "", scope, Arrival(face_down=True))
        for thing in back:
            await turn_face_up(g, thing)
        return bool(back)

    def __str__(self) -> str:
        return f"if {self.card} is a permanent card, it returns face down and is turned face up"


sentence.add(
    "return _ to the battlefield face down under its owner 's control "
    "if it 's a permanent card , then turn it face up",
    objects,
    ReturnAndUnmask,
)

# Countering an ability


class SourceOf(Filter, frozen=True):
    abilities: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        items = (g.obj(item) for item in self.abilities.present(g, scope))
        return any(it.kind == "ability" and it.scope and it.scope.source == thing for it in items)

    def __str__(self) -> str:
        return f"that is the source of {self.abilities}"


def _and_its_source(item: Things, kind: Group, at: int, what: Effect) -> Effect | None:
    if not isinstance(item, Target) or zones_of(kind) != {"battlefield"}:
        return None
    source = Each(narrowed(kind, SourceOf(Targeted(item.slot))), at)
    return Seq((Pick(source), IfDone(Counter(item), about(what, Named(at)))))


sentence.add(
    "counter _ . if an ability of a|an _ _ is countered this way , that permanent _",
    objects,
    singular,
    after,
    deeds,
    _and_its_source,
)

# Counters


class SameKind(Effect, frozen=True):
    on: Things

    intent: ClassVar = "help"

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = list(filter(g.on_battlefield, self.on.present(g, scope)))
        if scope.event:
            await add_counters(g, things, scope.event.word, 1)
        return bool(things)

    def works_in(self, site: Site) -> bool:
        return {*site.events} == {"counters"}

    def __str__(self) -> str:
        return f"put a counter of that kind on {self.on}"


class MoveNewKinds(Effect, frozen=True):
    source: Things
    onto: Things

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, "help" if target == self.onto else "harm")

    async def resolve(self, g: World, scope: Scope) -> bool:
        pair = [*self.source.present(g, scope), *self.onto.present(g, scope)]
        if len(pair) != 2 or not all(map(g.on_battlefield, pair)):
            return False
        kinds = [kind for kind in g.counters(pair[0]) if kind not in g.counters(pair[1])]
        for kind in kinds:
            await add_counters(g, pair[1:], kind, await remove_counters(g, pair[0], kind, 1))
        return bool(kinds)

    def __str__(self) -> str:
        return f"move from {self.source} a counter of each kind that {self.onto} lacks onto it"


action.add("put one of each of those kinds of counters on _", objects, SameKind)
action.add(
    "move a counter of each kind not on ~ from _ onto ~", objects, lambda it: MoveNewKinds(it, THIS)
)

# Several gifts, each on its own terms

_gift: Rule[tuple[tuple[Ability, ...], Condition]] = Rule()
_gift.add("_ if _", granted, condition, lambda abilities, test: (abilities, test))


def _each_if(
    until: Until, it: Things, gifts: tuple[tuple[tuple[Ability, ...], Condition], ...]
) -> Effect | None:
    if not isinstance(it, Pronoun):
        return None
    return in_turn(tuple(If(test, Apply(of(it, gains(got)), until)) for got, test in gifts))


body.add("_ , _ gain(s) _", duration, objects, series(_gift, "and"), _each_if)
