from tests.oracle.mechanics.both_turns import check, shows
from tests.oracle.table import END, cases, has, use

STONE = has("{0}: Harness ~.\n∞ — At the beginning of your end step, you gain 2 life.", "Artifact")


@cases((STONE, END, ""), (STONE, use(), shows("Hero", "Harnessed"), END, "A at 22"))
def test_harness(case):
    check(case)
