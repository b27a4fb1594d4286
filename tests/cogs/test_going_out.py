"""What a player who is knocked out is told, and what the channel is."""

import re
from dataclasses import replace

from tests.cogs.staging import NAP, pack, staged
from tests.cogs.test_news import BOAR, DRAIN, all_at
from tests.support.autopilot import answer, concede, passive, play, until
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server


async def ben_knocked_out(server):
    seats = Seat([DRAIN], [BOAR]), Seat(life=5, library=pack("Owl", 3)), Seat([NAP])
    ana, ben, _ = people = await staged(server, *seats)
    await answer(ana, "Cast Drain")
    await until(people, ana, "attack")
    await all_at(ana, ben)
    assert not ben.own.alive
    return people


async def test_a_player_is_told_when_and_how_and_so_is_the_channel(server):
    _, ben, _ = await ben_knocked_out(server)
    told = ben.dms[-1]
    assert told.content.startswith("**You're out** on turn 2: no life left, from ana's Boar (4).")
    assert "**You 5 → -1**: ana's Boar (4) and Drain (2)" in told.text
    await server.restart()
    (announced,) = [m.content for m in server.messages() if "💀" in (m.content or "")]
    assert announced.startswith("💀 **ben is out** on turn 2: no life left, from ana's Boar (4).")


async def test_the_last_person_hears_that_they_are_out_and_then_the_result(server):
    ana, *_ = await staged(server, Seat([NAP], life=2), Seat([], [BOAR]), Seat())
    async with server.live.change() as change:
        for seat in change.table.seats[1:]:
            seat.user = None  # a computer player's
    await play([ana], decide=passive)
    out, result = ana.private[-1].embeds[-1].description.splitlines()
    assert re.fullmatch(
        r"\*\*You're out\*\* on turn \d+: no life left, from ben's Boar \(4\)\.", out
    )
    assert result == "🏆 **ben** wins!"


async def test_the_leftover_pack_waits_until_no_undo_can_bring_them_back(server):
    ana, ben, cy = await ben_knocked_out(server)
    farewell, sent = ben.dms[-1], len(ben.dms)
    await play([ana, cy], lambda: server.live.view().turn == 3, decide=passive)
    pool = await ben.slash("pool")
    assert "Owl" not in farewell.text + pool.text and not pool.attachments
    await play([ana, cy], lambda: server.live.view().turn == 4, decide=passive)
    assert "leftover pack of 3\n1 Owl A0" in farewell.text and len(ben.dms) == sent
    assert not any(moment.turn <= 2 for moment in (await server.live.past()).moments)


async def test_picks_are_listed_apart_and_those_out_early_hear_the_result(server):
    seats = [Seat(library=pack(word, 3)) for word in ("Elk", "Owl", "Yak")]
    ana, ben, cy = people = await staged(server, *seats, start="untap")
    await answer(ana, "Look at pack", "Elk B1")
    await play(people, lambda: server.live.view().turn == 3, decide=passive)
    await concede(ana)
    await concede(ben)
    result = ana.private[-1]
    picks, leftover = (embed.description for embed in result.embeds[:2])
    assert picks == "1 Elk B1" and leftover.startswith("1 Yak A0\n1 Yak B1\n1 Yak C2")
    assert "**cy** wins" in result.content and "Rematch" in result.labels
    assert "⚔️" not in (await cy.slash("status")).text


async def test_a_turns_board_becomes_its_recap(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        seats = Seat([DRAIN], [BOAR]), Seat(), Seat()
        ana, ben, _ = people = await staged(server, *seats)
        board = server.board
        await answer(ana, "Cast Drain")
        await until(people, ana, "attack")
        await all_at(ana, ben)
        await until(people, ana, "draft")
        assert board.embeds[-1].description.splitlines() == [
            "✨ ana cast Drain",
            "⚔️ ana attacked ben with Boar",
            "❤️ ben 20 → 14: ana's Boar (4) and Drain (2)",
            "❤️ cy 20 → 18: ana's Drain (2)",
            "❤️ ana 20 → 22: gained 2 from Drain",
        ]
        assert [file.filename for file in board.attachments] == ["cast.png"]
