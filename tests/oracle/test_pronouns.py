"""What "it", "that creature", "other" and "that player" point at."""

from tests.oracle.stock import GAIN, KILL, NOTHING, PUMP, SOLDIER
from tests.oracle.table import (
    END,
    FIGHT,
    MANUAL,
    NEXT_TURN,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    play,
    respond,
    then,
    use,
)


@cases(
    (
        cast("Destroy target creature. Its controller loses 2 life.", "Ogre"),
        "Ogre in graveyard; B at 18",
    ),
    (
        cast("Gain control of target creature.", "Ogre"),
        then("Destroy target creature. Its controller loses 2 life.", "Ogre"),
        "Ogre in graveyard; A at 18",
    ),
    (
        cast("Gain control of target creature.", "Ogre"),
        then("Destroy target creature. Its owner gains 2 life.", "Ogre"),
        "Ogre in graveyard; B at 22",
    ),
    (
        cast(PUMP, "Ogre"),
        then("Exile target creature. Its controller gains life equal to its power.", "Ogre"),
        "Ogre in exile; B at 27",
    ),
    (
        cast(PUMP, "Golem"),
        then("Destroy target creature. You gain life equal to that creature's toughness.", "Golem"),
        "Golem in graveyard; A at 28",
    ),
    (
        cast("Destroy target creature an opponent controls. That player loses 2 life.", "Golem"),
        "Golem in graveyard; C at 18",
    ),
    (
        cast(f"Destroy target creature. Its controller creates a {SOLDIER}.", "Ogre"),
        "Ogre in graveyard; B gets 1/1 Soldier",
    ),
    (
        cast("Destroy target land. ~ deals 2 damage to that land's controller.", "Bog"),
        "Bog in graveyard; B at 18",
    ),
    (
        cast(
            "Target player sacrifices a creature. "
            "You gain life equal to that creature's toughness.",
            "C",
        ),
        "Golem in graveyard; A at 25",
    ),
    (
        cast(
            "Target player sacrifices a creature of their choice, then gains life equal to that "
            "creature's toughness.",
            "C",
        ),
        "Golem in graveyard; C at 25",
    ),
    (
        cast(
            "Gain control of target creature until end of turn. Untap that creature. "
            "It gains haste until end of turn.",
            "Ogre",
        ),
        attack(Ogre="B"),
        FIGHT,
        "Ogre under A, tapped, has haste; B at 16",
        NEXT_TURN,
        "Ogre under B, untapped, lacks haste",
    ),
    (
        cast(
            "Tap up to two target creatures. "
            "Those creatures don't untap during their controller's next untap step.",
            "Ogre",
            "Golem",
        ),
        NEXT_TURN,
        "Ogre tapped; Golem tapped",
        NEXT_TURN,
        "Ogre untapped; Golem untapped",
    ),
    (
        cast(
            "Put a +1/+1 counter on each creature you control. "
            "Those creatures gain vigilance until end of turn."
        ),
        "Bear 1 +1/+1, 3/3, has vigilance; Knight 1 +1/+1, 4/4, has vigilance",
    ),
    (
        cast("Tap all creatures you control."),
        then("Creatures you control get +1/+1 until end of turn. Untap them."),
        "Bear 3/3; Knight 4/4",
    ),
    (
        cast(f"Create two {SOLDIER}s. They gain haste until end of turn."),
        "A gets 1/1 Soldier has haste x2",
    ),
    (cast(f"Create a {SOLDIER}, then put a +1/+1 counter on it."), "A gets 2/2 Soldier 1 +1/+1"),
    (
        cast(
            "Destroy all creatures with power 3 or greater. "
            "You gain 1 life for each creature destroyed this way."
        ),
        has("Indestructible", size="5/5"),
        "Knight in graveyard; Ogre in graveyard; A at 22",
    ),
    (
        cast(
            "Target creature gets +1/+1 until end of turn. "
            "Another target creature gets -1/-1 until end of turn.",
            "Bear",
            "Bear",
            "Ogre",
        ),
        "Bear 3/3; Ogre 3/3",
    ),
    (
        cast(
            "Target creature gets +2/+2 until end of turn. "
            "Other creatures you control get +1/+1 until end of turn.",
            "Bear",
        ),
        "Bear 4/4; Knight 4/4",
    ),
    (
        enters("When ~ enters, other creatures you control get +1/+1 until end of turn."),
        "Hero under A; Bear 3/3; Knight 4/4",
    ),
    (
        enters(
            "When ~ enters, tap target creature. "
            "It doesn't untap during its controller's next untap step.",
            "Ogre",
        ),
        NEXT_TURN,
        "Hero under A; Ogre tapped",
    ),
    (
        has("Whenever another creature you control enters, it gets +1/+1 until end of turn."),
        play("Cub"),
        "Cub under A, 2/2; A taps a land",
    ),
    (
        has(
            "Whenever another creature you control enters, ~ deals damage equal to that "
            "creature's power to any target.",
            size="5/5",
        ),
        play("Cub", "B"),
        "Cub under A; B at 19; A taps a land",
    ),
    (
        has(
            "Whenever another creature you control enters, it deals damage equal to its power "
            "to any target.",
            size="5/5",
        ),
        play("Cub", "B"),
        "Cub under A; B at 19; A taps a land",
    ),
    (
        has("Whenever you gain life, put a +1/+1 counter on ~. It gains flying until end of turn."),
        cast("You gain 1 life."),
        "A at 21; Hero 1 +1/+1, 3/3, has flying",
    ),
    (
        has("Whenever a creature an opponent controls dies, that player loses 2 life."),
        cast(KILL, "Golem"),
        "Golem in graveyard; C at 18",
    ),
    (
        has(
            "Whenever ~ deals combat damage to a player, tap target creature that player controls."
        ),
        attack("Ogre", Hero="C"),
        FIGHT,
        "Hero tapped; C at 18; Golem tapped",
    ),
    (
        has("Whenever ~ attacks, tap target creature defending player controls."),
        attack("Ogre", Hero="Sage"),
        "Hero tapped; Golem tapped",
    ),
    (
        has("Sacrifice a creature: You gain life equal to the sacrificed creature's toughness."),
        cast(PUMP, "Bear"),
        use("Bear"),
        "Bear in graveyard; A at 25",
    ),
    (
        cast(
            "As an additional cost to cast ~, sacrifice a creature.\n"
            "~ deals damage equal to the sacrificed creature's power to any target.",
            "B",
            "Knight",
        ),
        "Knight in graveyard; B at 17",
    ),
    (
        has(
            "Discard a card: ~ deals damage equal to the discarded card's mana value to any target."
        ),
        use("B", "Cub"),
        "Cub in graveyard; B at 19",
    ),
    (
        cast("Choose target creature. Its controller loses life equal to its power.", "Ogre"),
        "B at 16",
    ),
    (cast("For each creature you control, you gain 2 life."), "A at 24"),
    (cast("For each creature with flying, its controller loses 2 life."), "B at 18"),
    (
        cast("Scry 1.", wait=True),
        respond("Counter target spell. Its controller loses 3 life."),
        "A at 17",
    ),
    (
        aura("When enchanted artifact becomes tapped, you gain 1 life.", "Relic", on="artifact"),
        then("Tap all artifacts you control."),
        "Aura under A, on Relic; Relic tapped; A at 21",
    ),
    (
        aura("{0}: Destroy enchanted enchantment.", "Charm", on="enchantment"),
        use(name="Aura"),
        "Aura in graveyard; Charm in graveyard",
    ),
    (
        aura("Enchanted permanent has hexproof.", "Relic", on="permanent"),
        "Aura under A, on Relic; Relic has hexproof",
    ),
    (
        aura("Enchanted planeswalker has hexproof.", "Sage", on="planeswalker"),
        "Aura under A, on Sage; Sage has hexproof",
    ),
    (cast(f"Create a {SOLDIER}. Tap that token."), "A gets 1/1 Soldier tapped"),
    (cast(f"Create two {SOLDIER}s. Tap those tokens."), "A gets 1/1 Soldier tapped x2"),
    (
        cast(
            "~ deals 1 damage to target creature or planeswalker. "
            "Tap that creature or planeswalker.",
            "Sage",
        ),
        "Sage 3 loyalty, tapped",
    ),
    (
        has("Whenever ~ becomes the target of a spell or ability, counter that spell or ability."),
        respond(KILL, "Hero"),
        "",
    ),
    (
        cast(
            "Exile target creature card from a graveyard. "
            "Put that creature card onto the battlefield under your control.",
            "Zombie",
        ),
        "Zombie under A",
    ),
    (
        cast("Tap all artifacts. Those artifacts gain hexproof until end of turn."),
        "Relic tapped, has hexproof; Golem tapped, has hexproof",
    ),
    (
        cast("Tap all lands your opponents control. Those lands gain hexproof until end of turn."),
        "Bog tapped, has hexproof",
    ),
    (
        cast("Tap two target permanents. Exile those permanents.", "Relic", "Ogre"),
        "Relic in exile; Ogre in exile",
    ),
    (
        cast(GAIN, wait=True),
        respond("Choose up to two target spells. Counter those spells.", "Spell"),
        "",
    ),
    (
        cast(
            "Choose a creature you control. The chosen creature gets +1/+1 until end of turn.",
            "Bear",
        ),
        "Bear 3/3",
    ),
    (
        cast(f"Create two {SOLDIER}s. You gain 1 life for each token created this way."),
        "A gets 1/1 Soldier x2; A at 22",
    ),
    (
        cast(
            "Mill two cards. You gain 1 life for each land card put into your graveyard this way."
        ),
        "First in graveyard; Second in graveyard; A at 21",
    ),
    (
        cast(
            "Return all artifacts to their owners' hands. "
            "You gain 1 life for each permanent returned this way."
        ),
        "Relic in hand; Golem in hand; A at 22",
    ),
    (
        cast("Tap target creature.", "Bear"),
        then("Tap all creatures you control. You gain 1 life for each creature tapped this way."),
        "Bear tapped; Knight tapped; A at 21",
    ),
    (
        cast("Exile all creatures you control. Return the exiled cards to their owners' hands."),
        "Bear in hand; Knight in hand",
    ),
    (
        cast("Sacrifice a creature. If you sacrificed a Bear this way, you gain 1 life.", "Bear"),
        "Bear in graveyard; A at 21",
    ),
    (
        cast("Sacrifice a creature. If you sacrificed a Bear this way, you gain 1 life.", "Knight"),
        "Knight in graveyard",
    ),
    (
        cast("Discard a card. If you discarded a creature card this way, you gain 1 life.", "Cub"),
        "Cub in graveyard; A at 21",
    ),
    (
        cast("Exile target creature. If you exiled an Ogre this way, you gain 1 life.", "Ogre"),
        "Ogre in exile; A at 21",
    ),
    (
        has("Whenever ~ becomes the target of a spell or ability, counter that ability."),
        has("{0}: Tap target creature.", name="Twin"),
        use("Hero", name="Twin"),
        "",
    ),
    (
        cast(
            "Each player sacrifices a creature. "
            "If you sacrificed an Ogre this way, you gain 1 life.",
            "Bear",
            "B:Ogre",
        ),
        "Bear in graveyard; Ogre in graveyard; Golem in graveyard",
    ),
)
def test_pronouns(case):
    check(case)


@cases(
    (
        has(
            "Whenever ~ attacks, put a +1/+1 counter on target creature. "
            "Tap another target creature."
        ),
        attack("Bear", "Bear", "Ogre", Hero="B"),
        "Hero tapped; Bear 1 +1/+1, 3/3; Ogre tapped",
    ),
    (
        has(
            "Whenever ~ attacks, target creature can't block this turn. "
            "Other creatures you control get +1/+1 until end of turn."
        ),
        attack("Ogre", Hero="B"),
        "Hero tapped; Bear 3/3; Knight 4/4",
    ),
    (
        enters(
            "When ~ enters, destroy target artifact. "
            "You gain 1 life for each other creature you control.",
            "Relic",
        ),
        "Hero under A; Relic in graveyard; A at 22",
    ),
    (
        enters(
            "When ~ enters, target creature gets +X/+X until end of turn, where X is the number "
            "of other creatures you control.",
            "Ogre",
        ),
        "Hero under A; Ogre 6/6",
    ),
    (
        has("{0}: Tap target creature. Then sacrifice another creature."),
        use("Ogre", "Hero"),
        "Ogre tapped; Bear in graveyard",
    ),
    (
        has("{T}: Target creature gets +X/+X until end of turn, where X is its power."),
        use("Ogre"),
        "Hero tapped; Ogre 8/8",
    ),
    (
        has(
            "Whenever ~ attacks, another target creature gets +X/+0 until end of turn, where X "
            "is ~'s power."
        ),
        attack("Knight", Hero="B"),
        "Hero tapped; Knight 5/3",
    ),
    (
        has("When ~ dies, it deals damage equal to its power to target creature."),
        cast(KILL, "Hero", "Golem"),
        "Hero in graveyard; Golem 2 damage",
    ),
    (
        MANUAL,
        has("Whenever ~ blocks a creature, destroy it."),
        attack(by="B", Bird="C", Ogre="A"),
        block(by="A", Hero="Ogre"),
        "Bird tapped; Ogre in graveyard",
    ),
    (
        has("Whenever ~ blocks a creature, it gets +1/+1 until end of turn."),
        attack(by="B", Ogre="A"),
        block(by="A", Hero="Ogre"),
        "Ogre tapped; Hero 3/3",
    ),
    (
        MANUAL,
        has("Whenever ~ deals damage to a creature, put a -1/-1 counter on it.", size="1/9"),
        cast("Target creature fights another target creature.", "Hero", "Golem"),
        "Hero 1 damage; Golem 1 damage, 1 -1/-1, 0/4",
    ),
    (
        has("Whenever ~ becomes the target of a spell, sacrifice it."),
        cast(PUMP, "Hero"),
        "Hero in graveyard",
    ),
    (
        has("Whenever you cast a spell that targets ~, put a +1/+1 counter on it."),
        cast("Tap target creature.", "Hero"),
        "Hero tapped, 1 +1/+1, 3/3",
    ),
    (
        has("Whenever another creature dies, you gain life equal to its toughness."),
        cast(KILL, "Golem"),
        "Golem in graveyard; A at 25",
    ),
    (
        has(
            "Whenever a player casts a spell, target opponent loses 1 life. "
            "That player draws a card."
        ),
        cast("Scry 0.", "C"),
        "C at 19; Owl in hand",
    ),
    (
        has(
            "Whenever an opponent casts a spell, ~ deals 1 damage to each creature that player "
            "controls."
        ),
        respond("Scry 0.", by="C"),
        "Golem 1 damage",
    ),
    (
        has(
            "Whenever a creature enters, each other creature gets -1/-0 until end of turn.",
            "Enchantment",
        ),
        play("Cub"),
        "Cub under A; A taps a land; Bear 1/2; Knight 2/3; Ogre 3/4; Bird 0/1; Golem 0/5",
    ),
    (
        has(
            "At the beginning of each player's end step, that player gains 1 life and each other "
            "player loses 2 life."
        ),
        END,
        "A at 17; B at 17; C at 17",
    ),
    (
        has("Whenever an opponent casts a spell, each other player gains 1 life."),
        respond("Scry 0."),
        "A at 21; C at 21",
    ),
    (
        cast(
            "Target creature you control gets +1/+1 until end of turn. "
            "Tap target creature you don't control. Untap that creature.",
            "Bear",
            "Ogre",
        ),
        "Bear 3/3",
    ),
    (
        cast(
            "Destroy target creature. Draw a card. You lose life equal to its toughness.", "Golem"
        ),
        "Golem in graveyard; First in hand; A at 15",
    ),
    (
        cast(
            "Exile target creature. Its controller reveals the top card of their library. "
            "If it's a creature card, that player puts it onto the battlefield.",
            "Golem",
        ),
        "Golem in exile; Owl under C",
    ),
    (
        cast(
            "Discard a card. ~ deals damage to target creature equal to that card's mana value.",
            "Ogre",
            "Cub",
        ),
        "Cub in graveyard; Ogre 1 damage",
    ),
    (
        MANUAL,
        cast("Destroy all artifacts. Their controllers each lose 2 life."),
        "Relic in graveyard; Golem in graveyard; A at 18; C at 18",
    ),
    (
        MANUAL,
        cast("Destroy each creature with flying. Its controller loses 2 life."),
        "Bird in graveyard; B at 18",
    ),
    (cast("For each creature you control, you gain life equal to its power."), "A at 25"),
    (
        MANUAL,
        cast("For each artifact, its controller creates a Clue token."),
        "A gets Clue; C gets Clue",
    ),
    (
        cast("For each creature with flying, ~ deals 1 damage to that creature's controller."),
        "B at 19",
    ),
    (cast("For each artifact, put a charge counter on it."), "Relic 1 charge; Golem 1 charge"),
    (
        cast(
            "For each artifact, return it to its owner's hand unless its controller pays 1 life.",
            True,
            "C:no",
        ),
        "A at 19; Golem in hand",
    ),
    (cast("For each opponent, you may draw a card."), "First in hand; Second in hand"),
    (
        cast("Each creature gets +X/+0 until end of turn, where X is its power."),
        "Bear 4/2; Knight 6/3; Ogre 8/4; Bird 2/1; Golem 2/5",
    ),
    (
        cast("Put a number of +1/+1 counters on each creature you control equal to its power."),
        "Bear 2 +1/+1, 4/4; Knight 3 +1/+1, 6/6",
    ),
    (
        cast(
            "Up to two target creatures each deal damage equal to their power to target creature.",
            "Bear",
            "Bird",
            "Golem",
        ),
        "Golem 3 damage",
    ),
    (
        cast(
            "Up to two target creatures you control each deal damage equal to its power to "
            "target creature.",
            "Bear",
            "Knight",
            "Sage",
            "Golem",
        ),
        "Golem in graveyard",
    ),
    (
        cast(
            "Draw X cards, where X is the number of artifacts you control. "
            "You gain X life, where X is the number of lands you control."
        ),
        "First in hand; A at 25",
    ),
    (
        cast(
            "You gain X life and draw X cards, where X is the number of artifacts you control. "
            "Target player loses X life and mills X cards, where X is the number of creatures "
            "you control.",
            "B",
        ),
        "First in hand; A at 21; B at 18; Rat in graveyard; Pit in graveyard",
    ),
    (
        cast("Draw X cards and lose X life, where X is the number of cards in your hand."),
        "First in hand; Second in hand; A at 18",
    ),
    (
        cast(
            "Draw X cards, where X is the number of cards in your hand. You lose X life.",
            cost="{X}",
            x=0,
        ),
        "First in hand; Second in hand; A at 18",
    ),
)
def test_pronouns_that_could_be_misread(case):
    check(case)


ITS_POWER = "You gain life equal to the sacrificed creature's power."


@cases(
    (
        cast(f"Sacrifice a creature, then sacrifice an artifact. {ITS_POWER}", "Knight"),
        "Knight in graveyard; Relic in graveyard; A at 23",
    ),
    (
        has(f"Sacrifice a creature, Sacrifice an artifact: {ITS_POWER}"),
        use("Knight"),
        "Knight in graveyard; Relic in graveyard; A at 23",
    ),
)
def test_the_noun_says_which_was_sacrificed(case):
    check(case)


@cases(
    (
        has(
            "Whenever a creature you control attacks, ~ deals 2 damage to the player or "
            "planeswalker it's attacking."
        ),
        attack(Bear="B", Knight="Sage"),
        "Bear tapped; Knight tapped; B at 18; Sage 2 loyalty",
    ),
    (
        cast(
            "Tap target creature. Tap another target creature. Destroy up to one other target "
            "creature.",
            "Ogre",
            "Bird",
            "Ogre",
            "Golem",
        ),
        "Ogre tapped; Bird tapped; Golem in graveyard",
    ),
    (
        has("Creatures you control get +1/+0 for each charge counter on them.", "Artifact"),
        cast("Put two charge counters on target creature.", "Bear"),
        "Bear 2 charge, 4/2",
    ),
    (
        aura("When enchanted creature attacks or is dealt damage, exile it.", "Ogre"),
        then("~ deals 1 damage to target creature.", "Ogre"),
        "Ogre in exile; Aura in graveyard",
    ),
    (
        aura(
            "Whenever enchanted creature blocks or becomes blocked by a creature, you gain life "
            "equal to enchanted creature's power.",
            "Bear",
        ),
        attack(Bear="B"),
        block(Ogre="Bear"),
        "Aura under A, on Bear; Bear tapped; A at 22",
    ),
    (
        has(
            "Whenever another creature enters, if its power is greater than ~'s power or its "
            "toughness is greater than ~'s toughness, you gain 1 life."
        ),
        enters("", name="Wall", size="0/4"),
        "Wall under A; A at 21",
    ),
    (
        enters(
            "When ~ enters, destroy target creature an opponent controls if that opponent "
            "controls no other creatures.",
            "Golem",
        ),
        "Hero under A; Golem in graveyard",
    ),
    (
        cast(
            "Exile the top two cards of your library. Put a land card from among them onto the "
            "battlefield and the rest into your graveyard."
        ),
        "Second under A; First in graveyard",
    ),
    (
        cast("Destroy all artifacts. Return a creature card from among them to its owner's hand."),
        "Relic in graveyard; Golem in hand",
    ),
)
def test_a_pronoun_is_neither_the_source_nor_the_whole_group(case):
    check(case)


THREE = (
    "~ deals 1 damage to any target, 2 damage to another target, and 3 damage to a third target."
)


@cases(
    (cast(THREE, "B", "Ogre", "B", "C"), "B at 19; Ogre 2 damage; C at 17"),
    (
        cast(NOTHING),
        enters("~ enters with a +1/+1 counter on it for each other spell cast this turn."),
        "Hero under A, 1 +1/+1, 3/3",
    ),
)
def test_other_leaves_out_every_earlier_one(case):
    check(case)
