from tests.oracle.table import cases, cast, check_everywhere, enters, has, respond, shows, then, use

ENGINES = "Start your engines!\nMax speed — ~ gets +2/+2."
DRAIN = "Each opponent loses 1 life."


@cases(
    (enters(ENGINES), shows("A", "Speed 1"), shows("B")),
    (enters(ENGINES), cast(DRAIN), then(DRAIN), shows("A", "Speed 2")),
    (has(ENGINES, by="B"), respond(DRAIN), shows("B", "Speed 1")),  # it is not B's turn
    (
        enters(ENGINES),
        cast("Your speed increases by 5."),
        shows("A", "Speed 4"),
        "Hero under A, 4/4",
    ),
    (  # CR 702.178b
        has("Max speed — {0}, Exile ~ from your graveyard: You gain 1 life.", zone="graveyard"),
        cast("Your speed increases by 4."),
        use(),
        "Hero in exile; A at 21",
    ),
)
def test_speed(case):
    check_everywhere(case)
