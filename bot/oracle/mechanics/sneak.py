"""Sneak (CR 702.190)."""

from bot.engine.costs.kinds import Spend
from bot.engine.state import Attack, Scope
from bot.engine.words.abilities import Keyword, Static
from bot.engine.words.conditions import During
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Status
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import COST, Chosen
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.casting import refer_to, was_paid
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price


class TakeItsPlace(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        obj, combat = g.obj(scope.source), g.state.combat
        obj.tapped = True
        for returned in obj.scope.named.get(COST, ()) if obj.scope else ():
            attack = g.last_attack(returned)
            if combat and attack and g.exists(attack.target) and g.is_creature(obj.id):
                combat.attacks.append(Attack(obj.id, attack.target, attack.defender))
        g.touch()
        return True

    def __str__(self) -> str:
        return "it is tapped, and attacks what the returned creature did"


_RETURN = Spend("return", Chosen(narrowed(YOUR_CREATURES, Status("unblocked")), label=COST))
_ATTACKS = Static((as_enters(TakeItsPlace()),), was_paid("sneak"), zone=None)


def _sneak(paid: Costs) -> Abilities:
    way = Way("sneak", (*paid, _RETURN), provided=During(("blocked",)), timing="instant")
    return Keyword("sneak"), way, _ATTACKS


keyword.add("sneak _", price, _sneak)
refer_to("sneak")
