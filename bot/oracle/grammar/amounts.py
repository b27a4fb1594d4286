"""Numbers: "three", "that many", "the number of Elves you control", "for each …"."""

from typing import Literal

from bot.engine.characteristics.card_types import PERMANENT_TYPES
from bot.engine.state import Scope, Zone
from bot.engine.words.amounts import (
    ColorsSpent,
    Count,
    CountersOn,
    Devotion,
    EventAmount,
    Half,
    Life,
    NotBelowZero,
    Party,
    Plus,
    StartingLife,
    Stat,
    Times,
    TimesPaid,
    Variety,
    X,
)
from bot.engine.words.filters import ControlledBy, Op, OwnedBy
from bot.engine.words.groups import Among, Objects, Union
from bot.engine.words.node import ONE, Amount, Group, Num, Things
from bot.engine.words.things import OPPONENTS, YOU, Any, Each, ExiledWith
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import narrowed, placed, zones_of
from bot.oracle.grammar.references import each_of_both, others, this_way, verb
from bot.oracle.grammar.rules import (
    Bound,
    Noun,
    amount,
    any_player,
    bound,
    count,
    for_each,
    noun,
    objects,
    owner,
    player,
    recipient,
    singular,
    whose,
)
from bot.oracle.marks import Pronoun, ThatMany, here
from bot.oracle.parser import Maybe, Peek, Rule, one_of, some

count.add("_", lex.number, Num)
count.means("a|an", ONE)
count.means("x", X())
count.means("twice x", Times(Num(2), X()))
count.add("_ that many|much", here, ThatMany)
count.add("_ twice that many|much", here, lambda at: Times(Num(2), ThatMany(at)))
count.add("_ that many|much plus _", here, lex.number, lambda at, n: Plus(ThatMany(at), Num(n)))
count.add("x plus _", lex.number, lambda n: Plus(X(), Num(n)))


def times(first: Amount, second: Amount) -> Amount:
    if isinstance(first, Num) and first.number in (0, 1):
        return second if first.number else first
    return Times(first, second)


def died(group: Group, who: Things | None = None) -> Amount:
    return Tally(When("move", what=Any(group), who=who, origin="battlefield", dest="graveyard"))


def cast(group: Group, who: Things) -> Amount | None:
    return Tally(When("cast", what=Any(group), who=who)) if zones_of(group) == {"stack"} else None


def _exiled_with_this(it: Noun) -> Amount | None:
    if not isinstance(it.group, Objects) or it.group.zone:
        return None
    return Count(Each(Among(ExiledWith(), it.group.parts)))


_TAKEN_FROM = {"discard": "hand", "sacrifice": "battlefield"}
_SPENT: tuple[Zone, ...] = ("exile", "graveyard")

# What can be counted, in the singular or the plural.
counted: Rule[Amount] = Rule()
counted.add(
    "_ _", here, others, lambda at, it: Count(Each(it.group, at)) if placed(it.group) else None
)
counted.add("_ counter(s) on _", lex.counter_kind, objects, lambda kind, on: CountersOn(on, kind))
counted.add("counter(s) on _", objects, CountersOn)
counted.add(
    "_ counter(s) _ have|has", lex.counter_kind, player, lambda kind, who: CountersOn(who, kind)
)
counted.add("_ that died this turn", others, lambda it: died(it.group))
counted.add("_ that died under your control this turn", others, lambda it: died(it.group, YOU))
counted.add("_ you 've cast this turn", others, lambda it: cast(it.group, YOU))
counted.means("card(s) you 've drawn this turn", Tally(When("draw", who=YOU)))
counted.means("opponent(s) [you have]", Count(Each(OPPONENTS)))
counted.means("creature(s) in your party", Party())
counted.add("time(s) _ was kicked", lex.itself, lambda _: TimesPaid("kicker"))
counted.add(
    "_ _ _ this way",
    here,
    noun,
    verb,
    lambda at, it, done: (those := this_way(at, it.group, done)) and Count(those),
)
counted.add(
    "_ _ counter(s) removed this way",
    here,
    Maybe(lex.counter_kind),
    lambda at, kind: ThatMany(at, f"remove {kind or ''}"),
)
counted.add(
    "_ _ you controlled that was|were _ this way",
    here,
    noun,
    verb,
    lambda at, it, done: (
        (those := this_way(at, narrowed(it.group, ControlledBy(YOU)), done)) and Count(those)
    ),
)
counted.add("of _", objects, lambda them: Count(them) if isinstance(them, Pronoun) else None)
Varies = Literal["card types", "basic land types", "colors"]
varies: Rule[Varies] = one_of(
    {"card type(s)": "card types", "basic land type(s)": "basic land types", "color(s)": "colors"}
)
counted.add("_ among _", varies, objects, Variety)


def _either_kind(first: Noun, second: Noun) -> Amount | None:
    """ "For each Aura and Equipment attached to it"."""
    each = None if first.plural else each_of_both(0, first.group, second.group)
    return each and Count(each)


counted.add("_ and _", noun, noun, _either_kind)
for_each.include(counted)
for_each.add("_ and each _", counted, counted, Plus)
for_each.add(
    "1 life _ gained this turn", player, lambda who: Tally(When("gain life", who=who), total=True)
)

measure: Rule[Amount] = Rule()
measure.add("the [total] number of _", counted, lambda it: it)
measure.add("_ _", owner, lex.stat, Stat)
measure.add("the _ of _", lex.stat, objects, lambda name, it: Stat(it, name))
measure.add("the total _ of _", lex.stat, objects, lambda name, it: Stat(it, name))
measure.add(
    "the greatest|highest _ among _", lex.stat, objects, lambda name, it: Stat(it, name, "greatest")
)
measure.add("_ life total", whose, lambda who: None if isinstance(who, Any) else Life(who))
measure.means("your starting life total", StartingLife())
measure.add("your devotion to _", some(lex.color, "and"), lambda colors: Devotion("".join(colors)))
measure.add(
    "the [total] amount of life _ ['ve] [have] gained this turn",
    any_player,
    lambda who: Tally(When("gain life", who=who), total=True),
)
measure.add(
    "the [total] amount of life _ ['ve] [have] lost this turn",
    any_player,
    lambda who: Tally(When("lose life", who=who), total=True),
)
measure.add("_ the [total] life lost this way", here, lambda at: ThatMany(at, "lose"))
measure.add("_ the damage dealt this way", here, lambda at: ThatMany(at, "damage"))

amount.include(measure)
amount.add("_", count, lambda it: it)
amount.add("twice _", measure, lambda it: Times(Num(2), it))
amount.add("_ times _", lex.number, measure, lambda n, it: Times(Num(n), it))
amount.add("_ plus _", lex.number, measure, lambda n, it: Plus(Num(n), it))
amount.add("_ plus _", measure, amount, Plus)
amount.add("_ minus _", measure, amount, lambda a, b: Plus(a, Times(Num(-1), b)))
amount.add("_ minus _", lex.number, measure, lambda n, it: Plus(Num(n), Times(Num(-1), it)))
rounded = one_of({", rounded up": True, ", rounded down": False})
amount.add("half _ _", amount, rounded, Half)

bound.add("_", count, lambda n: Bound("==", n))
compared: Rule[Bound] = Rule()
bound.include(compared)
compared.add("exactly _", count, lambda n: Bound("==", n))
compared.add("_ or greater|more", count, lambda n: Bound(">=", n))
compared.add("_ or less|fewer", count, lambda n: Bound("<=", n))
compared.add("at least _", count, lambda n: Bound(">=", n))
comparison: Rule[Op] = one_of(
    {
        "less|fewer than": "<",
        "greater|more than": ">",
        "equal to": "==",
        "less than or equal to": "<=",
        "greater than or equal to": ">=",
        "equal to or less than": "<=",
        "equal to or greater than": ">=",
    }
)
compared.add("_ _", comparison, amount, Bound)


def cards_in(zone: Zone, who: Things) -> Amount:
    return Count(Each(Objects(zone, (OwnedBy(who),))))


counted.add(
    "_ you 've cast before it this turn",
    noun,
    lambda it: Tally(When("cast", what=Any(it.group), who=YOU), before=True),
)
counted.means("spell cast before it this turn", Tally(When("cast"), before=True))
counted.add("[different] mana value(s) among _", objects, lambda them: Variety("mana values", them))
counted.add("different power(s) among _", objects, lambda them: Variety("powers", them))
counted.add(
    "_ beyond the first",
    singular,
    lambda group: NotBelowZero(Plus(Count(Each(group)), Num(-1))) if placed(group) else None,
)
counted.add("color(s) of mana spent to cast _", lex.itself, lambda _: ColorsSpent())
measure.means("the life you 've lost this turn", Tally(When("lose life", who=YOU), total=True))
measure.means("the life you 've gained this turn", Tally(When("gain life", who=YOU), total=True))
measure.means("the total life lost by all players this turn", Tally(When("lose life"), total=True))
counted.add(
    "_ you attacked with this turn",
    singular,
    lambda group: Tally(When("attack", what=Any(group), who=YOU)),
)
counted.add(
    "_ you own in exile and in your graveyard",
    noun,
    lambda it: (
        Count(Each(Union(tuple(Objects(zone, (*it.group.parts, OwnedBy(YOU))) for zone in _SPENT))))
        if isinstance(it.group, Objects) and not it.group.zone
        else None
    ),
)
count.add("_ times x", lex.number, lambda n: Times(Num(n), X()))
count.add("_ that amount of", here, ThatMany)
counted.add("of _ colors", owner, lambda it: Variety("colors", it))
counted.add(
    "differently named _",
    others,
    lambda it: Variety("names", Each(it.group)) if placed(it.group) else None,
)
counted.add("_ exiled with ~", others, _exiled_with_this)
counted.add(
    "_ you 've _ this turn",
    others,
    one_of({"discarded": "discard", "sacrificed": "sacrifice"}),
    lambda it, how: Tally(
        When("move", what=Any(it.group), who=YOU, word=how, origin=_TAKEN_FROM[how])
    ),
)
measure.add("_ loyalty", owner, lambda it: CountersOn(it, "loyalty"))
measure.add("_ their total _", here, lex.stat, lambda at, name: Stat(Pronoun(at, "them"), name))
measure.add(
    "the [amount of] damage [already] dealt to _ [so far] this turn",
    recipient,
    lambda it: Tally(When("damage", whom=it), total=True),
)
scrying = Peek(lambda text, _: True if text.words[:3] == ["whenever", "you", "scry"] else None)
counted.add("_ card(s) looked at while scrying this way", scrying, lambda _: EventAmount())
measure.add(
    "the greatest power and/or toughness among _",
    objects,
    lambda them: Plus(
        power := Stat(them, "power", "greatest"),
        NotBelowZero(Plus(Stat(them, "toughness", "greatest"), Times(Num(-1), power))),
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
