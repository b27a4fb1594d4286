"""Taps that a manual ability takes, from due to Done: python -m benchmarks.manual [--list N]

The cards of the recent sets are shuffled with a seed, and the first 30 manual ones are played
through the real cogs, each as `manual_plays` says. A button is one tap. A menu is one to open it,
one for each pick and, if it takes several, one to close it. Typing counts as three.
"Use now" is what makes an ability due, so the count starts after it. Where a play has to come
back to an ability, as for a delayed trigger, the taps of both visits are added.
"""

import argparse
import asyncio
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from math import inf
from pathlib import Path
from statistics import median
from unittest.mock import patch

from benchmarks.manual_plays import PLAYS, Play, Taps
from bot.cards.card import BASIC_LANDS, Card
from bot.engine.state import Stops
from bot.games import load_game
from bot.oracle import manual_abilities
from tests.oracle.table import SEATS, Step, _changes, _snapshot, table
from tests.support.autopilot import awaited
from tests.support.cards import RECENT_SETS, cards_of
from tests.support.scenario import Scenario
from tests.support.server import simulated_server

SEED, CARDS = 13, 30
_BASIC_TAPPED = re.compile(rf"(?:{'|'.join(BASIC_LANDS)}) (?:un)?tapped|. taps a land").match


def drawn() -> Iterator[Card]:
    by_name = {card.name: card for card in cards_of(RECENT_SETS)}
    cards = [by_name[name] for name in sorted(by_name)]
    random.Random(SEED).shuffle(cards)
    return filter(manual_abilities, cards)


async def tap(person, wanted: str | list[str]) -> int:
    """The start of a button's label, or of the labels to pick in a menu."""
    panel = person.panel
    kind = awaited(person).kind
    if kind == "text" or (kind == "number" and wanted not in panel.labels):
        await person.fill_in(panel, panel.control("form"), wanted)
        return 3
    words = [wanted] if isinstance(wanted, str) else wanted
    buttons = [label for label in panel.labels if label.startswith(words[0])]
    if isinstance(wanted, str) and buttons:
        await person.click(panel, buttons[0])
        return 1
    for name, menu in panel.controls.items():
        options = menu.get("options", ())
        picks = [next((o for o in options if o["label"].startswith(w)), None) for w in words]
        if all(picks):
            await person.select(panel, name, *(pick["value"] for pick in picks))
            return 1 + len(picks) + (menu.get("max_values", 1) > 1)
    offered = [o["label"] for menu in panel.controls.values() for o in menu.get("options", ())]
    raise LookupError(f"{wanted} is not among {panel.labels + offered[:12]}")


async def worked(g: Scenario, wanted_taps: Taps) -> int:
    """The taps made while an ability was due. The game goes on from where they leave it."""
    with tempfile.TemporaryDirectory() as home:
        async with simulated_server(Path(home)) as server:
            people = await server.lobby(*SEATS)
            with patch("bot.tables.play.new_game", return_value=g.game):
                await server.start(people)
            taps = 0
            for wanted in wanted_taps:
                asked = (p for p in people if awaited(p))
                busy = [p for p in asked if awaited(p).kind not in ("priority", "manual")]
                due = server.live.view().manual
                count = await tap((busy or people)[0], wanted)
                taps += count if due else 0
            g.game = load_game(g.game.setup, server.live._game.save(), strict=True)
    assert not g.game.state.manual, "it is not done"
    for seat in g.seats:  # the server gave them people's stops, which pass over most steps
        g.game.player(seat.seat).stops = Stops(always=True)
    return taps


def tapped_basics(g: Scenario) -> int:
    game = g.game
    return sum(game.obj(t).tapped for t in game.state.battlefield if game.name(t) in BASIC_LANDS)


async def played(card: Card, play: Play) -> tuple[int, list[str]]:
    """The taps, and how the board then differs from before it was due."""
    steps = play.lead_up(card)
    g = table(*steps, manual=True)
    for step in steps:
        step(g)
    before, tapped = _snapshot(g), tapped_basics(g)
    taps = await worked(g, play.taps)
    for step in play.then:
        if isinstance(step, Step):
            step(g)
        else:
            taps += await worked(g, step)
    # Which basic lands pay is the engine's choice, so only their number is compared.
    changes = [c for c in _changes(before, _snapshot(g)) if not _BASIC_TAPPED(c)]
    paid = tapped_basics(g) - tapped
    return taps, sorted(changes + [f"{paid} paid"] * (paid > 0))


async def measure(cards: list[Card]) -> int:
    counts, wrong = [], 0
    for card in cards:
        if not (play := PLAYS.get(card.front.name)):
            print(f"   {card.name} has no play in benchmarks/manual_plays.py, and is left out")
            continue
        if not play.taps:
            counts.append(inf)
            print(f" - {card.name} (the tools cannot do it)")
            continue
        taps, changes = await played(card, play)
        right = changes == sorted(filter(None, play.board.split("; ")))
        counts.append(taps)
        wrong += not right
        remark = "" if right else f"WRONG: {'; '.join(changes)}"
        print(f"{taps:2} {card.name}{remark and f' ({remark})'}", flush=True)
    within = sum(count <= 5 for count in counts)
    print(f"{len(counts)} cards: median {median(counts)} taps, {within} within five")
    return bool(wrong)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", type=int, metavar="N", help="only print the first N cards")
    options = parser.parse_args()
    if options.list:
        for card in islice(drawn(), options.list):
            print(card.name, *manual_abilities(card), sep="\n  ")
        return 0
    return asyncio.run(measure(list(islice(drawn(), CARDS))))


if __name__ == "__main__":
    sys.exit(main())
