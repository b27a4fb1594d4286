"""Exchanging life totals (CR 701.12c, g)."""

from bot.engine.actions.operations import gain_life, lose_life
from bot.engine.effects.lasting import leave_behind
from bot.engine.state import Change, Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import StatName
from bot.engine.words.node import ONE, Num, Things
from bot.engine.words.things import Both, Each
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import action, clause, player, whose
from bot.oracle.marks import SUBJECT


def _can_become(g: World, seat: int, life: int) -> bool:
    return life <= g.player(seat).life or not g.ruled(seat, "can't gain life")


async def _set_life(g: World, seat: int, life: int) -> None:
    change = life - g.player(seat).life
    await gain_life(g, seat, change)
    await lose_life(g, seat, -change)


class ExchangeLife(Effect, frozen=True):
    who: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        seats = self.who.present(g, scope)
        swapped = dict(zip(seats, [g.player(seat).life for seat in reversed(seats)], strict=True))
        if len(seats) != 2 or not all(_can_become(g, *pair) for pair in swapped.items()):
            return False
        for seat, life in swapped.items():
            await _set_life(g, seat, life)
        return True

    def __str__(self) -> str:
        return f"exchange the life totals of {self.who}"


class ExchangeLifeForSize(Effect, frozen=True):
    who: Things
    stat: StatName

    async def resolve(self, g: World, scope: Scope) -> bool:
        source, seats = scope.source, self.who.present(g, scope)
        size = getattr(g.traits(source), self.stat)
        if len(seats) != 1 or not g.is_creature(source) or not _can_become(g, seats[0], size):
            return False
        life = g.player(seats[0]).life
        change = Change(base_power=life) if self.stat == "power" else Change(base_toughness=life)
        leave_behind(g, scope, "forever", [source], change)
        await _set_life(g, seats[0], size)
        return True

    def __str__(self) -> str:
        return f"exchange the life total of {self.who} with the {self.stat} of this"


def _one(who: Things) -> bool:
    return not isinstance(who, Each) and getattr(who, "count", ONE) == ONE


action.add(
    "exchange life totals with _",
    player,
    lambda who: ExchangeLife(Both((SUBJECT, who))) if _one(who) else None,
)
clause.add(
    "_ exchange life totals",
    player,
    lambda who: ExchangeLife(who) if getattr(who, "count", None) == Num(2) else None,
)
action.add(
    "exchange _ life total with ~ 's _",
    whose,
    lex.stat,
    lambda who, stat: (
        ExchangeLifeForSize(who, stat) if _one(who) and stat != "mana_value" else None
    ),
)
