from msgspec import structs

from bot.engine.events import events_for
from bot.engine.fork import fork
from bot.engine.visibility import view
from tests.oracle.table import reload
from tests.support.made_up import card, creature, instant
from tests.support.scenario import Scenario, Seat

SIDEBOARD = (
    creature("Ox"),
    creature("Yak"),
    card("Primer", "{0}", "Sorcery — Lesson", "You gain 1 life."),
)
WISH = "You may reveal a creature card you own from outside the game and put it into your hand."


def casting(text, *answers, sideboard=SIDEBOARD, format="duel"):
    others = {"B": Seat()} if format == "duel" else {"B": Seat(), "C": Seat()}
    g = Scenario(format, A=Seat(hand=[instant("Spell", text), creature("Cub")]), **others)
    if sideboard:
        g.game.setup = structs.replace(g.game.setup, sideboards=(sideboard, ()))
    g.A.will(*answers)
    g.A.cast("Spell")
    g.resolve()
    return g


def test_each_card_of_a_sideboard_is_taken_once():
    g = casting(f"{WISH} {WISH} {WISH}", "Yak")
    reload(g)
    assert g.A.hand == ["Cub", "Yak", "Ox"]
    g.A.cast("Yak")
    g.resolve()
    assert g.A.battlefield == ["Yak"]


def test_learning_takes_a_lesson_only_if_nothing_is_discarded():
    assert casting("Learn.", False).A.hand == ["Cub", "Primer"]
    assert casting("Learn.", True).A.hand == ["Plains"]


def test_a_pack_has_no_sideboard():
    assert casting(WISH, sideboard=(), format="chieftains").A.hand == ["Cub"]


def test_a_card_that_is_not_revealed_stays_a_secret():
    def seen(name):
        g = casting("Put a card you own from outside the game into your hand.", name)
        assert name in g.A.hand
        return view(g.game, 1), events_for(g.game.events, 1), fork(g.game, 1, seed=1).setup

    assert seen("Ox") == seen("Yak")


def test_a_fork_does_not_hold_another_seats_sideboard():
    twin = fork(casting(WISH).game, 1, seed=1)
    assert "Yak" not in repr((twin.setup, twin.state))
