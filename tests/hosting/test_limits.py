"""The limits that docs/hosting.md states, from a player's side."""

import pytest

from bot.cards.card import basic_land
from tests.cogs.test_lists import DECK, cube
from tests.support.cards import needs_shared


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
async def test_a_shelf_fills_up(server, kind, most, text):
    ana = server.person("ana")
    for number in range(most - 1):
        await server.app.shelf.put(ana.id, kind, f"list {number}", [basic_land("Forest")])
    assert "Saved" in (await ana.paste(f"{kind} import", text, name="last")).text
    assert f"{most} {kind}s" in (await ana.paste(f"{kind} import", text, name="more")).text
    assert len(await server.app.shelf.sizes(ana.id, kind)) == most


@pytest.mark.parametrize(
    ("fits", "too_much", "words"),
    [
        (b"1 Forest\n" * 5_000, b"1 Forest\n" * 5_001, "5,000"),
        (b"1000 Forest\n" * 5, b"1000 Forest\n" * 5 + b"1 Island", "limit is 5,000"),
        (b"40 Forest" + b" " * (10**6 - 9), b"40 Forest" + b" " * 2**20, "1 MB"),
    ],
    ids=["lines", "cards", "bytes"],
)
async def test_a_list_is_taken_up_to_its_limits(server, fits, too_much, words):
    ana = server.person("ana")
    assert "Saved" in (await ana.slash("deck import", name="a", file=("a.txt", fits))).text
    assert words in (await ana.slash("deck import", name="b", file=("b.txt", too_much))).text
    assert list(await server.app.shelf.sizes(ana.id, "deck")) == ["a"]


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
