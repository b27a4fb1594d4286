"""How things stood as a spell was cast or an ability was activated."""

from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Life, NotBelowZero, Plus, X
from bot.engine.words.casting import AmountAsCast
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Meets, OwnedBy
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Condition, Filter, Num, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, OPPONENTS, YOU, Each
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import cards_in, counted
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.rules import amount, noun, player, plural
from bot.oracle.grammar.sentences import body, full
from bot.oracle.joining import with_x
from bot.oracle.marks import SUBJECT, about, here
from bot.oracle.parser import Rule

counted.add(
    "_ you controlled as you cast ~",
    noun,
    lambda it: (
        AmountAsCast(Count(Each(narrowed(it.group, ControlledBy(YOU)))))
        if placed(it.group)
        else None
    ),
)


def _so_many_targets(what: Effect, n: Amount) -> Effect | None:
    """The number of targets is fixed as the spell is cast (CR 601.2c)."""
    counts = [part.count for part in what.walk() if isinstance(part, Target)]
    uses = sum(isinstance(part, X) for part in what.walk())
    return with_x(what, n) if counts == [X()] and uses == 1 and not holds_a(n, Target) else None


full.add("_ , where x is _ as you cast ~", body, amount, _so_many_targets)


class AsChosen(Filter, frozen=True):
    """A requirement of a target that is not checked again as the ability resolves."""

    part: Filter

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return bool(scope.since and g.resolving) or self.part.matches(g, thing, scope)

    def __str__(self) -> str:
        return f"{self.part} as this was activated"


stock: Rule[Amount] = Rule()  # of `SUBJECT`
stock.means("life", Life(SUBJECT))
stock.means("cards in hand", cards_in("hand", SUBJECT))
stock.add(
    "_ in their graveyard",
    plural,
    lambda it: (
        Count(Each(Objects("graveyard", (*it.parts, OwnedBy(SUBJECT)))))
        if isinstance(it, Objects) and not it.zone
        else None
    ),
)
lead: Rule[int] = Rule()
lead.means("more", 1)
lead.add("at least _ more", lex.number, int)
lead.add("at least _ fewer", lex.number, lambda n: -n)


def _ahead(by: int, what: Amount) -> Condition:
    theirs, yours = (about(NotBelowZero(what), who).amount for who in (CURRENT, YOU))
    return Compared(theirs, ">=" if by > 0 else "<=", Plus(yours, Num(by)))


had: Rule[Condition] = Rule()
had.add("had _ _", lead, stock, _ahead)
had.add(
    "controlled _ _",
    lead,
    plural,
    lambda by, it: (
        _ahead(by, Count(Each(narrowed(it, ControlledBy(SUBJECT))))) if placed(it) else None
    ),
)
player.add(
    "_ target opponent who _ than you did as you activated this ability",
    here,
    had,
    lambda at, test: Target(at, narrowed(OPPONENTS, AsChosen(Meets(test)))),
)
