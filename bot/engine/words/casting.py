"""Continuous effects on casting: leave to play cards, changed costs, and help with paying."""

from typing import TYPE_CHECKING, ClassVar, Literal

from bot.engine.costs.mana_costs import written
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.abilities import Activated, Continuous, Spell
from bot.engine.words.effect import Cost
from bot.engine.words.node import Amount, Filter, Group, Site, Things, listed, phrase
from bot.engine.words.things import YOU
from bot.engine.words.ways import Way

if TYPE_CHECKING:
    from bot.engine.world import World


class Permit(Continuous, frozen=True):
    """A way to play cards that are not its source."""

    what: Things
    way: Way
    only: Things | None = None  # what the spell or land has to be, as it is played (CR 601.3e)
    who: Things = YOU  # `Current` is the card
    once: bool = False  # each turn, for a static ability; in all, for a lasting effect

    def __str__(self) -> str:
        return phrase(
            self.once and "once,",
            f"{self.who} may {'play' if self.way.lands else 'cast'} {self.what}",
            self.only and f"[{self.only}]",
            self.way.terms,
        )


class CostChange(Continuous, frozen=True):
    """So much mana more or, if negative, less."""

    what: Things
    amount: Amount
    caster: Things | None = None
    abilities: str | None = None  # instead of spells: abilities of `what`, with this keyword if any
    mana: str = ""  # the symbols that `amount` counts, if they are not {1}
    colored_only: bool = False  # what it cannot take off in colour is not taken off at all
    leaves_one: bool = False  # it cannot bring the cost below one mana
    extra: tuple[Cost, ...] = ()  # what else must be paid
    mana_too: bool = False  # an increase that mana abilities are not spared

    def __str__(self) -> str:
        doing = "casting" if self.abilities is None else phrase("activating", self.abilities, "of")
        change = str(self.amount)
        size = phrase(change.removeprefix("-"), self.mana and f"× {self.mana}")
        return phrase(
            doing,
            self.what,
            self.caster and f"by {self.caster}",
            "costs",
            f"[{listed(self.extra)}]" if self.extra else size,
            "less" if change.startswith("-") else "more",
            self.mana_too and "(mana abilities too)",
            self.colored_only and "(colored mana only)",
            self.leaves_one and "(but at least one mana)",
        )


class PayWith(Continuous, frozen=True):
    """Things of yours may stand in for mana as a spell is paid for, one each."""

    what: Things  # the spell
    helpers: Group
    verb: Literal["tap", "exile"]
    colored: bool = False  # each pays for its own colours too, and not only for generic mana

    def __str__(self) -> str:
        pays = "{1} or one mana of its color" if self.colored else "{1}"
        return f"each {self.helpers} that you {self.verb} pays {pays} of {self.what}"


class ManaChange(Continuous, frozen=True):
    """It changes what tapping something for mana gives."""


class MoreMana(ManaChange, frozen=True):
    """A triggered mana ability: tapping one of them for mana gives one of these too (CR 605.1b)."""

    what: Things
    options: tuple[str, ...]  # with none, any type that it made

    def __str__(self) -> str:
        more = listed(map(written, self.options), "or").replace("{?}", "one of the chosen color")
        return f"tapping {self.what} for mana also gives {more or 'one more of a type it made'}"


class KeepsMana(Continuous, frozen=True):
    what: Things
    color: str

    def __str__(self) -> str:
        return f"{self.what}: keeps unspent {written(self.color)}"


def activation(ability: Activated | None) -> Event | None:
    """What `PaysFor` looks for in its scope."""
    if not ability:
        return None
    kind = "turn up" if ability.face_down else "" if ability.special else "ability"
    cost = "".join(getattr(one, "cost", "") for one in ability.costs)
    symbols = [symbol for symbol in ("{X}", "{C}") if symbol in cost]
    return Event("activate", word=",".join((kind, ability.name, *symbols)))


class PaysFor(Filter, frozen=True):
    """In a restriction on mana: any "ability", "turn up", or the keyword of an ability."""

    word: str

    def matches(self, g: "World", thing: int, scope: Scope) -> bool:
        return scope.event is not None and self.word in scope.event.word.split(",")

    def __str__(self) -> str:
        return f"for its {self.word} cost"


class AmountAsCast(Amount, frozen=True):
    """Worked out once, as the spell is cast. It is 0 for a copy."""

    amount: Amount

    _LABEL: ClassVar = -86

    def works_in(self, site: Site) -> bool:
        others = {part for part in site.parts if isinstance(part, AmountAsCast)}
        return isinstance(site.parts[0], Spell) and len(others) == 1

    def note(self, g: "World", scope: Scope) -> None:
        scope.numbers[self._LABEL] = self.amount.value(g, scope)

    def value(self, g: "World", scope: Scope) -> int:
        return scope.numbers.get(self._LABEL, 0) if scope.cast and scope.cast.origin else 0

    def __str__(self) -> str:
        return f"({self.amount} as this was cast)"
