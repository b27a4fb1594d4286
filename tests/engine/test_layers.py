from tests.engine.clicks import BEAR, seen, table, tool
from tests.support.made_up import card, creature, instant
from tests.support.scenario import Seat

ELVES = card(
    "Glade",
    "{0}",
    "Enchantment",
    "Creatures you control are Elves in addition to their other types.",
)


def test_taking_an_aura_takes_the_creature_that_it_controls():
    leash = card(
        "Leash", "{0}", "Enchantment — Aura", "Enchant creature\nYou control enchanted creature."
    )
    g = table(A=Seat(hand=[leash]), B=Seat(battlefield=[BEAR]))
    g.A.cast("Leash", targets=["Bear"])
    g.resolve()
    tool(g.C, "control", "Leash", "C", "For good")
    assert g.C.battlefield == ["Bear", "Leash"]


def test_an_effect_on_creatures_waits_for_what_makes_something_a_creature():
    idol = card("Idol", "{0}", "Artifact", size="2/2")
    g = table(A=Seat(battlefield=[ELVES, idol]))
    tool(g.A, "change", "Idol", "Add a type", "creature", "For good")
    assert g.card("Idol").subtypes == ("Elf",)


def test_with_no_dependency_the_later_effect_wins():
    croak = instant("Croak", "Target creature becomes a Frog until end of turn.")
    g = table(A=Seat(hand=[croak], battlefield=[ELVES, BEAR]))
    g.A.cast("Croak", targets=["Bear"])
    g.resolve()
    assert g.card("Bear").subtypes == ("Frog",)


def test_a_regeneration_shield_is_shown():
    g = table(A=Seat(battlefield=[creature("Troll", text="{0}: Regenerate this creature.")]))
    g.A.activate("Troll")
    g.resolve()
    assert seen(g).seats[0].battlefield[0].rules == ("regenerates",)


def _after(permanent, *spells):
    """The permanent, once each spell has been cast at it."""
    hand = [card(f"Spell {n}", "{0}", "Instant", text) for n, text in enumerate(spells)]
    g = table(A=Seat(hand=hand, battlefield=[permanent]))
    for spell in hand:
        g.A.cast(spell.name, targets=[permanent.name] * ("arget" in spell.front.text))
        g.resolve()
    return g.card(permanent.name)


def test_a_keyword_counter_has_a_timestamp():
    """CR 613.7c."""
    counter = "Put a flying counter on target creature."
    loses = "Target creature loses flying until end of turn."
    assert "flying" not in _after(BEAR, counter, loses).keywords
    assert "flying" in _after(BEAR, loses, counter).keywords


def test_changeling_applies_in_the_type_layer():
    """CR 702.73a."""
    mimic = card("Mimic", "{0}", "Creature — Shapeshifter", "Changeling", size="2/2")
    frog = "Target creature becomes a Frog until end of turn."
    silence = "Target creature loses all abilities until end of turn."
    assert not _after(mimic, frog, "Tap all Goblins.").tapped
    assert _after(mimic, silence, "Tap all Goblins.").tapped
