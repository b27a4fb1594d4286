from tests.support.autopilot import answer, awaited, give, play
from tests.support.cards import needs_shared
from tests.support.eavesdropper import overheard
from tests.support.made_up import creature

FRIEND = creature(
    "Friend",
    text="Companion — Each permanent card in your starting deck has mana value 2 or less.\nReach",
    cost="{2}{G}",
)


async def test_a_companion_is_revealed_shown_and_taken(server, monkeypatch):
    async def sideboard(user, name):
        return [FRIEND, creature("Newt")]

    ana, ben = people = await server.lobby("ana", "ben", format="duel")
    await ana.paste("deck import", "40 Forest", name="woods")
    monkeypatch.setattr(server.app.saved_lists, "sideboard", sideboard)  # the starter set has none
    shown = await ana.click(server.board, "My deck")
    await ana.select(shown, shown.control("use-deck"), "woods")
    await server.start(people)
    assert "Reveal a companion?" in ana.panel.text
    assert "Friend" not in str(overheard(server, [ben]))

    await answer(ana, "Friend")
    assert "Companion: Friend" in server.board.text
    zone = (await ben.slash("zone", zone="command")).text
    assert "Friend (companion)" in zone and "Reach" in zone
    assert "ana reveals Friend as their companion." in (await ben.slash("log")).text

    def on_offer():
        return (prompt := awaited(ana)) and any("(companion)" in o.label for o in prompt.options)

    await play(people, on_offer)
    await answer(ana, "Friend (companion)")
    assert "Friend" in [card.name for card in ana.view.seats[ana.seat].hand]
    assert "their companion, Friend, into their hand" in (await ben.slash("log")).text
    assert "Companion: Friend" not in (await ben.slash("status")).text
    assert "Newt" not in str(overheard(server, [ben]))


@needs_shared
async def test_a_companion_comes_from_arenas_heading_and_may_be_declined(server):
    ana, ben = people = await server.lobby("ana", "ben", format="duel")
    await ana.paste("deck import", "Companion\n1 Yorion, Sky Nomad\n\nDeck\n60 Plains", name="big")
    shown = await ana.click(server.board, "My deck")
    await ana.select(shown, shown.control("use-deck"), "big")
    await server.start(people)
    assert "Reveal a companion?" in ana.panel.text and "Yorion" in ana.panel.text
    await give(ana, awaited(ana), [])
    assert "Keep this hand?" in ana.panel.text
    assert "Yorion" not in str(overheard(server, [ben]))
