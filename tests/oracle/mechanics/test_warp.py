from tests.oracle.table import (
    END,
    OWN_TURN,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    play,
    refused,
)

TEXT = "Warp {1}"
VOID = "If a spell was warped this turn, you gain 1 life."


@cases(
    (enters(TEXT, cost="{3}"), END, "Hero under A; A taps a land x3"),
    (
        enters(TEXT, cost="{3}", way="warp"),
        cast(VOID),
        "Hero under A; A taps a land; A at 21",
        END,
        "Hero in exile",
    ),
    (enters(TEXT, cost="{3}"), cast(VOID), "Hero under A; A taps a land x3"),
    (
        enters("Flash\n" + TEXT, cost="{3}", way="warp"),
        END,
        refused(play("Hero")),
        OWN_TURN,
        "Hero in exile",
        refused(play("Hero", way="warp")),
        play("Hero"),
        END,
        "Hero under A; A taps a land x3",
    ),
    (
        enters(TEXT, way="warp"),
        cast("Destroy target creature.", "Hero"),
        END,
        "Hero in graveyard; A taps a land",
    ),
    (
        has(
            TEXT + "\nYou may cast this card from your graveyard using its warp ability.",
            zone="graveyard",
            cost="{9}",
        ),
        play("Hero"),
        END,
        "Hero in exile; A taps a land",
    ),
)
def test_warp(case):
    check_everywhere(case)
