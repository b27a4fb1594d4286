from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.ui.address import Address


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet="a1:٣²- ", max_size=30))
def test_any_button_id_parses_or_is_refused(custom_id):
    try:
        assert Address.parse(custom_id).table >= 0
    except Refusal as refusal:
        assert "no longer works" in str(refusal)
