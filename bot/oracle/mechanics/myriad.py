"""Myriad (CR 702.116)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.entering_attacking import attackable
from bot.engine.actions.zones import create_tokens
from bot.engine.asking import choose
from bot.engine.effects.cards import Move
from bot.engine.effects.control import IfDone, Later
from bot.engine.effects.copying import copiable
from bot.engine.events import mark
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.targets import tag
from bot.engine.words.things import OPPONENTS, THIS, Defending, Named
from bot.engine.words.triggers import Beginning, When
from bot.engine.world import World
from bot.oracle.grammar.rules import keyword


class Myriad(Effect, frozen=True):
    """Only at those whom it could attack from where it stands (rule 3.5)."""

    label: int

    async def resolve(self, g: World, scope: Scope) -> bool:
        in_reach = attackable(g, g.obj(scope.source).territory, scope.you)
        card, face = copiable(g, scope.source, Change())
        made: list[int] = []
        for seat in OPPONENTS.find(g, scope):
            theirs = [t for t in in_reach if g.controller(t) == seat]
            if theirs and seat not in Defending().find(g, scope):
                text = f"choose what a copy attacks of {mark(seat)}'s, or nothing for no copy."
                aims = await choose(
                    g,
                    scope.you,
                    theirs,
                    0,
                    1,
                    "attack",
                    "harm",
                    scope,
                    text=text,
                    default=theirs[:1],
                )
                for aim in aims:
                    arrival = Arrival(scope.you, tapped=True, face=face, attacking=aim)
                    made += await create_tokens(g, card, 1, scope.you, arrival)
        scope.named[self.label] = made
        return bool(made)

    def __str__(self) -> str:
        return f"you may create a copy of this attacking each other opponent {tag(self.label)}"


_AFTERWARDS = Triggered(
    (Beginning("step", step="end combat"),), Move(Named(1), "exile"), text="Exile the copies."
)
_COPIES = IfDone(Myriad(1), Later(_AFTERWARDS))

keyword.means("myriad", (Keyword("myriad"), Triggered((When("attack", what=THIS),), _COPIES)))
