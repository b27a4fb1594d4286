"""A replacement effect that a trigger leaves behind is about the trigger's creature or player."""

from tests.oracle.table import FIGHT, attack, block, cases, cast, check_everywhere, has, then

SPARED = "Whenever a Bear attacks, it assigns no combat damage this turn."
DOUBLED = (
    "Whenever a Bear attacks, the next time that creature would deal combat damage this turn, "
    "it deals double that damage instead."
)
EXPOSED = (
    "Whenever ~ deals combat damage to a player, until your next turn, if a source would deal "
    "damage to that player or a permanent that player controls, it deals double that "
    "damage instead."
)


@cases(
    (
        has(SPARED),
        attack(Bear="B", Knight="B"),
        block(Ogre="Bear"),
        FIGHT,
        "Bear in graveyard; Knight tapped; B at 17",
    ),
    (has(DOUBLED), attack(Bear="B", Knight="B"), FIGHT, "Bear tapped; Knight tapped; B at 13"),
    (
        has(EXPOSED),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped; B at 18",
        cast("~ deals 1 damage to each player."),
        "A at 19; B at 16; C at 19",
        then("~ deals 1 damage to each Ogre and each Golem."),
        "Ogre 2 damage; Golem 1 damage",
    ),
)
def test_it_spares_all_others(case):
    check_everywhere(case)
