"""As in the demo, where one person sits with computer players."""

import pytest

from bot.ui.screens.scene import Scene
from tests.support.autopilot import awaited, give, play


def chance_to_plan(person):
    prompt = Scene.of(person.server.live, person.seat).prompt
    return None if awaited(person) else prompt


async def alone_with_bots(server):
    (ana,) = await server.game("ana", set="starter", bots=3)
    await play([ana], until=lambda: chance_to_plan(ana) or ana.view.turn > 3)
    return ana


async def test_computer_players_do_not_wait_unless_told_to(server):
    assert (await alone_with_bots(server)).view.turn > 3


@pytest.mark.parametrize("waits_and_sees", [False, True])
async def test_computer_players_wait_until_the_plan_is_made_or_declined(server, waits_and_sees):
    server.app.open_tables.wait_for_plans = True
    ana = await alone_with_bots(server)
    prompt, before = chance_to_plan(ana), ana.view
    assert prompt.kind == "plan" and ana.seat not in before.waiting
    lands = len(ana.own.battlefield)

    kinds = [option.kind for option in prompt.options]
    await give(ana, prompt, [kinds.index("wait" if waits_and_sees else "land")])
    while prompt := chance_to_plan(ana):
        await give(ana, prompt, [0])
    assert awaited(ana)
    assert len(ana.own.battlefield) == (lands if waits_and_sees else lands + 1)
