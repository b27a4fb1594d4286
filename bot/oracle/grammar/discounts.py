"""Rarer changes of cost: several in one sentence, fixed as they resolve, or for some turns only."""

from msgspec import structs

from bot.engine.costs.kinds import PayLife
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.state import Scope
from bot.engine.words.abilities import Static
from bot.engine.words.amounts import TargetCount, Times
from bot.engine.words.casting import CostChange, PayWith, Permit
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import ControlledBy, HasKeyword, Not, Same
from bot.engine.words.groups import Objects, Players
from bot.engine.words.mana_terms import LifeForMana
from bot.engine.words.node import ZERO, Amount, Num, Things, holds_a
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import CURRENT, THIS, YOU, Active, Any
from bot.engine.words.triggers import Tally, When
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.casting import dearer, generic
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.cost_changes import for_next_spell, next_spell
from bot.oracle.grammar.costs import by_doing, orders
from bot.oracle.grammar.countered_instead import only_spells
from bot.oracle.grammar.groups import narrowed
from bot.oracle.grammar.permissions import standing
from bot.oracle.grammar.players import ANY_COLOR, letters
from bot.oracle.grammar.rules import (
    amount,
    clause,
    condition,
    keyword,
    sentence,
    singular,
    state,
    static,
)
from bot.oracle.grammar.shorthand import Costs
from bot.oracle.grammar.statics import spells, stands, uncast
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.joining import in_turn
from bot.oracle.marks import Pronoun, Said, here
from bot.oracle.parser import Maybe, Rule

# Two of them

proviso: Rule[Static] = Rule()
proviso.add("_ if _", dearer, condition, lambda n, test: stands((CostChange(THIS, n),), test))
paragraph.add("~ costs _ and _ .", proviso, proviso, lambda *both: both)
paragraph.add("~ costs _ . it also costs _ .", proviso, proviso, lambda *both: both)

# For some spells

_OFF_TURN = Any(Players((Not(Same(Active())),)))
state.add(
    "_ cost(s) _ except during its controller 's turn",
    spells,
    dearer,
    lambda it, n: (CostChange(it, n, _OFF_TURN),),
)
state.add(
    "_ cost _ and can't be countered",
    spells,
    dearer,
    lambda it, n: (CostChange(it, n), GameRule(only_spells(it), "can't be countered")),
)
state.add(
    "each spell a player casts costs _ more to cast for each other spell that player has "
    "cast this turn",
    generic,
    lambda n: (CostChange(Any(Objects(None)), times(Num(n), Tally(When("cast", who=CURRENT)))),),
)
state.add(
    "~ costs _ life more to cast for each target",
    lex.number,
    lambda n: (CostChange(THIS, ZERO, extra=(PayLife(Times(Num(n), TargetCount())),)),),
)
simple.add("_ ~ is on the stack", here, lambda at: StillIn(Said(at, THIS), "stack"))
suffix.means("with a kicker ability", HasKeyword("kicker"))

# By an amount that is worked out once (CR 608.2h)

_DISCOUNT = -88  # a label


class FixDiscount(Effect, frozen=True):
    amount: Amount

    async def resolve(self, g: World, scope: Scope) -> bool:
        scope.numbers[_DISCOUNT] = max(self.amount.value(g, scope), 0)
        return True

    def __str__(self) -> str:
        return f"note {self.amount}"


class Discount(Amount, frozen=True):
    def value(self, g: World, scope: Scope) -> int:
        return -scope.numbers.get(_DISCOUNT, 0)

    def __str__(self) -> str:
        return "-that much"


fixed: Rule[Effect] = Rule()
fixed.add("{x} less to cast , where x is _ [as this ability resolves]", amount, FixDiscount)
sentence.add(
    "_ costs _",
    next_spell,
    fixed,
    lambda it, fix: in_turn((fix, for_next_spell((CostChange(it, Discount()),)))),
)
sentence.add(
    "_ this turn _ cost _",
    spells,
    Maybe(suffix),
    fixed,
    lambda it, more, fix: (
        Seq(
            (
                fix,
                Apply(
                    (CostChange(Any(narrowed(it.group, *filter(None, [more]))), Discount()),),
                    "end of turn",
                ),
            )
        )
        if isinstance(it, Any)
        else None
    ),
)

# Another cost for other spells


def _rather(paid: Costs, them: Things) -> Permit | None:
    return (
        None
        if any(holds_a(one, Pronoun) for one in paid)
        else Permit(them, Way("alternative cost", paid))
    )


standing.add(
    "you may cast _ by _ rather than paying their mana costs",
    spells,
    by_doing,
    lambda them, paid: (
        _rather(paid, Any(narrowed(them.group, ControlledBy(YOU))))
        if isinstance(them, Any)
        else None
    ),
)
standing.add(
    "you may _ rather than pay the mana cost for spells that you cast",
    orders,
    lambda paid: _rather(paid, Any(Objects(None))),
)
paragraph.add(
    "_ . if you cast a spell this way , you may cast it as though it had flash .",
    standing,
    lambda it: (
        (Static((structs.replace(it, way=structs.replace(it.way, timing="instant")),)),)
        if not it.way.zone
        else None
    ),
)
static.add(
    "once each turn , you may _ rather than pay the mana cost for a|an _",
    orders,
    singular,
    lambda paid, kind: (
        (spell := uncast(kind))
        and (it := _rather(paid, Any(spell)))
        and Static((structs.replace(it, once=True),))
    ),
)


# Other things that pay

state.add(
    "for each _ in a cost , you may pay 2 life rather than pay that mana",
    letters,
    lambda color: (LifeForMana(YOU, color),) if color in ANY_COLOR else None,
)


def _helped(spell: Things, found: tuple[Ability, ...]) -> Effect | None:
    """Convoke, delve or improvise."""
    parts = [part for one in found if isinstance(one, Static) for part in one.parts]
    if len(parts) != 1 or not isinstance(parts[0], PayWith):
        return None
    return for_next_spell((structs.replace(parts[0], what=spell),))


clause.add("_ has _", next_spell, keyword, _helped)
