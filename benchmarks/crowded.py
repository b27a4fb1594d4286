"""A turn on a usual board, and on ten times that: python -m benchmarks.crowded

Six seats each cast a creature and attack with everything, and then a sweeper kills it all. Every
death triggers one permanent of each seat. After each answer the game is saved and viewed by all.
"""

import tracemalloc
from time import process_time

from bot.engine.sight import views
from tests.engine.clicks import click, defaults_until, labels, prompt, step, usual
from tests.support.made_up import card, creature, sorcery
from tests.support.scenario import Seat

RUNS = 3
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


def _table(scale: int, mourner):
    """Each seat has five lands and five other permanents, times the scale."""
    lord = creature("Lord", text="Other creatures you control get +0/+1.")
    guard = creature("Guard", text="Vigilance")
    board = [lord, mourner, *[guard] * (5 * scale - 2), *["Forest"] * 5 * scale]
    hand = [creature("Bear", cost="{3}{G}"), sorcery("Sweep", "Destroy all creatures.")]
    return usual(**{label: Seat(hand, board, life=10_000) for label in "ABCDEF"})


def _turn(g) -> None:
    while step(g) != "main2":
        seat = g.seats[next(iter(g.game.prompts))]
        asked = prompt(seat)
        if asked.kind == "attack":
            left = (seat.seat + 1) % 6
            picks = (at for at, option in enumerate(asked.options) if option.target == left)
            g.game.apply(asked.answer(*picks))
        elif asked.kind == "priority" and any(x.startswith("Cast Bear") for x in labels(seat)):
            click(seat, "Cast Bear")
        else:
            g.game.apply(asked.default_answer())
        g.game.save()
        views(g.game)
    click(g.A, "Cast Sweep")
    defaults_until(g, lambda: step(g) == "draft")


def milliseconds(scale: int, mourner) -> float:
    g, start = _table(scale, mourner), process_time()
    _turn(g)
    return (process_time() - start) * 1000


def megabytes(scale: int, mourner) -> float:
    tracemalloc.start()
    _turn(_table(scale, mourner))
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most / 1e6


def main() -> None:
    print("A turn with 60 permanents, and with 600, where each death gives:")
    for name, mourner in MOURNERS.items():
        plain, crowded = (min(milliseconds(n, mourner) for _ in range(RUNS)) for n in (1, 10))
        small, large = (megabytes(n, mourner) for n in (1, 10))
        print(
            f"  {name}: {plain:.0f} and {crowded:.0f} ms ({crowded / plain:.1f}×), "
            f"{small:.1f} and {large:.1f} MB ({large / small:.1f}×)"
        )


if __name__ == "__main__":
    main()
