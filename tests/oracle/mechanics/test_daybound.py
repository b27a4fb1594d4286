from tests.oracle.table import NEXT_TURN, cases, cast, check_everywhere, then
from tests.support.made_up import creature, two_faced

WEREWOLF = two_faced(
    "transform", creature("Hero", text="Daybound"), creature("Wolf", "5/5", "Nightbound", "")
)
AS_WOLF = "named Wolf, 5/5, has nightbound, lacks daybound"


@cases(
    (cast(WEREWOLF), NEXT_TURN, "Hero under A", NEXT_TURN, f"Hero {AS_WOLF}"),
    (then("It becomes night."), cast(WEREWOLF), NEXT_TURN, "Hero under A"),  # two spells: day
)
def test_it_turns_with_the_active_players_spells(case):
    check_everywhere(case)
