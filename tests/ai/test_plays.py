from tests.ai.table import (
    BEAR,
    DRAKE,
    GROW,
    MOUSE,
    OGRE,
    SLAY,
    ZAP,
    card,
    creature,
    decide,
    play,
    play_main_phase,
    play_turn,
    table,
)
from tests.support.scenario import Seat

FORESTS = ["Forest"] * 4


def test_plays_the_land_that_its_hand_needs_and_then_casts():
    g = table(A=Seat(hand=["Plains", "Island", DRAKE], battlefield=FORESTS[:3]))
    play_main_phase(g.A)
    assert g.A.hand == ["Plains"]


def test_spends_its_mana_on_the_best_set_of_spells():
    elk = creature("Elk", 3, 3, cost="{2}{G}")
    g = table(A=Seat(hand=[elk, BEAR, BEAR], battlefield=FORESTS))
    play_main_phase(g.A)
    assert g.A.hand == ["Elk"]


def test_ends_its_turn_when_it_has_nothing_to_attack_with():
    g = table(A=Seat(hand=[GROW], battlefield=["Forest"]), B=Seat(battlefield=[BEAR]))
    assert decide(g.A)[0].kind == "end turn"


def test_removal_takes_the_best_enemy_creature():
    g = table(
        A=Seat(hand=[SLAY], battlefield=["Swamp", creature("Titan", 9, 9)]),
        B=Seat(battlefield=[BEAR]),
        C=Seat(battlefield=[OGRE, creature("Idol", 6, 6, "Indestructible")]),
    )
    play_main_phase(g.A)
    assert (g.A.graveyard, g.B.graveyard, g.C.graveyard) == (["Slay"], [], ["Ogre"])


def test_removal_waits_for_something_worth_it():
    g = table(A=Seat(hand=[SLAY], battlefield=["Swamp", OGRE]), B=Seat(battlefield=[MOUSE]))
    play_main_phase(g.A)
    assert g.A.hand == ["Slay"]


def test_removal_keeps_clear_of_a_ward_that_it_cannot_pay():
    warded = creature("Warded", 6, 6, "Ward {2}")
    g = table(A=Seat(hand=[SLAY], battlefield=["Swamp"]), B=Seat(battlefield=[warded, OGRE]))
    play_main_phase(g.A)
    assert g.B.graveyard == ["Ogre"]


def test_burn_goes_to_what_it_kills():
    g = table(A=Seat(hand=[ZAP], battlefield=["Mountain"]), B=Seat(battlefield=[OGRE, DRAKE]))
    play_main_phase(g.A)
    assert g.B.graveyard == ["Drake"]


def test_burn_finishes_a_player():
    g = table(
        A=Seat(hand=[ZAP], battlefield=["Mountain"]), B=Seat(battlefield=[DRAKE]), C=Seat(life=3)
    )
    play_main_phase(g.A)
    assert not g.C.alive


def test_x_is_enough_to_kill():
    blaze = card("Flare", "Sorcery", "{X}{R}", "Flare deals X damage to any target.")
    g = table(A=Seat(hand=[blaze], battlefield=["Mountain"] * 5), B=Seat(battlefield=[OGRE]))
    play_main_phase(g.A)
    assert g.B.graveyard == ["Ogre"]


def test_spares_a_teammate():
    g = table(
        "teams",
        A=Seat(hand=[SLAY], battlefield=["Swamp"], team=1),
        B=Seat(battlefield=[BEAR, DRAKE], team=2),
        C=Seat(battlefield=[creature("Titan", 9, 9)], team=1),
        D=Seat(team=2),
    )
    play_main_phase(g.A)
    assert (g.B.graveyard, g.C.graveyard) == (["Drake"], [])


def test_a_sweeper_is_cast_only_from_behind():
    flood = card("Flood", "Sorcery", "{G}", "Destroy all creatures.")
    for own, theirs, hand in (([OGRE, DRAKE], [BEAR], ["Flood"]), ([MOUSE], [OGRE, DRAKE], [])):
        g = table(A=Seat(hand=[flood], battlefield=["Forest", *own]), B=Seat(battlefield=theirs))
        play_main_phase(g.A)
        assert g.A.hand == hand


def test_picks_the_mode_that_does_most():
    text = "Choose one —\n• You gain 2 life.\n• Destroy target creature with flying."
    g = table(
        A=Seat(hand=[card("Charm", "Sorcery", "{G}", text)], battlefield=["Forest"]),
        B=Seat(battlefield=[DRAKE]),
    )
    play_main_phase(g.A)
    assert g.B.graveyard == ["Drake"]


def test_fights_with_its_strongest_against_the_best_that_it_beats():
    text = "Target creature you control fights target creature you don't control."
    g = table(
        A=Seat(hand=[card("Brawl", "Sorcery", "{G}", text)], battlefield=["Forest", MOUSE, OGRE]),
        B=Seat(battlefield=[BEAR, DRAKE, creature("Titan", 9, 9)]),
    )
    play_main_phase(g.A)
    assert (g.A.graveyard, g.B.graveyard) == (["Brawl"], ["Drake"])


def test_auras_go_to_the_right_side():
    def aura(name, text):
        return card(name, "Enchantment", "{G}", f"Enchant creature\n{text}", ("Aura",))

    hand = [
        aura("Might", "Enchanted creature gets +2/+2."),
        aura("Bonds", "Enchanted creature can't attack or block."),
    ]
    g = table(A=Seat(hand=hand, battlefield=[*FORESTS, BEAR]), B=Seat(battlefield=[MOUSE, OGRE]))
    play_main_phase(g.A)
    assert g.card("Bear").power == 4
    assert g.game.ruled(g.find("Ogre", g.game.state.battlefield), "can't block")


def test_a_trick_is_kept_until_it_wins_a_fight():
    g = table(A=Seat(hand=[GROW], battlefield=["Forest", BEAR]), B=Seat(battlefield=[OGRE]))
    assert decide(g.A)[0].kind == "pass"
    g.A.attack({"Bear": g.B})
    g.B.block({"Ogre": "Bear"})
    play_turn(g.A)
    assert (g.A.graveyard, g.B.graveyard) == (["Grow"], ["Ogre"])


def test_a_trick_saves_a_creature_from_burn():
    g = table(
        A=Seat(hand=[ZAP], battlefield=["Mountain"]),
        B=Seat(hand=[GROW], battlefield=["Forest", BEAR]),
    )
    g.A.cast("Zap", targets=["Bear"])
    play(g.B, lambda: not g.stack)
    assert g.B.graveyard == ["Grow"]


def test_counters_an_enemy_spell():
    deny = card("Deny", "Instant", "{U}", "Counter target spell.")
    g = table(A=Seat(hand=[OGRE], battlefield=FORESTS), B=Seat(hand=[deny], battlefield=["Island"]))
    g.A.cast("Ogre")
    play(g.B, lambda: not g.stack)
    assert g.A.graveyard == ["Ogre"]


def test_a_free_equip_is_used_once():
    text = "Equipped creature gets +2/+0.\nEquip {0}"
    axe = card("Axe", "Artifact", "{1}", text, ("Equipment",))
    g = table(A=Seat(battlefield=[axe, BEAR, DRAKE]))
    play_main_phase(g.A)
    assert g.card("Drake").power == 5
    assert sum(event.kind == "activate" for event in g.game.state.history) == 1


def test_a_free_ability_that_always_helps_is_not_used_for_ever():
    g = table(A=Seat(battlefield=[card("Spring", "Artifact", "{1}", "{0}: You gain 5 life.")]))
    play_turn(g.A)
    assert g.A.life > 20


def test_a_pinger_shoots_what_it_can_kill():
    archer = creature("Archer", 1, 1, "{T}: This creature deals 1 damage to any target.")
    g = table(A=Seat(battlefield=[archer]), B=Seat(battlefield=[OGRE, MOUSE]))
    play_main_phase(g.A)
    assert g.B.graveyard == ["Mouse"]


def test_a_planeswalker_spends_loyalty_only_on_a_real_threat():
    text = "[+1]: You gain 2 life.\n[−3]: Destroy target creature."
    sage = card("Sage", "Planeswalker", "{3}{W}", text, loyalty="4")
    for enemy, loyalty in ((MOUSE, 5), (OGRE, 1)):
        g = table(A=Seat(battlefield=[sage]), B=Seat(battlefield=[enemy]))
        play_main_phase(g.A)
        assert g.card("Sage").counters["loyalty"] == loyalty


def test_does_not_pay_its_last_life_for_a_card():
    pact = card("Pact", "Artifact", "{1}", "{T}, Pay 2 life: Draw a card.")
    for life, after in ((20, 18), (3, 3)):
        g = table(A=Seat(battlefield=[pact], library=[BEAR], life=life))
        play_main_phase(g.A)
        assert g.A.life == after


def test_declines_an_offer_that_would_hurt_only_itself():
    text = "When this creature enters, you may destroy target artifact."
    relic = card("Relic", "Artifact", "{4}", "Creatures you control get +1/+1.")
    g = table(A=Seat(hand=[creature("Vandal", 2, 2, text)], battlefield=[*FORESTS, relic]))
    play_main_phase(g.A)
    assert (g.A.hand, g.A.graveyard) == ([], [])


def test_gives_up_its_worst_creature():
    edict = card("Edict", "Sorcery", "{B}", "Each opponent sacrifices a creature.")
    g = table(A=Seat(hand=[edict], battlefield=["Swamp"]), B=Seat(battlefield=[OGRE, MOUSE, BEAR]))
    g.A.cast("Edict")
    g.game.apply(g.game.prompts[0].default_answer())
    play(g.B, lambda: not g.stack)
    assert g.B.graveyard == ["Mouse"]


def test_leaves_a_manual_spell_in_its_hand():
    riddle = card("Riddle", "Sorcery", "{G}", "Ponder the nature of turnips.")
    g = table(A=Seat(hand=[riddle], battlefield=["Forest"]))
    play_turn(g.A)
    assert g.A.hand == ["Riddle"]


def test_casts_its_commander_again():
    chief = creature("Chief", 3, 3, supertypes=("Legendary",))
    g = table(
        "commander",
        A=Seat(hand=[chief], battlefield=["Forest"] * 6),
        B=Seat(hand=[SLAY], battlefield=["Swamp"]),
    )
    play_main_phase(g.A)
    g.B.cast("Slay", targets=["Chief"])
    play_turn(g.A)
    assert g.A.graveyard == []
    play(g.A, lambda: "Chief" in g.A.battlefield or g.turn > 3)
    assert "Chief" in g.A.battlefield


def test_does_not_sacrifice_the_creature_that_it_would_equip():
    text = "Equipped creature gets +5/+5.\nEquip—Sacrifice a creature."
    g = table(A=Seat(battlefield=[card("Mail", "Artifact", "{4}", text, ("Equipment",)), MOUSE]))
    assert "activate" in [option.kind for option in g.game.prompts[0].options]
    play_main_phase(g.A)
    assert g.A.graveyard == []


def test_regenerates_once():
    troll = creature("Troll", 3, 3, "{G}: Regenerate this creature.")
    g = table(A=Seat(battlefield=[OGRE]), B=Seat(battlefield=[troll, *FORESTS]))
    g.A.attack({"Ogre": g.B})
    g.B.block({"Troll": "Ogre"})
    play(g.B, lambda: g.game.state.slot.step == "main2")
    assert g.B.graveyard == []
    assert sum(event.kind == "activate" for event in g.game.state.history) == 1
