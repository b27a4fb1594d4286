"""One uncommitted change to a table: a person's input, and all that follows from it."""

import asyncio
import logging
import random

from bot.ai.player import choose
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.prompts import Illegal, Input, Prompt, SignTreaty
from bot.engine.setup import Setup
from bot.engine.sight import view
from bot.errors import Refusal
from bot.games import new_game
from bot.tables import treaty
from bot.tables.table import Table

log = logging.getLogger(__name__)

STRIDE = 25  # quiet points before the other tables get the event loop back


class Play:
    def __init__(self, table: Table, game: Game | None) -> None:
        self.table = table  # a copy, free to change
        self.game = game
        self.events: list[Event] = []
        self.moved = False  # the game differs from its save

    def running(self) -> Game:
        if self.table.stage == "over":
            raise Refusal("This game has ended.")
        if self.game is None:
            raise Refusal("The game hasn't started yet.")
        return self.game

    def begin(self, setup: Setup) -> None:
        self.game, self.moved = new_game(setup), True
        self.table.stage = "playing"
        self.events += self.game.take_events()

    def say(self, text: str) -> None:
        """Add a line to the log. It may hold seat marks."""
        self.events.append(Event("say", text=text))

    async def apply(self, given: Input) -> None:
        game = self.running()
        game.submit(given)
        self.moved = True
        while game.advance(STRIDE):
            await asyncio.sleep(0)
        self.events += game.take_events()

    def living_people(self) -> list[int]:
        seats = view(self.running(), None).seats
        return [s.seat for s in seats if s.alive and not self.table.seats[s.seat].is_bot]

    async def play_on(self) -> None:
        """Let the computer players act, until a person must or the game ends."""
        game, table = self.game, self.table
        if game is None or table.stage != "playing":
            return
        while game.outcome is None:
            if table.treaty is not None and treaty.agreed(table, self.living_people()):
                await self.apply(SignTreaty())
                if game.outcome is not None:
                    break
            prompt = next((p for p in game.prompts.values() if self._for_computer(p)), None)
            if prompt is None:
                return
            await self._answer_as_computer(game, prompt)
            await asyncio.sleep(0)
        table.stage = "over"

    def _for_computer(self, prompt: Prompt) -> bool:
        if not self.table.seats[prompt.seat].is_bot:
            return False
        return prompt.kind != "manual" or not self.living_people()

    async def _answer_as_computer(self, game: Game, prompt: Prompt) -> None:
        rng = random.Random(f"{game.setup.seed} {prompt.seat} {prompt.id}")
        try:
            answer = choose(view(game, prompt.seat), rng)
        except Exception:
            # Its mistake must not refuse, for good, the person's action that led here.
            log.exception("A computer player failed at table %d", self.table.id)
            answer = prompt.default_answer()
        try:
            await self.apply(answer)
        except Illegal:
            log.warning("A computer player broke the rules at table %d", self.table.id)
            await self.apply(prompt.default_answer())
