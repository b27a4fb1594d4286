from tests.oracle.table import (
    NEXT_TURN,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    refused,
    reload,
    table,
    then,
    until,
    use,
)

HERO = has("Suspend 2—{1}", zone="hand", cost="{9}")


@cases(
    (HERO, use(), "Hero in exile; A taps a land"),
    (has("Suspend 2—{0}", zone="hand", cost="{9}", by="B"), refused(use(by="B")), ""),
    (has("Suspend 2—{0}", "Instant", zone="hand", by="B"), use(by="B"), "Hero in exile"),
    (HERO, has("Players can't cast creature spells.", name="Ban"), refused(use()), ""),
)
def test_it_is_suspended_when_it_could_be_cast(case):
    check_everywhere(case)


@cases(
    (HERO, use(), NEXT_TURN, "Hero in exile", NEXT_TURN, "Hero under A, has haste"),
    (HERO, use(), NEXT_TURN, until("upkeep", False), NEXT_TURN, "Hero in exile"),
    (
        has("Suspend X—{X}. X can't be 0.", zone="hand", cost="{9}"),
        refused(use(x=0)),
        use(x=1),
        NEXT_TURN,
        "Hero under A, has haste",
    ),
    (
        has(
            "Suspend 5—{0}\nWhenever you cast a spell, if this card is suspended, you gain 1 life.",
            zone="hand",
        ),
        cast("Scry 0."),
        use(),
        then("Scry 0."),
        "Hero in exile; A at 21",
    ),
)
def test_it_loses_a_counter_in_every_shared_turn(case):
    check(case, reloading=True)


def test_in_ordinary_turns_only_its_owners_upkeep_counts():
    g = table(has("Suspend 1—{1}", zone="hand", cost="{9}"), format="teams")
    g.A.activate("Hero")
    waits = []
    for _ in range(3):
        reload(g)
        g.next_turn()
        waits.append("Hero" in g.A.exile)
    assert (waits, "haste" in g.card("Hero").keywords) == ([True, True, False], True)
