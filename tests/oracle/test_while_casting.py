from bot.engine.visibility import view
from tests.oracle.table import (
    END,
    OWN_TURN,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    land,
    refused,
    respond,
    table,
    then,
    until,
    use,
)

GAIN = "You gain 1 life."
CLERIC = "When ~ enters, if it was the second spell you cast this turn, you gain 2 life."
KEEPER = has(
    "{0}: Choose target opponent who had more life than you did as you activated this "
    "ability. That player loses 1 life."
)
JOCKEY = (
    "You can't cast this spell if you've played a land this turn.\n"
    "You can't play lands if you've cast ~ this turn."
)
FIELD = has("", "Land", name="Field", zone="hand")
GNOME = has(
    "When ~ is exiled from the battlefield while you're activating a craft ability, you "
    "gain 1 life.",
    "Artifact",
    name="Gnome",
)
EMISSARY = has(
    "When you sacrifice ~ while casting a spell with emerge, you gain 1 life.", name="Envoy"
)
SETTLED = (
    "{0}: You gain 1 life. Activate only if you've controlled ~ continuously since the "
    "beginning of your most recent turn."
)
BALOTH = has(
    "If a spell or ability an opponent controls causes you to discard ~, put it onto the "
    "battlefield with two +1/+1 counters on it instead of putting it into your graveyard.",
    zone="hand",
)
ACADEMY = has(
    "If a spell or ability an opponent controls causes you to discard a card, you may "
    "reveal that card and put it on top of your library instead of putting it "
    "anywhere else."
)


def paid(text, yes):
    return cast(f"Kicker {{0}}\n{text}", *yes)


@cases(
    (cast(GAIN), enters(CLERIC), "Hero under A; A at 23"),
    (enters(CLERIC), "Hero under A"),
    (
        cast(GAIN, wait=True),
        then(GAIN, wait=True),
        respond("Counter target spell that's the second spell cast this turn.", "Sequel"),
        "A at 21",
    ),
    (
        cast(GAIN),
        then("You gain 5 life for each spell you've cast this turn other than the first."),
        "A at 26",
    ),
    (KEEPER, refused(use("B"))),
    (
        KEEPER,
        cast("You lose 1 life."),
        use("B", wait=True),
        then("You gain 5 life."),
        "A at 24; B at 19",
    ),
    (
        has(
            "{0}: Choose target opponent who controlled more creatures than you did as you "
            "activated this ability. You gain 1 life."
        ),
        refused(use("B")),
    ),
    (
        cast("You gain 1 life for each creature you controlled as you cast this spell.", wait=True),
        respond("Destroy target creature.", "Bear"),
        "Bear in graveyard; A at 22",
    ),
    (
        cast(
            "Destroy up to X target creatures, where X is the number of artifacts you "
            "control as you cast this spell.",
            "Ogre",
        ),
        "Ogre in graveyard",
    ),
    (
        GNOME,
        has("Craft with artifact {0}", "Artifact"),
        use("Gnome"),
        holds(lambda g: g.A.life == 21),
    ),
    (GNOME, cast("Exile target artifact.", "Gnome"), "Gnome in exile"),
    (
        EMISSARY,
        enters("Emerge {0}", "Envoy", way="emerge"),
        "Envoy in graveyard; Hero under A; A at 21",
    ),
    (EMISSARY, cast("Sacrifice a creature.", "Envoy"), "Envoy in graveyard"),
    (
        cast("Each opponent loses 2 life."),
        then(
            f"This spell costs {{1}} less to cast for each 1 life your opponents have lost "
            f"this turn.\n{GAIN}",
            cost="{4}",
        ),
        "A at 21; B at 18; C at 18",
    ),
    (
        cast("Sacrifice an artifact. You gain 1 life for each permanent sacrificed this turn."),
        "Relic in graveyard; A at 21",
    ),
    (
        cast(
            "Discard a card. You gain 1 life for each card you've cycled or discarded this turn.",
            "Cub",
        ),
        "Cub in graveyard; A at 21",
    ),
)
def test_facts_about_casting(case):
    check(case, reloading=True)


@cases(
    (
        FIELD,
        cast("Target player can't play lands this turn.", "A"),
        refused(land("Field")),
        OWN_TURN,
        land("Field"),
        "Field under A",
    ),
    (FIELD, enters(JOCKEY), refused(land("Field")), "Hero under A"),
    (FIELD, land("Field"), refused(enters(JOCKEY)), "Field under A"),
    (
        FIELD,
        has("", "Land", zone="hand"),
        has("Each player may play an additional land on each of their turns.", by="B", name="Rite"),
        land("Field"),
        land("Hero"),
        "Field under A; Hero under A",
    ),
    (
        has("Each opponent can cast spells only any time they could cast a sorcery.", by="B"),
        cast(GAIN),
        END,
        refused(then(GAIN)),
        "A at 21",
    ),
    (
        has(
            "Each player who has cast a nonartifact spell this turn can't cast additional "
            "nonartifact spells."
        ),
        cast(GAIN),
        refused(then(GAIN)),
        "A at 21",
    ),
    (
        cast("The next sorcery spell you cast this turn can be cast as though it had flash."),
        END,
        then(GAIN, line="Sorcery"),
        "A at 21",
    ),
    (enters(SETTLED, line="Artifact"), refused(use()), OWN_TURN, use(), "Hero under A; A at 21"),
    (
        cast("At the beginning of your next main phase, you gain 1 life."),
        "",
        until("main2"),
        "A at 21",
        OWN_TURN,
        "",
    ),
)
def test_limits_on_playing(case):
    check_everywhere(case)


def test_revealed_hands_are_seen_by_all_and_no_others_are():
    g = table(has("Your opponents play with their hands revealed."))
    seats = view(g.game, None).seats
    assert seats[0].hand is None
    assert [card.name for card in seats[1].hand] == ["Imp", "Cave"]
    assert [seat.labels for seat in seats] == [(), ("Hand: Imp, Cave",), ("Hand: Elk",)]


def test_every_top_card_is_revealed():
    g = table(has("Players play with the top card of their libraries revealed."))
    assert [seat.top_card.name for seat in view(g.game, None).seats] == ["First", "Rat", "Owl"]


@cases(
    (
        BALOTH,
        cast(GAIN, wait=True),
        respond("Target player discards a card.", "A", "A:Hero"),
        "A at 21; Hero under A, 4/4, 2 +1/+1",
    ),
    (BALOTH, cast("Discard a card.", "Hero"), "Hero in graveyard"),
    (
        ACADEMY,
        cast(GAIN, wait=True),
        respond("Target player discards a card.", "A", "A:Cub", "A:yes"),
        "A at 21; Cub in library",
    ),
    (
        paid(
            "Exile the top two cards of your library. If this spell was kicked, exile the "
            "top three cards instead.",
            [True],
        ),
        "First in exile; Second in exile; Third in exile",
    ),
    (
        paid(
            "Exile the top two cards of your library. If this spell was kicked, exile the "
            "top three cards instead.",
            [False],
        ),
        "First in exile; Second in exile",
    ),
    (
        paid(
            "Search your library for a nonland card, put it into your hand, then shuffle. "
            "If this spell was kicked, search your library for two nonland cards "
            "instead of one.",
            [True, "First", "Third"],
        ),
        "First in hand; Third in hand",
    ),
    (
        paid(
            "Create three 1/1 red Goblin creature tokens. If this spell was kicked, "
            "instead create X of those tokens, where X is the number of creatures "
            "you control.",
            [True],
        ),
        "A gets 1/1 Goblin x2",
    ),
    (
        cast(
            "You gain life equal to the number of white mana symbols in the mana costs of "
            "permanents you control."
        ),
        "A at 22",
    ),
    (
        cast("Destroy each creature with mana value 1, 2, or 5."),
        "Bear in graveyard; Bird in graveyard; Golem in graveyard",
    ),
    (cast("If you own a card in exile, you gain 1 life."), ""),
    (
        cast("Exile target creature. If you own a card in exile, you gain 1 life.", "Bear"),
        "Bear in exile; A at 21",
    ),
    (cast("If you have no land cards in hand, you gain 1 life."), "A at 21"),
    (cast("If you have no creature cards in hand, you gain 1 life."), ""),
    (
        cast(
            "If the number of Bears you control plus the number of creature cards in your "
            "graveyard is two or greater, you gain 1 life."
        ),
        "A at 21",
    ),
    (
        enters(
            "{0}: You gain 1 life. Activate only if ~ or another artifact entered the "
            "battlefield under your control this turn."
        ),
        use(),
        "Hero under A; A at 21",
    ),
    (
        has("Put two cards from your graveyard on the bottom of your library: You gain 1 life."),
        use(),
        refused(use()),
        "Ghost in library; Echo in library; A at 21",
    ),
    (
        aura(
            "Tap enchanted creature: Destroy target creature you control other than the "
            "creature tapped this way.",
            "Bear",
        ),
        use("Knight", name="Aura"),
        "Aura under A, on Bear; Bear tapped; Knight in graveyard",
    ),
    (
        has(
            "{7}: You gain 1 life. For each mana in this ability's activation cost, you "
            "may tap an untapped creature you control rather than pay that mana.",
            "Artifact",
        ),
        use(),
        "A at 21; Bear tapped; Knight tapped; A taps a land x5",
    ),
    (
        cast(
            "You get {E}{E}{E}{E}. Exile the top card of your library. You may cast that "
            "card by paying an amount of {E} equal to its mana value rather than paying "
            "its mana cost.",
            True,
        ),
        "First under A",
    ),
)
def test_cards_and_costs(case):
    check(case, reloading=True)
