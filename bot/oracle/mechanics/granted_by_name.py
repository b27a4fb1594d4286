"""An Equipment or Aura that names itself in an ability that it grants (CR 201.5a)."""

from bot.cards.card import Face
from bot.engine.state import Scope
from bot.engine.words.abilities import Reminder
from bot.engine.words.node import Node, Things, holds_a, rebuilt
from bot.engine.world import World
from bot.oracle.grammar.costs import own
from bot.oracle.grammar.references import possessor
from bot.oracle.layouts import Line, face_rule


class Granter(Things, frozen=True):
    name: str = ""

    def find(self, g: World, scope: Scope) -> list[int]:
        """The one on the source or, once it has been spent, the one that last was."""
        spent = [t for t, past in g.state.past.items() if past.obj.attached_to == scope.source]
        near = (*g.attachments(scope.source), *reversed(spent))
        return [thing for thing in near if g.traits(thing).name == self.name][:1]

    def __str__(self) -> str:
        return self.name


possessor.means("¬", Granter())
own.means("¬", Granter())


@face_rule
def _named(face: Face, lines: list[Line]) -> list[Line]:
    def name(node: Node) -> Node:
        return Granter(face.name) if isinstance(node, Granter) else rebuilt(node, name)

    def fitted(line: Line) -> Line:
        if not any(holds_a(ability, Granter) for ability in line.abilities):
            return line
        if not line.text.startswith(("Equipped ", "Enchanted ")):  # it need not be attached
            return Line(line.text, (Reminder(),), manual=True)
        return line._replace(abilities=tuple(rebuilt(one, name) for one in line.abilities))

    return [fitted(line) for line in lines] if '"' in face.text else lines
