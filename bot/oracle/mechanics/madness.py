"""Madness (CR 702.35)."""

from bot.engine.effects.cards import Move
from bot.engine.effects.control import IfDone, May
from bot.engine.effects.spells import Cast
from bot.engine.words.abilities import Keyword, Static, Triggered
from bot.engine.words.node import listed
from bot.engine.words.replacements import Replace, SendTo, Would
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.words.ways import Way
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price

_TO_EXILE = Replace(Would("move", THIS, dest="graveyard", word="discard"), SendTo("exile"))
_EXILED = When("move", what=THIS, dest="exile", word="discard")


def _madness(paid: Costs) -> Abilities:
    question = f"cast it for its madness cost, {listed(paid)}"
    cast = May(Cast(THIS, Way("madness", paid)), question=question)
    offer = IfDone(cast, None, Move(THIS, "graveyard", "exile"))
    return (
        Keyword("madness"),
        Static((_TO_EXILE,), zone=None),
        Triggered((_EXILED,), offer, zone=None),
    )


keyword.add("madness _", price, _madness)
