"""The strong player's draft, where the table matters as well as the cards."""

import pytest

from tests.ai.table import BEAR, DRAKE, MOUSE, OGRE, card, creature, table
from tests.ai.test_blunders import play, strong
from tests.support.scenario import Seat

LANDS = ["Forest", "Forest", "Mountain", "Mountain"]


def taken(own, turn=8, **others):
    g = table(start="untap", turn=turn, A=own, **others)
    held = len(g.A.hand)
    play(g.A, strong, lambda: len(g.A.hand) > held)
    return g.A.hand[-1]


@pytest.mark.parametrize(("life", "pick"), [(20, "Ogre"), (3, "Spider")])
def test_it_picks_the_blocker_that_keeps_it_alive(life, pick):
    own = Seat(battlefield=LANDS, library=[OGRE, creature("Spider", 1, 3, "Reach")], life=life)
    assert taken(own, B=Seat(battlefield=[DRAKE])) == pick


@pytest.mark.parametrize(("life", "pick"), [(20, "Ogre"), (5, "Axe")])
def test_it_picks_the_spell_that_wins(life, pick):
    axe = card("Axe", "Sorcery", "{3}{R}", "Axe deals 5 damage to target player.")
    g = table(
        start="untap",
        turn=8,
        A=Seat(battlefield=LANDS, library=[OGRE, axe]),
        B=Seat(battlefield=[BEAR], life=life),
    )
    g.C.concede()
    play(g.A, strong, lambda: g.A.hand)
    assert g.A.hand == [pick]


def test_it_counts_the_creature_that_has_to_be_sacrificed():
    text = "As an additional cost to cast this spell, sacrifice a creature."
    own = Seat(battlefield=LANDS, library=[creature("Demon", 6, 6, text), OGRE])
    assert taken(own) == "Ogre"


@pytest.mark.parametrize(("stuck", "pick"), [(0, "Bear"), (2, "Elf")])
def test_a_mana_creature_stands_in_for_a_land(stuck, pick):
    pack = [BEAR, creature("Elf", 1, 1, "{T}: Add {G}.")]
    hand = [creature("Wurm", 6, 6, cost="{4}{G}{G}")] * stuck
    g = table(start="untap", turn=8, A=Seat(hand, LANDS, pack))
    g.run_to("draft")
    prompt = g.game.prompts[0]
    g.game.apply(prompt.answer([option.kind for option in prompt.options].index("look")))
    assert g.game.prompts[0].options[strong(g.game, 0).picks[0]].card.name == pick


def test_it_takes_first_the_lands_that_it_is_sure_to_need():
    hand = [creature("Angel", 5, 5, "Flying", "{4}{W}{W}")] * 3
    g = table(start="untap", turn=6, A=Seat(hand, ["Forest", "Plains"], [MOUSE] * 3))
    g.run_to("draft")
    assert g.game.prompts[0].options[strong(g.game, 0).picks[0]].value == "Plains"


@pytest.mark.parametrize(("life", "looks"), [(20, False), (4, True)])
def test_facing_death_it_takes_no_land_for_a_later_turn(life, looks):
    own = Seat([creature("Wurm", 7, 7, cost="{4}{G}{G}")], LANDS, [BEAR] * 3, life=life)
    g = table(start="untap", turn=8, A=own, B=Seat(battlefield=[OGRE]))
    g.run_to("draft")
    assert (g.game.prompts[0].options[strong(g.game, 0).picks[0]].kind == "look") == looks


WURM = creature("Wurm", 5, 5, cost="{4}{G}{G}")


@pytest.mark.parametrize(("held", "pick"), [([WURM], "Boar"), ([WURM, BEAR], "Wurm")])
def test_it_makes_sure_of_an_early_blocker_before_a_second_big_creature(held, pick):
    pack = [WURM, creature("Boar", 3, 3, cost="{2}{G}")]
    g = table(start="untap", turn=2, A=Seat(held, ["Forest"], pack))
    g.run_to("draft")
    prompt = g.game.prompts[0]
    g.game.apply(prompt.answer([option.kind for option in prompt.options].index("look")))
    assert g.game.prompts[0].options[strong(g.game, 0).picks[0]].card.name == pick


@pytest.mark.parametrize(("own", "looks"), [([], False), ([BEAR], True)])
def test_with_no_blocker_it_takes_its_lands_in_time(own, looks):
    g = table(start="untap", turn=3, A=Seat([OGRE], ["Forest", *own], [OGRE] * 9))
    g.run_to("draft")
    assert (g.game.prompts[0].options[strong(g.game, 0).picks[0]].kind == "look") == looks
