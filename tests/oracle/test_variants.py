"""The other ways to say a thing: the siblings of phrases that the topics' own files test."""

import pytest

from tests.oracle.stock import AT_B, GAIN, HERO, KILL, SOLDIER
from tests.oracle.table import (
    END,
    FIGHT,
    NEXT_TURN,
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
    land,
    play,
    refused,
    respond,
    table,
    then,
    until,
    use,
)
from tests.support.made_up import creature, instant, two_faced

GROW = "Put a +1/+1 counter on target creature."
BIG_BEAR = "Bear 1 +1/+1, 3/3"
ABILITY_WORDS = (
    "Adamant, Addendum, Alliance, Battalion, Bloodrush, Celebration, Channel, Chroma, Cohort, "
    "Constellation, Converge, Corrupted, Coven, Delirium, Descend 4, Descend 8, Disappear, Domain, "
    "Eerie, Eminence, Enrage, Fateful hour, Fathomless descent, Ferocious, Flurry, Formidable, "
    "Grandeur, Hellbent, Heroic, Imprint, Infusion, Inspired, Kinship, Landfall, Lieutenant, "
    "Magecraft, Metalcraft, Morbid, Opus, Pack tactics, Paradox, Radiance, Raid, Rally, Renew, "
    "Repartee, Revolt, Spell mastery, Survival, Sweep, Threshold, Undergrowth, Valiant, Vivid, Void"
)


@pytest.mark.parametrize("word", [*ABILITY_WORDS.split(", "), "Hearty Breakfast"])
def test_an_ability_word_or_flavor_word_means_nothing(word):
    """CR 207.2c, 207.2d."""
    check((enters(f"{word} — When ~ enters, you gain 1 life."), f"{HERO}; A at 21"))


@cases(
    (has(f"[+1]: {GAIN}", "Planeswalker — Ajani", "3"), use(), "Hero 4 loyalty; A at 21"),
    (enters("A deck can have any number of cards named ~."), HERO),
    (enters("A deck can have up to seven cards named ~."), HERO),
    (
        has("You may cast ~ from your graveyard.", zone="graveyard"),
        play("Hero"),
        HERO,
    ),
    (
        has(
            "~ enters with a +1/+1 counter on it for each creature card in your graveyard.",
            zone="graveyard",
        ),
        cast("Return target creature card from your graveyard to the battlefield.", "Hero"),
        f"{HERO}, 2 +1/+1, 4/4",  # itself and Ghost (CR 614.12)
    ),
    (
        has(f"{{0}}: {GAIN} Activate only during your main phase."),
        use(),
        "A at 21",
        END,
        refused(use()),
        "",
    ),
    (has("During each of your turns, ~ has flying."), "", NEXT_TURN, "Hero lacks flying"),
    (
        has("If you control an Elf, ~ has flying."),
        cast("Create a 1/1 green Elf creature token."),
        "Hero has flying; A gets 1/1 Elf",
    ),
)
def test_whole_abilities(case):
    check(case)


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
)
def test_amounts(case):
    check(case)


@cases(
    (
        cast(
            "Look at the top card of target player's library. "
            "Put that card on the bottom of that library.",
            "B",
        ),
        then("Target player mills a card.", "B"),
        "Pit in graveyard",
    ),
    (has("{0}: Put ~ from your hand onto the battlefield.", zone="hand"), use(), HERO),
    (
        cast("Exile target creature with two time counters on it.", "Ogre"),
        then("You gain 1 life for each card in exile with a time counter on it."),
        "Ogre in exile; A at 21",
    ),
    (
        has("{0}: You gain 1 life. Sacrifice an artifact or a creature."),
        use("Relic"),
        "Relic in graveyard; A at 21",
    ),
    (has(f"Sacrifice a Bear or an artifact: {GAIN}"), use("Relic"), "Relic in graveyard; A at 21"),
    (
        cast(
            "Return target creature card from your graveyard to the battlefield. "
            "If it would leave the battlefield, exile it instead of putting it anywhere else.",
            "Ghost",
        ),
        "Ghost under A",
        then("Return target creature to its owner's hand.", "Ghost"),
        "Ghost in exile",
    ),
    (cast("Exile all creature cards from graveyards."), "Ghost in exile; Zombie in exile"),
    (
        cast("Mill a card."),
        then("Return all cards in your graveyard that were put there this turn to your hand."),
        "First in hand",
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
        cast("Draw a card. If you control an artifact, draw an additional card."),
        "First in hand; Second in hand",
    ),
    (cast("~ deals 1 damage to each of two targets.", "Ogre", "C"), "Ogre 1 damage; C at 19"),
    (
        cast(
            "~ deals 2 damage to any target and 1 damage to each of two other targets.",
            "B",
            "Ogre",
            "C",
        ),
        "B at 18; Ogre 1 damage; C at 19",
    ),
    (
        cast("Each of up to two target creatures gets +1/+1 until end of turn.", "Bear", "Ogre"),
        "Bear 3/3; Ogre 5/5",
    ),
    (cast("Tap one or more target creatures.", "Bear", "Ogre"), "Bear tapped; Ogre tapped"),
    (cast("Up to two target opponents each lose 1 life.", "B", "C"), "B at 19; C at 19"),
    (cast(f"Choose up to one —\n• {GAIN}\n• Draw a card.", GAIN), "A at 21"),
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
        cast(
            "Target land becomes the basic land type of your choice in addition to its other "
            "types until end of turn.",
            "Bog",
            "Island",
        ),
        "Bog is Land Island Swamp",
    ),
    (
        cast("Until end of turn, spells you cast cost {1} less to cast."),
        then(GAIN, cost="{2}"),
        "A at 21; A taps a land",
    ),
    (
        cast("Target player may pay 2 life. If a player does, draw a card.", "B", "B:yes"),
        "B at 18; First in hand",
    ),
    (
        cast(
            "~ deals 4 damage to any target. "
            "If a permanent dealt damage this way would die this turn, exile it instead.",
            "Sage",
        ),
        "Sage in exile",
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
        cast(
            "Target land becomes a 3/3 Elemental creature that's still a land until end of turn.",
            "Bog",
        ),
        "Bog 3/3, is Creature Land Elemental Swamp",
    ),
    (
        cast(
            "Until end of turn, target creature becomes a Bird with base power and toughness "
            "4/4 and flying.",
            "Bear",
        ),
        "Bear 4/4, is Creature Bird, has flying",
    ),
    (
        aura("Enchanted creature is a Frog named Toad.", "Bear"),
        "Aura under A, on Toad; Bear is Creature Frog, named Toad",
    ),
    (has("~ is every creature type."), cast("Tap all Goblins."), "Hero tapped"),
    (
        has("Whenever ~ attacks, it gets +2/+0 this combat."),
        AT_B,
        "Hero tapped, 4/2",
        FIGHT,
        "Hero 2/2; B at 16",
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
    (has("{0}: ~ deals 1 damage to any other target."), use("A"), "A at 19"),
    (
        cast("~ deals 1 damage to target creature and 2 damage to any other target.", "Ogre", "A"),
        "Ogre 1 damage; A at 18",
    ),
    (cast("~ deals 1 damage to each of two target opponents.", "B", "C"), "B at 19; C at 19"),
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
    (
        has("{0}: Exile ~, then return it from exile to the battlefield tapped."),
        use(),
        "Hero tapped",
    ),
    (
        cast(
            "Exile target creature. "
            "At the beginning of the next end step, return that card from exile to the "
            "battlefield.",
            "Ogre",
        ),
        "Ogre in exile",
        END,
        "Ogre under A",  # CR 110.2a
    ),
)
def test_effects(case):
    check(case)


@pytest.mark.parametrize(
    ("place", "above"), [("third", 2), ("fourth", 3), ("fifth", 4), ("sixth", 5), ("seventh", 6)]
)
def test_a_place_in_the_library(place, above):
    padding = [has("", name=f"Pad {letter}", zone="library") for letter in "XYZ"]
    tuck = cast(f"Put target creature into its owner's library {place} from the top.", "Bear")
    g = table(*padding, tuck)
    tuck(g)
    assert g.A.library.index("Bear") == above


@cases(
    (
        aura("When enchanted artifact becomes tapped, you gain 1 life.", "Relic", on="artifact"),
        then("Tap all artifacts you control."),
        "Aura under A, on Relic; Relic tapped; A at 21",
    ),
    (
        aura("{0}: Destroy enchanted enchantment.", "Charm", on="enchantment"),
        use(name="Aura"),
        "Aura in graveyard; Charm in graveyard",
    ),
    (
        aura("Enchanted permanent has hexproof.", "Relic", on="permanent"),
        "Aura under A, on Relic; Relic has hexproof",
    ),
    (
        aura("Enchanted planeswalker has hexproof.", "Sage", on="planeswalker"),
        "Aura under A, on Sage; Sage has hexproof",
    ),
    (cast(f"Create a {SOLDIER}. Tap that token."), "A gets 1/1 Soldier tapped"),
    (cast(f"Create two {SOLDIER}s. Tap those tokens."), "A gets 1/1 Soldier tapped x2"),
    (
        cast(
            "~ deals 1 damage to target creature or planeswalker. "
            "Tap that creature or planeswalker.",
            "Sage",
        ),
        "Sage 3 loyalty, tapped",
    ),
    (
        has("Whenever ~ becomes the target of a spell or ability, counter that spell or ability."),
        respond(KILL, "Hero"),
        "",
    ),
    (
        cast(
            "Exile target creature card from a graveyard. "
            "Put that creature card onto the battlefield under your control.",
            "Zombie",
        ),
        "Zombie under A",
    ),
    (
        cast("Tap all artifacts. Those artifacts gain hexproof until end of turn."),
        "Relic tapped, has hexproof; Golem tapped, has hexproof",
    ),
    (
        cast("Tap all lands your opponents control. Those lands gain hexproof until end of turn."),
        "Bog tapped, has hexproof",
    ),
    (
        cast("Tap two target permanents. Exile those permanents.", "Relic", "Ogre"),
        "Relic in exile; Ogre in exile",
    ),
    (
        cast(GAIN, wait=True),
        respond("Choose up to two target spells. Counter those spells.", "Spell"),
        "",
    ),
    (
        cast(
            "Choose a creature you control. The chosen creature gets +1/+1 until end of turn.",
            "Bear",
        ),
        "Bear 3/3",
    ),
    (
        cast(f"Create two {SOLDIER}s. You gain 1 life for each token created this way."),
        "A gets 1/1 Soldier x2; A at 22",
    ),
    (
        cast(
            "Mill two cards. You gain 1 life for each land card put into your graveyard this way."
        ),
        "First in graveyard; Second in graveyard; A at 21",
    ),
    (
        cast(
            "Return all artifacts to their owners' hands. "
            "You gain 1 life for each permanent returned this way."
        ),
        "Relic in hand; Golem in hand; A at 22",
    ),
    (
        cast("Tap target creature.", "Bear"),
        then("Tap all creatures you control. You gain 1 life for each creature tapped this way."),
        "Bear tapped; Knight tapped; A at 21",
    ),
    (
        cast("Exile all creatures you control. Return the exiled cards to their owners' hands."),
        "Bear in hand; Knight in hand",
    ),
    (
        cast("Sacrifice a creature. If you sacrificed a Bear this way, you gain 1 life.", "Bear"),
        "Bear in graveyard; A at 21",
    ),
    (
        cast("Sacrifice a creature. If you sacrificed a Bear this way, you gain 1 life.", "Knight"),
        "Knight in graveyard",
    ),
    (
        cast("Discard a card. If you discarded a creature card this way, you gain 1 life.", "Cub"),
        "Cub in graveyard; A at 21",
    ),
    (
        cast("Exile target creature. If you exiled an Ogre this way, you gain 1 life.", "Ogre"),
        "Ogre in exile; A at 21",
    ),
    (
        has("Whenever ~ becomes the target of a spell or ability, counter that ability."),
        has("{0}: Tap target creature.", name="Twin"),
        use("Hero", name="Twin"),
        "",
    ),
    (
        cast(
            "Each player sacrifices a creature. "
            "If you sacrificed an Ogre this way, you gain 1 life.",
            "Bear",
            "B:Ogre",
        ),
        "Bear in graveyard; Ogre in graveyard; Golem in graveyard",
    ),
)
def test_references(case):
    check(case)


BLADE = has("Equip {0}", "Artifact — Equipment", name="Blade")
EQUIP = use("Hero", name="Blade")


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
)
def test_descriptions(case):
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
        has("Mountainwalk"),
        has("", "Land — Mountain", name="Peak", by="B"),
        AT_B,
        refused(block(Ogre="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("Plainswalk"),
        has("", "Land — Plains", name="Field", by="B"),
        AT_B,
        refused(block(Ogre="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("Protection from Arcane"),
        cast("~ deals 1 damage to each Beast.", line="Instant — Arcane"),
        "",
        then("~ deals 1 damage to each Beast."),
        "Hero 1 damage",
    ),
    (
        has("Prevent all damage that would be dealt to ~ by red sources."),
        cast("~ deals 1 damage to each Beast.", cost="{R}"),
        "A taps a land",
        then("~ deals 1 damage to each Beast."),
        "Hero 1 damage",
    ),
    (
        has(
            "If a source would deal damage to you or a creature you control, prevent 1 of that "
            "damage."
        ),
        respond("~ deals 2 damage to each player and each Bear."),
        "A at 19; B at 18; C at 18; Bear 1 damage",
    ),
    (
        has("~ can't be the target of spells or abilities your opponents control."),
        has(KILL, "Instant", name="Reply", by="B", zone="hand"),
        refused(aimed("Reply", "Hero", by="B")),
        cast(KILL, "Hero"),
        "Hero in graveyard",
    ),
    (
        has("~ can't be the target of spells or abilities."),
        has(KILL, "Instant", name="Spell", zone="hand"),
        refused(aimed("Spell", "Hero")),
        aimed("Spell", "Bear"),
        "Bear in graveyard",
    ),
    (
        has("You may play two additional lands on each of your turns."),
        *(has("", "Land", name=name, zone="hand") for name in ("Dale", "Fen", "Moor", "Tor")),
        land("Dale"),
        land("Fen"),
        land("Moor"),
        refused(land("Tor")),
        "Dale under A; Fen under A; Moor under A",
    ),
    (
        has(
            "If one or more tokens would be created under your control, twice that many of those "
            "tokens are created instead."
        ),
        cast(f"Each player creates a {SOLDIER}."),
        "A gets 1/1 Soldier x2; B gets 1/1 Soldier; C gets 1/1 Soldier",
    ),
    (
        has(f"{{0}}: {GAIN}"),
        use(),
        aura("Enchanted creature's activated abilities can't be activated.", "Hero"),
        refused(use()),
        "Aura under A, on Hero; A at 21",
    ),
    (
        has(f"{{0}}: {GAIN}\n{{T}}: Add {{C}}."),
        aura(
            "Enchanted creature's activated abilities can't be activated unless they're mana "
            "abilities.",
            "Hero",
        ),
        refused(use()),
        then(GAIN, cost="{C}"),
        "Aura under A, on Hero; Hero tapped; A at 21",
    ),
    (
        has(f"{{0}}: {GAIN}\n{{T}}: Add {{C}}."),
        aura(
            "Enchanted creature can't block, and its activated abilities can't be activated "
            "unless they're mana abilities.",
            "Hero",
        ),
        refused(use()),
        then(GAIN, cost="{C}"),
        "Aura under A, on Hero; Hero tapped; A at 21",
    ),
    (
        has("~ can't attack or block alone."),
        refused(AT_B),
        attack(Hero="B", Bear="B"),
        FIGHT,
        "Hero tapped; Bear tapped; B at 16",
    ),
    (
        has("~ can't attack or block alone.", by="B"),
        attack(Bear="B"),
        refused(block(Hero="Bear")),
        FIGHT,
        "Bear tapped; B at 18",
    ),
    (
        has("~ can't block or be blocked."),
        AT_B,
        refused(block(Ogre="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
    (
        has("~ can't block or be blocked.", by="B"),
        attack(Bear="B"),
        refused(block(Hero="Bear")),
        FIGHT,
        "Bear tapped; B at 18",
    ),
    (
        has("~ can't have +1/+1 counters put on it."),
        cast("Put a +1/+1 counter on each Beast and each Bear."),
        BIG_BEAR,
    ),
    (
        has("~ can't be blocked by Ogres and/or creatures with flying."),
        AT_B,
        refused(block(Ogre="Hero")),
        refused(block(Bird="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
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
    (
        has("~ can't be blocked except by Walls and/or creatures with flying."),
        AT_B,
        refused(block(Ogre="Hero")),
        block(Bird="Hero"),
        FIGHT,
        "Hero tapped, 1 damage; Bird in graveyard",
    ),
    (
        has("~ can't be blocked by creatures with flying or red creatures."),
        AT_B,
        refused(block(Ogre="Hero")),
        refused(block(Bird="Hero")),
        FIGHT,
        "Hero tapped; B at 18",
    ),
)
def test_standing_effects(case):
    check(case)


@cases(
    (
        has("Whenever ~ or a Bear dies, you gain 1 life."),
        cast(KILL, "Bear"),
        then(KILL, "Hero"),
        "Bear in graveyard; Hero in graveyard; A at 22",
    ),
    (
        has(
            "Whenever a Bear you control or an artifact an opponent controls becomes tapped, you "
            "gain 1 life."
        ),
        cast("Tap all creatures with power 2 or less."),
        "Hero tapped; Bear tapped; Bird tapped; Golem tapped; A at 22",
    ),
    (
        has("Whenever another player casts a spell, you get {E}."),
        cast(GAIN),
        respond(GAIN),
        "A at 21; B at 21; A 1 energy",
    ),
    (
        has("Whenever one of your opponents casts a spell, you get {E}."),
        cast(GAIN),
        respond(GAIN),
        "A at 21; B at 21; A 1 energy",
    ),
    (
        has("Whenever a creature you control connives, you gain 1 life."),
        cast("Target creature connives.", "Bear", "Trick"),
        f"First in hand; Trick in graveyard; {BIG_BEAR}; A at 21",
    ),
    (
        enters(
            "~ enters with two time counters on it.\nRemove a time counter from ~: Scry 0.\n"
            "When the last time counter is removed from ~, you gain 1 life."
        ),
        use(),
        f"{HERO}, 1 time",
        use(),
        "Hero 0 time; A at 21",
    ),
    (
        has("Whenever you sacrifice one or more creatures, you gain 1 life."),
        cast("Sacrifice two creatures.", "Bear", "Knight"),
        "Bear in graveyard; Knight in graveyard; A at 21",
    ),
    (
        has("Whenever you cast a creature spell or a Bear dies, you gain 1 life."),
        cast(KILL, "Bear"),
        enters("", name="Twin"),
        "Bear in graveyard; Twin under A; A at 22",
    ),
    (
        has("At the beginning of your draw step, draw an additional card."),
        NEXT_TURN,
        "Owl in hand",  # the top of the pack that C passed
    ),
)
def test_triggers(case):
    check(case)


def when(condition, *before, text="", line="Creature — Beast"):
    """The steps that change the answer."""
    probe = has(f"{{0}}: If {condition}, you get {{E}}.\n{text}".strip(), line)
    return pytest.param(probe, before, id=condition)


def _energy(*steps):
    g = table(*steps)
    for step in steps:
        step(g)
    return g.A.counters.get("energy", 0)


@pytest.mark.parametrize(
    ("probe", "before"),
    [
        when("~ is renowned", AT_B, FIGHT, text="Renown 1"),
        when("~ is saddled", use("Bear", index=1), text="Saddle 1"),
        when(
            "~ is attached to a creature",
            use("Bear", index=1),
            text="Equip {0}",
            line="Artifact — Equipment",
        ),
    ],
)
def test_conditions_that_come_to_hold(probe, before):
    assert (_energy(probe, use()), _energy(probe, *before, use())) == (0, 1)


@pytest.mark.parametrize(
    ("probe", "before"),
    [
        when(
            "~ doesn't have flying", cast("Target creature gains flying until end of turn.", "Hero")
        ),
        when("~ has no +1/+1 counters on it", cast(GROW, "Hero")),
        when("~ didn't attack this turn", AT_B),
        when("there are no +1/+1 counters on ~", cast(GROW, "Hero")),
    ],
)
def test_conditions_that_stop_holding(probe, before):
    assert (_energy(probe, use()), _energy(probe, *before, use())) == (1, 0)


def test_whether_it_is_still_on_the_battlefield():
    probe = has("{0}: If ~ is on the battlefield, you get {E}.")
    assert (_energy(probe, use()), _energy(probe, use(wait=True), respond(KILL, "Hero"))) == (1, 0)


RAISE = cast("Return target creature card from your graveyard to the battlefield.", "Hero")
EXILE_TOP = cast("Exile the top card of your library. You may play it this turn.")


@pytest.mark.parametrize(
    ("condition", "from_hand", "from_exile"),
    [
        ("you cast it", 1, 1),
        ("it was cast from your hand", 1, 0),
        ("it was cast from exile", 0, 1),
        ("it was cast from anywhere other than your hand", 0, 1),
    ],
)
def test_where_it_was_cast_from(condition, from_hand, from_exile):
    text = f"When ~ enters, if {condition}, you get {{E}}."
    assert _energy(enters(text)) == from_hand
    assert _energy(has(text, zone="library"), EXILE_TOP, play("Hero")) == from_exile
    assert _energy(has(text, zone="graveyard"), RAISE) == 0


@pytest.mark.parametrize(
    ("way", "steps"),
    [
        ("blitz", [play("Hero", way="blitz")]),
        ("dash", [play("Hero", way="dash")]),
        ("evoke", [play("Hero", way="evoke")]),
        ("madness", [cast("Discard a card.", "Hero", True)]),
        ("spectacle", [cast("Each opponent loses 1 life."), play("Hero", way="spectacle")]),
    ],
)
def test_whether_a_cost_was_paid(way, steps):
    text = f"{way.title()} {{1}}\nWhen ~ enters, if its {way} cost was paid, you get {{E}}."
    hero = has(text, zone="hand")
    assert (_energy(hero, play("Hero")), _energy(hero, *steps)) == (0, 1)


def test_whether_offspring_was_paid_for():
    text = "Offspring {1}\nWhen ~ enters, if its offspring cost was paid, you get {E}."
    assert (_energy(enters(text, False)), _energy(enters(text, True))) == (0, 1)


def test_two_extra_turns():
    spell = cast("Target player takes two extra turns after this one.", "C")
    g = table(spell)
    spell(g)
    holders = []
    for _ in range(3):
        g.next_turn()
        holders.append(g.active)
    assert holders == [g.C, g.C, g.B]


UNREAD = "Ponder the stars."


@pytest.mark.parametrize(
    ("text", "line", "steps"),
    [
        (f"{{1}}: {UNREAD}", "Artifact", [use()]),
        (f"+1: {UNREAD}", "Planeswalker — Ajani", [use()]),
        (f"I — {UNREAD}\nII — {GAIN}", "Enchantment — Saga", [NEXT_TURN, FIGHT]),
        (f"Raid — Whenever you gain life, {UNREAD.lower()}", "Artifact", [cast(GAIN)]),
        (
            f"Whenever you gain life, if you control a Bear, {UNREAD.lower()}",
            "Artifact",
            [cast(GAIN)],
        ),
        (
            f"Raid — Whenever you gain life, if you control a Bear, {UNREAD.lower()}",
            "Artifact",
            [cast(GAIN)],
        ),
    ],
)
def test_an_unread_effect_still_comes_due(text, line, steps):
    g = table(has(text, line, "3" if "walker" in line else ""), *steps)
    with pytest.raises(AssertionError, match="a manual ability is due"):
        for step in steps:
            step(g)


@pytest.mark.parametrize("word", ["", "Raid — "])
def test_an_unread_effect_waits_for_its_condition(word):
    """CR 603.4."""
    text = f"{word}Whenever you gain life, if you control an Elf, {UNREAD.lower()}"
    spell = cast(GAIN)
    g = table(has(text), spell)
    spell(g)
    assert (g.A.life, g.game.state.manual) == (21, None)
