"""Plot (CR 702.170)."""

from bot.engine.characteristics.designations import Designation
from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.playing import LeaveInExile
from bot.engine.words.abilities import Activated, Keyword, Triggered
from bot.engine.words.node import Things
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.words.ways import Way
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.casting import ON_A_LATER_TURN
from bot.oracle.grammar.rules import deed, effect, keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price
from bot.oracle.marks import SUBJECT, Said, here

PLOTTED = Designation("plotted", "Plotted")
_LATER = Way("plot", (), zone="exile", provided=ON_A_LATER_TURN, timing="sorcery")


def _plotted(cards: Things) -> LeaveInExile:
    return LeaveInExile.of(cards, _LATER, PLOTTED.name)


def _plot(paid: Costs) -> Abilities:
    action = Seq((Move(THIS, "exile"), _plotted(THIS)))
    return Keyword("plot"), Activated(
        paid, action, "hand", sorcery_speed=True, special=True, name="plot"
    )


keyword.add("plot _", price, _plot)
deed.means("become(s) plotted", _plotted(SUBJECT))
paragraph.add(
    "when _ ~ becomes plotted , _",
    here,
    effect,
    lambda at, what: (
        Triggered((When("keyword", what=Said(at, THIS), word=PLOTTED.name),), what, zone="exile"),
    ),
)
