from tests.oracle.table import cases, cast, check_everywhere, respond

ZAP = (
    "Choose target creature. You get {E}{E}{E}, then you may pay any amount of "
    "{E}. ~ deals that much damage to that creature."
)
TAX = (
    "Choose target spell. You get {E}{E}, then you may pay any amount of {E}. "
    "Counter that spell unless its controller pays {1} for each {E} paid this way."
)


@cases(
    (cast(ZAP, "Ogre", 2), "Ogre 2 damage; A 1 energy"),
    (cast(ZAP, "Ogre", False), "A 3 energy"),
    (cast("You gain 1 life.", wait=True), respond(TAX), "A at 21; A taps a land x2"),
)
def test_energy(case):
    check_everywhere(case)
