"""/league, /stats and /collection."""

from collections import Counter
from dataclasses import replace
from io import BytesIO
from unittest.mock import patch

from PIL import Image

from bot.tables.league import Standing, as_csv
from tests.support.autopilot import concede, play
from tests.support.playgroup import attached, greedy, manager, short_game, standings
from tests.support.server import QUICK, simulated_server


def kept(live, person):
    seat = live.table.seat_of(person.id)
    return Counter(card.name for card in live.view(seat).seats[seat].keeps)


async def collected(person, season=0):
    cards = await person.server.app.collections.cards(person.id, season)
    return Counter(card.name for card in cards.elements())


async def test_only_a_manager_starts_and_ends_a_season(server):
    ana, boss = server.person("ana"), manager(server)
    assert "no season yet" in (await ana.slash("league standings")).text
    assert "Manage Server" in (await ana.slash("league start")).text
    await boss.slash("league start", name="Winter")
    assert "Winter has begun" in server.messages()[-1].text
    assert "running already" in (await boss.slash("league start")).text
    assert "Manage Server" in (await ana.slash("league end")).text
    await boss.click(await boss.slash("league end"), "Yes, end the season")
    assert "Winter: final standings" in server.messages()[-1].text
    assert "No season is running" in (await boss.slash("league end")).text
    assert "another name" in (await boss.slash("league start", name="WINTER")).text
    assert "1 to 40" in (await boss.slash("league start", name="x" * 41)).text
    with patch("bot.tables.league.MOST_SEASONS", 1):
        assert "can have 1" in (await boss.slash("league start")).text
    assert "belongs to a server" in (await ana.dm_slash("league standings")).text


async def test_a_season_counts_its_own_games_among_people(server):
    ana, ben, cy = people = [server.person(name) for name in ("ana", "ben", "cy")]
    boss = manager(server)
    before = await short_game(people)
    await boss.slash("league start")
    games = [await short_game([ben, cy, ana])]
    await short_game([cy, ben], format="duel")
    await ana.slash("table create", bots=2)
    await server.start([ana])
    await ana.slash("treaty", terms="peace")
    assert server.live.view().outcome.result == "treaty"
    games.append(server.live)
    await server.restart()
    season = [["1", "cy", "6", "2", "1", "0"], ["2", "ben", "6", "2", "1", "0"]]
    rows = await standings(ana)
    assert sorted(row[1:] for row in rows[:2]) == sorted(row[1:] for row in season)
    assert [row[0] for row in rows] == ["1", "1", "3"] and rows[2][1:3] == ["ana", "1"]

    stats = (await ana.slash("stats")).text
    assert "among people:** 1st ×1, 3rd ×1" in stats and stats.count("Placings") == 2
    in_season = kept(games[0], ana) + kept(games[1], ana)
    assert await collected(ana, 1) == in_season
    assert await collected(ana) == in_season + kept(before, ana)

    await boss.click(await boss.slash("league end"), "Yes, end the season")
    await short_game(people)
    await boss.slash("league start")
    assert await standings(ben, season="season 1") == rows
    assert [*await ben.suggestions("league standings", "season")] == ["Season 2", "Season 1"]
    await cy.click(await cy.slash("forget-me"), "Yes, erase my data")
    assert [row[1:3] for row in await standings(ben, season="Season 1")] == [
        ["ben", "6"],
        ["ana", "1"],
    ]
    assert "kept no cards" in (await cy.slash("collection")).text


async def test_handing_a_seat_to_a_bot_does_not_void_the_game(server):
    await manager(server).slash("league start")
    ana, ben, cy = await server.game("ana", "ben", "cy")
    await cy.slash("table replace", player="cy")
    for person in (cy, ben):
        await concede(person)
    assert [row[1] for row in await standings(ana)] == ["ana", "ben", "cy"]


async def test_names_stay_text_in_the_message_the_picture_and_the_file(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        await manager(server).slash("league start", name="@everyone **x**")
        people = [server.person("a", nick="=cmd|'/c x'!A1"), server.person("b", nick="@here 龍")]
        await short_game(people, format="duel")
        assert [row[1] for row in await standings(people[0])] == ["'=cmd|'/c x'!A1", "'@here 龍"]
        posted = server.messages()[-1]
        assert "@everyone" not in posted.text and "**x**" not in posted.text
        assert Image.open(BytesIO(attached(posted, "standings.png"))).width == 560


def test_no_part_of_a_name_starts_a_formula():
    text = as_csv([Standing(1, 'a;=1+1;"-2', 3, 1, 1, 0)]).decode("utf-8-sig")
    assert text.splitlines()[1] == """1,"a;'=1+1;'""-2",3,1,1,0"""


async def test_a_collection_is_browsed_and_exported(server):
    people = [server.person(name) for name in ("ana", "ben", "cy")]
    ana = people[0]
    assert "kept no cards" in (await ana.slash("collection")).text
    owned = Counter()
    for server.seed in (1, 2):
        owned += kept(await short_game(people, turns=2), ana)
    shown, seen = await ana.dm_slash("collection"), ""
    assert f"Your collection: {owned.total()} cards" in shown.text
    while shown.text not in seen:
        seen += shown.text
        await ana.click(shown, next(label for label in shown.labels if label.startswith("▶")))
    assert all(f"**{name}**" in seen for name in owned)
    exported = attached(await ana.click(shown, "Export"), "cards.txt")
    read = await server.app.catalog.read_list(exported)
    assert Counter(card.name for card in read.main_cards) == owned


async def test_a_closed_table_leaves_the_picks_and_no_placing(server):
    ana, *_ = people = [server.person(name) for name in ("ana", "ben", "cy")]
    await ana.slash("table create", bots=2)
    await server.start([ana])
    await play([ana], lambda: server.live.view().turn == 3, decide=greedy)
    await ana.click(await ana.slash("table end"), "Yes, end it for everyone")
    assert (await collected(ana)).total() == 2 and not await collected(people[1])
    assert not await server.app.database.rows("SELECT * FROM placings")


async def test_a_full_collection_takes_only_more_copies_and_says_so(server):
    ana, *_ = people = [server.person(name) for name in ("ana", "ben", "cy")]
    with (
        patch("bot.tables.collection.MOST_PRINTINGS", 4),
        patch("bot.ui.actions.pools.MOST_PRINTINGS", 4),
    ):
        await short_game(people)
        first = await collected(ana)
        await short_game(people)
        assert len(first) == 4 and await collected(ana) == first + first
        assert "It is full" in (await ana.slash("collection")).text
