"""What a computer player takes an ability's words to mean."""

import pytest

from bot.ai.appraisal import Appraisal
from bot.ai.position import Position
from bot.engine.visibility import view
from bot.engine.words.amounts import Stat
from bot.engine.words.filters import Is
from bot.engine.words.groups import Objects
from bot.engine.words.targets import Target
from bot.engine.words.things import Each
from tests.ai.table import BEAR, OGRE, creature, table
from tests.support.scenario import Seat

CREATURES = Objects("battlefield", (Is("Creature"),))


def appraisal(g):
    return Appraisal(Position(view(g.game, 0), 0), None, 0)


@pytest.mark.parametrize(("how", "power"), [("total", 6), ("greatest", 4), ("least", 2)])
def test_the_power_of_several(how, power):
    g = table(B=Seat(battlefield=[BEAR, OGRE]))
    assert appraisal(g).number(Stat(Each(CREATURES), "power", how)) == power


def test_what_cannot_be_targeted_is_out_of_range():
    veiled, wary = creature("Veiled", 1, 1, "Shroud"), creature("Wary", 1, 1, "Hexproof")
    g = table(A=Seat(battlefield=[veiled, wary]), B=Seat(battlefield=[veiled, wary, BEAR]))
    found = appraisal(g).in_range(Target(1, CREATURES))
    assert [(g.game.controller(one), g.name_of(one)) for one in found] == [(0, "Wary"), (1, "Bear")]
