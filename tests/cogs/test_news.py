"""Since your last move: what a player is told, through the real cogs."""

from dataclasses import replace

import pytest

from tests.cogs.staging import BEAR, NAP, ZAP, staged
from tests.support.autopilot import answer, awaited, give, until, use_tool
from tests.support.made_up import card, creature, sorcery
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server

BOAR, CAT = creature("Boar", "4/2"), creature("Cat", "1/1")
STAB = sorcery("Stab", "Target creature gets -2/-2 until end of turn.")
DRAIN = sorcery("Drain", "Each opponent loses 2 life and you gain 2 life.")


def news(message):
    found = [e.description for e in message.embeds if e.title == "Since your last move"]
    return [line.removeprefix("• ") for line in found[0].splitlines()] if found else []


async def all_at(attacker, defender):
    prompt = awaited(attacker)
    await give(
        attacker, prompt, [i for i, o in enumerate(prompt.options) if o.target == defender.seat]
    )


async def test_life_comes_first_with_every_source(server):
    seats = Seat([DRAIN], [BOAR, CAT, CAT]), Seat(life=14), Seat()
    ana, ben, _ = people = await staged(server, *seats)
    await answer(ana, "Cast Drain")
    await until(people, ana, "attack")
    await all_at(ana, ben)
    await until(people, ben, "draft")
    assert news(ben.panel) == [
        "**You 14 → 6**: ana's Boar (4), Drain (2) and 2× Cat (2)",
        "ana cast Drain",
        "ana 20 → 22 · cy 20 → 18",
    ]


async def test_life_that_is_paid_or_taken_by_hand_has_its_source_too(server):
    pact = sorcery(
        "Pact", "As an additional cost to cast this spell, pay 3 life.\nYou gain 1 life."
    )
    ana, ben, _ = await staged(server, Seat([pact, NAP]), Seat(), Seat())
    await answer(ana, "Cast Pact")
    assert news(ana.panel)[0] == "**You 20 → 18**: paid for Pact (3); gained 1 from your Pact"
    await use_tool(ana, "life", ben, "lose", 4)
    assert news(await ben.slash("hand"))[0] == "**You 20 → 16**: ana's ✋ tool (4)"


async def test_what_killed_a_creature_is_named_with_its_owner(server):
    ana, ben, cy = await staged(server, Seat([STAB]), Seat([NAP], [BEAR]), Seat([NAP], [CAT]))
    await answer(ana, "Cast Stab", "Bear")
    assert news(ben.panel) == ["ana's Stab killed your Bear"]
    await answer(ben, "End my turn")
    assert news(cy.panel) == ["ana cast Stab", "ben lost Bear"]


@pytest.mark.parametrize(
    ("kind", "text", "told"),
    [
        (
            "Sorcery",
            "Return target creature to its owner's hand.",
            "ana's Hex returned your Bear to hand",
        ),
        ("Sorcery", "Exile target creature.", "ana's Hex exiled your Bear"),
        ("Sorcery", "Tap target creature.", "Your Bear was tapped"),
        ("Sorcery", "Hex deals 1 damage to target creature.", "Your Bear took 1 from ana's Hex"),
        ("Sorcery", "Put a -1/-1 counter on target creature.", "Your Bear got a -1/-1 counter"),
        ("Sorcery", "Gain control of target creature.", "ana took control of your Bear"),
        ("Sorcery", "Target creature can't block this turn.", "ana's Hex targeted your Bear"),
        ("Sorcery", "Each opponent gets two poison counters.", "You got 2 poison counters"),
        ("Sorcery", "Each opponent mills a card.", "You milled Elk"),
        ("Enchantment — Aura", "Enchant creature", "ana's Hex targeted your Bear"),
    ],
)
async def test_whatever_touches_a_players_things_is_told(server, kind, text, told):
    seats = (
        Seat([card("Hex", "{0}", kind, text)]),
        Seat([NAP], [BEAR], library=[creature("Elk")]),
        Seat(),
    )
    ana, ben, _ = await staged(server, *seats)
    await answer(ana, "Cast Hex", *(["Bear"] if "creature" in text else []))
    assert told in news(await ben.slash("hand"))


async def test_a_move_clears_the_news_and_a_look_does_not(server):
    ana, ben, _ = await staged(server, Seat([ZAP]), Seat([NAP, NAP]), Seat())
    await answer(ana, "Cast Zap", ben)
    await server.restart()
    told = ["**You 20 → 18**: ana's Zap (2)"]
    assert news(await ben.dm_slash("hand"))[:1] == news(await ben.slash("status"))[:1] == told
    await answer(ben, "Cast Nap")
    assert news(ben.panel) == ["**You 18 → 19**: gained 1 from your Nap", "You cast Nap"]


async def test_what_came_after_their_panel_is_still_news_once_they_have_moved(server):
    ana, ben, _ = await staged(server, Seat([DRAIN, NAP]), Seat([NAP]), Seat())
    panel = ben.panel if ben.private else await ben.dm_slash("hand")
    await answer(ana, "Cast Drain")
    assert not news(panel)
    await ben.click(panel, "Wait and see")
    assert news(panel)[0] == "**You 20 → 18**: ana's Drain (2)"


async def test_however_long_a_player_was_away_nothing_is_left_out(server, monkeypatch):
    monkeypatch.setattr("bot.tables.live.RECENT_EVENTS", 100)
    seats = Seat(battlefield=[creature("Bat", "1/1", "Flying")]), Seat([BEAR]), Seat()
    ana, ben, cy = await staged(server, *seats)
    await ben.slash("table replace", player="ben")
    for _ in range(6):
        await until([ana, cy], ana, "attack")
        await all_at(ana, ben)
    assert server.live.logged > 2 * len(server.live.recent)
    told = news(await ben.click(server.board, "Take my seat back"))
    assert told[0].startswith("**You 20 → 14**: ana's Bat (6)")
    assert any(line.startswith("🤖 For you, a bot took") and "cast Bear" in line for line in told)


async def test_a_dropped_plan_is_news(server):
    ana, ben, _ = await staged(server, Seat([ZAP]), Seat([BEAR]), Seat())
    panel = await ben.dm_slash("hand")
    await answer_plan(ben, panel, "Cast Bear", "Then to combat")
    await answer(ana, "Cast Zap", ben)
    assert any(line.startswith("Your plan stopped before “Cast Bear") for line in news(ben.panel))


async def answer_plan(person, panel, *labels):
    for words in labels:
        await person.click(panel, next(label for label in panel.labels if words in label))


async def test_a_pass_made_by_the_clock_is_news_to_that_player_alone(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, clocks=True), patience=5) as server:
        ana, ben, _ = await staged(server, Seat([STAB, NAP]), Seat([ZAP], [BEAR]), Seat())
        await answer(ana, "Cast Stab", "Bear")
        assert ben.panel.content.startswith("**Respond:** ana's Stab at your Bear\n")
        await server.env.advance_time(21)
        assert "⏰ Time ran out, so I passed for you." in news(await ben.slash("hand"))
        assert "Time ran out" not in (await ana.slash("log")).text + ana.panel.text


async def test_what_an_undo_took_back_is_no_news(server):
    ana, ben, _ = await staged(server, Seat([DRAIN, NAP]), Seat([NAP]), Seat())
    await answer(ana, "Cast Drain")
    await ana.slash("undo")
    (line,) = news(await ben.slash("hand"))
    assert line.startswith("↩️ ana goes back")


async def test_an_onlookers_status_tells_this_turn(server):
    ana, *_ = await staged(server, Seat([DRAIN, NAP]), Seat(), Seat())
    await answer(ana, "Cast Drain")
    shown = await server.person("di").slash("status")
    assert "This turn\n• ana cast Drain\n• ana 20 → 22 · ben 20 → 18 · cy 20 → 18" in shown.text
