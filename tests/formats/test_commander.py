"""Section 2 of the rules. Test names start with the rule's number."""

import pytest

from tests.engine.clicks import labels, seen, table, tool
from tests.support.made_up import card, sorcery
from tests.support.scenario import Seat

KING = card("King", "{0}", "Legendary Creature — Noble", "Haste", "11/11")
QUEEN = card("Queen", "{0}", "Legendary Creature — Noble", "", "2/2")
TUCK = sorcery("Tuck", "Put target creature on top of its owner's library.")


def crowned(hand=(), **seats):
    g = table("commander", A=Seat(hand=[KING, *hand], battlefield=["Forest"] * 2), **seats)
    g.A.cast("King")
    g.resolve()
    return g


def commanders(g):
    return [seat.commander for seat in seen(g).seats]


def test_2_2_a_legend_that_was_not_cast_is_no_commander():
    g = table("commander", A=Seat(hand=[KING, QUEEN]))
    tool(g.A, "move", "King", "Battlefield", "A")
    g.A.cast("Queen")
    assert commanders(g) == ["Queen", "", ""]


def test_2_2_a_card_is_one_players_commander_at_a_time_and_a_player_names_one_once():
    g = crowned([TUCK, QUEEN])
    g.A.will(False)
    g.A.cast("Tuck", targets=["King"])
    g.run_to("draft")
    g.run_to("main1")
    g.run_to("draft")
    g.B.pick("King")
    g.run_to("main1", g.A)
    g.A.cast("Queen")
    g.run_to("main1", g.B)
    g.B.cast("King")
    assert commanders(g) == ["", "King", ""]


@pytest.mark.parametrize("where", ["Hand", "Bottom of library", "Graveyard", "Exile"])
def test_2_3_the_command_zone_is_offered_from_every_zone(where):
    g = crowned()
    g.B.use("move", "King", where)
    assert (g.A.command, g.A.hand, g.A.library, g.A.graveyard) == (["King"], [], [], [])


def test_2_4_the_tax_is_shown_before_it_is_paid():
    g = crowned()
    tool(g.A, "move", "King", "Destroy", "Yes")
    assert "Cast King {0}" in labels(g.A)
    g.A.cast("King")
    g.resolve()
    tool(g.A, "move", "King", "Destroy", "Yes")
    assert "Cast King {0} + {2} tax" in labels(g.A)


def test_2_5_commander_damage_counts_whoever_controls_it_and_only_in_combat():
    g = crowned()
    g.A.attack({"King": g.C})
    g.next_turn()
    tool(g.A, "damage", "C", 11, "King")
    assert seen(g).seats[2].commander_damage == (("King", 11),)
    tool(g.A, "control", "King", "B", "For good")
    g.B.attack({"King": g.C})
    g.run_to("main2")
    assert (g.C.life, g.C.alive) == (7, False)
