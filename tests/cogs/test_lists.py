import threading
from dataclasses import replace

import pytest
from msgspec import msgpack

from bot.cards.starter import starter_set
from bot.oracle.coverage import share_automatic
from tests.support.cards import needs_shared
from tests.support.mtgjson_server import set_entry, write_file
from tests.support.server import QUICK, simulated_server

SPELLS = [card.name for card in starter_set().cards if not card.is_basic_land]
DECK = "\n".join(["20 Forest", *(f"2 {name}" for name in SPELLS[:10])])


def cube(size):
    return "\n".join(SPELLS[:size])


async def test_a_pasted_deck_is_saved_listed_and_deleted(server):
    ana, ben = server.person("ana"), server.person("ben")
    saved = await ana.paste("deck import", DECK, name="Green: stuff")
    assert saved.ephemeral and "40 cards; 100% play automatically" in saved.text
    assert "Green: stuff" in (await ana.slash("deck list")).text
    assert "no saved decks" in (await ben.slash("deck list")).text
    assert list(await ana.suggestions("deck delete", "name", "gre")) == ["Green: stuff"]
    await ana.slash("deck delete", name="green stuff")
    assert "no saved deck called" in (await ana.slash("deck delete", name="green stuff")).text


@pytest.mark.parametrize("name", ["Modern: Burn", " two  spaces ", "Ünïcode\u200b", "a:b:c"])
async def test_a_list_answers_to_the_name_that_it_was_given(server, name):  # F67
    ana = server.person("ana")
    await ana.paste("deck import", DECK, name=name)
    await ana.slash("cube import", name=name, file=("cube.txt", cube(60).encode()))
    for kind in ("deck", "cube"):
        assert "Deleted" in (await ana.slash(f"{kind} delete", name=name)).text
        assert not await server.app.saved_lists.sizes(ana.id, kind)


async def test_a_button_accepts_the_suggestions(tmp_path, monkeypatch):  # F67
    monkeypatch.setattr("tests.support.server.MTGJSON", None)
    async with simulated_server(tmp_path) as server:
        ana, last = server.person("ana"), SPELLS[9]
        refused = await ana.paste("deck import", f"{DECK}x\nSideboard\n1 {last}y", name="mine")
        assert "not saved" in refused.text and "this has 38" in refused.text
        stale = await ana.paste("deck import", f"{DECK}x", name="other")
        assert stale.labels == [f"Use {last}"]
        refused = await ana.paste("deck import", f"{DECK}x\nSideboard\n1 {last}y", name="mine")
        assert "import it again" in (await ana.click(stale, f"Use {last}")).text
        await ana.click(refused, "Use the first suggestion for each")
        assert "Saved your deck “mine”" in refused.text and not refused.labels
        assert await server.app.saved_lists.sizes(ana.id, "deck") == {"mine": 40}
        assert [c.name for c in await server.app.saved_lists.sideboard(ana.id, "mine")] == [last]


async def test_an_import_names_its_manual_cards(server):  # F67
    (server.settings.home / "manual.txt").write_text(SPELLS[3])
    saved = await server.person("ana").paste("deck import", DECK, name="mine")
    assert f"✋ 1 card that you work by hand\n{SPELLS[3]}" in saved.text


async def test_a_deck_saved_before_sideboards_has_none(server):
    card = starter_set().cards[0]
    row = 1, "deck", "Modern Burn", 40, msgpack.encode([(card, 40)])
    await server.app.database.write("INSERT INTO lists VALUES (?, ?, ?, ?, ?)", *row)
    assert await server.app.saved_lists.get(1, "deck", "Modern: Burn") == [card] * 40
    assert await server.app.saved_lists.sideboard(1, "Modern Burn") == []


@pytest.mark.parametrize(
    "data",
    [b"", b"\x89PNG\r\n\x1a\n" + bytes(200), b"999999999 Forest", b"3 Forest", bytes(2**21)],
    ids=["empty", "picture", "huge count", "short", "large"],
)
async def test_a_bad_file_keeps_the_earlier_deck(server, data):
    ana = server.person("ana")
    await ana.slash("deck import", name="mine", file=("deck.txt", DECK.encode()))
    reply = await ana.slash("deck import", name="mine", file=("deck.txt", data))
    assert "Saved" not in reply.text
    assert await server.app.saved_lists.sizes(ana.id, "deck") == {"mine": 40}


@needs_shared
async def test_unknown_names_come_with_their_lines_and_near_matches(server):
    text = f"{DECK}\n4 Lightnig Bolt\n1 Card From The Future\n4 Shock (ZZZ) 1"
    reply = await server.person("ana").paste("deck import", text, name="burn")
    assert "44 cards" in reply.text
    assert "Line 12: “Lightnig Bolt”. Did you mean Lightning Bolt" in reply.text
    assert "Line 13: “Card From The Future”" in reply.text


async def test_a_cube_stands_in_for_the_set(server):
    ana = server.person("ana")
    await ana.paste("cube import", cube(50), name="tiny")
    await ana.slash("table create", cube="tiny", bots=3)
    assert "the cube tiny" in server.board.text and "Ready" not in server.board.text
    assert "too small: it had 50 cards when it was chosen" in server.board.text
    assert "4 packs of 15 need 60" in (await ana.slash("table start")).text
    assert len(server.live.table.seats) == 4

    await ana.paste("cube import", cube(60), name="tiny")
    await ana.slash("table start")
    dealt = [card.name for pack in server.live._game.setup.libraries for card in pack]
    assert sorted(dealt) == sorted(SPELLS[:60])


async def test_a_player_brings_a_deck_and_the_others_get_sealed_ones(server):
    people = await server.lobby("ana", "ben", format="teams", bots=2)
    ana = people[0]
    await ana.paste("deck import", f"{DECK}\n\n2 {SPELLS[20]}", name="kept: 1")
    shown = await ana.click(server.board, "My deck")
    await ana.select(shown, shown.control("use-deck"), "kept: 1")
    assert "Your own may have ✋ cards" in server.board.text
    assert "Every card plays automatically" not in server.board.text
    await server.start(people)
    decks = server.live._game.setup.libraries
    assert {card.name for card in decks[ana.seat]} == {"Forest", *SPELLS[:10]}
    assert [len(deck) for deck in decks] == [40] * 4
    sideboards = server.live.setup.sideboards
    assert [card.name for card in sideboards[ana.seat]] == [SPELLS[20]] * 2
    assert sum(map(len, sideboards)) == 2


async def test_a_lobby_counts_cards_that_were_made_manual_since_the_last_one(server):
    await server.lobby("ana")
    assert "Every card plays automatically" in server.board.text
    (server.settings.home / "manual.txt").write_text(cube(60))
    server.channel = server.guild.create_text_channel("second")
    await server.lobby("ben")
    assert "% of cards play automatically" in server.board.text


async def test_the_set_picker_shows_coverage_once_it_is_known(server):  # F64
    ana = server.person("ana")
    (server.settings.home / "manual.txt").write_text(cube(60), encoding="utf-16")
    title = "Clans of the High Moor (STARTER)"
    assert title in await ana.suggestions("table create", "set", "clans")
    await ana.slash("table create")
    share = int(server.live.table.packs.automatic * 100)
    assert 0 < share < 100
    assert f"{title} · {share}% automatic" in await ana.suggestions("table create", "set", "clans")


async def test_the_set_picker_reads_sets_that_nobody_has_opened(tmp_path, monkeypatch):  # F64
    (tmp_path / "sets").mkdir()
    write_file(tmp_path / "sets", "TST", set_entry(type="expansion"))
    write_file(tmp_path / "sets", "BAD", set_entry("BAD", type="expansion") | {"booster": {}})
    monkeypatch.setattr("tests.support.server.MTGJSON", tmp_path / "sets")
    threads = []

    def counting(weights):
        threads.append(threading.current_thread())
        return share_automatic(weights)

    monkeypatch.setattr("bot.tables.dealer.share_automatic", counting)
    async with simulated_server(tmp_path, replace(QUICK, sets_ahead=3)) as server:
        ana = server.person("ana")

        async def offered():
            titles = await ana.suggestions("table create", "set")
            return {code: title.partition(" · ")[2] for title, code in titles.items()}

        assert await offered() == {"STARTER": "", "TST": "", "BAD": ""}
        assert await offered() == {"STARTER": "100% automatic", "TST": "100% automatic"}
        await server.restart()
        assert (await offered())["TST"] == "100% automatic"
        assert len(threads) == 2 and threading.main_thread() not in threads
        (tmp_path / "manual.txt").write_text(cube(60))
        assert (await offered())["STARTER"] == ""
        assert (await offered())["STARTER"] not in ("", "100% automatic")


async def test_a_lobby_says_where_commons_stand_in(tmp_path, monkeypatch):  # F65
    entry = set_entry()
    for booster in entry["booster"].values():
        booster["sheets"]["bonus"] = {"cards": {"in a file that cannot be had": 1}}
        booster["boosters"][0]["contents"]["bonus"] = 1
    (tmp_path / "sets").mkdir()
    write_file(tmp_path / "sets", "TST", entry)
    monkeypatch.setattr("tests.support.server.MTGJSON", tmp_path / "sets")
    async with simulated_server(tmp_path) as server:
        await server.lobby("ana", set="TST")
        assert "commons stand in" in server.board.text
