"""Cumulative upkeep (CR 702.24)."""

from msgspec import structs

from bot.engine.costs.kinds import Counters, Do, Mana, PayLife, Spend, pay_now
from bot.engine.effects.cards import Draw, Sacrifice
from bot.engine.effects.choices import FlipCoin
from bot.engine.effects.control import IfDone, May, Seq
from bot.engine.effects.life import GainLife
from bot.engine.effects.paying import Pay
from bot.engine.effects.permanents import PutCounters
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.amounts import CountersOn
from bot.engine.words.conditions import StillIn
from bot.engine.words.effect import Cost
from bot.engine.words.node import ONE, Num, This
from bot.engine.words.things import THIS, YOU, Chosen, TopCards
from bot.engine.words.triggers import Beginning
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import times
from bot.oracle.grammar.costs import payments
from bot.oracle.grammar.rules import keyword
from bot.oracle.grammar.shorthand import Abilities, Costs, price
from bot.oracle.parser import Rule, Span

_AGE = CountersOn(THIS, "age")


class ForEachAge(Cost, frozen=True):
    """Each payment has choices of its own (CR 702.24a). Whoever can pay it once can go on."""

    cost: Cost

    def payable(self, g: World, scope: Scope) -> bool:
        return self.cost.payable(g, scope)

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        await pay_now(g, scope, [self.cost] * _AGE.value(g, scope))

    def __str__(self) -> str:
        return f"{self.cost}, for each age counter"


def _for_each_age(cost: Cost) -> Cost | None:
    """One cost for them all, since it is paid whole or not at all."""
    match cost:
        case Mana():
            return Mana(cost.cost, _AGE)
        case PayLife() | Counters(on=This()):
            return structs.replace(cost, amount=times(cost.amount, _AGE))
        case Spend(what=Chosen(count=Num() as each) | TopCards(count=Num() as each) as what):
            return structs.replace(cost, what=structs.replace(what, count=times(each, _AGE)))
        case Counters(remove=False) | Do(effect=GainLife() | CreateToken() | Draw() | FlipCoin()):
            return ForEachAge(cost)
    return None


def _cumulative_upkeep(found: tuple[Costs, str]) -> Abilities | None:
    costs = tuple(filter(None, map(_for_each_age, found[0])))
    if len(costs) < len(found[0]):
        return None
    question = f"pay its upkeep for each age counter ({found[1].removeprefix('—')})"
    pays = May(Pay(costs), question=question)
    due = Seq((PutCounters("age", ONE, THIS), IfDone(pays, None, Sacrifice(YOU, THIS))))
    upkeep = Beginning("step", step="upkeep", whose=YOU)
    return Keyword("cumulative upkeep"), Triggered((upkeep,), due, StillIn(THIS, "battlefield"))


_upkeep: Rule[Costs] = Rule()
_upkeep.include(price)
_upkeep.add("— pay _", payments, lambda paid: paid if len(paid) > 1 else None)
_upkeep.add(
    "_ or _",
    lex.mana,
    lex.mana,
    lambda a, b: (Mana(f"{a[:-1]}/{b[1:]}"),) if len(a) == len(b) == 3 else None,
)
_upkeep.means("— draw a card", (Do(Draw(YOU, ONE)),))
_upkeep.means("— flip a coin", (Do(FlipCoin()),))
keyword.add("cumulative upkeep _", Span(_upkeep), _cumulative_upkeep)
