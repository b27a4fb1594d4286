import pytest

from bot.engine.prompts import Illegal
from tests.oracle.table import has, reload, table

BIG = has("Assist", zone="hand", cost="{5}{G}")


def ask(format, offer):
    g = table(BIG, format=format)
    g.A.will(g.B)
    g.B.will(offer)
    g.A.activate("Hero")
    reload(g)
    g.resolve()
    return g


@pytest.mark.parametrize("format", ["chieftains", "teams"])
def test_another_player_pays_some_of_the_generic_mana(format):
    g = ask(format, 1)
    assert ("Hero" in g.A.battlefield, g.card("Bog").tapped, g.card("Forest").tapped) == (True,) * 3


def test_a_refusal_costs_nothing_and_stands_for_the_turn():
    g = ask("chieftains", 0)
    assert ("Hero" in g.A.hand, g.card("Bog").tapped, g.card("Forest").tapped) == (
        True,
        False,
        False,
    )
    with pytest.raises(Illegal):
        g.A.activate("Hero")
