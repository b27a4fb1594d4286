from tests.oracle.table import (
    END,
    OWN_TURN,
    Step,
    aura,
    cases,
    cast,
    check,
    enters,
    has,
    refused,
    then,
    use,
)

WOOD = has("{T}: Add {G}.", "Land", name="Wood")
DRIFT = has("{T}: Add {G}.", "Snow Land", name="Drift")
STONE = has(
    "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.", "Artifact", name="Stone"
)
ANVIL = has(
    "{T}: Add {C}. Spend this mana only to activate equip abilities.", "Artifact", name="Anvil"
)
GAIN = "You gain 1 life."
SPENT = "Whenever you cast a spell, if four or more mana was spent to cast it, you gain 1 life."


@cases(
    (
        cast("Add {R}{R}. Until end of turn, you don't lose this mana as steps and phases end."),
        END,
        "A floats RR",
        then(GAIN, cost="{R}{R}"),
        "A at 21",
    ),
    (
        cast("Add {R}{R}. Until end of turn, you don't lose this mana as steps and phases end."),
        OWN_TURN,
        "",
    ),
    (
        has("You don't lose unspent red mana as steps and phases end."),
        cast("Add {R}{G}."),
        END,
        "A floats R",
    ),
    (
        STONE,
        refused(cast(GAIN, cost="{C}")),
        enters("", line="Artifact", cost="{C}"),
        "Hero under A; Stone tapped",
    ),
    (STONE, cast("You lose 3 life unless you pay {C}."), "Stone tapped"),
    (
        ANVIL,
        has("Equip {C}\n{C}: " + GAIN, "Artifact — Equipment"),
        refused(use(index=1)),
        use("Bear"),
        "Hero on Bear; Anvil tapped",
    ),
    (
        has("{T}: Add {C}. Spend this mana only to activate abilities.", "Artifact"),
        cast("You lose 3 life unless you pay {C}."),
        "A at 17",
    ),
    (
        WOOD,
        aura(
            "Whenever enchanted land is tapped for mana, its controller adds an additional "
            "one mana of any color.",
            "Wood",
            on="land",
        ),
        then(GAIN, cost="{4}{U}{U}{G}"),
        "Aura under A, on Wood; Wood tapped; A at 21; A taps a land x5",
    ),
    (
        has(
            "Whenever a player taps a land for mana, that player adds one mana of any type "
            "that land produced.",
            by="B",
        ),
        cast(GAIN, cost="{U}{U}"),
        "A at 21; A taps a land",
    ),
    (
        has("Whenever you tap a creature for mana, add an additional {G}.\n{1}, {T}: Add {R}."),
        Step("tap it", lambda g, seat: seat.make_mana("Hero")),
        "Hero tapped; A floats GR; A taps a land",
    ),
    (
        has("{T}: Add one mana of any color among creature cards in your graveyard.", "Artifact"),
        refused(cast(GAIN, cost="{U}{U}")),
        then(GAIN, cost="{W}{W}"),
        "Hero tapped; A at 21; A taps a land",
    ),
    (
        has(
            "{T}: Add one mana of any color that a land an opponent controls could produce.",
            "Artifact",
        ),
        refused(cast(GAIN, cost="{U}{U}")),
        then(GAIN, cost="{B}{B}"),
        "Hero tapped; A at 21; A taps a land",
    ),
    (
        has("{1}: Add one mana of any color. This creature becomes that color until end of turn."),
        Step("filter", lambda g, seat: seat.make_mana("Hero"), answers=["red"]),
        "Hero is R; A floats R; A taps a land",
    ),
    (
        has("{T}: Add {C}. Spend this mana only to cast spells from your graveyard."),
        refused(cast(GAIN, cost="{C}")),
        "",
    ),
    (WOOD, refused(cast(GAIN, cost="{S}")), ""),
    (DRIFT, cast(GAIN, cost="{S}{G}"), "Drift tapped; A at 21; A taps a land"),
    (DRIFT, refused(cast(GAIN, cost="{S}{G}{G}")), ""),
    (has(SPENT), cast("Scry 0.", cost="{4}"), "A at 21; A taps a land x4"),
    (has(SPENT), cast("Affinity for artifacts\nScry 0.", cost="{4}"), "A taps a land x3"),
    (
        cast("If {W}{U} was spent to cast this spell, you gain 1 life.", cost="{W}{U}"),
        "A at 21; A taps a land x2",
    ),
    (
        cast("If {U} wasn't spent to cast this spell, you gain 1 life.", cost="{W}"),
        "A at 21; A taps a land",
    ),
    (
        has("Whenever a player taps a land for mana, ~ deals 1 damage to that player.", by="B"),
        has("{T}: Add {C}.", "Land", name="Waste"),
        cast("Convoke\nScry 0.", "Bear", "Waste", "Island", cost="{C}{U}{G}"),
        "A at 18; Waste tapped; Bear tapped; A taps a land",
    ),
    (
        cast(
            "Until end of turn, whenever a player taps an Island for mana, that player "
            "adds an additional {U}."
        ),
        then(GAIN, cost="{U}{U}"),
        "A at 21; A taps a land",
    ),
)
def test_mana(case):
    check(case, reloading=True)
