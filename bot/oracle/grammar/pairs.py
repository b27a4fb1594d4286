"""Things that the text takes together: "those creatures fight each other", "both"."""

from typing import ClassVar

from msgspec import structs

from bot.engine.effects.cards import Destroy
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import OneOf
from bot.engine.effects.life import Fight
from bot.engine.state import Scope
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AnyOf, Colored, Is, Not, Same
from bot.engine.words.groups import Objects
from bot.engine.words.node import Filter, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Both, Each, Named
from bot.engine.world import World
from bot.oracle.grammar import adjectives, nouns
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import CREATURE, placed
from bot.oracle.grammar.references import ANY_TARGET, other, possessor
from bot.oracle.grammar.rules import Noun, action, clause, deed, noun, objects, plural, singular
from bot.oracle.grammar.suffixes import last_suffix
from bot.oracle.marks import SUBJECT, Pronoun, here, unsaid
from bot.oracle.parser import Maybe, Peek, Rule, Span, sequence


class FightEachOther(Effect, frozen=True):
    pair: Things

    intent: ClassVar = "harm"
    on_permanents: ClassVar = True

    async def resolve(self, g: World, scope: Scope) -> bool:
        pair = self.pair.present(g, scope)
        apart = structs.replace(scope, named={1: pair[:1], 2: pair[1:]})
        return len(pair) == 2 and await Fight(Named(1), Named(2)).resolve(g, apart)

    def __str__(self) -> str:
        return f"{self.pair} fight each other"


deed.means("fight each other", FightEachOther(SUBJECT))
clause.add(
    "_ the chosen creatures fight each other",
    here,
    lambda at: FightEachOther(Pronoun(at, "those", "creature")),
)
possessor.add(
    "_ a second target _",
    here,
    singular,
    lambda at, group: Target(at, other(group, at)) if placed(group) else None,
)
last_suffix.add(
    "other than _ or|and _",
    objects,
    objects,
    lambda a, b: Not(Same(Both((a, b)))) if THIS in (unsaid(a), unsaid(b)) else None,
)

_lot: Rule[Things] = Rule()
_lot.add("_ all _", here, plural, lambda at, group: Each(group, at) if placed(group) else None)
action.add(
    "destroy _ or _",
    Span(_lot),
    Span(_lot),
    lambda *lots: OneOf(tuple(Destroy(it) for it, _ in lots), labels=tuple(w for _, w in lots)),
)


class PickVictim(Pick, frozen=True):
    intent: ClassVar = "harm"


action.add("choose _ any target", here, lambda at: PickVictim(Target(at, ANY_TARGET)))


def _each_of_several(before: Filter | None, kinds: tuple[str, ...], last: Noun) -> Noun | None:
    """ "Each artifact, creature, and land you control"."""
    group = last.group
    if last.plural or not isinstance(group, Objects) or group.zone != "battlefield":
        return None
    if len(kinds) < 2 or not group.parts or not isinstance(group.parts[0], Is):
        return None
    either = AnyOf((*map(Is, kinds), group.parts[0]))
    return Noun(Objects("battlefield", (*filter(None, [before]), either, *group.parts[1:])), False)


_kind: Rule[str] = Rule()
_kind.include(lex.card_type, lex.subtype)
_several: Rule[Noun] = Rule()
_several.add(
    "_ _ , and _", Maybe(adjectives.quality), sequence(_kind, ","), nouns.plain, _each_of_several
)
_after_each = Peek(lambda text, at: True if text.words[at - 1 : at] == ["each"] else None)
noun.add("_ _", _after_each, _several, lambda _, it: it)


def _either(first: Filter, second: Filter, it: Noun) -> Noun | None:
    group = it.group
    if not isinstance(group, Objects) or group.parts[:1] != (CREATURE,):
        return None
    return it._replace(group=Objects(group.zone, (AnyOf((first, second)), *group.parts)))


# Two ways to describe a creature, of which only the second is a type.
noun.add(
    "_ or _ _",
    lex.color,
    lex.card_type,
    nouns.plain,
    lambda c, kind, it: _either(Colored(c), Is(kind), it),
)
noun.add(
    "_ creature or _ _",
    adjectives.quality,
    lex.card_type,
    nouns.plain,
    lambda first, kind, it: None if it.plural else _either(first, Is(kind), it),
)
noun.add(
    "_ and _ _",
    lex.supertype,
    lex.subtype,
    nouns.plain,
    lambda first, kind, it: _either(Is(first), Is(kind), it) if it.plural else None,
)
