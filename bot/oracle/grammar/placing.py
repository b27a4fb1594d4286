"""Where a card is put: at an end of a library, at a depth in it, or in one zone or another."""

from msgspec import structs

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import BOTTOM
from bot.engine.effects.cards import Move
from bot.engine.effects.control import If, IfDone, May, OneOf, Seq
from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Half
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AnyOf, Is, Not
from bot.engine.words.node import (
    ONE,
    ZERO,
    Amount,
    Condition,
    Group,
    Node,
    Things,
    holds_a,
)
from bot.engine.words.targets import Target
from bot.engine.words.things import YOU, Chosen, Each
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import rounded
from bot.oracle.grammar.cards import destination, library, moved, to, where
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.costs import from_hand
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.rules import (
    action,
    condition,
    count,
    objects,
    picked,
    plural,
    sentence,
)
from bot.oracle.marks import SUBJECT, Pronoun, Rider, about, after, here
from bot.oracle.parser import Rule, Span, some


def _either_end(what: Things, order: str = "") -> Effect:
    ends = (to("library", what=what, position=end, order=order) for end in (0, BOTTOM))
    return OneOf(tuple(ends), SUBJECT, ("on top", "on the bottom"))


action.add(
    "put _ on [your choice of] the top or bottom of _",
    picked,
    library,
    lambda what, _: _either_end(what),
)
action.add(
    "put _ both on top of your library or both on the bottom of your library",
    picked,
    lambda what: _either_end(what, "any"),
)
where.add("_ from the top", lex.ordinal, lambda n: to("library", position=n - 1))


class _NotIntoHand(Rider, frozen=True):
    """ "You may put that card onto the battlefield instead of putting it into your hand"."""

    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, Move) or node.dest != "hand":
            return None
        assert self.condition and self.effect
        offer = If(self.condition, self.effect)
        if isinstance(node.what, Pronoun) and node.what.form in ("it", "that"):
            return IfDone(offer, None, node)
        if isinstance(node.what, Target) and node.what.zones() == {"graveyard"}:
            return Seq((offer, structs.replace(node, origin="graveyard")))  # those still there
        return None


_leg: Rule[Effect] = Rule()
_leg.add("put _ _", picked, destination, lambda what, move: structs.replace(move, what=what))


def _not_into_hand(test: Condition, found: tuple[Effect, str]) -> Effect:
    return _NotIntoHand("not into hand", May(about(found[0], YOU), YOU, found[1]), test)


_INSTEAD = "you may _ instead of putting it into your hand"
sentence.add(f"if _ , {_INSTEAD}", condition, Span(_leg), _not_into_hand)
sentence.add(f"{_INSTEAD} if _", Span(_leg), condition, lambda it, test: _not_into_hand(test, it))


class _NotToHandAfterAll(Rider, frozen=True):
    """ "…, then return it to its owner's hand. If …, you may put it somewhere else instead"."""

    def amends(self, node: Node) -> Node | None:
        *earlier, last = node.effects if isinstance(node, Seq) else (node,)
        if not earlier or not isinstance(last, Move) or last.dest != "hand":
            return None
        assert self.condition and self.effect
        one = isinstance(last.what, Target) and last.what.count == ONE
        instead = IfDone(If(self.condition, self.effect), None, last)
        return (
            Seq((*earlier, instead))
            if one and not any(holds_a(it, Move) for it in earlier)
            else None
        )


sentence.add(
    "if _ , you may _ instead",
    condition,
    Span(_leg),
    lambda test, it: _NotToHandAfterAll("elsewhere", May(about(it[0], YOU), YOU, it[1]), test),
)


class PutBeneath(Move, frozen=True):
    depth: Amount = ZERO

    async def _arrival(
        self, g: World, scope: Scope, seat: int, things: list[int]
    ) -> Arrival | None:
        return Arrival(position=max(self.depth.value(g, scope), 0))

    def __str__(self) -> str:
        return f"put {self.what} under the top {self.depth} of its owner's library"


action.add(
    "put _ into its owner 's library just beneath the top _ cards of that library",
    objects,
    count,
    lambda what, n: PutBeneath(what, "library", depth=n),
)
library.means("the library", "")
action.add(
    "put _ into your hand or graveyard",
    objects,
    lambda it: (
        OneOf((to("hand", what=it), to("graveyard", what=it)), SUBJECT, ("hand", "graveyard"))
        if isinstance(it, Pronoun)
        else None
    ),
)
action.add(
    "shuffle(s) _ into _ from your graveyard _",
    objects,
    library,
    after,
    lambda it, _, at: moved(it, "graveyard", to("library", shuffled=True), at),
)


def _from_hand(cards: Chosen, move: Move, own: Things, at: int) -> Effect | None:
    held = from_hand(cards, own)
    return held and moved(held, None, move, at)


def _half(at: int, group: Group, move: Move, up: bool, end: int) -> Effect | None:
    half = Chosen(group, Half(Count(Each(group)), up), label=at)
    return moved(half, None, move, end) if placed(group) else None


def _all_except(them: Things, move: Move, kinds: tuple[str, ...], at: int) -> Effect | None:
    if not isinstance(them, Each):
        return None
    rest = narrowed(them.group, Not(AnyOf(tuple(map(Is, kinds)))))
    return moved(structs.replace(them, group=rest), None, move, at)


action.add("put(s) _ _ from _ hand _", chosen, destination, lex.possessive, after, _from_hand)
action.add("return(s) _ half the _ _ _ _", here, plural, destination, rounded, after, _half)
action.add(
    "return _ _ except for _ _", objects, destination, some(lex.subtypes, "and"), after, _all_except
)
