"""Nothing shows as live what is over, and every screen has a way back."""

from tests.cogs.staging import NAP, staged
from tests.support.autopilot import concede, passive, play, take_land
from tests.support.scenario import Seat


def with_buttons(person):
    return [message for message in person.dms if message.controls]


async def three_turns(server):
    people = await server.game("ana", "ben", "cy")
    await play(people, lambda: server.live.view().turn == 3, decide=passive)
    return people


async def test_old_panels_shrink_to_a_line_at_no_counted_request(server):
    ana, *_ = await three_turns(server)
    *old, newest = ana.dms
    assert len(old) >= 3 and [message.id for message in with_buttons(ana)] == [newest.id]
    assert all(m.content.startswith("-# ") and "\n" not in m.content and not m.embeds for m in old)
    assert not server.requests("PATCH", ana.user.dm_channel)


async def test_a_panel_from_before_a_restart_shrinks_too(server):
    people = await server.game("ana", "ben", "cy")
    await take_land(people[0])
    await server.restart()
    await play(people, lambda: server.live.view().turn == 1)
    assert len(people[0].dms) == 2 and len(with_buttons(people[0])) == 1


async def test_a_panel_too_old_to_edit_is_deleted(server):
    people = await server.game("ana", "ben", "cy")
    first = people[0].panel
    await take_land(people[0])
    await server.env.advance_time(2 * 3_600)
    await play(people, lambda: server.live.view().turn == 1)
    assert first.id not in [message.id for message in people[0].dms]


async def test_after_the_game_no_dm_waits_and_the_log_leads_back(server):
    ana, ben, cy = await three_turns(server)
    await concede(ben)
    await concede(cy)
    assert not any("Waiting for" in m.text or "Your move" in m.text for m in [*ana.dms, *ben.dms])
    (last,) = with_buttons(ana)
    await ana.click(last, "Log")
    await ana.click(last, "Back")
    assert "**ana** wins" in last.text and "Rematch" in last.labels


async def test_an_onlooker_gets_back_from_the_log(server):
    await server.game("ana", "ben", "cy")
    di = server.person("di")
    shown = await di.slash("status")
    await di.click(shown, "Log")
    await di.click(shown, "Back")
    assert "Waiting for **ana**" in shown.text


async def test_a_refused_treaty_no_longer_looks_open(server):
    ana, ben, cy = await staged(server, Seat([NAP]), Seat(), Seat())
    proposal = await ana.slash("treaty", terms="peace")
    offered = cy.dms[-1]
    assert "Accept treaty" in offered.labels
    await ben.click(ben.dms[-1], "Refuse treaty")
    for message in (proposal, offered):
        assert "no longer on offer" in message.text and message.labels == ["Back to my hand"]
