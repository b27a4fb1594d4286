"""The test helper's own promises, since every rules test leans on them."""

import pytest

from tests.support.made_up import creature, instant
from tests.support.scenario import Illegal, Scenario, Seat

BEAR = creature("Bear")
TAP = instant("Jinx", "Tap target creature.")


def game(format="chieftains", **seats):
    return Scenario(format, **{"A": Seat(), "B": Seat(), "C": Seat()} | seats)


def test_a_name_is_the_oldest_legal_match_and_a_number_picks_another():
    mine = instant("Spark", "Spark deals 1 damage to target creature you don't control.")
    g = game(A=Seat(hand=[mine, TAP], battlefield=[BEAR]), B=Seat(battlefield=[BEAR, BEAR]))
    g.A.cast("Spark", ["Bear"])
    g.A.cast("Jinx", ["Bear#3"])
    assert g.stack == ["Jinx", "Spark"]
    g.resolve()
    bears = [g.card(name) for name in ("Bear", "Bear#2", "Bear#3")]
    assert [(bear.damage, bear.tapped) for bear in bears] == [(0, False), (1, False), (0, True)]


def test_unused_answers_do_not_pick_targets():
    spell = instant("Jinx", "Tap up to one target creature.")
    g = game(A=Seat(hand=[spell], battlefield=[BEAR]))
    g.A.will("Bear", "pack", True, 3)
    g.A.cast("Jinx")
    g.resolve()
    assert not g.card("Bear").tapped


def test_an_illegal_call_leaves_passes_and_answers_as_they_were():
    spell = instant(
        "Spark", "Kicker {0}\nTap target creature. If this spell was kicked, you gain 1 life."
    )
    g = game(A=Seat(hand=[TAP], battlefield=[BEAR]), C=Seat(hand=[spell]))
    g.C.will(True)
    with pytest.raises(Illegal):
        g.C.cast("Spark", [g.A])
    g.A.cast("Jinx", ["Bear"])
    g.C.cast("Spark", ["Bear"])
    g.resolve()
    assert g.C.life == 21


def test_a_bool_is_not_a_number():
    spell = instant("Charm", "Choose one —\n• You gain 1 life.\n• You gain 2 life.")
    g = game(A=Seat(hand=[spell]))
    g.A.will(True)
    g.A.cast("Charm")
    g.resolve()
    assert g.A.life == 21


def test_running_to_a_step_stops_with_its_triggers_on_the_stack():
    g = game(
        B=Seat(
            battlefield=[creature("Monk", text="At the beginning of your upkeep, you gain 1 life.")]
        )
    )
    g.run_to("upkeep")
    g.run_to("upkeep")
    assert (g.turn, g.active, g.stack) == (3, g.B, ["Monk"])
    g.next_turn()
    assert (g.turn, g.B.life, g.A.hand) == (4, 22, ["Plains", "Plains"])


def test_a_declaration_that_has_passed_is_illegal():
    g = game(A=Seat(battlefield=[BEAR]))
    g.run_to("attack", g.B)
    with pytest.raises(Illegal):
        g.A.attack({"Bear": g.B})
    assert g.turn == 2


def test_a_seat_keeps_what_it_lists_but_not_basic_lands_or_its_library():
    g = game(A=Seat(hand=[TAP, "Island"], battlefield=[BEAR], library=[creature("Elk")]))
    assert sorted(g.A.keeps) == ["Bear", "Jinx"]
    g.A.concede()
    assert (g.A.alive, sorted(g.A.keeps)) == (False, ["Bear", "Elk", "Jinx"])


def test_running_on_returns_when_the_game_ends():
    g = game()
    g.B.concede()
    g.C.concede()
    g.run_to("end")
    assert (g.over, g.winners) == (True, [g.A])


def test_teams_have_twenty_plains_each():
    g = Scenario("teams", **{name: Seat(team=name in "AC") for name in "ABCD"})
    assert g.B.library == ["Plains"] * 20


def test_a_manual_ability_fails_the_test():
    with pytest.raises(AssertionError, match="on the battlefield"):
        game(A=Seat(battlefield=[creature("Odd", text="Nobody may whistle.")]))
    g = game(A=Seat(hand=[instant("Odd", "Whistle a tune.")]))
    g.A.cast("Odd")
    with pytest.raises(AssertionError, match="is due"):
        g.resolve()
