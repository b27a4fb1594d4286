"""Mistakes that a person would notice at once. Where a test takes `player`, neither makes it."""

from random import Random

import pytest
from msgspec import structs

from bot.ai import search
from bot.ai.budget import Budget
from bot.ai.player import choose
from bot.engine.prompts import SetStops
from bot.engine.state import Stops
from bot.engine.visibility import view
from tests.ai.table import BEAR, DRAKE, GROW, MOUSE, OGRE, SLAY, ZAP, card, creature, table
from tests.support.scenario import Seat


def strong(game, seat):
    return search.choose(game, seat, Random(1))


def quick(game, seat):
    return choose(view(game, seat), Random(1))


both = pytest.mark.parametrize("player", [quick, strong])


def play(seat, player, until=None):
    """To the end of the turn, with the usual stops. The others do as little as they can."""
    game, turn = seat.g.game, seat.g.turn
    for other in game.in_succession():
        game.apply(SetStops(other, Stops()))
    casts = []
    for _ in range(200):
        if game.outcome or game.state.turn > turn or (until and until()):
            return casts
        prompt = game.prompts.get(seat.seat) or next(iter(game.prompts.values()))
        answer = player(game, seat.seat) if prompt.seat == seat.seat else prompt.default_answer()
        if prompt.kind == "priority" and prompt.options[answer.picks[0]].kind == "cast":
            casts.append((prompt.options[answer.picks[0]].card.name, game.state.slot.step))
        game.apply(answer)
    raise AssertionError("The computer player goes round in circles")


@both
@pytest.mark.parametrize(
    "text",
    [
        "Target opponent may sacrifice a creature. If they don't, they lose 3 life.",
        "Each opponent loses 3 life unless they sacrifice a creature.",
        "Toll deals 3 damage to target player unless that player sacrifices a creature.",
    ],
)
@pytest.mark.parametrize(("life", "kept"), [(35, True), (3, False)])
def test_it_takes_three_damage_rather_than_sacrifice_its_commander(player, text, life, kept):
    legend = creature("Chief", 3, 3, supertypes=("Legendary",))
    toll = card("Toll", "Sorcery", "{0}", text)
    g = table("commander", A=Seat(hand=[toll]), B=Seat(battlefield=[legend], life=life))
    g.game.player(1).commander = g.game.obj(g.game.state.battlefield[0]).card
    g.A.cast("Toll", [g.B] if "arget" in text else [])
    play(g.B, player, lambda: not g.stack and not g.game.is_acting)
    assert (g.B.battlefield, g.B.life) == ((["Chief"], life - 3) if kept else ([], life))


@both
@pytest.mark.parametrize(
    "victims", [[], [card("Idol", "Enchantment", "{5}", "Creatures you control get +2/+2.")]]
)
def test_it_evokes_only_for_a_gain(player, victims):
    text = "When Wisp enters, destroy target enchantment.\nEvoke {W}"
    wisp = creature("Wisp", 3, 3, text, "{4}{W}")
    g = table(A=Seat([wisp], ["Plains"]), B=Seat(battlefield=[*victims, OGRE, OGRE]))
    play(g.A, player)
    assert (g.A.hand, g.B.graveyard) == (([], ["Idol"]) if victims else (["Wisp"], []))


@both
@pytest.mark.parametrize(
    ("victim", "dies"), [(creature("Wall", 0, 7, "Defender"), False), (DRAKE, True)]
)
def test_it_keeps_removal_from_a_harmless_wall(player, victim, dies):
    g = table(A=Seat([SLAY], ["Swamp"]), B=Seat(battlefield=[victim]))
    play(g.A, player)
    assert bool(g.B.graveyard) == dies


@both
@pytest.mark.parametrize(("lands", "countered"), [(4, True), (7, False)])
def test_it_holds_a_counterspell_whose_tax_can_be_paid(player, lands, countered):
    leak = card("Leak", "Instant", "{U}", "Counter target spell unless its controller pays {3}.")
    g = table(A=Seat([OGRE], ["Forest"] * lands), B=Seat([leak], ["Island"]))
    g.A.cast("Ogre")
    play(g.B, player, lambda: not g.stack)
    assert (g.B.hand, g.A.graveyard) == (([], ["Ogre"]) if countered else (["Leak"], []))


@pytest.mark.parametrize(
    ("text", "blockers"),
    [
        ("Creatures you control get +2/+0 until end of turn.", []),
        ("Target creature can't block this turn.", [OGRE]),
        ("Tap target creature.", [OGRE]),
        ("Spell deals 2 damage to target player.", []),
    ],
)
def test_it_finds_the_win_that_needs_a_spell(text, blockers):
    spell = card("Spell", "Sorcery", "{R}", text)
    life = 4 if blockers else 6
    foe = Seat(battlefield=blockers, life=life)
    g = table(A=Seat([spell], ["Mountain", BEAR, BEAR]), B=foe, C=Seat(life=1))
    g.C.concede()
    play(g.A, strong)
    assert g.winners == [g.A]


@both
@pytest.mark.parametrize(
    "text",
    [
        "Whenever a creature attacks, you may have it get +2/+2 until end of turn.",
        "Whenever a creature attacks, you may put a +1/+1 counter on target attacking creature.",
        "{0}: Target attacking creature gains double strike until end of turn.",
    ],
)
def test_it_does_not_help_an_attacker(player, text):
    g = table(
        A=Seat(battlefield=[BEAR]), B=Seat(battlefield=[card("Drum", "Artifact", "{1}", text)])
    )
    g.A.attack({"Bear": g.B})
    play(g.B, player)
    assert g.B.life == 18


@pytest.mark.parametrize("lands", [["Forest", "Forest"], ["Plains", "Plains"]])
def test_it_takes_the_colour_that_its_hand_needs(lands):
    hand = [creature("Angel", 4, 4, "Flying", "{1}{W}{G}")]
    g = table(start="untap", turn=6, A=Seat(hand, lands, [MOUSE] * 3))
    g.run_to("draft")
    (pick,) = strong(g.game, 0).picks
    assert {g.game.prompts[0].options[pick].value, *lands} == {"Plains", "Forest"}


def test_it_takes_no_land_before_it_knows_what_for():
    g = table(start="untap", A=Seat(battlefield=["Forest", "Forest"], library=[OGRE] * 9))
    g.run_to("draft")
    assert g.game.prompts[0].options[strong(g.game, 0).picks[0]].kind == "look"


@pytest.mark.parametrize("cost", ["{U}{U}{U}{B}{B}", "{9}{G}", "{C}{C}"])
def test_it_picks_what_it_can_cast(cost):
    pack = [creature("Titan", 6, 6, cost=cost), OGRE]
    g = table(start="untap", turn=8, A=Seat(battlefield=["Forest"] * 4, library=pack))
    play(g.A, strong, lambda: g.A.hand)
    assert g.A.hand == ["Ogre"]


def test_it_keeps_an_instant_for_combat():
    g = table(A=Seat([ZAP], ["Mountain"]), B=Seat(battlefield=[DRAKE]))
    assert play(g.A, strong, lambda: g.game.state.slot.step == "attack") == []
    g.B.attack({"Drake": g.A})
    ((name, step),) = play(g.A, strong)
    assert (name, g.B.graveyard, g.A.life) == ("Zap", ["Drake"], 20)
    assert step in ("attacked", "blocked")


def test_it_keeps_mana_up_for_the_trick_that_saves_it():
    fog = card(
        "Mist", "Instant", "{1}{G}", "Prevent all combat damage that would be dealt this turn."
    )
    own = Seat([fog, BEAR], ["Forest", "Forest"], life=3)
    g = table(A=own, B=Seat(battlefield=[DRAKE]))
    assert play(g.A, strong, lambda: g.game.state.slot.step == "attack") == []
    g.B.attack({"Drake": g.A})
    play(g.A, strong)
    assert g.A.life == 3


def test_it_uses_an_effect_that_has_no_price():
    """Nothing in `appraisal` knows of exchanging control, beyond how to aim it."""
    swap = card("Swap", "Sorcery", "{U}", "Exchange control of two target creatures.")
    for player, owned in ((quick, "Mouse"), (strong, "Drake")):
        g = table(A=Seat([swap], ["Island", MOUSE]), B=Seat(battlefield=[DRAKE]))
        play(g.A, player)
        assert g.A.battlefield[1:] == [owned]


def test_what_is_hidden_from_it_does_not_change_its_move():
    def move(held, seed):
        own = Seat([GROW, ZAP, BEAR], ["Forest", "Mountain", OGRE, BEAR], [held] * 3)
        g = table(A=own, B=Seat([held], ["Forest", "Mountain", BEAR], life=9))
        g.game.setup = structs.replace(g.game.setup, seed=seed)
        moves = []

        def noting(game, seat):
            moves.append((answer := strong(game, seat)).picks)
            return answer

        play(g.A, noting)
        return moves

    assert move(ZAP, 1) == move(OGRE, 2) == move("Forest", 3)


def test_a_face_down_card_changes_neither_its_move_nor_its_work():
    def move(power):
        morph = creature(f"Beast {power}", power, power, "Morph {G}", "{9}")
        g = table(A=Seat([morph], ["Forest"] * 4), B=Seat([ZAP], ["Mountain", BEAR, OGRE]))
        prompt = g.game.prompts[0]
        g.game.apply(prompt.answer([option.kind for option in prompt.options].index("cast")))
        g.run_to("attack", g.B)
        assert g.game.obj(g.game.state.battlefield[-1]).face_down
        budget = Budget(search.STEPS)
        return search.choose_within(budget, g.game, 1, Random(1)).picks, budget.left

    picks, left = move(1)
    assert left < search.STEPS - 50  # it searched
    assert move(9) == (picks, left)


def test_of_two_creatures_it_casts_the_one_that_wins():
    raider = creature("Raider", 2, 1, "Haste", "{3}{G}")
    g = table(A=Seat([OGRE, raider], ["Forest"] * 4), B=Seat(life=2))
    g.C.concede()
    play(g.A, strong)
    assert g.winners == [g.A]


@pytest.mark.parametrize(("life", "left"), [(23, ["Bear"]), (7, [])])
def test_it_throws_no_blocker_away_while_it_has_life_to_spare(life, left):
    giant = creature("Giant", 7, 7)
    g = table(A=Seat(battlefield=[giant]), B=Seat(battlefield=[BEAR], life=life))
    g.A.attack({"Giant": g.B})
    g.run_to("block", g.B)
    play(g.B, strong)
    assert (g.B.battlefield, g.B.life) == (left, life - 7 * len(left))


def test_it_keeps_mana_up_for_removal_rather_than_cast_a_small_creature():
    own = Seat([ZAP, creature("Imp", 1, 1, cost="{R}")], ["Mountain"], life=12)
    g = table(A=own, B=Seat(battlefield=[creature("Roc", 5, 3, "Flying")]))
    assert play(g.A, strong, lambda: g.game.state.slot.step == "attack") == []
    g.B.attack({"Roc": g.A})
    play(g.A, strong)
    assert (g.B.graveyard, g.A.life) == (["Roc"], 12)
