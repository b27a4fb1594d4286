"""Gift (CR 702.174)."""

import re

from bot.cards.card import Face
from bot.engine.asking import choose
from bot.engine.effects.control import If, Seq
from bot.engine.events import Event, mark
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.conditions import Negated
from bot.engine.words.effect import Cost, Effect
from bot.engine.words.node import Things
from bot.engine.words.things import OPPONENTS, THIS, YOU
from bot.engine.words.triggers import When
from bot.engine.words.ways import ExtraCost
from bot.engine.world import World
from bot.oracle.grammar.casting import was_paid
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import event
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import swapped
from bot.oracle.rewriting import instructions_of, reread, with_instructions

_RECIPIENT = -11  # a label
_PROMISED = was_paid("gift")
_GIFTS = {
    "a card": "Draw a card.",
    "a tapped Fish": "Create a tapped 1/1 blue Fish creature token.",
    "an extra turn": "Take an extra turn after this one.",
    "an Octopus": "Create an 8/8 blue Octopus creature token.",
}


class Promise(Cost, frozen=True):
    async def choose(self, g: World, scope: Scope, taken: list[int]) -> list[int]:
        seats, text = OPPONENTS.find(g, scope), "promise the gift to whom?"
        scope.named[_RECIPIENT] = await choose(
            g, scope.you, seats, 1, 1, "give", "help", scope, text=text
        )
        return []

    async def pay(self, g: World, scope: Scope, chosen: list[int]) -> None:
        for seat in scope.named[_RECIPIENT]:
            g.say(f"{mark(scope.you)} promises {mark(seat)} a gift.", scope.you)

    def __str__(self) -> str:
        return "choose an opponent"


class Gift(ExtraCost, frozen=True):
    present: str = ""

    def question(self, again: bool) -> str:
        return f"promise an opponent {self.present}?"


class Recipient(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        return (g.obj(scope.source).scope or scope).named.get(_RECIPIENT, [])

    def __str__(self) -> str:
        return "that opponent"


class Give(Effect, frozen=True):
    effect: Effect

    async def resolve(self, g: World, scope: Scope) -> bool:
        await self.effect.resolve(g, scope)
        g.emit(Event("keyword", scope.you, word="gift"))
        return True

    def __str__(self) -> str:
        return str(self.effect)


@face_rule
def gift(face: Face, lines: list[Line]) -> list[Line]:
    if not (match := re.search(r"^Gift (an? [\w ]+?)(?= \(|$)", face.text, re.MULTILINE)):
        return lines
    words = _GIFTS.get(match[1], f"Create {match[1]} token.")
    if not (present := instructions_of(Face("", types=("Sorcery",)), words)):
        return lines
    give = Give(swapped(present.effect, YOU, Recipient()))
    abilities = Keyword("gift"), Gift((Promise(),), "gift", present=match[1])
    if {"Instant", "Sorcery"}.isdisjoint(face.types):
        enters = Triggered((When("move", what=THIS, dest="battlefield"),), give, _PROMISED)
        return reread(lines, match[0], lambda _: (*abilities, enters))
    longer = with_instructions(lines, lambda effect: Seq((If(_PROMISED, give), effect)))
    return reread(longer, match[0], lambda _: abilities) if longer else lines


simple.means("the gift was promised", _PROMISED)
simple.means("the gift wasn't promised", Negated(_PROMISED))
event.means("you give a gift", (When("keyword", who=YOU, word="gift"),))
