"""Encore (CR 702.141)."""

from bot.engine.costs.kinds import Spend
from bot.engine.effects.cards import Sacrifice
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import ForEach, Later, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Change
from bot.engine.words.abilities import Activated, Keyword, Triggered
from bot.engine.words.filters import Same
from bot.engine.words.groups import Players
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Chosen, Each, Named
from bot.engine.words.triggers import Beginning
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price

_COPY = Named(1)
_BOWS_OUT = Triggered((Beginning("step", step="end"),), Sacrifice(YOU, _COPY), text="Sacrifice it.")
_FOR_ONE = Seq(
    (
        Pick(Chosen(Players((Same(CURRENT),)), label=2)),
        CreateToken(None, copy_of=THIS, label=1),
        Apply((Modify(_COPY, Change(gain=("haste",))),)),
        Apply(
            (
                GameRule(_COPY, "must attack"),
                GameRule(_COPY, "attacks this player if able", Named(2)),
            ),
            "end of turn",
        ),
        Later(_BOWS_OUT),
    )
)


def _encore(paid: Costs) -> Abilities:
    spent = (*paid, Spend("exile", THIS, "graveyard"))
    copies = ForEach(Each(OPPONENTS), _FOR_ONE)
    return Keyword("encore"), Activated(spent, copies, "graveyard", True, name="encore")


keyword.add("encore _", price, _encore)
