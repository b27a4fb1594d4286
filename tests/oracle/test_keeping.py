"""Choices that go round the table, and what one opponent of your choice does."""

from tests.oracle.table import (
    OWN_UPKEEP,
    attack,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    refused,
    then,
    until,
)
from tests.oracle.test_declaring import law
from tests.oracle.test_fights import life

FEWEST = (
    "Each player chooses a number of creatures they control equal to the number of creatures "
    "controlled by the player who controls the fewest, then sacrifices the rest."
)


@cases(
    (
        cast(
            "Each player chooses a creature they control, then sacrifices the rest.",
            "Knight",
            "B:Bird",
        ),
        "Bear in graveyard; Ogre in graveyard",
    ),
    (
        cast(
            "Target player chooses a creature they control, then sacrifices the rest.",
            "B",
            "B:Bird",
        ),
        "Ogre in graveyard",
    ),
    (
        cast(
            "Each opponent chooses any number of creatures they control with total power 3 or "
            "less, then sacrifices all other creatures they control.",
            "B:Bird",
            "C:Golem",
        ),
        "Ogre in graveyard",
    ),
    (
        cast(
            "Each opponent chooses an artifact, a creature, and a land from among the permanents "
            "they control, then sacrifices the rest.",
            "B:Ogre",
        ),
        "Bird in graveyard; Charm in graveyard; Sage in graveyard",
    ),
    (
        cast("Each player chooses a creature they control. Destroy the rest.", "Bear", "B:Ogre"),
        "Knight in graveyard; Bird in graveyard",
    ),
    (
        cast(
            "For each player, choose a creature with power 2 or less that player controls. Then "
            "destroy all creatures except creatures chosen this way."
        ),
        "Knight in graveyard; Ogre in graveyard",
    ),
    (
        cast(f"{FEWEST} Players discard cards the same way.", "Bear", "B:Bird", "Cub", "B:Cave"),
        "Knight in graveyard; Ogre in graveyard; Trick in graveyard; Imp in graveyard",
    ),
)
def test_what_is_not_chosen_is_lost(case):
    check_everywhere(case)


def upkeep(cost):
    return has(f"Cumulative upkeep—{cost}.")


AGED = cast("Put an age counter on target creature.", "Hero")


@cases(
    (enters("When ~ enters, an opponent gains control of it.", "C"), "Hero under C"),
    (
        enters("When ~ enters, tap ~ and all Bears, then an opponent gains control of them.", "C"),
        "Hero under C, tapped; Bear under C, tapped",
    ),
    (
        cast(
            "Choose target creature. An opponent gains control of that creature at the beginning "
            "of the next end step.",
            "Bear",
        ),
        "",
        until("end", "C"),
        "Bear under C",
    ),
    (
        cast(
            "Reveal the top two cards of your library. An opponent chooses one of them. Put that "
            "card into your graveyard and the rest into your hand.",
            "C",
            "C:Second",
        ),
        "Second in graveyard; First in hand",
    ),
    (
        upkeep("An opponent gains 1 life"),
        AGED,
        OWN_UPKEEP,
        until("main1", True, "B", "C"),
        life("B", 21),
        life("C", 21),
    ),
    (
        upkeep("Put a -0/-1 counter on ~"),
        OWN_UPKEEP,
        until("main1", True),
        holds(lambda g: g.card("Hero").toughness == 1),
    ),
    (
        upkeep("Have an opponent create a 1/1 red Survivor creature token"),
        AGED,
        OWN_UPKEEP,
        until("main1", True, "C", "C"),
        holds(lambda g: len(g.game.creatures_of(2)) == 3),
    ),
    (
        cast("Target creature attacks target opponent this turn if able.", "Bear", "C"),
        refused(attack(Bear="B")),
        attack(Bear="C"),
    ),
)
def test_an_opponent(case):
    check_everywhere(case)


BALLOT = (
    "Starting with you, each player votes for time or money. If time gets more votes, you gain 1 "
    "life."
)
GRUDGE = law(
    "Whenever players finish voting, each opponent who voted for a choice you didn't vote for "
    "loses 2 life."
)


@cases(
    (GRUDGE, cast(BALLOT, "time", "B:money", "C:time"), "A at 21; B at 18"),
    (
        cast("You choose how each player votes this turn."),
        then(BALLOT, "money", "time", "time", "B:money", "C:money"),
        "A at 21",
    ),
    (
        enters(
            "When ~ enters, starting with you, each player votes for blue, black, red, or green. "
            "~ gains protection from each color with the most votes or tied for most votes.",
            "red",
            "B:blue",
            "C:red",
        ),
        "Hero under A, has protection from red",
    ),
)
def test_votes(case):
    check_everywhere(case)
