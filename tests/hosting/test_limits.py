"""The limits that docs/playing.md and docs/hosting.md state, from a player's side."""

import discord
import pytest

from bot.cards.card import basic_land
from bot.engine.prompts import Answer
from bot.errors import Refusal
from bot.tables import prefs
from tests.cogs.staging import BEAR, NAP, staged
from tests.cogs.test_lists import DECK, cube
from tests.support.autopilot import answer, awaited, passive, play, use_tool
from tests.support.cards import needs_shared
from tests.support.made_up import instant
from tests.support.scenario import Seat


async def test_a_server_has_twenty_five_tables_at_most(server):
    hosts = [server.person(f"host{n}") for n in range(26)]
    for host in hosts[:25]:
        await host.slash("table create")
    assert "25 tables" in (await hosts[25].slash("table create")).text
    await hosts[0].slash("table leave")
    assert "is open" in (await hosts[25].slash("table create")).text


async def test_a_sixth_table_cannot_be_joined(server):
    ana, ben = server.person("ana"), server.person("ben")
    await ben.slash("table create")
    for _ in range(5):
        await ana.slash("table create")
    assert "5 tables" in (await ana.slash("table join")).text
    assert server.live.table.people == [ben.id]


@pytest.mark.parametrize(("kind", "most", "text"), [("deck", 50, DECK), ("cube", 10, cube(60))])
async def test_saved_lists_fill_up(server, kind, most, text):
    ana = server.person("ana")
    for number in range(most - 1):
        await server.app.saved_lists.put(ana.id, kind, f"list {number}", [basic_land("Forest")])
    assert "Saved" in (await ana.paste(f"{kind} import", text, name="last")).text
    assert f"{most} {kind}s" in (await ana.paste(f"{kind} import", text, name="more")).text
    assert len(await server.app.saved_lists.sizes(ana.id, kind)) == most


@pytest.mark.parametrize(
    ("fits", "too_much", "words"),
    [
        (b"1 Forest\n" * 5_000, b"1 Forest\n" * 5_001, "5,000"),
        (b"1000 Forest\n" * 5, b"1000 Forest\n" * 5 + b"1 Island", "limit is 5,000"),
        (b"40 Forest" + b" " * (2**20 - 9), b"40 Forest" + b" " * (2**20 - 8), "1 MB"),
    ],
    ids=["lines", "cards", "bytes"],
)
async def test_a_list_is_taken_up_to_its_limits(server, fits, too_much, words):
    ana = server.person("ana")
    assert "Saved" in (await ana.slash("deck import", name="a", file=("a.txt", fits))).text
    assert words in (await ana.slash("deck import", name="b", file=("b.txt", too_much))).text
    assert list(await server.app.saved_lists.sizes(ana.id, "deck")) == ["a"]


@needs_shared
async def test_only_the_first_fifty_unknown_names_get_suggestions(server):
    read = await server.app.catalog.read_list("\n".join(f"1 Lightnig Bolt{n}" for n in range(60)))
    assert [bool(each.suggestions) for each in read.unknown] == [True] * 50 + [False] * 10


async def test_terms_and_team_talk_take_two_hundred_characters(server):
    ana, *_ = await server.game("ana", "ben", "cy", "di", format="team-chieftains")
    version = server.live.table.version
    assert "200 characters" in (await ana.slash("treaty", terms="x" * 201)).text
    assert "200 characters" in (await ana.slash("team say", text="x" * 201)).text
    assert server.live.table.version == version
    await ana.slash("treaty", terms="x" * 200)
    await ana.slash("team say", text="x" * 200)
    assert server.live.table.treaty and server.live.table.talk


async def test_a_tool_takes_amounts_up_to_a_thousand(server):
    ana, *_ = await staged(server, Seat(hand=[NAP]), Seat(), Seat())
    await use_tool(ana, "life", ana, "gain", 1_001)
    assert "⚠️" in ana.panel.text and ana.own.life == 20
    await answer(ana, 1_000)
    assert ana.own.life == 1_020


async def test_a_note_takes_two_hundred_characters(server):
    ana, *_ = await staged(server, Seat(hand=[NAP], battlefield=[BEAR]), Seat(), Seat())
    await use_tool(ana, "note", "Bear")
    with pytest.raises(Refusal, match="200"):  # the form itself takes no more
        await server.live.act(Answer(ana.seat, awaited(ana).id, text="x" * 201))
    await answer(ana, "x" * 200)
    assert "x" * 200 in server.board.text


async def test_the_battlefield_holds_a_thousand_permanents(server):
    ana, *_ = await staged(server, Seat(hand=[NAP]), Seat(), Seat())
    await use_tool(ana, "token", "Food", ana, 1_000)
    assert "1000× Food" in server.board.text and "at most" not in server.board.text
    await use_tool(ana, "token", "Food", ana, 1)
    assert "1000× Food" in server.board.text and "at most 1,000 permanents" in server.board.text


async def test_a_game_is_a_draw_after_two_hundred_turns(server):
    people = await staged(server, Seat(hand=[NAP]), Seat(), Seat(), turn=199)
    await play(people, decide=passive)
    assert "reached the turn limit" in server.board.text and "200 turns" in server.board.text


async def test_a_server_lists_twenty_five_channels(server):
    role = server.guild.create_role("boss", permissions=discord.Permissions(manage_guild=True))
    boss = server.person("boss", roles=[role])
    channels = [server.guild.create_text_channel(f"room-{n}") for n in range(26)]
    for channel in channels[:25]:
        assert channel.mention in (await boss.slash("server", allow=channel)).text
    assert "25 channels" in (await boss.slash("server", allow=channels[25])).text


async def test_twenty_cards_can_be_muted(server):
    hand = [instant(f"Trick {n}", "You gain 1 life.") for n in range(21)]
    ana, *_ = await staged(server, Seat(hand=hand), Seat(), Seat())
    shown, names = await ana.slash("prefs"), [card.name for card in hand]
    assert "20 such cards" in (await ana.select(shown, shown.control("mute"), *names)).text
    await ana.select(shown, shown.control("mute"), *names[:20])
    assert len(ana.view.stops.muted) == 20


async def test_preferences_in_memory_are_bounded_and_none_are_lost(server, monkeypatch):
    monkeypatch.setattr(prefs, "_CACHED", 3)
    preferences = server.app.preferences
    for user in range(9):
        await preferences.change(user, always_ask=True)
    assert len(preferences._cache) == 3 and (await preferences.get(0)).always_ask
