"""With several players, each one's things stay apart from the others'."""

from bot.oracle import readings
from tests.oracle.table import attack, aura, cases, cast, check, has, table
from tests.support.made_up import card

BIGGEST = (
    "For each opponent, choose a creature with the greatest power among creatures that player "
    "controls. Destroy those creatures."
)
AURORA = (
    "Each player shuffles all cards from their hand and all permanents they own into their "
    "library, then draws that many cards."
)
CURSE = (
    "Whenever enchanted player is attacked, you gain 2 life. Each opponent attacking that "
    "player does the same."
)


@cases(
    (has("", size="4/4"), cast(BIGGEST, "Hero", "Bird"), "Ogre in graveyard; Golem in graveyard"),
    (
        aura(CURSE, "A", on="player"),
        attack(),
        attack(Ogre="A", by="B"),
        attack(Golem="A", by="C"),
        "Aura under A, on A; Ogre tapped; Golem tapped; A at 24; B at 22; C at 22",
    ),
)
def test_each_players_own(case):
    check(case, reloading=True)


def test_each_player_shuffles_in_only_what_they_own():
    step = cast(AURORA)
    g = table(step)
    step(g)
    assert [len(g.game.player(seat).hand) for seat in (1, 2)] == [6, 3]


def test_a_reading_names_what_was_chosen_and_not_for_whom():
    (line,) = readings(card("Purge", "{1}", "Sorcery", BIGGEST))
    assert line.reading.endswith("destroy those creatures.")
