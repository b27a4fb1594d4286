"""What has been cast this turn: which spells, from where, and in what order."""

from bot.engine.state import Scope
from bot.engine.words.amounts import NotBelowZero, Plus
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.filters import AnyOf, Meets, Same, WasCast
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, ZERO, AllHold, Condition, Filter, Num, Things, phrase
from bot.engine.words.things import CURRENT, THIS, YOU, Any
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import cast, counted
from bot.oracle.grammar.conditions import Several, fact, quality, several, simple, within
from bot.oracle.grammar.groups import zones_of
from bot.oracle.grammar.rules import singular
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import SUBJECT, Pronoun, here


def _cast_each(first: Several, second: Several) -> Condition | None:
    tests = [within(cast(group, SUBJECT), how_many) for group, how_many in (first, second)]
    return AllHold(tuple(filter(None, tests))) if all(tests) else None


fact.add("'ve cast _ and _ this turn", several, several, _cast_each)
_FROM_EXILE = Plus(
    Tally(When("cast", who=SUBJECT, origin="exile")),
    Tally(When("move", who=SUBJECT, origin="exile", word="play")),
)
fact.means("didn't play a card from exile this turn", Compared(_FROM_EXILE, "==", ZERO))
_ARRIVED_FROM_EXILE = Meets(
    Compared(Tally(When("move", origin="exile", became=CURRENT)), ">=", ONE)
)
simple.add(
    "one or more of _ them entered from exile or was cast from exile",
    here,
    lambda at: Matches(Pronoun(at, "them"), AnyOf((_ARRIVED_FROM_EXILE, WasCast("exile")))),
)


# A spell's place in the turn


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
