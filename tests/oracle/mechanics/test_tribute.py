from tests.oracle.table import (
    cases,
    check_everywhere,
    enters,
)

TEXT = "Tribute 2\nWhen ~ enters, if tribute wasn't paid, you gain 4 life."


@cases(
    (enters(TEXT, "C", "C:yes"), "Hero under A, 2 +1/+1, 4/4"),
    (enters(TEXT, "C", "C:no"), "Hero under A; A at 24"),
)
def test_tribute(case):
    check_everywhere(case)
