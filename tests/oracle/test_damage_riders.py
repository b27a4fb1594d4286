"""Ways of dealing damage, and what later sentences say of it."""

from tests.oracle.table import (
    END,
    FIGHT,
    attack,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    refused,
    then,
    use,
)

FOG = "Prevent all damage that would be dealt to creatures."
MARTYR = "All damage that would be dealt to Ogres is dealt to you instead."
FIREBALL = "~ deals 5 damage divided evenly, rounded down, among any number of targets."
BURST = (
    "~ deals 2 damage to any target. If ~ would deal damage to a creature, that damage can't be "
    "prevented or dealt instead to another permanent or player."
)
SPILL = (
    "~ deals 6 damage to target creature. Excess damage is dealt to that creature's controller "
    "instead."
)
RAM = (
    "Target creature you control deals damage equal to its power to target creature you don't "
    "control. If the creature you control has trample, excess damage is dealt to that creature's "
    "controller instead."
)
DRAIN = (
    "~ deals 6 damage to any target. You gain life equal to the damage dealt, but not more life "
    "than the player's life total before the damage was dealt, the planeswalker's loyalty before "
    "the damage was dealt, or the creature's toughness."
)
BURN = DRAIN.replace("6", "X").replace("more life than", "more than the amount of {B} spent on X,")
LEAK = (
    "Target player may pay any amount of mana. ~ deals 2 damage to that player. Prevent X of that "
    "damage, where X is the amount of mana that player paid this way."
)
CUT = (
    "Target creature deals damage to itself equal to its power. If that creature has flying, it "
    "deals twice that much damage to itself instead."
)
RHYSTIC = (
    "~ deals 3 damage to any target unless that permanent's controller or that player pays {1}. "
    "If they do, ~ deals 1 damage to the permanent or player."
)


def law(text, **details):
    return has(text, "Enchantment", **{"name": "Law", **details})


@cases(
    (cast(FIREBALL, "Ogre", "Golem"), "Ogre 2 damage; Golem 2 damage"),
    (
        cast(
            "~ deals 7 damage divided evenly, rounded down, among all creatures target opponent "
            "controls.",
            "B",
        ),
        "Ogre 3 damage; Bird in graveyard",
    ),
    (
        cast(
            "~ deals half X damage, rounded down, to any target, and half X damage, rounded up, "
            "to you.",
            "B",
            cost="{X}",
            x=3,
        ),
        "B at 19; A at 18; A taps a land x3",
    ),
    (
        law("If a source would deal damage to a creature, prevent 1 of that damage."),
        cast("~ deals 1 damage to each Warrior and an additional 1 damage to each red creature."),
        "Ogre 1 damage",
    ),
    (
        cast(
            "~ deals 1 damage to target player or planeswalker and each creature that player or "
            "that planeswalker's controller controls.",
            "Sage",
        ),
        "Sage 3 loyalty; Golem 1 damage",
    ),
    (
        cast(
            "Choose target opponent. ~ deals 1 damage to that player or a planeswalker that "
            "player controls.",
            "C",
            "Sage",
        ),
        "Sage 3 loyalty",
    ),
    (
        cast(
            "Choose target creature you control and target creature an opponent controls. Each of "
            "those creatures deals damage equal to its toughness to the other.",
            "Knight",
            "Golem",
        ),
        "Knight in graveyard; Golem 3 damage",
    ),
    (
        cast(
            "~ deals 1 damage to each Ogre or ~ deals 2 damage to each Golem.",
            "It deals 2 damage to each Golem",
        ),
        "Golem 2 damage",
    ),
    (
        cast(
            "~ deals damage to target creature equal to 2 or the greatest power among Bears you "
            "control, whichever is greater.",
            "Golem",
        ),
        "Golem 2 damage",
        then(
            "~ deals damage to target creature equal to 2 or the greatest power among Knights you "
            "control, whichever is greater.",
            "Ogre",
        ),
        "Ogre 3 damage",
    ),
    (cast(CUT, "Golem"), "Golem 1 damage"),
    (has("Flying", size="2/9"), cast(CUT, "Hero"), "Hero 4 damage"),
    (cast(RHYSTIC, "Ogre", "B:yes"), "Ogre 1 damage; Bog tapped"),
    (cast(RHYSTIC, "Ogre", "B:no"), "Ogre 3 damage"),
)
def test_dealing(case):
    check(case)


@cases(
    (
        law(FOG),
        cast("~ deals 2 damage to target creature. The damage can't be prevented.", "Ogre"),
        "Ogre 2 damage",
        then("~ deals 1 damage to target creature.", "Ogre"),
        "",
    ),
    (law(FOG), law(MARTYR, name="Rule"), cast(BURST, "Ogre"), "Ogre 2 damage"),
    (law("Prevent all damage that would be dealt to you."), cast(BURST, "A"), ""),
    (
        law(
            "Combat damage can't be prevented.\nPrevent all damage that would be dealt to players."
        ),
        cast("~ deals 1 damage to any target.", "B"),
        attack(Bear="B"),
        FIGHT,
        "Bear tapped; B at 18",
    ),
    (
        law(MARTYR),
        cast(
            "Tap target creature. Damage that would be dealt to that creature this turn can't be "
            "prevented or dealt instead to another permanent or player.",
            "Ogre",
        ),
        then("~ deals 1 damage to target creature.", "Ogre"),
        "Ogre tapped, 1 damage",
    ),
    (cast(SPILL, "Ogre"), "Ogre in graveyard; B at 18"),
    (cast(RAM, "Knight", "Bird"), "Bird in graveyard"),
    (has("Trample", size="3/3"), cast(RAM, "Hero", "Bird"), "Bird in graveyard; B at 18"),
    (cast(DRAIN, "B"), "B at 14; A at 26"),
    (cast(DRAIN, "Bird"), "Bird in graveyard; A at 21"),
    (cast(DRAIN, "Sage"), "Sage in graveyard; A at 24"),
    (law(FOG), cast(DRAIN, "Ogre"), ""),
    (cast(BURN, "B", cost="{X}", x=5), "B at 15; A at 21; A taps a land x5"),
    (cast(LEAK, "B", "B:yes"), "B at 19; Bog tapped"),
    (cast(LEAK, "B", "B:no"), "B at 18"),
    (
        law(
            "Whenever a creature an opponent controls is dealt excess noncombat damage, you gain "
            "X life, where X is that excess damage."
        ),
        cast("~ deals 3 damage to each creature you don't control."),
        "Ogre 3 damage; Golem 3 damage; Bird in graveyard; A at 22",
    ),
    (
        has("Whenever ~ deals combat damage to a player, you gain life equal to that damage."),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped; B at 18; A at 22",
    ),
)
def test_riders(case):
    check_everywhere(case)


REGROWS = "If ~ would be destroyed, regenerate it."
INCINERATE = (
    "~ deals 3 damage to any target. A creature dealt damage this way can't be regenerated this "
    "turn."
)
SHRIEK = (
    "~ deals 2 damage to any target. If a player is dealt damage this way, they discard a card."
)
PROVOKE = "~ deals 1 damage to any target. If a creature is dealt damage this way, tap it."
MACHINE = "{0}: ~ deals 3 damage to you. If ~ deals damage to you this way, tap it."


@cases(
    (has(REGROWS), cast(INCINERATE, "Hero"), "Hero in graveyard"),
    (
        has(REGROWS),
        law(FOG),
        cast(INCINERATE, "Hero"),
        then("Destroy target creature.", "Hero"),
        "Hero tapped",
    ),
    (cast(SHRIEK, "C"), "C at 18; Elk in graveyard"),
    (cast(SHRIEK, "Golem"), "Golem 2 damage"),
    (cast(PROVOKE, "Ogre"), "Ogre tapped, 1 damage"),
    (law(FOG), cast(PROVOKE, "Ogre"), ""),
    (
        cast(
            "~ deals 1 damage to target creature. When a creature dealt damage this way dies this "
            "turn, you gain 2 life.",
            "Ogre",
        ),
        then("Destroy all creatures you don't control."),
        "Ogre in graveyard; Bird in graveyard; Golem in graveyard; A at 22",
    ),
    (has(MACHINE), use(), "A at 17; Hero tapped"),
    (has(MACHINE), law("Prevent all damage that would be dealt to you."), use(), ""),
)
def test_dealt_damage_this_way(case):
    check_everywhere(case)


REMEDY = (
    "Prevent the next 4 damage that would be dealt this turn to any number of targets, divided as "
    "you choose."
)
HEALER = (
    "Prevent the next 1 damage that would be dealt to any target this turn. If it's a red "
    "creature, prevent the next 2 damage instead."
)
PASSAGE = (
    "The next time a source of your choice would deal damage to any target this turn, prevent "
    "that damage. If damage from a red source is prevented this way, ~ deals that much damage to "
    "the source's controller."
)
EYE = (
    "The next time a source of your choice would deal damage to you this turn, instead that source "
    "deals that much damage to you and ~ deals that much damage to that source's controller."
)
UNDERGROWTH = (
    "Prevent all combat damage that would be dealt this turn. If you control a Bear, this effect "
    "doesn't affect combat damage that would be dealt by white creatures."
)
CAMEL = "Banding\nPrevent all damage Ogres would deal to ~ and to creatures banded with ~."


def bites(kind, whom, name="Sequel"):
    return cast(f"Each {kind} deals damage equal to its power to {whom}.", name=name)


@cases(
    (
        cast(REMEDY, "Ogre", "Golem", 3),
        then("~ deals 3 damage to each Ogre and 3 damage to each Golem."),
        "Golem 2 damage",
    ),
    (cast(HEALER, "Ogre"), then("~ deals 3 damage to any target.", "Ogre"), "Ogre 1 damage"),
    (cast(HEALER, "B"), then("~ deals 3 damage to any target.", "B"), "B at 18"),
    (
        cast(
            "Prevent the next 1 damage that would be dealt to each creature and each player this "
            "turn."
        ),
        then("~ deals 1 damage to each creature and 2 damage to each opponent."),
        "B at 19; C at 19",
    ),
    (cast(PASSAGE, "A", "Ogre"), bites("Ogre", "you"), "B at 16"),
    (cast(PASSAGE, "A", "Bird"), bites("Bird", "you"), ""),
    (
        cast(EYE, "Ogre"),
        bites("Ogre", "you"),
        "A at 16; B at 16",
        bites("Ogre", "you", "Reply"),
        "A at 12",
    ),
    (cast(UNDERGROWTH), attack(Bear="B", Knight="B"), FIGHT, "Bear tapped; Knight tapped; B at 17"),
    (
        cast(
            "Prevent all damage that sources of the color of your choice would deal this turn.",
            "Red",
        ),
        bites("creature you don't control", "you"),
        "A at 18",
    ),
    (
        cast(
            "The next time a creature of your choice with flying would deal damage to you this "
            "turn, prevent that damage."
        ),
        bites("creature you don't control", "you"),
        "A at 15",
    ),
    (
        cast(
            "Until end of turn, if damage would be dealt to any creature, you may have that "
            "damage dealt to you instead."
        ),
        then("~ deals 2 damage to target creature.", "Bear", True),
        "A at 18",
        cast("~ deals 2 damage to target creature.", "Ogre", False, name="Reply"),
        "Ogre 2 damage",
    ),
    (
        law(
            "If a source you control would deal damage to a creature, battle, or opponent, it "
            "deals that much damage plus 2 instead."
        ),
        cast("~ deals 1 damage to each player and 1 damage to each Golem."),
        "A at 19; B at 17; C at 17; Golem 3 damage",
    ),
    (
        has(CAMEL),
        attack("Bear", Hero="B", Bear="B", Knight="B"),
        bites("Ogre", "each attacking creature"),
        "Hero tapped; Bear tapped; Knight in graveyard",
    ),
)
def test_shields(case):
    check_everywhere(case)


BALL = (
    "{0}: You gain 1 life. Activate only if an opponent was dealt combat damage by a white "
    "creature this turn."
)
SWORD = (
    "Tap target creature. If the creature deals damage to a creature this turn, the creature "
    "dealt damage can't be regenerated this turn."
)
MASKS = "If two or more sources you controlled dealt damage this turn, you gain 1 life."


@cases(
    (law(BALL), attack(Bear="B"), FIGHT, refused(use(name="Law")), "Bear tapped; B at 18"),
    (law(BALL), attack(Knight="B"), FIGHT, use(name="Law"), "Knight tapped; B at 17; A at 21"),
    (
        bites("creature you don't control", "you"),
        cast(
            "You gain X life, where X is twice the damage dealt to you so far this turn by "
            "artifacts."
        ),
        "A at 16",
    ),
    (bites("Bear", "each opponent"), cast(MASKS), "B at 18; C at 18"),
    (bites("creature you control", "each opponent"), cast(MASKS), "B at 15; C at 15; A at 21"),
    (
        has("Whenever ~ is dealt damage by an Ogre, you gain that much life.", size="0/9"),
        bites("creature you don't control", "each Beast"),
        "Hero 6 damage; A at 24",
    ),
    (
        has(
            "{0}: ~ deals 1 damage to any target.\n{0}: Target player dealt damage by ~ this turn "
            "loses 2 life."
        ),
        refused(use(index=1)),
        use("C"),
        use(index=1),
        "C at 17",
    ),
    (
        has(REGROWS),
        cast(SWORD, "Ogre"),
        bites("Ogre", "each Beast"),
        "Ogre tapped; Hero in graveyard",
    ),
    (
        has(REGROWS),
        bites("Bird", "each Beast"),
        cast(SWORD, "Bird"),
        cast("Destroy target creature.", "Hero", name="Reply"),
        "Bird tapped; Hero tapped",
    ),
)
def test_history(case):
    check_everywhere(case)


CLOUD = (
    "Destroy target creature. If a red creature dies this way, ~ deals 2 damage to that "
    "creature's controller."
)
BANE = (
    "Destroy all artifacts. ~ deals damage to each player equal to the number of artifacts they "
    "controlled that were put into a graveyard this way."
)
GOLEM = "{0}: Regenerate ~. When it regenerates this way, put a -1/-1 counter on it."
STARFISH = (
    "At the beginning of each end step, if ~ regenerated this turn, you gain 1 life for each time "
    "it regenerated this turn."
)
KILL = "Destroy target creature."
CHANT = (
    "Whenever a player puts a Bear onto the battlefield, ~ deals 3 damage to that player unless "
    "they put a -1/-1 counter on a creature they control."
)
CYCLONE = (
    "{0}: You gain 1 life, then sacrifice ~ unless you pay {G}. If you pay, ~ deals 1 damage to "
    "each opponent."
)
BULLY = "{0}: ~ gets +2/+2 until end of turn unless a player has ~ deal 4 damage to them."


@cases(
    (
        has(REGROWS),
        cast("Destroy target creature and it can't be regenerated.", "Hero"),
        "Hero in graveyard",
    ),
    (cast(CLOUD, "Ogre"), "Ogre in graveyard; B at 18"),
    (cast(CLOUD, "Bird"), "Bird in graveyard"),
    (law("If a creature would die, exile it instead."), cast(CLOUD, "Ogre"), "Ogre in exile"),
    (cast(BANE), "Relic in graveyard; Golem in graveyard; A at 19; C at 19"),
    (
        has(GOLEM),
        use(),
        cast(KILL, "Hero"),
        "Hero tapped, 1/1, 1 -1/-1",
        then(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        has(f"{REGROWS}\n{STARFISH}"),
        cast(KILL, "Hero"),
        then(KILL, "Hero"),
        END,
        "Hero tapped; A at 22",
    ),
    (
        cast("For each Warrior, destroy that creature unless its controller pays 2 life.", "B:yes"),
        "B at 18",
    ),
    (
        law(CHANT, by="B"),
        enters("", True, "Knight", line="Creature — Bear"),
        "Hero under A; Knight 2/2, 1 -1/-1",
    ),
    (law(CHANT, by="B"), enters("", False, line="Creature — Bear"), "Hero under A; A at 17"),
    (has(CYCLONE), use(True), "A at 21; A taps a land; B at 19; C at 19"),
    (has(CYCLONE), use(False), "A at 21; Hero in graveyard"),
    (has(BULLY), use(False, "B:yes", "C:no"), "B at 16"),
    (has(BULLY), use(False, "B:no", "C:no"), "Hero 4/4"),
)
def test_destruction_and_ways_out(case):
    check(case)


RECOMMISSION = (
    "Return target permanent card from your graveyard to the battlefield. If a creature enters "
    "this way, it enters with an additional +1/+1 counter on it."
)
CLAY = (
    "As ~ enters, it becomes your choice of a 3/3 artifact creature or a 1/6 Wall artifact "
    "creature with defender in addition to its other types."
)


@cases(
    (cast(RECOMMISSION, "Ghost"), "Ghost under A, 4/2, 1 +1/+1"),
    (has("", "Artifact", zone="graveyard"), cast(RECOMMISSION, "Hero"), "Hero under A"),
    (
        law(
            "Whenever you cast a creature spell, that creature enters with an additional +1/+1 "
            "counter on it."
        ),
        enters(""),
        "Hero under A, 3/3, 1 +1/+1",
    ),
    (
        enters(
            "~ enters with a +1/+1 counter on it plus an additional +1/+1 counter on it for each "
            "other creature you control."
        ),
        "Hero under A, 5/5, 3 +1/+1",
    ),
    (
        enters(
            "As ~ enters, choose an opponent. ~ enters with a +1/+1 counter on it for each "
            "creature that player controls.",
            "B",
        ),
        "Hero under A, 4/4, 2 +1/+1",
    ),
    (cast("Permanents enter tapped this turn."), enters(""), "Hero under A, tapped"),
    (
        enters(CLAY, "A 1/6 Wall artifact creature with defender"),
        "Hero under A, 1/6, has defender, is Artifact Creature Beast Wall",
    ),
    (enters("As ~ enters, it becomes your choice of 5/1 or 1/5.", "1/5"), "Hero under A, 1/5"),
)
def test_entering(case):
    check_everywhere(case)


DEFLECT = (
    "Prevent the next 3 damage that would be dealt to you and/or permanents you control this turn."
)
HARMS_WAY = (
    "The next 2 damage that a source of your choice would deal to you and/or permanents you "
    "control this turn is dealt to any target instead."
)


@cases(
    # CR 615.7: its controller shares the shield out, and all of it has to be used.
    (
        cast(DEFLECT),
        then("~ deals 2 damage to each Knight and 3 damage to you.", 1),
        "Knight 1 damage; A at 19",
    ),
    (
        cast(DEFLECT),
        then("~ deals 2 damage to each Knight and 3 damage to you.", 0),
        "Knight 2 damage",
    ),
    (
        cast(DEFLECT),
        then("~ deals 1 damage to each Knight and 1 damage to each player."),
        "B at 19; C at 19",
    ),
    (cast(HARMS_WAY, "C", "Ogre"), bites("Ogre", "you"), "A at 18; C at 18"),
)
def test_one_shield_for_several(case):
    check_everywhere(case)


FLOOR = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."


@cases(
    (
        has(f"Lifelink\n{FLOOR}"),
        cast("You lose 15 life."),
        "A at 5",
        then("Each creature deals damage equal to its power to you."),
        "A at 1",
    ),
    (
        has(f"Lifelink\n{FLOOR}", size="25/1"),
        cast("Target creature deals damage equal to its power to you.", "Hero"),
        "",
    ),
)
def test_a_floor_under_life_counts_lifelink_from_the_same_damage(case):
    """CR 120.4c."""
    check(case)


def test_a_floor_under_life_counts_what_preventing_some_of_the_damage_gains():
    """The example of CR 120.4."""
    check_everywhere(
        (
            has(FLOOR, "Enchantment"),
            has("", "Creature — Giant", "5/5", name="Gog", by="B"),
            has("", "Creature — Giant", "5/5", name="Magog", by="B"),
            cast("You lose 18 life."),
            "A at 2",
            then(
                "The next time target creature would deal damage this turn, prevent that damage. "
                "You gain life equal to the damage prevented this way.",
                "Gog",
            ),
            cast("Each Giant deals damage equal to its power to you.", name="Reply"),
            "",
        )
    )
