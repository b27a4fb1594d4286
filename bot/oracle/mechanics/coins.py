"""Flipping several coins, and flips that nobody wins or loses (CR 705)."""

from typing import ClassVar

from bot.engine.effects.choices import FlipCoin
from bot.engine.effects.control import Seq
from bot.engine.events import Event
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Scope
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.groups import Players
from bot.engine.words.node import Amount, Filter, Site, Things, phrase
from bot.engine.words.things import YOU, Both, Each
from bot.engine.world import World
from bot.oracle import joining
from bot.oracle.grammar.amounts import counted
from bot.oracle.grammar.chosen_numbers import ChooseNumber, ChosenNumber
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import action, clause, count, effect, player, sentence
from bot.oracle.grammar.sentences import sentences
from bot.oracle.marks import here
from bot.oracle.parser import Peek

_WON, _FLIPPED, _TAILS = -63, -64, -65  # labels


class FlipCoins(Effect, frozen=True):
    most: Amount | None  # None is without limit
    until_lost: bool = False

    async def resolve(self, g: World, scope: Scope) -> bool:
        won = flipped = 0
        most = min(self.most.value(g, scope), MAX_AMOUNT) if self.most else MAX_AMOUNT
        while flipped < most and not (self.until_lost and won < flipped):
            won += await FlipCoin().resolve(g, scope)
            flipped += 1
        scope.numbers[_WON], scope.numbers[_FLIPPED] = won, flipped
        return True

    def __str__(self) -> str:
        times = self.most and f"{self.most} times"
        return phrase("you flip a coin", times, self.until_lost and "until you lose a flip")


class Flips(Amount, frozen=True):
    only_won: bool = False

    def value(self, g: World, scope: Scope) -> int:
        return scope.numbers.get(_WON if self.only_won else _FLIPPED, 0)

    def works_in(self, site: Site) -> bool:
        return any(isinstance(part, FlipCoins) for part in site.parts)

    def __str__(self) -> str:
        return f"(the number of flips{' won' * self.only_won})"


action.means("flip a coin until you lose a flip", FlipCoins(None, True))
action.add("flip _ coins", count, FlipCoins)
sentence.add(
    "choose a number . flip a coin that many times or until you lose a flip , "
    "whichever comes first",
    lambda: Seq((ChooseNumber(usual=1), FlipCoins(ChosenNumber(), True))),
)
counted.means("flip(s) you win|won", Flips(True))
counted.means("flip", Flips())
simple.means("you win all the flips", Compared(Flips(True), "==", Flips()))


class TossCoins(Effect, frozen=True):
    """Only how each comes up matters (CR 705.2). Done, if none is tails."""

    who: Things

    intent: ClassVar = "harm"

    async def resolve(self, g: World, scope: Scope) -> bool:
        scope.named[_TAILS] = []
        for seat in self.who.present(g, scope):
            tails = g.random("coin", seat).random() < 0.5
            g.emit(Event("roll", seat, text=f"flips a coin: {'tails' if tails else 'heads'}"))
            scope.named[_TAILS] += [seat] * tails
        return not scope.named[_TAILS]

    def __str__(self) -> str:
        return f"{self.who} flips a coin"


class CameUpTails(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return thing in scope.named.get(_TAILS, ())

    def works_in(self, site: Site) -> bool:
        return any(isinstance(part, TossCoins) for part in site.parts)

    def __str__(self) -> str:
        return "whose coin is tails"


class UntilAllHeads(Effect, frozen=True):
    effect: Effect

    async def resolve(self, g: World, scope: Scope) -> bool:
        for _ in range(MAX_AMOUNT):
            await self.effect.resolve(g, scope)
            if not scope.named[_TAILS]:
                break
        return True

    def __str__(self) -> str:
        return f"until no coin is tails, [{self.effect}]"


_faces_matter = Peek(lambda text, _: True if "tails" in text.vocabulary else None)
clause.add("_ each player flips a coin", _faces_matter, lambda _: TossCoins(Each(Players())))
clause.add(
    "you and _ each flip a coin _",
    player,
    _faces_matter,
    lambda who, _: TossCoins(Both((YOU, who))),
)
player.add(
    "_ each player whose coin comes up tails", here, lambda at: Each(Players((CameUpTails(),)), at)
)
effect.add(
    "_ repeat this process until both players 's coins come up heads on the same flip .",
    sentences,
    lambda what: UntilAllHeads(what) if isinstance(joining.steps(what)[0], TossCoins) else None,
)
