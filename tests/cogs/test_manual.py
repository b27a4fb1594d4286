"""Cards that are played by hand, with the tools."""

import asyncio
from unittest.mock import patch

import pytest

from bot.cards.card import BASIC_LANDS
from bot.cards.starter import starter_set
from bot.engine.tools import TOOLS
from bot.tables.play import Play
from tests.support.autopilot import awaited, give, play


async def main_phase(server, turn=4):
    people = await server.game("ana", bots=2)

    def has_window():
        prompt = awaited(people[0])
        in_time = server.live.view().turn >= turn
        return in_time and prompt and prompt.kind == "priority" and not prompt.response

    await play(people, has_window)
    return people


async def follow_the_tool(people):
    """Give each question its default answer, until the tool has done its work."""
    for _ in range(20):
        asked = [(p, awaited(p)) for p in people if awaited(p) and awaited(p).kind != "priority"]
        if not asked or asked[0][1].kind in ("manual", "attack", "block", "draft"):
            return
        person, prompt = asked[0]
        await give(person, prompt, prompt.default)


@pytest.mark.parametrize("tool", TOOLS)
async def test_every_tool_works_by_buttons_or_says_why_not(server, tool):
    people = await main_phase(server, turn=3)
    logged = server.live.logged
    await people[0].slash("do", tool=tool)
    await follow_the_tool(people)
    used = any(event.kind in ("tool", "cast") for event in await server.live.history(logged))
    assert used or "⚠️" in people[0].panel.text


async def test_a_wide_number_is_typed_and_checked(server):
    people = await main_phase(server, turn=1)
    ana = people[0]
    await ana.slash("do", tool="life")
    while (prompt := awaited(ana)).kind != "number":
        await give(ana, prompt, prompt.default)
    panel, lives = ana.panel, sum(seat.life for seat in ana.view.seats)
    for bad in ("many", "99999"):
        await ana.fill_in(panel, panel.control("form"), bad)
        assert "⚠️" in panel.text and awaited(ana).id == prompt.id
    await ana.fill_in(panel, panel.control("form"), " 12 ")
    await follow_the_tool(people)
    assert abs(sum(seat.life for seat in ana.view.seats) - lives) == 12


SPELL = next(
    card
    for card in starter_set().cards
    if "Sorcery" in card.front.types and len(card.front.colors) == 1
)


def casting(view, _rng=None):
    """Draft the spell, then lands for it, and cast it at the first chance."""
    prompt = view.prompt
    land = next(name for name, color in BASIC_LANDS.items() if color == SPELL.front.colors)
    wanted = [("cast", ""), ("land", ""), ("pile", land)]
    for kind, value in [("look", "")] * (view.turn == 1) + wanted:
        for place, option in enumerate(prompt.options):
            if option.kind == kind and value in option.value:
                return prompt.answer(place)
    return prompt.default_answer()


async def manual_table(server):
    (server.settings.home / "manual.txt").write_text(SPELL.name)
    ana, ben = server.person("ana"), server.person("ben")
    await ana.paste("cube import", f"45 {SPELL.name}", name="one card")
    await ana.slash("table create", cube="one card", bots=1)
    await ben.slash("table join")
    await server.start([ana, ben])
    return ana, ben


async def test_a_manual_spell_is_marked_then_worked_with_the_tools(server):
    people = ana, _ = await manual_table(server)

    def asked(kind):
        return lambda: (prompt := awaited(ana)) and prompt.kind == kind and prompt.seat == ana.seat

    await play(people, asked("pick"), decide=casting)
    assert "✋" in ana.panel.text
    await play(people, asked("manual"), decide=casting)
    assert "Being played by hand" in server.board.text
    panel = ana.panel
    await ana.select(panel, panel.control("tool"), "roll")
    await follow_the_tool(people)
    assert "✋ ana" in server.board.text
    await ana.click(ana.panel, "Done")
    assert [card.name for card in ana.view.seats[ana.seat].graveyard] == [SPELL.name]


async def test_anyone_may_skip_a_bots_manual_spell_and_the_log_says_who(server):
    with patch("bot.tables.play.choose", casting):
        people = ana, ben = await manual_table(server)
        await play(people, lambda: server.live.bot_manual, decide=casting)
        late = ana.panel
        assert "Anyone may carry this out" in late.text
        await ben.click(ben.panel, "Skip")
    assert "ben skips Ash Bot's manual ability" in (await ana.slash("log")).text
    assert server.live.bot_manual is None


async def test_skipping_a_bots_manual_spell_lapses_a_request_to_undo(server):
    with patch("bot.tables.play.choose", casting):
        people = ana, ben = await manual_table(server)
        await play(people, lambda: server.live.bot_manual, decide=casting)
        moments = (await server.live.past()).known_to(ana.seat)
        await server.live.undo(ana.seat, moments[0].id)
        assert server.live.table.vote
        async with asyncio.timeout(60):  # or the notice of the vote would race the panel
            while not any("Your vote" in message.text for message in ben.private):
                await asyncio.sleep(0.01)
        with patch.object(Play, "play_on"):  # or the bot's next move would lapse it anyway
            await ben.click(await ben.slash("hand"), "Skip")
    assert server.live.table.vote is None
