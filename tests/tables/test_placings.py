"""Places and points, from real games."""

import pytest

from bot.engine.prompts import SignTreaty
from bot.tables.placings import places, points
from tests.engine.clicks import click, concede, usual
from tests.support.made_up import sorcery
from tests.support.scenario import Seat

QUAKE = sorcery("Quake", "Quake deals 2 damage to each player.")


def scored(g):
    placed = places(g.game.state, g.game.take_events())
    teams = [player.team for player in g.game.state.players]
    return placed, [points(seat, placed, teams) for seat in range(len(placed))]


def test_the_longer_a_player_lasts_the_better_they_place():
    g = usual(A=Seat(hand=[QUAKE]), D=Seat())
    for seat in (g.C, g.D, g.B):
        concede(seat)
    assert scored(g) == ([1, 2, 4, 3], [7, 5, 1, 3])


def test_those_who_go_out_together_share_a_place():
    g = usual(A=Seat(hand=[QUAKE]), B=Seat(life=2), C=Seat(life=1), D=Seat())
    concede(g.D)
    click(g.A, "Cast Quake")
    assert scored(g) == ([1, 2, 2, 4], [7, 4, 4, 1])


def test_the_last_to_fall_together_draw():
    g = usual(A=Seat(hand=[QUAKE], life=2), B=Seat(life=2))
    concede(g.C)
    click(g.A, "Cast Quake")
    assert scored(g) == ([1, 1, 3], [4, 4, 1])


def test_a_treaty_is_for_those_who_are_left():
    g = usual(A=Seat(hand=[QUAKE]), D=Seat())
    concede(g.B)
    g.game.apply(SignTreaty())
    assert scored(g) == ([1, 4, 1, 1], [5, 1, 5, 5])


@pytest.mark.parametrize(
    ("leavers", "expected"), [("CBD", ([1, 2, 1, 2], [5, 1, 5, 1])), ("CB", ([1] * 4, [3] * 4))]
)
def test_a_team_places_as_one_with_its_fallen(leavers, expected):
    seats = {label: Seat(hand=[QUAKE], team=at % 2) for at, label in enumerate("ABCD")}
    g = usual("teams", **seats)
    for label in leavers:
        concede(getattr(g, label))
    if not g.over:
        g.game.apply(SignTreaty())
    assert scored(g) == expected


def test_a_knock_out_that_was_undone_does_not_count():
    g = usual(A=Seat(hand=[QUAKE]), B=Seat(life=2))
    before = g.game.save()
    click(g.A, "Cast Quake")
    log = g.game.take_events()
    g.game.rewind(before)
    concede(g.C)
    concede(g.B)
    assert places(g.game.state, log + g.game.take_events()) == [1, 2, 3]
