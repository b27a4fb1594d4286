"""Conditions and counts that go with casting: what was cast, what it cost, and what was paid."""

from bot.engine.characteristics.card_types import PERMANENT_TYPES
from bot.engine.effects.cards import Draw
from bot.engine.effects.control import If, Seq
from bot.engine.effects.life import GainLife
from bot.engine.effects.spells import Counter
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.amounts import Count, ManaSpent, Plus, Stat, X
from bot.engine.words.conditions import Compared, Matches
from bot.engine.words.effect import Effect
from bot.engine.words.filters import AnyOf, Compare, ControlledBy, Meets, Objects, Op, WasCast
from bot.engine.words.node import ONE, ZERO, AllHold, Amount, Condition, Filter, Things, holds_a
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, THIS, YOU, Any, Each, FromEvent, Host, Targeted
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import triggered, when
from bot.oracle.grammar.amounts import cast, counted, died
from bot.oracle.grammar.casting_now import small_enough
from bot.oracle.grammar.conditions import Several, fact, several, simple, so_many, within
from bot.oracle.grammar.graveyards import Above
from bot.oracle.grammar.groups import CARD, CREATURE, zones_of
from bot.oracle.grammar.mana_symbols import Symbols
from bot.oracle.grammar.more_instead import Depending
from bot.oracle.grammar.rules import (
    Triggers,
    action,
    count,
    effect,
    event,
    objects,
    singular,
    trigger,
)
from bot.oracle.grammar.sentences import body, single
from bot.oracle.grammar.spell_traits import CostsSymbol
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.marks import SUBJECT, Pronoun, Said, ThatMany, after, here, swapped
from bot.oracle.parser import Peek, Rule, one_of
from bot.oracle.text import Text

# What was cast


def _cast_each(first: Several, second: Several) -> Condition | None:
    tests = [within(cast(group, SUBJECT), how_many) for group, how_many in (first, second)]
    return AllHold(tuple(filter(None, tests))) if all(tests) else None


fact.add("'ve cast _ and _ this turn", several, several, _cast_each)
_FROM_EXILE = Plus(
    Tally(When("cast", who=SUBJECT, origin="exile")),
    Tally(When("move", who=SUBJECT, origin="exile", word="play")),
)
fact.means("didn't play a card from exile this turn", Compared(_FROM_EXILE, "==", ZERO))
simple.add(
    "_ none of them were cast or no mana was spent to cast them",
    here,
    lambda at: Compared(ManaSpent("", Pronoun(at, "them")), "==", ZERO),
)
_ARRIVED_FROM_EXILE = Meets(
    Compared(Tally(When("move", origin="exile", became=CURRENT)), ">=", ONE)
)
simple.add(
    "one or more of _ them entered from exile or was cast from exile",
    here,
    lambda at: Matches(Pronoun(at, "them"), AnyOf((_ARRIVED_FROM_EXILE, WasCast("exile")))),
)


class Countered(When, frozen=True):
    """Of a spell as it was on the stack, and not of the card that it leaves."""

    def _subject(self, event: Event) -> int | None:
        return event.obj


_YOU_CAST = Any(Objects("stack", (ControlledBy(YOU), WasCast())))
event.means(
    "a spell you 've cast is countered",
    (Countered("move", what=_YOU_CAST, origin="stack", word="counter"),),
)

# The spell that triggered this


class XOf(Amount, frozen=True):
    spell: Things

    def value(self, g: World, scope: Scope) -> int:
        return sum(its.x for thing in self.spell.find(g, scope) if (its := g.obj(thing).scope))

    def __str__(self) -> str:
        return f"(the X of {self.spell})"


def _about_its_cost(on: Triggers, what: Effect) -> Triggered | None:
    """X, or "that many" symbols, can only be those of the spell's mana cost."""
    tests = [part for one in on for part in one.walk() if isinstance(part, CostsSymbol)]
    if len(tests) != 1 or any(one.kind != "cast" for one in on):
        return None
    letter, spell = tests[0].letter, FromEvent("obj")
    words = [part for part in what.walk() if isinstance(part, X if letter == "X" else ThatMany)]
    if len(words) != 1 or letter not in "XWUBRG":
        return None
    size = XOf(spell) if letter == "X" else Symbols(letter, spell)
    return triggered(on, None, swapped(what, words[0], size))


when.add("_ , _", trigger, effect, _about_its_cost)

# One thing for each colour that was spent

spent: Rule[Condition] = Rule()
spent.add("_", simple, lambda test: test if holds_a(test, ManaSpent) else None)
body.add(
    "_ if _ , and _ if _",
    single,
    spent,
    single,
    spent,
    lambda a, first, b, second: Seq((If(first, a), If(second, b))),
)
action.add(
    "gain _ life if _ and _ life if _",
    count,
    spent,
    count,
    spent,
    lambda a, first, b, second: GainLife(
        SUBJECT, Plus(Depending(first, a, ZERO), Depending(second, b, ZERO))
    ),
)

# Graveyards and counters, as alternative costs and limits on abilities ask about them

fact.add(
    "had _ cards put into their graveyard from anywhere this turn",
    so_many,
    lambda n: within(
        Tally(When("move", what=Any(Objects(None, (CARD,))), whom=SUBJECT, dest="graveyard")), n
    ),
)
simple.add(
    "_ are above ~",
    several,
    lambda found: (
        within(Count(Each(Objects("graveyard", (*found[0].parts, Above())))), found[1])
        if isinstance(found[0], Objects) and not found[0].zone
        else None
    ),
)
simple.add(
    "a|an _ counter was removed from a permanent you controlled this turn",
    lex.counter_kind,
    lambda kind: Compared(
        Tally(
            When(
                "counters",
                what=Any(Objects("battlefield", (ControlledBy(YOU),))),
                word=kind,
                removed=True,
            )
        ),
        ">=",
        ONE,
    ),
)


simple.add(
    "_ was put into a graveyard this turn",
    several,
    lambda found: (
        within(died(found[0]), found[1]) if zones_of(found[0]) == {"battlefield"} else None
    ),
)
simple.add(
    "_ that card is returned to its owner 's hand this way",
    here,
    lambda at: Compared(Count(Pronoun(at, "made", "to hand")), ">=", ONE),
)
action.add("draw(s) another card _", after, lambda at: Draw(SUBJECT, ONE, at))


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


simple.add(
    "~ is attached to _ a|an _",
    here,
    singular,
    lambda at, host: (
        Matches(Said(at, Host(), "creature"), host)
        if {CREATURE, ControlledBy(YOU)} == {*host.children()}
        else None
    ),
)


class PermanentTypes(Amount, frozen=True):
    things: Things

    def value(self, g: World, scope: Scope) -> int:
        seen = {kind for thing in self.things.known(g, scope) for kind in g.traits(thing).types}
        return len(seen & PERMANENT_TYPES)

    def __str__(self) -> str:
        return f"(the number of permanent types among {self.things})"


counted.add("permanent type(s) among _", objects, PermanentTypes)
