"""A turn on a usual board, and on ten times that: python -m benchmarks.crowded

Six seats each cast a creature and attack with everything, and then a sweeper kills it all. After
each answer the game is saved and viewed by all. Times are processor time, the least of three runs.
"""

import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from bot.ai.combat import clash
from bot.ai.player import choose
from bot.cards.boosters import open_pack
from bot.engine.visibility import view, views
from tests.engine.clicks import click, defaults_until, labels, prompt, step, usual
from tests.support.cards import MTGJSON, load_set
from tests.support.made_up import card, creature, sorcery
from tests.support.scenario import Scenario, Seat

RUNS = 3
SEATS = "ABCDEF"
LORD = creature("Lord", text="Other creatures you control get +0/+1.")
GUARD = creature("Guard", text="Vigilance")
HAND = creature("Bear", cost="{3}{G}"), sorcery("Sweep", "Destroy all creatures.")
MOURNERS = {
    "life": creature("Mourner", text="Whenever another creature dies, you gain 1 life."),
    "a counter": card(
        "Urn", "{0}", "Artifact", "Whenever a creature dies, put a charge counter on this artifact."
    ),
    # Only its own: a token for every death would pass the limit of 1,000 permanents.
    "a token": card(
        "Oven", "{0}", "Artifact", "Whenever a creature you control dies, create a Food token."
    ),
}


def _table(scale: int, armies: list[list]) -> Scenario:
    lands = ["Forest"] * 5 * scale
    seats = [Seat(list(HAND), army + lands, life=10_000) for army in armies]
    return usual(**dict(zip(SEATS, seats, strict=True)))


def horde(mourner, scale: int) -> Scenario:
    """Each seat's lord and its one trigger stay single, and the rest multiply."""
    return _table(scale, [[LORD, mourner, *[GUARD] * (5 * scale - 2)]] * len(SEATS))


def real_cards(seed: int, scale: int) -> Scenario:
    """Five creatures from a booster for each seat. Their abilities multiply with them."""
    cards, rng = load_set("FDN"), Random(seed)
    packs = [open_pack(cards, cards.kind(None), rng) for _ in SEATS]
    armies = [
        [c for c in pack if "Creature" in c.front.types and "Legendary" not in c.front.supertypes]
        for pack in packs
    ]
    return _table(scale, [army[:5] * scale for army in armies])


def _turn(g: Scenario) -> None:
    while step(g) != "main2":
        seat = g.seats[next(iter(g.game.prompts))]
        asked = prompt(seat)
        if asked.kind == "attack":
            left = (seat.seat + 1) % len(SEATS)
            picks = (at for at, option in enumerate(asked.options) if option.target == left)
            g.game.apply(asked.answer(*picks))
        elif any(label.startswith("Cast Bear") for label in labels(seat)):
            click(seat, "Cast Bear")
        else:
            g.game.apply(asked.default_answer())
        g.game.save()
        views(g.game)
    click(g.A, "Cast Sweep")
    defaults_until(g, lambda: step(g) == "draft")


def _bots_fight(g: Scenario) -> None:
    clash.cache_clear()
    defaults_until(g, lambda: step(g) == "attack")
    while step(g) != "main2":
        g.game.apply(choose(view(g.game, next(iter(g.game.prompts))), Random(0)))


def _milliseconds(g: Scenario, play: Callable[[Scenario], None]) -> float:
    start = process_time()
    play(g)
    return (process_time() - start) * 1000


def _megabytes(g: Scenario, play: Callable[[Scenario], None]) -> float:
    tracemalloc.start()
    play(g)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most / 1e6


def compare(title: str, table: Callable[[int], Scenario], play=_turn) -> None:
    plain, crowded = (min(_milliseconds(table(n), play) for _ in range(RUNS)) for n in (1, 10))
    games = table(1), table(10)
    small, large = (_megabytes(g, play) for g in games)
    few, many = (sum(player.answers for player in g.game.state.players) for g in games)
    print(
        f"  {title}: {plain:.0f} and {crowded:.0f} ms ({crowded / plain:.1f}×), "
        f"{small:.1f} and {large:.1f} MB ({large / small:.1f}×), {few} and {many} answers",
        flush=True,
    )


def main() -> None:
    print("With 60 permanents, and with 600:")
    for name, mourner in MOURNERS.items():
        compare(f"each death gives {name}", partial(horde, mourner))
    compare("computer players fight one combat", partial(horde, MOURNERS["life"]), _bots_fight)
    for seed in range(3) if MTGJSON else ():
        compare(f"FDN's creatures, deal {seed + 1}", partial(real_cards, seed))


if __name__ == "__main__":
    main()
