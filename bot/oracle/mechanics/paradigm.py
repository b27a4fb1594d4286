"""Paradigm and epic: spells that come again every turn (CR 702.192, 702.50)."""

from bot.cards.card import Face
from bot.engine.effects.cards import Move
from bot.engine.effects.control import If, Later, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.playing import CastCopies
from bot.engine.effects.spells import CopySpell
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition
from bot.engine.words.statics import Rule
from bot.engine.words.things import THIS, YOU
from bot.engine.words.triggers import Beginning
from bot.engine.words.ways import FREE
from bot.engine.world import World
from bot.oracle.layouts import Line, face_rule
from bot.oracle.rewriting import ending_with

_SPENT = -8  # a label, which copies inherit

_EACH_MAIN = Triggered(
    (Beginning("step", step="main1", whose=YOU),),
    CastCopies(THIS, FREE),
    text="Paradigm: you may cast a copy of it without paying its mana cost.",
)
_EACH_UPKEEP = Triggered(
    (Beginning("step", step="upkeep", whose=YOU),),
    CopySpell(THIS, new_targets=True),
    text="Epic: copy it.",
)


class FirstOfItsName(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        earlier = (one.scope for one in g.state.delayed if one.text == _EACH_MAIN.text)
        name = g.name(scope.source)
        return not any((its.you, g.name(its.source)) == (scope.you, name) for its in earlier)

    def __str__(self) -> str:
        return "it is the first of your spells with its name to resolve"


class ExceptInCopies(Effect, frozen=True):
    """Copies that are made of the spell after this has happened leave it out."""

    effect: Effect

    async def resolve(self, g: World, scope: Scope) -> bool:
        if _SPENT in scope.numbers:
            return False
        scope.numbers[_SPENT] = 1
        return await self.effect.resolve(g, scope)

    def __str__(self) -> str:
        return f"unless it is such a copy, [{self.effect}]"


_PARADIGM = Seq((If(FirstOfItsName(), Later(_EACH_MAIN, "each time")), Move(THIS, "exile")))
_EPIC = ExceptInCopies(Seq((Apply((Rule(YOU, "can't cast"),)), Later(_EACH_UPKEEP, "each time"))))


@face_rule
def for_the_rest_of_the_game(face: Face, lines: list[Line]) -> list[Line]:
    return ending_with(ending_with(lines, "paradigm", _PARADIGM), "epic", _EPIC)
