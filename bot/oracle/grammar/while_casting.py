"""Facts about a casting or activation: its place in the turn, and how things stood as it began."""

from bot.engine.state import Scope
from bot.engine.words.amounts import Count, Life, NotBelowZero, Plus, X
from bot.engine.words.casting import AmountAsCast
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Meets, Objects, OwnedBy, Same
from bot.engine.words.node import ONE, Amount, Condition, Filter, Num, Things, holds_a, phrase
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, Each
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import cards_in, cast, counted
from bot.oracle.grammar.conditions import fact, quality
from bot.oracle.grammar.groups import narrowed, placed, zones_of
from bot.oracle.grammar.rules import amount, event, for_each, noun, player, plural, singular
from bot.oracle.grammar.sentences import body, full
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.joining import with_x
from bot.oracle.marks import SUBJECT, Said, about, here
from bot.oracle.parser import Rule


class NthSpell(Filter, frozen=True):
    """Of a spell, or the permanent that it became."""

    place: int
    caster: Things | None = None
    kind: Things | None = None

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        its = g.obj(thing).scope
        casts = When("cast", what=self.kind, who=self.caster)
        spells = [event.obj for event in g.state.history if casts.matches(g, event, scope)]
        return (
            its is not None
            and spells[self.place - 1 : self.place] == [its.source]
            and bool(its.cast)
        )

    def __str__(self) -> str:
        return phrase(
            f"spell number {self.place} of this turn",
            self.kind and f"to be {self.kind}",
            self.caster and f"by {self.caster}",
        )


quality.add(
    "was|is|'s the _ _ you cast this turn",
    lex.ordinal,
    singular,
    lambda n, kind: NthSpell(n, YOU, Any(kind)) if zones_of(kind) == {"stack"} else None,
)
suffix.add("that 's the _ spell cast this turn", lex.ordinal, NthSpell)
counted.add(
    "_ you 've cast this turn other than the first",
    singular,
    lambda kind: (n := cast(kind, YOU)) and NotBelowZero(Plus(n, Num(-1))),
)
fact.means(
    "'ve cast ~ this turn",
    Compared(Tally(When("cast", what=Any(Objects(None, (Same(THIS),))), who=SUBJECT)), ">=", ONE),
)


class IsPayingFor(Condition, frozen=True):
    """Costs are paid with the spell or ability on top of the stack, and nothing resolving."""

    keyword: str
    ability: bool

    def holds(self, g: World, scope: Scope) -> bool:
        if g.resolving or g.state.manual or not g.state.stack:
            return False
        top = g.obj(g.state.stack[-1])
        if top.controller != scope.you or (top.kind == "ability") != self.ability:
            return False
        if self.ability:
            return getattr(g.node(top.ability), "name", "") == self.keyword
        return self.keyword in g.traits(top.id).keywords

    def __str__(self) -> str:
        return (
            f"you are paying for {'an ability' if self.ability else 'a spell'} with {self.keyword}"
        )


event.add(
    "_ ~ is exiled from the battlefield while you 're activating a craft ability",
    here,
    lambda at: (
        When(
            "move", IsPayingFor("craft", True), Said(at, THIS), origin="battlefield", dest="exile"
        ),
    ),
)
event.add(
    "you sacrifice _ ~ while casting a spell with emerge",
    here,
    lambda at: (
        When(
            "move",
            IsPayingFor("emerge", False),
            Said(at, THIS),
            YOU,
            origin="battlefield",
            word="sacrifice",
        ),
    ),
)

# As it was cast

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


# What has happened this turn, as a spell's cost may count it

for_each.means(
    "1 life your opponents have lost this turn",
    Tally(When("lose life", who=Any(OPPONENTS)), total=True),
)
counted.means(
    "card(s) your opponents have drawn this turn", Tally(When("draw", who=Any(OPPONENTS)))
)
counted.add(
    "_ sacrificed this turn",
    noun,
    lambda it: Tally(When("move", what=Any(it.group), origin="battlefield", word="sacrifice")),
)
# Cycling a card discards it.
counted.means(
    "card(s) you 've cycled or discarded this turn", Tally(When("move", who=YOU, word="discard"))
)
