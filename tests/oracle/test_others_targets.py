"""Targets that another player chooses, or that are chosen at random."""

from tests.engine.clicks import click, usual
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    reload,
    use,
)
from tests.support.made_up import sorcery
from tests.support.scenario import Seat

WITCHES = "{T}: ~ deals 1 damage to any target and 1 damage to any target of an opponent's choice."
PREACHER = "Gain control of target creature of an opponent's choice they control."
PANDEMONIUM = (
    "Whenever a creature enters, that creature's controller may have it deal damage equal to its "
    "power to any target of their choice."
)
TURNKEY = "Return target creature card of an opponent's choice from your graveyard to your hand."


@cases(
    (has(WITCHES), use("Bird", "C", "C:Knight"), "Hero tapped; Bird in graveyard; Knight 1 damage"),
    (cast(PREACHER, "B", "B:Bird"), "Bird under A"),
    (cast(PREACHER, "C"), "Golem under A"),
    (
        has(PANDEMONIUM, "Enchantment", name="Law", by="B"),
        enters("", "C", True),
        "Hero under A; C at 18",
    ),
    (has("", zone="graveyard"), cast(TURNKEY, "B", "B:Hero"), "Hero in hand"),
    (
        cast("~ deals 1 damage to target opponent. Tap target creature chosen at random.", "B"),
        holds(lambda g: sum(g.game.obj(t).tapped for t in g.game.state.battlefield) == 1),
    ),
)
def test_others_targets(case):
    check_everywhere(case)


HEX = sorcery("Hex", "Hex deals 2 damage to any target of an opponent's choice.")


def test_the_play_cannot_be_taken_back_once_an_opponent_is_asked():
    g = usual(A=Seat(hand=[HEX]))
    click(g.A, "Cast Hex", "C")
    (prompt,) = g.game.prompts.values()
    assert (prompt.seat, prompt.purpose, prompt.cancellable) == (2, "target", False)
    reload(g)
    click(g.C, "B")
    assert [seat.life for seat in g.seats] == [20, 18, 20]


def test_a_plan_leaves_the_choice_to_the_opponent():
    g = usual(A=Seat(hand=["Forest"]), B=Seat(hand=[HEX]))
    click(g.B, "Cast Hex", "C", "Then end")
    click(g.A, "End")
    click(g.C, "A")
    assert [seat.life for seat in g.seats] == [18, 20, 20]
