"""What is said of damage once it has been dealt: "The damage can't be prevented"."""

import re

from msgspec import structs

from bot.cards.card import COLORS
from bot.engine.actions.operations import gain_life
from bot.engine.costs.kinds import Mana
from bot.engine.costs.mana_costs import symbols
from bot.engine.effects.control import ForEach, If, IfDone, Later, May, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.life import Damage
from bot.engine.effects.paying import Pay
from bot.engine.setup import MAX_NUMBER
from bot.engine.state import Scope, is_seat
from bot.engine.words.abilities import Static, Triggered
from bot.engine.words.amounts import Count, EventAmount, ManaSpent, Stat, Times, X
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Same
from bot.engine.words.node import (
    ONE,
    ZERO,
    AllHold,
    Amount,
    Condition,
    Group,
    Node,
    Num,
    holds_a,
    phrase,
)
from bot.engine.words.replacements import Prevent, Replace, Unpreventable, Would
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, THIS, Any, Each, FromEvent
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar import triggers
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.clauses import deeds
from bot.oracle.grammar.damage import victim
from bot.oracle.grammar.damage_parties import damage, dealt_to, kind
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.references import PLAYERS, possessor, seat
from bot.oracle.grammar.riders import replacement
from bot.oracle.grammar.rules import (
    Triggers,
    action,
    clause,
    condition,
    duration,
    event,
    player,
    plural,
    sentence,
    singular,
    state,
    static,
)
from bot.oracle.grammar.sentences import body, full, later, plain
from bot.oracle.grammar.statics import habit, of
from bot.oracle.grammar.triggers import does, watched
from bot.oracle.marks import SUBJECT, Pronoun, Rider, about, here, swapped, unsaid
from bot.oracle.parser import Peek, Rule, Span, one_of

# Damage that can't be prevented


class Changes(Rider, frozen=True):
    """Gives the damage of the sentence before what `effect` has, beyond an ordinary `Damage`."""

    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Damage) or not isinstance(self.effect, Damage):
            return None
        return structs.replace(
            node,
            unpreventable=self.effect.unpreventable or node.unpreventable,
            spills=self.effect.spills or node.spills,
        )


def _changes(unpreventable: Unpreventable | None = None, spills: Condition | None = None) -> Rider:
    return Changes("damage", Damage(THIS, ZERO, THIS, unpreventable=unpreventable, spills=spills))


_SURE = _changes(Unpreventable(Would("damage")))
_NOR_REDIRECTED = "can't be prevented or dealt instead to another permanent or player"
sentence.means("the damage can't be prevented", _SURE)
replacement.add(
    "_ and the damage can't be prevented",
    full,
    lambda what: Rider("instead", sure) if isinstance(sure := _SURE.amends(what), Damage) else None,
)
sentence.add(
    f"if ~ would deal damage to a|an _ , that damage {_NOR_REDIRECTED}",
    singular,
    lambda group: _changes(Unpreventable(Would("damage", whom=Any(group)), True)),
)
state.add(
    "_ can't be prevented",
    kind,
    lambda which: None if which == "any" else (Unpreventable(damage(which, None, None)),),
)
for _words, _fixed in (("can't be prevented", False), (_NOR_REDIRECTED, True)):
    _how = one_of({_words: _fixed})
    clause.add(
        "_ that would be dealt _ this turn _",
        kind,
        dealt_to,
        _how,
        lambda which, to, fixed: Apply(
            (Unpreventable(damage(which, to, None), fixed),), "end of turn"
        ),
    )


class OwnX(Amount, frozen=True):
    """A spell's X, for its static abilities."""

    def value(self, g: World, scope: Scope) -> int:
        cast = g.obj(scope.source).scope
        return cast.x if cast else 0

    def __str__(self) -> str:
        return "X"


_UNSTOPPABLE = GameRule(THIS, "can't be countered"), Unpreventable(Would("damage", THIS))
static.add(
    "if _ , ~ can't be countered and the damage can't be prevented",
    condition,
    lambda test: Static(_UNSTOPPABLE, swapped(test, X(), OwnX()), zone="stack"),
)

# Excess damage (CR 120.4a)

_SPILLS = "excess damage is dealt to that creature 's controller instead"
sentence.means(_SPILLS, _changes(spills=AllHold(())))
sentence.add(f"if _ , {_SPILLS}", condition, lambda test: _changes(spills=test))

# More or less of it


class Doubles(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Damage) or node.to != CURRENT or not self.condition:
            return None
        return If(self.condition, structs.replace(node, amount=Times(Num(2), node.amount)), node)


sentence.add(
    "if _ , it deals twice that much damage to itself instead",
    condition,
    lambda test: Doubles("doubles", condition=test),
)


class Softens(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Damage) or unsaid(node.source) != THIS or node.also:
            return None
        shield = Replace(Would("damage", THIS), Prevent(self.amount), once=True)
        return Seq((Apply((shield,), "end of turn"), node))


action.means("pay(s) any amount of mana", Pay((Mana("{X}"),), SUBJECT, sets_x=True))
_paid_any = Peek(lambda text, at: "any amount of mana" in text.between(0, at) or None)
sentence.add(
    "prevent x of that damage , where x is _ the amount of mana that player paid this way",
    _paid_any,
    lambda _: Softens("softens", amount=X()),
)


class Drain(Effect, frozen=True):
    """You gain as much life as it deals, but no more than its recipient had to lose."""

    damage: Damage
    color: str = ""  # nor more than the mana of this colour that can have paid for X

    def _most(self, g: World, scope: Scope) -> int:
        limits = []
        for thing in self.damage.to.present(g, scope):
            kinds = g.traits(thing).types
            limits += [g.player(thing).life] if is_seat(thing) else []
            limits += [g.counters(thing).get("loyalty", 0)] * ("Planeswalker" in kinds)
            limits += [g.traits(thing).toughness] * ("Creature" in kinds)
        if self.color:
            pips = symbols(g.traits(scope.source).mana_cost).count(self.color)
            limits.append(ManaSpent(self.color).value(g, scope) - pips)
        return min(limits, default=MAX_NUMBER)

    async def resolve(self, g: World, scope: Scope) -> bool:
        most = self._most(g, scope)
        await self.damage.resolve(g, scope)
        await gain_life(g, scope.you, min(scope.numbers[self.damage.label or -1], most))
        return True

    def __str__(self) -> str:
        mana = self.color and f"or than the {{{self.color}}} spent on X"
        limit = phrase("but no more than its life, loyalty or toughness was", mana)
        return f"{self.damage}, and you gain as much life as is dealt, {limit}"


class Drains(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        one = isinstance(node, Damage) and isinstance(node.to, Target) and node.to.count == ONE
        return Drain(node, self.text) if one and isinstance(node, Damage) else None


_GAIN = "you gain life equal to the damage dealt , but not more [life] than"
_LIMITS = (
    "the player 's life total before the damage was dealt , the planeswalker 's loyalty before "
    "the damage was dealt , or the creature 's toughness"
)
sentence.means(f"{_GAIN} {_LIMITS}", Drains("drains"))
sentence.add(
    f"{_GAIN} the amount of _ spent on x , {_LIMITS}",
    lex.mana,
    lambda mana: Drains("drains", text=mana[1]) if mana[1:-1] in COLORS else None,
)

# "Dealt damage this way"


class Damaged(Same, frozen=True):
    def __str__(self) -> str:
        return "dealt damage this way"


_kinds: Rule[Group] = Rule()
_kinds.include(singular)
_kinds.add("_", seat, lambda it: None if it.plural else it.group)


def _damaged(at: int, group: Group) -> Group:
    return narrowed(group, Damaged(Pronoun(at, "made", "damage")))


damaged: Rule[Each] = Rule()
damaged.add("_ _ dealt damage this way", here, _kinds, lambda at, it: Each(_damaged(at, it), at))
possessor.add("each _", damaged, lambda them: them if placed(them.group) else None)
clause.add("a|an _ _", damaged, deeds, lambda them, what: about(what, them))
clause.add(
    "_ _ dealt damage this way _",
    here,
    plural,
    deeds,
    lambda at, group, what: about(what, Each(_damaged(at, group), at)) if placed(group) else None,
)
clause.add(
    "_ players dealt damage this way _ _",
    here,
    habit,
    duration,
    lambda at, parts, until: Apply(of(Each(_damaged(at, PLAYERS), at), parts), until),
)
watched.add("a|an _", damaged, lambda them: Any(them.group, them.label))


def _if_damaged(at: int, group: Group, what: Effect) -> Effect:
    them = Each(_damaged(at, group), at)
    if holds_a(what, Pronoun):
        return ForEach(them, what)
    return If(Compared(Count(them), ">=", ONE), what)


sentence.add("if _ a|an _ is dealt damage this way , _", here, _kinds, full, _if_damaged)
condition.add(
    "_ ~ deals damage to _ this way",
    here,
    player,
    lambda at, who: Matches(who, Damaged(Pronoun(at, "made", "damage"))),
)

# The amount, in a trigger

_of_damage = Peek(
    lambda text, at: re.search(r"[Ww]henever [^,]* (deals?|dealt) ", text.between(0, at)) and True
)
measure.add("_ that damage", _of_damage, lambda _: EventAmount())
_ends_there = Peek(lambda text, at: text.words[at : at + 1] == ["."] or None)
measure.add("_ the damage _", _of_damage, _ends_there, lambda *_: EventAmount())
measure.add("_ the amount of damage dealt _", _of_damage, _ends_there, lambda *_: EventAmount())
_dealer = one_of({"~|it": True, "those creatures": True})
measure.add(
    "_ the amount of damage _ dealt to that player", _of_damage, _dealer, lambda *_: EventAmount()
)
does.add(
    "deals _ to _ equal to that creature 's toughness",
    triggers.damage,
    watched,
    lambda which, whom: triggers.when(
        "damage",
        word=triggers.word_of(which),
        whom=whom,
        provided=Compared(EventAmount(), "==", Stat(FromEvent("other"), "toughness")),
    ),
)
body.add(
    "this turn , whenever _ , _",
    event,
    Span(plain),
    lambda on, found: later(on, found, "this turn"),
)
body.add(
    "whenever _ this turn , if _ , _",
    event,
    condition,
    Span(plain),
    lambda on, test, found: Later(Triggered(on, found[0], test, text=found[1]), "this turn"),
)

# Damage in place of an attacker's own


def _instead_of_combat(on: Triggers, found: tuple[Effect, str]) -> Effect | None:
    if any(not isinstance(one, When) or one.kind != "unblocked" for one in on):
        return None
    spared = Apply((Replace(Would("damage", FromEvent("obj"), word="combat")),), "end of turn")
    what = IfDone(May(found[0], question=f"have {found[1]}"), spared)
    text = f"you may have {found[1]}. If you do, it assigns no combat damage this turn"
    return Later(Triggered(on, what, text=text), "this turn")


sentence.add(
    "until end of turn , whenever _ , you may [choose to] have _ . "
    "if you do , it assigns no combat damage this turn",
    event,
    Span(clause),
    _instead_of_combat,
)
victim.add(
    "_ a target _", here, singular, lambda at, group: Target(at, group) if placed(group) else None
)
clause.add(
    "_ for the rest of the game",
    state,
    lambda parts: Apply(parts) if all(isinstance(part, GameRule) for part in parts) else None,
)
