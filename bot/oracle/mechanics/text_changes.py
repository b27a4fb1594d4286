"""Changing a colour word or a basic land type in a card's text (CR 612)."""

from bot.cards.card import BASIC_LANDS, COLORS, Face
from bot.engine.asking import choose_word
from bot.engine.characteristics.base import face_shown
from bot.engine.characteristics.rewording import reworded_face
from bot.engine.state import CastRecord, Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import HasKeyword, Not
from bot.engine.words.node import Things, listed
from bot.engine.world import World
from bot.oracle.grammar.rules import action, objects
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.parser import Rule, one_of, some

_WORDS = {"color word": tuple(COLORS.values()), "basic land type": tuple(BASIC_LANDS)}


class ChangeText(Effect, frozen=True):
    what: Things
    kinds: tuple[str, ...]

    async def _ask(self, g: World, scope: Scope, face: Face) -> tuple[str, str]:
        every = [word for kind in self.kinds for word in _WORDS[kind]]
        printed = f"{face.text} {' '.join(face.subtypes)}".lower()
        there_first = sorted(every, key=lambda word: word.lower() not in printed)
        words = {word: word.capitalize() for word in there_first}
        old = await choose_word(g, scope.you, "replace which word?", words, "option", scope)
        alike = next(found for found in _WORDS.values() if old in found)
        words = {word: word.capitalize() for word in alike if word != old}
        text = f"replace {old} with which word?"
        return old, await choose_word(g, scope.you, text, words, "option", scope)

    async def resolve(self, g: World, scope: Scope) -> bool:
        for thing in self.what.present(g, scope):
            before = g.obj(thing).scope
            earlier = tuple(before.cast.rewordings) if before and before.cast else ()
            face = reworded_face(face_shown(g, g.obj(thing)), earlier)
            old, new = await self._ask(g, scope, face)
            obj = g.obj(thing)
            obj.scope = obj.scope or Scope(obj.controller, thing)
            obj.scope.cast = obj.scope.cast or CastRecord()
            obj.scope.cast.rewordings = [*earlier, (old, new)]
            g.make_card(reworded_face(face, ((old, new),)))  # so that a save finds its abilities
            g.touch()
            if obj.zone == "stack" and obj.ability and (spell := g.abilities(thing).spell):
                obj.ability, obj.text = g.keep(spell), ""
            g.say(f"In the text of {g.name(thing)}, {old} becomes {new}.", scope.you)
        return True

    def __str__(self) -> str:
        return f"in the text of {self.what}, change one {listed(self.kinds, 'or')} into another"


_change: Rule[str] = Rule()
_change.add("one _ with another", one_of({kind: kind for kind in _WORDS}), str)
action.add(
    "change the text of _ by replacing all instances of _", objects, some(_change, "or"), ChangeText
)
suffix.means("that doesn't have cumulative upkeep", Not(HasKeyword("cumulative upkeep")))
