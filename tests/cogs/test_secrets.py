"""What one player hides makes no difference to what the others are sent."""

import re
from dataclasses import replace
from unittest.mock import AsyncMock, patch

from bot.tables.dealer import Dealer
from tests.support.autopilot import (
    answer,
    awaited,
    give,
    passive,
    past_the_opening,
    play,
    set_prefs,
    until,
    use_tool,
)
from tests.support.made_up import creature
from tests.support.server import QUICK, simulated_server

PACK = (
    creature("Quiet Newt", "1/1", "Morph {U}", "{5}{U}"),
    creature("Loud Bear", "5/5", "Trample\nMorph {4}{G}", "{6}{G}"),
)


async def seen_by_others(home, hidden):
    """Ana drafts that card of her pack, and has it face down on the battlefield."""
    async with simulated_server(home, replace(QUICK, pictures=True)) as server:
        with patch.object(Dealer, "_packs", AsyncMock(return_value=[[*PACK] for _ in range(3)])):
            ana, ben, _ = people = await server.game("ana", "ben", "cy")
        await past_the_opening(people)
        await answer(ana, "Look at pack", hidden)
        for person in people:
            await set_prefs(person, "always_ask", "card_pictures")
        await until(people, ana, "priority")
        await use_tool(ana, "token", "Treasure", ana, 3)
        await answer(ana, "morph")
        await play(people, lambda: any(c.face_down for c in ana.own.battlefield), decide=passive)
        await until(people, ben, "priority")
        onlooker = server.person("di")
        for person in (ben, onlooker):
            for command in ("status", "zone", "log"):
                await person.slash(command)
        await ben.slash("do", tool="tap")
        messages = [*ben.private, *server.messages(viewer=onlooker)]
        return [described(server, message) for message in messages]


def described(server, message):
    files = [server.env.backend.cdn.get(attachment.url) for attachment in message.attachments]
    assert all(files)
    return re.sub(r"<t:\d+", "", message.text), message.controls, files


async def test_which_card_is_face_down_changes_nothing_for_the_others(tmp_path):
    seen = await seen_by_others(tmp_path / "one", "Quiet Newt")
    assert seen == await seen_by_others(tmp_path / "other", "Loud Bear")
    assert any("Face-down card" in text for text, *_ in seen)


async def test_a_revealed_top_card_is_forgotten_once_the_pack_is_shuffled(server):
    ana, ben, _ = people = await server.game("ana", "ben", "cy")
    await until(people, ana, "priority")
    await use_tool(ana, "look", "everyone", ana, "top of pack", 1)
    top = awaited(ana).options[0].card.name
    await give(ana, awaited(ana), ())
    await use_tool(ana, "shuffle", ana)
    await use_tool(ana, "draw", ana, 1, "pack")
    before, _, after = (await ben.slash("log")).text.partition("shuffles their pack")
    assert f"ana reveals {top}" in before and "ana draws a card" in after
    assert top not in after and ana.own.hand[-1].name not in after
    assert top not in (await ben.slash("status")).text
