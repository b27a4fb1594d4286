from bot.engine.events import events_for
from bot.engine.visibility import view
from tests.oracle.table import cases, cast, check_everywhere, has, table

WONDER = has("You gain 5 life.\nMiracle {1}", "Sorcery", zone="library", cost="{9}")
ABOVE = has("", name="Above", zone="library")


@cases(
    (WONDER, cast("Draw a card."), "Hero in graveyard; A at 25; A taps a land"),
    (WONDER, cast("Draw a card.", False), "Hero in hand"),
    (WONDER, ABOVE, cast("Draw two cards."), "Hero in hand; Above in hand"),
)
def test_miracle(case):
    check_everywhere(case)


def test_a_draft_pick_is_the_first_draw_and_stays_secret_unless_revealed():
    g = table(WONDER)
    g.run_to("draft")
    g.A.will(False)
    g.A.pick("Hero")
    g.run_to("main1")
    events = g.game.take_events()
    assert (g.answers[0], g.A.hand[-1]) == ([], "Hero")
    assert "Hero" not in repr((view(g.game, 1), events_for(events, 1)))
