"""Cards picked together: limits on the lot, and lists that share a place."""

from tests.oracle.table import MANUAL, aimed, cases, cast, check, has, refused, use
from tests.support.made_up import card, creature


def buried(name, cost="{1}", kind="Spirit", by="A"):
    return has(creature(name, "1/1", cost=cost, kind=kind), zone="graveyard", by=by)


def in_hand(text):
    return has(text, "Instant", name="Spell", zone="hand")


CHEAP = (
    "Return up to three target creature cards with total mana value 3 or less from your graveyard "
    "to the battlefield."
)
KIN = (
    "Return two target creature cards that share a creature type from your graveyard to your hand."
)
SOIL = "Exile two creature cards from a single graveyard: You gain 1 life."


@cases(
    (
        buried("Wisp"),
        buried("Shade", "{2}"),
        in_hand(CHEAP),
        refused(aimed("Spell", "Ghost", "Shade")),
        aimed("Spell", "Ghost", "Wisp"),
        "Ghost under A; Wisp under A",
    ),
    (
        buried("Mole", kind="Mole"),
        buried("Wisp"),
        in_hand(KIN),
        refused(aimed("Spell", "Ghost", "Mole")),
        aimed("Spell", "Ghost", "Wisp"),
        "Ghost in hand; Wisp in hand",
    ),
    (  # CR 702.73a: the changeling shares a type with the Bear, but belongs with the Elves
        has("Changeling", "Creature — Shapeshifter"),
        has("", "Creature — Bear", name="Grizzly"),
        has("", "Creature — Elf", name="Scout"),
        has("", "Creature — Elf", name="Druid"),
        cast("Destroy target creature.", "Bear"),
        has(
            "Tap three untapped creatures you control that share a creature type: You gain 1 life.",
            "Artifact",
            name="Drum",
        ),
        use(name="Drum"),
        "Bear in graveyard; Hero tapped; Scout tapped; Druid tapped; A at 21",
    ),
    (buried("Mole", kind="Mole"), in_hand(KIN), refused(aimed("Spell", "Ghost", "Mole")), ""),
    (
        buried("Mole", kind="Mole"),
        in_hand(
            "Return up to three target creature cards of the creature type of your choice from "
            "your graveyard to your hand."
        ),
        refused(aimed("Spell", "Ghost", "Mole")),
        aimed("Spell", "Mole"),
        "Mole in hand",
    ),
    (  # nothing is left that goes with the first, so nothing more is asked
        buried("Shade", "{3}"),
        cast(
            "Return up to two creature cards with total mana value 4 or less from your graveyard "
            "to the battlefield.",
            "Shade",
            "Ghost",
        ),
        "Shade under A",
    ),
    (has(SOIL), refused(use()), ""),
    (has(SOIL), buried("Wisp", by="B"), use(), "A at 21; Wisp in exile; Zombie in exile"),
    (  # the first graveyard has too few
        buried("Wisp", by="B"),
        in_hand("Exile two target creature cards from a single graveyard."),
        aimed("Spell", "Wisp", "Zombie"),
        "Wisp in exile; Zombie in exile",
    ),
    (
        cast(
            "Search your library for up to two basic land cards with different names, put them "
            "into your hand, then shuffle.",
            "Forest",
            "Island",
        ),
        "A Forest in hand; A Island in hand",
    ),
    (
        has(card("Idol", "{4}", "Artifact"), zone="library"),
        cast(
            "Search your library for any number of artifact cards with total mana value 4 or "
            "less, put them into your hand, then shuffle.",
            "Idol",
            "Fourth",
        ),
        "Idol in hand",
    ),
    (
        cast(
            "Return up to one target creature card and up to one target sorcery card from your "
            "graveyard to your hand.",
            "Ghost",
            "Echo",
        ),
        "Echo in hand; Ghost in hand",
    ),
    (
        cast("Return a creature card and a sorcery card from your graveyard to your hand."),
        "Echo in hand; Ghost in hand",
    ),
    (
        cast("Put a creature card from your hand or graveyard onto the battlefield.", "Ghost"),
        "Ghost under A",
    ),
    (
        cast("Target opponent exiles a creature they control and their graveyard.", "B", "B:Bird"),
        "Bird in exile; Zombie in exile",
    ),
    (
        buried("Shade", "{3}"),
        in_hand(
            "Return up to two target creature cards each with mana value 2 or less from your "
            "graveyard to your hand."
        ),
        refused(aimed("Spell", "Shade")),
        aimed("Spell", "Ghost"),
        "Ghost in hand",
    ),
    (MANUAL, cast("Exile all creature cards with different names from your graveyard.")),
    (
        in_hand("Destroy two target creatures with total power 4 or less."),
        refused(aimed("Spell", "Bear", "Knight")),
        aimed("Spell", "Bear", "Bird"),
        "Bear in graveyard; Bird in graveyard",
    ),
)
def test_cards_picked_together(case):
    check(case)
