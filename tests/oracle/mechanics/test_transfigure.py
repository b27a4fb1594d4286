from tests.oracle.table import (
    cases,
    check_everywhere,
    has,
    use,
)


@cases(
    (has("Transfigure {0}", cost="{4}"), use(), "Hero in graveyard; First under A"),
)
def test_transfigure(case):
    check_everywhere(case)
