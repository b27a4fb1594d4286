from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    ORDINARY,
    SHARED,
    Step,
    attack,
    aura,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    respond,
    shows,
    then,
)

OUT = "Target creature phases out."


@cases(
    (
        cast(OUT, "Ogre"),
        "Ogre in phased",
        shows("B", "Phased out: Ogre"),
        NEXT_TURN,
        "Ogre under B",
    ),
    (
        cast(OUT, "Ogre"),
        then("Destroy all creatures."),
        NEXT_TURN,
        holds(lambda g: "Ogre" in g.B.battlefield),
    ),
    (  # CR 702.26d, g
        aura("Enchanted creature gets +1/+1.", "Ogre"),
        then("Put a +1/+1 counter on target creature.", "Ogre"),
        "Aura under A, on Ogre; Ogre 6/6, 1 +1/+1",
        cast(OUT, "Ogre"),
        "Aura in phased; Ogre in phased",
        NEXT_TURN,
        holds(lambda g: g.card("Ogre").power == 6),
    ),
    (  # lasting effects wait for it
        then("Target creature gets +2/+2.", "Ogre"),
        cast(OUT, "Ogre"),
        NEXT_TURN,
        holds(lambda g: g.card("Ogre").power == 6),
    ),
    (
        has("Whenever another creature enters or leaves the battlefield, you gain 1 life."),
        cast(OUT, "Ogre"),
        NEXT_TURN,
        "",
    ),
    (cast("Destroy target creature.", "Ogre", wait=True), respond(OUT, "Ogre"), "Ogre in phased"),
    (attack(Bear="B"), cast(OUT, "Bear"), FIGHT, "Bear in phased"),
    (
        has(
            "Whenever ~ phases out, you gain 1 life.\nWhenever ~ phases in, you gain 2 life.",
            by="B",
        ),
        cast(OUT, "Hero"),
        "Hero in phased; B at 21",
        NEXT_TURN,
        "Hero under B; B at 23",
    ),
    (
        cast(OUT, "Ogre"),
        Step("", lambda g, _: g.B.concede()),
        holds(lambda g: not g.game.player(1).phased),
    ),
)
def test_phasing(case):
    check_everywhere(case)


def test_every_shared_turn_has_everyones_untap_step():
    check_everywhere(
        (has("Phasing"), NEXT_TURN, "Hero in phased", NEXT_TURN, "Hero under A"), [SHARED]
    )
    check_everywhere(
        (has("Phasing"), NEXT_TURN, NEXT_TURN, "", NEXT_TURN, "Hero in phased"), [ORDINARY]
    )
