"""Conditions and counts about what has happened this turn, or in this combat."""

from typing import NamedTuple

from msgspec import structs

from bot.engine.events import Event, EventKind
from bot.engine.state import Scope, Zone
from bot.engine.words.amounts import Count, Stat
from bot.engine.words.conditions import AnyHolds, Compared, During, Matches, Negated, TurnOf
from bot.engine.words.filters import Is, Meets, Not, Status, WasCast
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, AllHold, Condition, Filter, Group, Things, listed
from bot.engine.words.things import CURRENT, OPPONENTS, THIS, YOU, Any, Both, Each, FromEvent
from bot.engine.words.triggers import Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.amounts import counted, died
from bot.oracle.grammar.conditions import (
    AT_LEAST_ONE,
    NONE,
    Several,
    fact,
    quality,
    several,
    simple,
    so_many,
    within,
)
from bot.oracle.grammar.groups import CARD, narrowed, zones_of
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.player_triggers import activated_kind, activates
from bot.oracle.grammar.references import others
from bot.oracle.grammar.rules import Bound, any_player, bound, objects, singular, whose
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.grammar.triggers import damage, victim, watched, word_of
from bot.oracle.marks import SUBJECT, Pronoun, here
from bot.oracle.parser import Maybe, Peek, Rule, one_of


class _Deed(NamedTuple):
    """Something that a player may have done, and how often."""

    pattern: When
    times: Bound = AT_LEAST_ONE

    @property
    def done(self) -> Condition:
        return Compared(Tally(self.pattern), self.times.op, self.times.amount)


def _anywhere(group: Group) -> Things:
    """It may have moved on since."""
    return Any(Objects(None, group.parts) if isinstance(group, Objects) else group)


# What a player did to something

_VERBS = {
    "sacrifice(d)": When("move", who=SUBJECT, origin="battlefield", word="sacrifice"),
    "discard(ed)": When("move", who=SUBJECT, word="discard"),
    "create(d)": When("move", who=SUBJECT, word="create"),
    "mill(ed)": When("move", who=SUBJECT, word="mill"),
    "cycle(d)": When("cycle", who=SUBJECT),
}
_verb = one_of(_VERBS)
_deed: Rule[_Deed] = Rule()
_deed.add("_ _", _verb, several, lambda it, found: _Deed(_about(it, found[0]), found[1]))


def _about(pattern: When, group: Group) -> When:
    return structs.replace(pattern, what=_anywhere(group))


def _played(found: Several) -> _Deed | None:
    is_land = Is("Land") in found[0].walk()
    return _Deed(_about(When("land", who=SUBJECT), found[0]), found[1]) if is_land else None


def _cast_from(found: Several, zone: str) -> _Deed | None:
    pattern = When("cast", what=Any(found[0]), who=SUBJECT, origin=zone)
    return _Deed(pattern, found[1]) if zones_of(found[0]) == {"stack"} else None


_zone = one_of({"your|their hand": "hand", "a|your|their graveyard": "graveyard", "exile": "exile"})
_deed.add(
    "turn(ed) _ face up",
    several,
    lambda found: _Deed(_about(When("turn up", who=SUBJECT), found[0]), found[1]),
)
_deed.add("play(ed) _", several, _played)
_deed.add("cast _ from _", several, _zone, _cast_from)
_deed.add("drew _ card(s)", so_many, lambda times: _Deed(When("draw", who=SUBJECT), times))
_deed.add(
    "attack(ed) with _",
    several,
    lambda found: (
        None
        if found[0] == CREATURES
        else _Deed(When("attack", what=Any(found[0]), who=SUBJECT), found[1])
    ),
)
_deed.add(
    "had _ enter under your|their control",
    several,
    lambda found: _Deed(_about(When("move", who=SUBJECT, dest="battlefield"), found[0]), found[1]),
)
_counters: Rule[tuple[str | None]] = Rule()
for _words in ("a|an _ counter", "one or more _ counters"):
    _counters.add(_words, Maybe(lex.counter_kind), lambda kind: (kind,))
_deed.add(
    "put _ on _",
    _counters,
    watched,
    lambda kind, on: _Deed(When("counters", what=on, word=kind[0], by=SUBJECT)),
)
_undone: Rule[_Deed] = Rule()
_undone.add("_", _deed, lambda it: it if it.times == AT_LEAST_ONE else None)
_undone.means("attack(ed) [with a creature]", _Deed(When("attack", who=SUBJECT)))
_undone.means("lose|lost life", _Deed(When("lose life", who=SUBJECT)))
_undone.means("gain(ed) life", _Deed(When("gain life", who=SUBJECT)))

_HAVE = "['ve] [have] [has]"
_GAINED, _LOST = (_Deed(When(kind, who=SUBJECT)).done for kind in ("gain life", "lose life"))
_SCRIED, _SURVEILLED = (_Deed(When(kind, who=SUBJECT)).done for kind in ("scry", "surveil"))
fact.means(f"{_HAVE} scried this turn", _SCRIED)
fact.means(f"{_HAVE} scried or surveilled this turn", AnyHolds((_SCRIED, _SURVEILLED)))
_deed.add(
    "activate(d) a|an _ ability",
    activated_kind,
    lambda name: _Deed(activates(name)),
)
_ATTACKED_BY_YOU = Meets(_Deed(When("attack", who=YOU, whom=CURRENT)).done)
counted.means(
    "opponent(s) you attacked this turn", Count(Each(narrowed(OPPONENTS, _ATTACKED_BY_YOU)))
)
fact.add(f"{_HAVE} _ this turn", _deed, lambda it: it.done)
fact.add(f"{_HAVE} _ or _ this turn", _deed, _deed, lambda a, b: AnyHolds((a.done, b.done)))
fact.add(f"{_HAVE} _ and _ this turn", _deed, _deed, lambda a, b: AllHold((a.done, b.done)))
fact.add(
    "had _ cards put into their graveyard from anywhere this turn",
    so_many,
    lambda n: within(
        Tally(When("move", what=Any(Objects(None, (CARD,))), whom=SUBJECT, dest="graveyard")), n
    ),
)
fact.add("haven't|hasn't|didn't _ this turn", _undone, lambda it: it._replace(times=NONE).done)
fact.means(f"{_HAVE} gained or lost life this turn", AnyHolds((_GAINED, _LOST)))
fact.means(f"{_HAVE} gained and lost life this turn", AllHold((_GAINED, _LOST)))
fact.add(
    f"{_HAVE} drawn _ card this turn", so_many, lambda n: _Deed(When("draw", who=SUBJECT), n).done
)
fact.add(
    f"{_HAVE} cast both _ and _ this turn",
    several,
    several,
    lambda *both: (
        AllHold(tuple(it.done for it in found if it))
        if all(found := [_cast_from(one, "") for one in both])
        else None
    ),
)
fact.add(
    "was|were dealt _ _ this turn",
    so_many,
    damage,
    lambda n, kind: within(Tally(When("damage", whom=SUBJECT, word=word_of(kind)), True), n),
)

counted.add(
    "_ cast this turn",
    others,
    lambda it: Tally(When("cast", what=Any(it.group))) if zones_of(it.group) == {"stack"} else None,
)

# What befell something

_fate: Rule[When] = Rule()
_graveyard: Rule[When] = Rule()
_graveyard.means("a graveyard", When("move", dest="graveyard"))
_graveyard.means("graveyards", When("move", dest="graveyard"))
_graveyard.add("_ graveyard", whose, lambda who: When("move", whom=who, dest="graveyard"))
_fate.add(
    "was|were put into _ _",
    _graveyard,
    one_of({"from the battlefield": "battlefield", "from anywhere": ""}),
    lambda pattern, origin: structs.replace(pattern, origin=origin),
)
_fate.means("left the battlefield", When("move", origin="battlefield"))
_fate.means("left the battlefield under your control", When("move", who=YOU, origin="battlefield"))
_fate.means("was|were put into exile", When("move", dest="exile"))
_fate.means("attacked", When("attack"))
_fate.add(
    "died under _ control",
    whose,
    lambda who: (
        None if who == YOU else When("move", who=who, origin="battlefield", dest="graveyard")
    ),
)
_fate.add(
    "entered under _ control",
    whose,
    lambda who: None if who == YOU else When("move", who=who, dest="battlefield"),
)
_ANY_CARD = Objects(None, (CARD,))


def _befell(found: Several, fate: When) -> Condition:
    return _Deed(_about(fate, found[0]), found[1]).done


simple.add("_ _ this turn", several, _fate, _befell)
simple.add(
    "~ or another _ entered under your control this turn",
    singular,
    lambda it: (
        Compared(
            Tally(
                When(
                    "move",
                    what=Both((THIS, Any(Objects(None, it.parts)))),
                    who=YOU,
                    dest="battlefield",
                )
            ),
            ">=",
            ONE,
        )
        if isinstance(it, Objects)
        else None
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
    "_ _ controlled died this turn",
    several,
    any_player,
    lambda found, who: _befell(
        found, When("move", who=who, origin="battlefield", dest="graveyard")
    ),
)
simple.add(
    "_ entered face down under your control this turn",
    several,
    lambda found: _befell(
        (narrowed(found[0], Status("face-down")), found[1]),
        When("move", who=YOU, dest="battlefield"),
    ),
)
counted.add(
    "_ that _ this turn",
    others,
    _fate,
    lambda it, fate: (
        Tally(_about(fate, it.group)) if fate.dest == "graveyard" and not fate.who else None
    ),
)
simple.add(
    "_ left your graveyard this turn",
    several,
    lambda found: (
        None
        if found == (_ANY_CARD, AT_LEAST_ONE)
        else _befell(found, When("move", whom=YOU, origin="graveyard"))
    ),
)
simple.add(
    "_ was|were put on _ this turn",
    _counters,
    watched,
    lambda kind, on: _Deed(When("counters", what=on, word=kind[0])).done,
)
simple.add(
    "_ _ was dealt to _ this turn",
    so_many,
    damage,
    objects,
    lambda n, kind, it: within(Tally(When("damage", whom=it, word=word_of(kind)), True), n),
)


def _was_party(pattern: When) -> Filter:
    return Meets(_Deed(pattern).done)


def _dealt(kind: str, whom: Things | None) -> Filter:
    plain = structs.replace(whom, label=0) if isinstance(whom, Any) else whom
    return _was_party(When("damage", what=CURRENT, whom=plain, word=word_of(kind)))


quality.add("[has] dealt _ to _ this turn", damage, victim, _dealt)
quality.add("[has] dealt _ this turn", damage, lambda kind: _dealt(kind, None))
quality.add("didn't deal _ to _ this turn", damage, victim, lambda *it: Not(_dealt(*it)))
quality.means("didn't enter this turn", Not(Status("new this turn")))
quality.means("was blocked this turn", _was_party(When("blocked", what=CURRENT)))
suffix.add("that dealt combat damage to _ this turn", victim, lambda whom: _dealt("combat", whom))
suffix.means("that has been dealt damage this turn", _was_party(When("damage", whom=CURRENT)))
suffix.means("that didn't attack this turn", Not(_was_party(When("attack", what=CURRENT))))

# In a trigger's own condition


class FirstTime(Condition, frozen=True):
    """Whether nothing like the triggering event befell its object earlier this turn."""

    pattern: When

    def holds(self, g: World, scope: Scope) -> bool:
        event = scope.event
        if event is None:
            return False
        alike = [
            e for e in g.state.history if e.obj == event.obj and self.pattern.matches(g, e, scope)
        ]
        # Events have no ids, so the answer as it triggers is kept for when it resolves.
        return bool(scope.numbers.setdefault(_FIRST_TIME, int(len(alike) == 1)))

    def __str__(self) -> str:
        happens = structs.replace(self.pattern, what=FromEvent("obj"))
        return f"it is the first time this turn that {happens}"


_FIRST_TIME = -45
_that_one = one_of({"that creature|permanent": True, "it": True})
_in_a_trigger = Peek(lambda text, _: True if text.words[:1] == ["whenever"] else None)
simple.add(
    "it 's the first time _ _ has become tapped this turn",
    _in_a_trigger,
    _that_one,
    lambda *_: FirstTime(When("tap")),
)
simple.add(
    "it 's the first time _ _ counters have been put on _ this turn",
    _in_a_trigger,
    Maybe(lex.counter_kind),
    _that_one,
    lambda _, kind, __: FirstTime(When("counters", word=kind)),
)


def _how_it_came(origin: Zone, whom: Things | None) -> Condition:
    entered = When("move", became=FromEvent("obj"), whom=whom, origin=origin, dest="battlefield")
    was_cast = Matches(FromEvent("obj"), WasCast(origin))
    return AnyHolds((_Deed(entered).done, was_cast))


_on_entering = Peek(lambda text, at: True if "enters" in text.words[:at] else None)
_whose = one_of({"your": "your", "a": "a"})
simple.add(
    "_ _ entered from _ graveyard or you cast it from _ graveyard",
    _on_entering,
    _that_one,
    _whose,
    _whose,
    lambda _, __, a, b: _how_it_came("graveyard", YOU if a == "your" else None) if a == b else None,
)

# This combat


def this_combat(g: World) -> list[Event]:
    return g.state.history[g.state.combat.began :] if g.state.combat else []


class Fought(Filter, frozen=True):
    """Attacked or blocked in the combat that is going on, even if it has since left it."""

    kinds: tuple[EventKind, ...]

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any(e.obj == thing and e.kind in self.kinds for e in this_combat(g))

    def __str__(self) -> str:
        return f"one that did {listed(self.kinds, 'or')} in this combat"


class AttackedWith(Things, frozen=True):
    def find(self, g: World, scope: Scope) -> list[int]:
        attacks = (e for e in this_combat(g) if (e.kind, e.seat) == ("attack", scope.you))
        return [event.obj for event in attacks if event.obj]

    def __str__(self) -> str:
        return "the creatures that you attacked with in this combat"


quality.means("attacked this combat", Fought(("attack",)))
quality.means("attacked or blocked this combat", Fought(("attack", "block")))
simple.add(
    "you attacked with creatures with total power _ this combat",
    bound,
    lambda limit: within(Stat(AttackedWith(), "power"), limit),
)


class FirstCombat(Condition, frozen=True):
    def holds(self, g: World, scope: Scope) -> bool:
        earlier = g.state.history[: g.state.combat.began] if g.state.combat else []
        return not g.state.slot.extra and not any(event.kind == "attack" for event in earlier)

    def __str__(self) -> str:
        return "this is the first combat of the turn"


simple.means("it 's the first combat phase of the turn", FirstCombat())
simple.means("it 's your main phase", During(("main1", "main2"), yours=True))
simple.add("it 's not _ their turn", here, lambda at: Negated(TurnOf(Pronoun(at, "player"))))
simple.add("it isn't _ their turn", here, lambda at: Negated(TurnOf(Pronoun(at, "player"))))
simple.add("it 's _ their turn", here, lambda at: TurnOf(Pronoun(at, "player")))
simple.means("it isn't your main phase", Negated(During(("main1", "main2"), yours=True)))
