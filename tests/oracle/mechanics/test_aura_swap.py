from tests.oracle.table import (
    aura,
    cases,
    check_everywhere,
    has,
    use,
)


@cases(
    (
        aura("Aura swap {0}", "Bear", name="Wings"),
        has("Enchant creature", "Enchantment — Aura", name="Halo", zone="hand"),
        use("Halo", name="Wings"),
        "Halo under A, on Bear",
    ),
)
def test_aura_swap(case):
    check_everywhere(case)
