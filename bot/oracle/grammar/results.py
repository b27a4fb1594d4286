"""What came of an earlier instruction: "if you put a card into your hand this way"."""

from msgspec import structs

from bot.engine.effects.cards import GiveUp
from bot.engine.effects.control import If, May, Seq
from bot.engine.state import Scope
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Negated
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Not
from bot.engine.words.groups import Players
from bot.engine.words.node import ONE, ZERO, Condition, Filter, Node, Site, Things, key, rebuilt
from bot.engine.words.things import CURRENT, OPPONENTS, Chosen, ControllerOf, Each, Named
from bot.engine.world import World
from bot.oracle import joining
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.conditions import Several, several, simple, within
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.references import PLAYERS, this_way, verb
from bot.oracle.grammar.rules import condition, player, sentence
from bot.oracle.grammar.sentences import full, later
from bot.oracle.marks import Pronoun, here
from bot.oracle.parser import Rule, Span, one_of

# What was moved

place = one_of({
    "into|to your|their hand": "to hand", "to its|their owner(s) 's hand(s)": "to hand",
    "onto|to the battlefield": "to battlefield", "into your|their library": "to library",
})  # fmt: skip
verb.add("put|returned|shuffled _", place, str)
doing = one_of({
    "discard": "discard", "sacrifice": "sacrifice", "exile": "exile", "reveal": "reveal",
    "mill": "mill", "draw": "draw", "create": "create",
})  # fmt: skip


def _so_many(at: int, done: str, found: Several) -> Condition | None:
    those = this_way(at, found[0], done)
    return those and within(Count(those), found[1])


did: Rule[Condition] = Rule()
did.add("_ _ _ this way", here, doing, several, _so_many)
did.add(
    "_ put|return|returned _ _ this way",
    here,
    several,
    place,
    lambda at, n, to: _so_many(at, to, n),
)
condition.add("you _", did, lambda it: it)
condition.add("you don't|didn't _", did, Negated)
condition.add(
    "_ you don't put _ _",
    here,
    one_of({"it": "", "the|that card": ""}),
    place,
    lambda at, _, to: Compared(Count(Pronoun(at, "made", to)), "==", ZERO),
)
sentence.add(
    "when _ , _",
    Span(condition),
    Span(full),
    lambda test, found: If(test[0], later((), found)) if test[1].endswith(" this way") else None,
)

simple.add(
    "_ that card is returned to its owner 's hand this way",
    here,
    lambda at: Compared(Count(Pronoun(at, "made", "to hand")), ">=", ONE),
)

# Which of several players did it

_DOERS = -6  # the label of those who did


class NoteDoers(Effect, frozen=True):
    who: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        scope.named[_DOERS] = [*scope.named.get(_DOERS, ()), *self.who.find(g, scope)]
        return True

    def __str__(self) -> str:
        return "(note who did)"


class Did(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return thing in scope.named.get(_DOERS, ())

    def __str__(self) -> str:
        return "one who did that"


def _noting_who(before: Effect, sentence: Effect) -> tuple[Effect, ...] | None:
    *earlier, last = joining.steps(before)
    if not isinstance(last, May | GiveUp) or not isinstance(last.who, Each):
        return None
    if isinstance(last, May):
        noted: Effect = structs.replace(last, effect=Seq((last.effect, NoteDoers(CURRENT))))
    elif isinstance(last.what, Chosen) and last.what.count == ONE:
        noted = Seq((last, NoteDoers(ControllerOf(Named(last.label)))))
    else:
        return None
    return joining.in_turn((*earlier, noted)), sentence


joining.LOOKS_BACK[Did] = _noting_who
who_did: Rule[Filter] = one_of({"who does|did": Did(), "who doesn't|didn't|can't": Not(Did())})
seats = one_of({"opponent(s)": OPPONENTS, "player(s)": PLAYERS})
player.add("_ each _ _", here, seats, who_did, lambda at, who, it: Each(narrowed(who, it), at))
counted.add("_ _", seats, who_did, lambda who, it: Count(Each(narrowed(who, it))))
_DOERS_COUNT = Count(Each(Players((Did(),))))
condition.means("no one does", Compared(_DOERS_COUNT, "==", ZERO))
condition.means("a|any player does", Compared(_DOERS_COUNT, ">=", ONE))

# "Do this only once each turn"


class OnceEachTurn(Effect, frozen=True):
    offer: May | None = None  # the sentence before, once `joining` has found it

    def works_in(self, site: Site) -> bool:
        return self.offer is not None

    async def resolve(self, g: World, scope: Scope) -> bool:
        assert self.offer
        used, name = g.obj(scope.source).used, f"done {key(self)}"
        if name in used or not await self.offer.resolve(g, scope):
            return False
        used[name] = 1
        return True

    def __str__(self) -> str:
        return f"{self.offer} (only once each turn)"


def _limited(before: Effect, sentence: Effect) -> tuple[Effect, ...] | None:
    def limit(node: Node) -> Node:
        return OnceEachTurn(node) if isinstance(node, May) else rebuilt(node, limit)

    offers = list(before.own_parts(May))
    result = limit(before)
    return (
        (result,)
        if len(offers) == 1 and isinstance(result, Effect) and sentence == OnceEachTurn()
        else None
    )


joining.LOOKS_BACK[OnceEachTurn] = _limited
sentence.means("do this only once each turn", OnceEachTurn())
