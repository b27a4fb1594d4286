from tests.oracle.table import RESOLVE, cases, check_everywhere, has, play, refused
from tests.support.made_up import instant, two_faced

PAIR = two_faced(
    "split",
    instant("Hit", "Hit deals 1 damage to target creature.\nFuse", "{R}"),
    instant("Run", "Tap target creature.\nFuse", "{1}{U}"),
)


@cases(
    (
        has(PAIR, zone="hand"),
        play("Hit", "Bird", "Ogre", way="fused", wait=True),
        RESOLVE,
        "Hit in graveyard; Bird in graveyard; Ogre tapped; A taps a land x3",
    ),
    (
        has(PAIR, zone="hand"),
        play("Run", "Ogre"),
        "Hit in graveyard; Ogre tapped; A taps a land x2",
    ),
    (
        has(PAIR, zone="graveyard"),
        has("You may cast instant spells from your graveyard."),
        refused(play("Hit", way="fused")),
        "",
    ),
)
def test_fuse(case):
    check_everywhere(case)
