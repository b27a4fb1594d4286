from tests.oracle.table import (
    END,
    OWN_TURN,
    Step,
    aimed,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    refused,
    respond,
    use,
)

GAIN = "You gain 1 life."
RHYSTIC = "You gain 4 life unless any player pays {1}."
ASP = (
    "Target player loses 1 life. That player loses 2 life at the beginning of their next draw step "
    "unless they pay {1} before that draw step."
)
COBRA = (
    "Choose target player. The player gets another poison counter at the beginning of their next "
    "upkeep unless they pay {1} before that step."
)
FLEETING = (
    "You may cast ~ as though it had flash. If you cast it any time a sorcery couldn't have been "
    "cast, the controller of the permanent it becomes sacrifices it at the beginning of the next "
    "cleanup step."
)
TASTE = (
    "As an additional cost to cast this spell, you may pay {G/W} any number of times.\n"
    "You gain 3 life plus an additional 3 life for each additional {G/W} you paid."
)
JUSTICE = (
    "As an additional cost to cast this spell, you may pay {R} and/or {G} any number of times.\n"
    "Destroy target creature. For each additional {G} you paid, destroy another target creature, "
    "and you gain 1 life."
)
EXPEL = (
    "Kicker {W}\nChoose target creature with mana value 3 or less. If this spell was kicked, "
    "instead choose target creature. Exile the chosen creature."
)
INVIGORATE = (
    "If you control a Forest, rather than pay this spell's mana cost, you may have {} "
    "gain 3 life.\n"
    "Destroy target artifact."
)
FOIL = (
    "You may discard a creature card and another card rather than pay this spell's mana cost.\n"
    "You gain 1 life."
)
SINK = (
    "Counter target spell unless its controller pays {1}. If that player doesn't, they tap all "
    "lands with mana abilities they control and lose all unspent mana."
)
OTHER_WAY = {"cost": "{9}", "way": "alternative cost"}


@cases(
    (cast(RHYSTIC, False, "B:yes"), "Bog tapped"),
    (cast(RHYSTIC, False, "B:no"), "A at 24"),
    (cast(RHYSTIC, True), "A taps a land"),
    (cast("Unless an opponent pays 2 life, you gain 1 life.", "B:no", "C:yes"), "C at 18"),
    (cast("If any player pays 2 life, you gain 1 life.", False, "B:yes"), "B at 18; A at 21"),
    (cast("Unless target player pays {2}, that player loses 5 life.", "B"), "B at 15"),
    (
        cast("Destroy target creature unless its controller pays {5} or 1 life.", "Ogre", "B:yes"),
        "B at 19",
    ),
    (
        cast("Destroy target creature unless its controller pays its mana cost.", "Bear", True),
        "A taps a land x2",
    ),
    (
        has("", "Artifact", cost=""),
        cast("Destroy target artifact unless you pay that artifact's mana cost.", "Hero"),
        "Hero in graveyard",
    ),
    (
        cast(
            "Sacrifice target creature unless you pay its mana cost reduced by up to {2}.",
            "Bear",
            True,
        ),
        "A taps a land",
    ),
    (
        cast(
            "You lose 5 life unless you pay {1} plus an additional {2} for each creature "
            "you control.",
            True,
        ),
        "A taps a land x5",
    ),
    (
        has("", "Land", by="B", name="Maze"),
        cast(GAIN, wait=True),
        respond(GAIN, wait=True, name="Sequel"),
        cast(SINK, "Sequel", "B:no", name="Reply"),
        "A at 21; Bog tapped",
    ),
)
def test_paying_as_it_resolves(case):
    check(case)


@cases(
    (cast(ASP, "A"), "A at 19", OWN_TURN, "A at 17", holds(lambda g: not g.game.player(0).command)),
    (cast(ASP, "A"), use(name="Spell payment"), OWN_TURN, "A at 19"),
    (cast(COBRA, "A"), OWN_TURN, "A 1 poison"),
    (enters(FLEETING, line="Enchantment"), OWN_TURN, "Hero under A"),
    (
        END,
        enters(FLEETING, line="Enchantment", way="with flash"),
        "Hero under A",
        OWN_TURN,
        "Hero in graveyard",
    ),
)
def test_later(case):
    check_everywhere(case)


@cases(
    (cast(TASTE, True, True), "A at 29; A taps a land x2"),
    (cast(TASTE, False), "A at 23"),
    (
        cast(JUSTICE, False, True, "Ogre", "Bird"),
        "Ogre in graveyard; Bird in graveyard; A taps a land; A at 21",
    ),
    (cast(JUSTICE, False, False, "Ogre"), "Ogre in graveyard"),
    (cast(EXPEL, True, "Ogre"), "Ogre in exile; A taps a land"),
    (has(EXPEL, "Instant", zone="hand"), Step("", answers=[False]), refused(aimed("Hero", "Ogre"))),
    (
        cast(INVIGORATE.format("an opponent"), "Relic", "C", **OTHER_WAY),
        "Relic in graveyard; C at 23",
    ),
    (
        cast(INVIGORATE.format("each other player"), "Relic", **OTHER_WAY),
        "Relic in graveyard; B at 23; C at 23",
    ),
    (
        has("Players can't gain life."),
        refused(cast(INVIGORATE.format("an opponent"), "Relic", **OTHER_WAY)),
    ),
    (cast(FOIL, **OTHER_WAY), "Cub in graveyard; Trick in graveyard; A at 21"),
)
def test_other_costs(case):
    check(case)
