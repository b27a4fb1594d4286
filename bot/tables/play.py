"""One uncommitted change to a table: a person's input, and all that follows from it."""

import asyncio
import logging
import random
from collections import Counter
from itertools import count

from bot.ai import search
from bot.ai.player import choose
from bot.engine.events import Event, mark
from bot.engine.game import Game
from bot.engine.prompts import Answer, Concede, Illegal, Input, Prompt, SetStops, SignTreaty
from bot.engine.setup import Setup
from bot.engine.shortcuts.rehearsal import may_plan
from bot.engine.views import View
from bot.engine.visibility import view
from bot.errors import Refusal
from bot.games import new_game
from bot.tables import table_talk, treaty
from bot.tables.moments import Moment, deed_of, is_secret
from bot.tables.searcher import Searcher
from bot.tables.table import Table

log = logging.getLogger(__name__)

STRIDE = 25  # quiet points before the other tables get the event loop back
STRETCH = 500  # quiet points before a commit, after which other people's changes get in
ANSWER = 5  # what a computer player's answer counts as, in quiet points
SEARCH = 20  # and one that it has searched for
MOST_PLAYS = 100  # by a computer player in one turn, with no person acting; then it passes
PAUSED = "The game is paused. Anyone seated can press Resume."
AWAY = "A bot is playing your seat. Take it back first."


class Play:
    def __init__(self, table: Table, game: Game | None, searcher: Searcher | None = None) -> None:
        self.table = table  # a copy, free to change
        self.game = game
        self.events: list[Event] = []
        self.moved = False  # the game differs from its save
        self.inputs: list[Input] = []
        self.moment: Moment | None = None  # what a later undo may come back to
        self.undone_from: int | None = None  # the id of the moment that this change went back to
        self.boards: dict[int, bytes] = {}  # saves, by the turn that had just ended
        self.plays: Counter[tuple[int, int]] = Counter()  # of computer players, by turn and seat
        self._searcher = searcher
        self._work = 0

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
        self._note_lives(self.game)

    def say(self, text: str, word: str = "", seat: int | None = None) -> None:
        """Add a line to the log. It may hold seat marks. `word` tells what befell the `seat`."""
        self.events.append(Event("say", seat, word=word, text=text))

    def tell(self, seat: int, text: str, word: str) -> None:
        """A line that only this seat's log holds."""
        self.events.append(
            Event("say", seat, word=word, text=text, private_to=(seat,), secret=True)
        )

    async def apply(self, given: Input) -> None:
        game = self.running()
        self.inputs.append(given)
        game.submit(given)
        await self._run(game)

    async def _run(self, game: Game) -> None:
        """Until someone must answer, or the stretch is over."""
        self.moved = True
        for actions in count(1):
            self._note_lives(game)  # before each action, since any may start the next turn
            self.table.unfinished = game.advance(1)
            self._work += 1
            if not self.table.unfinished or self._work >= STRETCH:
                break
            if actions % STRIDE == 0:
                await asyncio.sleep(0)
        self._note_lives(game)
        self.events += game.take_events()

    async def act(self, given: Input, before: View, logged: int) -> None:
        """Apply a person's input, made on seeing `before`, so that it can be undone."""
        game, seat = self.running(), before.viewer or 0
        sitter = self.table.seats[seat]
        if not isinstance(given, Concede | SetStops):
            if self.table.paused:
                raise Refusal(PAUSED)
            if sitter.away:
                raise Refusal(AWAY)
        waited, prompt = seat in game.prompts, before.prompt
        await self.apply(given)
        sitter.idle = sitter.gone = False
        table_talk.moved(self.table, seat)
        # A play counts as its last choice is made: going back to that drops the whole of it.
        unfinished = seat in game.prompts and game.prompts[seat].cancellable
        if not unfinished and (deed := deed_of(given, prompt, waited=waited)):
            secret = is_secret(prompt) or deed == "plan"
            self.moment = Moment(
                self.table.version, seat, before.turn, before.step, deed, secret, logged
            )
            if deed != "plan":
                self.lapse_undo_request()

    def rewind(self, moment_id: int, save: bytes) -> None:
        game = self.running()
        self.moved, self.undone_from = True, moment_id
        game.rewind(save)
        self.events += game.take_events()
        self._note_lives(game)
        self.table.paused, self.table.unfinished = "", False
        self.lapse_undo_request()

    def close_vote(self, how: str) -> None:
        if vote := self.table.vote:
            what = "request to undo" if vote.seat is None else "proposal of a new player"
            self.say(f"{mark(vote.asker)}'s {what} {how}.")
            self.table.vote = None

    def lapse_undo_request(self) -> None:
        if self.table.vote is not None and self.table.vote.seat is None:
            self.close_vote("lapses: play has gone on")

    def _note_lives(self, game: Game) -> None:
        lives, turn = self.table.lives, game.state.turn
        if turn == len(lives) > 1:
            self.boards[turn - 1] = game.save()
        now = [p.life if p.alive else min(p.life, 0) for p in game.state.players]
        lives[turn:] = [now] * max(turn + 1 - len(lives), 1)

    def is_alive(self, seat: int) -> bool:
        return self.running().exists(seat)

    def living_people(self) -> list[int]:
        """Those who play their own seats, and have not conceded."""
        game, seats = self.running(), enumerate(self.table.seats)
        people = (seat for seat, sitter in seats if not sitter.is_bot)
        return [seat for seat in people if game.exists(seat) and seat not in game.state.leaving]

    def expected_people(self) -> list[int]:
        """Those, and anyone for whom a bot only stands in: no game is ended without them."""
        game, seats = self.running(), enumerate(self.table.seats)
        people = (seat for seat, sitter in seats if sitter.is_expected)
        return [seat for seat in people if game.exists(seat) and seat not in game.state.leaving]

    def all_away(self) -> bool:
        return bool(self.expected_people()) and not self.living_people()

    async def play_on(self, wait_for_plans: bool = False) -> None:
        """Let the computer players act, until a person must, or the game or the stretch ends."""
        game, table = self.game, self.table
        if game is None or table.stage != "playing":
            return
        if table.unfinished and table.paused != "error" and self._work < STRETCH:
            await self._run(game)
        while game.outcome is None:
            if table.unfinished:
                return
            if table.treaty is not None and treaty.agreed(table, self.expected_people()):
                await self.apply(SignTreaty())
                if game.outcome is not None:
                    break
            if self._pause_if_all_away():
                return
            prompt = next((p for p in game.prompts.values() if self._for_computer(p)), None)
            if prompt is None or (wait_for_plans and self._someone_may_plan(game)):
                self._tidy_seats(game)
                return
            if self._work >= STRETCH:
                table.unfinished = True
                return
            self._work += ANSWER
            self.lapse_undo_request()
            await self._answer_as_computer(game, prompt)
            await asyncio.sleep(0)
        table.stage = "over"

    def _pause_if_all_away(self) -> bool:
        table, waiting = self.table, self.all_away()
        if waiting and table.paused != "away":
            table.paused = "away"
            names = " or ".join(map(mark, self.expected_people()))
            self.say(f"⏸️ Only bots are playing, so the game is paused until {names} is back.")
        elif table.paused == "away" and not waiting:
            table.paused = ""
        return waiting

    def _someone_may_plan(self, game: Game) -> bool:
        """Their first main phase. A planned attack has no Wait and see, so nobody waits for one."""
        plans = (
            game.prompt_for(seat)
            for seat in self.living_people()
            if may_plan(game, seat) and seat not in game.prompts
        )
        return game.state.slot.step == "main1" and any(p and p.kind != "attack" for p in plans)

    def _tidy_seats(self, game: Game) -> None:
        """Only a seat that is waited for is idle, and the host is someone who is here to act."""
        table = self.table
        # Not for a response: to call that seat idle would give its instant away.
        waited = {prompt.seat for prompt in game.public_prompts if not prompt.response}
        for seat, sitter in enumerate(table.seats):
            sitter.idle = sitter.gone or (sitter.idle and seat in waited)
        present = [seat for seat in self.living_people() if not table.seats[seat].idle]
        host = table.seat_of(table.host)
        if present and host not in present:
            heir = min(present, key=lambda seat: (seat - (host or 0)) % len(table.seats))
            table.host = table.seats[heir].user or 0
            self.say(f"{mark(heir)} is now the host.")

    def _for_computer(self, prompt: Prompt) -> bool:
        if prompt.early or not self.table.seats[prompt.seat].is_bot:
            return False
        return prompt.kind != "manual" or not self.living_people()

    async def _think(self, game: Game, prompt: Prompt) -> Answer:
        seed, seen = f"{game.setup.seed} {prompt.seat} {prompt.id}", view(game, prompt.seat)
        # With nobody left to play against, the game is finished at once.
        if self.table.rules.difficulty == "easy" or not self.living_people():
            return choose(seen, random.Random(seed))
        usual, tries = search.first_thoughts(seen, random.Random(seed))
        if len(tries) < 2 or self._searcher is None:
            return usual
        self._work += SEARCH
        picks = await self._searcher.picks(game, prompt.seat, seed)
        return usual if picks is None else prompt.answer(*picks)

    async def _answer_as_computer(self, game: Game, prompt: Prompt) -> None:
        try:
            answer = await self._think(game, prompt)
        except Exception:
            # Its mistake must not refuse, for good, the person's action that led here.
            log.exception("A computer player failed at table %d", self.table.id)
            answer = prompt.default_answer()
        if prompt.kind == "priority" and answer.picks != prompt.default:
            self.plays[game.state.turn, prompt.seat] += 1
            if self.plays[game.state.turn, prompt.seat] > MOST_PLAYS:
                answer = prompt.default_answer()
        try:
            await self.apply(answer)
        except Illegal:
            log.warning("A computer player broke the rules at table %d", self.table.id)
            await self.apply(prompt.default_answer())
