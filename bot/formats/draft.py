"""The opening land and the draft step (rules 1.2, 1.5, 1.6)."""

from functools import partial
from typing import ClassVar

from bot.cards.card import BASIC_LANDS
from bot.engine.actions.drawing import draw, draw_cards
from bot.engine.actions.zones import move, place, shuffle, vanish
from bot.engine.asking import thing_option
from bot.engine.events import Event
from bot.engine.format import Step
from bot.engine.prompts import Ask, Option, Prompt
from bot.engine.shortcuts import plans
from bot.engine.state import Choice, Scope
from bot.engine.world import World
from bot.formats.packs import LOOK, pile_land

_TAKE = tuple(Option("pile", f"Take {name}", value=name) for name in BASIC_LANDS)
_TAKE_AND_PLAY = tuple(Option("pile and play", f"Take and play {n}", value=n) for n in BASIC_LANDS)


class OpeningLand(Step):
    title, phase = "Opening land", "opening"
    declares: ClassVar = True
    keeps_answers: ClassVar = True

    def questions(self, g: World) -> list[Ask]:
        text = "Take one basic land: it is your whole opening hand."
        waiting = [seat for seat in g.in_succession() if seat not in g.state.recorded]
        return [Ask(Prompt(seat, "draft", text, _TAKE)) for seat in waiting]

    async def finish(self, g: World) -> bool:
        for seat in g.in_succession():
            await move(g, [pile_land(g, seat, g.state.recorded[seat][0].value)], "hand", "pile")
        return False


class Draft(Step):
    title, phase = "Draft", "draft"
    declares: ClassVar = True
    keeps_answers: ClassVar = True

    def questions(self, g: World) -> list[Ask]:
        return [Ask(prompt) for seat in g.step_players() if (prompt := self._prompt(g, seat))]

    def _prompt(self, g: World, seat: int) -> Prompt | None:
        pack, chosen = g.player(seat).library, g.state.recorded.get(seat)
        # A tool may have taken the chosen card out of the pack since.
        gone = chosen and any(c.thing is not None and c.thing not in pack for c in chosen)
        if pack and (chosen == [LOOK] or gone):
            count = min(2 if g.setup.options.two_picks and g.state.turn == 1 else 1, len(pack))
            text = "Take one card." if count == 1 else "Take two cards."
            options = tuple(thing_option(g, seat, card) for card in pack)
            return Prompt(
                seat, "pick", text, options, count, count, tuple(range(count)), intent="help"
            )
        if chosen and chosen != [LOOK] and not gone:
            return None
        if not pack:
            return Prompt(seat, "draft", "Your pack is empty: take a land.", _TAKE + _TAKE_AND_PLAY)
        size = f"{len(pack)} card{'s' * (len(pack) > 1)}"
        look = Option("look", f"Look at pack ({size}): no land this turn")
        text = "Take a land without seeing your pack, or look at it and take a card."
        return Prompt(seat, "draft", text, (*_TAKE, *_TAKE_AND_PLAY, look))

    def noted(self, g: World, seat: int) -> None:
        choice = g.state.recorded[seat][0]
        if choice == LOOK:
            g.emit(Event("look", seat, word="draft", private_to=(seat,), secret=True))
        elif choice.kind == "pile and play":
            plans.queue_land(g, seat, choice.value)

    def preview(self, g: World, seat: int) -> bool:
        if g.state.stage != "declare":
            return g.state.stage == "priority"
        if seat in g.state.skipping:
            return True
        if self._prompt(g, seat):
            return False
        for card in self._cards(g, seat, g.state.recorded[seat]):
            obj = g.obj(card)
            vanish(g, [card])
            place(g, obj.card, "hand", seat, obj.kind)
        return True

    def _cards(self, g: World, seat: int, chosen: list[Choice]) -> list[int]:
        return [pile_land(g, seat, c.value) if c.thing is None else c.thing for c in chosen]

    async def _take(self, g: World, seat: int, choice: Choice) -> list[int]:
        how = "draft pile" if choice.thing is None else "draft"
        return await draw_cards(g, seat, self._cards(g, seat, [choice]), how)

    async def finish(self, g: World) -> bool:
        seats = g.in_succession()
        for seat in g.step_players():
            picks = [partial(self._take, g, seat, choice) for choice in g.state.recorded[seat]]
            await draw(g, seat, len(picks), Scope(seat, seat), picks, first=True)
        packs = [g.player(seat).library for seat in seats]
        for seat, pack in zip(seats, packs, strict=True):
            names = "\n".join(sorted(g.card(g.obj(card).card).name for card in pack))
            # Not through `emit`: it is only for the record, and nothing can trigger on it.
            g.events.append(Event("passed", seat, text=names, private_to=(), secret=True))
        for seat, pack in zip([*seats[1:], seats[0]], packs, strict=True):
            g.player(seat).library = pack
            for obj in map(g.obj, pack):
                obj.owner = obj.controller = seat  # rule 1.16
            shuffle(g, seat, quietly=True)
        return True
