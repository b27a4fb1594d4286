"""Faults that were found by playing cards about zones and combat."""

from tests.oracle.table import (
    END,
    NEXT_TURN,
    attack,
    block,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    holds,
    refused,
    respond,
    use,
)

RAISE = (
    "to the battlefield. That creature gains haste. Exile it at the beginning of the next end step."
)
JAILER = has("Permanent cards in graveyards can't enter the battlefield.")
GROWS = has("Whenever you gain life, put a +1/+1 counter on ~.")
EXTRACT = (
    "Choose target card in a graveyard. Search its owner's graveyard, hand, and library for all "
    "cards with the same name as that card and exile them. Then that player shuffles."
)
WEB = "~ can block creatures with shadow as though they didn't have shadow."
SHADE = has("Shadow", name="Shade")


@cases(
    (JAILER, cast(f"Return target creature card from your graveyard {RAISE}"), END, ""),
    (JAILER, cast(f"Return the top creature card of your graveyard {RAISE}"), END, ""),
    (cast(f"Return the top creature card of your graveyard {RAISE}"), END, "Ghost in exile"),
    (
        has("Creature cards in graveyards and libraries can't enter the battlefield."),
        has("", "Land", name="Fen", zone="library"),
        cast("Manifest the top card of your library."),
        "",
    ),
    (
        GROWS,
        cast(
            "Exile two target cards from target player's graveyard. "
            "For each card exiled this way, that player loses 2 life and you gain 1 life.",
            "A",
        ),
        "Ghost in exile; Echo in exile; A at 18; Hero 3/3, 1 +1/+1",
    ),
    (
        GROWS,
        cast("For each card in your graveyard, add {C} and you gain 1 life."),
        "A at 22; A floats CC; Hero 3/3, 1 +1/+1",
    ),
    (
        has(
            "Whenever ~ deals combat damage to a player, that player skips their next combat phase."
        ),
        attack(Hero="B"),
        NEXT_TURN,
        refused(attack(Ogre="A", by="B")),
    ),
    (  # CR 701.23b
        has("", name="Zombie", by="B", zone="hand"),
        has("", name="Zombie", by="B", zone="library"),
        cast(EXTRACT, "Zombie", "Zombie"),
        holds(lambda g: (g.B.graveyard, g.B.exile) == ([], ["Zombie", "Zombie"])),
        holds(lambda g: [*g.B.hand, *g.B.library].count("Zombie") == 1),
    ),
    (has(WEB, by="B"), SHADE, attack(Shade="B"), block(Hero="Shade"), "Shade tapped"),
    (has(f"Shadow\n{WEB}", by="B"), SHADE, attack(Shade="B"), refused(block(Hero="Shade"))),
)
def test_played(case):
    check_everywhere(case)


def test_a_library_is_shuffled_though_the_card_has_gone():  # CR 701.24c
    check(
        (
            has("{0}: ~'s owner shuffles it into their library."),
            use(wait=True),
            respond("Destroy target creature.", "Hero"),
            "Hero in graveyard",
            holds(lambda g: [e.seat for e in g.game.events if e.kind == "shuffle"] == [0]),
        )
    )
