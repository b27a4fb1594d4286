"""Replacement and prevention effects (CR 614-616)."""

from tests.oracle.table import (
    FIGHT,
    MANUAL,
    attack,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    land,
    table,
    then,
)

PLUS_ONE = (
    "If one or more +1/+1 counters would be put on a creature you control, that many plus one "
    "+1/+1 counters are put on it instead."
)
TWICE = (
    "If an effect would put one or more counters on a permanent you control, it puts twice that "
    "many of those counters on that permanent instead."
)
FOG_FOR_YOU = "If a source would deal damage to you, prevent 1 of that damage."
DOUBLED = "If a source would deal damage to you, it deals double that damage to you instead."
GROW = "Put a +1/+1 counter on target creature."
EXILES = "If a creature an opponent controls would die, exile it instead."


def law(text, name="Law", **details):
    return has(text, "Enchantment", name=name, **details)


def zap(amount, target, **details):
    return cast(f"~ deals {amount} damage to any target.", target, **details)


@cases(
    # CR 616.1: the affected player orders them, and the default suits that player best.
    (law(TWICE), law(PLUS_ONE, "Rule"), cast(GROW, "Bear"), "Bear 6/6, 4 +1/+1"),
    (law(TWICE), law(PLUS_ONE, "Rule"), cast(GROW, "Bear", "Law"), "Bear 5/5, 3 +1/+1"),
    (law(DOUBLED, by="B"), law(FOG_FOR_YOU, "Rule", by="B"), zap(3, "B"), "B at 16"),
    (
        law(DOUBLED, by="B"),
        law(FOG_FOR_YOU, "Rule", by="B"),
        cast("~ deals 3 damage to any target.", "B", "B:Law"),
        "B at 15",
    ),
    (
        law(EXILES),
        has("If ~ would die, return it to its owner's hand instead.", by="B"),
        cast("Destroy target creature.", "Hero", "B:Hero"),
        "Hero in hand",
    ),
    (
        law(EXILES),
        has("If ~ would die, return it to its owner's hand instead.", by="B"),
        cast("Destroy target creature.", "Hero", "B:Law"),
        "Hero in exile",
    ),
    # CR 614.5: each applies once, also to what it leads to.
    (law(TWICE), law(TWICE, "Rule"), cast(GROW, "Bear"), "Bear 6/6, 4 +1/+1"),
    (
        law(
            "If one or more tokens would be created under your control, those tokens plus that "
            "many 1/1 green Squirrel creature tokens are created instead."
        ),
        cast("Create two Treasure tokens."),
        "A gets Treasure x2; A gets 1/1 Squirrel x2",
    ),
    (
        law("If you would create one or more Food tokens, instead create a Clue token."),
        cast("Create a Food token and a Treasure token."),
        "A gets Clue; A gets Treasure",
    ),
    # Damage is no effect that puts counters.
    (
        law(TWICE, by="B"),
        has("Wither"),
        attack(Hero="B"),
        block(Ogre="Hero"),
        FIGHT,
        "Hero in graveyard; Ogre 2/2, 2 -1/-1",
    ),
)
def test_several_effects(case):
    check(case)


def test_nobody_is_asked_for_an_order_that_changes_nothing():
    steps = law(TWICE), law(TWICE, "Rule"), law(EXILES, "Ban"), cast(GROW, "Bear")
    g = table(*steps)
    g.A.will("Rule")
    g.A.cast("Spell", ["Bear"])
    g.resolve()
    assert (g.card("Bear").power, g.answers[0]) == (6, ["Rule"])


@cases(
    (
        law(
            "If a nontoken creature an opponent controls would die, instead exile it and you "
            "gain 2 life."
        ),
        cast("Destroy all creatures."),
        "Bear in graveyard; Knight in graveyard; Ogre in exile; Bird in exile; Golem in exile; "
        "A at 26",
    ),
    (
        law(
            "If a nontoken creature would die, exile that card with a blood counter on it instead."
        ),
        cast("Destroy target creature.", "Ogre"),
        "Ogre in exile",
        then("Each opponent discards a card."),
        "Imp in graveyard; Elk in graveyard",
    ),
    (
        law("If a card would be put into your graveyard from anywhere, exile it instead."),
        cast("Each player mills a card."),
        "First in exile; Spell in exile; Rat in graveyard; Owl in graveyard",
    ),
    (
        cast("If a creature would die this turn, exile it instead."),
        then("Destroy target creature.", "Bear"),
        "Bear in exile",
    ),
    (
        has("If ~ would die, put it on the bottom of its owner's library instead."),
        zap(2, "Hero"),
        "Hero in library",
        then("Mill four cards."),
        "First in graveyard; Second in graveyard; Third in graveyard; Fourth in graveyard",
    ),
    (  # CR 122.1h
        cast("Put a finality counter on target creature.", "Ogre"),
        then("Destroy target creature.", "Ogre"),
        "Ogre in exile",
    ),
    (
        has("If ~ would be destroyed, regenerate it."),
        zap(5, "Hero"),
        "Hero tapped",
        then("Destroy target creature. It can't be regenerated.", "Hero"),
        "Hero in graveyard",
    ),
    (  # CR 122.1c
        cast("Put two shield counters on target creature.", "Bird"),
        zap(5, "Bird", name="Reply"),
        "Bird 1 shield",
        then("Destroy target creature.", "Bird"),
        "Bird 0 shield",
    ),
    (MANUAL, law("If a creature would die, you gain 2 life instead.")),
)
def test_changing_zones(case):
    check(case)


@cases(
    (
        law(
            "If an opponent would mill one or more cards, they mill twice that many cards instead."
        ),
        cast("Each player mills a card."),
        "First in graveyard; Rat in graveyard; Pit in graveyard; Owl in graveyard",
    ),
    (
        law(
            "If an opponent would lose life during your turn, they lose twice that much "
            "life instead."
        ),
        zap(3, "B"),
        then("Each player loses 1 life."),
        "A at 19; B at 12; C at 18",
    ),
    (
        law("If a player would gain life, that player gains no life instead."),
        cast("You gain 3 life."),
        "",
    ),
    (
        law(
            "If you would gain life while you have 5 or less life, you gain twice that much life "
            "instead."
        ),
        cast("You gain 1 life. You lose 16 life. You gain 3 life."),
        "A at 11",
    ),
    (MANUAL, law("If an opponent would gain life, you gain twice that much life instead.")),
)
def test_life_and_milling(case):
    check(case)


PHANTOM = "If damage would be dealt to ~, prevent that damage. Put a +1/+1 counter on ~."


@cases(
    (
        has("All damage that would be dealt to you is dealt to ~ instead.", size="0/9"),
        zap(3, "A"),
        "Hero 3 damage",
    ),
    (  # a shield splits the damage (CR 615.7)
        cast(
            "The next 1 damage that would be dealt to target creature this turn is dealt to "
            "you instead.",
            "Ogre",
        ),
        zap(3, "Ogre", name="Reply"),
        "Ogre 2 damage; A at 19",
        zap(1, "Ogre", name="Sequel"),
        "Ogre 3 damage",
    ),
    (
        cast(
            "Prevent the next 2 damage that would be dealt to target creature this turn. You gain "
            "life equal to the damage prevented this way.",
            "Ogre",
        ),
        zap(3, "Ogre", name="Reply"),
        "Ogre 1 damage; A at 22",
    ),
    (  # all that is dealt at once is one event
        has(PHANTOM),
        attack(Hero="B"),
        block(Ogre="Hero", Bird="Hero"),
        FIGHT,
        "Hero 3/3, 1 +1/+1, tapped; Ogre 2 damage",
    ),
    (  # CR 615.12: the rest of a prevention effect still happens
        has(PHANTOM, size="5/5"),
        cast("Damage can't be prevented this turn. ~ deals 2 damage to any target.", "Hero"),
        "Hero 6/6, 1 +1/+1, 2 damage",
    ),
    (
        has(
            "If damage would be dealt to ~, put that many -1/-1 counters on it instead.", size="4/4"
        ),
        zap(3, "Hero"),
        "Hero 1/1, 3 -1/-1",
    ),
    (
        has(
            "If ~ would deal combat damage to a player, instead that player mills that many cards."
        ),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped; Rat in graveyard; Pit in graveyard",
    ),
    (
        law("If a source would deal damage to you, prevent half that damage, rounded up."),
        zap(5, "A"),
        "A at 18",
    ),
    (
        law(
            "If a source would deal damage to a creature you control, prevent all but 1 of "
            "that damage."
        ),
        zap(5, "Knight"),
        "Knight 1 damage",
    ),
    (  # "the next time" is the whole event
        cast(
            "The next time target creature would deal damage this turn, prevent that damage.",
            "Ogre",
        ),
        then("Target creature deals 1 damage to each player.", "Ogre"),
        "",
        cast("Target creature deals 1 damage to each opponent.", "Ogre", name="Reply"),
        "B at 19; C at 19",
    ),
    (MANUAL, cast("You gain life equal to the damage prevented this way.")),
    (
        MANUAL,
        law("If a source would deal damage to you, it deals double that damage to ~ instead."),
    ),
)
def test_damage(case):
    check(case)


@cases(
    (  # CR 614.12: it is judged as it would be on the battlefield
        law("Creatures lose all abilities."),
        enters("~ enters tapped."),
        "Hero under A",
    ),
    (
        law("Nonbasic lands are Mountains."),
        has("~ enters tapped.", "Land", name="Gate", zone="hand"),
        land("Gate"),
        "Gate under A, is Land Mountain",
    ),
    (
        law('Creatures you control have "This creature enters with a +1/+1 counter on it."'),
        enters("Flying"),
        "Hero under A, 3/3, 1 +1/+1",
    ),
    (  # CR 122.6: one event, so one more and not two
        law(PLUS_ONE),
        law("Each creature you control enters with an additional +1/+1 counter on it.", "Rule"),
        enters("~ enters with two +1/+1 counters on it."),
        "Hero under A, 6/6, 4 +1/+1",
    ),
    (  # what enters does not yet replace anything but its own entering
        enters(f"~ enters with a +1/+1 counter on it.\n{PLUS_ONE}"),
        "Hero under A, 3/3, 1 +1/+1",
    ),
    (  # CR 611.2e
        law("Whenever a Zombie you control enters, you gain 1 life."),
        cast(
            "Return target creature card from your graveyard to the battlefield. That creature is "
            "a black Zombie in addition to its other colors and types.",
            "Ghost",
        ),
        "Ghost under A, is Creature Spirit Zombie, is WB; A at 21",
    ),
    (  # CR 303.4f
        cast(
            "Enchant creature\nEnchanted creature gets +1/+1.",
            "Bear",
            line="Enchantment — Aura",
            name="Aura",
        ),
        "Aura under A, on Bear; Bear 3/3",
        enters(
            "You may have ~ enter as a copy of any enchantment on the battlefield.",
            "Aura",
            "Knight",
            line="Enchantment",
        ),
        "Hero under A, named Aura, is Enchantment Aura, on Knight; Knight 4/4",
    ),
)
def test_entering(case):
    check(case)
