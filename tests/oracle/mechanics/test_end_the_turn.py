import pytest

from tests.oracle.table import attack, cast, has, reload, respond, table


@pytest.mark.parametrize("format", ["chieftains", "teams"])
def test_the_stack_is_exiled_and_the_rest_of_the_turn_is_skipped(format):
    steps = (
        has("At the beginning of the end step, you gain 5 life."),
        attack(Bear="B"),
        cast("Target creature gets +3/+3 until end of turn.", "Bear"),
        cast("You gain 1 life.", name="Sequel", wait=True),
        respond("End the turn.", wait=True),
    )
    g = table(*steps, format=format)
    for step in steps:
        step(g)
    reload(g)
    g.next_turn()
    assert (g.turn, g.A.life, g.B.life, g.card("Bear").power) == (3, 20, 20, 2)
    assert (g.A.exile, g.B.exile) == (["Sequel"], ["Reply"])
