from tests.oracle.table import Step, cases, cast, check, enters, has, refused, respond, then, use

GAIN = "You gain 1 life."
HOARD = has("{T}, Sacrifice ~: Add one mana of any color.", "Artifact — Treasure", name="Hoard")
DRIFT = has("{T}: Add {C}.", "Snow Land", name="Drift")
GROTTO = has("{1}, {T}: Add {B}{B}.", "Land — Cave", name="Grotto")
WOOD = has("{T}: Add {C}.", "Land", name="Wood")
ELF = has("{T}: Add {C}.", name="Elf")
FIVE = "{W}{U}{B}{R}{G}"
HEXBLADE = "When ~ enters, if mana from a Treasure was spent to cast it, you gain 2 life."
DRAIN = "Spend only black mana on X.\nYou gain X life."
GOLEM = (
    "Spend only colored mana on X. No more than one mana of each color may be spent this way.\n"
    "You gain X life."
)
CAVERN = has(
    "{T}: Add {C}. Spend this mana only to cast a creature spell, and that spell can't be "
    "countered.",
    "Land",
    name="Cavern",
)
SERVANT = has(
    "{T}: Add {C}. If that mana is spent on a creature spell, it gains haste until end of turn.",
    "Land",
    name="Arena",
)
ALL_BLUE = (
    "Until end of turn, if you tap a land you control for mana, it produces {U} instead of any "
    "other type."
)
LANDS = "A taps a land x5"


def by_hand(name, *answers):
    return Step(f"mana from {name}", lambda g, seat: seat.make_mana(name), answers=answers)


@cases(
    (HOARD, enters(HEXBLADE, "Hoard", cost="{1}"), "Hero under A; Hoard in graveyard; A at 22"),
    (HOARD, enters(HEXBLADE, "Swamp", cost="{1}"), "Hero under A; A taps a land"),
    (
        DRIFT,
        cast("If {S} was spent to cast this spell, you gain 1 life.", "Drift", cost="{1}"),
        "Drift tapped; A at 21",
    ),
    (cast("If {S} was spent to cast this spell, you gain 1 life.", cost=FIVE), LANDS),
    (
        GROTTO,
        by_hand("Grotto"),
        "Grotto tapped; A taps a land; A floats BB",
        cast("You gain 1 life for each mana from a Cave spent to cast this spell.", cost="{B}{B}"),
        "A at 22",
    ),
    (
        has(
            "{T}: Add {C}.\nWhenever you cast a spell using mana produced by ~, you gain 2 life.",
            "Land",
        ),
        cast(GAIN, "Swamp", cost="{B}"),
        "A taps a land; A at 21",
        then(GAIN, "Hero", cost="{C}"),
        "Hero tapped; A at 24",
    ),
    (
        ELF,
        refused(enters("Spend only mana produced by creatures to cast this spell.", cost="{2}")),
        enters("Spend only mana produced by creatures to cast this spell.", cost="{1}", name="Myr"),
        "Elf tapped; Myr under A",
    ),
    (
        cast("Add {R}."),
        refused(enters("Spend only mana produced by basic lands to cast this spell.", cost="{6}")),
        "A floats R",
    ),
    (
        CAVERN,
        enters("", "Cavern", cost="{1}", wait=True),
        respond("Counter target spell.", "Hero"),
        "Hero under A; Cavern tapped",
    ),
    (
        CAVERN,
        enters("", "Swamp", cost="{1}", wait=True),
        respond("Counter target spell.", "Hero"),
        "Hero in graveyard; A taps a land",
    ),
    (SERVANT, enters("", "Arena", cost="{1}"), "Hero under A, has haste; Arena tapped"),
    (SERVANT, enters("", "Arena", cost="{1}", line="Artifact"), "Hero under A; Arena tapped"),
)
def test_where_mana_came_from(case):
    check(case, reloading=True)


@cases(
    (cast(DRAIN, cost="{X}{G}", x=1), "A at 21; A taps a land x2"),
    (cast("Add {B}{B}."), then(DRAIN, cost="{X}", x=3), "A at 23; A taps a land"),
    (refused(cast(DRAIN, cost="{X}{G}", x=2)),),
    (
        has("Spells you cast cost {1} less to cast."),
        cast(DRAIN, cost="{X}", x=2),
        "A at 22; A taps a land",
    ),
    (has("{X}: You gain X life. Spend only red mana on X."), use(x=1), "A at 21; A taps a land"),
    (
        cast("Add {B}{B}."),
        then(GOLEM, cost="{X}", x=5),
        "A at 25; A floats B; A taps a land x4",
    ),
    (cast("Add {B}{B}."), refused(then(GOLEM, cost="{X}", x=6))),
)
def test_what_pays_for_x(case):
    check(case)


@cases(
    (
        cast(ALL_BLUE),
        refused(then(GAIN, cost="{G}")),
        then(GAIN, cost="{U}" * 5, name="Reply"),
        f"A at 21; {LANDS}",
    ),
    (GROTTO, cast(ALL_BLUE), by_hand("Grotto"), "Grotto tapped; A taps a land; A floats UU"),
    (
        has("If you tap a permanent for mana, it produces twice as much of that mana instead."),
        cast(GAIN, cost="{G}"),
        "A at 21; A taps a land; A floats G",
    ),
    (
        has("{T}: Add {C}{C}.", "Land", name="Tomb"),
        has(
            "If a land is tapped for two or more mana, it produces {C} instead of any "
            "other type and amount.",
            by="B",
        ),
        refused(cast(GAIN, cost="{C}{C}")),
        then(GAIN, cost="{C}{G}"),
        "A at 21; Tomb tapped; A taps a land",
    ),
    (
        has(
            "If tapped for mana, Plains produce {R} and Forests produce {B} instead of any "
            "other type."
        ),
        cast(GAIN, cost="{R}{R}"),
        "A at 21; A taps a land x2",
    ),
    (
        cast("For each color among permanents you control, add one mana of that color."),
        "A floats GW",
    ),
    (
        cast("Choose a color. Add one mana of that color for each creature you control.", "Red"),
        "A floats RR",
    ),
    (
        cast("Add two mana of any one color and two mana of any other color.", "{U}{U}{W}{W}"),
        "A floats UUWW",
    ),
    (
        has("Sacrifice a land: Add one mana of any type the sacrificed land could produce."),
        by_hand("Hero", "Island"),
        "A Island in graveyard; A floats U",
    ),
    (
        cast(
            "Choose a player. That player adds two mana of any one color they choose.",
            "B",
            "B:{R}{R}",
        ),
        "B floats RR",
    ),
    (cast("Add {R}{R}."), then("Target player loses all unspent mana.", "A"), ""),
)
def test_what_is_produced(case):
    check(case, reloading=True)
