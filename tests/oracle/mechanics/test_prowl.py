from tests.oracle.table import (
    FIGHT,
    attack,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    play,
    refused,
    respond,
)


def after_a_hit(text, line="Creature — Bear"):
    return attack(Bear="B"), FIGHT, "Bear tapped; B at 18", enters(text, line=line, cost="{9}")


ASSASSIN = has("", "Creature — Assassin", name="Killer")


@cases(
    (*after_a_hit("Prowl {1}"), "Hero under A; A taps a land"),
    (
        attack(Knight="B"),
        FIGHT,
        refused(enters("Prowl {1}", line="Creature — Bear", cost="{9}")),
        "Knight tapped; B at 17",
    ),
    (
        ASSASSIN,
        refused(enters("Freerunning {1}", cost="{9}")),
        attack(Killer="B"),
        FIGHT,
        play("Hero"),
        "Hero under A; Killer tapped; B at 18; A taps a land",
    ),
    (
        respond("Scry 0."),
        refused(enters("Surge {1}", cost="{9}")),
        cast("Scry 0."),
        play("Hero"),
        "Hero under A; A taps a land",
    ),
)
def test_prowl(case):
    check_everywhere(case)
