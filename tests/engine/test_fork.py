"""A fork is the same whatever is hidden from its seat, and can be played on."""

from random import Random

import pytest
from msgspec import structs

from bot.ai.simulation import Tally, answer_at_random, deal, play_out
from bot.engine import saves
from bot.engine.fork import fork
from bot.engine.visibility import view
from bot.games import blank_game, new_game
from tests.engine.clicks import BEAR, ZAP, asked, click, stops, usual
from tests.support.cards import load_set
from tests.support.made_up import creature, instant, sorcery
from tests.support.scenario import Seat

POOL = [creature(f"Stranger {number}") for number in range(5)]
PACK = [creature(f"Beast {number}") for number in range(4)]
OTHERS = [instant(f"Secret {number}", "You gain 1 life.", "{9}") for number in range(4)]


def whole(game, seat=0, pool=POOL):
    twin = fork(game, seat, 7, pool)
    return twin.setup, twin.state, view(twin, seat)


def reseeded(g, seed):
    g.game.setup = structs.replace(g.game.setup, seed=seed)
    return g


@pytest.mark.parametrize("pool", [POOL, ()], ids=["a pool", "the cards seen"])
def test_hands_packs_and_the_seed_make_no_difference(pool):
    def table(hand, pack, seed):
        own = Seat(hand=[BEAR], library=pack)
        return reseeded(usual(A=own, B=Seat(hand=hand, library=pack[::-1])), seed).game

    first, second = table(PACK[:2], PACK, 1), table(OTHERS[:2], OTHERS, 2)
    Random(1).shuffle(second.player(0).library)
    assert whole(first, pool=pool) == whole(second, pool=pool)
    assert "Beast 0" not in repr(whole(first, pool=pool))
    assert view(fork(first, 0, 7, pool), 0).seats == view(first, 0).seats


def test_a_pile_land_in_a_hand_is_replaced_too():
    games = [usual(A=Seat(hand=[BEAR]), B=Seat(hand=[card])).game for card in ("Forest", ZAP)]
    hands = [view(fork(game, 0, 7, POOL), 1).seats[1].hand for game in games]
    assert hands[0] == hands[1] and hands[0][0].printed in POOL


def test_a_face_down_card_is_replaced_for_all_but_its_controller():
    def table(name):
        morph = creature(name, "5/5", "Morph {9}", "{9}")
        g = usual(A=Seat(hand=[morph, "Forest"], battlefield=["Plains"] * 3), B=Seat(hand=[BEAR]))
        click(g.A, f"Cast {name}")
        assert g.game.obj(g.game.state.battlefield[-1]).face_down
        return g.game

    first, second = table("Sphinx"), table("Hydra")
    assert whole(first, 1) == whole(second, 1)
    assert "Sphinx" not in repr(whole(first, 1))
    assert "Sphinx" in repr(view(fork(first, 0, 7), 0))


def test_picks_plans_and_stops_of_others_make_no_difference():
    def table(*clicks, **wishes):
        seats = {label: Seat(library=PACK, hand=["Forest"]) for label in "ABC"}
        g = usual(start="untap", **seats)
        stops(g.B, **wishes)
        click(g.B, *clicks)
        return g.game

    forks = [
        whole(table()),
        whole(table("Look", "Beast 1", "Cast Beast 1", "Then end")),
        whole(table("Take and play Swamp", muted=("Zap",))),
    ]
    assert forks[0] == forks[1] == forks[2]


def test_who_else_could_respond_makes_no_difference():
    def table(held):
        sweep = sorcery("Sweep", "Destroy all creatures.")
        g = usual(A=Seat([sweep]), B=Seat([held], [BEAR]), C=Seat([ZAP], [BEAR]))
        click(g.A, "Cast Sweep")
        return g

    first, second = table(ZAP), table(OTHERS[0])
    assert (asked(first), asked(second)) == ("BC", "C")
    assert whole(first.game, 2) == whole(second.game, 2)
    click(first.B, "Cast Zap")  # and has yet to aim it
    assert whole(first.game, 2) == whole(second.game, 2)


def test_in_the_middle_of_an_action_it_keeps_what_the_seat_has_seen():
    def table(rest):
        peek = sorcery("Peek", "Scry 2.")
        g = usual(A=Seat(hand=[peek], library=[*PACK[:2], *rest]))
        click(g.A, "Cast Peek")
        return g.game

    first, second = table(PACK[2:]), table(OTHERS[:2])
    assert whole(first) == whole(second)
    assert [option.card.name for option in fork(first, 0, 7).prompts[0].options] == [
        "Beast 0",
        "Beast 1",
    ]


def with_hidden_cards_moved(game, seat, rng):
    """The same game, but that the others' hands and all libraries hold each other's cards."""
    state = saves.copy_of(game.state)
    public = {past.obj.card for past in state.past.values() if past.obj.zone != "hand"}
    hidden = [
        obj
        for obj in state.objects.values()
        if obj.kind == "card"
        and obj.card not in public
        and (obj.zone == "library" or (obj.zone == "hand" and obj.owner != seat))
    ]
    for obj, card in zip(hidden, rng.sample([o.card for o in hidden], len(hidden)), strict=True):
        obj.card = card
    other = blank_game(structs.replace(game.setup, seed=rng.randrange(99)))
    other.resume(state)
    return other


@pytest.mark.parametrize(("code", "seed"), [("starter", 1), ("DTK", 2)])
def test_all_through_a_game_a_fork_asks_the_same_and_plays_to_the_end(code, seed):
    game, rng = new_game(deal(load_set(code), "chieftains", 3, seed), strict=True), Random(seed)
    same = compared = 0
    while not game.outcome and game.state.turn < 14:
        prompt = next(iter(game.prompts.values()))
        if prompt.kind in ("priority", "attack", "block", "choose") and not game.state.manual:
            twin = fork(game, prompt.seat, 7)
            again = twin.prompts.get(prompt.seat)
            compared += 1
            same += bool(again) and again.options == prompt.options
            if not game.is_acting:
                other = with_hidden_cards_moved(game, prompt.seat, rng)
                assert whole(other, prompt.seat) == whole(game, prompt.seat)
        answer_at_random(game, prompt, rng)
    assert same >= 0.95 * compared > 20
    play_out(twin, ["quick"], Tally())
    assert twin.outcome
