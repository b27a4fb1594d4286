from tests.oracle.table import END, cases, check_everywhere, enters, refused


@cases(
    (
        enters("Emerge {6}{U}", "Knight", cost="{9}"),
        "Hero under A; Knight in graveyard; A taps a land x4",
    ),
    (
        enters("Emerge {7}{U}", "Bear", cost="{9}"),
        "Hero under A; Knight in graveyard; A taps a land x5",
    ),
    (refused(enters("Emerge {8}{U}", cost="{9}")), ""),
    (
        enters("Emerge from artifact {3}", cost="{9}"),
        "Hero under A; Relic in graveyard; A taps a land",
    ),
    (
        END,
        enters("Knight offering", cost="{3}{W}{W}"),
        "Hero under A; Knight in graveyard; A taps a land x2",
    ),
)
def test_emerge(case):
    check_everywhere(case)
