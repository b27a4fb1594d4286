"""When abilities trigger, how often, and what they know (CR 603; rules 1.17-1.19)."""

import pytest

from tests.oracle.stock import BLINK, COUNTERS, GAIN, HERO, KILL, LAND, NOTHING
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    RESOLVE_TOP,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    land,
    play,
    respond,
    table,
    then,
    until,
    use,
)
from tests.support.made_up import creature, two_faced

BIG_BEAR = "Bear 1 +1/+1, 3/3"
ABILITY_WORDS = (
    "Adamant, Addendum, Alliance, Battalion, Bloodrush, Celebration, Channel, Chroma, Cohort, "
    "Constellation, Converge, Corrupted, Coven, Delirium, Descend 4, Descend 8, Disappear, Domain, "
    "Eerie, Eminence, Enrage, Fateful hour, Fathomless descent, Ferocious, Flurry, Formidable, "
    "Grandeur, Hellbent, Heroic, Imprint, Infusion, Inspired, Kinship, Landfall, Lieutenant, "
    "Magecraft, Metalcraft, Morbid, Opus, Pack tactics, Paradox, Radiance, Raid, Rally, Renew, "
    "Repartee, Revolt, Spell mastery, Survival, Sweep, Threshold, Undergrowth, Valiant, Vivid, Void"
)

WRATH = "Destroy all creatures you control."
SOLDIERS = "Create two 1/1 white Soldier creature tokens."


def fires(trigger, times, *steps, line="Creature — Beast", size="2/9", by="A", zone="battlefield"):
    """The ability counts its own firings in energy."""
    return has(f"{trigger}, you get {{E}}.", line, size, by=by, zone=zone), *steps, times


def count(case):
    *steps, times = case
    g = table(*steps)
    for step in steps:
        step(g)
    assert sum(seat.counters.get("energy", 0) for seat in g.seats) == times


@cases(
    fires("When ~ enters", 1, cast(BLINK, "Hero"), then(BLINK, "Bear")),
    fires("Whenever another creature enters", 2, cast(SOLDIERS), then(BLINK, "Hero")),
    fires(
        "Whenever ~ or another creature you control enters",
        3,
        cast(SOLDIERS),
        then(BLINK, "Hero"),
        respond(SOLDIERS),
    ),
    fires(
        "Whenever ~ or another Bear you control enters",
        2,
        play("Cub"),
        cast(BLINK, "Hero"),
        then(BLINK, "Knight"),
    ),
    fires(
        "Whenever a creature enters under an opponent's control",
        2,
        cast(SOLDIERS),
        respond(SOLDIERS),
    ),
    fires("Whenever one or more creatures you control enter", 1, cast(SOLDIERS)),
    fires("Whenever a nontoken creature you control enters", 1, cast(SOLDIERS), play("Cub")),
    fires(
        "Whenever a creature you control with power 2 or greater enters",
        1,
        has("Creatures you control get +1/+1.", "Enchantment", name="Anthem"),
        play("Cub"),
    ),
    fires(
        "Whenever a creature enters from your graveyard",
        1,
        cast("Put all creature cards from all graveyards onto the battlefield under your control."),
        play("Cub"),
    ),
    fires(
        "Landfall — Whenever a land you control enters",
        1,
        has("", "Land", name="Field", zone="hand"),
        land("Field"),
        until("main1", seat="B"),
        land("Cave", by="B"),
    ),
    fires(
        "Whenever an opponent plays a land",
        1,
        respond("Search your library for a land card, put it onto the battlefield, then shuffle."),
        until("main1", seat="B"),
        land("Cave", by="B"),
    ),
    fires("When ~ dies", 0, cast("Exile target creature.", "Hero")),
    fires(
        "When ~ leaves the battlefield",
        1,
        cast("Return target creature to its owner's hand.", "Hero"),
    ),
    fires("When ~ enters or dies", 2, cast(BLINK, "Hero"), then(KILL, "Hero")),
    fires("Whenever another creature you control dies", 2, cast("Destroy all creatures.")),
    fires("Whenever ~ or another creature dies", 6, cast("Destroy all creatures.")),
    fires("Whenever one or more other creatures die", 1, cast("Destroy all creatures.")),
    fires(
        "Whenever a creature with flying dies",
        1,
        cast("Target creature gains flying until end of turn.", "Ogre"),
        then(KILL, "Ogre"),
    ),
    fires("Whenever a creature token dies", 2, cast(SOLDIERS), then(WRATH)),
    fires(
        "Whenever an attacking creature dies",
        1,
        attack(Bear="B"),
        block(Ogre="Bear"),
        FIGHT,
        cast(KILL, "Knight"),
    ),
    fires(
        "Whenever a creature you control with a +1/+1 counter on it dies",
        1,
        cast("Put a +1/+1 counter on target creature.", "Bear"),
        then(WRATH),
    ),
    fires(
        "Whenever a creature dealt damage by ~ this turn dies",
        1,
        cast("Target creature fights another target creature.", "Hero", "Golem"),
        then("Destroy all creatures you don't control."),
    ),
    fires(
        "Whenever an artifact is put into your graveyard from the battlefield",
        1,
        cast("Destroy all artifacts."),
    ),
    fires(
        "Whenever a creature card is put into your graveyard from anywhere",
        3,
        cast(KILL, "Bear"),
        then("Each player mills a card and discards their hand."),
    ),
    fires(
        "Whenever a creature card is put into your graveyard from anywhere",
        0,
        cast(SOLDIERS),
        then(KILL, "Soldier"),
    ),
    fires(
        "Whenever one or more land cards are put into your graveyard from your library",
        1,
        cast("Each player mills two cards."),
    ),
    fires("Whenever a creature card leaves your graveyard", 1, cast("Exile all graveyards.")),
    fires(
        "When ~ is put into a graveyard from anywhere", 1, cast("Discard your hand."), zone="hand"
    ),
    fires("When ~ is put into a graveyard from anywhere", 1, cast(KILL, "Hero")),
    fires(
        "When ~ is put into your graveyard from your library",
        1,
        cast("Mill a card."),
        zone="library",
    ),
    fires(
        "Whenever you sacrifice a creature",
        1,
        cast("Each player sacrifices a creature.", "Bear"),
        then(KILL, "Knight"),
    ),
    fires("When you sacrifice ~", 1, cast("Sacrifice a creature.", "Hero")),
    fires("Whenever an opponent discards a card", 3, cast("Each player discards their hand.")),
    fires("Whenever you discard one or more cards", 1, cast("Each player discards their hand.")),
    fires("When you discard ~", 1, cast("Discard your hand."), zone="hand"),
    fires("Whenever you create a token", 2, cast(SOLDIERS), respond(SOLDIERS)),
    fires(
        "When ~ dies",
        0,
        cast("Target creature loses all abilities until end of turn.", "Hero"),
        then(KILL, "Hero"),
    ),
    fires("Whenever a creature dies", 0, cast(KILL, "Bear"), zone="graveyard"),
)
def test_zone_changes(case):
    count(case)


AT_B = attack(Hero="B", Knight="B", Bear="C")
GANG = (attack(Hero="B"), block(Ogre="Hero", Bird="Hero"))
RAID = attack(by="B", Ogre="A", Bird="C")


@cases(
    fires("Whenever ~ attacks", 1, AT_B),
    fires("Whenever a creature you control attacks", 3, AT_B, RAID),
    fires("Whenever you attack", 1, AT_B, RAID),
    fires("Whenever one or more creatures you control attack", 1, AT_B, RAID),
    fires("Whenever you attack with three or more creatures", 1, AT_B),
    fires("Whenever you attack with two or more creatures", 0, attack(Hero="B"), RAID),
    fires("Whenever ~ and at least two other creatures attack", 1, AT_B),
    fires(
        "Whenever ~ and at least two other creatures attack",
        0,
        attack(by="A", Hero="B", Bear="B"),
        RAID,
    ),
    fires("Whenever ~ attacks alone", 1, attack(Knight="C"), attack(by="B", Hero="C"), by="B"),
    fires("Whenever ~ attacks alone", 0, AT_B),
    fires("Whenever a creature attacks you", 1, AT_B, RAID),
    fires(
        "Whenever a creature attacks you or a planeswalker you control",
        2,
        attack(Bear="Sage", Knight="B"),
        RAID,
        by="C",
    ),
    fires("Whenever a creature attacks you", 0, attack(Bear="Sage"), by="C"),
    fires("Whenever ~ attacks while you control an artifact", 1, AT_B),
    fires("Whenever ~ attacks or blocks", 1, RAID, block(by="A", Hero="Ogre")),
    fires("Whenever ~ attacks and isn't blocked", 1, attack(Hero="B"), FIGHT),
    fires("Whenever ~ attacks and isn't blocked", 0, *GANG, FIGHT),
    fires("Whenever ~ becomes blocked", 1, *GANG),
    fires("Whenever ~ becomes blocked by a creature", 2, *GANG),
    fires("Whenever ~ blocks or becomes blocked by a red creature", 1, *GANG),
    fires(
        "Whenever ~ blocks a creature with flying",
        0,
        attack(by="B", Ogre="A"),
        block(by="A", Hero="Ogre"),
    ),
    fires("Whenever ~ deals combat damage to a player", 0, attack(Hero="Sage"), FIGHT),
    fires(
        "Whenever ~ deals combat damage to a player or planeswalker", 1, attack(Hero="Sage"), FIGHT
    ),
    fires(
        "Whenever ~ deals combat damage to a player",
        2,
        cast("Target creature gains double strike until end of turn.", "Hero"),
        AT_B,
        FIGHT,
    ),
    fires("Whenever a creature you control deals combat damage to a player", 3, AT_B, RAID, FIGHT),
    fires(
        "Whenever one or more creatures you control deal combat damage to a player", 2, AT_B, FIGHT
    ),
    fires("Whenever ~ is dealt damage", 1, *GANG, FIGHT),
    fires("Whenever ~ is dealt damage", 1, cast("~ deals 9 damage to any target.", "Hero")),
    fires(
        "Whenever ~ deals damage",
        1,
        cast("Target creature deals 1 damage to each opponent.", "Hero"),
    ),
    fires(
        "Whenever ~ deals damage to an opponent",
        2,
        cast("Target creature deals 1 damage to each player.", "Hero"),
    ),
    fires(
        "Whenever an opponent is dealt noncombat damage",
        2,
        cast("~ deals 1 damage to each player."),
        AT_B,
        FIGHT,
    ),
    fires("Whenever you're dealt damage", 1, attack(by="B", Ogre="A", Bird="A"), FIGHT),
    fires("Whenever ~ becomes tapped", 1, AT_B),
    fires("Whenever ~ becomes untapped", 1, AT_B, NEXT_TURN),
)
def test_combat(case):
    count(case)


@cases(
    fires("Whenever you cast a spell", 2, cast(NOTHING), play("Cub"), respond(NOTHING)),
    fires("Whenever you cast an instant or sorcery spell", 1, cast(NOTHING), play("Cub")),
    fires("Whenever a player casts a green spell", 1, cast(NOTHING), play("Cub")),
    fires(
        "Whenever you cast a spell with mana value 3 or greater",
        1,
        cast("You gain X life.", cost="{X}", x=3),
        play("Cub"),
    ),
    fires(
        "Whenever you cast a kicked spell",
        1,
        cast(f"Kicker {{0}}\n{NOTHING}", True),
        then(f"Kicker {{0}}\n{NOTHING}"),
    ),
    fires(
        "Whenever you cast your second spell each turn",
        1,
        cast(NOTHING),
        respond(NOTHING),
        then(NOTHING),
        play("Cub"),
    ),
    fires(
        "Whenever an opponent casts their first spell each turn",
        2,
        respond(NOTHING),
        then(NOTHING, by="B"),
        cast(NOTHING, by="C"),
    ),
    fires(
        "Whenever you cast a spell from your graveyard",
        1,
        cast(f"{NOTHING}\nFlashback {{0}}"),
        play("Spell"),
    ),
    fires(
        "Whenever you cast a spell during an opponent's turn",
        1,
        cast(NOTHING),
        NEXT_TURN,
        then(NOTHING),
    ),
    fires(
        "Whenever you cast a spell that targets a creature you control",
        1,
        cast("Tap target creature.", "Bear"),
        then("Tap target creature.", "Ogre"),
    ),
    fires(
        "Whenever you cast or copy an instant or sorcery spell",
        3,
        cast(NOTHING, wait=True),
        then("Copy target instant spell."),
    ),
    fires(
        "When you cast ~", 1, play("Hero", wait=True), respond("Counter target spell."), zone="hand"
    ),
    fires("Whenever you cast a creature spell", 0, play("Hero"), zone="hand"),
    fires(
        "Whenever ~ becomes the target of a spell or ability an opponent controls",
        1,
        cast("Tap target creature.", "Hero"),
        respond("Tap target creature.", "Hero"),
    ),
    fires(
        "Whenever ~ becomes the target of a spell",
        0,
        has("{0}: Tap target creature.", name="Mage"),
        use("Hero", name="Mage"),
    ),
    fires("Whenever you draw a card", 2, cast("Each player draws two cards.")),
    fires("Whenever you draw a card", 1, NEXT_TURN),
    fires("Whenever you draw your second card each turn", 1, cast("Draw three cards.")),
    fires("Whenever you gain life", 1, cast("Each player gains 3 life.")),
    fires(
        "Whenever you gain life",
        2,
        cast("Creatures you control gain lifelink until end of turn."),
        attack(Bear="B", Knight="B"),
        FIGHT,
    ),
    fires(
        "Whenever you gain life for the first time each turn",
        1,
        cast("You gain 1 life. You gain 1 life."),
    ),
    fires("Whenever an opponent loses life", 2, AT_B, FIGHT),
    fires("Whenever you scry", 1, cast("Scry 2."), then(NOTHING)),
    fires("Whenever you surveil", 1, cast("Surveil 2.")),
    fires("Whenever a creature you control explores", 1, cast("Target creature explores.", "Bear")),
    fires(
        "Whenever you cycle a card",
        1,
        has("Cycling {0}", name="Wheel", zone="hand"),
        use(name="Wheel"),
        cast("Discard a card."),
    ),
    fires(
        "Whenever you cycle or discard a card",
        2,
        has("Cycling {0}", name="Wheel", zone="hand"),
        use(name="Wheel"),
        cast("Discard a card."),
    ),
    fires(
        "Whenever one or more +1/+1 counters are put on ~",
        1,
        cast("Put two +1/+1 counters on each creature."),
        then("Remove a +1/+1 counter from target creature.", "Hero"),
    ),
    fires(
        "Whenever one or more +1/+1 counters are put on a creature you control",
        1,
        enters("~ enters with two +1/+1 counters on it.", name="Hydra"),
    ),
    fires(
        "Whenever you activate a loyalty ability of a Jace planeswalker",
        1,
        has("+1: Scry 0.", "Planeswalker — Jace", "3", name="Mage"),
        use(name="Mage"),
    ),
    fires(
        "When ~ enters and whenever you gain life", 2, cast(BLINK, "Hero"), then("You gain 1 life.")
    ),
)
def test_plays(case):
    count(case)


@cases(
    fires("At the beginning of your upkeep", 3, NEXT_TURN, NEXT_TURN, NEXT_TURN),
    fires("At the beginning of each upkeep", 1, NEXT_TURN),
    fires("At the beginning of each opponent's upkeep", 1, NEXT_TURN),
    fires("At the beginning of your end step", 2, NEXT_TURN, NEXT_TURN),
    fires("At the beginning of your draw step", 1, NEXT_TURN),
    fires("At the beginning of your first main phase", 1, NEXT_TURN, FIGHT),
    fires("At the beginning of your second main phase", 1, END, by="B"),
    fires("At the beginning of combat on your turn", 1, NEXT_TURN, NEXT_TURN, NEXT_TURN),
    fires("At the beginning of each combat", 2, NEXT_TURN, NEXT_TURN),
    fires("At end of combat", 1, AT_B, FIGHT),
)
def test_steps_of_a_shared_turn(case):
    count(case)


IF_ARTIFACT = "Whenever you gain life, if you control an artifact, draw a card."


@cases(
    (
        has("At the beginning of each player's end step, that player loses 1 life."),
        END,
        "A at 19; B at 19; C at 19",
    ),
    (
        has(
            "At the beginning of each opponent's end step, if that player has one or fewer cards "
            "in hand, ~ deals 2 damage to them."
        ),
        END,
        "C at 18",
    ),
    (
        aura(
            "At the beginning of the upkeep of enchanted creature's controller, that player "
            "loses 1 life.",
            "Ogre",
        ),
        NEXT_TURN,
        "Aura under A, on Ogre; B at 19",
    ),
    (
        aura(
            "At the beginning of enchanted player's upkeep, that player loses 1 life.",
            "C",
            on="player",
        ),
        NEXT_TURN,
        "Aura under A, on C; C at 19",
    ),
    (has(IF_ARTIFACT), cast(GAIN), "A at 21; First in hand"),
    (
        has(IF_ARTIFACT),
        cast(GAIN, wait=True),
        RESOLVE_TOP,
        respond("Destroy target artifact.", "Relic"),
        "A at 21; Relic in graveyard",
    ),
    (
        has("Whenever you gain life, draw a card. This ability triggers only once each turn."),
        cast(f"{GAIN} {GAIN}"),
        "A at 22; First in hand",
    ),
    (
        has("Whenever you gain life, put that many +1/+1 counters on ~."),
        cast("You gain 3 life."),
        "A at 23; Hero 3 +1/+1, 5/5",
    ),
    (
        has("Whenever ~ is dealt damage, it deals that much damage to target opponent."),
        cast("~ deals 5 damage to any target.", "Hero", "C"),
        "Hero in graveyard; C at 15",
    ),
    (
        has("Whenever ~ deals combat damage to a player, that player mills that many cards."),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped; B at 18; Rat in graveyard; Pit in graveyard",
    ),
    (
        has("Whenever one or more creatures you control attack, they get +1/+0 until end of turn."),
        attack(Bear="B", Knight="C"),
        "Bear tapped, 3/2; Knight tapped, 4/3",
    ),
    (
        has("Whenever a creature you control attacks, defending player loses 1 life."),
        attack(Bear="B", Knight="Sage"),
        "Bear tapped; Knight tapped; B at 19; C at 19",
    ),
    (
        has("When ~ dies, you gain life equal to its power."),
        cast("Put two +1/+1 counters on target creature.", "Hero"),
        then(KILL, "Hero"),
        "Hero in graveyard; A at 24",
    ),
    (
        has("When ~ dies, you gain 1 life for each +1/+1 counter on it."),
        cast("Put two +1/+1 counters on target creature.", "Hero"),
        then("Put five -1/-1 counters on target creature.", "Hero", name="Reply"),
        "Hero in graveyard; A at 22",
    ),
    (
        has("When ~ dies, you gain 1 life."),
        respond("Gain control of target creature.", "Hero"),
        then(KILL, "Hero"),
        "Hero in graveyard; B at 21",
    ),
    (has("When ~ dies, return it to its owner's hand."), cast(KILL, "Hero"), "Hero in hand"),
    (
        has("When ~ dies, you may exile it. If you do, draw a card."),
        cast(KILL, "Hero", wait=True),
        RESOLVE_TOP,
        respond("Exile target card from a graveyard.", "Hero"),
        "Hero in exile",
    ),
    (
        has("When ~ dies, return another target creature card from your graveyard to your hand."),
        cast(KILL, "Hero", "Hero"),
        "Hero in graveyard; Ghost in hand",
    ),
    (
        has(
            "Whenever a creature an opponent controls dies, return that card to the battlefield "
            "under your control."
        ),
        cast(KILL, "Ogre"),
        "Ogre under A",
    ),
    (
        has(
            "Whenever another creature dies, return it to the battlefield under its owner's "
            "control at the beginning of the next end step."
        ),
        cast(KILL, "Ogre"),
        "Ogre in graveyard",
        END,
        "Ogre under B",
    ),
    (
        has("Whenever an opponent discards a card, exile that card."),
        cast("Target player discards a card.", "C"),
        "Elk in exile",
    ),
    (
        has("Whenever you cast a spell, you gain life equal to that spell's mana value."),
        play("Cub", wait=True),
        respond("Counter target spell."),
        "Cub in graveyard; A at 21; A taps a land",
    ),
    (
        aura(
            "When enchanted creature dies, return that card to the battlefield under your control.",
            "Ogre",
        ),
        cast(KILL, "Ogre"),
        "Ogre under A; Aura in graveyard",
    ),
    (
        aura("When enchanted creature dies, its controller loses life equal to its power.", "Ogre"),
        cast(KILL, "Ogre"),
        "Ogre in graveyard; Aura in graveyard; B at 16",
    ),
    (
        aura("When enchanted creature dies, return ~ to its owner's hand.", "Ogre"),
        "Aura under A, on Ogre",
        cast(KILL, "Ogre"),
        "Ogre in graveyard; Aura in hand",
    ),
    (
        aura(
            "When ~ is put into a graveyard from the battlefield, return it to its owner's hand.",
            "Ogre",
        ),
        "Aura under A, on Ogre",
        cast(KILL, "Ogre"),
        "Ogre in graveyard; Aura in hand",
    ),
    (
        has("Whenever you gain life, return ~ from your graveyard to your hand.", zone="graveyard"),
        cast(GAIN),
        "A at 21; Hero in hand",
    ),
    (
        enters("When ~ enters, you gain X life.", cost="{X}", x=3),
        "Hero under A; A at 23; A taps a land x3",
        cast(BLINK, "Hero"),
        "",
    ),
    (
        enters("When ~ enters, you gain life equal to its power.", wait=True),
        RESOLVE_TOP,
        respond("Target creature gets +2/-2 until end of turn.", "Hero"),
        "Hero in graveyard; A at 24",
    ),
    (
        has("Whenever ~ attacks, put a +1/+1 counter on it."),
        attack(Hero="B", wait=True),
        cast(BLINK, "Hero"),
        "",
    ),
    (
        has(
            "Whenever ~ attacks, it gets +1/+0 until end of turn for each other attacking "
            "creature.",
            by="B",
        ),
        attack(Bear="C"),
        attack(by="B", Hero="C"),
        "Bear tapped; Hero tapped, 3/2",
    ),
    (
        has(
            "Whenever ~ attacks, create a 1/1 white Soldier creature token that's tapped and "
            "attacking."
        ),
        attack("C", Hero="B"),
        FIGHT,
        "Hero tapped; A gets 1/1 Soldier tapped; B at 18; C at 19",
    ),
    (
        has(
            "Whenever you gain life, you get {E}. "
            "If this is the second time this ability has resolved this turn, draw a card."
        ),
        cast(f"{GAIN} {GAIN} {GAIN}"),
        "A at 23; A 3 energy; First in hand",
    ),
    (
        enters(
            "I — You gain 1 life.\nII, III — Each opponent loses 1 life.", line="Enchantment — Saga"
        ),
        "Hero under A, 1 lore; A at 21",
        NEXT_TURN,
        FIGHT,
        "Hero 2 lore; B at 19; C at 19",
        NEXT_TURN,
        FIGHT,
        "Hero in graveyard; B at 18; C at 18",
    ),
)
def test_what_a_trigger_knows(case):
    check(case)


AT_A_PLAYER = has("Whenever one or more creatures you control attack a player, you gain 1 life.")


@cases(
    (AT_A_PLAYER, attack(Bear="B", Knight="B"), "Bear tapped; Knight tapped; A at 21"),
    (AT_A_PLAYER, attack(Bear="B", Knight="C"), "Bear tapped; Knight tapped; A at 22"),
    (
        has("Whenever one or more creatures you control are dealt damage, you gain 1 life."),
        cast("~ deals 1 damage to each creature you control."),
        "Bear 1 damage; Knight 1 damage; Hero 1 damage; A at 21",
    ),
)
def test_how_often_one_or_more_triggers(case):
    check(case)


def test_flavor_words_mean_nothing():
    """CR 207.2d."""
    check((enters("Keen Senses — When ~ enters, you gain 1 life."), "Hero under A; A at 21"))


@pytest.mark.parametrize("word", [*ABILITY_WORDS.split(", "), "Hearty Breakfast"])
def test_an_ability_word_or_flavor_word_means_nothing(word):
    """CR 207.2c, 207.2d."""
    check((enters(f"{word} — When ~ enters, you gain 1 life."), f"{HERO}; A at 21"))


@cases(
    (
        has("Whenever ~ or a Bear dies, you gain 1 life."),
        cast(KILL, "Bear"),
        then(KILL, "Hero"),
        "Bear in graveyard; Hero in graveyard; A at 22",
    ),
    (
        has(
            "Whenever a Bear you control or an artifact an opponent controls becomes tapped, you "
            "gain 1 life."
        ),
        cast("Tap all creatures with power 2 or less."),
        "Hero tapped; Bear tapped; Bird tapped; Golem tapped; A at 22",
    ),
    (
        has("Whenever another player casts a spell, you get {E}."),
        cast(GAIN),
        respond(GAIN),
        "A at 21; B at 21; A 1 energy",
    ),
    (
        has("Whenever one of your opponents casts a spell, you get {E}."),
        cast(GAIN),
        respond(GAIN),
        "A at 21; B at 21; A 1 energy",
    ),
    (
        has("Whenever a creature you control connives, you gain 1 life."),
        cast("Target creature connives.", "Bear", "Trick"),
        f"First in hand; Trick in graveyard; {BIG_BEAR}; A at 21",
    ),
    (
        enters(
            "~ enters with two time counters on it.\nRemove a time counter from ~: Scry 0.\n"
            "When the last time counter is removed from ~, you gain 1 life."
        ),
        use(),
        f"{HERO}, 1 time",
        use(),
        "Hero 0 time; A at 21",
    ),
    (
        has("Whenever you sacrifice one or more creatures, you gain 1 life."),
        cast("Sacrifice two creatures.", "Bear", "Knight"),
        "Bear in graveyard; Knight in graveyard; A at 21",
    ),
    (
        has("Whenever you cast a creature spell or a Bear dies, you gain 1 life."),
        cast(KILL, "Bear"),
        enters("", name="Twin"),
        "Bear in graveyard; Twin under A; A at 22",
    ),
    (
        has("At the beginning of your draw step, draw an additional card."),
        NEXT_TURN,
        "Owl in hand",  # the top of the pack that C passed
    ),
    (
        has("When ~ enters untapped, you gain 1 life.", "Land", zone="hand"),
        land("Hero"),
        f"{HERO}; A at 21",
    ),
    (
        has("~ enters tapped.\nWhen ~ enters untapped, you gain 1 life.", "Land", zone="hand"),
        land("Hero"),
        f"{HERO}, tapped",
    ),
    (
        has("Whenever you become the target of a spell, you gain 1 life."),
        respond("Target player mills a card.", "A"),
        "First in graveyard; A at 21",
    ),
    (
        has("{0}: Monstrosity 1.\nWhen ~ becomes monstrous, you gain 1 life."),
        use(),
        use(),
        "Hero 1 +1/+1, 3/3; A at 21",
    ),
    (
        has("Renown 1\nWhen ~ becomes renowned, you gain 1 life."),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped, 1 +1/+1, 3/3; A at 21; B at 18",
    ),
    (
        has("Whenever you cast a spell from anywhere other than your hand, you gain 1 life."),
        cast("Scry 0.\nFlashback {0}"),
        "",
        play("Spell"),
        "Spell in exile; A at 21",
    ),
    (
        has("You may exert ~ as it attacks.\nWhenever you exert a creature, you gain 1 life."),
        attack(Hero="B"),
        "Hero tapped; A at 21",
    ),
    (
        has("Whenever you lose life for the first time each turn, draw a card."),
        cast("You lose 1 life. You lose 1 life."),
        "A at 18; First in hand",
    ),
    (
        has("Whenever you surveil for the first time each turn, you gain 1 life."),
        cast("Surveil 1. Surveil 1."),
        "A at 21",
    ),
    (
        has("Whenever one or more counters are put on ~, you gain that much life."),
        cast(COUNTERS, "Hero"),
        "Hero 2 +1/+1, 4/4; A at 22",
    ),
    (
        has("Whenever a creature enters from a graveyard, you gain 1 life."),
        respond("Return target creature card from your graveyard to the battlefield."),
        "Zombie under B; A at 21",
    ),
    (
        has(
            "Whenever ~ or equipped creature attacks, you gain 1 life.\nReconfigure {0}",
            "Artifact Creature — Equipment Fox",
        ),
        use("Bear"),
        attack(Bear="B", Knight="B"),
        "Hero on Bear, is Artifact Equipment; Bear tapped; Knight tapped; A at 21",
    ),
    (
        cast("When you cast your next creature spell this turn, you gain 1 life."),
        play("Cub"),
        enters(""),
        f"Cub under A; {HERO}; A at 21; {LAND}",
    ),
)
def test_other_events(case):
    check(case)


@cases(
    (  # CR 400.7
        has("Whenever another creature you control dies, return ~ to its owner's hand."),
        cast("Destroy all creatures you control."),
        "Hero in graveyard; Bear in graveyard; Knight in graveyard",
    ),
    (  # CR 400.7d
        enters("When ~ enters, you gain 1 life for each other spell you've cast this turn."),
        "Hero under A",
    ),
    (  # CR 608.2h
        has("Whenever ~ attacks, you gain 1 life for each Aura attached to it."),
        aura("", "Hero"),
        attack(Hero="B", wait=True),
        respond("Destroy target creature.", "Hero"),
        "Hero in graveyard; Aura in graveyard; A at 21",
    ),
    (  # CR 603.8
        has("When you have no cards in hand, you gain 5 life and sacrifice ~.", by="C"),
        cast(
            "Target player discards a card, then creates a Food token and returns a creature "
            "they control to its owner's hand.",
            "C",
            "C:Golem",
        ),
        "Elk in graveyard; Golem in hand; Hero in graveyard; C at 25; C gets Food",
    ),
)
def test_what_has_come_and_gone(case):
    check(case)


@pytest.mark.parametrize("when", ["", " at the beginning of the next end step"])
def test_two_triggers_transform_it_once(when):
    front = creature(
        "Pup", text=f"Whenever another creature you control dies, transform Pup{when}."
    )
    check(
        (
            has(two_faced("transform", front, creature("Hound"))),
            cast("Destroy all Bears and all Knights."),
            END,
            "Bear in graveyard; Knight in graveyard; Pup named Hound",
        )
    )
