import pytest

from bot.engine import saves
from bot.engine.prompts import Stale
from tests.engine.clicks import (
    BEAR,
    ZAP,
    answer,
    asked,
    cancel,
    click,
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
from tests.support.made_up import creature, sorcery
from tests.support.scenario import Seat

OX = creature("Ox")
BOLT = sorcery("Bolt", "Bolt deals 2 damage to any target.")


def waiting_for_a(a=(), b=(), **seats):
    """A is in its window, and B's comes next."""
    seats.setdefault("B", Seat(hand=list(b)))
    return usual(A=Seat(hand=["Forest", *a]), **seats)


def test_take_and_play_is_one_click():
    g = usual(start="untap")
    for seat in g.seats:
        click(seat, "Take and play Island")
    assert (g.turn, step(g)) == (3, "draft")
    assert [seat.battlefield for seat in g.seats] == [["Island"]] * 3


def test_take_and_play_still_leaves_the_window_for_spells():
    g = usual(start="untap", A=Seat(hand=["Bracken Wildcat"]))
    for seat in g.seats:
        click(seat, "Take and play Forest")
    assert (asked(g), labels(g.A)[2:]) == ("A", ["Cast Bracken Wildcat {G}"])


def test_a_card_can_be_planned_as_soon_as_it_is_picked():
    g = usual(start="untap", B=Seat(hand=["Forest"], library=["Bracken Wildcat"]))
    click(g.B, "Look", "Bracken Wildcat", "Play Forest", "Cast Bracken Wildcat", "Then end")
    assert (g.B.battlefield, asked(g)) == ([], "AC")
    click(g.A, "Take and play")
    click(g.C, "Take and play")
    assert (g.turn, g.B.battlefield) == (3, ["Forest", "Bracken Wildcat"])


def test_a_plan_spends_its_mana_and_its_land_as_it_goes():
    g = waiting_for_a(b=["Forest", "Forest", "Bracken Wildcat", "Glen Herbalist"])
    assert not [label for label in labels(g.B) if label.startswith("Cast")]
    click(g.B, "Play Forest", "Cast Glen Herbalist")
    assert not [label for label in labels(g.B) if label.startswith(("Cast", "Play"))]


def test_a_plan_is_private_and_holds_nobody_up():
    g = waiting_for_a(b=[BOLT])
    before = seen(g), seen(g, g.A), log(g)
    click(g.B, "Cast Bolt", "C", "Then to combat")
    assert (seen(g), seen(g, g.A), log(g)) == (*before[:2], [])
    assert [named(g, line) for line in seen(g, g.B).plan] == [
        "Cast Bolt {0} → C (20 life)",
        "Then to combat",
    ]


def test_a_plan_runs_past_plays_that_do_not_touch_it_and_past_a_restart():
    g = waiting_for_a([BOLT, BEAR], [BOLT])
    click(g.B, "Cast Bolt", "C", "Then end")
    click(g.A, "Play Forest", "Cast Bear")
    restart(g)
    click(g.A, "Cast Bolt", "A")
    assert (g.turn, g.C.life) == (3, 18)


@pytest.mark.parametrize("touched", ["B", "Bear", "Ox"])
def test_a_plan_is_dropped_when_its_player_their_things_or_its_target_are_touched(touched):
    g = waiting_for_a([BOLT], B=Seat(hand=[BOLT], battlefield=[BEAR]), C=Seat(battlefield=[OX]))
    click(g.B, "Cast Bolt", "Ox", "Then end")
    click(g.A, "Cast Bolt", touched, "End my turn")
    assert (asked(g), step(g), g.B.hand, seen(g, g.B).plan) == ("B", "main1", ["Bolt"], ())


def test_a_plan_stops_when_its_own_spell_draws_a_card():
    study = sorcery("Study", "Draw a card.")
    g = waiting_for_a(B=Seat(hand=[study], library=[BEAR]))
    click(g.B, "Cast Study", "Then end")
    click(g.A, "End my turn")
    click(g.B, "Top of my pack")
    assert (asked(g), labels(g.B)[2:]) == ("B", ["Cast Bear {0}"])


def test_an_unfinished_plan_plays_only_its_land():
    g = waiting_for_a(b=["Forest", BEAR])
    click(g.B, "Play Forest", "Cast Bear")
    late = answer(g.B, "Then end")
    click(g.A, "End my turn")
    assert (asked(g), g.B.battlefield, g.B.hand) == ("B", ["Forest"], ["Bear"])
    with pytest.raises(Stale):
        g.game.apply(late)


def test_wait_and_see_opts_out():
    g = waiting_for_a(b=[BEAR])
    click(g.B, "Wait and see")
    assert prompt(g.B) is None
    click(g.A, "End my turn")
    assert (asked(g), step(g)) == ("B", "main1")


def test_wait_and_see_empties_the_queue():
    g = waiting_for_a(b=[BEAR, OX])
    click(g.B, "Cast Bear", "Wait and see")
    assert seen(g, g.B).plan == ()
    click(g.A, "End my turn")
    assert (asked(g), step(g), g.B.battlefield) == ("B", "main1", [])


def test_a_planned_play_can_be_cancelled_and_a_plan_started_again():
    g = waiting_for_a(b=[BEAR, ZAP])
    click(g.B, "Cast Bear", "Cast Zap")
    cancel(g.B)
    assert seen(g, g.B).plan == ("Cast Bear {0}",)
    click(g.B, "Start again")
    assert seen(g, g.B).plan == ()


def test_a_planning_prompt_outlives_other_players_plays():
    g = waiting_for_a([BEAR], [OX])
    planned = answer(g.B, "Cast Ox")
    click(g.A, "Play Forest")
    g.game.apply(planned)
    assert seen(g, g.B).plan == ("Cast Ox {0}",)


def test_planning_resolves_nothing_and_so_shows_nothing():
    study = sorcery("Study", "Mill two cards, then draw a card.")
    g = waiting_for_a(B=Seat(hand=[study], library=[OX, OX, OX]))
    click(g.B, "Cast Study")
    assert "Ox" not in repr(seen(g, g.B))


def test_planning_does_not_preview_a_random_cost():
    gamble = sorcery(
        "Gamble", "As an additional cost to cast this spell, discard a card at random.\nScry 1."
    )
    g = waiting_for_a(b=[gamble, BEAR, OX])
    click(g.B, "Cast Gamble")
    offered = " ".join(labels(g.B))
    assert ("Bear" in offered) == ("Ox" in offered)


def test_planning_changes_no_object_of_the_game_itself():
    g = waiting_for_a(b=[BEAR, OX])
    before = saves.encode(g.game.state.objects)
    for label in ("Cast Bear", "Cast Ox"):  # with no plan yet, and then with one
        click(g.B, label)
        assert labels(g.B)
        assert saves.encode(g.game.state.objects) == before


def test_a_plan_in_the_making_follows_a_change_of_preferences():
    cub = creature("Cub", cost="{1}")
    g = waiting_for_a(B=Seat(hand=[cub], battlefield=["Forest", "Island"]))
    click(g.B, "Cast Cub")
    assert prompt(g.B).kind == "plan"
    stops(g.B, pay_by_hand=True)
    before = prompt(g.B)
    restart(g)
    assert (before.purpose, before.id) == ("pay", prompt(g.B).id)
