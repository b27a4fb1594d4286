"""Fit the strong player's way of drafting: python -m benchmarks.fit_draft

It drafts alone from real boosters, against three who take the best card on most turns, and casts
what it can. A draft scores the worth of what it has cast, summed over the turns in which
games are decided, less a price for each turn that it is left without a blocker. Each number of the
style is moved up and down in turn, while that raises the mean.
"""

import argparse
from random import Random
from statistics import fmean

from benchmarks.fit_weights import FIRST_SEED, TUNED_ON
from bot.ai.draft_plan import (
    OPEN_FROM,
    Style,
    best_color,
    desire,
    planned_lands,
    takes_land,
    turns_saved,
    want,
)
from bot.ai.lands import PLAYABLE, shortfall
from bot.ai.simulation import deal
from bot.engine.costs.mana_costs import mana_value
from tests.support.cards import load_set

GUESS = Style(8, 0.65, 0.6, 0.6, 2.4, 5, 0.3, 0.2, 1, 2)
FIRST_FIGHT, TURNS = 6, 14
USUAL, CONVEX = 6, 0.6  # one big creature beats two that are half its worth
RIVALS_PICK = 0.6
VICTIM = 55  # a guess. Nearly all the games that it loses are those in which it is last to block


def draft(packs, style: Style, rng: Random) -> float:
    packs = [sorted(pack) for pack in packs]
    have, hand, board, score = ("W",), [], 0.0, 0.0
    is_open = True
    for turn in range(1, TURNS + 1):
        own = packs[turn % len(packs)]
        for pack in packs:
            takes = turn == 1 or rng.random() < RIVALS_PICK
            if takes and pack and pack is not own:
                pack.pop(max(len(pack) - 1 - rng.randrange(3), 0))
        if not own or (turn > 1 and takes_land(hand, have, turn, is_open, style)):
            have = tuple(sorted((*have, best_color(hand, have, style, "WUBRG"))))
        else:
            planned = planned_lands(hand, have)
            early = style.early * is_open
            appeals = [
                desire(card, have, planned, style) + early * turns_saved(card, hand, have, turn)
                for card in own
            ]
            taken = own.pop(appeals.index(max(appeals)))
            hand += [taken] if taken.worth >= PLAYABLE else []
        mana = len(have)
        for card in sorted(hand, reverse=True):
            if mana_value(card.cost) <= mana and not shortfall(card.cost, have)[0]:
                hand.remove(card)
                is_open = is_open and not card.blocks
                mana, board = (
                    mana - mana_value(card.cost),
                    board + card.worth * (card.worth / USUAL) ** CONVEX,
                )
        score += board if turn >= FIRST_FIGHT else 0
        score -= VICTIM * (is_open and turn >= OPEN_FROM)
    return score / (TURNS - FIRST_FIGHT + 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drafts", type=int, default=300)
    tables = []
    for number in range(parser.parse_args().drafts):
        cards = load_set(TUNED_ON[number % len(TUNED_ON)])
        packs = deal(cards, "chieftains", 4, FIRST_SEED + number).libraries
        tables.append([[want(card) for card in pack if card.front.mana_cost] for pack in packs])

    def mean(style: Style) -> float:
        return fmean(draft(packs, style, Random(seed)) for seed, packs in enumerate(tables))

    style, best = GUESS, mean(GUESS)
    print(f"{best:.2f} for the guess", flush=True)
    for step in (1.6, 1.4, 1.2):
        for name in Style._fields:
            for factor in (step, 1 / step):
                other = style._replace(**{name: round(getattr(style, name) * factor, 2)})
                if other.patience < 1 and (score := mean(other)) > best:
                    style, best = other, score
                    break
        print(f"{best:.2f} {style}", flush=True)


if __name__ == "__main__":
    main()
