from tests.oracle.table import RESOLVE, cases, cast, check_everywhere, has

TEXT = "Tap target creature.\nAwaken 3—{1}"
FIELD = has("", "Land", name="Field")


@cases(
    (FIELD, cast(TEXT, "Ogre"), "Ogre tapped"),
    (
        FIELD,
        cast(TEXT, "Ogre", "Field", way="awaken", wait=True),
        RESOLVE,
        "Ogre tapped; Field 3/3, 3 +1/+1, is Creature Land Elemental, has haste; A taps a land",
    ),
)
def test_awaken(case):
    check_everywhere(case)
