"""Discord's errors, and its limits that simcord does not check, beyond those in tests/cogs."""

from dataclasses import replace
from unittest.mock import patch

import aiohttp
import discord
import pytest
from discord import app_commands

from bot.ui.delivery import payload
from bot.ui.delivery.courier import choices
from bot.ui.screen import Block, File, Screen
from tests.support.autopilot import past_the_opening, play
from tests.support.server import QUICK, simulated_server


def land(panel):
    return next(label for label in panel.labels if "Forest" in label)


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060)])
async def test_an_action_whose_acknowledgement_is_refused_never_runs(server, caplog, status, code):
    ana, *_ = await server.game("ana", "ben", "cy")
    version, panel = server.live.table.version, ana.panel
    server.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await ana.user.click(panel, label=land(panel))
    assert server.live.table.version == version and str(code) in caplog.text
    await ana.click(panel, land(panel))
    assert server.live.table.version == version + 1


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_panel_whose_token_has_died_is_forgotten(server, status, code):
    ana, ben, cy = await server.game("ana", "ben", "cy")
    panel = await ana.click(server.board, "My hand")
    await ana.click(panel, land(panel))
    token = next(r.path for r in reversed(server.env.http_requests) if "/callback" in r.path)
    token = token.split("/")[3]
    server.env.inject_error("*", f"/webhooks/*/{token}*", status=status, code=code, times=None)
    before, dms = len(server.env.http_requests), len(ana.dms)
    await ben.click(ben.panel, land(ben.panel))
    await cy.click(cy.panel, land(cy.panel))
    assert len(ana.dms) == dms + 1 and "Draft" in ana.dms[-1].text
    assert sum(token in request.path for request in server.env.http_requests[before:]) == 1


async def test_a_dm_channel_is_opened_once_and_outlasts_a_restart(server):
    people = await server.game("ana", "ben", "cy")
    await server.restart()
    await past_the_opening(people)
    assert len(people[0].dms) == 2
    assert sum(r.path == "/users/@me/channels" for r in server.env.http_requests) == len(people)


async def test_with_no_room_for_a_thread_the_table_takes_the_channel(server):
    path = f"/channels/{server.channel.id}/threads"
    server.env.inject_error("POST", path, status=400, code=160006, times=None)
    await server.lobby("ana", thread=True)
    assert server.live.table.channel == server.channel.id
    assert "couldn't open a thread" in (await server.person("ben").slash("table create")).text


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (400, 50045), (413, 0)])
async def test_a_message_that_is_too_large_goes_as_plain_text(tmp_path, status, code):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        people = await server.lobby("ana", bots=2)
        path = f"/channels/{people[0].user.dm_channel.id}/messages"
        server.env.inject_error("POST", path, status=status, code=code)
        await server.start(people)
        (message,) = people[0].dms
        assert not message.attachments and "Your hand" in message.content and message.labels
        assert str(code) in server.errors.pop()


async def test_a_dm_that_is_rejected_twice_is_not_taken_for_closed_dms(server):
    people = await server.lobby("ana", "ben", "cy")
    ben = people[1]
    path = f"/channels/{ben.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=400, code=50035, times=2)
    await server.start(people)
    server.errors.clear()
    assert ben.panel.ephemeral and "Privacy Settings" not in ben.panel.content
    assert not await server.app.courier.dms_closed(ben.id)


@pytest.mark.parametrize(
    "failure",
    [
        ConnectionResetError(),
        TimeoutError(),
        aiohttp.ServerDisconnectedError(),
        discord.RateLimited(45),
    ],
    ids=lambda failure: type(failure).__name__,
)
async def test_a_failure_that_is_no_http_error_is_waited_out(server, failure):
    ana, *_ = await server.game("ana", "ben", "cy")
    with patch.object(discord.PartialMessage, "edit", side_effect=failure):
        await ana.click(ana.panel, land(ana.panel))
    assert "**ana**, **ben** and **cy**" in server.board.text
    await server.env.advance_time(QUICK.retry_delay + 1)
    assert "Waiting for **ben** and **cy**" in server.board.text


@pytest.mark.parametrize("permission", ["Embed Links", "Attach Files"])
async def test_a_permission_lost_in_mid_game_is_named_with_no_refused_request(tmp_path, permission):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        ana, ben, _ = await server.game("ana", "ben", "cy")
        lost = discord.Permissions.all()
        setattr(lost, permission.lower().replace(" ", "_"), False)
        edits = len(server.requests("PATCH", server.channel))
        with patch.object(discord.TextChannel, "permissions_for", return_value=lost):
            await ana.click(ana.panel, land(ana.panel))
        assert any(f"I need {permission}" in message.text for message in ben.dms)
        assert len(server.requests("PATCH", server.channel)) == edits
        await ben.slash("draft", choice="Forest")
        assert "Waiting for **cy**" in server.board.text


async def test_every_command_is_acknowledged_before_any_other_work(server):
    people = await server.game("ana", "ben", "cy")
    await past_the_opening(people)
    commands = [c for c in server.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    assert len(server.bot.tree.get_commands()) <= 100 and len(commands) > 30
    requests, database = server.env.http_requests, server.app.database
    for command in commands:
        before, early = len(requests), []

        def spy(before=before, early=early, real=database._require_open):
            early.extend([command] if len(requests) == before else [])  # noqa: B023
            real()

        options = {p.display_name: _value(p, people[1]) for p in command.parameters if p.required}
        with patch.object(database, "_require_open", spy):
            result = await people[0].member.slash(server.channel, command.qualified_name, **options)
        assert result.acknowledged and not early, command.qualified_name
        assert requests[before].path.endswith("/callback"), command.qualified_name
        assert len(command.name) <= 32


def _value(parameter, person):
    if parameter.choices:
        return parameter.choices[0].value
    return {"user": person.member, "boolean": True, "integer": 1}.get(parameter.type.name, "word")


async def test_a_game_keeps_to_its_budget_of_requests_and_never_pins(server):
    people = await server.game("ana", "ben", "cy", "di")
    await past_the_opening(people)
    version, before = server.live.table.version, len(server.env.http_requests)
    await play(people, lambda: server.live.view().turn == 5)
    paths = [request.path for request in server.env.http_requests[before:]]
    counted = [path for path in paths if not path.startswith(("/interactions", "/webhooks"))]
    assert len(counted) / (server.live.table.version - version) <= 2.2
    assert not any("/pins" in path for path in paths)  # so a channel with 250 pins is no matter


def test_autocomplete_is_clamped():
    offered = choices([("", "nameless"), ("long", "v" * 101), *[("n" * 300, "v")] * 99])
    assert len(offered) == 25
    assert all(0 < len(choice.name) <= 100 and len(choice.value) <= 100 for choice in offered)


@pytest.mark.parametrize(("megabytes", "sent"), [([30, 1], 1), ([0] * 11, 10), ([9, 9, 9, 1], 3)])
async def test_files_and_embeds_are_kept_within_the_limits(megabytes, sent):
    files = [File(f"{n}.png", bytes(size * 2**20)) for n, size in enumerate(megabytes)]
    blocks = [Block("t" * 300, "x" * 300, picture=file.name) for file in files * 3]
    message = payload.for_sending(Screen("x" * 3_000, blocks, files=files))
    names = {f"attachment://{file.filename}" for file in message["files"]}
    assert len(names) == sent and len(message["content"]) <= 2_000
    assert len(message["embeds"]) <= 10 and sum(map(len, message["embeds"])) <= 6_000
    assert all(embed.image.url in (None, *names) for embed in message["embeds"])
