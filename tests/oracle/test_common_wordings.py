"""Wordings that a booster's commons and uncommons put together from known parts."""

from tests.oracle.table import MANUAL, cases, cast, check, enters, has, then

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
