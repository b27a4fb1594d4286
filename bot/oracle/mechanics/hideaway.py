"""Hideaway (CR 702.75)."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import show
from bot.engine.actions.zones import BOTTOM, move
from bot.engine.asking import choose
from bot.engine.effects.permanents import Tap
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import CURRENT, THIS
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword


class Hide(Effect, frozen=True):
    count: int

    async def resolve(self, g: World, scope: Scope) -> bool:
        seat = scope.you
        cards = g.player(seat).library[: self.count]
        show(g, cards, seat, to_all=False)
        text = "choose one to exile face down."
        picked = await choose(g, seat, cards, 1, 1, "hide", "help", scope, text=text)
        arrival = Arrival(face_down=True, lookers=(seat,))
        for card in await move(g, picked, "exile", arrival=arrival):
            g.obj(card).exiled_by = scope.source
        g.random("order", seat).shuffle(cards)
        await move(g, cards, "library", arrival=Arrival(position=BOTTOM))
        return True

    def __str__(self) -> str:
        return f"look at your top {self.count} cards, exile one face down and bottom the rest"


_ENTERS = When("move", what=THIS, dest="battlefield")
keyword.add(
    "hideaway _", lex.number, lambda n: (Keyword("hideaway"), Triggered((_ENTERS,), Hide(n)))
)
# CR 702.75b: old text has no number, and means four, and that it enters tapped.
keyword.means(
    "hideaway",
    (Keyword("hideaway"), Triggered((_ENTERS,), Hide(4)), Static((as_enters(Tap(CURRENT)),))),
)
