"""/replay."""

import shutil
from unittest.mock import patch

import discord

from bot.tables.database import FILE_NAME
from tests.fixtures.write_database import FOLDER, furnish
from tests.support.autopilot import awaited, computer, concede, give, play
from tests.support.playgroup import greedy, short_game


def trio(server):
    return [server.person(name) for name in ("ana", "ben", "cy")]


async def every_page(person, shown):
    pages = [shown.text]
    while onwards := [label for label in shown.labels if label.endswith("▶")]:
        await person.click(shown, onwards[0])
        pages.append(shown.text)
    return pages


async def test_each_turn_shows_the_board_as_it_ended(server):
    people, boards = await server.game("ana", "ben", "cy"), {}

    async def note():
        view = server.live.view()
        if view.phase == "draft":
            boards.setdefault(view.turn - 1, [c.name for s in view.seats for c in s.battlefield])

    await play(people, lambda: server.live.view().turn == 5, after=note)
    onlooker = server.person("dee")
    assert "still being played" in (await onlooker.slash("replay", game=server.live.id)).text
    assert "no finished game" in (await people[0].slash("replay")).text
    for person in people[1:]:
        await concede(person)
    await server.restart()
    pages = await every_page(onlooker, await onlooker.slash("replay"))
    assert len(pages) == 5 and "**ana** wins" in pages[-1] and "wins" not in pages[-2]
    for turn in range(1, 5):
        board = pages[turn - 1].partition("As the turn ended")[2]
        later = set(boards[4]) - {*boards[turn]}
        assert all(name in board for name in boards[turn])
        assert not any(name in board for name in later)


async def test_a_pick_is_beside_what_it_passed_even_after_an_undo(server):
    ana, *_ = people = await server.game("ana", "ben", "cy")
    await play(people, lambda: server.live.view().turn == 1, decide=greedy)
    await give(ana, awaited(ana), [len(awaited(ana).options) - 1])
    pack = [option.card.printed.name for option in awaited(ana).options]
    await give(ana, awaited(ana), [0])
    moment = (await server.live.past()).moments[-1]
    await play(
        people, lambda: server.live.view().turn == 2, decide=lambda v: v.prompt.default_answer()
    )
    await server.live.undo(ana.seat, moment.id)
    await server.env.settle()
    for person in people[1:]:
        await person.click(server.board, "Allow undo")
    other = next(at for at, name in enumerate(pack) if name != pack[0] and pack.count(name) == 1)
    await give(ana, awaited(ana), [other])
    await play(
        people, lambda: server.live.view().turn == 2, decide=lambda v: v.prompt.default_answer()
    )
    assert pack[other] not in (await people[1].slash("log")).text
    for person in people[1:]:
        await concede(person)
    text = (await ana.click(await ana.dm_slash("replay"), "Picks")).text
    passed = text.partition(f"ana took **{pack[other]}**\n")[2].splitlines()[0]
    assert [name for name in pack if name not in passed] == [pack[other]]
    assert "ben took **Plains** from the piles\n-# Passed unseen:" in text


async def test_a_deck_shows_only_what_was_played_and_talk_stays_out(server):
    ana, ben = people = await server.game("ana", "ben", format="duel")
    await ana.slash("say", text="our-secret", to="ben")
    await play(people, lambda: server.live.view().turn == 6, decide=computer)
    log = await server.live.history()
    await concede(ben)
    played = {event.name for event in log if event.private_to is None}
    unplayed = {card.name for deck in server.live.setup.libraries for card in deck} - played
    shown = await ana.slash("replay")
    assert "Picks" not in shown.labels and len(unplayed) > 10
    await ana.select(shown, next(id for id in shown.controls if id.endswith("board")), 1)
    text = "".join(await every_page(ana, shown))
    assert not [name for name in (*unplayed, "our-secret") if name in text]


async def test_it_is_for_players_and_those_who_can_see_the_channel(server):
    role, lounge = server.guild.create_role("club"), server.channel
    hidden = {
        server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        role: discord.PermissionOverwrite(view_channel=True),
        server.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    server.channel = server.guild.create_text_channel("club", overwrites=hidden)
    people = [server.person(name, roles=[role]) for name in ("ana", "ben", "cy")]
    game = (await short_game(people)).id
    server.channel = lounge
    member, stranger = server.person("dee", roles=[role]), server.person("eve")
    assert "Replay" in (await member.slash("replay")).text
    assert "Replay" in (await people[2].dm_slash("replay", game=game)).text
    assert "no finished game" in (await stranger.slash("replay")).text
    refusals = {(await stranger.slash("replay", game=each)).text for each in (game, game + 1)}
    assert len(refusals) == 1 and "no such game" in refusals.pop()
    assert "no such game" in (await member.dm_slash("replay", game=game)).text


async def test_past_the_limit_a_game_keeps_only_its_log(server):
    people = trio(server)
    with patch("bot.tables.finished_games.GAMES_WITH_BOARDS", 1):
        games = [(await short_game(people, turns=2, decide=computer)).id for _ in range(2)]
    listed = await people[0].slash("replay")
    assert listed.values(listed.control("replay-game")) == [str(game) for game in games[::-1]]
    old, new = [(await people[0].slash("replay", game=game)).text for game in games]
    assert "from the log" in old and "from the log" not in new
    lands = next(line for line in new.splitlines() if line.startswith("└"))
    assert lands.replace(" (tapped)", "") in old


async def test_a_game_from_format_3_is_counted_once_and_shows_what_its_log_allows(server):
    (ana, _, _), _ = furnish(server)
    await server.bot.close_app()
    shutil.copy(FOLDER / "format-3.db", server.settings.home / FILE_NAME)
    for _ in range(2):
        await server.restart()
    assert "with bots:** 3rd ×1" in (await ana.dm_slash("stats")).text
    shown = await ana.dm_slash("replay")
    live = await server.app.open_tables.find(int(shown.control("log").split(":")[1]))
    assert (
        f"collection: {len(live.setup.libraries[0])} cards" in (await ana.slash("collection")).text
    )
    pages = await every_page(ana, shown)
    assert len(pages) == live.view().turn and "from the log" in pages[0]
    await ana.click(shown, f"◀ Turn {len(pages) - 1}")
    before_the_end = [c.name for s in live.view().seats for c in s.battlefield if "Land" in c.types]
    assert all(name in shown.text for name in before_the_end[:-1])
    assert "Bot took **" in (await ana.click(shown, "Picks")).text and "Passed" not in shown.text
