"""Trigger conditions. The same patterns, run over the turn's history, count what has happened."""

from itertools import takewhile
from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import structs

from bot.engine.events import Event, EventKind
from bot.engine.setup import MAX_AMOUNT
from bot.engine.state import Scope
from bot.engine.words.node import Amount, Condition, Node, Site, Things, holds_a, phrase
from bot.engine.words.targets import Target

if TYPE_CHECKING:
    from bot.engine.world import World


ENTERED_BLOCKING = "entered blocking"  # such a creature never "blocks" (CR 509.4)
STEP_NAMES = {
    "main1": "first main",
    "main2": "postcombat main",
    "begin combat": "combat",
    "end combat": "end of combat",
}


class Trigger(Node, frozen=True):
    kind: EventKind | Literal["state"]
    provided: Condition | None = None  # "while" and "during": checked only as it triggers

    def occurrences(self, g: "World", events: list[Event], scope: Scope) -> list[list[Event]]:
        """One list for each time these simultaneous events trigger it."""
        raise NotImplementedError

    def works_in(self, site: Site) -> bool:
        return not holds_a(self, Target)  # "when target creature dies": nothing would choose it

    @property
    def looks_back(self) -> bool:
        """Whether it is judged by how things stood just before the event (CR 603.10a)."""
        return False


class When(Trigger, frozen=True):
    what: Things | None = None  # the event's object
    who: Things | None = None  # its player
    whom: Things | None = None  # its other party
    became: Things | None = None  # what its object is now, after a move
    origin: str = ""
    dest: str = ""
    word: str | None = None
    once_per: Literal["", "batch", "obj", "other", "seat"] = ""
    at_least: int = 1  # of the events that make one occurrence
    alone: bool = False
    removed: bool = False  # of counters
    nth: int = 0  # only that player's nth such event this turn
    by: Things | None = None  # the player whose doing it is
    not_to: str = ""  # a zone
    least_amount: int = 0  # of one occurrence
    one_by_one: bool = False  # it triggers for each of the event's amount
    first_time: bool = False  # this turn, for that object or player
    passive: bool = False  # of a block: "becomes blocked by"

    @property
    def looks_back(self) -> bool:
        return self.origin == "battlefield"

    def matches(self, g: "World", event: Event, scope: Scope) -> bool:
        if event.kind != self.kind or (self.word is not None and event.word != self.word):
            return False
        if (self.origin and event.origin != self.origin) or (self.dest and event.dest != self.dest):
            return False
        if (event.amount < 0) != self.removed or (self.not_to and event.dest == self.not_to):
            return False
        if event.word == ENTERED_BLOCKING and not self.passive:
            return False
        parties = (
            (self.what, self._subject(event)),
            (self.who, event.seat),
            (self.whom, event.other),
            (self.became, event.became),
            (self.by, event.by),
        )
        for words, thing in parties:
            if words is not None and (thing is None or not words.includes(g, thing, scope)):
                return False
        return True

    def _subject(self, event: Event) -> int | None:
        return event.became if event.kind == "move" and not self.looks_back else event.obj

    def occurrences(self, g: "World", events: list[Event], scope: Scope) -> list[list[Event]]:
        found = [event for event in events if self.matches(g, event, scope)]
        if not found:
            return []
        if self.alone and len(events) > 1:
            return []
        if self.nth:
            found = [event for event in found if self._place(g, event, scope) == self.nth]
        if self.first_time:
            found = self._firsts(g, found, events, scope)
        found = [structs.replace(event, obj=self._subject(event)) for event in found]
        if self.one_by_one:
            times = [min(abs(event.amount), MAX_AMOUNT) for event in found]
            found = [structs.replace(event, amount=1) for event in found]
            return [[event] for event, n in zip(found, times, strict=True) for _ in range(n)]
        if not self.once_per:
            return [[event] for event in found if abs(event.amount) >= self.least_amount]
        groups: dict[int | None, list[Event]] = {}
        for event in found:
            groups.setdefault(getattr(event, self.once_per, None), []).append(event)
        return [
            group
            for group in groups.values()
            if len(group) >= self.at_least
            and sum(abs(event.amount) for event in group) >= self.least_amount
        ]

    def _firsts(
        self, g: "World", found: list[Event], batch: list[Event], scope: Scope
    ) -> list[Event]:
        def about(event: Event) -> int | None:
            if self.whom and not self.what:
                return event.other
            if self.who and self.kind != "target":
                return event.seat
            return None if self.once_per == "batch" else event.obj

        earlier = takewhile(lambda event: event is not batch[0], g.state.history)
        seen = {about(event) for event in earlier if self.matches(g, event, scope)}
        fresh = [event for event in found if about(event) not in seen]
        return fresh if self.once_per else list({about(e): e for e in reversed(fresh)}.values())

    def _place(self, g: "World", event: Event, scope: Scope) -> int:
        place = 0
        for earlier in g.state.history:
            place += earlier.seat == event.seat and self.matches(g, earlier, scope)
            if earlier is event:
                break
        return place

    def _core(self) -> str:
        what, who, whom = self.what or "something", self.who or "a player", self.whom
        if self.word == "day or night":
            return "day becomes night or night becomes day"
        if self.kind == "move":
            if self.word == "play" and self.origin:
                return phrase(who, "plays", what, f"from {self.origin}")
            if self.word:
                return phrase(who, f"{self.word}s", what, self.dest and f"into {self.dest}")
            route = phrase(self.origin and f"from {self.origin}", self.dest and f"to {self.dest}")
            verb = _MOVES.get((self.origin, self.dest), f"moves {route}")
            return phrase(
                what,
                verb,
                self.who and f"under the control of {who}",
                whom and f"(owned by {whom})",
            )
        if self.kind == "damage":
            kind = {None: "", "": "noncombat"}.get(self.word, self.word)
            source = phrase(what, self.who and f"of {who}")
            return phrase(source, "deals", kind, "damage", whom and f"to {whom}")
        if self.kind == "target":
            return phrase(
                what, "is targeted by", whom or "a spell or ability", self.who and f"of {who}"
            )
        if self.kind in _OF_PLAYERS:
            return phrase(
                who,
                _OF_PLAYERS[self.kind].format(self.word or ""),
                self.what,
                self.origin and f"from {self.origin}",
            )
        if self.kind == "keyword" and self.who:
            return phrase(who, f"does “{self.word}”", self.what, self.origin and f"({self.origin})")
        verb = _OF_OBJECTS[self.kind].format(self.word or "")
        verb = verb.replace("gets", "loses") if self.removed else verb
        found = self.origin and f"({self.origin})"
        return phrase(self.what or "a creature", self.who and f"of {who}", verb, whom, found)

    def __str__(self) -> str:
        return phrase(
            self._core(),
            self.became and f"and is now {self.became}",
            self.by and self.kind != "target" and f"by the doing of {self.by}",
            self.by and self.kind == "target" and f"if it is or belongs to {self.by}",
            self.not_to and f"other than to {self.not_to}",
            self.least_amount and f"({self.least_amount} or more of it)",
            self.one_by_one and "(once for each)",
            self.first_time and "for the first time this turn",
            self.alone and "alone",
            self.at_least > 1 and f"({self.at_least} or more at once)",
            self.once_per in ("batch", "seat") and "(once for all at the same time)",
            self.once_per == "obj" and "(once, however many others are involved)",
            self.once_per == "other" and "(once for each one affected)",
            self.nth and f"for time number {self.nth} this turn",
            self.provided and f"while {self.provided}",
        )


_MOVES = {
    ("", "battlefield"): "enters",
    ("battlefield", "graveyard"): "dies",
    ("battlefield", ""): "leaves the battlefield",
}
_OF_PLAYERS = {
    "cast": "casts", "copy": "copies", "land": "plays", "draw": "draws a card", "cycle": "cycles",
    "gain life": "gains life", "lose life": "loses life", "scry": "scries", "surveil": "surveils",
    "activate": "activates a {} ability of", "shuffle": "shuffles", "out": "loses the game",
    "roll": "rolls dice",
}  # fmt: skip
_OF_OBJECTS = {
    "attack": "attacks", "block": "blocks", "blocked": "becomes blocked", "tap": "becomes tapped",
    "unblocked": "attacks and is not blocked", "untap": "becomes untapped", "keyword": "does {}",
    "attach": "becomes attached",
    "turn up": "is turned face up", "transform": "transforms", "counters": "gets {} counters",
}  # fmt: skip


class Beginning(Trigger, frozen=True):
    """The beginning of a step, which in a shared turn is everyone's (rule 1.18)."""

    step: str = ""
    whose: Things | None = None
    per_player: bool = False

    def occurrences(self, g: "World", events: list[Event], scope: Scope) -> list[list[Event]]:
        event = events[0]
        if self.step == "second main":
            if event.word != "main2" or g.state.slot.after_second:
                return []
        elif {"draft": "draw"}.get(event.word, event.word) != self.step:
            return []
        seats = g.step_players()
        if self.whose is not None:
            seats = [seat for seat in seats if self.whose.includes(g, seat, scope)]
        return [[structs.replace(event, seat=s)] for s in (seats if self.per_player else seats[:1])]

    def __str__(self) -> str:
        return phrase(
            f"the {STEP_NAMES.get(self.step, self.step)} step",
            self.whose and f"of {self.whose}",
            "begins",
            self.per_player and "(once for each such player)",
            self.provided and f"while {self.provided}",
        )


class Becomes(Trigger, frozen=True):
    """A state trigger (CR 603.8): `provided` is the state."""

    def __str__(self) -> str:
        return str(self.provided)


class Tally(Amount, frozen=True):
    """How often something has happened this turn, or how much of it."""

    pattern: When
    total: bool = False
    before: bool = False  # only up to the casting of the spell that triggered this
    is_history: ClassVar = True

    def value(self, g: "World", scope: Scope) -> int:
        history, spell = g.state.history, scope.event and scope.event.obj
        if self.before:
            history = list(takewhile(lambda e: (e.kind, e.obj) != ("cast", spell), history))
        pattern, kind = self.pattern, self.pattern.kind
        found = [one for one in history if one.kind == kind and pattern.matches(g, one, scope)]
        return sum(event.amount for event in found) if self.total else len(found)

    def works_in(self, site: Site) -> bool:
        # Only the event says which spell to stop counting at.
        return not self.before or {*site.events} == {"cast"}

    def __str__(self) -> str:
        what = "the total amount" if self.total else "how often"
        return f"({what} {'earlier ' * self.before}this turn {self.pattern})"
