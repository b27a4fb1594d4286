"""Things done to permanents, and the tokens and emblems that effects make."""

from tests.oracle.stock import AT_B, COUNTERS, KILL, SOLDIER
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    attack,
    cases,
    cast,
    check,
    enters,
    has,
    play,
    refused,
    respond,
    then,
    use,
)

TWO_ON_BEAR = "Bear 2 +1/+1, 4/4"


@cases(
    (cast(KILL, "Ogre"), "Ogre in graveyard"),
    (
        cast("Destroy all nonland permanents you don't control."),
        "Ogre in graveyard; Bird in graveyard; Charm in graveyard; Golem in graveyard; "
        "Sage in graveyard",
    ),
    (
        cast("Each player sacrifices a creature of their choice.", "Knight", "B:Bird"),
        "Knight in graveyard; Bird in graveyard; Golem in graveyard",
    ),
    (
        cast("Target player sacrifices a creature and a land.", "B", "B:Bird"),
        "Bird in graveyard; Bog in graveyard",
    ),
    (cast("Target creature's controller sacrifices it.", "Ogre"), "Ogre in graveyard"),
    (cast("Tap all creatures target player controls.", "B"), "Ogre tapped; Bird tapped"),
    (
        cast("Tap all creatures."),
        then("Untap all creatures you don't control."),
        "Bear tapped; Knight tapped",
    ),
    (cast("You may tap or untap target permanent.", "Ogre", 0), "Ogre tapped"),
    (
        cast("Tap target creature and put a stun counter on it.", "Ogre"),
        "Ogre tapped, 1 stun",
        NEXT_TURN,
        "Ogre 0 stun",
        NEXT_TURN,
        "Ogre untapped",
    ),
    (
        attack(Knight="B"),
        cast("Remove target attacking creature from combat and untap it."),
        FIGHT,
        "",
    ),
    (
        has("", "Artifact — Equipment"),
        cast("Attach target Equipment to target creature.", "Ogre"),
        "Hero on Ogre",
    ),
    (
        enters(
            "When ~ enters, attach it to target creature you control.",
            "Knight",
            line="Artifact — Equipment",
        ),
        "Hero under A, on Knight",
    ),
    (
        cast(COUNTERS, "Bear"),
        then("Put a -1/-1 counter on target creature.", "Bear"),
        "Bear 1 +1/+1, 3/3",
    ),
    (
        cast("Put a +1/+1 counter and a flying counter on target creature.", "Bear"),
        "Bear 1 +1/+1, 1 flying, 3/3, has flying",
    ),
    (
        cast(
            "Put a +1/+1 counter on target creature and a loyalty counter on each planeswalker.",
            "Bear",
        ),
        "Bear 1 +1/+1, 3/3; Sage 5 loyalty",
    ),
    (
        cast("Put a +1/+1 counter on target creature for each land you control.", "Bear"),
        "Bear 5 +1/+1, 7/7",
    ),
    (
        cast(
            "Distribute three +1/+1 counters among one, two, or three target creatures.",
            "Bear",
            "Knight",
            1,
        ),
        "Bear 1 +1/+1, 3/3; Knight 2 +1/+1, 5/5",
    ),
    (
        cast(COUNTERS, "Bear"),
        then("Double the number of +1/+1 counters on each creature you control."),
        "Bear 4 +1/+1, 6/6",
    ),
    (
        cast(COUNTERS, "Bear"),
        then("Remove all counters from target permanent. You gain that much life.", "Bear"),
        "A at 22",
    ),
    (
        cast(COUNTERS, "Bear"),
        then("Proliferate.", "Bear", "Sage"),
        "Bear 3 +1/+1, 5/5; Sage 5 loyalty",
    ),
    (has("{0}: Adapt 2."), use(), use(), "Hero 2 +1/+1, 4/4"),
    (
        has("{0}: Monstrosity 2.\nAs long as ~ is monstrous, it has flying."),
        use(),
        use(),
        "Hero 2 +1/+1, 4/4, has flying",
    ),
    (cast("Bolster 2.", "Knight"), "Bear 2 +1/+1, 4/4"),
    (
        enters("When ~ enters, support 2.", "Hero", "Bear", "Ogre"),
        "Hero under A; Bear 1 +1/+1, 3/3; Ogre 1 +1/+1, 5/5",
    ),
    (
        cast("Target creature explores.", "Bear", True),
        "Bear 1 +1/+1, 3/3; First in graveyard",
        then("Target creature explores.", "Bear"),
        "Second in hand",
    ),
    (
        cast("Put a +1/+1 counter on target creature. Put another +1/+1 counter on it.", "Bear"),
        "Bear 2 +1/+1, 4/4",
    ),
    (
        cast("Put a first strike counter on target creature.", "Bear"),
        "Bear 1 first strike, has first strike",
    ),
    (
        cast("Put a double strike counter on target creature.", "Bear"),
        "Bear 1 double strike, has double strike",
    ),
    (cast("You get two {E}."), "A 2 energy"),
    (
        cast("Regenerate target creature.", "Bear"),
        then("Destroy all Bears. A creature destroyed this way can't be regenerated."),
        "Bear in graveyard",
    ),
    (
        cast("Regenerate target creature. It can't be regenerated this turn.", "Bear"),
        then(KILL, "Bear"),
        "Bear in graveyard",
    ),
    (
        cast("Target creature explores, then it explores again.", "Bear", "graveyard"),
        "Bear 1 +1/+1, 3/3; First in graveyard; Second in hand",
    ),
    (
        has("When ~ dies, if it had counters on it, put those counters on target creature."),
        cast(COUNTERS, "Hero"),
        then(KILL, "Hero", "Bear"),
        f"Hero in graveyard; {TWO_ON_BEAR}",
    ),
    (
        has("Equip {0}\n{0}: Unattach ~.", "Artifact — Equipment"),
        use("Bear"),
        "Hero on Bear",
        use(index=1),
        "Hero on nothing",
    ),
    (
        has("{T}: You gain 1 life. ~ doesn't untap during your next untap step."),
        use(),
        NEXT_TURN,
        "A at 21; Hero tapped",
        NEXT_TURN,
        "Hero untapped",
    ),
)
def test_permanents(case):
    check(case)


@cases(
    (cast(f"Create X {SOLDIER}s.", cost="{X}", x=2), "A gets 1/1 Soldier x2; A taps a land x2"),
    (cast(f"Create a {SOLDIER} for each creature you control."), "A gets 1/1 Soldier x2"),
    (
        cast(f"Create a number of {SOLDIER}s equal to the number of lands you control."),
        "A gets 1/1 Soldier x5",
    ),
    (
        cast(f"Each opponent creates a tapped {SOLDIER}."),
        "B gets 1/1 Soldier tapped; C gets 1/1 Soldier tapped",
    ),
    (
        cast(
            "Create an X/X green Ooze creature token, where X is the number of creatures you "
            "control."
        ),
        play("Cub"),
        "A gets 2/2 Ooze; Cub under A; A taps a land",
    ),
    (
        cast("Create a 1/1 blue and red Bird creature token with flying."),
        then("Tap all multicolored creatures with flying."),
        "A gets 1/1 Bird tapped",
    ),
    (
        cast(
            'Create a 0/1 green Pest creature token with "When this creature dies, you gain 1 '
            'life."'
        ),
        then(KILL, "Pest"),
        "A at 21",
    ),
    (
        cast(
            "Create two 0/1 green Pest creature tokens. "
            'They have "Sacrifice this creature: You gain 1 life."'
        ),
        use(name="Pest"),
        "A at 21; A gets 0/1 Pest",
    ),
    (cast("Create Rex, a legendary 2/2 green Dog creature token."), "A gets 2/2 Rex"),
    (
        cast(f"Create a {SOLDIER}."),
        then("Return target creature to its owner's hand.", "Soldier"),
        "",
    ),
    (cast("Investigate."), use(name="Clue"), "First in hand; A taps a land x2"),
    (cast("Create a Food token."), use(name="Food"), "A at 23; A taps a land x2"),
    (
        cast("Create a Treasure token.", by="C"),
        play("Trick"),
        then("You gain 1 life.", cost="{R}", by="C"),
        "C at 21; Trick in graveyard; A taps a land",
    ),
    (
        cast("Create a Blood token."),
        use("Cub", name="Blood"),
        "First in hand; Cub in graveyard; A taps a land",
    ),
    # CR 707.2: counters and effects are not copied.
    (
        cast(COUNTERS, "Ogre"),
        then("Create a token that's a copy of target creature.", "Ogre"),
        "Ogre 2 +1/+1, 6/6; A gets 4/4 Ogre",
    ),
    (
        cast("Create a token that's a copy of target creature, except it's 1/1.", "Ogre"),
        "A gets 1/1 Ogre",
    ),
    (
        cast(
            "Exile target creature card from a graveyard. "
            "Create a token that's a copy of that card.",
            "Zombie",
        ),
        "Zombie in exile; A gets 2/3 Zombie",
    ),
    (
        cast("For each creature you control, create a token that's a copy of it."),
        "A gets 2/2 Bear; A gets 3/3 Knight",
    ),
    (cast(f"Create a {SOLDIER}, then populate."), "A gets 1/1 Soldier x2"),
    (
        has("When ~ dies, if it isn't a token, create a token that's a copy of it."),
        cast(KILL, "Hero"),
        "Hero in graveyard; A gets 2/2 Hero",
    ),
    (
        cast('You get an emblem with "Creatures you control get +1/+1."'),
        NEXT_TURN,
        "Bear 3/3; Knight 4/4",
    ),
    (
        cast(
            'Target opponent gets an emblem with "At the beginning of your end step, you lose 1 '
            'life."',
            "C",
        ),
        END,
        "C at 19",
    ),
    (cast(f"Create a {SOLDIER} named Guard."), "A gets 1/1 Guard"),
    (
        cast(f"Create a {SOLDIER} with flying named Guard."),
        then("Tap all creatures with flying."),
        "A gets 1/1 Guard tapped; Bird tapped",
    ),
    (
        cast(
            "Create a token that's a copy of target creature, except it's a Spirit in addition "
            "to its other types.",
            "Bear",
        ),
        then("You gain 1 life for each Spirit you control."),
        "A gets 2/2 Bear; A at 21",
    ),
    (
        has(f"Whenever ~ attacks, create a tapped and attacking {SOLDIER}."),
        AT_B,
        FIGHT,
        "Hero tapped; A gets 1/1 Soldier tapped; B at 17",
    ),
    (
        has(f"Whenever ~ attacks, create a {SOLDIER} that's attacking."),
        AT_B,
        FIGHT,
        "Hero tapped; A gets 1/1 Soldier; B at 17",
    ),
    (
        cast(
            "Create a 0/0 white Spirit creature token. "
            "It has \"This token's power and toughness are each equal to the number of lands you "
            'control."'
        ),
        "A gets 5/5 Spirit",
    ),
    (
        cast(f'Create a {SOLDIER}. It has "When this token dies, you gain 1 life." Populate.'),
        then("Destroy all tokens."),
        "A at 22",
    ),
    (cast("Investigate twice."), "A gets Clue x2"),
    (cast("Investigate three times."), "A gets Clue x3"),
    (
        cast(f"Create a {SOLDIER} named Guard with vigilance."),
        then("Tap all tokens with vigilance."),
        "A gets 1/1 Guard tapped",
    ),
    (
        cast("Create a token that's a copy of target creature, except it has haste.", "Ogre"),
        attack(Ogre="C"),
        "A gets 4/4 Ogre tapped",
    ),
    (
        cast(
            "Create a token that's a copy of target creature, except it's an artifact in "
            "addition to its other types.",
            "Ogre",
        ),
        then("Tap all artifact Ogres."),
        "A gets 4/4 Ogre tapped",
    ),
)
def test_tokens_and_emblems(case):
    check(case)


BORROW = "Gain control of target creature until end of turn. It gains haste until end of turn."


@cases(
    (  # CR 608.2d
        cast("Put a +1/+1 counter on target creature.", "Knight"),
        then(
            "You may remove a +1/+1 counter from a creature you control. If you do, you gain "
            "1 life."
        ),
        "A at 21",
    ),
    (  # CR 701.43a
        has("You may exert ~ as it attacks.", by="B"),
        cast(BORROW, "Hero"),
        attack(Hero="C"),
        NEXT_TURN,
        "C at 18",
    ),
    (  # CR 611.2c
        cast("Creatures you control don't untap during your next untap step."),
        enters("~ enters tapped."),
        NEXT_TURN,
        "Hero under A, tapped",
        NEXT_TURN,
        "Hero untapped",
    ),
    (  # CR 109.5
        cast(
            "Target creature can't be the target of spells or abilities your opponents control "
            "this turn.",
            "Ogre",
        ),
        respond("Destroy target Ogre or Bird.", "Ogre"),
        then("Tap target creature.", "Ogre"),
        "Bird in graveyard; Ogre tapped",
    ),
    (
        has("Cards in graveyards can't be the targets of spells or abilities."),
        refused(cast("Exile target card from a graveyard.")),
        "",
    ),
)
def test_whose_choice_and_whose_step(case):
    check(case)
