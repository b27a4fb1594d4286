"""Keywords that the grammar has never met. Most are real ones, under another name."""

import json
import re

import pytest

from bot.cards.catalog import Catalog
from bot.cards.mtgjson import read_file
from bot.oracle import manual_abilities, readings
from bot.oracle.reminders.lending import lend_reminders
from tests.oracle.stock import GAIN, KILL
from tests.oracle.table import (
    FIGHT,
    attack,
    block,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    play,
    refused,
    respond,
    use,
)
from tests.support.cards import MTGJSON, needs_shared
from tests.support.made_up import creature

SWELL = "Swell 2 (Whenever this creature attacks, it gets +2/+2 until end of turn.)"
HEARTEN = "(To hearten 2, put two +1/+1 counters on a creature you control.)"
PERSEVERE = (
    "When this creature enters, it perseveres {0}. (Put {1} +1/+1 counters on it or create a "
    "{0}/{0} white Spirit creature token.)"
)
TRADE = "Trade {1} ({1}, Discard this card: You gain 3 life.)"
CRAVE = "Crave — {0}: You gain 1 life. (Activate each crave ability only once.)"


@cases(
    (has(f"Flying, {SWELL.lower()}"), attack(Hero="B"), "Hero tapped, 4/4"),
    (has(TRADE, zone="hand"), use(), "Hero in graveyard; A at 23; A taps a land"),
    (cast(f"Hearten 2, then you gain 1 life. {HEARTEN}", "Bear"), "Bear 2 +1/+1, 4/4; A at 21"),
    (
        cast(f"Each opponent heartens 2. {HEARTEN}", "B:Ogre"),
        "Ogre 2 +1/+1, 6/6; Golem 2 +1/+1, 3/7",
    ),
    (has(f"Hearten 2: {GAIN} {HEARTEN}"), use("Bear"), "Bear 2 +1/+1, 4/4; A at 21"),
    (enters(PERSEVERE.format(3, "three"), 1), "Hero under A; A gets 3/3 Spirit"),
    (
        cast("Destroy target artifact. Smite. (Tap target creature.)", "Relic", "Ogre"),
        "Relic in graveyard; Ogre tapped",
    ),
    (
        has(
            "Whenever you muse, each opponent loses 1 life.\n{0}: Muse. (Draw a card, then "
            "you gain 1 life.)"
        ),
        use(),
        "First in hand; A at 21; B at 19; C at 19",
    ),
    (
        cast(
            "Shackle target creature. (Until your next turn, that creature can't attack or block.)",
            "Ogre",
        ),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        "Bear tapped",
    ),
    (
        cast(
            "Target creature gains sting 2 until end of turn. (Whenever it attacks, "
            "defending player loses 2 life.)",
            "Bear",
        ),
        attack(Bear="B"),
        "Bear tapped, has sting; B at 18",
    ),
    (
        has(
            f"{GAIN}\nEcho back {{1}} (You may cast this card from your graveyard for its "
            "echo back cost. Then exile it.)",
            "Instant",
            zone="graveyard",
        ),
        play("Hero"),
        "Hero in exile; A at 21; A taps a land",
    ),
    (
        enters(
            "Boost {1} (You may pay an additional {1} as you cast this spell.)\nWhen ~ "
            "enters, if it was boosted, you gain 2 life.",
            True,
        ),
        "Hero under A; A at 22; A taps a land",
    ),
    (
        cast(
            "Create a Trinket token. (It's an artifact with "
            '"Sacrifice this token: You gain 2 life.")'
        ),
        use(name="Trinket"),
        "A at 22",
    ),
    (has(CRAVE), use(), refused(use()), "A at 21"),
    (
        enters(
            "Splint 2 (This creature enters with two +1/+1 counters on it. Whenever another "
            "creature enters, you may move a +1/+1 counter from this creature onto it.)"
        ),
        enters("", name="New"),
        "Hero under A, 1 +1/+1, 3/3; New under A, 1 +1/+1, 3/3",
    ),
    (
        has(
            "Shield {9} (Whenever this creature becomes the target of a spell or ability an "
            "opponent controls, counter it unless that player pays {9}.)"
        ),
        respond(KILL, "Hero"),
        "",
    ),
    (
        has(
            "{0}: Loom 2. (If this creature isn't towering, put two +1/+1 counters on it and it "
            "becomes towering.)\nAs long as this creature is towering, it has reach."
        ),
        use(),
        use(),
        "Hero 2 +1/+1, 4/4, has reach",
    ),
    (
        cast(
            "Muster Orcs 2, then muster Orcs 1. (To muster Orcs 2, put two +1/+1 counters on an "
            "Army you control. It's also an Orc. If you don't control an Army, create a 0/0 black "
            "Orc Army creature token first.)"
        ),
        "A gets 3/3 Orc Army 3 +1/+1",
    ),
)
def test_a_new_word_is_read_from_its_reminder(case):
    check_everywhere(case)


@pytest.mark.parametrize(
    "text",
    [
        "Swell 2",
        "Glide (This creature soars over the others.)",
        "Swell {2} (Whenever this creature attacks, it gets +1/+1 until end of turn.)",
        "Crave — {0}: You gain 1 life. (A crave ability costs life in place of mana.)",
        f"{SWELL}\nWhen this creature dies, create a 1/1 white Soldier creature token with "
        "swell 2.",
    ],
)
def test_what_is_not_wholly_told_stays_manual(text):
    assert manual_abilities(creature("Ox", text=text))


def test_the_reading_says_where_it_came_from():
    known, new = readings(creature("Ox", text=f"Flying\n{SWELL}"))
    assert ("reminder" in known.reading, "reminder text" in new.reading) == (False, True)


def beside(text, *others):
    """A card with that text, from a set that has the others."""
    rare = creature("Hero", text=text)
    return lend_reminders([rare, *(creature("Common", text=other) for other in others)])(rare)


BOTH = PERSEVERE.format(3, "three"), PERSEVERE.format(2, "two")
DYING = "When this creature dies, it perseveres X, where X is its power."


@cases(
    (has(beside("Swell 5", SWELL)), attack(Hero="B"), "Hero tapped, 7/7"),
    (
        has(beside("Other creatures you control have swell 1.", SWELL)),
        attack(Bear="B"),
        "Bear tapped, 3/3",
    ),
    (
        has(beside("Trade {G}{U}", TRADE), zone="hand"),
        use(),
        "Hero in graveyard; A at 23; A taps a land x2",
    ),
    (has(beside("Trade—Pay 1 life.", TRADE), zone="hand"), use(), "Hero in graveyard; A at 22"),
    (
        has(beside("{0}: Hearten 1.", f"{{1}}: Hearten 2. {HEARTEN}")),
        use("Bear"),
        "Bear 1 +1/+1, 3/3",
    ),
    (has(beside(DYING, *BOTH)), cast(KILL, "Hero"), "Hero in graveyard; A gets 2/2 Spirit"),
    (has(beside("Crave — {0}: You gain 5 life.", CRAVE)), use(), refused(use()), "A at 25"),
    (
        has(
            beside(
                "Rally Bears",
                "Rally Elves (Other Elves you control get +1/+1.)",
                "Rally Orcs (Other Orcs you control get +1/+1.)",
            )
        ),
        attack(Bear="B"),
        FIGHT,
        "Bear tapped; B at 17",
    ),
)
def test_a_card_that_omits_the_reminder_borrows_it(case):
    check_everywhere(case)


@pytest.mark.parametrize(
    ("text", "others"),
    [
        (DYING, BOTH[:1]),  # one card cannot show that both of its threes go with the number
        ("Seek", [f"Seek (When this creature dies, you gain {n} life.)" for n in (1, 2)]),
    ],
)
def test_nothing_is_borrowed_on_a_guess(text, others):
    assert manual_abilities(beside(text, *others))


def test_a_card_that_needs_no_reminder_is_left_as_printed():
    stone = 'Create two Food tokens. (The tokens are artifacts with "{T}: Add {C}.")'
    text = "When this creature dies, mill the top card of your library."
    assert beside(text, stone, SWELL, TRADE, CRAVE, *BOTH).front.text == text


@needs_shared
async def test_a_set_whose_keywords_are_renamed_still_plays_itself(tmp_path):
    names = {"mobiliz": "rampiz", "endur": "persever"}
    data = json.loads(read_file(MTGJSON / "TDM.json.xz"))
    for card in data["data"]["cards"]:
        for old, new in names.items():
            text = card.get("text", "").replace(old, new)
            card["text"] = text.replace(old.capitalize(), new.capitalize())
    (path := tmp_path / "NEW.json").write_text(json.dumps(data))
    renamed = await Catalog(str(MTGJSON), tmp_path, lend_reminders).load_file(path)
    lines = {
        line
        for card in renamed.cards
        if re.search("ampiz|ersever", card.front.text)
        for line in readings(card)
        if re.search(r"^Rampize \d$|perseveres [\dX]", line.text)
    }
    assert len(lines) >= 10
    assert [line.text for line in lines if "reminder text" not in line.reading] == []
