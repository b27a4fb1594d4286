import pytest

from bot.ai.drafting import keeps
from bot.ai.position import Position
from bot.engine.visibility import view
from tests.ai.table import BEAR, DRAKE, GROW, MOUSE, OGRE, card, creature, decide, table
from tests.support.scenario import Seat

FORESTS = ["Forest"] * 4


def drafter(format="chieftains", **seat):
    g = table(format, start="untap", A=Seat(**{"library": [BEAR]} | seat))
    g.run_to("draft")
    return g.A


def first_pick(pack, format="chieftains", **seat):
    player = drafter(format, library=pack, **seat)
    player.look()
    return decide(player)[0].card.name


def test_takes_and_plays_the_land_that_its_hand_lacks():
    (choice,) = decide(drafter(hand=[DRAKE], battlefield=FORESTS))
    assert (choice.kind, choice.value) == ("pile and play", "Island")


def test_looks_at_the_pack_when_its_mana_will_do():
    assert decide(drafter(hand=[BEAR], battlefield=FORESTS))[0].kind == "look"


def test_looks_at_the_pack_while_it_holds_a_land():
    assert decide(drafter(hand=["Forest"]))[0].kind == "look"


def test_takes_a_land_when_the_pack_is_empty():
    assert decide(drafter(library=[], battlefield=FORESTS))[0].kind == "pile and play"


def test_picks_the_stronger_card():
    assert first_pick([MOUSE, GROW, OGRE], battlefield=FORESTS) == "Ogre"


def test_picks_in_its_colours():
    troll = creature("Troll", 5, 4, cost="{2}{B}{B}")
    assert first_pick([troll, OGRE], battlefield=FORESTS) == "Ogre"


def test_picks_what_it_can_cast_soon():
    wurm = creature("Wurm", 7, 7, cost="{7}{G}")
    assert first_pick([wurm, OGRE], battlefield=FORESTS) == "Ogre"
    assert first_pick([wurm, OGRE], battlefield=FORESTS * 2) == "Wurm"


def test_avoids_manual_cards():
    sphinx = creature("Sphinx", 6, 6, "Turnips fear this creature.")
    riddle = card("Riddle", "Sorcery", "{G}", "Ponder the nature of turnips.")
    assert first_pick([sphinx, riddle, MOUSE], battlefield=FORESTS) == "Mouse"


def test_wants_a_legend_to_be_its_commander():
    chief = creature("Chief", 3, 4, supertypes=("Legendary",))
    assert first_pick([OGRE, chief], battlefield=FORESTS) == "Ogre"
    assert first_pick([OGRE, chief], "commander", battlefield=FORESTS) == "Chief"


@pytest.mark.parametrize(
    ("lands", "size", "kept"),
    [(0, 7, False), (1, 7, False), (3, 7, True), (7, 7, False), (0, 4, True)],
)
def test_mulligans_by_its_lands(lands, size, kept):
    g = table(A=Seat(hand=["Forest"] * lands + [BEAR] * (7 - lands)))
    assert keeps(Position(view(g.game, 0), 0), size) == kept
