"""Wordings that a booster's commons and uncommons put together from known parts."""

from tests.oracle.table import (
    MANUAL,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    land,
    then,
    use,
)

_EITHER = "If you've sacrificed an artifact or discarded a card this turn, you gain 1 life."
_BOTH = _EITHER.replace(" or ", " and ")
_DISCARD = then("Discard a card.", "Cub")
_DASHED = has("Whenever you cast a spell for its dash cost, you gain 1 life.", name="Fan")


@cases(
    (cast(_EITHER), ""),
    (_DISCARD, cast(_EITHER), "Cub in graveyard; A at 21"),
    (_DISCARD, cast(_BOTH), "Cub in graveyard"),
    (
        then("Discard a card. Sacrifice an artifact.", "Cub"),
        cast(_BOTH),
        "Cub in graveyard; Relic in graveyard; A at 21",
    ),
    (_DASHED, enters("Dash {0}", way="dash"), "Hero under A, has haste; A at 21"),
    (_DASHED, enters(""), "Hero under A"),
    (
        has("Whenever you cycle or discard one or more cards, you gain 1 life."),
        cast("Discard your hand."),
        "Cub in graveyard; Trick in graveyard; A at 21",
    ),
    (cast("Create your choice of a Clue token or a Food token.", "a Food token"), "A gets Food"),
    (
        has("When ~ dies, if he had one or more counters on him, you gain 1 life."),
        cast("Put a +1/+1 counter on target creature. Destroy it.", "Hero"),
        "Hero in graveyard; A at 21",
    ),
    (
        MANUAL,
        cast("Each opponent with no cards in hand loses 2 life. Each other opponent loses 1 life."),
        "B at 19; C at 19",
    ),
)
def test_joined_parts(case):
    check(case)


_LESSER = has("Whenever ~ becomes blocked by a creature with lesser power, you gain 1 life.")
_BY_TURN = "During your turn, ~ gets +1/+1 as long as you control an artifact."
_OTHERWISE = (
    "Enchanted creature gets +1/+1. As long as enchanted creature is a Human, it has vigilance. "
    "Otherwise, it has menace."
)
_SADDLED = has("Saddle 1\nWhenever a saddled creature you control attacks, you gain 1 life.")
_JOINING = has("Whenever a creature you control enters attacking, you gain 1 life.")
_OFF_TURN = has("Whenever a player draws a card, if it isn't their turn, they lose 1 life.")
_WARRIOR = "reate a 1/1 red Warrior creature token"


@cases(
    (
        enters("When ~ enters, exile target Ogre until she leaves the battlefield."),
        "Hero under A; Ogre in exile",
        then("Destroy target creature.", "Hero"),
        "Hero in graveyard; Ogre under B",
    ),
    (
        has("{0}: ~ deals 1 damage to each opponent and 1 damage to himself."),
        use(),
        "Hero 1 damage; B at 19; C at 19",
    ),
    (
        cast(
            "Reveal the top three cards of your library. Put up to one creature card and up to "
            "one land card from among them into your hand and the rest into your graveyard.",
            "First",
            "Second",
        ),
        "First in hand; Second in hand; Third in graveyard",
    ),
    (_LESSER, attack(Hero="B"), block(Bird="Hero"), "Hero tapped; A at 21"),
    (_LESSER, attack(Hero="B"), block(Ogre="Hero"), "Hero tapped"),
    (
        enters(_BY_TURN),
        "Hero under A, 3/3",
        then("Sacrifice an artifact."),
        "Relic in graveyard; Hero 2/2",
    ),
    (has(_BY_TURN, by="C"), then("Destroy target Golem."), "Golem in graveyard"),
    (aura(_OTHERWISE, "Knight"), "Aura under A, on Knight; Knight 4/4, has vigilance"),
    (aura(_OTHERWISE, "Bear"), "Aura under A, on Bear; Bear 3/3, has menace"),
    (_SADDLED, attack(Hero="B"), "Hero tapped"),
    (_SADDLED, use("Bear"), attack(Hero="B"), "Hero tapped, has saddled; Bear tapped; A at 21"),
    (
        has("Whenever ~ becomes tapped or untapped, you gain 1 life."),
        cast("Tap target creature. Untap it.", "Hero"),
        "A at 22",
    ),
    (_JOINING, cast(f"C{_WARRIOR}."), "A gets 1/1 Warrior"),
    (
        _JOINING,
        has(f"Whenever ~ attacks, c{_WARRIOR} that's tapped and attacking.", name="Chief"),
        attack("B", Chief="B"),
        "Chief tapped; A gets 1/1 Warrior tapped; A at 21",
    ),
    (_OFF_TURN, cast("Draw a card."), "First in hand"),
    (_OFF_TURN, cast("Target player draws a card.", "B"), "Rat in hand; B at 19"),
)
def test_plain_variants(case):
    check(case)


_PLAYS = "Whenever you play a land or cast a spell{}, you gain 1 life."
_ELSEWHERE = has(_PLAYS.format(" from anywhere other than your hand"))
_EXILED = has(_PLAYS.format(" from exile"))
_FIELD = has("", "Land", name="Field", zone="hand")
_BURIED = (
    has("", "Land", name="Field", zone="graveyard"),
    has("You may play lands from your graveyard.", name="Digger"),
)
_IMPULSE = cast("Exile the top two cards of your library. You may play them this turn.")
_BAND = has("Whenever you attack with ~ and at least two other creatures, you gain 1 life.")


@cases(
    (_ELSEWHERE, _FIELD, land("Field"), "Field under A"),
    (_ELSEWHERE, *_BURIED, land("Field"), "Field under A; A at 21"),
    (_EXILED, _FIELD, land("Field"), "Field under A"),
    (_EXILED, *_BURIED, land("Field"), "Field under A"),
    (_EXILED, _IMPULSE, land("Second"), "First in exile; Second under A; A at 21"),
    (has(_PLAYS.format("")), _FIELD, land("Field"), "Field under A; A at 21"),
    (_BAND, attack(Hero="B", Bear="B"), "Hero tapped; Bear tapped"),
    (
        _BAND,
        attack(Hero="B", Bear="B", Knight="B"),
        "Hero tapped; Bear tapped; Knight tapped; A at 21",
    ),
    (
        has("{0}: ~ becomes an Angel in addition to her other types."),
        use(),
        "Hero is Creature Angel Beast",
    ),
    (
        has("Equip and outlast abilities you activate cost {1} less to activate.", name="Coach"),
        has("Outlast {1}"),
        use(),
        "Hero tapped, 3/3, 1 +1/+1",
    ),
)
def test_one_qualifier_for_two(case):
    check(case)


_EXCESS = "~ deals 3 damage to target creature. If excess damage was dealt this way, "


@cases(
    (cast(f"{_EXCESS}you gain that much life.", "Bear"), "Bear in graveyard; A at 21"),
    (cast(f"{_EXCESS}you gain that much life.", "Ogre"), "Ogre 3 damage"),
    (
        cast(f"{_EXCESS}discard your hand, then you gain that much life.", "Bear"),
        "Bear in graveyard; Cub in graveyard; Trick in graveyard; A at 22",
    ),
)
def test_that_much_is_the_excess(case):
    check(case)
