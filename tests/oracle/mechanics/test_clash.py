from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    has,
)

CLASH = "Clash with an opponent. If you win, you gain 2 life. Otherwise, that player loses 1 life."


@cases(
    (cast(CLASH, "B"), "A at 22"),
    (has("", name="Equal", zone="library", cost="{1}"), cast(CLASH, "B"), "B at 19"),
    (cast("Clash with an opponent. Draw a card.", "B", "bottom"), "Second in hand"),
    (
        has("Whenever you clash, you gain 1 life. If you won, you gain 5 life.", by="B"),
        cast(CLASH, "B"),
        "A at 22; B at 21",
    ),
)
def test_clash(case):
    check_everywhere(case)
