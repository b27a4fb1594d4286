from tests.oracle.table import (
    END,
    OWN_TURN,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    play,
    refused,
    use,
)
from tests.oracle.test_mana_sources import by_hand

WHELP = (
    "{0}: You gain 1 life. If this ability has been activated two or more times this turn, "
    "sacrifice ~ at the beginning of the next end step."
)
THRICE = "{0}: You gain 1 life. Activate no more than three times each turn."
WIND = has(
    "Whenever a player activates an artifact's ability without {T} in its activation cost, "
    "you gain 1 life.",
    "Enchantment",
    name="Wind",
    by="B",
)
GLOOM = has("Activated abilities of artifacts cost {1} more to activate.", name="Gloom", by="B")
NET = (
    "Pay enchanted creature's mana cost: Sacrifice ~. Only the controller of the enchanted "
    "creature may activate this ability."
)
CUT = "Destroy target planeswalker that was activated this turn or tapped creature."
WALKER = has("[0]: You gain 1 life.", "Planeswalker", "3")


@cases(
    (has(WHELP), use(), END, "A at 21"),
    (has(WHELP), use(), use(), END, "A at 22; Hero in graveyard"),
    (has(WHELP), use(), OWN_TURN, use(), END, "A at 22"),
    (
        has(WHELP.replace("You gain 1 life", "Add {B}")),
        by_hand("Hero"),
        by_hand("Hero"),
        END,
        "Hero in graveyard",
    ),
    (has(THRICE), use(), use(), use(), refused(use()), "A at 23", OWN_TURN, use(), "A at 24"),
    (has(f"{THRICE}\n{THRICE.replace('1', '2')}"), use(), use(), use(), use(index=1), "A at 25"),
    (
        has(
            "{0}: You gain 1 life. Activate no more times each turn than the number of "
            "Bears you control."
        ),
        use(),
        refused(use()),
        "A at 21",
    ),
    (
        has(
            "Each power-up ability of permanents you control can be activated an "
            "additional time.\nPower-up — {0}: You gain 1 life."
        ),
        use(),
        use(),
        refused(use()),
        "A at 22",
        OWN_TURN,
        refused(use()),
    ),
    (
        has(
            "[0]: You gain 1 life.\n"
            "{0}: You may activate loyalty abilities of ~ twice this turn rather than "
            "only once.",
            "Planeswalker",
            "3",
        ),
        use(),
        use(index=1),
        use(),
        use(index=1),
        refused(use()),
        "A at 22",
    ),
)
def test_how_often(case):
    check_everywhere(case)


@cases(
    (WIND, has("{0}: You gain 1 life.", "Artifact"), use(), "A at 21; B at 21"),
    (WIND, has("{T}: You gain 1 life.", "Artifact"), use(), "A at 21; Hero tapped"),
    (WIND, has("{0}: You gain 1 life."), use(), "A at 21"),
    (
        WIND,
        has("Sacrifice ~: Add {C}.", "Artifact"),
        cast("Scry 0.", cost="{C}"),
        "B at 21; Hero in graveyard",
    ),
    (
        has("Whenever you activate an ability of a land, you gain 1 life."),
        cast("Scry 0.", cost="{G}"),
        "A at 21; A taps a land",
    ),
    (
        GLOOM,
        has("{T}: Add {C}.", "Artifact"),
        refused(cast("Scry 0.", cost="{C}")),
        by_hand("Hero"),
        "Hero tapped; A taps a land; A floats C",
    ),
    (
        has(
            'Activated abilities of Beasts cost an additional "Sacrifice a land" to '
            "activate.\n{0}: You gain 1 life."
        ),
        use("Swamp"),
        "A at 21; A Swamp in graveyard",
    ),
    (
        has("{3}: You gain 1 life.\n~'s activated abilities cost {3} less to activate."),
        use(),
        "A at 21",
    ),
    (aura(NET, "Bear"), use(name="Aura"), "Aura in graveyard; A taps a land x2"),
    (aura(NET, "Bird"), refused(use(name="Aura"))),
    (
        WALKER,
        refused(cast(CUT, "Hero")),
        use(),
        play("Spell", "Hero"),
        "A at 21; Hero in graveyard",
    ),
    (
        has("{T}: You gain 1 life."),
        use(),
        cast("Untap target creature that has an activated ability with {T} in its cost."),
        "A at 21",
    ),
    (
        has(
            "{T}, Untap a tapped land an opponent controls: Add one mana of any type that "
            "land could produce."
        ),
        cast("Tap target land.", "Bog"),
        by_hand("Hero"),
        "Hero tapped; A floats B",
    ),
)
def test_costs_and_triggers(case):
    check(case)
