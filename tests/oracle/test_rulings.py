"""Where two rules meet, and a reading that looks right can still play wrongly."""

from bot.engine.events import events_for
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    attack,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    respond,
    table,
    then,
    use,
)

ANGELS = (
    "If one or more creature tokens would be created under your control, that many 4/4 white "
    "Angel creature tokens with flying are created instead."
)
SQUIRRELS = (
    "If one or more tokens would be created under your control, those tokens plus that many 1/1 "
    "green Squirrel creature tokens are created instead."
)
COPY = "Copy target instant spell. You may choose new targets for the copy."
SMALL = enters("Prototype {0} — 1/1", line="Artifact Creature", size="7/7", way="prototype")


def law(text, **details):
    return has(text, "Enchantment", name="Law", **details)


def played(*steps):
    g = table(*steps)
    for step in steps:
        step(g)
    return g


@cases(
    (
        law(
            "If a source would deal damage to you, prevent that damage and you gain 1 life.", by="B"
        ),
        attack(Bear="B", Knight="B"),
        FIGHT,
        "Bear tapped; Knight tapped; B at 22",
    ),
    (
        law("If damage would be dealt to you, prevent that damage and you gain 1 life.", by="B"),
        attack(Bear="B", Knight="B"),
        FIGHT,
        "Bear tapped; Knight tapped; B at 21",
    ),
)
def test_prevention_that_speaks_of_a_source_follows_up_for_each(case):
    check_everywhere(case)


@cases(
    (law(ANGELS), has("Mobilize 1"), attack(Hero="B"), FIGHT, END, "Hero tapped; B at 14"),
    (law(SQUIRRELS), has("Mobilize 1"), attack(Hero="B"), FIGHT, END, "Hero tapped; B at 16"),
)
def test_tokens_made_instead_or_besides_share_what_the_effect_says(case):
    check_everywhere(case)


def test_a_shield_against_a_spell_holds_against_the_permanent_it_becomes():  # CR 400.7c
    g = played(
        enters("When ~ enters, it deals 3 damage to each opponent.", wait=True),
        respond("Prevent all damage a source of your choice would deal to you this turn.", "Hero"),
    )
    assert (g.B.life, g.C.life) == (20, 17)


def test_a_copy_counts_only_its_own_excess_damage():
    text = "~ deals 5 damage to target creature. You gain life equal to the excess damage dealt "
    g = played(
        cast(text + "this way.", "Bear", wait=True), respond(COPY, "Spell", True, "Ogre", by="A")
    )
    assert g.A.life == 20 + 1 + 3


@cases(
    (
        has("{0}: If you've committed a crime this turn, you gain 1 life."),
        cast("Gain control of target creature.", "Ogre"),
        use(),
        "Ogre under A; A at 21",
    ),
    (
        has("{0}: If you've committed a crime this turn, you gain 1 life."),
        cast("Tap target creature.", "Bear"),
        respond("Gain control of target creature.", "Bear"),
        use(),
        "Bear under B, tapped",
    ),
    (  # a copy is not cast
        has("Whenever you commit a crime, you gain 1 life."),
        cast("Tap target creature.", "Bear", wait=True),
        respond(COPY, "Spell", True, "Ogre", by="A"),
        "Bear tapped; Ogre tapped",
    ),
)
def test_a_crime_is_judged_as_it_is_committed(case):  # CR 700.13
    check_everywhere(case)


def test_a_prototypes_size_gives_way_to_a_copy_effect():  # CR 718.3b
    text = "Target creature you control becomes a copy of target creature you don't control."
    assert played(SMALL, then(text, "Hero", "Ogre")).card("Ogre#2").power == 4


def test_a_prototype_that_is_turned_face_down_is_a_two_two():
    assert played(SMALL, then("Turn target creature face down.", "Hero")).card("Hero").power == 2


def test_suspends_haste_ends_with_a_change_of_control():  # CR 702.62a
    g = played(
        has("Suspend 1—{0}", zone="hand", cost="{9}"),
        use(),
        NEXT_TURN,
        has("Gain control of target creature.", "Instant", name="Reply", by="B", zone="hand"),
    )
    assert "haste" in g.card("Hero").keywords
    g.B.cast("Reply", ["Hero"])
    g.resolve()
    assert "haste" not in g.card("Hero").keywords


def test_too_few_counters_do_not_pay():
    g = played(
        cast("Put a +1/+1 counter on target creature.", "Bear"),
        then("You may remove three counters from target creature. If you do, you gain 1 life."),
    )
    assert (g.A.life, g.card("Bear").power) == (20, 3)


def test_the_others_are_not_told_by_which_ability_a_card_is_cast_face_down():
    def told(name):
        g = played(enters(f"{name.capitalize()} {{1}}", way=name))
        return events_for(g.game.state.history, g.B.seat)

    assert told("morph") == told("megamorph")


@cases(
    (
        aura("Enchanted creature gets +3/+3.\nUmbra armor", "Bear"),
        cast("Put two -1/-1 counters on target creature.", "Bear"),
        then("~ deals 3 damage to target creature.", "Bear"),
        "Aura in graveyard; Bear in graveyard",
    ),
    (  # the Aura is used up just as it would fall off
        aura("Umbra armor", "Bear"),
        cast(
            "~ deals 3 damage to target creature. "
            "That creature gains protection from enchantments until end of turn.",
            "Bear",
        ),
        "Aura in graveyard; Bear has protection from enchantments",
    ),
    (
        law("Whenever a creature becomes tapped, you gain 1 life."),
        cast("Regenerate target creature.", "Bear"),
        then("Destroy target creature.", "Bear"),
        "Bear tapped; A at 21",
    ),
)
def test_what_saves_a_permanent_has_its_consequences(case):
    check(case)
