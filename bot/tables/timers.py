"""One table's clocks: what falls due when, and what happens then.

What has fallen due is in the table's row. When each clock began is not, because every one starts
afresh after a restart: time in which nobody could answer does not count.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from bot.engine.prompts import Cancel, Prompt, Stale
from bot.tables import seats
from bot.tables.live import LiveTable
from bot.tables.pace import EXPIRY, in_words
from bot.tables.play import Play

Kind = Literal["pass", "remind", "idle", "vote", "treaty", "pause", "warn", "expire"]


@dataclass(frozen=True, order=True)
class Alarm:
    at: float
    kind: Kind
    seat: int = 0


@dataclass
class _Clock:
    about: str
    began: float
    reminded: bool = False


class Timers:
    def __init__(self, live: LiveTable, now: Callable[[], float]) -> None:
        self._live, self._now = live, now
        self._clocks: dict[int | str, _Clock] = {}  # by seat, and for the vote and the treaty
        self._fresh = now()

    def delivered(self, seat: int, prompt: Prompt) -> bool:
        """Start a seat's clock. False if it runs already, or its place has yet to come."""
        if prompt.early:
            return False
        old = self._clocks.get(seat)
        return self._clock(seat, prompt.id) is not old

    def reminded(self, seat: int) -> None:
        if clock := self._clocks.get(seat):
            clock.reminded = True

    def afresh(self) -> None:
        self._fresh = self._now()
        for clock in self._clocks.values():
            clock.began = self._fresh

    def next(self) -> Alarm | None:
        return min(self._alarms(), default=None)

    def _clock(self, whose: int | str, about: str) -> _Clock:
        if whose not in self._clocks or self._clocks[whose].about != about:
            self._clocks[whose] = _Clock(about, self._now())
        return self._clocks[whose]

    def _alarms(self) -> Iterator[Alarm]:
        live, table = self._live, self._live.table
        if table.stage == "over" or live.damaged:
            return
        expiry = EXPIRY[table.stage]
        if table.warned:
            yield Alarm(max(table.warned, self._fresh) + expiry.notice, "expire")
        else:
            yield Alarm(table.touched + expiry.life - expiry.notice, "warn")
        if not live.started or table.paused:
            self._clocks.clear()
            return
        if table.vote:
            began = self._clock("vote", str(table.vote.id)).began
            silent = [s for s in self._people() if table.seats[s].user not in table.vote.yes]
            yield Alarm(self._due(silent, began, table.pace.vote), "vote")
        elif self._clocks.pop("vote", None):
            self._restart_responses()
        if table.treaty:
            began = self._clock("treaty", str(table.treaty.draft)).began
            silent = [s for s in self._people() if s not in table.treaty.accepted]
            yield Alarm(self._due(silent, began, table.pace.vote), "treaty")
        waits = {}
        for seat in range(len(table.seats)):
            clock, prompt = self._clocks.get(seat), self._awaited(seat)
            if clock and prompt and clock.about == prompt.id and not prompt.early:
                waits[seat] = clock.began
                yield from self._seat_alarms(seat, prompt, clock)
            else:
                self._clocks.pop(seat, None)
        if waits:
            began = max(min(waits.values()), table.touched)
            yield Alarm(self._due(waits, began, table.pace.pause), "pause")

    def _people(self) -> list[int]:
        seats = self._live.view().seats
        return [s.seat for s in seats if s.alive and self._live.table.seats[s.seat].user]

    def _due(self, seats: Iterable[int], began: float, seconds: float) -> float:
        """When each of these seats has had so long, outside its quiet hours."""
        quiet = filter(None, map(self._live.table.quiet_hours, seats))
        return max((hours.after(began, seconds) for hours in quiet), default=began + seconds)

    def _restart_responses(self) -> None:
        for seat, clock in self._clocks.items():
            if isinstance(seat, int) and (prompt := self._awaited(seat)) and prompt.response:
                clock.began = self._now()

    def _awaited(self, seat: int) -> Prompt | None:
        live = self._live
        if live.table.seats[seat].is_bot:
            return None
        return live.view(seat).prompt if seat in live.waited else live.bot_manual

    def _seat_alarms(self, seat: int, prompt: Prompt, clock: _Clock) -> Iterator[Alarm]:
        live, pace = self._live, self._live.table.pace
        due = partial(self._due, [seat], clock.began)
        if prompt.response:
            if live.table.vote is None:  # or the game would move on under an undo's voters
                yield Alarm(due(pace.response), "pass", seat)
            return
        if not clock.reminded:
            yield Alarm(due(pace.reminder), "remind", seat)
        if prompt.cancellable and seat not in live.view().waiting:
            # A response begun and left. Calling its maker idle would give it away.
            yield Alarm(due(pace.idle), "pass", seat)
        elif prompt.seat == seat and not live.table.seats[seat].idle:
            yield Alarm(due(pace.idle), "idle", seat)

    async def ring(self, alarm: Alarm) -> None:
        """Do what is due, short of a reminder. `Stale` if someone got to the table first."""
        version = self._live.table.version
        async with self._live.change(by_person=False) as play:
            if play.table.version != version:
                raise Stale("The table has moved on.")
            await self._carry_out(play, alarm)

    async def _carry_out(self, play: Play, alarm: Alarm) -> None:
        table = play.table
        match alarm.kind:
            case "pass" if prompt := self._awaited(alarm.seat):
                given = prompt.default_answer()
                did = "passed for you" if prompt.response else "cancelled your half-made play"
                play.tell(alarm.seat, f"⏰ Time ran out, so I {did}.", "clock")
                await play.apply(given if prompt.response else Cancel(alarm.seat, prompt.id))
            case "idle":
                await seats.put_tool_away(play, alarm.seat)
                seats.mark_idle(play, alarm.seat)
            case "vote":
                play.close_vote("lapses: silence means no")
            case "treaty":
                table.treaty = None
                play.say("The treaty lapses: silence means no.")
            case "pause":
                table.paused = "silence"
                play.say(f"⏸️ Nobody has answered for {in_words(table.pace.pause)}: paused.")
            case "warn":
                table.warned = self._now()
            case "expire":
                if table.stage == "playing":
                    idle = in_words(EXPIRY["playing"].life)
                    play.say(f"Nobody has played for {idle}, so the table closes.")
                table.stage = "over"
