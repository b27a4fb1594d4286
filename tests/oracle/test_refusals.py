"""Wording that is left to the players, because the nearest phrase would play it wrongly."""

import pytest

from bot.oracle import manual_abilities
from tests.oracle.stock import GAIN
from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    cast,
    has,
    table,
    use,
)
from tests.support.made_up import card

UNREAD = "Ponder the stars."


@pytest.mark.parametrize(
    "text",
    [
        "You may {B} rather than pay Hero's mana cost.",
        "You may pay 1 life and {B} rather than pay Hero's mana cost.",
        "As an additional cost to cast Hero, {B}.",
        "When Hero enters, draw an additional card.",
        "When Hero enters, mill an additional card.",
        "{0}: You gain 1 life for each spell cast before it this turn.",
        "{0}: Each player exiles a creature they control. If you exiled an Elf this way, scry 1.",
        "Hero can't be blocked by red creatures or creatures with flying.",
        "{0}: Destroy target artifact creature or creature with flying.",
        "Creatures with the chosen name get +1/+1.",
        # "Their" is not "your".
        "Whenever Hero deals damage to a player, search their library for a card and exile it.",
        "Whenever Hero deals damage to a player, discard their hand.",
        "{0}: Target player discards your hand.",
        "{0}: Shuffle their library.",
        "{0}: Target opponent loses half your life, rounded up.",
        # "It" is not the card itself.
        "Whenever you cast a spell, if {R} was spent to cast it, draw a card.",
        "Whenever you cast a spell, you gain 1 life for each color of mana spent to cast it.",
        "Whenever another creature enters, draw a card for each time it was kicked.",
        "{0}: Return target creature card from your graveyard to your hand. It enters tapped.",
        # Nor is X its own.
        "Whenever another creature enters, you gain X life.",
        "Whenever you cast a spell, you gain X life.",
        # The target has to be chosen at once, and a delayed trigger would not do that.
        # Which of the two?
        "{0}: Exile target creature and target land. Draw cards equal to the exiled creature's "
        "power.",
        "{0}: Destroy target artifact. Destroy target land. Draw a card for each permanent "
        "destroyed this way.",
        "{0}: Remove all counters from target land. Draw a card for each age counter removed "
        "this way.",
        '{0}: Create a Food token and a Clue token. It has "Creatures you control are red."',
        # One part that can be carried out does not vouch for the rest.
        "{T}: Add {G}. Spend this mana only to cast creature spells. Gain control of each "
        "creature spell until end of turn.",
    ],
)
def test_wording_that_is_refused(text):
    assert manual_abilities(card("Hero", "{X}", "Artifact", text)) == (text,)


def test_two_additional_costs_are_not_confused():
    gain = "You gain life equal to the sacrificed creature's power."
    text = f"As an additional cost to cast Hero, sacrifice a creature, sacrifice a land.\n{gain}"
    assert manual_abilities(card("Hero", "{1}", "Sorcery", text)) == (gain,)


def test_a_spell_does_not_cast_itself_as_it_resolves():
    text = "Draw a card. You may cast Hero without paying its mana cost."
    assert manual_abilities(card("Hero", "{1}", "Sorcery", text)) == (text,)


@pytest.mark.parametrize(
    ("text", "line", "steps"),
    [
        (f"{{1}}: {UNREAD}", "Artifact", [use()]),
        (f"+1: {UNREAD}", "Planeswalker — Ajani", [use()]),
        (f"I — {UNREAD}\nII — {GAIN}", "Enchantment — Saga", [NEXT_TURN, FIGHT]),
        (f"Raid — Whenever you gain life, {UNREAD.lower()}", "Artifact", [cast(GAIN)]),
        (
            f"Whenever you gain life, if you control a Bear, {UNREAD.lower()}",
            "Artifact",
            [cast(GAIN)],
        ),
        (
            f"Raid — Whenever you gain life, if you control a Bear, {UNREAD.lower()}",
            "Artifact",
            [cast(GAIN)],
        ),
    ],
)
def test_an_unread_effect_still_comes_due(text, line, steps):
    g = table(has(text, line, "3" if "walker" in line else ""), *steps)
    with pytest.raises(AssertionError, match="a manual ability is due"):
        for step in steps:
            step(g)


@pytest.mark.parametrize("word", ["", "Raid — "])
def test_an_unread_effect_waits_for_its_condition(word):
    """CR 603.4."""
    text = f"{word}Whenever you gain life, if you control an Elf, {UNREAD.lower()}"
    spell = cast(GAIN)
    g = table(has(text), spell)
    spell(g)
    assert (g.A.life, g.game.state.manual) == (21, None)
