"""Abilities that the players work by hand, and those that become so by failing."""

import pytest

from bot.engine.effects import life
from bot.engine.prompts import Stale
from tests.engine.clicks import (
    BEAR,
    answer,
    asked,
    click,
    concede,
    defaults_until,
    log,
    prompt,
    restart,
    seen,
    tool,
    usual,
)
from tests.support.made_up import card, creature, sorcery
from tests.support.scenario import Seat

ODD = "Whistle a merry tune."
RIDDLE = sorcery("Riddle", ODD)
GIFT = sorcery("Gift", "Scry 1. You gain 3 life.")


def due(g):
    return [(g.seats[p.seat], p.text) for p in g.game.prompts.values() if p.kind == "manual"]


def test_a_manual_spell_is_marked_paid_for_and_waits_for_done():
    g = usual(A=Seat(hand=[sorcery("Riddle", ODD, "{G}")], battlefield=["Forest"]))
    assert seen(g, g.A).seats[0].hand[0].manual == (ODD,)
    click(g.A, "Cast Riddle")
    assert (due(g), g.stack, g.card("Forest").tapped) == ([(g.A, ODD)], ["Riddle"], True)
    assert seen(g).manual == ODD
    click(g.A, "Done")
    assert g.A.graveyard == ["Riddle"]


def test_a_manual_effect_comes_due_when_its_trigger_or_cost_says():
    entering = creature("Bard", text="When this creature enters, whistle a merry tune.")
    g = usual(A=Seat(hand=[entering], battlefield=[card("Pipe", "", "Artifact", f"{{T}}: {ODD}")]))
    click(g.A, "Cast Bard")
    assert due(g) == [(g.A, entering.front.text)]
    click(g.A, "Done", "Pipe")
    assert (due(g), g.card("Pipe").tapped) == ([(g.A, f"{{T}}: {ODD}")], True)


def test_an_ability_that_cannot_come_due_has_use_now():
    g = usual(A=Seat(hand=[BEAR]), B=Seat(battlefield=[creature("Bard", text="Tunes are merry.")]))
    assert due(g) == []
    tool(g.B, "use", "Bard")
    assert due(g) == [(g.B, "Tunes are merry.")]
    click(g.B, "Done")
    assert asked(g) == "A"


def test_state_based_actions_wait_for_done_even_across_a_restart():
    g = usual(A=Seat(hand=[RIDDLE]), B=Seat(battlefield=[BEAR]))
    click(g.A, "Cast Riddle")
    tool(g.A, "damage", "Bear", 2, "Riddle")
    restart(g)
    tool(g.A, "life", "C", "Lose", 20)
    assert (g.B.battlefield, g.C.alive) == (["Bear"], True)
    click(g.A, "Done")
    assert (g.B.battlefield, g.C.alive) == ([], False)


def test_a_manual_ability_ends_when_its_player_concedes():
    g = usual(A=Seat(hand=[RIDDLE]))
    click(g.A, "Cast Riddle")
    concede(g.A)
    assert (due(g), g.stack, asked(g)) == ([], [], "BC")


@pytest.fixture
def failing(monkeypatch):
    def fail(*_):
        raise ZeroDivisionError

    monkeypatch.setattr(life, "gain_life", fail)
    g = usual(A=Seat(hand=[GIFT, GIFT], library=[BEAR, creature("Ox")]))
    g.game.strict = False
    click(g.A, "Cast Gift")
    return g


def test_an_ability_that_raises_is_taken_back_and_turns_manual(failing):
    g = failing
    assert log(g)[-1] == "A casts Gift."
    scry = answer(g.A, "Bear")
    g.game.apply(scry)
    assert (due(g), g.A.library) == ([(g.A, GIFT.front.text)], ["Bear", "Ox"])
    assert log(g) == [f"A works Gift by hand: {GIFT.front.text}"]
    with pytest.raises(Stale):
        g.game.apply(scry)


def test_it_stays_manual_at_that_table(failing):
    g = failing
    click(g.A, [], "Done")
    restart(g)
    click(g.A, "Cast Gift")
    assert prompt(g.A).kind == "manual"


def test_a_concession_made_meanwhile_stands(failing):
    g = failing
    concede(g.C)
    click(g.A, [])
    defaults_until(g, lambda: not g.stack)
    assert (g.C.alive, log(g).count("C concedes.")) == (False, 1)


def test_in_a_strict_game_it_is_an_error(failing):
    failing.game.strict = True
    with pytest.raises(ZeroDivisionError):
        click(failing.A, [])
