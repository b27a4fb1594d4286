"""Who may, must or has to pay to attack or block."""

from random import Random

import pytest

from bot.ai.player import choose
from bot.engine.visibility import view
from tests.oracle.table import (
    FIGHT,
    Step,
    attack,
    aura,
    block,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    refused,
    table,
    until,
    use,
)


def law(text, **details):
    return has(text, "Enchantment", name="Law", **details)


def in_combat(*names):
    def test(g):
        combat = g.game.state.combat
        fighters = [*(one.attacker for one in combat.attacks), *combat.blocking]
        return sorted(map(g.name_of, fighters)) == sorted(names)

    return holds(test)


CONSCRIPT = "~ can't attack unless at least two other creatures attack."
RELUCTANT = "~ can't block unless at least two other creatures block."
FOLLOWER = "If a creature you control attacks, ~ also attacks if able."
LEADER = "If ~ attacks, all creatures you control attack if able."
EAGER = "~ attacks each combat if able."
ONE_ATTACKS = "No more than one creature can attack each combat."
ONE_BLOCKS = "No more than one creature can block each combat."
ALL_IN = attack(Hero="B", Bear="B", Knight="B")


@cases(
    (
        has(CONSCRIPT),
        refused(attack(Hero="B", Bear="B")),
        ALL_IN,
        in_combat("Hero", "Bear", "Knight"),
    ),
    (
        has(RELUCTANT, by="B"),
        attack(Bear="B"),
        refused(block(Hero="Bear", Ogre="Bear")),
        block(Hero="Bear", Ogre="Bear", Bird="Bear"),
        in_combat("Bear", "Hero", "Ogre", "Bird"),
    ),
    (
        has("~ can't attack unless a black or green creature also attacks."),
        refused(attack(Hero="B", Knight="B")),
        attack(Hero="B", Bear="C"),
        in_combat("Hero", "Bear"),
    ),
    (
        has("~ can't attack unless a creature with greater power also attacks."),
        refused(attack(Hero="B", Bear="B")),
        attack(Hero="B", Knight="B"),
        in_combat("Hero", "Knight"),
    ),
    (
        aura("Enchanted creature gets +3/+0 and can only attack alone.", "Bear"),
        refused(attack(Bear="B", Knight="B")),
        attack(Bear="B"),
        in_combat("Bear"),
    ),
    # CR 508.1d: the others have to come too, so that it can attack.
    (
        has(f"{CONSCRIPT}\n{EAGER}"),
        refused(attack()),
        until("attacked"),
        in_combat("Hero", "Bear", "Knight"),
    ),
    (
        has(f"~ can't attack alone.\n{EAGER}"),
        refused(attack(Bear="B")),
        until("attacked"),
        in_combat("Hero", "Bear"),
    ),
    (
        has(FOLLOWER),
        refused(attack(Bear="B")),
        attack(Bear="B", Hero="C"),
        in_combat("Bear", "Hero"),
    ),
    (has(FOLLOWER), attack(), FIGHT, ""),
    (has(FOLLOWER), cast("Tap target creature.", "Hero"), attack(Bear="B"), in_combat("Bear")),
    (has(LEADER), refused(attack(Hero="B", Bear="B")), attack(Bear="B"), in_combat("Bear")),
    (has(f"{LEADER}\n{EAGER}"), until("attacked"), in_combat("Hero", "Bear", "Knight")),
    (
        law(
            "If a creature an opponent controls attacks, all creatures that opponent controls "
            "attack if able.",
            by="B",
        ),
        refused(attack(Bear="B")),
        attack(Bear="B", Knight="C"),
    ),
    (law(ONE_ATTACKS), refused(attack(Bear="B", Knight="C")), attack(Bear="B"), in_combat("Bear")),
    (
        law(f"{ONE_ATTACKS}\nCreatures you control attack each combat if able."),
        refused(attack()),
        attack(Knight="B"),
        in_combat("Knight"),
    ),
    (
        law("No more than one creature can attack you each combat.", by="B"),
        refused(attack(Bear="B", Knight="B")),
        attack(Bear="B", Knight="C"),
        in_combat("Bear", "Knight"),
    ),
    (
        law(ONE_BLOCKS),
        attack(Bear="B", Knight="C"),
        refused(block(Ogre="Bear", Bird="Bear")),
        block(Ogre="Bear"),
        block(by="C", Golem="Knight"),
        in_combat("Bear", "Knight", "Ogre", "Golem"),
    ),
)
def test_attacking_and_blocking_together(case):
    check_everywhere(case)


def test_each_player_of_a_shared_combat_has_the_whole_limit():
    """Rule 1.19."""
    steps = law(ONE_ATTACKS), attack(Bear="B"), attack(by="B", Ogre="C"), in_combat("Bear", "Ogre")
    g = table(*steps)
    for step in steps:
        step(g)


@pytest.mark.parametrize(
    "text",
    [
        CONSCRIPT,
        FOLLOWER,
        LEADER,
        ONE_ATTACKS,
        "~ can only attack alone.",
        f"{FOLLOWER}\n{ONE_ATTACKS}",
    ],
)
def test_the_computer_attacks_within_the_rules(text):
    clear = cast("Destroy all creatures you don't control.")
    g = table(has(text, size="0/1" if text == FOLLOWER else "5/5"), clear)
    clear(g)
    g.run_to("attack", g.A)
    answer = choose(view(g.game, 0), Random(1))
    assert answer.picks
    g.game.asks[0].validate(answer)


SIREN = has("{0}: Target creature an opponent controls attacks you this turn if able.", by="B")
TOADY = "~ can't {} unless you control more creatures than {} player."


@cases(
    (SIREN, use("Bear", by="B"), refused(attack()), refused(attack(Bear="C")), attack(Bear="B")),
    # Nobody has to pay, so it is free to go elsewhere or to stay.
    (
        SIREN,
        law(
            "Creatures can't attack you unless their controller pays {1} for each creature "
            "they control that's attacking you.",
            by="B",
        ),
        use("Bear", by="B"),
        attack(Bear="C"),
        in_combat("Bear"),
    ),
    (
        cast(
            "Until your next turn, creatures your opponents control attack each combat if able "
            "and attack a player other than you if able.",
            by="B",
        ),
        refused(attack(Bear="C", Knight="B")),
        refused(attack(Bear="C", Knight="Sage")),
        attack(Bear="C", Knight="C"),
    ),
    (
        has("~ must be blocked by an Ogre if able."),
        attack(Hero="B"),
        refused(block(Bird="Hero")),
        block(Ogre="Hero"),
    ),
    (has("~ must be blocked by an Ogre if able."), attack(Hero="C"), FIGHT, "Hero tapped; C at 18"),
    (
        has(
            "When ~ attacks, target creature defending player controls blocks it this combat if "
            "able."
        ),
        attack("Bird", Hero="B", Bear="B"),
        refused(block(Bird="Bear")),
        block(Bird="Hero"),
    ),
    (
        has("All creatures able to block ~ or enchanted creature do so."),
        attack(Hero="B"),
        refused(block(Ogre="Hero")),
        block(Ogre="Hero", Bird="Hero"),
    ),
    (
        has(TOADY.format("attack", "defending")),
        has("", by="B", name="Elf"),
        refused(attack(Hero="B")),
        attack(Hero="C"),
    ),
    (has(TOADY.format("block", "attacking"), by="B"), attack(Bear="B"), block(Hero="Bear")),
    (
        has(TOADY.format("block", "attacking"), by="C"),
        attack(Bear="C"),
        refused(block(by="C", Hero="Bear")),
    ),
    (
        has(
            "Except for creatures named ~ and green creatures, creatures you control can't attack."
        ),
        refused(attack(Knight="B")),
        attack(Hero="B", Bear="B"),
    ),
    (
        law("Creatures without flying or islandwalk can't attack."),
        has("Islandwalk"),
        refused(attack(Bear="B")),
        attack(Hero="B"),
    ),
    (
        law("Green creatures can't attack you or block creatures you control.", by="B"),
        refused(attack(Bear="B")),
        attack(Bear="C", Knight="B"),
    ),
    (
        cast(
            "Target creature can't be blocked by more than one creature each combat this turn.",
            "Bear",
        ),
        attack(Bear="B"),
        refused(block(Ogre="Bear", Bird="Bear")),
        block(Ogre="Bear"),
    ),
)
def test_requirements_and_restrictions(case):
    check_everywhere(case)


def guard(text):
    return has(text, by="B", name="Guard")


SAVVY = guard(
    "~ can block creatures with landwalk abilities as though they didn't have those abilities."
)
STOPPED = attack(Hero="B"), refused(block(Ogre="Hero")), block(Guard="Hero")
UNTIRING = "Attacking doesn't cause creatures you control to tap this turn if you control a Bear."


@cases(
    (has("Shadow"), guard("~ can block creatures with shadow as though ~ had shadow."), *STOPPED),
    (
        has("Shadow, flying"),
        guard("~ can block creatures with shadow as though they didn't have shadow."),
        attack(Hero="B"),
        refused(block(Guard="Hero")),
    ),
    (has("Swampwalk"), SAVVY, *STOPPED),
    (has("Nonbasic landwalk"), SAVVY, *STOPPED),
    (has("Flying"), guard("~ can block Beasts as though it had reach."), *STOPPED),
    (
        has("Flying"),
        guard("~ can block Dragons as though it had reach."),
        attack(Hero="B"),
        refused(block(Guard="Hero")),
    ),
    (
        guard("~ can block an additional creature each combat for each enchantment you control."),
        has(""),
        ALL_IN,
        refused(
            Step(
                "",
                lambda g, _: g.B._declare(
                    "block", [("block", "Guard", n) for n in ("Hero", "Bear", "Knight")]
                ),
            )
        ),
        Step(
            "",
            lambda g, _: g.B._declare("block", [("block", "Guard", n) for n in ("Hero", "Bear")]),
        ),
    ),
    (cast(UNTIRING), attack(Knight="B"), FIGHT, "B at 17"),
    (
        cast(UNTIRING),
        cast("Destroy target creature.", "Bear", name="Sequel"),
        attack(Knight="B"),
        FIGHT,
        "B at 17; Knight tapped; Bear in graveyard",
    ),
)
def test_leave_to_attack_or_block(case):
    check_everywhere(case)


PRESENCE = (
    "~ can't be blocked unless defending player pays {%d} for each creature they control that's "
    "blocking it."
)
WISDOM = (
    "Enchanted creature can't attack or block unless its controller pays {1} for each card in "
    "your hand."
)
SKITTISH = guard("~ can't block creatures with power 3 or greater unless you pay {1}.")
HOLLOW = (
    "Vigilance\n~ can't attack or block unless you tap an untapped creature you control not "
    "declared as an attacking or blocking creature this combat."
)


@cases(
    (has(PRESENCE % 1), attack(Hero="B"), block(Ogre="Hero"), "Hero tapped; Bog tapped"),
    (
        has(PRESENCE % 2),
        attack(Hero="B", Bear="B"),
        refused(block(Ogre="Hero")),
        block(Ogre="Bear"),
        "Hero tapped; Bear tapped",
    ),
    # The second cannot be paid for.
    (
        has(PRESENCE % 1),
        attack(Hero="B"),
        block(Ogre="Hero", Bird="Hero"),
        in_combat("Hero", "Ogre"),
    ),
    # CR 509.1c: nobody has to pay to meet a requirement.
    (
        has(PRESENCE % 1 + "\n~ must be blocked if able."),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (SKITTISH, attack(Bear="B", Knight="B"), block(Guard="Bear"), "Bear tapped; Knight tapped"),
    (SKITTISH, attack(Knight="B"), block(Guard="Knight"), "Knight tapped; Bog tapped"),
    (
        has(
            "Flash\nEnchant creature\n" + WISDOM,
            "Enchantment — Aura",
            name="Aura",
            by="C",
            zone="hand",
        ),
        Step("", lambda g, _: (g.C.cast("Aura", ["Bear"]), g.resolve())),
        attack(Bear="B"),
        "Aura under C, on Bear; Bear tapped; A taps a land",
    ),
    (
        law(
            "Nonblue creatures can't block creatures you control unless their controller pays "
            "1 life for each blocking creature they control."
        ),
        attack(Bear="B"),
        block(Ogre="Bear", Bird="Bear"),
        "Bear tapped; B at 19",
    ),
    (
        has("~ can't attack unless you sacrifice an artifact."),
        attack(Hero="B"),
        "Hero tapped; Relic in graveyard",
    ),
    (has("~ can't attack unless you sacrifice two Islands."), refused(attack(Hero="B"))),
    (
        has("~ can't attack unless you return an artifact you control to its owner's hand."),
        attack(Hero="B"),
        "Hero tapped; Relic in hand",
    ),
    (
        law(
            "Creatures can't attack unless their controller sacrifices an artifact for each "
            "creature they control that's attacking.",
            by="B",
        ),
        attack(Bear="B", Knight="B"),
        "Bear tapped; Relic in graveyard",
    ),
    (has(HOLLOW), attack(Hero="B", Bear="B"), "Bear tapped; Knight tapped"),
    (has(HOLLOW), ALL_IN, in_combat("Bear", "Knight")),
    (
        has(
            "{X}: This turn, creatures can't attack unless their controller pays {X} for each "
            "attacking creature they control."
        ),
        use(x=2),
        attack(Bear="B"),
        "Bear tapped; A taps a land x4",
    ),
)
def test_tolls(case):
    check_everywhere(case)


GUILD = law('Green creatures you control have "bands with other Bears."')
CUB = has("", "Creature — Bear")
APART = 'Target creature loses all "bands with other" abilities until end of turn.'


def blocked(*names):
    def test(g):
        attacks = g.game.state.combat.attacks
        return sorted(g.name_of(one.attacker) for one in attacks if one.blocked) == sorted(names)

    return holds(test)


@cases(
    (GUILD, CUB, attack("Hero", Bear="B", Hero="B"), block(Ogre="Hero"), blocked("Bear", "Hero")),
    (GUILD, attack("Knight", Bear="B", Knight="B"), block(Ogre="Knight"), blocked("Knight")),
    (
        GUILD,
        CUB,
        cast(APART, "Bear"),
        attack("Hero", Bear="B", Hero="B"),
        block(Ogre="Hero"),
        blocked("Hero"),
    ),
    (
        has("Banding"),
        cast("Target creature loses banding until end of turn.", "Hero"),
        attack("Bear", Bear="B", Hero="B"),
        block(Ogre="Hero"),
        blocked("Hero"),
    ),
    # CR 702.22j: the blockers' controller divides the damage, here so that both live.
    (
        has('Ogres you control have "bands with other Ogres."', "Creature — Ogre", "0/1", by="B"),
        attack(Knight="B"),
        block(Hero="Knight", Ogre="Knight"),
        FIGHT,
        "Knight in graveyard; Ogre 3 damage",
    ),
)
def test_bands_with_other(case):
    check_everywhere(case)
