from tests.oracle.table import cases, cast, check_everywhere, has, holds, then, use
from tests.support.made_up import creature, two_faced

MASTER = creature("Master", "4/4", "Flying", cost="")
PUPIL = has(two_faced("flip", creature("Hero", "1/1", "{0}: Flip Hero.", "{2}{U}"), MASTER))


def keeps_its_cost_and_color(g):
    """CR 710.1c."""
    traits = g.game.traits(g.find("Master", g.game.state.battlefield))
    return (traits.mana_cost, traits.mana_value, traits.colors) == ("{2}{U}", 3, "U")


@cases(
    (PUPIL, use(), "Hero named Master, 4/4, has flying", holds(keeps_its_cost_and_color)),
    (PUPIL, use(wait=True), use(), "Hero named Master, 4/4, has flying"),  # CR 710.4
    (
        PUPIL,
        use(),
        cast("Exile target creature, then return it to the battlefield.", "Master"),
        "",
    ),
    (PUPIL, cast("Transform target creature.", "Hero"), ""),  # CR 701.27c
    (  # CR 707.2: being flipped is not copied
        PUPIL,
        use(),
        then("Create a token that's a copy of target creature.", "Master"),
        "Hero named Master, 4/4, has flying; A gets 1/1 Hero",
    ),
    (has("{0}: Flip ~."), use(), ""),
)
def test_a_flip_card(case):
    check_everywhere(case)
