"""Ways out: "for each …, … unless its controller pays", "unless they put a counter on …"."""

from msgspec import structs

from bot.engine.effects.control import ForEach, IfDone, May
from bot.engine.effects.paying import Pay
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Node, Things, holds_a
from bot.engine.words.things import YOU, Each
from bot.engine.world import World
from bot.oracle import joining
from bot.oracle.grammar.clauses import may, orders
from bot.oracle.grammar.permanents import placing
from bot.oracle.grammar.references import PLAYERS
from bot.oracle.grammar.rules import clause, for_each, player, sentence
from bot.oracle.grammar.sentences import body, full, qualified, single
from bot.oracle.marks import Pronoun, Rider, here
from bot.oracle.parser import Span


def _for_each_unless(amount: Amount, what: Effect) -> Effect | None:
    found = joining.for_each(amount, what) if isinstance(what, IfDone) else None
    return found if isinstance(found, ForEach) else None


body.add("for each _ , _", for_each, qualified, _for_each_unless)


class DoneBy(Effect, frozen=True):
    """An instruction whose choices are another player's."""

    who: Things
    effect: Effect

    def possible(self, g: World, scope: Scope) -> bool:
        return self.effect.possible(g, scope)

    async def resolve(self, g: World, scope: Scope) -> bool:
        seats = self.who.present(g, scope)
        return bool(seats) and await self.effect.resolve(g, structs.replace(scope, you=seats[0]))

    def __str__(self) -> str:
        return f"{self.effect}, as {self.who} chooses"


def _unless_they_put(what: Effect, who: Things, found: tuple[Effect, str]) -> Effect | None:
    if not isinstance(who, Pronoun) or YOU in found[0].walk():
        return None
    return IfDone(May(DoneBy(who, found[0]), who, f"put {found[1]}"), None, what)


qualified.add("_ unless _ put(s) _", single, player, Span(placing), _unless_they_put)
qualified.add(
    "_ unless _ a player has _",
    single,
    here,
    Span(clause),
    lambda what, at, found: IfDone(
        May(found[0], Each(PLAYERS, at), f"have {found[1]}"), None, what
    ),
)


class IfPaid(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, IfDone) or node.then or not holds_a(node.action, Pay):
            return None
        return structs.replace(node, then=self.effect)


sentence.add("if you pay , _", full, lambda what: IfPaid("paid", what))

body.add(
    "unless you _ , _",
    Span(orders),
    body,
    lambda found, what: (way_out := may(YOU, found)) and IfDone(way_out, None, what),
)
