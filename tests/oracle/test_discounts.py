from tests.oracle.table import (
    END,
    NEXT_TURN,
    OWN_TURN,
    RESOLVE,
    aura,
    cases,
    cast,
    check,
    enters,
    has,
    play,
    refused,
    respond,
    then,
    until,
    use,
)

GAIN = "You gain 1 life."
INK = (
    f"This spell costs {{1}} less to cast if you control an artifact and {{1}} less to cast if "
    f"you control an enchantment.\n{GAIN}"
)
SNARE = (
    f"This spell costs {{1}} less to cast if you control an artifact. It also costs {{1}} less "
    f"to cast if you control a Bear.\n{GAIN}"
)
GRID = has("Each spell costs {3} more to cast except during its controller's turn.")
TORCH = f"As long as ~ is on the stack, spells that target it cost {{1}} more to cast.\n{GAIN}"
PRAYERS = has(
    "You may cast creature spells with mana value 3 or less by paying 2 life rather than "
    "paying their mana costs. If you cast a spell this way, you may cast it as though it "
    "had flash."
)
GLIMPSE = has(
    f"{GAIN}\nAs long as you control a Bear, you may cast ~ from your graveyard by paying "
    f"{{U}} rather than paying its mana cost. If you cast ~ this way and it would be put "
    "into your graveyard, exile it instead.",
    "Sorcery",
    zone="graveyard",
    cost="{9}",
)
HAAKON = "You may cast ~ from your graveyard, but not from anywhere else."
FREE = "without paying its mana cost"


@cases(
    (cast(INK, cost="{2}"), "A at 21; A taps a land"),
    (
        has("For each {B} in a cost, you may pay 2 life rather than pay that mana."),
        cast(GAIN, cost="{B}{B}"),
        "A at 19; A taps a land",
    ),
    (
        has("For each {B} in a cost, you may pay 2 life rather than pay that mana.", by="B"),
        refused(cast(GAIN, cost="{B}{B}")),
    ),
    (
        has("", "Artifact"),
        cast("The next spell you cast this turn has improvise."),
        then(GAIN, cost="{7}"),
        "A at 21; Relic tapped; Hero tapped; A taps a land x5",
    ),
    (
        cast("The next spell you cast this turn has improvise."),
        then(GAIN),
        refused(cast(GAIN, cost="{6}", name="Reply")),
        "A at 21",
    ),
    (
        has("Each creature spell you cast has emerge. The emerge cost is equal to its mana cost."),
        enters("", "Knight", cost="{4}", name="Pup", way="emerge"),
        "Pup under A; Knight in graveyard; A taps a land",
    ),
    (
        cast(
            "Add {C}. Exile target creature. You may cast that card for as long as it "
            "remains exiled, and you may spend colorless mana as though it were mana of "
            "any color to cast that spell. Tap all lands.",
            "Bird",
        ),
        play("Bird"),
        "Bird under A; Bog tapped; A taps a land x5",
    ),
    (cast(SNARE, cost="{2}"), "A at 21"),
    (GRID, cast(GAIN, wait=True), refused(respond(GAIN)), RESOLVE, "A at 21"),
    (cast(TORCH, wait=True), respond("Counter target spell.", "Spell"), "Bog tapped"),
    (cast(TORCH, wait=True), respond(GAIN), "A at 21; B at 21"),
    (
        has(
            "Each spell a player casts costs {1} more to cast for each other spell that "
            "player has cast this turn."
        ),
        cast(GAIN),
        "A at 21",
        then(GAIN),
        "A at 22; A taps a land",
    ),
    (
        cast(
            "This spell costs 3 life more to cast for each target.\n"
            "Destroy any number of target creatures.",
            "Ogre",
            "Bird",
        ),
        "A at 14; Ogre in graveyard; Bird in graveyard",
    ),
    (
        cast(
            "The next spell you cast this turn costs {X} less to cast, where X is the "
            "number of creatures you control. Destroy all creatures you control."
        ),
        then(GAIN, cost="{3}"),
        "Bear in graveyard; Knight in graveyard; A at 21; A taps a land",
    ),
    (
        cast(
            "You gain 2 life. Spells you cast this turn that are green cost {X} less to "
            "cast, where X is the amount of life you gained this turn."
        ),
        then(GAIN, cost="{3}{G}"),
        "A at 23; A taps a land x2",
    ),
    (PRAYERS, END, play("Cub", way="alternative cost"), "Cub under A; A at 18"),
    (
        has("Once each turn, you may pay {0} rather than pay the mana cost for a spell you cast."),
        cast(GAIN, cost="{9}", way="alternative cost"),
        refused(then(GAIN, cost="{9}", way="alternative cost")),
        "A at 21",
    ),
    (GLIMPSE, play("Hero"), "Hero in exile; A at 21; A taps a land"),
    (GLIMPSE, cast("Exile target creature.", "Bear"), refused(play("Hero")), "Bear in exile"),
    (
        refused(enters(HAAKON, name="Twin")),
        has(HAAKON, zone="graveyard"),
        play("Hero"),
        "Hero under A",
    ),
    (
        cast(
            "You may exile the top two cards of your graveyard rather than pay this "
            f"spell's mana cost.\n{GAIN}",
            cost="{9}",
            way="alternative cost",
        ),
        "Ghost in exile; Echo in exile; A at 21",
    ),
    (
        refused(
            cast(
                "You may exile the top two red cards of your graveyard rather than pay "
                f"this spell's mana cost.\n{GAIN}",
                cost="{9}",
                way="alternative cost",
            )
        ),
    ),
    (
        cast(
            "As an additional cost to cast this spell, choose a creature you control or a "
            "warped creature card you own in exile.\n"
            "~ deals damage equal to the power of the chosen creature or card to "
            "target creature.",
            "Golem",
            "Knight",
        ),
        "Golem 3 damage",
    ),
    (
        cast(
            "You get {E}{E}. Tap all creatures target player controls. You may pay X {E}, "
            "then choose up to X creatures tapped this way. Put a stun counter on "
            "each of them.",
            "B",
            True,
            1,
            "Ogre",
        ),
        "A 1 energy; Ogre tapped, 1 stun; Bird tapped",
    ),
)
def test_changed_costs(case):
    check(case, reloading=True)


@cases(
    (
        cast(f"You may cast a spell from each opponent's graveyard {FREE}.", True, "Zombie"),
        "Zombie under A",
    ),
    (
        cast(
            "Exile the top card of target player's library. That player may cast that "
            f"card {FREE}.",
            "B",
            "B:yes",
        ),
        "Rat under B",
    ),
    (
        cast(
            f"Exile the top card of target player's library. That player casts it {FREE} if able.",
            "B",
        ),
        "Rat under B",
    ),
    (
        has(
            "Whenever a player casts an instant spell, that player copies it and may "
            "choose new targets for the copy.",
            by="B",
        ),
        cast(GAIN),
        "A at 22",
    ),
    (
        enters("When ~ enters, copy the next spell you cast this turn when you cast it."),
        cast(GAIN),
        then(GAIN),
        "Hero under A; A at 23",
    ),
    (
        cast(
            "Reveal cards from the top of your library until you reveal an instant card. "
            f"You may cast that card {FREE}. Put all revealed cards not cast this way into "
            "your graveyard.",
            True,
        ),
        "First in graveyard; Second in graveyard; Third in graveyard; A at 23",
    ),
    (
        has(
            "When ~ dies, you may cast it from your graveyard as an Adventure until the "
            "end of your next turn."
        ),
        cast("Destroy target creature.", "Hero"),
        refused(play("Hero")),
        "Hero in graveyard",
    ),
    (
        cast(
            "Exile up to two target creatures. For each of those cards, its owner may play "
            "it for as long as it remains exiled.",
            "Bear",
            "Ogre",
        ),
        refused(play("Ogre")),
        play("Bear"),
        "Ogre in exile; A taps a land x2",
    ),
    (
        has(
            "Whenever you cast an instant spell from your hand, exile that spell instead "
            "of putting it into your graveyard as it resolves. If you do, it "
            "becomes plotted."
        ),
        cast(GAIN),
        "Spell in exile; A at 21",
        OWN_TURN,
        play("Spell"),
        "A at 22",
    ),
    (
        cast(
            "Choose one —\n• You gain 1 life.\n• You gain 2 life.\nEach opponent loses 1 life.",
            "You gain 1 life.",
        ),
        "A at 21; B at 19; C at 19",
    ),
    (
        has(
            "Whenever you cast a spell, you gain 5 life. This ability triggers only twice "
            "each turn."
        ),
        cast(GAIN),
        then(GAIN),
        cast(GAIN, name="Reply"),
        "A at 33",
    ),
    (
        has("Hexproof from activated and triggered abilities", by="B"),
        has("{0}: Destroy target Beast.", "Artifact", name="Rod"),
        refused(use(name="Rod")),
        cast("Destroy target Beast.", "Hero"),
        "Hero in graveyard",
    ),
    (
        cast("You gain life equal to the number of permanent types among cards in your graveyard."),
        "A at 21",
    ),
    (
        aura("{0}: If ~ is attached to a creature you control, tap that creature.", "Bear"),
        use(name="Aura"),
        "Aura under A, on Bear; Bear tapped",
    ),
    (
        aura("{0}: If ~ is attached to a creature you control, tap that creature.", "Ogre"),
        use(name="Aura"),
        "Aura under A, on Ogre",
    ),
    (
        cast(
            "Each player may exile their hand. You may play cards you own exiled this way "
            "this turn.",
            True,
            "B:yes",
            "C:yes",
        ),
        refused(play("Imp")),
        play("Cub"),
        "Cub under A; Trick in exile; Imp in exile; Cave in exile; Elk in exile; A taps a land",
    ),
    (
        has("Whenever a spell you've cast is countered, you gain 2 life."),
        cast(GAIN, wait=True),
        respond("Counter target spell.", "Spell"),
        "A at 22",
    ),
    (
        has("Whenever you cast a spell with {X} in its mana cost, you gain X life."),
        cast(GAIN, cost="{X}", x=0),
        "A at 21",
        then(GAIN, cost="{X}", x=2),
        "A at 24; A taps a land x2",
    ),
    (
        has(
            "Whenever you cast a spell with one or more blue mana symbols in its mana "
            "cost, you gain that much life."
        ),
        cast(GAIN, cost="{U}{U/B}{G}"),
        "A at 23; A taps a land x3",
    ),
    (
        cast(
            "You gain 2 life if {G} was spent to cast this spell and 5 life if {W} was "
            "spent to cast this spell.",
            cost="{G}",
        ),
        "A at 22; A taps a land",
    ),
    (
        cast(
            "Tap target creature if {G} was spent to cast this spell, and you gain 1 life "
            "if {U} was spent to cast this spell.",
            "Ogre",
            cost="{U}",
        ),
        "A at 21; A taps a land",
    ),
    (
        cast(
            "Exile target creature. You may cast a creature spell with lesser mana value "
            f"from your hand {FREE}.",
            "Bear",
            True,
        ),
        "Bear in exile; Cub under A",
    ),
    (
        cast(
            "Exile target creature. You may cast a creature spell with lesser mana value "
            f"from your hand {FREE}.",
            "Bird",
        ),
        "Bird in exile",
    ),
    (
        has(
            "{0}: Choose one. Activate only once each turn.\n• You gain 1 life.\n• You gain 2 life."
        ),
        use("You gain 2 life."),
        refused(use()),
        "A at 22",
    ),
    (
        has(
            "{0}: You gain 1 life. Any player may activate this ability but only during "
            "any upkeep step.",
            by="B",
        ),
        refused(use()),
    ),
    (
        has(
            "{0}: You gain 1 life. Any player may activate this ability but only during "
            "their turn.",
            by="B",
        ),
        use(),
        "A at 21",
    ),
    (
        aura(
            "When enchanted creature dies, return that card to its owner's hand. If that "
            "card is returned to its owner's hand this way, return ~ to its owner's hand.",
            "Bear",
        ),
        cast("Destroy target creature.", "Bear"),
        "Bear in hand",
    ),
    (
        cast(
            "Mill three cards. If a player had three or more cards put into their "
            "graveyard from anywhere this turn, you gain 1 life."
        ),
        "First in graveyard; Second in graveyard; Third in graveyard; A at 21",
    ),
    (
        has(
            "Whenever one or more other creatures you control enter, if none of them were "
            "cast or no mana was spent to cast them, you gain 1 life."
        ),
        play("Cub"),
        enters("", name="Pup"),
        "Cub under A; Pup under A; A at 21; A taps a land",
    ),
)
def test_casting_by_effects_and_what_follows(case):
    check(case, reloading=True)


@cases(
    (
        cast("Exile target creature. During your next turn, you may play that card.", "Bear"),
        refused(play("Bear")),
        "Bear in exile",
        OWN_TURN,
        NEXT_TURN,
        NEXT_TURN,
        until("main1", seat="A"),
        play("Bear"),
        "Bear under A; A taps a land x2",
    ),
)
def test_leave_for_the_next_turn(case):
    check(case, reloading=True)
