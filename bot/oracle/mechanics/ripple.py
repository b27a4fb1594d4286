"""Ripple (CR 702.60)."""

from bot.engine.actions.zones import BOTTOM
from bot.engine.effects.cards import Move
from bot.engine.effects.control import May, Seq
from bot.engine.effects.library import Show
from bot.engine.effects.spells import Cast
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.filters import Shares
from bot.engine.words.groups import Among
from bot.engine.words.node import Num
from bot.engine.words.things import THIS, YOU, Chosen, Named, TopCards
from bot.engine.words.triggers import When
from bot.engine.words.ways import FREE
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities

_SHOWN = Named(1)


def _ripple(count: int) -> Abilities:
    steps = (
        Show(TopCards(YOU, Num(count)), True, label=_SHOWN.label),
        Cast(Chosen(Among(_SHOWN, (Shares("name", THIS),)), None, 0), FREE),
        Move(_SHOWN, "library", "library", position=BOTTOM, order="any"),
    )
    offer = May(Seq(steps), question=f"reveal the top {count} cards, and cast those of its name")
    return Keyword("ripple"), Triggered((When("cast", what=THIS),), offer, zone=None)


keyword.add("ripple _", lex.number, _ripple)
