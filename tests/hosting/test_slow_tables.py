"""One table's long run never holds up a click, or another table."""

import asyncio
from unittest.mock import AsyncMock, patch

from bot.tables.play import Play
from tests.support.autopilot import awaited, computer, play
from tests.support.made_up import card
from tests.support.server import PATIENCE

ENDLESS = """When this creature enters, you gain 1 life.
Whenever you gain life, you lose 1 life.
Whenever you lose life, you gain 1 life."""
DRAIN = "When this creature enters, you lose 1 life.\nWhenever you lose life, you lose 1 life."


def at_once(server):
    """Within this, an action does not wait for the bot to finish."""
    return patch.object(server.env, "_settle_internal", AsyncMock())


async def test_a_slow_computer_player_delays_no_acknowledgement(server):
    (ana,) = await server.game("ana", bots=2)
    panel, version, think = ana.panel, server.live.table.version, Play._answer_as_computer
    label = next(label for label in panel.labels if "Forest" in label)
    thinking, done = asyncio.Event(), asyncio.Event()

    async def slowly(*arguments):
        thinking.set()
        await done.wait()
        await think(*arguments)

    with patch.object(Play, "_answer_as_computer", slowly), at_once(server):
        clicks = [await ana.user.click(panel, label=label)]
        await thinking.wait()
        clicks.append(await ana.user.click(panel, label=label))
        watching = await server.person("dee").member.slash(server.channel, "status")
        async with asyncio.timeout(PATIENCE):
            while not (watching.response and watching.response.embeds):
                await asyncio.sleep(0)
        assert all(click.acknowledged for click in clicks)
        assert server.live.table.version == version
        done.set()
    await server.env.settle()
    assert server.live.table.version == version + 1 and ana.view.seats[ana.seat].hand_size == 1
    assert "Turn 1" in server.board.text


async def about_to_cast(server, text):
    """A game of Commander in which one player can cast a legend with this text, for nothing."""
    people = [server.person(name) for name in ("ana", "ben", "cy")]
    cards = [card(f"Looper {n}", "{0}", "Legendary Creature — Imp", text, "1/1") for n in range(45)]
    await server.app.saved_lists.put(people[0].id, "cube", "loops", cards)
    await people[0].slash("table create", format="commander", cube="loops")
    for person in people[1:]:
        await person.slash("table join")
    await server.start(people)

    def draft_cards(view):
        looks = [n for n, option in enumerate(view.prompt.options) if option.kind == "look"]
        return view.prompt.answer(*looks) if looks else computer(view)

    def caster():
        prompts = ((person, awaited(person)) for person in people)
        able = (p for p, asked in prompts if asked and any(o.kind == "cast" for o in asked.options))
        return next(able, None)

    await play(people, caster, decide=draft_cards)
    return caster(), [person for person in people if person is not caster()]


async def test_an_endless_loop_is_a_draw_and_other_tables_play_meanwhile(server):
    (di,) = await server.game("di", bots=2)
    other, server.channel = server.live, server.guild.create_text_channel("loops")
    caster, (ben, _) = await about_to_cast(server, ENDLESS)
    looping, asked, commits = server.live, await ben.slash("concede"), []
    server.app.open_tables.listeners.append(commits.append)
    with at_once(server):
        await caster.member.slash(server.channel, "play", card="Looper")
        while not looping._lock.locked():
            await asyncio.sleep(0)
        await di.user.slash("draft", choice="Forest")
        conceded = await ben.member.click(asked, custom_id=asked.control("conceded"))
        while other not in commits:
            await asyncio.sleep(0)
        assert conceded.acknowledged and looping not in commits
    await server.env.settle()
    assert looping.view().outcome.result == "draw" and "draw" in server.board.text


async def test_a_loop_that_drains_forty_life_runs_to_the_loss(server):
    caster, _ = await about_to_cast(server, DRAIN)
    assert caster.view.seats[caster.seat].life == 40
    await caster.slash("play", card="Looper")
    assert not caster.view.seats[caster.seat].alive and server.live.table.stage == "playing"
