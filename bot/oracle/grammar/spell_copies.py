"""Copies of a spell that each get a target of their own, and copies of a spell yet to be cast."""

from msgspec import structs

from bot.engine.effects.control import Later
from bot.engine.effects.spells import CopySpell
from bot.engine.stack.targeting import aimings, all_targets, candidates
from bot.engine.state import Scope
from bot.engine.words.abilities import Spell, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.node import Group, Things
from bot.engine.words.things import YOU, Any, FromEvent
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.groups import placed, zones_of
from bot.oracle.grammar.others_cast import AsPlayer
from bot.oracle.grammar.references import mixed
from bot.oracle.grammar.rules import Noun, clause, noun, objects, player, plural, singular
from bot.oracle.marks import Pronoun
from bot.oracle.parser import Rule, one_of


class CopyForEach(Effect, frozen=True):
    """CR 707.10d."""

    what: Things
    among: Group

    async def resolve(self, g: World, scope: Scope) -> bool:
        for item in self.what.find(g, scope):
            model = g.obj(item)
            ability, its = g.node(model.ability) if model.ability else None, model.scope
            if not its or not isinstance(ability, Spell):
                continue
            aims = [a for a in aimings(ability.effect, its) if its.targets.get(a.target.slot)]
            theirs = structs.replace(its, you=scope.you)
            for thing in self.among.find(g, scope):
                fits = all(thing in candidates(g, aim.target, theirs) for aim in aims)
                if aims and fits and thing not in all_targets(its):
                    await CopySpell(self.what).copy(g, scope, item, onto=thing)
        return True

    def __str__(self) -> str:
        return f"copy {self.what} for each other {self.among} that it could target, aimed at that"


def _for_each_other(it: Things, among: Noun) -> Effect | None:
    return CopyForEach(it, among.group) if isinstance(it, Pronoun) and placed(among.group) else None


things: Rule[Noun] = Rule()
things.include(noun, mixed)
those: Rule[object] = Rule()
those.include(plural, one_of({"permanents and players": True}))
_EACH = (
    "for each other _ [that] the|that spell could target . each copy targets a different one "
    "of those _"
)
clause.add(
    f"copy _ {_EACH}", objects, things, those, lambda it, among, _: _for_each_other(it, among)
)
clause.add(
    f"_ copies _ {_EACH}",
    player,
    objects,
    things,
    those,
    lambda who, it, among, _: (what := _for_each_other(it, among)) and AsPlayer(who, what),
)
clause.add(
    "copy the next _ you cast this turn when you cast it",
    singular,
    lambda kind: (
        Later(
            Triggered(
                (When("cast", what=Any(kind), who=YOU),),
                CopySpell(FromEvent("obj")),
                text="Copy that spell.",
            ),
            "once this turn",
        )
        if zones_of(kind) == {"stack"}
        else None
    ),
)
counted.add(
    "other _ you 've cast before it this turn",
    noun,
    lambda it: Tally(When("cast", what=Any(it.group), who=YOU), before=True),
)
