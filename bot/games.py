"""The engine, a format and the rules-text compiler, put together."""

from dataclasses import replace

from bot.engine.game import Game
from bot.engine.setup import Setup
from bot.formats import build_format
from bot.oracle import compile_face
from bot.oracle.mechanics.companion import Companions


def blank_game(setup: Setup, strict: bool = False) -> Game:
    """Not yet started or loaded."""
    format = build_format(setup)
    if not format.turns.shared and Companions.are_in(setup):
        format = replace(format, extras=(*format.extras, Companions()))
    return Game(setup, format, compile_face, strict)


def new_game(setup: Setup, strict: bool = False) -> Game:
    game = blank_game(setup, strict)
    game.start()
    return game


def load_game(setup: Setup, save: bytes, strict: bool = False, run: bool = True) -> Game:
    game = blank_game(setup, strict)
    game.load(save, run)
    return game
