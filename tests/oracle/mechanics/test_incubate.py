from tests.oracle.table import cases, cast, check_everywhere, holds, then, use


def hatched(size):
    return holds(
        lambda g: (
            (g.card("Phyrexian Token").power, g.card("Phyrexian Token").types)
            == (size, ("Artifact", "Creature"))
        )
    )


@cases(
    (cast("Incubate 3."), "A gets Incubator 3 +1/+1", use(name="Incubator"), hatched(3)),
    (cast("Incubate 1 twice."), "A gets Incubator 1 +1/+1 x2"),
    (cast("Incubate 2, then transform an Incubator token you control."), hatched(2)),
    (cast("Incubate 0."), then("Transform all Incubator tokens you control."), ""),
)
def test_incubate(case):
    check_everywhere(case)
