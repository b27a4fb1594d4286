"""Whatever a client sends as a click is acknowledged first and answered, never with an error."""

import inspect
import os
import random
from unittest.mock import patch

import pytest
from simcord.actors import _dispatch_actor_interaction

from bot.ui.actions.call import ACTIONS, FORMS
from tests.cogs.staging import BEAR, ZAP, staged
from tests.support.autopilot import past_the_opening, until
from tests.support.scenario import Seat

ROUNDS = int(os.environ.get("CHIEFTAINS_FUZZ_ROUNDS", 2))  # of every verb
ODD = ["", "7", "99", "-1", "9" * 18, "9" * 19, "1.5", "²", "٣", "\0", "@everyone", "💥", "\ue000"]
ODD += ["..", "x" * 60, "{}", "%s"]
USUAL = ["0", "0", "1", "1", "2", "3", "none", "hand", "stack", "deck", "all", "yes", "no", "skip"]
USUAL += ["life", "teams", "full", "line", "relaxed", "hints", "on", "end step", "-", "ben"]
# These would end or freeze the stage that is being tried, so only the onlooker sends them.
FINAL = ("ended", "conceded", "leave", "remove", "start", "pause", "to-bot", "sign")


async def table_at(server, stage):
    if stage == "combat":
        people = await staged(server, *(Seat([ZAP], [BEAR] * 3) for _ in range(3)))
        await until(people, people[0], "attack")
        return people
    people = await server.lobby("ana", "ben", "cy", "di", format="team-chieftains")
    if stage != "lobby":
        await server.start(people)
        await past_the_opening(people)
    if stage == "over":
        await people[0].click(await people[0].slash("table end"), "Yes, end it for everyone")
    if stage == "damaged":
        await server.app.database.write("UPDATE saves SET save = x'c1'")
        await server.restart()
    return people


def arguments(verb, prompt, rng):
    """Mostly as many as the verb takes, and mostly likely ones, or few would get past the door."""
    handler = FORMS.get(verb) or (ACTIONS[verb].run if verb in ACTIONS else lambda call: None)
    names = list(inspect.signature(handler).parameters)[1:]
    if rng.random() < 0.15:
        names = ["any"] * rng.randint(0, 4)
    words = [rng.choice(USUAL if rng.random() < 0.6 else ODD) for _ in names]
    if prompt and names[:1] == ["prompt_id"] and rng.random() < 0.9:
        words[0] = prompt.id
    return words


@pytest.mark.parametrize("stage", ["lobby", "draft", "combat", "over", "damaged"])
async def test_any_click_gets_a_plain_answer(server, stage):
    people = await table_at(server, stage)
    live, rng, onlooker = server.live, random.Random(stage), server.person("dee")
    public, private = server.messages()[-1], await people[0].slash("help")
    requests, database, early = server.env.http_requests, server.app.database, []
    verbs = [*sorted(ACTIONS), *sorted(FORMS), *ODD[:3]] * ROUNDS
    rng.shuffle(verbs)
    for verb in verbs:
        if (verb, stage) == ("ended", "damaged"):
            continue  # anyone in the channel may
        person = onlooker if verb in FINAL else rng.choice([*people, *people[:1] * 3, onlooker])
        prompt = live.view(live.table.seat_of(person.id)).prompt if live.started else None
        words = arguments(verb, prompt, rng)
        in_id = rng.randint(0, len(words)) if rng.random() < 0.3 else len(words)
        table = str(live.id) if rng.random() < 0.9 else rng.choice(["0", *ODD])
        data = {"custom_id": ":".join([verb, table, *words[:in_id]])[:100], "component_type": 2}
        if words[in_id:]:
            data |= {"component_type": 3, "values": words[in_id:]}
        clicked = private if person is people[0] and verb not in FORMS else public
        if clicked.id not in [m.id for m in server.messages(viewer=person)]:
            clicked = private = await people[0].slash("help")
        version, before = live.table.version, len(requests)

        def spy(before=before, real=database._require_open):
            early.append(len(requests) == before)
            real()

        with patch.object(database, "_require_open", spy):
            result = await _dispatch_actor_interaction(
                person.member, 3, server.channel, data, source_message_id=clicked.id
            )
        assert result.acknowledged and not server.errors, data
        assert requests[before].path.endswith("/callback") and not any(early), data
        answered = result.modal or len(requests) > before + 1 or live.table.version > version
        assert answered, data
        if person is onlooker and stage != "lobby":
            assert live.table.version == version, data
