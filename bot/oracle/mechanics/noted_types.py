"""Noting creature types, each only once for one permanent."""

from bot.engine.asking import choose_word
from bot.engine.characteristics.card_types import CREATURE_TYPES
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import OfChosen
from bot.engine.world import World
from bot.oracle.grammar.rules import action
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.parser import Peek

_BETWEEN = ", "


class NoteType(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        obj = g.obj(scope.source)
        noted = obj.chosen.split(_BETWEEN) if obj.chosen else []
        held = [kind for card in g.player(scope.you).hand for kind in g.traits(card).subtypes]
        kinds = [kind for kind in (*held, *sorted(CREATURE_TYPES)) if kind in CREATURE_TYPES]
        words = {kind: kind for kind in kinds if kind not in noted}
        text = "note a creature type."
        scope.chosen = await choose_word(g, scope.you, text, words, "creature type", scope)
        g.obj(scope.source).chosen = _BETWEEN.join((*noted, scope.chosen))
        g.touch()
        g.say(f"{mark(scope.you)} notes {scope.chosen}.", scope.you)
        return True

    def __str__(self) -> str:
        return "you note a creature type that is not yet noted for this"


action.means("note a creature type that hasn't been noted for ~", NoteType())
_noted = Peek(lambda text, at: "note" in text.words[:at] or None)
suffix.add("_ of that type", _noted, lambda _: OfChosen())
