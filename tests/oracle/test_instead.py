"""How much of what went before a later "instead" replaces."""

import pytest

from bot.oracle import manual_abilities
from tests.oracle.table import cases, cast, check_everywhere
from tests.support.made_up import card, instant

PAID = "You may pay 5 life. If you do, you gain 1 life. If you control %s, you gain 3 life instead."
STRIKE = "Target creature gets +2/+0 and gains first strike until end of turn."


@cases(
    (cast(PAID % "a Bear", False), ""),
    (cast(PAID % "a Bear", True), "A at 18"),
    (cast(PAID % "an Elf", True), "A at 16"),
)
def test_it_does_not_waive_the_cost_of_what_it_replaces(case):  # CR 118.12, 614.15
    check_everywhere(case)


@cases(
    (
        cast(f"{STRIKE} If you control a Bear, it gets +4/+0 and gains trample instead.", "Bear"),
        "Bear 6/2, has trample",
    ),
    (
        cast(
            "Destroy target creature and target enchantment. "
            "If you control a Bear, exile them instead.",
            "Ogre",
            "Charm",
        ),
        "Ogre in exile; Charm in exile",
    ),
)
def test_words_that_cover_it_all_replace_it_all(case):  # CR 614.15
    check_everywhere(case)


@pytest.mark.parametrize(
    ("first", "other"),
    [
        (STRIKE, "it gets +4/+0"),
        (STRIKE, "it gains double strike until end of turn"),
        ("Creatures you control get +1/+0 and gain haste until end of turn.", "they get +2/+0"),
        (
            "Target creature gains first strike and trample until end of turn.",
            "it gains double strike",
        ),
        (
            "Target creature gets +2/+0 until end of turn. It gains haste until end of turn.",
            "it gets +4/+0",
        ),
        ("Destroy target creature and target land.", "exile that creature"),
        (
            "Spell deals 2 damage to target creature and 2 damage to its controller.",
            "Spell deals 4 damage to that creature",
        ),
        (
            "Spell deals 2 damage to each creature and each player.",
            "Spell deals 4 damage to each creature",
        ),
        ("If you control an Elf, draw a card and you gain 2 life.", "draw two cards"),
        ("You may draw a card.", "draw two cards"),
        ("You lose 2 life unless you pay {1}.", "you lose 4 life"),
        ("You may sacrifice a creature. When you do, draw a card.", "draw two cards"),
        ("At the beginning of the next end step, draw a card.", "draw two cards"),
    ],
)
def test_words_that_could_replace_only_a_part_are_manual(first, other):
    assert not manual_abilities(instant("Spell", first))
    assert manual_abilities(instant("Spell", f"{first} If you control a Bear, {other} instead."))


def test_so_is_a_static_ability_of_that_kind():
    def is_manual(first):
        text = f"Enchanted creature {first}. It gets +2/+2 instead as long as you control a Bear."
        return bool(manual_abilities(card("Aura", "{1}", "Enchantment — Aura", text)))

    assert is_manual("gets +1/+1 and has flying")
    assert not is_manual("gets +1/+1")
