"""Text written for several opponents."""

from tests.oracle.table import (
    SHARED,
    aimed,
    attack,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    play,
    refused,
    respond,
    table,
    then,
    until,
    use,
)

PRIMORDIAL = (
    "When ~ enters, for each opponent, you may put up to one target creature card from that "
    "player's graveyard onto the battlefield under your control."
)
BURIED = has("", name="Wight", by="C", zone="graveyard")
JUDGMENT = "For any number of opponents, destroy target nonland permanent that player controls."
DENIAL = (
    "For each spell and ability your opponents control, counter it unless its controller pays {1}."
)
HEALER = has("{0}: You gain 1 life.", by="C")
EXCESS = (
    "~ deals 3 damage to any target. If excess damage was dealt to a creature this way, "
    "you gain 1 life."
)
VISIONS = (
    "You gain 1 life.\nFlashback {5}{W}. This spell costs {X} less to cast this way, where X is "
    "the number of creatures you control."
)


@cases(
    (
        BURIED,
        enters(PRIMORDIAL, "Zombie", "Wight", "Zombie", "Wight"),
        "Hero under A; Zombie under A; Wight under A",
    ),
    (BURIED, enters(PRIMORDIAL, "Zombie", "Wight", "Wight"), "Hero under A; Wight under A"),
    (
        has("", name="Wight", by="B", zone="graveyard"),
        has(PRIMORDIAL.replace("When ~ enters, for", "For"), "Instant", zone="hand"),
        refused(aimed("Hero", "Zombie", "Wight")),
        aimed("Hero", "Wight"),
        "Hero in graveyard; Wight under A",
    ),
    (cast(JUDGMENT, "Ogre", "Sage"), "Ogre in graveyard; Sage in graveyard"),
    (
        has(JUDGMENT, "Instant", zone="hand"),
        refused(aimed("Hero", "Ogre", "Bird")),
        aimed("Hero", "Ogre", "Golem"),
        "Hero in graveyard; Ogre in graveyard; Golem in graveyard",
    ),
    (
        cast(
            "You gain X life, where X is the number of your opponents with two or more cards "
            "in hand."
        ),
        "A at 21",
    ),
    (
        then("Target opponent gains control of target permanent you control.", "B", "Relic"),
        cast("You gain 1 life for each permanent you own that your opponents control."),
        "Relic under B; A at 21",
    ),
    (
        has("Indestructible", by="C"),
        then("Gain control of target creature.", "Ogre"),
        cast(
            "Destroy all creatures. Each player loses life equal to the number of creatures they "
            "controlled that were destroyed this way."
        ),
        "Bear in graveyard; Knight in graveyard; Ogre in graveyard; Bird in graveyard; "
        "Golem in graveyard; A at 17; B at 19; C at 19",
    ),
    (
        cast("Draw three cards."),
        then("Each opponent draws a card."),
        cast("Target player draws a card.", "B", name="Reply"),
        "First in hand; Second in hand; Third in hand; Rat in hand; Pit in hand; Owl in hand",
        enters(
            "~ enters with a number of +1/+1 counters on it equal to the greatest number of cards "
            "an opponent has drawn this turn."
        ),
        "Hero under A, 4/4, 2 +1/+1",
    ),
    (
        cast("Draw two cards plus an additional card for each artifact you control."),
        "First in hand; Second in hand; Third in hand",
    ),
    (
        HEALER,
        respond("You gain 5 life.", wait=True),
        use(by="C", wait=True),
        cast("Counter all abilities your opponents control."),
        "B at 25",
    ),
    (
        HEALER,
        then("You gain 2 life.", wait=True),
        respond("You gain 5 life.", wait=True),
        use(by="C", wait=True),
        cast(DENIAL, "B:yes"),
        "A at 22; B at 25; Bog tapped",
    ),
    (
        cast(
            "For each creature you control, create a token that's a copy of that creature. "
            "Those tokens gain haste. Exile them at the beginning of the next end step."
        ),
        "A gets 2/2 Bear has haste; A gets 3/3 Knight has haste",
        until("end"),
        holds(lambda g: all(g.game.obj(it).kind != "token" for it in g.game.state.battlefield)),
    ),
    (
        cast(
            "Choose up to two target creatures you don't control. For each of those creatures, "
            "create a token that's a copy of that creature. Those tokens gain haste.",
            "Ogre",
            "Golem",
        ),
        "A gets 4/4 Ogre has haste; A gets 1/5 Golem has haste",
    ),
    (
        cast(
            "For each creature target player controls, create a token that's a copy of that "
            "creature.",
            "B",
        ),
        "A gets 4/4 Ogre; A gets 1/1 Bird",
    ),
    (
        cast("Exile the top card of each opponent's library. You may play those cards this turn."),
        "Rat in exile; Owl in exile",
        play("Rat"),
        play("Owl"),
        "Rat under A; Owl under A; A taps a land x2",
    ),
    (
        cast(
            "Exile the top card of each player's library, then you may cast any number of spells "
            "from among those cards without paying their mana costs.",
            True,
            "Rat",
            "Owl",
        ),
        "First under A; Rat under A; Owl under A",
    ),
    (
        has(
            "{0}: Exile the top card of each player's library and put a fetch counter on each of "
            "them. Put a +1/+1 counter on ~ for each noncreature card exiled this way."
        ),
        has("", "Artifact", name="Urn", by="B", zone="library"),
        use(),
        "First in exile; Urn in exile; Owl in exile; Hero 3/3, 1 +1/+1",
        holds(
            lambda g: all(
                g.game.obj(it).counters == {"fetch": 1} for it in g.game.everything_in("exile")
            )
        ),
    ),
    (cast(EXCESS, "Bird"), "Bird in graveyard; A at 21"),
    (cast(EXCESS, "Ogre"), "Ogre 3 damage"),
    (
        has(VISIONS, "Sorcery", zone="graveyard"),
        play("Hero"),
        "Hero in exile; A at 21; A taps a land x4",
    ),
    (cast(VISIONS, line="Sorcery", cost="{3}"), "A at 21; A taps a land x3"),
)
def test_whole_table(case):
    check_everywhere(case)


QUEEN = has(
    "Whenever a player attacks one or more of your opponents, that attacking player gains 1 life.",
    by="C",
)
RHETORIC = has(
    "Whenever an opponent attacks you and/or one or more planeswalkers you control, that player "
    "loses 1 life.",
    by="C",
)
TAPPED = "Bear tapped; Knight tapped"


@cases(
    (QUEEN, attack(Bear="B", Knight="B"), f"{TAPPED}; A at 21"),
    (QUEEN, attack(Bear="C", Knight="Sage"), TAPPED),
    (
        has(QUEEN.label),
        attack(Bear="B", Knight="C"),
        f"{TAPPED}; A at 21",
    ),
    (RHETORIC, attack(Bear="C", Knight="Sage"), f"{TAPPED}; A at 19"),
    (RHETORIC, attack(Bear="B", Knight="B"), TAPPED),
)
def test_one_trigger_for_a_whole_attack(case):
    check_everywhere(case)


@cases(
    (
        QUEEN,
        attack(Bear="B"),
        attack(Ogre="A", by="B"),
        "Bear tapped; Ogre tapped; A at 21; B at 21",
    ),
    (
        RHETORIC,
        attack(Bear="C"),
        attack(Ogre="Sage", by="B"),
        "Bear tapped; Ogre tapped; A at 19; B at 19",
    ),
)
def test_each_attacker_of_a_shared_combat(case):
    check(case, SHARED, reloading=True)


def test_nothing_is_countered_until_everyone_has_decided():  # CR 101.4, 608.2f
    steps = (
        then("You gain 2 life.", wait=True),
        respond("You gain 5 life.", wait=True),
        HEALER,
        use(by="C", wait=True),
        cast(DENIAL.replace("{1}", "4 life"), wait=True),
    )
    g = table(*steps)
    for step in steps:
        step(g)
    g.B.will(False)
    g.C.will(True)
    g.resolve()
    paid = [event.kind for event in g.game.events].index("lose life")
    kinds = [event.word for event in g.game.events]
    assert kinds.index("counter") > paid
    assert [seat.life for seat in g.seats] == [22, 20, 17]


def test_each_pays_for_some_and_then_all_sacrifice_together():  # CR 101.4
    check_everywhere(
        (
            has("Whenever one or more creatures die, you gain 1 life.", "Enchantment"),
            cast(
                "For each creature, its controller sacrifices a permanent unless they pay 2 life.",
                True,
                False,
                "Bear",
                "B:no",
                "B:no",
                "B:Ogre",
                "B:Bog",
                "C:yes",
            ),
            "Bear in graveyard; Ogre in graveyard; Bog in graveyard; A at 19; C at 18",
        )
    )
