from tests.oracle.table import cases, cast, check_everywhere, enters, play, refused

TEXT = "Web-slinging {1}\nWhen ~ enters, if it was cast using web-slinging, you gain 1 life."


@cases(
    (
        refused(enters(TEXT, cost="{9}")),
        cast("Tap target creature.", "Bear"),
        play("Hero"),
        "Hero under A; Bear in hand; A at 21; A taps a land",
    ),
    (
        cast("Tap target creature.", "Bear"),
        enters(TEXT.replace("it was", "they were"), cost="{9}"),
        "Hero under A; Bear in hand; A at 21; A taps a land",
    ),
)
def test_web_slinging(case):
    check_everywhere(case)
