import asyncio

import discord
import pytest

from tests.support.cards import needs_shared


async def test_a_lobby_says_what_is_played_and_what_is_missing(server):
    await server.lobby("ana", "ben")
    text = server.board.text
    assert "ana · host" in text and "ben" in text
    assert "booster each" in text and "automatically" in text
    assert "1 more player is needed" in text


async def test_a_game_cannot_start_short_of_players(server):
    ana, _ = await server.lobby("ana", "ben")
    refusal = await ana.click(server.board, "Start")
    assert refusal.ephemeral and "1 more player" in refusal.text
    assert server.live.table.stage == "lobby"


async def test_only_the_host_or_a_moderator_starts(server):
    _, ben, _ = await server.lobby("ana", "ben", "cy")
    assert "Only the host, ana," in (await ben.click(server.board, "Start")).text
    role = server.guild.create_role("mods", permissions=discord.Permissions(manage_threads=True))
    await server.person("mod", roles=[role]).slash("table start")
    assert server.live.table.stage == "playing"


async def test_the_next_person_hosts_and_the_last_one_closes_the_table(server):
    ana, ben = await server.lobby("ana", "ben", bots=1)
    await ana.click(server.board, "Leave")
    assert "ben · host" in server.board.text
    await ben.slash("table leave")
    assert "closed" in server.messages()[-1].text
    assert not server.app.open_tables.tables
    assert "is open" in (await ana.slash("table create")).text


async def test_two_joins_for_the_last_seat_race_two_starts(server):
    (ana,) = await server.lobby("ana", bots=4)
    ben, cy, lobby = server.person("ben"), server.person("cy"), server.board
    async with server.at_once():
        joins = [await person.member.click(lobby, label="Join") for person in (ben, cy)]
        await asyncio.sleep(0)
        starts = [await ana.member.click(lobby, label="Start") for _ in range(2)]
    (refused,) = [m.content for r in joins for m in r.followups]
    assert refused in ("The table is full: it seats 6.", "This game has already started.")
    assert [m.content for r in starts for m in r.followups] == ["This game has already started."]
    assert server.live.table.people == [ana.id, ben.id] and len(ana.dms) == len(ben.dms) == 1
    assert await server.app.database.rows("SELECT count(*) FROM setups") == [(1,)]
    assert len(server.live.setup.libraries) == 6


async def test_the_second_of_two_joins_for_the_last_seat_is_told_that_it_is_full(server):
    await server.lobby("ana", bots=4)
    ben, cy, lobby = server.person("ben"), server.person("cy"), server.board
    async with server.at_once():
        joins = [await person.member.click(lobby, label="Join") for person in (ben, cy)]
    assert [m.content for r in joins for m in r.followups] == ["The table is full: it seats 6."]


async def test_a_join_whose_confirmation_is_lost_seats_fully_and_leaving_clears_it(server):
    await server.lobby("ana")
    ben = server.person("ben")
    for path in ("/webhooks/*", "/channels/*"):
        server.env.inject_error("*", path, status=503, times=None)
    await ben.member.slash(server.channel, "table join")
    server.env.backend.faults.clear()
    await server.restart()
    assert "2. ben" in server.board.text
    assert "seat at this table. /status shows it" in (await ben.slash("table join")).text
    assert "2. ben" in (await ben.dm_slash("status")).text
    await ben.dm_slash("table leave")
    assert ben.seat is None and "seated" not in (await ben.slash("table list")).text


async def test_a_lobby_whose_host_has_left_the_server_can_still_be_started(server):
    ana, ben = await server.lobby("ana", "ben", bots=2)
    server.guild.remove_member(ana.member)
    await ben.click(server.board, "Start")
    assert (server.live.table.host, server.live.table.people) == (ben.id, [ben.id])
    assert server.live.started


async def test_a_join_whose_acknowledgement_fails_seats_nobody(server):
    await server.lobby("ana")
    ben = server.person("ben")
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ben.member.click(server.board, label="Join")
    assert ben.seat is None
    await ben.click(server.board, "Join")
    assert "already have a seat" in (await ben.click(server.board, "Join")).text


async def test_a_second_table_in_a_channel_gets_a_thread(server):
    await server.lobby("ana")
    reply = await server.person("ben").slash("table create")
    (thread,) = server.channel.threads
    assert thread.mention in reply.text
    assert "ben · host" in server.messages(thread)[-1].text
    again = await server.person("cy").slash("table create", channel=thread)
    assert "a table here already" in again.text


@pytest.mark.parametrize(
    ("permission", "thread"),
    [
        ("View Channel", False),
        ("Send Messages", False),
        ("Embed Links", False),
        ("Attach Files", False),
        ("Read Message History", False),
        ("Create Public Threads", True),
        ("Send Messages in Threads", True),
    ],
)
async def test_a_missing_permission_is_named(server, permission, thread):
    ana = server.person("ana")
    server.deny(permission.lower().replace(" ", "_"))
    assert permission in (await ana.slash("table create", thread=thread)).text
    assert not server.app.open_tables.tables and not server.channel.threads
    server.deny()
    assert "is open" in (await ana.slash("table create", thread=thread)).text


async def test_a_rematch_names_a_missing_permission_too(server):
    (ana,) = await server.game("ana", bots=2)
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    server.deny("attach_files", "embed_links")
    assert "Embed Links and Attach Files" in (await ana.click(ana.dms[-1], "Rematch")).text
    assert not server.app.open_tables.tables


async def test_a_person_sits_at_five_tables_at_most(server):
    ana = server.person("ana")
    replies = [await ana.slash("table create") for _ in range(6)]
    assert "You can sit at 5 tables" in replies[-1].text
    assert (await ana.slash("table list")).text.count("you're seated") == 5


@pytest.mark.parametrize("code", ["NOPE", "../../etc/passwd", "@everyone"])
async def test_a_bad_set_is_refused_and_the_lobby_keeps_its_players(server, code):
    ana, _ = await server.lobby("ana", "ben")
    reply = await ana.slash("table settings", set=code)
    assert "set" in reply.text.lower() and "@everyone" not in reply.text
    assert (server.live.table.packs.set_code, server.live.table.names) == (
        "STARTER",
        ["ana", "ben"],
    )


async def test_settings_change_the_public_lobby(server):
    (ana,) = await server.lobby("ana")
    shown = await ana.click(server.board, "Settings")
    await ana.select(shown, shown.control("set-switches"), "damage")
    await ana.select(shown, shown.control("set-format"), "commander")
    assert "Combat damage in order" in server.board.text and "Legends:" in server.board.text
    assert server.live.table.rules.options.damage == "in-order"


async def test_the_host_removes_a_bot(server):
    (ana,) = await server.lobby("ana", bots=2)
    shown = await ana.click(await ana.slash("table settings"), "Players…")
    await ana.select(shown, shown.control("remove"), "Ash Bot")
    assert server.live.table.names == ["ana", "Birch Bot"]


@needs_shared
async def test_collector_boosters_bring_two_first_picks(server):
    (ana,) = await server.lobby("ana", set="fdn", boosters="collector")
    assert "Two picks on turn 1" in server.board.text
    assert "FDN" in (await ana.suggestions("table create", "set", "fdn")).values()
    shown = await ana.click(server.board, "Settings")
    await ana.select(shown, shown.control("set-kind"), "play")
    assert not server.live.table.rules.options.two_picks


@needs_shared
async def test_a_set_with_no_boosters_is_refused_and_the_lobby_keeps_its_players(server):
    people = await server.lobby("ana", "ben", "cy")
    assert "no booster data" in (await people[0].slash("table settings", set="MPS")).text
    assert server.live.table.names == ["ana", "ben", "cy"]
    await server.start(people)
    assert server.live.table.stage == "playing"


@needs_shared
async def test_commander_refuses_a_set_with_no_legends(server):
    reply = await server.person("ana").slash("table create", format="commander", set="M10")
    assert "no legendary creatures" in reply.text
    assert not server.app.open_tables.tables


@needs_shared
async def test_a_legend_is_guaranteed_where_they_are_scarce(server):
    people = await server.lobby("ana", "ben", "cy", format="commander", set="M19")
    assert "at least one in every pack" in server.board.text
    await people[0].slash("table settings", guarantee_legend=False)
    await people[0].slash("table settings", pace="relaxed")
    assert "Settings can put one in every pack" in server.board.text
    await people[0].slash("table settings", guarantee_legend=True)
    await server.start(people)
    packs = server.live._game.setup.libraries
    assert all(any(card.is_legendary_creature for card in pack) for pack in packs)


async def test_a_name_in_a_refusal_or_the_lobby_is_never_a_mana_symbol(server):
    host, guest = server.person("ana", nick="{W}"), server.person("ben", nick="{U}")
    await host.slash("table create", format="team-chieftains", bots=2)
    await guest.slash("table join")
    said = [server.board.text, *[(await p.slash("table start")).text for p in (host, guest)]]
    await guest.click(server.board, "Accept rules")
    await host.slash("table start")
    said.append((await host.slash("table replace", player="nobody")).text)
    assert all("{\u200b" in text and "{W}" not in text and "{U}" not in text for text in said)


async def test_teams_all_accept_and_are_asked_again_after_a_change(server):
    ana, ben, cy = await server.lobby("ana", "ben", "cy", format="team-chieftains")
    assert "Uneven teams" in server.board.text
    await ben.click(server.board, "Accept rules")
    assert "Waiting for cy" in (await ana.click(server.board, "Start")).text
    await cy.click(server.board, "Accept rules")
    shown = await ana.click(server.board, "Settings")
    await ana.select(shown, shown.control("set-talk"), "full")
    assert "Waiting for ben, cy" in (await ana.click(server.board, "Start")).text


async def test_a_team_picks_its_general(server):
    (ana,) = await server.lobby("ana", format="teams", bots=5)
    assert "general" not in next(x for x in server.board.text.splitlines() if "ana**" in x)
    await ana.click(server.board, "Change seat")
    assert "general" in next(x for x in server.board.text.splitlines() if "ana**" in x)


async def test_a_lobby_survives_a_restart(server):
    await server.lobby("ana")
    lobby = server.board
    await server.restart()
    await server.person("ben").click(lobby, "Join")
    assert server.live.table.names == ["ana", "ben"]
    assert [m.id for m in server.messages()] == [lobby.id]


async def test_the_list_of_tables_says_when_a_lobby_is_full(server):
    (ana,) = await server.lobby("ana", bots=4)
    assert "open to join" in (await ana.slash("table list")).text
    await ana.click(server.board, "Add bot")
    assert "6 players · full" in (await ana.slash("table list")).text
