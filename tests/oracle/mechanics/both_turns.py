"""Plays a case of `tests.oracle.table` in shared and in ordinary turns, reloading at each step."""

from bot.engine import invariants
from bot.engine.visibility import view
from tests.engine.clicks import restart
from tests.oracle.table import _CARDS, Step, _changes, _listed, _snapshot, is_manual
from tests.support.scenario import Scenario, Seat

SHARED, ORDINARY = "chieftains", "teams"


def table(steps, format):
    zones = {seat: {z: list(cards) for z, cards in own.items()} for seat, own in _CARDS.items()}
    for seat, zone, it in (entry for step in steps for entry in step.cards):
        zones[seat][zone].insert(0 if zone == "library" else len(zones[seat][zone]), it)
    return Scenario(format, **{seat: Seat(**own, team=seat) for seat, own in zones.items()})


def check(case, formats=(SHARED, ORDINARY)):
    """Cards drawn or drafted as turns go by are left out of the changes."""
    assert not is_manual(case), "the text is not read"
    for format in formats:
        g = table([step for step in case if isinstance(step, Step)], format)
        before, turn = _snapshot(g), g.turn
        for step in case:
            if isinstance(step, Step):
                step(g)
                if not g.paused:
                    invariants.check(g.game)
                    restart(g)
                continue
            after = _snapshot(g)
            found = [f for f in _changes(before, after) if g.turn == turn or " in hand" not in f]
            assert found == _listed(step), f"in {format} it gave: {'; '.join(found)}"
            before, turn = after, g.turn


def shows(name, *labels):
    """What an onlooker reads on a seat or a permanent."""

    def act(g, _):
        seen = view(g.game, None)
        if name in ("A", "B", "C"):
            assert seen.seats[getattr(g, name).seat].labels == labels
        else:
            assert seen.permanent(g.find(name, g.game.state.battlefield)).labels == labels

    return Step("", act)


def holds(test):
    def act(g, _):
        assert test(g)

    return Step("", act)
