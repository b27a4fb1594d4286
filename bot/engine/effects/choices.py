"""Picks, chosen words and coin flips, for later words to refer to."""

from typing import Literal

from bot.cards.card import BASIC_LANDS, COLORS
from bot.engine.asking import choose_word
from bot.engine.characteristics.card_types import CREATURE_TYPES, creature_types
from bot.engine.events import Event, mark
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.things import YOU
from bot.engine.world import World


class Pick(Effect, frozen=True):
    """ "Choose …", for later words to refer to."""

    what: Things
    who: Things = YOU

    @property
    def is_cost(self) -> bool:
        return True

    def possible(self, g: World, scope: Scope) -> bool:
        return self.what.enough(g, scope)

    async def resolve(self, g: World, scope: Scope) -> bool:
        for seat in self.who.present(g, scope)[:1]:
            return bool(await self.what.pick(g, scope, seat=seat))
        return False

    def __str__(self) -> str:
        return f"{self.who} picks {self.what}"


class ChooseWord(Effect, frozen=True):
    what: Literal["color", "creature type", "basic land type", "type"]

    def _words(self, g: World, seat: int) -> dict[str, str]:
        if self.what == "color":
            return {letter: name.capitalize() for letter, name in COLORS.items()}
        if self.what == "basic land type":
            return {name: name for name in BASIC_LANDS}
        # The types that the seat can see come first.
        seen = (*g.player(seat).hand, *g.state.battlefield, *g.everything_in("graveyard"))
        near = [
            kind for it in map(g.traits, seen) for kind in creature_types(it.types, it.subtypes)
        ]
        return {kind: kind for kind in (*near, *sorted(CREATURE_TYPES))}

    async def resolve(self, g: World, scope: Scope) -> bool:
        words = self._words(g, scope.you)
        word = await choose_word(g, scope.you, f"choose a {self.what}.", words, self.what, scope)
        scope.chosen = word
        if g.entering and g.on_battlefield(scope.source):
            g.obj(scope.source).chosen = word
            g.touch()
        g.say(f"{mark(scope.you)} chooses {words[word]}.", scope.you)
        return True

    def __str__(self) -> str:
        return f"you choose a {self.what}"


class FlipCoin(Effect, frozen=True):
    """Done, if the flip is won."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        won = g.random("coin", scope.you).random() < 0.5
        g.emit(Event("roll", scope.you, text=f"flips a coin and {'wins' if won else 'loses'}"))
        g.emit(Event("keyword", scope.you, word="win a flip" if won else "lose a flip"))
        return won

    def __str__(self) -> str:
        return "you flip a coin, to win it"
