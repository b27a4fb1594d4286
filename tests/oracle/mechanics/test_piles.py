from tests.oracle.table import cases, cast, check_everywhere

THEIRS = (
    "Reveal the top three cards of your library. An opponent separates those cards into two piles. "
    "Put one pile into your hand and the other into your graveyard."
)
YOURS = (
    "Reveal the top three cards of your library and separate them into two piles. An opponent "
    "chooses one pile. Put that pile into your hand and the other into your graveyard."
)


@cases(
    (cast(THEIRS, "C", "C:Second", 0), "First in hand; Third in hand; Second in graveyard"),
    (cast(THEIRS, "C", "C:Second", 1), "First in graveyard; Third in graveyard; Second in hand"),
    (cast(YOURS, "B", "Third"), "First in graveyard; Second in graveyard; Third in hand"),
)
def test_one_player_separates_and_the_other_chooses(case):
    check_everywhere(case)
