""" "Only you may activate this ability", of an ability that a spell grants."""

from msgspec import structs

from bot.engine.state import Scope
from bot.engine.words.abilities import Activated
from bot.engine.words.node import Node, Things, holds_a
from bot.engine.world import World
from bot.oracle.grammar.rules import sentence
from bot.oracle.marks import Rider


class Granter(Things, frozen=True):
    """Whoever gave the source such an ability, whoever controls it now."""

    def find(self, g: World, scope: Scope) -> list[int]:
        grants = (one for one in g.state.lasting if one.node and scope.source in one.things)
        return [
            it.scope.you for it in grants if (node := g.node(it.node)) and holds_a(node, Granter)
        ]

    def __str__(self) -> str:
        return "the player who granted it"


class OnlyYou(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if isinstance(node, Activated) and not node.mana and not node.who:
            return structs.replace(node, who=Granter())
        return None


sentence.means("only you may activate this ability", OnlyYou("only you"))
