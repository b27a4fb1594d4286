"""Which things a phrase picks out, and what an amount comes to."""

import pytest

from tests.oracle.stock import AT_B, COUNTERS, GAIN, HERO, LAND
from tests.oracle.table import (
    FIGHT,
    MANUAL,
    RESOLVE,
    aimed,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    enters,
    has,
    refused,
    respond,
    table,
    then,
    use,
)
from tests.support.made_up import creature, instant, two_faced

GROW = "Put a +1/+1 counter on target creature."
BIG_BEAR = "Bear 1 +1/+1, 3/3"
BLADE = has("Equip {0}", "Artifact — Equipment", name="Blade")
EQUIP = use("Hero", name="Blade")
TWO_ON_BEAR = "Bear 2 +1/+1, 4/4"

PERMANENTS = "Bear Knight Relic Plains Island Swamp Mountain Forest Ogre Bird Charm Bog Golem Sage"
LANDS = "Plains Island Swamp Mountain Forest Bog"


def offered(phrase, *before, verb="Choose target"):
    """The names of what the phrase can target."""
    spell = has(f"{verb} {phrase}.", "Instant", name="Probe", zone="hand")
    g = table(spell, *before)
    for step in before:
        step(g)
    options = g.A._with_priority().options
    aims = [aim for o in options if o.label.startswith("Cast Probe") for aim in o.aims]
    names = ("ABC"[t] if t < 3 else g.name_of(t) for aim in aims for t in aim.candidates)
    return sorted(names)


@pytest.mark.parametrize(
    ("phrase", "names"),
    {
        "permanent": PERMANENTS,
        "creature": "Bear Knight Ogre Bird Golem",
        "nonland permanent an opponent controls": "Ogre Bird Charm Golem Sage",
        "creature you control": "Bear Knight",
        "creature you don't control": "Ogre Bird Golem",
        "creature you own": "Bear Knight",
        "artifact creature": "Golem",
        "noncreature artifact": "Relic",
        "nonartifact, nonred creature": "Bear Knight Bird",
        "noncreature, nonland permanent": "Relic Charm Sage",
        "artifact or enchantment": "Relic Golem Charm",
        "artifact, enchantment, or land": f"Relic Golem Charm {LANDS}",
        "artifact or creature you control": "Relic Bear Knight",
        "creature or planeswalker an opponent controls": "Ogre Bird Golem Sage",
        "artifact, enchantment, or creature with flying": "Relic Golem Charm Bird",
        "creature or planeswalker with mana value 3 or less": "Bear Knight Bird",
        "creature or planeswalker that's green or white": "Bear Knight",
        "blue or red creature": "Bird Ogre",
        "blue creature or planeswalker": "Bird Sage",
        "black or red permanent": "Ogre Charm Sage",
        "colorless creature": "Golem",
        "multicolored permanent": "Sage",
        "monocolored creature": "Bear Knight Ogre Bird",
        "legendary permanent": "Sage",
        "historic permanent": "Relic Golem Sage",
        "nonbasic land": "Bog",
        "basic land": "Plains Island Swamp Mountain Forest",
        "Swamp": "Swamp Bog",
        "Plains or Island": "Plains Island",
        "Human Knight": "Knight",
        "Bear or Ogre creature": "Bear Ogre",
        "non-Human creature you control": "Bear",
        "Jace planeswalker": "Sage",
        "creature with flying": "Bird",
        "creature without flying": "Bear Knight Ogre Golem",
        "creature with flying or reach": "Bird",
        "creature with power 3 or greater": "Knight Ogre",
        "creature with power 2 or less": "Bear Bird Golem",
        "creature with toughness 4 or greater": "Ogre Golem",
        "creature with power or toughness 1 or less": "Bird Golem",
        "permanent with mana value 4": "Ogre Sage",
        "creature with power 2 or less an opponent controls": "Bird Golem",
        "creature an opponent controls with power 2 or less": "Bird Golem",
        "creature with power less than or equal to the number of creatures "
        "you control": "Bear Bird Golem",
        "creature with power less than the number of creatures you control": "Bird Golem",
        "creature with the greatest power among creatures you control": "Knight",
        "creature named Ogre": "Ogre",
        "creature that isn't a Bear": "Knight Ogre Bird Golem",
        "token": "",
        "nontoken creature you control": "Bear Knight",
        "tapped creature": "",
        "creature card from your graveyard": "Ghost",
        "creature card from a graveyard": "Ghost Zombie",
        "card from an opponent's graveyard": "Zombie",
        "instant or sorcery card from a graveyard": "Echo",
        "permanent card from your graveyard": "Ghost",
        "noncreature card from a graveyard": "Echo",
        "creature card with mana value 2 or less from a graveyard": "Ghost",
        "creature card with power 2 or less from a graveyard": "Zombie",
        "Spirit or Zombie card from a graveyard": "Ghost Zombie",
        "black creature card from a graveyard": "Zombie",
        "red instant or sorcery card from a graveyard": "Echo",
    }.items(),
)
def test_a_phrase_picks_out(phrase, names):
    assert offered(phrase) == sorted(names.split())


ATTACKS = attack(Knight="B", Bear="C")
BLOCKS = (ATTACKS, block(Ogre="Knight"), block(by="C"))
COUNTER = cast("Put a +1/+1 counter on target creature.", "Bird")


@pytest.mark.parametrize(
    ("phrase", "before", "names"),
    [
        ("tapped creature", [ATTACKS], "Knight Bear"),
        ("untapped creature", [ATTACKS], "Ogre Bird Golem"),
        ("attacking creature", BLOCKS, "Knight Bear"),
        ("blocking creature", BLOCKS, "Ogre"),
        ("blocked creature", BLOCKS, "Knight"),
        ("unblocked creature", BLOCKS, "Bear"),
        ("unblocked creature", [ATTACKS], ""),
        ("attacking or blocking creature", BLOCKS, "Knight Bear Ogre"),
        ("nonattacking creature", BLOCKS, "Ogre Bird Golem"),
        ("creature that's attacking you", [attack(by="B", Ogre="A", Bird="C")], "Ogre"),
        ("creature that attacked this turn", [ATTACKS, FIGHT], "Knight Bear"),
        (
            "creature that attacked or blocked this turn",
            [attack(Bear="C"), block(by="C", Golem="Bear"), FIGHT],
            "Bear Golem",
        ),
        (
            "creature that dealt damage to you this turn",
            [attack(by="B", Ogre="A", Bird="C"), FIGHT],
            "Ogre",
        ),
        (
            "creature that dealt damage this turn",
            [attack(by="B", Ogre="A", Bird="C"), FIGHT],
            "Ogre Bird",
        ),
        (
            "creature that was dealt damage this turn",
            [cast("~ deals 1 damage to any target.", "Ogre")],
            "Ogre",
        ),
        ("creature that entered this turn", [enters("")], "Hero"),
        ("creature with a +1/+1 counter on it", [COUNTER], "Bird"),
        ("permanent with a counter on it", [COUNTER], "Bird Sage"),
        ("creature with no counters on it", [COUNTER], "Bear Knight Ogre Golem"),
        (
            "modified creature",
            [COUNTER, aura("", "Bear"), aura("", "Ogre", name="Curse")],
            "Bird Bear",
        ),
        ("enchanted creature", [aura("", "Ogre")], "Ogre"),
        (
            "Aura attached to a creature",
            [aura("", "Ogre"), aura("", "Bog", on="land", name="Curse")],
            "Aura",
        ),
        (
            "creature token",
            [cast("Create a 1/1 white Soldier creature token and a Clue token.")],
            "Soldier",
        ),
        ("Goblin", [has("Changeling")], "Hero"),
        (
            "creature you don't own",
            [cast("Gain control of target creature.", "Bird")],
            "Ogre Bird Golem",
        ),
        (
            "creature you both own and control",
            [cast("Gain control of target creature.", "Bird")],
            "Bear Knight",
        ),
        (
            "card in your graveyard that was put there from anywhere this turn",
            [cast("Mill a card.")],
            "First Spell",
        ),
        ("face-down creature", [enters("Morph {0}", way="morph")], " "),
    ],
)
def test_a_phrase_follows_the_game(phrase, before, names):
    assert offered(phrase, *before) == ([""] if names == " " else sorted(names.split()))


@pytest.mark.parametrize(
    ("phrase", "names"),
    {
        "any target": "A B C Bear Knight Ogre Bird Golem Sage",
        "target player": "A B C",
        "target opponent": "B C",
        "target player or planeswalker": "A B C Sage",
        "target opponent or planeswalker": "B C Sage",
        "target creature or player": "A B C Bear Knight Ogre Bird Golem",
    }.items(),
)
def test_a_phrase_reaches_players(phrase, names):
    assert offered(phrase, verb="~ deals 1 damage to") == sorted(names.split())


@pytest.mark.parametrize(
    ("phrase", "before", "number"),
    [
        ("the number of creatures you control", [], 2),
        ("the number of creatures your opponents control", [], 3),
        ("the number of artifacts and enchantments on the battlefield", [], 3),
        ("the number of cards in your hand", [], 2),
        ("the number of cards in your library", [], 4),
        ("the number of creature cards in all graveyards", [], 2),
        ("the number of instant and sorcery cards in your graveyard", [], 1),
        ("the number of cards in all players' hands", [], 5),
        ("the number of opponents you have", [], 2),
        ("the number of card types among cards in your graveyard", [], 2),
        ("the number of basic land types among lands you control", [], 5),
        ("the number of colors among permanents you control", [], 2),
        (
            "the number of creatures in your party",
            [has("", "Creature — Cleric Rogue"), has("", "Creature — Cleric", name="Monk")],
            2,
        ),
        (
            "the number of +1/+1 counters on creatures you control",
            [cast("Put two +1/+1 counters on each creature.")],
            4,
        ),
        (
            "the number of creatures that died this turn",
            [cast("Destroy all creatures with power 1.")],
            2,
        ),
        (
            "the number of creatures that died under your control this turn",
            [cast("Destroy all creatures.")],
            2,
        ),
        ("the number of cards you've drawn this turn", [cast("Each player draws two cards.")], 2),
        ("the number of spells you've cast this turn", [cast("Scry 0."), respond("Scry 0.")], 2),
        ("the number of other spells you've cast this turn", [cast("Scry 0.")], 1),
        ("the total power of creatures you control", [], 5),
        ("the greatest power among creatures you control", [], 3),
        ("the greatest toughness among creatures your opponents control", [], 5),
        ("the highest mana value among permanents you control", [], 3),
        ("your devotion to white", [], 2),
        ("your devotion to white and green", [has("", cost="{G/W}")], 4),
        ("your life total", [], 20),
        ("half your starting life total, rounded up", [], 10),
        ("twice the number of creatures you control", [], 4),
        ("three times the number of creatures you control", [], 6),
        ("1 plus the number of creatures you control", [], 3),
        ("the number of creatures you control plus the number of artifacts you control", [], 3),
        ("the number of lands you control minus 4", [], 1),
        ("the number of artifacts you control minus 4", [], 0),
        ("7 minus the number of cards in your hand", [], 5),
        ("half the number of lands you control, rounded down", [], 2),
        ("half the number of lands you control, rounded up", [], 3),
        ("the amount of life you gained this turn", [cast("You gain 3 life. You lose 3 life.")], 3),
        (
            "the amount of life your opponents have lost this turn",
            [cast("Each opponent loses 2 life.")],
            4,
        ),
    ],
)
def test_an_amount_comes_to(phrase, before, number):
    probe = then(f"You gain life equal to {phrase}.")
    g = table(*before, probe)
    for step in (*before, probe):
        step(g)
    assert g.A.life == 20 + number


@cases(
    (
        cast("You gain 1 life for each artifact and enchantment you control."),
        has("", "Artifact Enchantment"),
        "A at 22",
    ),
    (MANUAL, cast("You gain 1 life for each other creature you control."), "A at 22"),
    (
        cast(
            "Destroy target creature and all other creatures with the same name as that creature.",
            "Ogre",
        ),
        "Ogre in graveyard",
    ),
    (
        cast(
            "Destroy target creature and each other creature that shares a color with it.", "Bear"
        ),
        has("", cost="{G}"),
        "Bear in graveyard; Hero in graveyard",
    ),
    (
        cast("Destroy all artifacts and enchantments you don't control."),
        "Golem in graveyard; Charm in graveyard",
    ),
    (
        cast("Destroy all artifacts and all enchantments your opponents control."),
        "Relic in graveyard; Golem in graveyard; Charm in graveyard",
    ),
    (MANUAL, cast("Tap all white and blue creatures."), "Knight tapped; Bird tapped"),
    (cast("Tap all Bears and Knights you control."), "Knight tapped; Bear tapped"),
    (
        cast("Tap all creatures except for Bears and Birds."),
        "Knight tapped; Ogre tapped; Golem tapped",
    ),
    (
        cast(
            "Each opponent sacrifices a creature with the greatest power among creatures that "
            "player controls."
        ),
        "Ogre in graveyard; Golem in graveyard",
    ),
    (
        cast("Destroy target artifact and target enchantment.", "Relic", "Charm"),
        "Relic in graveyard; Charm in graveyard",
    ),
    (
        cast("Tap up to two target creatures controlled by different players.", "Ogre", "Golem"),
        "Ogre tapped; Golem tapped",
    ),
    (
        cast("Exile up to two target cards from a single graveyard.", "Ghost", "Echo"),
        "Ghost in exile; Echo in exile",
    ),
    (
        has("Exile up to two target cards from a single graveyard.", "Instant", zone="hand"),
        refused(aimed("Hero", "Ghost", "Zombie")),
        "",
    ),
    (
        cast("Tap X target creatures.", "Ogre", "Bird", "Golem", cost="{X}", x=2),
        "Ogre tapped; Bird tapped; A taps a land x2",
    ),
)
def test_lists_of_things(case):
    check(case)


@pytest.mark.parametrize(
    "keyword",
    [
        "Decayed",
        "Disturb {1}",
        "Flanking",
        "Flashback {1}",
        "Kicker {1}",
        "Madness {1}",
        "Mentor",
        "Morph {1}",
        "Prowess",
        "Toxic 1",
    ],
)
def test_having_a_keyword(keyword):
    tapper = has(f"{{0}}: Tap all creatures with {keyword.split()[0].lower()}.", name="Twin")
    check((has(keyword), tapper, use(name="Twin"), "Hero tapped"))


@cases(
    (
        has("Whenever you gain life, you get that many plus one {E}."),
        cast("You gain 2 life."),
        "A at 22; A 3 energy",
    ),
    (
        cast("You gain 1 life for each creature you control and each card in your graveyard."),
        "A at 24",
    ),
    (cast("You gain life equal to the power of target creature.", "Ogre"), "A at 24"),
    (cast("Tap all creatures with power at least 3."), "Knight tapped; Ogre tapped"),
    (
        cast("Tap all creatures with power equal to the number of cards in your graveyard."),
        "Bear tapped",
    ),
    (
        cast("Tap all creatures with power equal to or less than 2."),
        "Bear tapped; Bird tapped; Golem tapped",
    ),
    (cast("Tap all creatures with power greater than 3."), "Ogre tapped"),
    (
        cast(GAIN),
        respond(GAIN),
        enters("When you cast ~, you gain 2 life for each spell cast before it this turn."),
        f"{HERO}; A at 25; B at 21",
    ),
    (cast("You gain 2 life for each creature you control beyond the first."), "A at 22"),
    (
        cast("Target player discards a card for each artifact you control.", "B", "B:Imp"),
        "Imp in graveyard",
    ),
    (
        cast("Target player discards cards equal to the number of creatures you control.", "B"),
        "Imp in graveyard; Cave in graveyard",
    ),
    (
        cast(GAIN, wait=True),
        respond(
            "Counter target spell unless its controller pays {1} for each creature you control.",
            "Spell",
            "A:yes",
        ),
        "A at 21; A taps a land x2",
    ),
    (
        cast(
            "Put a number of +1/+1 counters equal to the number of cards in your graveyard on "
            "target creature.",
            "Bear",
        ),
        "Bear 2 +1/+1, 4/4",
    ),
    (
        cast("Mill two cards. You gain 1 life for each time you descended this turn."),
        "First in graveyard; Second in graveyard; A at 22",
    ),
    (cast(GROW, "Bear"), then("Proliferate twice.", "Bear", "Bear"), "Bear 3 +1/+1, 5/5"),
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
    (has(""), BLADE, EQUIP, cast("Tap all equipped creatures."), "Blade on Hero; Hero tapped"),
    (has("", "Creature — Rogue"), cast("Tap all outlaws."), "Hero tapped"),
    (
        cast(GROW, "Bear"),
        then("Tap all creatures with +1/+1 counters on them."),
        f"{BIG_BEAR}, tapped",
    ),
    (cast(GROW, "Bear"), then("Tap all creatures with counters on them."), f"{BIG_BEAR}, tapped"),
    (
        cast(GROW, "Bear"),
        then("Tap all creatures you control with no +1/+1 counters on them."),
        f"{BIG_BEAR}; Knight tapped",
    ),
    (
        cast(GROW, "Bear"),
        then("Tap each creature you control that doesn't have a +1/+1 counter on it."),
        f"{BIG_BEAR}; Knight tapped",
    ),
    (has("{0}: Tap all creatures you control not named ~."), use(), "Bear tapped; Knight tapped"),
    (
        attack(Bear="B"),
        block(Ogre="Bear"),
        cast("Exile each creature that blocked this turn."),
        "Bear tapped; Ogre in exile",
    ),
    (
        attack(Bear="B", Knight="C"),
        respond("Exile all creatures attacking you."),
        "Bear in exile; Knight tapped",
    ),
    (
        attack(Bear="B", Knight="B"),
        block(Ogre="Bear"),
        cast("Exile all creatures blocked by target creature.", "Ogre"),
        "Bear in exile; Knight tapped",
    ),
    (
        cast("Tap all creatures except for creatures you control."),
        "Ogre tapped; Bird tapped; Golem tapped",
    ),
    (cast("Tap all creatures you control other than target creature.", "Bear"), "Knight tapped"),
    (
        aura("When ~ enters, tap all creatures you control other than enchanted creature.", "Bear"),
        "Aura under A, on Bear; Knight tapped",
    ),
    (
        has("Counter target spell that targets you.", "Instant", name="Reply", by="B", zone="hand"),
        cast("Target player loses 1 life.", "C", wait=True),
        refused(aimed("Reply", "Spell", by="B")),
        RESOLVE,
        then("Target player loses 1 life.", "B", wait=True),
        aimed("Reply", "Sequel", by="B"),
        "C at 19",
    ),
    (
        has("Spells your opponents cast cost {1} more to cast."),
        cast(GAIN),
        respond(GAIN),
        "A at 21; B at 21; Bog tapped",
    ),
    (
        has(two_faced("adventure", creature("Hero"), instant("Errand", GAIN))),
        cast("Tap each creature that has an Adventure."),
        "Hero tapped",
    ),
    (cast("Tap each creature that's a Bear or an Ogre."), "Bear tapped; Ogre tapped"),
    (
        has(f"{{0}}: {GAIN}"),
        cast(GAIN, wait=True),
        use(wait=True),
        respond("Counter all spells and abilities your opponents control."),
        "",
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
)
def test_descriptions(case):
    check(case)
