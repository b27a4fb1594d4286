"""The mentions that a pronoun can reach in one ability, and the words that point at each."""

from abc import ABC, abstractmethod
from itertools import pairwise
from typing import NamedTuple

from bot.engine.effects.cards import Destroy, Move
from bot.engine.effects.control import If, IfDone, May, Modal
from bot.engine.words.abilities import Triggered
from bot.engine.words.conditions import Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.groups import Among
from bot.engine.words.node import Amount, Node, Things, holds_a
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    CURRENT,
    THIS,
    Arrived,
    Both,
    ControllerOf,
    Each,
    ExiledWith,
    Targeted,
)
from bot.engine.words.triggers import When
from bot.oracle.antecedents import (
    KINDS,
    Path,
    Unbound,
    about_each,
    in_either_role,
    not_made_yet,
    unpooled,
)
from bot.oracle.marks import Pronoun
from bot.oracle.mentions import LINKED, Mention, mentions
from bot.oracle.reminders.definitions import Definition


class Setting(NamedTuple):
    """What binding needs to know about the card."""

    is_spell: bool = False
    is_creature: bool = False
    has_x: bool = False
    spends: tuple[str, ...] = ()  # what its additional costs do: "sacrifice", "discard"
    glossary: tuple[Definition, ...] = ()


class Referents(ABC):
    def __init__(self, ability: Ability, setting: Setting) -> None:
        self.ability, self.setting = ability, setting
        self.mentions = sorted(mentions(ability), key=lambda mention: mention.at)
        if any(mention.verb == "exile" for mention in self.mentions):
            self.mentions = [mention for mention in self.mentions if mention.verb != LINKED]
        self.arrives = any(isinstance(p, Move) and p.dest == "battlefield" for p in ability.walk())

    @abstractmethod
    def bind(self, node: Node, path: Path) -> Node:
        """The node, with every pronoun in it bound."""

    def _before(self, at: int, path: Path) -> list[Mention]:
        """Earlier mentions, leaving out other modes, and the phrase that the pronoun is part of."""
        apart: set[int] = set()
        for node, inner in pairwise(path):
            if isinstance(node, Modal):
                apart |= {m.at for mode in node.modes if mode is not inner for m in mentions(mode)}
            elif isinstance(node, If | IfDone):
                apart |= not_made_yet(node, inner)
        within = {
            getattr(node, "slot", getattr(node, "label", 0))
            for node in path
            if isinstance(node, Things)
        }
        # In "incubate X, where X is its power", what the effect makes is not there yet.
        within |= {
            getattr(node, "label", 0)
            for node, inner in pairwise(path)
            if isinstance(node, Effect) and isinstance(inner, Amount)
        }
        return [m for m in self.mentions if m.at < at and m.at not in apart and m.at not in within]

    def _fits(self, mention: Mention, word: Pronoun) -> bool:
        nouns = mention.nouns - {"player"}
        if not word.noun or not nouns:
            return bool(nouns)
        if word.noun == "card":
            return "card" in nouns or ("permanent" in nouns and "token" not in nouns)
        if word.noun in ("spell", "ability", "token", "source"):
            return word.noun in nouns or (word.noun == "source" and "permanent" in nouns)
        in_play = "permanent" in nouns or ("card" in nouns and self.arrives and "lost" not in nouns)
        vague = not nouns & KINDS
        return in_play and (word.noun in nouns or word.noun == "permanent" or vague)

    def _iterating(self, mention: Mention, path: Path) -> bool:
        """Whether the pronoun is inside the effect that goes through them one at a time."""
        for node in reversed(path):
            names = ("what",) if isinstance(node, Modify) else getattr(node, "iterates", ())
            for name in names:
                words = getattr(node, name)
                if mention.node is not None and words == mention.node:
                    return True
                if isinstance(words, Each) and words not in path and isinstance(node, Effect):
                    return False  # only one thing at a time is in hand
        return False

    def is_one(self, mention: Mention, path: Path) -> bool:
        return not mention.plural or self._iterating(mention, path)

    def refer(self, mention: Mention, word: Pronoun | None, path: Path) -> Things:
        assert mention.things
        unpooled(mention, path)
        if any(mention.things == ControllerOf(it) for it in self._optional_of_one_owner()):
            raise Unbound  # that player is chosen even if none of their cards is
        if mention.verb == LINKED and not mention.node and holds_a(self.ability, May):
            if isinstance(path[-1], Matches) or getattr(path[-1], "dest", "") == "hand":
                return Both((mention.things, ExiledWith()))  # wherever it is
            raise Unbound  # it may have stayed in exile
        waiting = [
            n
            for n in path[1:]
            if isinstance(n, Triggered) and any(isinstance(t, When) for t in n.triggers)
        ]
        if waiting and mention.in_trigger and mention.things != THIS:
            own = {m.at for trigger in waiting[-1].triggers for m in mentions(trigger)}
            if mention.at not in own:
                raise Unbound  # by then the scope holds the later event
        if (
            mention.plural
            and word
            and word.noun == "they"
            and any(isinstance(n, Both) and mention.node in {*n.walk()} for n in path)
        ):
            return mention.things  # "each opponent and each creature they control"
        one = word is None or word.form in ("player", "that", "either")
        if mention.plural and one:
            if not self._iterating(mention, path):
                raise Unbound
            return CURRENT
        if mention.plural and about_each(word, path) and self._iterating(mention, path):
            return CURRENT
        twins = [m for m in self.mentions if m.at == mention.at and m.things]
        if mention.in_trigger and any(m.things != mention.things for m in twins):
            return in_either_role(twins)
        bound = self.bind(mention.things, path)
        assert isinstance(bound, Things)
        if word and isinstance(path[-1], Among):
            for _ in range(self._times_moved(mention, word)):
                bound = Arrived(bound)
        return bound

    def _optional_of_one_owner(self) -> list[Things]:
        targets = (part for part in self.ability.walk() if isinstance(part, Target))
        return [Targeted(t.slot) for t in targets if t.least == 0 and t.spread == "one owner"]

    def _times_moved(self, mention: Mention, word: Pronoun) -> int:
        """How many instructions before the word have sent all of them somewhere else."""
        times = int("lost" in mention.nouns)
        for part in self.ability.walk():
            if not isinstance(part, Move | Destroy) or not mention.at < part.label <= word.at:
                continue
            what = part.what
            by_pronoun = isinstance(what, Pronoun) and what.form in ("them", "those")
            if what is mention.node or (by_pronoun and self._last_plural(what) is mention):
                times += 1
        return times

    def _last_plural(self, word: Things) -> Mention | None:
        assert isinstance(word, Pronoun)
        before = [m for m in self.mentions if m.at < word.at and m.plural and self._fits(m, word)]
        return before[-1] if before else None
