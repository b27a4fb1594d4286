from tests.oracle.table import cases, check_everywhere, enters, has, refused

COLORS = "\n~ enters with a +1/+1 counter on it for each color of mana spent to cast it."
FIVE = "Hero under A; A taps a land x5"


@cases(
    (enters("Convoke", cost="{5}{W}{G}"), f"{FIVE}; Bear tapped; Knight tapped"),
    (refused(enters("Convoke", cost="{4}{U}{U}")), ""),
    (enters("Improvise", cost="{6}"), f"{FIVE}; Relic tapped"),
    (refused(enters("Improvise", cost="{W}{W}")), ""),
    (enters("Delve", cost="{7}"), f"{FIVE}; Ghost in exile; Echo in exile"),
    (
        enters("Convoke" + COLORS, "Bear", "Knight", "Island", cost="{W}{G}{U}"),
        "Hero under A, 3/3, 1 +1/+1; A taps a land; Bear tapped; Knight tapped",
    ),
    (
        has("Creature spells you cast have convoke.", "Enchantment", name="Choir"),
        enters("", cost="{7}"),
        f"{FIVE}; Bear tapped; Knight tapped",
    ),
)
def test_things_stand_in_for_mana(case):
    check_everywhere(case)
