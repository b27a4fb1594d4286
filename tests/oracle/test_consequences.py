"""Extra steps, changed copies, worked-out numbers, and sentences about what has just been done."""

from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    attack,
    aura,
    block,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    land,
    play,
    refused,
    respond,
    then,
    until,
    use,
)
from tests.oracle.test_declaring import law
from tests.oracle.test_fights import life, turn_of

SPLITTER = has(
    "Whenever ~ deals combat damage to a player, you get that many additional upkeep steps after "
    "this phase.\nAt the beginning of your upkeep, you gain 1 life."
)
LINGERER = has(
    "At the beginning of your end step, you gain 1 life. Then if it's the first end step of the "
    "turn, there is an additional end step after this step."
)
NEIGHBOUR = has("At the beginning of your upkeep, you gain 5 life.", name="Elf", by="B")


@cases(
    (SPLITTER, NEIGHBOUR, attack(Hero="C"), FIGHT, "Hero tapped; C at 18; A at 22"),
    (LINGERER, NEXT_TURN, life("A", 22)),
)
def test_extra_steps(case):
    check_everywhere(case)


@cases(
    (
        has(
            "Whenever you cast a creature spell, copy it, except the copy is an artifact in "
            "addition to its other types."
        ),
        play("Cub"),
        holds(
            lambda g: (
                sorted(
                    g.game.traits(t).types
                    for t in g.game.state.battlefield
                    if g.name_of(t) == "Cub"
                )
                == [("Creature",), ("Creature", "Artifact")]
            )
        ),
    ),
    (
        law("Whenever you cast a creature spell, copy it, except the copy isn't legendary."),
        enters("", line="Legendary Creature — Elf"),
        "Hero under A; A gets 2/2 Hero",
    ),
    (
        has(
            "{0}: Until your next turn, ~ becomes a copy of target artifact, except his name is ~, "
            "he's a legendary 4/4 Human creature in addition to his other types, and he has "
            "vigilance."
        ),
        use("Relic"),
        "Hero 4/4, is Artifact Creature Legendary Human, has vigilance",
        turn_of("A"),
        holds(lambda g: g.card("Hero").power == 2),
    ),
    (
        aura(
            "When ~ enters, exile up to one target creature other than enchanted creature until ~ "
            "leaves the battlefield. Enchanted creature becomes a copy of that creature until ~ "
            "leaves the battlefield.",
            "Bear",
            "Ogre",
        ),
        holds(lambda g: [g.game.traits(t).power for t in g.game.creatures_of(0)] == [4, 3]),
    ),
    (
        cast(
            "Create a tapped colorless land token named Everywhere that is every basic land type."
        ),
        holds(lambda g: len(g.game.traits(g.game.state.battlefield[-1]).subtypes) == 5),
    ),
    (
        cast(
            "Create a 1/1 blue Faerie creature token named Sprite. It has flying and "
            '"Sprite can block only creatures with flying."',
            by="B",
        ),
        attack(Bear="B"),
        refused(block(Sprite="Bear")),
    ),
)
def test_copies_and_tokens_with_a_difference(case):
    check_everywhere(case)


DOLL = has("{X}{X}: You gain 1 life. X is the number of artifacts you control.", "Artifact")
PRIME = (
    "At the beginning of your end step, if you control a prime number of {}, you gain that much "
    "life."
)


@cases(
    (
        has("~ has bushido X, where X is the number of attacking creatures."),
        attack(Hero="B", Bear="B", Knight="B"),
        block(Bird="Hero"),
        holds(lambda g: g.card("Hero").power == 5),
    ),
    (
        has("~ has annihilator X, where X is the number of +1/+1 counters on it."),
        cast("Put two +1/+1 counters on target creature.", "Hero"),
        attack(Hero="C"),
        holds(lambda g: not g.game.controlled_by(2)),
    ),
    (DOLL, use(), "A at 21; A taps a land x4", refused(use())),
    (has(PRIME.format("lands")), END, "A at 25"),
    (has(PRIME.format("artifacts")), END, ""),
)
def test_numbers_that_are_worked_out(case):
    check_everywhere(case)


SHEPHERD = has(
    "{0}: Exile target creature. At the beginning of the next end step, return that card to the "
    "battlefield under its owner's control. If it entered under your control, you gain 1 life."
)
CARETAKER = has(
    "Whenever another creature dies, you may return that card to the battlefield at the beginning "
    "of the next end step if ~ is still on the battlefield."
)
KILL = "Destroy target creature."
TIDE = (
    "Counter target activated or triggered ability. If an ability of an artifact or creature is "
    "countered this way, that permanent loses all abilities until end of turn."
)
UNMASKER = law(
    "Whenever a face-down creature you control dies, return it to the battlefield face down under "
    "its owner's control if it's a permanent card, then turn it face up."
)


@cases(
    (SHEPHERD, use("Bear"), END, "A at 21"),
    (SHEPHERD, use("Ogre"), END, ""),
    (CARETAKER, cast(KILL, "Bear"), "Bear in graveyard", until("end", True), "Bear under A"),
    (
        CARETAKER,
        cast(KILL, "Bear"),
        then(KILL, "Hero"),
        END,
        "Bear in graveyard; Hero in graveyard",
    ),
    (
        law(
            "Whenever a creature dies, return that card under your control with a finality "
            "counter on it."
        ),
        cast(KILL, "Ogre"),
        "Ogre under A, 1 finality",
    ),
    (
        UNMASKER,
        enters("Morph {0}\nWhen ~ is turned face up, you gain 1 life.", way="morph"),
        cast("Destroy all face-down creatures."),
        "Hero under A; A at 21; A taps a land x3",
    ),
    (has("Flying\n{0}: You gain 1 life."), use(wait=True), respond(TIDE), "Hero lacks flying"),
    (has("{0}: You gain 1 life.", "Enchantment"), use(wait=True), respond(TIDE), use(), "A at 21"),
    (
        has(
            "Whenever you put one or more counters on ~, put one of each of those kinds of "
            "counters on target Bear."
        ),
        cast("Put two charge counters on target creature.", "Hero"),
        "Hero 2 charge; Bear 1 charge",
    ),
    (
        has(
            "{0}: Move a counter of each kind not on ~ from another target permanent you control "
            "onto ~."
        ),
        cast("Put two charge counters and an age counter on target creature.", "Bear"),
        then("Put an age counter on target creature.", "Hero"),
        use("Bear"),
        "Hero 1 charge, 1 age; Bear 1 charge, 1 age",
    ),
    (
        cast(
            "Choose target creature. Until end of turn, it gains trample if you control a Bear "
            "and hexproof if you control an Elf.",
            "Knight",
        ),
        "Knight has trample",
    ),
    (
        cast("Create a 1/1 red Goblin creature token. Destroy all other creatures you control."),
        "A gets 1/1 Goblin; Bear in graveyard; Knight in graveyard",
    ),
    (
        cast("Return to your hand all creatures you own. Then destroy all other creatures."),
        "Bear in hand; Knight in hand; Ogre in graveyard; Bird in graveyard; Golem in graveyard",
    ),
    (
        has(
            "{0}: Tap all creatures you control. Exile ~ and up to one artifact you control, "
            "then return those cards to the battlefield under their owner's control."
        ),
        use("Relic"),
        "Bear tapped; Knight tapped",
    ),
)
def test_what_has_just_been_done(case):
    check_everywhere(case)


ECHO = has(
    "Whenever another permanent leaves the battlefield, you gain 1 life.",
    "Creature — Elf",
    name="Elf",
)
WIZARD = law(
    "If a legendary permanent or an artifact entering or leaving the battlefield causes a "
    "triggered "
    "ability of a permanent you control to trigger, that ability triggers an additional time."
)
MISCHIEF = law(
    "Whenever a player or permanent becomes the target of an ability you control, you gain 1 life."
)
NINJA = has(
    "During your turn, as long as ~ has one or more loyalty counters on it, it's a 3/4 Ninja "
    "creature.",
    "Planeswalker — Kaito",
    "3",
)


@cases(
    (
        ECHO,
        law(
            "If a triggered ability of an Elf you control triggers, it triggers an additional time."
        ),
        cast(KILL, "Ogre"),
        life("A", 22),
    ),
    (
        ECHO,
        WIZARD,
        cast("Exile target artifact.", "Relic"),
        life("A", 22),
        then(KILL, "Ogre"),
        life("A", 23),
    ),
    (
        ECHO,
        aura(
            'Enchanted creature has "If a creature dying causes a triggered ability of this '
            "creature or an emblem you own to trigger, "
            'that ability triggers an additional time."',
            "Elf",
        ),
        cast(KILL, "Ogre"),
        life("A", 22),
    ),
    (
        MISCHIEF,
        has("{0}: Tap target creature."),
        cast(KILL, "Bird"),
        life("A", 20),
        use("Ogre"),
        life("A", 21),
    ),
    (
        law("Lands you control enter untapped."),
        has("~ enters tapped.", "Land", zone="hand"),
        land("Hero"),
        "Hero under A",
    ),
    (
        NINJA,
        holds(lambda g: g.card("Hero").power == 3),
        NEXT_TURN,
        holds(lambda g: not g.game.is_creature(g.find("Hero", g.game.state.battlefield))),
    ),
    (
        has(
            "No more than one creature can attack ~ each combat.",
            "Planeswalker — Ajani",
            "3",
            by="B",
        ),
        refused(attack(Bear="Hero", Knight="Hero")),
        attack(Bear="Hero", Knight="B"),
    ),
    (
        has(
            "Machina — Equip {0} ({0}: Attach to target creature you control.)",
            "Artifact — Equipment",
        ),
        use("Bear"),
        "Hero on Bear",
    ),
    (
        law(
            "Creatures can't attack a player unless that player cast a spell or put a nontoken "
            "permanent onto the battlefield during their last turn."
        ),
        refused(attack(Bear="B")),
        cast("You gain 1 life."),
        turn_of("B"),
        refused(attack(by="B", Ogre="C")),
        attack(by="B", Ogre="A"),
    ),
)
def test_standing_effects(case):
    check_everywhere(case)
