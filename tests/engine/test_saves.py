"""Restarts, undo, and concessions in the middle of things."""

from random import Random

import pytest
from msgspec import msgpack

from bot.engine import invariants, saves
from bot.engine.effects import library
from bot.engine.prompts import Illegal, SignTreaty, Stale
from bot.engine.saves import BadSave
from bot.engine.setup import Setup
from bot.games import blank_game, load_game, new_game
from tests.engine.clicks import (
    BEAR,
    ZAP,
    answer,
    asked,
    cancel,
    click,
    concede,
    defaults_until,
    labels,
    log,
    prompt,
    restart,
    seen,
    step,
    stops,
    table,
    tool,
    usual,
)
from tests.support.made_up import creature, sorcery
from tests.support.scenario import Seat

PACK = [creature(f"Beast {number}") for number in range(9)]
ROT = sorcery("Rot", "Each opponent discards a card.")
PONDER = sorcery("Ponder", "Scry 2, then draw a card.")


def everything(g):
    return [seen(g, seat) for seat in (None, *g.seats)]


@pytest.fixture
def scrying():
    """A's spell is resolving, and has stopped to ask."""
    g = usual(A=Seat(hand=[PONDER, "Forest"], library=PACK), B=Seat(hand=["Forest"]))
    g.before = g.game.save()
    click(g.A, "Cast Ponder")
    assert g.game.is_acting
    return g


def test_a_restart_in_the_draft_keeps_picks_packs_and_buttons():
    g = usual(start="untap", **{label: Seat(library=PACK) for label in "ABCD"})
    click(g.A, "Look", "Beast 3")
    click(g.B, "Take Swamp")
    click(g.C, "Look")
    before, buttons = everything(g), [answer(g.C, "Beast 5"), answer(g.D, "Take Island")]
    restart(g)
    assert everything(g) == before
    for button in buttons:
        g.game.apply(button)
    assert [seat.hand for seat in g.seats] == [["Beast 3"], ["Swamp"], ["Beast 5"], ["Island"]]


def test_a_draft_button_outlives_a_concession_but_not_a_change_of_pack_or_turn():
    g = usual(start="untap", **{label: Seat(library=PACK) for label in "ABCD"})
    click(g.A, "Look")
    click(g.B, "Look")
    kept, changed, land = answer(g.A, "Beast 3"), answer(g.B, "Beast 3"), answer(g.C, "Take Swamp")
    concede(g.D)
    g.game.apply(land)
    tool(g.B, "mill", "B", 1)
    g.game.apply(kept)
    with pytest.raises(Stale):
        g.game.apply(changed)
    click(g.B, "Beast 3")
    defaults_until(g, lambda: (g.turn, step(g)) == (3, "draft"))
    with pytest.raises(Stale):
        g.game.apply(land)


def test_a_restart_with_a_spell_on_the_stack_and_a_target_prompt_open():
    g = table(A=Seat(hand=[ZAP, BEAR]))
    click(g.A, "Cast Bear", "Cast Zap")
    before, button = everything(g), answer(g.A, "C")
    restart(g)
    assert (everything(g), g.game.rewound, log(g)) == (before, False, [])
    g.game.apply(button)
    assert g.stack == ["Zap", "Bear"]


def test_a_restart_after_every_answer_of_a_resolution(scrying):
    g = scrying
    for said in ("Beast 0", "Top of my pack"):
        restart(g)
        click(g.A, said)
    assert (g.A.hand[-1], g.A.library[-1]) == ("Beast 1", "Beast 0")


@pytest.mark.parametrize("fails", [False, True])
def test_a_save_that_replays_differently_reopens_at_its_snapshot(scrying, monkeypatch, fails):
    g = scrying
    concede(g.C)
    old = answer(g.A, [])

    async def changed(*_):
        return 1 / 0 if fails else True

    monkeypatch.setattr(library.Scry, "resolve", changed)
    g.game = load_game(g.game.setup, g.game.save())
    assert (g.game.rewound, g.A.hand, g.C.alive) == (True, ["Ponder", "Forest"], False)
    with pytest.raises(Stale):
        g.game.apply(old)
    invariants.check(g.game)


def test_a_newer_save_is_refused_as_such(scrying):
    newer = msgpack.encode({"version": saves.VERSION + 1, "unheard of": 1})
    with pytest.raises(BadSave, match="newer release"):
        load_game(scrying.game.setup, newer)


def test_a_damaged_save_is_refused_or_harmless(scrying):
    setup, save, rng = scrying.game.setup, scrying.before, Random(1)
    sound = load_game(setup, save).state
    damaged = [b"", b"junk", save[:-9], msgpack.encode([1])]
    for _ in range(300):
        flipped = bytearray(save)
        flipped[rng.randrange(len(save))] ^= 1 << rng.randrange(8)
        damaged.append(bytes(flipped))
    refused = 0
    for data in damaged:
        try:
            assert load_game(setup, data).state == sound
        except BadSave:
            refused += 1
    assert refused > 290


def test_another_tables_save_is_refused(scrying):
    with pytest.raises(BadSave):
        blank_game(table(D=Seat()).game.setup).load(scrying.before)


def test_an_undo_drops_a_half_done_effect_and_its_buttons(scrying):
    g = scrying
    click(g.A, "Beast 0")
    button = answer(g.A, "Top of my pack")
    g.game.rewind(g.before)
    earlier = load_game(g.game.setup, g.before).state
    earlier.epoch = 1
    assert g.game.state == earlier
    click(g.A, "Cast Ponder", "Beast 0")
    with pytest.raises(Stale):
        g.game.apply(button)


def test_an_undo_to_the_middle_of_an_action_survives_a_restart(scrying):
    g = scrying
    middle, button = g.game.save(), answer(g.A, [])
    click(g.A, "Beast 0", "Top of my pack")
    g.game.rewind(middle)
    restart(g)
    assert (g.game.rewound, labels(g.A)) == (False, ["Beast 0 {0}", "Beast 1 {0}"])
    with pytest.raises(Stale):
        g.game.apply(button)


def test_an_undo_in_mid_action_reloads_when_nobody_has_set_their_stops():
    game = new_game(Setup("teams", 1, ((BEAR,) * 30,) * 3, (0, 0, 1)), strict=True)
    for _ in range(2):
        for open_now in game.prompts.values():
            game.apply(open_now.answer(1))
    for open_now in game.prompts.values():
        game.apply(open_now.answer(0))
    assert game.is_acting
    game.rewind(game.save())
    assert not load_game(game.setup, game.save()).rewound


def test_an_undo_clears_standing_passes_and_keeps_stops():
    g = usual(A=Seat(hand=["Forest"], battlefield=[BEAR]), B=Seat(hand=["Forest"]), C=Seat([BEAR]))
    click(g.C, "Cast Bear", "Then end")
    click(g.A, "End my turn")
    save = g.game.save()
    stops(g.B, pay_by_hand=True)
    click(g.B, "End my turn")
    assert (g.turn, g.active) == (3, g.B)
    g.game.rewind(save)
    assert (g.turn, g.active, seen(g, g.B).stops.pay_by_hand) == (2, g.A, True)
    click(g.B, "To combat")
    click(g.C, "To combat")
    assert (asked(g), step(g)) == ("A", "attack")
    defaults_until(g, lambda: g.turn == 3)
    assert g.active == g.B


def test_an_undo_rerolls_neither_shuffles_nor_dice():
    g = table(A=Seat(library=PACK))
    save = g.game.save()

    def fortune():
        log(g)
        tool(g.A, "shuffle", "A")
        tool(g.A, "draw", "A", 1, "Top")
        tool(g.A, "roll", "Roll", 1000)
        assert sum(event.reveals for event in g.game.events) == 3
        return g.A.hand, g.A.library, log(g)

    first = fortune()
    g.game.rewind(save)
    tool(g.B, "roll", "Flip")
    assert fortune() == first


def test_an_undo_past_a_death_brings_the_player_back_whole():
    g = usual(A=Seat(battlefield=[BEAR]), B=Seat(["Shaggy Longhorn"], ["Forest"], PACK, life=2))
    save, before = g.game.save(), seen(g, g.B).seats
    click(g.A, "Bear attacks B")
    assert not g.B.alive
    g.game.rewind(save)
    assert seen(g, g.B).seats == before
    click(g.A, [])
    assert asked(g) == "ABC"


def test_an_undo_never_takes_back_a_concession(scrying):
    g = scrying
    concede(g.C)
    g.game.rewind(g.before)
    assert (g.C.alive, asked(g)) == (False, "A")
    g.game.rewind(g.before)
    defaults_until(g, lambda: step(g) == "draft")
    assert asked(g) == "AB"


def test_the_next_player_is_asked_at_once_when_a_blocker_concedes():
    guards = {label: Seat(battlefield=[creature("Wall", "0/4", "Defender")]) for label in "BC"}
    g = usual(A=Seat(battlefield=[BEAR, creature("Ox")]), **guards)
    click(g.A, ["Bear attacks B", "Ox attacks C"])
    concede(g.B)
    assert (asked(g), labels(g.C)) == ("C", ["Wall blocks Ox 2/2 (A, tapped)"])


@pytest.mark.parametrize("finishes", [True, False])
def test_a_concession_waits_for_a_half_made_play(finishes):
    g = usual(A=Seat(hand=[ZAP, "Forest"]))
    click(g.A, "Cast Zap")
    button = answer(g.A, "B")
    concede(g.C)
    restart(g)
    g.game.apply(button) if finishes else cancel(g.A)
    assert (g.C.alive, g.B.life, asked(g)) == (False, 18 if finishes else 20, "A")


def test_when_all_the_others_concede_during_a_play_there_is_one_result():
    g = usual(A=Seat(hand=[ZAP], life=2))
    click(g.A, "Cast Zap")
    concede(g.B)
    concede(g.C)
    click(g.A, "A")
    assert (g.winners, log(g)[-3:]) == ([g.A], ["B concedes.", "C concedes.", "A wins!"])
    with pytest.raises(Stale, match="over"):
        concede(g.A)


def test_a_players_own_half_made_play_goes_with_them():
    g = usual(A=Seat(hand=[ZAP]))
    click(g.A, "Cast Zap")
    log(g)
    concede(g.A)
    assert (log(g)[0], g.B.life, asked(g)) == ("A concedes.", 20, "BC")


def test_a_player_who_concedes_in_mid_action_takes_defaults_and_leaves_as_it_ends():
    g = usual(A=Seat(hand=[ROT]), B=Seat(hand=PACK[:2]), C=Seat(hand=PACK[:2]))
    click(g.A, "Cast Rot")
    concede(g.B)
    assert (asked(g), g.B.alive) == ("C", True)
    with pytest.raises(Illegal, match="out of this game"):
        concede(g.B)
    click(g.C, "Beast 1")
    assert (g.B.alive, g.C.graveyard) == (False, ["Beast 1"])


def test_a_treaty_in_mid_action_ends_the_game_with_every_card_kept(scrying):
    g = scrying
    g.game.apply(SignTreaty())
    assert (g.game.outcome.result, prompt(g.A), len(g.A.keeps)) == ("treaty", None, 10)
    invariants.check(g.game)
