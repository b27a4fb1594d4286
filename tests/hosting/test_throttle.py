"""The limit on requests a second."""

import asyncio

from bot.ui.delivery.courier import Courier
from bot.ui.delivery.throttle import BURST, EDIT, PROMPT, REQUESTS_A_SECOND, Throttle
from bot.ui.display.table_output import Tuning
from bot.ui.screen import Screen


class Clock(asyncio.SelectorEventLoop):
    """Time jumps to the next timer instead of passing."""

    now = lag = 0.0

    def time(self):
        return self.now

    def _run_once(self):
        if self._scheduled and not self._ready:
            self.now = max(self.now, self._scheduled[0].when() + self.lag)
        super()._run_once()


def admitted(arrivals, lag=0.0):
    """When each (arrival, patience) gets its turn, if timers ring `lag` seconds late."""

    async def ask(throttle, at, patience):
        await asyncio.sleep(at)
        await throttle.turn(patience)
        return asyncio.get_running_loop().time()

    async def everyone():
        throttle = Throttle(Tuning().request_rate)
        return await asyncio.gather(*(ask(throttle, *each) for each in arrivals))

    with asyncio.Runner(loop_factory=Clock) as runner:
        runner.get_loop().lag = lag
        return runner.run(everyone())


def test_no_second_holds_more_than_45_requests_and_none_is_wasted():
    times = sorted(admitted([(0, EDIT)] * 200 + [(3.05, PROMPT)] * 250))
    assert REQUESTS_A_SECOND == 45
    assert all(late - early > 0.999 for early, late in zip(times, times[45:], strict=False))
    assert times[-1] < 10


def test_late_timers_lose_little_and_never_crowd_a_second():
    times = sorted(admitted([(0, EDIT)] * 450, lag=0.03))
    assert all(late - early > 0.999 for early, late in zip(times, times[45:], strict=False))
    assert all(late - early > 0.05 for early, late in zip(times, times[BURST:], strict=False))
    assert times[-1] < 10.5


def test_a_prompt_goes_ahead_of_the_boards():
    *boards, prompt = admitted([(0, EDIT)] * 200 + [(1, PROMPT)])
    assert prompt < 1.2 and max(boards) > 4


def test_a_flood_of_prompts_does_not_hold_a_board_for_ever():
    board, *prompts = admitted([(1, EDIT)] + [(n / 50, PROMPT) for n in range(2_000)])
    assert board < 15 < max(prompts)


async def test_the_courier_sends_waiting_dms_before_waiting_edits(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    courier = Courier(server.bot, server.app.people, rate=BURST * 2)
    channel, board, sent = server.channel.id, server.board.id, len(server.env.http_requests)
    edits = [courier.edit(channel, board, Screen(f"edit {n}")) for n in range(2 * BURST)]
    await asyncio.gather(*edits, courier.dm(ana.id, Screen("Your move")))
    order = [request.json["content"] for request in server.env.http_requests[sent:]]
    assert order.index("Your move") < order.index(f"edit {2 * BURST - 1}")
