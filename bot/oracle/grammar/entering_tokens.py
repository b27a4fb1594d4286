"""How tokens enter, where that is said after them."""

from msgspec import structs

from bot.engine.effects.tokens import CreateToken
from bot.engine.words.node import Node
from bot.oracle.grammar.permanents import batch
from bot.oracle.grammar.rules import picked, sentence
from bot.oracle.grammar.tokens import full
from bot.oracle.marks import SUBJECT, Rider

full.add(
    "token that 's a copy of _ , except it enters with _ on it",
    picked,
    batch,
    lambda model, more: CreateToken(
        None, who=SUBJECT, copy_of=model, counters=more[1], how_many=more[0]
    ),
)


class TokenEnters(Rider, frozen=True):
    """With `amount` counters of the kind in `text` or, with none, tapped and attacking."""

    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, CreateToken):
            return None
        if self.amount:
            return structs.replace(node, counters=self.text, how_many=self.amount)
        return structs.replace(node, tapped=True, attacking=True)


sentence.means("the|that token(s) enter(s) tapped and attacking", TokenEnters("enters"))
sentence.add(
    "the|that token(s) enter(s) with _ on it|them",
    batch,
    lambda it: TokenEnters("enters", amount=it[0], text=it[1]),
)
