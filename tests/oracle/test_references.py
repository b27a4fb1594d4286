"""Words that look back, where the nearest thing is not the one that is meant."""

from bot.oracle import readings
from tests.oracle.table import MANUAL, cases, cast, check, enters, has, table, then, use
from tests.support.made_up import card

ROLE = "Create a Monster Role token attached to target creature you control."
KILL = then("Destroy target creature.", "Hero")


@cases(
    (
        has("{0}: Draw a card and reveal it. If it isn't a land card, discard it."),
        use(),
        "First in graveyard",
    ),
    (
        cast(
            f"{ROLE} When you do, that creature fights target creature you don't control.",
            "Knight",
            "Bird",
        ),
        "A gets Monster on Knight; Knight 4/4, has trample, 1 damage; Bird in graveyard",
    ),
    (
        cast(f"{ROLE} It gains flying until end of turn.", "Bear"),
        "A gets Monster on Bear; Bear 3/3, has trample, has flying",
    ),
    (
        cast("For each creature you control, create a Cursed Role token attached to it."),
        "A gets Cursed on Bear; A gets Cursed on Knight; Bear 1/1; Knight 1/1",
    ),
    (
        has("When ~ dies, incubate X, where X is its power.", size="3/2"),
        KILL,
        "Hero in graveyard; A gets Incubator 3 +1/+1",
    ),
    (
        has(
            "Whenever a source an opponent controls deals damage to you or a permanent you control,"
            " that source's controller loses 2 life.",
            by="B",
        ),
        cast("~ deals 1 damage to target creature.", "Ogre"),
        "Ogre 1 damage; A at 18",
    ),
    (
        has(
            "{T}, Sacrifice ~ and any number of other creatures: You gain 1 life for each creature "
            "sacrificed this way."
        ),
        use("Bear"),
        "Hero in graveyard; Bear in graveyard; A at 22",
    ),
    (
        cast("Target artifact becomes a 2/2 artifact creature until end of turn.", "Relic"),
        then("Exile all creatures you control. You gain 1 life for each creature exiled this way."),
        "Bear in exile; Knight in exile; Relic in exile; A at 23",
    ),
    (
        enters(
            "As ~ enters, choose a creature type.\n{0}: Choose a color. You gain 1 life for each "
            "creature you control of the chosen type.",
            "Knight",
        ),
        use("blue"),
        "Hero under A; A at 21",
    ),
    (
        cast(
            "Kicker {0}\nSearch your library for up to two Forest cards, put them onto the "
            "battlefield, then shuffle.\nIf this spell was kicked, untap all Forests put onto the "
            "battlefield this way. They become 3/3 green creatures that are still lands.",
            False,
            "Grove",
        ),
        has("", "Land — Forest", name="Grove", zone="library"),
        "Grove under A; A Forest in play",
    ),
    (
        has(
            "When ~ dies, you may exile it and collect evidence 6. If you do, return ~ to the "
            "battlefield.",
            cost="{4}",
        ),
        KILL,
        "Hero in graveyard",
    ),
    (
        has("Whenever you're dealt damage, sacrifice ~ and you draw that many cards."),
        cast("~ deals 2 damage to you."),
        "A at 18; Hero in graveyard; First in hand; Second in hand",
    ),
    (
        MANUAL,
        has(
            "Whenever you cast a spell, if eight or more mana was spent to cast that spell, "
            "sacrifice ~ and it deals that much damage to each opponent."
        ),
    ),
    (
        MANUAL,
        has("{1}: Reveal target face-down permanent. If it's a creature card, turn it face up."),
    ),
    *(
        (
            has(
                "{0}: Exile target card from a graveyard.\n"
                "{0}: You may put the exiled card into your hand if it's a creature card."
            ),
            use(name),
            use(True, index=1),
            f"{name} in {zone}",
        )
        for name, zone in (("Ghost", "hand"), ("Echo", "exile"))
    ),
)
def test_what_is_meant(case):
    check(case)


def test_it_can_be_the_card_that_another_ability_exiled():
    check(
        (
            enters(
                "When ~ enters, exile target card from a graveyard.\nWhen ~ dies, return the exiled"
                " card to its owner's hand. If it's a sorcery card, you gain 1 life.",
                "Echo",
            ),
            KILL,
            "Hero in graveyard; Echo in hand; A at 21",
        )
    )


def test_a_trigger_on_rolling_dice_has_a_reading():
    text = "Whenever you roll one or more dice, you gain 1 life."
    assert "roll dice" in readings(card("Law", "{0}", "Enchantment", text))[0].reading


def test_an_opponents_hand_is_not_every_opponents():
    look = enters("As ~ enters, look at an opponent's hand.", "C")
    g = table(look)
    look(g)
    assert [event.name for event in g.game.take_events() if event.kind == "look"] == ["Elk"]
