from tests.oracle.table import (
    cases,
    check_everywhere,
    enters,
    has,
    holds,
    refused,
    respond,
    shows,
    then,
    use,
)


def disguised(text="", cost="{0}", size="4/4"):
    return enters(f"Disguise {cost}\n{text}", cost="{9}", size=size, way="disguise")


def body(power, *keywords):
    return holds(lambda g: (g.card("Hero").power, g.card("Hero").keywords) == (power, keywords))


@cases(
    (disguised("Flying"), body(2, "ward"), shows("Hero", "Disguised")),
    (disguised("Flying"), use(), body(4, "disguise", "flying"), shows("Hero"), refused(use())),
    (disguised(), respond("Destroy target face-down creature.", False), body(2, "ward")),
    (  # turned down again, it is a plain 2/2 (CR 708.2a)
        disguised(),
        use(),
        then("Turn target Beast face down."),
        body(2),
    ),
    (
        disguised("As ~ is turned face up, put three +1/+1 counters on it.", size="0/0"),
        use(),
        body(3, "disguise"),
    ),
    (
        disguised("When ~ is turned face up, you gain X life.", "{X}"),
        use(x=2),
        holds(lambda g: g.A.life == 22),
    ),
    (
        has("Whenever you turn a permanent face up, you gain 1 life.", name="Spy"),
        disguised(),
        use(),
        holds(lambda g: g.A.life == 21),
    ),
)
def test_disguise(case):
    check_everywhere(case)
