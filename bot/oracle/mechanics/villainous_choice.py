"""Facing a villainous choice (CR 701.55)."""

from typing import ClassVar

from bot.engine.asking import choose_word
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.world import World
from bot.oracle.grammar.rules import player, sentence
from bot.oracle.grammar.sentences import plain
from bot.oracle.parser import Span


class VillainousChoice(Effect, frozen=True):
    """Unlike in other choices, what is impossible may be picked (CR 701.55b)."""

    who: Things
    options: tuple[Effect, ...]
    labels: tuple[str, ...]

    iterates: ClassVar = ("who",)

    async def resolve(self, g: World, scope: Scope) -> bool:
        words = {str(at): label[0].upper() + label[1:] for at, label in enumerate(self.labels)}
        for seat in self.who.one_by_one(g, scope):
            place = await choose_word(
                g, seat, "you face a villainous choice.", words, "fate", scope
            )
            await self.options[int(place)].resolve(g, scope)
        return True

    def __str__(self) -> str:
        return f"{self.who} picks one of " + " / ".join(f"[{one}]" for one in self.options)


sentence.add(
    "_ faces a villainous choice — _ , or _",
    player,
    Span(plain),
    Span(plain),
    lambda who, a, b: VillainousChoice(who, (a[0], b[0]), (a[1], b[1])),
)
