from tests.oracle.table import attack, cases, check_everywhere, has, holds, refused, use
from tests.support.made_up import card, creature, two_faced

BACK = creature(
    "Idol",
    "*/5",
    "Idol's power is equal to the total power of the exiled cards used to craft it.",
    cost="",
)


def clay(materials):
    return has(
        two_faced(
            "transform", card("Clay", "{0}", "Artifact", f"Craft with {materials} {{0}}"), BACK
        )
    )


def made(power, *exiled):
    return holds(lambda g: (g.card("Idol").power, sorted(g.A.exile)) == (power, sorted(exiled)))


@cases(
    (clay("artifact"), use(name="Clay"), made(0, "Relic")),
    (clay("creature"), use("Ghost", name="Clay"), made(3, "Ghost")),
    (clay("two creatures"), use("Bear", "Ghost", name="Clay"), made(5, "Bear", "Ghost")),
    (clay("one or more Bears"), use(name="Clay"), made(2, "Bear")),
    (clay("two artifacts"), refused(use(name="Clay"))),
    (clay("artifact"), attack(Bear="B"), refused(use(name="Clay"))),
)
def test_craft(case):
    check_everywhere(case)
