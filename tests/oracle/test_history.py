"""Conditions about this turn and about who leads, and what tells spells apart."""

import pytest

from tests.oracle.stock import AT_B, BLINK, NOTHING
from tests.oracle.table import (
    FIGHT,
    attack,
    cases,
    cast,
    check,
    has,
    respond,
    table,
    then,
    use,
)

FOOD = "Create a Food token."
TAP = "Tap target creature."


@pytest.mark.parametrize(
    ("condition", "near_miss", "deed"),
    [
        ("you sacrificed an artifact this turn", "Sacrifice a Bear.", "Sacrifice an artifact."),
        (
            "an opponent discarded a card this turn",
            "Discard a card.",
            "Each opponent discards a card.",
        ),
        ("you created two or more tokens this turn", FOOD, FOOD),
        ("you drew two or more cards this turn", "Draw a card.", "Draw a card."),
        ("you gained or lost life this turn", "Each opponent loses 1 life.", "You lose 1 life."),
        ("you gained and lost life this turn", "You gain 1 life.", "You lose 1 life."),
        (
            "you had an artifact enter under your control this turn",
            "Each opponent creates a Food token.",
            FOOD,
        ),
        ("you put a counter on a creature this turn", "Proliferate.", "Bolster 1."),
        (
            "an opponent was dealt 3 or more damage this turn",
            "~ deals 2 damage to each opponent.",
            "~ deals 1 damage to each opponent.",
        ),
        (
            "a nonland permanent left the battlefield this turn",
            "Sacrifice a land.",
            "Exile all Birds.",
        ),
        (
            "an artifact was put into a graveyard from the battlefield this turn",
            "Mill four cards.",
            "Destroy all artifacts.",
        ),
        (
            "a creature died under an opponent's control this turn",
            "Sacrifice a Bear.",
            "Destroy all Birds.",
        ),
        (
            "one or more cards were put into exile this turn",
            "Mill a card.",
            "Exile all graveyards.",
        ),
        (
            "you have more life than each opponent",
            "Target opponent loses 1 life.",
            "You gain 1 life.",
        ),
        ("you have more life than an opponent", "You lose 1 life.", "You gain 2 life."),
        (
            "an opponent controls more creatures than each other player",
            "Sacrifice a Bear.",
            "Sacrifice a Knight.",
        ),
    ],
)
def test_a_condition_comes_to_hold(condition, near_miss, deed):
    probe = has(f"~ has flying as long as {condition}.", size="5/5")
    steps = cast(near_miss), then(deed)
    g = table(probe, *steps)
    seen = []
    for step in steps:
        step(g)
        seen.append("flying" in g.card("Hero").keywords)
    assert seen == [False, True]


def on(event, **details):
    return has(f"Whenever {event}, you gain 1 life.", **details)


@cases(
    (
        has("{0}: If you haven't cast a spell from your hand this turn, you gain 1 life."),
        use(),
        cast(NOTHING),
        use(),
        "A at 21",
    ),
    (
        has("{0}: You gain 1 life for each card you've discarded this turn."),
        cast("Discard your hand."),
        use(),
        "Cub in graveyard; Trick in graveyard; A at 22",
    ),
    (
        on("a player casts a spell, if it's not their turn"),
        cast(NOTHING),
        respond(NOTHING),
        "A at 21",
    ),
    (
        on(
            "a creature becomes tapped, if it's the first time that creature has become "
            "tapped this turn"
        ),
        cast("Tap target creature. Untap it. Tap it.", "Bear"),
        "Bear tapped; A at 21",
    ),
    (
        has(
            "When ~ enters, if it entered from your graveyard or you cast it from your "
            "graveyard, you gain 1 life.",
            zone="graveyard",
        ),
        cast("Return target creature card from your graveyard to the battlefield.", "Hero"),
        then(BLINK, "Hero"),
        "Hero under A; A at 21",
    ),
    (
        on("~ attacks, if you attacked with creatures with total power 6 or greater this combat"),
        attack(Hero="B", Bear="B", Knight="C"),
        "Hero tapped; Bear tapped; Knight tapped; A at 21",
    ),
    (
        on("~ attacks, if you attacked with creatures with total power 6 or greater this combat"),
        attack(Hero="B", Knight="C"),
        "Hero tapped; Knight tapped",
    ),
    (
        has("At end of combat, if ~ attacked or blocked this combat, you gain 1 life."),
        AT_B,
        FIGHT,
        "Hero tapped; B at 18; A at 21",
    ),
    (
        has("At end of combat, if ~ attacked or blocked this combat, you gain 1 life."),
        attack(Bear="B"),
        FIGHT,
        "Bear tapped; B at 18",
    ),
)
def test_what_has_happened(case):
    check(case)


@cases(
    (
        on("you cast a spell with {X} in its mana cost"),
        cast(NOTHING),
        then(NOTHING, cost="{X}", x=0),
        "A at 21",
    ),
    (
        on("you cast a modal spell"),
        cast(NOTHING),
        then("Choose one —\n• Scry 0.\n• Draw a card."),
        "A at 21",
    ),
    (
        on("you cast a spell that's exactly two colors"),
        cast(NOTHING, cost="{W}"),
        then(NOTHING, cost="{U}{R}"),
        "A taps a land x3; A at 21",
    ),
    (
        on("you cast a spell that targets only ~"),
        cast("Tap two target creatures.", "Hero", "Bear"),
        then(TAP, "Hero"),
        "Hero tapped; Bear tapped; A at 21",
    ),
    (
        on("you cast a spell that targets one or more creatures"),
        cast("Tap two target creatures.", "Hero", "Bear"),
        "Hero tapped; Bear tapped; A at 21",
    ),
)
def test_what_tells_spells_apart(case):
    check(case)


def test_a_first_time_is_still_known_after_a_restart():
    first = "if it's the first time that creature has become tapped this turn"
    tap = cast("Tap target creature. Untap it. Tap it.", "Bear")
    case = on(f"a creature becomes tapped, {first}"), tap, "Bear tapped; A at 21"
    check(case, reloading=True)
