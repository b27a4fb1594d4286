from tests.oracle.table import cases, cast, check, enters, has, play, then, use

EDITION = "commander"
KILL = "Destroy target legendary creature."


def chief(text=""):
    return enters(text, line="Legendary Creature — Vampire", name="Chief")


def law(text, **details):
    return has(text, "Enchantment", name="Law", **details)


SENT_HOME = cast(KILL, "Chief", True)
EMINENT = (
    "Whenever you cast a Bear spell, if ~ is in the command zone or on the battlefield, you gain "
    "1 life."
)


@cases(
    (law("Commander creatures you control get +2/+2."), chief(), "Chief under A, 4/4"),
    (
        chief(),
        cast("Tap each noncommander creature you control."),
        "Chief under A; Bear tapped; Knight tapped",
    ),
    (
        law("Whenever you cast your commander, you gain 1 life."),
        chief(),
        SENT_HOME,
        play("Cub"),
        play("Chief"),
        "Chief under A; Cub under A; A taps a land; A at 41",
    ),
    (
        chief(),
        cast(
            "Target player returns each commander they control from the battlefield to the command "
            "zone.",
            "A",
        ),
        "Chief in command",
    ),
    (
        chief(),
        "Chief under A",
        cast("Return target commander you own from the battlefield to your hand.", "Chief", False),
        "Chief in hand",
    ),
    (
        chief(),
        SENT_HOME,
        "Chief in command",
        then("Put your commander into your hand from the command zone.", False),
        "Chief in hand",
    ),
    (
        chief("{0}: Put ~ onto the battlefield from the command zone."),
        SENT_HOME,
        "Chief in command",
        use(name="Chief"),
        "Chief under A",
    ),
    (
        chief(),
        SENT_HOME,
        play("Chief"),
        then(
            "You gain 1 life for each time you've cast your commander from the command zone this "
            "game."
        ),
        "Chief under A; A at 41",
    ),
    (
        enters("", line="Legendary Creature — Elf", name="Chief", cost="{2}"),
        SENT_HOME,
        "Chief in command; A taps a land x2",
        then(
            "You gain X life, where X is the mana value of a commander you own on the "
            "battlefield or in the command zone."
        ),
        "A at 42",
        cast(
            "You may cast your commander from the command zone without paying its mana cost.",
            True,
            name="Reply",
        ),
        "Chief under A",
    ),
    (
        chief(EMINENT),
        SENT_HOME,
        play("Cub"),
        "Chief in command; Cub under A; A taps a land; A at 41",
    ),
    (
        chief(EMINENT),
        cast(KILL, "Chief", False),
        play("Cub"),
        "Chief in graveyard; Cub under A; A taps a land",
    ),
    (chief(), cast("Return target commander to the command zone.", "Chief"), "Chief in command"),
)
def test_commanders(case):
    check(case, EDITION, reloading=True)


def test_there_are_none_in_other_editions():
    check((law("Commander creatures you control get +2/+2."), chief(), "Chief under A"))
