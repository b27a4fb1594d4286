"""Conceding, treaties and team talk."""

from tests.support.autopilot import concede, past_the_opening, play


async def test_conceding_asks_first_then_hands_over_the_kept_cards(server):
    people = await server.game("ana", "ben", "cy")
    ana, ben, _ = people
    asked = await ana.slash("concede")
    assert ana.view.seats[ana.seat].alive
    shown = await ana.click(asked, "Yes, concede")
    assert "You're out" in shown.text and "You keep" in shown.text
    assert shown.attachments[0].filename == "cards.txt"
    assert server.live.table.host == ben.id
    pings = len(ana.private)
    await play(people, lambda: server.live.view().turn == 2)
    assert len(ana.private) == pings


async def test_the_last_player_wins_and_the_channel_is_free(server):
    ana, ben, cy = await server.game("ana", "ben", "cy")
    await concede(ana)
    await concede(ben)
    assert "**cy** wins" in server.board.text and "**cy** wins" in cy.dms[-1].text
    assert "You keep" in (await cy.click(server.board, "My cards")).text
    await server.restart()
    assert "You keep" in (await ana.dm_slash("pool")).text
    assert sum("wins" in message.text for message in server.messages() if message.controls) == 1
    assert "is open" in (await cy.slash("table create")).text


async def test_bots_finish_the_game_once_the_last_person_is_out(server):
    (ana,) = await server.game("ana", bots=3)
    await concede(ana)
    assert server.live.view().outcome is not None
    assert "Game over" in server.board.text


async def test_a_treaty_needs_everyone_to_accept_all_the_terms(server):
    ana, ben, cy = await server.game("ana", "ben", "cy", bots=1)
    await ana.slash("treaty", terms="@everyone owes me *pizza*")
    first = cy.dms[-1]
    assert "\\*pizza\\*" in first.text and "@everyone" not in server.board.text
    await ben.fill_in(server.board, server.board.control("terms-form"), "and I go first")
    assert "terms have changed" in (await cy.click(first, "Accept treaty")).text
    for person in (cy, ben, ana):
        assert server.live.table.stage == "playing"
        await person.click(server.board, "Accept treaty")
    assert server.live.view().outcome.result == "treaty"
    assert "by treaty" in server.board.text and "and I go first" in server.board.text


async def test_one_refusal_ends_a_treaty(server):
    ana, ben, _ = await server.game("ana", "ben", "cy")
    await ana.slash("treaty", terms="peace")
    await ben.click(ben.dms[-1], "Refuse treaty")
    assert server.live.table.treaty is None
    assert "ben refuses the treaty" in server.board.text


async def test_a_treaty_is_signed_when_its_last_holdout_leaves(server):
    ana, ben, cy = await server.game("ana", "ben", "cy")
    await ana.slash("treaty", terms="peace")
    await ben.click(server.board, "Accept treaty")
    await concede(cy)
    assert server.live.view().outcome.result == "treaty"


async def team_game(server, talk):
    people = await server.lobby("ana", "ben", "cy", "di", format="teams")
    shown = await people[0].click(server.board, "Settings")
    await people[0].select(shown, shown.control("set-talk"), talk)
    await server.start(people)
    await past_the_opening(people)
    return people


def a_spell_of(person):
    return next(c.name for c in person.view.seats[person.seat].hand if "Land" not in c.types)


async def test_limited_talk_warns_before_a_hidden_card_is_named(server):
    ana, ben, cy, di = await team_game(server, "limited")
    await ana.slash("team say", text="attack ben")
    assert "attack ben" in cy.dms[-1].content

    warning = await ana.slash("team say", text=f"I hold {a_spell_of(ana).upper()}!")
    assert "only you can see" in warning.text and "I hold" not in cy.dms[-1].content
    await ana.click(warning, "Send anyway")
    assert "I hold" in cy.dms[-1].content
    await ben.slash("hand")
    assert not any("I hold" in m.text for m in [*ben.private, *di.private, *server.messages()])
    assert "only at a table with full talk" in (await cy.slash("team hand")).text


async def test_full_talk_shows_only_teammates_hands(server):
    ana, _, cy, _ = await team_game(server, "full")
    text = (await cy.slash("team hand")).text
    assert a_spell_of(ana) in text and "### ana" in text and "### ben" not in text


async def test_no_talk(server):
    ana, _, cy, _ = await team_game(server, "none")
    assert "no team talk" in (await ana.slash("team say", text="hello")).text
    assert not any("hello" in message.text for message in cy.private)
