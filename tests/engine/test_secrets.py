from random import Random

import pytest
from msgspec.structs import replace

from bot.ai.simulation import deal
from bot.cards.starter import starter_set
from bot.engine.events import events_for
from bot.engine.prompts import SetStops
from bot.engine.stack.refusals import why_not
from bot.engine.state import Stops
from bot.engine.visibility import view, views
from bot.engine.world import PILES
from bot.games import load_game, new_game
from tests.engine.clicks import (
    BEAR,
    ZAP,
    asked,
    cancel,
    click,
    concede,
    labels,
    log,
    prompt,
    restart,
    seen,
    table,
    tool,
    usual,
)
from tests.support.made_up import creature, instant
from tests.support.scenario import Seat

SECRET = creature("Secret")


def told(g, seat):
    """All that the seat, or an onlooker, has been sent."""
    return repr((seen(g, seat), events_for(g.game.events, seat and seat.seat)))


def twin_of(game, spy, rng):
    """The same game, but for every card that is hidden from the spy."""
    chosen = game.state.recorded.get(spy, ()) if game.state.slot.step == "draft" else ()
    own = ("hand", "library") if any(c.kind in ("look", "thing") for c in chosen) else ("hand",)
    hidden = {
        obj.card
        for obj in game.state.objects.values()
        if obj.kind == "card"
        and obj.zone in ("hand", "library")
        and not (obj.owner == spy and obj.zone in own)
        and game.state.keepers.get(obj.card) != spy
    }
    numbers = iter(range(len(PILES), len(game.cards)))
    libraries = tuple(
        tuple(rng.choice(starter_set().cards) if next(numbers) in hidden else c for c in library)
        for library in game.setup.libraries
    )
    return load_game(replace(game.setup, libraries=libraries), game.save(), strict=True), hidden


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format", ["chieftains", "commander", "teams", "team-chieftains"])
def test_games_that_differ_only_in_hidden_cards_look_the_same(format, seed):
    """At each prompt the game is forked, and both forks get the same answer."""
    rng, spy, compared = Random(seed), seed, 0
    game = new_game(deal(starter_set(), format, 3, seed), strict=True)
    for seat in range(3):
        game.apply(SetStops(seat, Stops(always=True)))
    while not game.outcome and game.state.turn < 9:
        open_now = rng.choice(list(game.prompts.values()))
        keen = [at for at, o in enumerate(open_now.options) if o.kind in ("look", "land", "cast")]
        said = open_now.default_answer()
        if keen and rng.random() < (0.5 if open_now.kind == "draft" else 0.9):
            said = open_now.answer(rng.choice(keen))
        game.take_events()
        twin = None
        if not game.is_acting and (keen or rng.random() < 0.2):
            twin, hidden = twin_of(game, spy, rng)
            assert [view(game, v) for v in (spy, None)] == [view(twin, v) for v in (spy, None)]
            compared += 1
            picked = [open_now.options[at].thing for at in said.picks]
            uses_one = any(t is not None and game.obj(t).card in hidden for t in picked)
            if uses_one and open_now.kind != "pick":
                twin = None  # playing a card shows it
            else:
                twin.apply(_same(twin, open_now, said))
        game.apply(said)
        if twin:
            for viewer in (spy, None):
                ours, theirs = (events_for(fork.events, viewer) for fork in (game, twin))
                # The forks rightly part once a hidden card is put in front of the viewer.
                shown = (at for at, e in enumerate(ours) if _shows(game, e, hidden))
                until = next(shown, None)
                assert ours[:until] == theirs[:until]
    assert compared > 30


def _shows(game, event, hidden):
    if event.kind == "move":
        mine = event.private_to and event.dest == "hand" and event.obj is not None
        public = event.dest not in ("hand", "library", "gone")
        return (mine or public) and game.obj(event.obj or 0).card in hidden
    return event.kind == "reveal" or (event.kind == "look" and event.name)


def _same(twin, open_now, said):
    other = twin.prompts[open_now.seat]
    choices = [option.choice for option in other.options]
    return other.answer(*(choices.index(open_now.options[at].choice) for at in said.picks))


def test_which_card_is_face_down_makes_no_difference():
    def sent(name, size):
        morph = creature(name, size, "Morph {5}", "{7}")
        g = table(A=Seat(hand=[morph], battlefield=["Forest"] * 3), B=Seat(hand=[ZAP]))
        click(g.A, f"Cast {name}")
        on_the_stack = told(g, g.B)
        g.resolve()
        g.next_turn()
        click(g.B, "Cast Zap")
        return on_the_stack, told(g, g.B), told(g, None)

    assert sent("Elk", "1/1") == sent("Yak", "5/5")


def test_the_views_built_together_are_those_built_alone():
    g = table(A=Seat(hand=[ZAP], battlefield=[SECRET, BEAR]), B=Seat(battlefield=[BEAR]))
    tool(g.A, "turn", "Secret", "Face down")
    assert views(g.game) == {seat: view(g.game, seat) for seat in (None, 0, 1, 2)}


def test_nobody_sees_a_half_made_play_even_after_a_restart():
    deny = instant("Deny", "Counter target spell.")
    g = usual(A=Seat(hand=[BEAR]), B=Seat(hand=[deny]), C=Seat(hand=[deny]))
    click(g.A, "Cast Bear")
    before = seen(g), seen(g, g.A)
    log(g)
    click(g.C, "Cast Deny")
    click(g.B, "Pass")
    assert (seen(g), seen(g, g.A), log(g)) == (*before, [])
    restart(g)
    assert (prompt(g.C).purpose, seen(g), seen(g, g.A)) == ("target", *before)
    cancel(g.C)
    assert (seen(g), seen(g, g.A), log(g)) == (*before, [])


def test_draft_choices_appear_together_and_a_pick_is_never_named():
    g = table(start="untap", A=Seat(library=[SECRET]), B=Seat(library=[creature("Unseen")]))
    g.run_to("draft")
    log(g)
    click(g.A, "Look", "Secret")
    click(g.B, "Take Swamp")
    assert events_for(g.game.events, g.C.seat) == []
    click(g.C, "Take Island")
    assert "Unseen" not in told(g, g.B)
    (picked,) = g.game.player(0).hand
    assert "Secret" not in told(g, g.B) + told(g, None) + why_not(g.game, 1, picked)
    assert log(g)[:2] == ["A drafts a card.", "B takes a Swamp from the piles."]


def test_a_shown_top_card_is_forgotten_when_the_pack_moves_on():
    seer = creature("Seer", text="Play with the top card of your library revealed.")
    g = table(A=Seat(battlefield=[seer], library=[SECRET]), C=Seat(library=[BEAR]))
    assert seen(g).seats[0].top_card.name == "Secret"
    g.next_turn()
    log(g)
    assert [s.top_card and s.top_card.name for s in seen(g).seats] == ["Bear", None, None]
    tool(g.B, "draw", "B", 1, "Top of my pack")
    assert (g.B.hand[-1], "Secret" in told(g, None)) == ("Secret", False)


PRYING = {
    "hand": ("look", "Only me", "B", "Hand"),
    "pack": ("look", "Only me", "B", "Top of pack", 1),
    "reveal": ("look", "Everyone", "B", "Hand"),
    "search": ("search", "B", "Any card", 1),
    "mill": ("mill", "B", 1),
    "turn up": ("turn", "a face-down card", "Face up"),
    "steal": ("control", "a face-down card", "A", "For good"),
    "exile": ("move", "a face-down card", "Exile"),
}


@pytest.fixture
def hoard():
    g = table(B=Seat(hand=[SECRET], battlefield=[SECRET], library=[SECRET]))
    tool(g.B, "turn", "Secret", "Face down")
    log(g)
    return g


@pytest.mark.parametrize("way", PRYING)
@pytest.mark.parametrize("said", ["Yes", "No", "nothing"])
def test_a_tool_shows_anothers_hidden_cards_only_with_their_yes(hoard, way, said):
    g = hoard
    tool(g.A, *PRYING[way])
    assert (asked(g), labels(g.B), "Secret" in told(g, g.A)) == ("B", ["Yes", "No"], False)
    if said == "nothing":
        g.game.apply(prompt(g.B).default_answer())
    else:
        click(g.B, said)
    assert ("Secret" in told(g, g.A)) == (said == "Yes")
    if way in ("hand", "pack", "search", "steal"):
        assert "Secret" not in told(g, g.C)


def test_asking_for_a_card_in_hand_shows_none_unless_it_is_picked(hoard):
    tool(hoard.A, "ask", "B", "Show one", "Cards in hand")
    assert "Everyone will see" in prompt(hoard.B).text
    hoard.game.apply(prompt(hoard.B).default_answer())
    assert "Secret" not in told(hoard, hoard.A)


def test_a_copy_of_a_face_down_card_is_blank(hoard):
    tool(hoard.A, "token", "Copy of a permanent", "a face-down card", "A", 1)
    assert (len(hoard.A.battlefield), "Secret" in told(hoard, hoard.A)) == (1, False)


def test_a_player_who_leaves_shows_neither_hand_nor_pack():
    g = table(B=Seat(hand=[SECRET], library=[SECRET]))
    concede(g.B)
    assert "Secret" not in told(g, g.A)
    assert [card.name for card in seen(g, g.B).seats[1].keeps] == ["Secret", "Secret"]


@pytest.mark.parametrize(
    "peek", [("look", "Only me", "A", "Top of pack", 1, []), ("search", "A", "Any card", 1, [])]
)
def test_a_tool_that_looks_at_your_pack_in_the_draft_commits_you_to_a_pick(peek):
    g = table(start="untap", A=Seat(library=[SECRET, BEAR]))
    g.run_to("draft")
    click(g.A, "Take and play Forest")
    tool(g.A, *peek)
    assert (prompt(g.A).kind, seen(g, g.A).plan) == ("pick", ())
