from tests.oracle.table import (
    RESOLVE,
    RESOLVE_TOP,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    respond,
)

TEXT = (
    "Enchant creature card in a graveyard\n"
    'When ~ enters, if it\'s on the battlefield, it loses "enchant creature card in a graveyard" '
    'and gains "enchant creature put onto the battlefield with ~." Return enchanted creature card '
    "to the battlefield under your control and attach ~ to it. When ~ leaves the battlefield, "
    "that creature's controller sacrifices it.\n"
    "Enchanted creature gets -1/-0."
)


def raising(card, wait=False):
    return cast(TEXT, card, line="Enchantment — Aura", name="Aura", wait=wait)


@cases(
    (
        raising("Zombie"),
        "Aura under A, on Zombie; Zombie under A, 1/3",
        cast("Destroy target enchantment.", "Aura"),
        "Aura in graveyard; Zombie in graveyard",
    ),
    (
        raising("Zombie"),
        cast("Return target creature to its owner's hand.", "Zombie"),
        "Aura in graveyard; Zombie in hand",
    ),
    (
        raising("Zombie", wait=True),
        RESOLVE_TOP,
        holds(lambda g: g.game.traits(g.game.player(1).graveyard[0]).power == 2),
        respond("Exile target card from a graveyard.", "Zombie"),
        "Aura in graveyard; Zombie in exile",
    ),
    (
        raising("Zombie", wait=True),
        RESOLVE_TOP,
        respond("Destroy target enchantment.", "Aura"),
        RESOLVE,
        "Aura in graveyard",
    ),
    (  # it cannot be attached, so it goes, and takes the creature with it
        has("Protection from enchantments\nWhen ~ enters, you gain 1 life.", zone="graveyard"),
        raising("Hero"),
        "A at 21; Aura in graveyard",
    ),
)
def test_reanimating_auras(case):
    check_everywhere(case)
