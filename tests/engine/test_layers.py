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
