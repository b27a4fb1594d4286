from tests.oracle.table import FIGHT, attack, block, cases, check_everywhere, has, play, refused

HERO = has("Sneak {1}", size="4/4", zone="hand", cost="{9}")


@cases(
    (
        HERO,
        attack(Bear="C"),
        refused(play("Hero")),
        block(by="C"),
        play("Hero"),
        FIGHT,
        "Hero under A, tapped; Bear in hand; C at 16; A taps a land",
    ),
    (HERO, attack(Bear="C"), block(by="C", Golem="Bear"), refused(play("Hero")), "Bear tapped"),
)
def test_sneak(case):
    check_everywhere(case)
