"""Things that another player does to permanents, choosing for themselves: "that player untaps"."""

from collections.abc import Callable

from msgspec import structs

from bot.engine.effects.choices import Pick
from bot.engine.effects.control import May, Seq
from bot.engine.effects.life import SetLife
from bot.engine.effects.permanents import Attach, PutCounters, Tap
from bot.engine.state import Scope
from bot.engine.words.amounts import Life, Times
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, Num, Things, holds_a
from bot.engine.words.things import THIS, YOU, Chosen, Each, Named
from bot.engine.world import World
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.clauses import optional
from bot.oracle.grammar.permanents import batch
from bot.oracle.grammar.rules import action, for_each, picked, player, whose
from bot.oracle.marks import SUBJECT, Pronoun, about, here
from bot.oracle.parser import Span


def _by(what: Things, do: Callable[[Things], Effect]) -> Effect | None:
    if isinstance(what, Chosen):
        return Seq((Pick(what, SUBJECT), ToldTo(do(Named(what.label)), SUBJECT)))
    return None if holds_a(what, Chosen) else ToldTo(do(what), SUBJECT)


class ToldTo(Effect, frozen=True):
    """With no choice left to make, it matters only that the player is still in the game."""

    effect: Effect
    who: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        return bool(self.who.present(g, scope)) and await self.effect.resolve(g, scope)

    def __str__(self) -> str:
        return f"{self.who} is to {self.effect}"


action.add("untaps _", picked, lambda what: _by(what, lambda it: Tap(it, untap=True)))
action.add("taps _", picked, lambda what: _by(what, Tap))
action.add(
    "taps _ for each _",
    chosen,
    for_each,
    lambda it, n: _by(structs.replace(it, count=n), Tap) if it.count == ONE else None,
)
action.add("attaches ~ to _", picked, lambda host: _by(host, lambda it: Attach(THIS, it)))
optional.add(
    "_ may attach ~ to _",
    player,
    Span(picked),
    lambda who, found: (
        May(about(what, who), who, f"attach ~ to {found[1]}")
        if who != YOU
        and not isinstance(who, Each)
        and (what := _by(found[0], lambda it: Attach(THIS, it)))
        else None
    ),
)
optional.add(
    "_ that player may put _ on ~",
    here,
    Span(batch),
    lambda at, found: May(
        PutCounters(found[0][1], found[0][0], THIS), Pronoun(at, "player"), f"put {found[1]} on ~"
    ),
)
action.add(
    "double _ life total",
    whose,
    lambda who: None if isinstance(who, Each) else SetLife(who, Times(Num(2), Life(who))),
)
