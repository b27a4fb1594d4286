from msgspec import structs

from bot.cards.card import Card
from bot.engine.events import mark
from tests.oracle.table import (
    FIGHT,
    Step,
    attack,
    block,
    cases,
    cast,
    check_everywhere,
    has,
    holds,
    play,
    refused,
    shows,
)
from tests.support.made_up import card, creature

FRONT = structs.replace(card("Siege", "{0}", "Battle — Siege").front, defense="3")
SIEGE = has(
    Card("Siege // Victor", (FRONT, creature("Victor", "5/5", cost="").front), "transform"),
    zone="hand",
)


def defense(n):
    return holds(lambda g: g.card("Siege").counters == {"defense": n})


@cases(
    (SIEGE, play("Siege", "C"), shows("Siege", f"{mark(2)} protects"), defense(3)),
    (
        SIEGE,
        play("Siege", "C"),
        attack(Bear="Siege"),
        refused(block(Ogre="Bear")),
        FIGHT,
        defense(1),
    ),
    (
        SIEGE,
        play("Siege", "C"),
        attack(Bear="Siege"),
        block(by="C", Golem="Bear"),
        FIGHT,
        defense(3),
    ),
    (
        SIEGE,
        play("Siege", "B"),
        attack(Knight="Siege"),
        FIGHT,
        holds(lambda g: g.card("Victor").power == 5),
    ),
    (
        SIEGE,
        play("Siege", "B"),
        cast("~ deals 3 damage to any target.", "Siege", False),
        "Siege in exile",
    ),
    (SIEGE, play("Siege", "B"), cast("Destroy target battle."), "Siege in graveyard"),
    (  # CR 704.5w
        SIEGE,
        play("Siege", "B"),
        Step("", lambda g, _: g.B.concede()),
        shows("Siege", f"{mark(2)} protects"),
    ),
    (
        SIEGE,
        has("Whenever ~ deals combat damage to a player or battle, you gain 1 life."),
        play("Siege", "B"),
        attack(Hero="Siege"),
        FIGHT,
        holds(lambda g: g.A.life == 21),
    ),
)
def test_a_siege(case):
    check_everywhere(case)


def test_in_a_shared_turn_anyone_but_its_protector_may_attack_it():
    start = SIEGE, play("Siege", "C")
    check_everywhere((*start, attack(by="B", Bird="Siege"), FIGHT, defense(2)), ["chieftains"])
    check_everywhere((*start, refused(attack(by="C", Golem="Siege"))), ["chieftains"])
