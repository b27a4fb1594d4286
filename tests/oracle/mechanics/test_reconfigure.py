from tests.oracle.table import cases, cast, check_everywhere, has, refused, use

LINE = "Artifact Creature — Equipment Fox"
FOX = has("Equipped creature gets +1/+1.\nReconfigure {0}", LINE)


@cases(
    (
        FOX,
        refused(use(index=1)),
        use("Bear"),
        "Hero on Bear, is Artifact Equipment; Bear 3/3",
        use(index=1),
        "Hero on nothing, is Artifact Creature Equipment Fox, 2/2; Bear 2/2",
    ),
    (has("", LINE), cast("Attach target Equipment to target Bear."), ""),  # CR 301.5c
)
def test_reconfigure(case):
    check_everywhere(case)
