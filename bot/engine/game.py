"""A game in progress: it takes inputs, runs the rules until someone must answer, and saves."""

import logging
from contextlib import suppress
from copy import copy

from msgspec import structs

from bot.engine import kept_manual, saves, tools
from bot.engine.actions.leaving import CONCEDED, end_game
from bot.engine.actions.zones import place, shuffle
from bot.engine.asking import DeadEnd, Procedure
from bot.engine.events import Event, without_marks
from bot.engine.format import Format
from bot.engine.live_world import LiveWorld
from bot.engine.prompts import (
    Answer,
    Ask,
    Cancel,
    Concede,
    Illegal,
    Input,
    Prompt,
    SetStops,
    SignTreaty,
    Stale,
    UseTool,
)
from bot.engine.relinking import Relinker
from bot.engine.saves import BadSave, ManualText, Resume
from bot.engine.setup import Setup
from bot.engine.shortcuts import plans, rehearsal
from bot.engine.stack.plays import has_window
from bot.engine.state import Outcome, Player, State
from bot.engine.turns import flow, loops
from bot.engine.words.abilities import Compiler
from bot.engine.world import PILES, World

log = logging.getLogger(__name__)

UPDATE = "update"  # the word of an event that tells a table what an update did to its game
MOVED_ON = "The bot was updated, and the question that was open no longer applies, so play goes on."
_USUAL = {"land": "hand", "cast": "hand", "activate": "battlefield", "mana": "battlefield"}
_WAITS = 16  # room in one moment for its prompts, its responses, and each seat's choices


class Game(LiveWorld):
    _procedure: Procedure | None  # the action that is running
    _ask: Ask | None  # what it has stopped to ask
    _questions: dict[int, Ask]  # open at the quiet point, by seat
    _waiting: bool  # those are all that is left to do
    _began: int  # how many inputs came before the running action
    _tool_user: int | None  # whose tool the running action is

    def __init__(
        self, setup: Setup, format: Format, compiler: Compiler, strict: bool = False
    ) -> None:
        """With `strict`, an ability that raises is an error instead of turning manual."""
        teams = setup.teams or range(len(setup.libraries))
        super().__init__(setup, format, compiler, State([Player(format.life, t) for t in teams]))
        self.strict = strict
        self.rewound = False  # the save did not replay, and the game reopened a little earlier
        self._manual: list[ManualText] | None = None  # of the cards opened, once it is known
        self._restart(self.state)

    def start(self) -> None:
        card = len(PILES)
        for seat, library in enumerate(self.setup.libraries):
            # Shuffled before they get ids, so that an id tells nothing about a card.
            cards = list(range(card, card := card + len(library)))
            self.random("deal", seat).shuffle(cards)
            for index in cards:
                place(self, index, "library", seat)
            shuffle(self, seat, quietly=True)
        first = self.random("first", 0).choice(self.format.sides.starters(self))
        self.state.active = self.state.rotation = first
        self.state.agenda = self.format.turns.opening(self)
        self._mark_quiet_point()
        self.advance()

    # What is being asked

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def prompts(self) -> dict[int, Prompt]:
        """The prompts that the game is waiting for, by seat."""
        return {seat: ask.prompt for seat, ask in self.asks.items()}

    @property
    def public_prompts(self) -> list[Prompt]:
        """What the table may know is being asked: a half-made play looks like the prompt before."""
        if before := self._opened_by():
            return [before, *(ask.prompt for ask in self._questions.values())]
        return [prompt for prompt in self.prompts.values() if not prompt.early]

    def _opened_by(self) -> Prompt | None:
        """The prompt that a half-made play began from, as far as the table knows it."""
        if not (self.half_made and self.attempt):
            return None
        seat = self.state.priority
        response = not has_window(self, seat)
        wait = self.state.moment * _WAITS + response
        return Prompt(seat, "priority", "", response=response, wait=wait)

    def prompt_for(self, seat: int) -> Prompt | None:
        """The seat's own prompt, or else its chance to plan ahead."""
        if ask := self.asks.get(seat):
            return ask.prompt
        planning = self._planning(seat)
        return planning[1].prompt if planning else None

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        self._told += len(events)
        return events

    @property
    def is_acting(self) -> bool:
        """Whether an action has stopped halfway to ask something. If not, this is a quiet point."""
        return self._ask is not None

    @property
    def question_in_action(self) -> Prompt | None:
        return self._ask.prompt if self._ask else None

    @property
    def asks(self) -> dict[int, Ask]:
        return (
            {**self._questions, self._ask.prompt.seat: self._ask} if self._ask else self._questions
        )

    def _planning(self, seat: int) -> tuple[World, Ask] | None:
        state = self.state
        if state.outcome or not self.exists(seat) or (self._ask and not self.half_made):
            return None
        # The id outlives other seats' plays, so that planning is not forever interrupted.
        prompt_id = f"{state.epoch}.0.{self.player(seat).answers}"
        key = "rehearsal", seat, prompt_id, state.moment, self.player(seat).stops
        if key not in self.board.memo:
            self.board.memo[key] = found = rehearsal.rehearse(self, seat)
            if found:
                found[1].prompt.id = f"{prompt_id}.{_fingerprint(found[1])}"
        planning: tuple[World, Ask] | None = self.board.memo[key]
        return planning

    # Inputs

    def apply(self, given: Input) -> None:
        self.submit(given)
        self.advance()

    def submit(self, given: Input | Resume) -> None:
        """Take the input, or raise `Illegal` having changed nothing. Then call `advance`."""
        if self.state.outcome:
            raise Stale("The game is over.")
        if not isinstance(given, SignTreaty | Resume) and not self._is_playing(given.seat):
            raise Illegal("You are out of this game.")
        if not self._procedure:
            self._mark_quiet_point()
        self._inputs.append(given)
        try:
            self._take(given)
        except Illegal:
            self._inputs.pop()
            raise

    def _is_playing(self, seat: int) -> bool:
        seated = 0 <= seat < len(self.state.players)
        return seated and self.exists(seat) and seat not in self.state.leaving

    def _take(self, given: Input | Resume) -> None:
        state = self.state
        match given:
            case Answer():
                self._answer(given)
            case Cancel():
                self._cancel(given)
            case Concede():
                state.leaving.append(given.seat)
                _ = self._questions.pop(given.seat, None)
                self._unblock(given.seat)
            case UseTool():
                self._use_tool(given)
            case SetStops():
                # A copy, as in a replay: msgspec leaves the default object out of the digest.
                self.player(given.seat).stops = structs.replace(given.stops)
                self._unblock(None)
            case SignTreaty():
                self._drop_procedure()
                self._questions = {}
                end_game(self, Outcome("treaty"))
            case Resume():
                state.epoch, state.dead_ends = given.epoch, []
                for player in state.players:
                    player.ended_turn, player.plan, player.plan_ready = False, [], False
                    player.plan_for, player.early = "main1", None
                if self.half_made:
                    self._drop_procedure()
                self._unblock(None)

    def _use_tool(self, given: UseTool) -> None:
        tool = tools.named(given.tool) if given.step is None else tools.step(self, given.step)
        if self._procedure:
            raise Illegal("A play is under way. Use the tools once it is finished.")
        self.half_made, self._tool_user = True, given.seat
        self.player(given.seat).answers += 1  # so its first prompt has an id of its own
        self._run(tools.use(self, given.seat, tool, given.plain))

    def _unblock(self, leaver: int | None) -> None:
        if not self._ask:
            self._questions = {}
        elif self._ask.prompt.seat != leaver:
            self._ask = self._publish(self._ask)  # its id may have changed
        elif self.half_made:
            self._drop_procedure()
        else:
            self._run(None, self._ask.prompt.default_answer())

    def _asked(self, seat: int, prompt_id: str) -> tuple[Ask, World | None]:
        ask = self.asks.get(seat)
        stage, ask = (None, ask) if ask else self._planning(seat) or (None, None)
        # An older save may hold a block that was answered under the id of its moment.
        by_moment = ask and ask.prompt.kind == "block" and prompt_id == self._moment_id(seat)
        if not ask or (ask.prompt.id != prompt_id and not by_moment):
            raise Stale("That choice is over: the game has moved on.")
        return ask, stage

    def _answer(self, answer: Answer) -> None:
        if self.meter:
            self.meter("action", 1)
        ask, stage = self._asked(answer.seat, answer.prompt)
        answer = Answer(answer.seat, answer.prompt, answer.picks, without_marks(answer.text))
        ask.validate(answer)
        if ask.prompt.kind == "manual" and (picked := ask.picked(answer)[0]).kind == "step":
            self._use_tool(UseTool(answer.seat, "", int(picked.value)))
            return
        self.player(answer.seat).answers += 1
        if stage:
            rehearsal.extend_plan(self, stage, ask, answer)
            return
        # Letting a loop go round once more is no way out of it (CR 104.4b).
        lets_it_go = ask.prompt.response and answer.picks == ask.prompt.default
        if not lets_it_go and (ask.prompt.least, len(ask.prompt.options)) != (1, 1):
            loops.note_choice(self)
        if ask is self._ask:
            self._run(None, answer)
            return
        flow.record(self, answer.seat, [option.choice for option in ask.picked(answer)])
        del self._questions[answer.seat]
        self._waiting = bool(self._ask)

    def _cancel(self, cancel: Cancel) -> None:
        ask, stage = self._asked(cancel.seat, cancel.prompt)
        if not ask.prompt.cancellable:
            raise Illegal("That can no longer be cancelled.")
        self.player(cancel.seat).answers += 1
        if stage:
            rehearsal.drop_last_play(self, cancel.seat)
            return
        if self.attempt:
            self.player(cancel.seat).plan = []
        self._drop_procedure()

    # Running the rules

    def advance(self, actions: int | None = None) -> bool:
        """Run until someone must answer, or for that many actions. True if there is more to run."""
        while not (self.state.outcome or self._ask or (self._waiting and self._questions)):
            if actions is not None and (actions := actions - 1) < 0:
                return True
            if self.meter:
                self.meter("action", 1)
            move = flow.next_move(self)
            if isinstance(move, list):
                self._questions = {ask.prompt.seat: self._publish(ask) for ask in move}
                self._waiting = True
                continue
            self._run(move)
        if self.state.outcome:
            self._questions = {}
        return False

    def _run(self, procedure: Procedure | None, answer: Answer | None = None) -> None:
        """Start a procedure, or go on with the running one, until it asks or ends."""
        if procedure:
            self._began = len(self._inputs)
        self._procedure = running = procedure or self._procedure
        assert running
        self._ask = None
        try:
            while not self._ask:
                ask: Ask = running.send(answer)
                if ask.prompt.seat in self.state.leaving or not self.exists(ask.prompt.seat):
                    answer = ask.prompt.default_answer()
                elif not (answer := plans.planned_answer(self, ask)):
                    self._ask = self._publish(ask)
        except StopIteration:
            self._drop_procedure()
        except Exception as error:
            if isinstance(error, DeadEnd) and self.half_made:
                self._give_up(str(error))
            elif self.strict or not self.resolving or self.resolving in self.state.broken:
                raise
            else:
                self._work_by_hand(self.resolving)
        if self._ask and not self.half_made:
            self._questions = {}

    def _give_up(self, reason: str) -> None:
        seat = self.state.priority if self._tool_user is None else self._tool_user
        if self.attempt:
            self.state.dead_ends.append(self.attempt)
            self.player(seat).plan = []
        self._drop_procedure()
        self.emit(Event("say", seat, text=reason, private_to=(seat,), secret=True))

    def _drop_procedure(self) -> None:
        if self._procedure:
            self._procedure.close()
        self._procedure, self._ask, self._questions = None, None, {}
        self.half_made, self.attempt, self._tool_user = False, None, None

    def _moment_id(self, seat: int) -> str:
        return f"{self.state.epoch}.{self.state.moment + 1}.{self.player(seat).answers}"

    def _publish(self, ask: Ask) -> Ask:
        state, prompt = self.state, ask.prompt
        if self.meter:
            self.meter("option", len(prompt.options))
        answers = self.player(prompt.seat).answers
        prompt.id = self._moment_id(prompt.seat)
        if not self._procedure and (flow.keeps_answers(self) or prompt.kind == "block"):
            # Like its answer, it outlives other seats' concessions, tools and earlier blocks.
            prompt.id = f"{state.epoch}.{state.turn + 1}.{answers}.{_fingerprint(ask)}"
        prompt.cancellable = self.half_made
        prompt.passes, prompt.circling = state.depth, loops.is_circling(self)
        if before := self._opened_by():
            prompt.wait = before.wait
        elif self._procedure and not self.half_made:
            prompt.wait = state.moment * _WAITS + 2 + prompt.seat
        else:
            prompt.wait = state.moment * _WAITS + prompt.response
        return ask

    # Saving, and going back

    def _mark_quiet_point(self) -> None:
        self._count_copy()
        self._snapshot = saves.encode(self.state)
        self._inputs: list[Input | Resume] = []
        self._told = -len(self.events)  # how many of the events since then have been taken

    def _restart(self, state: State) -> None:
        self.adopt(state)
        self._procedure = self._ask = self._tool_user = None
        self._questions, self._waiting, self._began = {}, False, 0
        self.events = []
        self._mark_quiet_point()

    def resume(self, state: State) -> None:
        """Play on from a quiet point."""
        self._restart(state)
        self.advance()

    def branch(self) -> "Game":
        """A copy to try an answer on, secrets and all. Answer it before this game moves on."""
        twin = copy(self)
        twin._procedure = None
        if self._ask:
            self._count_copy()
            twin._replay(saves.decode_state(self._snapshot), self._inputs)
            return twin
        twin._become_copy_of(self)
        twin._questions = dict(self._questions)
        return twin

    def action_so_far(self) -> tuple[State, list[Answer]]:
        """The quiet point just before the running action, and the answers given since."""
        twin = copy(self)
        twin._procedure = None
        earlier, during = self._inputs[: self._began], self._inputs[self._began :]
        twin._restart(saves.decode_state(self._snapshot))
        before = self._snapshot
        for given in (None, *earlier):
            if given:
                before = saves.encode(twin.state)
                with suppress(Illegal):
                    twin.submit(given)
            while not twin.is_acting:
                before = saves.encode(twin.state)
                if not twin.advance(1):
                    break
        twin._drop_procedure()
        return saves.decode_state(before), [given for given in during if isinstance(given, Answer)]

    def save(self) -> bytes:
        if self._manual is None:
            self._manual = kept_manual.manual_texts(enumerate(self.cards), self.compiler)
        made = enumerate(self.state.made, len(self.cards))
        manual = self._manual + kept_manual.manual_texts(made, self.compiler)
        if not self._ask:
            return saves.encode_save(saves.encode(self.state), [], "", manual)
        digest = saves.digest(self.state, self._ask.prompt)
        return saves.encode_save(self._snapshot, self._inputs, digest, manual)

    def load(self, data: bytes, run: bool = True) -> None:
        """Without `run`, a save made between two actions is left there, for `advance`.

        What the table has to be told about an update comes first among the events.
        """
        save = saves.decode_save(data)
        state = saves.decode_state(save.snapshot)
        if len(state.players) != len(self.setup.libraries):
            raise BadSave("The saved game belongs to another table.")
        self.rewound = False
        self._drop_procedure()
        if save.version > 1:
            self._manual = [one for one in save.manual if one.card < len(self.cards)]
            cards = [*self.cards, *state.made]
            self.compiler = kept_manual.keeping(save.manual, cards, self.compiler)
        self.adopt(state)
        relinker = Relinker(self)
        relinker.run()
        notices = relinker.notices
        if save.version == 1 and kept_manual.has_tool_changes(state):
            notices.append(kept_manual.TOOLS_NOTICE)
        if not save.digest:
            self._restart(state)
            moment = state.moment
            self.advance(None if run else 0)
            if save.version == 1 and state.moment != moment:  # it saved only where it asked
                notices.append(MOVED_ON)
        elif self._replays(saves.copy_of(state), save, data, relinker.renamed):
            self.take_events()
        else:
            self.rewound = True
            epochs = [given.epoch for given in save.inputs if isinstance(given, Resume)]
            self._replay(state, [Resume(max([state.epoch, *epochs]) + 1), *_standing(save.inputs)])
        self.events[:0] = [Event("say", word=UPDATE, text=notice) for notice in notices]
        self._told -= len(notices)

    def _replays(
        self, state: State, save: saves.Save, data: bytes, renamed: dict[str, str]
    ) -> bool:
        try:
            sure = self._replay(state, save.inputs)
        except Exception:
            if self.strict:
                raise
            log.exception("A save failed to replay, and reopens at its snapshot")
            return False
        if not self._ask:
            return False
        if save.version > 1:
            return saves.digest(self.state, self._ask.prompt) == save.digest
        if self._tool_user is not None and sure:
            return True  # its menu may have more options now, and then the digest differs
        return saves.fits_version_1(data, self.state, self._ask.prompt, renamed, sure)

    def _replay(self, state: State, inputs: list[Input | Resume]) -> bool:
        """Gives whether every input was taken, and can only have meant what it does now."""
        self._drop_procedure()
        self._restart(state)
        self.advance()
        sure = True
        for given in inputs:
            sure = sure and not (isinstance(given, Answer) and self._may_have_moved(given))
            try:
                self.submit(given)
            except Illegal:
                sure = False
            self.advance()
        return sure

    def _may_have_moved(self, answer: Answer) -> bool:
        """Whether the play picked comes after one that an earlier release may not have offered."""
        ask = self.asks.get(answer.seat)
        if not ask or ask.prompt.kind != "priority" or not answer.picks:
            return False
        return any(
            not (
                option.value.isdecimal() and self.obj(option.thing).zone == _USUAL.get(option.kind)
            )
            for option in ask.prompt.options[: answer.picks[0]]
            if option.thing is not None
        )

    def rewind(self, data: bytes) -> None:
        """Undo. Old prompts go stale; concessions and each seat's stops stand."""
        before = self.state
        self.load(data)
        told = [event for event in self.events if event.word == UPDATE]  # when it was reopened
        self.events, self._told = self.events[len(told) :], self._told + len(told)
        conceded = [s for s, p in enumerate(before.players) if p.loses == CONCEDED] + before.leaving
        again: list[Input | Resume] = [Resume(before.epoch + 1)]
        for seat, player in enumerate(before.players):
            again.append(SetStops(seat, structs.replace(player.stops, passes_turn=0)))
        for given in (*again, *map(Concede, conceded)):
            with suppress(Illegal):
                self.submit(given)
        self.advance()

    def _work_by_hand(self, ability: str) -> None:
        """An ability raised: go back, and leave it to the players at this table."""
        log.exception("An ability failed, and is now manual at its table")
        state, told = saves.decode_state(self._snapshot), self._told
        earlier = self.events[: max(-told, 0)]
        state.broken.append(ability)
        # Answers to the ability's own questions are dropped: they would fit the next prompt's id.
        before, during = self._inputs[: self._began], self._inputs[self._began :]
        self._replay(state, [*before, Resume(self.state.epoch + 1), *_standing(during)])
        since_quiet = self._told + len(self.events)
        self.events = earlier + self.events[max(told, 0) :]
        self._told = since_quiet - len(self.events)


def _fingerprint(ask: Ask) -> int:
    offered = [option.choice for option in ask.prompt.options]
    return saves.fingerprint((offered, ask.about) if ask.about else offered)


def _standing(inputs: list[Input | Resume]) -> list[Input]:
    """Those that hold even when the action that they interrupted is taken back."""
    return [given for given in inputs if isinstance(given, Concede | SetStops)]
