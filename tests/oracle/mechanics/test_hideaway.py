from tests.oracle.table import cases, check_everywhere, enters, use

VAULT = "Hideaway 2\n{0}: You may play the exiled card without paying its mana cost."


@cases(
    (enters(VAULT, "First"), "Hero under A; First in exile", use(), "First under A"),
    (enters(VAULT, "Second"), use(), "Hero under A; Second under A"),
)
def test_hideaway(case):
    check_everywhere(case)
