from tests.oracle.table import attack, cases, cast, check_everywhere, has, refused, shows, use

CLASS = has(
    "{0}: Level 2\nCreatures you control get +1/+0.\n"
    "{0}: Level 3\nWhen this Class becomes level 3, you gain 3 life.\n"
    "Whenever you attack, you gain 1 life.",
    "Enchantment — Class",
)


@cases(
    (CLASS, attack(Bear="B"), "Bear tapped"),
    (CLASS, refused(use(index=1)), use(), "Bear 3/2; Knight 4/3", shows("Hero", "Level 2")),
    (CLASS, use(), refused(use()), use(index=1), "Bear 3/2; Knight 4/3; A at 23"),
    (CLASS, use(), use(index=1), attack(Bear="B"), "Bear 3/2, tapped; Knight 4/3; A at 24"),
    (CLASS, attack(Bear="B"), refused(use()), "Bear tapped"),
    (  # CR 716.2b: a level is not copied
        CLASS,
        use(),
        cast("Create a token that's a copy of target enchantment you control.", "Hero"),
        "Bear 3/2; Knight 4/3; A gets Hero",
    ),
)
def test_a_class(case):
    check_everywhere(case)
