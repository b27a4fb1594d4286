"""One player's turn at a time, each with their own deck (rule 3.3, and the duel)."""

from collections.abc import Mapping
from typing import ClassVar

from bot.engine.actions.drawing import draw, draw_cards
from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import BOTTOM, move, shuffle
from bot.engine.asking import choose
from bot.engine.events import mark
from bot.engine.format import Searchable, Step
from bot.engine.prompts import Ask, Option, Prompt
from bot.engine.state import Obj, Scope, Slot
from bot.engine.turns import turn
from bot.engine.turns.steps import HAND_SIZE
from bot.engine.words.node import Group
from bot.engine.world import World


class Decks:
    word = "library"

    async def draw(self, g: World, seat: int, count: int, scope: Scope) -> list[int]:
        player = g.player(seat)
        if count > len(player.library):
            player.drew_from_nothing = True
            g.touch_only(())  # no card may move, and state-based actions must look again
        return await draw_cards(g, seat, player.library[:count])

    def searchable(self, g: World, seat: int, wanted: Group) -> Searchable:
        # Sorted, since the order of a library is hidden even from someone searching it.
        return Searchable(sorted(g.player(seat).library, key=g.name), [])

    def accepts(self, obj: Obj) -> bool:
        return True

    def looked(self, g: World, seat: int) -> None:
        return

    def stalled(self, g: World) -> bool:
        return False


class Mulligan(Step):
    """One round of London mulligans (CR 103.5). In multiplayer the first is free (CR 103.5c)."""

    title, phase = "Opening hands", "opening"
    declares: ClassVar = True
    keeps_answers: ClassVar = True

    def __init__(self, free: int = 1) -> None:
        self._free = free

    def _owed(self, mulligans: int) -> int:
        return max(mulligans - self._free, 0)

    def _deciding(self, g: World) -> list[int]:
        """Each round, those who have taken a mulligan in every round so far."""
        taken = max(player.mulligans for player in g.state.players)
        return [seat for seat in g.in_succession() if g.player(seat).mulligans == taken]

    async def begin(self, g: World) -> None:
        for seat in self._deciding(g):
            await move(g, g.player(seat).library[:HAND_SIZE], "hand", "deal")

    def questions(self, g: World) -> list[Ask]:
        asks = []
        for seat in self._deciding(g):
            taken = g.player(seat).mulligans
            kept = HAND_SIZE - self._owed(taken)
            if seat not in g.state.recorded and kept > 0:
                after = "Mulligan (free)" if taken < self._free else f"Mulligan to {kept - 1}"
                options = Option("yes", f"Keep {kept}"), Option("no", after)
                text = "Keep this hand?"
                asks.append(
                    Ask(Prompt(seat, "confirm", text, options, purpose="keep", amount=kept))
                )
        return asks

    async def finish(self, g: World) -> bool:
        again = False
        for seat in self._deciding(g):
            player, chosen = g.player(seat), g.state.recorded.get(seat)
            if chosen and chosen[0].kind == "no":
                again = True
                player.mulligans += 1
                g.say(f"{mark(seat)} takes a mulligan.", seat)
                await move(g, list(player.hand), "library", "deal")
                shuffle(g, seat)
            else:
                owed = self._owed(player.mulligans)
                text = f"Put {owed} on the bottom of your library."
                cards = await choose(
                    g, seat, list(player.hand), owed, owed, "bottom", "harm", text=text
                )
                await move(g, cards, "library", "deal", None, Arrival(position=BOTTOM))
        if again:
            g.state.agenda.append(Slot("opening"))
        else:
            await self._begin_in_play(g)
        return False

    async def _begin_in_play(self, g: World) -> None:
        """CR 103.6a."""
        for seat in g.in_succession():
            able = [c for c in g.player(seat).hand if "begins in play" in g.traits(c).keywords]
            text = "Which of these begin the game on the battlefield?"
            cards = await choose(
                g, seat, able, 0, len(able), "begin", "help", text=text, default=able
            )
            await move(g, cards, "battlefield")


class DrawStep(Step):
    title, phase = "Draw", "draw"

    async def begin(self, g: World) -> None:
        for seat in g.step_players():
            await draw(g, seat, 1, Scope(seat, seat), first=True)


class DuelDrawStep(DrawStep):
    def skipped(self, g: World) -> bool:
        """CR 103.8a."""
        return g.state.turn == 1


class OrdinaryTurns:
    shared = False
    steps: Mapping[str, Step] = {"opening": Mulligan(), "draw": DrawStep()}

    def __init__(self, two_players: bool = False) -> None:
        if two_players:
            self.steps = {"opening": Mulligan(free=0), "draw": DuelDrawStep()}

    def opening(self, g: World) -> list[Slot]:
        return [Slot("opening")]

    def players(self, g: World) -> list[int]:
        return [g.state.active] if g.exists(g.state.active) else []

    def agenda(self, g: World) -> list[Slot]:
        return turn.agenda(g, self.players(g), "draw")

    def trigger_order(self, g: World) -> list[int]:
        return g.in_succession()
