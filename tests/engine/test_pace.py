import pytest

from bot.engine.prompts import Stale
from tests.engine.clicks import (
    BEAR,
    ZAP,
    answer,
    asked,
    cancel,
    click,
    concede,
    defaults_until,
    labels,
    prompt,
    seen,
    step,
    stops,
    usual,
)
from tests.support.made_up import creature, instant, sorcery
from tests.support.scenario import Seat

DENY = instant("Deny", "Counter target spell.")
VOLLEY = instant("Volley", "Volley deals 4 damage to target attacking creature.")


def test_nobody_is_asked_with_nothing_to_decide():
    g = usual(A=Seat(battlefield=["Forest"], hand=["Shaggy Longhorn"]))
    assert (g.turn, step(g), asked(g)) == (3, "draft", "ABC")


def test_one_legal_answer_is_not_a_question():
    edict = sorcery("Edict", "Each opponent sacrifices a creature of their choice.")
    g = usual(A=Seat(hand=[edict]), B=Seat(battlefield=[BEAR]))
    click(g.A, "Cast Edict")
    assert (g.B.graveyard, step(g)) == (["Bear"], "draft")


def test_an_instant_is_no_reason_to_stop_for_a_spell_that_touches_nothing_of_yours():
    g = usual(A=Seat(hand=[BEAR]), B=Seat(hand=[ZAP]))
    click(g.A, "Cast Bear")
    assert g.A.battlefield == ["Bear"]


def test_a_player_who_could_target_the_spell_is_asked():
    g = usual(A=Seat(hand=[BEAR]), B=Seat(hand=[ZAP]), C=Seat(hand=[DENY]))
    click(g.A, "Cast Bear")
    assert (asked(g), g.stack) == ("C", ["Bear"])


@pytest.mark.parametrize("target", ["B", "Bear"])
def test_a_player_whom_a_spell_touches_is_asked(target):
    g = usual(A=Seat(hand=[ZAP]), B=Seat(hand=[ZAP], battlefield=[BEAR]), C=Seat(hand=[ZAP]))
    click(g.A, "Cast Zap", target)
    assert asked(g) == "B"


def test_a_sweeper_touches_those_with_creatures():
    sweep = sorcery("Sweep", "Destroy all creatures.")
    g = usual(A=Seat(hand=[sweep]), B=Seat(hand=[ZAP]), C=Seat(hand=[ZAP], battlefield=[BEAR]))
    click(g.A, "Cast Sweep")
    assert asked(g) == "C"


def stops_in_combat(g):
    defaults_until(g, lambda: step(g) == "attack")
    click(g.A, "Bear attacks B")
    met = []
    while step(g) != "main2":
        met.append((step(g), asked(g)))
        for seat in asked(g):
            click(getattr(g, seat), "Pass")
    return met


def test_fighters_are_asked_once_after_attacks_and_once_after_blocks():
    g = usual(A=Seat(battlefield=[BEAR], hand=[ZAP]), B=Seat(hand=[ZAP]), C=Seat(hand=[ZAP]))
    assert stops_in_combat(g) == [("attacked", "AB"), ("blocked", "AB")]


def test_a_bystander_is_asked_if_their_card_speaks_of_attackers():
    g = usual(A=Seat(battlefield=[BEAR]), B=Seat(hand=["Forest"]), C=Seat(hand=[VOLLEY]))
    assert stops_in_combat(g) == [("attacked", "C"), ("blocked", "C")]


def test_in_teams_a_player_is_asked_in_the_end_step_before_their_turn():
    holding = {label: Seat(hand=[ZAP], team=label == "B") for label in "BC"}
    g = usual("teams", A=Seat(team=False), **holding)
    assert (step(g), asked(g)) == ("end", "B")


@pytest.mark.parametrize(
    ("hold", "where"),
    [("before attacks", "begin combat"), ("after blocks", "blocked"), ("end step", "end")],
)
def test_a_hold_adds_one_stop(hold, where):
    g = usual(A=Seat(battlefield=[BEAR], hand=["Forest"]), C=Seat(hand=[ZAP]))
    stops(g.C, holds=(hold,))
    while not (asked(g) == "C" and prompt(g.C).response):
        (seat,) = (getattr(g, label) for label in asked(g))
        click(seat, "Bear attacks B" if step(g) == "attack" else labels(seat)[0])
    assert step(g) == where
    click(g.C, "Pass")
    assert seen(g, g.C).stops.holds == ()


def test_a_muted_card_is_no_reason_to_stop():
    g = usual(A=Seat(hand=[BEAR]), C=Seat(hand=[DENY]))
    stops(g.C, muted=("Deny",))
    click(g.A, "Cast Bear")
    assert g.A.battlefield == ["Bear"]


def test_always_ask_stops_even_with_nothing_to_play():
    g = usual(A=Seat(hand=[BEAR]))
    stops(g.C, always=True)
    click(g.A, "Cast Bear")
    assert (asked(g), labels(g.C)) == ("C", ["Pass"])


@pytest.fixture
def race():
    g = usual(A=Seat(hand=[BEAR, "Forest"]), B=Seat(hand=[DENY]), C=Seat(hand=[DENY]))
    click(g.A, "Cast Bear")
    return g


def test_responders_are_asked_at_once_in_one_wait_and_not_named(race):
    assert asked(race) == "BC"
    assert prompt(race.B).wait == prompt(race.C).wait
    assert (seen(race).waiting, seen(race).responses) == ((), True)


def test_an_early_answer_counts_in_priority_order(race):
    click(race.C, "Cast Deny")
    assert (asked(race), race.C.hand) == ("B", ["Deny"])
    click(race.B, "Pass")
    click(race.C, "Bear")
    assert race.stack == ["Deny", "Bear"]


def test_an_early_answer_lapses_when_something_changes(race):
    click(race.C, "Pass")
    click(race.B, "Cast Deny", "Bear")
    assert (asked(race), race.stack) == ("C", ["Deny", "Bear"])


def test_an_early_answer_outlasts_another_seats_cancelled_play(race):
    click(race.B, "Cast Deny")
    click(race.C, "Pass")
    cancel(race.B)
    click(race.B, "Pass")
    assert race.A.battlefield == ["Bear"]


def test_a_repeated_or_late_click_changes_nothing(race):
    twice, late = answer(race.B, "Cast Deny"), answer(race.C, "Pass")
    race.game.apply(twice)
    with pytest.raises(Stale):
        race.game.apply(twice)
    click(race.B, "Bear")
    with pytest.raises(Stale):
        race.game.apply(late)


@pytest.mark.parametrize("always", [False, True])
def test_end_my_turn_skips_the_attack_and_main_two_but_not_blocks(always):
    g = usual(A=Seat(hand=["Forest"], battlefield=[BEAR]), B=Seat(battlefield=[creature("Ox")]))
    stops(g.A, always=always)
    click(g.A, "End my turn")
    questions = []
    while g.turn == 2:
        (open_now,) = g.game.prompts.values()
        if not open_now.response:
            questions.append((asked(g), open_now.kind))
        attacks = open_now.kind == "attack"
        g.game.apply(answer(g.B, "Ox attacks A") if attacks else open_now.default_answer())
    assert questions == [("B", "attack"), ("A", "block")]


def test_ending_the_turn_does_not_excuse_a_creature_that_must_attack():
    berserker = creature("Berserker", text="This creature attacks each combat if able.")
    g = usual(A=Seat(hand=["Forest"], battlefield=[berserker]))
    click(g.A, "End my turn")
    assert (asked(g), prompt(g.A).kind) == ("A", "attack")


def test_a_hold_outlasts_the_chieftains_concession():
    g = usual(A=Seat(hand=["Forest"]), B=Seat(hand=[ZAP]))
    stops(g.B, holds=("end step",))
    concede(g.A)
    click(g.B, "End my turn")
    assert (g.turn, step(g), asked(g)) == (2, "end", "B")
    click(g.B, "Pass")
    assert (g.turn, g.active) == (3, g.B)


def test_a_draft_is_one_wait_and_so_is_a_play_with_its_choices():
    g = usual(start="untap", A=Seat(hand=[ZAP], library=[BEAR, BEAR]))
    draft = {open_now.wait for open_now in g.game.prompts.values()}
    click(g.A, "Look")
    assert draft == {prompt(g.A).wait}
    defaults_until(g, lambda: step(g) == "main1")
    window = prompt(g.A).wait
    click(g.A, "Cast Zap")
    assert prompt(g.A).wait == window
    click(g.A, "B")
    assert len({*draft, window, prompt(g.A).wait}) == 3
