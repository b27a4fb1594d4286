"""How often an ability has been activated, and how often it may be."""

from typing import TYPE_CHECKING, ClassVar

from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Continuous
from bot.engine.words.node import Amount, Site, Things, key

if TYPE_CHECKING:
    from bot.engine.world import World


class TimesActivated(Amount, frozen=True):
    """This turn, of the ability that these words are part of."""

    _WHICH: ClassVar = -83  # a label

    @classmethod
    def identify(cls, ability: Activated, scope: Scope) -> None:
        scope.numbers[cls._WHICH] = int(key(ability)[:7], 16)

    @classmethod
    def note(cls, g: "World", ability: Activated, scope: Scope) -> None:
        cls.identify(ability, scope)
        g.obj(scope.source).used[cls._name(scope)] = cls().value(g, scope) + 1

    @classmethod
    def _name(cls, scope: Scope) -> str:
        return f"activated {scope.numbers.get(cls._WHICH)}"

    def value(self, g: "World", scope: Scope) -> int:
        return g.obj(scope.source).used.get(self._name(scope), 0)

    def works_in(self, site: Site) -> bool:
        return isinstance(site.parts[0], Activated)

    def __str__(self) -> str:
        return "(how often this ability has been activated this turn)"


class OneMoreUse(Continuous, frozen=True):
    """Their abilities of that keyword, or their loyalty abilities, may be used once more."""

    what: Things
    name: str

    def __str__(self) -> str:
        return f"each {self.name} ability of {self.what} can be activated once more"
