"""A game that is saved by one release, and opened by another that reads its cards differently."""

import re

import pytest
from msgspec import msgpack, structs

from bot.engine import invariants, saves
from bot.engine.game import MOVED_ON, UPDATE, Game
from bot.engine.relinking import LOST
from bot.engine.state import Change, Lasting, Scope, Stops
from bot.engine.visibility import view
from bot.engine.words.node import key
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS
from bot.games import load_game
from bot.oracle import compile_face
from tests.oracle.stock import GAIN, KILL, SHOCK
from tests.oracle.table import (
    cast,
    has,
    table,
    then,
    use,
)


def played(*steps, later=()):
    g = table(*steps, *later)
    for step in steps:
        step(g)
    return g


def resaved(g, change=lambda snapshot: snapshot):
    return saves.encode_save(change(saves.encode(g.game.state)), [], "")


def with_other_keys(snapshot):
    """As if every class of node had been renamed."""
    return re.sub(rb"[0-9a-f]{16}", lambda found: found[0][::-1], snapshot)


def notices(game):
    return [event.text for event in game.take_events() if event.word == UPDATE]


def unread(*texts):
    """The compiler of a release that cannot read these lines."""
    return lambda face, layout, forced: compile_face(face, layout, forced or frozenset(texts))


def blind_to(text):
    """The compiler of a release that cannot read a word of it."""

    def compiler(face, layout, forced):
        other = structs.replace(face, text=face.text.replace(text, "Ponder the stars."))
        return compile_face(other, layout, forced)

    return compiler


def reopened(g, compiler, save=None):
    game = Game(g.game.setup, g.game.format, compiler, strict=True)
    game.load(save or g.game.save())
    return game


def shown(game, name):
    seen = view(game, 0)
    return next(card for seat in seen.seats for card in seat.battlefield if card.name == name)


FLICKER = (
    "Exile target creature. "
    "At the beginning of the next end step, return that card to the battlefield."
)
GRANT = 'Until end of turn, target creature gains "When this creature dies, you gain 3 life."'
SHIELD = "Prevent the next 3 damage that would be dealt to any target this turn."
MODES = (
    "Choose one —\n• Target creature can't block this turn.\n"
    "• Target creature can't be blocked this turn."
)


@pytest.mark.parametrize(
    "steps",
    [
        [cast("Target creature can't attack or block this turn.", "Ogre")],
        [cast(MODES, 1, "Bear")],
        [cast(GRANT, "Bear")],
        [cast(GRANT, "Bear"), then(KILL, "Bear", wait=True)],
        [cast(SHIELD, "Bear")],
        [cast(FLICKER, "Ogre")],
        [cast(SHOCK, "B", wait=True), has(f"{{0}}: {GAIN}\n{{0}}: Draw a card."), use(wait=True)],
        [has(f"{{0}}: {GAIN} Activate only once each turn."), use()],
        [has(f"{{0}}: {GAIN} Activate only once."), use()],
        [
            has("{0}: ~ can't be blocked this turn.\n{0}: ~ can't block this turn."),
            use(index=1),
        ],
    ],
    ids=lambda steps: steps[0].label[:50],
)
def test_every_ability_is_found_again_under_another_key(steps):
    g = played(*steps)
    save = resaved(g, with_other_keys)
    assert save != resaved(g)
    game = load_game(g.game.setup, save, strict=True)
    assert notices(game) == []
    game.state.past = g.game.state.past  # what is gone keeps its old keys
    assert game.state == g.game.state


@pytest.mark.parametrize("text", [GRANT, SHIELD, "Target creature can't block this turn."])
def test_an_effect_that_cannot_be_found_is_announced_and_stays_as_a_reminder(text):
    g = played(cast(text, "Bear"))
    g.game = reopened(g, blind_to(text))
    (notice,) = notices(g.game)
    assert LOST in notice and text in notice
    assert shown(g.game, "Bear").manual == (f"Spell: {text}",)
    assert shown(g.game, "Knight").manual == ()
    g.game = reopened(g, blind_to(text))
    assert (notices(g.game), len(shown(g.game, "Bear").manual)) == ([], 1)
    g.next_turn()
    assert shown(g.game, "Bear").manual == ()
    invariants.check(g.game)


def test_a_delayed_trigger_that_cannot_be_found_is_announced():
    text = "Untap target creature. Sacrifice it at the beginning of the next end step."
    game = reopened(played(cast(text, "Bear")), blind_to(text))
    assert [text in notice for notice in notices(game)] == [True]
    assert (game.state.delayed, shown(game, "Bear").manual) == ([], (f"Spell: {text}",))


def test_a_spell_that_was_cast_with_no_target_is_still_worked_by_hand():
    g = table(spell := cast(SHOCK, wait=True))
    g.game = reopened(g, blind_to(spell.label))
    spell(g)
    game = load_game(g.game.setup, resaved(g), strict=True)
    assert [item.manual for item in view(game, 0).stack] == [True]


ANTHEM = "Creatures you control get +1/+1."


def test_a_running_game_keeps_manual_what_was_manual_when_it_began():
    g = table(has(f"Flying\n{ANTHEM}"))
    game = Game(g.game.setup, g.game.format, unread(ANTHEM))
    game.resume(saves.copy_of(g.game.state))
    for _ in range(2):
        game = load_game(game.setup, game.save(), strict=True)
        hero = shown(game, "Hero")
        assert (hero.power, hero.manual, hero.keywords) == (2, (ANTHEM,), ("flying",))
    assert shown(g.game, "Hero").power == 3


@pytest.mark.parametrize("by_tool", [True, False])
def test_a_game_of_the_first_release_is_told_once_of_changes_made_with_tools(by_tool):
    g = played(cast("Target creature gets +1/+1 until end of turn.", "Bear"))
    (lasting,) = g.game.state.lasting
    if by_tool:
        lasting.scope = type(lasting.scope)(0, 0)
    old = msgpack.encode(structs.replace(saves.decode_save(resaved(g)), version=1))
    game = load_game(g.game.setup, old, strict=True)
    assert ["count twice" in notice for notice in notices(game)] == ([True] if by_tool else [])
    assert notices(load_game(game.setup, game.save())) == []
    game.rewind(old)
    assert notices(game) == []


def test_a_new_field_in_a_change_leaves_keys_as_the_first_release_had_them():
    assert key(Modify(THIS, Change(power=1))) == "5d915db6a909cb25"


def test_a_game_of_the_first_release_is_told_if_its_question_is_gone():
    g = played(cast(GAIN, wait=True))
    for player in g.game.state.players:
        player.stops = Stops()  # so nobody is asked for a response
    old = msgpack.encode(structs.replace(saves.decode_save(resaved(g)), version=1))
    game = load_game(g.game.setup, old)
    assert (notices(game), game.player(0).life) == ([MOVED_ON], 21)


def test_a_token_keeps_the_ability_that_an_earlier_release_gave_it_as_an_effect():
    g = played(has('{0}: Create a 1/1 red Devil creature token. It has "{0}: You gain 2 life."'))
    state, by_name = g.game.state, {g.game.name(t): t for t in g.game.state.battlefield}
    bear = by_name["Bear"]  # like that release's token, it has no such text of its own
    given = Lasting(Scope(0, by_name["Hero"]), "forever", state.next_id, state.turn, [bear])
    given.change, given.node = Change(), "0123456789abcdef"
    state.lasting.append(given)
    game = load_game(g.game.setup, resaved(g))
    assert notices(game) == []
    assert [one.text for one in game.abilities(bear).all] == ["{0}: You gain 2 life."]
    again = load_game(game.setup, game.save())
    assert (notices(again), again.abilities(bear).all) == ([], game.abilities(bear).all)
