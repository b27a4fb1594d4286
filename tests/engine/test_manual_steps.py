"""Manual abilities: their targets, their ready-made steps, and tools that start from them.

"Frob" is a word that no grammar will learn.
"""

import pytest

from bot.engine import invariants
from bot.engine.effects.control import ByHand
from bot.engine.prompts import Stale, UseTool
from bot.engine.words.abilities import Spell
from bot.engine.words.node import key
from tests.engine.clicks import (
    BEAR,
    ZAP,
    answer,
    asked,
    cancel,
    click,
    defaults_until,
    labels,
    log,
    prompt,
    restart,
    seen,
    step,
    table,
    tool,
    usual,
)
from tests.support.made_up import card, creature, instant, sorcery, two_faced
from tests.support.scenario import Illegal, Seat

OX, ELK, YAK = creature("Ox", "3/3"), creature("Elk"), creature("Yak")
RELIC = card("Relic", "{1}", "Artifact")


def holding(text, format="chieftains", *theirs, cost="{0}"):
    g = table(
        format,
        A=Seat([instant("Hex", text, cost), ZAP], [BEAR, "Forest", "Forest"], [ELK, YAK, RELIC]),
        B=Seat([ELK], [OX, RELIC, *theirs], [YAK], [YAK]),
    )
    log(g)
    return g


def due(text, *answers, format="chieftains"):
    g = holding(text, format)
    click(g.A, "Cast Hex", *answers)
    g.resolve()
    assert prompt(g.A).kind == "manual"
    log(g)
    return g


def names(seat):
    return [label.split(" (")[0] for label in labels(seat)]


def likely(seat):
    offered = names(seat)
    return [[offered[pick] for pick in picks] for picks in prompt(seat).likely]


# Targets


@pytest.mark.parametrize(
    ("text", "offered", "least"),
    [
        ("Frob target creature.", ["Bear 2/2", "Ox 3/3"], 1),
        ("Destroy target artifact. Frob.", ["Relic"], 1),
        ("Frob up to one target creature you don't control.", ["Ox 3/3"], 0),
        ("Target opponent frobs.", ["B", "C"], 1),
        ("Frob target creature card in a graveyard.", ["Yak"], 1),
        ("Frob target creature that has frobbed.", ["Bear 2/2", "Ox 3/3"], 1),
        ("If you frobbed, destroy target artifact.", ["Relic"], 0),
        ("Frob target creature with mana value less than your frob.", ["Bear 2/2", "Ox 3/3"], 1),
    ],
)
def test_a_target_phrase_that_can_be_read_offers_what_fits(text, offered, least):
    g = holding(text)
    click(g.A, "Cast Hex")
    assert (prompt(g.A).purpose, names(g.A), prompt(g.A).least) == ("target", offered, least)


@pytest.mark.parametrize(
    "phrase",
    ["target frob", "target creature or frob", "target creature frob card", "two target frobs"],
)
def test_any_other_offers_everything_visible_and_nothing_hidden(phrase):
    g = holding(f"Exile {phrase}.")
    click(g.A, "Cast Hex")
    public = ["A", "B", "C", "Bear 2/2", "Ox 3/3", "Relic", "Yak", "Forest", "Forest"]
    assert (names(g.A), prompt(g.A).least, prompt(g.A).most) == (public, 0, len(public))


@pytest.mark.parametrize(
    "text",
    [
        "Frob each creature that becomes the target of a spell this turn.",
        'Frob creatures with "{T}: Tap target creature."',
        "Frob it. You may choose new targets for the frob.",
    ],
)
def test_the_word_target_is_not_always_a_target(text):
    g = holding(text)
    click(g.A, "Cast Hex")
    assert g.stack == ["Hex"]


def test_it_cannot_be_cast_without_a_target_that_it_surely_needs():
    assert "Cast Hex {0}" not in labels(holding("Frob target enchantment.").A)
    for text in (
        "If it was frobbed, frob target enchantment.",
        "Frobload {1}\nFrob target enchantment.",
    ):
        g = holding(text)
        click(g.A, "Cast Hex")
        assert g.stack == ["Hex"]


def test_targets_are_shown_before_anyone_responds_and_ward_follows():
    g = holding("Frob target creature.", "chieftains", creature("Imp", text="Ward {5}"))
    click(g.A, "Cast Hex", "Imp")
    assert (g.stack, seen(g, g.C).stack[1].target_names) == (["Imp", "Hex"], ("Imp",))
    g.resolve()
    assert (g.A.graveyard, g.game.state.manual) == (["Hex"], None)


def test_hexproof_is_not_offered_and_a_lost_target_makes_it_fizzle():
    g = holding(
        "Frob target creature. Draw a card.", "chieftains", creature("Imp", text="Hexproof")
    )
    click(g.A, "Cast Hex")
    assert names(g.A) == ["Bear 2/2", "Ox 3/3"]
    click(g.A, "Bear", "Cast Zap", "Bear")
    g.resolve()
    assert (sorted(g.A.graveyard), g.game.state.manual) == (["Bear", "Hex", "Zap"], None)


def test_a_trigger_aims_as_it_goes_on_the_stack_and_its_if_is_checked_again():
    text = "When Imp enters, if you control an artifact, tap target creature. Frob it."
    g = table(A=Seat([creature("Imp", text=text, cost="{0}")], [RELIC]), B=Seat(battlefield=[OX]))
    g.A.will("Ox")
    g.A.cast("Imp")
    g.resolve_top()
    assert seen(g).stack[0].target_names == ("Ox",)
    tool(g.A, "move", "Relic", "Exile")
    g.resolve()
    assert (g.stack, g.game.state.manual) == ([], None)


def test_only_the_chosen_mode_has_targets_and_steps():
    g = holding("Choose one —\n• Destroy target artifact.\n• Frob target creature. Draw a card.")
    click(g.A, "Cast Hex", "Frob target", "Ox")
    g.resolve()
    assert labels(g.A) == ["Done", "Draw a card"]


def test_a_spell_that_a_mechanic_leaves_manual_has_targets_but_no_steps():
    g = due("Destroy target creature with the chosen name.", "Ox")
    assert (seen(g, g.C).stack[0].target_names, labels(g.A)) == (("Ox",), ["Done"])


def test_a_comma_in_a_list_does_not_end_a_trigger():
    text = "Whenever you cast a spell with mana value 0, frob, or 9, draw a card."
    g = table(A=Seat(battlefield=[creature("Imp", text=text)]))
    assert g.game.abilities(g.game.state.battlefield[0]).reminders == [text]


def test_a_list_in_the_effect_does_not_keep_a_trigger_from_coming_due():
    text = "When Imp enters, search your library, frob, and/or hand for a frob."
    g = table(A=Seat([creature("Imp", text=text, cost="{0}")]))
    g.A.cast("Imp")
    g.resolve()
    assert prompt(g.A).kind == "manual"


# Steps


@pytest.mark.parametrize("format", ["chieftains", "commander"])
def test_steps_use_the_targets_once_each_across_a_restart(format):
    text = "Tap target creature. It gets -1/-1 until end of turn. Frob. You gain 3 life."
    g = due(text, "Ox", format=format)
    life = g.A.life
    assert labels(g.A) == [
        "Done",
        "Tap target creature",
        "It gets -1/-1 until end of turn",
        "You gain 3 life",
    ]
    assert (g.card("Ox").tapped, g.A.life) == (False, life)
    twice = answer(g.A, "Tap")
    g.game.apply(twice)
    restart(g)
    for again in (twice, UseTool(0, "", 0), UseTool(0, "", 2), UseTool(0, "", 9)):
        with pytest.raises(Stale):
            g.game.apply(again)
    click(g.A, "It gets", "Done")
    assert (g.card("Ox").tapped, g.card("Ox").power, g.A.life) == (True, 2, life)
    lines = log(g)
    assert "✋ A takes a step of Hex: It gets -1/-1 until end of turn." in lines
    assert "A leaves this step unused: You gain 3 life." in lines
    invariants.check(g.game)


@pytest.mark.parametrize(
    ("text", "clicks", "life"),
    [
        ("If you frobbed this turn, you gain 2 life.", ["If you"], 22),
        ("You gain 2 life unless you frob.", ["You gain"], 22),
        ("You may frob. If you do, you gain 2 life.", ["If you do"], 22),
        ("Gift a card\nFrob. If the gift was promised, you gain 2 life.", ["If the gift"], 22),
        ("Frob, then you gain 2 life.", ["You gain"], 22),
        ("You gain X life, where X is your frob.", ["You gain", 7], 27),
        ("You gain 2 life for each frob you control.", ["You gain", 3], 26),
        ("You gain 1 life. If you frobbed, you gain 4 life instead.", ["You gain", "Yes"], 24),
        ("You gain 1 life. If you frobbed, you gain 4 life instead.", ["You gain", "No"], 21),
        ("Frob. You may pay {1}. If you do, you gain 2 life.", ["You may pay"], 22),
        ("Frob X times and you gain X life, where X is your frob.", ["You gain", 5], 25),
    ],
)
def test_the_player_stands_in_for_words_that_cannot_be_read(text, clicks, life):
    g = due(text)
    click(g.A, *clicks)
    assert (g.A.life, labels(g.A)) == (life, ["Done"])


@pytest.mark.parametrize(
    "text",
    [
        "At the beginning of the next frob, you gain 2 life.",
        "For each frob, frob it and you gain 2 life.",
        "Each opponent frobs, then draws a card.",
        "Each opponent may frob and draw a card.",
        "Destroy all creatures and frobs you control.",
        "Each opponent loses life equal to their frob.",
        "Each opponent sacrifices a creature with the most frob.",
        "Creatures you control get +1/+1 and gain frob for as long as you frob.",
        "For each creature frobbed this way, create a token that's a copy of it.",
        "Your opponents each frob and lose 1 life.",
        "Creatures with frob can't block this turn.",
    ],
)
def test_no_step_is_offered_that_would_do_something_else(text):
    assert labels(due(text).A) == ["Done"]


def test_an_x_that_was_paid_is_not_asked_again():
    g = holding("You gain X life. If X is 5 or more, frob.", cost="{X}")
    g.A.cast("Hex", x=2)
    g.resolve()
    click(g.A, "You gain")
    assert g.A.life == 22


def test_a_clause_keeps_the_duration_at_the_end_of_its_sentence():
    g = due("Target creature gets +2/+2 and gains frob until end of turn.", "Bear")
    click(g.A, "Target creature gets", "Done")
    assert g.card("Bear").power == 4
    g.next_turn()
    assert g.card("Bear").power == 2


def test_a_pronoun_after_unread_words_is_asked_and_can_be_cancelled():
    g = due("Tap target creature. Frob a Goblin. Put a +1/+1 counter on it.", "Ox")
    click(g.A, "Put a")
    assert likely(g.A)[0] == ["Ox 3/3"]
    cancel(g.A)
    click(g.A, "Put a", "Bear")
    assert (g.card("Bear").power, g.card("Ox").power) == (3, 3)
    assert log(g)[0] == "✋ A takes a step of Hex: Put a +1/+1 counter on it (“it” is Bear)."


def test_the_player_says_which_fit_an_unread_description():
    g = due("Destroy each creature that has frobbed.")
    click(g.A, "Destroy", ["Ox"])
    assert ("Ox" in g.B.graveyard, "Bear" in g.A.battlefield) == (True, True)


def test_the_player_says_which_players_fit():
    g = due("Each player who has frobbed loses 2 life.")
    click(g.A, "Each player", ["B", "C"])
    assert [seat.life for seat in g.seats] == [20, 18, 18]


def test_what_only_adds_to_a_step_is_left_to_tools_that_ask_little():
    text = "Return target creature card from a graveyard to the battlefield under your control"
    g = due(f"{text} with a frobbed flying counter on it.", "Yak")
    click(g.A, text)
    tool(g.A, "counters", "Yak", "flying")
    assert (g.card("Yak").counters, prompt(g.A).kind) == ({"flying": 1}, "manual")


@pytest.mark.parametrize(
    ("text", "asked_of_it"),
    [
        ("Create a frobbed Food token.", []),
        ("Create two frobbed Food tokens.", [2]),
        ("Target opponent creates a frobbed Food token.", ["B", 1]),
        ("Frob.", ["A", 1]),
    ],
)
def test_a_tool_asks_only_what_the_words_leave_open(text, asked_of_it):
    g = due(text, *asked_of_it[:1] if "Target" in text else ())
    tool(g.A, "token", "Food", *asked_of_it)
    assert prompt(g.A).kind == "manual"
    assert (g.A.battlefield + g.B.battlefield).count("Food") == (asked_of_it or [1])[-1]


def test_a_step_that_cannot_be_paid_for_is_not_used_up():
    g = due("Frob. You may pay {9}. If you do, you gain 2 life.")
    click(g.A, "You may pay")
    assert (g.A.life, len(labels(g.A)), log(g, g.A)) == (20, 2, ["That step cannot be taken now."])


def test_a_token_may_have_a_manual_ability():
    g = due('Create a 1/1 red Goblin creature token with "This token frobs."')
    click(g.A, "Create", "Done")
    assert seen(g).seats[0].battlefield[-1].manual == ("this token frobs.",)


def test_cards_that_a_step_looked_at_are_at_hand_for_its_player_alone():
    g = due(
        "Look at the top two cards of your library. Frob one. Put the rest into your graveyard."
    )
    click(g.A, "Look at", "OK")
    tool(g.C, "move")
    assert "The cards looked at" not in labels(g.C)
    cancel(g.C)
    tool(g.A, "move", "The cards looked at", "Yak", "Hand")
    click(g.A, "Put the rest", "Done")
    assert (g.A.hand[-1], g.A.graveyard, g.A.library) == ("Yak", ["Elk", "Hex"], ["Relic"])
    assert "Yak" not in " ".join(log(g))


def test_a_step_that_rests_on_a_players_word_needs_a_yes_to_open_hidden_cards():
    g = due("If you frobbed, target opponent reveals their hand.", "B")
    click(g.A, "If you")
    assert prompt(g.B).purpose == "consent"
    click(g.B, "No")
    assert "Elk" not in " ".join(log(g, g.A))


def test_a_spell_from_an_older_save_that_chose_no_targets_is_worked_with_the_tools():
    g = holding("Destroy target creature. Frob.")
    click(g.A, "Cast Hex", "Ox")
    spell = g.game.obj(g.game.state.stack[0])
    spell.ability, spell.scope.targets = key(Spell(ByHand(), text="as it was read")), {}
    restart(g)
    g.resolve()
    assert labels(g.A) == ["Done"]
    tool(g.A, "move", "Battlefield", "Ox", "Destroy")
    click(g.A, "Done")
    assert (g.A.graveyard, g.B.graveyard[-1]) == (["Hex"], "Ox")


def test_the_prompt_has_the_reminder_text():
    text = "Frob 2. (To frob, scratch your head.)\nYou gain 1 life."
    assert prompt(due(text).A).text == text


# Abilities that cannot come due


def test_use_now_puts_an_ability_with_targets_on_the_stack_and_offers_its_cost():
    imp = creature("Imp", text="{G}, Frob: Destroy target artifact.")
    g = table(A=Seat(battlefield=[imp, "Forest"]), B=Seat(battlefield=[RELIC]))
    tool(g.A, "use", "Imp", "Relic")
    restart(g)
    assert (seen(g, g.B).stack[0].target_names, g.game.state.manual) == (("Relic",), None)
    g.resolve()
    click(g.A, "Pay: {G}", "Destroy", "Done")
    assert (g.card("Forest").tapped, g.B.graveyard, g.stack) == (True, ["Relic"], [])


@pytest.mark.parametrize(
    ("text", "clicks", "next_turn"),
    [
        ("As long as you frob, creatures you control get +2/+2.", ["Creatures"], 2),
        ("Creatures you control that have frobbed get +2/+2.", ["Creatures", ["Bear"]], 4),
    ],
)
def test_a_static_change_is_a_step_for_this_turn_or_while_its_card_stays(text, clicks, next_turn):
    g = table(A=Seat(battlefield=[BEAR, card("Banner", "{1}", "Artifact", text)]))
    tool(g.A, "use", "Banner")
    click(g.A, *clicks, "Done")
    assert g.card("Bear").power == 4
    g.next_turn()
    assert g.card("Bear").power == next_turn
    tool(g.A, "move", "Battlefield", "Banner", "Exile")
    assert g.card("Bear").power == 2


def test_an_unread_trigger_has_steps_too():
    g = table(A=Seat(battlefield=[creature("Imp", text="Whenever you frob, you gain 2 life.")]))
    tool(g.A, "use", "Imp")
    click(g.A, "You gain", "Done")
    assert g.A.life == 22


@pytest.mark.parametrize(
    ("zone", "text", "stops"),
    [
        ("battlefield", "Frob: You gain 1 life.", True),
        ("battlefield", "{T}: Frob.", True),
        ("battlefield", "Whenever you frob, you gain 1 life.", True),
        ("battlefield", "{5}, Frob: You gain 1 life.", False),
        ("battlefield", "Frob: Destroy target artifact.", False),
        ("battlefield", "Imp can't be frobbed.", False),
        ("graveyard", "Frob: Return Imp from your graveyard to your hand.", True),
        ("graveyard", "Frob: You gain 1 life.", False),
        ("hand", "Frobcycle {0}", True),
        ("hand", "Frobcycle {5}", False),
    ],
)
def test_an_ability_that_could_be_used_stops_the_main_phase(zone, text, stops):
    imp = creature("Imp", "0/1", text, "{9}")
    nap = sorcery("Nap", "You gain 1 life.")
    g = usual(A=Seat(hand=[nap]), B=Seat(**{zone: [imp]}), C=Seat(hand=[nap]))
    click(g.A, "To combat")
    assert (asked(g), step(g)) == ("B" if stops else "C", "main1")


# Tools


def test_tools_start_from_the_targets_and_the_words():
    g = due("Hex deals 12 damage to each of two target creatures, frobwise.", ["Bear", "Ox"])
    tool(g.A, "damage")
    assert ["Bear 2/2", "Ox 3/3"] in likely(g.A)
    click(g.A, ["Bear", "Ox"])
    assert (12,) in prompt(g.A).likely
    click(g.A, 12)
    assert (prompt(g.A).kind, g.card("Ox").damage) == ("manual", 12)


def test_a_change_that_the_words_spell_out_is_one_choice():
    g = due("Target creature frobwise gets -2/-2 until end of turn.", "Ox")
    tool(g.A, "change", "Ox", "Give it -2/-2")
    assert (g.card("Ox").power, prompt(g.A).kind) == (1, "manual")
    click(g.A, "Done")
    g.next_turn()
    assert g.card("Ox").power == 3


def test_the_tools_fight_and_exile_from_the_top_where_the_words_say_so():
    g = due("Two target creatures frobwise fight. Frobwise exile the top card.", ["Bear", "Ox"])
    tool(g.A, "damage", "Bear", "Ox")
    tool(g.A, "mill", "A", 2, "Exile")
    assert (g.card("Bear").damage, g.card("Ox").damage, g.A.exile) == (3, 2, ["Elk", "Yak"])


def test_a_permanent_becomes_a_copy_for_a_turn():
    g = table(A=Seat(battlefield=[BEAR], graveyard=[OX]))
    tool(g.A, "change", "Bear", "Become a copy", "Ox", "Until end")
    restart(g)
    assert (g.A.battlefield, g.card("Ox").power) == (["Ox"], 3)
    g.next_turn()
    assert g.A.battlefield == ["Bear"]


def test_a_crowded_menu_has_nonlands_first_by_player_and_alike_ones_together():
    lands = ["Forest"] * 9 + ["Island"] * 8
    g = table(**{s: Seat(battlefield=[*lands, BEAR, creature(f"Ox{s}")]) for s in "ABC"})
    for land in g.game.state.battlefield:
        g.game.obj(land).entered_turn = -land
    tool(g.A, "tap")
    creatures = [f"{name} 2/2 ({s})" for s in "ABC" for name in ("Bear", f"Ox{s}")]
    groups = [f"{name} ({s}) ×{n}" for s in "ABC" for name, n in (("Forest", 9), ("Island", 8))]
    assert labels(g.A) == creatures + groups
    click(g.A, ["Island (B)"], 3, "Tap")
    tool(g.A, "tap")
    assert {"Island (B, tapped) ×3", "Island (B) ×5"} <= {*labels(g.A)}


def test_a_card_moves_transformed_or_face_down():
    were = two_faced("transform", creature("Man", "1/1"), creature("Wolf", "4/4"))
    g = table(A=Seat([OX, ELK], [were]))
    tool(g.A, "move", "Battlefield", "Man", "Battlefield, transformed", "A")
    tool(g.A, "move", "My hand", "Ox", "Battlefield, face down", "A")
    tool(g.A, "move", "My hand", "Elk", "Exile, face down", "Me")
    assert [(c.name, c.power) for c in seen(g).seats[0].battlefield] == [
        ("Wolf", 4),
        ("Face-down card", 2),
    ]
    public = repr(seen(g, g.B)) + " ".join(log(g, g.B))
    assert ("Ox" in public, "Elk" in public, "Elk" in repr(seen(g, g.A).seats[0].exile)) == (
        False,
        False,
        True,
    )


def test_a_change_lasts_while_a_card_stays():
    g = table(A=Seat(battlefield=[BEAR, RELIC]))
    tool(g.A, "change", "Bear", "Power and toughness", 2, 0, "While a card", "Relic")
    g.next_turn()
    assert g.card("Bear").power == 4
    tool(g.A, "move", "Battlefield", "Relic", "Exile")
    assert g.card("Bear").power == 2


@pytest.mark.parametrize(
    ("answers", "damage", "life"),
    [
        (["Prevent the next", ["Ox", "B"], 1, "Until end"], 1, 19),
        (["Prevent all damage to", ["Ox"], "Until end"], 0, 18),
        (["Prevent all damage by", ["Bear"], "For good"], 0, 20),
        (["Prevent all combat", "Until end"], 2, 18),
    ],
)
def test_damage_is_prevented_across_a_restart(answers, damage, life):
    g = table(A=Seat(battlefield=[BEAR]), B=Seat(battlefield=[OX]))
    tool(g.A, "prevent", *answers)
    restart(g)
    tool(g.A, "damage", ["Ox", "B"], 2, "Bear")
    assert (g.card("Ox").damage, g.B.life) == (damage, life)


def test_combat_damage_is_prevented_and_a_creature_regenerates():
    g = table(A=Seat(battlefield=[BEAR]), B=Seat(battlefield=[OX]))
    tool(g.B, "prevent", "Regenerate", "Ox")
    tool(g.A, "move", "Ox", "Destroy")
    tool(g.B, "prevent", "Prevent all combat", "Until end")
    g.A.attack({"Bear": g.B})
    defaults_until(g, lambda: step(g) == "main2")
    assert (g.card("Ox").tapped, g.B.life) == (True, 20)


def test_a_creature_cannot_attack_or_block_for_a_turn():
    g = table(A=Seat(battlefield=[BEAR, ELK]), B=Seat(battlefield=[OX, YAK]))
    tool(g.C, "restrict", ["Bear", "Ox"], "Can't attack or block", "Until end")
    restart(g)
    with pytest.raises(Illegal):
        g.A.attack({"Bear": g.B})
    g.A.attack({"Elk": g.B})
    with pytest.raises(Illegal):
        g.B.block({"Ox": "Elk"})
    g.next_turn()
    g.B.attack({"Ox": g.A})
    g.run_to("main2")
    assert g.A.life == 17
