"""What tools and steps do in one go, and leave to play a card later. "Frob" is never read."""

import pytest

from bot.engine.stack.leave import every_leave
from tests.engine.clicks import BEAR, click, labels, prompt, restart, table, tool
from tests.engine.test_manual_steps import due, likely
from tests.support.made_up import card, instant
from tests.support.scenario import Illegal, Seat

GAIN = instant("Balm", "You gain 1 life.", "{0}")


def exiling(leave, format="chieftains"):
    hex_ = instant("Hex", f"Exile target card from a graveyard. {leave}", "{0}")
    g = table(format, A=Seat([hex_]), B=Seat(graveyard=[GAIN]))
    click(g.A, "Cast Hex", "Balm")
    g.resolve()
    click(g.A, "Exile target")
    return g


def can_cast(g, seat):
    return "Balm" in [g.game.name(leave.card) for leave in every_leave(g.game, seat.seat)]


@pytest.mark.parametrize("format", ["chieftains", "commander"])
@pytest.mark.parametrize(
    ("leave", "answers", "who", "next_turn"),
    [
        ("You may play it frobwise this turn.", [], "A", False),
        ("Frobwise, its owner may cast it for as long as it remains exiled.", [], "B", True),
        ("Frobwise, its owner may play it until the end of their next turn.", [], "B", True),
        ("Frob.", ["C", "Until end of turn"], "C", False),
    ],
)
def test_a_card_may_be_played_later_by_whom_and_for_as_long_as_it_says(
    format, leave, answers, who, next_turn
):
    g = exiling(leave, format)
    tool(g.A, "cast", "Allow later: what it exiled", *answers)
    click(g.A, "Done")
    restart(g)
    assert [seat.label for seat in g.seats if can_cast(g, seat)] == [who]
    g.next_turn()
    assert can_cast(g, getattr(g, who)) == next_turn


def test_leave_to_cast_is_not_leave_to_play_a_land():
    hex_ = instant("Hex", "Frobwise, you may cast cards this turn.", "{0}")
    g = table(A=Seat([hex_], graveyard=[GAIN, card("Moor", "", "Land")]))
    g.A.cast("Hex")
    g.resolve()
    tool(g.A, "cast", "Allow later: choose", ["Balm", "Moor"])
    click(g.A, "Done")
    with pytest.raises(Illegal):
        g.A.play("Moor")
    g.A.cast("Balm")
    g.resolve()
    assert (g.A.life, can_cast(g, g.A)) == (21, False)  # CR 400.7


def test_mana_that_is_spelt_out_is_one_choice():
    g = due("Frobwise add {W}{W}, {U}, and {G}.")
    tool(g.A, "mana", "All of it")
    assert sorted(g.game.player(0).pool) == sorted("WWUG")


@pytest.mark.parametrize("words", ["{W}{W} or {U}{U}", "{R}{R} for each frob"])
def test_mana_that_is_not_settled_is_not(words):
    g = due(f"Frobwise add {words}.")
    tool(g.A, "mana")
    assert labels(g.A)[-1] == "Pay mana instead"


def test_counters_of_several_kinds_are_one_choice():
    g = due("Frobwise put a +1/+1 counter, a first strike counter, and an oil counter on it.")
    tool(g.A, "counters", "Bear", "One of each")
    assert g.card("Bear").counters == {"+1/+1": 1, "first strike": 1, "oil": 1}


def test_a_token_copies_a_card_that_has_left_the_battlefield():
    g = table(A=Seat(graveyard=[BEAR, GAIN]))
    tool(g.A, "token", "Copy of a permanent")
    assert len(labels(g.A)) == 1
    click(g.A, "Bear", "A", 1)
    assert g.A.battlefield == ["Bear"]


def test_an_unread_if_does_not_swallow_a_for_each():
    text = "If you frobbed, for each creature frobbed this way, create a token that's a copy of it."
    assert labels(due(text).A) == ["Done"]


def test_a_step_says_yes_to_a_may_under_an_if_that_is_read():
    g = due("Frob. If you control a creature, you may gain 2 life.")
    click(g.A, "If you control")
    assert (g.A.life, prompt(g.A).kind) == (22, "manual")


def test_a_copy_gets_its_new_targets_in_the_step_that_makes_it():
    text = (
        "Whenever you cast a spell, you may copy it. "
        "If you do, you may choose new targets for the copy. Frob."
    )
    ping = instant("Ping", "Ping deals 1 damage to any target.", "{0}")
    g = table(A=Seat([ping], [card("Lens", "{1}", "Artifact", text)]))
    click(g.A, "Cast Ping", "B")
    g.resolve()
    click(g.A, "You may copy", "Yes", "C", "Done")
    g.resolve()
    assert [seat.life for seat in g.seats] == [20, 19, 19]


def test_a_spell_gets_new_targets_where_the_words_call_for_it():
    hex_ = instant("Hex", "Frobwise choose new targets for target spell.", "{0}")
    g = table(A=Seat([instant("Ping", "Ping deals 1 damage to any target.", "{0}"), hex_]))
    click(g.A, "Cast Ping", "B", "Cast Hex", "Ping")
    g.resolve()
    tool(g.A, "counter", "C")
    click(g.A, "Done")
    g.resolve()
    assert [seat.life for seat in g.seats] == [20, 20, 19]


def test_own_equipment_has_a_button_in_the_attach_tool():
    axe = card("Axe", "{1}", "Artifact — Equipment")
    g = table(A=Seat(battlefield=[BEAR, "Forest", "Island", "Swamp", axe]))
    tool(g.A, "attach")
    assert likely(g.A) == [["Axe"]]


def test_a_target_that_was_offered_too_widely_is_the_players_to_judge():
    g = due("Frob. Destroy target creature with mana value X or less.", "Ox")
    assert prompt(g.A).parts[-1].left == ("whether the target fits",)
