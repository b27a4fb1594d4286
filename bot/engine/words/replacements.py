"""Replacement and prevention effects: what would happen, and what does instead (CR 614, 615)."""

from typing import TYPE_CHECKING, ClassVar

from msgspec import structs

from bot.engine.events import Event, EventKind
from bot.engine.setup import MAX_NUMBER
from bot.engine.state import Scope, Zone
from bot.engine.words.abilities import Continuous
from bot.engine.words.effect import Effect
from bot.engine.words.node import ONE, Amount, Condition, Node, Site, Things, phrase
from bot.engine.words.things import THIS, Both, Each

if TYPE_CHECKING:
    from bot.engine.world import World

PREVENTED = -5  # the label of "the damage prevented this way"
TURNED = "turned"  # the word of a "transform" that is proposed to the new face
# The text of proposed damage that some effects cannot change
UNPREVENTABLE, UNALTERABLE = "can't be prevented", "can't be prevented or redirected"

_OF_PLAYERS = {
    "draw": "draw a card", "draws": "draw cards", "gain life": "gain life", "mill": "mill",
    "lose life": "lose life", "tokens": "create {} tokens",
    "step": "begin the {} step", "out": "lose the game",
}  # fmt: skip
_OF_OBJECTS = {
    "enter": "enter", "destroy": "be destroyed", "counters": "get {} counters", "tap": "be tapped",
    "untap": "untap", "turn up": "be turned face up", "keyword": "do {}",
    "remove counters": "lose {} counters", "transform": "transform",
}  # fmt: skip


class Would(Node, frozen=True):
    """A pattern for an event that has been proposed, and has not happened yet."""

    kind: EventKind
    what: Things | None = None  # the event's object
    who: Things | None = None  # its player
    whom: Things | None = None  # its other party: who is dealt damage, or owns what moves
    origin: str = ""
    dest: str = ""
    word: str | None = None  # one of the event's words, which have commas between them
    provided: Condition | None = None

    def matches(self, g: "World", event: Event, scope: Scope, own: Scope | None = None) -> bool:
        """The parties are looked for in `own`, if that is given."""
        if event.kind != self.kind or self.word not in (None, *event.word.split(",")):
            return False
        if self.origin not in ("", event.origin) or self.dest not in ("", event.dest):
            return False
        parties = (self.what, event.obj), (self.who, event.seat), (self.whom, event.other)
        return all(
            words is None or (thing is not None and words.includes(g, thing, own or scope))
            for words, thing in parties
        ) and (not self.provided or self.provided.holds(g, scope))

    def _core(self) -> str:
        what = self.what or "something"
        if self.kind == "damage":
            kind = {None: "", "": "noncombat"}.get(self.word, self.word)
            return phrase(what, "would deal", kind, "damage", self.whom and f"to {self.whom}")
        if self.kind == "move" and (self.origin, self.dest) == ("battlefield", "graveyard"):
            return f"{what} would die"
        if self.kind == "move":
            return phrase(
                what,
                self.whom and f"owned by {self.whom}",
                f"would {self.word or 'move'}",
                self.origin and f"from {self.origin}",
                self.dest and f"to {self.dest}",
            )
        if self.kind == "attach":
            return phrase(what, "would become attached", self.whom and f"to {self.whom}")
        if (self.kind, self.word) == ("transform", TURNED):
            return f"{what} is transforming into this face"
        if (self.kind, self.word) == ("lose life", "damage"):
            return f"{self.who} would lose life to damage"
        if self.kind in _OF_OBJECTS:
            doing = _OF_OBJECTS[self.kind].format(self.word or "")
            cause = self.origin and f"by an {self.origin}"
            return phrase(what, "would", *doing.split(), self.who and f"from {self.who}", cause)
        doing = _OF_PLAYERS.get(self.kind, self.kind).format(self.word or "")
        later = (self.kind, self.word) == ("draw", "") and "other than their draw step's first"
        return phrase(self.who or "a player", "would", *doing.split(), later)

    def __str__(self) -> str:
        return phrase(self._core(), self.provided and f"while {self.provided}")


class Alteration(Node, frozen=True):
    """What becomes of the proposed event. It changes nothing else, so orders can be compared."""

    def applied(self, g: "World", event: Event, scope: Scope) -> Event | None:
        """None if it does not happen."""
        raise NotImplementedError


class Skip(Alteration, frozen=True):
    def applied(self, g: "World", event: Event, scope: Scope) -> Event | None:
        return None

    def __str__(self) -> str:
        return "that does not happen"


class Keep(Alteration, frozen=True):
    """It happens, and more besides."""

    def applied(self, g: "World", event: Event, scope: Scope) -> Event | None:
        return event

    def __str__(self) -> str:
        return "that happens"


class Resize(Alteration, frozen=True):
    amount: Amount

    def applied(self, g: "World", event: Event, scope: Scope) -> Event | None:
        amount = min(self.amount.value(g, scope), MAX_NUMBER)
        return structs.replace(event, amount=amount) if amount > 0 else None

    def __str__(self) -> str:
        return f"it is {self.amount} instead"


class Prevent(Alteration, frozen=True):
    amount: Amount | None = None  # None is all

    def applied(self, g: "World", event: Event, scope: Scope) -> Event | None:
        if event.text in (UNPREVENTABLE, UNALTERABLE) or (
            event.obj is not None and g.ruled(event.obj, "damage can't be prevented")
        ):
            return event  # CR 615.12
        left = event.amount - max(self.amount.value(g, scope), 0) if self.amount else 0
        return structs.replace(event, amount=left) if left > 0 else None

    def __str__(self) -> str:
        return f"{self.amount or 'all'} of it is prevented"


class Redirect(Alteration, frozen=True):
    """Of damage. It does nothing once the new recipient has gone (CR 614.9)."""

    to: Things

    def applied(self, g: "World", event: Event, scope: Scope) -> Event | None:
        able = [thing for thing in self.to.present(g, scope) if g.can_be_damaged(thing)]
        fixed = not able or event.text == UNALTERABLE
        return event if fixed else structs.replace(event, other=able[0])

    def __str__(self) -> str:
        return f"it is dealt to {self.to} instead"


class SendTo(Alteration, frozen=True):
    dest: Zone
    position: int = 0  # in a library, from the top
    shuffled: bool = False
    counters: tuple[str, int] | None = None  # that it arrives with

    def applied(self, g: "World", event: Event, scope: Scope) -> Event | None:
        return structs.replace(event, dest=self.dest)

    def __str__(self) -> str:
        place = "shuffled in" if self.shuffled else "on the bottom" if self.position else "on top"
        return phrase(
            f"it goes to {self.dest} instead",
            self.dest == "library" and f"({place})",
            self.counters and "with {1} {0} counters".format(*self.counters),
        )


class Prevented(Amount, frozen=True):
    def value(self, g: "World", scope: Scope) -> int:
        return scope.numbers.get(PREVENTED, 0)

    def __str__(self) -> str:
        return "the damage prevented"


class Replace(Continuous, frozen=True):
    """`then` follows what is left of the event; for a permanent that enters, it is part of it."""

    would: Would
    how: Alteration = Skip()
    then: Effect | None = None
    question: str = ""  # if its controller may decline it
    once: bool = False  # "the next time"
    shield: Amount | None = None  # "the next 3 damage"
    shared: bool = False  # one shield for all that it protects, and its controller shares it out
    unless: Effect | None = None  # done first, and if that works the event is left alone

    iterates: ClassVar = ("what",)

    @property
    def what(self) -> Things | None:
        return self.would.what

    @property
    def about_itself(self) -> bool:
        return self.what == THIS

    def works_in(self, site: Site) -> bool:
        whom = self.would.whom
        several = isinstance(whom, Each | Both | None) or getattr(whom, "count", ONE) != ONE
        return self.shared or not (
            self.shield and several
        )  # else each would need its own (CR 615.11)

    def __str__(self) -> str:
        if self.would.kind == "enter":
            return f"as {self.what} enters: {self.then}".replace("that one", "it")
        return phrase(
            "the next time" if self.once else "if",
            f"{self.would}:",
            self.question and "if you like,",
            self.unless and f"{'first' if self.how == Keep() else 'unless'} [{self.unless}],",
            self.how,
            self.shield and f"(up to {self.shield} in all)",
            self.then and f"and [{self.then}]",
        )


class Unpreventable(Continuous, frozen=True):
    """CR 615.12."""

    would: Would
    nor_redirected: bool = False

    def __str__(self) -> str:
        return f"if {self.would}, that {UNALTERABLE if self.nor_redirected else UNPREVENTABLE}"


def as_enters(effect: Effect, what: Things = THIS) -> Replace:
    """How a permanent enters (CR 614.1c): the effect happens first, with it as `Current`."""
    return Replace(Would("enter", what), Keep(), effect)


def is_entering(node: Node) -> bool:
    return isinstance(node, Replace) and node.would.kind == "enter"
