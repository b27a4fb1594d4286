"""Trigger conditions: what follows "when", "whenever" and "at"."""

from msgspec import structs

from bot.engine.events import EventKind
from bot.engine.words.amounts import Count, CountersOn, EventAmount, Plus, Times
from bot.engine.words.conditions import Compared, Matches, StillIn, TurnOf
from bot.engine.words.filters import ControlledBy, HasCounter, HasKeyword, Is, Not, Status, WasCast
from bot.engine.words.groups import Objects, Players
from bot.engine.words.node import AllHold, Condition, Num, Things
from bot.engine.words.things import THIS, YOU, Any, Both, Each, FromEvent
from bot.engine.words.triggers import Beginning, Trigger, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.conditions import several
from bot.oracle.grammar.groups import CREATURE, narrowed
from bot.oracle.grammar.nouns import zone
from bot.oracle.grammar.periods import period
from bot.oracle.grammar.references import PLANESWALKERS, others
from bot.oracle.grammar.rules import (
    Triggers,
    any_player,
    condition,
    event,
    moment,
    player,
    singular,
    tested,
    trigger,
    whose,
)
from bot.oracle.marks import SUBJECT, Said, about, here, unsaid
from bot.oracle.parser import Rule, one_of, some

# What a trigger watches for one at a time. A bare plural, as in "creatures attack", is not that.
watched: Rule[Things] = Rule()
watched.add(
    "_", tested, lambda it: None if isinstance(it, Each) and not isinstance(it, Any) else it
)
lot: Rule[Things] = Rule()
lot.add("_ one or more _", here, others, lambda at, it: Any(it.group, at) if it.plural else None)

victim: Rule[Things] = Rule()
victim.include(watched, any_player)
victim.add(
    "_ or planeswalker",
    any_player,
    lambda who: Both((who, Any(PLANESWALKERS))) if isinstance(who, Any) else None,
)
victim.means(
    "you or a planeswalker you control",
    Both((YOU, Any(narrowed(PLANESWALKERS, ControlledBy(YOU))))),
)


def when(kind: EventKind, **fields: object) -> When:
    return structs.replace(When(kind, what=SUBJECT), **fields)


DIES = when("move", origin="battlefield", dest="graveyard")
ENTERS = when("move", dest="battlefield")

# What an object does

does: Rule[When] = Rule()
does.means("enter(s)", ENTERS)
does.add("enter(s) under _ control", whose, lambda who: when("move", dest="battlefield", who=who))
does.means("enter(s) from a graveyard", when("move", origin="graveyard", dest="battlefield"))
does.means(
    "enter(s) from your graveyard", when("move", origin="graveyard", dest="battlefield", whom=YOU)
)
does.means("die(s)", DIES)
does.means("leave(s) the battlefield", when("move", origin="battlefield"))
does.means("is|are put into a graveyard from the battlefield", DIES)
does.add(
    "is|are put into _ graveyard from the battlefield",
    whose,
    lambda who: structs.replace(DIES, whom=who),
)
does.means("is|are put into a graveyard from anywhere", when("move", dest="graveyard"))
does.add(
    "is|are put into _ graveyard from anywhere",
    whose,
    lambda who: when("move", dest="graveyard", whom=who),
)
does.add(
    "is|are put into your graveyard from your _",
    zone,
    lambda origin: when("move", origin=origin, dest="graveyard", whom=YOU),
)
does.means("leave(s) your graveyard", when("move", origin="graveyard", whom=YOU))
does.means("attack(s)", when("attack"))
does.means("attacks alone", when("attack", alone=True))
does.add("attack(s) _", victim, lambda whom: when("attack", whom=whom))
does.means("attacks and isn't blocked", when("unblocked"))
does.means("block(s)", when("block", once_per="obj"))
does.add("blocks _", watched, lambda whom: when("block", whom=whom))
does.means("become(s) blocked", when("blocked"))
does.add(
    "becomes blocked by _", watched, lambda by: When("block", what=by, whom=SUBJECT, passive=True)
)
does.means("become(s) tapped", when("tap"))
does.means("become(s) untapped", when("untap"))
does.means("is turned face up", when("turn up"))
does.means("transforms into ~", when("transform"))
does.means("becomes monstrous", when("keyword", word="monstrous"))
does.means("becomes renowned", when("keyword", word="renowned"))
does.add("becomes the target of _", watched, lambda by: when("target", whom=by))
damage = one_of({"damage": "any", "combat damage": "combat", "noncombat damage": ""})


def word_of(kind: str) -> str | None:
    return None if kind == "any" else kind


does.add("deal(s) _", damage, lambda kind: when("damage", word=word_of(kind), once_per="obj"))
does.add(
    "deal(s) _ to _",
    damage,
    victim,
    lambda kind, whom: when("damage", word=word_of(kind), whom=whom),
)
is_dealt: Rule[When] = Rule()
is_dealt.add(
    "is|'re|are dealt _",
    damage,
    lambda kind: When("damage", word=word_of(kind), whom=SUBJECT, once_per="other"),
)
does.include(is_dealt)

doings: Rule[tuple[When, ...]] = some(does, "or")
doings.means("become(s) tapped or untapped", (when("tap"), when("untap")))
doings.add(
    "blocks or becomes blocked by _",
    watched,
    lambda other: (
        when("block", whom=other),
        When("block", what=other, whom=SUBJECT, passive=True),
    ),
)


def _of(subject: Things, found: tuple[When, ...]) -> Triggers | None:
    # "Blocks or becomes blocked by a creature" names the creature for both.
    if (
        len(found) == 2
        and found[0].once_per == "obj"
        and found[0].whom is None
        and found[1].kind == "block"
        and found[1].what != SUBJECT
    ):
        return None
    return tuple(about(one, subject) for one in found)


def of_lot(subject: Things, found: tuple[When, ...]) -> Triggers:
    """ "One or more" triggers once, or once for each that they damage or player they attack."""

    def for_each_victim(one: When) -> bool:
        if one.kind == "attack":
            return isinstance(one.whom, Any) and isinstance(one.whom.group, Players)
        return one.kind == "damage" and one.whom not in (None, SUBJECT)

    return tuple(
        structs.replace(about(one, subject), once_per="other" if for_each_victim(one) else "batch")
        for one in found
    )


simple: Rule[Triggers] = Rule()
simple.add("_ _", watched, doings, _of)
simple.add("_ _", lot, doings, of_lot)
simple.add("one or more counters are put on _", watched, lambda on: (When("counters", what=on),))
simple.add(
    "one or more _ counters are put on _",
    lex.counter_kind,
    watched,
    lambda kind, on: (When("counters", what=on, word=kind),),
)


def reaches(count: int, kind: str, things: Things) -> When:
    """The number of those counters on it goes from fewer to at least that many."""
    now = CountersOn(things if things == THIS else FromEvent("obj"), kind)
    before = Plus(now, Times(Num(-1), EventAmount()))
    crosses = AllHold((Compared(before, "<", Num(count)), Compared(now, ">=", Num(count))))
    return When("counters", crosses, things, word=kind)


def last_removed(kind: str, things: Things) -> When:
    return When(
        "counters",
        Matches(FromEvent("obj"), Not(HasCounter(kind))),
        things,
        word=kind,
        removed=True,
    )


simple.add(
    "the last _ counter is removed from _",
    lex.counter_kind,
    watched,
    lambda kind, it: (last_removed(kind, it),),
)


def _with_company(at: int, others: int) -> Triggers:
    attackers = Each(Objects("battlefield", (CREATURE, Status("attacking"), ControlledBy(YOU))))
    return (When("attack", Compared(Count(attackers), ">", Num(others)), what=Said(at, THIS)),)


simple.add("_ ~ and at least _ other creature(s) attack", here, lex.number, _with_company)
simple.add("you attack with _ ~ and at least _ other creature(s)", here, lex.number, _with_company)

# What a player does


def by(kind: EventKind, **fields: object) -> When:
    return structs.replace(When(kind, who=SUBJECT), **fields)


def _is_spell(things: Things) -> bool:
    if isinstance(things, Both):
        return all(map(_is_spell, things.parts))
    return unsaid(things) == THIS or any(
        getattr(part, "zone", "") == "stack" for part in things.walk()
    )


acts: Rule[When] = Rule()
acts.add("cast(s) _", watched, lambda spell: by("cast", what=spell) if _is_spell(spell) else None)
acts.add(
    "cast(s) _ from your|their|a _",
    watched,
    zone,
    lambda spell, origin: by("cast", what=spell, origin=origin) if _is_spell(spell) else None,
)
acts.add(
    "cast(s) _ your|their _ _ each turn",
    here,
    lex.ordinal,
    singular,
    lambda at, n, spell: by("cast", what=Any(spell, at), nth=n),
)
acts.add(
    "play(s) _", watched, lambda land: by("land", what=land) if Is("Land") in land.walk() else None
)
acts.means("draw(s) a card", by("draw"))
acts.add("draw(s) your|their _ card each turn", lex.ordinal, lambda n: by("draw", nth=n))
acts.add("discard(s) _", watched, lambda card: by("move", what=card, word="discard"))
acts.add("discard(s) _", lot, lambda cards: by("move", what=cards, word="discard", once_per="seat"))
acts.add(
    "sacrifice(s) _",
    watched,
    lambda it: by("move", what=it, origin="battlefield", word="sacrifice"),
)
acts.add(
    "sacrifice(s) _",
    lot,
    lambda it: by("move", what=it, origin="battlefield", word="sacrifice", once_per="seat"),
)
acts.add("cycle(s) _", watched, lambda card: by("cycle", what=card))
acts.add("cycle(s) or discard(s) _", watched, lambda card: by("move", what=card, word="discard"))
acts.add("create(s) _", watched, lambda token: by("move", what=token, word="create"))
acts.means("gain(s) life", by("gain life"))
acts.means("lose(s) life", by("lose life"))
acts.means("gain(s) life for the first time [each turn]", by("gain life", nth=1))
acts.means("lose(s) life for the first time [each turn]", by("lose life", nth=1))
acts.means("scry|scries", by("scry"))
acts.means("surveil(s)", by("surveil"))
acts.means("surveil(s) for the first time each turn", by("surveil", nth=1))
acts.means("attack(s)", by("attack", once_per="seat"))
acts.add(
    "attack(s) with _ _",
    here,
    several,
    lambda at, found: (
        by("attack", what=Any(found[0], at), once_per="seat", at_least=found[1].amount.number)
        if found[1].op == ">=" and isinstance(found[1].amount, Num)
        else None
    ),
)
acts.add(
    "activate(s) a loyalty ability of _",
    watched,
    lambda it: by("activate", what=it, word="loyalty"),
)
acts.include(is_dealt)
acts.add("become(s) the target of _", watched, lambda item: when("target", whom=item))
_NOT_FROM_HAND = Matches(FromEvent("obj"), Not(WasCast("hand")))
acts.add(
    "cast(s) _ from anywhere other than your|their hand",
    watched,
    lambda spell: by("cast", what=spell, provided=_NOT_FROM_HAND),
)


def _of_player(who: Things, found: tuple[When, ...]) -> Triggers | None:
    """In "play a land or cast a spell from exile", the land is from there too."""
    if [one.kind for one in found] == ["land", "cast"]:
        land, cast = found
        others = ("library", "graveyard", "exile", "command")
        origins = others if cast.provided == _NOT_FROM_HAND else (cast.origin,)
        if all(origins):
            played = by("move", what=land.what, dest="battlefield", word="play")
            found = (*(structs.replace(played, origin=origin) for origin in origins), cast)
    return _of(who, found)


simple.add("_ _", any_player, some(acts, "or"), _of_player)
simple.add(
    "you cast or copy _",
    watched,
    lambda spell: (When("cast", what=spell, who=YOU), When("copy", what=spell, who=YOU)),
)


simple.add(
    "_ enter(s) untapped",
    watched,
    lambda it: (
        structs.replace(
            about(ENTERS, it), provided=Matches(FromEvent("obj"), Not(Status("tapped")))
        ),
    ),
)
simple.add(
    "_ enter(s) attacking",
    watched,
    lambda it: (
        structs.replace(about(ENTERS, it), provided=Matches(FromEvent("obj"), Status("attacking"))),
    ),
)
simple.add(
    "_ attacks while saddled",
    watched,
    lambda it: (When("attack", Matches(FromEvent("obj"), HasKeyword("saddled")), it),),
)


def provided(found: Triggers, test: Condition) -> Triggers:
    return tuple(
        structs.replace(t, provided=AllHold((t.provided, test)) if t.provided else test)
        for t in found
    )


def _while(triggers: tuple[Trigger, ...], test: Condition) -> tuple[Trigger, ...]:
    """In "cycle ~ or another card while ~ is on the battlefield", that is about the other."""
    on_itself = [
        t
        for t in triggers
        if t.kind in ("cast", "cycle") and unsaid(getattr(t, "what", YOU)) == THIS
    ]
    if not (isinstance(test, StillIn) and test.zone == "battlefield"):
        on_itself = []
    return (*on_itself, *provided(tuple(t for t in triggers if t not in on_itself), test))


event.include(simple)
event.add("_ while _", simple, condition, _while)
event.add("_ during _", simple, period, provided)
event.add("_ or _", simple, simple, lambda a, b: a + b)

# Steps

step = one_of(
    {
        "upkeep(s)": "upkeep",
        "end step(s)": "end",
        "draw step": "draw",
        "precombat|first main phase": "main1",
        "postcombat main phase": "main2",
        "second main phase": "second main",
    }
)
moment.add(
    "the beginning of _ _", whose, step, lambda who, name: Beginning("step", step=name, whose=who)
)
moment.add("the beginning of each|the _", step, lambda name: Beginning("step", step=name))
moment.add(
    "the beginning of the _ of _",
    step,
    player,
    lambda name, who: Beginning("step", step=name, whose=who),
)
moment.means(
    "the beginning of combat on your turn", Beginning("step", TurnOf(YOU), "begin combat", YOU)
)
moment.means("the beginning of [each] combat", Beginning("step", step="begin combat"))
moment.means("end of combat", Beginning("step", step="end combat"))

# For delayed triggers.
next_moment: Rule[Trigger] = Rule()
next_moment.add("the beginning of the next _", step, lambda name: Beginning("step", step=name))
next_moment.add(
    "the beginning of _ next _",
    whose,
    step,
    lambda who, name: Beginning("step", step=name, whose=who),
)
next_moment.means("the beginning of the next turn 's upkeep", Beginning("step", step="upkeep"))
next_moment.means("[the] end of combat", Beginning("step", step="end combat"))

one: Rule[Triggers] = Rule()
one.add("when|whenever _", event, lambda found: found)
one.add("at _", moment, lambda only: (only,))
trigger.include(one)
trigger.add("_ and|or _", one, one, lambda a, b: a + b)
