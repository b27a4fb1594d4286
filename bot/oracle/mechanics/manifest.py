"""Manifest, cloak and manifest dread (CR 701.40, 701.58, 701.62). A pack gives what it has."""

from typing import ClassVar

from bot.cards.card import Face
from bot.engine.actions.entering import Arrival
from bot.engine.actions.operations import show
from bot.engine.actions.zones import move
from bot.engine.asking import choose
from bot.engine.characteristics.base import face_up
from bot.engine.characteristics.face_down import creature_profile
from bot.engine.costs.kinds import Mana
from bot.engine.effects.permanents import TurnFaceUp
from bot.engine.events import Event, mark
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, Amount, Condition, Things, phrase
from bot.engine.words.targets import tag
from bot.engine.words.things import THIS, FromEvent
from bot.engine.world import World
from bot.oracle.grammar.rules import action, count, picked, static
from bot.oracle.grammar.triggers import acts, by
from bot.oracle.marks import SUBJECT, after
from bot.oracle.parser import Peek

_TURN_UP = "Turn it face up any time for its mana cost if it's a creature card."
MANIFESTED = creature_profile("Manifested", _TURN_UP)
CLOAKED = creature_profile("Cloaked", f"Ward {{2}}\n{_TURN_UP}")
_DREAD = "manifest dread"


class CardsManaCost(Mana, frozen=True):
    """That of the card which a face-down permanent really is."""

    def written(self, g: World, scope: Scope) -> str:
        return face_up(g, g.obj(scope.source)).traits.mana_cost

    def __str__(self) -> str:
        return "its card's mana cost"


class HidesCreature(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        obj = g.obj(scope.source)
        card = face_up(g, obj).traits
        return obj.face_down and "Creature" in card.types and bool(card.mana_cost)

    def __str__(self) -> str:
        return "it is a face-down creature card with a mana cost"


async def _manifest(
    g: World, seat: int, cards: list[int], profile: Face, scope: Scope
) -> list[int]:
    made = []
    for card in cards:  # one at a time (CR 701.40e)
        arrival = Arrival(seat, face_down=True, profile=profile)
        made += await move(g, [card], "battlefield", "manifest", scope, arrival)
    return made


class Manifest(Effect, frozen=True):
    what: Things
    who: Things
    cloak: bool = False
    label: int = 0
    iterates: ClassVar = ("who",)
    intent: ClassVar = "help"
    makes: ClassVar = ("permanent", "creature")

    @property
    def makes_several(self) -> bool:
        return getattr(self.what, "count", ONE) != ONE

    async def resolve(self, g: World, scope: Scope) -> bool:
        verb, profile = ("cloak", CLOAKED) if self.cloak else ("manifest", MANIFESTED)
        made = []
        for seat in self.who.one_by_one(g, scope):
            cards = await self.what.pick(g, scope, verb, "help", seat)
            cards = [card for card in cards if not g.on_battlefield(card)]
            made += (its := await _manifest(g, seat, cards, profile, scope))
            for _ in its:
                g.say(f"{mark(seat)} {verb}s a card.", seat)
        scope.named[self.label] = made
        return bool(made)

    def __str__(self) -> str:
        return phrase(self.who, "cloaks" if self.cloak else "manifests", self.what, tag(self.label))


class ManifestDread(Effect, frozen=True):
    who: Things
    times: Amount = ONE
    label: int = 0
    iterates: ClassVar = ("who",)
    intent: ClassVar = "help"
    makes: ClassVar = ("permanent", "creature")

    @property
    def makes_several(self) -> bool:
        return self.times != ONE

    async def resolve(self, g: World, scope: Scope) -> bool:
        made = []
        for seat in self.who.one_by_one(g, scope):
            for _ in range(min(self.times.value(g, scope), MAX_AMOUNT)):
                made += await self._once(g, seat, scope)
        scope.named[self.label] = made
        return True

    async def _once(self, g: World, seat: int, scope: Scope) -> list[int]:
        top = g.player(seat).library[:2]
        show(g, top, seat, to_all=False)
        text = "choose the card to manifest. The other goes to your graveyard."
        kept = await choose(g, seat, top, 1, 1, "manifest", "help", scope, text=text)
        made = await _manifest(g, seat, kept, MANIFESTED, scope)
        rest = await move(g, [card for card in top if g.exists(card)], "graveyard", "", scope)
        buried = next((card for card in rest if g.obj(card).zone == "graveyard"), None)
        text = f"{mark(seat)} manifests dread."
        g.emit(Event("keyword", seat, other=buried, word=_DREAD, text=text))
        return made

    def __str__(self) -> str:
        often = self.times != ONE and f"{self.times} times"
        return phrase(self.who, "manifests dread", often, tag(self.label))


class CloakShuffled(Effect, frozen=True):
    """They are exiled face down and shuffled first, so that nobody else can tell which is which."""

    what: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        things = await self.what.pick(g, scope, "exile", "help")
        pile = await move(g, things, "exile", "", scope, Arrival(face_down=True))
        pile = [card for card in pile if g.exists(card) and g.obj(card).zone == "exile"]
        g.random("order", scope.you).shuffle(pile)
        return bool(await _manifest(g, scope.you, pile, CLOAKED, scope))

    def __str__(self) -> str:
        return f"exile {self.what} face down, shuffle them, and cloak them"


action.add(
    "exile _ in a face-down pile , shuffle that pile , then cloak them", picked, CloakShuffled
)
action.add("manifest(s) _ _", picked, after, lambda it, at: Manifest(it, SUBJECT, label=at))
action.add("cloak(s) _ _", picked, after, lambda it, at: Manifest(it, SUBJECT, True, at))
action.add("manifest(s) dread _", after, lambda at: ManifestDread(SUBJECT, label=at))
action.add("manifest(s) dread _ times _", count, after, lambda n, at: ManifestDread(SUBJECT, n, at))
acts.means("manifest(s) dread", by("keyword", word=_DREAD))
_on_dread = Peek(lambda text, _: text.source.startswith("Whenever you manifest dread,") or None)
picked.add("_ a card you put into your graveyard this way", _on_dread, lambda _: FromEvent("other"))
static.means(
    "turn it face up any time for its mana cost if it 's a creature card",
    Activated(
        (CardsManaCost(""),),
        TurnFaceUp(THIS),
        provided=HidesCreature(),
        special=True,
        name="turn up",
    ),
)
