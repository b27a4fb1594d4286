"""Redoing only the permanents that changed must give what redoing them all does."""

from collections import Counter
from random import Random

import pytest

from benchmarks import soak
from bot.engine import saves
from bot.engine.characteristics import layers
from bot.engine.costs import total_cost
from bot.engine.setup import Options, Setup
from bot.engine.shortcuts import rehearsal
from bot.engine.stack import targeting
from bot.engine.words import groups
from bot.engine.words.abilities import Continuous
from tests.engine.clicks import BEAR, click, defaults_until, prompt, seen, table, usual
from tests.support.made_up import card, creature, instant, sorcery
from tests.support.scenario import Seat


def aura(name, text):
    return card(name, "{0}", "Enchantment — Aura", f"Enchant creature\n{text}")


def enchantment(name, text):
    return card(name, "{0}", "Enchantment", text)


REST = enchantment("Rest", "Untapped creatures you control get +0/+2.")
TANGLES = (
    BEAR,
    creature("Lord", text="Other creatures you control get +1/+1."),
    creature("Crowd", text="This creature gets +1/+1 for each other creature you control."),
    creature("Zealot", text="As long as you have 20 or more life, this creature gets +2/+2."),
    creature("Ghoul", text="This creature gets +1/+0 for each creature card in your graveyard."),
    creature("Muse", text="Whenever another creature enters, put a +1/+1 counter on it."),
    creature("Troll", text="{0}: Regenerate this creature."),
    creature(
        "Siren", text="{T}: Target creature gets -1/-1 for as long as this creature remains tapped."
    ),
    creature("Shade", text="{1}: Return this card from your graveyard to your hand."),
    REST,
    enchantment("Charge", "Attacking creatures get +1/+0."),
    enchantment("Day", "During your turn, creatures you control have first strike."),
    enchantment("Pride", "Creatures you control with +1/+1 counters on them have flying."),
    enchantment("Wind", "Creatures with flying get +1/+1."),
    enchantment("Gift", 'Creatures you control have "{T}: You gain 1 life."'),
    enchantment("Dread", "As long as you have 20 or more life, creatures can't block."),
    creature("Knight", text="During your turn, this creature has first strike."),
    creature("Hermit", text="As long as you have no cards in hand, this creature gets +2/+2."),
    creature("Leech", text="Whenever another creature enters, each opponent loses 1 life."),
    instant("Daze", "Target creature can't block this turn."),
    instant("Haze", "Prevent all combat damage that would be dealt this turn."),
    creature("Wisp", text="Hexproof"),
    creature("Paladin", text="Protection from creatures"),
    creature("Seer", text="{1}, Sacrifice another creature: Tap target nonland permanent."),
    enchantment("Ward", "Untapped creatures you control have protection from instants."),
    aura("Leash", "You control enchanted creature."),
    aura("Hush", "Enchanted creature loses all abilities."),
    aura("Rust", "Enchanted creature is an artifact in addition to its other types."),
    instant("Frog", "Until end of turn, target creature loses all abilities."),
    instant("Wither", "Target creature gets -2/-2 until end of turn."),
    sorcery("Borrow", "Gain control of target creature until end of turn."),
    sorcery("Muster", "Create two 1/1 white Soldier creature tokens."),
)  # fmt: skip


def facts(board):
    abilities = {thing: found.all for thing, found in board.abilities.items()}
    gathered = board.rules, board.watchers, board.attachments, sorted(board.silenced)
    gathered += board.parts(Continuous), board.conditions, board.conditional
    return board.traits, abilities, board.controlled, board.notable, board.distant, gathered


def ending(seed):
    rng = Random(seed)
    packs = tuple(tuple(rng.choices(TANGLES, k=12)) for _ in range(3))
    setup = Setup("chieftains", seed, packs, options=Options(empty_packs="sudden-death"))
    played = soak.Table(setup, unruly=seed % 2 == 1, every=soak.MOST_INPUTS)
    played.play()
    return saves.encode(played.game.state)


def check_every_patch(monkeypatch):
    patch, tried = layers._patch, Counter()

    def checked(g, old, changed, in_status_only):
        worked = patch(g, old, changed, in_status_only)
        tried[worked] += 1
        if worked:
            patched = g.board
            layers.compute(g)
            assert facts(patched) == facts(g.board)
            g.use_board(patched)
        return worked

    monkeypatch.setattr(layers, "_patch", checked)
    return tried


def test_the_cards_here_are_all_automatic():
    g = usual(A=Seat(hand=list(TANGLES)))
    assert [text for card in g.game.player(0).hand for text in g.game.abilities(card).manual] == []


@pytest.mark.parametrize("seed", range(8))
def test_a_game_goes_the_same_with_every_board_worked_out_whole(seed, monkeypatch):
    tried = check_every_patch(monkeypatch)
    monkeypatch.setattr(layers, "_FEW", 0)  # these boards are small
    patched = ending(seed)
    assert tried[True] > 100
    monkeypatch.setattr(layers, "_patch", lambda *given: False)
    monkeypatch.setattr(layers, "common_part", lambda what: None)
    monkeypatch.setattr(groups, "_traits_first", lambda group: ((), []))
    monkeypatch.setattr(targeting, "unprotected", lambda g: set())
    monkeypatch.setattr(total_cost, "_changes_the_sources", lambda costs: True)
    assert ending(seed) == patched


def test_a_creature_that_regenerates_is_seen_to_be_tapped():
    troll = creature("Troll", text="{0}: Regenerate this creature.")
    g = table(A=Seat([instant("Doom", "Destroy target creature.")], [troll, REST]))
    g.A.activate("Troll")
    g.resolve()
    assert g.card("Troll").toughness == 4
    g.A.cast("Doom", targets=["Troll"])
    g.resolve()
    assert g.card("Troll").toughness == 2


def test_a_crowd_of_triggers_does_not_work_out_the_whole_board_for_each(monkeypatch):
    urn = enchantment("Urn", "Whenever a creature dies, you gain 1 life and create a Food token.")
    whole, counts = layers._whole, []

    def counted(*given):
        counts[-1] += 1
        return whole(*given)

    for bears in (5, 50):
        sweep = sorcery("Sweep", "Destroy all creatures.")
        g = usual(A=Seat([sweep], [urn, REST, *[BEAR] * bears]))
        counts.append(0)
        with monkeypatch.context() as patching:
            patching.setattr(layers, "_whole", counted)
            click(g.A, "Cast Sweep")
            defaults_until(g, lambda g=g: not g.game.state.stack)
        assert g.A.life == 20 + bears
    assert counts[0] == counts[1]


def test_life_that_is_lost_leaves_the_permanents_alone_until_a_condition_turns():
    zealot = next(one for one in TANGLES if one.name == "Zealot")
    grow = instant("Grow", "Target creature gets +1/+1 until end of turn.")
    g = table(A=Seat([grow], [zealot], life=21))
    g.A.cast("Grow", targets=["Zealot"])
    g.resolve()
    game, found = g.game, []
    for life in (20, 19, 18, 20):
        before = game.board
        game.player(0).life = life
        game.touch_only([0])
        found.append((game.board.traits is before.traits, g.card("Zealot").power))
    assert found == [(True, 5), (False, 3), (True, 3), (False, 5)]


@pytest.mark.parametrize(
    ("text", "shared", "toughness"),
    [
        ("Creatures you control get +0/+2.", True, 4),
        ("Creatures you control get +0/+1 for each enchantment you control.", True, 3),
        ("Untapped creatures you control get +0/+2.", False, 2),
        ("Creatures you control get +0/+1 for each tapped creature you control.", False, 3),
        ("As long as you control a tapped creature, creatures you control get +0/+3.", False, 5),
    ],
)
def test_tapping_redoes_a_permanent_only_if_an_effect_can_tell(text, shared, toughness):
    game = usual(A=Seat(battlefield=[BEAR, enchantment("Banner", text)])).game
    before, (bear,) = game.board, game.creatures_of(0)
    game.obj(bear).tapped = True
    game.touch_status([bear])
    assert (game.board.traits is before.traits, game.traits(bear).toughness) == (shared, toughness)
    assert bear in game.unchecked()


def test_a_counter_leaves_the_rules_alone_unless_it_turns_their_condition():
    text = "As long as this creature has two or more +1/+1 counters on it, it can't be blocked."
    game = usual(A=Seat(battlefield=[creature("Rogue", text=text)])).game
    (rogue,), found = game.creatures_of(0), []
    for count in (1, 2, 3):
        before = game.board
        game.obj(rogue).counters["+1/+1"] = count
        game.touch_only([rogue])
        found.append((game.board.rules is before.rules, game.ruled(rogue, "can't be blocked")))
    assert found == [(True, False), (False, True), (True, True)]


def test_many_conditional_permanents_all_change_when_another_turns_their_condition(monkeypatch):
    check_every_patch(monkeypatch)
    smith = creature("Smith", text="As long as you control an artifact, this creature gets +1/+1.")
    g = table(A=Seat([card("Key", "{0}", "Artifact", ""), BEAR], [*[smith] * 5, *["Forest"] * 2]))
    smiths, powers = g.game.creatures_of(0), []
    for name in ("Bear", "Key"):
        g.A.cast(name)
        g.resolve()
        powers.append({g.game.traits(thing).power for thing in smiths})
    assert powers == [{2}, {3}]


def test_lords_of_one_kind_each_leave_out_themselves_and_the_other_players_creatures():
    lord = next(one for one in TANGLES if one.name == "Lord")
    game = usual(
        A=Seat(battlefield=[lord, lord, lord, BEAR]), B=Seat(battlefield=[lord, BEAR])
    ).game
    powers = [[game.traits(t).power for t in game.creatures_of(seat)] for seat in (0, 1)]
    assert powers == [[4, 4, 4, 5], [2, 3]]


@pytest.mark.parametrize(
    ("other", "aimed_at"),
    [("Bear", {"Bear", "Siren"}), ("Wisp", {"Siren"}), ("Paladin", {"Siren"})],
)
def test_only_what_is_protected_is_left_out_of_the_candidates(other, aimed_at):
    named = {one.name: one for one in TANGLES}
    g = usual(A=Seat(battlefield=[named["Siren"]]), B=Seat(battlefield=[named[other]]))
    (aim,) = next(one.aims for one in prompt(g.A).options if one.kind == "activate")
    assert {*map(g.game.name, aim.candidates)} == aimed_at


@pytest.mark.parametrize(("effects", "power"), [([], 2), (["Charge"], 3)])
def test_a_plan_for_after_combat_sees_nothing_attacking(effects, power):
    g = table(A=Seat(battlefield=[BEAR, *(one for one in TANGLES if one.name in effects)]))
    g.A.attack({"Bear": g.B})
    game, (bear,) = g.game, g.game.creatures_of(0)
    stage = rehearsal._stage(game, 0, "main2")
    assert (game.traits(bear).power, stage.traits(bear).power) == (power, 2)
    assert (game.roles(bear), stage.roles(bear)) == ("attacking ", "")


def test_among_many_rules_of_one_name_each_permanent_gets_those_about_it():
    coward = creature("Coward", text="This creature can't block.")
    fear = enchantment("Fear", "Creatures with flying can't block.")
    bird = creature("Bird", text="Flying")
    g = usual(A=Seat(battlefield=[coward, coward, fear, BEAR, coward, bird, coward]))
    game = g.game
    found = [(game.name(t), len(game.rules(t, "can't block"))) for t in game.state.battlefield]
    assert {*found} >= {("Coward", 1), ("Bear", 0), ("Bird", 1), ("Fear", 0)}
    assert found.count(("Coward", 1)) == 4


def test_each_permanent_is_shown_with_the_rules_about_it_alone():
    daze = next(one for one in TANGLES if one.name == "Daze")
    rage = enchantment("Rage", "Creatures with flying attack each combat if able.")
    bird = creature("Bird", text="Flying")
    g = table(A=Seat([daze], [BEAR, bird, rage]))
    g.A.cast("Daze", targets=["Bear"])
    g.resolve()
    shown = {one.name: one.rules for one in seen(g).seats[0].battlefield}
    assert (shown["Bear"], shown["Bird"], shown["Rage"]) == (("can't block",), ("must attack",), ())


def test_what_is_tried_on_a_copy_leaves_the_real_board_alone():
    game = usual(A=Seat(battlefield=[BEAR, REST])).game
    bear = next(thing for thing in game.state.battlefield if game.name(thing) == "Bear")
    twin = game.copy()
    twin.obj(bear).tapped = True
    twin.touch_only([bear])
    assert (twin.traits(bear).toughness, game.traits(bear).toughness) == (2, 4)


def test_an_x_that_a_standing_replacement_works_out_is_forgotten_afterwards():
    text = (
        "Each other creature you control enters with X +1/+1 counters and X charge counters on it,"
        " where X is the number of creatures you control."
    )
    cubs = [creature(name, "1/1") for name in ("First", "Second")]
    g = table(A=Seat(cubs, [BEAR, enchantment("Den", text)]))
    for cub in cubs:
        g.A.cast(cub.name)
        g.resolve()
    assert [g.card(cub.name).power for cub in cubs] == [2, 3]


def test_an_x_that_is_worked_out_to_offer_a_replacement_is_forgotten_afterwards():
    text = (
        "If you would draw a card, instead you may discard X cards and gain X life,"
        " where X is the number of creatures you control."
    )
    study = sorcery("Study", "Draw a card.")
    hand = [study, study, creature("Cub"), *["Forest"] * 3]
    g = usual(A=Seat(hand, [BEAR, enchantment("Fast", text)]))
    lives = []
    for name in ("Study", "Cub", "Study"):
        click(g.A, f"Cast {name}")
        while g.game.state.stack or g.game.is_acting:
            asked = next(iter(g.game.prompts.values()))
            forests = [at for at, one in enumerate(asked.options) if "Forest" in one.label]
            if asked.purpose == "may":
                click(g.A, "Yes")
            elif asked.purpose == "discard":
                g.game.apply(asked.answer(*forests[: asked.least]))
            else:
                g.game.apply(asked.default_answer())
        lives.append(g.A.life)
    assert lives == [21, 21, 23]


@pytest.mark.parametrize(
    "ending",
    [
        " and you gain X life, where X is your life total.",
        ", where X is your life total. You gain 2 life.",
    ],
)
def test_the_x_of_a_lasting_rule_is_fixed_as_it_resolves(ending):
    """CR 608.2h, even with no creature there yet to compare it with."""
    text = f"Creatures with power X or less can't block this turn{ending}"
    g = table(A=Seat([sorcery("Awe", text), BEAR, creature("Ox", "3/3")], life=2))
    for name in ("Awe", "Bear", "Ox"):
        g.A.cast(name)
        g.resolve()
    assert g.A.life == 4
    assert [g.game.ruled(thing, "can't block") for thing in g.game.creatures_of(0)] == [True, False]
