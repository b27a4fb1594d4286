from random import Random

from bot.ai.player import choose
from bot.engine.visibility import view
from tests.oracle.table import (
    OWN_UPKEEP,
    RESOLVE,
    Step,
    aimed,
    cases,
    cast,
    check,
    enters,
    has,
    holds,
    refused,
    respond,
    table,
    then,
    use,
)

GAIN = "You gain 1 life."
KILL = "Destroy target creature."
SKITE = has("{0}: Change a target of target spell or ability to ~.", by="B")
LIGHT = "Counter target spell that targets you or a permanent you control."
MEDDLE = (
    "If target spell has only one target and that target is a creature, change that spell's "
    "target to another creature."
)
ERTHA = has(
    "Whenever you activate an ability that targets a creature or player, copy that ability.",
    name="Ertha",
)
DESERTION = (
    "Counter target spell. If an artifact or creature spell is countered this way, put that card "
    "onto the battlefield under your control instead of into its owner's graveyard."
)
HINDER = (
    "Counter target spell. If that spell is countered this way, put that card on the top or bottom "
    "of its owner's library instead of into that player's graveyard."
)
VEIL = cast("Spells you control can't be countered by blue or black spells this turn.")


def only(mana, use_it):
    return has(f"{{T}}: Add {mana}. Spend this mana only {use_it}.", "Land", name="Font")


@cases(
    (SKITE, cast(KILL, "Ogre", wait=True), use("Spell", by="B"), "Hero in graveyard"),
    (
        SKITE,
        cast("Destroy target artifact.", "Relic", wait=True),
        use("Spell", by="B"),
        "Relic in graveyard",
    ),
    (
        SKITE,
        cast("Tap target creature. Destroy target creature.", "Bird", "Ogre", wait=True),
        use("Spell", "Ogre", by="B"),
        "Bird tapped; Hero in graveyard",
    ),
    (cast(KILL, "Ogre", wait=True), respond(MEDDLE, "Spell", "Bear"), "Bear in graveyard"),
    (cast("~ deals 1 damage to any target.", "B", wait=True), respond(MEDDLE, "Spell"), "B at 19"),
    (
        cast("~ deals 1 damage to any target.", "B", wait=True),
        respond(
            "Change the target of target spell that targets only a player. The new target "
            "must be a player.",
            "Spell",
            "C",
        ),
        "C at 19",
    ),
    (
        has(
            "Whenever a player casts a spell that targets ~, you may choose new targets "
            "for that spell."
        ),
        cast(KILL, "Hero", "Ogre"),
        "Ogre in graveyard",
    ),
    (cast(KILL, "Ogre", wait=True), respond(LIGHT, "Spell"), ""),
    (cast(KILL, "Golem", wait=True), refused(respond(LIGHT, "Spell"))),
    (ERTHA, has("{0}: Target player gains 1 life."), use("A"), "A at 22"),
    (
        has(
            "Whenever an opponent casts a spell that targets you or a creature you "
            "control, you gain 1 life.",
            by="B",
        ),
        enters("", name="Pup"),
        cast("Tap target creature.", "Ogre"),
        "Pup under A; Ogre tapped; B at 21",
    ),
    (ERTHA, has("{0}: You gain 1 life."), use(), "A at 21"),
    (enters("", wait=True), respond(DESERTION, "Hero"), "Hero under B"),
    (cast(GAIN, wait=True), respond(DESERTION, "Spell"), ""),
    (
        enters("", wait=True),
        respond(HINDER, "Hero", "Top"),
        "Hero in library",
        holds(lambda g: g.game.name(g.game.player(0).library[0]) == "Hero"),
    ),
    (
        cast(GAIN, wait=True),
        respond(
            "Counter target spell. If that spell is countered this way, you gain 2 life.", "Spell"
        ),
        "B at 22",
    ),
    (
        VEIL,
        then(GAIN, wait=True),
        respond("Counter target spell.", "Sequel", cost="{B}"),
        "A at 21; Bog tapped",
    ),
    (VEIL, then(GAIN, wait=True), respond("Counter target spell.", "Sequel"), ""),
)
def test_targets_and_countering(case):
    check(case, reloading=True)


@cases(
    (
        only("{C}", "on costs that contain {X}"),
        refused(cast(GAIN, cost="{C}")),
        then(GAIN, cost="{X}{C}", x=0),
        "Font tapped; A at 21",
    ),
    (
        only("{C}", "to pay a cost that contains {C}"),
        has("{C}: You gain 1 life."),
        use(),
        "Font tapped; A at 21",
    ),
    (
        only("{C}", "to pay cumulative upkeep costs"),
        refused(cast(GAIN, cost="{C}")),
        has("Cumulative upkeep {C}"),
        OWN_UPKEEP,
        Step("", answers=[True]),
        RESOLVE,
        "Font tapped; Hero 1 age",
    ),
)
def test_restricted_mana(case):
    check(case)


FLAG = has(
    "While an opponent is choosing targets as part of casting a spell they control or "
    "activating an ability they control, that player must choose at least one Flagbearer "
    "on the battlefield if able.",
    "Creature — Flagbearer",
    by="B",
    name="Bearer",
)
WALL = has(
    "~ can't be the target of spells that can target only Walls or of abilities that can "
    "target only Walls.",
    "Creature — Wall",
    name="Fence",
)
NOWHERE = has(
    "Creatures your opponents control can be the targets of spells and abilities as though "
    "they didn't have hexproof. Ward abilities of those creatures don't trigger.",
    "Enchantment",
    name="Nowhere",
)
ZADA = has(
    "Whenever you cast an instant or sorcery spell that targets only ~, copy that spell "
    "for each other creature you control that the spell could target. Each copy targets a "
    "different one of those creatures."
)
MIRROR = has(
    "{X}: Change the target of target spell with a single target if that target is you. "
    "The new target must be a player. X is twice the mana value of that spell."
)


def held(text):
    return has(text, "Instant", zone="hand", name="Spell")


@cases(
    (
        FLAG,
        held(KILL),
        refused(aimed("Spell", "Ogre")),
        aimed("Spell", "Bearer"),
        "Bearer in graveyard",
    ),
    (FLAG, cast("Destroy target artifact.", "Relic"), "Relic in graveyard"),
    (
        FLAG,
        enters("When ~ enters, destroy target creature.", "Ogre"),
        "Hero under A; Ogre in graveyard",
    ),
    (FLAG, cast(GAIN, wait=True), respond(KILL, "Bear"), "A at 21; Bear in graveyard"),
    (
        FLAG,
        held("Tap target creature. Destroy target creature."),
        refused(aimed("Spell", "Bird", "Ogre")),
        aimed("Spell", "Bearer", "Ogre"),
        "Bearer tapped; Ogre in graveyard",
    ),
    (
        FLAG,
        held("Tap two target creatures."),
        refused(aimed("Spell", "Bird", "Ogre")),
        aimed("Spell", "Bearer", "Ogre"),
        "Bearer tapped; Ogre tapped",
    ),
    (WALL, refused(cast("Destroy target Wall.")), then(KILL, "Fence"), "Fence in graveyard"),
    (
        NOWHERE,
        has("Hexproof\nWard {9}", by="B"),
        held(KILL),
        aimed("Spell", "Hero"),
        "Hero in graveyard",
    ),
    (
        ZADA,
        cast("Put a +1/+1 counter on target nonwhite creature.", "Hero"),
        "Hero 3/3, 1 +1/+1; Bear 3/3, 1 +1/+1",
    ),
    (
        MIRROR,
        cast(GAIN, wait=True),
        respond("Target player loses 3 life.", "A", cost="{B}", wait=True),
        use("Reply", "C"),
        "A at 21; C at 17; Bog tapped; A taps a land x2",
    ),
    (
        has(
            "Whenever ~ becomes the target of a spell an opponent controls, counter that "
            "spell unless its controller pays {9}.",
            by="B",
        ),
        cast(KILL, "Hero"),
        "",
    ),
)
def test_rules_about_targets(case):
    check(case, reloading=True)


def test_the_easy_player_keeps_to_a_required_target():
    game = table(FLAG, held("Destroy two target creatures.")).game
    prompt = game.prompts[0]
    game.apply(
        prompt.answer(next(at for at, it in enumerate(prompt.options) if "Spell" in it.label))
    )
    while game.half_made:
        game.apply(choose(view(game, 0), Random(1)))
    (spell,) = view(game, 0).stack
    assert spell.target_names == ("Bearer", "Ogre")
