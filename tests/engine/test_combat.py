import pytest

from tests.engine.clicks import BEAR, asked, click, defaults_until, prompt, step, table, usual
from tests.support.made_up import creature
from tests.support.scenario import Illegal, Seat

OX = creature("Ox", "3/3")


def fight(attacker, blockers, make=table):
    g = make(A=Seat(battlefield=[attacker]), B=Seat(battlefield=blockers))
    defaults_until(g, lambda: step(g) == "attack")
    click(g.A, f"{attacker.name} attacks B")
    return g


def blocks(g, *names):
    defaults_until(g, lambda: step(g) == "block")
    click(g.B, list(names))


@pytest.mark.parametrize(
    ("evasion", "guard", "can"),
    [
        ("Flying", "", False),
        ("Flying", "Reach", True),
        ("Shadow", "", False),
        ("", "Shadow", False),
        ("Fear", "", False),
        ("Forestwalk", "", False),
        ("Islandwalk", "", True),
        ("Menace", "", False),
    ],
)
def test_a_defender_is_asked_only_if_a_block_is_possible(evasion, guard, can):
    g = fight(creature("Imp", text=evasion), [creature("Guard", text=guard), "Forest"], usual)
    click(g.B, [])  # its own attack
    assert (step(g) == "block") == can


def test_menace_needs_two_blockers_or_none():
    g = fight(creature("Imp", text="Menace"), [BEAR, OX])
    with pytest.raises(Illegal, match="fewer than 2"):
        blocks(g, "Ox")
    click(g.B, ["Ox", "Bear"])
    g.run_to("main2")
    assert g.A.graveyard == ["Imp"]


def test_a_forced_block_is_the_default_and_cannot_be_left_out():
    g = fight(creature("Lure", text="All creatures able to block this creature do so."), [BEAR, OX])
    with pytest.raises(Illegal, match="demands a block"):
        blocks(g, "Ox")
    assert len(prompt(g.B).default) == 2


def test_damage_is_shared_out_by_hand_only_when_it_cannot_kill_them_all():
    g = fight(creature("Giant", "5/9"), [BEAR, OX], usual)
    blocks(g, "Bear", "Ox")
    assert g.B.graveyard == ["Bear", "Ox"]
    g = fight(creature("Giant", "4/9"), [BEAR, OX], usual)
    blocks(g, "Bear", "Ox")
    assert (asked(g), prompt(g.A).kind) == ("A", "number")
    click(g.A, 1)
    assert g.B.graveyard == ["Ox"]


@pytest.mark.parametrize(("text", "life"), [("Trample", 18), ("Trample, deathtouch", 16)])
def test_a_trampler_assigns_lethal_damage_first(text, life):
    g = fight(creature("Giant", "5/9", text), [OX], usual)
    blocks(g, "Ox")
    assert (g.B.life, g.B.graveyard) == (life, ["Ox"])


@pytest.mark.parametrize(("text", "life"), [("Double strike", 20), ("Double strike, trample", 18)])
def test_a_double_striker_stays_blocked_when_its_blocker_dies(text, life):
    g = fight(creature("Duelist", text=text), [BEAR], usual)
    blocks(g, "Bear")
    assert (g.B.life, g.B.graveyard, g.A.graveyard) == (life, ["Bear"], [])
