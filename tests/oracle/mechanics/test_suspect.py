from tests.oracle.table import attack, block, cases, cast, check_everywhere, refused, shows, then

SUSPECT = cast("Suspect target creature.", "Ogre")
CLEAR = then("All suspected creatures are no longer suspected.")


@cases(
    (SUSPECT, "Ogre has menace", shows("Ogre", "Suspected")),
    (SUSPECT, attack(Bear="B"), refused(block(Ogre="Bear"))),
    (SUSPECT, CLEAR, "", shows("Ogre"), attack(Bear="B"), block(Ogre="Bear")),
    (SUSPECT, then("Destroy all suspected creatures."), "Ogre in graveyard"),
)
def test_suspect(case):
    check_everywhere(case)
