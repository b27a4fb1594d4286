"""The screens of a manual ability that is due. "Frob" is a word that no grammar will learn."""

from unittest.mock import patch

from tests.cogs.staging import BEAR, staged
from tests.cogs.test_manual import casting, manual_table
from tests.support.autopilot import answer, awaited, play, until
from tests.support.made_up import creature, sorcery
from tests.support.scenario import Seat

HEX = sorcery(
    "Hex",
    "Tap target creature. You gain 2 life if you frobbed.\n"
    "It frobwise gets +2/+0 until end of turn. (Frobbing is like scratching.)",
)


async def test_a_manual_spell_takes_a_tap_for_each_step_and_a_few_for_the_rest(server):
    theirs = Seat(battlefield=[creature("Ox", "3/3")])
    ana, *_ = people = await staged(server, Seat([HEX], [BEAR]), theirs, Seat())
    await answer(ana, "Cast Hex", "Ox")
    await until(people, ana, "manual")
    assert "(Frobbing is like scratching.)" in ana.panel.text
    assert "You judge:* you frobbed" in ana.panel.text
    for label in (
        "1. Tap target creature",
        "Change a permanent",
        "Ox 3/3 (ben, tapped)",
        "Give it +2/+0",
    ):
        await ana.click(ana.panel, label)
    assert "✅ **1.**" in ana.panel.text
    assert "1. Tap target creature" not in ana.panel.labels
    await ana.click(ana.panel, "Done")
    (ox,) = ana.view.seats[1].battlefield
    assert (ox.tapped, ox.power, ana.view.seats[0].life) == (True, 5, 20)
    assert "leaves this step unused: You gain 2 life" in (await ana.slash("log")).text


async def test_a_change_of_size_needs_no_typing(server):
    ana, *_ = await staged(server, Seat([HEX], [BEAR]), Seat(), Seat())
    for power, toughness in (("2", "0"), ("-2", "-1")):
        await ana.slash("do", tool="change")
        for label in (
            "Bear 2/2 (ana)" if power == "2" else "Bear 4/2 (ana)",
            "Power and toughness",
        ):
            await ana.click(ana.panel, label)
        for label in (power, toughness, "Until end of turn"):
            await ana.click(ana.panel, label)
    (bear,) = ana.view.seats[0].battlefield
    assert (bear.power, bear.toughness) == (2, 1)


async def test_anyone_may_take_a_step_of_a_bots_spell_but_only_once(server):
    with patch("bot.tables.play.choose", casting):
        people = ana, ben = await manual_table(server)
        await play(people, lambda: server.live.bot_manual, decide=casting)
        late = ana.panel
        button = next(control for control in late.controls if control.startswith("step"))
        await ben.click(ben.panel, custom_id=button)
        await ana.click_late(late, button)
    taken = [e for e in await server.live.history() if e.kind == "tool" and "step" in e.text]
    assert [event.seat for event in taken] == [ben.seat]
    assert awaited(ana).kind == "manual"
