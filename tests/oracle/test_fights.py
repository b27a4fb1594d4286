"""What speaks of, or changes, who attacks and blocks whom."""

from bot.engine.shortcuts import pace
from bot.engine.state import Stops
from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    OWN_TURN,
    SHARED,
    Step,
    aimed,
    attack,
    block,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    holds,
    play,
    refused,
    until,
    use,
)
from tests.support.made_up import instant

WALL = has("Defender", "Creature — Wall", "0/9", name="Wall", by="B")
WALLED = WALL, attack(Bear="B", Knight="B"), block(Wall="Bear")
HIT = "Bear tapped; Knight tapped; Wall 2 damage; B at 17"
AT_END = "At this turn's next end of combat, destroy all creatures that"


def held(text):
    return has(instant("Spell", text), zone="hand")


@cases(
    (
        *WALLED,
        cast(f"Choose target Wall creature. {AT_END} were blocked by that creature this turn."),
        FIGHT,
        "Bear in graveyard; Knight tapped; Wall 2 damage; B at 17",
    ),
    (
        *WALLED,
        cast(f"Choose target creature. {AT_END} blocked or were blocked by it this turn.", "Bear"),
        FIGHT,
        "Bear tapped; Knight tapped; Wall in graveyard; B at 17",
    ),
    (
        *WALLED,
        held("Destroy target creature that blocked or was blocked by a green creature this turn."),
        FIGHT,
        refused(aimed("Spell", "Bear")),
        aimed("Spell", "Wall"),
        "Bear tapped; Knight tapped; Wall in graveyard; B at 17",
    ),
    (
        *WALLED,
        held(
            "Put X glyph counters on target creature that target Wall blocked this turn, where X "
            "is the power of that blocked creature."
        ),
        FIGHT,
        refused(aimed("Spell", "Wall", "Knight")),
        aimed("Spell", "Wall", "Bear"),
        f"{HIT}; Bear 2 glyph",
    ),
    (
        has(
            "When ~ blocks, at end of combat, destroy it and all creatures it blocked this turn.",
            by="B",
        ),
        attack(Bear="B", Knight="B"),
        block(Hero="Knight"),
        FIGHT,
        "Hero in graveyard; Knight in graveyard; Bear tapped; B at 18",
    ),
    (
        has(
            "{0}: You gain 1 life. Activate only if ~ blocked or was blocked by a blue creature "
            "this turn."
        ),
        refused(use()),
        attack(Hero="B"),
        block(Bird="Hero"),
        use(),
        "Hero tapped; A at 21",
    ),
    (
        has("Sacrifice ~: Destroy target creature ~ is blocking.", by="B"),
        attack(Bear="B", Knight="B"),
        block(Hero="Knight"),
        use(by="B"),
        "Hero in graveyard; Knight in graveyard; Bear tapped",
    ),
    (
        attack(Knight="B", Bear="B"),
        block(Bird="Knight"),
        cast(
            "Destroy target blocking creature. Creatures that were blocked by that creature this "
            "combat gain trample until end of turn."
        ),
        FIGHT,
        "Bird in graveyard; Knight tapped, has trample; Bear tapped; B at 15",
    ),
    (
        attack(Knight="B"),
        block(Ogre="Knight"),
        cast("Each attacking creature and each blocking creature gets +0/+1 until end of turn."),
        "Knight tapped, 3/4; Ogre 4/5",
    ),
    (
        attack(Knight="B", Bear="B"),
        block(Ogre="Knight", Bird="Bear"),
        cast(
            "For each attacking creature, its controller may pay {1}. If that player doesn't, "
            "creatures you control blocking that creature gain first strike until end of turn.",
            "A:no",
            "A:yes",
            by="B",
        ),
        "Knight tapped; Bear tapped; A taps a land; Bird has first strike",
    ),
)
def test_blocks_that_have_happened(case):
    check_everywhere(case)


WALKER = "a planeswalker"
CALTROPS = has(
    "Whenever ~ blocks a creature, if at least one other Wall creature is blocking that creature "
    "and no non-Wall creatures are blocking that creature, you gain 1 life.",
    "Creature — Wall",
    by="B",
)
TRAP = has(
    instant(
        "Spell",
        "If exactly one creature is attacking, you may pay {0} rather than pay "
        "this spell's mana cost.\nYou gain 1 life.",
        "{9}",
    ),
    zone="hand",
)
DOG = has(
    "At the beginning of your end step, if ~ didn't attack or come under your control this turn, "
    "sacrifice it."
)
COURIER = has("Whenever ~ and another creature attack different players, you gain 1 life.")
MOB = has("Whenever all non-Beast creatures you control attack, you gain 1 life.")
TEAM = has("Whenever ~ and at least one other green creature attack, you gain 1 life.")


def life(seat, total):
    return holds(lambda g: getattr(g, seat).life == total)


@cases(
    (
        has(f"~ has flying as long as it attacked {WALKER} this turn."),
        attack(Hero="Sage"),
        FIGHT,
        "Hero tapped, has flying; Sage 2 loyalty",
    ),
    (
        has(f"~ has flying as long as it attacked {WALKER} this turn."),
        attack(Hero="C"),
        "Hero tapped",
    ),
    (
        has(f"~ has flying as long as it's attacking {WALKER}."),
        attack(Hero="Sage"),
        "Hero tapped, has flying",
    ),
    (
        has("~ has flying as long as it's blocking or blocked by a Bird or Elf."),
        attack(Hero="B"),
        "Hero tapped",
        block(Bird="Hero"),
        "Hero has flying",
    ),
    (CALTROPS, WALL, attack(Bear="B"), block(Hero="Bear", Wall="Bear"), life("B", 21)),
    (CALTROPS, WALL, attack(Bear="B"), block(Hero="Bear"), life("B", 20)),
    (CALTROPS, WALL, attack(Bear="B"), block(Hero="Bear", Wall="Bear", Ogre="Bear"), life("B", 20)),
    (TRAP, attack(Bear="B"), play("Spell"), life("A", 21)),
    (TRAP, attack(Bear="B", Knight="B"), refused(play("Spell"))),
    (DOG, until("end"), "Hero in graveyard"),
    (DOG, attack(Hero="B"), until("end"), "Hero tapped; B at 18"),
    (COURIER, attack(Hero="B", Bear="C"), life("A", 21)),
    (COURIER, attack(Hero="B", Bear="B", Knight="Sage"), life("A", 20)),
    (MOB, attack(Bear="B", Knight="C"), life("A", 21)),
    (MOB, attack(Bear="B", Hero="C"), life("A", 20)),
    (TEAM, attack(Bear="B", Hero="C"), life("A", 21)),
    (TEAM, attack(Knight="B", Hero="C"), life("A", 20)),
    (
        has(
            "Whenever ~ is dealt combat damage, attacking player loses that much life.",
            size="0/9",
            by="B",
        ),
        attack(Knight="B"),
        block(Hero="Knight"),
        FIGHT,
        life("A", 17),
    ),
    (
        cast(
            "Spell deals 1 damage to target player or planeswalker. Creatures controlled by that "
            "player or by that planeswalker's controller can't block this turn.",
            "Sage",
        ),
        attack(Bear="B", Knight="C"),
        block(Ogre="Bear"),
        refused(block(by="C", Golem="Knight")),
    ),
    (
        has(
            "Whenever ~ attacks, it gets +1/+0 until end of turn for each other attacking ~.",
            name="Aurochs",
            line="Creature — Aurochs",
        ),
        has("", "Creature — Aurochs"),
        attack(Aurochs="B", Hero="B", Bear="B"),
        "Aurochs tapped, 3/2; Hero tapped; Bear tapped",
    ),
)
def test_how_the_fight_stands(case):
    check_everywhere(case)


ORDERS = (
    "Remove target creature defending player controls from combat. Creatures it was blocking that "
    "had become blocked by only that creature this combat become unblocked. You may have it block "
    "an attacking creature of your choice."
)
PATH = (
    "Choose two target blocking creatures an opponent controls. If each of those creatures could "
    "block all creatures that the other is blocking, remove both of them from combat. Each one "
    "then blocks all creatures the other was blocking."
)
BLOCKED = until("blocked")


@cases(
    (
        has("Whenever ~ becomes blocked, you gain 1 life."),
        attack(Hero="B", Bear="B"),
        BLOCKED,
        cast("Target unblocked attacking creature becomes blocked.", "Hero", by="B"),
        FIGHT,
        "Hero tapped; Bear tapped; A at 21; B at 18",
    ),
    (
        held("Destroy target unblocked creature."),
        attack(Bear="B"),
        until("attacked"),
        refused(aimed("Spell", "Bear")),  # CR 509.1h: not until blockers are declared
        BLOCKED,
        aimed("Spell", "Bear"),
    ),
    (
        has("Trample"),
        attack(Hero="B", Knight="B"),
        BLOCKED,
        cast("Attacking creatures become blocked.", by="B"),
        FIGHT,
        "Hero tapped; Knight tapped; B at 18",
    ),
    (
        attack(Bear="B", Knight="B"),
        block(Ogre="Knight"),
        cast(ORDERS, "Ogre", True, "Bear"),
        FIGHT,
        "Knight tapped; Bear in graveyard; Ogre 2 damage; B at 17",
    ),
    (
        attack(Knight="B"),
        block(Ogre="Knight", Bird="Knight"),
        cast("Destroy target creature.", "Bird", name="Sequel"),
        cast(ORDERS, "Ogre", False),
        FIGHT,
        "Knight tapped; Bird in graveyard",
    ),
    (
        attack(Bear="B", Knight="B"),
        block(Ogre="Knight", Bird="Bear"),
        cast(PATH, "Ogre", "Bird"),
        FIGHT,
        "Bear in graveyard; Bird in graveyard; Ogre 2 damage; Knight tapped, 1 damage",
    ),
    (
        has("Flying"),
        attack(Hero="B", Knight="B"),
        block(Ogre="Knight", Bird="Hero"),
        cast(PATH, "Ogre", "Bird"),
        FIGHT,
        "Knight in graveyard; Bird in graveyard; Ogre 3 damage; Hero tapped, 1 damage",
    ),
)
def test_changed_blocks(case):
    check_everywhere(case)


def only(when):
    return has(f"{{0}}: You gain 1 life. Activate only {when}.")


NOT_YET = refused(use())


@cases(
    (only("during the end of combat step"), attack(Bear="B"), NOT_YET, until("end combat"), use()),
    (
        only("before the combat damage step"),
        use(),
        attack(Bear="B"),
        BLOCKED,
        use(),
        until("damage"),
        NOT_YET,
    ),
    (
        only("before the end of combat step"),
        attack(Bear="B"),
        until("damage"),
        use(),
        until("end combat"),
        NOT_YET,
    ),
    (only("during combat on your turn"), NOT_YET, attack(Bear="B"), use()),
    (
        only(
            "during the declare blockers step, only if at least one creature is blocking ~, and "
            "only once each turn"
        ),
        attack(Hero="B"),
        NOT_YET,
        block(Ogre="Hero"),
        use(),
        NOT_YET,
    ),
    (
        held("Cast this spell only during your turn and only during combat.\nYou gain 1 life."),
        refused(play("Spell")),
        attack(Bear="B"),
        play("Spell"),
    ),
    (
        attack(Bear="B"),
        cast(
            "Untap all creatures you control. If it's your combat phase, there is an additional "
            "combat phase after this phase."
        ),
        until("end combat"),
        attack(Bear="B"),
        FIGHT,
        "Bear tapped; B at 16",
    ),
)
def test_points_in_combat(case):
    check_everywhere(case)


def test_whoever_can_act_only_at_the_end_of_combat_is_asked_then():
    def asked(g):
        for player in g.game.state.players:
            player.stops = Stops()
        return [pace.asks(g.game, seat) for seat in range(3)] == [False, True, False]

    desert = (
        "{T}: ~ deals 1 damage to target attacking creature. Activate only during the end of "
        "combat step."
    )
    check((has(desert, "Land", by="B"), attack(Bear="B"), until("end combat"), holds(asked)))


def _to_turn_of(g, seat):
    g.next_turn()
    while g.game.state.active != seat.seat:
        g.next_turn()


def turn_of(seat):
    plains = [card for card in OWN_TURN.cards for _ in range(4)]
    return Step(f"{seat}'s turn", _to_turn_of, plains, by=seat)


TURTLE = has("~ can't attack if it attacked during your last turn.")
SKIPS = "Target player skips their next combat phase"


def tapped(name, is_tapped=True):
    return holds(lambda g: g.card(name).tapped == is_tapped)


@cases(
    (
        TURTLE,
        attack(Hero="B"),
        turn_of("A"),
        refused(attack(Hero="B")),
        turn_of("A"),
        attack(Hero="B"),
    ),
    (
        has("~ doesn't untap during your untap step if it attacked during your last turn."),
        attack(Hero="B"),
        turn_of("A"),
        tapped("Hero"),
        turn_of("A"),
        tapped("Hero", False),
    ),
    (
        has(
            "Whenever ~ blocks a creature, that creature can't attack during its controller's "
            "next turn.",
            size="0/9",
            by="B",
        ),
        attack(Bear="B"),
        block(Hero="Bear"),
        turn_of("A"),
        refused(attack(Bear="B")),
        turn_of("A"),
        attack(Bear="B"),
    ),
    (
        cast(
            "During target player's next turn, creatures that player controls attack you if able.",
            "B",
        ),
        turn_of("B"),
        refused(attack(by="B", Ogre="A")),
        refused(attack(by="B", Ogre="A", Bird="C")),
        attack(by="B", Ogre="A", Bird="A"),
    ),
    (
        cast("This turn and next turn, creatures can't attack."),
        refused(attack(Bear="B")),
        turn_of("B"),
        refused(attack(by="B", Ogre="A")),
        turn_of("C"),
        attack(by="C", Golem="A"),
    ),
    (
        has("At the beginning of combat on your turn, you gain 1 life."),
        cast(f"{SKIPS}.", "A"),
        refused(attack(Bear="B")),
        FIGHT,
        "",
        turn_of("A"),
        attack(Bear="B"),
        life("A", 21),
    ),
    (FIGHT, cast(f"{SKIPS} this turn.", "A"), turn_of("A"), attack(Bear="B")),
    (
        cast("Target player skips all combat phases of their next turn.", "A"),
        attack(Bear="B"),
        turn_of("A"),
        refused(attack(Bear="B")),
        turn_of("A"),
        attack(Bear="B"),
    ),
    (
        cast(
            "Until your next turn, whenever a creature attacks you or a planeswalker you "
            "control, it gets -2/-0 until end of turn."
        ),
        turn_of("B"),
        attack(by="B", Ogre="A"),
        turn_of("A"),
        life("A", 18),
        turn_of("B"),
        attack(by="B", Ogre="A"),
        FIGHT,
        life("A", 14),
    ),
    (
        cast(
            "This turn, when target creature you control attacks and isn't blocked, you may gain "
            "life equal to its power. If you do, it assigns no combat damage this turn.",
            "Knight",
        ),
        attack(Knight="B", Bear="B"),
        until("main2", True),
        "Knight tapped; Bear tapped; A at 23; B at 18",
    ),
    (
        until("begin combat"),
        cast("Whenever a creature attacks this combat, you gain 1 life."),
        attack(Knight="B", Bear="B"),
        turn_of("A"),
        attack(Knight="B"),
        life("A", 22),
    ),
)
def test_other_turns(case):
    check_everywhere(case)


def test_whoever_skips_a_shared_combat_still_blocks():
    steps = (
        cast(f"{SKIPS}.", "B"),
        attack(Bear="B"),
        refused(attack(by="B", Bird="A")),
        block(Ogre="Bear"),
        NEXT_TURN,
        attack(by="B", Bird="A"),
    )
    check(steps, SHARED, reloading=True)
