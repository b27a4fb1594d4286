"""Exiling cards face down, and leave to look at them (CR 406.3)."""

from bot.engine.actions.entering import Arrival
from bot.engine.characteristics.face_down import may_look
from bot.engine.effects.cards import Move
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.library import SEARCHED
from bot.engine.state import Scope
from bot.engine.turns.any_time import AnyTime
from bot.engine.words.casting import Permit
from bot.engine.words.effect import Effect
from bot.engine.words.node import Condition, Group, Things
from bot.engine.words.things import Any, ExiledWith
from bot.engine.words.ways import CAST, PLAY, Way
from bot.engine.world import World
from bot.oracle.grammar.rules import action, clause, objects, picked, singular, state
from bot.oracle.grammar.statics import uncast
from bot.oracle.marks import SUBJECT, Pronoun, after, unsaid
from bot.oracle.parser import one_of


class ExileFaceDown(Move, frozen=True):
    async def _arrival(
        self, g: World, scope: Scope, seat: int, things: list[int]
    ) -> Arrival | None:
        """Whoever was told to look at them may go on looking. Having held them is not enough."""
        known = scope.numbers.get(SEARCHED) or all(thing in scope.seen for thing in things)
        arrival = await super()._arrival(g, scope, seat, things)
        if arrival:
            arrival.face_down, arrival.lookers = True, (scope.you,) if known else ()
        return arrival

    def __str__(self) -> str:
        return super().__str__().replace("to exile", "to exile face down")


def _unseen(g: World, cards: Things, scope: Scope) -> list[int]:
    exiled = [card for card in cards.present(g, scope) if g.obj(card).zone == "exile"]
    return [card for card in exiled if not may_look(g, card, scope.you)]


class LetLook(Effect, frozen=True):
    cards: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards = _unseen(g, self.cards, scope)
        for card in cards:
            g.obj(card).lookers.append(scope.you)
        g.touch()
        return bool(cards)

    def __str__(self) -> str:
        return f"you may look at {self.cards} while in exile"


class Unseen(Condition, frozen=True):
    cards: Things

    def holds(self, g: World, scope: Scope) -> bool:
        return bool(_unseen(g, self.cards, scope))

    def __str__(self) -> str:
        return f"you cannot look at one of {self.cards}"


def _look_and_play(way: Way, cards: Things, _: bool) -> Effect | None:
    return (
        Seq((LetLook(cards), Apply((Permit(cards, way),)))) if isinstance(cards, Pronoun) else None
    )


while_exiled = one_of({"for as long as it|they remain(s) exiled": True})

action.add(
    "exile(s) _ face down _",
    picked,
    after,
    lambda what, at: ExileFaceDown(what, "exile", who=SUBJECT, label=at),
)
clause.add("you may look at _ _", objects, while_exiled, lambda cards, _: LetLook(cards))
clause.add(
    "you may look at and _ _ _",
    one_of({"play": PLAY, "cast": CAST}),
    objects,
    while_exiled,
    _look_and_play,
)
state.add(
    "you may look at _",
    objects,
    lambda it: (AnyTime(Unseen(it), LetLook(it)),) if unsaid(it) == ExiledWith() else None,
)


def _look_and_cast(_: object, cards: Things, kind: Group) -> Effect | None:
    if not isinstance(cards, Pronoun) or not (spell := uncast(kind)):
        return None
    return Seq((LetLook(cards), Apply((Permit(cards, CAST, Any(spell)),))))


clause.add(
    "_ , you may look at _ and you may cast it if it 's a|an _",
    while_exiled,
    objects,
    singular,
    _look_and_cast,
)
