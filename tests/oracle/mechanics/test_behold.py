from tests.oracle.table import cases, cast, check_everywhere, enters, refused


def may(kind):
    return (
        f"As an additional cost to cast this spell, you may behold a {kind}.\n"
        f"If a {kind} was beheld, you gain 2 life."
    )


CHAMPION = (
    "As an additional cost to cast this spell, behold a Bear and exile it.\n"
    "When ~ leaves the battlefield, return the exiled card to its owner's hand."
)
STRONGEST = (
    "As an additional cost to cast this spell, choose a creature you control or "
    "reveal a creature card from your hand.\n"
    "You gain life equal to the power of the creature you chose or the card you revealed."
)


@cases(
    (cast(may("Bear"), True, "Cub"), "A at 22"),
    (cast(may("Knight"), True), "A at 22"),
    (cast(may("Ogre"), True), ""),
    (refused(enters("As an additional cost to cast this spell, behold a Beast.")), ""),
    (
        enters(CHAMPION, "Bear"),
        "Hero under A; Bear in exile",
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; Bear in hand",
    ),
    (cast(STRONGEST, "Knight"), "A at 23"),
)
def test_behold(case):
    check_everywhere(case)
