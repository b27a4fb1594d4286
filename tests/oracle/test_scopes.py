"""How far "may", "if you do", "unless" and "instead" reach."""

from tests.oracle.stock import SOLDIER
from tests.oracle.table import (
    END,
    MANUAL,
    RESOLVE_TOP,
    cases,
    cast,
    check,
    enters,
    has,
    land,
    play,
    refused,
    respond,
    then,
    use,
)

RUMMAGE = "You may discard a card. If you do, draw a card."
EMPTY_HAND = then("Discard your hand.")
NO_HAND = "Cub in graveyard; Trick in graveyard"


@cases(
    (cast("You may draw a card. You gain 1 life.", False), "A at 21"),
    (cast("You may draw a card and gain 1 life.", False), ""),
    (cast("You may draw a card and gain 1 life."), "First in hand; A at 21"),
    (cast(RUMMAGE, "Trick"), "Trick in graveyard; First in hand"),
    (cast(RUMMAGE, False), ""),
    (EMPTY_HAND, NO_HAND, has(f"{{0}}: {RUMMAGE}"), use(), ""),
    (cast("You may pay {2}. If you do, you gain 3 life."), "A at 23; A taps a land x2"),
    (cast("You may pay {6}. If you do, you gain 3 life."), ""),
    (
        cast("You may pay 2 life. If you do, draw a card. If you don't, mill a card.", False),
        "First in graveyard",
    ),
    (cast("You may pay {X}. If you do, you gain X life.", 3), "A at 23; A taps a land x3"),
    (cast("You may sacrifice an enchantment. If you don't, you lose 2 life."), "A at 18"),
    (cast("Sacrifice an enchantment. If you can't, you lose 2 life."), "A at 18"),
    (cast("Sacrifice an artifact. If you do, you gain 2 life."), "Relic in graveyard; A at 22"),
    (cast("You may sacrifice three creatures. If you do, you gain 2 life."), ""),
    (
        cast(
            "You may sacrifice a creature or discard a card. If you do, you gain 2 life.", 1, "Cub"
        ),
        "Cub in graveyard; A at 22",
    ),
    (
        cast("You may tap two untapped creatures you control. If you do, you gain 2 life."),
        "Bear tapped; Knight tapped; A at 22",
    ),
    (
        cast("You may exile a creature card from your graveyard. If you do, you gain 2 life."),
        "Ghost in exile; A at 22",
    ),
    (
        cast("Target opponent may draw a card. If they don't, you gain 2 life.", "B", "B:no"),
        "A at 22",
    ),
    (cast("You may have target creature get -1/-1 until end of turn.", "Ogre", False), ""),
    (
        cast(
            f"You may pay 1 life. If you do, create a {SOLDIER}. It gains haste until end of turn."
        ),
        "A at 19; A gets 1/1 Soldier has haste",
    ),
    (
        cast(
            "You may sacrifice a creature. "
            "When you do, ~ deals damage equal to that creature's power to any target.",
            "Knight",
            "B",
        ),
        "Knight in graveyard; B at 17",
    ),
    (cast("You may pay 1 life. When you do, destroy target creature.", False, "Ogre"), ""),
    (
        cast(
            "You may pay 1 life. When you do, tap target creature. "
            "It gets -1/-1 until end of turn.",
            "Ogre",
        ),
        "A at 19; Ogre tapped, 3/3",
    ),
    (
        cast("You may pay 1 life. When you do, destroy target creature.", "Ogre", wait=True),
        RESOLVE_TOP,
        respond("Target creature gains hexproof until end of turn.", "Ogre"),
        "A at 19; Ogre has hexproof",
    ),
    (cast("You lose 3 life unless you discard a card.", "Cub"), "Cub in graveyard"),
    (cast("You lose 3 life unless you discard a card.", False), "A at 17"),
    (
        cast("Draw two cards. Then discard two cards unless you discard a land card."),
        "First in hand; Second in graveyard",
    ),
    (
        cast("Draw a card, then discard a card unless you attacked this turn.", "Cub"),
        "First in hand; Cub in graveyard",
    ),
    (cast("Destroy target creature unless its controller pays {1}.", "Ogre"), "Bog tapped"),
    (cast("Destroy target creature unless its controller pays {2}.", "Ogre"), "Ogre in graveyard"),
    (cast("Target player loses 3 life unless they sacrifice a creature.", "C", "C:no"), "C at 17"),
    (
        cast("Each opponent loses 3 life unless they discard a card.", "B:no"),
        "B at 17; Elk in graveyard",
    ),
    (
        cast(
            "Each opponent loses 3 life unless that player sacrifices an enchantment or "
            "discards a land card.",
            "B:0",
        ),
        "Charm in graveyard; C at 17",
    ),
    (cast("~ deals 3 damage to target player unless that player pays 1 life.", "C"), "C at 19"),
    (enters("When ~ enters, sacrifice it unless you pay {1}.", False), "Hero in graveyard"),
    (
        enters(
            "When ~ enters, sacrifice it unless you return another creature you control to its "
            "owner's hand.",
            "Bear",
        ),
        "Hero under A; Bear in hand",
    ),
    (
        cast(
            "~ deals 2 damage to any target. "
            "If you control an artifact, it deals 4 damage instead.",
            "B",
        ),
        "B at 16",
    ),
    (
        cast(
            "~ deals 2 damage to any target. "
            "If you control an enchantment, ~ deals 4 damage instead.",
            "B",
        ),
        "B at 18",
    ),
    (
        cast(
            "~ deals 1 damage to target creature. "
            "~ deals 3 damage to that creature instead if you control an artifact.",
            "Ogre",
        ),
        "Ogre 3 damage",
    ),
    (
        cast(
            "Target creature gets +1/+1 until end of turn. "
            "If you control a Knight, that creature gets +3/+3 until end of turn instead.",
            "Bear",
        ),
        "Bear 5/5",
    ),
    (
        cast("You gain 1 life. Draw a card. If you control an artifact, draw two cards instead."),
        "A at 21; First in hand; Second in hand",
    ),
    (
        cast(
            f"Create a {SOLDIER}. If you control an artifact, create three of those tokens instead."
        ),
        "A gets 1/1 Soldier x3",
    ),
    (
        cast("Tap target creature. If it has flying, destroy it instead.", "Bird"),
        "Bird in graveyard",
    ),
    (cast("Destroy target creature if it has flying.", "Ogre"), ""),
    (
        cast("Destroy target creature. If it was an Ogre, you gain 2 life.", "Ogre"),
        "Ogre in graveyard; A at 22",
    ),
    (
        cast(
            "Destroy target creature. If that creature was blue, draw a card. You gain 1 life.",
            "Ogre",
        ),
        "Ogre in graveyard; A at 21",
    ),
    (cast("If you control an enchantment, draw a card. Otherwise, you gain 1 life."), "A at 21"),
    (
        cast(
            "Exile target card from a graveyard. If it was a creature card, you gain 2 life.",
            "Zombie",
        ),
        "Zombie in exile; A at 22",
    ),
    (
        cast(
            "Draw a card, then discard a card. "
            "If a creature card is discarded this way, you gain 2 life.",
            "Trick",
        ),
        "First in hand; Trick in graveyard",
    ),
    (
        cast(
            "Flip a coin. If you win the flip, you gain 1 life. "
            "If you lose the flip, you gain 1 life."
        ),
        "A at 21",
    ),
    (
        cast("Target player may pay 2 life. If a player does, draw a card.", "B", "B:yes"),
        "B at 18; First in hand",
    ),
)
def test_may_if_unless_and_instead(case):
    check(case)


@cases(
    (MANUAL, cast("You gain 2 life and draw a card if you control an enchantment."), ""),
    (
        cast(
            "You may exile a creature you control, then return it to the battlefield with a "
            "+1/+1 counter on it.",
            "Bear",
        ),
        "Bear 1 +1/+1, 3/3",
    ),
    (
        cast("You may discard a card and lose life equal to its mana value.", "Cub"),
        "Cub in graveyard; A at 19",
    ),
    (cast("You may pay 1 life and sacrifice an enchantment. If you do, draw a card."), ""),
    (cast("You may mill five cards. If you do, you gain 2 life."), ""),
    (
        cast(
            "You may search your library for a creature card and put it into your hand. "
            "If you do, shuffle and you gain 1 life.",
            False,
        ),
        "",
    ),
    (
        cast(
            "You may return two creature cards from your graveyard to your hand. "
            "If you do, you gain 2 life."
        ),
        "",
    ),
    (
        cast(
            "You may put a +1/+1 counter on an enchantment you control. If you do, you gain 2 life."
        ),
        "",
    ),
    (
        cast("Destroy target creature. If you do, you gain 2 life.", "Hero"),
        has("Indestructible"),
        "",
    ),
    (
        cast("You gain 1 life, then you may discard a card. If you do, draw a card.", False),
        "A at 21",
    ),
    (
        cast(
            "You may discard a card. If you do, draw a card. If you don't, you gain 1 life. "
            "You gain 2 life.",
            False,
        ),
        "A at 23",
    ),
    (
        cast(
            "If you control an enchantment, you may discard a card. If you don't, you lose 2 life."
        ),
        "",
    ),
    (cast("If you control an enchantment, draw a card. If you don't, you lose 2 life."), "A at 18"),
    (
        MANUAL,
        cast("Target opponent may discard a card. If you do, you gain 2 life.", "C"),
        "Elk in graveyard",
    ),
    (
        cast("Target player discards a card. If they can't, they lose 2 life.", "C"),
        "Elk in graveyard",
    ),
    (
        cast("Each opponent sacrifices an enchantment. Each opponent who can't loses 2 life."),
        "Charm in graveyard; C at 18",
    ),
    (
        cast(
            "Any player may pay 2 life. If a player does, you gain 5 life.", False, "B:yes", "C:no"
        ),
        "B at 18; A at 25",
    ),
    (
        cast("Each player sacrifices a land unless they pay 2 life.", "B:no"),
        "A at 18; Bog in graveyard; C at 18",
    ),
    (
        MANUAL,
        cast("~ deals 2 damage to each opponent unless they discard a card.", "B:no"),
        "B at 18; Elk in graveyard",
    ),
    (
        MANUAL,
        cast(
            "Destroy each creature with power 4 or greater unless its controller pays 1 life.",
            "B:no",
        ),
        "Ogre in graveyard",
    ),
    (
        MANUAL,
        cast("Destroy each artifact unless its controller pays 1 life.", True, "C:no"),
        "A at 19; Golem in graveyard",
    ),
    (
        cast(
            "Draw a card. If you control an artifact, you gain 2 life. "
            "If you control a Knight, you gain 5 life instead."
        ),
        "First in hand; A at 25",
    ),
    (
        cast(
            "~ deals 1 damage to target creature and you gain 1 life. "
            "If you control an artifact, ~ deals 3 damage to that creature and you gain 3 life "
            "instead.",
            "Ogre",
        ),
        "Ogre 3 damage; A at 23",
    ),
    (
        MANUAL,
        cast(
            "~ deals 1 damage to target creature. You gain 1 life. "
            "If you control an artifact, ~ deals 3 damage to that creature instead.",
            "Ogre",
        ),
        "Ogre 3 damage; A at 21",
    ),
    (
        cast(
            "Target creature gets +1/+1 until end of turn. "
            "If you control an artifact, it gains flying until end of turn. Untap it.",
            "Bear",
        ),
        "Bear 3/3, has flying",
    ),
    (
        then("Tap target creature.", "Bear"),
        cast(
            "If you control an enchantment, tap target creature. Its controller loses 2 life.",
            "Ogre",
        ),
        "Bear tapped",
    ),
    (
        cast(
            f"You may pay 1 life. If you do, create a {SOLDIER}. "
            "Target player draws a card, then that player loses 1 life.",
            "C",
            False,
        ),
        "Owl in hand; C at 19",
    ),
    (
        cast(
            "Tap target creature. If it's blue, destroy target artifact. "
            "Its controller loses 2 life.",
            "Bird",
            "Relic",
        ),
        "Bird tapped; Relic in graveyard; A at 18",
    ),
    (
        MANUAL,
        cast("Draw a card and gain 2 life at the beginning of the next end step."),
        "",
        END,
        "First in hand; A at 22",
    ),
)
def test_scopes_that_could_be_misread(case):
    check(case)


OR_EXILE = "Destroy target creature. If that creature is red, you may exile it instead."
IF_A_LAND = "Mill a card. Exile that card if it's a land card. You may play that card this turn."


@cases(
    (cast(OR_EXILE, "Ogre", True), "Ogre in exile"),
    (cast(OR_EXILE, "Ogre", False), "Ogre in graveyard"),
    (cast(OR_EXILE, "Bird"), "Bird in graveyard"),
    (cast(IF_A_LAND), refused(play("First")), "First in graveyard"),
    (cast("Mill a card."), then(IF_A_LAND), land("Second"), "First in graveyard; Second under A"),
)
def test_what_hangs_on_the_sentence_before(case):
    check(case)
