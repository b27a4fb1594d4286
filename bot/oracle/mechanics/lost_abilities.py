"""A permanent's losing one of its own static abilities, which is quoted, until end of turn."""

from msgspec import structs

from bot.cards.card import Face
from bot.engine.characteristics.designations import Designation
from bot.engine.effects.permanents import Designate
from bot.engine.state import Scope
from bot.engine.words.abilities import Continuous, Static
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import Not, Status
from bot.engine.words.node import Site, holds_a, listed
from bot.engine.words.things import THIS
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.rules import clause
from bot.oracle.grammar.traits import readable
from bot.oracle.layouts import Line, face_rule

_LOST = Designation("lost its ability", "Lost its ability", "end of turn")


class LoseAbility(Effect, frozen=True):
    parts: tuple[Continuous, ...]

    def works_in(self, site: Site) -> bool:
        return sum(isinstance(part, LoseAbility) for part in site.parts) == 1

    async def resolve(self, g: World, scope: Scope) -> bool:
        return await Designate(THIS, _LOST.name).resolve(g, scope)

    def __str__(self) -> str:
        return f"until end of turn, this loses “{listed(self.parts)}”"


def _loses(text: str) -> Effect | None:
    match readable(text.replace("¬", "~")):
        case (Static(parts=parts, condition=None),):
            return LoseAbility(parts)
    return None


clause.add("until end of turn , ~ loses _", lex.quoted, _loses)


@face_rule
def _linked(face: Face, lines: list[Line]) -> list[Line]:
    """The ability that can be lost counts only while it has not been."""
    if ' loses "' not in face.text:
        return lines
    words = (part for line in lines for one in line.abilities for part in one.walk())
    lost = {part.parts for part in words if isinstance(part, LoseAbility)}

    def is_lost(one: Ability) -> bool:
        return isinstance(one, Static) and one.parts in lost and not one.condition

    if len(lost) > 1 or not any(is_lost(one) for line in lines for one in line.abilities):
        asks = [any(holds_a(one, LoseAbility) for one in line.abilities) for line in lines]
        return [line.by_hand() if ask else line for line, ask in zip(lines, asks, strict=True)]
    kept = Matches(THIS, Not(Status(_LOST.name)))
    return [
        line._replace(
            abilities=tuple(
                structs.replace(one, condition=kept) if is_lost(one) else one
                for one in line.abilities
            )
        )
        for line in lines
    ]
