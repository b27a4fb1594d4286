"""Two players, and decks built from a sealed pool."""

from collections import Counter

import pytest

from bot.cards.card import BASIC_LANDS
from bot.errors import Refusal
from bot.tables import pools
from bot.tables.pools import Build, Pool
from tests.support.made_up import creature


def offered(message, verb):
    return message.values(message.control(verb))


def deck_of(person):
    return Counter(card.name for card in person.server.live.setup.libraries[person.seat])


async def open_builder(person):
    choosing = await person.click(person.server.board, "My deck")
    return await person.click(choosing, "See and change the deck")


async def test_a_lobby_that_is_one_short_suggests_a_duel(server):
    (ana,) = await server.lobby("ana")
    assert "Play a duel" not in server.board.labels
    ben = server.person("ben")
    await ben.click(server.board, "Join")
    assert "Just the two of you?" in server.board.text
    assert "Only the host" in (await ben.click(server.board, "Play a duel")).text
    await ana.click(server.board, "Play a duel")
    refused = await server.person("cy").click(server.board, "Join")
    assert "it seats 2" in refused.text and "another format" in refused.text
    await server.start([ana, ben])
    assert [deck_of(person).total() for person in (ana, ben)] == [40, 40]
    assert "Mulligan to 6" in ana.panel.labels


async def test_the_seventh_person_is_told_of_nights(server):
    await server.lobby("ana", bots=5)
    assert "/night" in (await server.person("gus").click(server.board, "Join")).text


async def test_the_deck_that_was_built_is_the_deck_that_is_played(server):
    (ana,) = await server.lobby("ana", format="duel", bots=3)
    builder = await open_builder(ana)
    assert "Your deck: 40 cards" in builder.text
    added = offered(builder, "build-add")[0]
    cut = next(name for name in offered(builder, "build-cut") if name != added)
    (stored,) = await server.app.database.rows("SELECT source FROM builds")
    pool, before = await server.app.pools.get(ana.id, pools.Source(server.live.id, stored[0]))
    assert pool.copies.total() > 70

    await ana.select(builder, builder.control("build-add"), added)
    await server.restart()
    await ana.select(builder, builder.control("build-cut"), cut)
    await ana.fill_in(builder, builder.control("build-lands-form"), "10 Forest, 9 islands")
    assert "9 Island, 10 Forest" in builder.text and "Your deck: 42 cards" in builder.text
    await server.start([ana])
    spells = Counter(before.cards) + Counter([added]) - Counter([cut])
    assert deck_of(ana) == spells + Counter(Forest=10, Island=9)
    assert not await server.app.database.rows("SELECT * FROM builds")
    assert "already started" in (await ana.click(builder, "Build for me")).text


async def test_every_card_of_a_pool_is_on_a_page_and_joining_again_opens_no_other(server):
    _, ben = await server.lobby("ana", "ben", format="duel")

    async def pages():
        builder, seen = await open_builder(ben), []
        while builder.text not in seen:
            seen.append(builder.text)
            await ben.click(builder, next(x for x in builder.labels if x.startswith("▶")))
        return seen

    first = await pages()
    pool, _ = await server.app.pools.get(ben.id, pools.Source.sealed(server.live.table))
    assert all(f"**{name}**" in "".join(first) for name in pool.cards)
    await ben.click(server.board, "Leave")
    await ben.click(server.board, "Join")
    server.seed += 1
    assert await pages() == first


RED, BLUE = creature("Imp", cost="{R}{R}"), creature("Eel", cost="{1}{U}")


def test_a_deck_holds_no_more_than_its_pool_and_lands_make_up_forty():
    pool = Pool.of({RED: 12, BLUE: 1})
    build = pool.add(Build({"Imp": 12}), ["Imp", "Eel", "Eel", "Ox"])
    assert build.cards == {"Imp": 12, "Eel": 1}
    assert pool.basics(build) == {"Mountain": 24, "Island": 3}
    assert len(pool.deck(pools.with_lands(build, "2 swamp"))) == 40
    assert pool.basics(Build()) == dict.fromkeys(BASIC_LANDS, 8)


def test_a_small_pool_plays_all_its_colours():
    cards = [creature(f"Beast {color}", cost=f"{{{color}}}") for color in "WUBRG"]
    assert Pool.of(dict.fromkeys(cards, 2)).suggestion().cards == {c.name: 2 for c in cards}


@pytest.mark.parametrize("typed", ["Forest", "9 Forest 8", "9 Wastes", "-1 Forest", "61 Forest"])
def test_lands_that_cannot_be_read_or_are_too_many_are_refused(typed):
    with pytest.raises(Refusal, match="basic lands"):
        pools.with_lands(Build(), typed)


def test_a_deck_has_a_limit():
    with pytest.raises(Refusal, match="100 cards"):
        Pool.of({RED: 200}).add(Build({"Imp": 100}), ["Imp"])
