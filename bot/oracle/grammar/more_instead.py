"""A later sentence that changes how many: "If it was kicked, search for two cards instead"."""

from msgspec import structs

from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.library import Search
from bot.engine.state import Scope
from bot.engine.words.node import ONE, Amount, Condition, Node
from bot.engine.words.things import TopCards
from bot.engine.world import World
from bot.oracle.grammar.groups import CARD
from bot.oracle.grammar.rules import amount, condition, count, plural, sentence
from bot.oracle.marks import Pronoun, Rider, swapped


class Depending(Amount, frozen=True):
    condition: Condition
    then: Amount
    otherwise: Amount

    def value(self, g: World, scope: Scope) -> int:
        return (self.then if self.condition.holds(g, scope) else self.otherwise).value(g, scope)

    def __str__(self) -> str:
        return f"({self.then} if {self.condition}, or else {self.otherwise})"


class _MoreExiled(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not (isinstance(node, Move) and node.dest == "exile" and self.condition and self.amount):
            return None
        top = node.what
        if not isinstance(top, TopCards) or top.count == ONE:
            return None
        more = structs.replace(top, count=Depending(self.condition, self.amount, top.count))
        return structs.replace(node, what=more)


class _MoreFound(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not (isinstance(node, Seq) and self.condition and self.amount):
            return None
        search = node.effects[0]
        if not isinstance(search, Search) or search.count != ONE or not self._is_for(search):
            return None
        more = structs.replace(search, count=Depending(self.condition, self.amount, ONE))
        whole = Seq((more, *node.effects[1:]))
        for word in Seq(node.effects[1:]).walk():
            if isinstance(word, Pronoun) and word.form == "it":
                whole = swapped(whole, word, structs.replace(word, form="them"))
        return whole

    def _is_for(self, search: Search) -> bool:
        return self.group is not None and {*self.group.children()} - {CARD} == {
            *search.wanted.children()
        } - {CARD}


sentence.add(
    "if _ , exile the top _ cards instead",
    condition,
    count,
    lambda test, n: _MoreExiled("", condition=test, amount=n),
)
sentence.add(
    "if _ , search your library for _ _ instead of one",
    condition,
    count,
    plural,
    lambda test, n, cards: _MoreFound("", condition=test, amount=n, group=cards),
)
sentence.add(
    "if _ , instead create x of those tokens , where x is _",
    condition,
    amount,
    lambda test, n: Rider("instead", condition=test, amount=n),
)
