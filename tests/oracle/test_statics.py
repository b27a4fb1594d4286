"""Continuous effects: layers, durations, rules that change, and replacement effects."""

import pytest

from bot.engine.visibility import view
from tests.oracle.stock import AT_B, COUNTERS, GAIN, HERO, KILL, LAND
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    Step,
    aimed,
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
    refused,
    respond,
    table,
    then,
    until,
    use,
)
from tests.support.scenario import Illegal

BIG_BEAR = "Bear 1 +1/+1, 3/3"
RAIDED = attack(by="B", Ogre="A", Bird="A")
RAIDERS = "Ogre tapped; Bird tapped"

ANTHEM = "Creatures you control get +1/+1."
PUMP = "Target creature gets +3/+0 until end of turn."
FROG = (
    "Until end of turn, target creature loses all abilities and becomes a blue Frog with base "
    "power and toughness 1/1."
)
SOLDIER = "Create a 1/1 white Soldier creature token."


def glyph(text, *answers, **details):
    return enters(text, *answers, line="Enchantment", **details)


@cases(
    (
        glyph(ANTHEM),
        f"{HERO}; Bear 3/3; Knight 4/4",
        play("Cub"),
        f"Cub under A, 2/2; {LAND}",
        cast("Destroy target enchantment.", "Hero"),
        "Hero in graveyard; Bear 2/2; Knight 3/3; Cub 1/1",
    ),
    (
        has(ANTHEM, "Enchantment"),
        respond("Gain control of target enchantment.", "Hero"),
        "Hero under B; Bear 2/2; Knight 3/3; Ogre 5/5; Bird 2/2",
    ),
    (
        enters("Other Bears you control get +1/+1 and have trample.", line="Creature — Bear"),
        f"{HERO}; Bear 3/3, has trample",
    ),
    (
        glyph("Creatures your opponents control get -1/-1."),
        f"{HERO}; Ogre 3/3; Golem 0/4; Bird in graveyard",
    ),
    (
        has("Attacking creatures get +1/+0.", "Enchantment"),
        attack(Bear="C"),
        attack(by="B", Ogre="C"),
        "Bear tapped, 3/2; Ogre tapped, 5/4",
    ),
    (
        enters("~ gets +1/+1 for each artifact you control."),
        f"{HERO}, 3/3",
        cast("Destroy target artifact.", "Relic"),
        "Relic in graveyard; Hero 2/2",
    ),
    (enters("~ gets +X/+0, where X is the number of cards in your graveyard."), f"{HERO}, 4/2"),
    (
        enters("As long as you control an artifact, ~ gets +1/+0 and has flying."),
        f"{HERO}, 3/2, has flying",
        cast("Destroy target artifact.", "Relic"),
        "Relic in graveyard; Hero 2/2, lacks flying",
    ),
    (
        enters("During your turn, ~ has first strike."),
        f"{HERO}, has first strike",
        until("main1", seat="B"),
        "",
        NEXT_TURN,
        "Hero lacks first strike",
    ),
    (
        enters("~ has hexproof unless it's attacking or blocking.\nHaste"),
        f"{HERO}, has hexproof",
        attack(Hero="B"),
        "Hero tapped, lacks hexproof",
    ),
    (
        has("~ has trample as long as you control a creature with power 5 or greater."),
        cast(PUMP, "Bear"),
        "Bear 5/2; Hero has trample",
    ),
    (
        has("Creatures you control with flying get +1/+1.", "Enchantment"),
        cast("Target creature gains flying until end of turn.", "Bear"),
        "Bear has flying, 3/3",
    ),
    (
        has("Creatures you control with power 4 or greater have trample.", "Enchantment"),
        cast(PUMP, "Bear"),
        "Bear 5/2",
    ),
    (
        enters(
            "~'s power and toughness are each equal to the number of lands you control.", size="*/*"
        ),
        f"{HERO}, 5/5",
        cast(
            "Put a +1/+1 counter on target creature. Sacrifice two lands.",
            "Hero",
            "Plains",
            "Island",
        ),
        "Hero 1 +1/+1, 4/4; A Plains in graveyard; A Island in graveyard",
    ),
    (
        has("~'s power is equal to the number of lands you control.", size="*/1", zone="graveyard"),
        cast("Exile target card from a graveyard. You gain life equal to its power.", "Hero"),
        "Hero in exile; A at 25",
    ),
    (
        has(
            "~'s power is equal to the number of cards in your hand and its toughness is equal "
            "to that number plus 1.",
            size="*/1+*",
        ),
        cast("Draw two cards."),
        "First in hand; Second in hand; Hero 4/5",
    ),
    (
        glyph(
            "As ~ enters, choose a creature type.\n"
            "Creatures you control of the chosen type get +1/+1.",
            "Knight",
        ),
        f"{HERO}; Knight 4/4",
    ),
    (
        glyph("As ~ enters, choose a color.\nCreatures of the chosen color have haste.", "red"),
        f"{HERO}; Ogre has haste",
    ),
    (
        glyph(
            "Artifacts you control are creatures with base power and toughness 4/4 in addition "
            "to their other types."
        ),
        f"{HERO}; Relic 4/4, is Artifact Creature",
    ),
    (glyph("Nonbasic lands are Mountains."), f"{HERO}; Bog is Land Mountain"),
    (glyph("Creatures your opponents control lose flying."), f"{HERO}; Bird lacks flying"),
    (
        glyph('Creatures you control have "{T}: You gain 1 life."'),
        use(name="Bear"),
        f"{HERO}; Bear tapped; A at 21",
    ),
    (
        aura("Enchanted creature gets +2/+2 and has flying.", "Ogre"),
        "Aura under A, on Ogre; Ogre 6/6, has flying",
    ),
    (
        aura("Enchanted creature gets +1/+1 for each Plains you control.", "Ogre"),
        "Aura under A, on Ogre; Ogre 5/5",
    ),
    (
        aura("As long as enchanted creature is red, it gets +1/+1.", "Ogre"),
        "Aura under A, on Ogre; Ogre 5/5",
    ),
    (
        aura('Enchanted creature has "{T}: This creature deals 1 damage to you."', "Ogre"),
        use(name="Ogre", by="B"),
        "Aura under A, on Ogre; Ogre tapped; B at 19",
    ),
    (
        aura('Enchanted creature has "When this creature dies, you gain 2 life."', "Ogre"),
        cast(KILL, "Ogre"),
        "Aura in graveyard; Ogre in graveyard; B at 22",
    ),
    (
        aura("You control enchanted creature.", "Ogre"),
        "Aura under A, on Ogre; Ogre under A",
        refused(attack(Ogre="B")),
        cast("Destroy target enchantment.", "Aura"),
        "Aura in graveyard; Ogre under B",
    ),
    (
        aura(
            "Enchanted creature loses all abilities and is a green Elk creature with base power "
            "and toughness 3/3.",
            "Golem",
        ),
        "Aura under A, on Golem; Golem 3/3, is G, is Creature Elk",
    ),
    (
        aura("Enchanted land is an Island.", "Bog", on="land"),
        "Aura under A, on Bog; Bog is Land Island",
    ),
    (
        aura("Enchanted creature is legendary, gets +1/+1, and has vigilance.", "Bear"),
        "Aura under A, on Bear; Bear 3/3, has vigilance, is Creature Legendary Bear",
    ),
    (enters("A deck can have any number of cards named ~."), HERO),
    (enters("A deck can have up to seven cards named ~."), HERO),
    (has("During each of your turns, ~ has flying."), "", NEXT_TURN, "Hero lacks flying"),
    (
        has("If you control an Elf, ~ has flying."),
        cast("Create a 1/1 green Elf creature token."),
        "Hero has flying; A gets 1/1 Elf",
    ),
    (
        aura("Enchanted creature is a Frog named Toad.", "Bear"),
        "Aura under A, on Toad; Bear is Creature Frog, named Toad",
    ),
    (has("~ is every creature type."), cast("Tap all Goblins."), "Hero tapped"),
    (
        enters("All Swamps are 1/1 creatures that are still lands.", line="Enchantment"),
        f"{HERO}; Bog 1/1, is Creature Land Swamp",
    ),
    (
        aura(
            "Enchanted land is a 3/3 green Elemental creature. It's still a land.", "Bog", on="land"
        ),
        "Aura under A, on Bog; Bog 3/3, is G, is Creature Land Elemental Swamp",
    ),
    (
        aura(
            "Enchanted creature gets +2/+2 as long as it's a Human. Otherwise, it gets -1/-1.",
            "Ogre",
        ),
        "Aura under A, on Ogre; Ogre 3/3",
    ),
    (
        enters("~'s toughness is equal to the number of lands you control.", size="1/*"),
        f"{HERO}, 1/5",
    ),
    (enters("~ gets +2/+0 during turns other than yours."), HERO, NEXT_TURN, "Hero 4/2"),
    (
        enters(
            "As ~ enters, choose a creature type.\n"
            "~ is the chosen type in addition to its other types.",
            "Elf",
        ),
        f"{HERO}, is Creature Beast Elf",
    ),
    (
        aura(
            "As ~ enters, choose a color.\nEnchanted creature is the chosen color.", "Ogre", "blue"
        ),
        "Aura under A, on Ogre; Ogre is U",
    ),
    (
        aura(
            "As ~ enters, choose a basic land type.\nEnchanted land is the chosen type.",
            "Bog",
            "Island",
            on="land",
        ),
        "Aura under A, on Bog; Bog is Land Island",
    ),
    (
        aura(
            "Enchanted creature is a colorless Forest land and loses all other card types and "
            "abilities.",
            "Bird",
            on="permanent",
        ),
        "Aura under A, on Bird; Bird is Land Forest, is colorless, lacks flying",
    ),
    (
        enters("~ is also a Cleric, Rogue, and Wizard."),
        f"{HERO}, is Creature Beast Cleric Rogue Wizard",
    ),
)
def test_static_abilities(case):
    check(case)


@cases(
    # CR 611.2c: what it affects is fixed as it begins.
    (
        cast("Creatures you control get +1/+1 until end of turn."),
        play("Cub"),
        f"Bear 3/3; Knight 4/4; Cub under A; {LAND}",
        NEXT_TURN,
        "Bear 2/2; Knight 3/3",
    ),
    (
        cast("Target creature gets +1/+1 until end of turn for each artifact you control.", "Bear"),
        then("Destroy target artifact.", "Relic"),
        "Bear 3/3; Relic in graveyard",
    ),
    (
        cast(
            "Creatures you control gain protection from the color of your choice until end of "
            "turn.",
            "red",
        ),
        play("Cub"),
        then("~ deals 1 damage to each creature you control.", cost="{R}"),
        f"Cub in graveyard; {LAND} x2; Bear has protection from red; "
        "Knight has protection from red",
    ),
    # CR 613.4
    (cast(PUMP, "Bird"), then(FROG, "Bird"), "Bird 4/1, lacks flying, is Creature Frog"),
    (
        cast(FROG, "Ogre"),
        then("Target creature gains flying until end of turn.", "Ogre"),
        "Ogre 1/1, is U, is Creature Frog, has flying",
    ),
    (has(ANTHEM), cast(FROG, "Hero"), "Hero 1/1, is U, is Creature Frog; Bear 2/2; Knight 3/3"),
    (
        cast("Switch target creature's power and toughness until end of turn.", "Golem"),
        then(PUMP, "Golem"),
        "Golem 5/4",
    ),
    (
        cast("Put a +1/+1 counter on target creature.", "Ogre"),
        then("Target creature has base power and toughness 0/1 until end of turn.", "Ogre"),
        "Ogre 1 +1/+1, 1/2",
    ),
    (cast("Double target creature's power until end of turn.", "Knight"), "Knight 6/3"),
    (
        cast("Double the power and toughness of each creature you control until end of turn."),
        "Knight 6/6; Bear 4/4",
    ),
    (
        cast(
            "Target land becomes a 3/3 Elemental creature with haste until end of turn. "
            "It's still a land.",
            "Bog",
        ),
        "Bog 3/3, has haste, is Creature Land Elemental Swamp",
    ),
    (
        cast(
            "Target artifact becomes an artifact creature with base power and toughness 5/5 "
            "until end of turn.",
            "Relic",
        ),
        "Relic 5/5, is Artifact Creature",
    ),
    (
        cast(
            "Target creature becomes an artifact in addition to its other types until end of turn.",
            "Bear",
        ),
        "Bear is Artifact Creature Bear",
    ),
    (
        cast(
            "Return target creature card from your graveyard to the battlefield. "
            "That creature is a black Zombie in addition to its other colors and types."
        ),
        "Ghost under A, is WB, is Creature Spirit Zombie",
    ),
    (cast("Target creature becomes red until end of turn.", "Bear"), "Bear is R"),
    (
        cast("Target creature becomes the color of your choice until end of turn.", "Bear", "blue"),
        "Bear is U",
    ),
    (
        cast(
            "Target creature becomes the creature type of your choice until end of turn.",
            "Knight",
            "Elf",
        ),
        "Knight is Creature Elf",
    ),
    (
        cast(
            "Target land becomes the basic land type of your choice until end of turn.",
            "Bog",
            "Forest",
        ),
        "Bog is Land Forest",
    ),
    (
        cast(
            "Target creature gains your choice of flying or trample until end of turn.", "Bear", 1
        ),
        "Bear has trample",
    ),
    (cast("Target creature gets +1/-1 or -1/+1 until end of turn.", "Bear", 1), "Bear 1/3"),
    (
        cast("Target creature gets -X/-X until end of turn.", "Ogre", cost="{X}", x=3),
        f"Ogre 1/1; {LAND} x3",
    ),
    (
        cast(
            "Target creature gets +1/+1 and another target creature gets -1/-1 until end of turn.",
            "Bear",
            "Ogre",
        ),
        "Bear 3/3; Ogre 3/3",
        NEXT_TURN,
        "Bear 2/2; Ogre 4/4",
    ),
    (
        cast("Put a +1/+1 counter on target creature. It gains flying until end of turn.", "Bear"),
        NEXT_TURN,
        "Bear 1 +1/+1, 3/3",
    ),
    (
        cast("Until your next turn, target creature gets -2/-0.", "Ogre"),
        NEXT_TURN,
        NEXT_TURN,
        "Ogre 2/4",
        NEXT_TURN,
        "Ogre 4/4",
    ),
    (
        attack(Bear="B"),
        cast("Target creature gains first strike until end of combat.", "Bear"),
        FIGHT,
        "Bear tapped; B at 18",
    ),
    (
        enters(
            "When ~ enters, gain control of target creature for as long as you control ~.", "Ogre"
        ),
        f"{HERO}; Ogre under A",
        respond("Gain control of target creature until end of turn.", "Hero"),
        "Hero under B; Ogre under B",
        NEXT_TURN,
        "Hero under A",
    ),
    (
        enters(
            "When ~ enters, gain control of target creature for as long as ~ remains on the "
            "battlefield.",
            "Ogre",
        ),
        cast(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        has(
            "You may choose not to untap ~ during your untap step.\n"
            "{T}: Target creature gets +2/+0 for as long as ~ remains tapped.",
            "Artifact",
        ),
        use("Bear"),
        until("upkeep", "Hero"),
        "Hero tapped; Bear 4/2",
        cast("Untap target artifact.", "Hero"),
        "Hero untapped; Bear 2/2",
    ),
    (
        cast("Target opponent gains control of target creature you control.", "C", "Bear"),
        "Bear under C",
    ),
    (
        cast(
            "Target land becomes the basic land type of your choice in addition to its other "
            "types until end of turn.",
            "Bog",
            "Island",
        ),
        "Bog is Land Island Swamp",
    ),
    (
        cast(
            "Target land becomes a 3/3 Elemental creature that's still a land until end of turn.",
            "Bog",
        ),
        "Bog 3/3, is Creature Land Elemental Swamp",
    ),
    (
        cast(
            "Until end of turn, target creature becomes a Bird with base power and toughness "
            "4/4 and flying.",
            "Bear",
        ),
        "Bear 4/4, is Creature Bird, has flying",
    ),
    (
        has("Whenever ~ attacks, it gets +2/+0 this combat."),
        AT_B,
        "Hero tapped, 4/2",
        FIGHT,
        "Hero 2/2; B at 16",
    ),
    (
        cast("Target creature becomes all colors and has base power 7 until end of turn.", "Bear"),
        "Bear is WUBRG, 7/2",
    ),
)
def test_effects_that_last(case):
    check(case)


ON_OGRE = "Aura under A, on Ogre"


@cases(
    (
        aura("Enchanted creature can't attack or block.", "Ogre"),
        attack(Bear="B"),
        refused(attack(by="B", Ogre="A")),
        refused(block(Ogre="Bear")),
        f"{ON_OGRE}; Bear tapped",
    ),
    (
        aura(
            "Enchanted creature doesn't untap during its controller's untap step.\n"
            "When ~ enters, tap enchanted creature.",
            "Ogre",
        ),
        NEXT_TURN,
        NEXT_TURN,
        f"{ON_OGRE}; Ogre tapped",
    ),
    (
        has("{0}: You gain 1 life."),
        aura(
            "Enchanted creature can't attack or block, and its activated abilities can't be "
            "activated.",
            "Hero",
        ),
        refused(use()),
        "Aura under A, on Hero",
    ),
    (
        has(
            "Activated abilities of artifacts can't be activated.\n{0}: You gain 1 life.",
            "Artifact",
        ),
        refused(use()),
        "",
    ),
    (
        has("~ attacks each combat if able.", by="B"),
        refused(attack(by="B")),
        attack(by="B", Hero="C"),
        "Hero tapped",
    ),
    (
        has("~ can't attack alone."),
        refused(AT_B),
        attack(Hero="B", Bear="C"),
        "Hero tapped; Bear tapped",
    ),
    (
        has("~ can't attack unless defending player controls a Swamp."),
        refused(attack(Hero="C")),
        AT_B,
        "Hero tapped",
    ),
    (
        has("Creatures with flying can't attack you or planeswalkers you control.", by="C"),
        refused(attack(by="B", Bird="C")),
        refused(attack(by="B", Bird="Sage")),
        attack(by="B", Bird="A", Ogre="C"),
        "Bird tapped; Ogre tapped",
    ),
    (
        has("Defender\n{0}: ~ can attack this turn as though it didn't have defender."),
        use(),
        AT_B,
        "Hero tapped",
    ),
    (has("~ can't be blocked."), AT_B, refused(block(Ogre="Hero")), "Hero tapped"),
    (
        has("~ can't be blocked by more than one creature."),
        AT_B,
        refused(block(Ogre="Hero", Bird="Hero")),
        block(Ogre="Hero"),
        "Hero tapped",
    ),
    (
        has("~ can't be blocked except by three or more creatures."),
        AT_B,
        refused(block(Ogre="Hero", Bird="Hero")),
        "Hero tapped",
    ),
    (has("~ must be blocked if able."), AT_B, refused(block()), block(Bird="Hero"), "Hero tapped"),
    (
        has("All creatures able to block ~ do so."),
        AT_B,
        refused(block(Ogre="Hero")),
        block(Ogre="Hero", Bird="Hero"),
        "Hero tapped",
    ),
    (
        has("{0}: Target creature blocks ~ this turn if able."),
        use("Bird"),
        attack(Hero="B", Bear="B"),
        refused(block(Bird="Bear")),
        block(Bird="Hero"),
        "Hero tapped; Bear tapped",
    ),
    (
        cast("Target creature attacks this turn if able.", "Ogre"),
        refused(attack(by="B", Bird="A")),
        "",
    ),
    # CR 611.2c: a change to the rules reaches later creatures too.
    (
        cast("Creatures without flying can't block this turn."),
        respond("Create a 1/1 white Soldier creature token."),
        attack(Bear="B"),
        refused(block(Soldier="Bear")),
        block(Bird="Bear"),
        "Bear tapped; B gets 1/1 Soldier",
    ),
    (
        has(
            "Each creature you control assigns combat damage equal to its toughness rather than "
            "its power.",
            size="0/5",
        ),
        AT_B,
        FIGHT,
        "Hero tapped; B at 15",
    ),
    (
        has("You may have ~ assign its combat damage as though it weren't blocked.", size="3/9"),
        AT_B,
        block("A:yes", Ogre="Hero"),
        FIGHT,
        "Hero tapped, 4 damage; B at 17",
    ),
    (
        has("You have hexproof.", by="B"),
        has("Target player loses 1 life.", "Instant", name="Jinx", zone="hand"),
        refused(aimed("Jinx", "B")),
        "",
    ),
    (
        has("You may play an additional land on each of your turns."),
        cast("Draw three cards.", "piles", "Forest", "Forest", "Forest"),
        land("Forest"),
        land("Forest"),
        refused(land("Forest")),
        "A Forest in play x2; A Forest in hand",
    ),
    (
        has("Your opponents can't cast creature spells.", by="B"),
        refused(play("Cub")),
        play("Trick"),
        f"Trick in graveyard; {LAND}",
    ),
    (
        has("You may cast creature spells as though they had flash.", by="B"),
        play("Imp", by="B"),
        "Imp under B; Bog tapped",
        END,
        refused(play("Cub")),
        "",
    ),
    (
        has("~ can't be the target of spells or abilities your opponents control."),
        has(KILL, "Instant", name="Reply", by="B", zone="hand"),
        refused(aimed("Reply", "Hero", by="B")),
        cast(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        has("~ can't be the target of spells or abilities."),
        has(KILL, "Instant", name="Spell", zone="hand"),
        refused(aimed("Spell", "Hero")),
        aimed("Spell", "Bear"),
        "Bear in graveyard",
    ),
    (
        has("You may play two additional lands on each of your turns."),
        *(has("", "Land", name=name, zone="hand") for name in ("Dale", "Fen", "Moor", "Tor")),
        land("Dale"),
        land("Fen"),
        land("Moor"),
        refused(land("Tor")),
        "Dale under A; Fen under A; Moor under A",
    ),
    (
        has(f"{{0}}: {GAIN}"),
        use(),
        aura("Enchanted creature's activated abilities can't be activated.", "Hero"),
        refused(use()),
        "Aura under A, on Hero; A at 21",
    ),
    (
        has(f"{{0}}: {GAIN}\n{{T}}: Add {{C}}."),
        aura(
            "Enchanted creature's activated abilities can't be activated unless they're mana "
            "abilities.",
            "Hero",
        ),
        refused(use()),
        then(GAIN, cost="{C}"),
        "Aura under A, on Hero; Hero tapped; A at 21",
    ),
    (
        has(f"{{0}}: {GAIN}\n{{T}}: Add {{C}}."),
        aura(
            "Enchanted creature can't block, and its activated abilities can't be activated "
            "unless they're mana abilities.",
            "Hero",
        ),
        refused(use()),
        then(GAIN, cost="{C}"),
        "Aura under A, on Hero; Hero tapped; A at 21",
    ),
    (
        has("~ can't attack or block alone."),
        refused(AT_B),
        attack(Hero="B", Bear="B"),
        FIGHT,
        "Hero tapped; Bear tapped; B at 16",
    ),
    (
        has("~ can't attack or block alone.", by="B"),
        attack(Bear="B"),
        refused(block(Hero="Bear")),
        FIGHT,
        "Bear tapped; B at 18",
    ),
    (
        has("~ can't block or be blocked."),
        AT_B,
        refused(block(Ogre="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("~ can't block or be blocked.", by="B"),
        attack(Bear="B"),
        refused(block(Hero="Bear")),
        FIGHT,
        "Bear tapped; B at 18",
    ),
    (
        has("~ can't have +1/+1 counters put on it."),
        cast("Put a +1/+1 counter on each Beast and each Bear."),
        BIG_BEAR,
    ),
    (
        has("~ can't be blocked by Ogres and/or creatures with flying."),
        AT_B,
        refused(block(Ogre="Hero")),
        refused(block(Bird="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("~ can't be blocked except by Walls and/or creatures with flying."),
        AT_B,
        refused(block(Ogre="Hero")),
        block(Bird="Hero"),
        FIGHT,
        "Hero tapped, 1 damage; Bird in graveyard",
    ),
    (
        has("~ can't be blocked by creatures with flying or red creatures."),
        AT_B,
        refused(block(Ogre="Hero")),
        refused(block(Bird="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("You and permanents you control have hexproof.", by="C"),
        refused(cast("Destroy target artifact creature.")),
        then("Target opponent loses 1 life.", "C"),
        "B at 19",
    ),
    (
        has("~ can't be the target of spells or abilities your opponents control."),
        refused(respond("Tap target Beast.")),
        cast("Tap target Beast."),
        "Hero tapped",
    ),
    (
        has(
            "Activated abilities of artifacts can't be activated unless they're mana "
            f"abilities.\n{{T}}: Add {{C}}.\n{{0}}: {GAIN}",
            "Artifact",
            by="C",
        ),
        refused(use(by="C")),
        cast(GAIN, cost="{1}", by="C"),
        "Hero tapped; C at 21",
    ),
    (
        has("Crew 3", "Artifact — Vehicle", "5/5"),
        aura("Enchanted creature can't attack, block, or crew Vehicles.", "Knight"),
        refused(use()),
        "Aura under A, on Knight",
    ),
    (has("Defender\n~ can attack as though it didn't have defender."), AT_B, "Hero tapped"),
    (has("~ blocks each combat if able."), RAIDED, refused(block(by="A")), RAIDERS),
    (
        cast("Target creature blocks this turn if able.", "Bird"),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        "Bear tapped",
    ),
    (
        cast("Target creature must be blocked this turn if able.", "Bear"),
        attack(Bear="B"),
        refused(block()),
        "Bear tapped",
    ),
    (
        cast("All creatures able to block target creature this turn do so.", "Bear"),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        "Bear tapped",
    ),
    (
        cast("Target creature can't be blocked this turn except by creatures with flying.", "Bear"),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        block(Bird="Bear"),
        "Bear tapped",
    ),
    (
        has("~ can't be blocked by Ogres or Walls."),
        AT_B,
        refused(block(Ogre="Hero")),
        block(Bird="Hero"),
        "Hero tapped",
    ),
)
def test_changed_rules(case):
    check(case)


@cases(
    (enters("~ enters tapped."), f"{HERO}, tapped"),
    (
        enters("~ enters tapped unless you control two or more other Beasts."),
        has("", name="Twin"),
        f"{HERO}, tapped",
    ),
    (has("~ enters tapped unless you control a Swamp.", "Land", zone="hand"), land("Hero"), HERO),
    (
        has("~ enters tapped unless you control six or more lands.", "Land", zone="hand"),
        land("Hero"),
        f"{HERO}, tapped",
    ),
    (
        has(
            "As ~ enters, you may pay 2 life. If you don't, it enters tapped.", "Land", zone="hand"
        ),
        Step("", answers=[False]),
        land("Hero"),
        f"{HERO}, tapped",
    ),
    (
        enters("~ enters with X +1/+1 counters on it.", cost="{X}", x=2, size="0/0"),
        f"{HERO}, 2 +1/+1, 2/2; {LAND} x2",
    ),
    # CR 614.12: it is not on the battlefield yet.
    (
        enters("~ enters with a +1/+1 counter on it for each creature you control."),
        f"{HERO}, 2 +1/+1, 4/4",
    ),
    (
        has("Creatures your opponents control enter tapped."),
        cast(SOLDIER),
        respond(SOLDIER),
        "A gets 1/1 Soldier; B gets 1/1 Soldier tapped",
    ),
    (
        enters("Each other creature you control enters with an additional +1/+1 counter on it."),
        play("Cub"),
        f"{HERO}; Cub under A, 1 +1/+1, 2/2; {LAND}",
    ),
    (
        enters(
            "You may have ~ enter as a copy of any creature on the battlefield.", "Bird", size="0/0"
        ),
        f"{HERO}, named Bird, 1/1, is U, is Creature Bird, has flying",
    ),
    (
        has("When ~ enters, you gain 2 life.\n~ enters tapped.", name="Monk", by="B"),
        enters("You may have ~ enter as a copy of any creature on the battlefield.", "Monk"),
        f"{HERO}, named Monk, tapped; A at 22",
    ),
    (
        has("If a creature an opponent controls would die, exile it instead."),
        cast("Destroy all creatures."),
        "Hero in graveyard; Bear in graveyard; Knight in graveyard; Ogre in exile; "
        "Bird in exile; Golem in exile",
    ),
    (
        has("If ~ would die, exile it instead.\nWhen ~ dies, you gain 1 life."),
        cast(KILL, "Hero"),
        "Hero in exile",
    ),
    (
        has(
            "If a card would be put into a graveyard from anywhere, exile it instead.",
            "Enchantment",
        ),
        cast("Mill a card."),
        "First in exile; Spell in exile",
    ),
    (
        has(
            "If ~ would be put into a graveyard from anywhere, reveal ~ and shuffle it into its "
            "owner's library instead.",
            zone="hand",
        ),
        cast("Discard a card.", "Hero"),
        "Hero in library",
    ),
    (
        has(
            "If one or more +1/+1 counters would be put on a creature you control, that many "
            "plus one +1/+1 counters are put on it instead.",
            "Enchantment",
        ),
        cast("Put a +1/+1 counter on each of two target creatures.", "Bear", "Ogre"),
        enters("~ enters with a +1/+1 counter on it.", name="Hydra"),
        "Bear 2 +1/+1, 4/4; Ogre 1 +1/+1, 5/5; Hydra under A, 2 +1/+1, 4/4",
    ),
    (
        has(
            "If an effect would create one or more tokens under your control, it creates twice "
            "that many of those tokens instead."
        ),
        cast("Each player creates a Clue token."),
        "A gets Clue x2; B gets Clue; C gets Clue",
    ),
    (
        cast("Regenerate target creature.", "Bear"),
        then(KILL, "Bear"),
        "Bear tapped",
        respond(KILL, "Bear"),
        "Bear in graveyard",
    ),
    (
        cast("Regenerate target creature.", "Bear"),
        then(f"{KILL} It can't be regenerated.", "Bear"),
        "Bear in graveyard",
    ),
    (
        cast("Regenerate target creature.", "Bear"),
        NEXT_TURN,
        then(KILL, "Bear"),
        "Bear in graveyard",
    ),
    (
        has(
            "~ enters with a +1/+1 counter on it for each creature card in your graveyard.",
            zone="graveyard",
        ),
        cast("Return target creature card from your graveyard to the battlefield.", "Hero"),
        f"{HERO}, 2 +1/+1, 4/4",
    ),
    (
        has(
            "~ enters with a +1/+1 counter on it for each creature card in your graveyard.",
            zone="graveyard",
        ),
        cast("Return target creature card from your graveyard to the battlefield.", "Hero"),
        f"{HERO}, 2 +1/+1, 4/4",  # itself and Ghost (CR 614.12)
    ),
    (
        has(
            "If one or more tokens would be created under your control, twice that many of those "
            "tokens are created instead."
        ),
        cast("Each player creates a 1/1 white Soldier creature token."),
        "A gets 1/1 Soldier x2; B gets 1/1 Soldier; C gets 1/1 Soldier",
    ),
    (
        enters(
            "~ enters with X +1/+1 counters on it, where X is the number of artifacts you control."
        ),
        f"{HERO}, 1 +1/+1, 3/3",
    ),
    (
        enters(
            "~ enters tapped with a number of +1/+1 counters on it equal to the number of cards "
            "in your hand."
        ),
        f"{HERO}, tapped, 2 +1/+1, 4/4",
    ),
    (enters("~ enters with a +1/+1 counter on it if you attacked this turn."), HERO),
    (
        enters("~ enters tapped and doesn't untap during your untap step."),
        NEXT_TURN,
        f"{HERO}, tapped",
    ),
    (
        enters(
            "If at least three mana of the same color was spent to cast ~, it enters with a "
            "+1/+1 counter on it.",
            cost="{3}",
        ),
        f"{HERO}; {LAND} x3",
    ),
    (
        has("If a card would be put into an opponent's graveyard from anywhere, exile it instead."),
        cast("Each player mills a card."),
        "First in graveyard; Rat in exile; Owl in exile",
    ),
    (
        has(
            "If one or more +1/+1 counters would be put on a creature you control, twice that "
            "many +1/+1 counters are put on it instead."
        ),
        cast(COUNTERS, "Bear"),
        "Bear 4 +1/+1, 6/6",
    ),
)
def test_replacement_effects(case):
    check(case)


def test_a_player_may_have_no_maximum_hand_size():
    draw = cast("Each player draws six cards.", "piles", "B:piles")
    g = table(has("You have no maximum hand size."), draw)
    draw(g)
    g.run_to("upkeep")
    assert (len(g.A.hand), len(g.B.hand)) == (8, 7)


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("", 1),
        ("~ can block an additional creature each combat.", 2),
        ("~ can block an additional two creatures each combat.", 3),
        ("~ can block any number of creatures.", 4),
    ],
)
def test_blocking_several_creatures(text, most):
    g = table(has(text, size="0/20", by="B"), has("", name="Twin"), has("", name="Mate"))
    g.A.attack(dict.fromkeys(("Bear", "Knight", "Twin", "Mate"), g.B))
    g.run_to("block", g.B)
    prompt = g.game.prompts[g.B.seat]
    picks = [at for at, option in enumerate(prompt.options) if g.name_of(option.thing) == "Hero"]
    if most < len(picks):
        with pytest.raises(Illegal):
            g.give(prompt.answer(*picks[: most + 1]))
    g.give(prompt.answer(*picks[:most]))
    g.run_to("main2")
    assert g.card("Hero").damage == sum([2, 3, 2, 2][:most])


@pytest.mark.parametrize(
    ("text", "viewers"),
    [
        ("", []),
        ("You may look at the top card of your library any time.", [0]),
        ("Play with the top card of your library revealed.", [0, 1, 2]),
    ],
)
def test_who_sees_the_top_card(text, viewers):
    game = table(has(text)).game
    assert [seat for seat in range(3) if "First" in repr(view(game, seat))] == viewers
