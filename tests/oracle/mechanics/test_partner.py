from tests.oracle.table import (
    cases,
    check_everywhere,
    enters,
)


@cases(
    (enters("Partner with Third", "A"), "Hero under A; Third in hand"),
    (enters("Partner—Friends forever"), "Hero under A"),
)
def test_partner(case):
    check_everywhere(case)
