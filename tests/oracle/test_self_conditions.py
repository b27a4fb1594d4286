"""What a card or a player has only at times."""

from tests.oracle.stock import GAIN, HERO, KILL, LAND, PUMP, SHOCK
from tests.oracle.table import NEXT_TURN, aimed, cases, cast, check, enters, has, play, refused

_FLASHY = "~ has flash as long as you control {}."
_SCAPEGOAT = has(
    "Whenever one or more other creatures you control enter, if ~ is suspected, you may suspect "
    "one of the other creatures. If you do, ~ is no longer suspected."
)
_SUSPECT = "Suspect target creature."
_SCAVENGER = (
    "Exploit\nWhenever another creature you control dies, ~ gains haste until end of turn if it "
    "exploited that creature."
)


@cases(
    (
        has(_FLASHY.format("a Bird"), zone="hand", by="B"),
        cast(GAIN, wait=True),
        play("Hero", by="B"),
        "A at 21; Hero under B",
    ),
    (
        has(_FLASHY.format("an Elf"), zone="hand", by="B"),
        cast(GAIN, wait=True),
        refused(play("Hero", by="B")),
    ),
    (
        has(SHOCK, "Instant", zone="hand"),
        cast("You gain shroud until end of turn."),
        refused(aimed("Hero", "A")),
    ),
    (
        has(SHOCK, "Instant", zone="hand"),
        has("You have shroud.", name="Cell", by="B"),
        refused(aimed("Hero", "B")),
    ),
    (
        has("As long as it's not your turn, ~'s power and toughness are each 3."),
        NEXT_TURN,
        "Hero 3/3",
    ),
    (has("~ can't become suspected."), cast(_SUSPECT, "Hero"), ""),
    (
        _SCAPEGOAT,
        cast(_SUSPECT, "Hero"),
        "Hero has menace",
        enters("", True, name="Kid"),
        "Kid under A, has menace; Hero lacks menace",
    ),
    (enters(_SCAVENGER, True, "Bear"), f"{HERO}, has haste; Bear in graveyard"),
    (enters(_SCAVENGER, False), cast(KILL, "Bear"), f"{HERO}; Bear in graveyard"),
    (
        has(
            "Whenever a creature you control becomes the target of a backup ability, copy that "
            "ability. This ability triggers only once each turn."
        ),
        cast(PUMP, "Knight"),
        "Knight 6/6",
        enters("Backup 1\nReach", "Bear", name="Aide"),
        "Aide under A; Bear 4/4, 2 +1/+1, has reach",
    ),
    (
        enters("Modular—Sunburst", cost="{W}{U}", line="Artifact Creature — Golem"),
        f"{HERO}, 4/4, 2 +1/+1; {LAND} x2",
    ),
)
def test_at_times(case):
    check(case)
