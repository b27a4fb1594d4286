"""A decision's work is bounded. It is counted here in function calls, which no price can bend."""

import sys
from random import Random

import pytest

from bot.ai import search
from bot.ai.budget import Budget
from bot.ai.player import choose
from bot.ai.position import EFFORT
from bot.engine.fork import fork
from bot.engine.meter import Halt
from bot.engine.visibility import view
from tests.ai.table import BEAR, DRAKE, OGRE, ZAP, card, creature, table
from tests.support.scenario import Seat

STEPS = 300
CALLS_A_STEP = 1200  # about twice what is usual
LANDS = ["Mountain"] * 12
SPELLS = {
    "three targets": "\n".join(["Target creature gets +1/+1 until end of turn."] * 3),
    "a price for each target": "This spell costs {1} more to cast for each target beyond the "
    "first.\nSpell deals X damage divided evenly, rounded down, among any number of targets.",
    "a long chain of questions": "Spell deals 30 damage divided as you choose among any number "
    "of targets.",
    "one huge action": "Create 900 1/1 red Goblin creature tokens.",
    "a target and all the rest": "Target creature gets +2/+2 until end of turn. Each other "
    "creature gets -1/-1 until end of turn.",
}
WARDEN = creature("Warden", 1, 1, "Whenever another creature enters, you gain 1 life.")


def army(size):
    return [creature(f"Soldier {n}", 1 + n % 5, 1 + n // 5 % 6) for n in range(size)]


def counted(function, *arguments):
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event == "call"

    sys.setprofile(count)
    try:
        return function(*arguments), calls
    finally:
        sys.setprofile(None)


def holding(text, size, own=()):
    spell = card("Spell", "Instant", "{X}{R}" if " X " in text else "{R}", text)
    others = Seat(battlefield=army(size))
    g = table(A=Seat([spell], [*LANDS, *own, *army(size)]), B=others, C=others)
    assert not g.game.abilities(g.game.player(0).hand[0]).manual
    return g.game


def cast(game):
    prompt = game.prompts[0]
    return prompt.answer([option.kind for option in prompt.options].index("cast"))


@pytest.mark.parametrize("text", SPELLS.values(), ids=SPELLS)
def test_no_decision_about_a_spell_is_much_more_work_than_the_budget(text):
    game = holding(text, 12, [WARDEN] * 20)
    assert counted(search.choose, game, 0, Random(1), STEPS)[1] < STEPS * CALLS_A_STEP
    if "target" in text:
        game.apply(cast(game))
        assert game.half_made
        assert counted(search.choose, game, 0, Random(1), STEPS)[1] < STEPS * CALLS_A_STEP


def test_a_rule_of_thumb_weighs_only_the_likeliest_of_very_many_targets():
    text = "Destroy target creature. Each other creature gets -0/-1 until end of turn."
    game = holding(text, 80)
    game.apply(cast(game))
    answer, calls = counted(choose, view(game, 0), Random(1))
    victim = game.prompts[0].options[answer.picks[0]].card
    assert (victim.controller != 0, victim.power, victim.toughness) == (True, 5, 6)
    assert calls < EFFORT * CALLS_A_STEP


@pytest.mark.parametrize("text", ["Defender", "This creature attacks each combat if able."])
def test_a_rule_of_thumb_weighs_only_so_many_attacks(text):
    own = [*army(11), *[creature("Goblin", 1, 1, text)] * 300]
    g = table(A=Seat(battlefield=own), B=Seat(battlefield=army(11)), C=Seat(battlefield=army(11)))
    g.run_to("attack", g.A)
    answer, calls = counted(choose, view(g.game, 0), Random(1))
    g.game.apply(answer)
    assert calls < 3 * EFFORT * CALLS_A_STEP  # none of a horde's fights is cached


def test_with_no_steps_the_rule_of_thumb_answers():
    g = table(A=Seat([ZAP], ["Mountain", BEAR, OGRE]), B=Seat(battlefield=[DRAKE]))
    usual = choose(view(g.game, 0), Random(1))
    assert search.choose(g.game, 0, Random(1), steps=0) == usual
    assert search.choose(g.game, 0, Random(1)) != usual


def test_a_meter_halts_a_fork_within_one_action_and_no_ability_is_blamed():
    game = holding(SPELLS["one huge action"], 0, [WARDEN] * 8)
    game.strict = False
    twin = fork(game, 0, 1, meter=Budget(100).charge)
    with pytest.raises(Halt):
        twin.apply(cast(twin))
        twin.apply(twin.prompts[0].default_answer())
    assert twin.resolving and not twin.state.broken
    assert game.meter is None


def test_a_replay_costs_more_with_each_answer_so_far():
    game, costs = holding(SPELLS["three targets"], 3), []
    game.apply(cast(game))
    for _ in range(3):
        twin = fork(game, 0, 1, meter=(budget := Budget(1000)).charge)
        before = budget.left
        twin.branch()
        costs.append(before - budget.left)
        game.apply(game.prompts[0].default_answer())
    assert 0 < costs[0] < costs[1] < costs[2]
