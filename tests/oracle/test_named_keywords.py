"""Text that speaks of a keyword, whether or not its card has it."""

from tests.oracle.table import (
    END,
    FIGHT,
    OWN_TURN,
    attack,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    play,
    refused,
    then,
    until,
    use,
)

GAIN = "you gain 1 life."
CART = {"line": "Artifact — Vehicle", "name": "Cart"}
HORSE = {"line": "Creature — Horse Mount", "name": "Horse"}


def watching(event):
    return has(f"Whenever {event}, {GAIN}", "Enchantment", name="Watch")


@cases(
    (
        has("Evolve\nWhenever ~ evolves, " + GAIN),
        enters("", name="Big", size="3/3"),
        "Big under A; Hero 3/3, 1 +1/+1; A at 21",
    ),
    (
        has("Evolve\nWhenever ~ evolves, " + GAIN),
        cast("Put a +1/+1 counter on target creature.", "Hero"),
        "Hero 3/3, 1 +1/+1",
    ),
    (
        has("Evolve\n~ can't have counters put on it.\nWhenever ~ evolves, " + GAIN),
        enters("", name="Big", size="3/3"),
        "Big under A",
    ),
    (
        has("Training\nWhenever ~ trains, " + GAIN),
        attack(Hero="B", Knight="B"),
        "Hero tapped, 3/3, 1 +1/+1; Knight tapped; A at 21",
    ),
    (
        has(
            "Mentor\nWhenever ~ mentors a creature, put a shield counter on that creature.",
            size="3/3",
        ),
        attack(Hero="B", Bear="B"),
        "Hero tapped; Bear tapped, 3/3, 1 +1/+1, 1 shield",
    ),
)
def test_growing_is_an_event(case):
    check_everywhere(case)


@cases(
    (
        has("Outlast {0}\nWhenever you activate ~'s outlast ability, " + GAIN),
        use(),
        "Hero tapped, 3/3, 1 +1/+1; A at 21",
    ),
    (
        has("Outlast {0}\nWhenever you activate ~'s outlast ability, " + GAIN),
        has("Outlast {0}", name="Other"),
        use(name="Other"),
        "Other tapped, 3/3, 1 +1/+1",
    ),
    (
        watching("you activate an eternalize or embalm ability"),
        has("Embalm {0}", zone="graveyard"),
        use(),
        "Hero in exile; A gets 2/2 Hero; A at 21",
    ),
    (watching("you activate an eternalize or embalm ability"), has("{0}: Untap ~."), use(), ""),
    (
        watching("you activate an exhaust ability that isn't a mana ability"),
        has("Exhaust — {0}: Untap ~."),
        use(),
        "A at 21",
    ),
    (
        has(
            "Exhaust abilities of other permanents you control cost {2} less to activate.",
            name="Other",
        ),
        has("Exhaust — {2}: You gain 1 life.\n{1}: You gain 2 life."),
        use(),
        "A at 21",
        use(index=1),
        "A at 23; A taps a land",
    ),
    (
        has(
            "At the beginning of your end step, if you activated an exhaust ability this "
            f"turn, {GAIN}\nExhaust — {{0}}: Untap ~."
        ),
        use(),
        END,
        "A at 21",
    ),
    (
        has(
            "At the beginning of your end step, if you activated an exhaust ability this "
            f"turn, {GAIN}\n{{0}}: Untap ~."
        ),
        use(),
        END,
        "",
    ),
    (has("Exploit"), cast("Destroy each creature with exploit."), "Hero in graveyard"),
    (
        watching("you cast a spell that has casualty"),
        cast("Casualty 9\nUntap target land.", "Bog"),
        "A at 21",
    ),
    (watching("you cast a spell that has casualty"), cast("Untap target land.", "Bog"), ""),
)
def test_having_and_activating(case):
    check(case)


DASHER = "Dash {0}\nWhen ~ enters, if it was cast for its dash cost, " + GAIN
SHOWMAN = "Spectacle {0}\n{0}: If ~'s spectacle cost was paid this turn, " + GAIN
ESCAPER = (
    "Escape—{0}, Exile another card from your graveyard.\n~ escapes with a +1/+1 "
    "counter on it. When it enters this way, " + GAIN
)
NINJAS = (
    "Sneak {0}\nCreate two 1/1 white Ninja creature tokens. If this spell's sneak "
    "cost was paid, they enter tapped and attacking."
)
ADDENDUM = "Flash\nWhen ~ enters, if you cast it during your main phase, " + GAIN


@cases(
    (enters(DASHER, way="dash"), "Hero under A, has haste; A at 21"),
    (enters(DASHER, way=""), "Hero under A"),
    (
        cast("Each opponent loses 1 life."),
        "B at 19; C at 19",
        enters(SHOWMAN, way="spectacle"),
        use(),
        "Hero under A; A at 21",
        OWN_TURN,
        use(),
        "",
    ),
    (
        has(ESCAPER, zone="graveyard"),
        play("Hero", "Echo"),
        "Hero under A, 3/3, 1 +1/+1; Echo in exile; A at 21",
    ),
    (enters(ESCAPER), "Hero under A"),
    (cast(NINJAS), "A gets 1/1 Ninja x2"),
    (
        attack(Bear="B"),
        until("blocked"),
        cast(NINJAS, "B", "B", way="sneak"),
        FIGHT,
        "Bear in hand; A gets 1/1 Ninja tapped x2; B at 18",
    ),
    (enters(ADDENDUM), "Hero under A; A at 21"),
    (END, enters(ADDENDUM), "Hero under A"),
)
def test_how_it_was_cast(case):
    check(case)


ENLISTER = (
    "Enlist\nWhenever ~ deals combat damage to a player, if it enlisted a creature this combat, "
    + GAIN
)
CHALLENGER = "Whenever ~ attacks the player who has the initiative, " + GAIN
GROUNDED = "~ can't attack, block, or crew Vehicles."


@cases(
    (
        has("Saddle 9", **HORSE),
        cast("Target Mount you control becomes saddled until end of turn."),
        "Horse has saddled",
    ),
    (
        has(GROUNDED, size="9/9"),
        has("Saddle 9", **HORSE),
        use("Hero", name="Horse"),
        "Hero tapped; Horse has saddled",
    ),
    (has(GROUNDED, size="9/9"), has("Crew 9", **CART), refused(use("Hero", name="Cart")), ""),
    (
        has(
            "Whenever ~ saddles a Mount or crews a Vehicle, that Mount or Vehicle gains "
            "flying until end of turn."
        ),
        has("Saddle 1", **HORSE),
        use("Hero", name="Horse"),
        "Hero tapped; Horse has saddled, has flying",
    ),
    (
        cast("~ deals 2 damage to each player who doesn't have max speed."),
        "A at 18; B at 18; C at 18",
    ),
    (
        cast("Your speed increases by 4."),
        then("~ deals 2 damage to each player who doesn't have max speed."),
        "B at 18; C at 18",
    ),
    (
        has("Max speed — {0}, Exile ~ from your graveyard: You gain 1 life.", zone="graveyard"),
        refused(use()),
        cast("Your speed increases by 4."),
        use(),
        "Hero in exile; A at 21",
    ),
    (
        has(ENLISTER),
        attack(True, "Bear", Hero="B"),
        FIGHT,
        "Hero tapped, 4/2; Bear tapped; B at 16; A at 21",
    ),
    (has(ENLISTER), attack(False, Hero="B"), FIGHT, "Hero tapped; B at 18"),
    (has(CHALLENGER), attack(Hero="B"), "Hero tapped"),
    (
        has(CHALLENGER),
        cast("Target opponent takes the initiative.", "B"),
        attack(Hero="B"),
        "Hero tapped; A at 21",
    ),
    (
        cast("Create a 1/1 white Soldier creature token."),
        "A gets 1/1 Soldier",
        then("Populate. The token created this way gains haste."),
        "A gets 1/1 Soldier has haste",
    ),
    (
        has("Nontoken creatures you control have riot.", "Enchantment", name="Watch"),
        enters("", True),
        "Hero under A, 3/3, 1 +1/+1, has riot",
    ),
)
def test_other_mechanics(case):
    check(case)


TOLL = "an opponent activates an ability of an artifact, if it isn't a mana ability"


@cases(
    (
        cast("Tap each creature with no abilities."),
        "Bear tapped; Knight tapped; Ogre tapped; Golem tapped",
    ),
    (
        has("{0}: Untap ~."),
        cast(
            "Creatures you control gain flying until end of turn. Creatures your opponents "
            "control lose all abilities until end of turn."
        ),
        "Bear has flying; Knight has flying; Hero has flying; Bird lacks flying",
        then("Tap each creature with no abilities."),
        "Ogre tapped; Bird tapped; Golem tapped",
    ),
    (
        has("{0}: Untap ~."),
        cast("Tap each permanent you control with no abilities."),
        "Bear tapped; Knight tapped; Relic tapped",
    ),
    (cast("Tap each creature with an odd mana value."), "Knight tapped; Bird tapped; Golem tapped"),
    (cast("Tap all creatures with even mana values."), "Bear tapped; Ogre tapped"),
    (
        has(f"Whenever {TOLL}, {GAIN}", by="B", name="Watch"),
        has("{0}: Untap ~.", "Artifact"),
        use(),
        "B at 21",
    ),
    (
        has(f"Whenever {TOLL}, {GAIN}", by="B", name="Watch"),
        has("{T}: Add {C}.", "Artifact"),
        cast("You gain 2 life.", cost="{C}"),
        "Hero tapped; A at 22",
    ),
)
def test_abilities_and_their_absence(case):
    check(case)
