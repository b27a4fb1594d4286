"""Prompts made by hand, for what later rules may ask."""

from random import Random

import pytest
from msgspec import structs

from bot.ai.player import choose
from bot.engine.asking import thing_option
from bot.engine.prompts import Ask, Option, Prompt
from bot.engine.visibility import view
from bot.engine.words.effect import Effect
from tests.ai.table import BEAR, MOUSE, OGRE, card, decide, table
from tests.engine.clicks import click
from tests.support.scenario import Seat

YES_NO = Option("yes", "Yes"), Option("no", "No")


class Novelty(Effect, frozen=True):
    pass


@pytest.fixture
def g():
    return table(A=Seat(battlefield=[BEAR]), B=Seat(battlefield=[OGRE]))


def answer(g, prompt):
    given = choose(structs.replace(view(g.game, 0), prompt=prompt), Random(1))
    Ask(prompt).validate(given)
    return given


def test_consents_to_a_look(g):
    prompt = Prompt(0, "confirm", "May Ben look?", YES_NO, default=(1,), purpose="consent")
    assert answer(g, prompt).picks == (0,)


@pytest.mark.parametrize(
    "prompt",
    [
        Prompt(0, "confirm", "", YES_NO, default=(1,), purpose="novel"),
        Prompt(0, "choose", "", (Option("word", "A"), Option("word", "B")), purpose="novel"),
        Prompt(0, "number", "", least=2, most=9, default=(4,), purpose="novel"),
        Prompt(0, "manual", "", (Option("done", "Done"),)),
    ],
)
def test_an_unknown_question_gets_its_default(g, prompt):
    assert answer(g, prompt).picks == prompt.default


def test_an_unknown_effect_is_accepted(g):
    options = Option("yes", "Yes", effect=Novelty()), YES_NO[1]
    assert answer(g, Prompt(0, "confirm", "", options, purpose="may")).picks == (0,)


@pytest.mark.parametrize("purpose", ["novel", "target"])
@pytest.mark.parametrize(("intent", "name"), [("help", "Bear"), ("harm", "Ogre")])
def test_an_unknown_choice_goes_by_its_intent(g, purpose, intent, name):
    options = tuple(thing_option(g.game, 0, thing) for thing in g.game.state.battlefield)
    (pick,) = answer(g, Prompt(0, "choose", "", options, purpose=purpose, intent=intent)).picks
    assert options[pick].card.name == name


def test_text_fits_its_bounds(g):
    assert len(answer(g, Prompt(0, "text", "", least=1, most=3)).text) == 3


DISCOUNT = "This spell costs {3} less to cast if it targets a creature you control.\n"
SURCHARGE = "This spell costs {1} more to cast for each target beyond the first.\n"


@pytest.mark.parametrize(
    ("cost", "text", "picked"),
    [
        ("{3}{B}", DISCOUNT + "Destroy up to one target creature.", ["Bear"]),
        ("{B}", SURCHARGE + "Destroy any number of target creatures.", ["Ogre"]),
    ],
)
def test_it_picks_only_targets_that_it_can_pay_for(cost, text, picked):
    spell = card("Hex", "Sorcery", cost, text)
    mine = Seat(hand=[spell], battlefield=[BEAR, "Swamp"])
    g = table(A=mine, B=Seat(battlefield=[OGRE, MOUSE]))
    click(g.A, "Cast Hex")
    assert [option.card.name for option in decide(g.A)] == picked
    g.game.apply(choose(view(g.game, 0), Random(1)))
