"""Leave to play a card, alternative costs and the total cost, as they work together."""

from tests.oracle.table import (
    aimed,
    cases,
    cast,
    check,
    enters,
    has,
    play,
    refused,
    then,
    until,
    use,
)

FROM_TOP = has("You may cast creature spells from the top of your library.", name="Guide")
ALL_FREE = has(
    "You may cast spells from your hand without paying their mana costs.",
    "Enchantment",
    name="Gift",
)
FACE_DOWN = "Hero under A, named nothing, is Creature, lacks morph"


@cases(
    (
        FROM_TOP,
        has("Morph {9}", zone="library", cost="{9}"),
        play("Hero"),
        f"{FACE_DOWN}; A taps a land x3",
    ),
    (
        FROM_TOP,
        has("Morph {9}", "Land", zone="library", cost=""),
        play("Hero"),
        f"{FACE_DOWN}, 2/2; A taps a land x3",
    ),
    (
        FROM_TOP,
        has("Dash {1}", zone="library", cost="{9}"),
        play("Hero"),
        "Hero under A, has haste; A taps a land",
    ),
    (has("Morph {9}", zone="library"), refused(play("Hero")), ""),
    (ALL_FREE, enters("Kicker {2}", True, cost="{9}"), "Hero under A; A taps a land x2"),
    (ALL_FREE, refused(enters("Dash {9}", cost="{9}", way="free, dash")), ""),
)
def test_an_alternative_cost_goes_with_any_leave_that_has_none_of_its_own(case):
    check(case, reloading=True)


TAX = "Spells your opponents cast that target ~ cost {5} more to cast."
GUARD = has(TAX, "Legendary Creature — Beast", name="Guard", by="B")
TWO = has("Tap two target legendary creatures.", "Instant", name="Spell", zone="hand", cost="{1}")
LEGENDS = [has("", "Legendary Creature — Beast", name=name, by="B") for name in ("Duke", "Earl")]


@cases(
    (GUARD, refused(cast("Destroy target legendary creature.", cost="{1}")), ""),
    (GUARD, cast("Tap target legendary creature."), "Guard tapped; A taps a land x5"),
    (GUARD, LEGENDS[0], TWO, refused(play("Spell")), ""),
    (
        GUARD,
        *LEGENDS,
        TWO,
        refused(aimed("Spell", "Duke", "Guard")),
        play("Spell"),
        "Duke tapped; Earl tapped; A taps a land",
    ),
    (
        GUARD,
        refused(cast("Tap target land. Tap target legendary creature.", cost="{1}")),
        "",
    ),
    (
        GUARD,
        cast("Choose one —\n• Tap target legendary creature.\n• You gain 1 life.", cost="{1}"),
        "A at 21; A taps a land",
    ),
)
def test_a_spell_needs_targets_that_can_be_paid_for(case):
    check(case, reloading=True)


RITUAL = "Add {R}{R}. Spend this mana only to cast creature spells."


@cases(
    (
        cast(RITUAL),
        "A floats RR",
        refused(then("You gain 1 life.", cost="{R}{R}")),
        enters("", cost="{R}{R}"),
        "Hero under A",
    ),
    (cast(RITUAL), until("end"), refused(enters("Flash", cost="{R}{R}")), ""),
    (
        has("{T}: " + RITUAL.replace("{R}", "{C}"), "Artifact", name="Forge"),
        enters("", cost="{C}"),
        "Hero under A; Forge tapped; A floats C",
        refused(then("You gain 1 life.", cost="{C}")),
        enters("", cost="{C}", name="Twin"),
        "Twin under A",
    ),
    (cast(RITUAL), has("{R}{R}: You gain 1 life."), refused(use()), "A floats RR"),
)
def test_mana_in_the_pool_keeps_its_restriction(case):
    check(case, reloading=True)
