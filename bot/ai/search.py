"""The strong computer player. It judges a move by playing it on a fork, so it needs no prices."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from bot.ai import draft_plan, player
from bot.ai.budget import Budget, Charge, OutOfSteps, free
from bot.ai.candidates import Picks, candidates, neighbours
from bot.ai.evaluation import POINT
from bot.ai.position import Position
from bot.ai.rollout import Rollouts, is_permanent_spell
from bot.engine.combat.blocking import pairs_of
from bot.engine.fork import fork
from bot.engine.game import Game
from bot.engine.prompts import Answer, Prompt
from bot.engine.views import View
from bot.engine.visibility import view

STEPS = 700  # for one decision
_MOST_PERMANENTS = 150  # beyond which one try would use them all
_MOST_USES = 20  # of abilities in a turn: what gains a little each time could go on for ever
_FOR_PLAYING_ON = 0.5  # the share of the steps that looking for plays must leave
_NEIGHBOURS = 4
# In points of `ratings`. The table does not show all that a move is for, so a rule of thumb's
# answer stands unless another does clearly better.
_TRUST = 0.15
_BOTHER = 0.2  # of using an ability: each use makes the table wait
_HASTE = 0.8  # of spending an instant in a main phase, where it surprises nobody
_SURE = 6  # a gain beyond this is taken at once
_EARLY_CHUMP = 0.5  # for each point of damage that it stops: it could stop as much later
_SAFE_LIFE = 10
# Shares of a card's appeal in the draft.
_LATER = 0.4  # for what one turn does not show of it
_KEPT_CREATURE, _KEPT_SPELL = 0.55, 0.2  # if it is still to be cast, beyond what the score gives


def choose(game: Game, seat: int, rng: Random, steps: int = STEPS) -> Answer:
    """A legal answer to the seat's prompt. It reads `game` only through `view` and `fork`."""
    return choose_within(Budget(steps), game, seat, rng)


def choose_within(budget: Budget, game: Game, seat: int, rng: Random) -> Answer:
    """The rule of thumb's answer is paid for too, but is never cut short."""
    seen = view(game, seat)
    usual, tries = first_thoughts(seen, rng, budget.note)
    if len(tries) < 2:
        return usual
    assert seen.prompt
    try:
        root = fork(game, seat, rng.getrandbits(62), meter=budget.charge)
    except OutOfSteps:
        return usual
    asked = root.prompts.get(seat)
    uses = sum(event.kind == "activate" and event.seat == seat for event in root.state.history)
    if not asked or _question(asked) != _question(seen.prompt) or uses >= _MOST_USES:
        return usual
    search = Search(root, Position(seen, seat), asked, budget)
    with suppress(OutOfSteps):
        search.run(tries)
    return seen.prompt.answer(*search.best(usual.picks))


def first_thoughts(seen: View, rng: Random, charge: Charge = free) -> tuple[Answer, list[Picks]]:
    """The answer without search, and those to try. With fewer than two there is no search."""
    prompt = seen.prompt
    assert prompt
    board = Position(seen, prompt.seat, charge)
    if prompt.kind in ("draft", "pick"):
        usual = prompt.answer(*draft_plan.answer(board, prompt, rng))
    else:
        usual = player.choose(seen, rng, charge)
    if len(board.permanents) > _MOST_PERMANENTS or prompt.passes > 2 or prompt.circling:
        return usual, []
    return usual, candidates(board, prompt, usual.picks)


def _question(prompt: Prompt) -> object:
    offered = [option.choice for option in prompt.options]
    return prompt.kind, prompt.purpose, prompt.least, prompt.most, offered


class Search:
    def __init__(self, root: Game, board: Position, prompt: Prompt, budget: Budget) -> None:
        self.root, self.board, self.prompt, self.budget = root, board, prompt, budget
        self.rollouts = Rollouts(root, prompt.seat, budget)
        self.values: dict[Picks, float] = {}
        self.in_main = board.view.phase in ("main1", "main2")
        self.own_window = self.in_main and board.view.window == board.seat and not board.view.stack

    def best(self, usual: Picks) -> Picks:
        if usual not in self.values:
            return usual
        trust = POINT * _TRUST
        return max(self.values, key=lambda picks: self.values[picks] + (picks == usual) * trust)

    def run(self, tries: list[Picks]) -> None:
        if self.prompt.kind in ("attack", "block"):
            self._declarations(tries)
            return
        if self.prompt.kind == "pick":
            self._cards(tries)
            return
        if self.prompt.kind == "priority":
            lines = self._plays(tries)
        else:
            lines = {t: list(self._lines(self.root, self.prompt.answer(*t), 6)) for t in tries}
        for picks, games in lines.items() if len(lines) > 1 else ():
            for line in games:
                price = self._price(picks, line)
                value = self.rollouts.finish(line, casts=self.in_main) - price
                self.values[picks] = max(value, self.values.get(picks, value))

    def _cards(self, tries: list[Picks]) -> None:
        """Each pick is played through this turn. Its rating stands for the turns after that."""
        offered = [self.prompt.options[at].card for (at,) in tries]
        cards = [*filter(None, offered), *self.board.hand]
        indexes = [self.root.obj(card.id).card for card in cards]
        appeals = [POINT * max(appeal, 0) for appeal in draft_plan.appeals(self.board, cards)]
        rollouts = self.rollouts
        rollouts.drafted = frozenset(indexes[: len(tries)])
        rollouts.known |= rollouts.drafted
        rollouts.kept = {
            index: appeal * (_KEPT_SPELL if card.power is None else _KEPT_CREATURE)
            for index, appeal, card in zip(indexes, appeals, cards, strict=True)
        }
        for picks, appeal in zip(tries, appeals, strict=False):
            if line := rollouts.tried(self.root, self.prompt.answer(*picks)):
                self.values[picks] = rollouts.finish(line, casts=True) + _LATER * appeal

    def _plays(self, tries: list[Picks]) -> dict[Picks, list[Game]]:
        """Each as it resolves. Those that then look no better than passing are not played on."""
        lines: dict[Picks, list[Game]] = {}
        passing = next(picks for picks in tries if not self._is_play(picks))
        (passed,) = self._lines(self.root, self.prompt.answer(*passing), 1)
        if self.board.view.stack:
            self.rollouts.resolve(passed)
        in_combat = bool(self.board.attackers)  # where what a play does may not show at once
        floor = self.rollouts.value(passed, with_hand=False)
        for picks in tries:
            if picks == passing:
                lines[picks] = [passed]
            elif self.budget.left > self.budget.steps * _FOR_PLAYING_ON:
                found = list(self._lines(self.root, self.prompt.answer(*picks), 6))
                if not in_combat:
                    found = self._promising(found, None if picks == tries[0] else floor)
                lines |= {picks: found} if found else {}
        return {} if self._has_no_rival(tries[0], lines) else lines

    def _has_no_rival(self, usual: Picks, lines: dict[Picks, list[Game]]) -> bool:
        """Whether the only play left is a creature that does good, with no instant to wait for."""
        cards = [option.card for option in self.prompt.options if option.kind == "cast"]
        if len(lines) != 2 or usual not in lines or any(c and "Instant" in c.types for c in cards):
            return False
        option = self.prompt.options[usual[0]]
        if not (
            self.own_window and is_permanent_spell(option) and option.card and option.card.power
        ):
            return False
        return self.rollouts.value(lines[usual][0]) > self.rollouts.value(self.root) + POINT

    def _declarations(self, tries: list[Picks]) -> None:
        """Then it changes the best by one creature at a time, while that helps."""
        tried: set[Picks] = set()

        def is_new(picks: Picks) -> bool:
            return tuple(sorted(picks)) not in tried

        usual, best = tries[0], None
        while tries:
            for picks in filter(is_new, tries):
                tried.add(tuple(sorted(picks)))
                if line := self.rollouts.tried(self.root, self.prompt.answer(*picks)):
                    value = self.rollouts.finish(line, casts=False)
                    self.values[picks] = value - self._early_chumps(picks, line)
            if best == (best := self.best(usual)):
                return
            near = filter(is_new, neighbours(self.board, self.prompt, best))
            tries = list(islice(near, _NEIGHBOURS))

    def _early_chumps(self, picks: Picks, after: Game) -> float:
        """The price of blockers that died only to save life, of which there is plenty."""
        board = self.board
        if self.prompt.kind != "block":
            return 0
        coming = {c.id: c.power or 0 for c in board.attackers if c.attacking == board.seat}
        if board.me.life - sum(coming.values()) < _SAFE_LIFE:
            return 0
        blocks = pairs_of(self.prompt.options[at] for at in picks)
        fatal = {attacker for blocker, attacker in blocks if not after.exists(blocker)}
        stopped = sum(power for one, power in coming.items() if one in fatal and after.exists(one))
        return POINT * _EARLY_CHUMP * stopped

    def _lines(self, game: Game, answer: Answer, breadth: int) -> Iterator[Game]:
        """The games that follow from an answer, one for each way to finish the play that it is."""
        if not (line := self.rollouts.tried(game, answer)):
            return
        self.rollouts.begin_play(line)
        prompt = line.question_in_action
        if not (prompt and line.half_made):
            if len(line.state.dead_ends) <= len(game.state.dead_ends):
                yield line
            return
        usual, tries = first_thoughts(view(line, prompt.seat), Random(0), self.budget.charge)
        for picks in tries[:breadth] or [usual.picks]:
            following = Answer(prompt.seat, prompt.id, picks, usual.text)
            yield from self._lines(line, following, max(breadth // len(tries or [()]), 1))

    def _promising(self, lines: list[Game], before: float | None) -> list[Game]:
        """The usual one and the one that looks best as it resolves, if they do any good.

        The card is not charged for yet, or what lasts only the turn would never reach combat.
        """
        for line in lines:
            self.rollouts.resolve(line)
        values = [self.rollouts.value(line, with_hand=False) for line in lines]
        kept = {0, values.index(max(values))} if lines else set()
        return [lines[at] for at in sorted(kept) if before is None or values[at] > before]

    def _is_play(self, picks: Picks) -> bool:
        return self.prompt.kind == "priority" and self.prompt.options[picks[0]].thing is not None

    def _price(self, picks: Picks, line: Game) -> float:
        """Of making this play now, beyond what the table will show."""
        if not self._is_play(picks):
            return 0
        option = self.prompt.options[picks[0]]
        if option.kind == "activate":
            return POINT * _BOTHER
        if not (self.own_window and option.card and "Instant" in option.card.types):
            return 0
        if self.board.view.phase == "main2":
            return POINT * _HASTE
        # What it gains for good is still to be had in combat, or after it.
        gain = self.rollouts.value(line) - self.rollouts.value(self.root)
        return POINT * _HASTE + min(max(gain, 0), POINT * _SURE)
