"""Tests that narrow down which earlier mention a pronoun can mean."""

from bot.engine.effects.cards import Destroy, Sacrifice
from bot.engine.effects.control import ForEach, If, IfDone
from bot.engine.effects.life import Fight
from bot.engine.effects.permanents import Attach, Freeze, PutCounters, Regenerate, Tap, Transform
from bot.engine.words.amounts import CountersOn
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AttachedTo, ControlledBy, InCombatWith, OwnedBy, Shares
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Node, Things, holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    THIS,
    YOU,
    Each,
    EitherEvent,
    FromEvent,
    Host,
    Named,
    Opposite,
    TopCards,
)
from bot.oracle.marks import Pronoun, Said, unsaid
from bot.oracle.mentions import Mention, mentions

Path = tuple[Node, ...]
KINDS = {"creature", "land", "artifact", "enchantment", "planeswalker"}
_ON_PERMANENTS = (
    Modify,
    Tap,
    Sacrifice,
    PutCounters,
    Destroy,
    Fight,
    Attach,
    Freeze,
    Regenerate,
    Transform,
)


class Unbound(Exception):
    pass


def not_made_yet(fork: If | IfDone, inner: Node) -> set[int]:
    """A condition, or one branch, cannot speak of what another branch makes or picks."""
    branches = (fork.then, fork.otherwise)
    if not any(inner is part for part in (*branches, getattr(fork, "condition", None))):
        return set()
    others = [branch for branch in branches if branch and branch is not inner]
    found = [mention for branch in others for mention in mentions(branch)]
    fixed = {m.at for m in found if isinstance(m.node, Target | Said | Pronoun | Each | TopCards)}
    made = (m for m in found if isinstance(m.things, Named) and m.nouns)
    return {mention.at for mention in made} - fixed - {m.at for m in mentions(inner)}


def is_a_hand(mention: Mention) -> bool:
    """ "Their hand" is an "it", however many cards it holds."""
    match mention.node:
        case Each(group=Objects(zone="hand", parts=(OwnedBy(),))):
            return True
    return False


def about_each(word: Pronoun | None, path: Path) -> bool:
    """ "… get +1/+1 for each counter on them" counts each one's own."""
    its_own = isinstance(path[-1], CountersOn | AttachedTo | InCombatWith | Shares)
    return bool(
        word and word.form == "them" and its_own and any(isinstance(n, Amount) for n in path)
    )


def in_either_role(twins: list[Mention]) -> Things:
    """One phrase that is a party to two trigger conditions, and not the same party to both."""
    roles = {
        (m.trigger.kind, m.things.role)
        for m in twins
        if m.trigger and isinstance(m.things, FromEvent) and m.things.role != "seat"
    }
    if not roles or any(m.things not in (FromEvent("obj"), FromEvent("other")) for m in twins):
        raise Unbound
    if len(dict(roles)) == len(roles):
        return EitherEvent(tuple(sorted(kind for kind, role in roles if role == "other")))
    # "Blocks or becomes blocked by": the two can be told apart only if one is fixed.
    trigger = twins[0].trigger
    assert trigger
    own, other = trigger.what, trigger.whom
    if twins[0].things == FromEvent("other"):
        own, other = other, own
    if isinstance(own, Said):
        return own.things
    if unsaid(other) in (THIS, Host()):
        return Opposite()
    raise Unbound


def side_of(mention: Mention) -> str:
    parts = getattr(getattr(mention.node, "group", None), "parts", ())
    if ControlledBy(YOU) in parts:
        return "yours"
    return "theirs" if any(holds_a(part, ControlledBy) for part in parts) else ""


def last_of(found: list[Mention]) -> Mention:
    if not found:
        raise Unbound
    return found[-1]


def the_one_made(found: list[Mention], kind: str) -> Mention:
    """ "The sacrificed creature", where a land may have been sacrificed as well."""
    if kind in KINDS:
        found = [m for m in found if could_overlap(m.nouns, {kind})]
    if len({m.things for m in found}) != 1 or (kind in KINDS and found[0].mixed):
        raise Unbound
    return found[0]


def unpooled(mention: Mention, path: Path) -> Mention:
    """A total for the whole table cannot stand for each player's own share."""
    in_turn = any(
        isinstance(getattr(node, "who", None), Each) or isinstance(node, ForEach) for node in path
    )
    if (mention.pooled and in_turn) or (mention.round_of and mention.round_of not in path):
        raise Unbound
    return mention


def could_overlap(first: set[str], second: set[str]) -> bool:
    """Whether one permanent could be of both kinds, as far as the words go."""
    a, b = first & KINDS, second & KINDS
    return not a or not b or bool(a & b)


def stands_beside(parent: Node, mention: Mention) -> bool:
    """Nothing fights itself, blocks itself or is attached to itself."""
    acts = isinstance(parent, Effect | GameRule)
    return acts and any(child == mention.node for child in parent.children())


def strengthens(effect: Node) -> bool:
    return isinstance(effect, PutCounters) and effect.kind == "+1/+1"


def acts_on_permanents(node: Node) -> bool:
    return isinstance(node, (GameRule, *_ON_PERMANENTS)) or getattr(node, "on_permanents", False)
