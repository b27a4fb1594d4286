from bot.engine.events import events_for
from bot.engine.visibility import view
from tests.oracle.table import cases, check_everywhere, enters, table, use

VAULT = "Hideaway 2\n{0}: You may play the exiled card without paying its mana cost."


@cases(
    (enters(VAULT, "First"), "Hero under A; First in exile", use(), "First under A"),
    (enters(VAULT, "Second"), use(), "Hero under A; Second under A"),
    (enters("Hideaway", "Fourth"), "Hero under A, tapped; Fourth in exile"),
)
def test_hideaway(case):
    check_everywhere(case)


def test_only_its_player_knows_what_is_hidden():
    step = enters(VAULT, "First")
    g = table(step)
    step(g)
    events = g.game.take_events()
    known = [
        seat
        for seat in (0, 1, 2, None)
        if "First" in repr((view(g.game, seat), events_for(events, seat)))
    ]
    assert known == [0]
