from collections import Counter

from bot.oracle import manual_abilities
from tests.oracle.table import cases, cast, check_everywhere, has
from tests.support.made_up import card, instant
from tests.support.scenario import Scenario, Seat

TABLE = "1—9 | You gain 1 life.\n10—19 | You gain 2 life.\n20 | You gain 3 life."
ADVANTAGE = (
    "If you would roll one or more dice, instead roll that many dice plus one and ignore the "
    "lowest roll."
)


def rolls(effect, times, *others):
    """Each roll's event, with the life that it gave."""
    die = card("Die", "{0}", "Artifact", f"{{0}}: {effect}")
    g = Scenario("duel", A=Seat(battlefield=[die, *others]), B=Seat())
    for _ in range(times):
        life = g.A.life
        g.A.activate("Die")
        g.resolve()
        (event,) = [event for event in g.game.take_events() if event.kind == "roll"]
        yield event, g.A.life - life


def test_the_result_picks_one_row():
    gains = Counter()
    for event, gain in rolls(f"Roll a d20.\n{TABLE}", 80):
        assert gain == (1 if event.amount < 10 else 2 if event.amount < 20 else 3)
        gains[gain] += 1
    assert len(gains) == 3


def test_an_added_die_leaves_the_higher_result():
    charm = card("Charm", "{0}", "Enchantment", ADVANTAGE)
    for event, gain in rolls("Roll a d6. You gain life equal to the result.", 10, charm):
        _, first, _, second, *_ = event.text.split()
        assert gain == max(int(first), int(second))


@cases(
    (
        cast("Roll a d1 and add 2.\n1 | Scry 1.\n2+ | You gain 2 life."),
        "A at 22",
    ),
    (
        has("Whenever you roll one or more dice, you gain 1 life."),
        cast("Roll two d6 and ignore the lower roll."),
        "A at 21",
    ),
    (has("Whenever you roll one or more dice, you gain 1 life."), cast("Flip a coin."), ""),
)
def test_dice(case):
    check_everywhere(case)


def test_a_result_needs_a_roll():
    assert manual_abilities(instant("Guess", "You gain life equal to the result."))
