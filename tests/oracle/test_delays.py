"""Effects that wait for something, or last while something holds."""

from tests.oracle.stock import HERO, KILL, PUMP, SOLDIER
from tests.oracle.table import (
    END,
    NEXT_TURN,
    OWN_UPKEEP,
    RESOLVE_TOP,
    Step,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    respond,
    then,
    until,
    use,
)

_SEDUCES = has(
    "{T}: Gain control of target creature for as long as you control ~ and ~ remains tapped."
)
_SHACKLES = has("{T}: Gain control of target creature for as long as ~ remains tapped.")
_THIEF = has("{T}: Gain control of target creature for as long as you control ~.")
_UNTAP_AND_TAP = cast("Untap target creature, then tap it.", "Hero")
_LOSE_AND_REGAIN = (
    respond("Gain control of target creature.", "Hero", wait=True),
    RESOLVE_TOP,
    cast("Gain control of target creature.", "Hero"),
)
_OLD_MAN = has(
    "{T}: Gain control of target creature for as long as ~ remains tapped and "
    "that creature's power remains less than or equal to ~'s power."
)
_FLOOD = (
    "Put a flood counter on target land. That land is an Island in addition to its other types "
    "for as long as it has a flood counter on it."
)
_REPRIEVE = (
    "When target creature dies this turn, return that card to the battlefield under your control."
)
_JAIL = enters(
    "When ~ enters, target creature phases out until ~ leaves the battlefield. "
    "Tap that creature as it phases in this way.",
    "Knight",
)


@cases(
    (
        _SEDUCES,
        use("Ogre"),
        "Hero tapped; Ogre under A",
        cast("Untap target creature.", "Hero"),
        "Hero untapped; Ogre under B",
    ),
    (_SEDUCES, use("Ogre", wait=True), cast("Untap target creature.", "Hero"), ""),
    # CR 611.2b: the briefest break ends it, even before the ability resolves.
    *((it, use("Ogre"), _UNTAP_AND_TAP, "Hero tapped") for it in (_SEDUCES, _SHACKLES)),
    *((it, use("Ogre", wait=True), _UNTAP_AND_TAP, "Hero tapped") for it in (_SEDUCES, _SHACKLES)),
    *((it, use("Ogre", wait=True), *_LOSE_AND_REGAIN, "Hero tapped") for it in (_SEDUCES, _THIEF)),
    (_THIEF, use("Ogre", wait=True), _UNTAP_AND_TAP, "Hero tapped; Ogre under A"),
    (_SHACKLES, use("Ogre", wait=True), *_LOSE_AND_REGAIN, "Hero tapped; Ogre under A"),
    (
        cast(_FLOOD, "Bog"),
        then("Remove all counters from target land. Put a flood counter on it.", "Bog"),
        "Bog 1 flood",
    ),
    (
        _SEDUCES,
        use("Ogre"),
        "Hero tapped; Ogre under A",
        respond("Gain control of target creature.", "Hero"),
        "Hero under B; Ogre under B",
    ),
    (_OLD_MAN, use("Bird"), "Hero tapped; Bird under A", cast(PUMP, "Bird"), "Bird under B, 4/4"),
    (  # CR 611.2b: it is over at once, though the power is back before the spell has resolved
        _OLD_MAN,
        use("Bird"),
        "Hero tapped; Bird under A",
        cast(f"{PUMP} Then it gets -3/-0 until end of turn.", "Bird"),
        "Bird under B, 1/4",
    ),
    (
        _OLD_MAN,
        has("Birds get -2/-0.", "Enchantment", name="Net"),
        has("", size="4/4", line="Creature — Bird", name="Roc", by="B"),
        use("Roc"),
        "Hero tapped; Roc under A",
        cast(
            "Exile target enchantment, then return it to the battlefield under your control.", "Net"
        ),
        "Roc under B",
    ),
    (
        _OLD_MAN,
        use("Bird"),
        "Hero tapped; Bird under A",
        cast(
            "Target Bird becomes a copy of target Ogre until end of turn. "
            "You gain 1 life for each creature you control.",
            "Bird",
            "Ogre",
        ),
        "Bird under B, 4/4, named Ogre, is Creature Ogre Warrior, is R, lacks flying; A at 23",
    ),
    (
        cast(_FLOOD, "Bog"),
        "Bog 1 flood, is Land Island Swamp",
        then("Remove all counters from target land.", "Bog"),
        "Bog 0 flood, is Land Swamp",
    ),
    (
        has("{0}: Target land becomes a Forest until ~ leaves the battlefield."),
        use("Bog"),
        "Bog is Land Forest",
        cast(KILL, "Hero"),
        "Hero in graveyard; Bog is Land Swamp",
    ),
    (
        cast(_REPRIEVE, "Ogre"),
        then(KILL, "Bird"),
        "Bird in graveyard",
        respond(KILL, "Ogre"),
        "Ogre under A",
    ),
    (
        enters(
            f"When ~ enters, create a {SOLDIER}. "
            "Exile that token when ~ leaves the battlefield. Sacrifice ~ when that token leaves "
            "the battlefield."
        ),
        f"{HERO}; A gets 1/1 Soldier",
        cast("Destroy all tokens."),
        "Hero in graveyard",
    ),
    (
        cast("At the beginning of the end step on your next turn, you gain 1 life."),
        END,
        "",
        NEXT_TURN,
        END,
        NEXT_TURN,
        END,
        "",
        NEXT_TURN,
        Step("", cards=OWN_UPKEEP.cards),
        END,
        "A at 21",
    ),
    (
        has(
            "{0}: At the beginning of your next upkeep, choose a basic land type. ~ gains "
            "landwalk of the chosen type until the end of that turn."
        ),
        use(),
        "",
        OWN_UPKEEP,
        until("upkeep", "Swamp"),
        "Hero has swampwalk",
        NEXT_TURN,
        "Hero lacks swampwalk",
    ),
    (
        _JAIL,
        f"{HERO}; Knight in phased",
        OWN_UPKEEP,
        "",
        cast(KILL, "Hero"),
        "Hero in graveyard; Knight under A, tapped",
    ),
)
def test_lasting_and_waiting(case):
    check_everywhere(case)


_TAP_ALL = cast("Tap all creatures.", name="Reply")


@cases(
    (
        _TAP_ALL,
        cast("Creatures don't untap during target player's next untap step.", "B"),
        NEXT_TURN,
        "Ogre tapped; Bird tapped",
        NEXT_TURN,
        "Ogre untapped; Bird untapped",
    ),
    (
        _TAP_ALL,
        cast(
            "Creatures and lands target opponent controls don't untap during their next untap "
            "step.",
            "C",
        ),
        NEXT_TURN,
        "Golem tapped",
    ),
    (cast("Tap target creature whose controller controls a planeswalker."), "Golem tapped"),
    (
        cast(
            "Flip a coin at the beginning of the next end step. If you lose the flip, you gain 1"
            " life."
        ),
        has("Whenever you win a coin flip, you gain 1 life."),
        "",
        END,
        "A at 21",
    ),
    (
        has(
            "{0}: You gain 1 life. When this ability resolves for the second time this turn, tap"
            " target creature."
        ),
        use(),
        "A at 21",
        use("Ogre"),
        "A at 22; Ogre tapped",
        use(),
        "A at 23",
    ),
    (
        cast("Target creature can't phase out this turn.", "Ogre"),
        then("Target creature phases out.", "Ogre"),
        "",
    ),
    (
        has("Phasing"),
        cast("Target creature phases out.", "Ogre"),
        "Ogre in phased",
        then(
            "Simultaneously, all phased-out creatures phase in and all creatures with phasing "
            "phase out."
        ),
        "Ogre under B; Hero in phased",
    ),
)
def test_delays(case):
    check(case)


def test_a_held_permanent_phases_in_as_its_holder_leaves_the_game():
    """CR 610.4, 800.4a."""
    jailed = enters(_JAIL.label, "Ogre"), f"{HERO}; Ogre in phased"
    check((*jailed, then("You lose the game."), "A out; Ogre under B, tapped"), reloading=True)
