from tests.oracle.table import MANUAL, cases, check_everywhere, has, use

GEAR = "Artifact — Equipment"
DART = 'Equipped creature has "{T}, Sacrifice ~: ~ deals 2 damage to any target."\nEquip {0}'


@cases(
    (
        has(DART, GEAR, name="Dart"),
        use("Bear", name="Dart"),
        use("B", name="Bear"),
        "Dart in graveyard; Bear tapped; B at 18",
    ),
    (MANUAL, has('Creatures you control have "{T}, Sacrifice ~: You gain 1 life."', "Artifact")),
)
def test_the_name_is_the_equipment_and_not_the_creature(case):
    check_everywhere(case)
