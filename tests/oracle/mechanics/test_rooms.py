from tests.oracle.table import (
    attack,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    play,
    refused,
    shows,
    use,
)
from tests.support.made_up import card, two_faced

LINE = "Enchantment — Room"
ROOM = two_faced(
    "split",
    card("Attic", "{W}", LINE, "When you unlock this door, you gain 1 life."),
    card(
        "Cellar",
        "{1}{B}",
        LINE,
        "When you unlock this door, you gain 2 life.\nBears you control get +1/+0.",
    ),
)
HELD, PLACED = has(ROOM, zone="hand"), has(ROOM)
EERIE = has("Whenever you fully unlock a Room, you gain 10 life.")


def life(total):
    return holds(lambda g: g.A.life == total)


def room_is(name, mana_value, colors, bear):
    def test(g):
        traits = g.game.traits(g.find("Attic", g.game.state.battlefield))
        found = traits.name, traits.mana_value, traits.colors, g.card("Bear").power
        return found == (name, mana_value, colors, bear)

    return holds(test)


@cases(
    (HELD, play("Attic"), life(21), room_is("Attic", 1, "W", 2), shows("Attic", "1/2 unlocked")),
    (HELD, play("Cellar"), life(22), room_is("Cellar", 2, "B", 3)),
    (
        HELD,
        EERIE,
        play("Attic"),
        use(name="Attic"),
        life(33),
        room_is("Attic // Cellar", 3, "WB", 3),
        refused(use(name="Attic")),
    ),
    (HELD, play("Attic"), attack(Bear="B"), refused(use(name="Attic"))),
    (  # CR 709.5d: neither half was cast
        has(ROOM, zone="graveyard"),
        cast("Return target enchantment card from your graveyard to the battlefield."),
        life(20),
        room_is("", 0, "", 2),
    ),
    (PLACED, use(name="Attic", index=1, wait=True), holds(lambda g: g.stack == ["Cellar"])),
    (PLACED, cast("Unlock a locked door of target Room you control.", "Attic", 1), life(22)),
    (
        HELD,
        play("Cellar"),
        cast("Lock or unlock a door of target Room you control.", "Cellar", 1),
        room_is("", 0, "", 2),
    ),
    (
        HELD,
        play("Attic"),
        use(name="Attic"),
        cast("You gain X life, where X is the number of unlocked doors among Rooms you control."),
        life(25),
    ),
    (  # a copy has its own doors, all locked
        HELD,
        play("Cellar"),
        cast("Create a token that's a copy of target Room.", "Cellar"),
        life(22),
        room_is("Cellar", 2, "B", 3),
    ),
)
def test_a_room(case):
    check_everywhere(case)
