"""Words that reach across the branches of an "if", or across several players' shares."""

from bot.oracle import readings
from tests.oracle.table import (
    END,
    MANUAL,
    attack,
    aura,
    cases,
    cast,
    check,
    enters,
    has,
    holds,
    then,
    until,
    use,
)
from tests.support.made_up import instant

SATCHEL = (
    "Reveal the top card of your library. If it's a creature card, create a Clue token. "
    "If it's a land card, put that card onto the battlefield."
)
DIG = (
    "Look at the top two cards of your library. If you control {}, look at the top three cards of "
    "your library instead. Put one of them into your hand and the rest into your graveyard."
)
SERGEANT = (
    "You may pay {1}. If you do, reveal the top card of your library. If it's a land card, put it "
    "onto the battlefield. Otherwise, put it into your graveyard."
)
RETURN = "Return that card to the battlefield at the beginning of the next end step"
PACT = "At the beginning of your next upkeep, pay {}. If you don't, you lose the game."
ARCANIX = (
    "Reveal the top card of your library. If it's a land card, put it into your hand. Otherwise, "
    "put it into your graveyard and you lose 2 life."
)
LAND = has("", "Land", name="Moor", zone="library")
WATCH = has("Whenever another creature enters, you gain 1 life.", "Enchantment", name="Law")


@cases(
    (cast(SATCHEL), "A gets Clue"),
    (LAND, cast(SATCHEL), "Moor under A"),
    (cast(DIG.format("a Wizard"), "Second"), "Second in hand; First in graveyard"),
    (cast(DIG.format("a Bear"), "Third"), "Third in hand; First in graveyard; Second in graveyard"),
    (
        cast(
            "Search your library for an Elf card. If you control a Wizard, instead search your "
            "library for a creature card. Reveal that card, put it into your hand, then shuffle."
        ),
        "First in hand",
    ),
    (
        cast(
            "Look at the top two cards of your library. If you control a Wizard, put two of those "
            "cards into your hand. Otherwise, put one of them into your hand.",
            "Second",
        ),
        "Second in hand",
    ),
    (
        cast(
            "Exile the top card of your library. If it's a land card, create a Clue token. "
            "Otherwise, put it into your hand."
        ),
        "First in hand",
    ),
    (cast(SERGEANT, True), "First in graveyard; A taps a land"),
    (cast(SERGEANT, False), ""),
    (
        cast(
            "You may search your library for an Elf card, reveal it, then shuffle and put that "
            "card on top. If you control a Bear, put that card onto the battlefield tapped instead."
        ),
        "First under A, tapped",
    ),
    (
        has(
            "Whenever ~ attacks, create a token that's a copy of another target attacking "
            "creature. If that creature is a Bear, create two of those tokens instead."
        ),
        attack(Hero="B", Bear="B"),
        "Hero tapped; Bear tapped; A gets 2/2 Bear x2",
    ),
)
def test_each_branch_has_its_own_things(case):
    check(case)


@cases(
    (
        has(f"Whenever another creature enters, exile target artifact. {RETURN}."),
        enters("", "Relic", name="Guest"),
        "Guest under A; Relic in exile",
        END,
        "Relic under A",
    ),
    (
        has(
            "Whenever you cycle ~ or cycle another card while ~ is on the battlefield, you gain 1 "
            "life.\nCycling {0}",
            zone="hand",
        ),
        use(),
        "Hero in graveyard; First in hand; A at 21",
    ),
    (
        cast(
            "Each player reveals the top card of their library. For each nonland card revealed "
            "this way, you gain 1 life."
        ),
        "A at 23",
    ),
    (  # CR 118.12: "if you do" asks whether the cost was paid
        cast("Tap target creature.", "Bear"),
        cast(
            "You may choose any number of tapped creatures you control and pay {9} for each "
            "creature chosen this way. If you do, untap those creatures.",
            True,
            "Bear",
            name="Sequel",
        ),
        "Bear tapped",
    ),
    (  # CR 611.2e
        WATCH,
        has("", "Artifact", name="Urn", zone="graveyard"),
        cast(
            "Return target artifact card from your graveyard to the battlefield. If X is 1 or "
            "more, that permanent is a 4/4 creature in addition to its other types.",
            cost="{X}",
            x=1,
        ),
        "Urn under A, 4/4, is Artifact Creature; A at 21; A taps a land",
    ),
    (
        MANUAL,
        cast(
            "For each creature you control, you may search your library for a creature card. Put "
            "those cards onto the battlefield, then shuffle."
        ),
        "First under A",
    ),
    (
        cast(
            "Target creature you control gets +1/+0 until end of turn if you control a Wizard. "
            "Then it deals damage equal to its power to target creature you don't control.",
            "Bear",
            "Ogre",
        ),
        "Ogre 2 damage",
    ),
    (
        cast(
            "Create a token that's a copy of target creature, except the token isn't legendary if "
            "that creature is legendary.",
            "Bear",
        ),
        "A gets 2/2 Bear",
    ),
    (
        has(
            "Whenever an enchantment you control enters, create a 2/2 white Cat creature token. If "
            "that enchantment is an Aura, you may attach it to the token."
        ),
        aura("Enchanted creature gets +1/+1.", "Bear"),
        "Aura under A, on Cat; A gets 3/3 Cat",
    ),
    (
        cast(
            "Until end of turn, target artifact becomes an artifact creature with base power and "
            "toughness 4/3. If you control a Bear, it has base power and toughness 1/1 until end "
            "of turn instead.",
            "Relic",
        ),
        "Relic 1/1, is Artifact Creature",
    ),
    (
        cast(
            "Whenever you attack this turn, create two 1/1 red Warrior creature tokens. Sacrifice "
            "them at the beginning of the next end step."
        ),
        attack(Bear="B"),
        "Bear tapped; A gets 1/1 Warrior x2",
        END,
        holds(lambda g: "Warrior" not in g.A.battlefield),
    ),
    (
        cast(
            f"Exile target artifact. {RETURN}. If it entered under your control, you gain 1 life."
        ),
        "Relic in exile",
        END,
        "Relic under A; A at 21",
    ),
    (
        cast(
            "Amass Orcs 1. When you do, gain control of target creature until end of turn. It "
            "gains haste until end of turn.",
            "Ogre",
        ),
        "A gets 1/1 Orc Army 1 +1/+1; Ogre under A, has haste",
    ),
    (
        cast(
            "Reveal the top card of your library. You may put that card onto the battlefield if "
            "it's a creature card. Otherwise, put that card into your hand.",
            False,
        ),
        "First in hand",
    ),
    (
        cast(
            "If you control a Wizard, flip a coin. If you win the flip, you gain 1 life. If you "
            "lose the flip, you lose 1 life."
        ),
        "",
    ),
    (
        cast("Destroy target planeswalker. Her controller loses 3 life."),
        "Sage in graveyard; C at 17",
    ),
    (
        MANUAL,
        cast("Tap target creature. If it's paired with a creature, tap that creature.", "Bear"),
        "Bear tapped",
    ),
    (cast(PACT.format("{9}")), "", until("upkeep"), holds(lambda g: not g.A.alive)),
    (cast(PACT.format("{1}")), "", until("upkeep"), "A taps a land"),
    (
        cast(
            "Mill two cards. Put each creature card milled this way onto the battlefield. At the "
            "beginning of the next end step, return those creatures to their owner's hand."
        ),
        END,
        "First in hand; Second in graveyard",
    ),
    (cast(ARCANIX), "First in graveyard; A at 18"),
    (
        cast("Exile the top four cards of your library."),
        then(ARCANIX),
        holds(lambda g: g.A.life == 20),
    ),
)
def test_later_words_mean_the_right_things(case):
    check(case)


def test_a_reading_does_not_call_a_thing_what_it_is_not():
    (read,) = readings(instant("Spell", "Tap target nonland permanent. Destroy it."))
    assert read.reading == "Tap target non-land permanent. Then destroy that permanent."
