"""The engine, a format and the rules-text compiler, put together."""

from bot.engine.game import Game
from bot.engine.setup import Setup
from bot.formats import build_format
from bot.oracle import compile_face


def blank_game(setup: Setup, strict: bool = False) -> Game:
    """Not yet started or loaded."""
    return Game(setup, build_format(setup), compile_face, strict)


def new_game(setup: Setup, strict: bool = False) -> Game:
    game = blank_game(setup, strict)
    game.start()
    return game


def load_game(setup: Setup, save: bytes, strict: bool = False, run: bool = True) -> Game:
    game = blank_game(setup, strict)
    game.load(save, run)
    return game
