"""For each mechanic with something to show or hide: a position, and the taps that play it."""

from typing import NamedTuple

from msgspec import structs

from bot.cards.card import Card, Face
from tests.support.made_up import card, creature, instant, sorcery, two_faced
from tests.support.scenario import Seat

BEAR, OGRE = creature("Bear", cost="{2}"), creature("Ogre", "4/4", cost="{4}")
LANDS = ["Forest"] * 6
PACK = [creature(name, "3/3", cost="{9}") for name in ("Elk", "Owl", "Yak")]


class Game(NamedTuple):
    """The first player holds `hand`, and has six lands, a Bear and `battlefield`."""

    hand: list
    taps: list  # the words on each button or menu entry, in turn
    battlefield: tuple = ()
    library: list = PACK

    def seats(self):
        own = Seat(list(self.hand), [*LANDS, BEAR, *self.battlefield], list(self.library))
        return own, Seat(battlefield=[OGRE]), Seat(life=30)


def permanent(name, line, text, size="", cost="{1}"):
    return card(name, cost, line, text, size)


def spell(text, *taps):
    return Game([sorcery("Rite", text, "{1}")], ["Cast Rite", *taps])


def hidden(name, keyword):
    return creature(name, "5/5", keyword, "{9}")


_DOOR = (
    "\n(You may cast either half. That door unlocks on the battlefield. As a sorcery, you may pay "
    "the mana cost of a locked door to unlock it.)"
)
ROOM = two_faced(
    "split",
    permanent("Attic", "Enchantment — Room", f"Creatures you control have reach.{_DOOR}"),
    permanent(
        "Cellar", "Enchantment — Room", f"Creatures you control get +1/+1.{_DOOR}", "", "{3}"
    ),
)
CLASS = permanent("Study", "Enchantment — Class", "{1}: Level 2\nCreatures you control get +1/+1.")
CASE = permanent(
    "Riddle",
    "Enchantment — Case",
    "To solve — You control a creature.\nSolved — Creatures you control get +1/+1.",
)
LEVELLER = creature("Squire", "1/1", "Level up {2}\nLEVEL 1-2\n3/3\nFlying\nLEVEL 3+\n5/5\nFlying")
_SIEGE = structs.replace(permanent("Siege", "Battle — Siege", "").front, defense="2")
BATTLE = Card("Siege // Victor", (_SIEGE, creature("Victor", "5/5", cost="").front), "transform")
CRYPT = Face(
    "Crypt",
    types=("Dungeon",),
    text="Gate — You gain 1 life. (Leads to: Pit, Great Hall)\n"
    "Pit — You lose 3 life. (Leads to: Tomb)\n"
    "Great Hall — Create a 1/1 red Goblin creature token. (Leads to: Tomb)\nTomb — Draw a card.",
)
BOG = Face("Bog", types=("Dungeon",), text="Mire — You lose 2 life.")
UNDERCITY = Face(
    "Undercity",
    types=("Dungeon",),
    text='You can\'t enter this dungeon unless you "venture into Undercity."\n'
    "Drain — You gain 1 life. (Leads to: Sump)\nSump — Draw a card.",
)
SHIP = permanent("Ship", "Artifact — Spacecraft", "Station\n2+ | Flying", "6/6")
SCHOLAR = two_faced(
    "prepare",
    creature("Scholar", text="This creature enters prepared."),
    sorcery("Lecture", "Create a 2/2 blue Bird creature token.", "{1}"),
)
_WHOLE = creature("Colossus", "9/9", cost="")
_MELDS = (
    "{1}: If you both own and control Head and a creature named Trunk, exile them, then meld them "
    "into Colossus."
)
HALVES = tuple(
    two_faced("meld", half, _WHOLE) for half in (creature("Head", text=_MELDS), creature("Trunk"))
)
WAR_OR_PEACE = permanent(
    "Standoff",
    "Enchantment",
    "As this enchantment enters, choose Peace or War.\n"
    "• Peace — At the beginning of your upkeep, scry 1.\n• War — Creatures you control get +2/+2.",
)
GAG = permanent(
    "Gag",
    "Artifact Creature — Golem",
    "As this creature enters, choose a nonland card name.\n"
    "Spells with the chosen name can't be cast.",
    "2/2",
)
VAULT = permanent(
    "Vault",
    "Artifact",
    "Hideaway 2\n{9}: You may play the exiled card without paying its mana cost.",
)


def venturing(text, *taps):
    game = spell(text, *taps)
    return game._replace(hand=[structs.replace(game.hand[0], dungeons=(BOG, CRYPT, UNDERCITY))])


GAMES = {
    "foretell": Game([hidden("Wyrm", "Foretell {3}")], ["Foretell"]),
    "plot": Game([hidden("Wyrm", "Plot {3}")], ["Plot"]),
    "disguise": Game([hidden("Wyrm", "Disguise {7}")], ["disguise"]),
    "manifest dread": spell("Manifest dread.", "Elk"),
    "cloak": spell("Cloak the top card of your library."),
    "hideaway": Game([VAULT], ["Cast Vault", "Elk"]),
    "Room": Game([ROOM], ["Cast Attic"]),
    "second door": Game([ROOM], ["Cast Attic", "Unlock Cellar"]),
    "Class": Game([], ["Level 2"], (CLASS,)),
    "Case": Game([], ["End my turn"], (CASE,)),
    "leveller": Game([], ["Level up"], (LEVELLER,)),
    "battle": Game([BATTLE], ["Cast Siege", "(30 life)"]),
    "dungeon": venturing("Venture into the dungeon. Venture into the dungeon.", "Crypt", "Hall"),
    "initiative": venturing("You take the initiative."),
    "the Ring": spell("The Ring tempts you.", "Squire")._replace(
        battlefield=(creature("Squire", "3/3"),)
    ),
    "monarch": spell("You become the monarch."),
    "speed": Game([creature("Racer", text="Start your engines!")], ["Cast Racer"]),
    "station": Game([], ["Station"], (SHIP,)),
    "energy": spell(
        "Choose target creature. You get {E}{E}{E}{E}{E}{E}, then you may pay any amount of {E}. "
        "Rite deals that much damage to that creature.",
        "Ogre",
        "Yes",
        4,
    ),
    "prepare": Game([SCHOLAR], ["Cast Scholar"]),
    "mutate": Game([hidden("Wyrm", "Mutate {3}\nTrample")], ["mutate", "Bear", "Over"]),
    "meld": Game([], ["Head"], HALVES),
    "dice": spell("Roll a d20.\n1—9 | You gain 3 life.\n10—20 | You gain 5 life."),
    "named modes": Game([WAR_OR_PEACE], ["Cast Standoff", "War"]),
    "card name": Game([GAG], ["Cast Gag", "Another name", "Wyrm"]),
    "gift": Game(
        [
            instant(
                "Rite",
                "Gift a Food\nRite deals 1 damage to target creature. "
                "If the gift was promised, destroy that creature.",
            )
        ],
        ["Cast Rite", "Yes", "Ogre", "(30 life)"],
    ),
    "spree": spell(
        "Spree\n+ {1} — Destroy target creature.\n+ {2} — Draw two cards.\n+ {5} — Scry 1.",
        ["Destroy", "Draw"],
        "Ogre",
    ),
}
