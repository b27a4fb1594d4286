"""What follows "if", "unless" and "as long as"."""

from collections.abc import Callable
from typing import Literal

from bot.engine.events import EventKind
from bot.engine.words.amounts import (
    Count,
    CountersOn,
    Life,
    ManaSpent,
    Party,
    Plus,
    SpellsLastTurn,
    StartingLife,
    Stat,
    Variety,
    X,
)
from bot.engine.words.conditions import (
    AnyHolds,
    Compared,
    ForSome,
    Matches,
    Negated,
    StillIn,
    TurnOf,
)
from bot.engine.words.filters import (
    AllOf,
    AnyOf,
    Called,
    CastWith,
    Colored,
    ControlledBy,
    HasCounter,
    HasKeyword,
    InCombatWith,
    Not,
    OwnedBy,
    Same,
    Status,
    Targeting,
    WasCast,
)
from bot.engine.words.groups import Objects
from bot.engine.words.node import (
    ONE,
    ZERO,
    AllHold,
    Amount,
    Condition,
    Filter,
    Group,
    Num,
    Things,
    holds_a,
)
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, Each
from bot.engine.words.triggers import Tally, When
from bot.oracle.grammar import amounts
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.groups import compare, happened, narrowed, placed, zones_of
from bot.oracle.grammar.nouns import zone
from bot.oracle.grammar.references import others, this_way, verb
from bot.oracle.grammar.rules import (
    Bound,
    any_player,
    bound,
    condition,
    count,
    described,
    noun,
    objects,
    owner,
    plural,
    singular,
    tested,
)
from bot.oracle.grammar.suffixes import ATTACKING_ALONE, against, keyword_name
from bot.oracle.marks import SUBJECT, Pronoun, Said, about, here, unsaid
from bot.oracle.parser import Peek, Rule, one_of, series

AT_LEAST_ONE, NONE = Bound(">=", ONE), Bound("==", ZERO)
OPPONENTS_TURN = TurnOf(Any(OPPONENTS))


def within(number: Amount | None, limit: Bound) -> Condition | None:
    return number and Compared(number, limit.op, limit.amount)


def _there_are(group: Group, limit: Bound) -> Condition | None:
    return within(Count(Each(group)), limit) if placed(group) else None


# So many of a kind. A bare number means at least that many, as in "you control a Forest".
Several = tuple[Group, Bound]
several: Rule[Several] = Rule()
so_many: Rule[Bound] = Rule()
so_many.add("_", count, lambda n: Bound(">=", n))
so_many.include(amounts.compared)
several.add("_ _", so_many, others, lambda limit, it: (it.group, limit))
several.add("another _", singular, lambda group: (narrowed(group, Not(Same(THIS))), AT_LEAST_ONE))
several.add("no _", others, lambda it: (it.group, NONE))

simple: Rule[Condition] = Rule()

# About a player


def _of_player(who: Things, fact: Condition) -> Condition:
    """ "An opponent controls three …" is about one opponent, not all of them together."""
    if isinstance(who, Any) and who.label:
        return ForSome(Any(who.group), about(fact, CURRENT))
    if isinstance(who, Each) and not isinstance(who, Any):
        return Negated(ForSome(Any(who.group), Negated(about(fact, CURRENT))))
    return about(fact, who)


def _controls(found: Several) -> Condition | None:
    return _there_are(narrowed(found[0], ControlledBy(SUBJECT)), found[1])


def _did(kind: EventKind, limit: Bound = AT_LEAST_ONE, total: bool = False) -> Condition | None:
    return within(Tally(When(kind, who=SUBJECT), total), limit)


def _joined(
    kind: Callable[[tuple[Condition, ...]], Condition], found: tuple[Several, ...]
) -> Condition | None:
    parts = [_controls(one) for one in found]
    return kind(tuple(part for part in parts if part)) if all(parts) else None


fact: Rule[Condition] = Rule()
fact.add("control(s) _", several, _controls)
fact.add("control(s) _", series(several, "and"), lambda found: _joined(AllHold, found))
fact.add("control(s) _", series(several, "or"), lambda found: _joined(AnyHolds, found))
fact.add("don't|doesn't control _", several, lambda found: (it := _controls(found)) and Negated(it))
fact.add(
    "control(s) more _ than you [do]",
    noun,
    lambda it: (
        Compared(
            Count(Each(narrowed(it.group, ControlledBy(SUBJECT)))),
            ">",
            Count(Each(narrowed(it.group, ControlledBy(YOU)))),
        )
        if placed(it.group)
        else None
    ),
)
fact.add("has|have _ life", bound, lambda limit: within(Life(SUBJECT), limit))
fact.means("has|have more life than you [do]", Compared(Life(SUBJECT), ">", Life(YOU)))
fact.add(
    "has|have _ card(s) in hand", so_many, lambda b: within(amounts.cards_in("hand", SUBJECT), b)
)
fact.add("has|have no cards in hand", lambda: within(amounts.cards_in("hand", SUBJECT), NONE))
fact.add(
    "has|have _ _ counters",
    so_many,
    lex.counter_kind,
    lambda b, kind: within(CountersOn(SUBJECT, kind), b),
)
fact.add(
    "has|have _",
    several,
    lambda found: (
        _there_are(*found)
        if zones_of(found[0]) == {"graveyard"} and not holds_a(found[0], Pronoun)
        else None
    ),
)
fact.add(
    "has|have _ cards in their graveyard",
    so_many,
    lambda b: within(amounts.cards_in("graveyard", SUBJECT), b),
)
fact.means(
    "has|have more cards in hand than you [do]",
    Compared(amounts.cards_in("hand", SUBJECT), ">", amounts.cards_in("hand", YOU)),
)
fact.means("have a full party", Compared(Party(), "==", Num(4)))
fact.add("['ve] [have] [has] attacked [with a creature] this turn", lambda: _did("attack"))
fact.add("attacked with _ creatures this turn", so_many, lambda limit: _did("attack", limit))
fact.add("['ve] [have] [has] gained life this turn", lambda: _did("gain life"))
fact.add("['ve] [have] [has] lost life this turn", lambda: _did("lose life"))
fact.add(
    "['ve] [have] [has] gained _ life this turn",
    so_many,
    lambda b: _did("gain life", b, total=True),
)
fact.add(
    "['ve] [have] [has] lost _ life this turn", so_many, lambda b: _did("lose life", b, total=True)
)
fact.add("['ve] [have] [has] drawn _ cards this turn", so_many, lambda limit: _did("draw", limit))
fact.add("['ve] [have] surveilled this turn", lambda: _did("surveil"))
fact.add(
    "['ve] [have] [has] cast _ this turn",
    several,
    lambda found: within(amounts.cast(found[0], SUBJECT), found[1]),
)
fact.add(
    "haven't|didn't cast _ this turn",
    several,
    lambda found: (
        within(amounts.cast(found[0], SUBJECT), NONE) if found[1] == AT_LEAST_ONE else None
    ),
)
fact.add(
    "was|were dealt damage this turn",
    lambda: within(Tally(When("damage", whom=SUBJECT)), AT_LEAST_ONE),
)
fact.add(
    "control(s) _",
    objects,
    lambda it: Matches(it, ControlledBy(SUBJECT)) if isinstance(it, Pronoun | Said) else None,
)
fact.add(
    "control(s) _ named _",
    plural,
    series(lex.name, "and"),
    lambda group, names: _joined(
        AllHold, tuple((narrowed(group, Called(name)), AT_LEAST_ONE) for name in names)
    ),
)
simple.add("_ _", any_player, fact, _of_player)
simple.add("no opponent _", fact, lambda it: Negated(ForSome(Any(OPPONENTS), about(it, CURRENT))))

# About an object

quality: Rule[Filter] = Rule()
quality.add("is|'s|was|are _", described, lambda part: part)
quality.add(
    "is _ and _",
    lex.color,
    one_of({"untapped": Not(Status("tapped")), "tapped": Status("tapped")}),
    lambda color, status: AllOf((Colored(color), status)),
)
quality.add("isn't|wasn't _", described, Not)
quality.add("is|'s not _", described, Not)
quality.means("is|'s monstrous", Status("monstrous"))
quality.means("is|'s renowned", Status("renowned"))
quality.means("is|'s saddled", HasKeyword("saddled"))
quality.means("is|'s attached to a creature", Status("attached"))
quality.add("has|had _", keyword_name, HasKeyword)
quality.add(
    "has|had _", series(keyword_name, "or"), lambda words: AnyOf(tuple(map(HasKeyword, words)))
)
quality.add("doesn't|didn't have _", keyword_name, lambda word: Not(HasKeyword(word)))
quality.add("has|had _ _", lex.stat, bound, compare)
quality.add("has|had a|an _ counter on it", lex.counter_kind, HasCounter)
quality.means("has|had a counter on it", HasCounter())
quality.means("has|had [one or more] counters on it", HasCounter())
quality.add("has|had no _ counters on it", lex.counter_kind, lambda kind: Not(HasCounter(kind)))
quality.add("has _", against, lambda part: part)
quality.means("is|'s attacking alone", ATTACKING_ALONE)
quality.add("targets _", tested, Targeting)
quality.means("attacked this turn", happened("attack", "what"))
quality.means("didn't attack this turn", Not(happened("attack", "what")))
quality.means("was dealt damage this turn", happened("damage", "whom"))
quality.means("entered this turn", Status("new this turn"))
quality.means("was cast from a|your graveyard", WasCast("graveyard"))
quality.means("was cast from exile", WasCast("exile"))
simple.add(
    "_ _", objects, quality, lambda it, part: None if isinstance(it, Each) else Matches(it, part)
)
simple.add(
    "_ has|had _ _ counters on it",
    objects,
    so_many,
    lex.counter_kind,
    lambda it, b, kind: within(CountersOn(it, kind), b),
)
simple.add("_ is on the battlefield", objects, lambda it: StillIn(it, "battlefield"))
simple.add("_ is in your graveyard", objects, lambda it: StillIn(it, "graveyard"))
simple.add("you cast _ from your hand", objects, lambda it: Matches(it, WasCast("hand")))
simple.add(
    "you cast _",
    objects,
    lambda it: Matches(it, WasCast()) if not isinstance(it, Each) else None,
)
simple.add("you cast ~ during your main phase", lambda: Matches(THIS, WasCast(in_main_phase=True)))
simple.add(
    "you control|controlled _",
    objects,
    lambda it: (
        Matches(it, ControlledBy(YOU)) if isinstance(it, Pronoun) or unsaid(it) == THIS else None
    ),
)
simple.add(
    "_ was spent to cast _",
    lex.mana,
    lex.itself,
    lambda mana, _: (
        within(ManaSpent(mana[1]), Bound(">=", Num(len(mana) // 3)))
        if len(set(mana)) == 3 and mana[1] in "WUBRGC"
        else None
    ),
)
simple.add(
    "at least _ _ mana was spent to cast _",
    lex.number,
    lex.color,
    lex.itself,
    lambda n, color, _: within(ManaSpent(color), Bound(">=", Num(n))),
)

_DIFFERENT: Rule[Literal["names", "powers"]] = one_of({"names": "names", "powers": "powers"})

# About the game

simple.add("there is|are|'s _", several, lambda found: _there_are(*found))
simple.add(
    "_ is|are in your graveyard",
    several,
    lambda found: (
        _there_are(Objects("graveyard", (*found[0].parts, OwnedBy(YOU))), found[1])
        if isinstance(found[0], Objects) and not found[0].zone
        else None
    ),
)
simple.add("_ is|are on the battlefield", several, lambda found: _there_are(*found))
simple.add(
    "_ are attacking",
    several,
    lambda found: _there_are(narrowed(found[0], Status("attacking")), found[1]),
)
simple.add(
    "there are _ _",
    bound,
    amounts.counted,
    lambda b, n: None if isinstance(n, Count) else within(n, b),
)
simple.add(
    "there are no _", amounts.counted, lambda n: None if isinstance(n, Count) else within(n, NONE)
)
simple.add("_ is|was _", amounts.measure, bound, within)
simple.add(
    "_ has|have _",
    several,
    keyword_name,
    lambda found, word: _there_are(narrowed(found[0], HasKeyword(word)), found[1]),
)
simple.add(
    "your _ has _ cards in it",
    zone,
    so_many,
    lambda where, limit: within(amounts.cards_in(where, YOU), limit),
)
simple.add("x is _", bound, lambda limit: within(X(), limit))
simple.add(
    "_ have total _ _", objects, lex.stat, bound, lambda them, name, b: within(Stat(them, name), b)
)
simple.add("_ died this turn", several, lambda found: within(amounts.died(found[0]), found[1]))
simple.add(
    "_ died under your control this turn",
    several,
    lambda found: within(amounts.died(found[0], YOU), found[1]),
)
simple.add(
    "_ entered under your control this turn",
    several,
    lambda found: (
        within(
            Tally(
                When("move", what=Any(Objects(None, found[0].parts)), who=YOU, dest="battlefield")
            ),
            found[1],
        )
        if isinstance(found[0], Objects)
        else None
    ),
)
simple.add(
    "a permanent you controlled left the battlefield this turn",
    lambda: within(Tally(When("move", who=YOU, origin="battlefield")), AT_LEAST_ONE),
)
simple.add(
    "_ _ is|was|are|were _ this way",
    here,
    several,
    verb,
    lambda at, found, done: (
        (those := this_way(at, found[0], done)) and within(Count(those), found[1])
    ),
)
_OTHERS = {"player", "players", "opponent", "opponents", "controller", "owner"}
alone = Peek(lambda text, _: text.vocabulary.isdisjoint(_OTHERS))


def _you_did(at: int, by_you: bool, done: str, found: Several) -> Condition | None:
    """Who did it is not recorded, but some things a player does only to their own cards."""
    group, how_many = found
    if done in ("sacrifice", "discard", "draw", "mill"):
        group = narrowed(group, ControlledBy(YOU))
    elif not by_you:
        return None
    those = this_way(at, group, done)
    return those and within(Count(those), how_many)


simple.add("_ _ you _ _ this way", here, alone, verb, several, _you_did)
simple.means("it 's your turn", TurnOf(YOU))
simple.means("it 's not your turn", Negated(TurnOf(YOU)))
simple.means("it 's an opponent 's turn", OPPONENTS_TURN)
simple.means("no spells were cast last turn", Compared(SpellsLastTurn(), "==", ZERO))
simple.add(
    "a player cast _ spells last turn",
    bound,
    lambda b: within(SpellsLastTurn(), b) if b.op == ">=" else None,
)

way = one_of({w: w for w in "dash evoke blitz spectacle madness offspring".split()})
way.means("additional", "additional")
simple.add("_ _ cost was paid", owner, way, lambda it, name: Matches(it, CastWith(name)))
simple.add(
    "_ are blocking _",
    several,
    objects,
    lambda found, it: _there_are(narrowed(found[0], InCombatWith("blocking", it)), found[1]),
)
for template in (
    "you have at least _ life more than your starting life total",
    "your life total is at least _ greater than your starting life total",
):
    simple.add(template, count, lambda n: Compared(Life(YOU), ">=", Plus(StartingLife(), n)))
simple.add(
    "at least _ mana of the same color was spent to cast _",
    lex.number,
    lex.itself,
    lambda n, _: AnyHolds(tuple(Compared(ManaSpent(c), ">=", Num(n)) for c in "WUBRG")),
)
simple.add(
    "you control _ with different _",
    several,
    _DIFFERENT,
    lambda found, what: (
        within(Variety(what, Each(narrowed(found[0], ControlledBy(YOU)))), found[1])
        if placed(found[0])
        else None
    ),
)
DESCENTS = Tally(
    When(
        "move",
        what=Any(Objects(None, (Status("permanent"), Not(Status("token"))))),
        whom=YOU,
        dest="graveyard",
    )
)
simple.means("you descended this turn", Compared(DESCENTS, ">=", ONE))
amounts.counted.means("time(s) you descended this turn", DESCENTS)
simple.means(
    "you 've been attacked this step", Compared(Tally(When("attack", whom=YOU)), ">=", ONE)
)
simple.add(
    "a permanent was put into your hand from the battlefield this turn",
    lambda: within(Tally(When("move", whom=YOU, origin="battlefield", dest="hand")), AT_LEAST_ONE),
)
simple.add(
    "_ is|are attacking you",
    several,
    lambda found: _there_are(narrowed(found[0], InCombatWith("attacking", YOU)), found[1]),
)
simple.add(
    "a|one [or more] card(s) left your graveyard this turn",
    lambda: within(Tally(When("move", whom=YOU, origin="graveyard")), AT_LEAST_ONE),
)
quality.means("was bargained", CastWith("bargain"))
quality.means(
    "attacked or blocked this turn", AnyOf((happened("attack", "what"), happened("block", "what")))
)
quality.means("was cast from your hand", WasCast("hand"))
quality.means(
    "was cast from anywhere other than your hand",
    AllOf((WasCast(), Not(WasCast("hand")))),
)

condition.include(simple)
condition.add("_ and _", simple, simple, lambda a, b: AllHold((a, b)))
condition.add("_ or [if] _", simple, simple, lambda a, b: AnyHolds((a, b)))
quality.means("isn't saddled", Not(HasKeyword("saddled")))
quality.means("escaped", CastWith("escape"))
