from tests.oracle.table import cases, cast, check_everywhere, has, holds, shows, then

HERO = has("Ascend\n~ gets +1/+1 as long as you have the city's blessing.")  # the ninth permanent
SPELL = "Ascend\nYou gain 1 life. If you have the city's blessing, you gain 5 life instead."


@cases(
    (HERO, shows("A"), cast("Create a Food token."), "Hero 3/3; A gets Food"),
    (
        HERO,
        cast("Create a Food token."),
        then("Destroy all artifacts."),
        shows("A", "City's blessing"),
    ),
    (cast(SPELL), "A at 21"),
    (then("Create two Food tokens."), shows("A"), cast(SPELL), holds(lambda g: g.A.life == 25)),
)
def test_ascend(case):
    check_everywhere(case)
