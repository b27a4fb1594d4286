import pytest

from bot.engine.events import events_for
from bot.engine.prompts import Illegal
from bot.engine.visibility import view
from tests.oracle.table import cases, cast, check_everywhere, has, play, refused, reload, table, use

TEXT = "You gain 1 life. If this spell was foretold, you gain 2 life.\nForetell {W}"
OMEN = has(TEXT, "Instant", name="Omen", zone="hand", cost="{4}")


@cases(
    (OMEN, use(name="Omen"), "Omen in exile; A taps a land x2", refused(play("Omen")), ""),
    (OMEN, play("Omen"), "Omen in graveyard; A at 21; A taps a land x4"),
    (
        has(TEXT, "Instant", zone="hand", by="B"),
        has("{T}: Add {C}{C}.", "Artifact", name="Rock", by="B"),
        refused(use(by="B")),
        "",
    ),
    (
        OMEN,
        has("Whenever you foretell a card, you gain 5 life."),
        use(name="Omen"),
        "Omen in exile; A taps a land x2; A at 25",
    ),
)
def test_foretell(case):
    check_everywhere(case)


@pytest.mark.parametrize("format", ["chieftains", "teams"])
def test_it_is_cast_in_a_later_turn_for_its_foretell_cost(format):
    g = table(OMEN, format=format)
    g.A.activate("Omen")
    assert g.stack == []
    for _ in range(3):
        g.next_turn()
    reload(g)
    g.A.cast("Omen")
    g.resolve()
    assert (g.A.life, g.card("Plains").tapped, g.A.graveyard[-1]) == (23, True, "Omen")


def test_a_card_exiled_in_another_way_is_not_foretold():
    exile = cast("Exile a card from your hand.", "Omen")
    g = table(OMEN, exile)
    exile(g)
    g.next_turn()
    with pytest.raises(Illegal):
        g.A.cast("Omen")


def test_only_its_owner_knows_what_it_is():
    g = table(OMEN)
    g.game.take_events()
    g.A.activate("Omen")
    events = g.game.take_events()
    reload(g)
    (card,) = view(g.game, 0).seats[0].exile
    assert (card.printed.name, card.labels) == ("Omen", ("Foretold",))
    for seat in (1, 2, None):
        assert "Omen" not in repr((view(g.game, seat), events_for(events, seat)))
        assert view(g.game, seat).seats[0].exile[0].labels == ("Foretold",)
