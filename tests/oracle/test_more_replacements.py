"""Replacements that may be declined, that come first, or that are about entering."""

from tests.oracle.table import (
    FIGHT,
    NEXT_TURN,
    attack,
    aura,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    holds,
    land,
    respond,
    then,
    until,
    use,
)

STUDY = "If you would draw a card, you may put a study counter on ~ instead."
MOONLIT = (
    "The first time you would create one or more tokens each turn, you may instead create that "
    "many tokens that are copies of enchanted creature."
)
ELF = "Create a 1/1 green Elf creature token."
HEALS = (
    "If damage would be dealt to ~, instead that damage is dealt, but all other damage already "
    "dealt to ~ is healed."
)
VALLEY = (
    "If ~ would enter, instead sacrifice each other Bear you control, then put ~ onto the "
    "battlefield."
)
EGO = (
    "You may have ~ enter as a copy of any creature on the battlefield, except it enters with two "
    "additional +1/+1 counters on it."
)
FORWARD = (
    "The next time a source of your choice would deal damage to you this turn, prevent that "
    "damage. When damage is prevented this way, ~ deals that much damage to that source's "
    "controller."
)
GAZE = (
    "Until end of turn, whenever a creature you control attacks and isn't blocked, you may choose "
    "to have it deal damage equal to its power to a target creature. If you do, it assigns no "
    "combat damage this turn."
)
BOMB = (
    "Each player may discard up to three cards. ~ deals damage to each player equal to 3 minus the "
    "number of cards they discarded this way."
)


def law(text, **details):
    return has(text, "Enchantment", **{"name": "Law", **details})


def zap(amount, target, name="Spell"):
    return cast(f"~ deals {amount} damage to any target.", target, name=name)


@cases(
    (law(STUDY), cast("Draw a card.", True), "Law 1 study"),
    (law(STUDY), cast("Draw a card.", False), "First in hand"),
    (
        aura(MOONLIT, "Bear"),
        cast(ELF, True),
        then(ELF),
        "Aura under A, on Bear; A gets 2/2 Bear; A gets 1/1 Elf",
    ),
    (has(HEALS, size="1/4"), zap(3, "Hero"), zap(2, "Hero", "Sequel"), "Hero 2 damage"),
    (has(VALLEY, "Land", zone="hand"), land("Hero"), "Hero under A; Bear in graveyard"),
    (
        law("If a permanent would be put into a graveyard, exile it instead."),
        cast("Destroy target creature.", "Ogre"),
        "Ogre in exile",
    ),
    (
        law("If a card or token would be put into your graveyard from anywhere, exile it instead."),
        cast("Destroy all artifacts."),
        "Relic in exile; Spell in exile; Golem in graveyard",
    ),
    (
        law(
            "If you would put one or more counters on a permanent or player, put twice that many "
            "of each of those kinds of counters on that permanent or player instead."
        ),
        cast("Target player gets a poison counter.", "B"),
        "B 2 poison",
    ),
    (
        law("Double all damage that sources you control would deal."),
        cast("Each creature deals 1 damage to you."),
        "A at 13",
    ),
    (
        law("If a source would deal damage to a player, you may prevent 2 of that damage."),
        cast("~ deals 3 damage to each opponent.", True, False),
        "B at 19; C at 17",
    ),
    (cast(FORWARD, "Ogre"), then("Each Ogre deals 3 damage to you."), "B at 17"),
    (cast(GAZE), attack(Bear="B"), until("main2", "Ogre", True), "Bear tapped; Ogre 2 damage"),
    (cast(GAZE), attack(Bear="B"), until("main2", "Ogre", False), "Bear tapped; B at 18"),
    (
        cast(BOMB, False, "B:yes", "B:Imp", "B:Cave", "C:no"),
        "A at 17; B at 19; C at 17; Imp in graveyard; Cave in graveyard",
    ),
)
def test_instead(case):
    check(case)


@cases(
    (
        law(
            "As long as an opponent lost life this turn, each Beast you control enters with an "
            "additional +1/+1 counter on it."
        ),
        enters(""),
        zap(1, "B"),
        enters("", name="Twin"),
        "Hero under A; B at 19; Twin under A, 3/3, 1 +1/+1",
    ),
    (
        law(
            "Each Bear you control enters with an additional +1/+1 counter on it for each Bear "
            "you already control."
        ),
        enters("", line="Creature — Bear"),
        "Hero under A, 3/3, 1 +1/+1",
    ),
    (
        enters(
            "~ enters with your choice of two different counters on it from among menace, "
            "deathtouch, and lifelink.",
            "Menace and lifelink",
        ),
        "Hero under A, 1 menace, 1 lifelink, has menace, has lifelink",
    ),
    (
        enters(EGO, True, "Ogre"),
        holds(lambda g: g.game.traits(g.game.state.battlefield[-1]).power == 6),
    ),
    (enters(EGO, False), "Hero under A"),
    (enters("~ enters tapped unless you have two or more opponents."), "Hero under A"),
    (enters("~ enters tapped unless you have three or more opponents."), "Hero under A, tapped"),
    (
        enters(
            "~ enters with a number of stun counters on it equal to three minus X.", cost="{X}", x=1
        ),
        "Hero under A, 2 stun; A taps a land",
    ),
)
def test_entering(case):
    check_everywhere(case)


@cases(
    (
        has(
            "Whenever ~ deals combat damage to an opponent, it deals that much damage to each "
            "other opponent."
        ),
        attack(Hero="B"),
        FIGHT,
        "Hero tapped; B at 18; C at 18",
    ),
    (
        law(
            "Whenever a red creature or spell deals damage, ~ deals that much damage to that "
            "creature's or spell's controller."
        ),
        cast("Each creature deals 1 damage to you."),
        "A at 15; B at 19",
    ),
    (
        law(
            "Whenever a source you control deals noncombat damage to a creature equal to that "
            "creature's toughness, you gain 1 life."
        ),
        zap(2, "Bird"),
        zap(4, "Ogre", "Sequel"),
        "Bird in graveyard; Ogre in graveyard; A at 21",
    ),
    (
        cast(
            "Tap two target creatures. ~ deals 2 damage to each of those creatures with flying.",
            "Ogre",
            "Bird",
        ),
        "Ogre tapped; Bird in graveyard",
    ),
    (cast("~ deals 1 damage to a Golem an opponent controls chosen at random."), "Golem 1 damage"),
    (
        cast(
            "Discard your hand. You gain life equal to the highest mana value among cards "
            "discarded this way."
        ),
        "Cub in graveyard; Trick in graveyard; A at 21",
    ),
    (
        cast(
            "Look at the top three cards of your library, put all but one of them on the bottom "
            "of your library in a random order, then draw a card.",
            "First",
            "Second",
        ),
        "Third in hand",
    ),
    (
        cast(
            "~ deals 1 damage to any target. If a player is dealt damage this way, they can't "
            "gain life for the rest of the game.",
            "B",
        ),
        then("Each player gains 2 life."),
        "A at 22; B at 19; C at 22",
    ),
)
def test_related_words(case):
    check(case)


@cases(
    (
        law(
            "If a creature you control would connive, instead you gain 1 life, then that creature "
            "connives."
        ),
        cast("Target creature connives.", "Bear", "Cub"),
        "A at 21; First in hand; Cub in graveyard; Bear 3/3, 1 +1/+1",
    ),
    (
        law(
            "If a creature you control would explore, instead it explores, then it explores again."
        ),
        cast("Target creature explores.", "Bear", False, False),
        "Bear 4/4, 2 +1/+1",
    ),
    (
        law(
            "If an opponent would draw a card, instead that player skips that draw and you draw a "
            "card."
        ),
        cast("Target player draws a card.", "B"),
        "First in hand",
    ),
    (
        aura(
            "Sacrifice enchanted creature: ~ deals damage equal to the sacrificed creature's "
            "power to each Golem.",
            "Knight",
        ),
        use(name="Aura"),
        "Aura in graveyard; Knight in graveyard; Golem 3 damage",
    ),
    (
        has('As long as ~ is untapped, it has "{0}: ~ deals 1 damage to any target."'),
        use("B"),
        "B at 19",
    ),
)
def test_actions_and_sources(case):
    check(case)


LYNX = (
    'Prevent all damage that would be dealt to ~.\n{0}: Until end of turn, ~ loses "Prevent all '
    'damage that would be dealt to ~."'
)
BANEFIRE = (
    "~ deals X damage to any target.\nIf X is 2 or more, this spell can't be countered and the "
    "damage can't be prevented."
)
SAFE = "Prevent all damage that would be dealt to players."
TOMORROW = (
    "If you would draw a card, look at the top three cards of your library instead. Put one of "
    "those cards into your hand and the rest into your graveyard."
)
CENSOR = (
    "If an opponent would search a library, that player searches the top two cards of that "
    "library instead."
)
TUTOR = "Search your library for an instant card, put it into your hand, then shuffle."
SPOUT = (
    "~ deals 1 damage to each Ogre if you control a Bear and 1 damage to each Golem if you "
    "control an Elf."
)


@cases(
    (
        has(LYNX),
        zap(1, "Hero"),
        "",
        use(),
        zap(1, "Hero", "Sequel"),
        "Hero 1 damage",
        NEXT_TURN,
        zap(1, "Hero", "Reply"),
        "Hero 0 damage",
    ),
    (law(SAFE), cast(BANEFIRE, "B", cost="{X}", x=1), "A taps a land"),
    (law(SAFE), cast(BANEFIRE, "B", cost="{X}", x=2), "A taps a land x2; B at 18"),
    (
        cast(BANEFIRE, "B", cost="{X}", x=2, wait=True),
        respond("Counter target spell.", "Spell"),
        "A taps a land x2; B at 18",
    ),
    (
        law(SAFE + "\nCombat damage that would be dealt by Bears can't be prevented."),
        attack(Bear="B", Knight="B"),
        FIGHT,
        "Bear tapped; Knight tapped; B at 18",
    ),
    (law(CENSOR, by="B"), cast(TUTOR), ""),
    (law(CENSOR), cast(TUTOR, "Third"), "Third in hand"),
)
def test_what_cannot_be_stopped(case):
    check_everywhere(case)


@cases(
    (
        law(TOMORROW),
        cast("Draw a card.", "Third"),
        "Third in hand; First in graveyard; Second in graveyard",
    ),
    (
        law("If you would gain life, draw that many cards instead."),
        cast("You gain 1 life."),
        "First in hand",
    ),
    (
        cast(
            "The next time you would draw a card this turn, instead gain 1 life, then draw a card."
        ),
        "",
        then("Draw a card."),
        "A at 21; First in hand",
    ),
    (
        law(
            "If a source would deal 4 or more damage to a permanent or player, that source deals "
            "3 damage to that permanent or player instead."
        ),
        zap(9, "B"),
        zap(2, "C", "Sequel"),
        "B at 17; C at 18",
    ),
    (cast(SPOUT), "Ogre 1 damage"),
    (
        cast(
            "~ deals 1 damage to each of up to two targets. If you control a Bear, instead ~ "
            "deals 3 damage to each of those permanents and/or players.",
            "B",
            "Ogre",
        ),
        "B at 17; Ogre 3 damage",
    ),
    (
        cast(
            "Destroy all creatures you don't control. You lose life equal to the number of "
            "creatures that died this way."
        ),
        "Ogre in graveyard; Bird in graveyard; Golem in graveyard; A at 17",
    ),
    (
        cast(
            "Create a token that's a copy of target creature, except it enters with an additional "
            "+1/+1 counter on it.",
            "Bear",
        ),
        "A gets 3/3 Bear 1 +1/+1",
    ),
    (cast(f"{ELF} The token enters with two +1/+1 counters on it."), "A gets 3/3 Elf 2 +1/+1"),
    (
        cast(
            "Target player draws a card, then ~ deals damage to that player equal to the number "
            "of cards they've drawn this turn.",
            "B",
        ),
        "Rat in hand; B at 19",
    ),
)
def test_longer_texts(case):
    check(case)
