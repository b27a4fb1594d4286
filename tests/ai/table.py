"""Made-up cards, and a computer player in one seat of a scenario."""

from random import Random

from bot.ai.player import choose
from bot.cards.card import COLORS, Card, Face
from bot.engine.visibility import view
from tests.support.scenario import Scenario, Seat


def card(name, kind, cost="", text="", subtypes=(), **fields):
    colors = "".join(color for color in COLORS if color in cost)
    face = Face(name, cost, types=(kind,), subtypes=subtypes, colors=colors, text=text, **fields)
    return Card(name, (face,))


def creature(name, power, toughness, text="", cost="{1}{G}", **fields):
    return card(name, "Creature", cost, text, power=str(power), toughness=str(toughness), **fields)


BEAR = creature("Bear", 2, 2)
MOUSE = creature("Mouse", 1, 1, cost="{G}")
OGRE = creature("Ogre", 4, 4, cost="{3}{G}")
DRAKE = creature("Drake", 3, 3, "Flying", "{3}{U}")
ZAP = card("Zap", "Instant", "{R}", "Zap deals 3 damage to any target.")
SLAY = card("Slay", "Sorcery", "{B}", "Destroy target creature.")
GROW = card("Grow", "Instant", "{G}", "Target creature gets +3/+3 until end of turn.")


def table(format="chieftains", start="main1", turn=2, manual=False, **seats):
    """Three seats at least, the first of them the Chieftain."""
    return Scenario(format, start, turn, manual=manual, **dict.fromkeys("ABC", Seat()) | seats)


def decide(player):
    """The options that the computer would pick for that seat's prompt."""
    seen = view(player.g.game, player.seat)
    return [seen.prompt.options[at] for at in choose(seen, Random(1)).picks]


def play(player, until):
    """The computer plays that seat, and the others do as little as they can."""
    game, rng = player.g.game, Random(1)
    for _ in range(300):
        if game.outcome or until():
            return
        prompt = game.prompts.get(player.seat) or next(iter(game.prompts.values()))
        own = prompt.seat == player.seat
        game.apply(choose(view(game, prompt.seat), rng) if own else prompt.default_answer())
    raise AssertionError("The computer player goes round in circles")


def play_main_phase(player):
    state = player.g.game.state
    slot = state.slot
    play(player, lambda: player.g.game.state.slot != slot)


def play_turn(player):
    turn = player.g.turn
    play(player, lambda: player.g.turn > turn)


def attacks(player):
    """By creature, the seat that it attacks or moves to."""
    player.g.run_to("attack", player)
    return {option.card.name: player.g.seats[option.target] for option in decide(player)}


def blocks(player):
    """Pairs of blocker and attacker, once the engine has accepted them."""
    g = player.g
    g.run_to("block", player)
    seen = view(g.game, player.seat)
    answer = choose(seen, Random(1))
    picked = [seen.prompt.options[at] for at in answer.picks]
    pairs = sorted((option.card.name, g.name_of(option.target)) for option in picked)
    g.game.apply(answer)
    return pairs
