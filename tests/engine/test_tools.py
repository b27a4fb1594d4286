import pytest

from bot.engine import invariants
from bot.engine.prompts import Illegal, Stale, UseTool
from bot.engine.tools import TOOLS, likely_tools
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
    seen,
    step,
    table,
    tool,
)
from tests.support.made_up import card, creature, two_faced
from tests.support.scenario import Seat

OX, ELK, YAK = creature("Ox", "3/3"), creature("Elk"), creature("Yak")
SWORD = card("Sword", "{1}", "Artifact — Equipment", "Equipped creature gets +2/+0.\nEquip {9}")
WERE = two_faced("transform", creature("Man", "1/1"), creature("Wolf", "4/4"))


@pytest.fixture
def g():
    g = table(
        A=Seat([ZAP, "Shaggy Longhorn"], [BEAR, SWORD, WERE, "Forest"], [ELK, YAK], [ELK]),
        B=Seat(battlefield=[OX]),
    )
    log(g)
    yield g
    invariants.check(g.game)


def used(g, name, *answers):
    """Every use is in the public log."""
    tool(g.A, name, *answers)
    lines = log(g)
    assert any(line.startswith("✋ A ") for line in lines)
    return lines


@pytest.mark.parametrize(
    ("where", "zone"),
    [
        ("Destroy", "graveyard"),
        ("Sacrifice", "graveyard"),
        ("Graveyard", "graveyard"),
        ("Exile", "exile"),
        ("Hand", "hand"),
        ("Top of library", "library"),
        ("Command zone", "command"),
    ],
)
def test_a_permanent_moves_to_any_zone(g, where, zone):
    used(g, "move", "Battlefield", "Ox", where)
    assert (g.B.battlefield, getattr(g.B, zone)) == ([], ["Ox"])


@pytest.mark.parametrize(
    ("where", "place"), [(["Top"], 0), (["Into library", 2], 1), (["Bottom"], 2)]
)
def test_a_card_goes_anywhere_in_a_library_and_is_not_named(g, where, place):
    lines = used(g, "move", "My hand", "Zap", *where)
    assert g.A.library.index("Zap") == place
    assert "Zap" not in " ".join(lines)


def test_a_card_enters_tapped_under_anyones_control(g):
    used(g, "move", "Graveyards", "Elk", "Battlefield, tapped", "C")
    assert (g.C.battlefield, g.card("Elk").tapped) == (["Elk"], True)


def test_draw_mill_and_shuffle(g):
    assert "A draws a card." in used(g, "draw", "A", 1, "Top of my pack")
    used(g, "mill", "A", 5)
    assert (g.A.hand[-1], g.A.graveyard, g.A.keeps[-2:]) == ("Elk", ["Elk", "Yak"], ["Elk", "Yak"])
    assert "B shuffles their pack." in used(g, "shuffle", "B")


def test_search_finds_cards_and_pile_lands(g):
    lines = used(g, "search", "A", "Any card", 2, "Yak", "Island", "Hand")
    assert (g.A.hand[-2:], g.A.library) == (["Yak", "Island"], ["Elk"])
    assert "Yak" not in " ".join(lines)


def test_a_search_for_basic_lands_shows_no_pack(g):
    tool(g.A, "search", "A", "Basic lands", 1)
    assert "Yak" not in repr(seen(g, g.A))


def test_looking_is_private_and_lets_the_cards_be_moved(g):
    lines = used(g, "look", "Only me", "A", "Top of pack", 2, "Elk", "Bottom", [])
    assert g.A.library == ["Yak", "Elk"]
    assert "A looks at 2 cards." in lines
    assert "Yak" not in " ".join(lines)


def test_revealing_is_public(g):
    assert "A reveals Zap." in used(g, "look", "Everyone", "A", "Hand", "Zap", [])


def test_tap_untap_and_keep_tapped(g):
    used(g, "tap", ["Ox", "Bear", "Man"], "Tap")
    used(g, "tap", "Man", "Untap")
    assert [g.card(name).tapped for name in ("Ox", "Bear", "Man")] == [True, True, False]
    used(g, "tap", "Ox", "Keep tapped")
    g.next_turn()
    assert (g.card("Ox").tapped, g.card("Bear").tapped) == (True, False)
    g.next_turn()
    assert not g.card("Ox").tapped


def test_damage_has_a_source_and_state_based_actions_follow(g):
    used(g, "change", "Bear", "Gain a keyword", "Lifelink", "For good")
    used(g, "damage", ["Ox", "C"], 3, "Bear")
    assert (g.B.graveyard, g.C.life, g.A.life) == (["Ox"], 17, 26)


def test_life_can_put_players_out(g):
    used(g, "life", "A", "Gain", 2)
    used(g, "life", ["B", "C"], "Lose", 20)
    assert (g.A.life, g.winners) == (22, [g.A])


def test_mana_is_added_spent_and_paid(g):
    used(g, "mana", "{G}", 4)
    used(g, "mana", "Pay", "G")
    click(g.A, "Cast Shaggy Longhorn")
    assert (g.stack, g.card("Forest").tapped) == (["Shaggy Longhorn"], True)


def test_counters_go_on_cards_and_players(g):
    used(g, "counters", "Bear", "+1/+1", "Put on", 3)
    used(g, "counters", "Bear", "+1/+1", "Remove", 1)
    used(g, "counters", "Ox", "Another kind", "Doom", "Put on", 1)
    used(g, "counters", "C", "poison", "Put on", 10)
    assert (g.card("Bear").power, g.card("Ox").counters, g.C.alive) == (4, {"doom": 1}, False)


def test_tokens_and_copies(g):
    used(g, "token", "Creature", "bird", 1, 2, "Blue", "Flying", "C", 2)
    used(g, "token", "Copy of a permanent", "Ox", "C", 1)
    used(g, "token", "Treasure", "C", 1)
    assert g.C.battlefield == ["Bird", "Bird", "Ox", "Treasure"]
    assert (g.card("Bird").toughness, g.card("Bird").keywords) == (2, ("flying",))


def test_a_spell_is_copied_and_countered(g):
    click(g.A, "Cast Zap", "C")
    tool(g.A, "token", "Copy of a spell", "Zap")
    defaults_until(g, lambda: not g.game.is_acting)
    assert g.stack == ["Zap", "Zap"]
    used(g, "counter", "Zap")
    g.resolve()
    assert g.C.life == 18


def test_attach_and_unattach(g):
    used(g, "attach", "Sword", "Ox")
    assert g.card("Ox").power == 5
    used(g, "attach", "Sword", "Unattach")
    assert g.card("Ox").power == 3


@pytest.mark.parametrize(("how_long", "lasts"), [("Until end", False), ("For good", True)])
def test_control_and_changes_last_a_turn_or_for_good(g, how_long, lasts):
    used(g, "control", "Ox", "A", how_long)
    used(g, "change", "Ox", "Power and toughness", -1, 2, how_long)
    used(g, "change", "Ox", "Add a type", "artifact", how_long)
    used(g, "change", "Ox", "Gain a keyword", "Flying", how_long)

    def changes():
        ox = g.card("Ox")
        sized = (ox.power, ox.toughness) == (2, 5)
        return {"Ox" in g.A.battlefield, sized, "Artifact" in ox.types, "flying" in ox.keywords}

    assert changes() == {True}
    g.next_turn()
    assert changes() == {lasts}


def test_transform_face_down_and_face_up(g):
    used(g, "turn", "Man", "Transform")
    assert g.card("Wolf").power == 4
    used(g, "turn", "Bear", "Face down")
    assert "Bear" not in repr(seen(g, g.B))
    used(g, "turn", "a face-down card", "Face up")
    assert "Bear" in repr(seen(g, g.B))


def test_creatures_join_and_leave_combat(g):
    g.A.attack({"Bear": g.B})
    used(g, "combat", "Man", "Attacking", "B")
    used(g, "combat", "Bear", "Out of combat")
    used(g, "combat", "Ox", "Blocking", "Man")
    defaults_until(g, lambda: step(g) == "main2")
    assert (g.B.life, g.A.graveyard[-1]) == (20, "Man")


def test_casting_for_another_cost_and_from_another_zone(g):
    used(g, "cast", "My hand", "Shaggy Longhorn", "Another cost", "g")
    used(g, "cast", "Graveyards", "Elk", "Nothing")
    assert (g.stack, g.card("Forest").tapped) == (["Elk", "Shaggy Longhorn"], True)


def test_another_player_is_asked_to_choose(g):
    tool(g.A, "ask", "B", "Which dies?", "Permanents")
    click(g.B, "Ox")
    assert log(g) == ["✋ A asks B: Which dies?", "B answers: Ox."]


def test_dice_and_coins(g):
    assert used(g, "roll", "Flip")[1] in ("A gets heads.", "A gets tails.")
    rolls = {used(g, "roll", "Roll", 3)[1] for _ in range(30)}
    assert rolls == {"A gets 1.", "A gets 2.", "A gets 3."}


def test_a_note_is_public_and_bounded(g):
    tool(g.A, "note", "Ox")
    with pytest.raises(Illegal, match="200 characters"):
        click(g.A, "x" * 201)
    click(g.A, "named \ue001Goblin")
    assert seen(g).seats[1].battlefield[0].note == "named Goblin"


def test_amounts_stop_at_a_thousand(g):
    tool(g.A, "life", "A", "Gain")
    with pytest.raises(Illegal, match="1 to 1000"):
        click(g.A, 1001)
    cancel(g.A)
    tool(g.A, "counters", "Ox", "Another kind", "+9999999999999999/+1")
    assert log(g, g.A) == ["Amounts go up to 1,000."]


def test_triggers_follow_a_tool():
    g = table(B=Seat(battlefield=["Barrow Rat"]))
    tool(g.C, "move", "Barrow Rat", "Destroy")
    g.resolve()
    assert (g.A.life, g.C.life) == (18, 18)


@pytest.mark.parametrize("name", TOOLS)
def test_a_cancelled_or_useless_tool_leaves_no_trace(g, name):
    before = seen(g)
    tool(g.A, name)
    if g.game.is_acting:
        cancel(g.A)
    assert (seen(g), log(g)) == (before, [])


def test_a_click_on_the_prompt_from_before_does_not_answer_a_tool(g):
    old = answer(g.A, "To combat")
    tool(g.A, "life")
    with pytest.raises(Stale):
        g.game.apply(old)


def test_tools_are_refused_to_the_dead_in_mid_play_and_by_a_wrong_name(g):
    concede(g.C)
    with pytest.raises(Illegal, match="out of this game"):
        tool(g.C, "life")
    with pytest.raises(Illegal, match="no such tool"):
        g.game.apply(UseTool(0, "win"))
    click(g.A, "Cast Zap")
    with pytest.raises(Illegal, match="under way"):
        tool(g.B, "life")


def test_a_tool_makes_everyone_pass_again(g):
    click(g.A, "Cast Zap", "Ox", "Pass")
    click(g.B, "Pass")
    tool(g.C, "life", "C", "Gain", 1)
    assert (asked(g), labels(g.B), prompt(g.B).response) == ("ABC", ["Pass"], True)


def test_the_tools_that_a_text_calls_for_come_first():
    found = likely_tools("Tap two things, then draw a card.")
    assert [each.name for each in found[:2]] == ["tap", "draw"]
    assert len(found) == len(TOOLS)
