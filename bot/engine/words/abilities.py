"""The kinds of ability (CR 113.3), and an object's abilities sorted by kind."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from bot.cards.card import Face
from bot.engine.events import EventKind
from bot.engine.state import Obj, Zone
from bot.engine.words.effect import Ability, Cost, Effect
from bot.engine.words.node import Amount, Condition, Group, Node, Site, Things, key, listed, phrase
from bot.engine.words.triggers import Trigger
from bot.engine.words.ways import ExtraCost, ModeCosts, Way

if TYPE_CHECKING:
    from bot.engine.characteristics.printed import Printed
    from bot.engine.world import World


class Keyword(Ability, frozen=True):
    """A keyword's name. One that is short for other abilities comes with them."""

    name: str

    def __str__(self) -> str:
        return self.name


class Reminder(Ability, frozen=True):
    """A manual ability that the engine cannot bring due."""

    def __str__(self) -> str:
        return "by hand"


class Spell(Ability, frozen=True):
    effect: Effect

    def __str__(self) -> str:
        return str(self.effect)


class Activated(Ability, frozen=True):
    costs: tuple[Cost, ...]
    effect: Effect
    zone: Zone = "battlefield"
    sorcery_speed: bool = False
    provided: Condition | None = None
    limit: Literal["", "once each turn", "twice each turn", "once", "loyalty"] = ""
    mana: bool = False  # CR 605.1a
    special: bool = False  # a special action: it does not use the stack (CR 116.2)
    name: str = ""  # of its keyword
    dearer: Amount | None = None  # by this much generic mana; cheaper, if negative
    face_down: bool = False  # it is used while the card is face down, and only then
    who: Things | None = None  # may activate it, if that is not simply its controller
    event: EventKind | None = None  # what activating it counts as, for triggers

    def works_in(self, site: Site) -> bool:
        return not self.who or (self.zone == "battlefield" and not self.mana)

    def __str__(self) -> str:
        return phrase(
            self.zone != "battlefield" and f"from your {self.zone},",
            f"for the cost of {listed(self.costs)} → {self.effect}",
            self.who and f"(for {self.who} to activate)",
            self.sorcery_speed and "(only as a sorcery)",
            self.provided and f"(only if {self.provided})",
            self.dearer and f"(costing {self.dearer} more generic mana)",
            self.limit
            and f"(only {'one loyalty ability a turn' if self.limit == 'loyalty' else self.limit})",
        )


class Triggered(Ability, frozen=True):
    triggers: tuple[Trigger, ...]
    effect: Effect
    condition: Condition | None = None  # an intervening "if" (CR 603.4)
    zone: Zone | None = "battlefield"  # None: wherever the card is, for events about itself
    once_each_turn: bool = False
    chapter: int = 0
    at_once: bool = False  # part of the event, such as exerting: it does not use the stack
    twice_each_turn: bool = False

    def __str__(self) -> str:
        if self.chapter:
            return f"chapter {self.chapter} → {self.effect}"
        return phrase(
            self.zone not in ("battlefield", None) and f"from your {self.zone},",
            f"when {listed(self.triggers, 'or when')}" if self.triggers else "",
            self.condition and f"and if {self.condition}",
            f"→ {self.effect}",
            self.once_each_turn and "(only once each turn)",
            self.twice_each_turn and "(only twice each turn)",
        )


class Continuous(Node, frozen=True):
    """What a static ability says, or a resolved spell leaves behind: see `statics`."""


class Static(Ability, frozen=True):
    parts: tuple[Continuous, ...]
    condition: Condition | None = None
    zone: Zone | None = "battlefield"  # None: about the card itself, wherever it is

    def __str__(self) -> str:
        return phrase(
            self.zone not in ("battlefield", None) and f"from your {self.zone},",
            self.condition and f"while {self.condition}:",
            listed(self.parts),
        )


class Enchant(Ability, frozen=True):
    group: Group

    def __str__(self) -> str:
        return f"enchants a {self.group}"


class CastOnly(Ability, frozen=True):
    condition: Condition

    def __str__(self) -> str:
        return f"can be cast only if {self.condition}"


class Assembly(Ability, frozen=True):
    """Says what an object is from its parts, before any effect applies: see `parts`."""

    def shape(self, g: "World", obj: Obj, printed: "Printed") -> "Printed":
        raise NotImplementedError


class Abilities:
    """One object's abilities, sorted once for the parts of the engine that look for them."""

    def __init__(
        self, everything: tuple[Ability, ...], manual: tuple[str, ...] = (), text: str | None = None
    ) -> None:
        self.text = text  # where it is not simply that of a face
        self.assemblies = [a for a in everything if isinstance(a, Assembly)]
        self.all = everything
        self.manual = manual
        self.keywords = tuple(a.name for a in everything if isinstance(a, Keyword))
        self.statics = [a for a in everything if isinstance(a, Static)]
        self.triggered = [a for a in everything if isinstance(a, Triggered)]
        self.activated = [a for a in everything if isinstance(a, Activated) and not a.mana]
        self.mana = [a for a in everything if isinstance(a, Activated) and a.mana]
        self.for_others = any(a.who for a in self.activated)
        self.statics_elsewhere = any(a.zone != "battlefield" for a in self.statics)
        # Whether it may have something to activate there, if only by its own static ability.
        self.in_hand = bool(self.assemblies) or self.statics_elsewhere
        self.in_hand |= any(a.zone == "hand" for a in self.activated)
        self.produces = "".join(dict.fromkeys("".join(a.effect.produces() for a in self.mana)))
        self.extra_costs = [a for a in everything if isinstance(a, ExtraCost)]
        self.mode_costs = [a for a in everything if isinstance(a, ModeCosts)]
        self.ways = [a for a in everything if isinstance(a, Way)]
        self.cast_only = [a.condition for a in everything if isinstance(a, CastOnly)]
        self.reminders = [a.text for a in everything if isinstance(a, Reminder)]
        self.spell = next((a for a in everything if isinstance(a, Spell)), None)
        self.enchant = next((a.group for a in everything if isinstance(a, Enchant)), None)
        self.last_chapter = max((a.chapter for a in self.triggered), default=0)
        self.beyond_keywords = len(everything) > len(self.keywords)

    @cached_property
    def zones(self) -> frozenset[str]:
        """Where else it has to be watched. A hand is searched for plays anyway."""
        nested = [one for assembly in self.assemblies for one in assembly.children()]
        return frozenset(
            zone
            for one in (*self.all, *nested)
            if (zone := getattr(one, "zone", None))
            if zone != "hand" or isinstance(one, Static | Triggered)
        ) - {"battlefield"}

    @property
    def works_from_graveyard(self) -> bool:
        return "graveyard" in self.zones

    @cached_property
    def nodes(self) -> dict[str, Node]:
        return {key(part): part for ability in self.all for part in ability.walk()}


NO_ABILITIES = Abilities(())

Forced = bool | frozenset[str]  # what to leave to the players: all of the text, or these lines
# Given a face, its card's layout, and that.
Compiler = Callable[[Face, str, Forced], Abilities]
