"""How something came about, and more ways to enter, assign damage and draw."""

from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    play,
    refused,
    then,
    until,
    use,
)

PURGE = (
    "When a spell or ability an opponent controls causes you to discard ~, that player loses 5 "
    "life."
)
KONRAD = (
    "Whenever another creature dies, or a creature card is put into a graveyard from anywhere "
    "other than the battlefield, or a creature card leaves your graveyard, you gain 1 life."
)
BIND = 'When ~ enters, ~ gains "Enchanted creature loses flying."'
MIRROR = (
    "As ~ enters, you may have it become a copy of any creature on the battlefield until end of "
    "turn, except it has haste."
)


def law(text, **details):
    return has(text, "Enchantment", **{"name": "Law", **details})


def power(wanted):
    return holds(lambda g: g.game.traits(g.game.state.battlefield[-1]).power == wanted)


@cases(
    (
        has(PURGE, by="C", zone="hand"),
        cast("Target player discards their hand.", "C"),
        "Hero in graveyard; Elk in graveyard; A at 15",
    ),
    (has(KONRAD), cast("Destroy target creature.", "Ogre"), "Ogre in graveyard; A at 21"),
    (has(KONRAD), cast("Mill two cards."), "First in graveyard; Second in graveyard; A at 21"),
    (
        law("Whenever a permanent enters tapped and under your control, you gain 1 life."),
        enters(""),
        enters("~ enters tapped.", name="Twin"),
        "Hero under A; Twin under A, tapped; A at 21",
    ),
    (
        aura(BIND, "Bird"),
        "Aura under A, on Bird; Bird lacks flying",
        cast("Target creature gains flying until end of turn.", "Bird"),
        "Bird has flying",
    ),
    (has("{T}, Exert ~: It deals 1 damage to any target."), use("B"), "Hero tapped; B at 19"),
    (enters(MIRROR, True, "Ogre", line="Artifact"), power(4), NEXT_TURN, power(0)),
    (
        enters(
            "~ enters with a +1/+1 counter on it for each Bear you control and a +1/+1 counter on "
            "it for each land you control."
        ),
        "Hero under A, 8/8, 6 +1/+1",
    ),
    (
        enters(
            "As ~ enters, sacrifice any number of artifacts. ~ enters with that many +1/+1 "
            "counters on it.",
            "Relic",
        ),
        "Hero under A, 3/3, 1 +1/+1; Relic in graveyard",
    ),
    (
        cast("This turn, each creature you control enters with an additional +1/+1 counter on it."),
        enters(""),
        "Hero under A, 3/3, 1 +1/+1",
    ),
    (
        law("Damage doesn't cause you to lose life."),
        cast("~ deals 3 damage to each player. You lose 1 life."),
        "A at 19; B at 17; C at 17",
    ),
    (
        cast(
            "~ deals damage equal to the number of lands you control to target player and that "
            "much damage to target creature.",
            "B",
            "Golem",
        ),
        "B at 15; Golem in graveyard",
    ),
    (
        attack(Bear="B"),
        FIGHT,
        cast(
            "~ deals 1 damage to each opponent. You gain life equal to the number of opponents "
            "that were dealt combat damage this turn."
        ),
        "Bear tapped; B at 17; C at 19; A at 21",
    ),
    (
        cast(
            "This turn, whenever a creature deals combat damage to a player who controls a Golem, "
            "you gain 1 life."
        ),
        attack(Bear="B", Knight="C"),
        FIGHT,
        "Bear tapped; Knight tapped; B at 18; C at 17; A at 21",
    ),
)
def test_origins(case):
    check_everywhere(case)


@cases(
    (
        law(
            "If an opponent would draw two or more cards, instead you and that player each draw a "
            "card."
        ),
        cast("Target player draws two cards.", "B"),
        "First in hand; Rat in hand",
    ),
    (
        aura(
            "Enchanted creature's controller may have it assign its combat damage as though it "
            "weren't blocked.",
            "Knight",
        ),
        attack(Knight="B"),
        block(Bird="Knight"),
        until("main2", True),
        "Aura under A, on Knight; Knight tapped, 1 damage; B at 17",
    ),
    (
        has("Scry 1.", "Instant", name="Gust", zone="hand"),
        cast(
            "~ deals 1 damage to any target. Players dealt damage this way can't cast noncreature "
            "spells this turn.",
            "A",
        ),
        refused(play("Gust")),
        "A at 19",
    ),
)
def test_other_words(case):
    check(case)


CIRCLE = (
    "The next time a red source of your choice would deal damage to you this turn, prevent that "
    "damage."
)
BITE = "Each Ogre deals 2 damage to you."
MUNITIONS = (
    'Create a colorless artifact token named Shell with "When Shell enters, you gain 2 life."'
)
RAPTOR = (
    "Whenever ~ deals combat damage to an opponent, it deals that much damage to target "
    "planeswalker that player controls or battle that player protects."
)


@cases(
    # CR 609.7b: a source that no longer fits is not stopped.
    (cast(CIRCLE), then(BITE), ""),
    (cast(CIRCLE), then(f"Target creature becomes blue. {BITE}", "Ogre"), "Ogre is U; A at 18"),
    (cast(MUNITIONS), "A gets Shell; A at 22"),
    (has(RAPTOR), attack(Hero="C"), FIGHT, "Hero tapped; C at 18; Sage 2 loyalty"),
    (has(RAPTOR), attack(Hero="B"), FIGHT, "Hero tapped; B at 18"),
    (
        law("If you would proliferate, proliferate twice instead."),
        cast("Proliferate.", "Sage", "Sage"),
        "Sage 6 loyalty",
    ),
)
def test_sources_and_names(case):
    check_everywhere(case)
