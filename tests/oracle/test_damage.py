"""Dealing, preventing and changing damage; fighting; life."""

from tests.oracle.stock import SHOCK
from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    aimed,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    refused,
    respond,
    then,
    use,
)


@cases(
    (cast(SHOCK, "B"), "B at 18"),
    (cast(SHOCK, "Sage"), "Sage 2 loyalty"),
    (cast(SHOCK, "Ogre"), "Ogre 2 damage", NEXT_TURN, "Ogre 0 damage"),
    (has(SHOCK, "Instant", zone="hand"), refused(aimed("Hero", "Relic")), ""),
    (
        cast("~ deals 1 damage to each creature."),
        "Bear 1 damage; Knight 1 damage; Ogre 1 damage; Golem 1 damage; Bird in graveyard",
    ),
    (
        cast("~ deals 1 damage to each creature with flying and each player."),
        "Bird in graveyard; A at 19; B at 19; C at 19",
    ),
    (
        cast("~ deals 1 damage to each opponent and each creature they control."),
        "B at 19; C at 19; Bird in graveyard; Ogre 1 damage; Golem 1 damage",
    ),
    (
        cast("~ deals 1 damage to each opponent and each planeswalker your opponents control."),
        "B at 19; C at 19; Sage 3 loyalty",
    ),
    (
        cast("~ deals 1 damage to target player and each creature that player controls.", "B"),
        "B at 19; Bird in graveyard; Ogre 1 damage",
    ),
    (
        cast(
            "~ deals 3 damage to target creature and 2 damage to that creature's controller.",
            "Bird",
        ),
        "Bird in graveyard; B at 18",
    ),
    (cast("~ deals 4 damage to any target and 2 damage to you.", "C"), "C at 16; A at 18"),
    (
        cast("~ deals 2 damage to any target and 1 damage to any other target.", "B", "B", "C"),
        "B at 18; C at 19",
    ),
    (
        cast("~ deals 2 damage to each of up to two target creatures.", "Ogre", "Golem"),
        "Ogre 2 damage; Golem 2 damage",
    ),
    (
        cast(
            "~ deals 3 damage divided as you choose among one, two, or three targets.",
            "B",
            "Ogre",
            2,
        ),
        "B at 18; Ogre 1 damage",
    ),
    (
        cast(
            "~ deals 3 damage divided as you choose among one or two targets.",
            "Ogre",
            "Golem",
            1,
            wait=True,
        ),
        respond("Destroy target creature.", "Ogre"),
        "Ogre in graveyard; Golem 2 damage",
    ),
    (cast("~ deals X damage to any target.", "B", cost="{X}", x=3), "B at 17; A taps a land x3"),
    (
        cast(
            "~ deals damage to target creature equal to the number of lands you control.", "Golem"
        ),
        "Golem in graveyard",
    ),
    (
        cast("~ deals damage to each player equal to the number of lands that player controls."),
        "A at 15; B at 19",
    ),
    (
        cast("~ deals 2 damage to target player for each creature that player controls.", "C"),
        "C at 18",
    ),
    (
        cast("~ deals damage to target creature equal to that creature's power.", "Golem"),
        "Golem 1 damage",
    ),
    (cast("Target creature deals damage to itself equal to its power.", "Golem"), "Golem 1 damage"),
    (
        cast("Each creature deals damage to itself equal to its power."),
        "Golem 1 damage; Bear in graveyard; Knight in graveyard; Ogre in graveyard; "
        "Bird in graveyard",
    ),
    (cast("Each creature deals 1 damage to its controller."), "A at 18; B at 18; C at 19"),
    (
        cast(
            "Target creature you control deals damage equal to its power to target creature you "
            "don't control.",
            "Knight",
            "Ogre",
        ),
        "Ogre 3 damage",
    ),
    (
        cast(
            "Target creature you control gets +1/+0 until end of turn. "
            "Then it deals damage equal to its power to target creature you don't control.",
            "Bear",
            "Ogre",
        ),
        "Bear 3/2; Ogre 3 damage",
    ),
    (
        cast(
            "Target creature you control deals damage equal to its power to each other creature.",
            "Bear",
        ),
        "Knight 2 damage; Ogre 2 damage; Golem 2 damage; Bird in graveyard",
    ),
    (
        cast(
            "Target creature you control deals damage equal to its power to target creature you "
            "don't control.",
            "Knight",
            "Ogre",
            wait=True,
        ),
        respond("Destroy target creature.", "Knight"),
        "Knight in graveyard",
    ),
    (
        cast(
            "Each creature you control deals damage equal to its power to target creature.", "Golem"
        ),
        "Golem in graveyard",
    ),
    (
        cast(
            "~ deals 5 damage to target player. You gain life equal to the damage dealt this way.",
            "B",
        ),
        "B at 15; A at 25",
    ),
    (
        cast(
            "~ deals 1 damage to target creature. "
            "If that creature would die this turn, exile it instead.",
            "Ogre",
        ),
        then("Destroy target creature.", "Ogre"),
        "Ogre in exile",
    ),
    (
        enters("When ~ enters, it deals 2 damage to target creature.", "Ogre"),
        "Hero under A; Ogre 2 damage",
    ),
    (
        has("Lifelink\nSacrifice ~: It deals damage equal to its power to any target."),
        use("B"),
        "Hero in graveyard; B at 18; A at 22",
    ),
    (
        has("Deathtouch\n{T}: ~ deals 1 damage to target creature."),
        use("Golem"),
        "Hero tapped; Golem in graveyard",
    ),
    (
        has(
            "{T}: ~ deals damage equal to its power to target creature. "
            "That creature deals damage equal to its power to ~."
        ),
        use("Golem"),
        "Hero tapped, 1 damage; Golem 2 damage",
    ),
    # CR 608.2h: X is worked out once, as the spell resolves.
    (
        cast(
            "~ deals X damage to target player and you gain X life, where X is the number of "
            "creatures you control.",
            "B",
            wait=True,
        ),
        respond("Destroy target creature.", "Bear"),
        "Bear in graveyard; B at 19; A at 21",
    ),
    (
        cast(
            "~ deals X damage to target creature, where X is the number of creatures you control.",
            "Golem",
            wait=True,
        ),
        respond("Destroy target creature.", "Bear"),
        "Bear in graveyard; Golem 1 damage",
    ),
    (cast("~ deals 1 damage to each of two targets.", "Ogre", "C"), "Ogre 1 damage; C at 19"),
    (
        cast(
            "~ deals 2 damage to any target and 1 damage to each of two other targets.",
            "B",
            "Ogre",
            "C",
        ),
        "B at 18; Ogre 1 damage; C at 19",
    ),
    (
        cast(
            "~ deals 4 damage to any target. "
            "If a permanent dealt damage this way would die this turn, exile it instead.",
            "Sage",
        ),
        "Sage in exile",
    ),
    (has("{0}: ~ deals 1 damage to any other target."), use("A"), "A at 19"),
    (
        cast("~ deals 1 damage to target creature and 2 damage to any other target.", "Ogre", "A"),
        "Ogre 1 damage; A at 18",
    ),
    (cast("~ deals 1 damage to each of two target opponents.", "B", "C"), "B at 19; C at 19"),
    (
        cast("~ deals 1 damage to each creature and planeswalker you don't control."),
        "Bird in graveyard; Ogre 1 damage; Golem 1 damage; Sage 3 loyalty",
    ),
    (
        cast("~ deals 1 damage to each of your opponents. The active player gains 1 life.", by="B"),
        "C at 19",
    ),
    (
        cast(
            "~ deals 2 damage to target player or planeswalker. "
            "That player or that planeswalker's controller discards a card.",
            "Sage",
        ),
        "Sage 2 loyalty; Elk in graveyard",
    ),
    (
        has("Whenever ~ attacks, he deals damage equal to his power to target creature."),
        attack("Golem", Hero="B"),
        "Hero tapped; Golem 2 damage",
    ),
)
def test_dealing_damage(case):
    check(case)


PREY = "Target creature you control fights target creature you don't control."


@cases(
    (cast(PREY, "Knight", "Ogre"), "Knight in graveyard; Ogre 3 damage"),
    (
        cast(PREY, "Knight", "Ogre", wait=True),
        respond("Destroy target creature.", "Knight"),
        "Knight in graveyard",
    ),
    (
        cast("Target creature fights another target creature.", "Ogre", "Ogre", "Golem"),
        "Ogre 1 damage; Golem 4 damage",
    ),
    (
        cast(
            "Put a +1/+1 counter on target creature you control. "
            "Then that creature fights target creature you don't control.",
            "Bear",
            "Golem",
        ),
        "Bear 1 +1/+1, 3/3, 1 damage; Golem 3 damage",
    ),
    (
        cast(
            "Target creature you control gets +2/+2 until end of turn. "
            "It fights target creature you don't control.",
            "Knight",
            "Ogre",
        ),
        "Knight 5/5, 4 damage; Ogre in graveyard",
    ),
    (
        enters("When ~ enters, you may have it fight target creature you don't control.", "Golem"),
        "Hero under A, 1 damage; Golem 2 damage",
    ),
    (
        enters("When ~ enters, it fights up to one target creature you don't control.", "Bird"),
        "Hero under A, 1 damage; Bird in graveyard",
    ),
    (
        aura(
            "When ~ enters, enchanted creature fights target creature an opponent controls.",
            "Knight",
            "Golem",
        ),
        "Aura under A, on Knight; Knight 1 damage; Golem 3 damage",
    ),
)
def test_fighting(case):
    check(case)


FOG = "Prevent all combat damage that would be dealt this turn."
BRAWL = (attack(Knight="B", Bear="C"), block(Ogre="Knight"), FIGHT)
TAPPED = "Knight tapped; Bear tapped"


@cases(
    (cast(FOG), *BRAWL, TAPPED),
    (cast(FOG), then(SHOCK, "B"), "B at 18"),
    (cast(FOG), NEXT_TURN, attack(Bear="C"), FIGHT, "Bear tapped; C at 18"),
    (
        cast("Prevent all damage that would be dealt to creatures you control this turn."),
        *BRAWL,
        f"{TAPPED}; Ogre 3 damage; C at 18",
    ),
    (
        cast("Prevent all combat damage target creature would deal this turn.", "Ogre"),
        *BRAWL,
        f"{TAPPED}; Ogre 3 damage; C at 18",
    ),
    (
        cast("Prevent all combat damage that would be dealt this turn by non-Bear creatures."),
        *BRAWL,
        f"{TAPPED}; C at 18",
    ),
    (
        cast(
            "Prevent all combat damage that would be dealt to and dealt by target creature this "
            "turn.",
            "Knight",
        ),
        *BRAWL,
        f"{TAPPED}; C at 18",
    ),
    (
        cast("Prevent all damage that would be dealt to you and creatures you control this turn."),
        then("~ deals 1 damage to each creature without flying and each player."),
        "B at 19; C at 19; Ogre 1 damage; Golem 1 damage",
    ),
    (
        cast("Prevent the next 3 damage that would be dealt to any target this turn.", "B"),
        then(SHOCK, "B"),
        "",
        respond(SHOCK, "B"),
        "B at 19",
    ),
    (has("Prevent all damage that would be dealt to ~."), cast(SHOCK, "Hero"), ""),
    (
        has("Prevent all damage that would be dealt to ~ by creatures."),
        cast(PREY, "Hero", "Ogre"),
        "Ogre 2 damage",
        then(SHOCK, "Hero"),
        "Hero in graveyard",
    ),
    (
        has("Prevent all noncombat damage that would be dealt to other creatures you control."),
        cast("~ deals 2 damage to each creature you control."),
        "Hero in graveyard",
    ),
    (
        has("If a source would deal damage to you, prevent 1 of that damage."),
        cast(SHOCK, "A"),
        "A at 19",
    ),
    (
        has("Prevent all damage that would be dealt to ~."),
        cast("Damage can't be prevented this turn. ~ deals 2 damage to any target.", "Hero"),
        "Hero in graveyard",
    ),
    (
        has(
            "If a source would deal damage to a permanent or player, it deals double that damage "
            "to that permanent or player instead."
        ),
        cast(SHOCK, "B"),
        "B at 16",
    ),
    (
        has(
            "If a red source you control would deal damage to an opponent, it deals that much "
            "damage plus 1 instead."
        ),
        cast(SHOCK, "B"),
        "B at 18",
        then(SHOCK, "C", cost="{R}"),
        "C at 17; A taps a land",
    ),
    (
        cast(
            "If a source you control would deal damage this turn, it deals triple that damage "
            "instead."
        ),
        then(SHOCK, "B"),
        respond(SHOCK, "A"),
        "B at 14; A at 18",
    ),
    (
        has(
            "If a source would deal damage to a creature or player, it deals double that damage "
            "instead."
        ),
        cast("~ deals 1 damage to any target.", "Sage"),
        "Sage 3 loyalty",
    ),
    (
        has("Prevent all damage that would be dealt to ~ by red sources."),
        cast("~ deals 1 damage to each Beast.", cost="{R}"),
        "A taps a land",
        then("~ deals 1 damage to each Beast."),
        "Hero 1 damage",
    ),
    (
        has(
            "If a source would deal damage to you or a creature you control, prevent 1 of that "
            "damage."
        ),
        respond("~ deals 2 damage to each player and each Bear."),
        "A at 19; B at 18; C at 18; Bear 1 damage",
    ),
    (
        has("If damage would be dealt to ~, prevent that damage."),
        cast("~ deals 3 damage to any target.", "Hero"),
        "",
    ),
    (
        cast("Prevent all damage that would be dealt this turn to creatures you control."),
        then("~ deals 1 damage to each creature without flying."),
        "Ogre 1 damage; Golem 1 damage",
    ),
    (
        cast("Prevent all damage a source of your choice would deal this turn.", "Ogre"),
        attack(by="B", Ogre="A", Bird="C"),
        FIGHT,
        "Ogre tapped; Bird tapped; C at 19",
    ),
    (
        cast(
            "Prevent the next 3 damage that would be dealt to you this turn by a source of your "
            "choice.",
            "Ogre",
        ),
        attack(by="B", Bird="A", Ogre="A"),
        FIGHT,
        "Ogre tapped; Bird tapped; A at 18",
    ),
)
def test_preventing_and_changing_damage(case):
    check(case)


@cases(
    (cast("You gain 3 life."), "A at 23"),
    (cast("Target player loses 2 life and you gain 2 life.", "C"), "A at 22; C at 18"),
    (cast("Target player draws a card and loses 2 life.", "C"), "Owl in hand; C at 18"),
    (
        cast("Each opponent loses 2 life. You gain life equal to the life lost this way."),
        "A at 24; B at 18; C at 18",
    ),
    (cast("Each other player loses 1 life."), "B at 19; C at 19"),
    (
        cast("Target player gains 3 life and each other player loses 1 life.", "B"),
        "B at 23; A at 19; C at 19",
    ),
    (cast("You gain 2 life for each creature on the battlefield."), "A at 30"),
    (
        cast("You lose 1 life."),
        then("Each player loses half their life, rounded up."),
        "A at 9; B at 10; C at 10",
    ),
    (cast("Target player's life total becomes 10.", "B"), "B at 10"),
    (
        cast("Each player's life total becomes the number of creatures they control."),
        "A at 2; B at 2; C at 1",
    ),
    (has("Players can't gain life."), cast("Each player gains 3 life."), ""),
    (has("Your opponents can't gain life."), cast("Each player gains 3 life."), "A at 23"),
    (
        has("If you would gain life, you gain that much life plus 1 instead."),
        cast("Each player gains 3 life."),
        "A at 24; B at 23; C at 23",
    ),
    (
        has("If you would gain life, you gain twice that much life instead."),
        cast("You gain 3 life."),
        "A at 26",
    ),
    (cast("Target player loses the game.", "C"), "C out"),
    (cast("You win the game."), "B out; C out"),
    (
        has("You can't lose the game and your opponents can't win the game."),
        cast("You lose 25 life."),
        "A at -5",
        respond("You win the game."),
        "",
    ),
    (cast("Each opponent gets two poison counters."), "B 2 poison; C 2 poison"),
    (cast("Target player gets ten poison counters.", "C"), "C out, 10 poison"),
    (
        cast("You get {E}{E}."),
        "A 2 energy",
        has("Pay {E}{E}: You gain 1 life."),
        use(),
        "A at 21",
        refused(use()),
        "",
    ),
)
def test_life(case):
    check(case)
