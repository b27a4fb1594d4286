"""Auras that enchant a creature card in a graveyard, and then bring it back."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import attach
from bot.engine.actions.zones import move
from bot.engine.characteristics.designations import Track
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.control import Later
from bot.engine.state import Scope, Zone
from bot.engine.words.abilities import Enchant, Triggered
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.groups import Objects
from bot.engine.words.node import Group, phrase
from bot.engine.words.things import THIS, ControllerOf, Named
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.rules import keyword
from bot.oracle.parser import one_of

RAISED = Track("creature put onto the battlefield with this")
_BURIED = Objects("graveyard", (CREATURE,))
_LABEL = -48
_IT = Named(_LABEL)
_LETTING_GO = Later(
    Triggered(
        (When("move", what=THIS, origin="battlefield"),),
        Sacrifice(ControllerOf(_IT), _IT),
        text="That creature's controller sacrifices it.",
    )
)


class BuriedOrRaised(Group, frozen=True):
    """What the Aura can enchant, before its trigger has resolved and after."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        if RAISED.on(g, scope.source):
            return thing == RAISED.of(g, scope.source) and g.is_creature(thing)
        return _BURIED.matches(g, thing, scope)

    def find(self, g: World, scope: Scope) -> list[int]:
        return _BURIED.find(g, scope)

    def zones(self) -> set[Zone | None]:
        return {"graveyard"}

    def __str__(self) -> str:
        return str(_BURIED)


class Raise(Effect, frozen=True):
    tapped: bool
    then: Effect = _LETTING_GO

    async def resolve(self, g: World, scope: Scope) -> bool:
        host = g.obj(scope.source).attached_to
        cards = [host] if host is not None and g.obj(host).zone == "graveyard" else []
        RAISED.set(g, scope.source, 0)
        came = await move(g, cards, "battlefield", "", scope, Arrival(scope.you, self.tapped))
        scope.named[_LABEL] = [thing for thing in came if g.on_battlefield(thing)]
        for creature in scope.named[_LABEL]:
            RAISED.set(g, scope.source, creature)
            await attach(g, scope.source, creature)
        return await self.then.resolve(g, scope)

    def __str__(self) -> str:
        return phrase(
            "put the enchanted card onto the battlefield",
            self.tapped and "tapped",
            "and enchant it there; it is sacrificed when this leaves the battlefield",
        )


def _raising(lost: str, gained: str, tapped: bool) -> tuple[Ability, ...] | None:
    if lost != "enchant creature card in a graveyard." or gained not in (
        f"enchant creature put onto the battlefield with {name}." for name in "~¬"
    ):
        return None
    enters = When("move", what=THIS, dest="battlefield")
    return (Triggered((enters,), Raise(tapped), StillIn(THIS, "battlefield")),)


keyword.means("enchant creature card in a graveyard", (Enchant(BuriedOrRaised()),))
paragraph.add(
    "when ~ enters , if it 's on the battlefield , it loses _ and gains _ . "
    "return|put enchanted creature card to|onto the battlefield _ your control and "
    "attach ~ to it . when ~ leaves the battlefield , that creature 's controller sacrifices it .",
    lex.quoted,
    lex.quoted,
    one_of({"under": False, "tapped under": True}),
    _raising,
)
