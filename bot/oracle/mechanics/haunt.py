"""Haunt (CR 702.55)."""

from bot.engine.actions.zones import move
from bot.engine.characteristics.designations import Track
from bot.engine.state import Scope
from bot.engine.words.abilities import Keyword, Triggered
from bot.engine.words.effect import Effect
from bot.engine.words.node import Things
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS
from bot.engine.words.triggers import When
from bot.engine.world import World
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.rules import ability, effect, keyword


def _label(g: World, card: int) -> str:
    haunted = _HAUNTS.of(g, card)
    return f"Haunts {g.name(haunted)}" if g.on_battlefield(haunted) else ""


_HAUNTS: Track = Track("haunts", _label)


class Haunt(Effect, frozen=True):
    creature: Things

    async def resolve(self, g: World, scope: Scope) -> bool:
        buried = [card for card in THIS.present(g, scope) if g.obj(card).zone == "graveyard"]
        for creature in self.creature.present(g, scope):
            for card in await move(g, buried, "exile"):
                _HAUNTS.set(g, card, creature)
                g.say(f"{g.name(card)} haunts {g.name(creature)}.")
        return True

    def __str__(self) -> str:
        return f"exile this, haunting {self.creature}"


class Haunted(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        return [_HAUNTS.of(g, scope.source)] if _HAUNTS.on(g, scope.source) else []

    def __str__(self) -> str:
        return "the creature that this haunts"


def _dies(what: Things) -> When:
    return When("move", what=what, origin="battlefield", dest="graveyard")


def _when_it_dies(what: Effect) -> Triggered:
    return Triggered((_dies(Haunted()),), what, zone="exile")


_HAUNT = Haunt(Target(1, CREATURES))
_RESOLVES = When("move", what=THIS, origin="stack", dest="graveyard", word="resolve")

keyword.means("haunt", (Keyword("haunt"), Triggered((_dies(THIS), _RESOLVES), _HAUNT)))
ability.add("when the creature ~ haunts dies , _", effect, lambda what: (_when_it_dies(what),))
ability.add(
    "when ~ enters or the creature it haunts dies , _",
    effect,
    lambda what: (
        Triggered((When("move", what=THIS, dest="battlefield"),), what),
        _when_it_dies(what),
    ),
)
