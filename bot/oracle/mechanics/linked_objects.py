"""One ability's "the token", "the chosen creature" or "that player", which another made or chose.

CR 607.1. The permanent keeps their ids among its values, so they are known once it has left.
"""

from typing import Literal

from msgspec import structs

from bot.cards.card import Face
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import Seq
from bot.engine.effects.tokens import CreateToken
from bot.engine.state import Scope
from bot.engine.words.abilities import Static, Triggered
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.groups import Players
from bot.engine.words.node import Things, holds_a
from bot.engine.words.replacements import Replace
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Chosen, Named, Targeted
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle import joining
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.references import possessor
from bot.oracle.grammar.rules import player
from bot.oracle.layouts import Line, face_rule
from bot.oracle.marks import Said, here
from bot.oracle.parser import Peek

_PREFIX = "linked to "
Link = Literal["token", "chosen creature", "player"]


class Linked(Things, frozen=True):
    kind: Link

    def find(self, g: World, scope: Scope) -> list[int]:
        values = g.obj(scope.source).values
        return [thing for name, thing in values.items() if name.startswith(_PREFIX)]

    def __str__(self) -> str:
        return f"the {self.kind} of its other ability"


class Remember(Effect, frozen=True):
    things: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in self.things.find(g, scope) if g.on_battlefield(scope.source) else ():
            g.obj(scope.source).values[f"{_PREFIX}{thing}"] = thing
        g.touch()
        return True

    def __str__(self) -> str:
        return f"remember {self.things}"


def _without(*words: str) -> Peek[bool]:
    return Peek(lambda text, _: True if text.vocabulary.isdisjoint(words) else None)


possessor.add(
    "_ the token _",
    here,
    _without("create", "creates", "tokens", "copy", "populate", "target", "a"),
    lambda at, _: Said(at, Linked("token"), "token"),
)
possessor.add(
    "_ the chosen creature _",
    here,
    _without("choose", "chooses", "type", "types"),
    lambda at, _: Said(at, Linked("chosen creature"), "creature"),
)
_on_leaving = Peek(
    lambda text, at: True if text.between(0, at) == "When ~ leaves the battlefield," else None
)
player.add("_ _ that player", here, _on_leaving, lambda at, _: Said(at, Linked("player"), "player"))


def _subject(effect: Effect, kind: Link) -> Things | None:
    """What a single instruction leaves for the other ability to speak of."""
    if kind == "token":
        return Named(effect.label) if isinstance(effect, CreateToken) else None
    if kind == "chosen creature":
        picked = effect.what if isinstance(effect, Pick) else None
        fits = isinstance(picked, Chosen) and CREATURE in picked.group.children()
        return Named(picked.label) if isinstance(picked, Chosen) and fits else None
    targets = {part for part in effect.own_parts(Target) if isinstance(part.group, Players)}
    return Targeted(targets.pop().slot) if len(targets) == 1 else None


def _remembering(ability: Ability, kind: Link) -> Ability | None:
    def first_step(effect: Effect) -> Effect | None:
        first, *rest = joining.steps(effect)
        things = _subject(first, kind)
        return things and Seq((first, Remember(things), *rest))

    if isinstance(ability, Triggered) and ability.triggers == (_ENTERS,):
        effect = first_step(ability.effect)
        return effect and structs.replace(ability, effect=effect)
    part = ability.parts[0] if isinstance(ability, Static) and len(ability.parts) == 1 else None
    if isinstance(part, Replace) and part.would.kind == "enter" and part.then:
        effect = first_step(part.then)
        return effect and structs.replace(ability, parts=(structs.replace(part, then=effect),))
    return None


_ENTERS = When("move", what=THIS, dest="battlefield")


@face_rule
def _link(face: Face, lines: list[Line]) -> list[Line]:
    users = [line for line in lines if any(holds_a(one, Linked) for one in line.abilities)]
    if not users:
        return lines
    parts = (part for line in users for one in line.abilities for part in one.walk())
    kind, *others = {part.kind for part in parts if isinstance(part, Linked)}
    makers = [
        (line, made)
        for line in lines
        if not line.manual and len(line.abilities) == 1
        if (made := _remembering(line.abilities[0], kind))
    ]
    if others or len(makers) != 1:
        return [line.by_hand() if line in users else line for line in lines]
    maker, made = makers[0]
    return [line._replace(abilities=(made,)) if line is maker else line for line in lines]
