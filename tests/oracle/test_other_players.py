"""Players picked out by seat, hand or attack, and a few measures."""

from tests.oracle.table import (
    Step,
    attack,
    aura,
    block,
    cases,
    cast,
    check_everywhere,
    has,
    refused,
    then,
    use,
)
from tests.oracle.test_declaring import law
from tests.oracle.test_fights import life

CURSE = aura(
    "Whenever enchanted player is attacked, you gain 2 life. Each opponent attacking that player "
    "does the same.",
    "C",
    on="player",
    line="Enchantment — Aura Curse",
)
BY_B = has(
    "Flash\nEnchant player\nWhenever enchanted player is attacked, you gain 2 life. Each opponent "
    "attacking that player does the same.",
    "Enchantment — Aura Curse",
    by="B",
    zone="hand",
)


@cases(
    (
        cast("The player to your left gains 1 life. The player to your right loses 1 life."),
        "B at 21; C at 19",
    ),
    (cast("Each player other than target player gains 1 life.", "B"), "A at 21; C at 21"),
    (
        cast("Target player discards a card.", "C"),
        then("Each opponent with no cards in hand loses 2 life."),
        "Elk in graveyard; C at 18",
    ),
    (cast("Exile all opponents' graveyards."), "Zombie in exile"),
    (cast("You gain 1 life if a player other than you lost life this turn."), ""),
    (
        cast(
            "Target player loses 1 life. You gain 1 life if a player other than you lost life "
            "this turn.",
            "C",
        ),
        "A at 21; C at 19",
    ),
    (
        cast("If an opponent controls at least four more lands than you, you gain 1 life.", by="B"),
        "B at 21",
    ),
    (
        cast("If an opponent controls at least five more lands than you, you gain 1 life.", by="B"),
        "",
    ),
    (
        law(
            "Whenever a creature attacks one of your opponents or a planeswalker an opponent "
            "controls, you gain 1 life.",
            by="B",
        ),
        attack(Bear="B", Knight="Sage"),
        life("B", 21),
    ),
    (
        BY_B,
        Step("", lambda g, _: (g.B.cast("Hero", [g.C]), g.resolve())),
        attack(Bear="C"),
        life("A", 22),
        life("B", 22),
    ),
    (CURSE, attack(Bear="C"), life("A", 22), life("B", 20)),
    (
        aura(
            "Whenever a player attacks enchanted player with one or more creatures, that "
            "attacking player gains 1 life.",
            "C",
            on="player",
        ),
        attack(Bear="C"),
        life("A", 21),
    ),
)
def test_which_players(case):
    check_everywhere(case)


@cases(
    (
        cast(
            "If there are two or more mana values among cards in your graveyard, you gain 1 life."
        ),
        "A at 21",
    ),
    (
        cast(
            "If there are three or more mana values among cards in your graveyard, you gain 1 life."
        ),
        "",
    ),
    (
        has("{0}: You gain life and draw cards equal to ~'s power.", size="1/1"),
        use(),
        "A at 21; First in hand",
    ),
    (cast("Destroy each creature whose power and toughness aren't equal."), "Golem in graveyard"),
    (
        has("{0}: You gain 1 life. You can't activate this ability during combat."),
        use(),
        attack(Bear="B"),
        refused(use()),
    ),
    (
        has("{0}: Destroy target creature that's blocking ~."),
        attack(Hero="B", Bear="B"),
        block(Ogre="Hero", Bird="Bear"),
        use(),
        "Hero tapped; Bear tapped; Ogre in graveyard",
    ),
    (
        aura("Enchanted creature gets +1/+1, and all creatures able to block it do so.", "Bear"),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        block(Ogre="Bear", Bird="Bear"),
    ),
)
def test_measures_and_limits(case):
    check_everywhere(case)
