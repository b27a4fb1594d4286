"""How far a replacement reaches: whom it is about, and what else it has to hold for."""

from tests.oracle.table import MANUAL, cases, cast, check, has, holds, then, use
from tests.support.made_up import card

BURN = (
    "~ deals X damage to any target. If a creature is dealt damage this way, it loses "
    "indestructible until end of turn. If that creature would die this turn, exile it instead."
)
EXTRACT = (
    "Search target player's graveyard, hand, and library for all artifact cards and exile them."
)
CENSOR = has(
    "If an opponent would search a library, that player searches the top four cards of that "
    "library instead.",
    by="B",
)
GRANT = "Mountains you control have '{T}: This land deals 1 damage to any target.'"


@cases(
    (
        has("Indestructible", by="B"),
        cast(BURN, "Hero", cost="{X}", x=2),
        holds(lambda g: len(g.game.player(1).exile) == 1),
    ),
    (cast(BURN, "Sage", cost="{X}", x=4), holds(lambda g: len(g.game.player(2).graveyard) == 1)),
    (
        cast(BURN, "Bird", cost="{X}", x=0),
        then("Destroy target creature.", "Bird"),
        "Bird in graveyard",
    ),
    (CENSOR, cast(EXTRACT, "A"), "Fourth in exile"),
    (CENSOR, has(card("Dirt", "", "Land"), zone="library"), cast(EXTRACT, "A"), ""),
    (
        MANUAL,
        has(
            "If a creature would deal combat damage to you and/or one or more creatures you "
            "control, prevent 2 of that damage."
        ),
    ),
    (
        cast(f'You get an emblem with "{GRANT}"'),
        holds(lambda g: "this permanent deals" in g.game.state.made[-1].front.text),
        use("B", name="Mountain"),
        holds(lambda g: g.B.life == 19),
    ),
)
def test_limits_of_replacements(case):
    check(case)
