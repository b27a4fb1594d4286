"""Keywords and keyword actions that belong to a few sets (CR 701, 702)."""

from tests.oracle.stock import AT_B, BLINK, GAIN, HERO, KILL, LAND
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    attack,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    play,
    refused,
    respond,
    then,
    until,
    use,
)
from tests.support.made_up import creature, two_faced

MODES = "\n• You gain 1 life.\n• Draw a card.\n• Tap target creature."


@cases(
    (has("Rampage 2", size="2/9"), AT_B, block(Ogre="Hero", Bird="Hero"), "Hero tapped, 4/11"),
    (has("Frenzy 2"), AT_B, FIGHT, "Hero tapped, 4/2; B at 16"),
    (has("Poisonous 3"), AT_B, FIGHT, "Hero tapped; B at 18, 3 poison"),
    (has("Toxic 1"), AT_B, FIGHT, "Hero tapped; B at 18, 1 poison"),
    (
        has("Toxic 1"),
        cast("Target creature deals 1 damage to each opponent.", "Hero"),
        "B at 19; C at 19",
    ),
    (has("Renown 1\nDouble strike"), AT_B, FIGHT, "Hero tapped, 1 +1/+1, 3/3; B at 15"),
    (
        has("You may exert ~ as it attacks. When you do, it gets +1/+1 until end of turn."),
        AT_B,
        "Hero tapped, 3/3",
        NEXT_TURN,
        "Hero 2/2; B at 17",
        NEXT_TURN,
        "Hero untapped",
    ),
    (
        has("You may exert ~ as it attacks. When you do, you gain 1 life."),
        attack(False, Hero="B"),
        NEXT_TURN,
        "B at 18",
    ),
    (
        has(f"Boast — {{0}}: {GAIN}"),
        refused(use()),
        AT_B,
        use(),
        refused(use()),
        "Hero tapped; A at 21",
    ),
    (has(f"Exhaust — {{0}}: {GAIN}"), use(), NEXT_TURN, refused(use()), "A at 21"),
    (
        has("Whenever ~ attacks while saddled, you gain 1 life.\nSaddle 2"),
        use("Bear"),
        AT_B,
        "Hero tapped, has saddled; Bear tapped; A at 21",
    ),
    (
        has("Whenever ~ attacks, it deals 1 damage to the player or planeswalker it's attacking."),
        attack(Hero="Sage"),
        "Hero tapped; Sage 3 loyalty",
    ),
    (
        cast("Detain target creature.", "Ogre"),
        NEXT_TURN,
        refused(attack(by="B", Ogre="A")),
        NEXT_TURN,
        NEXT_TURN,
        attack(by="B", Ogre="A"),
        "Ogre tapped",
    ),
)
def test_in_combat(case):
    check(case)


@cases(
    (
        enters("Devour 2", "Bear", "Knight"),
        f"{HERO}, 4 +1/+1, 6/6; Bear in graveyard; Knight in graveyard",
    ),
    (enters("Vanishing 2"), NEXT_TURN, f"{HERO}, 1 time", NEXT_TURN, "Hero in graveyard"),
    (
        enters("Vanishing 2"),
        cast("Remove all counters from target creature.", "Hero"),
        "Hero in graveyard",
    ),
    (
        enters("Echo {1}"),
        until("upkeep"),
        f"{HERO}; {LAND}",
        until("end"),
        until("upkeep", False),
        "",
    ),
    (enters("Echo {9}"), NEXT_TURN, "Hero in graveyard"),
    (
        enters("Echo {5}"),
        NEXT_TURN,
        respond("Gain control of target creature.", "Hero"),
        NEXT_TURN,
        "Hero in graveyard",
    ),
    (
        has("Cumulative upkeep {2}"),
        NEXT_TURN,
        NEXT_TURN,
        f"Hero 2 age; {LAND} x4",
        NEXT_TURN,
        "Hero in graveyard",
    ),
    (enters("For Mirrodin!", line="Artifact — Equipment"), f"{HERO}, on Rebel; A gets 2/2 Rebel"),
    (
        enters("Job select", line="Artifact — Equipment", name="Blade"),
        "Blade under A, on Hero; A gets 1/1 Hero",
    ),
    (
        has("Equipped creature gets +1/+1.\nReconfigure {0}", "Artifact Creature — Equipment Fox"),
        use("Bear"),
        "Hero on Bear, is Artifact Equipment; Bear 3/3",
        use(index=1),
        "Hero on nothing, 2/2, is Artifact Creature Equipment Fox; Bear 2/2",
    ),
    (has("Unearth {0}", zone="graveyard"), use(), f"{HERO}, has haste", END, "Hero in exile"),
    (
        has("Unearth {0}", zone="graveyard"),
        use(),
        cast("Return target creature to its owner's hand.", "Hero"),
        "Hero in exile",
    ),
    (has("Unearth {0}", zone="graveyard"), use(), cast(BLINK, "Hero"), END, HERO),
    (
        has("Embalm {0}", zone="graveyard", cost="{3}"),
        use(),
        cast("Tap all white Zombies with mana value 0."),
        "Hero in exile; A gets 2/2 Hero tapped",
    ),
    (has("Eternalize {0}", zone="graveyard"), use(), "Hero in exile; A gets 4/4 Hero"),
    (has("Transmute {0}", zone="hand", cost="{4}"), use(), "Hero in graveyard; First in hand"),
    (cast("Amass 2."), then("Amass Zombies 1."), "A gets 3/3 Zombie Army 3 +1/+1"),
    (
        cast("Target creature connives.", "Bear", "Cub"),
        "First in hand; Cub in graveyard; Bear 1 +1/+1, 3/3",
    ),
    (cast("Target creature connives.", "Ogre", "B:Cave"), "Rat in hand; Cave in graveyard"),
    (cast("Learn.", "Cub"), "Cub in graveyard; First in hand"),
    (cast("Discover 3.", False), "Third in hand"),
    (
        cast("Exchange control of two target creatures.", "Bear", "Ogre"),
        "Bear under B; Ogre under A",
    ),
    (
        cast("Exchange control of two target creatures.", "Bear", "Ogre", wait=True),
        respond(KILL, "Bear"),
        "Bear in graveyard",
    ),
    (
        has("When ~ dies, put its counters on target creature."),
        cast("Put two +1/+1 counters on target creature.", "Hero"),
        then(KILL, "Hero", "Bear"),
        "Hero in graveyard; Bear 2 +1/+1, 4/4",
    ),
    (
        cast("Put two +1/+1 counters on target creature.", "Ogre"),
        then(
            "Move a +1/+1 counter from target creature onto another target creature.",
            "Ogre",
            "Bear",
        ),
        "Ogre 1 +1/+1, 5/5; Bear 1 +1/+1, 3/3",
    ),
    (
        has("~ can't have counters put on it."),
        cast("Put a +1/+1 counter on target creature.", "Hero"),
        "",
    ),
    (
        has("Whenever you commit a crime, you gain 1 life."),
        cast("Tap two target creatures.", "Ogre", "Golem"),
        then("Tap target creature.", "Bear"),
        "Ogre tapped; Golem tapped; Bear tapped; A at 21",
    ),
    (
        has("When you control no artifacts, sacrifice ~."),
        cast("Destroy target artifact.", "Relic"),
        "Relic in graveyard; Hero in graveyard",
    ),
    (
        has("Each player can't cast more than one spell each turn."),
        cast(GAIN),
        refused(play("Trick")),
        respond(GAIN),
        "A at 21; B at 21",
    ),
    (
        has("You may cast creature spells from your hand without paying their mana costs."),
        play("Cub", way="free"),
        "Cub under A",
    ),
    (
        cast(
            "The next time a source of your choice would deal damage to you this turn, prevent "
            "that damage.",
            "Ogre",
        ),
        attack(by="B", Ogre="A", Bird="A"),
        FIGHT,
        "Ogre tapped; Bird tapped; A at 19",
    ),
    (
        cast(
            "~ deals 1 damage to each creature. "
            "If a creature dealt damage this way would die this turn, exile it instead."
        ),
        play("Cub"),
        then("Destroy all Bears."),
        "Bird in exile; Bear in exile; Cub in graveyard; Knight 1 damage; Ogre 1 damage; "
        f"Golem 1 damage; {LAND}",
    ),
)
def test_on_the_battlefield(case):
    check(case)


@cases(
    (
        respond(GAIN),
        cast(GAIN),
        then(f"{GAIN}\nStorm", wait=True),
        respond("Scry 0.", name="Late"),
        "A at 24; B at 21; Late in graveyard",
    ),
    (
        cast("Cascade\nScry 0.", cost="{2}"),
        f"Third in graveyard; A at 23; {LAND} x2",
        then("Draw a card."),
        "Fourth in hand",
    ),
    (
        enters(f"When ~ enters, {GAIN.lower()}\nEvoke {{1}}", cost="{9}"),
        f"Hero in graveyard; A at 21; {LAND}",
    ),
    (enters("Evoke {1}"), HERO),
    (enters("Dash {1}", cost="{9}"), f"{HERO}, has haste; {LAND}", END, "Hero in hand"),
    (
        enters("Blitz {1}", cost="{9}"),
        f"{HERO}, has haste; {LAND}",
        END,
        "Hero in graveyard; First in hand",
    ),
    (
        refused(enters("Spectacle {1}", cost="{9}")),
        cast("Target player loses 1 life.", "C"),
        play("Hero"),
        f"{HERO}; C at 19; {LAND}",
    ),
    (cast(f"Bargain\nIf ~ was bargained, {GAIN.lower()}", True), "Relic in graveyard; A at 21"),
    (cast(f"Casualty 3\n{GAIN}", True), "Knight in graveyard; A at 22"),
    (enters("Offspring {1}", True), f"{HERO}; A gets 1/1 Hero; {LAND}"),
    (
        cast("You gain 1 life for each color of mana spent to cast ~.", cost="{W}{U}{1}"),
        f"A at 23; {LAND} x3",
    ),
    (
        cast("When you next cast an instant spell this turn, copy that spell."),
        then(GAIN),
        play("Trick"),
        f"A at 22; Trick in graveyard; {LAND}",
    ),
    (
        cast(GAIN, wait=True),
        respond(
            "Counter target spell. "
            "If that spell is countered this way, put it on top of its owner's library instead "
            "of into that player's graveyard."
        ),
        "Spell in library",
    ),
)
def test_ways_to_cast(case):
    check(case)


WEREWOLF = two_faced(
    "transform", creature("Hero", text="Daybound"), creature("Wolf", "5/5", "Nightbound", "")
)
AS_WOLF = "named Wolf, 5/5, has nightbound, lacks daybound"
AS_HERO = "Hero named Hero, 2/2, has daybound, lacks nightbound"


@cases(
    (
        cast(WEREWOLF),
        NEXT_TURN,
        HERO,
        NEXT_TURN,
        f"Hero {AS_WOLF}",
        respond("Scry 0.", by="C"),
        then("Scry 0.", by="C"),
        NEXT_TURN,
        AS_HERO,
    ),
    (then("It becomes night."), cast(WEREWOLF), f"{HERO}, {AS_WOLF}"),
    # CR 702.145b
    (cast(WEREWOLF), then("Transform target creature.", "Hero"), HERO),
    (
        has("Whenever day becomes night or night becomes day, you gain 1 life."),
        cast("It becomes day."),
        then("It becomes night."),
        "A at 21",
    ),
    (
        enters("If it's neither day nor night, it becomes day as ~ enters."),
        cast("If it's day, you gain 1 life. If it's night, draw a card."),
        f"{HERO}; A at 21",
    ),
)
def test_day_and_night(case):
    check(case)
