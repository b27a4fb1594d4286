"""What one ability made or chose, in the words of another (CR 607.1)."""

from tests.oracle.stock import HERO, KILL, SOLDIER
from tests.oracle.table import cases, cast, check_everywhere, enters, has, is_manual, then, use

_DANCE = enters(
    f"When ~ enters, create a {SOLDIER}.\nWhen the token leaves the battlefield, sacrifice ~."
)


@cases(
    (
        enters(
            "When ~ enters, target player loses 3 life.\nWhen ~ leaves the battlefield, that "
            "player gains 3 life.",
            "C",
        ),
        f"{HERO}; C at 17",
        cast(KILL, "Hero"),
        "Hero in graveyard; C at 20",
    ),
    (
        _DANCE,
        f"{HERO}; A gets 1/1 Soldier",
        cast(KILL, "Bear"),
        "Bear in graveyard",
        then("Destroy all tokens."),
        "Hero in graveyard",
    ),
    (
        enters(
            "As ~ enters, choose another creature you control.\nSacrifice ~: The chosen creature"
            " gains flying until end of turn.",
            "Knight",
        ),
        HERO,
        use(),
        "Hero in graveyard; Knight has flying",
    ),
)
def test_linked(case):
    check_everywhere(case)


def test_with_nothing_to_link_to_it_is_manual():
    assert is_manual([has("When ~ leaves the battlefield, that player gains 3 life.")])
