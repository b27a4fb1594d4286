"""Static abilities that are granted, abilities that are lost, and changes of control."""

from tests.oracle.stock import AT_B, HERO, SOLDIER
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    OWN_UPKEEP,
    RESOLVE,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    check_everywhere,
    has,
    respond,
    then,
    use,
)

_BLADE = has("Equip {0}", "Artifact — Equipment")
_RUNE = aura(
    'As long as enchanted permanent is an Equipment, it has "Equipped creature gets +1/+1 and '
    'has trample."',
    "Hero",
    on="permanent",
)
_BY_ARTIFACTS = (
    '"This creature\'s power and toughness are each equal to the number of artifacts you control."'
)
_SILENCE = "Target creature loses all abilities until end of turn."
_RAY = (
    "Gain control of target creature until end of turn. When you lose control of the creature, "
    "put a stun counter on it."
)
_UNIFORM = (
    "Gain control of target Equipment until end of turn. When you lose control of that Equipment "
    "this turn, if it's attached to a creature you control, unattach it."
)
_THIEF = has("Whenever an opponent gains control of a permanent from you, you gain 1 life.")
_STEAL = "Gain control of target creature."


@cases(
    (
        _BLADE,
        _RUNE,
        use("Bear"),
        "Aura under A, on Hero; Hero on Bear; Bear 3/3, has trample",
        cast(_SILENCE, "Bear"),
        "Bear lacks trample",
    ),
    (
        _BLADE,
        use("Bear"),
        cast(_SILENCE, "Bear"),
        _RUNE,
        "Aura under A, on Hero; Hero on Bear; Bear 3/3, has trample",
    ),
    (
        aura(
            'Enchanted creature has "This creature has hexproof as long as it\'s untapped."', "Bear"
        ),
        "Aura under A, on Bear; Bear has hexproof",
        cast("Tap all Bears."),
        "Bear tapped, lacks hexproof",
    ),
    (cast(f"Target creature gains {_BY_ARTIFACTS}", "Ogre"), "Ogre in graveyard"),
    (
        cast(f"Create a white Gnome artifact creature token with {_BY_ARTIFACTS}"),
        "A gets 2/2 Gnome",
    ),
    (
        cast("Create a 4/4 Dragon creature token that's all colors."),
        "A gets 4/4 Dragon",
        then("You gain 1 life for each color among tokens you control."),
        "A at 25",
    ),
    (
        cast("Target creature gains forestwalk until your next upkeep.", "Ogre"),
        END,
        "Ogre has forestwalk",
        OWN_UPKEEP,
        "Ogre lacks forestwalk",
    ),
    (
        cast("Target land becomes an Island until its controller's next untap step.", "Bog"),
        END,
        "Bog is Land Island",
        NEXT_TURN,
        "Bog is Land Swamp",
    ),
    (
        aura(
            "As ~ enters, choose a land type.\nEnchanted creature has landwalk of the chosen type.",
            "Bear",
            "Swamp",
        ),
        "Aura under A, on Bear; Bear has swampwalk",
        attack(Bear="B"),
        FIGHT,
        "Bear tapped; B at 18",
    ),
    (
        has("Flanking\nWhenever ~ attacks, you gain 1 life."),
        cast("Target creature loses flanking until end of turn.", "Hero"),
        AT_B,
        block(Ogre="Hero"),
        "Hero lacks flanking, tapped; A at 21",
    ),
    (
        has("Swampwalk, nonbasic landwalk"),
        cast("Target creature loses all landwalk abilities until end of turn.", "Hero"),
        AT_B,
        block(Ogre="Hero"),
        "Hero lacks swampwalk, lacks nonbasic landwalk, tapped",
    ),
    (
        cast("Put two exalted counters on target creature.", "Knight"),
        "Knight 2 exalted, has exalted",
        attack(Bear="B", wait=True),
        RESOLVE,
        "Bear tapped, 4/4",
    ),
    (cast(_RAY, "Ogre"), "Ogre under A", NEXT_TURN, "Ogre under B, 1 stun"),
    (
        has("Equip {0}", "Artifact — Equipment", by="B"),
        cast(_UNIFORM, "Hero"),
        use("Bear"),
        f"{HERO}, on Bear",
        NEXT_TURN,
        "Hero under B, on nothing",
    ),
    (
        _THIEF,
        respond(_STEAL, "Bear"),
        "Bear under B; A at 21",
        cast(_STEAL, "Ogre"),
        "Ogre under A",
    ),
    (_THIEF, respond(_STEAL, "Hero"), "Hero under B; A at 21"),
)
def test_granted_and_lost(case):
    check_everywhere(case)


def test_a_token_has_its_quoted_ability_as_it_enters():
    text = f'Create a {SOLDIER}. It has flying and "When this token enters, you gain 1 life."'
    check((cast(text), "A gets 1/1 Soldier; A at 21"))
