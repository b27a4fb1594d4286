"""The easy player, left to play one turn from each mechanic's position."""

from random import Random

import pytest

from bot.ai.player import choose
from bot.engine.events import name_seats
from bot.engine.log.narration import narrate
from bot.engine.visibility import view
from tests.support.made_up import creature
from tests.support.mechanic_games import GAMES, Game, spell
from tests.support.scenario import Scenario

CHEAP = creature("Giant", "5/5", cost="{3}")
POSITIONS = GAMES | {
    "castable foretell": Game([creature("Wyrm", "5/5", "Foretell {3}", "{5}")], []),
    "turning up": spell("Cloak the top card of your library.")._replace(library=[CHEAP]),
    "manifest dread": GAMES["manifest dread"]._replace(library=[creature("Ant", "0/1"), CHEAP]),
    "hideaway": GAMES["hideaway"]._replace(library=[creature("Ant", "0/1"), CHEAP]),
    "small mutation": Game([creature("Gnat", "1/1", "Mutate {1}\nFlying", "{9}")], []),
}
DOES = {
    "foretell": "A foretells a card.",
    "castable foretell": "A casts Wyrm.",
    "plot": "Wyrm is plotted.",
    "disguise": "A casts a face-down card.",
    "manifest dread": "Ant goes to A's graveyard.",
    "turning up": "A turns Giant face up.",
    "hideaway": "Giant is exiled.",
    "Room": "A unlocks Cellar. Cellar enters. A unlocks Attic.",
    "Class": "Study has level 2.",
    "leveller": "Squire deals 5 damage",
    "battle": "Victor enters",
    "dungeon": "A ventures into Great Hall, in Crypt.",
    "initiative": "A takes the initiative.",
    "the Ring": "Squire is A's Ring-bearer.",
    "monarch": "A becomes the monarch.",
    "speed": "A has speed 1.",
    "station": "Ship deals 6 damage",
    "energy": "A loses 4 energy counters. Rite deals 4 damage to Ogre.",
    "prepare": "A casts Lecture",
    "mutate": "Wyrm mutates over Bear.",
    "small mutation": "Gnat mutates under Bear.",
    "meld": "Head and Trunk meld into Colossus.",
    "dice": "A rolls",
    "named modes": "A chooses War.",
    "card name": "A names Ogre.",
    "gift": "Ogre is destroyed.",
    "spree": "Ogre is destroyed. A draws Elk.",
}


@pytest.mark.parametrize("mechanic", DOES)
def test_it_makes_the_sensible_play(mechanic):
    game = Scenario("chieftains", **dict(zip("ABC", POSITIONS[mechanic].seats(), strict=True))).game
    while game.state.turn == 2:
        prompt = next(p for p in game.prompts.values() if not p.early and p.kind != "plan")
        own = prompt.seat == 0
        game.apply(choose(view(game, 0), Random(1)) if own else prompt.default_answer())
    log = " ".join(filter(None, map(narrate, game.take_events())))
    assert DOES[mechanic] in name_seats(log, ("A", "B", "C"))
