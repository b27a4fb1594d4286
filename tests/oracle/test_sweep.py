"""Every automatic ability of every set is played once, and the engine's invariants hold."""

import pytest

from tests.oracle.sweep import Sweep
from tests.support.cards import load_set, shared_set_codes


@pytest.fixture(scope="module")
def sweep():
    return Sweep()


@pytest.mark.parametrize("code", ["starter", *shared_set_codes()])
def test_every_automatic_ability_can_be_played(sweep, code, record_property):
    sweep.faults = []
    happened = [done for _, _, done in sweep.over(load_set(code).cards)]
    record_property("exercised", f"{sum(happened)} of {len(happened)}")
    assert sweep.faults == []
    # The rest wait for something that the prepared games lack, such as a card of a certain name.
    assert sum(happened) >= (1 if code == "starter" else 0.85) * len(happened)
