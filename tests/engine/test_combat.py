from random import Random

import pytest

from bot.ai.player import choose
from bot.engine.visibility import view
from tests.engine.clicks import BEAR, asked, click, defaults_until, prompt, step, table, usual
from tests.support.made_up import creature
from tests.support.scenario import Illegal, Scenario, Seat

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


def crowd(size, attacker="", blocker="", others=()):
    """`size` Rats attack B, who has as many Cats."""
    rats, cats = creature("Rat", "1/1", attacker), creature("Cat", "1/2", blocker)
    g = Scenario(
        "chieftains",
        A=Seat(battlefield=[rats] * size),
        B=Seat(battlefield=[*[cats] * size, *others], life=1000),
        C=Seat(),
    )
    g.run_to("attack")
    prompt = g.game.prompts[0]
    g.give(prompt.answer(*(at for at, o in enumerate(prompt.options) if o.target == 1)))
    g.run_to("block", g.B)
    return g, g.game.prompts[1]


def test_alike_creatures_are_one_option_with_a_count():
    g, prompt = crowd(256)
    assert [(o.count, len(o.things), len(o.targets)) for o in prompt.options] == [(256,) * 3] * 2
    with pytest.raises(Illegal):
        g.game.submit(prompt.answer(*[0] * 256, 1))
    g.give(prompt.answer(*[0] * 200, 1, 1))
    g.run_to("main2")
    assert (g.B.life, len(g.A.graveyard), g.B.graveyard) == (944, 200, [])


def test_a_crowd_blocks_menace_in_twos():
    g, prompt = crowd(12, "Menace")
    with pytest.raises(Illegal, match="fewer than 2"):
        g.game.submit(prompt.answer(0, 0, 0))
    g.give(prompt.answer(*[0] * 6))
    g.run_to("main2")
    assert g.B.life == 991


def test_a_crowd_that_must_block_does_so_by_default():
    g, prompt = crowd(12, "Menace", "This creature blocks each combat if able.")
    with pytest.raises(Illegal, match="demands a block"):
        g.game.submit(prompt.answer(0, 0))
    g.run_to("main2")
    assert g.B.life == 994


def test_one_that_differs_stands_apart_from_the_crowd():
    g, prompt = crowd(12, others=[creature("Cat", "5/5")])
    assert [o.count for o in prompt.options] == [12, 12, 1, 1]
    g.B.block({"Cat#13": "Rat", "Cat#2": "Rat#5", "Cat#3": "Rat#5"})
    g.run_to("main2")
    assert (g.B.life, len(g.A.graveyard)) == (990, 2)


def test_a_computer_player_blocks_with_a_crowd():
    g, _ = crowd(30)
    g.give(choose(view(g.game, 1), Random(1)))
    g.run_to("main2")
    assert (g.B.life, len(g.A.graveyard)) == (1000, 30)
