import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.events import mark
from bot.tables.table import one_line
from bot.ui.text import clip, escape, fit, paginate, rich


@pytest.mark.parametrize("live", ["@everyone", "<@1>", "**b**", "[x](y)", "http://a.b", "{W}"])
def test_a_players_words_are_inert(live):
    assert live not in escape(live)


def test_engine_text_keeps_its_mana_and_escapes_its_names():
    assert rich(f"{mark(1)} pays {{W}} for */*", ["a", "_b_"]) == "\\_b\\_ pays {W} for \\*/\\*"


def test_a_name_cannot_hold_a_seat_mark_or_a_line_break():
    assert one_line(f" a{mark(0)}\u202e\n b ") == "a b"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=60), max_size=40), st.integers(40, 400))
def test_fitted_text_fits_and_pages_lose_nothing(lines, room):
    assert len(fit(lines, room)) <= room
    assert len(clip("".join(lines), room)) <= room
    assert [place for page in paginate(lines, room, 5) for place in page] == [*range(len(lines))]
