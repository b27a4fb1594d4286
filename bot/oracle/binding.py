"""Binding pronouns, and numbering what they point at. What cannot be bound is left manual."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from bot.engine.costs.kinds import Spend
from bot.engine.effects.cards import Destroy, Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import ForEach, If, IfDone, May, Modal, Repeat
from bot.engine.effects.copying import BecomeCopy
from bot.engine.effects.library import RevealUntil, Search, Show
from bot.engine.effects.life import Damage, Fight
from bot.engine.effects.permanents import Attach
from bot.engine.effects.spells import CopySpell, Counter
from bot.engine.words.abilities import Spell, Triggered
from bot.engine.words.amounts import EventAmount, NotBelowZero, Plus, Times
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Ability, Effect
from bot.engine.words.filters import (
    Among,
    CastWith,
    ControlledBy,
    Not,
    Same,
    Status,
    Targeting,
    Union,
    WasCast,
)
from bot.engine.words.node import Amount, Group, Node, Num, Things, holds_a, rebuilt
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    BATCH,
    COST,
    CURRENT,
    THIS,
    YOU,
    Arrived,
    Attacked,
    Both,
    Buried,
    Chosen,
    ControllerOf,
    Each,
    ExiledWith,
    FromEvent,
    Named,
    OwnerOf,
    Targeted,
    Those,
)
from bot.engine.words.triggers import Beginning, Trigger, When
from bot.oracle.antecedents import (
    KINDS,
    Path,
    Unbound,
    about_each,
    acts_on_permanents,
    could_overlap,
    in_either_role,
    is_a_hand,
    last_of,
    not_made_yet,
    side_of,
    stands_beside,
    strengthens,
    the_one_made,
    unpooled,
)
from bot.oracle.checks import is_sound
from bot.oracle.finishing import finished, homed
from bot.oracle.joining import is_about_a_card
from bot.oracle.marks import MARKS, Pronoun, Said, ThatMany, unsaid
from bot.oracle.mentions import LINKED, Mention, mentions, nouns_of
from bot.oracle.reminders.definitions import Definition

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


class Setting(NamedTuple):
    """What binding needs to know about the card."""

    is_spell: bool = False
    is_creature: bool = False
    has_x: bool = False
    spends: tuple[str, ...] = ()  # what its additional costs do: "sacrifice", "discard"
    glossary: tuple[Definition, ...] = ()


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


class Binder:
    def __init__(self, ability: Ability, setting: Setting) -> None:
        self.ability, self.setting = ability, setting
        self.mentions = sorted(mentions(ability), key=lambda mention: mention.at)
        if any(mention.verb == "exile" for mention in self.mentions):
            self.mentions = [mention for mention in self.mentions if mention.verb != LINKED]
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
            if node.noun == "person" and self.setting.is_spell:  # "her" is not the spell
                return self._bind(Pronoun(node.at, "that", "permanent"), path)
            return self._bind(node.things, path)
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
                return self._bind(tested, path)
            if last_of(found).incidental and not node.verb:
                found = found[:-1]  # "sacrifice ~ and it deals that much damage" is never just 1
                found = found if last_of(found).amount == EventAmount() else []
            return unpooled(last_of(found), path).amount or node
        if isinstance(node, Ability) and isinstance(path[-1], Modify):
            return node  # granted, and bound already
        return rebuilt(node, lambda child: self._bind(child, (*path, node)))

    def _difference(self, path: Path) -> Amount:
        """Between the two numbers that the condition over it compares."""
        tests = [node.condition for node in path if isinstance(node, If | Triggered)]
        test = tests[-1] if tests else None
        if not isinstance(test, Compared) or test.op not in ("<", ">"):
            raise Unbound
        more, less = (test.left, test.right) if test.op == ">" else (test.right, test.left)
        gap = self._bind(NotBelowZero(Plus(more, Times(Num(-1), less))), path)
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

    def _pronoun(self, word: Pronoun, path: Path) -> Things:
        before = [m for m in self._before(word.at, path) if m.things]
        match word.form:
            case "other":
                return self._other(before, path)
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
                return Buried(self._refer(one, word, path), as_cards, word.noun == "bury yours")
            case "made" if word.kind == "each":  # "the chosen cards", of several choices
                found = [m for m in before if m.verb == word.noun]
                if len(found) < 2:
                    raise Unbound
                found = [m for m in found if "card" in m.nouns]  # and not who chose them
                return Both(tuple(self._refer(m, word, path) for m in found))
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
                    return Both((THIS, self._refer(found[0], word, path)))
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
                    if self._fits(m, word) and "self" not in m.nouns and self._is_one(m, path)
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
                return self._the_other(word, before) or self._it(before, path)
        return self._refer(last_of(found), word, path)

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

    def _is_one(self, mention: Mention, path: Path) -> bool:
        return not mention.plural or self._iterating(mention, path)

    def _refer(self, mention: Mention, word: Pronoun | None, path: Path) -> Things:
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
        bound = self._bind(mention.things, path)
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

    def _other(self, before: list[Mention], path: Path) -> Things:
        """ "Other" than what was singled out before it, or else than the source."""
        group = next(node for node in reversed(path) if isinstance(node, Group))
        nouns = nouns_of(group)
        wanted = next((noun for noun in ("permanent", "player", "spell") if noun in nouns), "card")
        # "Any other target" is other than the source, and may be its controller.
        mixed = any(isinstance(node, Union) for node in path)
        itself = YOU if wanted == "player" and not mixed else THIS
        if any(isinstance(node, Trigger) for node in path):
            return itself
        for node, inner in pairwise(path):  # "each creature gets +1/+1 for each other …"
            if (
                isinstance(node, Modify)
                and isinstance(node.what, Each)
                and isinstance(inner, Amount)
            ):
                return CURRENT
        alike = [
            m
            for m in before
            if wanted in m.nouns and not m.incidental and could_overlap(m.nouns, nouns)
        ]
        said = [m for m in alike if not m.in_trigger]
        if mixed and wanted == "player" and not said:
            return THIS  # "another target permanent or opponent" spares no player
        named = [m for m in said if self._singles_out(m, nouns, path)]
        if named and (self.setting.is_spell or "self" not in said[-1].nouns):
            targets = {m.at: m for m in named if isinstance(m.node, Target)}
            if len(targets) > 1 and named[-1].at in targets:  # other than all of them
                each = (self._refer(m, Pronoun(0, "them"), path) for m in targets.values())
                return Both(tuple(each))
            return self._refer(named[-1], Pronoun(0, "them"), path)
        subjects = [m for m in alike if m.in_trigger and "self" not in m.nouns]
        if subjects and wanted != "spell":
            if wanted == "permanent" and self.setting.is_creature:
                raise Unbound  # other than the source, or than the one that triggered it?
            return self._refer(subjects[-1], Pronoun(0, "them"), path)
        if wanted == "permanent" and isinstance(self.ability, Spell):
            if done := [m for m in before if m.verb in ("return", "create") and m.things]:
                return self._refer(done[-1], Pronoun(0, "them"), path)
            raise Unbound  # a spell is not among the permanents, so it must mean something else
        if wanted == "permanent" and not self._might_be_among(group):
            earlier = [m for m in before if "creature" in m.nouns & nouns and not m.plural]
            if earlier := [m for m in earlier if "self" not in m.nouns]:
                return self._refer(earlier[-1], Pronoun(0, "them"), path)
        if isinstance(group, Among) and itself == THIS and ExiledWith() in group.walk():
            raise Unbound  # other than those that it has just exiled
        if wanted == "player" and any(m.plural and m.things != YOU for m in said):
            raise Unbound  # other than those players, and not than you
        return itself

    def _might_be_among(self, creatures: Group) -> bool:
        """Whether the source could be one of them. If not, "other" is about something else."""
        keepers = [part.who for part in creatures.children() if isinstance(part, ControlledBy)]
        return self.setting.is_creature and all(who == YOU for who in keepers)

    def _singles_out(self, mention: Mention, nouns: set[str], path: Path) -> bool:
        if isinstance(mention.node, Target):
            # On a permanent, "other" is the source unless the two stand side by side.
            effect = next((node for node in reversed(path) if isinstance(node, Effect)), None)
            beside = effect is not None and mention.node in effect.walk()
            is_target = any(isinstance(node, Target) for node in path)
            counted = any(isinstance(node, Amount) for node in path)
            return not self.setting.is_creature or is_target or (beside and not counted)
        enchanted = isinstance(mention.node, Said) and "self" not in mention.nouns
        made = mention.verb == "create" and "token" in nouns
        return enchanted or made or mention.verb in ("choose", "sacrifice")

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
        found = [m for m in found if not stands_beside(parent, m)]
        onto_token = isinstance(parent, Attach) and getattr(parent.to, "noun", "") == "token"
        if onto_token:
            found = [m for m in found if m.verb != "create"]
        elif is_about_a_card(parent):
            found = [m for m in found if m.verb != "create" or "card" in m.nouns]
        if isinstance(parent, Counter | CopySpell):
            found = [m for m in found if "spell" in m.nouns or m.things == THIS]
            if any(m.trigger and m.trigger.kind == "target" and "spell" in m.nouns for m in found):
                found = [m for m in found if m.things != THIS]  # what is targeted is no spell
        elif acts_on_permanents(parent) or is_source:
            found = [
                m
                for m in found
                if ("permanent" in m.nouns or ("card" in m.nouns and self.arrives))
                and "lost" not in m.nouns
            ]
        test = next((node for node in reversed(path) if isinstance(node, Compared)), None)
        if test and any(isinstance(p, Said) and p.things == THIS for p in test.walk()):
            # Nothing is compared with itself.
            found = [m for m in found if "self" not in m.nouns] or found
        if isinstance(parent, Attacked):
            found = [m for m in found if m.trigger and m.trigger.kind == "attack"][:1] or found
        of_the_spell = isinstance(parent, Matches) and holds_a(
            parent.filter, (CastWith, WasCast, Targeting)
        )
        if (
            self.setting.is_spell
            and isinstance(self.ability, Spell)
            and not (is_source or of_the_spell)
        ):
            found = [m for m in found if "self" not in m.nouns]
        latest = last_of([m for m in found if not m.in_filter] or found)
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
            if not (is_source or isinstance(parent, Modify | GameRule) or strengthens(parent)):
                raise Unbound
            latest = rivals[0]  # the subject of the trigger
        return self._refer(latest, None, path)
