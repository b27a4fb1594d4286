from tests.oracle.table import (
    OWN_TURN,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    play,
    refused,
    respond,
    use,
)
from tests.support.made_up import creature, sorcery, two_faced


def scholar(text):
    return two_faced(
        "prepare", creature("Hero", text=text), sorcery("Lesson", "You gain 1 life.", "{1}")
    )


READY = enters(scholar("This creature enters prepared."))
STUDIOUS = has(scholar("{0}: This creature becomes prepared."))


@cases(
    (READY, "Hero under A", play("Lesson"), "A at 21; A taps a land", refused(play("Lesson")), ""),
    (READY, OWN_TURN, play("Lesson"), "Hero under A; A at 21; A taps a land"),
    (READY, cast("Destroy target creature.", "Hero"), refused(play("Lesson")), "Hero in graveyard"),
    (
        READY,
        cast("Target creature becomes unprepared.", "Hero"),
        refused(play("Lesson")),
        "Hero under A",
    ),
    (
        READY,
        respond("Gain control of target creature.", "Hero"),
        refused(play("Lesson")),
        "Hero under B",
    ),
    (
        STUDIOUS,
        refused(play("Lesson")),
        use(),
        use(),
        play("Lesson"),
        refused(play("Lesson")),
        use(),
        play("Lesson"),
        "A at 22; A taps a land x2",
    ),
    (has(scholar(""), zone="hand"), refused(play("Lesson")), ""),
)
def test_prepare(case):
    check_everywhere(case)
