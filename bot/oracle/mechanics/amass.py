"""Amass (CR 701.47)."""

from bot.cards.card import Face
from bot.engine.effects.control import If, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.permanents import PutCounters
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Change
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Is
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Num
from bot.engine.words.statics import Modify
from bot.engine.words.things import YOU, Chosen, Each, Named
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import action, count
from bot.oracle.marks import Pronoun, after, here

_ARMIES = Objects("battlefield", (Is("Army"), CREATURE, ControlledBy(YOU)))


def _amass(kind: str, n: Amount, at: int) -> Effect:
    army = Face(f"{kind} Army", "", (), ("Creature",), (kind, "Army"), "B", "", "0", "0")
    return Seq(
        (
            If(Compared(Count(Each(_ARMIES)), "==", Num(0)), CreateToken(army)),
            PutCounters("+1/+1", n, Chosen(_ARMIES, label=at)),
            Apply((Modify(Named(at), Change(add_subtypes=(kind,))),)),
        )
    )


action.add("amass _ _ _", lex.subtypes, count, after, _amass)
action.add("amass _ _", count, after, lambda n, at: _amass("Zombie", n, at))
for _words in ("the amassed army", "the army you amassed"):
    possessor.add(f"_ {_words}", here, lambda at: Pronoun(at, "that", "Army"))
