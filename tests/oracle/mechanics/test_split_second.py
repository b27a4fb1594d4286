from tests.oracle.table import (
    RESOLVE,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    refused,
    respond,
    use,
)

GAIN = "You gain 1 life."
SUDDEN = cast(f"Split second\n{GAIN}", wait=True)


@cases(
    (
        SUDDEN,
        refused(respond(GAIN)),
        RESOLVE,
        "A at 21",
        respond(GAIN, by="A", name="Sequel"),
        "A at 22",
    ),
    (has(f"{{0}}: {GAIN}", by="B"), SUDDEN, refused(use(by="B")), RESOLVE, "A at 21"),
    (has("Cycling {0}", zone="hand"), SUDDEN, refused(use()), RESOLVE, "A at 21"),
    (has("Split second"), respond(GAIN), "B at 21"),  # it works only on the stack
    (  # CR 702.61b: special actions and triggers go on
        enters(f"Morph {{0}}\nWhen ~ is turned face up, {GAIN.lower()}", way="morph"),
        SUDDEN,
        use(),
        "Hero under A; A at 22; A taps a land x3",
    ),
)
def test_split_second(case):
    check_everywhere(case)
