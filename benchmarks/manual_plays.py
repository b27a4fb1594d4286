"""How each card that `benchmarks.manual` draws is played, and the board that it has to leave.

The position is that of `tests.oracle.table`, arranged so that the unread words matter. Plays and
boards are model-labelled, from the cards' text.
When the grammar learns one of them, the next card of the draw needs a play.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.cards.card import BASIC_LANDS, Card, basic_land
from tests.oracle.table import (
    NEXT_TURN,
    RESOLVE,
    Step,
    cast,
    enters,
    has,
    holds,
    land,
    play,
    respond,
    until,
    use,
)


class Play(NamedTuple):
    lead_up: Callable[[Card], list[Step]] = lambda _: []
    taps: Sequence[str | list[str]] = ()  # none, if the tools cannot do it
    board: str = ""
    then: Sequence[Step] = ()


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


def _until_due(g, _):
    while not g.game.state.manual:
        g.move_on()


PLAYS = {
    "Isildur's Fateful Strike": Play(
        casting(
            "Ogre", before=[has("", "Legendary Creature"), *stocked("hand", "B", "P", "Q", "R")]
        ),
        taps("1., Look at, Only me, B, Hand, Yes, [P], Exile, None, Done"),
        "Ogre in graveyard; P in exile; Isildur's Fateful Strike in graveyard",
    ),
    "Anzrag, the Quake-Mole": Play(),
    "Hama, the Bloodbender": Play(
        casting("B", before=stocked("library", "B", "Cog")),
        taps("1., 2., Cog, Done"),
        "Cog in exile; Rat in graveyard; Pit in graveyard",
    ),
    "Dragonhawk, Fate's Tempest": Play(casting(), taps("1., 2., Done"), "First in exile"),
    "Meticulous Excavation": Play(
        having(use("Bear", name="Meticulous Excavation")), taps("1., No, Done"), "Bear in hand"
    ),
    "Spider-Verse": Play(
        having(
            has("You gain 1 life.\nFlashback {0}", "Sorcery", name="Spell", zone="graveyard"),
            play("Spell"),
        ),
        taps("1., Done"),
        "A at 22; Spell in exile",
        [RESOLVE],
    ),
    "Figure of Fable": Play(),
    "Double Down": Play(
        having(enters("", line="Creature — Rogue")),
        taps("Use now, Double Down, Token or, Copy of a permanent, Hero, A, 1, Done"),
        "A gets 2/2 Hero",
    ),
    "Demonic Counsel": Play(
        casting(before=stocked("graveyard", "A", "Junk", line="Artifact Enchantment")),
        taps("2., First, Done"),
        "First in hand; Demonic Counsel in graveyard",
    ),
    "Invert Polarity": Play(
        casting("Reply", before=[respond("You gain 1 life.", wait=True)]),
        taps("1., 4., Reply, Done"),
        "Invert Polarity in graveyard",
        [RESOLVE],
    ),
    "Quintorius, Loremaster": Play(
        having(
            until("end", "Echo"),
            NEXT_TURN,
            until("main1", seat="A"),
            use("Echo", name="Quintorius, Loremaster"),
        ),
        taps("2., Echo, Done"),
        "A at 27; Echo in library",
        [play("Echo")],
    ),
    "The Stone Brain": Play(
        having(use("B", name="The Stone Brain")),
        taps(
            "Look at, Only me, B, Hand, Yes, [Imp], Exile, None",
            "Search, B, Any card, 3, Yes, None, 4., B, 1, Top of, Done",
        ),
        "Imp in exile; Rat in hand",
    ),
    "Zimone, All-Questioning": Play(
        having(
            has("", "Land", zone="hand", name="Field"),
            *stocked("battlefield", "A", "Moor", line="Land"),
            land("Field"),
            until("end"),
        ),
        taps("1., 17, Done"),
        "A gets 17/17 Primo, the Indivisible 17 +1/+1",
    ),
    "Iroh, Tea Master": Play(
        having(Step("", _until_due, answers=("B", "Relic"))),
        taps("1., Yes, 1, Done"),
        "Relic under B; A gets 2/2 Ally 1 +1/+1",
        [RESOLVE],
    ),
    "Spelunking": Play(
        having(has("~ enters tapped.", "Land", zone="hand", name="Field"), land("Field")),
        taps("Use now, Spelunking, Tap or, [Field], Untap, Done"),
        "Field untapped",
    ),
    "Lost in the Maze": Play(
        casting("Ogre", "Bear", x=2),
        taps("1., Counters, Ogre, stun, 1, Done"),
        "Ogre tapped; Ogre 1 stun; Bear tapped; Bear has hexproof",
    ),
    "Spider-Man 2099": Play(having(until("end", "B")), taps("1., Done"), "B at 18"),
    "Clement, the Worrywort": Play(casting("Bear"), taps("1., Done"), "Bear in hand"),
    "Riku of Many Paths": Play(
        having(cast("Choose one —\n• You gain 1 life.\n• Scry 1.", 0, 1)),
        taps("1., 2., Done"),
        "A at 21; Riku of Many Paths 4/4; Riku of Many Paths 1 +1/+1; "
        "Riku of Many Paths has trample",
    ),
    "Bonny Pall, Clearcutter": Play(),
    "Accumulate Wisdom": Play(
        casting(before=stocked("graveyard", "A", "P", "Q", "R", line="Sorcery — Lesson")),
        taps("1., 3., Done"),
        "First in hand; Second in hand; Third in hand; Accumulate Wisdom in graveyard",
    ),
    "Spirit Water Revival": Play(
        casting(False),
        taps("1., Top of, 4., Done"),
        "First in hand; Second in hand; Spirit Water Revival in exile",
    ),
    "Kefka, Court Mage": Play(
        casting(),
        taps("1., Trick, Cave, 2., 3, Top of, Done"),
        "Trick in graveyard; Cave in graveyard; Elk in graveyard; "
        "First in hand; Second in hand; Third in hand",
    ),
    "Emrakul, the World Anew": Play(
        having(),
        taps("Use now, Emrakul, Change a, Emrakul, Give it flying, For good, Done"),
        "Emrakul, the World Anew has flying",
    ),
    "Nervous Gardener": Play(
        lambda card: [LANDS, cast(card, way="disguise"), use(name=card.name)],
        taps("1., Forest, Done"),
        "A Forest in hand",
    ),
    "Scout for Survivors": Play(
        casting("Ghost"),
        taps("1., 2., Done"),
        "Ghost under A; Ghost 4/2; Ghost 1 +1/+1; Scout for Survivors in graveyard",
    ),
    "Bramble Familiar": Play(
        lambda card: [LANDS, has(card, zone="hand"), play("Fetch Quest")],
        taps("1., Move a, First, Battlefield, Done"),
        "First under A; Second in graveyard; Third in graveyard; Fourth in graveyard; "
        "Bramble Familiar in exile",
    ),
    "Talion, the Kindly Lord": Play(
        having(),
        taps("Use now, Talion, 1, Note on, Talion, 3, Done"),
        "",
        [holds(lambda g: "3" in [obj.note for obj in g.game.state.objects.values()])],
    ),
    "Anzrag's Rampage": Play(
        casting(),
        taps("1., 1, 2., 3., 4., Done"),
        "Golem in graveyard; First under A; First has haste; Anzrag's Rampage in graveyard",
    ),
    "Izzet Generatorium": Play(
        having(cast("You get {E}.")),
        taps("Use now, Izzet, 1, Counters, A, energy, Put on, 1, Done"),
        "A 2 energy",
    ),
}
