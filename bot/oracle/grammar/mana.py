"""Mana: how long it lasts, what it may pay for, more of it, and how much was spent."""

from itertools import combinations_with_replacement, permutations

from msgspec import structs

from bot.engine.costs.mana_costs import MANA
from bot.engine.costs.payment import FOR_MANA
from bot.engine.effects.choices import ChooseWord
from bot.engine.effects.control import Seq
from bot.engine.effects.lasting import Apply
from bot.engine.effects.mana import CHOSEN_COLOR, AddMana, AddManaLike
from bot.engine.events import Event
from bot.engine.stack.plays import MAIN_PHASES
from bot.engine.state import Scope
from bot.engine.words.amounts import ColorsSpent, ManaSpent, X
from bot.engine.words.casting import KeepsMana, MoreMana, PaysFor
from bot.engine.words.conditions import Compared, Matches, Negated
from bot.engine.words.filters import AllOf, AnyOf, ControlledBy, Not, Status, WasCast
from bot.engine.words.groups import Objects
from bot.engine.words.node import ZERO, AllHold, Condition, Filter, Node, Num, Site, Things
from bot.engine.words.statics import Modify
from bot.engine.words.things import THIS, YOU, Any, Each, ExiledWith
from bot.engine.words.triggers import Beginning, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import counted, measure, times
from bot.oracle.grammar.casting import each
from bot.oracle.grammar.conditions import simple, so_many, within
from bot.oracle.grammar.cost_changes import ability_name, origins
from bot.oracle.grammar.groups import narrowed, placed
from bot.oracle.grammar.players import ANY_COLOR, adds, letters
from bot.oracle.grammar.riders import spell_kind, spent_on
from bot.oracle.grammar.rules import (
    Triggers,
    action,
    amount,
    any_player,
    clause,
    count,
    duration,
    event,
    for_each,
    objects,
    plural,
    sentence,
    singular,
    state,
    static,
    tested,
)
from bot.oracle.grammar.statics import stands, uncast
from bot.oracle.grammar.suffixes import just_chosen
from bot.oracle.grammar.triggers import next_moment, watched
from bot.oracle.marks import SUBJECT, Pronoun, Rider, unsaid
from bot.oracle.parser import Maybe, Rule, one_of

_BEING_CAST = Status("being cast")

# Adding it

action.add(
    "add(s) _ or _ for each _", letters, letters, counted, lambda a, b, n: adds((a, b), n, True)
)
action.add(
    "add(s) an amount of mana of _ equal to _",
    one_of({"that color": (CHOSEN_COLOR,), "any one color": ANY_COLOR}),
    amount,
    adds,
)
action.add("add(s) one mana of any color for each _", for_each, lambda n: adds(ANY_COLOR, n, True))
action.add(
    "add(s) one mana of any color among _",
    objects,
    lambda them: AddManaLike((), who=SUBJECT, models=them),
)
action.means(
    "add(s) one mana of any of the exiled card(s) 's colors",
    AddManaLike((), who=SUBJECT, models=ExiledWith()),
)
action.add(
    "add(s) one mana of any _ that a|an _ could produce",
    one_of({"color": ANY_COLOR, "type": tuple(MANA)}),
    singular,
    lambda kinds, group: (
        AddManaLike(kinds, who=SUBJECT, models=Each(group)) if placed(group) else None
    ),
)

action.add(
    "add one mana of any color . _ becomes that color _",
    objects,
    duration,
    lambda it, until: Seq(
        (ChooseWord("color"), adds((CHOSEN_COLOR,)), Apply((Modify(it, chosen="color"),), until))
    ),
)

more: Rule[tuple[str, ...]] = Rule()
more.add("an additional _", letters, lambda mana: (mana,))
more.means("an additional one mana of any color", ANY_COLOR)
more.means(
    "an additional two mana in any combination of colors",
    tuple(map("".join, combinations_with_replacement(ANY_COLOR, 2))),
)
more.means("an additional one mana of the chosen color", (CHOSEN_COLOR,))
more.means("one mana of any type that land|permanent|artifact [token] produced", ())


def _more(source: Things, options: tuple[str, ...]) -> MoreMana | None:
    return None if isinstance(source, Pronoun) else MoreMana(source, options)


tapping: Rule[MoreMana] = Rule()
tapping.add("whenever _ is tapped for mana , its controller adds _", tested, more, _more)
tapping.add("whenever a player taps _ for mana , that player adds _", tested, more, _more)
tapping.add(
    "whenever you tap a|an _ for mana , add _",
    singular,
    more,
    lambda group, options: _more(Any(narrowed(group, ControlledBy(YOU))), options),
)
clause.add("until end of turn , _", tapping, lambda it: Apply((it,), "end of turn"))
static.add("_", tapping, lambda it: stands((it,)))


class TappedForMana(When, frozen=True):
    def works_in(self, site: Site) -> bool:
        """One that adds mana is a mana ability, which `MoreMana` stands for (CR 605.1b)."""
        return super().works_in(site) and not any(isinstance(p, AddMana) for p in site.parts)


def _tapped(what: Things, who: Things | None = None) -> Triggers:
    return (TappedForMana("keyword", what=what, who=who, word=FOR_MANA),)


event.add("_ is tapped for mana", watched, _tapped)
event.add("_ tap(s) _ for mana", any_player, watched, lambda who, what: _tapped(what, who))

# Keeping it, and spending it


class _ManaRider(Rider, frozen=True):
    only: Filter | None = None

    def amends(self, node: Node) -> Node | None:
        if not isinstance(node, AddMana):
            return None
        if self.only:
            return structs.replace(node, only=Objects(None, (self.only,)))
        return structs.replace(node, lasts=f"end of {self.kind}")


sentence.add(
    "until end of _ , you|they don't lose this mana as steps [and phases] end",
    one_of({"turn": "turn", "combat": "combat"}),
    _ManaRider,
)
sentence.add(
    "this mana can't be spent to cast _",
    spell_kind,
    lambda kind: _ManaRider("", only=Not(AllOf((_BEING_CAST, kind)))),
)
sentence.means("you can't spend this mana to cast spells", _ManaRider("", only=Not(_BEING_CAST)))
state.add(
    "_ don't lose unspent _ mana as steps and phases end",
    any_player,
    lex.color,
    lambda who, color: (KeepsMana(who, color),),
)
spent_on.add("cast _ _", spell_kind, origins, lambda kind, place: AllOf((_BEING_CAST, kind, place)))
spent_on.add(
    "cast _ or _",
    spell_kind,
    plural,
    lambda a, b: AllOf((_BEING_CAST, AnyOf((a, it)))) if (it := uncast(b)) else None,
)
spent_on.add("activate [a|an] _ ability|abilities", ability_name, PaysFor)
spent_on.means("turn [a] permanent(s)|creature(s) face up", PaysFor("turn up"))
spent_on.means("unlock [a] door(s)", PaysFor("unlock"))
spent_on.add("foretell [a] card(s) [from your hand]", lambda: PaysFor("foretell"))

# What was spent

spell: Rule[Things] = Rule()
spell.add("_", objects, lambda it: it if unsaid(it) == THIS or isinstance(it, Pronoun) else None)
measure.add("the amount of mana spent to cast _", spell, lambda it: ManaSpent("", it))
counted.add("mana spent to cast _", spell, lambda it: ManaSpent("", it))
counted.add(
    "color(s) of mana spent to cast _",
    spell,
    lambda it: ColorsSpent("", it) if getattr(it, "noun", "") == "spell" else None,
)
simple.add("_ mana was spent to cast _", so_many, spell, lambda b, it: within(ManaSpent("", it), b))
simple.add("no mana was spent to cast _", spell, lambda it: Compared(ManaSpent("", it), "==", ZERO))
simple.add(
    "_ colors of mana were spent to cast _",
    so_many,
    spell,
    lambda b, it: within(ColorsSpent("", it), b),
)
simple.add(
    "no colored mana was spent to cast _",
    spell,
    lambda it: Compared(ColorsSpent("", it), "==", ZERO),
)


def _all_spent(mana: str, it: Things) -> Condition:
    needs = (
        Compared(ManaSpent(one, it), ">=", Num(mana.count(one))) for one in dict.fromkeys(mana)
    )
    return AllHold(tuple(needs))


simple.add(
    "_ wasn't spent to cast _", letters, spell, lambda mana, it: Negated(_all_spent(mana, it))
)
simple.add(
    "_ was spent to cast _",
    letters,
    spell,
    lambda mana, it: _all_spent(mana, it) if len({*mana}) > 1 else None,
)
simple.add("_ was cast", spell, lambda it: Matches(it, WasCast()))
simple.add("_ wasn't cast", spell, lambda it: Negated(Matches(it, WasCast())))


# Rarer ways to add it

action.add("add(s) an additional _ for each _", letters, for_each, lambda mana, n: adds((mana,), n))
action.add("add(s) _ mana of any [one] color they choose", count, lambda n: adds(ANY_COLOR, n))
action.add(
    "add(s) _ _ mana of that color _",
    just_chosen,
    count,
    Maybe(each),
    lambda _, n, per: adds((CHOSEN_COLOR,), times(n, per) if per else n),
)
action.add("add(s) x _ or x _", letters, letters, lambda a, b: adds((a, b), X()))
action.add(
    "add(s) _ mana of any one color and _ mana of any other color",
    lex.number,
    lex.number,
    lambda a, b: adds(
        tuple(dict.fromkeys("".join(sorted(x * a + y * b)) for x, y in permutations(ANY_COLOR, 2)))
    ),
)
action.add(
    "add(s) one mana of any _ [that] _ could produce",
    one_of({"color": ANY_COLOR, "type": tuple(MANA)}),
    objects,
    lambda kinds, it: (
        AddManaLike(kinds, who=SUBJECT, models=it) if isinstance(it, Pronoun) else None
    ),
)


class AddEachColor(AddManaLike, frozen=True):
    def _options(self, g: World, scope: Scope) -> list[str]:
        return ["".join(super()._options(g, scope))]

    def __str__(self) -> str:
        return f"{self.who} adds one mana of each color among {self.models}"


sentence.add(
    "for each color among _ , add one mana of that color",
    objects,
    lambda them: AddEachColor((), models=them),
)


# Added later


class MainPhase(Beginning, frozen=True):
    """Either of them."""

    def occurrences(self, g: World, events: list[Event], scope: Scope) -> list[list[Event]]:
        step = events[0].word
        one = Beginning("step", step=step, whose=self.whose)
        return one.occurrences(g, events, scope) if step in MAIN_PHASES else []


next_moment.means(
    "the beginning of your next main phase", MainPhase("step", step="main", whose=YOU)
)
