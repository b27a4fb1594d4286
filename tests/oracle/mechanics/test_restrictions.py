from bot.engine.visibility import view
from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    Step,
    aimed,
    attack,
    block,
    cases,
    cast,
    check_everywhere,
    enters,
    has,
    holds,
    refused,
    use,
)
from tests.support.made_up import instant


def law(text, **details):
    return has(text, "Enchantment", name="Law", **details)


def tapped(name, is_tapped=True):
    return holds(lambda g: g.card(name).tapped == is_tapped)


def sees(seat):
    return lambda g: bool(
        view(g.game, seat).permanent(g.find("Hero", g.game.state.battlefield)).printed
    )


ZAP = has(instant("Zap", "Tap target creature.", "{R}"), zone="hand")
ROD = has("{0}: Tap target creature.", "Artifact", name="Rod", cost="{R}")
MORPH = enters("Morph {0}", way="morph")


@cases(
    (
        has("~ can't be the target of red spells."),
        ZAP,
        ROD,
        refused(aimed("Zap", "Hero")),
        use("Hero", name="Rod"),
        "Hero tapped",
    ),
    (
        has("~ can't be the target of blue spells or abilities from red sources."),
        ZAP,
        ROD,
        use("Hero", name="Rod"),
        tapped("Hero", False),
        aimed("Zap", "Hero"),
        tapped("Hero"),
    ),
    (
        has("All creatures with flying able to block ~ do so."),
        attack(Hero="B"),
        refused(block(Ogre="Hero")),
        block(Bird="Hero"),
    ),
    (
        has("~ can't be equipped."),
        has("Equip {0}", "Artifact — Equipment", name="Axe"),
        use("Hero", name="Axe"),
        holds(lambda g: g.game.obj(g.find("Axe", g.game.state.battlefield)).attached_to is None),
    ),
    (has(""), law("Creatures can't attack you.", by="B"), refused(attack(Hero="B"))),
    (
        enters("~ can attack as though it had haste."),
        attack(Hero="B"),
        FIGHT,
        "B at 18; Hero under A, tapped",
    ),
    (
        law("Players can't untap more than one artifact during their untap steps."),
        has("", "Artifact", name="Rod", by="B"),
        has("", "Artifact", name="Cup", by="B"),
        cast("Tap all artifacts."),
        Step("untap", lambda g, _: g.next_turn(), answers=("Cup",), by="B"),
        tapped("Rod"),
        tapped("Cup", False),
    ),
    (law("Permanents you control can't be turned face up."), MORPH, refused(use())),
    (
        law("You may look at face-down creatures you don't control any time.", by="B"),
        MORPH,
        holds(lambda g: (sees(1)(g), sees(2)(g), sees(None)(g)) == (True, False, False)),
    ),
    (
        law(
            "You may activate abilities of creatures you control as though those creatures had "
            "haste."
        ),
        enters("{T}: You gain 1 life."),
        refused(attack(Hero="B")),
        use(),
        "Hero under A, tapped; A at 21",
    ),
    (
        law('The "legend rule" doesn\'t apply to permanents you control.'),
        has("", "Legendary Creature — Beast"),
        cast("Create a token that's a copy of target Beast."),
        "A gets 2/2 Hero",
    ),
    (
        law("You don't lose the game for having 0 or less life."),
        cast("You lose 25 life."),
        "A at -5",
    ),
    (
        has("Untap ~ during each other player's untap step."),
        attack(Hero="B"),
        NEXT_TURN,
        tapped("Hero", False),
    ),
)
def test_a_restriction(case):
    check_everywhere(case)


PRISON = law(
    "Creatures can't attack you unless their controller pays {4} for each creature they control "
    "that's attacking you.",
    by="B",
)
PAID = "B at 18; Hero tapped; A taps a land x4"


@cases(
    (PRISON, has(""), attack(Hero="B"), FIGHT, PAID),
    (PRISON, has(""), attack(Hero="B", Bear="B"), FIGHT, PAID),
    (PRISON, has(""), attack(Hero="C"), FIGHT, "C at 18; Hero tapped"),
    (PRISON, has("{T}: Add {C}{C}{C}."), attack(Hero="B", Bear="B"), FIGHT, PAID),
    (
        law("Each creature can't attack unless its controller pays {9}."),
        has("~ attacks each combat if able."),
        refused(attack(Hero="B")),
        NEXT_TURN,
        tapped("Hero", False),
    ),
)
def test_a_toll(case):
    check_everywhere(case)
