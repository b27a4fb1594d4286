"""Each condition, where it holds and where it does not."""

import pytest

from tests.oracle.stock import AT_B, BLINK, COUNTERS, KILL, NOTHING
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    play,
    respond,
    table,
    then,
    until,
    use,
)

GROW = "Put a +1/+1 counter on target creature."
RAISE = cast("Return target creature card from your graveyard to the battlefield.", "Hero")
EXILE_TOP = cast("Exile the top card of your library. You may play it this turn.")

ATTACK = [attack(Bear="B"), FIGHT]
FOE_ATTACKS = [attack(by="B", Ogre="C"), FIGHT]


def holds(condition, before):
    probe = has(f"{{0}}: If {condition}, you get {{E}}.")
    g = table(probe, *before)
    for step in (*before, use()):
        step(g)
    return "energy" in g.A.counters


def do(text, *answers):
    return [cast(text, *answers)]


def foe(text, *answers):
    return [respond(text, *answers)]


@pytest.mark.parametrize(
    ("condition", "true_after", "false_after"),
    [
        ("you control an artifact", [], do("Destroy target artifact.", "Relic")),
        ("you control no artifacts", do("Destroy target artifact.", "Relic"), []),
        ("you don't control an artifact", do("Destroy target artifact.", "Relic"), []),
        ("you control three or more creatures", [], do(KILL, "Bear")),
        ("you control exactly two creatures", do(KILL, "Bear"), []),
        ("you control another Beast", [has("", name="Twin")], []),
        ("you control no other Beasts", [], [has("", name="Twin")]),
        ("you control two or fewer other creatures", [], [has("", name="Twin")]),
        ("you control an artifact and a Bear", [], do(KILL, "Bear")),
        ("you control an enchantment or a Bear", [], do(KILL, "Bear")),
        (
            "you control a creature with power 4 or greater",
            do("Put a +1/+1 counter on target creature.", "Knight"),
            [],
        ),
        ("an opponent controls two or more creatures", [], do(KILL, "Bird")),
        ("your opponents control three or more creatures", [], do(KILL, "Bird")),
        (
            "an opponent controls more creatures than you",
            do("Destroy all nonartifact creatures with mana value 2 or greater you control."),
            do(KILL, "Bear"),
        ),
        ("no opponent controls an artifact", do(KILL, "Golem"), []),
        ("your opponents control no artifacts", do(KILL, "Golem"), []),
        ("you have 21 or more life", do("You gain 1 life."), []),
        (
            "an opponent has 10 or less life",
            do("Target player loses 10 life.", "C"),
            do("You lose 10 life."),
        ),
        ("an opponent has more life than you", do("You lose 1 life."), []),
        ("your life total is less than your starting life total", do("You lose 1 life."), []),
        ("you have no cards in hand", do("Discard your hand."), []),
        ("an opponent has no cards in hand", do("Each opponent discards a card."), []),
        ("you have three or more cards in hand", do("Draw a card."), []),
        (
            "an opponent has two or more cards in their graveyard",
            do(KILL, "Bird"),
            do(KILL, "Golem"),
        ),
        (
            "an opponent has three or more poison counters",
            do("Each opponent gets three poison counters."),
            do("Each opponent gets two poison counters."),
        ),
        ("there are four or more cards in your graveyard", do("Mill a card."), do(NOTHING)),
        ("four or more cards are in your graveyard", do("Mill a card."), do(NOTHING)),
        (
            "there are four or more card types among cards in your graveyard",
            do("Mill two cards."),
            do("Mill a card."),
        ),
        (
            "there is a land card in your graveyard",
            do("Mill two cards."),
            do("Each opponent mills two cards."),
        ),
        ("no artifacts are on the battlefield", do("Destroy all artifacts."), do(KILL, "Golem")),
        ("creatures you control have total power 8 or greater", [play("Cub")], []),
        ("you attacked this turn", ATTACK, FOE_ATTACKS),
        ("you attacked this turn", ATTACK, [*ATTACK, NEXT_TURN]),
        (
            "you attacked with two or more creatures this turn",
            [attack(Bear="B", Knight="C"), FIGHT],
            ATTACK,
        ),
        ("two or more creatures are attacking", [attack(Bear="B", Knight="C")], [attack(Bear="B")]),
        (
            "you gained life this turn",
            do("You gain 1 life. You lose 2 life."),
            foe("You gain 1 life."),
        ),
        (
            "you gained 3 or more life this turn",
            do("You gain 1 life. You gain 2 life."),
            do("Each player gains 2 life."),
        ),
        ("an opponent lost life this turn", ATTACK, do("You lose 1 life.")),
        (
            "an opponent lost 3 or more life this turn",
            do("Each opponent loses 3 life."),
            do("Each opponent loses 2 life."),
        ),
        ("an opponent was dealt damage this turn", ATTACK, do("Each opponent loses 2 life.")),
        (
            "you've drawn two or more cards this turn",
            do("Draw two cards."),
            do("Each player draws a card."),
        ),
        ("you've surveilled this turn", do("Surveil 1."), do("Scry 1.")),
        (
            "you've cast an instant or sorcery spell this turn",
            do(NOTHING),
            [play("Cub"), *foe(NOTHING)],
        ),
        ("you've cast two or more spells this turn", [play("Cub"), *do(NOTHING)], do(NOTHING)),
        ("you haven't cast a spell this turn", foe(NOTHING), do(NOTHING)),
        ("a creature died this turn", do(KILL, "Bird"), do("Exile target creature.", "Bird")),
        ("a creature died under your control this turn", do(KILL, "Bear"), do(KILL, "Bird")),
        (
            "a creature entered under your control this turn",
            [play("Cub")],
            foe("Create a 1/1 white Soldier creature token."),
        ),
        (
            "a permanent you controlled left the battlefield this turn",
            do("Exile target artifact.", "Relic"),
            do(KILL, "Bird"),
        ),
        ("no spells were cast last turn", [NEXT_TURN], [*foe(NOTHING), NEXT_TURN]),
        (
            "a player cast two or more spells last turn",
            [play("Cub"), *do(NOTHING), NEXT_TURN],
            [*do(NOTHING), *foe(NOTHING), NEXT_TURN],
        ),
        ("it's your turn", [], [NEXT_TURN]),
        ("it's not your turn", [NEXT_TURN], [until("main1", seat="B")]),
        ("it's an opponent's turn", [NEXT_TURN], []),
        ("~ is tapped", do("Tap target creature.", "Hero"), []),
        ("~ is enchanted", [aura("", "Hero")], [aura("", "Bear")]),
        ("~ has flying", do("Creatures you control gain flying until end of turn."), []),
        (
            "~ has a +1/+1 counter on it",
            do("Put a +1/+1 counter on each creature."),
            do("Put a -1/-1 counter on each creature."),
        ),
        (
            "~ has two or more +1/+1 counters on it",
            do("Put two +1/+1 counters on each creature."),
            do("Put a +1/+1 counter on each creature."),
        ),
        ("~'s power is 3 or greater", do("Put a +1/+1 counter on each creature."), []),
        ("~ attacked this turn", [attack(Hero="B"), FIGHT], ATTACK),
        (
            "~ was dealt damage this turn",
            do("~ deals 1 damage to each creature."),
            do("~ deals 1 damage to each player."),
        ),
        ("you control a Bear and you have 21 or more life", do("You gain 1 life."), []),
        ("you control an Elf or if you have 21 or more life", do("You gain 1 life."), []),
    ],
)
def test_a_condition(condition, true_after, false_after):
    assert (holds(condition, true_after), holds(condition, false_after)) == (True, False)


FROM_HAND = "When ~ enters, if you cast it from your hand, you gain 1 life."
ADDENDUM = "Scry 0. If you cast ~ during your main phase, you gain 1 life."


@cases(
    (enters(FROM_HAND), "Hero under A; A at 21", cast(BLINK, "Hero"), ""),
    (cast(ADDENDUM), "A at 21", respond(ADDENDUM), ""),
    (cast("If {R} was spent to cast ~, you gain 1 life.", cost="{R}"), "A at 21; A taps a land"),
    (cast("If {R} was spent to cast ~, you gain 1 life.", cost="{G}"), "A taps a land"),
    (
        enters("When ~ enters, if {R} was spent to cast it, you gain 1 life.", cost="{R}"),
        "Hero under A; A at 21; A taps a land",
    ),
    (
        enters(
            "If at least two red mana was spent to cast ~, ~ enters with a +1/+1 counter on it.",
            cost="{5}",
        ),
        "Hero under A; A taps a land x5",
    ),
    (
        cast("Scry 0. If ~ was cast from a graveyard, you gain 1 life.\nFlashback {0}"),
        "",
        play("Spell"),
        "Spell in exile; A at 21",
    ),
    (
        cast("You gain X life. If X is 3 or more, draw a card.", cost="{X}", x=3),
        "A at 23; First in hand; A taps a land x3",
    ),
    (
        cast("Tap target creature. If you control that creature, you gain 1 life.", "Ogre"),
        "Ogre tapped",
    ),
    (
        cast("Exile target creature. If you controlled that creature, you gain 1 life.", "Bear"),
        "Bear in exile; A at 21",
    ),
    (
        has(
            "At the beginning of your end step, if ~ is in your graveyard, you gain 1 life.",
            zone="graveyard",
        ),
        END,
        "A at 21",
    ),
    (
        has("When ~ dies, if it wasn't a Zombie, you gain 1 life."),
        cast(KILL, "Hero"),
        "Hero in graveyard; A at 21",
    ),
    (
        has("When ~ dies, if it was enchanted, you gain 1 life."),
        aura("", "Hero"),
        cast(KILL, "Hero"),
        "Hero in graveyard; Aura in graveyard; A at 21",
    ),
    (
        has("Whenever an enchanted creature dies, you gain 1 life."),
        aura("", "Ogre"),
        cast(KILL, "Ogre"),
        "Ogre in graveyard; Aura in graveyard; A at 21",
    ),
    (
        has("Whenever a blocked creature dies, you gain 1 life."),
        attack(Bear="B"),
        block(Ogre="Bear"),
        FIGHT,
        "Bear in graveyard; Ogre 2 damage; A at 21",
    ),
)
def test_conditions_about_a_card(case):
    check(case)


def test_a_bare_number_means_at_least_that_many():
    check(
        (
            cast("You gain 4 life."),
            then("If you gained 3 life this turn, draw a card."),
            "A at 24; First in hand",
        )
    )


def when(condition, *before, text="", line="Creature — Beast"):
    """The steps that change the answer."""
    probe = has(f"{{0}}: If {condition}, you get {{E}}.\n{text}".strip(), line)
    return pytest.param(probe, before, id=condition)


def _energy(*steps):
    g = table(*steps)
    for step in steps:
        step(g)
    return g.A.counters.get("energy", 0)


@pytest.mark.parametrize(
    ("probe", "before"),
    [
        when("~ is renowned", AT_B, FIGHT, text="Renown 1"),
        when("~ is saddled", use("Bear", index=1), text="Saddle 1"),
        when(
            "~ is attached to a creature",
            use("Bear", index=1),
            text="Equip {0}",
            line="Artifact — Equipment",
        ),
        when("two or more creatures are blocking ~", AT_B, block(Ogre="Hero", Bird="Hero")),
        when("a card left your graveyard this turn", cast("Exile all graveyards.")),
        when(
            "a permanent was put into your hand from the battlefield this turn",
            cast("Return target creature to its owner's hand.", "Bear"),
        ),
        when("~ attacked or blocked this turn", AT_B),
        when("~ has power 3 or greater", cast(COUNTERS, "Hero")),
        when("~ has a counter on it", cast(COUNTERS, "Hero")),
        when("~ has one or more counters on it", cast(COUNTERS, "Hero")),
        when("~ is not colorless", cast("Target creature becomes red until end of turn.", "Hero")),
        when(
            "~ entered this turn",
            cast("Exile target creature, then return it to the battlefield.", "Hero"),
        ),
        when("you have a land card in your graveyard", cast("Mill two cards.")),
        when("an opponent has more cards in hand than you", play("Cub")),
        when(
            "you have a full party",
            cast(
                "Creatures you control gain all creature types until end of turn. "
                "Create a 1/1 blue Wizard creature token."
            ),
        ),
        when("you control four or more creatures with different names", play("Cub")),
        when("you control three or more creatures with different powers", play("Cub")),
        when("you descended this turn", cast("Mill a card.")),
        when(
            "you have at least 2 life more than your starting life total", cast("You gain 2 life.")
        ),
        when(
            "your life total is at least 2 greater than your starting life total",
            cast("You gain 2 life."),
        ),
        when("you control an Elf, a Bear, and a Knight", has("", "Creature — Elf", name="Twin")),
        when("you control an outlaw", has("", "Creature — Pirate", name="Twin")),
    ],
)
def test_conditions_that_come_to_hold(probe, before):
    assert (_energy(probe, use()), _energy(probe, *before, use())) == (0, 1)


@pytest.mark.parametrize(
    ("probe", "before"),
    [
        when(
            "~ doesn't have flying", cast("Target creature gains flying until end of turn.", "Hero")
        ),
        when("~ has no +1/+1 counters on it", cast(GROW, "Hero")),
        when("~ didn't attack this turn", AT_B),
        when("there are no +1/+1 counters on ~", cast(GROW, "Hero")),
    ],
)
def test_conditions_that_stop_holding(probe, before):
    assert (_energy(probe, use()), _energy(probe, *before, use())) == (1, 0)


def test_whether_it_is_still_on_the_battlefield():
    probe = has("{0}: If ~ is on the battlefield, you get {E}.")
    assert (_energy(probe, use()), _energy(probe, use(wait=True), respond(KILL, "Hero"))) == (1, 0)


@pytest.mark.parametrize(
    ("condition", "from_hand", "from_exile"),
    [
        ("you cast it", 1, 1),
        ("it was cast from your hand", 1, 0),
        ("it was cast from exile", 0, 1),
        ("it was cast from anywhere other than your hand", 0, 1),
    ],
)
def test_where_it_was_cast_from(condition, from_hand, from_exile):
    text = f"When ~ enters, if {condition}, you get {{E}}."
    assert _energy(enters(text)) == from_hand
    assert _energy(has(text, zone="library"), EXILE_TOP, play("Hero")) == from_exile
    assert _energy(has(text, zone="graveyard"), RAISE) == 0


@pytest.mark.parametrize(
    ("way", "steps"),
    [
        ("blitz", [play("Hero", way="blitz")]),
        ("dash", [play("Hero", way="dash")]),
        ("evoke", [play("Hero", way="evoke")]),
        ("madness", [cast("Discard a card.", "Hero", True)]),
        ("spectacle", [cast("Each opponent loses 1 life."), play("Hero", way="spectacle")]),
    ],
)
def test_whether_a_cost_was_paid(way, steps):
    text = f"{way.title()} {{1}}\nWhen ~ enters, if its {way} cost was paid, you get {{E}}."
    hero = has(text, zone="hand")
    assert (_energy(hero, play("Hero")), _energy(hero, *steps)) == (0, 1)


def test_whether_offspring_was_paid_for():
    text = "Offspring {1}\nWhen ~ enters, if its offspring cost was paid, you get {E}."
    assert (_energy(enters(text, False)), _energy(enters(text, True))) == (0, 1)
