"""What four people read in whole games by DM: python -m benchmarks.screens [SET] [--games N]

They decide like computer players, and act through the real cogs on the simulated server. One
seat of each game is also watched in the demo's page, in Chromium at 400 × 800.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median

from tests.support.autopilot import awaited, play, showing
from tests.support.browser import CHROMIUM, PHONE, tab_of
from tests.support.server import QUICK, simulated_server

NAMES = ("Ana", "Ben", "Cy", "Dee")
NEWS = "Since your last move"
FREE = ("/webhooks", "/interactions")  # Discord does not count these requests


@dataclass
class Figures:
    losses: Counter[bool] = field(default_factory=Counter)  # by whether they were told in full
    lengths: list[int] = field(default_factory=list)
    fits: Counter[bool] = field(default_factory=Counter)
    notifications: list[str] = field(default_factory=list)
    with_buttons: int = 0  # the most that one person ever had
    requests: int = 0
    actions: int = 0


def losses_told(events, seat, text):
    """For each loss of life in the raw log: whether `text` has its span and its sources."""
    own = [e for e in events if e.kind in ("lose life", "gain life") and e.seat == seat]
    if not own:
        return []
    first = own[0]
    before = int(first.text) + (first.amount if first.kind == "lose life" else -first.amount)
    span = f"{before} → {own[-1].text}"
    dealers = [e.name for e in events if e.kind == "damage" and e.other == seat]
    sources = ((dealers if e.word == "damage" else [e.cause]) for e in own if e.kind == "lose life")
    return [span in text and all(name and name in text for name in names) for names in sources]


async def fits_a_phone(tab, prompt):
    """The news, the decision with the life total in its title, and every button."""
    await tab.pane.locator(f"[data-control*=':{prompt.id}']").first.wait_for()
    message = tab.messages.last
    news = message.locator(".embed", has_text=NEWS)
    top = news if await news.count() else message.locator(".embed").last
    return await tab.in_view(top) and await tab.in_view(message.locator(".row").last)


class Reader:
    """Looks at each decision just before it is made."""

    def __init__(self, figures, people, watched, tab):
        self.figures, self.people, self.watched, self.tab = figures, people, watched, tab
        self.live = people[0].server.live
        self.moved_at = dict.fromkeys(people, 0)
        self.out = set()

    async def look(self):
        for person in self.people:
            open_dms = sum(bool(message.controls) for message in person.dms)
            self.figures.with_buttons = max(self.figures.with_buttons, open_dms)
            if person not in self.out and not (
                person.own.alive and self.live.table.stage != "over"
            ):
                self.out.add(person)
                await self._check_life(person, person.dms[-1])
        if person := next(filter(awaited, self.people), None):
            await self._decision(person)

    async def _decision(self, person):
        prompt = awaited(person)
        message = await showing(person, prompt)
        self.figures.actions += 1
        await self._check_life(person, message)
        if prompt.kind != "pick":
            self.figures.lengths.append(len(message.text))
            if self.tab and person is self.watched:
                self.figures.fits[await fits_a_phone(self.tab, prompt)] += 1

    async def _check_life(self, person, message):
        events = await self.live.history(self.moved_at[person])
        self.figures.losses.update(losses_told(events, person.seat, message.text))
        self.moved_at[person] = self.live.logged


async def measure(figures, home, code, seed, *, browser):
    tuning = replace(QUICK, pictures=True)
    async with simulated_server(home, tuning, seed) as server, AsyncExitStack() as stack:
        people = await server.game(*NAMES, set=code)
        watched = people[seed % len(people)]
        tab = await stack.enter_async_context(tab_of(watched, PHONE)) if browser else None
        if tab:
            await tab.go("dm")
        reader, begun = Reader(figures, people, watched, tab), len(server.env.http_requests)
        await reader.look()
        await play(people, after=reader.look)
        requests = server.env.http_requests[begun:]
        figures.requests += sum(not request.path.startswith(FREE) for request in requests)
        calls = server.requests("POST", watched.user.dm_channel)
        figures.notifications += [call.json["content"].partition("\n")[0] for call in calls]


def report(figures):
    losses, fits, said = figures.losses, figures.fits, Counter(figures.notifications)
    rows = [
        ("losses of life told in full", f"{losses[True]} of {losses.total()}", not losses[False]),
        (
            "median text of a panel, packs aside",
            median(figures.lengths),
            median(figures.lengths) <= 700,
        ),
        ("most DMs of one player with buttons", figures.with_buttons, figures.with_buttons <= 3),
    ]
    if fits:
        share = fits[True] / fits.total()
        rows.append(
            ("decisions that fit 400 × 800", f"{fits[True]} of {fits.total()}", share >= 0.9)
        )
    for name, value, met in rows:
        print(f"  {name:40}{value}{'' if met else '  MISSED'}")
    print(f"  {'different notifications':40}{len(said)} of {said.total()}")
    print(f"  {'counted requests an action':40}{figures.requests / figures.actions:.2f}", end=" ")
    print("(no board edits are merged here: see benchmarks.load)")
    return all(met for *_, met in rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "set", nargs="?", default="starter", help="any other needs CHIEFTAINS_MTGJSON"
    )
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--no-browser", action="store_true", help="leave out what needs Chromium")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("give at least one game")
    if not (CHROMIUM or args.no_browser):
        parser.error("there is no chromium on the PATH: install it, or give --no-browser")
    figures = Figures()
    for seed in range(1, args.games + 1):
        with tempfile.TemporaryDirectory(prefix="chieftains-screens-") as home:
            asyncio.run(measure(figures, Path(home), args.set, seed, browser=not args.no_browser))
        print(f"After {seed} of {args.games} games on {args.set}, {figures.actions} decisions:")
        met = report(figures)
        sys.stdout.flush()
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
