"""Permanents and players, as they stand against others."""

from tests.oracle.stock import HERO
from tests.oracle.table import (
    OWN_UPKEEP,
    RESOLVE,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    is_manual,
    use,
)

_DEFECTS = (
    "At the beginning of your upkeep, if a player {} than each other player, "
    "the player {} gains control of ~."
)
_TO_THE_RICHEST = has(_DEFECTS.format("has more life", "with the most life"))
_RINGERS = "Destroy two target creatures unless either one is a color the other isn't."
_WEAKEST = (
    "Destroy target creature if it has the least power or is tied for least power "
    "among creatures on the battlefield."
)
_KIN = "If you control three or more creatures that share a creature type, you gain 1 life."
_DEFIANT = (
    "Enchanted creature gets +3/+3 unless it shares a color with the most common color "
    "among all permanents or a color tied for most common."
)


@cases(
    (
        _TO_THE_RICHEST,
        cast("Target player gains 1 life.", "C"),
        OWN_UPKEEP,
        RESOLVE,
        "C at 21; Hero under C",
    ),
    (_TO_THE_RICHEST, cast("You lose 1 life."), OWN_UPKEEP, RESOLVE, "A at 19"),
    (
        has(_DEFECTS.format("controls more enchantments", "who controls the most enchantments")),
        OWN_UPKEEP,
        RESOLVE,
        "Hero under B",
    ),
)
def test_the_leader(case):
    check_everywhere(case)


@cases(
    (cast("Each player who controls the most creatures gains 1 life."), "A at 21; B at 21"),
    (cast("If you have less life than an opponent, you gain 6 life."), ""),
    (cast("You lose 1 life. If you have less life than an opponent, you gain 6 life."), "A at 25"),
    (cast("If you control fewer creatures than each opponent, you gain 1 life."), ""),
    (
        cast("If you control fewer creatures than each opponent, you gain 1 life.", by="C"),
        "C at 21",
    ),
    (cast("If an opponent controls fewer creatures than you, you gain 1 life."), "A at 21"),
    (cast("You lose 7 life. Each player with exactly 13 life gains 1 life."), "A at 14"),
    (cast("Each 1/1 creature gets +1/+2 until end of turn."), "Bird 2/3"),
    (cast("Tap each creature with toughness greater than its power."), "Golem tapped"),
    (cast(_WEAKEST, "Bird"), "Bird in graveyard"),
    (cast(_WEAKEST, "Bear"), ""),
    (
        cast("Destroy target creature if no other creature has greater power.", "Ogre"),
        "Ogre in graveyard",
    ),
    (cast("Destroy target creature if no other creature has greater power.", "Knight"), ""),
    (
        cast(
            "Destroy the creature with the least power. It can't be regenerated. "
            "If two or more creatures are tied for least power, you choose one of them.",
            "Golem",
        ),
        "Golem in graveyard",
    ),
    (
        enters("When ~ enters, tap each creature with greater power."),
        f"{HERO}; Knight tapped; Ogre tapped",
    ),
    (cast(_RINGERS, "Bear", "Ogre"), ""),
    (has("", cost="{R}"), cast(_RINGERS, "Hero", "Ogre"), "Hero in graveyard; Ogre in graveyard"),
    (has("", "Creature — Bear"), cast(_KIN), ""),
    (has("", "Creature — Bear"), has("Changeling", name="Mimic"), cast(_KIN), "A at 21"),
    (
        cast(
            "You gain X life, where X is the greatest number of creatures you control that have "
            "a creature type in common."
        ),
        "A at 21",
    ),
    (aura(_DEFIANT, "Bird"), "Aura under A, on Bird"),
    (aura(_DEFIANT, "Bear"), "Aura under A, on Bear; Bear 5/5"),
    (
        cast(
            "If blue is the most common color among all permanents or is tied for most common, "
            "you gain 1 life."
        ),
        "A at 21",
    ),
    (
        cast(
            "If red is the most common color among all permanents or is tied for most common, "
            "you gain 1 life."
        ),
        "",
    ),
    (cast("If all creatures you control are white, you gain 1 life."), ""),
    (cast("If all artifacts you control are colorless, you gain 1 life."), "A at 21"),
)
def test_comparisons(case):
    check(case)


def test_a_tie_needs_someone_to_settle_it():
    assert is_manual([cast("Destroy the creature with the least power.")])


_BRAWL = (
    "Choose target creature you control and target creature you don't control. {} fight each other."
)


@cases(
    (
        cast(_BRAWL.format("Then those creatures"), "Knight", "Ogre"),
        "Knight in graveyard; Ogre 3 damage",
    ),
    (
        cast(_BRAWL.format("The chosen creatures"), "Bear", "Bird"),
        "Bird in graveyard; Bear 1 damage",
    ),
    (
        cast("Choose any target. Scry 0. ~ deals 2 damage to that permanent or player.", "B"),
        "B at 18",
    ),
    (
        cast("Destroy all green creatures or all white creatures.", "All white creatures"),
        "Knight in graveyard",
    ),
    (cast("Tap each black or artifact creature."), "Golem tapped"),
    (
        cast("Tap each artifact, creature, and enchantment with mana value 2."),
        "Bear tapped; Relic tapped",
    ),
    (
        has("", "Snow Creature — Yeti"),
        cast("Snow and Bear creatures you control get +1/+1 until end of turn."),
        "Hero 3/3; Bear 3/3",
    ),
    (cast("Tap target enchanted creature or artifact creature.", "Golem"), "Golem tapped"),
    (
        cast("Tap target creature and a second target creature.", "Bear", "Ogre"),
        "Bear tapped; Ogre tapped",
    ),
    (
        has("{0}: Tap target creature. Untap each creature other than that creature or ~."),
        cast("Tap all creatures you control."),
        use("Bear"),
        "Bear tapped; Hero tapped",
    ),
)
def test_things_taken_together(case):
    check(case)
