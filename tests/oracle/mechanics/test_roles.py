from tests.oracle.table import RESOLVE, attack, cases, cast, check_everywhere, respond, then


def role(name, host="Bear", act=cast, **details):
    return act(f"Create a {name} Role token attached to target creature.", host, **details)


@cases(
    (role("Cursed", "Ogre"), "Ogre 1/1; A gets Cursed on Ogre"),
    (role("Monster"), "Bear 3/3, has trample; A gets Monster on Bear"),
    (role("Royal"), "Bear 3/3, has ward; A gets Royal on Bear"),
    (role("Virtuous"), "Bear 3/3; A gets Virtuous on Bear"),
    (role("Wicked"), then("Destroy target Aura.", "Wicked"), "B at 19; C at 19"),
    (role("Young Hero"), attack(Bear="B"), "Bear 3/3, 1 +1/+1, tapped; A gets Young Hero on Bear"),
    (role("Sorcerer"), attack(Bear="B"), "Bear 3/3, tapped; A gets Sorcerer on Bear"),
    (  # CR 303.4i
        cast("You gain 1 life. Create a Wicked Role token attached to up to one target Wall."),
        "A at 21",
    ),
    (
        role("Wicked", wait=True),
        respond("Destroy target creature.", "Bear"),
        RESOLVE,
        "Bear in graveyard",
    ),
)
def test_a_role(case):
    check_everywhere(case)
