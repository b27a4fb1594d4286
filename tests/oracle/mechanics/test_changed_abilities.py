from tests.oracle.table import (
    aura,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    refused,
    then,
    use,
)

WARD = "Enchanted creature has protection from white."
CHOSEN = "As ~ enters, choose a color.\nEnchanted creature has protection from the chosen color."
STRONGER = (
    "Enchanted creature gets +1/+0. It gets +3/+0 instead as long as you have 21 or more life."
)


@cases(
    (
        has("~ has all activated abilities of all creature cards in all graveyards."),
        has("{0}: Put a +1/+1 counter on ~.", name="Corpse", zone="graveyard", by="B"),
        use(),
        "Hero 3/3, 1 +1/+1",
        cast("Exile all graveyards."),
        refused(use()),
    ),
    (aura(WARD, "Bear", cost="{W}"), "Aura in graveyard; A taps a land"),
    (
        aura(f"{WARD} This effect doesn't remove ~.", "Bear", cost="{W}"),
        "Aura under A, on Bear; Bear has protection from white; A taps a land",
        then("Target Knight deals 3 damage to each Bear."),
        "",
    ),
    (
        aura(CHOSEN, "Bear", "red"),
        refused(then("Destroy target Bear.", cost="{R}")),
        cast("Destroy target Bear."),
        "Bear in graveyard; Aura in graveyard",
    ),
    (
        enters("Each creature you control gets +1/+1 as long as it's a Human.", line="Enchantment"),
        "Hero under A; Knight 4/4",
    ),
    (
        aura(STRONGER, "Bear"),
        "Aura under A, on Bear; Bear 3/2",
        then("You gain 1 life."),
        "Bear 5/2; A at 21",
    ),
)
def test_changed_abilities(case):
    check_everywhere(case)


@cases(
    (
        has("~ has all activated abilities of each other creature with a +1/+1 counter on it."),
        has("{0}: You gain 1 life.", name="Monk", by="B"),
        cast("Put a +1/+1 counter on target creature.", "Monk"),
        use(),
        "Monk 3/3, 1 +1/+1; A at 21",
    ),
)
def test_borrowed_abilities_follow_a_change_in_the_lender(case):
    check_everywhere(case)
