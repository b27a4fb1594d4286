from random import Random

import pytest

from bot.ai.player import choose
from bot.engine import invariants
from bot.engine.prompts import Concede
from bot.engine.setup import MAX_PERMANENTS, MAX_TURNS
from bot.engine.turns import flow
from bot.engine.visibility import view
from tests.engine.clicks import ZAP, answer, asked, click, defaults_until, log, tool, usual
from tests.support.made_up import card, creature, instant, sorcery
from tests.support.scenario import Seat


def enchantment(text):
    return card("Circle", "{0}", "Enchantment", text)


ECHO = enchantment("Whenever you gain life, you gain 1 life.")
SIP = sorcery("Sip", "You gain 1 life.")


def test_triggers_that_never_stop_are_a_draw():
    g = usual(A=Seat(hand=[SIP], battlefield=[ECHO]))
    click(g.A, "Cast Sip")
    assert (g.game.outcome.result, log(g)[-1]) == ("draw", "The game is a draw: an endless loop.")
    invariants.check(g.game)


def test_passing_each_time_round_does_not_keep_a_loop_alive(monkeypatch):
    monkeypatch.setattr(flow, "MAX_OPERATIONS", 100)
    stifle = instant("Stifle", "Counter target activated or triggered ability.")
    g = usual(A=Seat(hand=[SIP], battlefield=[ECHO]), B=Seat(hand=[stifle]))
    click(g.A, "Cast Sip")
    assert asked(g) == "B"
    defaults_until(g, lambda: g.over)
    assert g.game.outcome.result == "draw"


def test_a_loop_that_drains_runs_to_the_loss():
    drain = enchantment("Whenever you gain life, each opponent loses 1 life and you gain 1 life.")
    g = usual("commander", A=Seat(hand=[SIP], battlefield=[drain]))
    click(g.A, "Cast Sip")
    assert (g.winners, g.A.life) == ([g.A], 81)


def test_a_loop_runs_in_strides_between_which_a_player_can_concede():
    g = usual(A=Seat(hand=[SIP], battlefield=[ECHO]))
    g.game.submit(answer(g.A, "Cast Sip"))
    assert g.game.advance(50)
    g.game.apply(Concede(0))
    assert (g.over, g.A.alive, asked(g)) == (False, False, "BC")


def test_the_last_turn_ends_in_a_draw():
    g = usual(turn=MAX_TURNS, A=Seat(hand=["Forest"], library=[ZAP]))
    click(g.A, "End my turn")
    assert (g.game.outcome.result, g.turn, g.A.keeps) == ("turn-limit", MAX_TURNS, ["Zap"])


@pytest.mark.parametrize("then", ["token", "move"])
def test_the_battlefield_has_a_limit_and_says_so(then):
    g = usual(A=Seat(hand=[ZAP, "Forest"], battlefield=["Forest"]))
    tool(g.A, "token", "Food", "B", 1000)
    assert "at most 1,000 permanents" in " ".join(log(g))
    answers = ("Food", "B", 1) if then == "token" else ("My hand", "Forest", "Battlefield", "A")
    tool(g.A, then, *answers)
    assert len(g.game.state.battlefield) == MAX_PERMANENTS
    invariants.check(g.game)


def test_a_long_stack_that_is_emptying_is_no_loop(monkeypatch):
    monkeypatch.setattr(flow, "MAX_OPERATIONS", 100)
    bug = creature("Bug", text="Whenever a land you control enters, create a Food token.")
    monk = creature("Monk", text="Whenever an artifact enters, you gain 1 life.")
    cat = creature("Cat", text="Whenever you gain life, put a +1/+1 counter on Cat.")
    g = usual(A=Seat(hand=["Forest"], battlefield=[*[bug] * 60, monk, monk, cat]))
    click(g.A, "Play Forest")
    assert (g.over, g.A.life, g.card("Cat").power) == (False, 140, 122)


def left_to_the_computer(text, spell):
    """How many questions it answers, once A has cast the spell beside two creatures."""
    pair = [creature("Twin", text=text)] * 2
    g = usual(A=Seat(hand=[instant("Start", spell)], battlefield=pair))
    g.game.apply(answer(g.A, "Cast Start"))
    answers = 0
    while g.game.state.stack or g.game.is_acting:
        g.game.apply(choose(view(g.game, 0), Random(answers)))
        answers += 1
    return g, answers


def test_a_computer_player_stops_when_another_pass_gains_nothing():
    blink = "exile {}target creature you control, then return it to the battlefield."
    text = f"When Twin enters, you may {blink.format('another ')}"
    g, answers = left_to_the_computer(text, blink.format("").capitalize())
    assert (g.over, answers) == (False, 3)


def test_a_computer_player_stops_a_loop_that_gains_after_twenty_passes():
    text = (
        "Whenever one or more +1/+1 counters are put on another creature you control, "
        "you may put a +1/+1 counter on Twin."
    )
    g, _ = left_to_the_computer(text, "Put a +1/+1 counter on target creature.")
    assert (g.over, g.card("Twin").power + g.card("Twin#2").power) == (False, 4 + 19)


def test_saying_yes_for_ever_is_a_draw(monkeypatch):
    monkeypatch.setattr(flow, "MAX_OPERATIONS", 100)
    echo = enchantment("Whenever you gain life, you may gain 1 life.")
    g = usual(A=Seat(hand=[SIP], battlefield=[echo]))
    click(g.A, "Cast Sip")
    while not g.over:
        g.game.apply(g.game.prompts[0].default_answer())
    assert g.game.outcome.result == "draw"
