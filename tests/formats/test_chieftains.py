"""Section 1 of the rules. Test names start with the rule's number."""

import pytest

from bot.ai.simulation import deal
from bot.cards.card import BASIC_LANDS
from bot.cards.starter import starter_set
from bot.engine import invariants
from bot.engine.events import events_for
from bot.engine.prompts import SignTreaty
from bot.engine.visibility import view
from bot.errors import Refusal
from bot.games import new_game
from tests.engine.clicks import (
    BEAR,
    ZAP,
    asked,
    click,
    concede,
    defaults_until,
    labels,
    log,
    prompt,
    seen,
    step,
    table,
    tool,
    usual,
)
from tests.support.made_up import card, creature, sorcery
from tests.support.scenario import Illegal, Seat

OX, ELK, YAK = creature("Ox", "3/3"), creature("Elk"), creature("Yak")


def opened(seed=1, players=4):
    return new_game(deal(starter_set(), "chieftains", players, seed), strict=True)


@pytest.mark.parametrize("players", [2, 7])
def test_1_1_three_to_six_play(players):
    with pytest.raises(Refusal, match="3 to 6"):
        opened(players=players)


def test_1_2_the_opening_hand_is_one_public_land_that_is_no_draw():
    game = opened()
    for open_now in game.prompts.values():
        assert [option.value for option in open_now.options] == list(BASIC_LANDS)
        game.apply(open_now.answer(1))
    for seat in range(4):
        own = view(game, seat).seats[seat]
        assert (own.life, [card.name for card in own.hand], own.keeps) == (20, ["Island"], ())
    public = events_for(game.events, None)
    assert [event.name for event in public if event.kind == "move"] == ["Island"] * 4
    assert "draw" not in [event.kind for event in public]


def test_1_3_any_seat_can_be_the_first_chieftain():
    assert {opened(seed).state.active for seed in range(30)} == {0, 1, 2, 3}


@pytest.mark.parametrize("when", ["upkeep", "end step"])
def test_1_4_step_triggers_resolve_in_succession(when):
    text = f"At the beginning of your {when}, you gain 1 life."
    seats = {label: Seat(battlefield=[creature(label * 2, text=text)]) for label in "ABC"}
    g = table(**seats)
    if when == "end step":
        g.next_turn()
    g.run_to(when.split()[0])
    assert (g.active, g.stack) == (g.B, ["BB", "CC", "AA"])


def test_1_5_packs_are_shuffled_as_they_pass():
    pack = [creature(f"Beast {number}") for number in range(12)]
    g = table(A=Seat(library=pack))
    order = g.A.library
    g.next_turn()
    assert sorted(g.B.library) == sorted(order)
    assert g.B.library != order


def test_1_5_uneven_and_empty_packs_go_on_passing():
    g = usual(start="untap", A=Seat(library=[OX, ELK, YAK]), C=Seat(library=[BEAR]))
    tool(g.A, "mill", "A", 1)
    sizes = []
    for turn in range(2, 5):
        defaults_until(g, lambda turn=turn: (g.turn, step(g)) == (turn, "draft"))
        sizes.append([len(seat.library) for seat in g.seats])
        for seat in g.seats:
            if seat.library:
                click(seat, "Look")
            click(seat, labels(seat)[0])
            invariants.check(g.game)
    assert sizes == [[2, 0, 1], [0, 1, 0], [0, 0, 0]]


def test_1_5_a_concession_in_place_of_the_last_pick_ends_the_draft_once():
    packs = dict(zip("ABCD", (OX, ELK, YAK, BEAR), strict=True))
    g = usual(start="untap", **{label: Seat(library=[c, c]) for label, c in packs.items()})
    for seat in (g.A, g.C, g.D):
        click(seat, "Look", packs[seat.label].name)
    click(g.B, "Look")
    concede(g.B)
    assert [seat.library for seat in g.seats] == [["Bear"], [], ["Ox"], ["Yak"]]
    assert [seat.hand for seat in g.seats] == [["Ox"], [], ["Yak"], ["Bear"]]
    assert g.B.keeps == ["Elk", "Elk"]


def test_1_6_two_picks_from_a_pack_of_one_is_one():
    g = usual(start="untap", turn=1, options={"two_picks": True}, A=Seat(library=[OX]))
    click(g.A, "Look")
    assert (prompt(g.A).least, prompt(g.A).most) == (1, 1)


def test_1_7_loyalty_abilities_and_priority_follow_the_window():
    walker = card("Sage", "{0}", "Planeswalker", "[+1]: You gain 1 life.", "3")
    g = table(B=Seat(battlefield=[walker]))
    with pytest.raises(Illegal):
        g.B.activate("Sage")
    g.run_to("main1", g.B)
    g.B.activate("Sage")
    g.resolve()
    assert (g.game.state.priority, g.card("Sage").counters) == (1, {"loyalty": 4})


def test_1_8_a_later_attacker_sees_earlier_ones_and_may_attack_a_planeswalker():
    walker = card("Sage", "{0}", "Planeswalker", "[+1]: You gain 1 life.", "5")
    g = usual(A=Seat(battlefield=[BEAR, walker]), B=Seat(battlefield=[OX]))
    click(g.A, "To combat", "Bear attacks C")
    assert (asked(g), seen(g, g.B).seats[0].battlefield[0].attacking) == ("B", 2)
    click(g.B, "Ox attacks Sage")
    assert (g.card("Sage").counters, g.A.life) == ({"loyalty": 2}, 20)


def test_1_12_a_packs_size_is_public_and_its_cards_are_not_even_its_holders_to_see():
    g = table(A=Seat(library=[OX, ELK]))
    assert seen(g).seats[0].library_size == 2
    assert "Elk" not in repr(seen(g, g.A))


def test_1_13_the_source_is_chosen_unseen_and_an_empty_pack_loses_nobody():
    study = sorcery("Study", "Draw two cards.")
    g = table(A=Seat(hand=[study, study], library=[OX]))
    click(g.A, "Cast Study")
    defaults_until(g, lambda: g.game.is_acting)
    assert "Ox" not in repr(seen(g, g.A))
    click(g.A, "Top of my pack")
    g.A.will("Swamp", "Island")
    g.A.cast("Study")
    g.resolve()
    assert (g.A.hand, g.A.alive) == (["Ox", "Swamp", "Island"], True)


def test_1_14_a_search_for_a_basic_land_shows_no_pack():
    g = usual(A=Seat(hand=["Claim New Pasture"], battlefield=["Forest"] * 2, library=[OX]))
    click(g.A, "Cast Claim")
    assert labels(g.A) == [f"{name} (pile)" for name in BASIC_LANDS]
    assert "Ox" not in repr((seen(g, g.A), g.game.events))


def test_1_14_scrying_sees_the_pack_alone():
    g = usual(A=Seat(hand=[sorcery("Peek", "Scry 3.")], library=[OX]))
    click(g.A, "Cast Peek")
    assert labels(g.A) == ["Ox {0}"]


def test_1_14_revealing_until_a_land_may_end_with_a_pile_land():
    text = (
        "Reveal cards from the top of your library until you reveal a land card. Put that card "
        "onto the battlefield and the rest on the bottom of your library in a random order."
    )
    g = table(A=Seat(hand=[sorcery("Dig", text)], library=[OX, ELK]))
    g.A.will("Swamp")
    g.A.cast("Dig")
    g.resolve()
    assert (g.A.battlefield, sorted(g.A.library)) == (["Swamp"], ["Elk", "Ox"])


def test_1_16_a_card_milled_from_a_pack_is_taken_by_its_holder():
    g = table(A=Seat(hand=[sorcery("Grind", "Target player mills a card.")]), B=Seat(library=[OX]))
    g.A.cast("Grind", targets=[g.B])
    g.resolve()
    assert (g.B.graveyard, g.B.keeps) == (["Ox"], ["Ox"])


def test_1_17_until_your_next_turn_lasts_until_you_are_chieftain():
    hex = sorcery("Hex", "Until your next turn, target creature gets -2/-0.")
    g = table(A=Seat(hand=[hex]), B=Seat(battlefield=[OX]))
    g.A.cast("Hex", targets=["Ox"])
    powers = []
    for _ in range(3):
        g.next_turn()
        powers.append(g.card("Ox").power)
    assert powers == [1, 1, 3]


def test_1_17_combat_on_your_turn_is_the_chieftains():
    g = table(B=Seat(battlefield=["Grandmother Rowan"]))
    powers = []
    for _ in range(3):
        g.run_to("main2")
        powers.append(g.card("Grandmother Rowan").power)
        g.next_turn()
    assert powers == [3, 4, 4]


def test_1_18_a_saga_advances_in_every_turn_as_its_players_window_opens():
    g = table(C=Seat(hand=["Feud Without End"], battlefield=["Swamp"] * 3))
    g.run_to("main1", g.C)
    g.C.cast("Feud Without End")
    g.next_turn()
    assert g.card("Feud Without End").counters == {"lore": 1}
    g.run_to("main1", g.C)
    assert (g.active, g.card("Feud Without End").counters) == (g.B, {"lore": 2})


def test_1_19_attacking_alone_counts_one_players_creatures_and_attacking_counts_all():
    loner = creature("Loner", text="Whenever this creature attacks alone, you gain 1 life.")
    horn = card("Horn", "{0}", "Enchantment", "Attacking creatures get +1/+0.")
    g = table(A=Seat(battlefield=[BEAR]), B=Seat(battlefield=[loner]), C=Seat(battlefield=[horn]))
    g.A.attack({"Bear": g.C})
    g.B.attack({"Loner": g.C})
    g.run_to("main2")
    assert (g.B.life, g.C.life) == (21, 14)


def test_1_21_the_token_skips_players_who_are_out():
    g = table(D=Seat())
    concede(g.B)
    concede(g.A)
    g.next_turn()
    assert g.active == g.C


def test_1_22_a_treaty_is_suggested_after_a_quiet_round_with_empty_packs():
    g = table(A=Seat(hand=[ZAP]))
    suggested = []
    for _ in range(4):
        g.next_turn()
        suggested.append(seen(g).stalled)
    assert suggested == [False, False, False, True]
    g.A.cast("Zap", targets=[g.B])
    g.resolve()
    assert not seen(g).stalled


@pytest.mark.parametrize(("gained", "stalled"), [(0, False), (1, True), (2, True)])
def test_1_22_life_that_is_lost_and_gained_back_is_no_progress(gained, stalled):
    text = f"At the beginning of your upkeep, you lose 1 life, then you gain {gained} life."
    g = table(A=Seat(battlefield=[creature("Leech", text=text)]))
    for _ in range(5):
        g.next_turn()
    assert seen(g).stalled == stalled


def test_1_22_no_treaty_is_suggested_and_no_sudden_death_comes_while_a_pack_has_cards():
    g = table(options={"empty_packs": "sudden-death"}, A=Seat(library=[OX]))
    for _ in range(5):
        g.next_turn()
    assert (seen(g).stalled, g.A.life) == (False, 20)


def test_1_22_sudden_death_takes_more_each_upkeep():
    g = table(options={"empty_packs": "sudden-death"}, A=Seat(life=6), B=Seat(life=6))
    lives = []
    while not g.over:
        g.next_turn()
        lives.append(g.C.life)
    assert (lives, g.winners) == ([19, 17, 14], [g.C])


def test_1_22_and_1_23_a_treaty_is_a_draw_in_which_everyone_keeps_their_pack():
    g = table(A=Seat(hand=["Forest", BEAR], library=[OX]))
    tool(g.A, "token", "Food", "A", 1)
    g.game.apply(SignTreaty())
    assert (g.winners, g.A.keeps) == ([], ["Bear", "Ox"])
    assert log(g)[-1] == "The treaty is signed: the game is a draw."


def test_1_17_day_and_night_follow_the_chieftains_spells():
    dawn = creature("Dawn", text="If it's neither day nor night, it becomes day as Dawn enters.")
    g = table(A=Seat(hand=[dawn]), C=Seat(hand=[ZAP, ZAP]))
    g.A.cast("Dawn")
    g.next_turn()
    assert seen(g).daytime == "day"
    for _ in range(2):
        g.C.cast("Zap", targets=[g.A])
    g.next_turn()
    assert seen(g).daytime == "night"
