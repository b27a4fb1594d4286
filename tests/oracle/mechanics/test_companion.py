from random import Random

import pytest

from bot.ai.player import choose
from bot.cards.card import basic_land
from bot.engine import invariants
from bot.engine.events import events_for
from bot.engine.fork import fork
from bot.engine.game import Game
from bot.engine.prompts import Concede
from bot.engine.setup import Setup
from bot.engine.stack.plays import has_window
from bot.engine.state import Stops
from bot.engine.visibility import view
from bot.formats import build_format
from bot.games import load_game, new_game
from bot.oracle import compile_face, format_notes, manual_abilities, readings
from tests.oracle.table import cases, check_everywhere, enters
from tests.support.made_up import card, creature, instant, sorcery, two_faced

FOREST = basic_land("Forest")
EVEN = "Your starting deck contains only cards with even mana values."
CHEAP = "Each permanent card in your starting deck has mana value 2 or less."
UNREAD = "Each card in your starting deck has the same artist."
SECRET = creature("Secret")


def companion(condition=EVEN, name="Friend", size="2/2"):
    return creature(name, size, f"Companion — {condition}", "{2}{G}")


FRIEND = companion()


def start(*sideboard, deck=(), size=40, format="duel", **more):
    """Seat 0 has that deck, made up with Forests."""
    own = (*deck, *[FOREST] * (size - len(deck)))
    others = 1 if format == "duel" else 3
    libraries = (own, *[(FOREST,) * 40] * others)
    sideboards = (sideboard, *[()] * others) if sideboard else ()
    teams = (0, 1, 0, 1) if format == "teams" else ()
    return new_game(Setup(format, 1, libraries, teams, sideboards=sideboards, **more), strict=True)


def offered(game):
    prompt = game.prompts.get(0)
    return [o.card.name for o in prompt.options] if prompt and prompt.purpose == "companion" else []


def tap(game, words):
    prompt = game.prompts[0]
    game.apply(prompt.answer(next(at for at, o in enumerate(prompt.options) if words in o.label)))
    invariants.check(game)


def can_take(game):
    prompt = game.prompts.get(0)
    return bool(prompt) and any("(companion)" in option.label for option in prompt.options)


def play_lands(game, until):
    """Everyone plays a land a turn, and does nothing else."""
    while not until():
        assert game.state.turn < 20
        prompt = next(iter(game.prompts.values()))
        lands = [at for at, option in enumerate(prompt.options) if option.kind == "land"]
        game.apply(prompt.answer(lands[0]) if lands else prompt.default_answer())


def hand(game):
    return [one.name for one in view(game, 0).seats[0].hand]


def on_show(game):
    seat = view(game, None).seats[0]
    return [*seat.labels, *(one.name for one in seat.command)]


def thing(text, line="Artifact"):
    return card("Thing", "{1}", line, text)


def costing(*costs):
    return [creature(f"Beast {at}", cost=cost) for at, cost in enumerate(costs)]


ZAP = instant("Zap", "You gain 1 life.", "{4}{R}")
SPLIT = two_faced("split", instant("Up", "Scry 1.", "{1}{U}"), instant("Down", "Scry 2.", "{1}"))
# Each condition, a deck that meets it, and cards of which any one spoils that deck.
CONDITIONS = {
    EVEN: (costing("{X}{G}{G}", "{0}", "{4}"), [*costing("{X}{G}"), SPLIT]),
    CHEAP: ([*costing("{1}{G}"), ZAP], [*costing("{3}"), card("Idol", "{3}", "Artifact")]),
    "Your starting deck contains only cards with odd mana values and land cards.": (
        [*costing("{G}"), SPLIT, ZAP],
        costing("{0}", "{1}{G}"),
    ),
    "Your starting deck contains only cards with mana value 3 or greater and land cards.": (
        [*costing("{3}"), SPLIT],
        costing("{X}{1}{G}"),
    ),
    "Each creature card in your starting deck is a Cat, Elemental, Nightmare, Dinosaur, or Beast "
    "card.": (
        [creature("Lion", kind="Cat Cleric"), creature("Mimic", text="Changeling", kind="Ox"), ZAP],
        [creature("Elf", kind="Elf")],
    ),
    "Each nonland card in your starting deck has a different name.": ([ZAP, SPLIT], [ZAP]),
    "Each nonland card in your starting deck shares a card type.": (
        [card("Golem", "{1}", "Artifact Creature — Golem", size="1/1"), thing("")],
        [*costing("{1}"), ZAP],
    ),
    "No card in your starting deck has more than one of the same mana symbol in its mana cost.": (
        costing("{2}{W}{U}", "{G}{G/W}"),
        [*costing("{G}{G}", "{X}{X}", "{G/W}{G/W}"), SPLIT],
    ),
    "Each permanent card in your starting deck has an activated ability.": (
        [
            ZAP,
            thing("Cycling {2}"),
            thing("Equip {1}", "Artifact — Equipment"),
            thing("{T}: Add {C}."),
            thing("Juggle a teacup: Whistle."),
            thing("Juggling {2} ({2}, Juggle a teacup: Whistle.)"),
        ],
        [
            thing(""),
            thing("Foretell {1}"),
            thing('Creatures you control have "{T}: Add {G}."'),
            thing('Teacups you juggle have "{T}: Whistle."'),
            creature("Masked", text="Morph {2}"),
        ],
    ),
}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_it_is_offered_only_to_a_deck_that_meets_its_condition(condition):
    deck, spoilers = CONDITIONS[condition]
    friend = companion(condition)
    assert manual_abilities(friend) == ()
    # The rest of the sideboard is no part of the starting deck.
    assert offered(start(friend, *spoilers, deck=deck)) == ["Friend"]
    for spoiler in spoilers:
        assert offered(start(friend, deck=[*deck, spoiler])) == [], spoiler


@pytest.mark.parametrize(("size", "names"), [(59, []), (60, ["Friend"])])
def test_the_minimum_deck_size_is_forty(size, names):
    big = "Your starting deck contains at least twenty cards more than the minimum deck size."
    assert offered(start(companion(big), size=size)) == names


@pytest.mark.parametrize("format", ["duel", "teams"])
def test_it_is_revealed_before_hands_are_dealt_and_taken_once_for_three_mana(format):
    game = start(FRIEND, FRIEND, SECRET, format=format)
    assert offered(game) == ["Friend"] and hand(game) == []
    tap(game, "Friend")
    assert on_show(game) == ["Companion: Friend", "Friend (companion)"]
    tap(game, "Mulligan")
    play_lands(game, lambda: offered(game) or can_take(game))
    assert len(game.controlled_by(0)) == 3
    game = load_game(game.setup, game.save(), strict=True)
    tap(game, "Friend (companion)")
    assert hand(game).count("Friend") == 1 and on_show(game) == []
    assert not game.state.stack and all(game.obj(land).tapped for land in game.controlled_by(0))
    play_lands(game, lambda: can_take(game) or len(game.controlled_by(0)) == 4)
    assert not can_take(game)
    tap(game, "Cast Friend")
    assert "Friend" in map(game.name, game.controlled_by(0))


def test_it_is_taken_only_at_sorcery_timing():
    game = start(FRIEND, deck=[instant("Nap", "You gain 1 life.")] * 15)
    tap(game, "Friend")
    play_lands(game, lambda: can_take(game))
    game.player(0).stops = Stops(always=True)
    tap(game, "Cast Nap")
    assert game.state.stack and 0 in game.prompts and not can_take(game)
    turn, steps = game.state.turn, set()

    def two_turns_on():
        if can_take(game):
            assert has_window(game, 0)
            steps.add((game.state.turn, game.state.slot.step))
        return game.state.turn == turn + 2

    play_lands(game, two_turns_on)
    assert steps == {(turn, "main1"), (turn, "main2")}


def test_of_two_only_one_is_revealed_and_the_rest_stays_hidden():
    game = start(FRIEND, companion(CHEAP, "Other"), SECRET)
    assert offered(game) == ["Friend", "Other"] and game.prompts[0].most == 1
    invariants.check(game)
    assert not {"Friend", "Other"} & {*str(view(game, 1)).split("'")}
    tap(game, "Other")
    play_lands(game, lambda: can_take(game))
    seen = str([view(game, 1), events_for(game.take_events(), 1), fork(game, 1, 0).state])
    assert "reveals Other as their companion" in seen
    assert "Friend" not in seen and "Secret" not in seen
    tap(game, "Other (companion)")
    assert "Other" in hand(game) and "Friend" not in hand(game)


def test_declining_shows_nothing_and_offers_nothing_later():
    game = start(FRIEND)
    game.apply(game.prompts[0].answer())
    play_lands(game, lambda: can_take(game) or game.state.turn == 9)
    assert not can_take(game) and on_show(game) == []
    assert "Friend" not in str(events_for(game.take_events(), 1))


def test_conceding_at_the_question_reveals_nothing():
    game = start(FRIEND, format="teams")
    game.apply(Concede(0))
    invariants.check(game)
    assert "Friend" not in str(events_for(game.take_events(), 1))


def test_the_offer_ends_when_another_card_brings_it_in():
    wish = sorcery("Wish", "Put a card you own from outside the game into your hand.")
    game = start(FRIEND, deck=[wish] * 15)
    tap(game, "Friend")
    play_lands(game, lambda: can_take(game))
    tap(game, "Cast Wish")
    assert "Friend" in hand(game) and on_show(game) == [] and not can_take(game)


def test_a_tax_on_abilities_leaves_the_special_action_alone():
    text = "Activated abilities cost {2} more to activate unless they're mana abilities."
    game = start(FRIEND, deck=[card("Lamp", "{0}", "Artifact", text)] * 15)
    assert manual_abilities(game.setup.libraries[0][0]) == ()
    tap(game, "Friend")
    play_lands(game, lambda: can_take(game))
    tap(game, "Cast Lamp")
    tap(game, "Friend (companion)")
    assert sum(game.obj(land).tapped for land in game.controlled_by(0)) == 3


def test_a_game_that_was_saved_without_the_question_goes_on_without_it():
    setup = start(FRIEND).setup
    before = Game(setup, build_format(setup), compile_face)
    before.start()
    game = load_game(setup, before.save(), strict=True)
    assert not game.rewound and game.state == before.state
    tap(game, "Mulligan")
    play_lands(game, lambda: offered(game) or game.state.turn == 2)
    assert not offered(game)


def test_a_deck_that_meets_no_condition_plays_as_it_would_without_a_sideboard():
    games = [start(*sideboard, deck=[ZAP]) for sideboard in ((), (SECRET,), (FRIEND, SECRET))]
    for game in games:
        play_lands(game, lambda game=game: game.state.turn == 4)
    plain, *others = [(game.take_events(), game.state) for game in games]
    assert others == [plain, plain]


@pytest.mark.parametrize(
    "condition",
    [
        UNREAD,
        "Each card in your starting deck shares a color with Friend.",
        "Each creature in your starting deck has flying.",
        "Your starting deck contains only cards with different names.",
    ],
)
def test_a_condition_that_is_not_read_is_manual(condition):
    assert manual_abilities(companion(condition)) == (f"Companion — {condition}",)


@pytest.mark.parametrize(("friend", "forced"), [(companion(UNREAD), ()), (FRIEND, ("Friend",))])
def test_a_manual_condition_is_left_to_the_players_and_they_are_told(friend, forced):
    game = start(friend, forced_manual=forced)
    prompt = game.prompts[0]
    assert "✋" in prompt.text and prompt.default == ()
    assert choose(view(game, 0), Random(0)).picks == ()
    tap(game, "Friend")
    assert "✋ Its condition is for the players" in str(events_for(game.take_events(), 1))


def test_the_computer_reveals_the_better_one_then_takes_and_casts_it():
    game, rng = start(FRIEND, companion(CHEAP, "Giant", "5/5")), Random(0)
    while "Giant" not in map(game.name, game.controlled_by(0)):
        assert game.state.turn < 13
        game.apply(choose(view(game, next(iter(game.prompts))), rng))


def test_the_card_says_how_it_is_played():
    (reading,) = readings(FRIEND)
    assert "even mana value" in reading.reading and "from your sideboard" in reading.reading
    assert "ordinary card" in format_notes(FRIEND, shared_turns=True, teams=False)[0]
    assert format_notes(FRIEND, shared_turns=False, teams=False) == []


@cases((enters(f"Companion — {EVEN}"), "Hero under A"))
def test_in_a_library_it_is_an_ordinary_card(case):
    check_everywhere(case)
