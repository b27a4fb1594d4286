"""Craft (CR 702.167)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import move
from bot.engine.costs.kinds import Mana, Spend
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Keyword
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Not, OwnedBy, Same
from bot.engine.words.groups import Objects, Union
from bot.engine.words.node import ONE, Amount, Group, Num, follow
from bot.engine.words.things import THIS, YOU, Chosen, ExiledWith, Named
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import CARD
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import keyword, noun, singular
from bot.oracle.grammar.shorthand import Abilities
from bot.oracle.marks import Said, here
from bot.oracle.parser import Maybe, Rule

_MATERIALS = -22  # a label


class ReturnCrafted(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        materials = [follow(thing, scope) for thing in Named(_MATERIALS).find(g, scope)]

        async def link(crafted: list[int]) -> None:
            """CR 702.167c."""
            for card in filter(g.exists, materials if crafted else ()):
                g.obj(card).exiled_by = crafted[0]
            g.touch()

        exiled = [card for card in THIS.present(g, scope) if g.obj(card).zone == "exile"]
        return bool(
            await move(g, exiled, "battlefield", "", scope, Arrival(face=1, meanwhile=link))
        )

    def __str__(self) -> str:
        return "return this to the battlefield transformed"


def _materials(kind: Group, most: Amount | None, least: int | None = None) -> Chosen | None:
    """A type alone means a permanent or a card in the graveyard (CR 702.167b)."""
    if not isinstance(kind, Objects) or kind.zone not in (None, "battlefield"):
        return None
    parts = tuple(part for part in kind.parts if part != CARD)
    group: Group = Objects("graveyard", (*parts, OwnedBy(YOU)))
    if kind.zone:
        group = Union((Objects("battlefield", (*parts, ControlledBy(YOU), Not(Same(THIS)))), group))
    return Chosen(group, most, least, label=_MATERIALS)


materials: Rule[Chosen] = Rule()
materials.add("_", singular, lambda kind: _materials(kind, ONE))
materials.add(
    "_ _", lex.number, noun, lambda n, it: _materials(it.group, Num(n)) if it.plural else None
)
materials.add(
    "_ or more _",
    lex.number,
    Maybe(noun),
    lambda n, it: _materials(it.group if it else Objects("battlefield"), None, n),
)


def _craft(spent: Chosen, mana: str) -> Abilities:
    costs = Mana(mana), Spend("exile", THIS), Spend("exile", spent)
    return Keyword("craft"), Activated(costs, ReturnCrafted(), sorcery_speed=True, name="craft")


keyword.add("craft with _ _", materials, lex.mana, _craft)
possessor.add(
    "_ the exiled [creature] card(s) used to craft it|~",
    here,
    lambda at: Said(at, ExiledWith(), "card"),
)
