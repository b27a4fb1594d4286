"""How much damage: a later sentence that changes it, and "that damage" in a trigger."""

import re

from msgspec import structs

from bot.engine.costs.kinds import Mana
from bot.engine.effects.control import If, Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.life import Damage
from bot.engine.effects.paying import Pay
from bot.engine.words.amounts import EventAmount, Stat, Times, X
from bot.engine.words.conditions import Compared
from bot.engine.words.node import (
    Node,
    Num,
)
from bot.engine.words.replacements import Prevent, Replace, Would
from bot.engine.words.things import CURRENT, THIS, FromEvent
from bot.oracle.grammar import triggers
from bot.oracle.grammar.amounts import measure
from bot.oracle.grammar.rules import (
    action,
    condition,
    sentence,
)
from bot.oracle.grammar.triggers import does, watched
from bot.oracle.marks import SUBJECT, Rider, unsaid
from bot.oracle.parser import Peek, one_of

# More or less of it


class Doubles(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Damage) or node.to != CURRENT or not self.condition:
            return None
        return If(self.condition, structs.replace(node, amount=Times(Num(2), node.amount)), node)


sentence.add(
    "if _ , it deals twice that much damage to itself instead",
    condition,
    lambda test: Doubles("doubles", condition=test),
)


class Softens(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Damage) or unsaid(node.source) != THIS or node.also:
            return None
        shield = Replace(Would("damage", THIS), Prevent(self.amount), once=True)
        return Seq((Apply((shield,), "end of turn"), node))


action.means("pay(s) any amount of mana", Pay((Mana("{X}"),), SUBJECT, sets_x=True))
_paid_any = Peek(lambda text, at: "any amount of mana" in text.between(0, at) or None)
sentence.add(
    "prevent x of that damage , where x is _ the amount of mana that player paid this way",
    _paid_any,
    lambda _: Softens("softens", amount=X()),
)


# The amount, in a trigger

_of_damage = Peek(
    lambda text, at: re.search(r"[Ww]henever [^,]* (deals?|dealt) ", text.between(0, at)) and True
)
measure.add("_ that damage", _of_damage, lambda _: EventAmount())
_ends_there = Peek(lambda text, at: text.words[at : at + 1] == ["."] or None)
measure.add("_ the damage _", _of_damage, _ends_there, lambda *_: EventAmount())
measure.add("_ the amount of damage dealt _", _of_damage, _ends_there, lambda *_: EventAmount())
_dealer = one_of({"~|it": True, "those creatures": True})
measure.add(
    "_ the amount of damage _ dealt to that player", _of_damage, _dealer, lambda *_: EventAmount()
)
does.add(
    "deals _ to _ equal to that creature 's toughness",
    triggers.damage,
    watched,
    lambda which, whom: triggers.when(
        "damage",
        word=triggers.word_of(which),
        whom=whom,
        provided=Compared(EventAmount(), "==", Stat(FromEvent("other"), "toughness")),
    ),
)
