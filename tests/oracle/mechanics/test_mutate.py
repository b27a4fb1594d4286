from tests.oracle.table import (
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    refused,
    respond,
    shows,
)

TEXT = (
    "Mutate {0}\nTrample\n"
    "Whenever ~ mutates, you gain X life, where X is the number of times ~ has mutated."
)
HOST = has("Flying", size="1/1", name="Host")


def mutant(end, host="Host", name="Hero", **details):
    return enters(TEXT, host, end, size="5/5", cost="{9}", way="mutate", name=name, **details)


def body(name, power):
    return holds(
        lambda g: g.card(name).power == power and {"flying", "trample"} <= {*g.card(name).keywords}
    )


def life(total):
    return holds(lambda g: g.A.life == total)


@cases(
    (HOST, mutant("top"), body("Hero", 5), life(21), shows("Hero", "Mutated ×1")),
    (HOST, mutant("bottom"), body("Host", 1), mutant("bottom", name="Twin"), life(25)),
    (  # CR 730.2b-c: it is the same permanent, and nothing enters
        HOST,
        has("Whenever a creature enters, you gain 9 life.", name="Usher"),
        cast("Target creature gets +1/+1 until end of turn.", "Host"),
        mutant("top"),
        body("Hero", 6),
        life(21),
    ),
    (  # CR 730.3: one permanent dies, and both cards go
        HOST,
        has("Whenever a creature dies, you gain 10 life.", name="Usher"),
        mutant("top"),
        cast("Destroy target creature.", "Hero"),
        "Hero in graveyard; Host in graveyard; A at 31",
    ),
    (  # CR 730.3c
        HOST,
        mutant("top"),
        cast(
            "Exile target creature, then return it to the battlefield under its owner's control.",
            "Hero",
        ),
        "Hero under A; A at 21",
    ),
    (  # CR 702.140b
        HOST,
        mutant("top", wait=True),
        respond("Destroy target creature.", "Host"),
        "Hero under A; Host in graveyard",
    ),
    (
        HOST,
        mutant("top"),
        cast("Create a token that's a copy of target creature.", "Hero"),
        body("Hero#2", 5),
    ),
    (
        cast("Destroy target Bear."),
        refused(mutant("top", "Knight")),
    ),  # a Human, and the rest are not A's
)
def test_mutate(case):
    check_everywhere(case)
