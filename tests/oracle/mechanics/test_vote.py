from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
)

OPENING = "Starting with you, each player votes for"
COUNCIL = (
    f"{OPENING} war or peace. If war gets more votes, each opponent loses 1 life. If peace gets "
    "more votes or the vote is tied, you gain 1 life."
)


@cases(
    (cast(COUNCIL, "B:peace"), "B at 19; C at 19"),
    (
        has("While voting, you get an additional vote.", by="B"),
        cast(COUNCIL, "B:peace", "B:peace"),
        "A at 21",
    ),
    (cast(f"{OPENING} war or peace. You gain 2 life for each war vote.", "C:peace"), "A at 24"),
    (
        cast(
            f"{OPENING} a creature you don't control. Exile each creature with the most "
            "votes or tied for most votes.",
            "Ogre",
            "B:Golem",
            "C:Ogre",
        ),
        "Ogre in exile",
    ),
)
def test_vote(case):
    check_everywhere(case)
