"""Targets that go together, exchanges, and names within names."""

from tests.oracle.stock import HERO, KILL
from tests.oracle.table import (
    END,
    aimed,
    attack,
    aura,
    cases,
    cast,
    check,
    enters,
    has,
    refused,
    respond,
    then,
    until,
)

_CANNIBAL = (
    "Choose two target creatures controlled by the same player. Exile one of those creatures and"
    " put two +1/+1 counters on the other."
)
_TRIAL = (
    "Choose two target creatures controlled by the same opponent. That player chooses one of "
    "those creatures. "
    "~ deals 5 damage to that creature, and the other gets -1/-0 until end of turn."
)
_DUEL = (
    "Choose two target creatures that share no creature types. Those creatures fight each other."
)
_GAUNTLETS = (
    "Exchange control of target artifact or creature and another target permanent that shares "
    "one of those types with it. "
    "If those permanents are exchanged this way, you gain 1 life."
)
_JUXTAPOSE = (
    "You and target player exchange control of the creature you each control with the highest "
    "mana value. Then exchange "
    "control of artifacts the same way. If two or more permanents a player controls are tied for"
    " highest, their controller chooses one of them."
)
_RANSOM = (
    "Each player may tap any number of untapped white creatures they control. For each creature "
    "tapped this way, that player "
    "chooses up to two artifacts. Then destroy all artifacts that weren't chosen this way by any"
    " player."
)


def _held(text):
    return has(text, "Instant", zone="hand")


@cases(
    (cast(_CANNIBAL, "Ogre", "Bird", "Ogre"), "Ogre in exile; Bird 3/3, 2 +1/+1"),
    (_held(_CANNIBAL), refused(aimed("Hero", "Bear", "Ogre"))),
    (
        cast(_CANNIBAL, "Ogre", "Bird", wait=True),
        then("Gain control of target creature.", "Bird"),
        "Bird under A",
    ),
    (cast(_TRIAL, "Ogre", "Bird", "B:Bird"), "Bird in graveyard; Ogre 3/4"),
    (
        cast(_TRIAL, "Ogre", "Bird", wait=True),
        then(KILL, "Bird"),
        "Bird in graveyard; Ogre in graveyard",
    ),
    (
        cast(
            "Choose two target creatures an opponent controls. That player chooses and "
            "sacrifices one of those creatures. Put a -1/-1 counter on the other.",
            "Ogre",
            "Bird",
            "B:Bird",
        ),
        "Bird in graveyard; Ogre 3/3, 1 -1/-1",
    ),
    (cast(_DUEL, "Bear", "Bird"), "Bird in graveyard; Bear 1 damage"),
    (_held(_DUEL), has("Changeling", name="Mimic"), refused(aimed("Hero", "Bear", "Mimic"))),
    (cast(_GAUNTLETS, "Relic", "Golem"), "Relic under C; Golem under A; A at 21"),
    (cast(_GAUNTLETS, "Bear", "Knight"), ""),
    (_held(_GAUNTLETS), refused(aimed("Hero", "Relic", "Ogre"))),
    (cast(_JUXTAPOSE, "B"), "Knight under B; Ogre under A"),
    (cast(_RANSOM, "Knight", "Relic"), "Knight tapped; Golem in graveyard"),
    (
        cast(
            "Bears you control get +2/+1 until end of turn. Other creatures you control get "
            "+1/+1 until end of turn."
        ),
        "Bear 4/3; Knight 4/4",
    ),
    (cast("You get an amount of {E} equal to the number of creatures you control."), "A 2 energy"),
    (has("Level up {1}"), cast("Tap each creature with level up."), "Hero tapped"),
    (
        cast("You get {E}{E}.", by="B"),
        then("Remove a counter from target permanent or opponent.", "B"),
        "B 1 energy",
    ),
    (
        cast("You get {E}{E}.", by="B"),
        has(
            "Whenever ~ deals combat damage to a player, remove a counter from another target "
            "permanent or opponent."
        ),
        attack(Hero="B"),
        until("main2", "B"),
        "Hero tapped; B at 18; B 1 energy",
    ),
    (
        _held("Tap two target creatures an opponent controls."),
        refused(aimed("Hero", "Ogre", "Golem")),
    ),
    (
        cast("Tap two target creatures your opponents control.", "Ogre", "Golem"),
        "Ogre tapped; Golem tapped",
    ),
    (
        cast("Put two stun counters on target artifact.", "Golem"),
        then(
            "Destroy target artifact. If that artifact had counters on it, put that many +1/+1 "
            "counters or charge counters on an artifact you control.",
            "Golem",
            "Charge",
        ),
        "Golem in graveyard; Relic 2 charge",
    ),
    (
        enters(
            "You may have ~ enter as a copy of a creature you control, except it's an artifact "
            "creature in addition to its other types, and its power and toughness are equal to "
            "~'s power and toughness.",
            True,
            "Bear",
            size="7/7",
        ),
        f"{HERO}, named Bear, is Artifact Creature Bear, is G",
    ),
    (
        aura("", "Bear"),
        cast("Tap each creature with another Aura attached to it."),
        "Aura under A, on Bear; Bear tapped",
    ),
)
def test_things_that_go_together(case):
    check(case)


@cases(
    (
        has(
            'When ~ dies, create a 3/3 blue Fish creature token with "When this creature dies, '
            "create a 6/6 blue Whale creature token with 'When this creature dies, you gain 9 "
            "life.'\""
        ),
        cast(KILL, "Hero"),
        "Hero in graveyard; A gets 3/3 Fish",
        then("Destroy all tokens."),
        "A gets 6/6 Whale",
        respond("Destroy all tokens."),
        "A at 29",
    ),
    (
        enters("When ~ enters, create Hero Twin, a legendary 3/4 red Human creature token."),
        f"{HERO}; A gets 3/4 Hero Twin",
    ),
    (
        cast(
            'Create a 3/1 red Elemental creature token named Spark. It has haste and "At the '
            'beginning of the end step, sacrifice Spark. You gain 1 life."'
        ),
        END,
        "A at 21",
    ),
    (
        has(
            "When ~ dies, return her to the battlefield under her owner's control with a +1/+1 "
            "counter on her. She loses all abilities and gains haste."
        ),
        cast(KILL, "Hero"),
        "Hero 3/3, 1 +1/+1, has haste",
        then(KILL, "Hero"),
        "Hero in graveyard",
    ),
)
def test_names_and_quotations(case):
    check(case)
