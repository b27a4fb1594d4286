from tests.oracle.table import (
    NEXT_TURN,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    play,
    reload,
    respond,
    table,
    until,
)

TEXT = "You gain 1 life.\nRebound"
PRAYER = cast(TEXT, name="Prayer", line="Sorcery", cost="{W}")


@cases(
    (PRAYER, "A at 21; A taps a land; Prayer in exile"),
    (
        cast(TEXT, name="Prayer", wait=True),
        respond("Counter target spell.", "Prayer"),
        "Prayer in graveyard",
    ),
    (
        has(f"{TEXT}\nYou may cast this card from your graveyard.", "Instant", zone="graveyard"),
        play("Hero"),
        "A at 21",
    ),
)
def test_only_a_spell_from_the_hand_that_resolves_is_exiled(case):
    check_everywhere(case)


@cases(
    (PRAYER, NEXT_TURN, NEXT_TURN, "A at 22; Prayer in graveyard"),
    (PRAYER, until("upkeep", False), NEXT_TURN, "A at 21; Prayer in exile"),
)
def test_in_a_shared_turn_it_comes_back_once_at_the_next_upkeep(case):
    check(case, reloading=True)


def test_in_ordinary_turns_it_waits_for_its_casters_upkeep():
    g = table(PRAYER, format="teams")
    PRAYER(g)
    lives = []
    for _ in range(3):
        reload(g)
        g.next_turn()
        lives.append(g.A.life)
    assert (lives, g.A.graveyard[-1]) == ([21, 21, 22], "Prayer")
