from tests.oracle.table import END, cases, check_everywhere, has, shows, use

STONE = has("{0}: Harness ~.\n∞ — At the beginning of your end step, you gain 2 life.", "Artifact")


@cases((STONE, END, ""), (STONE, use(), shows("Hero", "Harnessed"), END, "A at 22"))
def test_harness(case):
    check_everywhere(case)
