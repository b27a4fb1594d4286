"""Binding pronouns, and numbering what they point at. What cannot be bound is left manual."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec import structs

from bot.engine.costs.kinds import Spend
from bot.engine.effects.cards import Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import ForEach, If, Repeat
from bot.engine.effects.copying import BecomeCopy
from bot.engine.effects.library import RevealUntil, Search, Show
from bot.engine.effects.life import Damage, Fight
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import EventAmount, NotBelowZero, Plus, Times
from bot.engine.words.conditions import Compared
from bot.engine.words.effect import Ability
from bot.engine.words.filters import Not, Same, Status
from bot.engine.words.groups import Among
from bot.engine.words.node import Amount, Node, Num, Things, holds_a, rebuilt
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    BATCH,
    COST,
    THIS,
    Both,
    Buried,
    Chosen,
    Each,
    ExiledWith,
    FromEvent,
    Named,
    OwnerOf,
    Those,
)
from bot.engine.words.triggers import Beginning
from bot.oracle.antecedents import (
    Path,
    Unbound,
    is_a_hand,
    last_of,
    side_of,
    stands_beside,
    the_one_made,
    unpooled,
)
from bot.oracle.checks import is_sound
from bot.oracle.finishing import finished, homed
from bot.oracle.marks import MARKS, Pronoun, Said, ThatMany, unsaid
from bot.oracle.mentions import Mention, mentions
from bot.oracle.pronoun_it import meaning_of_it
from bot.oracle.pronoun_other import left_out_by_other
from bot.oracle.referents import Referents, Setting

_BURYING = ("mill", "destroy", "discard", "sacrifice", "to graveyard")


def _amount_tested(path: Path, counts: list[Mention]) -> Amount | None:
    """ "If excess damage was dealt, create that many": unless something since has a number."""
    for node, inner in pairwise(path):
        if isinstance(node, If) and inner is node.then and isinstance(node.condition, Compared):
            test = node.condition
            since = {mention.at for mention in mentions(node.then)}
            if getattr(test.left, "is_that_many", False) and not any(m.at in since for m in counts):
                return test.left
    return None


def only_meaning(
    readings: Iterable[tuple[Ability, ...]], setting: Setting
) -> tuple[Ability, ...] | None:
    """The one meaning that is left once pronouns are bound. None if there are more, or none."""
    meanings = set()
    for abilities in readings:
        try:
            whole = [finished(Binder(one, setting).bound()) for one in abilities]
        except Unbound:
            continue
        if all(is_sound(one, setting.has_x) for one in whole):
            meanings.add(tuple(part for one in whole for part in homed(one)))
    return meanings.pop() if len(meanings) == 1 else None


class Binder(Referents):
    def bound(self) -> Ability:
        if not any(isinstance(part, MARKS) for part in self.ability.walk()):
            return self.ability
        ability = rebuilt(self.ability, lambda child: self.bind(child, (self.ability,)))
        if isinstance(ability, Triggered) and FromEvent("seat") in ability.walk():  # CR 805.4d
            each = [
                structs.replace(t, per_player=True) if isinstance(t, Beginning) else t
                for t in ability.triggers
            ]
            return structs.replace(ability, triggers=tuple(each))
        return ability

    def bind(self, node: Node, path: Path) -> Node:
        if isinstance(node, Said):
            if node.noun == "person" and self.setting.is_spell:  # "her" is not the spell
                return self.bind(Pronoun(node.at, "that", "permanent"), path)
            return self.bind(node.things, path)
        if isinstance(node, Pronoun):
            return self._pronoun(node, path)
        if isinstance(node, ThatMany) and node.verb == "difference":
            return self._difference(path)
        if isinstance(node, Among) and isinstance(path[-1], Each):
            node = self._without_those_set_aside(node, path)
        if isinstance(node, ThatMany):
            found = [
                m for m in self._before(node.at, path) if m.amount and node.verb in ("", m.verb)
            ]
            if not node.verb and (tested := _amount_tested(path, found)):
                return self.bind(tested, path)
            if last_of(found).incidental and not node.verb:
                found = found[:-1]  # "sacrifice ~ and it deals that much damage" is never just 1
                found = found if last_of(found).amount == EventAmount() else []
            return unpooled(last_of(found), path).amount or node
        if isinstance(node, Ability) and isinstance(path[-1], Modify):
            return node  # granted, and bound already
        return rebuilt(node, lambda child: self.bind(child, (*path, node)))

    def _difference(self, path: Path) -> Amount:
        """Between the two numbers that the condition over it compares."""
        tests = [node.condition for node in path if isinstance(node, If | Triggered)]
        test = tests[-1] if tests else None
        if not isinstance(test, Compared) or test.op not in ("<", ">"):
            raise Unbound
        more, less = (test.left, test.right) if test.op == ">" else (test.right, test.left)
        gap = self.bind(NotBelowZero(Plus(more, Times(Num(-1), less))), path)
        assert isinstance(gap, Amount)
        return gap

    def _without_those_set_aside(self, group: Among, path: Path) -> Among:
        """ "The rest" leaves out cards that were picked, even if they have not moved yet."""
        word = group.things
        if not isinstance(word, Pronoun) or word.form != "rest" or group.parts:
            return group
        moves = [part.label for part in self.ability.walk() if isinstance(part, Move)]
        # What is only revealed stays among them, unless a later instruction is left to move it.
        picking = Show | Pick if sum(moved > word.at for moved in moves) > 1 else Pick
        picks = [part.what for part in self.ability.walk() if isinstance(part, picking)]
        ends = [part.found for part in self.ability.walk() if isinstance(part, RevealUntil)]
        waiting = [
            Not(Same(Named(m.at)))
            for m in self._before(word.at, path)
            if (isinstance(m.node, Chosen) and m.node in picks)
            or (m.at in ends and picking is not Pick)
            if not any(m.at < moved <= word.at for moved in moves)
        ]
        return Among(word, tuple(waiting))

    def _pronoun(self, word: Pronoun, path: Path) -> Things:
        before = [m for m in self._before(word.at, path) if m.things]
        match word.form:
            case "other":
                return left_out_by_other(self, before, path)
            case "player":
                found = [m for m in before if "player" in m.nouns and "permanent" not in m.nouns]
                found = found or self._owners_implied(before)
                # "They" is whatever came last, and is not a player if that was something else.
                if word.noun == "they" and any(
                    m.plural
                    and m.nouns - {"player"}
                    and m.at > last_of(found).at
                    and not m.incidental
                    and not is_a_hand(m)
                    for m in before
                ):
                    raise Unbound
            case "either":
                found = [
                    m for m in before if m.nouns & {"player", "permanent"} and "self" not in m.nouns
                ]
            case "made" if word.noun.startswith("bury"):
                verbs = ("mill", "discard") if word.noun == "bury theirs" else _BURYING
                one = the_one_made([m for m in before if m.verb in verbs], word.kind)
                as_cards = Not(Status("token")) in getattr(path[-1], "parts", ())
                return Buried(self.refer(one, word, path), as_cards, word.noun == "bury yours")
            case "made" if word.kind == "each":  # "the chosen cards", of several choices
                found = [m for m in before if m.verb == word.noun]
                if len(found) < 2:
                    raise Unbound
                found = [m for m in found if "card" in m.nouns]  # and not who chose them
                return Both(tuple(self.refer(m, word, path) for m in found))
            case "made":
                found = [m for m in before if m.verb == word.noun]
                if not found and word.noun in ("discard", "sacrifice"):  # as the trigger says
                    found = [m for m in before if m.trigger and m.trigger.word == word.noun]
                    found = [m for m in found if m.things in (FromEvent("obj"), Named(BATCH))]
                if not found and self.setting.spends == (word.noun,):
                    return Named(COST)
                if not found and word.noun == "exile" and not isinstance(path[-1], Those):
                    return ExiledWith()
                found = [the_one_made(found, word.kind)]
                if isinstance(path[-1], Those) and self._spends_itself(word.noun):
                    return Both((THIS, self.refer(found[0], word, path)))
            case "rest":
                found = [
                    m
                    for m in before
                    if m.plural
                    and "card" in m.nouns
                    and not isinstance(m.node, Chosen)
                    and m.verb != "find"
                    and not (isinstance(m.node, Each) and isinstance(m.node.group, Among))
                    and not m.incidental
                ]
            case "them" | "those":
                fitting = [m for m in before if m.plural and self._fits(m, word)]
                if not word.kind and self._reveals_no_rest():
                    fitting = [m for m in fitting if m.verb != "find"]
                found = [m for m in fitting if not m.incidental] or fitting * bool(word.noun)
                if shown := self._just_shown(found, word):
                    return self._pronoun(shown, path)
                if word.noun == "card" and self._searches_repeatedly():
                    raise Unbound  # it means what all of those searches found
                together = [m for m in before if m.mixed and m.verb == "exile"]
                if together and word.noun == "card":  # "exile ~ and up to one creature"
                    found = sorted(found + together, key=lambda m: m.at)
            case "that":
                found = [
                    m
                    for m in before
                    if self._fits(m, word) and "self" not in m.nouns and self.is_one(m, path)
                ]
                if word.kind:  # "the creature you control"
                    found = [m for m in found if side_of(m) == word.kind]
                if isinstance(path[-1], Damage | Fight):
                    found = [m for m in found if not stands_beside(path[-1], m)]
                if isinstance(path[-1], BecomeCopy):  # nor is it a copy of itself
                    found = [m for m in found if m.things != unsaid(path[-1].what)]
                if word.noun in ("card", "source"):
                    cards = [m for m in found if word.noun in m.nouns or self._exiled(m, word)]
                    found = cards or found
                found = found or [m for m in before if "self" in m.nouns and word.noun == "card"]
            case "it":
                return self._the_other(word, before) or meaning_of_it(self, before, path)
        return self.refer(last_of(found), word, path)

    def _just_shown(self, found: list[Mention], word: Pronoun) -> Pronoun | None:
        """ "Look at the exiled cards and put them …" skips what came between."""
        since = max((m.at for m in found), default=word.at)
        for part in self.ability.walk():
            match part:
                case Show(Pronoun(at, "made") as shown) if since < at < word.at:
                    return shown
        return None

    def _searches_repeatedly(self) -> bool:
        loops = (part for part in self.ability.walk() if isinstance(part, ForEach | Repeat))
        return any(holds_a(loop, Search) for loop in loops)

    def _exiled(self, mention: Mention, word: Pronoun) -> bool:
        """A permanent that has just been exiled is a card now."""
        moves = (part for part in self.ability.walk() if isinstance(part, Move))
        return word.noun == "card" and any(
            move.dest == "exile" and move.what is mention.node and move.label <= word.at
            for move in moves
        )

    def _the_other(self, word: Pronoun, before: list[Mention]) -> Things | None:
        """ "Return the other to the battlefield. It …" is not about the first."""
        since = max((m.at for m in before if m.nouns), default=0)
        for part in self.ability.walk():
            match part:
                case Move(Each(Among(Pronoun(form="rest"))), "battlefield"):
                    if since < part.label <= word.at:
                        return Named(part.label)
        return None

    def _owners_implied(self, before: list[Mention]) -> list[Mention]:
        """ "Return it to its owner's hand, then that player …"."""
        moves = (part for part in self.ability.walk() if isinstance(part, Move))
        sent = [move.what for move in moves if move.dest in ("hand", "library")]
        return [
            Mention(m.at, OwnerOf(m.things), {"player"})
            for m in before
            if m.things and not m.plural
            if (isinstance(m.node, Target) and m.node in sent)
            or (m.trigger and m.trigger.dest == "hand" and m.things == FromEvent("obj"))
        ]

    def _reveals_no_rest(self) -> bool:
        """With no word on the rest, "those cards" are all that were revealed on the way."""
        parts = list(self.ability.walk())
        rest = any(isinstance(part, Pronoun) and part.form == "rest" for part in parts)
        return not rest and any(type(part) is RevealUntil for part in parts)

    def _spends_itself(self, verb: str) -> bool:
        """As in "sacrifice ~ and any number of other creatures"."""
        costs = (part for part in self.ability.walk() if isinstance(part, Spend))
        spent = [unsaid(cost.what) for cost in costs if cost.verb == verb]
        return THIS in spent and len(spent) > 1
