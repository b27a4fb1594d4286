"""How each card that `benchmarks.manual` draws is played, and the board that it has to leave.

The position is that of `tests.oracle.table`, arranged so that the unread words matter. Plays and
boards are model-labelled, from the cards' text.
A cost that is lower or in other colours is stood in for by adding or swapping mana.
When the grammar learns one of them, the next card of the draw needs a play.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.cards.card import BASIC_LANDS, Card, basic_land
from tests.oracle.table import (
    OWN_TURN,
    OWN_UPKEEP,
    RESOLVE,
    Step,
    attack,
    cast,
    has,
    holds,
    land,
    play,
    respond,
    until,
    use,
)

Taps = Sequence[str | list[str]]


class Play(NamedTuple):
    lead_up: Callable[[Card], list[Step]] = lambda _: []
    taps: Taps = ()  # none, if the tools cannot do it
    board: str = ""
    then: Sequence[Step | Taps] = ()


LANDS = Step("", cards=[("A", "battlefield", basic_land(name)) for name in [*BASIC_LANDS] * 2])


def casting(*answers, before=(), **details):
    return lambda card: [LANDS, *before, cast(card, *answers, **details)]


def having(*steps):
    return lambda card: [LANDS, has(card), *steps]


def stocked(zone, by, *names, line="Artifact"):
    return [has("", line, name=name, by=by, zone=zone) for name in names]


def taps(*runs):
    """Each run is taps with commas between them. One in brackets is picked in a menu."""
    words = [word for run in runs for word in run.split(", ")]
    return [word[1:-1].split(" & ") if word.startswith("[") else word for word in words]


def _object(g, name):
    return g.game.obj(g.find(name, g.game.state.battlefield))


def counters(name, kind, count):
    def act(g, _):
        _object(g, name).counters[kind] = count
        g.game.touch()

    return Step("", act)


def transformed(card):
    return [LANDS, has(card), cast("Transform target permanent.", card.front.name, name="Turn")]


def _until_due(g, _):
    while not g.game.state.manual:
        g.move_on()


def _past_attacks(g, _):
    while not g.game.state.combat or g.game.state.slot.step == "attack":
        g.move_on()


FLASHBACK = has("You gain 1 life.\nFlashback {0}", "Sorcery", name="Memory", zone="graveyard")
SWORD = has("Equip {3}", "Artifact — Equipment", name="Sword")
HEALER = has("{1}{W}: You gain 1 life.", name="Healer")

PLAYS = {
    "Hama, the Bloodbender": Play(
        casting("B", before=[has("", "Artifact", name="Cog", by="B", zone="library", cost="{1}")]),
        taps("1., 2., Cog, Done"),
        "Cog under A; Rat in graveyard; Pit in graveyard; 1 paid",
        [taps("Use now, Hama, B, Cast or, Exile, Cog, Another cost, 1, Done"), RESOLVE],
    ),
    "Dragonhawk, Fate's Tempest": Play(
        casting(),
        taps("1., 2., Done"),
        "First in exile; B at 18; C at 18",
        [until("main2", seat="A"), taps("Use now, Dragonhawk, Damage, B + C, 2, Dragonhawk, Done")],
    ),
    "Spider-Verse": Play(
        having(
            has(
                "~ deals 1 damage to any target.\nFlashback {0}",
                "Sorcery",
                name="Spell",
                zone="graveyard",
            ),
            play("Spell", "B"),
        ),
        taps("1., Yes, C, Done"),
        "B at 19; C at 19; Spell in exile",
        [RESOLVE],
    ),
    "Invert Polarity": Play(
        casting("Reply", before=[respond("~ deals 2 damage to any target.", "A", wait=True)]),
        taps("1., 2., Counter or, B, Done"),
        "B at 18; Invert Polarity in graveyard",
        [holds(lambda g: "win a flip" in [event.word for event in g.game.state.history]), RESOLVE],
    ),
    "Spider-Man 2099": Play(
        having(FLASHBACK, play("Memory"), until("end", "B")), taps("1., Done"), "B at 18"
    ),
    "Riku of Many Paths": Play(
        having(cast("Choose one —\n• You gain 1 life.\n• Scry 1.", 0, 1)),
        taps("1., 2., Done"),
        "A at 21; Riku of Many Paths 4/4; Riku of Many Paths 1 +1/+1; "
        "Riku of Many Paths has trample",
    ),
    "Emrakul, the World Anew": Play(),  # no tool gives protection
    "Talion, the Kindly Lord": Play(
        having(respond("Scry 0.", cost="{1}")),
        taps("Use now, Talion, 1., B, Top of, Done"),
        "B at 18; First in hand",
    ),
    "Construct a Cosmic Cube": Play(),  # no tool controls a player
    "Dragonfire Blade": Play(
        having(),
        taps("Use now, Dragonfire, Mana, Pay, Another, 3, Attach, Dragonfire, Bear, Done"),
        "Dragonfire Blade on Bear; Bear 4/4; Bear has hexproof from monocolored; 3 paid",
    ),
    "Forge Anew": Play(
        having(SWORD),
        taps("Use now, Forge, 2, Attach, Sword, Bear, Done"),
        "Sword on Bear",
    ),
    "Ojer Pakpatiq, Deepest Epoch": Play(
        having(cast("You gain 1 life.")),
        taps("1., Spell, Done"),
        "A at 21; Spell in exile",
        [RESOLVE],
    ),
    "Terra, Magical Adept": Play(
        lambda card: [
            *transformed(card),
            counters("Esper Terra", "lore", 3),
            cast("Put a lore counter on target Saga.", "Esper Terra"),
        ],
        taps("Mana, All of it, 2., Done"),
        "A floats BBGGRRUUWW; First in graveyard; Second in graveyard; Third in graveyard; "
        "Fourth in graveyard; Terra, Magical Adept 0 lore; Terra, Magical Adept 4/2; "
        "Terra, Magical Adept is Creature Legendary Human Warrior Wizard; "
        "Terra, Magical Adept lacks flying; Terra, Magical Adept named Terra, Magical Adept",
    ),
    "Agatha of the Vile Cauldron": Play(
        having(HEALER),
        taps("Use now, Agatha, Mana, {C}, 1, Done"),
        "A at 21; 1 paid",
        [use(name="Healer")],
    ),
    "Suspend Aggression": Play(
        casting("Bird", before=[has(basic_land("Island"), by="B")]),
        taps("1., Cast or, Allow later: what, Done"),
        "First under A; Suspend Aggression in graveyard; 5 paid",
        [play("First"), until("main1", seat="B"), play("Bird", by="B")],
    ),
    "Summoner's Grimoire": Play(
        having(
            use("Bear", name="Summoner's Grimoire"),
            attack(Bear="B", wait=True),
            Step("", _past_attacks),
        ),
        taps(
            "Use now, Summoner, Change a, Bear, Add a type, Shaman, While a, Summoner",
            "Move a, My hand, Cub, Battlefield, A, Done",
        ),
        "Bear is Creature Bear Shaman; Cub under A",
    ),
    "Perennation": Play(
        casting("Ghost"),
        taps("1., Counters, Ghost, One of each, Done"),
        "Ghost under A; Ghost 1 hexproof; Ghost 1 indestructible; Ghost has hexproof; "
        "Ghost has indestructible; Perennation in graveyard",
    ),
    "Unstable Glyphbridge": Play(),  # no tool forbids casting
    "Tarrian's Journal": Play(
        lambda card: [*transformed(card), use(name="The Tomb of Aclazotz")],
        taps("Cast or, Allow later, Ghost, Done"),
        "Ghost under A; Ghost 1 finality; Ghost is Creature Spirit Vampire; 2 paid",
        [
            play("Ghost"),
            taps(
                "Use now, The Tomb, Counters, Ghost, finality, 1",
                "Change a, Ghost, Add a type, Vampire, For good, Done",
            ),
        ],
    ),
    "Goliath Hatchery": Play(
        having(
            has("Toxic 2"),
            cast("Target player gets three poison counters.", "B"),
            Step("", _until_due, OWN_UPKEEP.cards),
        ),
        taps("1., Hero, 2, Top of, Done"),
        "Plains in hand; First in hand",
    ),
    "Eluge, the Shoreless Sea": Play(
        lambda card: [
            LANDS,
            has("You gain 1 life.", "Sorcery", name="Spell", zone="hand", cost="{1}{U}"),
            cast(card, "Forest"),
        ],
        taps("Use now, Eluge, Mana, {U}, 1, Done"),
        "A at 21; 1 paid",
        [play("Spell")],
    ),
    "Summon: Brynhildr": Play(
        casting(),
        taps("1., Cast or, Allow later: what, Until end of turn, Done"),
        "First under A; 4 paid",
        [play("First")],
    ),
    "Red Sun's Twilight": Play(
        casting("Relic", "Golem", x=5),
        taps(
            "1., Token or, Copy of a p, Relic, A, 1, Token or, Copy of a p, Golem, A, 1",
            "3., [Relic (A) & Golem 1/5], 4., [Relic (A) & Golem 1/5], Done",
        ),
        "Relic in graveyard; Golem in graveyard; A gets Relic has haste; "
        "A gets 1/5 Golem has haste; Red Sun's Twilight in graveyard",
        [holds(lambda g: len(g.game.state.delayed) == 1)],
    ),
    "Invasion of Ravnica": Play(casting("B", "Ogre"), taps("1., Done"), "Ogre in exile"),
    "Fabrication Foundry": Play(
        having(has("", "Artifact", name="Cog", zone="graveyard", cost="{2}")),
        taps("Use now, Fabrication, Cog, 1., Move a, Battlefield, Relic, Exile, 3., Done"),
        "Fabrication Foundry tapped; Relic in exile; Cog under A; 3 paid",
    ),
    "Ancient Adamantoise": Play(
        having(cast("~ deals 3 damage to target creature.", "Ancient Adamantoise"), OWN_TURN),
        taps("Use now, Ancient, Damage, Ancient, 3, Ancient, Done"),
        "Ancient Adamantoise 3 damage",
    ),
    "Starting Town": Play(
        lambda card: [has(card, zone="hand"), OWN_TURN, OWN_TURN, OWN_TURN, land(card.name)],
        taps("Use now, Starting, Tap or, Starting, Tap, Done"),
        "Starting Town tapped",
    ),
    "Beseech the Mirror": Play(
        casting(True, "Relic"),
        taps("1., First, 2., Done"),
        "First under A; Beseech the Mirror in graveyard",
        [RESOLVE],
    ),
    "Agatha's Soul Cauldron": Play(
        lambda card: [has(card), has("{W}{W}: You gain 1 life.", name="Healer")],
        taps("Use now, Agatha, Mana, Pay, G, Mana, {W}, 1, Done"),
        "A at 21; 2 paid",
        [use(name="Healer")],
    ),
    "Esper Origins": Play(
        lambda card: [LANDS, has(card, zone="graveyard"), play(card.front.name)],
        taps("1., Keep on, First, 2., 3., Esper Origins, Done"),
        "A at 22; First in hand; Esper Origins under A; Esper Origins named Summon: Esper Maduin; "
        "Esper Origins is Creature Enchantment Elemental Saga; Esper Origins 4/4; "
        "Esper Origins lacks flashback; Esper Origins 1 finality; Esper Origins 1 lore",
    ),
}
