"""Playing a fork on, to see what comes of a move. The others fight, but cast nothing."""

from random import Random

from msgspec import structs

from bot.ai import evaluation
from bot.ai.budget import Budget
from bot.ai.player import choose
from bot.engine.game import Game
from bot.engine.prompts import Answer, Illegal, Option, Prompt
from bot.engine.visibility import view

_COMBAT = ("attacked", "blocked")
_MAIN = ("main1", "main2")


def is_permanent_spell(option: Option) -> bool:
    types = option.card.types if option.card else ()
    return option.kind == "cast" and "Instant" not in types and "Sorcery" not in types


class Rollouts:
    """One seat's look ahead. `root`, and so each copy of it, charges its own work to `budget`."""

    def __init__(self, root: Game, seat: int, budget: Budget) -> None:
        self.seat, self.charge = seat, budget.charge
        self.turn = root.state.turn
        self.known = frozenset(
            obj.card for obj in root.state.objects.values() if obj.zone != "library"
        )
        self.kept: dict[int, float] = {}  # by card: what it is worth besides, while in the hand
        self.drafted: frozenset[int] = frozenset()  # cards that are cast whatever their type

    def value(self, game: Game, with_hand: bool = True) -> float:
        self.charge("feature", len(game.state.battlefield))
        kept = sum(self.kept.get(game.obj(card).card, 0) for card in game.player(self.seat).hand)
        return evaluation.value(game, self.seat, self.known if with_hand else None) + kept

    def tried(self, game: Game, answer: Answer) -> Game | None:
        """A copy in which that answer was given, unless it is refused."""
        twin = game.branch()
        try:
            twin.submit(answer)
        except Illegal:
            return None
        return twin

    def begin_play(self, game: Game) -> None:
        """As far as the play's first question, if an answer at priority has been given."""
        if (
            not game.is_acting
            and self.seat in game.state.recorded
            and game.state.stage == "priority"
        ):
            self._step(game, plays=False)

    def resolve(self, game: Game) -> None:
        """Until the stack is empty."""
        state = game.state

        def done() -> bool:
            quiet = state.settled and not state.stack and not game.is_acting
            return quiet or state.stage == "begin"

        while not game.outcome and not done():
            if prompt := self._step(game, plays=False):
                self._answer(game, prompt)

    def finish(self, game: Game, casts: bool) -> float:
        """What it comes to when the seat has next untapped.

        The seat goes on to use its tricks in combat and, with `casts`, to cast its permanents. It
        is credited with the better of attacking by rule of thumb and staying at home.
        """
        state, best = game.state, -evaluation.WON
        while not game.outcome and not self._has_untapped(game):
            if state.stage == "begin" and not game.is_acting and self._is_idle(game, casts):
                del state.agenda[0]
                continue
            step = state.slot.step
            plays = not state.stack and (step in _COMBAT or (casts and step in _MAIN))
            if not (prompt := self._step(game, plays)):
                continue
            if (prompt.seat, prompt.kind) != (self.seat, "attack"):
                self._answer(game, prompt)
                continue
            answer = self._by_rule(game, prompt)
            if answer.picks != prompt.default and (twin := self.tried(game, answer)):
                best = max(best, self.finish(twin, casts))
            game.submit(prompt.default_answer())
        return max(best, self.value(game))

    def _is_idle(self, game: Game, casts: bool) -> bool:
        """Whether the slot that is about to begin can be left out, as nobody would act in it."""
        slot = game.state.slot
        if slot.step in _MAIN:
            return not (casts and slot.seat == self.seat)
        if slot.step == "block" and (combat := game.state.combat):
            return not combat.attacks
        return False

    def _has_untapped(self, game: Game) -> bool:
        state = game.state
        if state.turn == self.turn or state.slot.step == "untap":
            return False
        return self.seat in game.format.turns.players(game) or not game.exists(self.seat)

    def _step(self, game: Game, plays: bool) -> Prompt | None:
        """One action. Gives a prompt, if that is what comes next."""
        state = game.state
        if state.stage == "priority" and not game.is_acting:
            playing = (plays and self.seat not in state.passed) or self.seat in state.recorded
            state.passed = [s for s in range(len(state.players)) if s != self.seat or not playing]
            state.priority = self.seat if playing else state.priority
        if game.advance(1) or game.outcome:
            return None
        return game.question_in_action or next(iter(game.prompts.values()))

    def _answer(self, game: Game, prompt: Prompt) -> None:
        try:
            game.submit(self._by_rule(game, prompt))
        except Illegal:
            game.submit(prompt.default_answer())

    def _by_rule(self, game: Game, prompt: Prompt) -> Answer:
        if prompt.kind in ("draft", "pick", "manual"):
            return prompt.default_answer()
        places = list(range(len(prompt.options)))
        if prompt.kind == "priority":
            places = self._allowed(game, prompt)
            if len(places) == 1:
                return prompt.answer(places[0])
        seen = view(game, prompt.seat)
        if prompt.kind != "priority":
            return choose(seen, Random(0), self.charge)
        fewer = structs.replace(prompt, options=tuple(prompt.options[at] for at in places))
        (pick,) = choose(structs.replace(seen, prompt=fewer), Random(0), self.charge).picks
        return prompt.answer(places[pick])

    def _allowed(self, game: Game, prompt: Prompt) -> list[int]:
        """In a main phase, a spell that is used up is left for the search to weigh."""
        step = game.state.slot.step

        def in_main(option: Option) -> bool:
            if option.kind != "cast" or is_permanent_spell(option):
                return option.kind == "cast"
            waits = step == "main1" and option.card and "Instant" in option.card.types
            return game.obj(option.thing or 0).card in self.drafted and not waits

        return [
            at
            for at, option in enumerate(prompt.options)
            if option.kind in ("pass", "land")
            or (in_main(option) if step in _MAIN else option.kind in ("cast", "activate"))
        ]
