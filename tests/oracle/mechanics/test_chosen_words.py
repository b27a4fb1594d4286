from tests.oracle.table import cases, check_everywhere, enters

BOOST = "\nCreatures you control of the chosen {} get +1/+1."


def choosing(words, answer, kind="type"):
    return enters(f"As ~ enters, choose {words}.{BOOST.format(kind)}", answer, line="Enchantment")


@cases(
    (choosing("a color other than white", "green", "color"), "Hero under A; Bear 3/3"),
    (choosing("a color other than white", "white", "color"), "Hero under A"),
    (choosing("Elf, Bear, or Human", "Human"), "Hero under A; Knight 4/4"),
    (choosing("a card type", "Creature"), "Hero under A; Bear 3/3; Knight 4/4"),
    (
        enters("~ enters with your choice of a flying counter or a reach counter on it.", 1),
        "Hero under A, has reach, 1 reach",
    ),
)
def test_a_choice_among_words(case):
    check_everywhere(case)
