from tests.oracle.table import END, cases, check_everywhere, enters, until

SIEGE = (
    "As this enchantment enters, choose Khans or Dragons.\n"
    "• Khans — Creatures you control get +1/+0.\n"
    "• Dragons — At the beginning of your end step, you gain 2 life."
)


@cases(
    (
        enters(
            SIEGE.replace("you gain 2 life", "tap target creature"), "Dragons", line="Enchantment"
        ),
        until("end", "Ogre"),
        "Hero under A; Ogre tapped",
    ),
    (enters(SIEGE, "Khans", line="Enchantment"), END, "Hero under A; Bear 3/2; Knight 4/3"),
    (enters(SIEGE, "Dragons", line="Enchantment"), END, "Hero under A; A at 22"),
)
def test_anchor_words(case):
    check_everywhere(case)
