from tests.oracle.table import (
    NEXT_TURN,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    then,
    use,
)
from tests.support.made_up import creature, two_faced

OGRE = "named Ogre, 4/4, is Creature Ogre Warrior, is R"
HERO = "named Hero, 2/2, is Creature Beast, is colorless"
WOLF = two_faced("transform", creature("Man", "1/1", cost="{4}"), creature("Wolf", "3/3", cost=""))
LEGEND = has("", "Legendary Creature — Beast")


def token(exception, model="Bird"):
    return cast(f"Create a token that's a copy of target creature, except {exception}", model)


def mana_values(*values):
    def found(g):
        wolves = [t for t in map(g.game.traits, g.game.state.battlefield) if t.name == "Wolf"]
        return tuple(wolf.mana_value for wolf in wolves)

    return holds(lambda g: found(g) == values)


@cases(
    (
        has("{0}: ~ becomes a copy of target creature until end of turn."),
        use("Ogre"),
        f"Hero {OGRE}",
        NEXT_TURN,
        f"Hero {HERO}",
    ),
    (
        has("{0}: ~ becomes a copy of target creature, except it has this ability."),
        use("Bird"),
        use("Ogre", name="Bird"),
        NEXT_TURN,
        f"Hero {OGRE}",
    ),
    (  # the earlier copy effect is still there when the later one ends
        enters("You may have ~ enter as a copy of any creature on the battlefield.", "Ogre"),
        cast("Target Ogre you control becomes a copy of target Bird until end of turn."),
        NEXT_TURN,
        f"Hero under A, {OGRE}",
    ),
    (  # CR 707.2: other effects are not copied
        has("{0}: ~ becomes a copy of target creature, except its name is ~."),
        cast("Target creature gets +3/+3.", "Ogre"),
        use("Ogre"),
        "Ogre 7/7; Hero 4/4, is Creature Ogre Warrior, is R",
    ),
    (LEGEND, token("it isn't legendary.", "Hero"), "A gets 2/2 Hero"),
    (
        token("it's a 4/4 black Zombie."),
        holds(lambda g: (g.card("Bird#2").subtypes, g.card("Bird#2").colors) == (("Zombie",), "B")),
        "A gets 4/4 Bird",
    ),
    (
        token(
            "it's 3/3, it's a Spirit in addition to its other types, "
            'and it has haste and "{0}: You gain 1 life."'
        ),
        use(name="Bird"),
        holds(
            lambda g: (
                (g.card("Bird#2").subtypes, g.card("Bird#2").keywords)
                == (("Bird", "Spirit"), ("flying", "haste"))
            )
        ),
        "A gets 3/3 Bird; A at 21",
    ),
    (  # CR 202.3b
        has(WOLF),
        cast("Transform target Beast."),
        then("Create a token that's a copy of target Beast."),
        enters("You may have ~ enter as a copy of any creature on the battlefield.", "Wolf"),
        mana_values(4, 0, 0),
    ),
)
def test_a_copy(case):
    check_everywhere(case)
