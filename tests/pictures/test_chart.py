import pytest

from bot.ui.pictures import life_chart
from tests.pictures.boards import NAMES, opened


@pytest.mark.parametrize(
    "history",
    [
        [],
        [[20] * 6],
        [[0] * 6] * 3,
        [[20] * 6] * 201,
        [[20] * 6, [20, 19]],
        [[40] * 6, [10**400, -(10**400), 0, 1, 2, 3]],
    ],
    ids=["empty", "one turn", "all out", "longest game", "ragged", "endless"],
)
def test_any_history_makes_a_small_png(history):
    picture = life_chart(history, NAMES)
    assert (opened(picture).format, opened(picture).size) == ("PNG", (800, 480))
    assert len(picture) < 100_000


def test_each_turn_and_name_shows():
    pictures = {
        life_chart([[20, 20], [15, 20], [9, 0]], ["Ana", "Ben"]),
        life_chart([[20, 20], [12, 20], [9, 0]], ["Ana", "Ben"]),
        life_chart([[20, 20], [20, 15], [0, 9]], ["Ana", "Ben"]),
        life_chart([[20, 20], [15, 20], [9, 0]], ["Ana", "Cleo"]),
    }
    assert len(pictures) == 4
