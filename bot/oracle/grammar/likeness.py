"""Cards described by another: "with lesser mana value", "that could enchant that creature"."""

from bot.engine.actions.operations import can_attach
from bot.engine.characteristics.card_types import PERMANENT_TYPES
from bot.engine.effects.control import If
from bot.engine.effects.spells import Counter
from bot.engine.state import Scope
from bot.engine.words.amounts import Stat
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    Compare,
    ControlledBy,
    HasKeyword,
    Is,
    Not,
    Op,
    Shares,
)
from bot.engine.words.groups import Objects
from bot.engine.words.node import Amount, Condition, Filter, Group, Things
from bot.engine.words.targets import Target
from bot.engine.words.things import THIS, Both, ControllerOf, FromEvent, Targeted
from bot.engine.words.together import Common, MostAlike
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.card_sets import common
from bot.oracle.grammar.casting_now import small_enough
from bot.oracle.grammar.conditions import simple
from bot.oracle.grammar.groups import CREATURE
from bot.oracle.grammar.references import any_one, this_way, verb
from bot.oracle.grammar.rules import Noun, action, bound, count, noun, objects, plural
from bot.oracle.grammar.suffixes import compared_with, keyword_name, last_suffix, suffix
from bot.oracle.marks import Pronoun, here
from bot.oracle.parser import Peek, Rule, one_of
from bot.oracle.text import Text


def _the_one_before(text: Text, at: int) -> Things | None:
    """What was sacrificed or, failing that, what set the trigger off."""
    earlier = text.words[:at]
    if "sacrifice" in earlier:
        return Pronoun(2 * at + 2, "made", "sacrifice")
    moved = not {"dies", "enters", "graveyard"}.isdisjoint(earlier[: [*earlier, ","].index(",")])
    alone = text.source.startswith("Whenever ") and "one or more" not in text.source
    return FromEvent("obj") if alone and moved and "." not in earlier else None


suffix.add(
    "with _ lesser mana value",
    Peek(_the_one_before),
    lambda it: compared_with("mana_value", "<", it),
)
last_suffix.add(
    "with the same mana value as _", objects, lambda it: compared_with("mana_value", "==", it)
)
_either: Rule[Things] = Rule()
_either.include(any_one)
_either.add("_ or _", any_one, any_one, lambda a, b: Both((a, b)))
last_suffix.add(
    "that doesn't share a creature type with _", _either, lambda it: Not(Shares("subtypes", it))
)
last_suffix.add(
    "that shares a creature type with _ and has _ _",
    objects,
    lex.stat,
    bound,
    lambda it, name, limit: AllOf((Shares("subtypes", it), Compare(name, limit.op, limit.amount))),
)


class Enchants(Filter, frozen=True):
    """An Aura whose enchant ability names exactly that."""

    kind: Group

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.abilities(thing).enchant == self.kind

    def __str__(self) -> str:
        return f"with enchant {self.kind}"


class CouldEnchant(Filter, frozen=True):
    host: Things

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        hosts = self.host.known(g, scope) if g.abilities(thing).enchant else []
        return any(can_attach(g, thing, host, scope.you) for host in hosts)

    def __str__(self) -> str:
        return f"that could enchant {self.host}"


suffix.means("with enchant creature", Enchants(Objects("battlefield", (CREATURE,))))
last_suffix.add("that could enchant _", objects, CouldEnchant)


def _alike_this_way(at: int, n: Amount, group: Group, what: Common, done: str) -> Condition | None:
    those = this_way(at, group, done)
    return those and Compared(MostAlike(those, what), ">=", n)


simple.add(
    "_ _ _ that share a _ were _ this way", here, count, plural, common, verb, _alike_this_way
)


def _three_kinds(first: str, keyword: str, last: str) -> Noun:
    middle = AllOf((CREATURE, HasKeyword(keyword)))
    return Noun(Objects("battlefield", (AnyOf((Is(first), middle, Is(last))),)), False)


_permanent: Rule[str] = Rule()
_permanent.include(lex.subtype)
_permanent.add("_", lex.card_type, lambda word: word if word in PERMANENT_TYPES else None)
noun.add("_ , creature with _ , or _", _permanent, keyword_name, _permanent, _three_kinds)
suffix.add(
    "_ with the same controller _",
    here,
    # Moving an Aura has a phrase of its own, which offers only what it can enchant.
    Peek(lambda text, _: None if "attach" in text.vocabulary else True),
    lambda at, _: ControlledBy(ControllerOf(Pronoun(at, "that", "permanent"))),
)


# Compared with what the clause before spoke of


def _compared_with(text: Text, at: int) -> Things:
    if text.words[1:3] == ["you", "cast"]:
        return FromEvent("obj")
    start = max((end for end in range(at) if text.words[end] in (".", ",", ":")), default=0)
    return Pronoun(2 * start + 1, "it")


def _same_value(it: Things) -> Filter:
    return Compare("mana_value", "==", Stat(it, "mana_value"))


def _counter_if_same(spell: Things, other: Things) -> Effect | None:
    if not isinstance(spell, Pronoun | Target) or not isinstance(other, Pronoun):
        return None
    again = Targeted(spell.slot) if isinstance(spell, Target) else spell
    return If(Matches(again, _same_value(other)), Counter(spell))


_lesser: Rule[Op] = one_of({"lesser": "<", "equal or lesser": "<="})
suffix.add(
    "with _ _ mana value",
    Peek(_compared_with),
    _lesser,
    lambda it, op: Compare("mana_value", op, Stat(it, "mana_value")),
)
_of_a_spell = Peek(lambda text, at: text.words[at - 1] == "spell" or None)
suffix.add(
    "_ with an _ equal or lesser mana value",
    _of_a_spell,
    Peek(_compared_with),
    lambda _, it: Compare("mana_value", "<=", Stat(it, "mana_value")),
)
_as_it_dies = Peek(lambda text, _: text.words[:5] == ["when", "~", "dies", ",", "return"] or None)
suffix.add(
    "with _ _ power",
    _as_it_dies,
    _lesser,
    lambda _, op: Compare("power", op, Stat(THIS, "power")),
)
action.add("counter _ if it has the same mana value as _", objects, objects, _counter_if_same)
small_enough.add(
    "_ if the two spells have the same mana value",
    Peek(lambda text, _: "casts" in text.words[:5] or None),
    lambda _: _same_value(FromEvent("obj")),
)
