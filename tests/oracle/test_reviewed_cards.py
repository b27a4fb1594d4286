"""Faults that were found by playing cards about costs, mana and casting."""

from bot.engine.visibility import view
from tests.oracle.table import (
    MANUAL,
    NEXT_TURN,
    attack,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    respond,
    until,
    use,
)

SPY = (
    "Whenever ~ attacks and isn't blocked, you may have defending player play with their hand "
    "revealed for as long as ~ remains on the battlefield."
)
CAVERN = (
    "{T}: Add {C}.\n{T}: Add one mana of any color. Spend this mana only to cast a creature spell, "
    "and that spell can't be countered."
)
SWAP = "{0}: You may exchange control of ~ and target creature. If you do, you gain 1 life."


def hands_shown(*wanted):
    return holds(lambda g: tuple(it.hand is not None for it in view(g.game, None).seats) == wanted)


@cases(
    # The defending player stays who it was when the effect began (CR 611.2c).
    (has(SPY), attack(Hero="B"), until("main2", True), NEXT_TURN, hands_shown(False, True, False)),
    (
        has(CAVERN, "Land", name="Cavern"),
        enters("", cost="{6}", wait=True),
        respond("Counter target spell.", "Hero"),
        "Hero under A; Cavern tapped; A taps a land x5",
    ),
    (
        has("{0}: You gain 1 life."),
        cast("Spells you control can't be countered by blue or black spells this turn."),
        use(wait=True),
        respond("Counter target activated ability.", cost="{B}"),
        "Bog tapped",
    ),
    (has(SWAP), use("Bear", True), ""),
    (has(SWAP), use("Ogre", True), "Hero under B; Ogre under A; A at 21"),
)
def test_played(case):
    check_everywhere(case)


@cases(
    (
        MANUAL,
        has("Whenever an opponent casts a spell, you may exchange control of ~ and that spell."),
        respond("You gain 1 life.", "A:yes"),
        "Hero under B; A at 21",
    ),
    (
        MANUAL,
        has("Exile a creature card from your graveyard and pay its mana cost: You gain 1 life."),
        use(),
        "Ghost in exile; A taps a land x2; A at 21",
    ),
)
def test_left_to_the_players(case):
    check(case)
