"""Battles, and Sieges (CR 310). The engine knows who protects one, and may attack it."""

from bot.cards.card import Face
from bot.engine.asking import choose
from bot.engine.characteristics.designations import PROTECTOR
from bot.engine.effects.cards import Move
from bot.engine.effects.control import IfDone, May
from bot.engine.effects.spells import Cast
from bot.engine.events import mark
from bot.engine.state import Scope
from bot.engine.turns.any_time import AnyTime
from bot.engine.words.abilities import Static, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import Is
from bot.engine.words.groups import Objects
from bot.engine.words.node import Condition, Filter, Things
from bot.engine.words.replacements import as_enters
from bot.engine.words.things import THIS, Any, Both
from bot.engine.words.ways import Way
from bot.engine.world import World
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.rules import any_player, objects
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import last_removed, victim
from bot.oracle.layouts import Line, face_rule


def _protectors(g: World, battle: int) -> list[int]:
    """Who could be. "Opponent" includes teammates (rule 3.4), but those come last."""
    seat = g.controller(battle)
    if "Siege" not in g.traits(battle).subtypes:
        return [seat]
    others = [other for other in g.in_succession(seat) if other != seat]
    attackable = g.format.sides.defenders(g, seat, seat)
    return sorted(others, key=lambda other: other not in attackable)


class ChooseProtector(Effect, frozen=True):
    async def resolve(self, g: World, scope: Scope) -> bool:
        battle, text = scope.source, "choose who protects it."
        seats = _protectors(g, battle)
        for seat in await choose(g, scope.you, seats, 1, 1, "protect", "harm", scope, text=text):
            PROTECTOR.set(g, battle, seat)
            g.say(f"{mark(seat)} protects {g.name(battle)}.", seat)
        return bool(seats)

    def __str__(self) -> str:
        return "you choose who protects it"


class Unprotected(Condition, frozen=True):
    """CR 704.5w-x."""

    def holds(self, g: World, scope: Scope) -> bool:
        battle = scope.source
        attacked = any(attack.target == battle for attack in g.board.attacks.values())
        return not attacked and g.defender_of(battle) not in _protectors(g, battle)

    def __str__(self) -> str:
        return "it has no protector"


class ProtectedBy(Filter, frozen=True):
    who: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        is_battle = "Battle" in g.traits(thing).types
        return is_battle and self.who.includes(g, g.defender_of(thing), scope)

    def __str__(self) -> str:
        return f"protected by {self.who}"


_PROTECTION = Static((as_enters(ChooseProtector()), AnyTime(Unprotected(), ChooseProtector())))
_TRANSFORMED = Way("transformed", (), zone="anywhere", face=1)
_DEFEAT = Triggered(
    (last_removed("defense", THIS),),
    IfDone(
        Move(THIS, "exile", "battlefield"),
        May(Cast(THIS, _TRANSFORMED), question="cast it transformed without paying its mana cost"),
    ),
)


@face_rule
def _battle(face: Face, lines: list[Line]) -> list[Line]:
    if "Battle" not in face.types:
        return lines
    lines = [*lines, Line("As it enters, choose its protector.", (_PROTECTION,))]
    if "Siege" in face.subtypes:  # CR 310.11b
        lines.append(
            Line("When it is defeated, exile it, then you may cast it transformed.", (_DEFEAT,))
        )
    return lines


_BATTLES = Any(Objects("battlefield", (Is("Battle"),)))

victim.add(
    "_ or battle", any_player, lambda who: Both((who, _BATTLES)) if isinstance(who, Any) else None
)
suffix.add("_ protect(s)", any_player, ProtectedBy)
simple.add("_ protect(s) _", any_player, objects, lambda who, it: Matches(it, ProtectedBy(who)))
