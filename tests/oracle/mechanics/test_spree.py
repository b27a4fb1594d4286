from random import Random

from bot.ai.player import choose
from bot.engine.visibility import view
from tests.engine.clicks import click
from tests.oracle.table import cases, cast, check_everywhere, refused, table

SPREE = "Spree\n+ {1} — You gain 1 life.\n+ {2} — Tap target creature.\n+ {4} — You gain 9 life."
TIERED = "Tiered\n• Cure — {0} — You gain 1 life.\n• Cura — {2} — You gain 3 life."


@cases(
    (cast(SPREE, 0, 1, "Ogre", cost="{1}"), "A at 21; Ogre tapped; A taps a land x4"),
    (cast(SPREE, 2, cost="{1}"), "A at 29; A taps a land x5"),
    (refused(cast(SPREE, 1, 2, "Ogre", cost="{1}")), ""),
    (refused(cast(SPREE, cost="{5}")), ""),
    (cast(TIERED, 1, 0, cost="{1}"), "A at 23; A taps a land x3"),
    (cast(TIERED, 1, cost="{4}"), "A at 21; A taps a land x4"),
)
def test_spree(case):
    check_everywhere(case)


def test_a_computer_player_picks_modes_that_it_can_pay_for():
    g = table(cast(SPREE, cost="{1}"))
    click(g.A, "Cast Spell")
    g.game.apply(choose(view(g.game, 0), Random(1)))
    assert g.game.obj(g.game.state.stack[-1]).scope.modes == [2]
