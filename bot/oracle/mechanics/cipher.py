"""Cipher (CR 702.99)."""

from bot.cards.card import Face
from bot.engine.actions.zones import move
from bot.engine.asking import choose
from bot.engine.characteristics.designations import Track
from bot.engine.effects.lasting import leave_behind
from bot.engine.effects.playing import CastCopies
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Effect
from bot.engine.words.groups import Players
from bot.engine.words.node import ONE, Things
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, Any
from bot.engine.words.triggers import When
from bot.engine.words.ways import FREE
from bot.engine.world import World
from bot.oracle.layouts import Line, face_rule
from bot.oracle.rewriting import ending_with


def _label(g: World, card: int) -> str:
    creature = g.obj(card).values["encoded"]
    return f"Encoded on {g.name(creature)}" if g.on_battlefield(creature) else ""


ENCODED_ON = Track("encoded", _label)


class Encoded(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        return [c for c in g.everything_in("exile") if ENCODED_ON.of(g, c) == scope.source]

    def __str__(self) -> str:
        return "each card encoded on it"


_HITS = When(
    "damage", Compared(Count(Encoded()), ">=", ONE), THIS, whom=Any(Players()), word="combat"
)
_ECHO = Triggered((_HITS,), CastCopies(Encoded(), FREE), text="Cipher: you may cast a copy.")


class Encode(Effect, frozen=True):
    """One granted ability serves all the cards that are encoded on a creature."""

    grant: Modify = Modify(THIS, grants=(_ECHO,))

    async def resolve(self, g: World, scope: Scope) -> bool:
        if g.obj(scope.source).kind != "card" or not g.exists(scope.source):
            return False
        creatures, text = g.creatures_of(scope.you), "encode it on a creature, or on none."
        for creature in await choose(
            g, scope.you, creatures, 0, 1, "encode", "help", scope, text=text
        ):
            for card in await move(g, [scope.source], "exile"):
                ENCODED_ON.set(g, card, creature)
                g.say(f"{g.name(card)} is encoded on {g.name(creature)}.", scope.you)
            if _ECHO not in g.abilities(creature).triggered:
                leave_behind(g, scope, "forever", [creature], Change(), g.keep(self.grant))
        return True

    def __str__(self) -> str:
        return f"you may exile this encoded on a creature of yours, which gains “{_ECHO}”"


@face_rule
def cipher(face: Face, lines: list[Line]) -> list[Line]:
    return ending_with(lines, "cipher", Encode())
