from tests.oracle.table import RESOLVE, cases, cast, check_everywhere, has
from tests.support.made_up import instant


@cases(
    (
        has(instant("Wave", "Ripple 2\nYou gain 1 life.", "{9}"), zone="library"),
        cast("Ripple 2\nYou gain 1 life.", True, "Wave", False, name="Wave", wait=True),
        RESOLVE,
        "A at 22; Wave in graveyard",
    ),
)
def test_ripple(case):
    check_everywhere(case)
