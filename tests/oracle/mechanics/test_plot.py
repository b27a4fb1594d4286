from tests.oracle.table import (
    OWN_TURN,
    cases,
    cast,
    check_everywhere,
    has,
    play,
    refused,
    until,
    use,
)

HERO = has("Plot {1}\nWhen ~ becomes plotted, you gain 1 life.", zone="hand", cost="{9}")
QUICK = has("You gain 1 life.\nPlot {1}", "Instant", zone="hand", cost="{9}")


@cases(
    (HERO, use(), "Hero in exile; A at 21; A taps a land", refused(play("Hero")), ""),
    (HERO, use(), OWN_TURN, play("Hero"), "Hero under A; A at 21"),
    (QUICK, until("end"), refused(use()), ""),
    (QUICK, use(), OWN_TURN, until("end"), refused(play("Hero")), "Hero in exile"),
    (cast("Exile target creature. It becomes plotted.", "Knight"), OWN_TURN, play("Knight"), ""),
)
def test_plot(case):
    check_everywhere(case)
