from tests.oracle.table import END, cases, cast, check_everywhere, has, holds
from tests.support.made_up import creature, two_faced

WHOLE = creature("Colossus", "9/9", "When Colossus enters, you gain 1 life.", cost="")
TEXT = (
    "At the beginning of your end step, if you both own and control Head and a creature named "
    "Trunk, exile them, then meld them into Colossus."
)
HEAD = has(two_faced("meld", creature("Head", "1/1", TEXT, "{2}"), WHOLE))
TRUNK = two_faced("meld", creature("Trunk", "3/3", "Flying", "{3}"), WHOLE)


def melded(g):
    traits = g.game.traits(g.find("Colossus", g.game.state.battlefield))
    return (traits.power, traits.mana_value, traits.keywords, g.A.exile, g.A.life) == (
        9,
        5,
        (),
        [],
        21,
    )


@cases(
    (HEAD, has(TRUNK), END, holds(melded)),
    (
        HEAD,
        has(TRUNK),
        END,
        cast("Destroy target creature.", "Colossus"),
        "Head in graveyard; Trunk in graveyard; A at 21",
    ),
    (
        HEAD,
        has(TRUNK, by="B"),
        cast("Gain control of target creature.", "Trunk"),
        END,
        "Trunk under A",
    ),
    (HEAD, has("", name="Trunk"), END, "Head in exile; Trunk in exile"),  # CR 701.42c
)
def test_meld(case):
    check_everywhere(case)
