"""A playgroup's Friday and Saturday, by clicks and slash commands alone."""

from collections import Counter

from bot.cards.card import BASIC_LANDS
from tests.end_to_end.test_games import all_out
from tests.support.autopilot import computer, concede, make_tokens, play
from tests.support.playgroup import (
    attached,
    channel_of,
    greedy,
    manager,
    night_message,
    short_game,
    standings,
)
from tests.support.server import simulated_server

NAMES = ("ana", "ben", "cy", "di", "ed", "flo", "gus", "hal", "ida")


def go_to(server, table_id, everyone):
    """Look at that table's thread, and give its people in their seats' order."""
    live = server.app.open_tables.in_memory(table_id)
    server.channel = channel_of(server, live)
    return [next(p for p in everyone if p.id == user) for user in server.live.table.people]


async def knock_out(people, victim):
    """In combat: the first of them attacks with enough Goblins."""

    def decide(view):
        prompt = view.prompt
        if prompt.kind != "attack":
            return greedy(view)
        return prompt.answer(*(i for i, o in enumerate(prompt.options) if o.target == victim.seat))

    await make_tokens(people[0], 1, power=20)
    await play(people, lambda: not victim.own.alive, decide=decide)


def names_kept(live, person):
    seat = live.table.seat_of(person.id)
    return Counter(card.name for card in live.view(seat).seats[seat].keeps)


async def test_nine_people_a_latecomer_a_knock_out_and_a_restart(tmp_path):
    async with simulated_server(tmp_path) as server:
        lounge, boss = server.channel, manager(server)
        everyone = [server.person(name) for name in NAMES]
        await boss.slash("league start", name="Winter")
        await boss.slash("night")
        night = night_message(server)
        for person in everyone:
            await person.click(night, "Sign up")
        assert "tables of 5 and 4" in night.text
        await boss.click(night, "Start")
        first, second = (live.id for live in server.app.open_tables.tables)

        # A latecomer waits, and so does the first player out at each table.
        everyone.append(late := server.person("joy"))
        await late.click(night, "Join the queue")
        five = go_to(server, first, everyone)
        await play(five, lambda: server.live.view().turn == 2, decide=greedy)
        await knock_out(five, unlucky := five[-1])
        await unlucky.click(unlucky.private[-1], "Join the queue")
        assert f"~~{unlucky.user.name}~~" in night.text and "1 more" in night.text

        await server.restart()
        assert f"In the queue:** joy, {unlucky.user.name}." in night_message(server, lounge).text
        four = go_to(server, second, everyone)
        assert (len(five), len(four)) == (5, 4)
        await concede(four[-1])
        await four[-1].click(night, "Join the queue")
        third = server.app.open_tables.tables[-1].id
        three = go_to(server, third, everyone)
        assert {*three} == {late, unlucky, four[-1]} and "In the queue" not in night.text

        # The new table is won in combat, the first by concessions, and the second is a treaty.
        others = [person for person in three if person is not unlucky]
        await play(three, lambda: server.live.view().turn == 2, decide=greedy)
        for victim in others:
            await knock_out([unlucky, *others], victim)
        owned = names_kept(server.live, unlucky)
        go_to(server, first, everyone)
        for person in five[3:0:-1]:
            await concede(person)
        owned += names_kept(server.live, unlucky)
        go_to(server, second, everyone)
        await four[0].slash("treaty", terms="Pizza")
        for person in four[1:3]:
            await person.click(server.board, "Accept treaty")
        server.channel = lounge
        assert (night.text.count("🏆"), night.text.count("🕊️")) == (2, 1)
        assert f"🏆 {unlucky.user.name} · 2. {others[1].user.name}" in night.text

        points = Counter(dict(zip(five, (9, 7, 5, 3, 1), strict=True)))
        points.update(dict(zip(four, (5, 5, 5, 1), strict=True)))
        points.update({unlucky: 5, others[1]: 3, others[0]: 1})
        rows = await standings(late)
        assert {row[1]: int(row[2]) for row in rows} == {p.user.name: n for p, n in points.items()}
        assert rows[2] == ["3", unlucky.user.name, "6", "2", "1", "0"]
        assert "among people:** 1st ×1, 5th ×1" in (await unlucky.slash("stats")).text

        shown = await unlucky.slash("collection")
        exported = await server.app.catalog.read_list(
            attached(await unlucky.click(shown, "Export"), "cards.txt")
        )
        assert Counter(card.name for card in exported.main_cards) == owned

        # The latecomer never saw the first table, but can see the channel that it is a thread of.
        games = await late.slash("replay")
        assert len(games.values(games.control("replay-game"))) == 3
        replay = await late.select(games, games.control("replay-game"), first)
        await late.click(replay, "Turn 2 ▶")
        assert f"{unlucky.user.name} is out" in replay.text and "Goblin 20/1" in replay.text
        assert (await late.click(replay, "Picks")).text.count("Passed:") == 5


async def test_a_duel_from_a_collection(tmp_path):
    async with simulated_server(tmp_path) as server:
        ana, ben, _ = people = [server.person(name) for name in NAMES[:3]]
        owned = Counter()
        for server.seed in (1, 2):
            owned += names_kept(await short_game(people, turns=3), ana)

        await ana.slash("table create")
        await ben.click(server.board, "Join")
        await ana.click(server.board, "Play a duel")
        for person in (ana, ben):
            decks = await person.click(server.board, "My deck")
            menu = decks.control("use-deck")
            await person.select(decks, menu, decks.values(menu)[1])
        assert server.board.text.count("· kept cards") == 2
        builder = await ana.click(await ana.slash("collection"), "Build a deck")
        cut = builder.values(builder.control("build-cut"))[0]
        for _ in range(owned[cut]):
            if cut in builder.values(builder.control("build-cut")):
                await ana.select(builder, builder.control("build-cut"), cut)
        await server.restart()

        await server.start([ana, ben])
        deck = Counter(card.name for card in server.live.setup.libraries[ana.seat])
        spells = Counter({name: n for name, n in deck.items() if name not in BASIC_LANDS})
        assert deck.total() == 40 and spells <= owned and spells.total() > 18 and cut not in deck

        def decide(view):
            return all_out(view) if view.prompt.kind == "attack" else computer(view)

        await play([ana, ben], decide=decide)
        assert server.live.view().outcome.result == "win" and "🏆" in server.board.text
        assert "Duel: " in (await ana.slash("stats")).text
        collection = await server.app.collections.cards(ana.id)
        assert Counter(card.name for card in collection.elements()) == owned
