from tests.oracle.table import (
    FIGHT,
    attack,
    block,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    refused,
    respond,
    shows,
    then,
)


def tempted(times, bearer="Bear"):
    return cast(" ".join(["The Ring tempts you."] * times), *[bearer] * times)


@cases(
    (
        tempted(1),
        "Bear is Creature Legendary Bear",
        shows("Bear", "Ring-bearer"),
        shows("A", "Ring 1"),
    ),
    (tempted(1), attack(Bear="B"), refused(block(Ogre="Bear")), block(Bird="Bear")),
    (
        tempted(1),
        then("The Ring tempts you.", "Knight"),
        shows("Bear"),
        shows("Knight", "Ring-bearer"),
    ),
    (
        tempted(2),
        attack("Cub", Bear="B"),
        holds(lambda g: (g.A.hand, g.A.graveyard[-1]) == (["Trick", "First"], "Cub")),
    ),
    (
        has("", size="0/9", by="B", name="Wall"),
        tempted(3),
        attack(Bear="B"),
        block(Wall="Bear"),
        FIGHT,
        holds(lambda g: "Wall" in g.B.graveyard),
    ),
    (
        tempted(5),
        shows("A", "Ring 4"),
        attack(Bear="B"),
        FIGHT,
        holds(lambda g: (g.B.life, g.C.life) == (15, 17)),
    ),
    (
        tempted(1),
        respond("Gain control of target creature.", "Bear"),
        shows("Bear"),
        "Bear under B",
    ),
    (  # CR 701.54d: with no creature to choose
        has("Whenever the Ring tempts you, you gain 1 life.", "Enchantment"),
        cast("Destroy all creatures. The Ring tempts you."),
        holds(lambda g: g.A.life == 21),
    ),
    (
        has(
            "Whenever the Ring tempts you, if you chose a creature other than ~ as your "
            "Ring-bearer, you gain 1 life."
        ),
        tempted(1, "Hero"),
        then("The Ring tempts you.", "Bear"),
        holds(lambda g: g.A.life == 21),
    ),
)
def test_the_ring(case):
    check_everywhere(case)
