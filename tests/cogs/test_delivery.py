"""Whatever Discord does, the game goes on and nothing hidden is posted."""

import json
from dataclasses import replace

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.engine.prompts import SetStops
from bot.engine.state import Stops
from tests.support.autopilot import past_the_opening, play, take_land
from tests.support.eavesdropper import Eavesdropper
from tests.support.server import QUICK, simulated_server


async def test_everyone_gets_their_hand_by_dm_and_the_channel_gets_the_board(server):
    people = await server.game("ana", "ben", "cy")
    assert all("Your move" in person.dms[-1].content for person in people)
    assert "Waiting for **ana**, **ben** and **cy**" in server.board.text
    await take_land(people[0])
    assert "Waiting for **ben** and **cy**" in server.board.text
    assert [len(person.dms) for person in people] == [1, 1, 1]


async def test_a_turns_board_becomes_its_log(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    first = server.board
    await play(people, lambda: server.live.view().turn == 2)
    assert not first.controls and "Turn 1" in first.text
    assert server.board.id != first.id and "Turn 2" in server.board.text


@pytest.mark.parametrize("from_turn", [0, 3])
@pytest.mark.parametrize(("status", "code"), [(403, 50007), (400, 50007), (403, 50278)])
async def test_closed_dms_are_explained_once_and_never_retried(server, status, code, from_turn):
    people = await server.lobby("ana", "ben", "cy")
    ben = people[1]
    if not from_turn:
        ben.close_dms(status, code)
    await server.start(people)
    listener, delivered = Eavesdropper(server, people), 0
    if from_turn:
        await play(people, lambda: server.live.view().turn == from_turn, after=listener.check)
        delivered = len(ben.dms)
        ben.close_dms(status, code)
    await play(people, lambda: server.live.view().turn == from_turn + 3, after=listener.check)
    assert len(server.requests("POST", ben.user.dm_channel)) == delivered + 1
    assert sum("Privacy Settings" in str(r.json) for r in server.env.http_requests) == 1
    shown = await ben.slash("hand")
    assert shown.ephemeral and all(card.name in shown.text for card in ben.own.hand)
    assert not any("Your hand" in message.text for message in server.messages())


async def test_with_no_dm_and_no_live_panel_the_channel_pings(server):
    people = await server.lobby("ana", "ben", "cy")
    ben = people[1]
    ben.close_dms()
    await server.env.advance_time(16 * 60)
    await server.start(people)
    (ping,) = [m for m in server.messages() if f"<@{ben.id}>" in (m.content or "")]
    assert "Your hand" in (await ben.click(ping, "My hand")).text


async def test_dms_that_open_too_fast_are_tried_again_next_time(server):
    people = await server.lobby("ana", "ben", "cy")
    server.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=3)
    await server.start(people)
    assert all(person.panel.ephemeral for person in people)
    await take_land(people[0])
    await server.env.advance_time(180)
    await past_the_opening(people)
    assert "Draft" in people[0].dms[-1].text


async def test_a_panel_follows_the_game_and_stays_under_the_board(server):
    people = await server.game("ana", "ben", "cy")
    ana = people[0]
    panel = await ana.click(server.board, "My hand")
    await take_land(ana, panel)
    await take_land(people[1])
    assert "Waiting for **cy**" in panel.text
    await take_land(people[2])
    (panel,) = [message for message in ana.private if "Your hand" in message.text][1:]
    assert panel.ephemeral and panel.id > server.board.id and "Draft" in panel.text


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 50083)])
async def test_a_board_that_cannot_be_edited_is_posted_afresh_once(server, status, code):
    ana, ben, _ = await server.game("ana", "ben", "cy")
    old, posts = server.board, len(server.requests("POST", server.channel))
    server.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=status, code=code)
    await take_land(ana)
    await take_land(ben)
    assert len(server.requests("POST", server.channel)) == posts + 1
    assert server.board.id != old.id and "Waiting for **cy**" in server.board.text


async def test_a_deleted_board_is_posted_afresh_once(server):
    ana, ben, _ = await server.game("ana", "ben", "cy")
    posts = len(server.requests("POST", server.channel))
    server.env.backend.delete_message(server.channel.id, server.board.id)
    await take_land(ana)
    await take_land(ben)
    assert len(server.requests("POST", server.channel)) == posts + 1
    assert "Waiting for **cy**" in server.board.text


async def test_with_the_channel_deleted_the_game_stays_saved_and_goes_on_by_dm(server):
    people = await server.game("ana", "ben", "cy")
    server.env.backend.delete_channel(server.channel.id)
    await take_land(people[0])
    await server.restart()
    await past_the_opening(people)
    assert server.live.view().turn == 1
    for person in people:
        assert sum("has been deleted" in (message.content or "") for message in person.dms) == 1


@pytest.mark.parametrize("locked", [False, True])
async def test_a_thread_that_was_archived_overnight(server, locked):
    ana, ben = server.person("ana"), server.person("ben")
    await ana.slash("table create", thread=True, bots=1)
    (server.channel,) = server.channel.threads
    await ben.slash("table join")
    await server.start([ana, ben])
    await server.env.advance_time(12 * 3600)
    path, old = f"/channels/{server.channel.id}/messages", server.board
    server.env.inject_error("PATCH", f"{path}/{old.id}", status=400, code=50083, times=None)
    if locked:
        server.env.inject_error("POST", path, status=403, code=160005, times=None)
    version = server.live.table.version
    await take_land(ana, ana.dms[-1])
    assert server.live.table.version == version + 1 and server.live.view().waiting == (ben.seat,)
    told = [sum("moderator must unlock" in (m.content or "") for m in p.dms) for p in (ana, ben)]
    assert told == [locked, locked]
    if not locked:  # a new message is what reopens a thread
        assert server.board.id != old.id and "Waiting for **ben**" in server.board.text


@pytest.mark.parametrize("then", ["resumes", "ends"])
@pytest.mark.parametrize("permission", ["Send Messages", "Embed Links"])
async def test_a_lost_permission_is_named_to_whoever_acts(server, permission, then):
    ana, *_ = people = await server.game("ana", "ben", "cy")
    server.deny(permission.lower().replace(" ", "_"))
    await past_the_opening(people)
    for command in ("status", "hand"):
        assert f"I need {permission}" in (await ana.slash(command)).text
    server.deny()
    await resumes_or_ends(server, ana, then)


@pytest.mark.parametrize("then", ["resumes", "ends"])
async def test_a_bot_that_is_kicked_and_invited_back(server, then):
    ana, *_ = people = await server.game("ana", "ben", "cy")
    backend = server.env.backend
    backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    path = f"/channels/{server.channel.id}/*"
    server.env.inject_error("*", path, status=403, code=50001, times=None)
    await past_the_opening(people)
    assert "I need View Channel" in (await ana.dm_slash("status")).text
    backend.faults.clear()
    backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.guilds[server.guild.id]))
    await resumes_or_ends(server, ana, then)


async def resumes_or_ends(server, host, then):
    if then == "resumes":
        await host.slash("draft", choice="Take Forest")
        assert "Turn 1" in server.board.text and "Waiting for **ben** and" in server.board.text
    else:
        await host.click(await host.slash("table end"), "Yes, end it for everyone")
        assert f"open in <#{server.channel.id}>" in (await host.slash("table create")).text


async def test_an_old_board_is_replaced_without_an_edit(server):
    ana, *_ = await server.game("ana", "ben", "cy")
    old, edits = server.board, len(server.requests("PATCH", server.channel))
    await server.env.advance_time(58 * 60)
    await take_land(ana)
    assert len(server.requests("PATCH", server.channel)) == edits
    assert old.id not in [message.id for message in server.messages()]


@pytest.mark.parametrize(
    ("status", "code", "words"),
    [
        (404, 10003, "has been deleted"),
        (403, 160005, "a moderator must unlock it"),
        (403, 50013, "Send Messages"),
        (403, 50001, "View Channel"),
    ],
)
async def test_trouble_with_the_channel_is_told_once_and_play_goes_on(server, status, code, words):
    people = await server.game("ana", "ben", "cy")
    path = f"/channels/{server.channel.id}/*"
    server.env.inject_error("*", path, status=status, code=code, times=None)
    before = len(server.requests("PATCH", server.channel))
    await past_the_opening(people)
    for person in people:
        assert sum(words in (message.content or "") for message in person.dms) == 1
        assert words in person.panel.text
    assert len(server.requests("PATCH", server.channel)) == before + 1

    server.env.backend.faults.clear()
    await people[0].slash("status")
    assert "Turn 1" in server.board.text
    assert words not in (await people[0].slash("hand")).text


@pytest.mark.parametrize("status", [429, 503])
async def test_after_an_outage_the_board_ends_on_the_newest_state(server, status):
    ana, ben, _ = await server.game("ana", "ben", "cy")
    server.env.inject_error("PATCH", f"/channels/{server.channel.id}/*", status=status, times=2)
    version = server.live.table.version
    await take_land(ana)
    await take_land(ben)
    assert "**ana**, **ben** and **cy**" in server.board.text
    await server.env.advance_time(3 * QUICK.retry_delay)
    assert "Waiting for **cy**" in server.board.text and server.live.table.version == version + 2


async def test_a_retry_that_falls_due_late_never_brings_back_an_older_board(server):
    ana, ben, _ = await server.game("ana", "ben", "cy")
    server.env.inject_error("PATCH", f"/channels/{server.channel.id}/*", status=503)
    await take_land(ana)
    await take_land(ben)
    edits = len(server.requests("PATCH", server.channel))
    await server.env.advance_time(9 * QUICK.retry_delay)
    assert "Waiting for **cy**" in server.board.text
    assert len(server.requests("PATCH", server.channel)) == edits


async def test_a_rejected_message_is_sent_as_plain_text(server):
    people = await server.lobby("ana", "ben", "cy")
    path = f"/channels/{people[0].user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=400, code=50035)
    await server.start(people)
    (message,) = people[0].dms
    assert not message.embeds and "Your hand" in message.content and message.labels
    assert "rejected" in server.errors.pop()


async def test_a_lost_answer_to_a_click_is_made_up_for_by_dm(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    ana = people[0]
    panel = ana.panel
    server.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    await ana.click(panel, next(label for label in panel.labels if "Look" in label))
    assert ana.panel.id != panel.id and "Your pack" in ana.panel.text


async def test_board_edits_are_merged(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, board_delay=100)) as server:
        people = await server.game("ana", "ben", "cy", "di", "ed")
        before = len(server.requests("PATCH", server.channel))
        for person in people[:4]:
            await take_land(person)
        await server.env.advance_time(101)
        assert len(server.requests("PATCH", server.channel)) == before + 2
        assert "Waiting for **ed**" in server.board.text


async def test_one_picture_serves_the_board_and_every_hand(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        people = await server.game("ana", "ben", "cy")
        await past_the_opening(people)
        pictures = [m.attachments[0] for m in (server.board, *(p.panel for p in people))]
        assert len({picture.size for picture in pictures}) == 1
        assert all("life" in picture.description for picture in pictures)
        await take_land(people[0])
        assert server.board.embeds[0].image.url and len(server.board.attachments) == 1


async def test_names_never_ping_or_format(server):
    nicks = ["@everyone", "**a_b", "[x](https://y.z)", "\u202eright", "twin", "twin"]
    people = [server.person(f"user{n}", nick=nick) for n, nick in enumerate(nicks)]
    await people[0].slash("table create")
    for person in people[1:]:
        await person.slash("table join")
    await server.start(people)
    await play(people, lambda: server.live.view().turn == 2)
    assert "\\*\\*a\\_b" in server.board.text and "twin (2)" in server.board.text
    newcomer = server.person("late", nick="\u202e@everyone")
    await people[0].slash("table replace", player="@everyone", newcomer=newcomer.member)
    await people[1].slash("treaty", terms="peace")
    for command in ("status", "zone", "log", "undo", "concede", "table end"):
        await people[1].slash(command)
    sent = [r.json for r in server.env.http_requests if r.json and "embeds" in r.json]
    text = json.dumps([(body.get("content"), body["embeds"]) for body in sent], ensure_ascii=False)
    assert [raw for raw in (*nicks[:3], "https://", "\u202e") if raw in text] == []
    assert all(body["allowed_mentions"]["parse"] == [] for body in sent)


@pytest.mark.parametrize("asked", [0, 1])
async def test_a_ping_about_responses_does_not_tell_who_is_asked(server, asked):
    people = await server.lobby("ana", "ben", "cy")
    ben = people[1]
    ben.close_dms()
    await server.start(people)
    await server.live.act(SetStops(people[asked].seat, Stops(always=True)))
    await play(people, lambda: server.live.view().responses)
    await server.restart()  # which loses ben's panel
    pings = [m.content for m in server.messages() if f"<@{ben.id}>" in (m.content or "")]
    assert pings == [f"<@{ben.id}> the table is waiting for responses, if anyone has one."]
