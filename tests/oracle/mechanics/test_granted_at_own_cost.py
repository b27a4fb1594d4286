"""Keywords granted to cards, at their own cost or for a sacrifice."""

from tests.oracle.table import cases, cast, check_everywhere, has, refused, use

_SCAVENGE = has(
    "Each creature card in your graveyard has scavenge. "
    "The scavenge cost is equal to its mana cost."
)


@cases(
    (_SCAVENGE, use("Bear", name="Ghost"), "Ghost in exile; Bear 5/5, 3 +1/+1; A taps a land x2"),
    (_SCAVENGE, has("", name="Husk", zone="graveyard", cost=""), refused(use(name="Husk")), ""),
    (_SCAVENGE, has("", name="Husk", zone="graveyard", cost="{6}"), refused(use(name="Husk")), ""),
    (
        cast(
            "Target creature card in your graveyard gains embalm until end of turn. "
            "The embalm cost is equal to its mana cost."
        ),
        use(name="Ghost"),
        "Ghost in exile; A gets 3/1 Ghost; A taps a land x2",
    ),
    (
        has("Each instant and sorcery spell you cast has casualty 3."),
        cast("You gain 1 life.", True),
        "Knight in graveyard; A at 22",
    ),
)
def test_granted(case):
    check_everywhere(case)
