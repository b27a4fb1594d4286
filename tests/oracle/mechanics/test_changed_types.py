from tests.oracle.table import (
    attack,
    aura,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    refused,
    then,
)

GOD = has(
    "As long as your devotion to white is less than four, ~ isn't a creature.",
    "Enchantment Creature — God",
    cost="{W}",
)


def god(*line):
    return holds(lambda g: g.card("Hero").types + g.card("Hero").subtypes == line)


@cases(
    (GOD, god("Enchantment"), refused(attack(Hero="B"))),
    (GOD, enters("", name="Monk", cost="{W}"), god("Enchantment", "Creature", "God")),
    (
        has("Changeling"),
        cast("Target Beast loses all creature types until end of turn."),
        refused(then("Destroy target Beast.")),
    ),
    (
        aura("Enchanted creature is a legendary Soldier in addition to its other types.", "Bear"),
        "Aura under A, on Bear; Bear is Creature Legendary Bear Soldier",
    ),
    (
        aura("Enchanted land is a Mountain, Forest, and Plains.", "Bog", on="land"),
        "Aura under A, on Bog; Bog is Land Forest Mountain Plains",
    ),
    (
        aura(
            'Enchanted permanent is a Treasure artifact with "{T}: Add {C}," and it loses all '
            "other abilities.",
            "Bird",
            on="permanent",
        ),
        "Aura under A, on Bird; Bird is Artifact Treasure, lacks flying",
    ),
    (
        has(
            "Creatures you control are Elves. The same is true for creature spells you control and "
            "creature cards you own that aren't on the battlefield."
        ),
        cast("Return target Elf card from a graveyard to its owner's hand."),
        refused(then("Return target Elf card from a graveyard to its owner's hand.")),
        "Ghost in hand",
    ),
)
def test_changed_types(case):
    check_everywhere(case)
