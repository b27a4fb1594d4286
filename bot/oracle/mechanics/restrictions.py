"""What permanents and players can't do, or can do as though things were otherwise."""

from msgspec import structs

from bot.engine.effects.permanents import Tap
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.filters import AllOf, ControlledBy, Is, Not, Same, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, Group, Things
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import OPPONENTS, THIS, YOU, Any
from bot.engine.words.triggers import Beginning
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import CREATURE, SPELL, any_of
from bot.oracle.grammar.rules import (
    Parts,
    any_player,
    condition,
    noun,
    objects,
    plural,
    state,
    static,
    trait,
)
from bot.oracle.grammar.statics import habit, of
from bot.oracle.grammar.traits import forbidden, rule
from bot.oracle.parser import Rule, sequence

# Combat

forbidden.means("attack you", rule("can't attack you", YOU))
trait.means("attack(s) or block(s) each combat if able", rule("must attack") + rule("must block"))
trait.means("can attack as though it|they had haste", rule("can attack at once"))
trait.means(
    "can't attack , block , or transform",
    rule("can't attack") + rule("can't block") + rule("can't transform"),
)


def _lured(blockers: Group, attacker: Things) -> Parts | None:
    if blockers == Objects("battlefield", (CREATURE,)):
        return None  # that has a phrase of its own
    return (GameRule(attacker, "must be blocked by all", Any(blockers)),)


state.add("all _ able to block _ do so", plural, objects, _lured)

# Targeting


class AsSpell(Filter, frozen=True):
    """Of a source: what targets is its spell, and not one of its abilities."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.obj(thing).zone == "stack" or Status("being cast").matches(g, thing, scope)

    def __str__(self) -> str:
        return "as a spell"


def _sources(group: Group, zone: str | None, part: Filter) -> Filter | None:
    if not isinstance(group, Objects) or group.zone != zone:
        return None
    return AllOf((part, *(one for one in group.parts if one != SPELL)))


aimer: Rule[Filter] = Rule()
aimer.add(
    "_",
    plural,
    lambda group: _sources(group, "stack", AsSpell()) if SPELL in group.children() else None,
)
aimer.add("abilities from _", plural, lambda group: _sources(group, None, Not(AsSpell())))
trait.add(
    "can't be the target(s) of _",
    sequence(aimer, "or"),
    lambda kinds: rule("can't be targeted by", Any(Objects(None, (any_of(kinds),)))),
)
trait.means(
    "can't be the target(s) of abilities your opponents control",
    rule(
        "can't be targeted by", Any(Objects(None, (Not(AsSpell()), ControlledBy(Any(OPPONENTS)))))
    ),
)

# Other things

trait.means("can't be turned face up", rule("can't be turned face up"))
trait.means("can't transform", rule("can't transform"))
trait.means(
    "can't be equipped", rule("can't have attached", Any(Objects(None, (Is("Equipment"),))))
)
trait.means(
    "can't be enchanted by other auras",
    rule("can't have attached", Any(Objects(None, (Is("Aura"), Not(Same(THIS)))))),
)
habit.means("don't|doesn't lose the game for having 0 or less life", rule("survives without life"))
state.add(
    "you may look at _ any time",
    objects,
    lambda them: (
        (GameRule(them, "may be looked at", YOU),) if Status("face-down") in them.walk() else None
    ),
)
state.add(
    "you may activate abilities of _ as though those creatures had haste",
    objects,
    lambda them: of(them, rule("can tap at once")),
)
legend_rule = Rule[bool]()
legend_rule.means('the " legend rule " doesn\'t apply', True)
state.add("_", legend_rule, lambda _: of(Any(Objects("battlefield")), rule("may have a twin")))
state.add("_ to _", legend_rule, objects, lambda _, them: of(them, rule("may have a twin")))

# Untapping

state.add(
    "_ can't untap more than _ _ during your|their untap step(s)",
    any_player,
    lex.number,
    noun,
    lambda who, n, it: (GameRule(who, "untaps at most", Any(it.group), n),),
)


def _with_the_others(them: Things) -> Triggered:
    """Nobody has priority between the untap step and this, so it needs no rule of its own."""
    step = Beginning("step", step="untap", whose=Any(OPPONENTS))
    return Triggered((step,), Tap(them, untap=True), at_once=True)


others_untap: Rule[Triggered] = Rule()
others_untap.add("untap _ during each other player 's untap step", objects, _with_the_others)
static.include(others_untap)
static.add(
    "as long as _ , _",
    condition,
    others_untap,
    lambda test, it: structs.replace(it, condition=test),
)
