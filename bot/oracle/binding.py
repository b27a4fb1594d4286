"""Binding pronouns, and numbering what they point at. What cannot be bound is left manual."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from msgspec import structs

from bot.engine.effects.cards import Destroy, Move, Sacrifice
from bot.engine.effects.control import ForEach, Modal
from bot.engine.effects.life import Damage, Fight
from bot.engine.effects.permanents import Attach, Freeze, PutCounters, Regenerate, Tap, Transform
from bot.engine.effects.spells import CopySpell, Counter
from bot.engine.words.abilities import Spell, Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import Among, CastWith, Targeting
from bot.engine.words.node import Group, Node, Things, holds_a, rebuilt
from bot.engine.words.statics import Enters, Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import (
    CURRENT,
    THIS,
    YOU,
    Both,
    Chosen,
    Each,
    ExiledWith,
    FromEvent,
    Named,
    Opposite,
    Target,
    Targeted,
)
from bot.engine.words.triggers import Beginning
from bot.oracle.checks import COST, finished, is_sound
from bot.oracle.marks import MARKS, Pronoun, Said, ThatMany, unsaid
from bot.oracle.mentions import Mention, mentions, nouns_of

A = TypeVar("A", bound=Ability)
Path = tuple[Node, ...]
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


class Setting(NamedTuple):
    """What binding needs to know about the card."""

    is_spell: bool = False
    is_creature: bool = False
    has_x: bool = False
    spends: str = ""  # what its additional cost does: "sacrifice", "discard"


class Unbound(Exception):
    pass


def only_meaning(
    readings: Iterable[tuple[Ability, ...]], setting: Setting
) -> tuple[Ability, ...] | None:
    """The one meaning that is left once pronouns are bound. None if there are more, or none."""
    meanings = set()
    for abilities in readings:
        try:
            bound = tuple(finished(_Binder(one, setting).bound()) for one in abilities)
        except Unbound:
            continue
        if all(is_sound(one, setting.has_x) for one in bound):
            meanings.add(bound)
    return meanings.pop() if len(meanings) == 1 else None


class _Binder:
    def __init__(self, ability: Ability, setting: Setting) -> None:
        self.ability, self.setting = ability, setting
        self.mentions = sorted(mentions(ability), key=lambda mention: mention.at)
        self.arrives = any(isinstance(p, Move) and p.dest == "battlefield" for p in ability.walk())

    def bound(self) -> Ability:
        if not any(isinstance(part, MARKS) for part in self.ability.walk()):
            return self.ability
        ability = rebuilt(self.ability, lambda child: self._bind(child, (self.ability,)))
        if isinstance(ability, Triggered) and FromEvent("seat") in ability.walk():  # CR 805.4d
            each = [
                structs.replace(t, per_player=True) if isinstance(t, Beginning) else t
                for t in ability.triggers
            ]
            return structs.replace(ability, triggers=tuple(each))
        return ability

    def _bind(self, node: Node, path: Path) -> Node:
        if isinstance(node, Said):
            return self._bind(node.things, path)
        if isinstance(node, Pronoun):
            return self._pronoun(node, path)
        if isinstance(node, ThatMany):
            found = [
                m for m in self._before(node.at, path) if m.amount and node.verb in ("", m.verb)
            ]
            return _unpooled(_latest(found), path).amount or node
        if isinstance(node, Ability) and isinstance(path[-1], Modify):
            return node  # granted, and bound already
        return rebuilt(node, lambda child: self._bind(child, (*path, node)))

    def _before(self, at: int, path: Path) -> list[Mention]:
        """Earlier mentions, leaving out other modes, and the phrase that the pronoun is part of."""
        apart: set[int] = set()
        for node, inner in itertools.pairwise(path):
            if isinstance(node, Modal):
                apart |= {m.at for mode in node.modes if mode is not inner for m in mentions(mode)}
        within = {
            getattr(node, "slot", getattr(node, "label", 0))
            for node in path
            if isinstance(node, Things)
        }
        return [m for m in self.mentions if m.at < at and m.at not in apart and m.at not in within]

    def _pronoun(self, word: Pronoun, path: Path) -> Things:
        before = [m for m in self._before(word.at, path) if m.things]
        match word.form:
            case "other":
                return self._other(before, path)
            case "player":
                found = [m for m in before if "player" in m.nouns and "permanent" not in m.nouns]
                # "They" is whatever came last, and is not a player if that was something else.
                if word.noun == "they" and any(
                    m.plural
                    and m.nouns - {"player"}
                    and m.at > _latest(found).at
                    and not m.incidental
                    for m in before
                ):
                    raise Unbound
            case "either":
                found = [
                    m for m in before if m.nouns & {"player", "permanent"} and "self" not in m.nouns
                ]
            case "made":
                found = [m for m in before if m.verb == word.noun]
                if not found and word.noun == self.setting.spends:
                    return Named(COST)
                if not found and word.noun == "exile":
                    return ExiledWith()
            case "rest":
                found = [
                    m
                    for m in before
                    if m.plural
                    and "card" in m.nouns
                    and not isinstance(m.node, Chosen)
                    and not (isinstance(m.node, Each) and isinstance(m.node.group, Among))
                    and not m.incidental
                ]
            case "them" | "those":
                fitting = [m for m in before if m.plural and self._fits(m, word)]
                found = [m for m in fitting if not m.incidental] or fitting * bool(word.noun)
            case "that":
                found = [
                    m
                    for m in before
                    if self._fits(m, word) and "self" not in m.nouns and self._is_one(m, path)
                ]
                found = [m for m in found if word.noun != "card" or "card" in m.nouns] or found
                found = found or [m for m in before if "self" in m.nouns and word.noun == "card"]
            case "it":
                return self._it(before, path)
        return self._refer(_latest(found), word, path)

    def _fits(self, mention: Mention, word: Pronoun) -> bool:
        nouns = mention.nouns - {"player"}
        if not word.noun or not nouns:
            return bool(nouns)
        if word.noun == "card":
            return "card" in nouns or ("permanent" in nouns and "token" not in nouns)
        if word.noun in ("spell", "ability", "token", "source"):
            return word.noun in nouns or (word.noun == "source" and "permanent" in nouns)
        in_play = "permanent" in nouns or ("card" in nouns and self.arrives and "lost" not in nouns)
        vague = not nouns & {"creature", "land", "artifact", "enchantment", "planeswalker"}
        return in_play and (word.noun in nouns or word.noun == "permanent" or vague)

    def _iterating(self, mention: Mention, path: Path) -> bool:
        """Whether the pronoun is inside the effect that goes through them one at a time."""
        for node in reversed(path):
            names = (
                ("what",) if isinstance(node, Modify | Enters) else getattr(node, "iterates", ())
            )
            for name in names:
                words = getattr(node, name)
                if mention.node is not None and words == mention.node:
                    return True
        return False

    def _is_one(self, mention: Mention, path: Path) -> bool:
        return not mention.plural or self._iterating(mention, path)

    def _refer(self, mention: Mention, word: Pronoun | None, path: Path) -> Things:
        assert mention.things
        _unpooled(mention, path)
        if (
            mention.plural
            and word
            and word.noun == "they"
            and any(isinstance(n, Both) for n in path)
        ):
            return mention.things  # "each opponent and each creature they control"
        one = word is None or word.form in ("player", "that", "either")
        if mention.plural and one:
            if not self._iterating(mention, path):
                raise Unbound
            return CURRENT
        others = [
            m
            for m in self.mentions
            if m.at == mention.at and m.things not in (None, mention.things)
        ]
        if others and mention.in_trigger:  # "blocks or becomes blocked by": whichever is not this
            return Opposite()
        bound = self._bind(mention.things, path)
        assert isinstance(bound, Things)
        return bound

    def _other(self, before: list[Mention], path: Path) -> Things:
        """ "Other" than what came just before it in the same effect, or else than the source."""
        group = next(node for node in reversed(path) if isinstance(node, Group))
        nouns = nouns_of(group)
        wanted = next((noun for noun in ("permanent", "player", "spell") if noun in nouns), "card")
        earlier = [m for m in before if wanted in m.nouns and not m.in_trigger and not m.incidental]
        named = [m for m in earlier if _singles_out(m) and (m.verb != "create" or "token" in nouns)]
        if named and (self.setting.is_spell or "self" not in earlier[-1].nouns):
            return self._refer(named[-1], Pronoun(0, "them"), path)
        if wanted == "permanent" and isinstance(self.ability, Spell):
            raise Unbound  # a spell is not among the permanents, so it must mean something else
        return YOU if wanted == "player" else THIS

    def _it(self, before: list[Mention], path: Path) -> Things:
        parent = next(node for node in reversed(path) if not isinstance(node, Both))
        damage = next((node for node in reversed(path) if isinstance(node, Damage)), None)
        if damage and any(node is damage.amount for node in path):  # "damage equal to its power"
            source = damage.source
            if unsaid(source) != THIS or self.setting.is_creature:
                if isinstance(source, Each):
                    return CURRENT
                again = (
                    Targeted(source.slot)
                    if isinstance(source, Target)
                    else self._bind(source, (*path[:1], damage))
                )
                assert isinstance(again, Things)
                return again
        is_source = (
            isinstance(parent, Damage)
            and isinstance(parent.source, Pronoun)
            and all(parent.source.at > m.at for m in before)
        )
        found = [m for m in before if m.nouns - {"player"} and self._is_one(m, path)]
        found = [m for m in found if not m.incidental or m.in_trigger or "self" in m.nouns]
        if isinstance(parent, Effect):  # nothing fights itself, or is attached to itself
            siblings = [
                child for child in parent.children() if isinstance(child, Said | Target | Pronoun)
            ]
            found = [m for m in found if m.node not in siblings]
        if isinstance(parent, Counter | CopySpell):
            found = [m for m in found if "spell" in m.nouns or m.things == THIS]
        elif isinstance(parent, (*_ON_PERMANENTS, GameRule)) or is_source:
            found = [
                m
                for m in found
                if ("permanent" in m.nouns or ("card" in m.nouns and self.arrives))
                and "lost" not in m.nouns
            ]
        of_the_spell = isinstance(parent, Matches) and holds_a(
            parent.filter, (CastWith, Targeting, Targeting)
        )
        if (
            self.setting.is_spell
            and isinstance(self.ability, Spell)
            and not (is_source or of_the_spell)
        ):
            found = [m for m in found if "self" not in m.nouns]
        latest = _latest([m for m in found if not m.in_filter] or found)
        if is_source:  # "~ deals 2 damage to target creature. It deals 2 more to …"
            for earlier in self.ability.walk():
                if (
                    isinstance(earlier, Damage)
                    and earlier.to == latest.node
                    and unsaid(earlier.source) == THIS
                ):
                    return THIS
        rivals = [m for m in found if m.in_trigger and m.at != latest.at]
        if latest.in_trigger and rivals:
            if not (is_source or isinstance(parent, Modify | PutCounters | GameRule)):
                raise Unbound
            latest = rivals[0]  # the subject of the trigger
        return self._refer(latest, None, path)


def _latest(found: list[Mention]) -> Mention:
    if not found:
        raise Unbound
    return found[-1]


def _unpooled(mention: Mention, path: Path) -> Mention:
    """A total for the whole table cannot stand for each player's own share."""
    in_turn = any(
        isinstance(getattr(node, "who", None), Each) or isinstance(node, ForEach) for node in path
    )
    if (mention.pooled and in_turn) or (mention.round_of and mention.round_of not in path):
        raise Unbound
    return mention


def _singles_out(mention: Mention) -> bool:
    """Whether a later "other" would be other than this."""
    enchanted = isinstance(mention.node, Said) and "self" not in mention.nouns
    lost = "lost" in mention.nouns and mention.verb == "sacrifice"
    return (
        isinstance(mention.node, Target)
        or mention.verb in ("choose", "create")
        or enchanted
        or lost
    )
