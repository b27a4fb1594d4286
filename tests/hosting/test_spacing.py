"""Dear steps take turns at the event loop."""

import asyncio

from bot.ui.display.spacing import Spacing


async def test_steps_go_in_order_and_other_work_comes_between_them():
    spacing, seen = Spacing(), []

    async def step(number):
        await spacing.turn()
        seen.append(number)

    steps = [asyncio.create_task(step(number)) for number in range(6)]
    await asyncio.sleep(0)
    steps.pop(2).cancel()
    counts = []
    while not all(each.done() for each in steps):
        counts.append(len(seen))
        await asyncio.sleep(0)
    assert seen == [0, 1, 3, 4, 5]
    assert set(counts) >= {1, 2, 3, 4}
