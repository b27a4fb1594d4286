from tests.oracle.table import cases, cast, check_everywhere

TEXT = "Cleave {3}\nDestroy target creature [with flying]."


@cases(
    (cast(TEXT, "Ogre"), "Bird in graveyard"),
    (cast(TEXT, "Ogre", way="cleave"), "Ogre in graveyard; A taps a land x3"),
)
def test_cleave(case):
    check_everywhere(case)
