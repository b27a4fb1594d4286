from tests.oracle.table import END, cases, check_everywhere, enters, respond

BLITZED = enters("Blitz {0}", way="blitz")


@cases(
    (BLITZED, END, "Hero in graveyard; First in hand"),
    (
        BLITZED,
        respond("Gain control of target creature until end of turn.", "Hero"),
        END,
        "Hero under B, has haste",
    ),
)
def test_only_its_caster_sacrifices_it(case):
    check_everywhere(case)
