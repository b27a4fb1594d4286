"""Counters by kind, and Auras and Equipment that are moved about."""

from tests.oracle.stock import BLINK, HERO
from tests.oracle.table import (
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    refused,
    respond,
    then,
    use,
)

_TWO_KINDS = cast(
    "Put two +1/+1 counters and a charge counter on target creature.", "Bear", name="Reply"
)
_SET_UP = _TWO_KINDS, "Bear 4/4, 2 +1/+1, 1 charge"
_ANOTHER = (
    "For each kind of counter on target permanent or player, give that permanent or player "
    "another counter of that kind."
)
_CLOCKWORK = has(
    "{0}: Put up to three +1/+0 counters on ~. "
    "This ability can't cause the total number of +1/+0 counters on ~ to be greater than four."
)
_TIDAL = has(
    "As long as there is exactly one tide counter on ~, it gets -1/-1.\n{0}: Put a tide counter "
    "on ~."
)
_WAITING = has("Suspend 3—{0}", zone="hand")


@cases(
    (*_SET_UP, cast(_ANOTHER, "Bear"), "Bear 5/5, 3 +1/+1, 2 charge"),
    (cast("Each opponent gets a poison counter."), then(_ANOTHER, "B"), "B 2 poison; C 1 poison"),
    (
        *_SET_UP,
        cast(
            "For each kind of counter on target permanent, put another counter of that kind on "
            "it or remove one from it.",
            "Bear",
            "Put another on",
            "Remove one",
        ),
        "Bear 5/5, 3 +1/+1, 0 charge",
    ),
    (
        *_SET_UP,
        cast("Double the number of each kind of counter on target permanent.", "Bear"),
        "Bear 6/6, 4 +1/+1, 2 charge",
    ),
    (
        *_SET_UP,
        cast(
            "Choose a counter on target permanent or suspended card. Remove that counter from "
            "that permanent or card or put another of those counters on it.",
            "Bear",
            "charge",
            "Put another on",
        ),
        "Bear 2 charge",
    ),
    (
        *_SET_UP,
        cast(
            "Move all counters from target creature onto another target creature.", "Bear", "Ogre"
        ),
        "Bear 2/2, 0 +1/+1, 0 charge; Ogre 6/6, 2 +1/+1, 1 charge",
    ),
    (
        *_SET_UP,
        cast("You gain 1 life for each kind of counter among creatures you control."),
        "A at 22",
    ),
    (*_SET_UP, cast("Tap each creature with two or more +1/+1 counters on it."), "Bear tapped"),
    (*_SET_UP, cast("Tap each creature with two or more charge counters on it."), ""),
    (*_SET_UP, cast("Tap each creature that has a charge counter on it."), "Bear tapped"),
    (*_SET_UP, cast("If a creature has a charge counter on it, you gain 1 life."), "A at 21"),
    (
        *_SET_UP,
        cast("Tap each creature that you've put one or more +1/+1 counters on this turn."),
        "Bear tapped",
    ),
    (
        *_SET_UP,
        respond(
            "Tap each creature that you've put one or more +1/+1 counters on this turn.",
            name="Sequel",
        ),
        "",
    ),
    (
        *_SET_UP,
        cast(
            "You gain 1 life for each +1/+1 counter you've put on creatures under your control "
            "this turn."
        ),
        "A at 22",
    ),
    (
        *_SET_UP,
        cast(
            "Put a +1/+1 counter on target creature, then tap each creature that had a +1/+1 "
            "counter put on it this way.",
            "Ogre",
        ),
        "Ogre 5/5, 1 +1/+1, tapped",
    ),
    (
        cast("Put a +0/+1 counter or a +1/+0 counter on target creature.", "Bear", "+1/+0"),
        "Bear 3/2, 1 +1/+0",
    ),
    (
        cast("Put a flying, lifelink, or +1/+1 counter on target creature.", "Bear", "Lifelink"),
        "Bear has lifelink, 1 lifelink",
    ),
    (_CLOCKWORK, use(3), "Hero 5/2, 3 +1/+0", use(1), "Hero 6/2, 4 +1/+0", use(), ""),
    (_TIDAL, use(), "Hero 1/1, 1 tide", use(), "Hero 2/2, 2 tide"),
    (
        has(
            "Remove X ki counters from ~: For each counter removed, ~ gets +2/+0 until end of turn."
        ),
        cast("Put three ki counters on target creature.", "Hero"),
        use(x=2),
        "Hero 6/2, 1 ki",
    ),
    (
        cast(
            "Each opponent gets a poison counter. You gain 1 life for each poison counter your "
            "opponents have."
        ),
        "A at 22; B 1 poison; C 1 poison",
    ),
    (
        _WAITING,
        use(),
        "Hero in exile",
        cast("Remove three time counters from target permanent or suspended card.", "Hero", True),
        f"{HERO}, has haste",
    ),
    (
        _WAITING,
        use(),
        "Hero in exile",
        has(
            "Remove a time counter from a permanent you control or suspended card you own: You "
            "gain 1 life.",
            name="Rift",
        ),
        use(name="Rift"),
        "A at 21",
    ),
)
def test_counters(case):
    check(case)


_GROWTH = aura("Enchanted creature gets +1/+1.", "Bear"), "Aura under A, on Bear; Bear 3/3"
_BLADE = has("Equip {0}\nUnattach ~: You gain 1 life.", "Artifact — Equipment")
_HEAVY = has(
    "Equip {0}\n~ can be attached only to a creature with power 3 or greater.",
    "Artifact — Equipment",
)


@cases(
    (
        *_GROWTH,
        cast(
            "Attach target Aura attached to a creature or land to another permanent of that type.",
            "Aura",
            "Ogre",
        ),
        "Aura on Ogre; Bear 2/2; Ogre 5/5",
    ),
    (
        aura("", "Bog", on="permanent"),
        "Aura under A, on Bog",
        cast(
            "Attach target Aura attached to a permanent to another permanent with the same "
            "controller.",
            "Aura",
            "Charm",
        ),
        "Aura on Charm",
    ),
    (
        *_GROWTH,
        cast(
            "Attach target Aura attached to a permanent to another permanent with the same "
            "controller.",
            "Aura",
        ),
        "Aura on Knight; Bear 2/2; Knight 4/4",
    ),
    (
        _BLADE,
        refused(use(index=1)),
        use("Bear"),
        "Hero on Bear",
        use(index=1),
        "Hero on nothing; A at 21",
    ),
    (
        _BLADE,
        use("Bear"),
        "Hero on Bear",
        cast("Unattach all Equipment from target creature.", "Bear"),
        "Hero on nothing",
    ),
    (_HEAVY, use("Bear"), "", use("Knight"), "Hero on Knight"),
    (
        _BLADE,
        use("Bear"),
        "Hero on Bear",
        cast("Destroy target creature. Tap all Equipment that were attached to it.", "Bear"),
        "Bear in graveyard; Hero tapped, on nothing",
    ),
    (*_GROWTH, cast("Tap each creature that's enchanted by Auras you control."), "Bear tapped"),
    (
        *_GROWTH,
        cast("If an Aura is attached to a creature you control, you gain 1 life."),
        "A at 21",
    ),
    (
        has("Whenever an Aura becomes attached to ~, you gain 1 life."),
        aura("", "Hero"),
        "Aura under A, on Hero; A at 21",
    ),
    (has("Whenever an Aura becomes attached to ~, you gain 1 life."), *_GROWTH),
)
def test_attachments(case):
    check(case)


_GRAFT = has(
    "Equip {0}\nWhenever ~ becomes unattached from a permanent, sacrifice that permanent.",
    "Artifact — Equipment",
)


@cases(
    (_GRAFT, use("Bear"), "Hero on Bear", use("Knight"), "Hero on Knight; Bear in graveyard"),
    (
        _GRAFT,
        use("Bear"),
        cast("Destroy target artifact.", "Hero"),
        "Hero in graveyard; Bear in graveyard",
    ),
    (_GRAFT, cast("Destroy target artifact.", "Hero"), "Hero in graveyard"),
    (_GRAFT, use("Bear"), cast(BLINK, "Bear"), ""),
)
def test_becoming_unattached(case):
    check_everywhere(case)
