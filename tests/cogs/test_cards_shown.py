"""Cards as a player reads them: on the board, in a hand or pack, and through /card."""

import re
from dataclasses import replace

import pytest
from msgspec import structs

from bot.oracle import readings
from bot.ui.keywords import without_evergreen_reminders
from bot.ui.pictures.staging import stage
from bot.ui.screens.board import board
from tests.cogs.staging import BEAR, NAP, staged
from tests.cogs.test_news import CAT, all_at
from tests.support.autopilot import answer, awaited, until
from tests.support.cards import load_set, needs_shared
from tests.support.made_up import card, creature, sorcery
from tests.support.scenario import Seat
from tests.support.server import QUICK, simulated_server
from tests.ui import test_screens as screens

GUARD = creature("Guard", "2/2", "Kicker {2}\nFlash\nDeathtouch\nWard {2}")
SHADE = creature("Shade", "2/1", "This creature can't block.\nWard—Pay 3 life.")
HASTENER = creature("Sprite", "1/1", "You may cast spells as though they had flash.")


async def test_the_board_shows_what_decides_a_combat_and_nothing_that_is_past(server):
    await staged(server, Seat([NAP], [GUARD, SHADE, HASTENER]), Seat(), Seat())
    assert "Guard 2/2 (deathtouch, ward {2})" in server.board.text
    assert "Shade 2/1 (ward 3 life, can't block)" in server.board.text
    assert not re.search("kicker|flash", server.board.text)
    tiles = stage(server.live.view(), server.live.table.names).territories[0].tiles
    marks = {tile.name: [badge.text or badge.icon for badge in tile.badges] for tile in tiles}
    assert (marks["Guard"], marks["Sprite"]) == (["deathtouch", "ward 2"], ["gear"])


def test_designations_are_on_the_board_in_words_and_in_its_picture():
    shown = screens.scene(battlefield=[screens.creature("Elk", labels=("Level 2",))])
    seats = structs.replace(shown.view.seats[0], labels=("Monarch",)), *shown.view.seats[1:]
    shown = replace(shown, view=structs.replace(shown.view, seats=seats))
    assert re.search(r"Monarch\n.*Elk 2/2 \(Level 2\)", screens.text_of(board(shown, None)))
    territory = stage(shown.view, shown.table.names).territories[0]
    assert (territory.notes[0].text, territory.tiles[0].badges[0].text) == ("Monarch", "Level 2")


async def test_the_hold_menu_reads_as_english(server):
    ana, *_ = await staged(server, Seat([NAP]), Seat(), Seat())
    assert "Stop for me in the end step" in str((await ana.click(ana.panel, "More…")).controls)


async def test_with_pictures_the_text_is_one_button_away(tmp_path):
    async with simulated_server(tmp_path, replace(QUICK, pictures=True)) as server:
        ana, *_ = await staged(
            server, Seat([creature("Elk", cost="{9}"), NAP], [BEAR]), Seat(), Seat()
        )
        panel = ana.panel
        assert not re.search("Bear|Elk", panel.text + server.board.text)
        await ana.click(panel, "As text")
        assert "Bear 2/2" in panel.text and "**Elk**" in panel.text


def test_only_evergreen_keywords_lose_their_reminder():
    flying = "Flying (This creature can't be blocked except by creatures with flying or reach.)"
    raid = "Convoke (Your creatures can help cast this spell.)"
    assert without_evergreen_reminders(f"{flying}\n{raid}") == f"Flying\n{raid}"


async def test_a_pack_marks_what_can_be_cast_now_or_with_one_more_land(server):
    costs = {"Now": "{1}{G}", "Soon": "{1}{G}{W}", "Colours": "{W}{W}", "Dear": "{3}{G}"}
    cards = [creature(name, cost=cost) for name, cost in costs.items()]
    seats = Seat(["Island"], ["Forest"], library=cards), Seat(), Seat()
    ana, *_ = await staged(server, *seats, start="untap")
    await answer(ana, "Look at pack")
    marks = {
        name: sign
        for sign, name in re.findall(r"^(✅|🔜)?.*?\*\*(\w+)\*\* \{", ana.panel.text, re.M)
    }
    assert marks == {"Now": "✅", "Soon": "🔜", "Colours": "", "Dear": ""}


async def test_a_first_legend_says_that_it_becomes_the_commander(server):
    legends = [
        card(name, "{0}", "Legendary Creature — Elf", "", "1/1") for name in ("Lord", "Lady")
    ]
    ana, *_ = await staged(server, Seat(legends), Seat(), Seat(), format="commander")
    assert "If you cast Lord or Lady, it becomes your commander" in ana.panel.text
    await answer(ana, "Cast Lord")
    assert (
        "becomes your commander" not in ana.panel.text
        and "Lord is ana's commander" in ana.panel.text
    )


async def test_a_crowd_blocks_by_number(server):
    ana, ben, _ = people = await staged(server, Seat([], [CAT] * 11), Seat([], [BEAR] * 12), Seat())
    await until(people, ana, "attack")
    await all_at(ana, ben)
    await until(people, ben, "block")
    panel = ben.panel
    assert awaited(ben).options[0].count == 12
    await ben.select(panel, panel.control("lane"), 0)
    assert "life 20 → 20" in panel.text
    assert "from 0 to 12" in (await ben.fill_in(panel, panel.control("count-form"), "13")).text
    await ben.fill_in(panel, panel.control("count-form"), "4")
    assert "life 20 → 13" in panel.text
    await ben.click(panel, "Confirm 4 blocks")
    assert ben.own.life == 13


async def test_part_of_a_name_finds_the_card_or_offers_the_matches(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.support.server.MTGJSON", None)  # or every card would be indexed
    async with simulated_server(tmp_path) as server:
        (ana,) = await server.lobby("ana")
        for typed in ("muirenn", "tide que"):
            assert "**Muirenn, Tide Queen**" in (await ana.slash("card", name=typed)).text
        shown = await ana.slash("card", name="the")
        first, *others = shown.values(shown.control("card"))
        await ana.select(shown, shown.control("card"), first)
        assert others and f"**{first}**" in shown.text and "How I play it" in shown.text


@needs_shared
async def test_a_back_face_finds_its_card(server):
    (ana,) = await server.lobby("ana", set="ISD")
    front, back = next(each.faces for each in load_set("ISD").cards if each.faces[1:])
    assert f"**{front.name}**" in (await ana.slash("card", name=back.name)).text


@pytest.mark.parametrize("by_dm", [False, True])
async def test_a_card_can_be_shown_to_the_channel_once(server, by_dm):
    ana, *_ = await server.game("ana", "ben", "cy")
    shown = await (ana.dm_slash if by_dm else ana.slash)("card", name="muirenn")
    await ana.click(shown, "Show it in the channel")
    assert server.messages()[-1].content == "**ana** shows **Muirenn, Tide Queen**"
    assert not shown.controls


def test_a_reading_names_what_it_refers_to():
    text = "Tap target creature. It gets -2/-0 until end of turn."
    (reading,) = readings(sorcery("Chill", text))
    assert (
        reading.reading == "Tap target creature. Then that creature gets -2/+0 until end of turn."
    )


@needs_shared
def test_no_reading_holds_the_compilers_notation():
    read = {reading.reading for each in load_set("FDN").cards for reading in readings(each)}
    assert len(read) > 400 and not [text for text in read if re.search(r"[#→\[]|involved", text)]
