"""Effects and delayed triggers that go with a fight, and choices made in secret."""

from bot.engine.events import events_for
from bot.engine.fork import fork
from tests.oracle.table import (
    END,
    FIGHT,
    attack,
    aura,
    block,
    cases,
    cast,
    check,
    check_everywhere,
    enters,
    has,
    play,
    refused,
    table,
    until,
    use,
)
from tests.oracle.test_declaring import in_combat, law
from tests.oracle.test_fights import WALLED, held, life, tapped, turn_of

FOLIAGE = (
    "Create a 1/1 green Saproling creature token that's blocking target creature attacking you."
)


@cases(
    (
        has("Whenever ~ becomes blocked by a creature, you gain 1 life."),
        law("Whenever a creature blocks, you gain 5 life."),  # CR 509.4: that one never did
        attack(Hero="B"),
        until("blocked"),
        cast(FOLIAGE, by="B"),
        FIGHT,
        "Hero tapped, 1 damage; A at 21",
    ),
    (
        has(
            "Whenever ~ blocks a creature, you may return ~ to its owner's hand. If you do, you "
            "may put a creature card from your hand onto the battlefield blocking that creature.",
            by="B",
        ),
        attack(Bear="B"),
        block(True, True, "Imp", Hero="Bear"),
        FIGHT,
        "Hero in hand; Imp in graveyard; Bear in graveyard",
    ),
    (
        has(
            "{0}: Change ~'s base toughness to 1 plus the power of target creature blocking or "
            "blocked by ~."
        ),
        attack(Hero="B"),
        block(Ogre="Hero"),
        use(),
        "Hero tapped, 2/5",
    ),
    (
        has(
            "{0}: ~'s power becomes the toughness of target creature blocking or being blocked "
            "by ~ minus 1 until end of turn."
        ),
        attack(Hero="B"),
        block(Ogre="Hero"),
        use(),
        "Hero tapped, 3/2",
    ),
    (
        has(
            "{0}: Put ~ and each creature it's blocking on top of their owners' libraries, then "
            "those players shuffle.",
            by="B",
        ),
        attack(Bear="B", Knight="B"),
        block(Hero="Bear"),
        use(by="B"),
        "Hero in library; Bear in library; Knight tapped",
    ),
    (
        *WALLED,
        FIGHT,
        cast(
            "Destroy all creatures that were blocked by target Wall this turn. For each creature "
            "that died this way, put a creature card from the graveyard of the player who "
            "controlled that creature the last time it became blocked by that Wall onto the "
            "battlefield under its owner's control.",
            "Wall",
            "Ghost",
            by="B",
        ),
        "Bear in graveyard; Ghost under A; Knight tapped; Wall 2 damage; B at 17",
    ),
    (
        has(
            "Whenever you're dealt combat damage, the attacking player gains control of ~ and "
            "untaps it.",
            "Artifact",
            by="B",
        ),
        cast("Tap target artifact.", "Hero"),
        attack(Bear="B"),
        FIGHT,
        "Hero under A; Bear tapped; B at 18",
    ),
    (
        law(
            "Whenever a creature blocks a green creature, the blocking creature gets +1/+1 until "
            "end of turn."
        ),
        attack(Bear="B", Knight="B"),
        block(Ogre="Bear", Bird="Knight"),
        "Bear tapped; Knight tapped; Ogre 5/5",
    ),
    (
        has(
            "At the beginning of each combat, unless you pay {R}, whenever ~ blocks or becomes "
            "blocked by a creature this combat, that creature gains first strike until end of turn."
        ),
        attack(False, Hero="B"),
        block(Ogre="Hero"),
        "Hero tapped; Ogre has first strike",
    ),
    (
        has(
            "Whenever ~ attacks, you may put a creature card with lesser power from your hand "
            "onto the battlefield tapped and attacking."
        ),
        attack(True, "Cub", "B", Hero="B"),
        in_combat("Hero", "Cub"),
    ),
    (
        has(
            "Whenever ~ attacks, create a token that's a copy of another target attacking "
            "creature and that's tapped and attacking."
        ),
        attack("Bear", "B", Hero="B", Bear="B"),
        FIGHT,
        life("B", 14),
    ),
    (
        has(
            "Whenever ~ attacks, you gain X life, where X is the number of players you attacked "
            "this combat."
        ),
        attack(Hero="B", Bear="C", Knight="B"),
        life("A", 22),
    ),
    (
        has("Crew 1", "Artifact — Vehicle", "3/3", name="Cart"),
        has("Whenever a Vehicle crewed by ~ this turn attacks, you gain 1 life."),
        use("Hero", name="Cart"),
        attack(Cart="B"),
        life("A", 21),
    ),
    (
        cast(
            "Tap each creature your opponents control and it doesn't untap during its "
            "controller's next untap step."
        ),
        turn_of("B"),
        tapped("Ogre"),
    ),
    (cast("Investigate twice for each artifact you control."), "A gets Clue x2"),
    (
        cast(
            "Destroy each creature with power equal to its toughness whose controller controls "
            "an enchantment."
        ),
        "Ogre in graveyard; Bird in graveyard",
    ),
    (has("10,000 Needles — Whenever ~ attacks, you gain 1 life."), attack(Hero="B"), life("A", 21)),
)
def test_effects_in_a_fight(case):
    check_everywhere(case)


KEPT = "the active player has controlled continuously since the beginning of the turn"
NETTLE = (
    f"Choose target non-Wall creature {KEPT}. That creature attacks this turn if able. Destroy it "
    "at the beginning of the next end step if it didn't attack this turn."
)
CALL = (
    "At the beginning of the next end step, destroy all non-Wall creatures the active player "
    "controls that didn't attack this turn. Ignore this effect for each creature the player "
    "didn't control continuously since the beginning of the turn."
)
WAR = (
    "Whenever a player attacks with one or more creatures, destroy all untapped non-Wall "
    "creatures that player controls that didn't attack, except for creatures the player hasn't "
    "controlled continuously since the beginning of the turn."
)
TRUCE = (
    "Choose an opponent. At the beginning of that player's next end step, you gain 1 life if they "
    "didn't attack you that turn. Otherwise, you gain 5 life."
)
PRINCE = has(f"At the beginning of your end step, {TRUCE[0].lower()}{TRUCE[1:]}")


@cases(
    (cast(NETTLE, "Bear", by="B"), END, "Bear tapped; B at 18"),
    (
        cast(NETTLE, "Bear", by="B"),
        cast("Tap target creature.", "Bear", name="Sequel"),
        END,
        "Bear in graveyard",
    ),
    (
        play("Cub"),
        "Cub under A; A taps a land",
        cast(CALL),
        attack(Bear="B"),
        END,
        "Knight in graveyard; Bear tapped; B at 18",
    ),
    (
        law(WAR),
        play("Cub"),
        "Cub under A; A taps a land",
        attack(Bear="B"),
        "Knight in graveyard; Bear tapped",
    ),
    (PRINCE, until("end", "B"), turn_of("B"), END, life("A", 21)),
    (PRINCE, until("end", "B"), turn_of("B"), attack(by="B", Bird="A"), END, life("A", 24)),
    (
        cast("At the beginning of the next combat, you gain 1 life."),
        "",
        until("begin combat"),
        "A at 21",
    ),
    (
        cast("When you next attack this turn, you gain 1 life."),
        attack(Bear="B", Knight="C"),
        life("A", 21),
    ),
    (
        held("Cast this spell only during an opponent's upkeep.\nYou gain 1 life."),
        refused(play("Spell")),
        until("upkeep"),
        play("Spell"),
    ),
)
def test_what_comes_later(case):
    check_everywhere(case)


AMBUSH = has(
    "If a creature is attacking you, you may cast ~ without paying its mana cost and as though "
    "it had flash.",
    by="B",
    zone="hand",
    cost="{9}",
)
SANCTUARY = (
    "If you would draw a card during your draw step, instead you may skip that draw. If you do, "
    "until your next turn, you can't be attacked except by creatures with flying and/or islandwalk."
)


@cases(
    (
        AMBUSH,
        refused(play("Hero", by="B")),
        attack(Bear="B"),
        play("Hero", by="B"),
        block(Hero="Bear"),
    ),
    (
        has("{T}: You gain 1 life.\n{0}: You gain 2 life."),
        aura(
            "Enchanted creature can't attack or block, and its activated abilities with {T} in "
            "their costs can't be activated.",
            "Hero",
        ),
        refused(use()),
        use(index=1),
        life("A", 22),
    ),
    (
        has("", "Land Creature — Forest Dryad", by="B"),
        aura(
            "Enchanted creature can't attack or block, and its activated abilities with {T} in "
            "their costs can't be activated.",
            "Hero",
        ),
        refused(cast("You gain 1 life.", cost="{G}", by="B")),
    ),
    (
        has("{0}: You gain 1 life."),
        aura(
            "Enchanted creature can't attack or block. Its activated abilities can't be activated.",
            "Hero",
        ),
        refused(use()),
        refused(attack(Hero="B")),
    ),
    (
        has("~ can't be blocked by creatures that don't have a name."),
        cast("Turn target creature face down.", "Ogre"),
        attack(Hero="B"),
        refused(block(Ogre="Hero")),
        block(Bird="Hero"),
    ),
    (
        aura(
            "Enchanted creature can't block creatures with power equal to or greater than the "
            "enchanted creature's toughness.",
            "Ogre",
        ),
        has("", size="4/4"),
        attack(Hero="B", Knight="B"),
        refused(block(Ogre="Hero")),
        block(Ogre="Knight"),
    ),
    (
        law("Your opponents can't attack with green creatures.", by="B"),
        refused(attack(Bear="C")),
        attack(Knight="C"),
    ),
    (
        cast("Target opponent can't attack you this turn.", "A", by="B"),
        refused(attack(Bear="B")),
        attack(Bear="C"),
    ),
    (
        law(
            "Creatures with landwalk abilities can be blocked as though they didn't have those "
            "abilities."
        ),
        has("Swampwalk"),
        attack(Hero="B"),
        block(Ogre="Hero"),
    ),
)
def test_more_restrictions(case):
    check_everywhere(case)


def test_a_draw_given_up_for_shelter():
    steps = law(SANCTUARY, by="B"), until("main1", "B:yes"), turn_of("C")
    check((*steps, refused(attack(by="C", Golem="B")), attack(by="C", Golem="A")), "teams")


KILLER = (
    "When ~ enters, secretly choose Bear, Human, or Goblin.\nSacrifice ~, Reveal the chosen "
    "creature type: If target creature is the chosen type, put three +1/+1 counters on it."
)
HIDDEN = enters(KILLER, "Human", line="Enchantment")


@cases(
    (HIDDEN, use("Knight"), "Hero in graveyard; Knight 6/6, 3 +1/+1"),
    (HIDDEN, use("Bear"), "Hero in graveyard"),
    (
        HIDDEN,
        cast("Gain control of target enchantment.", "Hero", by="B"),
        refused(use("Knight", by="B")),
    ),
)
def test_a_secret_choice(case):
    check_everywhere(case)


def test_nobody_else_can_learn_a_secret_choice():
    g = table(HIDDEN)
    HIDDEN(g)
    for seat, knows in enumerate((True, False)):
        told = " ".join(event.text for event in events_for(g.game.events, seat))
        marks = " ".join(
            m for obj in fork(g.game, seat, 1).state.objects.values() for m in obj.marks
        )
        assert ("is Human" in told, "Human" in marks) == (knows, knows)
