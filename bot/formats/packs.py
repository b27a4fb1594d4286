"""A library that is the pack in front of you, with the land piles (rules 1.12-1.15, 1.22)."""

from bot.cards.card import BASIC_LANDS
from bot.engine.actions.drawing import draw_cards
from bot.engine.actions.operations import lose_life
from bot.engine.asking import choose_word
from bot.engine.effects.library import take_from_pile
from bot.engine.format import ExtraRule, Searchable
from bot.engine.state import FIRST_PILE, Choice, Obj, Scope
from bot.engine.words.filters import Is
from bot.engine.words.groups import Objects
from bot.engine.words.node import Group
from bot.engine.world import Drawing, World

LOOK = Choice("look")
_PILES = {name: FIRST_PILE + place for place, name in enumerate(BASIC_LANDS)}


def pile_land(g: World, seat: int, name: str) -> int:
    return take_from_pile(g, seat, _PILES[name])


def _all_empty(g: World) -> bool:
    return not any(g.player(seat).library for seat in g.in_succession())


class Packs:
    word = "pack"

    async def draw(self, g: World, seat: int, count: int, scope: Scope) -> list[int]:
        pack = g.player(seat).library
        sources = {"pack": f"Top of my pack ({len(pack)} left)", "piles": "Land piles"}
        text = f"draw {count} from where?"
        drawing = g.drawing.get(seat) or Drawing()
        if pack and not drawing.source:  # once, even if they are drawn one by one
            drawing.source = await choose_word(g, seat, text, sources, "draw", scope)
        if drawing.source == "pack":
            return await draw_cards(g, seat, pack[:count])
        drawn: list[int] = []
        for place in range(count):
            text = f"take which land ({place + 1} of {count})?" if count > 1 else "take which land?"
            name = await choose_word(g, seat, text, {n: n for n in BASIC_LANDS}, "pile", scope)
            drawn += await draw_cards(g, seat, [pile_land(g, seat, name)], "pile")
        return drawn

    def searchable(self, g: World, seat: int, wanted: Group) -> Searchable:
        basics_only = isinstance(wanted, Objects) and Is("Basic") in wanted.parts
        return Searchable(
            [] if basics_only else list(g.player(seat).library), list(_PILES.values())
        )

    def accepts(self, obj: Obj) -> bool:
        return obj.kind != "pile land"

    def looked(self, g: World, seat: int) -> None:
        state = g.state
        if state.slot.step == "draft" and state.stage == "declare":
            chosen = state.recorded.get(seat)
            if not chosen or chosen[0].thing is None:
                state.recorded[seat] = [LOOK]
                g.player(seat).plan, g.player(seat).plan_ready = [], False

    def stalled(self, g: World) -> bool:
        """Rule 1.22: nobody's life is lower than it was a full round of the token ago."""
        if not _all_empty(g):
            return False
        state, living = g.state, g.in_succession()
        if state.turn - state.last_life_lost > len(living):
            return True
        earlier = state.lives[: -len(living)][-1:]
        return any(all(g.player(seat).life >= then[seat] for seat in living) for then in earlier)


class SuddenDeath(ExtraRule):
    """Rule 1.22."""

    async def begin_step(self, g: World) -> None:
        if g.state.slot.step == "upkeep" and _all_empty(g):
            g.state.sudden_death += 1
            g.say("Sudden death: every pack is empty.")
            for seat in g.in_succession():
                await lose_life(g, seat, g.state.sudden_death)
