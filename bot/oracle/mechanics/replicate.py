"""Keywords that copy their spell as it is cast (CR 702.56, 702.78, 702.69, 702.144)."""

from msgspec import structs

from bot.engine.asking import choose
from bot.engine.costs.kinds import Spend
from bot.engine.effects.control import May, Repeat, Seq
from bot.engine.effects.spells import CopySpell
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.amounts import TimesPaid
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Shares
from bot.engine.words.node import Condition, Num
from bot.engine.words.things import OPPONENTS, THIS, Chosen
from bot.engine.words.triggers import Tally, When
from bot.engine.words.ways import ExtraCost
from bot.engine.world import World
from bot.oracle.grammar.casting import was_paid
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.permanents import YOUR_CREATURES
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import price

_COPY = CopySpell(THIS, new_targets=True)


class OpponentCopies(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        seats, text = OPPONENTS.find(g, scope), "which opponent copies it too?"
        for seat in await choose(g, scope.you, seats, 1, 1, "give", "help", scope, text=text):
            await _COPY.resolve(g, structs.replace(scope, you=seat))
        return True

    def __str__(self) -> str:
        return "an opponent of your choice copies it too"


def _when_cast(effect: Effect, provided: Condition | None = None) -> Triggered:
    return Triggered((When("cast", what=THIS),), effect, provided, zone=None)


_REPLICAS = _when_cast(Repeat(TimesPaid("replicate"), _COPY), was_paid("replicate"))
keyword.add(
    "replicate _",
    price,
    lambda paid: (Keyword("replicate"), ExtraCost(paid, "replicate", repeats=True), _REPLICAS),
)

_CONSPIRATORS = Spend("tap", Chosen(narrowed(YOUR_CREATURES, Shares("colors", THIS)), Num(2)))
keyword.means(
    "conspire",
    (
        Keyword("conspire"),
        ExtraCost((_CONSPIRATORS,), "conspire"),
        _when_cast(_COPY, was_paid("conspire")),
    ),
)

_DEATHS = Tally(When("move", origin="battlefield", dest="graveyard"))
keyword.means("gravestorm", (Keyword("gravestorm"), _when_cast(Repeat(_DEATHS, _COPY))))

_SHARED = May(Seq((_COPY, OpponentCopies())), question="copy it, and have an opponent do so too")
keyword.means("demonstrate", (Keyword("demonstrate"), _when_cast(_SHARED)))
