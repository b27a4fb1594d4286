"""The result, the cards that each keeps, Rematch and /stats."""

from dataclasses import replace

from bot.engine import invariants
from tests.cogs.staging import NAP, pack, staged
from tests.support.autopilot import (
    answer,
    concede,
    passive,
    past_the_opening,
    play,
    take_land,
    use_tool,
)
from tests.support.made_up import sorcery
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server


def names(message):
    return [attachment.filename for attachment in message.attachments]


async def test_the_end_brings_the_chart_the_log_and_everyones_cards(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        ana, ben, cy = people = await server.game("ana", "ben", "cy")
        await past_the_opening(people)
        await use_tool(ana, "life", ben, "lose", 5)
        await play(people, lambda: server.live.view().turn == 2, decide=passive)
        assert names(await concede(ana)) == ["kept.png", "cards.txt"]
        await concede(ben)
        assert names(server.board) == ["board.png", "life.png", "log.txt"]
        assert server.live.table.lives == [[20, 20, 20], [20, 15, 20], [0, 0, 20]]
        assert names(cy.dms[-1]) == ["kept.png", "cards.txt"]
        await server.restart()
        assert names(await cy.slash("pool")) == ["kept.png", "cards.txt"]
        assert not await server.app.open_tables.store.moments(1)


async def test_rematch_opens_one_lobby_with_the_same_rules_seats_and_bots(server):
    options = {"format": "team-chieftains", "pace": "relaxed", "bots": 2}
    ana, ben = await server.game("ana", "ben", **options)
    old = server.live.table
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    result = server.board
    await ben.click(ben.dms[-1], "Rematch")
    for _ in range(2):
        await ana.click(result, "Rematch")
    table = server.live.table
    assert (table.id, table.rules, table.host) == (old.id + 1, old.rules, ben.id)
    assert [(s.name, s.team) for s in table.seats] == [(s.name, s.team) for s in old.seats]
    await server.start([ben, ana])
    assert "already started" in (await server.person("cy").click(result, "Rematch")).text
    await answer(ana, "Forest")


async def test_stats_count_games_with_bots_apart_and_a_draw_only_for_those_in_it(server):
    ana, ben, cy = await server.game("ana", "ben", "cy")
    assert "No finished games" in (await ana.slash("stats")).text
    await concede(ana)
    await concede(ben)
    for person in (ana, ben, cy):
        await person.click(server.board, "Join" if person is not ana else "Rematch")
    await ana.slash("table add-bot")
    await server.start([ana, ben, cy])
    await concede(ana)
    await ben.slash("treaty", terms="peace")
    await cy.click(server.board, "Accept treaty")

    own = (await ana.slash("stats", player=cy.member)).content
    assert own.splitlines()[1:5] == [
        "**Among people**",
        "Chieftains: 1 won, 0 drawn, 0 lost",
        "**With bots**",
        "Chieftains: 0 won, 1 drawn, 0 lost",
    ]
    assert (await ana.dm_slash("stats")).text.count("0 won, 0 drawn, 1 lost") == 2
    assert f"1. <@{cy.id}> 1 won" in (await ben.click(server.board, "Stats")).text


async def test_a_late_rematch_leaves_the_others_teams_and_asks_them_again(server):
    ana, ben, cy = await server.game("ana", "ben", "cy", format="team-chieftains")
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    result = server.board
    for person in (ana, ben):
        await person.click(result, "Rematch")
    await ben.click(server.board, "Switch team")
    await ben.click(server.board, "Accept rules")
    chosen = server.live.table.seats[server.live.table.seat_of(ben.id)].team
    await cy.click(result, "Rematch")
    seat = server.live.table.seats[server.live.table.seat_of(ben.id)]
    assert (seat.team, seat.accepted) == (chosen, False)


async def test_the_last_game_can_be_looked_up_while_its_rematch_is_a_lobby(server):
    (ana,) = await server.game("ana", bots=2)
    await concede(ana)
    await ana.click(server.board, "Rematch")
    assert "You keep" in (await ana.slash("pool")).text
    assert "latest of the log" in (await ana.dm_slash("log")).text
    assert "table-1-" in (await ana.slash("report", what="Too soon")).text
    assert "ana · host" in (await ana.slash("status")).text


async def test_someone_who_is_forgotten_does_not_count_as_a_bot(server):
    ana, ben, cy = await server.game("ana", "ben", "cy")
    await concede(ana)
    await ana.click(await ana.slash("forget-me"), "Yes, erase my data")
    await concede(ben)
    assert "With bots" not in (await cy.slash("stats")).text
    await cy.click(server.board, "Rematch")
    assert server.live.table.names == ["cy"]


async def test_uneven_and_empty_packs_go_on_passing_and_no_card_is_lost(server):
    seats = Seat(library=pack("Elk", 6)), Seat(library=pack("Owl", 2)), Seat(library=pack("Yak", 4))
    seats[0].hand = [sorcery("Delve", "Mill three cards. Draw a card.")]
    ana, _, cy = people = await staged(server, *seats)
    await use_tool(ana, "draw", people[1], 2)
    await answer(people[1], "pack")
    await answer(ana, "Cast Delve", "pack")
    assert [person.own.library_size for person in people] == [2, 0, 4]

    async def check():
        invariants.check(server.live._game)

    await play(people, lambda: server.live.view().turn == 3, decide=passive, after=check)
    assert "pack is empty" in people[1].panel.text
    for person in people:
        await take_land(person)
    assert [person.own.library_size for person in people] == [4, 2, 0]
    await play(people, lambda: server.live.view().turn == 6, decide=picking, after=check)
    await concede(ana)
    await concede(cy)
    kept = [card.name for person in people for card in person.own.keeps]
    assert sorted(kept) == sorted(c.name for seat in seats for c in (*seat.hand, *seat.library))


def picking(view):
    looks = [place for place, option in enumerate(view.prompt.options) if option.kind == "look"]
    return view.prompt.answer(*looks) if looks else passive(view)


async def test_a_table_that_is_ended_leaves_everyone_what_they_took_but_not_their_pack(server):
    ana, *_ = await staged(server, *(Seat([NAP], library=pack("Elk", 3)) for _ in range(3)))
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    assert "You keep 1 card\n1 Nap" in ana.dms[-1].text
