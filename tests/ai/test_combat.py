import pytest

from bot.ai.combat import Fighter, best_blocks, clash
from tests.ai.table import BEAR, DRAKE, MOUSE, OGRE, attacks, blocks, creature, play_turn, table
from tests.support.scenario import Seat

WALL = creature("Wall", 0, 5, "Defender")


def fighter(id, power, toughness, *qualities):
    return Fighter(id, power, toughness, frozenset(qualities), power + toughness)


@pytest.mark.parametrize(
    ("attacker", "blocker"),
    [
        ((2, 2, ""), (2, 2, "")),
        ((2, 2, "First strike"), (2, 2, "")),
        ((3, 2, ""), (2, 2, "First strike")),
        ((2, 2, "Double strike"), (3, 4, "")),
        ((3, 3, "Double strike, trample"), (1, 2, "")),
        ((5, 5, "Trample"), (1, 1, "Deathtouch")),
        ((4, 4, "Trample, deathtouch"), (3, 3, "")),
        ((2, 2, "Indestructible"), (5, 2, "")),
    ],
)
def test_the_calculator_agrees_with_the_engine(attacker, blocker):
    g = table(
        A=Seat(battlefield=[creature("Raider", *attacker)]),
        B=Seat(battlefield=[creature("Guard", *blocker)]),
    )
    one, other = (fighter(1, p, t, *text.lower().split(", ")) for p, t, text in (attacker, blocker))
    result = clash(one, (other._replace(id=2),))
    g.A.attack({"Raider": g.B})
    g.B.block({"Guard": "Raider"})
    g.run_to("main2")
    assert (bool(result.attacker_lost), bool(result.blockers_lost), result.through) == (
        bool(g.A.graveyard),
        bool(g.B.graveyard),
        20 - g.B.life,
    )


def test_hordes_are_blocked_with_each_blocker_used_once():
    attackers = [fighter(id, 1, 1) for id in range(200)]
    found = best_blocks(attackers, [fighter(id, 2, 2) for id in range(200, 400)], 20)
    assert len(found) == len({one for party in found.values() for one in party}) == 200


def test_attacks_the_player_who_is_open():
    g = table(A=Seat(battlefield=[BEAR]), B=Seat(battlefield=[creature("Tower", 3, 5, "Defender")]))
    assert attacks(g.A) == {"Bear": g.C}


def test_only_the_flyer_attacks_into_bigger_blockers():
    tower = creature("Tower", 4, 5, "Defender")
    g = table(
        A=Seat(battlefield=[BEAR, DRAKE]), B=Seat(battlefield=[tower]), C=Seat(battlefield=[tower])
    )
    assert list(attacks(g.A)) == ["Drake"]


def test_goes_all_in_for_the_kill():
    g = table(A=Seat(battlefield=[BEAR, MOUSE, OGRE]), C=Seat(battlefield=[WALL], life=3))
    play_turn(g.A)
    assert not g.C.alive


def test_keeps_a_blocker_home_against_an_attack_already_declared():
    g = table(A=Seat(battlefield=[OGRE]), B=Seat(battlefield=[BEAR], life=4))
    g.A.attack({"Ogre": g.B})
    assert attacks(g.B) == {}


def test_keeps_a_blocker_home_against_a_player_yet_to_declare():
    g = table(A=Seat(battlefield=[BEAR], life=4), B=Seat(battlefield=[OGRE]))
    assert attacks(g.A) == {}


def test_attacks_freely_once_the_danger_has_gone_elsewhere():
    g = table(A=Seat(battlefield=[OGRE]), B=Seat(battlefield=[BEAR], life=4))
    g.A.attack({"Ogre": g.C})
    assert list(attacks(g.B)) == ["Bear"]


def test_vigilance_attacks_and_still_guards():
    g = table(
        A=Seat(battlefield=[creature("Sentry", 2, 2, "Vigilance")], life=4),
        B=Seat(battlefield=[OGRE]),
    )
    assert attacks(g.A) == {"Sentry": g.C}


def test_a_creature_that_must_attack_picks_the_safer_way():
    berserker = creature("Berserker", 2, 2, "This creature attacks each combat if able.")
    g = table(A=Seat(battlefield=[berserker], life=1), B=Seat(battlefield=[OGRE]))
    assert attacks(g.A) == {"Berserker": g.C}


def test_one_that_cannot_attack_alone_is_not_sent_alone():
    flunky = creature("Flunky", 3, 3, "This creature can't attack or block alone.")
    g = table(A=Seat(battlefield=[flunky, creature("Egg", 0, 1)]))
    assert list(attacks(g.A)) != ["Flunky"]


def defence(attackers, blockers, life=20):
    g = table(A=Seat(battlefield=attackers), B=Seat(battlefield=blockers, life=life))
    g.A.attack({card.name: g.B for card in attackers})
    return blocks(g.B)


def test_blocks_what_it_can_eat():
    assert defence([BEAR], [OGRE]) == [("Ogre", "Bear")]


def test_chump_blocks_only_to_survive():
    assert defence([OGRE], [BEAR]) == []
    assert defence([OGRE, MOUSE], [BEAR], life=4) == [("Bear", "Ogre")]


def test_gangs_up_on_a_big_attacker():
    pair = [creature("Elk", 2, 3), creature("Boar", 2, 3)]
    assert defence([OGRE], pair) == [("Boar", "Ogre"), ("Elk", "Ogre")]


def test_menace_is_blocked_by_two():
    brute = creature("Brute", 2, 2, "Menace")
    assert defence([brute], [OGRE, WALL]) == [("Ogre", "Brute"), ("Wall", "Brute")]


def test_obeys_a_demand_to_block():
    siren = creature("Siren", 5, 5, "All creatures able to block this creature do so.")
    assert defence([siren, MOUSE], [BEAR]) == [("Bear", "Siren")]


def test_does_not_block_alone_when_it_cannot():
    flunky = creature("Flunky", 3, 3, "This creature can't attack or block alone.")
    assert defence([BEAR], [flunky]) == []


def test_a_general_sends_creatures_towards_the_weaker_enemy():
    g = table(
        "teams",
        A=Seat(battlefield=[BEAR], team=1),
        B=Seat(team=1),
        C=Seat(team=2),
        D=Seat(team=2),
        E=Seat(team=2, life=5),
        F=Seat(team=1),
    )
    assert attacks(g.A) == {"Bear": g.F}
