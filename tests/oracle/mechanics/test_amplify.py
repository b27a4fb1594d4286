from tests.oracle.table import (
    cases,
    check_everywhere,
    enters,
)


@cases(
    (enters("Amplify 2", "Cub", line="Creature — Bear"), "Hero under A, 2 +1/+1, 4/4"),
    (enters("Amplify 2"), "Hero under A"),
)
def test_amplify(case):
    check_everywhere(case)
