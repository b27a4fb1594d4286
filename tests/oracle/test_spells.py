"""Costs, mana, countering and copying, and cards with two faces or halves."""

from tests.oracle.stock import AT_B, GAIN, HERO, KILL, LAND, SHOCK
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    RESOLVE,
    attack,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    land,
    play,
    refused,
    respond,
    table,
    then,
    until,
    use,
)
from tests.support.made_up import card, creature, instant, sorcery, two_faced

WALKER = "Planeswalker — Ajani"


def costs(cost, **details):
    return has(f"{cost}: {GAIN}", **details)


@cases(
    (costs("{2}, {T}"), use(), refused(use()), f"A at 21; Hero tapped; {LAND} x2"),
    (
        enters(f"{{T}}: {GAIN}"),
        refused(use()),
        "Hero under A",
        NEXT_TURN,
        use(),
        "A at 21; Hero tapped",
    ),
    (costs("{Q}"), refused(use()), cast("Tap target creature.", "Hero"), use(), "A at 21"),
    (costs("Pay 15 life"), use(), refused(use()), "A at 6"),
    (costs("{G/P}{G/P}"), use(), f"A at 19; {LAND}"),
    (costs("Sacrifice another creature"), use("Hero", "Ogre"), "A at 21; Bear in graveyard"),
    (costs("Sacrifice two artifacts"), refused(use()), ""),
    (costs("Discard a creature card"), use(), refused(use()), "A at 21; Cub in graveyard"),
    (costs("Discard your hand"), use(), use(), "A at 22; Cub in graveyard; Trick in graveyard"),
    (costs("Discard a card at random", by="C"), use(by="C"), "C at 21; Elk in graveyard"),
    (
        costs("Exile a creature card from your graveyard"),
        use(),
        refused(use()),
        "A at 21; Ghost in exile",
    ),
    (costs("Exile ~ from your graveyard", zone="graveyard"), use(), "A at 21; Hero in exile"),
    (costs("Exile ~ from your graveyard"), refused(use()), ""),
    (costs("Discard ~", zone="hand"), use(), "A at 21; Hero in graveyard"),
    (
        costs("{T}, Tap two untapped creatures you control"),
        use(),
        "A at 21; Hero tapped; Bear tapped; Knight tapped",
    ),
    (costs("Return an artifact you control to its owner's hand"), use(), "A at 21; Relic in hand"),
    (costs("Reveal a land card from your hand"), refused(use()), ""),
    (
        costs("Mill three cards"),
        use(),
        refused(use()),
        "A at 21; First in graveyard; Second in graveyard; Third in graveyard",
    ),
    (costs("Put a -1/-1 counter on ~"), use(), "A at 21; Hero 1 -1/-1, 1/1"),
    (
        costs("Remove a +1/+1 counter from a creature you control"),
        refused(use()),
        cast("Put a +1/+1 counter on target creature.", "Bear"),
        use(),
        "A at 21",
    ),
    (has("{X}: You gain X life."), use(x=4), f"A at 24; {LAND} x4"),
    (
        has(f"{{0}}: {GAIN} Activate only once each turn."),
        use(),
        refused(use()),
        NEXT_TURN,
        use(),
        "A at 22",
    ),
    (has(f"{{0}}: {GAIN} Activate only once."), use(), NEXT_TURN, refused(use()), "A at 21"),
    (
        has(f"{{0}}: {GAIN} Activate no more than twice each turn."),
        use(),
        use(),
        refused(use()),
        "A at 22",
    ),
    (
        has(f"{{0}}: {GAIN} Activate only as a sorcery.", by="B"),
        refused(use(by="B")),
        until("main1", seat="B"),
        use(by="B"),
        "B at 21",
    ),
    (
        has(f"{{0}}: {GAIN} Activate only during your turn.", by="B"),
        until("main1", seat="B"),
        refused(use(by="B")),
        NEXT_TURN,
        use(by="B"),
        "B at 21",
    ),
    (
        has(f"{{0}}: {GAIN} Activate only during your upkeep."),
        refused(use()),
        until("upkeep"),
        use(),
        "A at 21",
    ),
    (has(f"{{0}}: {GAIN} Activate only if you control an Elf."), refused(use()), ""),
    (
        has(
            f"{{3}}: {GAIN} This ability costs {{1}} less to activate for each artifact you "
            "control."
        ),
        use(),
        f"A at 21; {LAND} x2",
    ),
    (
        has("{0}: Return ~ from your graveyard to the battlefield tapped.", zone="graveyard"),
        use(wait=True),
        use(),
        "Hero under A, tapped",
    ),
    (
        has(f"+1: {GAIN}\n−4: Draw a card.", WALKER, "3"),
        refused(use(index=1)),
        use(),
        refused(use()),
        "A at 21; Hero 4 loyalty",
        NEXT_TURN,
        until("main1", seat="A"),
        use(index=1),
        "Hero in graveyard; Owl in hand",
    ),
    (has("−X: You gain X life.", WALKER, "3"), use(x=2), "A at 22; Hero 1 loyalty"),
    (
        cast(
            f"As an additional cost to cast ~, sacrifice an artifact or discard a card.\n{GAIN}",
            1,
            "Cub",
        ),
        "A at 21; Cub in graveyard",
    ),
    (
        cast("As an additional cost to cast ~, pay X life.\nTarget player loses X life.", "B", x=3),
        "A at 17; B at 17",
    ),
    (refused(cast(f"As an additional cost to cast ~, sacrifice an enchantment.\n{GAIN}")), ""),
    (cast(f"You may pay 3 life rather than pay ~'s mana cost.\n{GAIN}", cost="{9}"), "A at 18"),
    (
        cast(f"~ costs {{2}} less to cast if you control a Knight.\n{GAIN}", cost="{1}{W}"),
        f"A at 21; {LAND}",
    ),
    (
        cast(
            f"~ costs {{3}} less to cast if it targets a creature with flying.\n{KILL}",
            "Bird",
            cost="{4}",
        ),
        f"Bird in graveyard; {LAND}",
    ),
    (
        enters(
            "~ costs {X} less to cast, where X is the greatest power among creatures you control.",
            cost="{5}",
        ),
        f"Hero under A; {LAND} x2",
    ),
    (
        has("Instant spells you cast cost {1} less to cast."),
        cast(GAIN, cost="{2}"),
        respond(GAIN, cost="{1}"),
        f"A at 21; B at 21; {LAND}; Bog tapped",
    ),
    (
        has("Noncreature spells cost {1} more to cast.", by="B"),
        cast(GAIN),
        play("Cub"),
        f"A at 21; Cub under A; {LAND} x2",
    ),
    (
        has(
            "Equip abilities you activate cost {1} less to activate.\nEquip {2}",
            "Artifact — Equipment",
        ),
        use("Bear"),
        f"Hero on Bear; {LAND}",
    ),
    (
        refused(cast(f"Cast ~ only during combat.\n{GAIN}")),
        attack(Bear="B"),
        play("Spell"),
        "A at 21; Bear tapped",
    ),
    (
        has("You may cast ~ from your graveyard as long as you control a Bear.", zone="graveyard"),
        play("Hero"),
        "Hero under A",
    ),
    (has(f"[+1]: {GAIN}", "Planeswalker — Ajani", "3"), use(), "Hero 4 loyalty; A at 21"),
    (
        has(f"{{0}}: {GAIN} Activate only during your main phase."),
        use(),
        "A at 21",
        END,
        refused(use()),
        "",
    ),
    (
        has("{0}: You gain 1 life. Sacrifice an artifact or a creature."),
        use("Relic"),
        "Relic in graveyard; A at 21",
    ),
    (has(f"Sacrifice a Bear or an artifact: {GAIN}"), use("Relic"), "Relic in graveyard; A at 21"),
    (
        cast("Until end of turn, spells you cast cost {1} less to cast."),
        then(GAIN, cost="{2}"),
        "A at 21; A taps a land",
    ),
    (has(f"0: {GAIN}", "Planeswalker — Ajani", "3"), use(), "A at 21"),
    (
        cast(
            "As an additional cost to cast ~, you may sacrifice an artifact.\n"
            f"If ~'s additional cost was paid, {GAIN.lower()}",
            True,
        ),
        "Relic in graveyard; A at 21",
    ),
    (refused(cast(f"Cast ~ only if you control an Elf.\n{GAIN}")), ""),
    (
        refused(
            respond(
                "Cast ~ only during the declare attackers step and only if you've been attacked "
                f"this step.\n{GAIN}"
            )
        ),
        attack(Bear="B"),
        play("Reply", by="B"),
        "Bear tapped; B at 21",
    ),
    (
        cast(
            f"If you control a Swamp, you may pay 4 life rather than pay ~'s mana cost.\n{GAIN}",
            cost="{9}",
        ),
        "A at 17",
    ),
    (
        refused(
            cast(
                f"You may pay {{1}} rather than pay ~'s mana cost if you control an Elf.\n{GAIN}",
                cost="{9}",
            )
        ),
        "",
    ),
    (
        has("You may cast ~ from your graveyard if you control an Elf.", zone="graveyard"),
        refused(play("Hero")),
        "",
    ),
    (
        has(f"Untap a tapped creature you control: {GAIN}"),
        refused(use()),
        cast("Tap target creature.", "Bear"),
        use(),
        "A at 21",
    ),
    (has(f"Exile ~ from your hand: {GAIN}", zone="hand"), use(), "Hero in exile; A at 21"),
    (
        has(f"{{0}}: {GAIN} Activate only during your turn, before attackers are declared."),
        use(),
        AT_B,
        refused(use()),
        "A at 21; Hero tapped",
    ),
    (
        has(f"{{0}}: {GAIN} Activate only during the declare blockers step."),
        AT_B,
        refused(use()),
        block(),
        use(),
        "A at 21; Hero tapped",
    ),
    (
        has("Each creature spell you cast costs {1} less to cast."),
        enters("", name="Yak", cost="{1}"),
        "Yak under A",
    ),
)
def test_costs(case):
    check(case)


def rock(text):
    return has(text, "Artifact", by="C")


def spends(cost, line="Instant"):
    return cast(GAIN if line == "Instant" else "Flash", cost=cost, line=line, by="C", name="Reply")


@cases(
    (
        cast("Add {B}{B}{B}."),
        "A floats BBB",
        until("main1", seat="B"),
        refused(then(GAIN, cost="{B}{B}")),
        "",
    ),
    (cast("Add {G} for each creature you control."), "A floats GG"),
    (cast("Add two mana of any one color.", "red"), "A floats RR"),
    (
        cast("Add an amount of {C} equal to the greatest power among creatures you control."),
        "A floats CCC",
    ),
    (
        rock("{T}: Add {W} or {U}."),
        refused(spends("{B}")),
        then(GAIN, cost="{U}", by="C"),
        "C at 21; Hero tapped",
    ),
    (
        rock("{T}: Add two mana in any combination of colors."),
        spends("{W}{B}"),
        "C at 21; Hero tapped",
    ),
    (rock("{T}: Add two mana of any one color."), refused(spends("{W}{B}")), ""),
    (rock("{T}: Add {R}. ~ deals 2 damage to you."), spends("{R}"), "C at 19; Hero tapped"),
    (
        rock("{T}: Add {C}. Spend this mana only to cast a creature spell."),
        refused(then(GAIN, cost="{1}", by="C")),
        spends("{1}", "Creature"),
        "Reply under C; Hero tapped",
    ),
    (rock("{T}: Add {C}. Activate only if you control an Elf."), refused(spends("{1}")), ""),
    (
        enters(
            "Flash\nAs ~ enters, choose a color.\n{T}: Add one mana of the chosen color.",
            "red",
            line="Artifact",
            by="C",
        ),
        spends("{R}"),
        "C at 21; Hero under C, tapped",
    ),
    (
        has("{T}: Add {C}. Spend this mana only to cast an Elf spell or a Goblin spell."),
        refused(cast(GAIN, cost="{C}")),
        enters("", line="Creature — Goblin", name="Twin", cost="{C}"),
        "Hero tapped; Twin under A",
    ),
    (
        has("{T}: Add {C}. Spend this mana only to activate abilities of artifacts."),
        has(f"{{C}}: {GAIN}", name="Twin"),
        has(f"{{C}}: {GAIN}", "Artifact", name="Urn"),
        refused(use(name="Twin")),
        use(name="Urn"),
        "Hero tapped; A at 21",
    ),
    (
        enters(
            "As ~ enters, choose a color.\n{T}: Add {C} or one mana of the chosen color.",
            "red",
            line="Artifact",
        ),
        then(GAIN, cost="{R}{R}"),
        f"{HERO}, tapped; A taps a land; A at 21",
    ),
    (cast("Add three {R}."), "A floats RRR"),
    (cast("Add two mana in any combination of {R} and/or {G}.", "RG"), "A floats GR"),
    (
        has("You don't lose unspent mana as steps and phases end."),
        cast("Add {R}."),
        END,
        "A floats R",
    ),
    (
        has(
            "{T}: Add {C}. Spend this mana only to activate abilities.",
            "Artifact",
            name="Rock",
            by="C",
        ),
        has(f"{{1}}: {GAIN}", by="C"),
        refused(cast(GAIN, cost="{1}", by="C")),
        use(by="C"),
        "Rock tapped; C at 21",
    ),
)
def test_mana(case):
    check(case)


IMPULSE = "Exile the top card of your library."


@cases(
    (
        play("Cub", wait=True),
        respond("Counter target creature spell."),
        f"Cub in graveyard; {LAND}",
    ),
    (
        play("Cub", wait=True),
        refused(respond("Counter target noncreature spell.")),
        RESOLVE,
        f"Cub under A; {LAND}",
    ),
    (
        cast(GAIN, wait=True),
        respond("Counter target spell unless its controller pays {2}."),
        f"A at 21; {LAND} x2",
    ),
    (cast(GAIN, wait=True), respond("Counter target spell unless its controller pays {6}."), ""),
    (
        cast(GAIN, wait=True),
        respond("Counter target spell unless its controller pays {X}.", cost="{X}", x=1),
        f"A at 21; {LAND}; Bog tapped",
    ),
    (
        cast(f"~ can't be countered.\n{GAIN}", wait=True),
        respond("Counter target spell. You gain 2 life."),
        "A at 21; B at 22",
    ),
    (
        has("Creature spells you control can't be countered."),
        play("Cub", wait=True),
        respond("Counter target spell."),
        f"Cub under A; {LAND}",
    ),
    (
        cast(GAIN, wait=True),
        respond(
            "Counter target spell. "
            "If that spell is countered this way, exile it instead of putting it into its "
            "owner's graveyard."
        ),
        "Spell in exile",
    ),
    (
        cast("You gain X life.", cost="{X}{W}", x=2, wait=True),
        respond("Counter target spell. You gain life equal to that spell's mana value."),
        f"B at 23; {LAND} x3",
    ),
    (
        costs("{T}"),
        use(wait=True),
        respond("Counter target activated or triggered ability."),
        "Hero tapped",
    ),
    (
        cast(GAIN, wait=True),
        "Spell in stack",
        respond("Return target spell to its owner's hand."),
        "Spell in hand",
    ),
    (
        cast(SHOCK, "B", wait=True),
        respond(
            "Copy target instant or sorcery spell. You may choose new targets for the copy.",
            True,
            "C",
        ),
        "B at 18; C at 18",
    ),
    (
        cast("You gain X life.", cost="{X}", x=2, wait=True),
        respond("Copy target instant spell."),
        f"A at 22; B at 22; {LAND} x2",
    ),
    (
        has("Whenever you cast an instant spell, copy it."),
        cast("Kicker {0}\nIf ~ was kicked, you gain 1 life.", True),
        "A at 22",
    ),
    (
        cast("You may cast target sorcery card from your graveyard without paying its mana cost."),
        "A at 27",
    ),
    (
        cast(f"{IMPULSE} You may play that card this turn."),
        play("First"),
        f"First under A; {LAND} x4",
    ),
    (
        cast(f"{IMPULSE} You may play that card this turn."),
        NEXT_TURN,
        until("main1", seat="A"),
        refused(play("First")),
        "First in exile",
    ),
    (
        cast(f"{IMPULSE} Until the end of your next turn, you may play that card."),
        NEXT_TURN,
        NEXT_TURN,
        NEXT_TURN,
        play("First"),
        f"First under A; {LAND} x4",
    ),
    (
        cast(
            "Exile the top card of target opponent's library. "
            "You may cast that card for as long as it remains exiled.",
            "B",
        ),
        play("Rat"),
        f"Rat under A; {LAND}",
    ),
    (
        has("You may cast creature spells from the top of your library."),
        play("First"),
        refused(land("Second")),
        f"First under A; {LAND} x4",
    ),
    (
        has("You may play lands from your graveyard."),
        cast("Mill two cards."),
        land("Second"),
        "First in graveyard; Second under A",
    ),
    (
        cast(
            "Exile the top card of your library. "
            "You may cast it without paying its mana cost this turn."
        ),
        play("First"),
        "First under A",
    ),
    (
        cast(
            "Exile the top card of your library. "
            "Until end of turn, you may cast that card without paying its mana cost."
        ),
        play("First"),
        "First under A",
    ),
    (
        cast(
            "Exile the top card of your library. For as long as it remains exiled, you may cast it."
        ),
        play("First"),
        "First under A; A taps a land x4",
    ),
    (
        cast(GAIN, wait=True),
        then("Copy target spell for each creature you control.", "Spell"),
        "A at 23",
    ),
    (
        has("Whenever you cast an instant spell, copy it for each creature you control."),
        cast(GAIN),
        "A at 24",
    ),
    (
        has(""),
        AT_B,
        cast(
            "Untap all creatures you control. "
            "After this phase, there is an additional combat phase."
        ),
        until("end combat"),
        attack(Hero="C"),
        FIGHT,
        "Hero tapped; B at 18; C at 18",
    ),
    (cast(f"{GAIN}\nSplit second", wait=True), refused(respond(GAIN)), RESOLVE, "A at 21"),
    (
        cast(GAIN, wait=True),
        "Spell in stack",
        respond(
            "Counter target spell. "
            "If that spell is countered this way, put it into its owner's hand instead of into "
            "that player's graveyard."
        ),
        "Spell in hand",
    ),
)
def test_the_stack(case):
    check(case)


def test_an_extra_turn_and_a_skipped_one():
    spell = cast("Target player takes an extra turn after this one. You skip your next turn.", "C")
    g = table(spell)
    spell(g)
    holders = []
    for _ in range(4):
        g.next_turn()
        holders.append(g.active)
    assert holders == [g.C, g.B, g.C, g.B]


def test_an_extra_combat():
    again = (
        "Untap all creatures you control. "
        "After this main phase, there is an additional combat phase followed by an additional "
        "main phase."
    )
    check(
        (
            attack(Bear="B"),
            FIGHT,
            cast(again),
            attack(Bear="C"),
            END,
            "Bear tapped; B at 18; C at 18",
        )
    )


WOLF = creature(
    "Wolf", "5/5", "Trample\nWhen this creature transforms into Wolf, you gain 1 life.", "", "Wolf"
)
SHIFTER = two_faced("transform", creature("Hero", "1/1", "{0}: Transform Hero.", "{2}"), WOLF)
AS_WOLF = "Hero named Wolf, 5/5, is Creature Wolf, has trample"
ADVENTURER = two_faced(
    "adventure",
    creature("Hero", cost="{2}"),
    card("Quest", "{1}", "Instant — Adventure", "Tap target creature."),
)
SPLIT = two_faced("split", instant("Hero", GAIN, "{W}"), sorcery("Zero", "Draw a card.", "{1}{U}"))
AFTERMATH = two_faced(
    "aftermath", instant("Hero", GAIN), sorcery("Zero", "Aftermath\nDraw a card.")
)
MODAL = two_faced(
    "modal_dfc", sorcery("Hero", GAIN), card("Vale", "", "Land", "Vale enters tapped.")
)
GHOST = two_faced(
    "transform",
    creature("Hero", text="Disturb {1}"),
    creature(
        "Shade",
        "3/3",
        "If Shade would be put into a graveyard from anywhere, exile it instead.",
        "",
    ),
)
SAGA = two_faced(
    "transform",
    card(
        "Hero",
        "{0}",
        "Enchantment — Saga",
        "I — Exile this Saga, then return it to the battlefield transformed under your control.",
    ),
    WOLF,
)
WORTH = "You gain life equal to its mana value."


@cases(
    (has(SHIFTER), use(), f"{AS_WOLF}; A at 21"),
    # CR 701.27f
    (has(SHIFTER), use(wait=True), use(), f"{AS_WOLF}; A at 21"),
    # CR 712.8e
    (has(SHIFTER), use(), cast(f"{KILL} {WORTH}", "Wolf"), "Hero in graveyard; A at 23"),
    (
        has(SHIFTER),
        use(),
        cast("Exile target creature, then return it to the battlefield.", "Wolf"),
        "A at 21",
    ),
    (cast("Transform target creature.", "Bear"), ""),
    (cast(SAGA), "Hero under A, named Wolf, 5/5, is Creature Wolf, has trample"),
    (
        has(GHOST, zone="graveyard"),
        play("Hero"),
        f"Hero under A, named Shade, 3/3, lacks disturb; {LAND}",
        cast(KILL, "Shade"),
        "Hero in exile",
    ),
    (has(MODAL, zone="hand"), land("Vale"), "Hero under A, named Vale, is Land, tapped"),
    (has(MODAL, zone="hand"), play("Hero"), "Hero in graveyard; A at 21"),
    (
        has(ADVENTURER, zone="hand"),
        play("Quest", "Ogre"),
        f"Hero in exile; Ogre tapped; {LAND}",
        refused(play("Quest", "Bird")),
        play("Hero"),
        f"Hero under A; {LAND} x2",
    ),
    (
        has(ADVENTURER, zone="hand"),
        play("Quest", "Ogre", wait=True),
        respond(KILL, "Ogre"),
        f"Hero in graveyard; Ogre in graveyard; {LAND}",
    ),
    (
        has(ADVENTURER, zone="hand"),
        cast("Exile a card from your hand.", "Hero"),
        refused(play("Hero")),
        "Hero in exile",
    ),
    (
        has(ADVENTURER, zone="graveyard"),
        refused(cast("Return target instant card from your graveyard to your hand.")),
        "",
    ),
    (has(SPLIT, zone="hand"), play("Zero"), f"Hero in graveyard; First in hand; {LAND} x2"),
    # CR 709.4b
    (
        has(SPLIT, zone="graveyard"),
        cast(f"Exile target sorcery card from a graveyard. {WORTH}", "Hero"),
        "Hero in exile; A at 23",
    ),
    (
        has(AFTERMATH, zone="hand"),
        refused(play("Zero")),
        play("Hero"),
        play("Zero"),
        "Hero in exile; A at 21; First in hand",
    ),
    (
        has(
            two_faced(
                "transform",
                creature(
                    "Hero",
                    text="When Hero dies, return it to the battlefield tapped and transformed.",
                ),
                creature("Wolf", "5/5", cost=""),
            )
        ),
        cast(KILL, "Hero"),
        "Hero named Wolf, 5/5, tapped",
    ),
)
def test_faces_and_halves(case):
    check(case)


FREE = "you may cast ~ without paying its mana cost"


@cases(
    (cast(f"If you control a Bear, {FREE}.\n{GAIN}", cost="{9}"), "A at 21"),
    (cast(f"{FREE} if you control a Bear.\n{GAIN}", cost="{9}"), "A at 21"),
    (refused(cast(f"If you control an Elf, {FREE}.\n{GAIN}", cost="{9}")), ""),
)
def test_a_spell_that_may_be_free(case):
    check(case)


def test_two_extra_turns():
    spell = cast("Target player takes two extra turns after this one.", "C")
    g = table(spell)
    spell(g)
    holders = []
    for _ in range(3):
        g.next_turn()
        holders.append(g.active)
    assert holders == [g.C, g.C, g.B]
