"""Previews, notifications and menus for combat, from invented views."""

from dataclasses import replace

import pytest
from msgspec import structs

from bot.engine.prompts import Option, Prompt
from bot.ui.screen import Menu
from bot.ui.screens.panel import panel
from bot.ui.screens.worksheet import Worksheet
from tests.ui.test_screens import assert_fits, creature, scene, text_of


def blocking(attackers, blockers, **own):
    options = tuple(Option("block", "", b.id, a.id, card=b) for b in blockers for a in attackers)
    prompt = Prompt(0, "block", "Block", options, 0, len(blockers), (), id="1")
    shown = scene(prompt, (), [*blockers, *attackers])
    seats = structs.replace(shown.view.seats[0], **own), *shown.view.seats[1:]
    return replace(shown, view=structs.replace(shown.view, seats=seats))


def attacker(name, power, *keywords, **facts):
    return creature(name, controller=1, attacking=0, power=power, keywords=keywords, **facts)


def test_the_notification_names_the_stakes():
    shown = blocking(
        [attacker("Ogre", 7), attacker("Elk", 3, "double strike")], [creature("Wall")], life=9
    )
    first_line = panel(shown, Worksheet("1")).text.splitlines()[0]
    assert first_line == "**Block:** 13 damage is coming, and you're at 9"


def test_lethal_commander_damage_is_warned_of_and_the_commander_is_marked():
    lord = attacker("Lord", 7, commander=True)
    shown = blocking([lord], [creature("Wall")], life=26, commander_damage=(("Lord", 14),))
    screen = panel(shown, Worksheet("1"))
    assert "That is lethal commander damage" in screen.text
    assert "life 26 → 19; commander damage from Lord 14 → 21 of 21" in text_of(screen)
    assert "would put you out" in text_of(screen) and "(⭐ commander)" in text_of(screen)
    assert "would put you out" not in text_of(panel(shown, Worksheet("1", [0])))


@pytest.mark.parametrize(
    ("keywords", "blocked", "totals", "lethal"),
    [
        (("trample",), True, "3 of it by trample: life 4 → 1", False),
        (("trample", "deathtouch"), True, "life 4 → 0", True),
        (("trample", "double strike"), True, "life 4 → -4", True),
        ((), True, "life 4 → 4", False),
        (("infect",), False, "life 4 → 4; poison 6 → 11 of 10", True),
        (("trample", "toxic", "toxic 4"), True, "life 4 → 1; poison 6 → 10 of 10", True),
    ],
)
def test_the_preview_knows_trample_and_poison(keywords, blocked, totals, lethal):
    shown = blocking(
        [attacker("Ogre", 5, *keywords)], [creature("Wall")], life=4, counters=(("poison", 6),)
    )
    text = text_of(panel(shown, Worksheet("1", [0] if blocked else [])))
    assert f"{totals}." in text and ("would put you out" in text) == lethal


@pytest.mark.parametrize(("attackers", "blockers"), [(6, 1), (6, 4), (6, 12), (8, 12), (20, 5)])
def test_many_attackers_are_blocked_on_one_page(attackers, blockers):
    coming = [attacker(f"Ogre {n}", 2) for n in range(attackers)]
    screen = panel(
        blocking(coming, [creature(f"Wall {n}") for n in range(blockers)]), Worksheet("1")
    )
    assert_fits(screen)
    offered = [item.value for row in screen.rows if isinstance(row, Menu) for item in row.items]
    assert len(set(offered)) == attackers * blockers
    assert not any("Page" in button.label for button in screen.rows[-1])


def test_a_blocker_ticked_twice_in_one_menu_blocks_once():
    prompt = blocking([attacker(f"Ogre {n}", 2) for n in range(6)], [creature("Wall")]).prompt
    sheet = Worksheet("1")
    sheet.set_among(prompt, range(6), [1, 4])
    assert sheet.picks == [4]
