"""/say, whispers, and text typed into the DM."""

import pytest

from bot.tables.pace import MINUTE
from tests.cogs.staging import NAP, ZAP, staged
from tests.support.autopilot import concede, past_the_opening, take_land
from tests.support.scenario import Seat
from tests.support.server import request_text

LOUD = "@everyone **deal** <@1> {W}"


def everything_seen_by(person):
    return "\n".join(m.text for m in (*person.server.messages(viewer=person), *person.dms))


async def test_words_reach_the_channel_and_the_next_panels_and_never_ping(server, people):
    ana, ben, cy = people
    before = len(server.env.http_requests)
    await ana.fill_in(ana.panel, ana.panel.control("talk-form"), LOUD)
    said = server.messages()[-1].text
    assert "💬" in said and "deal" in said and "@everyone" not in said and "**deal**" not in said
    bodies = [r.json for r in server.env.http_requests[before:] if "deal" in request_text(r)]
    assert bodies and not any(body["allowed_mentions"].get("users") for body in bodies)
    await server.restart()
    for person in people:
        assert said.strip() in (await take_land(person)).text
    for person in (cy, ben):
        await take_land(person)
    assert "deal" not in ben.panel.text


async def test_a_whisper_reaches_one_player_and_the_table_sees_only_that(server, people):
    ana, ben, cy = people
    await ben.slash("hand")
    assert [*await ana.suggestions("say", "to")] == [
        n for n in server.live.table.names if n != ana.user.name
    ]
    await ana.slash("say", text="spare me", to=ben.user.name.upper())
    heard = next(m for m in ben.private if "Whisper back" in m.labels)
    assert "spare me" in heard.text and f"<@{ben.id}>" not in heard.text
    await ben.fill_in(heard, heard.control("talk-form"), "never")
    assert "whispers to you: never" in ana.private[-1].text
    assert f"{ana.user.name} whispers to {ben.user.name}." in server.messages()[-2].text
    await cy.slash("hand")
    await cy.slash("log")
    assert "whispers to" in cy.panel.text and "spare me" not in everything_seen_by(cy)


async def test_a_whisper_is_begun_from_the_panel(server, people):
    ana, ben, _ = people
    whom = await ana.click(await ana.click(ana.panel, "More…"), "Whisper…")
    await ana.fill_in(whom, f"talk-form:{server.live.id}:{ben.seat}", "psst")
    assert "psst" in ben.private[-1].text


async def test_text_typed_into_the_dm_is_said_with_one_tap_and_only_once(server, people):
    ana = people[0]
    offers = []
    for text in ("first thought", "truce?"):
        await ana.user.send_dm(text)
        offers.append(ana.dms[-1])
    assert not [m for m in server.messages() if "truce" in m.text]
    assert "typed something since" in (await ana.click(offers[0], "Say it to the table")).text
    await server.restart()
    await ana.click(offers[1], "Say it to the table")
    assert [m.text.endswith("truce?") for m in server.messages()].count(True) == 1
    await ana.user.send_dm("x" * 201)
    assert "too long" in ana.dms[-1].text and "Say it to the table" not in ana.dms[-1].labels


@pytest.mark.parametrize("talk", ["none", "limited", "full"])
async def test_a_whisper_to_a_teammate_obeys_the_talk_option(server, talk):
    seats = [Seat(hand=[ZAP, NAP], team=team) for team in (0, 1, 0, 1)]
    ana, ben, cy, _ = await staged(server, *seats, format="teams")
    async with server.live.change() as play:
        play.table.rules.options = type(play.table.rules.options)(talk=talk)
    shown = await ana.slash("say", text="I hold a zap", to="cy")
    assert ("I hold a zap" in everything_seen_by(cy)) == (talk == "full")
    if talk == "none":
        assert "no team talk" in shown.text
    if talk == "limited":
        await ana.click(shown, "Send anyway")
        assert "I hold a zap" in everything_seen_by(cy)
    await ana.slash("say", text="fear my zap", to="ben")
    await ana.slash("say", text="zap for all")
    assert "fear my zap" in everything_seen_by(ben) and "zap for all" in server.messages()[-1].text


async def test_refusals_and_limits(server):
    ana, ben, cy = people = await server.lobby("ana", "ben", "cy", bots=1)
    assert "hasn't started" in (await ana.slash("say", text="hi")).text
    await server.start(people)
    await past_the_opening(people)
    await concede(cy)
    refusals = {"ana": "That's you", "Ash Bot": "computer player", "cy": "is out", "zed": "Nobody"}
    for name, why in refusals.items():
        assert why in (await ana.slash("say", text="hi", to=name)).text
    assert "watching" in (await server.person("dee").slash("say", text="hi")).text
    assert "1 to 200" in (await ana.slash("say", text="x" * 201)).text
    answers = [(await ben.slash("say", text=f"line {n}")).text for n in range(6)]
    assert ["5 things a minute" in text for text in answers] == [False] * 5 + [True]
    await server.env.advance_time(MINUTE)
    assert "at last" in (await ben.slash("say", text="at last")).text


async def test_forget_me_erases_talk_and_a_newcomer_reads_no_old_whisper(server, people):
    ana, ben, cy = people
    await ana.slash("say", text="secret-said")
    await ana.user.send_dm("secret-typed")
    await cy.slash("say", text="for ben alone", to=ben.user.name)
    await concede(ana)
    await ana.click(await ana.slash("forget-me"), "Yes, erase my data")
    rows = await server.app.database.rows("SELECT record FROM tables UNION SELECT text FROM unsent")
    assert "secret-" not in repr(rows)
    dee = server.person("dee")
    await ben.slash("table replace", player=ben.user.name, newcomer=dee.member)
    for voter in (cy, dee):
        await voter.click(server.board, "Yes, seat them")
    assert "Your hand" in dee.panel.text and "for ben alone" not in everything_seen_by(dee)
