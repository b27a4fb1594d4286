"""Trigger conditions beyond the common ones, and how often an ability triggers."""

from tests.oracle.stock import AT_B, GAIN, KILL, NOTHING, SHOCK
from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    RESOLVE,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    respond,
    then,
    use,
)


def on(event, **details):
    return has(f"Whenever {event}, you gain 1 life.", **details)


TAP = "Tap target creature."
GROW = "Put two +1/+1 counters on target creature."
GREW = "2 +1/+1, 4/4"


@cases(
    (on("you put a +1/+1 counter on a creature"), cast(GROW, "Bear"), f"Bear {GREW}; A at 22"),
    (
        on("you put one or more counters on a creature"),
        cast(GROW, "Ogre"),
        respond(GROW, "Bear"),
        f"Bear {GREW}; Ogre 2 +1/+1, 6/6; A at 21",
    ),
    (
        on("you put one or more +1/+1 counters on a creature"),
        enters("Modular 1", name="New"),
        "New under A, 1 +1/+1, 3/3; A at 21",
    ),
    (
        on("you tap an untapped creature an opponent controls"),
        cast(TAP, "Ogre"),
        respond(TAP, "Bird"),
        "Ogre tapped; Bird tapped; A at 21",
    ),
    (on("you get one or more {E}"), cast("You get {E}{E}."), "A 2 energy; A at 21"),
    (
        on("an opponent gains or loses life"),
        cast("Each opponent loses 1 life."),
        "B at 19; C at 19; A at 22",
    ),
    (
        on("you create or sacrifice a token"),
        cast("Create a Food token, then sacrifice it."),
        "A at 22",
    ),
    (
        on("you cast a spell other than your first spell each turn"),
        respond(NOTHING),
        cast(NOTHING),
        "",
        then(NOTHING),
        "A at 21",
    ),
    (
        on("you draw your first or second card each turn"),
        cast("Draw three cards."),
        "First in hand; Second in hand; Third in hand; A at 22",
    ),
    (on("you proliferate"), cast("Proliferate.", "Sage"), "Sage 5 loyalty; A at 21"),
    (
        on("an opponent searches their library"),
        respond("Search your library for an Elf card, then shuffle."),
        "A at 21",
    ),
    (on("a player loses the game"), cast("Target player loses the game.", "C"), "C out; A at 21"),
    (
        on("you activate an ability that isn't a mana ability"),
        has("{0}: Scry 0.", name="Tool"),
        use(name="Tool"),
        "A at 21",
    ),
    (
        on("you attack a player"),
        attack(Hero="B", Bear="B", Knight="Sage"),
        "Hero tapped; Bear tapped; Knight tapped; A at 21",
    ),
    (
        on("two or more creatures you control attack a player"),
        attack(Hero="B", Bear="C"),
        "Hero tapped; Bear tapped",
    ),
    (
        on("two or more creatures attack"),
        attack(Hero="B", Bear="C"),
        "Hero tapped; Bear tapped; A at 21",
    ),
    (
        on("~ and at least one Knight attack"),
        attack(Hero="B", Knight="C"),
        "Hero tapped; Knight tapped; A at 21",
    ),
    (
        on("you are attacked", by="B"),
        attack(Bear="B", Knight="B"),
        "Bear tapped; Knight tapped; B at 21",
    ),
    (
        has(
            "At the beginning of combat on each opponent's turn, that player loses 1 life.", by="B"
        ),
        FIGHT,
        "A at 19",
    ),
)
def test_what_a_player_does(case):
    check(case)


BOUNCE = "Return target creature to its owner's hand."


@cases(
    (
        on("a creature leaves the battlefield without dying"),
        cast(KILL, "Ogre"),
        then(BOUNCE, "Bear"),
        "Ogre in graveyard; Bear in hand; A at 21",
    ),
    (
        on("~ dies or is put into exile"),
        cast("Exile target creature.", "Hero"),
        "Hero in exile; A at 21",
    ),
    (
        on("a permanent is put into an opponent's graveyard"),
        cast(KILL, "Ogre"),
        then(KILL, "Bear"),
        "Ogre in graveyard; Bear in graveyard; A at 21",
    ),
    (
        on("one or more cards are put into exile from your graveyard"),
        cast("Exile all graveyards."),
        "Ghost in exile; Echo in exile; Zombie in exile; A at 21",
    ),
    (
        enters("Whenever ~ and/or one or more other Beasts you control enter, you gain 1 life."),
        "Hero under A; A at 21",
    ),
    (
        on("~ deals combat damage to a player or battle"),
        AT_B,
        FIGHT,
        "Hero tapped; B at 18; A at 21",
    ),
    (
        on("a creature deals 3 or more damage to a player"),
        attack(Bear="B", Knight="C"),
        FIGHT,
        "Bear tapped; Knight tapped; B at 18; C at 17; A at 21",
    ),
    (
        on("~ is dealt 5 or more damage", size="0/9"),
        AT_B,
        block(Ogre="Hero", Bird="Hero"),
        FIGHT,
        "Hero tapped, 5 damage; A at 21",
    ),
    (
        on("you or a permanent you control becomes the target of a spell an opponent controls"),
        respond(SHOCK, "A"),
        "A at 19",
    ),
    (
        on("~ blocks or becomes blocked by one or more creatures"),
        AT_B,
        block(Ogre="Hero", Bird="Hero"),
        "Hero tapped; A at 21",
    ),
    (
        on("~ attacks a player and isn't blocked"),
        attack(Hero="Sage"),
        FIGHT,
        "Hero tapped; Sage 2 loyalty",
    ),
    (
        on("the third +1/+1 counter is put on ~"),
        cast(GROW, "Hero"),
        f"Hero {GREW}",
        then(GROW, "Hero"),
        "Hero 4 +1/+1, 6/6; A at 21",
    ),
    (enters("When ~ has no ice counters on it, sacrifice it."), "Hero in graveyard"),
)
def test_what_befalls_an_object(case):
    check(case)


TWICE = "that ability triggers an additional time."
GREETER = enters("When ~ enters, you gain 1 life.", name="New")


@cases(
    (
        on(
            "a creature you control becomes the target of a spell you control for the "
            "first time each turn"
        ),
        respond(TAP, "Bear"),
        cast(TAP, "Bear"),
        then(TAP, "Bear"),
        cast(TAP, "Knight", name="Again"),
        "Bear tapped; Knight tapped; Again in graveyard; A at 22",
    ),
    (
        has("At the beginning of your upkeep, you gain 1 life. This ability triggers only once."),
        NEXT_TURN,
        NEXT_TURN,
        "A at 21",
    ),
    (
        has(
            "If a creature entering causes a triggered ability of a permanent you control "
            f"to trigger, {TWICE}"
        ),
        on("you cast a spell", name="Fan"),
        GREETER,
        "New under A; A at 23",
    ),
    (
        has(f"If a triggered ability of another Beast you control triggers, {TWICE}"),
        GREETER,
        "New under A; A at 22",
    ),
    (
        has(
            "If a creature dying causes a triggered ability of a permanent you control to "
            f"trigger, {TWICE}"
        ),
        on("~ dies", name="Fan"),
        cast("Destroy all Beasts."),
        "Hero in graveyard; Fan in graveyard; A at 22",
    ),
    (has("Creatures entering don't cause abilities to trigger.", by="B"), GREETER, "New under A"),
)
def test_how_often(case):
    check(case)


DISCARD = "Target player discards their hand."
FORCED = "When a spell or ability an opponent controls causes you to discard ~, you gain 1 life."
HAND = "Hero in graveyard; Cub in graveyard; Trick in graveyard"
BINDS = "Whenever ~ becomes attached to a creature, tap that creature."


@cases(
    (has(FORCED, zone="hand"), respond(DISCARD, "A"), f"{HAND}; A at 21"),
    (has(FORCED, zone="hand"), cast(DISCARD, "A"), HAND),
    (
        on("a spell or ability you control counters a spell", by="B"),
        cast(GAIN, wait=True),
        respond("Counter target spell.", "Spell"),
        "B at 21",
    ),
    (on("the second spell of a turn is cast"), respond(NOTHING), "", cast(NOTHING), "A at 21"),
    (
        on("you win a coin flip"),
        on("you lose a coin flip", name="Twin"),
        cast("Flip a coin."),
        "A at 21",
    ),
    (
        on("a creature you control fights"),
        cast("Target creature fights another target creature.", "Knight", "Bird"),
        "Knight 1 damage; Bird in graveyard; A at 21",
    ),
    (
        has(f"{BINDS}\nEquip {{0}}", "Artifact — Equipment"),
        use("Bear"),
        "Hero on Bear; Bear tapped",
    ),
    (has("When you control a Bear, if ~ is untapped, tap ~."), RESOLVE, "Hero tapped"),
    (aura(BINDS, "Ogre"), "Aura under A, on Ogre; Ogre tapped"),
    (
        has("When an opponent has 19 or less life, sacrifice ~."),
        cast(SHOCK, "C"),
        "C at 18; Hero in graveyard",
    ),
    (
        cast("Each opponent loses 1 life. Target player loses the game.", "C"),
        then("You gain 1 life for each opponent who lost life this turn."),
        "B at 19; C out; A at 22",
    ),
)
def test_causes_and_states(case):
    check(case)
