from tests.oracle.table import (
    OWN_TURN,
    RESOLVE,
    attack,
    block,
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

GAIN = "You gain 1 life."
STRIVE = (
    "Strive — This spell costs {1}{U} more to cast for each target beyond the "
    "first.\nTap any number of target creatures."
)


def rock(text):
    return has(text, "Enchantment", name="Rock")


@cases(
    (
        rock("Creature spells you cast cost {G} less to cast."),
        enters("", cost="{G}{G}"),
        "Hero under A; A taps a land",
    ),
    (
        rock("Creature spells you cast cost {G} less to cast."),
        enters("", cost="{2}"),
        "Hero under A; A taps a land",
    ),
    (
        rock(
            "Creature spells you cast cost {G} less to cast. "
            "This effect reduces only the amount of colored mana you pay."
        ),
        enters("", cost="{2}"),
        "Hero under A; A taps a land x2",
    ),
    (cast(STRIVE, "Ogre", "Bird"), "Ogre tapped; Bird tapped; A taps a land x2"),
    (cast(STRIVE, "Ogre", "Bird", "Golem"), "Ogre tapped; Bird tapped; A taps a land x2"),
    (
        has(
            "Spells your opponents cast that target this creature cost an additional 3 "
            "life to cast.",
            by="B",
        ),
        cast("Tap target creature.", "Hero"),
        then("Tap target creature.", "Ogre"),
        "Hero tapped; Ogre tapped; A at 17",
    ),
    (
        rock("The second spell you cast each turn costs {1} less to cast."),
        cast("Scry 0.", cost="{1}"),
        then("Scry 0.", cost="{1}"),
        enters("", cost="{1}"),
        "Hero under A; A taps a land x2",
    ),
    (
        cast("The next creature spell you cast this turn costs {2} less to cast."),
        then("Scry 0.", cost="{1}"),
        enters("", cost="{2}"),
        enters("", cost="{2}", name="Twin"),
        "Hero under A; Twin under A; A taps a land x3",
    ),
    (
        cast("The next spell you cast this turn can't be countered."),
        enters("", wait=True),
        respond("Counter target spell."),
        "Hero under A",
    ),
    (
        cast("Face-down spells you cast this turn cost {1} less to cast."),
        enters("Morph {9}", cost="{9}"),
        "Hero under A, named nothing, is Creature, lacks morph; A taps a land x2",
    ),
    (
        rock("Spells you cast from your graveyard cost {2} less to cast."),
        has(GAIN + "\nFlashback {3}", "Sorcery", zone="graveyard"),
        play("Hero"),
        cast("Scry 0.", cost="{2}"),
        "Hero in exile; A at 21; A taps a land x3",
    ),
    (
        cast("Bargain\nThis spell costs {2} less to cast if it's bargained.\n" + GAIN, cost="{7}"),
        "A at 21; Relic in graveyard; A taps a land x5",
    ),
    (
        cast(
            "Kicker {G} and/or {U}\nIf this spell was kicked, you gain 1 life. "
            "If it was kicked with its {U} kicker, you gain 2 life.",
            True,
            False,
        ),
        "A at 21; A taps a land",
    ),
    (
        cast(
            "Kicker {1}\nDestroy target battle. "
            "If this spell was kicked, instead destroy target artifact.",
            "Relic",
        ),
        "Relic in graveyard; A taps a land",
    ),
    (
        rock("Dash costs you pay cost {2} less."),
        enters("Dash {3}", cost="{9}"),
        "Hero under A, has haste; A taps a land",
    ),
    (
        refused(cast("Cast this spell only during combat after blockers are declared.\n" + GAIN)),
        attack(Bear="B"),
        refused(play("Spell")),
        block(),
        play("Spell"),
        "Bear tapped; A at 21",
    ),
    (
        cast("Exile target creature.", "Ogre"),
        then(
            "As an additional cost to cast this spell, put a card an opponent owns from "
            "exile into that player's graveyard."
        ),
        "Ogre in graveyard",
    ),
    (
        cast(
            "As an additional cost to cast this spell, you may reveal a Bear card from "
            "your hand.\nIf you revealed a Bear card or controlled a Bear as you cast this "
            "spell, you gain 1 life.",
            False,
        ),
        "A at 21",
    ),
    (
        then("Exile target card from your graveyard.", "Ghost"),
        cast(
            "This spell costs {2} less to cast if one or more cards left your graveyard this turn.",
            cost="{3}",
        ),
        "Ghost in exile; A taps a land",
    ),
    (
        refused(
            respond("This spell costs {2} less to cast if a creature is attacking you.", cost="{2}")
        ),
        attack(Bear="B", wait=True),
        play("Reply", by="B"),
        "Bear tapped",
    ),
)
def test_what_a_spell_costs(case):
    check(case, reloading=True)


TAP = (
    "{2}: Tap target creature. This ability costs {2} less to activate if it "
    "targets a creature with flying."
)
CHARGED = "~ enters with three charge counters on it.\n"


@cases(
    (has(TAP), use("Bird"), "Bird tapped", use("Ogre"), "Ogre tapped; A taps a land x2"),
    (
        has("{1}{B}: " + GAIN + " This ability costs {B} less to activate during your turn."),
        use(),
        "A at 21; A taps a land",
    ),
    (
        has("{2}: " + GAIN),
        rock(
            "Activated abilities of creatures you control cost {3} less to activate. "
            "This effect can't reduce the mana in that cost to less than one mana."
        ),
        use(),
        "A at 21; A taps a land",
    ),
    (has("{X}: You gain X life. X can't be 0."), use(x=1), "A at 21; A taps a land"),
    (has("{X}: You gain X life. X can't be 0.", by="C"), refused(use(by="C")), ""),
    (
        has("{0}: " + GAIN + " Any player may activate this ability."),
        use(),
        use(by="B"),
        "A at 21; B at 21",
    ),
    (
        has("{0}: " + GAIN + " Only your opponents may activate this ability."),
        refused(use()),
        use(by="B"),
        "B at 21",
    ),
    (
        enters(CHARGED + "Remove a counter from ~: " + GAIN),
        use(),
        "Hero under A, 2 charge; A at 21",
    ),
    (
        enters(
            CHARGED
            + "Remove any number of charge counters from ~: You gain 2 life for each charge "
            "counter removed this way."
        ),
        use(2),
        "Hero under A, 1 charge; A at 24",
    ),
    (
        enters(
            CHARGED + "Remove all charge counters from ~: You gain 1 life for each charge counter "
            "removed this way."
        ),
        use(),
        "Hero under A; A at 23",
    ),
    (
        cast("Put a +1/+1 counter on each creature you control."),
        has("Remove two +1/+1 counters from among creatures you control: " + GAIN),
        use("Bear", "Hero"),
        "Knight 4/4, 1 +1/+1; A at 21",
        refused(use()),
        "",
    ),
    (
        has("Sacrifice ~ and a creature: " + GAIN),
        use("Hero", "Bear"),
        "Hero in graveyard; Bear in graveyard; A at 21",
    ),
    (
        has("Put a card from your hand on top of your library: " + GAIN),
        use("Cub"),
        "Cub in library; A at 21",
    ),
    (
        has("Exile the top two cards of your library: " + GAIN),
        use(),
        "First in exile; Second in exile; A at 21",
    ),
    (has("{T}, Exert ~: " + GAIN), use(), OWN_TURN, "Hero tapped; A at 21"),
    (has("Pay half your life, rounded up: Scry 0."), use(), "A at 10"),
    (
        cast(
            "As an additional cost to cast this spell, sacrifice a battle, discard a card, "
            "or pay 4 life.",
            1,
        ),
        "A at 16",
    ),
    (
        has("", "Artifact — Equipment", name="Axe"),
        has(
            "Equip {3}. This ability costs {1} less to activate for each other Equipment "
            "you control.",
            "Artifact — Equipment",
        ),
        use("Bear"),
        "Hero on Bear; A taps a land x2",
    ),
)
def test_what_an_ability_costs(case):
    check(case, reloading=True)


SLOW = has("{0}: You gain 1 life.\nWhenever you cast a spell, you gain 2 life.")


@cases(
    (
        SLOW,
        rock("Whenever you activate an ability that isn't a mana ability, copy that ability."),
        use(),
        "A at 22",
    ),
    (cast("When you next cast an instant spell this turn, copy it twice."), then(GAIN), "A at 23"),
    (
        SLOW,
        use(wait=True),
        refused(respond("Counter target triggered ability.")),
        respond("Counter target activated ability.", name="Sequel"),
        "",
    ),
    (
        SLOW,
        cast("Scry 0.", wait=True),
        respond("Counter target creature spell or triggered ability."),
        "",
    ),
    (
        cast("Tap target creature.", "Ogre", wait=True),
        respond("Change the target of target spell with a single target.", "Spell", "Bear"),
        "Bear tapped",
    ),
    (
        cast("Tap target artifact creature.", wait=True),
        respond("Change the target of target spell with a single target."),
        "Golem tapped",
    ),
    (cast(GAIN, wait=True), then("Copy target instant spell three times."), "A at 24"),
    (
        cast("This spell can't be copied.\n" + GAIN, wait=True),
        then("Copy target instant spell."),
        "A at 21",
    ),
    (
        cast(GAIN, wait=True),
        respond(
            "Counter target spell unless its controller pays {1}. If they do, you gain 2 life."
        ),
        "A at 21; B at 22; A taps a land",
    ),
    (
        cast(GAIN, wait=True),
        respond(
            "Counter target spell unless its controller pays {1}. If they do, you gain 2 life.",
            "A:no",
        ),
        "",
    ),
    (
        cast(GAIN, cost="{2}", wait=True),
        respond("Counter target spell unless its controller pays {X}, where X is its mana value."),
        "A at 21; A taps a land x4",
    ),
    (
        cast(GAIN, wait=True),
        refused(respond("Counter target spell cast from a graveyard.")),
        RESOLVE,
        "A at 21",
    ),
)
def test_countering_copying_and_changing_targets(case):
    check(case, reloading=True)
