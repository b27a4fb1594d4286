"""How a card may be played (CR 601.2b, 601.3): where from, at what cost and time, and as what."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from msgspec import structs

from bot.cards.card import Face
from bot.engine.state import Scope, Zone
from bot.engine.words.effect import Ability, Cost
from bot.engine.words.node import AllHold, Condition, Node, listed, phrase

if TYPE_CHECKING:
    from bot.engine.world import World


class Form(Node, frozen=True):
    """How a spell differs from its card. The permanent that it becomes differs likewise."""

    types: tuple[str, ...] | None = None
    subtypes: tuple[str, ...] | None = None
    mana_cost: str | None = None  # its colours follow
    size: tuple[int, int] | None = None
    gains: tuple[Ability, ...] = ()  # a `Spell` among them takes the place of its instructions
    needs_host: bool = False  # the form ends when it has nothing to enchant

    def __str__(self) -> str:
        return phrase(
            self.mana_cost,
            self.size and "{}/{}".format(*self.size),
            *(self.subtypes or ()),
            *(word.lower() for word in self.types or ("spell",)),
            self.gains and "with " + listed(f"“{ability}”" for ability in self.gains),
            self.needs_host and "for as long as it has something to enchant",
        )


class Way(Ability, frozen=True):
    """One way to play a card.

    It is the card's own ability, or comes from a `Permit`, a format's rule or a `Cast` effect.
    One with a zone gives leave to play the card from there. One with none changes how the card
    is cast wherever something else gives that leave.
    """

    name: str = ""
    costs: tuple[Cost, ...] | None = None  # in place of its mana cost
    extra: tuple[Cost, ...] = ()
    zone: Zone | Literal["anywhere"] | None = None
    provided: Condition | None = None  # asked about the card, by whoever plays it
    timing: Literal["", "instant", "sorcery"] = ""  # in place of the card's own
    lands: bool = False  # "play", which covers lands, and not only "cast"
    # Mana may be spent as though it were of any …
    any_mana: Literal["", "color", "type", "color, if it is colorless"] = ""
    face: int = 0
    face_down: bool = False
    forms: tuple[Form, ...] = ()
    then_exile: bool = False  # whenever it leaves the stack
    as_face: Face | None = None  # the whole spell, where `variants` has put it together
    profile: Face | None = None  # what it is face down, if not a plain 2/2

    def variants(self, g: "World", card: int, face: int) -> Iterator["Way"]:
        """What it comes to for that card, where that depends on the game."""
        yield self

    def combined(self, other: "Way") -> "Way | None":
        """This leave, used in the other way. A spell has one alternative cost (CR 118.9a)."""
        if self.costs is not None and other.costs is not None:
            return None
        first, second = self.provided, other.provided
        return structs.replace(
            other,
            provided=AllHold((first, second)) if first and second else first or second,
            name=other.name if self.costs is None else f"{self.name}, {other.name}",
            costs=other.costs if self.costs is None else self.costs,
            extra=self.extra + other.extra,
            timing=self.timing or other.timing,
            any_mana=self.any_mana or other.any_mana,
            forms=self.forms + other.forms,
            then_exile=self.then_exile or other.then_exile,
        )

    @property
    def terms(self) -> str:
        times = {"instant": "as though it had flash", "sorcery": "only as a sorcery"}
        return phrase(
            self.face and "transformed",
            self.face_down and "face down as a 2/2",
            self.profile and f"with “{self.profile.text}”",
            self.costs is not None and f"for [{listed(self.costs) or 'nothing'}]",
            self.extra and f"if you also pay [{listed(self.extra)}]",
            self.any_mana and f"with mana of any {self.any_mana}",
            times.get(self.timing),
            self.provided and f"if {self.provided}",
            *(f"as a {form}" for form in self.forms),
            self.as_face and f"with “{self.as_face.text}”",
            self.then_exile and "and then it is exiled",
        )

    def __str__(self) -> str:
        places = {None: "", "anywhere": "", "exile": "from exile"}
        return phrase(
            self.name and f"{self.name}:",
            f"you may {'play' if self.lands else 'cast'} this",
            places.get(self.zone, f"from your {self.zone}"),
            self.terms,
        )


CAST = Way(zone="anywhere")
PLAY = Way(zone="anywhere", lands=True)
FREE = Way("free", (), zone="anywhere")


class ExtraCost(Ability, frozen=True):
    """An additional cost to cast it. One with a name is optional."""

    costs: tuple[Cost, ...]
    name: str = ""
    repeats: bool = False

    def question(self, again: bool) -> str:
        return f"pay the {self.name} cost{' again' if again else ''}, {listed(self.costs)}?"

    def announce(self, g: "World", scope: Scope) -> None:
        """Settle whatever else follows from meaning to pay it, such as the modes."""

    def __str__(self) -> str:
        may = f"{self.name}: you may" if self.name else "you must"
        return phrase(
            may, f"also pay [{listed(self.costs)}] to cast this", self.repeats and "often"
        )


class ModeCosts(Ability, frozen=True):
    """An additional cost that depends on the modes chosen (CR 700.2h)."""

    def due(self, g: "World", scope: Scope) -> tuple[Cost, ...]:
        raise NotImplementedError
