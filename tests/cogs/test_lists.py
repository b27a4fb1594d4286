import pytest

from bot.cards.starter import starter_set
from tests.support.cards import needs_shared

SPELLS = [card.name for card in starter_set().cards if not card.is_basic_land]
DECK = "\n".join(["20 Forest", *(f"2 {name}" for name in SPELLS[:10])])


def cube(size):
    return "\n".join(SPELLS[:size])


async def test_a_pasted_deck_is_saved_listed_and_deleted(server):
    ana, ben = server.person("ana"), server.person("ben")
    saved = await ana.paste("deck import", DECK, name="Green: stuff")
    assert saved.ephemeral and "40 cards; 100% play automatically" in saved.text
    assert "Green stuff" in (await ana.slash("deck list")).text
    assert "no saved decks" in (await ben.slash("deck list")).text
    assert list(await ana.suggestions("deck delete", "name", "gre")) == ["Green stuff"]
    await ana.slash("deck delete", name="green stuff")
    assert "no saved deck called" in (await ana.slash("deck delete", name="green stuff")).text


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
    assert "the cube tiny" in server.board.text
    assert "4 packs of 15 need 60" in (await ana.slash("table start")).text
    assert len(server.live.table.seats) == 4

    await ana.paste("cube import", cube(60), name="tiny")
    await ana.slash("table start")
    dealt = [card.name for pack in server.live._game.setup.libraries for card in pack]
    assert sorted(dealt) == sorted(SPELLS[:60])


async def test_a_player_brings_a_deck_and_the_others_get_sealed_ones(server):
    people = await server.lobby("ana", "ben", format="teams", bots=2)
    ana = people[0]
    await ana.paste("deck import", DECK, name="mine")
    shown = await ana.click(server.board, "My deck")
    await ana.select(shown, shown.control("use-deck"), "mine")
    await server.start(people)
    decks = server.live._game.setup.libraries
    assert {card.name for card in decks[ana.seat]} == {"Forest", *SPELLS[:10]}
    assert [len(deck) for deck in decks] == [40] * 4


async def test_a_lobby_counts_cards_that_were_made_manual_since_the_last_one(server):
    await server.lobby("ana")
    assert "Every card plays automatically" in server.board.text
    (server.settings.home / "manual.txt").write_text(cube(60))
    server.channel = server.guild.create_text_channel("second")
    await server.lobby("ben")
    assert "% of cards play automatically" in server.board.text
