"""Paying as a spell or ability resolves: who may, what with, and what comes of refusing."""

from msgspec import structs

from bot.engine.costs.kinds import Counters, Either, Mana
from bot.engine.costs.mana_costs import symbols
from bot.engine.effects.control import IfDone, May
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import Tap
from bot.engine.state import Scope
from bot.engine.words.amounts import Plus, Times, X
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy
from bot.engine.words.groups import Among, Objects
from bot.engine.words.node import Group, Node, Num, Site, Things, each, holds_a, phrase
from bot.engine.words.things import CURRENT, OPPONENTS, YOU, Chosen, Each, Named
from bot.engine.world import World
from bot.oracle.grammar.casting import generic
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.clauses import done_by, orders
from bot.oracle.grammar.costs import payment, payments
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.references import PLAYERS, quantity
from bot.oracle.grammar.rules import action, for_each, owner, player, plural, sentence
from bot.oracle.grammar.sentences import body, plain, qualified, single
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Pronoun, Rider, here
from bot.oracle.parser import Rule, Span, one_of, series

UNPAYABLE = "{1000000}"


class ManaCostOf(Mana, frozen=True, kw_only=True):
    """With X as 0. Something with no mana cost has none that can be paid (CR 107.3h, 118.6)."""

    model: Things
    less: int = 0  # generic mana

    def works_in(self, site: Site) -> bool:
        """The mana is worked out before another part of the same cost has picked anything."""
        return self not in getattr(site.parts[0], "costs", ()) or not holds_a(self, Named)

    def written(self, g: World, scope: Scope) -> str:
        cost = "".join(g.traits(thing).mana_cost for thing in self.model.known(g, scope)[:1])
        generic = sum(int(one) for one in symbols(cost) if one.isdigit())
        rest = "".join(f"{{{one}}}" for one in symbols(cost) if not one.isdigit() and one != "X")
        generic = max(generic - self.less, 0)
        return (f"{{{generic}}}" * bool(generic or not rest) + rest) if cost else UNPAYABLE

    def __str__(self) -> str:
        return phrase(f"the mana cost of {self.model}", self.less and f"less {{{self.less}}}")


payment.add(
    "_ mana cost", owner, lambda it: None if isinstance(it, Each) else ManaCostOf("", model=it)
)
payment.add(
    "_ mana cost reduced by [up to] _",
    owner,
    generic,
    lambda it, n: ManaCostOf("", model=it, less=n),
)
payment.add(
    "_ plus an additional _ for each _",
    generic,
    generic,
    for_each,
    lambda first, more, n: Mana("{1}", Plus(Num(first), Times(Num(more), n))) if more > 1 else None,
)
action.add("pay(s) _", series(payment, "or"), lambda ways: Pay((Either(ways),), SUBJECT))

# Any player


class FirstTaker(May, frozen=True):
    """They are asked in succession, until one of them does it."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        offer, done = May(self.effect, CURRENT, self.question), False
        for _ in each(self.who.present(g, scope), scope):
            done = done or await offer.resolve(g, scope)
        return done

    def __str__(self) -> str:
        return f"until one does, {super().__str__()}"


anyone = one_of({"any player": PLAYERS, "an|any opponent": OPPONENTS})
offer: Rule[Effect] = Rule()
offer.add(
    "_ pays _",
    anyone,
    Span(payments),
    lambda who, found: FirstTaker(Pay(found[0], CURRENT), Each(who), f"pay {found[1]}"),
)
qualified.add("_ unless _", single, offer, lambda what, pays: IfDone(pays, None, what))
body.add("unless _ , _", offer, plain, lambda pays, what: IfDone(pays, None, what))
sentence.add("if _ , _", offer, plain, IfDone)
body.add(
    "unless _ pays _ , _",
    player,
    Span(payments),
    plain,
    lambda who, found, what: (
        None
        if isinstance(who, Each)
        else IfDone(May(Pay(found[0], who), who, f"pay {found[1]}"), None, what)
    ),
)

# Not paying


class _Unpaid(Rider, frozen=True):
    def amends(self, node: Node) -> Node | None:
        if not (isinstance(node, IfDone) and node.otherwise and self.effect) or node.then:
            return None
        if not (isinstance(node.action, May) and isinstance(node.action.effect, Pay)):
            return None
        return structs.replace(node, otherwise=in_turn((node.otherwise, self.effect)))


sentence.add(
    "if _ that player doesn't , they _",
    here,
    orders,
    lambda at, what: (done := done_by(Pronoun(at, "player"), what)) and _Unpaid("", done),
)


def _theirs(them: Group) -> Things:
    return Each(narrowed(them, ControlledBy(SUBJECT)))


action.add(
    "tap(s) all _ they control",
    plural,
    lambda them: Tap(_theirs(them)) if placed(them) and not holds_a(them, ControlledBy) else None,
)


# Energy

action.means("pay x {e}", Pay((Counters("energy", X(), True, YOU),), SUBJECT, sets_x=True))
chosen.add(
    "_ _ _ tapped this way",
    here,
    quantity,
    plural,
    lambda at, n, them: (
        Chosen(Among(Pronoun(at, "made", "tap"), them.parts), n.most, n.least, label=at)
        if isinstance(them, Objects) and them.zone == "battlefield"
        else None
    ),
)
