"""Which mana pays: where it came from, what may pay for X, and mana that is produced instead."""

from msgspec import structs

from bot.cards.card import BASIC_LANDS
from bot.engine.effects.lasting import Apply
from bot.engine.effects.mana import AddMana, LoseMana
from bot.engine.state import Change, Scope
from bot.engine.words.abilities import Static
from bot.engine.words.conditions import Compared
from bot.engine.words.filters import ControlledBy, Is, Not, Same, Status
from bot.engine.words.groups import Objects
from bot.engine.words.mana_terms import IfSpentOn, MadeBy, ManaFrom, ManaInstead, OnX
from bot.engine.words.node import ONE, Filter, Node, holds_a
from bot.engine.words.replacements import as_enters
from bot.engine.words.statics import Modify
from bot.engine.words.statics import Rule as GameRule
from bot.engine.words.things import THIS, YOU, Any, FromEvent
from bot.engine.words.ways import ExtraCost, Form
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import limits
from bot.oracle.grammar.amounts import counted, measure
from bot.oracle.grammar.conditions import AT_LEAST_ONE, simple, so_many, within
from bot.oracle.grammar.groups import CREATURE, all_of, narrowed
from bot.oracle.grammar.mana import spell
from bot.oracle.grammar.play_terms import form_with
from bot.oracle.grammar.players import ANY_COLOR, letters
from bot.oracle.grammar.replacements import multiple
from bot.oracle.grammar.riders import spell_kind
from bot.oracle.grammar.rules import action, noun, plural, sentence, singular, state, static, tested
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import acts, by, watched
from bot.oracle.marks import SUBJECT, Pronoun, Rider
from bot.oracle.parser import Maybe, Rule, some

_SNOW = Is("Snow")

# Where it came from

makers: Rule[Filter] = Rule()
makers.add(
    "[a|an] _",
    noun,
    lambda it: (
        all_of(it.group.parts)
        if isinstance(it.group, Objects)
        and it.group.zone in ("battlefield", None)
        and it.group.parts
        else None
    ),
)
makers.means("~", Same(THIS))
from_source: Rule[Filter] = Rule()
from_source.add("mana from _", makers, lambda it: it)
from_source.add("mana produced by _", makers, lambda it: it)
from_source.means("{s}", _SNOW)

simple.add(
    "_ _ was spent to cast _",
    Maybe(so_many),
    from_source,
    spell,
    lambda limit, source, it: within(ManaFrom(source, it), limit or AT_LEAST_ONE),
)
counted.add("_ [that was] spent to cast _", from_source, spell, ManaFrom)
measure.add("the amount of _ spent to cast _", from_source, spell, ManaFrom)
acts.add(
    "cast _ using _",
    watched,
    from_source,
    lambda it, source: by(
        "cast", what=it, provided=Compared(ManaFrom(source, FromEvent("obj")), ">=", ONE)
    ),
)
static.add("spend only _ to cast ~", from_source, lambda source: ExtraCost((MadeBy(source),)))

# What pays for X

on_x: Rule[OnX] = Rule()
on_x.add("spend only _ mana on x", some(lex.color, "and/or"), lambda kinds: OnX("".join(kinds)))
on_x.means(
    "spend only colored mana on x . no more than one mana of each color may be spent this way",
    OnX("".join(ANY_COLOR), distinct=True),
)
static.add("_", on_x, lambda it: ExtraCost((it,)))
limits.add("_ .", on_x, lambda it: (("cost", it),))

# What comes of spending it


class _Spending(Rider, frozen=True):
    terms: tuple[Filter, ...] = ()

    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, AddMana) or node.only:
            return None
        return structs.replace(node, only=Objects(None, self.terms))


_UNCOUNTERABLE = Form(gains=(Static((GameRule(THIS, "can't be countered"),), zone=None),))
gift: Rule[Form] = Rule()
gift.means("can't be countered", _UNCOUNTERABLE)
gift.add(
    "gains _ until end of turn",
    lex.simple_keyword,
    lambda word: form_with(as_enters(Apply((Modify(THIS, Change(gain=(word,))),), "end of turn"))),
)
sentence.add(
    "if that mana is spent on _ , it|that [spell] _",
    spell_kind,
    gift,
    lambda kind, form: (
        _Spending("", terms=(IfSpentOn(kind, form),))
        if form == _UNCOUNTERABLE or CREATURE in kind.children()
        else None
    ),
)
sentence.add(
    "spend this mana only to cast _ , and that spell can't be countered",
    spell_kind,
    lambda kind: _Spending("", terms=(Status("being cast"), kind, IfSpentOn(kind, _UNCOUNTERABLE))),
)

# Produced instead

tapped_one: Rule[ManaInstead] = Rule()
tapped_one.add("if _ is tapped for mana", tested, ManaInstead)
tapped_one.add("if a player taps _ for mana", tested, ManaInstead)
tapped_one.add(
    "if _ is tapped for _ or more mana", tested, lex.number, lambda it, n: ManaInstead(it, least=n)
)
tapped_one.add(
    "if you tap a|an _ for mana",
    singular,
    lambda it: ManaInstead(
        Any(it if ControlledBy(YOU) in it.children() else narrowed(it, ControlledBy(YOU)))
    ),
)
of_type: Rule[tuple[str, ...]] = Rule()
of_type.add("_", letters, lambda mana: (mana,) if len(mana) == 1 else None)
of_type.means("colorless mana", ("C",))
of_type.means("mana of a color of your choice", ANY_COLOR)
instead: Rule[ManaInstead] = Rule()
instead.add(
    "_ , it produces _ instead of any other type",
    tapped_one,
    of_type,
    lambda it, kinds: structs.replace(it, kinds=kinds),
)
instead.add(
    "_ , it produces [one] _ instead of any other type and amount",
    tapped_one,
    of_type,
    lambda it, kinds: structs.replace(it, kinds=kinds, just_one=True),
)
instead.add(
    "_ , it produces _ as much of that mana instead",
    tapped_one,
    multiple,
    lambda it, n: structs.replace(it, times=n),
)
state.add("_", instead, lambda it: None if holds_a(it, Pronoun) else (it,))
by_type: Rule[ManaInstead] = Rule()
by_type.add("_ produce _", plural, of_type, lambda lands, kinds: ManaInstead(Any(lands), kinds))
state.add("if tapped for mana , _ instead of any other type", some(by_type, "and"), lambda it: it)

# Losing it


class HasManaAbility(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        traits = g.traits(thing)
        basic = "Land" in traits.types and not BASIC_LANDS.keys().isdisjoint(traits.subtypes)
        return bool(g.abilities(thing).mana) or (basic and thing not in g.board.silenced)

    def __str__(self) -> str:
        return "with a mana ability"


class HasOtherActivatedAbility(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        # A manual mana ability uses the stack, so only its words tell it apart (CR 605.1a).
        texts = (one.text.lower() for one in g.abilities(thing).activated if not one.special)
        return any("add " not in text or "target" in text for text in texts)

    def __str__(self) -> str:
        return "with an activated ability that isn't a mana ability"


suffix.means("with an activated ability that isn't a mana ability", HasOtherActivatedAbility())
suffix.means("with [a] mana ability|abilities", HasManaAbility())
suffix.means("without mana abilities", Not(HasManaAbility()))
action.means("lose(s) all unspent mana", LoseMana(SUBJECT))
