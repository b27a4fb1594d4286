"""Several coins. The log says how each came up, and the cards have to agree with it."""

import pytest

from tests.oracle.table import cast, table


def _flips(text, *answers, stream):
    step = cast(text, *answers)
    g = table(step)
    g.game.state.rolls.update({f"coin/{seat}": stream for seat in range(3)})
    seen = []
    emit = g.game.emit
    g.game.emit = lambda *events, **more: (seen.extend(events), emit(*events, **more))
    step(g)
    return g, [(event.seat, event.text.split()[-1]) for event in seen if event.kind == "roll"]


streams = pytest.mark.parametrize("stream", range(0, 60, 10))


@streams
def test_flipping_until_a_loss(stream):
    text = "Flip a coin until you lose a flip. You gain 1 life for each flip you won."
    g, flips = _flips(text, stream=stream)
    assert flips == [(0, "wins")] * (g.A.life - 20) + [(0, "loses")]


@streams
def test_all_the_flips_have_to_be_won(stream):
    text = (
        "Choose a number. Flip a coin that many times or until you lose a flip, whichever comes "
        "first. If you win all the flips, you gain 3 life for each flip."
    )
    g, flips = _flips(text, 2, stream=stream)
    outcomes = {("wins", "wins"): 26, ("wins", "loses"): 20, ("loses",): 20}
    assert g.A.life == outcomes[tuple(how for _, how in flips)]


@streams
def test_flipping_until_both_are_heads(stream):
    text = (
        "You and target opponent each flip a coin. ~ deals 1 damage to each player whose coin "
        "comes up tails. Repeat this process until both players' coins come up heads on the "
        "same flip."
    )
    g, flips = _flips(text, "B", stream=stream)
    assert flips[-2:] == [(0, "heads"), (1, "heads")]
    assert [seat.life for seat in g.seats] == [20 - flips.count((s, "tails")) for s in range(3)]


def test_one_coin_is_flipped_for_a_player_who_names_no_number():
    text = (
        "Choose a number. Flip a coin that many times or until you lose a flip, whichever comes "
        "first."
    )
    _, flips = _flips(text, stream=0)
    assert len(flips) == 1
