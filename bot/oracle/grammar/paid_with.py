""" "If the modified creature was sacrificed": which of two additional costs was paid."""

from msgspec import structs

from bot.cards.card import Face
from bot.engine.state import Scope
from bot.engine.words.node import Condition, Group, Node, rebuilt
from bot.engine.words.things import COST, Chosen, Named
from bot.engine.words.ways import ExtraCost
from bot.engine.world import World
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import singular
from bot.oracle.layouts import Line, face_rule

_THAT_WAY = -49  # the label of what was spent, if it was spent in the way that is asked about


class SacrificedAs(Condition, frozen=True):
    kind: Group

    def holds(self, g: World, scope: Scope) -> bool:
        return bool(scope.named.get(_THAT_WAY))

    def __str__(self) -> str:
        return f"its cost was paid with the {self.kind}"


@face_rule
def _linked(face: Face, lines: list[Line]) -> list[Line]:
    if "was sacrificed," not in face.text:
        return lines
    parts = [part for line in lines for one in line.abilities for part in one.walk()]
    if not (asked := {part.kind for part in parts if isinstance(part, SacrificedAs)}):
        return lines
    costs = (word for part in parts if isinstance(part, ExtraCost) for word in part.walk())
    spent = [word for word in costs if isinstance(word, Chosen) and word.group in asked]
    if len(asked) > 1 or len(spent) != 1 or Named(COST) in parts:
        return [line.by_hand() if "was sacrificed," in line.text else line for line in lines]

    def mark(node: Node) -> Node:
        return (
            structs.replace(spent[0], label=_THAT_WAY) if node == spent[0] else rebuilt(node, mark)
        )

    return [
        line._replace(abilities=tuple(rebuilt(one, mark) for one in line.abilities))
        for line in lines
    ]


simple.add("the _ was sacrificed", singular, SacrificedAs)
