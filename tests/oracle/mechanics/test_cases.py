from tests.oracle.table import (
    END,
    NEXT_TURN,
    ORDINARY,
    SHARED,
    cases,
    cast,
    check_everywhere,
    has,
    refused,
    shows,
    use,
)


def case_of(by="A"):
    text = "To solve — You gained life this turn.\nSolved — {0}: You gain 5 life."
    return has(text, "Enchantment — Case", by=by)


@cases(
    (case_of(), END, refused(use()), shows("Hero"), ""),
    (case_of(), cast("You gain 1 life."), refused(use()), END, use(), "A at 26"),
    (case_of(), cast("You gain 1 life."), END, NEXT_TURN, shows("Hero", "Solved")),
    (
        case_of(),
        has("Whenever you solve a Case, you gain 2 life.", name="Sleuth"),
        cast("You gain 1 life."),
        END,
        "A at 23",
    ),
)
def test_a_case(case):
    check_everywhere(case)


def test_everyone_has_an_end_step_in_a_shared_turn():
    steps = case_of("B"), cast("You gain 1 life.", by="B"), END
    check_everywhere((*steps, shows("Hero", "Solved")), [SHARED])
    check_everywhere((*steps, shows("Hero")), [ORDINARY])
