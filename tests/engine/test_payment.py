from unittest.mock import patch

import pytest

from bot.ai.simulation import Tally, deal, play_out
from bot.cards.starter import starter_set
from bot.engine.costs import total_cost
from bot.engine.prompts import Illegal
from bot.games import new_game
from tests.engine.clicks import cancel, click, labels, prompt, seen, stops, table
from tests.support.made_up import card, creature
from tests.support.scenario import Seat

OUCH = "This land deals 1 damage to you."
DUAL = card("Dual", "", "Land", "{T}: Add {R} or {G}.")
OTHER = card("Other", "", "Land", "{T}: Add {G} or {W}.")
ROCK = card("Rock", "{1}", "Artifact", "{T}: Add {C}{C}.")


def holding(costs, battlefield, **fields):
    hand = [creature(f"Spell {place}", cost=cost) for place, cost in enumerate(costs)]
    return table(A=Seat(hand=hand, battlefield=battlefield, **fields))


def untapped(g):
    return sorted(card.name for card in seen(g).seats[0].battlefield if not card.tapped)


@pytest.mark.parametrize(
    ("costs", "lands", "left"),
    [
        (["{1}{G}", "{R}"], ["Mountain", "Forest", "Island"], ["Mountain"]),
        (["{1}{G}", "{U}"], ["Mountain", "Forest", "Island"], ["Island"]),
        (["{2}", "{W}{W}"], ["Plains", "Plains", "Swamp", "Island"], ["Plains", "Plains"]),
        (["{2}", "{W}{U}"], ["Plains", "Plains", "Island", "Island"], ["Island", "Plains"]),
        (["{G}", "{R}"], [DUAL, "Forest"], ["Dual"]),
        (["{G}", "{W}"], [OTHER, DUAL], ["Other"]),
        (["{G/W}", "{G}"], ["Forest", "Plains"], ["Forest"]),
        (["{G/W}", "{W}"], ["Forest", "Plains"], ["Plains"]),
        (["{G}"], ["Glen Herbalist", "Forest"], ["Glen Herbalist"]),
        (["{2}{G}", "{R}{G}"], ["Forest"] * 4 + ["Mountain"], ["Forest", "Mountain"]),
        (["{1}", "{W}{W}"], ["Plains", "Plains", "Island"], ["Plains", "Plains"]),
        (["{1}", "{W}{W}", "{U}{U}"], ["Plains", "Plains", "Island"], ["Plains", "Plains"]),
    ],
)
def test_payment_keeps_what_the_rest_of_the_hand_needs(costs, lands, left):
    g = holding(costs, lands)
    click(g.A, "Cast Spell 0")
    assert untapped(g) == left


@pytest.mark.parametrize(
    ("cost", "lands", "payable"),
    [
        ("{G}{R}", [DUAL, OTHER], True),
        ("{G}{W}", [OTHER, DUAL], True),
        ("{R}{R}", [DUAL, OTHER], False),
        ("{1}{G}{W}", [DUAL, OTHER], False),
        ("{2}{G}", [ROCK, "Forest"], True),
        ("{C}", ["Forest"], False),
        ("{2/W}", ["Forest", "Forest"], True),
        ("{W}{U}{B}{R}{G}", [DUAL] * 20 + [OTHER] * 20 + ["Island"] * 20, False),
    ],
)
def test_a_spell_is_offered_exactly_when_it_can_be_paid_for(cost, lands, payable):
    g = holding([cost], lands)
    assert any(label.startswith("Cast") for label in labels(g.A)) == payable


def test_spare_mana_floats_and_is_spent_first():
    g = holding(["{1}", "{1}"], [ROCK])
    click(g.A, "Cast Spell 0")
    assert seen(g).seats[0].pool == "C"
    g.resolve()
    click(g.A, "Cast Spell 1")
    assert (seen(g).seats[0].pool, g.stack) == ("", ["Spell 1"])


def test_life_pays_for_phyrexian_mana_only_when_mana_cannot():
    g = holding(["{G/P}", "{G/P}"], ["Forest"])
    click(g.A, "Cast Spell 0")
    g.resolve()
    assert g.A.life == 20
    click(g.A, "Cast Spell 1")
    assert g.A.life == 18


def test_paying_by_hand():
    g = holding(["{1}{G}", "{R}"], ["Forest", "Mountain", "Island"])
    stops(g.A, always=True, pay_by_hand=True)
    click(g.A, "Cast Spell 0")
    assert {labels(g.A)[at][:6] for at in prompt(g.A).default} == {"Forest", "Island"}
    with pytest.raises(Illegal, match="do not pay"):
        click(g.A, ["Mountain", "Island"])
    cancel(g.A)
    assert len(untapped(g)) == 3
    click(g.A, "Cast Spell 0", ["Forest", "Mountain"])
    assert untapped(g) == ["Island"]


PAINFUL = card("Painful", "", "Land", f"{{T}}: Add {{C}}.\n{{T}}: Add {{W}} or {{U}}. {OUCH}")
TOLL = card("Toll", "", "Land", "{T}, Pay 1 life: Add one mana of any color.")
BRASS = card(
    "Brass",
    "",
    "Land",
    "Whenever this land becomes tapped, it deals 1 damage to you.\n{T}: Add {W} or {U}.",
)
GEM = card("Gem", "", "Artifact", "{T}, Sacrifice this artifact: Add one mana of any color.")


@pytest.mark.parametrize(
    ("cost", "sources", "life", "left"),
    [
        ("{1}{W}", [PAINFUL, TOLL], 19, []),
        ("{1}{W}", [PAINFUL, "Plains", TOLL], 20, ["Toll"]),
        ("{G}{W}", [OTHER, "Forest", PAINFUL], 20, ["Painful"]),
        ("{G}{W}", [OTHER, DUAL, GEM], 20, ["Gem"]),
        ("{W}", [BRASS, OTHER], 20, ["Brass"]),
    ],
)
def test_payment_takes_the_least_pain(cost, sources, life, left):
    g = holding([cost, "{R}"], sources)
    click(g.A, "Cast Spell 0")
    g.resolve()
    assert (g.A.life, untapped(g)) == (life, sorted([*left, "Spell 0"]))


@pytest.mark.parametrize("format", ["chieftains", "teams"])
def test_the_quick_answer_on_a_plain_cost_is_that_of_the_full_search(format, monkeypatch):
    quick, verdicts = total_cost._plainly_affordable, set()

    def checked(g, scope, costs, ability):
        if (verdict := quick(g, scope, costs, ability)) is not None:
            with patch.object(total_cost, "_plainly_affordable", return_value=None):
                assert verdict == total_cost.affordable(g, scope, costs, ability)
            verdicts.add(verdict)
        return verdict

    monkeypatch.setattr(total_cost, "_plainly_affordable", checked)
    play_out(new_game(deal(starter_set(), format, 4, seed=1), strict=True), ["random"], Tally())
    assert verdicts == {True, False}
