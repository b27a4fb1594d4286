"""Modes, targets that go away, and delayed triggers."""

from tests.oracle.stock import GAIN, KILL, PUMP, SOLDIER
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    attack,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    respond,
    then,
    until,
)

MODES = (
    "\n• You gain 1 life.\n• Destroy target artifact.\n"
    "• Target creature gets +1/+1 until end of turn. Untap it."
)


@cases(
    (cast(f"Choose one —{MODES}", 1, "Golem"), "Golem in graveyard"),
    (cast(f"Choose two —{MODES}", 0, 2, "Bear"), "A at 21; Bear 3/3"),
    (
        cast(f"Choose one or more —{MODES}", 0, 1, 2, "Relic", "Bear"),
        "A at 21; Relic in graveyard; Bear 3/3",
    ),
    (
        cast(
            "Choose one or both —\n• Tap target creature.\n"
            "• Target creature gets -1/-1 until end of turn.",
            0,
            1,
            "Ogre",
            "Ogre",
        ),
        "Ogre tapped, 3/3",
    ),
    (
        cast(
            "Choose one. If you control a Knight, you may choose both instead.\n"
            "• You gain 1 life.\n• Draw a card.",
            0,
            1,
        ),
        "A at 21; First in hand",
    ),
    (
        cast(
            "Choose one. If you control an Elf, you may choose both instead.\n"
            "• You gain 1 life.\n• Draw a card.",
            0,
            1,
        ),
        "A at 21",
    ),
    (enters(f"When ~ enters, choose one —{MODES}", 2, "Ogre"), "Hero under A; Ogre 5/5"),
    # CR 608.2b
    (
        cast(f"Choose two —{MODES}", 0, 1, "Golem", wait=True),
        respond(KILL, "Golem"),
        "Golem in graveyard",
    ),
    (
        cast(
            "Destroy target artifact. Destroy target enchantment. You gain 1 life.",
            "Golem",
            "Charm",
            wait=True,
        ),
        respond(KILL, "Golem"),
        "Golem in graveyard; Charm in graveyard; A at 21",
    ),
    (
        cast("Tap target creature. Draw a card.", "Ogre", wait=True),
        respond(
            "Exile target creature, then return it to the battlefield under its owner's control.",
            "Ogre",
        ),
        "",
    ),
    (
        cast("Destroy target creature with power 2 or less.", "Bird", wait=True),
        respond(PUMP, "Bird"),
        "Bird 4/4",
    ),
    (
        cast("Each of up to two target creatures gets +1/+1 until end of turn.", "Bear", "Ogre"),
        "Bear 3/3; Ogre 5/5",
    ),
    (cast("Tap one or more target creatures.", "Bear", "Ogre"), "Bear tapped; Ogre tapped"),
    (cast("Up to two target opponents each lose 1 life.", "B", "C"), "B at 19; C at 19"),
    (cast(f"Choose up to one —\n• {GAIN}\n• Draw a card.", GAIN), "A at 21"),
    (
        cast("Tap target creature and up to two other target creatures.", "Ogre", "Ogre", "Bird"),
        "Ogre tapped; Bird tapped",
    ),
    (
        has("Whenever ~ attacks, ~ and another target creature each get +1/+1 until end of turn."),
        attack("Bear", Hero="B"),
        "Hero tapped, 3/3; Bear 3/3",
    ),
)
def test_modes_and_targets(case):
    check(case)


BLINK = (
    "Exile target creature. "
    "Return that card to the battlefield under its owner's control at the beginning of the next "
    "end step."
)


@cases(
    (cast(BLINK, "Ogre"), "Ogre in exile", END, "Ogre under B"),
    (END, cast(BLINK, "Ogre"), NEXT_TURN, "Ogre in exile", END, "Ogre under B"),
    (cast(f"Create two {SOLDIER}s. Exile them at the beginning of the next end step."), END, ""),
    (
        cast(
            "Return target creature card from your graveyard to the battlefield. "
            "Sacrifice it at the beginning of the next end step."
        ),
        "Ghost under A",
        END,
        "Ghost in graveyard",
    ),
    # CR 603.7c: it has become another object.
    (
        cast("Tap target creature. Destroy it at the beginning of the next end step.", "Ogre"),
        then(
            "Exile target creature, then return it to the battlefield under its owner's control.",
            "Ogre",
        ),
        END,
        "",
    ),
    (
        cast("Tap target creature. Sacrifice it at the beginning of the next end step.", "Bear"),
        respond("Gain control of target creature.", "Bear"),
        END,
        "Bear under B, tapped",
    ),
    (
        cast("Draw a card at the beginning of the next turn's upkeep."),
        END,
        "",
        until("upkeep"),
        "First in hand",
    ),
    (
        cast("At the beginning of your next upkeep, you gain 2 life."),
        until("upkeep"),
        "A at 22",
        NEXT_TURN,
        NEXT_TURN,
        "",
    ),
    (
        cast("Whenever a creature dies this turn, you gain 1 life."),
        then("Destroy all creatures with power 1."),
        "Bird in graveyard; Golem in graveyard; A at 22",
        NEXT_TURN,
        respond(KILL, "Ogre"),
        "Ogre in graveyard",
    ),
    (
        cast("Until end of turn, whenever a creature you control attacks, you gain 1 life."),
        attack(Bear="B", Knight="B"),
        "Bear tapped; Knight tapped; A at 22",
    ),
    (
        cast(
            "Tap target creature. "
            "When that creature dies this turn, you gain life equal to its power.",
            "Ogre",
        ),
        then(KILL, "Ogre"),
        "Ogre in graveyard; A at 24",
    ),
    (
        cast(
            "Choose target creature. "
            "When that creature dies this turn, return it to the battlefield under your control.",
            "Ogre",
        ),
        then(KILL, "Ogre"),
        "Ogre under A",
    ),
    (
        has("When ~ dies, return it to its owner's hand at the beginning of the next end step."),
        cast(KILL, "Hero"),
        "Hero in graveyard",
        END,
        "Hero in hand",
    ),
    (
        has("When ~ dies, return it to its owner's hand at the beginning of the next end step."),
        cast(KILL, "Hero"),
        then("Exile all graveyards."),
        END,
        "Hero in exile; Ghost in exile; Echo in exile; Zombie in exile; Spell in exile",
    ),
    (
        has(
            "Whenever ~ blocks or becomes blocked by a creature, destroy that creature at end of "
            "combat."
        ),
        attack(Hero="B"),
        block(Ogre="Hero"),
        "Hero tapped",
        FIGHT,
        "Hero in graveyard; Ogre in graveyard",
    ),
    (
        cast(
            "Exile target creature. "
            "At the beginning of the next end step, return that card to the battlefield under "
            "its owner's control with a +1/+1 counter on it.",
            "Ogre",
        ),
        END,
        "Ogre 1 +1/+1, 5/5",
    ),
    (
        cast("At the beginning of the next end step, you gain X life.", cost="{X}", x=2),
        END,
        "A at 22; A taps a land x2",
    ),
)
def test_delayed_triggers(case):
    check(case)
