from tests.oracle.table import (
    END,
    FIGHT,
    ORDINARY,
    SHARED,
    Step,
    attack,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    respond,
    shows,
)

CROWN = "You become the monarch."


@cases(
    (cast(CROWN), shows("A", "Monarch"), END, "First in hand"),
    (
        cast(CROWN),
        respond(CROWN),
        shows("A"),
        shows("B", "Monarch"),
        holds(lambda g: not g.A.command),
    ),
    (respond(CROWN), attack(Bear="B"), FIGHT, shows("A", "Monarch"), shows("B")),
    (
        has("~ gets +1/+1 as long as you're the monarch."),
        cast(CROWN),
        "Hero 3/3",
        respond(CROWN),
        "Hero 2/2",
    ),
    (respond(CROWN), Step("", lambda g, _: g.B.concede()), shows("A", "Monarch")),  # CR 725.4
)
def test_the_monarch(case):
    check_everywhere(case)


def test_the_monarch_draws_at_the_end_of_every_shared_turn():
    check_everywhere((respond(CROWN), END, "Rat in hand"), [SHARED])
    check_everywhere((respond(CROWN), END, ""), [ORDINARY])
