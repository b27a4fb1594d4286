import pytest

from tests.engine.clicks import restart
from tests.oracle.table import MANUAL, cases, cast, check_everywhere, has, then
from tests.support.made_up import card, creature, instant
from tests.support.scenario import Scenario, Seat

TWO = "If you would draw a card, draw two cards instead."
NOT_THE_FIRST = (
    "If you would draw a card except the first one you draw in each of your draw steps, draw two "
    "cards instead."
)
WIN = "If you would draw a card while your library has no cards in it, you win the game instead."
PACK = [creature(name) for name in ("Ant", "Bee", "Cat", "Doe")]
THINK = instant("Think", "Draw two cards.")


def law(text, name="Law", **details):
    return has(text, "Enchantment", name=name, **details)


def with_law(text, format="chieftains", start="main1", **zones):
    own = Seat(battlefield=[card("Law", "{0}", "Enchantment", text)], team=1, **zones)
    return Scenario(format, start, A=own, B=Seat(team=2), C=Seat(team=3))


@cases(
    (law(TWO), cast("Draw a card."), "First in hand; Second in hand"),
    (  # CR 614.5: each doubles once, so one card is four and not endless
        law(TWO),
        law(TWO, "Rule"),
        cast("Draw a card."),
        "First in hand; Second in hand; Third in hand; Fourth in hand",
    ),
    (law(TWO, by="B"), cast("Draw a card."), "First in hand"),
    (  # CR 121.2: one at a time, so the second is drawn with a card in hand
        law("If you would draw a card while you have no cards in hand, draw two cards instead."),
        cast("Discard your hand, then draw two cards."),
        "Cub in graveyard; Trick in graveyard; First in hand; Second in hand; Third in hand",
    ),
    (  # CR 121.2a
        law("If you would draw one or more cards, you draw that many cards plus one instead."),
        cast("Draw two cards."),
        "First in hand; Second in hand; Third in hand",
    ),
    (
        law("If an opponent would draw a card, that player mills a card instead."),
        cast("Each player draws a card."),
        "First in hand; Rat in graveyard; Owl in graveyard",
    ),
    (
        law("If a player would draw a card, that player skips that draw instead."),
        law("Whenever you draw a card, you gain 1 life.", "Rule"),
        cast("Each player draws a card."),
        "",
    ),
    (
        cast("The next time you would draw a card this turn, you gain 5 life instead."),
        then("Draw two cards."),
        "A at 25; First in hand",
    ),
    (
        law("If you would draw a card, you may skip that draw instead."),
        cast("Draw two cards.", True, False),
        "First in hand",
    ),
    (
        has("Dredge 2", zone="graveyard"),
        cast("Draw two cards."),
        "Hero in hand; First in graveyard; Second in graveyard; Third in hand",
    ),
    (has("Dredge 5", zone="graveyard"), cast("Draw a card."), "First in hand"),  # CR 702.52b
    (has("Dredge 1"), cast("Draw a card."), "First in hand"),
    (MANUAL, law("If you would draw a card, juggle instead.")),
)
def test_what_is_done_instead(case):
    check_everywhere(case)


def test_all_of_one_effects_cards_still_come_from_one_place():  # rule 1.13
    g = with_law(TWO, hand=[THINK], library=PACK)
    g.A.will("piles", "pack", "Island", "Swamp", "Forest", "Mountain")
    g.A.cast("Think")
    g.resolve()
    assert g.A.hand == ["Island", "Swamp", "Forest", "Mountain"]


@pytest.mark.parametrize(("text", "count"), [(TWO, 2), (NOT_THE_FIRST, 1)])
def test_the_pick_is_the_first_card_of_a_draft_that_is_replaced(text, count):
    g = with_law(text, start="untap", library=PACK)
    g.run_to("draft")
    g.A.pick("Cat")
    restart(g)
    g.run_to("main1")
    assert g.A.hand == ["Cat", "Ant"][:count]


def test_a_skipped_draft_takes_no_land():
    g = with_law("If you would draw a card, you gain 1 life instead.", start="untap")
    g.run_to("main1")
    assert (g.A.hand, g.A.library, g.A.life, g.B.hand) == ([], [], 21, ["Plains"])


@pytest.mark.parametrize(("text", "count"), [(TWO, 6), (NOT_THE_FIRST, 5)])
def test_in_ordinary_turns(text, count):
    g = with_law(text, "teams", "untap", hand=[THINK])
    g.run_to("main1")
    g.A.cast("Think")
    restart(g)
    g.resolve()
    assert len(g.A.hand) == count


def test_a_draw_from_an_empty_library_is_replaced_too():  # CR 121.6a
    g = with_law(WIN, "teams", hand=[THINK], library=PACK[:1])
    g.A.cast("Think")
    g.resolve()
    assert (g.winners, g.A.hand) == ([g.A], ["Ant"])
