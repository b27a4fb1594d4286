"""Why a card cannot be played now, in the game's words, and what can be instead."""

from bot.engine.events import mark
from bot.engine.game import Game
from bot.engine.stack.plays import MAIN_PHASES, NOT_NOW, conceivable, legal_plays, obstacle
from bot.engine.turns.steps import current_step
from bot.engine.words.node import listed


def why_not(game: Game, seat: int, card_id: int) -> str:
    if game.outcome or not game.exists(seat):
        return "The game is over for you."
    with game.as_cast(None):
        return f"{_reason(game, seat, card_id)} {_instead(game, seat)}".strip()


def _reason(game: Game, seat: int, card: int) -> str:
    plays = [play for play in conceivable(game, seat) if play.thing == card]
    if not plays:
        return "That is nothing you can play or activate."
    obstacles = [obstacle(game, play) for play in plays]
    if not all(obstacles):
        return f"{game.name(card)} has to wait until you have priority."
    slot, now = game.state.slot, ""
    if obstacles[0] == NOT_NOW and slot.seat != seat and slot.step in MAIN_PHASES:
        now = f": it's {mark(slot.seat or 0)}'s now"
    elif obstacles[0] == NOT_NOW and not game.state.stack:
        now = f": this is {current_step(game).title}"
    return f"{game.name(card)} {obstacles[0]}{now}."


def _instead(game: Game, seat: int) -> str:
    prompt = game.prompts.get(seat)
    if not prompt or prompt.kind != "priority":
        return f"Now: {prompt.text}" if prompt else ""
    verbs = {"land": "play", "cast": "cast", "activate": "use", "mana": "use"}
    plays = dict.fromkeys(f"{verbs[p.kind]} {game.name(p.thing)}" for p in legal_plays(game, seat))
    return f"You can {listed([*list(plays)[:4], 'pass'], 'or')}."
