"""Replacing a loss of the game, destruction, untapping, attaching, transforming and counters."""

from tests.oracle.table import (
    OWN_UPKEEP,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    then,
    use,
)
from tests.support.made_up import card, creature, two_faced

ANGEL = (
    "If you would lose the game, instead exile ~ and your life total becomes equal to your "
    "starting life total."
)
REPRIEVE = "The next time you would lose the game this turn, instead your life total becomes 1."
FLOOR = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
DRAIN = "Target player loses 25 life."
BLAST = "~ deals 25 damage to any target."


def law(text, **details):
    return has(text, "Enchantment", **{"name": "Law", **details})


@cases(
    (has(ANGEL, by="B"), cast(DRAIN, "B"), "Hero in exile"),
    (has(ANGEL, by="B"), cast("Target player loses the game.", "B"), "Hero in exile"),
    (has(ANGEL, by="B"), cast(DRAIN, "C"), holds(lambda g: not g.C.alive)),
    # CR 704.7: one replacement for both causes. The poison is still there at the next check.
    (
        has(ANGEL, by="B"),
        cast("Target player loses 25 life and gets ten poison counters.", "B"),
        holds(lambda g: not g.B.alive and g.B.life == 20),
    ),
    (has(ANGEL, by="B"), cast("You win the game."), holds(lambda g: not g.B.alive)),
    (
        cast(REPRIEVE),
        then(DRAIN, "A"),
        "A at 1",
        cast(DRAIN, "A", name="Reply"),
        holds(lambda g: not g.A.alive),
    ),
    (
        law("If you would lose the game, instead tap ~."),
        cast(DRAIN, "A"),
        holds(lambda g: g.game.state.outcome.result == "draw"),
    ),
    (law(FLOOR), cast(BLAST, "A"), "A at 1", then(BLAST, "A"), ""),
    (law(FLOOR), cast("~ deals 3 damage to any target.", "A"), "A at 17"),
    (law(FLOOR), cast(DRAIN, "A"), holds(lambda g: not g.A.alive)),
    (
        law(FLOOR + "\nYou can't lose the game."),
        cast(DRAIN, "A"),
        then("~ deals 3 damage to any target.", "A"),
        "A at -8",
    ),
)
def test_losing(case):
    check(case)


WOLF = creature(
    "Wolf", "5/5", "As this creature transforms into Wolf, you gain 3 life.", "", "Wolf"
)
SHIFTER = two_faced("transform", creature("Hero", "1/1", "{0}: Transform Hero.", "{2}"), WOLF)
CURSE = card(
    "Curse",
    "",
    "Enchantment — Aura",
    "Enchant player\nAs this permanent transforms into Curse, attach it to a player.",
)
BLADE = (
    "As ~ becomes attached to a creature, choose a color.\n"
    "Equipped creature has protection from the last chosen color.\nEquip {0}"
)
LEECH = (
    'Enchanted creature has "If this creature would untap during your untap step, remove a +1/+1 '
    'counter from it instead. If you do, untap it."'
)
KEPT = "If one or more counters would be removed from ~, you gain that much life instead."
GROWN = "~ enters with two +1/+1 counters on it."


@cases(
    (
        has(two_faced("transform", creature("Hero", "1/1", "{0}: Transform Hero.", "{2}"), CURSE)),
        use("C"),
        "Hero named Curse, is Enchantment Aura, on C",
    ),
    (has(SHIFTER), use(), "Hero named Wolf, 5/5, is Creature Wolf; A at 23"),
    (
        has(SHIFTER),
        law("If a creature you control would transform, you gain 1 life instead."),
        use(),
        "A at 21",
    ),
    (
        has(BLADE, "Artifact — Equipment"),
        use("Bear", "Red"),
        "Hero on Bear; Bear has protection from the chosen color",
        cast("Ogres you don't control deal 3 damage to each Bear."),
        "",
    ),
    (
        has("Equip {0}", "Artifact — Equipment"),
        law("If an Equipment would become attached to a Bear, you gain 1 life instead."),
        use("Bear"),
        "A at 21",
        use("Knight"),
        "Hero on Knight",
    ),
    (
        law("Stun counters can't be removed from permanents your opponents control."),
        cast("Tap target creature and put a stun counter on it.", "Ogre"),
        "Ogre tapped, 1 stun",
        then("Untap target creature.", "Ogre"),
        "",
    ),
    (
        enters(f"{GROWN}\n{KEPT}"),
        "Hero under A, 4/4, 2 +1/+1",
        cast("Remove all +1/+1 counters from target creature.", "Hero"),
        "A at 22",
    ),
    (
        aura(
            "If enchanted creature would be destroyed, instead sacrifice ~ and that creature gains "
            "indestructible until end of turn.",
            "Bear",
        ),
        cast("Destroy target creature.", "Bear"),
        "Aura in graveyard; Bear has indestructible",
    ),
    (
        law("If you would get one or more {E}, you get that many plus one {E} instead."),
        cast("You get {E}{E}."),
        "A 3 energy",
        then("Each player gets a poison counter."),
        "A 1 poison; B 1 poison; C 1 poison",
    ),
)
def test_permanents_and_counters(case):
    check_everywhere(case)


@cases(
    (
        aura(LEECH, "Bear"),
        cast("Tap target creature. Put a +1/+1 counter on it.", "Bear"),
        OWN_UPKEEP,
        "Aura under A, on Bear",
    ),
    (
        aura(LEECH, "Bear"),
        cast("Tap target creature.", "Bear"),
        OWN_UPKEEP,
        "Aura under A, on Bear; Bear tapped",
        then("Untap target creature.", "Bear"),
        "Bear untapped",
    ),
)
def test_untapping(case):
    check_everywhere(case)
