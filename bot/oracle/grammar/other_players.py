"""Players picked out by where they sit, what they hold, or whom they attack."""

from bot.engine.effects.control import ForEach
from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Plus
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Meets, Not, OwnedBy, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import Condition, Filter, Num, Things
from bot.engine.words.things import CURRENT, OPPONENTS, YOU, Any, Both, Each
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import cards_in
from bot.oracle.grammar.clauses import done_by, orders
from bot.oracle.grammar.conditions import NONE, fact
from bot.oracle.grammar.fights import Attacking
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.references import PLANESWALKERS, PLAYERS, other, possessor
from bot.oracle.grammar.rules import Noun, any_player, noun, player, sentence
from bot.oracle.grammar.triggers import victim
from bot.oracle.joining import in_turn
from bot.oracle.marks import SUBJECT, Said, about, here
from bot.oracle.parser import Peek, one_of


class Neighbour(Things, frozen=True):
    left: bool

    def find(self, g: World, scope: Scope) -> list[int]:
        others = [seat for seat in g.in_succession(scope.you) if seat != scope.you]
        return others[:1] if self.left else others[-1:]

    def __str__(self) -> str:
        return f"the player to your {'left' if self.left else 'right'}"


player.add(
    "_ the player to your _",
    here,
    one_of({"left": Neighbour(left=True), "right": Neighbour(left=False)}),
    lambda at, who: Said(at, who, "player"),
)
player.add("_ that attacking player", here, lambda at: Said(at, Attacking(), "player"))
player.add(
    "_ each player other than _",
    here,
    player,
    lambda at, who: None if isinstance(who, Each) else Each(narrowed(PLAYERS, Not(Same(who))), at),
)
any_player.add("_ a player other than you", here, lambda at: Any(OPPONENTS, at))
_EMPTY_HANDED = Meets(Compared(cards_in("hand", CURRENT), NONE.op, NONE.amount))
player.add(
    "_ each _ with no cards in hand",
    here,
    one_of({"opponent": OPPONENTS, "player": PLAYERS}),
    lambda at, them: Each(narrowed(them, _EMPTY_HANDED), at),
)
possessor.add(
    "_ all opponents 's graveyards",
    here,
    lambda at: Each(Objects("graveyard", (OwnedBy(Any(OPPONENTS)),)), at),
)
victim.add(
    "_ one of your opponents or a planeswalker an opponent controls",
    here,
    lambda at: Both((Any(OPPONENTS, at), Any(narrowed(PLANESWALKERS, Not(ControlledBy(YOU)))))),
)


def _well_ahead(lead: int, kind: Noun) -> Condition | None:
    if not placed(kind.group):
        return None
    theirs, yours = (Count(Each(narrowed(kind.group, ControlledBy(s)))) for s in (SUBJECT, YOU))
    return Compared(theirs, ">=", Plus(yours, Num(lead)))


fact.add("control(s) at least _ more _ than you", lex.number, noun, _well_ahead)


class AttacksThatPlayer(Filter, frozen=True):
    """The one whose being attacked triggered this, now.

    In a shared combat each declaration triggers it anew, so only the one who declared counts.
    """

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        if not scope.event or scope.event.seat != thing:
            return False
        attacked, attacks = scope.event.other, g.board.attacks.items()
        return any(it.target == attacked and g.controller(one) == thing for one, it in attacks)

    def __str__(self) -> str:
        return "who is attacking that player"


_ATTACKERS = Each(narrowed(OPPONENTS, AttacksThatPlayer()))
_when_attacked = Peek(
    lambda text, _: text.source.startswith("Whenever enchanted player is attacked, ") or None
)


def _likewise(_: bool, what: Effect) -> Effect | None:
    theirs = done_by(CURRENT, what)
    return theirs and in_turn((about(what, YOU), ForEach(_ATTACKERS, theirs)))


sentence.add(
    "_ [you] _ . each opponent attacking that player does the same",
    _when_attacked,
    orders,
    _likewise,
)
player.add("_ each other opponent", here, lambda at: Each(other(OPPONENTS, at), at))
