from tests.oracle.table import cases, check_everywhere, has, play
from tests.support.made_up import creature, two_faced

ROBOT = two_faced(
    "transform",
    creature("Hero", text="More Than Meets the Eye {1}", cost="{9}"),
    creature("Truck", "5/5"),
)


@cases(
    (
        has(ROBOT, zone="hand"),
        play("Truck"),
        "Hero under A, named Truck, 5/5, lacks more than meets the eye; A taps a land",
    )
)
def test_more_than_meets_the_eye(case):
    check_everywhere(case)
