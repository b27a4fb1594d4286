"""Stand-ins that the grammar leaves in a tree, for `joining` and `binding` to replace.

Until binding, a `label` or `slot` is a place in the text, so that pronouns can look back.
"""

from typing import Literal

from bot.engine.effects.control import If
from bot.engine.words.effect import Effect
from bot.engine.words.node import Amount, Condition, Group, N, Node, Things, rebuilt
from bot.engine.words.things import YOU
from bot.oracle.parser import Peek

# Where a phrase starts, and where one has just ended.
here = Peek(lambda text, at: 2 * at + 2)
after = Peek(lambda text, at: 2 * at + 1)


class OnlyIf(If, frozen=True):
    """ "… if …". The condition is about its own sentence, and not about those that follow."""


class Subject(Things, frozen=True):
    """Whoever the clause turns out to be about."""

    possessive: str = ""  # "your" or "their", if the words say which it has to be


SUBJECT = Subject()


class Said(Things, frozen=True):
    """A mention that has no label of its own."""

    at: int
    things: Things
    noun: str = ""


Form = Literal["it", "them", "that", "those", "player", "rest", "made", "either", "other"]


class Pronoun(Things, frozen=True):
    at: int
    form: Form
    noun: str = ""  # of "that creature"; for "made", the verb of "the exiled card"
    kind: str = ""  # for "made", the noun; for "that", whether it is "yours" or "theirs"


class ThatMany(Amount, frozen=True):
    at: int
    verb: str = ""


class Rider(Effect, frozen=True):
    """A sentence that qualifies the one before it."""

    kind: str
    effect: Effect | None = None
    condition: Condition | None = None
    amount: Amount | None = None
    group: Group | None = None
    text: str = ""
    doubled_by: Things | None = None  # what deals twice that much damage

    def amends(self, node: Node) -> Node | None:
        """What a subclass makes of a word of that sentence. None if it is not about that word."""
        return None


MARKS = (Subject, Said, Pronoun, ThatMany, Rider)


def swapped(node: N, old: Node, new: Node) -> N:
    def swap(part: Node) -> Node:
        return new if part == old else rebuilt(part, swap)

    return rebuilt(node, swap)


def about(node: N, subject: Things) -> N:
    """ "Search their library" is no order to you: its stand-in is left, and so it is refused."""
    fitting = (SUBJECT, Subject("your" if subject == YOU else "their"))

    def swap(part: Node) -> Node:
        return subject if part in fitting else rebuilt(part, swap)

    return rebuilt(node, swap)


def unsaid(things: Things | None) -> Things | None:
    return things.things if isinstance(things, Said) else things
