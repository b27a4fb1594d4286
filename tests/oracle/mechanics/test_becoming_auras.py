"""Permanents that become Auras."""

from tests.oracle.stock import HERO, KILL
from tests.oracle.table import cases, cast, check_everywhere, enters, has, use


@cases(
    (
        has(
            "{0}: ~ loses this ability and becomes an Aura enchantment with enchant creature. "
            "Attach it to "
            "target creature. You may pay {0} to end this effect.\nEnchanted creature has flying."
        ),
        use("Bear"),
        "Hero is Enchantment Aura, on Bear; Bear has flying",
        use(index=1),
        "Hero 2/2, is Creature Beast, on nothing; Bear lacks flying",
    ),
    (
        enters(
            "When ~ enters, it becomes an Aura with enchant creature. Attach ~ to target creature.",
            "Bear",
            line="Enchantment",
        ),
        f"{HERO}, is Enchantment Aura, on Bear",
        cast(KILL, "Bear"),
        "Bear in graveyard; Hero in graveyard",
    ),
)
def test_becoming_an_aura(case):
    check_everywhere(case)
