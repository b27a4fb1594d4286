"""Behold (CR 701.4)."""

from msgspec import structs

from bot.engine.actions.operations import show
from bot.engine.costs.kinds import Spend
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import Group
from bot.engine.words.things import COST, Chosen, Named
from bot.engine.world import World
from bot.oracle.grammar.casting import linked_to_cost
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.costs import act, keyword_action
from bot.oracle.grammar.groups import CARD, zones_of
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import singular
from bot.oracle.parser import Peek, Rule


class Behold(Spend, frozen=True):
    """Only a card in the hand has to be revealed."""

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        for thing in chosen:
            if g.obj(thing).zone == "hand":
                show(g, [thing], scope.you, to_all=True)
            else:
                g.say(f"{mark(scope.you)} chooses {g.name(thing)}.", scope.you)


def _here_or_in_hand(kind: Chosen) -> Chosen | None:
    group = kind.group
    if not isinstance(group, Objects) or group.zone != "battlefield":
        return None
    return structs.replace(kind, group=Union((group, Objects("hand", group.parts))))


def _either(controlled: Group, held: Group) -> Behold | None:
    in_hand = isinstance(held, Objects) and held.zone == "hand" and CARD not in held.parts
    return Behold("reveal", Chosen(Union((controlled, held)))) if in_hand else None


beheld: Rule[Chosen] = Rule()
beheld.add("_", chosen, _here_or_in_hand)
kept = Peek(lambda text, at: text.words[at : at + 2] != ["and", "exile"] or None)
keyword_action.add("behold _ _", beheld, kept, lambda it, _: Behold("reveal", it))
act.add("behold _ and exile it", beheld, lambda it: Spend("exile", it))
act.add("choose a|an _ or reveal a|an _", singular, singular, _either)
act.add("reveal a|an _ or choose a|an _", singular, singular, lambda a, b: _either(b, a))
possessor.means("the creature you chose or the card you revealed", Named(COST))
_WAS_BEHELD = linked_to_cost("was beheld", "you may behold")
simple.add("a|an _ was beheld", singular, lambda _: _WAS_BEHELD)


act.add(
    "choose a|an _ or a|an _",
    singular,
    singular,
    lambda a, b: (
        Behold("reveal", Chosen(Union((a, b))))
        if (zones_of(a), zones_of(b)) == ({"battlefield"}, {"exile"})
        else None
    ),
)
possessor.means("the chosen creature or card", Named(COST))
