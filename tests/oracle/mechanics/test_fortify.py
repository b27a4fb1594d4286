from tests.oracle.table import (
    cases,
    check_everywhere,
    has,
    use,
)


@cases(
    (
        has("", "Land", name="Field"),
        has("Fortified land has indestructible.\nFortify {0}", "Artifact — Fortification"),
        use("Field"),
        "Hero on Field; Field has indestructible",
    ),
)
def test_fortify(case):
    check_everywhere(case)
