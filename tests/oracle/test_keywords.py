"""Keyword abilities, with the values of CR 702."""

import pytest

from tests.oracle.stock import AT_B, GAIN, HERO, KILL
from tests.oracle.table import (
    END,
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
    play,
    refused,
    respond,
    then,
    until,
    use,
)

TWO_ON_BEAR = "Bear 2 +1/+1, 4/4"

TAP = "Tap target creature."
AT_ME = attack(by="B", Ogre="A", Bird="A")


def blocker(text="", line="Creature — Wall", cost="{0}", size="0/9"):
    return has(text, line, size, name="Wall", by="B", cost=cost)


@pytest.mark.parametrize(
    ("text", "stops_it", "does_not"),
    [
        ("Flying", blocker("Reach"), blocker()),
        ("Flying", blocker("Flying"), blocker("Shadow")),
        ("Fear", blocker(cost="{B}"), blocker(cost="{R}")),
        ("Fear", blocker(line="Artifact Creature — Wall"), blocker()),
        ("Intimidate", blocker(cost="{G}"), blocker(cost="{B}")),
        ("Shadow", blocker("Shadow"), blocker()),
        ("Horsemanship", blocker("Horsemanship"), blocker("Flying")),
        ("Skulk", blocker(size="2/9"), blocker(size="3/9")),
        ("Forestwalk", blocker(), blocker(line="Land Creature — Forest Wall")),
        ("Protection from red", blocker(cost="{G}"), blocker(cost="{R}")),
        ("", blocker(), blocker("Shadow")),
        ("", blocker(), blocker("~ can't block.")),
        (
            "",
            blocker("~ can't block creatures with power 3 or greater."),
            blocker("~ can't block creatures with power 2 or greater."),
        ),
        (
            "",
            blocker("~ can't block unless you control an Ogre."),
            blocker("~ can't block unless you control a Bear."),
        ),
        ("", blocker(), blocker("~ can block only creatures with flying.")),
        ("", blocker(), blocker("~ can't block alone.")),
        ("~ can't be blocked by Walls.", blocker(line="Creature — Elf"), blocker()),
        ("~ can't be blocked except by Walls.", blocker(), blocker(line="Creature — Elf")),
        ("~ can't be blocked by creatures with power 2 or less.", blocker(size="3/9"), blocker()),
        (
            "Creatures with power less than ~'s power can't block it.",
            blocker(size="2/9"),
            blocker(),
        ),
        (
            "~ can't be blocked as long as defending player controls an artifact.",
            blocker(),
            blocker(line="Artifact Creature — Wall"),
        ),
    ],
)
def test_who_can_block(text, stops_it, does_not):
    attacker = has(text, cost="{G}")
    check((attacker, stops_it, AT_B, block(Wall="Hero"), "Hero tapped"))
    check((attacker, does_not, AT_B, refused(block(Wall="Hero")), "Hero tapped"))


@cases(
    (
        has("First strike", size="4/1"),
        AT_B,
        block(Ogre="Hero"),
        FIGHT,
        "Hero tapped; Ogre in graveyard",
    ),
    (has("Double strike"), AT_B, block(Ogre="Hero"), FIGHT, "Hero in graveyard; Ogre in graveyard"),
    (has("Double strike"), AT_B, block(Bird="Hero"), FIGHT, "Hero tapped; Bird in graveyard"),
    (
        has("Double strike, trample"),
        AT_B,
        block(Bird="Hero"),
        FIGHT,
        "Hero tapped; Bird in graveyard; B at 17",
    ),
    (
        has("Trample", size="6/6"),
        AT_B,
        block(Ogre="Hero"),
        FIGHT,
        "Hero tapped, 4 damage; Ogre in graveyard; B at 18",
    ),
    (
        has("Trample, deathtouch", size="6/6"),
        AT_B,
        block(Ogre="Hero"),
        FIGHT,
        "Hero tapped, 4 damage; Ogre in graveyard; B at 15",
    ),
    (
        has("Lifelink", size="6/6"),
        AT_B,
        block(Bird="Hero"),
        FIGHT,
        "Hero tapped, 1 damage; Bird in graveyard; A at 26",
    ),
    (
        has("Vigilance", size="2/9"),
        AT_B,
        AT_ME,
        block(by="A", Hero="Ogre"),
        FIGHT,
        "Ogre tapped, 2 damage; Bird tapped; Hero 4 damage; A at 19; B at 18",
    ),
    (
        has("Menace"),
        AT_B,
        refused(block(Ogre="Hero")),
        block(Ogre="Hero", Bird="Hero"),
        "Hero tapped",
    ),
    (has("Defender"), refused(AT_B), ""),
    (enters(""), refused(AT_B), "Hero under A"),
    (enters("Haste"), AT_B, "Hero under A, tapped"),
    (enters("Flash", by="B"), "Hero under B", refused(play("Imp", by="B")), ""),
    (
        has("Indestructible"),
        cast(KILL, "Hero"),
        then("~ deals 5 damage to any target.", "Hero"),
        "Hero 5 damage",
        respond("Target creature gets -2/-2 until end of turn.", "Hero"),
        "Hero in graveyard",
    ),
    (has("Infect"), AT_B, FIGHT, "Hero tapped; B 2 poison"),
    (
        has("Wither", size="2/9"),
        AT_B,
        block(Ogre="Hero"),
        FIGHT,
        "Hero tapped, 4 damage; Ogre 2 -1/-1, 2/2",
    ),
    (has("Flanking", size="3/4"), AT_B, block(Ogre="Hero"), "Hero tapped; Ogre 3/3"),
    (has("Bushido 2"), AT_B, block(Ogre="Hero", Bird="Hero"), "Hero tapped, 4/4"),
    (has("Afflict 2"), AT_B, block(Ogre="Hero", Bird="Hero"), "Hero tapped; B at 18"),
    (has("Annihilator 2"), attack(Hero="C"), "Hero tapped; Golem in graveyard; Sage in graveyard"),
    (has("Exalted"), attack(Bear="B"), "Bear tapped, 3/3", attack(by="B", Ogre="C"), "Ogre tapped"),
    (has("Exalted"), attack(Bear="B", Hero="B"), "Bear tapped; Hero tapped"),
    (has("Battle cry"), attack(Bear="B", Hero="B"), "Bear tapped, 3/2; Hero tapped"),
    (
        has("Mentor", size="3/3"),
        attack("Knight", Bear="B", Knight="B", Hero="B"),
        "Bear tapped, 1 +1/+1, 3/3; Hero tapped; Knight tapped",
    ),
    (has("Training"), attack(Knight="B", Hero="B"), "Knight tapped; Hero tapped, 1 +1/+1, 3/3"),
    (has("Training"), attack(Bear="B", Hero="B"), "Bear tapped; Hero tapped"),
    (has("Decayed"), AT_B, FIGHT, "Hero in graveyard; B at 18"),
    (has("Decayed"), AT_ME, refused(block(by="A", Hero="Ogre")), "Ogre tapped; Bird tapped"),
    (has("Ingest"), AT_B, FIGHT, "Hero tapped; B at 18; Rat in exile"),
    (has("Mobilize 2"), attack("B", Hero="B"), END, "Hero tapped; B at 16"),
    (
        has("Ninjutsu {0}", zone="hand", size="5/5"),
        attack(Bear="C"),
        block(by="C"),
        use(),
        FIGHT,
        "Bear in hand; Hero under A, tapped; C at 15",
    ),
    (
        has("Mountainwalk"),
        has("", "Land — Mountain", name="Peak", by="B"),
        AT_B,
        refused(block(Ogre="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("Plainswalk"),
        has("", "Land — Plains", name="Field", by="B"),
        AT_B,
        refused(block(Ogre="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("Flying; vigilance\nDevoid\nPartner\n~ can be your commander."),
        AT_B,
        refused(block(Ogre="Hero")),
        "",
    ),
    (has("Swampwalk"), AT_B, refused(block(Ogre="Hero")), "Hero tapped"),
    (has("Islandwalk"), AT_B, block(Ogre="Hero"), "Hero tapped"),
)
def test_combat_keywords(case):
    check(case)


def tapper(by, cost="{0}"):
    return has(TAP, "Instant", name="Jinx", zone="hand", by=by, cost=cost)


@cases(
    (
        has("Hexproof"),
        tapper("B"),
        refused(aimed("Jinx", "Hero", by="B")),
        cast(TAP, "Hero"),
        "Hero tapped",
    ),
    (has("Shroud"), tapper("A"), refused(aimed("Jinx", "Hero")), ""),
    (
        has("Hexproof from black"),
        tapper("B", "{B}"),
        refused(aimed("Jinx", "Hero", by="B")),
        respond(TAP, "Hero"),
        "Hero tapped",
    ),
    (
        has("Protection from red"),
        tapper("A", "{R}"),
        refused(aimed("Jinx", "Hero")),
        cast("~ deals 3 damage to each creature you control.", cost="{R}"),
        "Bear in graveyard; Knight in graveyard; A taps a land",
    ),
    (
        has("Protection from Ogres"),
        AT_ME,
        block(by="A", Hero="Ogre"),
        FIGHT,
        "Ogre tapped, 2 damage; Bird tapped; A at 19",
    ),
    (
        has("Protection from white and from blue"),
        tapper("A", "{U}"),
        refused(aimed("Jinx", "Hero")),
        "",
    ),
    (
        has("Protection from everything"),
        tapper("A"),
        refused(aimed("Jinx", "Hero")),
        cast("Destroy all Beasts."),
        "Hero in graveyard",
    ),
    (
        aura("", "Bear", cost="{G}"),
        cast(
            "Target creature gains protection from the color of your choice until end of turn.",
            "Bear",
            "green",
        ),
        "Aura in graveyard; A taps a land; Bear has protection from green",
    ),
    (has("Ward {1}"), respond(TAP, "Hero"), "Hero tapped; Bog tapped"),
    (has("Ward {2}"), respond(TAP, "Hero"), "", cast(TAP, "Hero"), "Hero tapped"),
    (has("Ward—Pay 3 life."), respond(TAP, "Hero"), "Hero tapped; B at 17"),
    (
        has("Ward—Discard a card."),
        has(f"{{0}}: {TAP}", name="Mage", by="C"),
        use("Hero", False, name="Mage", by="C"),
        "",
    ),
    (
        has("Protection from Arcane"),
        cast("~ deals 1 damage to each Beast.", line="Instant — Arcane"),
        "",
        then("~ deals 1 damage to each Beast."),
        "Hero 1 damage",
    ),
    (has("Protection from instants"), refused(respond("Tap target Beast.")), ""),
    (
        has("Protection from each color"),
        refused(cast("Tap target Beast.", cost="{W}")),
        then("Tap target Beast."),
        "Hero tapped",
    ),
)
def test_defences(case):
    check(case)


@cases(
    (
        has("Prowess"),
        cast(GAIN),
        play("Cub"),
        respond(GAIN),
        "Hero 3/3; A at 21; B at 21; Cub under A; A taps a land",
    ),
    (
        has("Persist"),
        cast(KILL, "Hero"),
        "Hero 1 -1/-1, 1/1",
        then(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        has("Undying"),
        cast(KILL, "Hero"),
        "Hero 1 +1/+1, 3/3",
        then(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (has("Extort"), cast("Scry 0."), "A taps a land; A at 22; B at 19; C at 19"),
    (
        enters("Living weapon\nEquipped creature gets +1/+1.", line="Artifact — Equipment"),
        "Hero under A, on Phyrexian Germ; A gets 1/1 Phyrexian Germ",
    ),
    (
        enters("Unleash"),
        "Hero under A, 1 +1/+1, 3/3",
        AT_ME,
        refused(block(by="A", Hero="Ogre")),
        "Ogre tapped; Bird tapped",
    ),
    (enters("Riot"), "Hero under A, 1 +1/+1, 3/3"),
    (enters("Riot", False), "Hero under A, has haste"),
    (
        has("Evolve"),
        play("Cub"),
        enters("", name="Wall", size="0/3"),
        "Cub under A; Wall under A; A taps a land; Hero 1 +1/+1, 3/3",
    ),
    (has("Soulshift 2"), cast(KILL, "Hero"), "Hero in graveyard; Ghost in hand"),
    (has("Soulshift 1", cost="{2}"), cast(KILL, "Hero"), "Hero in graveyard"),
    (has("Afterlife 2"), cast(KILL, "Hero"), "Hero in graveyard; A gets 1/1 Spirit x2"),
    (enters("Bloodthirst 2"), "Hero under A"),
    (
        cast("~ deals 1 damage to any target.", "C"),
        enters("Bloodthirst 2"),
        "C at 19; Hero under A, 2 +1/+1, 4/4",
    ),
    (enters("Fabricate 2"), "Hero under A, 2 +1/+1, 4/4"),
    (enters("Fabricate 2", False), "Hero under A; A gets 1/1 Servo x2"),
    (enters("Modular 2", size="0/0"), cast(KILL, "Hero"), "Hero in graveyard; Golem 2 +1/+1, 3/7"),
    (
        enters("Fading 1"),
        "Hero under A, 1 fade",
        NEXT_TURN,
        "Hero 0 fade",
        NEXT_TURN,
        "Hero in graveyard",
    ),
    (
        enters("Graft 2", size="0/0"),
        play("Cub"),
        "Hero under A, 1 +1/+1, 1/1; Cub under A, 1 +1/+1, 2/2; A taps a land",
    ),
    (has("Changeling"), cast("Tap all Goblins."), "Hero tapped"),
)
def test_keywords_that_are_short_for_text(case):
    check(case)


SWORD = "Equipped creature gets +2/+0 and has flying.\nEquip {1}"
EQUIPMENT = "Artifact — Equipment"


@cases(
    (
        has(SWORD, EQUIPMENT),
        use("Bear"),
        "Hero on Bear; Bear 4/2, has flying; A taps a land",
        use("Knight"),
        "Hero on Knight; Bear 2/2, lacks flying; Knight 5/3, has flying; A taps a land",
    ),
    (has(SWORD, EQUIPMENT), until("main1", seat="B"), refused(use("Bear")), ""),
    (has(SWORD, EQUIPMENT), use("Bear"), cast(KILL, "Bear"), "Bear in graveyard; A taps a land"),
    (has("Equip Knight {0}", EQUIPMENT), use("Bear"), "Hero on Knight"),
    (
        has("Crew 3", "Artifact — Vehicle", "5/5"),
        use("Knight"),
        AT_B,
        FIGHT,
        "Knight tapped; Hero tapped, 5/5, is Artifact Creature Vehicle; B at 15",
    ),
    (has("Crew 6", "Artifact — Vehicle", "5/5"), refused(use()), ""),
    (
        aura("", "Bear", on="creature you control"),
        respond("Gain control of target creature.", "Bear"),
        "Bear under B; Aura in graveyard",
    ),
    (aura("", "Bear", wait=True), respond(KILL, "Bear"), "Bear in graveyard; Aura in graveyard"),
    (has("Cycling {1}", zone="hand"), use(), "Hero in graveyard; First in hand; A taps a land"),
    (
        has("Cycling {0}\nWhen you cycle ~, you gain 1 life.", zone="hand"),
        use(),
        "Hero in graveyard; First in hand; A at 21",
    ),
    (has("Forestcycling {0}", zone="hand"), use(), "Hero in graveyard; A Forest in hand"),
    (has("Basic landcycling {0}", zone="hand"), use("Swamp"), "Hero in graveyard; A Swamp in hand"),
    (has("Outlast {0}"), use(), "Hero tapped, 1 +1/+1, 3/3"),
    (has("Scavenge {0}", zone="graveyard"), use("Bear"), "Hero in exile; Bear 2 +1/+1, 4/4"),
    (has("Reinforce 2—{0}", zone="hand"), use("Bear"), f"Hero in graveyard; {TWO_ON_BEAR}"),
)
def test_activated_keywords(case):
    check(case)


KICKED = "Kicker {1}\n~ deals 2 damage to any target. If ~ was kicked, it deals 4 damage instead."


@cases(
    (cast(KICKED, "B"), "B at 18"),
    (cast(KICKED, "B", True), "B at 16; A taps a land"),
    (
        enters("Kicker {1}\nIf ~ was kicked, it enters with two +1/+1 counters on it.", True),
        "Hero under A, 2 +1/+1, 4/4; A taps a land",
    ),
    (
        enters(
            "Kicker—Sacrifice an artifact.\nWhen ~ enters, if it was kicked, you gain 1 life.", True
        ),
        "Hero under A; Relic in graveyard; A at 21",
    ),
    (cast("Kicker {1}\nYou gain 1 life. If ~ was kicked, destroy target Elf."), "A at 21"),
    (
        cast(
            "Kicker {1}\nTap target creature. If ~ was kicked, tap another target creature.",
            True,
            "Ogre",
            "Bird",
        ),
        "Ogre tapped; Bird tapped; A taps a land",
    ),
    (
        enters(
            "Multikicker {1}\n~ enters with a +1/+1 counter on it for each time it was kicked.",
            True,
            True,
        ),
        "Hero under A, 2 +1/+1, 4/4; A taps a land x2",
    ),
    (
        has(f"{GAIN}\nFlashback {{1}}", "Sorcery", zone="graveyard"),
        play("Hero"),
        "A at 21; Hero in exile; A taps a land",
    ),
    (
        has(f"{GAIN}\nFlashback {{0}}", "Sorcery", zone="graveyard"),
        play("Hero", wait=True),
        respond("Counter target spell."),
        "Hero in exile",
    ),
    (
        has(f"{GAIN}\nJump-start", "Instant", zone="graveyard", cost="{1}"),
        play("Hero", "Cub"),
        "A at 21; Hero in exile; Cub in graveyard; A taps a land",
    ),
    (
        has(f"{GAIN}\nRetrace", "Instant", zone="graveyard", by="B"),
        play("Hero", by="B"),
        "B at 21; Cave in graveyard",
    ),
    (
        has("Escape—{0}, Exile two other cards from your graveyard.", zone="graveyard"),
        play("Hero"),
        "Hero under A; Ghost in exile; Echo in exile",
    ),
    (enters("Affinity for artifacts", cost="{3}"), "Hero under A; A taps a land x2"),
    (
        enters("Morph {1}\nWhen ~ is turned face up, you gain 1 life.", size="5/5", way="morph"),
        "Hero under A, named nothing, 2/2, is Creature, lacks morph; A taps a land x3",
        use(),
        "Hero named Hero, 5/5, is Creature Beast, has morph; A at 21; A taps a land",
    ),
    (
        enters("Megamorph {1}", way="megamorph"),
        use(),
        "Hero under A, 1 +1/+1, 3/3; A taps a land x4",
    ),
    (
        enters("Morph {1}\nWhen ~ enters, you gain 1 life.", way="morph"),
        cast(KILL, "Hero"),
        "Hero in graveyard; A taps a land x3",
    ),
    (
        has("You may cast ~ from your graveyard.", zone="graveyard"),
        play("Hero"),
        HERO,
    ),
    (
        has(
            "Escape—{0}, Exile two other cards from your graveyard.\n"
            "~ escapes with a +1/+1 counter on it.",
            zone="graveyard",
        ),
        play("Hero"),
        f"{HERO}, 1 +1/+1, 3/3; Ghost in exile; Echo in exile",
    ),
)
def test_ways_to_cast(case):
    check(case)
