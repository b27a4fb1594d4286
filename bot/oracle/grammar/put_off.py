"""Instructions put off until later, with a target chosen now or a condition judged then."""

from msgspec import structs

from bot.engine.effects.control import If, Later, Seq
from bot.engine.prompts import Intent
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Aiming, Effect
from bot.engine.words.node import Condition, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Targeted
from bot.engine.words.triggers import Trigger
from bot.engine.world import World
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import condition, objects
from bot.oracle.grammar.sentences import body, later, plain, qualified, single
from bot.oracle.grammar.triggers import DIES, does, next_moment
from bot.oracle.marks import Pronoun, swapped
from bot.oracle.parser import Span


class TargetNow(Effect, frozen=True):
    """It does nothing to its target: a delayed trigger will."""

    target: Target
    meaning: Intent

    async def resolve(self, g: World, scope: Scope) -> bool:
        return True

    def aim(self, target: Target) -> Aiming:
        return Aiming(target, self.meaning)

    def __str__(self) -> str:
        return f"choose {self.target}"


def _aimed_now(found: tuple[Effect, str], moment: Trigger) -> Effect | None:
    what, words = found
    aims = list(what.aimings(Scope(0, 0)))
    if len(aims) != 1 or isinstance(what, Seq):
        return None
    target = aims[0].target
    then = swapped(what, target, Targeted(target.slot))
    return Seq((TargetNow(target, aims[0].intent), later((moment,), (then, words))))


def _provided_then(moment: Trigger, test: Condition, found: tuple[Effect, str]) -> Effect | None:
    if holds_a(found[0], Target):
        return None
    return Later(Triggered((moment,), If(test, found[0]), text=found[1]))


qualified.add("_ at _", Span(single), next_moment, _aimed_now)
body.add("at _ , if _ , _", next_moment, condition, Span(plain), _provided_then)
simple.add(
    "any of _ remain exiled",
    objects,
    lambda them: StillIn(them, "exile") if isinstance(them, Pronoun) else None,
)
does.means("die(s) under your control", structs.replace(DIES, who=YOU))
