"""Attacks in plans, blocks asked at once, and the other ways to be asked less."""

import pytest

from bot.ai.simulation import Tally, deal, play_out
from bot.cards.starter import starter_set
from bot.engine.prompts import Stale
from bot.games import new_game
from tests.engine.clicks import (
    BEAR,
    ZAP,
    answer,
    asked,
    click,
    concede,
    labels,
    log,
    named,
    prompt,
    restart,
    seen,
    step,
    stops,
    usual,
)
from tests.support.made_up import card, creature, sorcery
from tests.support.scenario import Seat

OX = creature("Ox", "3/3")
HAWK = creature("Hawk", "1/1", "Flying")
NAP = sorcery("Nap", "You gain 1 life.")
ROD = card("Rod", "{0}", "Artifact", "{0}: You gain 1 life.")


def b_plans_an_attack(a=None, attacker=OX, c=None):
    """A is in its window, and B means to attack C."""
    g = usual(A=a or Seat(hand=[NAP]), B=Seat(battlefield=[attacker]), C=c or Seat())
    click(g.B, f"{attacker.name} attacks C")
    return g


def test_a_plan_may_end_with_an_attack_which_nobody_else_sees():
    g = usual(A=Seat(hand=[NAP]), B=Seat(hand=[BEAR], battlefield=[OX]))
    before = seen(g), seen(g, g.A)
    click(g.B, "Cast Bear", "Then to combat", "Ox attacks C")
    assert [named(g, line) for line in seen(g, g.B).plan][1:] == ["Then to combat", "Ox attacks C"]
    assert (seen(g), seen(g, g.A), prompt(g.B)) == (*before, None)
    restart(g)
    click(g.A, "End my turn")
    assert (g.turn, g.C.life, g.B.battlefield) == (3, 17, ["Ox", "Bear"])


def test_a_planned_attack_waits_for_its_place():
    g = b_plans_an_attack(Seat(hand=[NAP], battlefield=[BEAR]))
    click(g.A, "To combat")
    assert (asked(g), step(g), g.card("Ox").tapped) == ("A", "attack", False)
    click(g.A, "Bear attacks C", "End my turn")
    assert g.C.life == 15


def test_a_player_who_has_since_been_attacked_is_asked_and_told_why():
    g = b_plans_an_attack(Seat(hand=[NAP], battlefield=[BEAR]))
    click(g.A, "To combat", "Bear attacks B")
    assert (asked(g), step(g), g.card("Ox").tapped) == ("B", "attack", False)
    events = g.game.take_events()
    assert [e.private_to for e in events if e.word == "plan"] == [(g.B.seat,)]


def test_a_plan_not_to_attack_stands_likewise():
    g = usual(A=Seat(hand=[NAP]), B=Seat(battlefield=[OX]))
    click(g.B, [])
    click(g.A, "End my turn")
    assert (g.turn, g.A.life, g.C.life) == (3, 20, 20)


@pytest.mark.parametrize(("attacker", "stands"), [(OX, False), (HAWK, True)])
def test_a_new_creature_matters_only_if_it_could_block(attacker, stands):
    g = b_plans_an_attack(attacker=attacker, c=Seat(hand=[BEAR]))
    click(g.A, "End my turn")
    click(g.C, "Cast Bear")
    assert (g.turn, g.C.life) == ((3, 19) if stands else (2, 20))
    assert stands or (asked(g), step(g)) == ("B", "attack")


def test_a_changed_attacker_is_planned_again_and_an_old_click_is_stale():
    shrink = sorcery("Shrink", "Target creature gets -2/-0 until end of turn.")
    g = b_plans_an_attack(Seat(hand=[shrink, NAP, BEAR]))
    click(g.A, "Cast Shrink")
    if asked(g) == "A" and prompt(g.A).purpose == "target":
        click(g.A, "Ox")
    assert "planned attack is off" in prompt(g.B).text and seen(g, g.B).plan == ()
    late = answer(g.B, "Ox attacks A")
    click(g.A, "Cast Bear")
    with pytest.raises(Stale):
        g.game.apply(late)


def test_an_attack_on_someone_who_has_left_is_asked_again():
    g = usual(A=Seat(hand=[NAP]), B=Seat(battlefield=[OX]), D=Seat())
    click(g.B, "Ox attacks C")
    concede(g.C)
    click(g.A, "End my turn")
    assert (asked(g), step(g)) == ("B", "attack")


def test_ending_the_turn_calls_a_planned_attack_off():
    g = usual(A=Seat(hand=[ZAP]), B=Seat(hand=[NAP], battlefield=[OX]))
    click(g.B, "Then to combat", "Ox attacks C")
    click(g.A, "Cast Zap", "B")
    click(g.B, "End my turn")
    assert (g.turn, g.C.life) == (3, 20)


def test_an_undo_clears_a_planned_attack():
    g = b_plans_an_attack()
    g.game.rewind(g.game.save())
    assert prompt(g.B).kind == "attack" and seen(g, g.B).plan == ()


def test_the_second_main_phase_can_be_planned_and_outlasts_combat_damage():
    g = usual(A=Seat(hand=[NAP]), B=Seat(hand=[BEAR], battlefield=[OX]))
    click(g.A, "To combat")
    click(g.A, "Cast Nap", "Then end my turn")
    click(g.B, "To combat", "Ox attacks A")
    assert (asked(g), step(g), g.A.life, g.A.hand) == ("B", "main2", 18, [])


def test_an_ability_can_be_planned():
    g = usual(A=Seat(hand=[NAP]), B=Seat(battlefield=[ROD]))
    click(g.B, "Rod", "Then end")
    click(g.A, "End my turn")
    assert (g.turn, g.B.life) == (3, 21)


def both_attacked(wolf_text=""):
    """A attacks B and C, and B's Wolf attacks C."""
    wolf = creature("Wolf", "2/2", wolf_text)
    g = usual(
        A=Seat(battlefield=[OX, BEAR]),
        B=Seat(battlefield=[wolf, creature("Elk")]),
        C=Seat(battlefield=[creature("Yak", "1/4")]),
    )
    click(g.A, ["Ox attacks B", "Bear attacks C"])
    click(g.B, "Wolf attacks C")
    click(g.C, [])
    return g


def test_everyone_attacked_is_asked_at_once_but_only_the_first_is_waited_for():
    g = both_attacked()
    assert (asked(g), seen(g).waiting) == ("BC", (g.B.seat,))
    assert (prompt(g.B).early, prompt(g.C).early) == (False, True)
    assert prompt(g.B).wait == prompt(g.C).wait


def test_an_early_block_stays_hidden_until_its_place_and_then_stands():
    g = both_attacked()
    before, _ = (seen(g), seen(g, g.B)), log(g)
    click(g.C, "Yak blocks Bear")
    assert (asked(g), seen(g), seen(g, g.B), log(g)) == ("B", *before, [])
    restart(g)
    click(g.B, [])
    assert (g.turn, g.B.life, g.C.life) == (3, 17, 18)


def test_a_later_seat_may_wait_to_see_the_earlier_blocks_and_keeps_its_prompt():
    g = both_attacked()
    waiting = answer(g.C, "Yak blocks Bear")
    click(g.B, "Elk blocks Ox")
    assert (seen(g).waiting, prompt(g.C).early) == ((g.C.seat,), False)
    assert any(card.blocking for card in seen(g, g.C).seats[g.B.seat].battlefield)
    g.game.apply(waiting)
    assert g.turn == 3


@pytest.mark.parametrize(("blocker", "asked_again"), [("Wolf", True), ("Elk", False)])
def test_an_earlier_block_with_the_same_creature_asks_again(blocker, asked_again):
    g = both_attacked("Vigilance")
    click(g.C, "Yak blocks Wolf")
    click(g.B, f"{blocker} blocks Ox")
    assert (step(g) == "block") == asked_again


@pytest.mark.parametrize(
    ("then", "stands"),
    [
        ([[]], True),
        (["Yak attacks A"], True),
        (["Yak attacks B"], False),
        ([[], "Cast Zap", "B"], False),
    ],
)
def test_blocks_can_be_planned_while_later_seats_attack(then, stands):
    g = usual(
        A=Seat(battlefield=[OX]),
        B=Seat(battlefield=[creature("Wall", "0/4", "Defender")]),
        C=Seat(hand=[] if stands else [ZAP], battlefield=[creature("Yak")]),
    )
    stops(g.C, always=len(then) > 1)
    while step(g) != "attack":
        click(g.C, labels(g.C)[0])
    click(g.A, "Ox attacks B")
    if prompt(g.C).response:
        click(g.C, "Pass")
    click(g.B, "Wall blocks Ox")
    click(g.C, *then)
    while g.turn == 2 and asked(g) == "C":
        click(g.C, "Pass")
    assert (g.turn, g.B.life) == (3, 20) if stands else (asked(g), step(g)) == ("B", "block")


def holding_a_cheap_ability():
    g = usual(A=Seat(hand=[ZAP], battlefield=[OX]), B=Seat(battlefield=[ROD, BEAR]))
    click(g.A, "Cast Zap", "B")
    assert prompt(g.B).response
    return g


def test_passing_the_turn_skips_responses_but_no_window_or_block_and_ends_with_the_turn():
    g = holding_a_cheap_ability()
    stops(g.B, passes_turn=g.turn, always=True)
    met = []
    while g.turn == 2:
        asking = next(iter(g.game.prompts.values()))
        met.append((g.seats[asking.seat].label, step(g)))
        g.game.apply(
            answer(g.A, "Ox attacks B") if met[-1] == ("A", "attack") else asking.default_answer()
        )
    assert [at for who, at in met if who == "B"] == ["main1", "attack", "block", "main2"]
    assert (step(g), prompt(g.B).response) == ("upkeep", True)


def test_a_muted_card_stops_its_owner_once_a_turn():
    g = holding_a_cheap_ability()
    stops(g.B, muted=("Rod",))
    assert labels(g.B)[2].startswith("Rod")
    click(g.B, "To combat")
    click(g.A, "Ox attacks B")
    click(g.B, [], [])
    assert g.turn == 3


@pytest.mark.parametrize("policy", ["quick", "random"])
def test_simulated_players_who_plan_ahead_wait_less_and_break_nothing(policy):
    def waits_a_turn(plan_ahead):
        game, tally = new_game(deal(starter_set(), "chieftains", 3, seed=2), strict=True), Tally()
        play_out(game, [policy], tally, check=plan_ahead, plan_ahead=plan_ahead)
        return tally.waits / game.state.turn

    assert waits_a_turn(True) < waits_a_turn(False)
