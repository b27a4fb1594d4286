"""Spells that let another player copy them (CR 707.10)."""

from msgspec import structs

from bot.engine.effects.control import May
from bot.engine.effects.spells import CopySpell
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.things import THIS, YOU, ControllerOf, Each
from bot.engine.world import World
from bot.oracle.grammar.clauses import optional
from bot.oracle.grammar.rules import player
from bot.oracle.marks import Pronoun, Said, here


class CopyFor(Effect, frozen=True):
    who: Things
    copy: CopySpell

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope)[:1]:
            return await self.copy.resolve(g, structs.replace(scope, you=seat))
        return False

    def __str__(self) -> str:
        return f"{self.who} copies this, with a new target if they like"


optional.add(
    "_ may copy ~ and may choose a new target for that|the copy",
    player,
    lambda who: (
        None
        if isinstance(who, Each) or who == YOU
        else May(CopyFor(who, CopySpell(THIS, new_targets=True)), who, "copy this spell")
    ),
)
player.add(
    "_ that player or that permanent|creature 's controller",
    here,
    lambda at: Said(at, ControllerOf(Pronoun(at, "either")), "player"),
)
