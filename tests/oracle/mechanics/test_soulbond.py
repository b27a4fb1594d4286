from tests.oracle.stock import KILL
from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    respond,
    then,
)

TEXT = "Soulbond\nAs long as ~ is paired with another creature, each of those creatures gets +2/+2."
PAIRED = "Hero under A, 4/4; Bear 4/4"


@cases(
    (enters(TEXT, "Bear"), PAIRED, cast(KILL, "Bear"), "Bear in graveyard; Hero 2/2"),
    (
        has(TEXT),
        enters("", name="Pal"),
        enters("", name="Late"),
        "Hero 4/4; Pal under A, 4/4; Late under A",
    ),
    (
        enters(TEXT, "Bear"),
        PAIRED,
        respond("Gain control of target creature.", "Bear"),
        then("Gain control of target creature.", "Bear"),
        "Hero 2/2; Bear 2/2",
    ),
)
def test_soulbond(case):
    check_everywhere(case)
