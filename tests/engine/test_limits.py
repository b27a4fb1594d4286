import pytest

from bot.engine import invariants
from bot.engine.prompts import Concede
from bot.engine.setup import MAX_PERMANENTS, MAX_TURNS
from bot.engine.turns import flow
from tests.engine.clicks import ZAP, answer, asked, click, defaults_until, log, tool, usual
from tests.support.made_up import card, instant, sorcery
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
