"""Whole games between computer players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from bot.ai import search
from bot.ai.chance import random_answer
from bot.ai.decks import sealed_deck
from bot.ai.planning import plan
from bot.ai.player import choose
from bot.cards.boosters import expected_legends, open_pack
from bot.cards.sets import CardSet
from bot.engine import invariants
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.prompts import Illegal, Prompt, SignTreaty
from bot.engine.setup import Options, Setup
from bot.engine.visibility import view
from bot.errors import Refusal
from bot.formats import format_named
from bot.formats.seating import default_seating, seat_teams

POLICIES = ("ai", "quick", "random")
SEALED_PACKS = 6


def deal(card_set: CardSet, format: str, players: int, seed: int, kind: str | None = None) -> Setup:
    info, rng = format_named(format), Random(f"{seed}/packs")
    if not info.least <= players <= info.most:
        sizes = "2" if info.is_duel else f"{info.least} to {info.most}"
        raise Refusal(f"{info.title} takes {sizes} players, not {players}.")
    kind = card_set.kind(kind)
    if info.commanders and not expected_legends(card_set, kind):
        raise Refusal(f"{card_set.name} has no legendary creatures in its boosters.")
    libraries = []
    for _ in range(players):
        cards = [
            c
            for _ in range(1 if info.packs else SEALED_PACKS)
            for c in open_pack(card_set, kind, rng)
        ]
        libraries.append(tuple(cards if info.packs else sealed_deck(cards)))
    sides = [player % 2 for player in range(players)]
    teams = tuple(sides[player] for player in seat_teams(sides, default_seating(sides)))
    options = Options(two_picks=kind == "collector" and info.packs)
    return Setup(format, seed, tuple(libraries), teams if info.teams else (), options)


@dataclass
class Tally:
    decisions: int = 0  # answered prompts that had more than one option
    spells: int = 0
    stretches: set[int] = field(default_factory=set)

    @property
    def waits(self) -> int:
        return len(self.stretches)


def play_out(
    game: Game,
    policies: Sequence[str],
    tally: Tally,
    check: bool = False,
    watch: Callable[[list[Event]], None] | None = None,
    plan_ahead: bool = False,
) -> None:
    """To the end. `policies` is dealt round the seats."""
    seats = range(len(game.state.players))
    policy = [policies[seat % len(policies)] for seat in seats]
    rngs = [Random(f"{game.setup.seed}/player/{seat}") for seat in seats]
    while True:
        events = game.take_events()
        tally.spells += sum(event.kind == "cast" for event in events)
        if watch:
            watch(events)
        if check:
            invariants.check(game)
        if game.outcome:
            return
        if plan_ahead and (early := _early_prompt(game)):
            tally.decisions += is_a_decision(early)
            if policy[early.seat] == "random":
                answer_at_random(game, early, rngs[early.seat])
            else:
                game.apply(plan(view(game, early.seat), rngs[early.seat]))
            continue
        prompt = next(iter(game.prompts.values()))
        if (
            prompt.kind == "draft"
            and game.format.library.stalled(game)
            and _all_agree(game, policy)
        ):
            game.apply(SignTreaty())
            continue
        tally.decisions += is_a_decision(prompt)
        tally.stretches.add(prompt.wait)
        if policy[prompt.seat] == "ai":
            game.apply(search.choose(game, prompt.seat, rngs[prompt.seat]))
        elif policy[prompt.seat] == "quick":
            game.apply(choose(view(game, prompt.seat), rngs[prompt.seat]))
        else:
            answer_at_random(game, prompt, rngs[prompt.seat])


def _early_prompt(game: Game) -> Prompt | None:
    """One that a seat may answer while the game waits for others."""
    awaited = {seat for seat, prompt in game.prompts.items() if not prompt.early}
    others = (seat for seat in game.in_succession() if seat not in awaited)
    return next(filter(None, map(game.prompt_for, others)), None)


def _all_agree(game: Game, policy: list[str]) -> bool:
    return all(policy[seat] != "random" for seat in game.in_succession())


def is_a_decision(prompt: Prompt) -> bool:
    if prompt.kind == "number":
        return prompt.most > prompt.least
    return len(prompt.options) > 1 or prompt.least < prompt.most


def answer_at_random(game: Game, prompt: Prompt, rng: Random) -> None:
    """Drawing again after a refusal keeps the choice uniform among the legal answers."""
    for _ in range(10):
        try:
            game.submit(random_answer(prompt, rng))
            break
        except Illegal:
            continue
    else:
        game.submit(prompt.default_answer())
    game.advance()
