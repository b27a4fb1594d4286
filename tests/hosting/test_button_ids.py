"""Whatever a client sends as a click gets an answer, and never an error."""

import os
import random

import pytest
from simcord.actors import _dispatch_actor_interaction

from bot.ui.actions.call import ACTIONS, FORMS
from tests.support.autopilot import past_the_opening

CLICKS = int(os.environ.get("CHIEFTAINS_FUZZ", 100))
ODD = ["", "0", "1", "2", "5", "7", "99", "-1", "9" * 18, "9" * 19, "1.5", "²", "٣", "\0", "none"]
ODD += ["@everyone", "💥", "\ue000", "..", "hand", "deck", "all", "yes", "x" * 60, "{}", "%s"]


@pytest.mark.parametrize("stage", ["lobby", "playing", "over"])
async def test_any_click_gets_a_plain_answer(server, stage):
    people = await server.lobby("ana", "ben", "cy", "di", format="team-chieftains")
    if stage != "lobby":
        await server.start(people)
        await past_the_opening(people)
    live, board, rng = server.live, server.board, random.Random(stage)
    if stage == "over":
        await live.end()
    onlooker = server.person("dee")
    # These would end the stage that is being tried, so only the onlooker sends them.
    final = ("ended", "conceded", "leave", "remove", "start")
    for _ in range(CLICKS):
        verb = rng.choice([*sorted(ACTIONS), *sorted(FORMS), *ODD[:3]])
        person = onlooker if verb in final else rng.choice([*people, people[0], onlooker])
        prompt = live.view(live.table.seat_of(person.id)).prompt if live.started else None
        words = [*ODD, *live.table.names]
        first = [prompt.id] if prompt and rng.random() < 0.6 else []
        table = str(live.id) if rng.random() < 0.85 else rng.choice(ODD)
        parts = [verb, table, *first, *rng.choices(words, k=rng.choice((0, 0, 1, 1, 2)))]
        data = {"custom_id": ":".join(parts)[:100], "component_type": 2}
        if rng.random() < 0.2:
            data |= {"component_type": 3, "values": rng.choices(words, k=rng.randint(0, 3))}
        version = live.table.version
        result = await _dispatch_actor_interaction(
            person.member, 3, server.channel, data, source_message_id=board.id
        )
        assert result.acknowledged and not server.errors, data
        if person is onlooker and stage != "lobby":
            assert live.table.version == version, data
