"""What becomes of a countered spell, and what may counter one."""

from bot.engine.actions.entering import Arrival
from bot.engine.actions.zones import BOTTOM
from bot.engine.effects.spells import Counter, CounterAndPlace
from bot.engine.state import Scope, Zone
from bot.engine.words.node import ONE, Filter, Node, Things
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import Any
from bot.engine.world import World
from bot.oracle.grammar.groups import SPELL, narrowed, zones_of
from bot.oracle.grammar.riders import spell_kind
from bot.oracle.grammar.rules import plural, sentence, state
from bot.oracle.grammar.sentences import full
from bot.oracle.grammar.statics import spells
from bot.oracle.marks import Rider


def only_spells(them: Things) -> Things:
    """`spells` fits any object, so as to judge one yet to be cast. An ability is not meant."""
    return Any(narrowed(them.group, SPELL)) if isinstance(them, Any) else them


state.add(
    "_ can't be countered by _",
    spells,
    plural,
    lambda them, by: (
        (GameRule(only_spells(them), "can't be countered", Any(by)),)
        if zones_of(by) == {"stack"}
        else None
    ),
)


class CounterToBottom(CounterAndPlace, frozen=True):
    async def _how(self, g: World, scope: Scope, item: int) -> Arrival:
        return Arrival(position=BOTTOM)

    def __str__(self) -> str:
        return f"counter {self.what} onto the bottom of its owner's library"


class _Placed(Rider, frozen=True):
    dest: Zone = "library"
    only: Filter | None = None
    bottom: bool = False

    def amends(self, node: Node) -> Node | None:
        if type(node) is not Counter or getattr(node.what, "count", None) != ONE:
            return None
        return (CounterToBottom if self.bottom else CounterAndPlace)(
            node.what, self.dest, self.only
        )


sentence.means(
    "if that spell is countered this way , put that card on [your choice of] the top or bottom "
    "of its owner 's library instead of into that player 's graveyard",
    _Placed(""),
)
sentence.means(
    "if that spell is countered this way , put it on the bottom of its owner 's library "
    "instead of into that player 's graveyard",
    _Placed("", bottom=True),
)
sentence.add(
    "if _ is countered this way , put that card onto the battlefield under your control "
    "instead of into its owner 's graveyard",
    spell_kind,
    lambda kind: _Placed("", dest="battlefield", only=kind),
)
sentence.add(
    "if that spell is countered this way , _", full, lambda what: Rider("if done", what, text="you")
)
