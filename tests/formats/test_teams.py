"""Section 3 of the rules. Test names start with the rule's number."""

import pytest

from bot.engine import invariants
from bot.engine.prompts import Concede
from bot.engine.setup import Setup
from bot.formats.seating import default_seating, seat_teams
from bot.games import load_game, new_game
from tests.engine.clicks import (
    BEAR,
    ZAP,
    asked,
    click,
    concede,
    labels,
    log,
    seen,
    step,
    table,
    usual,
)
from tests.support.made_up import card, creature
from tests.support.scenario import Seat

OX = creature("Ox", "3/3")


def line(format="teams", make=table, options=None, **fields):
    """A, B and C against D, E and F. Each keyword gives a seat's fields."""
    seats = {s: Seat(team=s in "ABC", **fields.get(s, {})) for s in "ABCDEF"}
    return make(format, options=options, **seats)


def dealt(seed=1, teams=(0, 1, 0, 1), deck=(BEAR,) * 40):
    return new_game(Setup("teams", seed, (deck,) * len(teams), teams), strict=True)


def say(game, seat, keep):
    game.apply(game.prompts[seat].answer(0 if keep else 1))
    invariants.check(game)


def hands(game):
    return [len(player.hand) for player in game.state.players]


@pytest.mark.parametrize(
    ("teams", "seated"),
    [
        ([0, 0, 1, 1], [0, 1, 0, 1]),
        ([0, 1, 0, 1, 0, 1], [0, 0, 0, 1, 1, 1]),
        ([1, 0, 1, 0, 0], [0, 0, 0, 1, 1]),
        ([0, 1, 0], [0, 0, 1]),
    ],
)
def test_3_2_two_against_two_alternate_and_others_sit_in_line(teams, seated):
    assert [teams[player] for player in seat_teams(teams, default_seating(teams))] == seated


def test_3_3_the_last_seat_of_either_team_starts():
    assert {dealt(seed, (0, 0, 0, 1, 1, 1)).state.active for seed in range(20)} == {2, 5}


def test_3_3_the_first_mulligan_is_free_and_the_first_player_draws():
    game = dealt()
    for seat in range(4):
        say(game, seat, keep=seat > 1)
    assert (sorted(game.prompts), hands(game)) == ([0, 1], [7] * 4)
    say(game, 0, keep=True)
    say(game, 1, keep=False)
    game = load_game(game.setup, game.save(), strict=True)
    assert [option.label for option in game.prompts[1].options] == ["Keep 6", "Mulligan to 5"]
    say(game, 1, keep=True)
    bottomed = game.obj(game.prompts[1].options[0].thing).card
    say(game, 1, keep=True)
    drawn = [seat == game.state.active for seat in range(4)]
    assert [size - drew for size, drew in zip(hands(game), drawn, strict=True)] == [7, 6, 7, 7]
    assert game.obj(game.player(1).library[-1]).card == bottomed


def test_3_3_mulligans_end_at_no_cards():
    game = dealt()
    for seat in range(1, 4):
        say(game, seat, keep=True)
    while not game.state.turn:
        say(game, 0, keep=False)
    assert (game.player(0).mulligans, hands(game)[0]) == (8, int(game.state.active == 0))


def test_3_3_the_game_starts_when_the_last_to_decide_concedes():
    game = dealt()
    first = game.state.active
    for seat in range(4):
        say(game, seat, keep=seat != first)
    game.apply(Concede(first))
    assert (game.state.turn, game.state.active) == (1, (first + 1) % 4)
    assert sorted(hands(game)) == [0, 7, 7, 8]


def test_3_3_a_card_that_says_so_may_begin_on_the_battlefield():
    text = (
        "If this card is in your opening hand, you may begin the game with it on the battlefield."
    )
    game = dealt(deck=(card("Line", "{9}", "Enchantment", text),) * 40)
    for seat in range(4):
        say(game, seat, keep=True)
    seats = game.in_succession()
    for count, seat in enumerate(seats):
        game.apply(game.prompts[seat].answer(*range(count)))
    assert [len(game.controlled_by(seat)) for seat in seats] == [0, 1, 2, 3]


def test_3_6_a_creature_moves_back_from_any_territory():
    g = line("team-chieftains", A={"battlefield": [BEAR]})
    g.A.attack({}, moves={"Bear": g.B})
    g.next_turn()
    g.A.attack({}, moves={"Bear": g.A})
    assert g.A.territory == ["Bear"]


@pytest.mark.parametrize("joins", [True, False])
def test_3_7_a_guest_may_join_its_host_against_menace(joins):
    imp = creature("Imp", text="Menace")
    crews = {"B": [BEAR], "C": [OX], "D": [imp]}
    g = line("team-chieftains", **{s: {"battlefield": crew} for s, crew in crews.items()})
    g.B.attack({}, moves={"Bear": g.C})
    g.D.attack({"Imp": g.C})
    g.B.block({"Bear": "Imp"})
    g.C.block({"Ox": "Imp"} if joins else {})
    g.run_to("main2")
    assert (g.D.graveyard, g.C.life) == ((["Imp"], 20) if joins else ([], 18))


def test_3_7_a_guests_controller_is_asked_after_it_blocks():
    fields = {"B": {"battlefield": [BEAR], "hand": [ZAP]}, "D": {"battlefield": [OX]}}
    g = line("team-chieftains", usual, **fields)
    click(g.B, "To combat", "Bear moves to C")
    click(g.D, "Ox attacks C")
    click(g.B, "Bear blocks Ox")
    assert (step(g), asked(g)) == ("blocked", "B")


def test_3_9_a_general_meets_the_enemy_as_soon_as_the_end_seat_falls():
    g = line("team-chieftains", usual, B={"battlefield": [BEAR]}, D={"battlefield": [OX]})
    assert labels(g.B) == ["Bear moves to C", "Bear moves to A"]
    concede(g.C)
    assert labels(g.B) == ["Bear attacks D (20 life)", "Bear moves to A"]
    click(g.B, [])
    assert "Ox attacks B (20 life)" in labels(g.D)
    concede(g.A)
    assert not g.over
    concede(g.B)
    assert (g.winners, log(g)[-1]) == ([g.D, g.E, g.F], "D, E and F win!")


def test_3_9_the_turn_of_a_player_who_is_out_ends_and_the_next_begins():
    g = line(make=usual, A={"hand": ["Forest"]})
    concede(g.A)
    assert (g.turn, g.active, asked(g)) == (3, g.B, "B")


@pytest.mark.parametrize("talk", ["none", "limited", "full"])
def test_3_10_only_full_talk_shows_a_hand_and_only_to_teammates(talk):
    g = line(options={"talk": talk}, A={"hand": [ZAP]})
    shown = [seen(g, viewer).seats[0].hand is not None for viewer in (g.A, g.B, g.D, None)]
    assert shown == [True, talk == "full", False, False]
