"""Where two rules meet."""

from tests.oracle.stock import AT_B, BLINK, GAIN, HERO, KILL, LAND, PUMP
from tests.oracle.table import (
    END,
    FIGHT,
    MANUAL,
    NEXT_TURN,
    RESOLVE_TOP,
    Step,
    attack,
    aura,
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

STEAL = "Gain control of target creature."
SOLDIER = "Create a 1/1 white Soldier creature token."
SWORD = "Artifact — Equipment"


@cases(
    (
        has("{0}: ~ deals damage equal to its power to any target."),
        use("B", wait=True),
        cast(PUMP, "Hero"),
        "Hero 5/5; B at 15",
    ),
    (
        has("{0}: ~ deals damage equal to its power to any target."),
        cast(PUMP, "Hero"),
        use("B", wait=True),
        then(BLINK, "Hero"),
        "B at 15",
    ),
    (has("{0}: ~ gets +1/+1 until end of turn."), use(wait=True), cast(BLINK, "Hero"), ""),
    (
        has("{0}: Return ~ to its owner's hand."),
        use(wait=True),
        cast(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        has("{0}: Sacrifice ~. If you do, you gain 1 life."),
        use(wait=True),
        respond(STEAL, "Hero"),
        "Hero under B",
    ),
    (
        has("Sacrifice ~: You gain 1 life for each +1/+1 counter on it."),
        cast("Put two +1/+1 counters on target creature.", "Hero"),
        use(),
        "Hero in graveyard; A at 22",
    ),
    (
        aura("Sacrifice ~: Destroy enchanted creature.", "Ogre"),
        use(name="Aura"),
        "Aura in graveyard; Ogre in graveyard",
    ),
    (
        aura("{0}: Enchanted creature gets +1/+0 until end of turn.", "Ogre"),
        use(name="Aura", wait=True),
        respond("Destroy target enchantment.", "Aura"),
        "Aura in graveyard; Ogre 5/4",
    ),
    (
        aura(
            "{0}: Exile enchanted creature. Its controller gains life equal to its power.", "Ogre"
        ),
        use(name="Aura"),
        "Aura in graveyard; Ogre in exile; B at 24",
    ),
    (
        aura(
            "Whenever enchanted creature attacks, its controller loses 2 life and you gain 2 life.",
            "Ogre",
        ),
        attack(by="B", Ogre="C"),
        "Aura under A, on Ogre; Ogre tapped; B at 18; A at 22",
    ),
    (
        aura("Whenever enchanted creature deals damage, you gain that much life.", "Ogre"),
        attack(by="B", Ogre="C"),
        FIGHT,
        "Aura under A, on Ogre; Ogre tapped; C at 16; A at 24",
    ),
    (
        aura("When enchanted creature is dealt damage, destroy it.", "Ogre"),
        cast("~ deals 1 damage to any target.", "Ogre"),
        "Aura in graveyard; Ogre in graveyard",
    ),
    (
        aura("When enchanted creature dies, return ~ to its owner's hand.", "Bear"),
        "Aura under A, on Bear",
        cast("Destroy all Bears and Auras."),
        "Bear in graveyard; Aura in hand",
    ),
    (
        has(
            "Whenever equipped creature dies, you gain life equal to its power.\n"
            "Equipped creature gets +2/+0.\nEquip {0}",
            SWORD,
        ),
        use("Bear"),
        cast(KILL, "Bear"),
        "Bear in graveyard; A at 24",
    ),
    (
        has(
            "Whenever equipped creature attacks, it gets +1/+1 until end of turn.\nEquip {0}", SWORD
        ),
        use("Bear"),
        attack(Bear="B"),
        "Hero on Bear; Bear tapped, 3/3",
    ),
    (
        has(
            "Whenever equipped creature deals combat damage to a player, put a +1/+1 counter on "
            "it.\nEquip {0}",
            SWORD,
        ),
        use("Bear"),
        attack(Bear="B"),
        FIGHT,
        "Hero on Bear; Bear tapped, 1 +1/+1, 3/3; B at 18",
    ),
    (
        has('Equipped creature has "{T}, Sacrifice Hero: You gain 1 life."\nEquip {0}', SWORD),
        use("Bear"),
        use(name="Bear"),
        "Hero in graveyard; Bear tapped; A at 21",
    ),
    (
        has(
            "Whenever a creature you control dies, it deals damage equal to its power to each "
            "opponent."
        ),
        cast(PUMP, "Bear"),
        then(KILL, "Bear"),
        "Bear in graveyard; B at 15; C at 15",
    ),
    (
        has("Whenever another creature enters, you gain life equal to its toughness."),
        play("Cub", wait=True),
        RESOLVE_TOP,
        cast("Target creature gets +0/+2 until end of turn.", "Cub"),
        f"Cub under A, 1/3; A at 23; {LAND}",
    ),
    (
        has("Whenever ~ attacks, defending player loses 1 life."),
        attack(Hero="C", wait=True),
        cast(KILL, "Hero"),
        "Hero in graveyard; C at 19",
    ),
    (
        has("Whenever ~ becomes blocked, defending player loses 1 life."),
        AT_B,
        Step("", lambda g, _: g.B.block({"Bird": "Hero"})),
        cast(KILL, "Hero"),
        "Hero in graveyard; B at 19",
    ),
    (
        has("When ~ dies, it deals 2 damage to each creature blocking it."),
        AT_B,
        block(Ogre="Hero"),
        cast(KILL, "Hero"),
        "Hero in graveyard; Ogre 2 damage",
    ),
    (
        has("Sacrifice ~: Destroy target creature blocking it."),
        AT_B,
        block(Ogre="Hero"),
        use("Ogre"),
        "Hero in graveyard; Ogre in graveyard",
    ),
    (
        has("Sacrifice ~: Destroy target creature it's blocking."),
        attack(by="B", Ogre="A"),
        block(by="A", Hero="Ogre"),
        use("Ogre"),
        "Hero in graveyard; Ogre in graveyard",
    ),
    (
        has(
            "When ~ dies, return it to the battlefield under its owner's control. It gains flying."
        ),
        cast(KILL, "Hero"),
        "Hero has flying",
    ),
    (
        has("When ~ dies, return it to the battlefield, then you gain life equal to its power."),
        cast(PUMP, "Hero"),
        then(KILL, "Hero"),
        "A at 22",
    ),
    (
        cast(PUMP, "Ogre"),
        then(
            "Exile target creature, then return it to the battlefield. "
            "You gain life equal to its power.",
            "Ogre",
        ),
        "Ogre under A; A at 24",
    ),
    (
        cast("Destroy target creature. If it dies this way, you gain 2 life.", "Ogre"),
        has("If a creature would die, exile it instead."),
        "Ogre in exile",
    ),
    (
        cast(
            "Destroy target creature. Return that card to the battlefield under your control.",
            "Hero",
        ),
        has("Indestructible", by="B"),
        "",
    ),
    (
        has("When ~ dies, return it to its owner's hand."),
        cast(f"{KILL} Exile all graveyards.", "Hero"),
        "Hero in exile; Ghost in exile; Echo in exile; Zombie in exile",
    ),
    (
        cast(
            "Destroy target artifact and target creature. That creature's controller loses 2 life.",
            "Relic",
            "Ogre",
            wait=True,
        ),
        respond(BLINK, "Ogre"),
        "Relic in graveyard",
    ),
    (
        has("Creatures you control get +0/+1."),
        cast("~ deals 2 damage to target creature.", "Bear"),
        then(KILL, "Hero"),
        "Hero in graveyard; Bear in graveyard; Knight 3/3",
    ),
)
def test_things_that_have_left_or_changed(case):
    check(case)


@cases(
    # CR 613.8
    (
        has("Artifact creatures you control get +1/+1.", "Enchantment"),
        cast(
            "Target creature becomes an artifact in addition to its other types until end of turn.",
            "Bear",
        ),
        "Bear 3/3, is Artifact Creature Bear",
    ),
    (
        has("Creatures you control are Elves in addition to their other types.", "Enchantment"),
        cast("Target artifact becomes a 2/2 artifact creature until end of turn.", "Relic"),
        "Relic 2/2, is Artifact Creature Elf",
    ),
    (
        has("Red creatures you control have flying.", "Enchantment"),
        cast("Target creature becomes red until end of turn.", "Bear"),
        "Bear is R, has flying",
    ),
    (
        has("Creatures you control have flying.", "Enchantment"),
        cast("Target creature loses flying until end of turn.", "Bear"),
        "Bear lacks flying",
    ),
    (
        cast("Target creature loses all abilities until end of turn.", "Bird"),
        then("Put a flying counter on target creature.", "Bird"),
        "Bird 1 flying",
    ),
    (
        has("Protection from red"),
        cast("Target creature loses all abilities until end of turn.", "Hero"),
        then(KILL, "Hero", cost="{R}"),
        f"Hero in graveyard; {LAND}",
    ),
    (
        has(
            "~'s power and toughness are each equal to the number of lands you control.", size="*/*"
        ),
        respond(STEAL, "Hero"),
        "Hero under B, 1/1",
    ),
    (
        aura("You control enchanted creature.", "Ogre"),
        respond("Gain control of target enchantment.", "Aura", by="C"),
        "Aura under C, on Ogre; Ogre under C",
    ),
    (
        cast(STEAL, "Ogre"),
        respond("Gain control of target creature until end of turn.", "Ogre", by="C"),
        "Ogre under C",
        NEXT_TURN,
        "Ogre under A",
    ),
    (respond(STEAL, "Golem"), Step("", lambda g, seat: seat.concede(), by="B"), "B out"),
    (
        has("~ gets +1/+1 for each other creature you control named Hero."),
        cast("Create a token that's a copy of target creature.", "Hero"),
        "Hero 3/3; A gets 3/3 Hero",
    ),
    (
        has("", "Legendary Creature — Beast"),
        cast("Create a token that's a copy of target creature.", "Hero", "Hero"),
        "",
    ),
    (
        cast(
            "Creatures you control get +X/+0 until end of turn, where X is the greatest power "
            "among creatures you control."
        ),
        "Bear 5/2; Knight 6/3",
    ),
    (
        cast("Target creature gets -5/-0 until end of turn.", "Bear"),
        then("Double target creature's power until end of turn.", "Bear"),
        "Bear -6/2",
    ),
    (
        cast("Target creature gets -5/-0 until end of turn.", "Bear"),
        then("Target creature fights another target creature.", "Bear", "Golem"),
        "Bear -3/2, 1 damage",
    ),
    (
        cast("Target creature gets +1/+1 until end of turn and gains flying.", "Bear"),
        NEXT_TURN,
        "Bear has flying",
    ),
    (
        cast(
            "Put a +1/+1 counter on target creature and it gains flying until end of turn.", "Bear"
        ),
        NEXT_TURN,
        "Bear 1 +1/+1, 3/3",
    ),
    (
        cast("Until end of turn, target creature gets +1/+1. It gains flying.", "Bear"),
        NEXT_TURN,
        "Bear has flying",
    ),
    (
        cast(
            'Until end of turn, target creature gains "When this creature dies, return it to '
            "the battlefield tapped under its owner's control.\"",
            "Ogre",
        ),
        then(KILL, "Ogre"),
        "Ogre tapped",
        respond(KILL, "Ogre"),
        "Ogre in graveyard",
    ),
    (
        cast("Creatures you control can't be blocked this turn."),
        enters("Haste"),
        AT_B,
        refused(block(Ogre="Hero")),
        f"{HERO}, tapped",
    ),
    (
        cast("Target creature can't block this turn.", "Ogre"),
        respond(BLINK, "Ogre"),
        attack(Knight="B"),
        block(Ogre="Knight"),
        "Knight tapped",
    ),
    (
        cast(
            "Tap all creatures target opponent controls. Those creatures can't block this turn.",
            "C",
        ),
        respond(SOLDIER, by="C"),
        attack(Knight="C"),
        block(by="C", Soldier="Knight"),
        "Knight tapped; Golem tapped; C gets 1/1 Soldier",
    ),
    (
        cast(
            "Creatures target player controls don't untap during that player's next untap step.",
            "B",
        ),
        attack(by="B", Ogre="C"),
        NEXT_TURN,
        "Ogre tapped; C at 16",
    ),
    (
        cast("Prevent the next X damage that would be dealt to you this turn.", cost="{X}", x=1),
        respond("~ deals 2 damage to any target.", "A"),
        f"A at 19; {LAND}",
    ),
    (
        has("Lifelink"),
        cast("Prevent the next 1 damage that would be dealt to target player this turn.", "B"),
        AT_B,
        FIGHT,
        "Hero tapped; B at 19; A at 21",
    ),
    (
        has("Whenever ~ deals combat damage to a player, draw a card."),
        cast("Prevent all combat damage that would be dealt this turn."),
        AT_B,
        FIGHT,
        "Hero tapped",
    ),
    (
        has("Trample", size="6/6"),
        has("Protection from Beasts", name="Wall", by="B", size="0/4"),
        AT_B,
        block(Wall="Hero"),
        FIGHT,
        "Hero tapped; B at 18",
    ),
)
def test_effects_upon_effects(case):
    check(case)


@cases(
    (
        has("Whenever a player casts a spell during their turn, you gain 1 life."),
        respond("Scry 0."),
        "",
        cast("Scry 0."),
        "A at 21",
    ),
    (
        has("Whenever you attack, you gain 1 life.", by="B"),
        attack(by="B", Ogre="C"),
        "Ogre tapped; B at 21",
    ),
    (
        has("Whenever an opponent attacks you, you gain 1 life.", by="C"),
        attack(Bear="C", Knight="C"),
        attack(by="B", Ogre="C"),
        "Bear tapped; Knight tapped; Ogre tapped; C at 22",
    ),
    (
        MANUAL,
        has("Whenever one or more creatures attack you, that player loses 1 life.", by="C"),
        attack(Bear="C"),
        "Bear tapped; A at 19",
    ),
    (
        has("Whenever ~ attacks, attacking creatures get +1/+0 until end of turn.", by="B"),
        attack(Bear="C"),
        attack(by="B", Hero="C"),
        "Bear tapped, 3/2; Hero tapped, 3/2",
    ),
    (
        has("~ gets +2/+0 as long as it's attacking alone.", by="B"),
        attack(Bear="C"),
        attack(by="B", Hero="C"),
        "Bear tapped; Hero tapped, 4/2",
    ),
    (
        has("At the beginning of each player's draw step, that player loses 1 life."),
        NEXT_TURN,
        "A at 19; B at 19; C at 19",
    ),
    (has("At the beginning of each opponent's upkeep, you gain 1 life."), NEXT_TURN, "A at 21"),
    (
        has(
            "At the beginning of each player's upkeep, if that player controls an artifact, you "
            "gain 1 life."
        ),
        NEXT_TURN,
        "A at 22",
    ),
    (
        has(
            "At the beginning of each player's upkeep, they lose 1 life unless they sacrifice an "
            "artifact."
        ),
        until("upkeep", False),
        "A at 19; B at 19; Golem in graveyard",
    ),
    (
        has(
            "At the beginning of your end step, if you didn't attack this turn, you lose 1 life.",
            by="B",
        ),
        attack(Bear="C"),
        END,
        "Bear tapped; C at 18; B at 19",
    ),
    (
        has(
            "At the beginning of each opponent's end step, exile target creature that player "
            "controls."
        ),
        END,
        "Ogre in exile; Golem in exile",
    ),
    (
        has("Whenever an opponent draws a card, ~ deals 1 damage to that player."),
        NEXT_TURN,
        "B at 19; C at 19",
    ),
    (
        has("Whenever an opponent loses life, you gain that much life."),
        cast("Each opponent loses 2 life."),
        "B at 18; C at 18; A at 24",
    ),
    (
        has("Whenever you gain life, each opponent loses that much life."),
        cast("You gain 2 life."),
        "B at 18; C at 18; A at 22",
    ),
    (
        has(
            "Whenever one or more creatures you control deal combat damage to a player, that "
            "player loses 1 life."
        ),
        attack(Bear="B", Knight="C", Hero="C"),
        FIGHT,
        "Bear tapped; Knight tapped; Hero tapped; B at 17; C at 14",
    ),
    (
        has("Whenever one or more creatures an opponent controls attack, you gain that much life."),
        attack(by="B", Ogre="C", Bird="C"),
        "Ogre tapped; Bird tapped; A at 22",
    ),
    (
        has("Whenever an opponent discards one or more cards, you gain 1 life."),
        cast("Each opponent discards their hand."),
        "Imp in graveyard; Cave in graveyard; Elk in graveyard; A at 22",
    ),
    (
        has("Whenever a player sacrifices a creature, that player loses 1 life."),
        cast("Each player sacrifices a creature.", "Hero", "B:Bird"),
        "Hero in graveyard; Bird in graveyard; Golem in graveyard; A at 19; B at 19; C at 19",
    ),
    (
        has("Whenever a creature deals damage to you, destroy it."),
        attack(by="B", Ogre="A", Bird="C"),
        FIGHT,
        "Ogre in graveyard; Bird tapped; A at 16; C at 19",
    ),
    (
        has(
            "Whenever a source deals damage to ~, that source's controller loses that much life.",
            size="0/9",
        ),
        respond("~ deals 2 damage to any target.", "Hero"),
        "Hero 2 damage; B at 18",
    ),
    (
        has("~ gets +1/+1 as long as an opponent has no cards in hand."),
        cast("Target player discards a card.", "C"),
        "Elk in graveyard; Hero 3/3",
    ),
    (cast("If each opponent has 20 or more life, you gain 1 life."), "A at 21"),
    (
        then("Target player loses 1 life.", "C"),
        cast("If each opponent lost life this turn, you gain 1 life."),
        "C at 19",
    ),
    (cast("If each opponent controls an enchantment, you gain 1 life."), ""),
    (cast("You gain 1 life for each creature an opponent controls."), "A at 23"),
    (
        MANUAL,
        cast("Destroy target creature an opponent controls for each opponent.", "Ogre", "Golem"),
        "Ogre in graveyard; Golem in graveyard",
    ),
    (
        MANUAL,
        cast("Each opponent chooses a creature they control. Destroy those creatures.", "B:Bird"),
        "Bird in graveyard; Golem in graveyard",
    ),
    (
        cast(
            "Each player chooses a creature they control, then sacrifices the rest.",
            "Bear",
            "B:Bird",
        ),
        "Knight in graveyard; Ogre in graveyard",
    ),
    (
        cast(
            "Each player returns a creature they control to its owner's hand.", "Knight", "B:Bird"
        ),
        "Knight in hand; Bird in hand; Golem in hand",
    ),
    (
        cast("Each opponent taps a creature they control.", "Ogre", "B:Bird"),
        "Bird tapped; Golem tapped",
    ),
    (
        MANUAL,
        cast(
            "Target opponent puts a +1/+1 counter on a creature they control.",
            "B",
            "Ogre",
            "B:Bird",
        ),
        "Bird 1 +1/+1, 2/2",
    ),
    (
        cast(
            "Target opponent chooses a creature you control. Destroy that creature.",
            "B",
            "Bear",
            "B:Knight",
        ),
        "Knight in graveyard",
    ),
    (
        cast("Target opponent may pay 2 life. If they do, they draw a card.", "B"),
        "B at 18; Rat in hand",
    ),
    (cast("Target opponent may have you draw a card.", "B", "B:no"), ""),
    (cast("Each opponent may gain 3 life. You draw a card.", "B:no"), "C at 23; First in hand"),
    (
        cast(
            "Target opponent returns a creature card from their graveyard to the battlefield.", "B"
        ),
        "Zombie under B",
    ),
    (cast("Target player scries 1, then draws a card.", "B", "B:bottom"), "Pit in hand"),
    (
        cast("Target opponent discards their hand, then draws that many cards minus one.", "B"),
        "Imp in graveyard; Cave in graveyard; Rat in hand",
    ),
    (
        MANUAL,
        cast(
            "Each player puts a creature card from their hand onto the battlefield. "
            "Those creatures gain haste."
        ),
        "Cub under A, has haste; Imp under B, has haste; Elk under C, has haste",
    ),
)
def test_several_players(case):
    check(case)


@cases(
    (
        has(
            "Whenever another Bear you control becomes blocked, sacrifice it. "
            "If you do, it deals 4 damage to each creature blocking it."
        ),
        attack(Bear="B"),
        block(Ogre="Bear"),
        "Bear in graveyard; Ogre in graveyard",
    ),
    (
        has(
            "When ~ dies, if it wasn't a Demon, return it to the battlefield under its owner's "
            "control. It's a Demon in addition to its other types."
        ),
        cast(KILL, "Hero"),
        "Hero is Creature Beast Demon",
        then(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        cast(
            "Look at the top three cards of your library. "
            "Put one of them into your hand, put one of them on the bottom of your library, and "
            "exile one of them.",
            "Third",
            "First",
        ),
        then("Draw a card."),
        "Third in hand; Second in exile; Fourth in hand",
    ),
    (
        cast(
            "Exile target creature. "
            "That creature's controller reveals cards from the top of their library until they "
            "reveal a creature card. "
            "That player puts that card onto the battlefield, then shuffles the rest into their "
            "library.",
            "Ogre",
        ),
        "Ogre in exile; Rat under B",
    ),
    (
        cast(
            "Each opponent reveals cards from the top of their library until they reveal a "
            "creature card, then puts those cards into their graveyard."
        ),
        "Rat in graveyard; Owl in graveyard",
    ),
    (
        has(
            "Whenever ~ attacks, you may pay {X}. "
            "When you do, return target creature card with mana value X from your graveyard to "
            "the battlefield."
        ),
        attack(2, Hero="B"),
        f"Hero tapped; Ghost under A; {LAND} x2",
    ),
    (
        has(
            "Whenever ~ deals combat damage to a player, you may pay 1 life. "
            "When you do, that player discards a card."
        ),
        attack(Hero="C"),
        FIGHT,
        "Hero tapped; C at 18; A at 19; Elk in graveyard",
    ),
    (
        has("Whenever a player casts a spell, counter it unless that player pays {1}."),
        respond(GAIN, by="C"),
        "",
        cast(GAIN),
        f"A at 21; {LAND}",
    ),
    (
        has("Whenever an opponent casts an instant spell, you may copy that spell."),
        respond(GAIN),
        "A at 21; B at 21",
    ),
    (
        has("Whenever you cast an instant spell, copy that spell."),
        cast(GAIN, wait=True),
        respond("Counter target spell.", "Spell"),
        "A at 21",
    ),
    (
        has(
            "Whenever an opponent casts a spell, that player exiles the top card of their "
            "library. If it's a nonland card, you may cast it without paying its mana cost."
        ),
        respond("Scry 0."),
        "Rat under A",
    ),
    (
        has(
            "Whenever ~ attacks, defending player chooses a card in your graveyard. "
            "Return that card to your hand."
        ),
        attack("Ghost", "C:Echo", Hero="C"),
        "Hero tapped; Echo in hand",
    ),
    (
        cast(
            "Put a +1/+1 counter on target creature. "
            "If that creature is a Human, put two +1/+1 counters on it instead.",
            "Knight",
        ),
        "Knight 2 +1/+1, 5/5",
    ),
    (
        cast(
            "Exile target creature, then return that card to the battlefield under its owner's "
            "control. If it's red, put a +1/+1 counter on it.",
            "Ogre",
        ),
        "Ogre 1 +1/+1, 5/5",
    ),
    (
        cast(
            "Put all creature cards from all graveyards onto the battlefield under your control. "
            "They're Elves in addition to their other types."
        ),
        "Ghost under A, is Creature Elf Spirit; Zombie under A, is Creature Elf Zombie",
    ),
    (
        cast(
            "You may exile target creature if it has flying. "
            "Return that card to the battlefield under your control at the beginning of the "
            "next end step.",
            "Ogre",
        ),
        then(KILL, "Ogre"),
        END,
        "Ogre in graveyard",
    ),
    (
        enters(
            "When ~ enters, choose target creature. "
            "For as long as ~ remains on the battlefield, gain control of that creature and it "
            "can't attack.",
            "Ogre",
            wait=True,
        ),
        RESOLVE_TOP,
        respond(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        cast(
            "Create a token that's a copy of target creature. It gains haste. "
            "Sacrifice it at the beginning of the next end step.",
            "Bear",
        ),
        "A gets 2/2 Bear has haste",
        END,
        then("Tap all Bears."),
        "Bear tapped",
    ),
    (
        has(
            "If an effect would create one or more tokens under your control, it creates twice "
            "that many of those tokens instead."
        ),
        cast(f"{SOLDIER} Exile it at the beginning of the next end step."),
        END,
        "",
    ),
    (
        cast(
            "Target creature gets +1/+1 until end of turn. "
            "When it dies this turn, its controller loses 2 life.",
            "Ogre",
        ),
        then(KILL, "Ogre"),
        "Ogre in graveyard; B at 18",
    ),
    (
        has(
            "Whenever a creature attacks you, it gets -1/-0 until end of turn. "
            "Destroy it at end of combat."
        ),
        attack(by="B", Ogre="A"),
        FIGHT,
        "Ogre in graveyard; A at 17",
    ),
    (
        has(
            "Whenever ~ is dealt damage, you gain that much life at the beginning of the next "
            "end step.",
            size="0/9",
        ),
        cast("~ deals 3 damage to any target.", "Hero"),
        END,
        "Hero 3 damage; A at 23",
    ),
    (
        has(
            "Whenever another creature dies, at the beginning of your next upkeep, you gain life "
            "equal to its power."
        ),
        cast(KILL, "Ogre"),
        until("upkeep"),
        "Ogre in graveyard; A at 24",
    ),
    (
        has(
            "{0}: Exile target creature. "
            "Return it to the battlefield under its owner's control at the beginning of your "
            "next upkeep."
        ),
        use("Ogre"),
        cast(KILL, "Hero"),
        until("upkeep"),
        "Hero in graveyard",
    ),
)
def test_one_instruction_after_another(case):
    check(case)


RETURNS = '"When this creature dies, return this card from your graveyard to your hand."'


@cases(
    (has("{0}: Sacrifice ~. Return ~ from your graveyard to your hand."), use(), "Hero in hand"),
    (has("Sacrifice ~: Return ~ from your graveyard to your hand."), use(), "Hero in hand"),
    (
        has(f"{{0}}: Until end of turn, target creature gains {RETURNS}"),
        use("Bear"),
        cast(KILL, "Bear"),
        "Bear in hand",
    ),
)
def test_an_ability_that_only_speaks_of_the_graveyard_works_from_the_battlefield(case):
    """CR 113.6m."""
    check(case)
