"""Permanents described by another or by their history, and counts of what a player has done."""

from tests.oracle.table import (
    END,
    FIGHT,
    OWN_UPKEEP,
    attack,
    aura,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    land,
    refused,
    then,
    until,
    use,
)

RAIDERS = (
    "At the beginning of your end step, ~ deals 2 damage to you unless it came under your control "
    "this turn."
)
UNFORGE = (
    "Destroy target Equipment. If that Equipment was attached to a creature, ~ deals 1 damage to "
    "that creature."
)
MANTLE = (
    "Whenever enchanted creature attacks and isn't blocked, its controller may have it deal damage "
    "equal to its power plus 2 to another target creature. If that player does, the attacking "
    "creature assigns no combat damage this turn."
)
RIPPER = (
    "At the beginning of your end step, if you sacrificed one or more permanents this turn, ~ "
    "deals that much damage to any target."
)
STICKS = (
    "Each opponent may sacrifice a nonland permanent of their choice or discard a card. Then ~ "
    "deals 2 damage to each opponent who didn't sacrifice a permanent or discard a card this way."
)
LIZARD = (
    "Whenever a player casts a spell, ~ deals damage to that player equal to the number of spells "
    "they've cast this turn."
)
ENERGY = (
    "{0}: You gain 1 life. Activate only if you've paid or lost two or more {E} this turn.\nPay "
    "{E}: Tap ~."
)
OUTPOST = (
    "If ~ would enter, sacrifice an artifact instead. If you do, put ~ onto the battlefield. If "
    "you don't, put it into its owner's graveyard."
)
LIST = (
    "{0}: Note a creature type that hasn't been noted for ~. When you next cast a creature spell "
    "of that type this turn, that creature enters with an additional +1/+1 counter on it."
)
MARTYRDOM = 'Target creature gains "{0}: You gain 1 life." Only you may activate this ability.'
ARMAMENT = (
    "Enchanted creature has flying as long as it's white. Otherwise, prevent all damage that would "
    "be dealt by enchanted creature."
)


@cases(
    (has(RAIDERS), END, "A at 18"),
    (enters(RAIDERS), END, "Hero under A"),
    (has(RAIDERS, by="B"), cast("Gain control of target creature.", "Hero"), END, "Hero under A"),
    (
        cast(
            "~ deals 2 damage to target creature and 1 damage to each other creature with the "
            "same controller.",
            "Ogre",
        ),
        "Ogre 2 damage; Bird in graveyard",
    ),
    (
        has("Equip {0}", "Artifact — Equipment"),
        use("Bear"),
        cast(UNFORGE, "Hero"),
        "Hero in graveyard; Bear 1 damage",
    ),
    (has("Equip {0}", "Artifact — Equipment"), cast(UNFORGE, "Hero"), "Hero in graveyard"),
    (
        aura(MANTLE, "Bear"),
        attack(Bear="B"),
        until("main2", "Ogre", True),
        "Aura under A, on Bear; Bear tapped; Ogre in graveyard",
    ),
    (
        has(RIPPER),
        cast("Sacrifice all Bears and artifacts you control."),
        until("end", "B"),
        "Bear in graveyard; Relic in graveyard; B at 18",
    ),
    (cast(STICKS, "B:no", "C:yes", "C:Discard a card"), "B at 18; Elk in graveyard"),
    (has(LIZARD), cast("You gain 1 life."), then("You gain 1 life."), "A at 19"),
    (
        has(ENERGY),
        cast("You get {E}{E}."),
        use(index=1),
        refused(use()),
        use(index=1),
        use(),
        "Hero tapped; A at 21",
    ),
    (has(OUTPOST, "Land", zone="hand"), land("Hero"), "Hero under A; Relic in graveyard"),
    (
        has(OUTPOST.replace("an artifact", "two artifacts"), "Land", zone="hand"),
        land("Hero"),
        "Hero in graveyard",
    ),
    (
        has(LIST, "Enchantment", name="Law"),
        use("Elf", name="Law"),
        enters(""),
        enters("", name="Scout", line="Creature — Elf"),
        "Hero under A; Scout under A, 3/3, 1 +1/+1",
        use(name="Law"),
        holds(lambda g: g.game.obj(g.find("Law", g.game.state.battlefield)).chosen == "Elf, Bear"),
    ),
    (
        has(
            "{0}: ~ deals 1 damage to any target.\n{0}: ~ deals 2 damage to each opponent and "
            "planeswalker it has dealt damage to this game."
        ),
        use("B"),
        use("Sage"),
        OWN_UPKEEP,
        use(index=1),
        "B at 17; Sage 1 loyalty",
    ),
    (
        enters(
            "~ has hexproof if it hasn't dealt damage yet.\n{0}: ~ deals 1 damage to any target."
        ),
        "Hero under A, has hexproof",
        use("B"),
        OWN_UPKEEP,
        "B at 19; Hero lacks hexproof",
    ),
    (
        has("", "Creature — Rogue"),
        has("", "Artifact — Spacecraft", name="Ship"),
        cast(
            "~ deals 1 damage to each outlaw creature. You gain life equal to the number of "
            "creatures and/or Spacecraft you control."
        ),
        "Hero 1 damage; A at 24",
    ),
    (cast(MARTYRDOM, "Ogre"), refused(use(name="Ogre", by="B")), use(name="Ogre"), "A at 21"),
    (aura(ARMAMENT, "Bear"), attack(Bear="B"), FIGHT, "Aura under A, on Bear; Bear tapped"),
    (
        aura(ARMAMENT, "Knight"),
        attack(Knight="B"),
        FIGHT,
        "Aura under A, on Knight; Knight tapped, has flying; B at 17",
    ),
    (
        cast("Each Ogre deals 1 damage to you."),
        then(
            "~ deals 4 damage to the controller of the last red creature that dealt damage to you "
            "this turn."
        ),
        "A at 19; B at 16",
    ),
    (
        cast(
            "You gain life equal to the number of cards in your graveyard that are instant cards, "
            "sorcery cards, and/or have an Adventure."
        ),
        "A at 21",
    ),
)
def test_relations(case):
    check_everywhere(case)


def test_a_step_is_skipped_for_a_reward():
    fasting = (
        "If you would begin your draw step, you may skip that step instead. If you do, you gain 2 "
        "life."
    )
    steps = has(fasting, "Enchantment"), OWN_UPKEEP, until("main1", True)
    check_everywhere((*steps, holds(lambda g: g.A.life == 22)))
