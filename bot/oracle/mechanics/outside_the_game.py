"""Cards from outside the game, and learn (CR 400.11, 701.48). Only a deck has a sideboard."""

from typing import ClassVar

from bot.engine.actions.operations import show
from bot.engine.actions.zones import move, place
from bot.engine.asking import choose
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.cards import Discard, Draw
from bot.engine.effects.control import IfDone, May
from bot.engine.state import Scope, Zone
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Is, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Group, phrase
from bot.engine.words.things import YOU, Chosen
from bot.engine.world import World
from bot.oracle.grammar.groups import CARD
from bot.oracle.grammar.rules import action, singular
from bot.oracle.parser import Rule

_LAID_OUT = Designation("sideboard laid out")


def sideboard(g: World, seat: int) -> list[int]:
    """Its cards become objects when they are first looked through."""
    if g.setup.sideboards and not _LAID_OUT.on(g, seat):
        _LAID_OUT.give(g, seat)
        for card in g.setup.sideboards[seat]:
            g.state.made.append(card)
            place(g, len(g.cards) + len(g.state.made) - 1, "outside", seat)
    return g.player(seat).outside


class Fetch(Effect, frozen=True):
    wanted: Group
    revealed: bool = False
    dest: Zone = "hand"
    intent: ClassVar = "help"

    @property
    def is_cost(self) -> bool:
        return True

    def possible(self, g: World, scope: Scope) -> bool:
        return bool(g.setup.sideboards and g.setup.sideboards[scope.you])

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards = [c for c in sideboard(g, scope.you) if self.wanted.matches(g, c, scope)]
        text = "choose a card from your sideboard."
        picked = await choose(g, scope.you, cards, 1, 1, "search", "help", scope, text=text)
        if self.revealed:
            show(g, picked, scope.you, to_all=True)
        return bool(await move(g, picked, self.dest, "", scope))

    def __str__(self) -> str:
        where = "into your hand" if self.dest == "hand" else "on top of your library"
        return phrase(
            f"put a {self.wanted} from your sideboard {where}", self.revealed and "revealed"
        )


def _wanted(group: Group) -> Group | None:
    is_card = isinstance(group, Objects) and not group.zone and CARD in group.parts
    return group if is_card and OwnedBy(YOU) in group.children() else None


outside: Rule[Group] = Rule()
outside.add("a|an _ from outside the game", singular, _wanted)

action.add("reveal _ and put it into your hand", outside, lambda it: Fetch(it, revealed=True))
action.add("put _ into your hand", outside, Fetch)
action.add("put _ on top of your library", outside, lambda it: Fetch(it, dest="library"))
action.means(
    "learn",
    IfDone(
        May(Discard(YOU, Chosen(Objects("hand"))), question="discard a card, to draw one"),
        Draw(YOU, ONE),
        May(
            Fetch(Objects(None, (Is("Lesson"), CARD)), True),
            question="take a Lesson from your sideboard",
        ),
    ),
)
