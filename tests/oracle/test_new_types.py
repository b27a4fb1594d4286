"""Creature types that the bot has never met."""

import json
import re

import pytest

from bot.cards.mtgjson import parse_set, read_file
from bot.oracle import manual_abilities, readings
from bot.oracle.reminders.lending import lend_reminders
from tests.oracle.table import cases, cast, check_everywhere, enters, has, then, use
from tests.support.cards import MTGJSON, needs_shared
from tests.support.made_up import card, creature, instant

QUOKKA = creature("Hopper", kind="Quokka Scout")
HOPPER = has(QUOKKA)


def in_the_set(it, *others):
    return lend_reminders([it, *(others or [QUOKKA])])(it)


def spell(text, *answers):
    return cast(in_the_set(instant("Spell", text)), *answers)


@cases(
    (HOPPER, spell("Quokkas you control get +1/+1 until end of turn."), "Hopper 3/3"),
    (HOPPER, spell("Tap target Quokka. That creature gets +1/+0."), "Hopper tapped, 3/2"),
    (HOPPER, spell("Tap all non-Quokka creatures you control."), "Bear tapped; Knight tapped"),
    (HOPPER, has("Changeling"), spell("Tap each Quokka."), "Hopper tapped; Hero tapped"),
    (HOPPER, spell("Tap each Quokka or Bear creature."), "Hopper tapped; Bear tapped"),
    (
        HOPPER,
        enters("Other Quokkas you control get +1/+0.", line="Creature — Quokka"),
        "Hero under A; Hopper 3/2",
    ),
    (  # its name is also its type
        HOPPER,
        has("{0}: Tap another target Quokka.", "Creature — Quokka", name="Quokka"),
        use(name="Quokka"),
        "Hopper tapped",
    ),
    (cast("Create a 1/1 green Quokka creature token."), "A gets 1/1 Quokka"),
    (
        HOPPER,
        cast("Choose a creature type. Tap all creatures of the chosen type.", "Quokka"),
        "Hopper tapped",
    ),
    (
        HOPPER,
        cast("Target creature becomes a Frog until end of turn.", "Hopper"),
        "Hopper is Creature Frog",
    ),
    (
        has("", "Creature — Quokka"),
        HOPPER,
        then("Tap target creature and all creatures that share a creature type with it.", "Hero"),
        "Hero tapped; Hopper tapped",
    ),
)
def test_a_new_type_is_a_creature_type(case):
    check_everywhere(case)


@pytest.mark.parametrize(
    "other",
    [
        creature("Plain"),
        card("Gadget", "{1}", "Artifact — Quokka"),  # which may have rules of its own
        card("Gadget", "{1}", "Artifact Creature — Quokka Golem", size="1/1"),
    ],
)
def test_a_word_that_no_creature_type_line_explains_stays_unread(other):
    assert manual_abilities(in_the_set(instant("Spell", "Tap target Quokka."), other))


@needs_shared
def test_a_set_whose_types_are_renamed_reads_the_same():
    def renamed(text):
        text = re.sub(r"\bRabbit(s?)\b", r"Quokka\1", text)
        return re.sub(r"\bBat(s?)\b", r"Tapir\1", text)

    data = json.dumps(json.loads(read_file(MTGJSON / "BLB.json.xz")), ensure_ascii=False)
    old, new = (parse_set(text.encode()).cards for text in (data, renamed(data)))
    lend = lend_reminders(new)
    tribal = [(a, b) for a, b in zip(old, new, strict=True) if a.front.text != b.front.text]
    assert len(tribal) >= 15
    for before, after in tribal:
        expected = [renamed(line.reading) for line in readings(before)]
        assert [line.reading for line in readings(lend(after))] == expected
