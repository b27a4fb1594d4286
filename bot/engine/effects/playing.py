"""Effects that let cards be played later, or as copies."""

from typing import ClassVar

from bot.engine.actions.zones import move, place, vanish
from bot.engine.asking import confirm
from bot.engine.effects.lasting import Apply, leave_behind
from bot.engine.effects.library import RevealUntil
from bot.engine.events import Event
from bot.engine.stack.casting import cast_at_once, plays_at_once
from bot.engine.state import Scope
from bot.engine.words.casting import Permit
from bot.engine.words.effect import Effect
from bot.engine.words.node import Filter, Group, Things, listed, phrase
from bot.engine.words.targets import tag
from bot.engine.words.things import THIS
from bot.engine.words.ways import Form, Way
from bot.engine.world import World

_FIRST_ID = -3  # a label


class LeaveInExile(Effect, frozen=True):
    """Exiled cards get a designation, and their owners may cast them for as long as they stay."""

    what: Things
    permit: Permit
    designation: str

    @classmethod
    def of(cls, cards: Things, way: Way, designation: str) -> "LeaveInExile":
        return cls(cards, Permit(THIS, way, once=True), designation)

    async def resolve(self, g: World, scope: Scope) -> bool:
        cards = [obj for obj in map(g.obj, self.what.present(g, scope)) if obj.zone == "exile"]
        for obj in cards:
            obj.marks.append(self.designation)
            leave_behind(g, Scope(obj.owner, obj.id), "forever", [], None, g.keep(self.permit))
            text = f"{g.name(obj.id)} is {self.designation}."
            g.emit(Event("keyword", obj.owner, obj.id, word=self.designation, text=text))
        return bool(cards)

    def __str__(self) -> str:
        start = f"{self.what} is {self.designation}: its owner may cast it from exile"
        return phrase(start, self.permit.way.terms)


class ReplaceLeave(Apply, frozen=True):
    """Leave to play a card, which ends the leave that this ability of its source gave before."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        permits = [part for part in self.parts if isinstance(part, Permit)]
        if any(permit.what.present(g, scope) for permit in permits):
            earlier = [(scope.source, g.keep(permit)) for permit in permits]
            lasting = g.state.lasting
            g.state.lasting = [
                one for one in lasting if (one.scope.source, one.node) not in earlier
            ]
            g.touch()
        return await super().resolve(g, scope)

    def __str__(self) -> str:
        return f"{listed(self.parts)}, until this exiles another card"


class CastCopies(Effect, frozen=True):
    """You may cast a copy of each card. One that is not cast ceases to exist (CR 707.12)."""

    what: Things
    way: Way

    intent: ClassVar = "help"

    @property
    def is_cost(self) -> bool:
        return True

    async def resolve(self, g: World, scope: Scope) -> bool:
        seat, done = scope.you, False
        for model in map(g.obj, self.what.find(g, scope)):
            card = model.copy_of[0] if model.copy_of else model.card
            copy = place(g, card, "exile", seat, "copy").id
            question = f"cast a copy of {g.name(copy)}?"
            if plays_at_once(g, seat, copy, self.way) and await confirm(
                g, seat, question, "may", scope, shown=[copy]
            ):
                done = await cast_at_once(g, seat, copy, self.way) or done
            if g.exists(copy):
                vanish(g, [copy])
        return done

    def __str__(self) -> str:
        return phrase("you may cast a copy of", self.what, self.way.terms)


class ExileUntil(RevealUntil, frozen=True):
    """From the pack alone. `label` is everything exiled, and `found` the card that ended it."""

    verb: ClassVar = "exile"

    async def resolve(self, g: World, scope: Scope) -> bool:
        exiled: list[int] = []
        found: list[int] = []
        for seat in self.who.present(g, scope):
            enough = len(found) + self.count.value(g, scope)
            for card in list(g.player(seat).library):
                if len(found) >= enough:
                    break
                went = await move(g, [card], "exile")
                exiled += went
                if went and self.wanted.matches(g, went[0], scope):
                    found += went
        for card in exiled:
            g.obj(card).exiled_by = scope.source
        scope.named[self.label], scope.named[self.found] = exiled, found
        return bool(found)

    def __str__(self) -> str:
        start = f"{self.who} exiles cards from their library"
        return phrase(start, tag(self.label), self._ending)


class CountFromNow(Effect, frozen=True):
    """Notes the moment that `IsNextCast` counts from."""

    async def resolve(self, g: World, scope: Scope) -> bool:
        scope.numbers[_FIRST_ID] = g.state.next_id
        return True

    def __str__(self) -> str:
        return "from now on"


class IsNextCast(Filter, frozen=True):
    """The first such spell since then, or one that is about to be it."""

    kind: Group

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        since = scope.numbers.get(_FIRST_ID, 0)
        spells = [e.obj for e in g.state.history if e.kind == "cast" and e.obj and e.obj >= since]
        first = next((one for one in spells if self.kind.matches(g, one, scope)), None)
        if first is not None:
            return first == thing
        being_cast = g.casting is not None and g.casting.card == thing
        return being_cast and self.kind.matches(g, thing, scope)

    def __str__(self) -> str:
        return f"that is the next {self.kind} cast"


class Reform(Effect, frozen=True):
    """A spell takes on a form, which the permanent that it becomes keeps."""

    what: Things
    form: Form

    async def resolve(self, g: World, scope: Scope) -> bool:
        for spell in map(g.obj, self.what.present(g, scope)):
            if spell.zone == "stack" and spell.scope and spell.scope.cast:
                spell.scope.cast.forms.append(g.keep(self.form))
                g.touch()
        return True

    def __str__(self) -> str:
        return f"{self.what} is a {self.form}"
