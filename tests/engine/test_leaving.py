"""What a player who is out leaves behind (CR 800.4)."""

import pytest

from tests.support.made_up import creature, instant
from tests.support.scenario import Scenario, Seat

OX = creature("Ox")


def cast(g, seat, name, *targets):
    seat.cast(name, targets)
    g.resolve()


@pytest.mark.parametrize("until", ["your next turn", "the end of your next turn"])
def test_an_effect_lasts_until_their_turn_would_have_begun(until):
    hex = instant("Hex", f"Target creature gets -1/-0 until {until}.")
    g = Scenario("chieftains", A=Seat(hand=[hex]), B=Seat(battlefield=[OX]), C=Seat(), D=Seat())
    cast(g, g.A, "Hex", "Ox")
    g.A.concede()
    seen = []
    for _ in range(4):
        g.next_turn()
        seen.append((g.active, g.card("Ox").power))
    assert seen == [(g.B, 1), (g.C, 1), (g.D, 1), (g.B, 2)]


def test_a_permanent_with_nobody_to_go_back_to_is_exiled():
    rise = instant(
        "Rise", "Put target creature card from a graveyard onto the battlefield under your control."
    )
    thief = creature(
        "Thief", text="{0}: Gain control of target creature for as long as you control Thief."
    )
    g = Scenario(
        "chieftains",
        A=Seat(hand=[rise]),
        B=Seat(battlefield=[thief]),
        C=Seat(graveyard=[OX], hand=[instant("Slay", "Destroy target creature.")]),
    )
    cast(g, g.A, "Rise", "Ox")
    g.B.activate("Thief", targets=["Ox"])
    g.resolve()
    g.A.concede()
    cast(g, g.C, "Slay", "Thief")
    assert (g.B.battlefield, g.C.exile) == ([], ["Ox"])


def test_what_happened_to_them_this_turn_still_counts():
    hand = [
        instant("Zap", "Zap deals 2 damage to any target."),
        creature("Orc", text="Bloodthirst 2"),
    ]
    g = Scenario("chieftains", A=Seat(hand=hand), B=Seat(life=2), C=Seat())
    cast(g, g.A, "Zap", g.B)
    cast(g, g.A, "Orc")
    assert (g.B.alive, g.card("Orc").counters) == (False, {"+1/+1": 2})
