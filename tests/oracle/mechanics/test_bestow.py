from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    refused,
    respond,
)

TEXT = "Bestow {2}\nFlying\nEnchanted creature gets +2/+2 and has flying."
LINE = "Enchantment Creature — Nymph"
AURA = "Hero under A, is Enchantment Aura"


def bestowed(**details):
    return enters(TEXT, "Bear", line=LINE, cost="{1}", way="bestow", **details)


@cases(
    (enters(TEXT, line=LINE, cost="{1}"), "Hero under A; A taps a land"),
    (
        bestowed(),
        f"{AURA}, on Bear; Bear 4/4, has flying; A taps a land x2",
        cast("Destroy target creature.", "Bear"),
        "Bear in graveyard; Hero 2/2, is Creature Enchantment Nymph, on nothing",
    ),
    (
        bestowed(wait=True),
        respond("Destroy target creature.", "Bear"),
        "Bear in graveyard; Hero under A; A taps a land x2",
    ),
    (
        bestowed(wait=True),
        refused(respond("Counter target creature spell.", "Hero")),
        respond("Counter target Aura spell.", "Hero", name="Sequel"),
        "Hero in graveyard; A taps a land x2",
    ),
    (
        bestowed(),
        cast("Target creature gains protection from enchantments until end of turn.", "Bear"),
        "Hero under A; Bear has protection from enchantments; A taps a land x2",
    ),
    (
        has("Players can't cast creature spells.", name="Ban"),
        bestowed(),
        f"{AURA}, on Bear; Bear 4/4, has flying; A taps a land x2",
    ),
    (bestowed(), cast("Destroy target Aura.", "Hero"), "Hero in graveyard; A taps a land x2"),
)
def test_bestow(case):
    check_everywhere(case)
