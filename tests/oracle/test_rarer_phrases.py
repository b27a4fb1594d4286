"""Wording that few cards use, in the order of the grammar's files."""

import pytest

from bot.engine.visibility import view
from tests.oracle.stock import AT_B, COUNTERS, GAIN, HERO, KILL, LAND, SOLDIER
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
    RESOLVE,
    attack,
    aura,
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
    use,
)
from tests.support.scenario import Illegal

TWO_ON_BEAR = "Bear 2 +1/+1, 4/4"


@cases(
    (has(f"0: {GAIN}", "Planeswalker — Ajani", "3"), use(), "A at 21"),
    (
        has("Flying; vigilance\nDevoid\nPartner\n~ can be your commander."),
        AT_B,
        refused(block(Ogre="Hero")),
        "",
    ),
    (
        enters("All Swamps are 1/1 creatures that are still lands.", line="Enchantment"),
        f"{HERO}; Bog 1/1, is Creature Land Swamp",
    ),
    (
        aura(
            "Enchanted land is a 3/3 green Elemental creature. It's still a land.", "Bog", on="land"
        ),
        "Aura under A, on Bog; Bog 3/3, is G, is Creature Land Elemental Swamp",
    ),
    (
        aura(
            "Enchanted creature gets +2/+2 as long as it's a Human. Otherwise, it gets -1/-1.",
            "Ogre",
        ),
        "Aura under A, on Ogre; Ogre 3/3",
    ),
    (cast(f"{GAIN}\nSplit second", wait=True), refused(respond(GAIN)), RESOLVE, "A at 21"),
    (has("Reinforce 2—{0}", zone="hand"), use("Bear"), f"Hero in graveyard; {TWO_ON_BEAR}"),
    (
        has(
            "Escape—{0}, Exile two other cards from your graveyard.\n"
            "~ escapes with a +1/+1 counter on it.",
            zone="graveyard",
        ),
        play("Hero"),
        f"{HERO}, 1 +1/+1, 3/3; Ghost in exile; Echo in exile",
    ),
    (has("Protection from instants"), refused(respond("Tap target Beast.")), ""),
    (
        has("Protection from each color"),
        refused(cast("Tap target Beast.", cost="{W}")),
        then("Tap target Beast."),
        "Hero tapped",
    ),
    (
        enters("If it's neither day nor night, it becomes day as ~ enters."),
        cast("If it's day, you gain 1 life. If it's night, draw a card."),
        f"{HERO}; A at 21",
    ),
)
def test_whole_abilities(case):
    check(case)


@cases(
    (
        cast(
            "You gain 2 life. Target player loses 1 life for each 1 life you gained this turn.", "B"
        ),
        "A at 22; B at 18",
    ),
    (
        cast(COUNTERS, "Bear"),
        then(
            "Remove all +1/+1 counters from target creature. "
            "You gain 2 life for each +1/+1 counter removed this way.",
            "Bear",
        ),
        "A at 24",
    ),
    (
        cast(
            "Each opponent gets two poison counters. "
            "You gain 1 life for each poison counter target player has.",
            "B",
        ),
        "B 2 poison; C 2 poison; A at 22",
    ),
    (
        cast("Discard your hand, then draw that many cards plus one."),
        "Cub in graveyard; Trick in graveyard; First in hand; Second in hand; Third in hand",
    ),
    (
        cast("Discard your hand. You gain twice that much life."),
        "Cub in graveyard; Trick in graveyard; A at 24",
    ),
    (
        cast(
            "You gain twice X life. ~ deals X plus 1 damage to target player.", "B", cost="{X}", x=2
        ),
        f"A at 24; B at 17; {LAND} x2",
    ),
    (
        cast("Scry 0."),
        has(
            "Whenever you cast a spell, you gain 1 life for each spell you've cast before it "
            "this turn."
        ),
        then("Scry 0."),
        "A at 21",
    ),
    (
        attack(Bear="B", Knight="B"),
        cast("You gain 1 life for each creature you attacked with this turn."),
        "Bear tapped; Knight tapped; A at 22",
    ),
    (
        cast(
            "Exile target card from a graveyard. "
            "You gain 1 life for each card you own in exile and in your graveyard.",
            "Ghost",
        ),
        "Ghost in exile; A at 22",
    ),
    (cast("You gain life equal to the number of counters on target planeswalker."), "A at 24"),
    (
        cast("You gain 1 life for each different mana value among nonland permanents you control."),
        "A at 22",
    ),
    (
        cast("You gain 1 life for each different power among creatures on the battlefield."),
        "A at 24",
    ),
    (
        cast(
            "You gain 2 life, then target player loses life equal to the life you've gained "
            "this turn.",
            "B",
        ),
        "A at 22; B at 18",
    ),
    (
        cast(
            "You lose 2 life, then target player loses life equal to the life you've lost this "
            "turn.",
            "B",
        ),
        "A at 18; B at 18",
    ),
    (
        cast(
            "Each player loses 1 life. "
            "You gain life equal to the total life lost by all players this turn."
        ),
        "A at 22; B at 19; C at 19",
    ),
    (
        cast("Tap all creatures with power greater than or equal to 3."),
        "Knight tapped; Ogre tapped",
    ),
    (
        cast("Tap all creatures with flying. You gain 2 life for each of them."),
        "Bird tapped; A at 22",
    ),
)
def test_amounts(case):
    check(case)


@cases(
    (
        cast(
            "Target creature's owner puts it on the top or bottom of their library.",
            "Ogre",
            "B:top",
        ),
        then("Target player mills a card.", "B"),
        "Ogre in graveyard",
    ),
    (
        has(
            "Enchant creature\n{0}: Return ~ from your graveyard to the battlefield attached to "
            "target creature.",
            "Enchantment — Aura",
            zone="graveyard",
        ),
        use("Ogre"),
        f"{HERO}, on Ogre",
    ),
    (cast("Return to your hand all creature cards in your graveyard."), "Ghost in hand"),
    (
        has(
            "Whenever ~ deals combat damage to a player, look at that many cards from the top of "
            "your library. Put one of them into your hand and the rest into your graveyard."
        ),
        attack("Second", Hero="B"),
        FIGHT,
        "Hero tapped; B at 18; Second in hand; First in graveyard",
    ),
    (
        has(
            "Whenever ~ attacks, put a creature card from your hand onto the battlefield tapped "
            "and attacking."
        ),
        attack("C", Hero="B"),
        FIGHT,
        "Hero tapped; Cub under A, tapped; B at 18; C at 19",
    ),
    (
        cast(
            "Look at the top two cards of target player's library. "
            "Put one of them into that player's graveyard and the other on top of that player's "
            "library.",
            "B",
            "Pit",
        ),
        "Pit in graveyard",
    ),
    (cast("Return a creature card at random from your graveyard to your hand."), "Ghost in hand"),
    (
        cast("Sacrifice an artifact, a creature, and a land.", "Knight", "Forest"),
        "Relic in graveyard; Knight in graveyard; A Forest in graveyard",
    ),
    (
        cast(
            "Reveal the top three cards of your library. "
            "You may put a creature card and/or a land card from among them into your hand."
        ),
        "First in hand; Second in hand",
    ),
    (
        cast(
            "Look at the top three cards of your library. "
            "Put any number of them into your graveyard.",
            "First",
            "Third",
        ),
        "First in graveyard; Third in graveyard",
    ),
    (
        cast("Exile target creature."),
        then("Put target card from exile into its owner's graveyard."),
        "Bear in graveyard",
    ),
    (
        cast("Exile all creature cards from target player's hand and graveyard.", "B"),
        "Imp in exile; Zombie in exile",
    ),
    (
        has(
            "{0}: Exile target creature.\n"
            "{0}: Return all cards exiled with ~ to the battlefield under your control."
        ),
        use("Ogre"),
        cast("Exile target creature.", "Bird"),
        use(index=1),
        "Ogre under A; Bird in exile",
    ),
    (
        has(
            "{0}: Exile target creature.\n"
            "You may cast creature spells from among cards exiled with ~."
        ),
        use("Bird"),
        play("Bird"),
        f"Bird under A; {LAND}",
    ),
)
def test_cards(case):
    check(case)


@cases(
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
    (
        has("Each creature spell you cast costs {1} less to cast."),
        enters("", name="Yak", cost="{1}"),
        "Yak under A",
    ),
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
def test_costs_and_mana(case):
    check(case)


def when(condition, *before):
    """The steps that make it hold. Without them it must not."""
    probe = has(f"{{0}}: If {condition}, you get {{E}}.")
    return pytest.param(probe, before, id=condition)


@pytest.mark.parametrize(
    ("probe", "before"),
    [
        when("two or more creatures are blocking ~", AT_B, block(Ogre="Hero", Bird="Hero")),
        when("a card left your graveyard this turn", cast("Exile all graveyards.")),
        when(
            "a permanent was put into your hand from the battlefield this turn",
            cast("Return target creature to its owner's hand.", "Bear"),
        ),
        when("~ attacked or blocked this turn", AT_B),
        when("~ has power 3 or greater", cast(COUNTERS, "Hero")),
        when("~ has a counter on it", cast(COUNTERS, "Hero")),
        when("~ has one or more counters on it", cast(COUNTERS, "Hero")),
        when("~ is not colorless", cast("Target creature becomes red until end of turn.", "Hero")),
        when(
            "~ entered this turn",
            cast("Exile target creature, then return it to the battlefield.", "Hero"),
        ),
        when("you have a land card in your graveyard", cast("Mill two cards.")),
        when("an opponent has more cards in hand than you", play("Cub")),
        when(
            "you have a full party",
            cast(
                "Creatures you control gain all creature types until end of turn. "
                "Create a 1/1 blue Wizard creature token."
            ),
        ),
        when("you control four or more creatures with different names", play("Cub")),
        when("you control three or more creatures with different powers", play("Cub")),
        when("you descended this turn", cast("Mill a card.")),
        when(
            "you have at least 2 life more than your starting life total", cast("You gain 2 life.")
        ),
        when(
            "your life total is at least 2 greater than your starting life total",
            cast("You gain 2 life."),
        ),
        when("you control an Elf, a Bear, and a Knight", has("", "Creature — Elf", name="Twin")),
        when("you control an outlaw", has("", "Creature — Pirate", name="Twin")),
    ],
)
def test_conditions(probe, before):
    energy = []
    for steps in (before, ()):
        g = table(probe, *steps)
        for step in (*steps, use()):
            step(g)
        energy.append(g.A.counters.get("energy", 0))
    assert energy == [1, 0]


@cases(
    (
        has("If damage would be dealt to ~, prevent that damage."),
        cast("~ deals 3 damage to any target.", "Hero"),
        "",
    ),
    (
        cast("Prevent all damage that would be dealt this turn to creatures you control."),
        then("~ deals 1 damage to each creature without flying."),
        "Ogre 1 damage; Golem 1 damage",
    ),
    (
        cast("Prevent all damage a source of your choice would deal this turn.", "Ogre"),
        attack(by="B", Ogre="A", Bird="C"),
        FIGHT,
        "Ogre tapped; Bird tapped; C at 19",
    ),
    (
        cast(
            "Prevent the next 3 damage that would be dealt to you this turn by a source of your "
            "choice.",
            "Ogre",
        ),
        attack(by="B", Bird="A", Ogre="A"),
        FIGHT,
        "Ogre tapped; Bird tapped; A at 18",
    ),
    (
        cast("~ deals 1 damage to each creature and planeswalker you don't control."),
        "Bird in graveyard; Ogre 1 damage; Golem 1 damage; Sage 3 loyalty",
    ),
    (
        cast("~ deals 1 damage to each of your opponents. The active player gains 1 life.", by="B"),
        "C at 19",
    ),
    (
        cast(
            "~ deals 2 damage to target player or planeswalker. "
            "That player or that planeswalker's controller discards a card.",
            "Sage",
        ),
        "Sage 2 loyalty; Elk in graveyard",
    ),
    (
        cast("Tap target creature and up to two other target creatures.", "Ogre", "Ogre", "Bird"),
        "Ogre tapped; Bird tapped",
    ),
    (
        has("Whenever ~ attacks, ~ and another target creature each get +1/+1 until end of turn."),
        attack("Bear", Hero="B"),
        "Hero tapped, 3/3; Bear 3/3",
    ),
    (
        has("Whenever ~ attacks, he deals damage equal to his power to target creature."),
        attack("Golem", Hero="B"),
        "Hero tapped; Golem 2 damage",
    ),
    (cast("You may have target player mill a card.", "B"), "Rat in graveyard"),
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
        cast("Draw a card. If you control a Bear, instead draw two cards."),
        "First in hand; Second in hand",
    ),
    (
        cast(
            "Draw X cards, where X is the number of creatures you control, then discard X cards.",
            "First",
            "Second",
        ),
        "First in graveyard; Second in graveyard",
    ),
    (cast("Investigate twice."), "A gets Clue x2"),
    (cast("Investigate three times."), "A gets Clue x3"),
    (
        cast("Target creature explores, then it explores again.", "Bear", "graveyard"),
        "Bear 1 +1/+1, 3/3; First in graveyard; Second in hand",
    ),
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
    (cast("Tap target creature you control with the greatest power."), "Knight tapped"),
    (
        cast("Tap all creatures with the least toughness among creatures on the battlefield."),
        "Bird tapped",
    ),
    (has("{0}: Tap all creatures other than ~ you control."), use(), "Bear tapped; Knight tapped"),
    (
        cast("Tap all permanents that share a card type with target artifact.", "Relic"),
        "Relic tapped; Golem tapped",
    ),
    (
        has("{0}: Tap all creatures that share a creature type with ~.", "Creature — Bear"),
        use(),
        "Bear tapped; Hero tapped",
    ),
    (
        cast("Tap each creature that's one or more colors you don't control."),
        "Ogre tapped; Bird tapped",
    ),
    (
        cast(COUNTERS, "Bear"),
        then("Tap each creature you control without a +1/+1 counter on it."),
        f"{TWO_ON_BEAR}; Knight tapped",
    ),
    (
        has("{0}: Destroy all creatures blocking or blocked by ~."),
        AT_B,
        block(Ogre="Hero"),
        use(),
        "Hero tapped; Ogre in graveyard",
    ),
    (
        cast(KILL, "Bear"),
        then(
            "Return to your hand all creature cards in your graveyard that were put there from "
            "the battlefield this turn."
        ),
        "Bear in hand",
    ),
    (
        has("Cycling {2}", zone="graveyard"),
        cast("Return all cards with cycling from your graveyard to your hand."),
        "Hero in hand",
    ),
)
def test_effects(case):
    check(case)


RAIDED = attack(by="B", Ogre="A", Bird="A")
RAIDERS = "Ogre tapped; Bird tapped"


@cases(
    (
        enters(
            "~ enters with X +1/+1 counters on it, where X is the number of artifacts you control."
        ),
        f"{HERO}, 1 +1/+1, 3/3",
    ),
    (
        enters(
            "~ enters tapped with a number of +1/+1 counters on it equal to the number of cards "
            "in your hand."
        ),
        f"{HERO}, tapped, 2 +1/+1, 4/4",
    ),
    (enters("~ enters with a +1/+1 counter on it if you attacked this turn."), HERO),
    (
        enters("~ enters tapped and doesn't untap during your untap step."),
        NEXT_TURN,
        f"{HERO}, tapped",
    ),
    (
        enters(
            "If at least three mana of the same color was spent to cast ~, it enters with a "
            "+1/+1 counter on it.",
            cost="{3}",
        ),
        f"{HERO}; {LAND} x3",
    ),
    (
        enters("~'s toughness is equal to the number of lands you control.", size="1/*"),
        f"{HERO}, 1/5",
    ),
    (enters("~ gets +2/+0 during turns other than yours."), HERO, NEXT_TURN, "Hero 4/2"),
    (
        enters(
            "As ~ enters, choose a creature type.\n"
            "~ is the chosen type in addition to its other types.",
            "Elf",
        ),
        f"{HERO}, is Creature Beast Elf",
    ),
    (
        aura(
            "As ~ enters, choose a color.\nEnchanted creature is the chosen color.", "Ogre", "blue"
        ),
        "Aura under A, on Ogre; Ogre is U",
    ),
    (
        aura(
            "As ~ enters, choose a basic land type.\nEnchanted land is the chosen type.",
            "Bog",
            "Island",
            on="land",
        ),
        "Aura under A, on Bog; Bog is Land Island",
    ),
    (
        aura(
            "Enchanted creature is a colorless Forest land and loses all other card types and "
            "abilities.",
            "Bird",
            on="permanent",
        ),
        "Aura under A, on Bird; Bird is Land Forest, is colorless, lacks flying",
    ),
    (
        cast("Target creature becomes all colors and has base power 7 until end of turn.", "Bear"),
        "Bear is WUBRG, 7/2",
    ),
    (
        enters("~ is also a Cleric, Rogue, and Wizard."),
        f"{HERO}, is Creature Beast Cleric Rogue Wizard",
    ),
    (
        has("If a card would be put into an opponent's graveyard from anywhere, exile it instead."),
        cast("Each player mills a card."),
        "First in graveyard; Rat in exile; Owl in exile",
    ),
    (
        has(
            "If one or more +1/+1 counters would be put on a creature you control, twice that "
            "many +1/+1 counters are put on it instead."
        ),
        cast(COUNTERS, "Bear"),
        "Bear 4 +1/+1, 6/6",
    ),
    (
        has("You and permanents you control have hexproof.", by="C"),
        refused(cast("Destroy target artifact creature.")),
        then("Target opponent loses 1 life.", "C"),
        "B at 19",
    ),
    (
        has("~ can't be the target of spells or abilities your opponents control."),
        refused(respond("Tap target Beast.")),
        cast("Tap target Beast."),
        "Hero tapped",
    ),
    (
        has(
            "Activated abilities of artifacts can't be activated unless they're mana "
            f"abilities.\n{{T}}: Add {{C}}.\n{{0}}: {GAIN}",
            "Artifact",
            by="C",
        ),
        refused(use(by="C")),
        cast(GAIN, cost="{1}", by="C"),
        "Hero tapped; C at 21",
    ),
    (
        has("Crew 3", "Artifact — Vehicle", "5/5"),
        aura("Enchanted creature can't attack, block, or crew Vehicles.", "Knight"),
        refused(use()),
        "Aura under A, on Knight",
    ),
    (has("Defender\n~ can attack as though it didn't have defender."), AT_B, "Hero tapped"),
    (has("~ blocks each combat if able."), RAIDED, refused(block(by="A")), RAIDERS),
    (
        cast("Target creature blocks this turn if able.", "Bird"),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        "Bear tapped",
    ),
    (
        cast("Target creature must be blocked this turn if able.", "Bear"),
        attack(Bear="B"),
        refused(block()),
        "Bear tapped",
    ),
    (
        cast("All creatures able to block target creature this turn do so.", "Bear"),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        "Bear tapped",
    ),
    (
        cast("Target creature can't be blocked this turn except by creatures with flying.", "Bear"),
        attack(Bear="B"),
        refused(block(Ogre="Bear")),
        block(Bird="Bear"),
        "Bear tapped",
    ),
    (
        has("~ can't be blocked by Ogres or Walls."),
        AT_B,
        refused(block(Ogre="Hero")),
        block(Bird="Hero"),
        "Hero tapped",
    ),
    (has("Swampwalk"), AT_B, refused(block(Ogre="Hero")), "Hero tapped"),
    (has("Islandwalk"), AT_B, block(Ogre="Hero"), "Hero tapped"),
)
def test_standing_effects(case):
    check(case)


@cases(
    (
        has("When ~ enters untapped, you gain 1 life.", "Land", zone="hand"),
        land("Hero"),
        f"{HERO}; A at 21",
    ),
    (
        has("~ enters tapped.\nWhen ~ enters untapped, you gain 1 life.", "Land", zone="hand"),
        land("Hero"),
        f"{HERO}, tapped",
    ),
    (
        has("Whenever you become the target of a spell, you gain 1 life."),
        respond("Target player mills a card.", "A"),
        "First in graveyard; A at 21",
    ),
    (
        has("{0}: Monstrosity 1.\nWhen ~ becomes monstrous, you gain 1 life."),
        use(),
        use(),
        "Hero 1 +1/+1, 3/3; A at 21",
    ),
    (
        has("Renown 1\nWhen ~ becomes renowned, you gain 1 life."),
        AT_B,
        FIGHT,
        "Hero tapped, 1 +1/+1, 3/3; A at 21; B at 18",
    ),
    (
        has("Whenever you cast a spell from anywhere other than your hand, you gain 1 life."),
        cast("Scry 0.\nFlashback {0}"),
        "",
        play("Spell"),
        "Spell in exile; A at 21",
    ),
    (
        has("You may exert ~ as it attacks.\nWhenever you exert a creature, you gain 1 life."),
        AT_B,
        "Hero tapped; A at 21",
    ),
    (
        has("Whenever you lose life for the first time each turn, draw a card."),
        cast("You lose 1 life. You lose 1 life."),
        "A at 18; First in hand",
    ),
    (
        has("Whenever you surveil for the first time each turn, you gain 1 life."),
        cast("Surveil 1. Surveil 1."),
        "A at 21",
    ),
    (
        has("Whenever one or more counters are put on ~, you gain that much life."),
        cast(COUNTERS, "Hero"),
        "Hero 2 +1/+1, 4/4; A at 22",
    ),
    (
        has("Whenever a creature enters from a graveyard, you gain 1 life."),
        respond("Return target creature card from your graveyard to the battlefield."),
        "Zombie under B; A at 21",
    ),
    (
        has(
            "Whenever ~ or equipped creature attacks, you gain 1 life.\nReconfigure {0}",
            "Artifact Creature — Equipment Fox",
        ),
        use("Bear"),
        attack(Bear="B", Knight="B"),
        "Hero on Bear, is Artifact Equipment; Bear tapped; Knight tapped; A at 21",
    ),
    (
        cast("When you cast your next creature spell this turn, you gain 1 life."),
        play("Cub"),
        enters(""),
        f"Cub under A; {HERO}; A at 21; {LAND}",
    ),
)
def test_triggers(case):
    check(case)


@pytest.mark.parametrize(
    ("text", "most"),
    [
        ("", 1),
        ("~ can block an additional creature each combat.", 2),
        ("~ can block an additional two creatures each combat.", 3),
        ("~ can block any number of creatures.", 4),
    ],
)
def test_blocking_several_creatures(text, most):
    g = table(has(text, size="0/20", by="B"), has("", name="Twin"), has("", name="Mate"))
    g.A.attack(dict.fromkeys(("Bear", "Knight", "Twin", "Mate"), g.B))
    g.run_to("block", g.B)
    prompt = g.game.prompts[g.B.seat]
    picks = [at for at, option in enumerate(prompt.options) if g.name_of(option.thing) == "Hero"]
    if most < len(picks):
        with pytest.raises(Illegal):
            g.give(prompt.answer(*picks[: most + 1]))
    g.give(prompt.answer(*picks[:most]))
    g.run_to("main2")
    assert g.card("Hero").damage == sum([2, 3, 2, 2][:most])


@pytest.mark.parametrize(
    ("text", "viewers"),
    [
        ("", []),
        ("You may look at the top card of your library any time.", [0]),
        ("Play with the top card of your library revealed.", [0, 1, 2]),
    ],
)
def test_who_sees_the_top_card(text, viewers):
    game = table(has(text)).game
    assert [seat for seat in range(3) if "First" in repr(view(game, seat))] == viewers
