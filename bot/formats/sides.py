"""Who is whose enemy: everyone (rule 1.21), or teams with territories (section 3)."""

from bot.engine.state import Outcome
from bot.engine.world import World


class FreeForAll:
    def starters(self, g: World) -> list[int]:
        return g.in_succession(0)

    def defenders(self, g: World, territory: int, controller: int) -> list[int]:
        return [seat for seat in g.in_succession(controller) if seat != controller]

    def marches(self, g: World, territory: int, controller: int) -> list[int]:
        return []

    def shows_hand(self, g: World, seat: int, to: int) -> bool:
        return False

    def outcome(self, g: World) -> Outcome | None:
        standing = {g.player(seat).team for seat in g.in_succession()}
        if len(standing) > 1:
            return None
        winners = tuple(s for s, player in enumerate(g.state.players) if player.team in standing)
        return Outcome("win" if winners else "draw", winners)


class Teams(FreeForAll):
    """A team's fallen members win with it, just as a team of one does."""

    def _neighbours(self, g: World, territory: int) -> list[int]:
        others = [seat for seat in g.in_succession(territory) if seat != territory]
        return list(dict.fromkeys(others[:1] + others[-1:]))

    def starters(self, g: World) -> list[int]:
        """The last seat of each team, so that no team takes all its turns first (rule 3.3)."""
        return [s for s in g.in_succession(0) if g.player(g.left_of(s)).team != g.player(s).team]

    def defenders(self, g: World, territory: int, controller: int) -> list[int]:
        team = g.player(controller).team
        return [seat for seat in self._neighbours(g, territory) if g.player(seat).team != team]

    def marches(self, g: World, territory: int, controller: int) -> list[int]:
        team = g.player(controller).team
        return [seat for seat in self._neighbours(g, territory) if g.player(seat).team == team]

    def shows_hand(self, g: World, seat: int, to: int) -> bool:
        return g.setup.options.talk == "full" and g.player(seat).team == g.player(to).team
