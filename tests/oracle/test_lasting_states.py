"""States that outlive the words that set them, and what ends or uncovers them."""

import pytest

from bot.engine.events import events_for
from bot.engine.fork import fork
from tests.oracle.table import (
    NEXT_TURN,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    respond,
    table,
    then,
    use,
)
from tests.support.made_up import creature

OMEN = has(
    "You gain 1 life. If this spell was foretold, you gain 2 life.\nForetell {W}",
    "Instant",
    name="Omen",
    zone="hand",
)
SPHINX = enters("Morph {9}", name="Sphinx", cost="{9}", way="morph")
MUTANT = enters("Mutate {0}", "Sphinx", "top", cost="{9}", way="mutate")


def played(*steps, format="chieftains"):
    g = table(*steps, format=format)
    for step in steps:
        step(g)
    return g


def test_a_foretold_card_cast_for_another_cost_was_foretold():  # CR 702.143c
    leave = cast("You may cast target card you own in exile.", "Omen", True)
    g = played(OMEN, use(name="Omen"), leave)
    assert g.A.life == 23


@pytest.mark.parametrize("leavers", ["A", "BC"], ids=["its owner leaves", "the game ends"])
@pytest.mark.parametrize(
    ("steps", "name"),
    [((OMEN, use(name="Omen")), "Omen"), ((SPHINX,), "Sphinx"), ((SPHINX, MUTANT), "Sphinx")],
    ids=["foretold", "face down", "merged"],
)
def test_face_down_cards_are_revealed(steps, name, leavers):  # CR 702.143f, 708.9
    g = played(*steps)
    for seat in leavers:
        assert not [event for event in g.game.events if event.kind == "reveal"]
        getattr(g, seat).concede()
    assert [e.name for e in events_for(g.game.events, None) if e.kind == "reveal"] == [name]


def test_a_fork_replaces_a_face_down_card_under_a_mutated_creature():
    game = played(SPHINX, MUTANT).game
    theirs, own = (fork(game, seat, 7, [creature("Stranger")]) for seat in (1, 0))
    assert "Sphinx" not in repr((theirs.setup, theirs.state))
    assert "Hero" in repr(theirs.setup)
    assert "Sphinx" in repr(own.setup)


def test_a_suspended_creature_loses_haste_for_good_with_its_controller():  # CR 702.62a
    check(
        (
            has("Suspend 1—{0}", zone="hand", cost="{9}"),
            use(),
            NEXT_TURN,
            "Hero under A, has haste",
            cast("Target opponent gains control of target creature.", "B", "Hero"),
            then("Gain control of target creature.", "Hero"),
            "Hero lacks haste",
        ),
        reloading=True,
    )


def test_a_pair_stays_broken_once_one_of_it_has_not_been_a_creature():  # CR 702.95e
    bond = "Soulbond\nAs long as ~ is paired with another creature, both creatures have flying."
    animate = "Target artifact becomes a 1/1 artifact creature until end of turn."
    check_everywhere(
        (
            cast(animate, "Relic"),
            enters(bond, True, "Relic"),
            holds(lambda g: "flying" in g.card("Hero").keywords),
            NEXT_TURN,
            respond(animate, "Relic"),
            holds(lambda g: g.card("Relic").power == 1 and "flying" not in g.card("Hero").keywords),
        )
    )
