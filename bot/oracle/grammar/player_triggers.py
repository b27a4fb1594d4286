"""More of what a player does that triggers: putting counters, tapping, activating, attacking."""

from typing import Literal

from bot.engine.characteristics.card_types import LAND_TYPES
from bot.engine.costs.payment import activation_of
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import Compared, Matches, TurnOf
from bot.engine.words.filters import CastWith, ControlledBy, Is, Not, Same, Status
from bot.engine.words.groups import Objects
from bot.engine.words.node import ONE, Condition, Group, Num, Things
from bot.engine.words.things import OPPONENTS, THIS, YOU, Active, Any, Both, Each, FromEvent
from bot.engine.words.triggers import Beginning, Tally, Trigger, When
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.conditions import several, way
from bot.oracle.grammar.groups import CREATURE, SPELL, narrowed
from bot.oracle.grammar.references import PLANESWALKERS, any_one
from bot.oracle.grammar.rules import Bound, Triggers, any_player, moment, singular, trigger, whose
from bot.oracle.grammar.triggers import acts, by, lot, simple, watched
from bot.oracle.marks import SUBJECT, Said, about, here
from bot.oracle.parser import Maybe, Rule, one_of

# Counters and tapping

_kind = Maybe(lex.counter_kind)
simple.add(
    "_ put(s) one or more _ counters on _",
    any_player,
    _kind,
    watched,
    lambda who, kind, on: (When("counters", what=on, word=kind, by=who),),
)
simple.add(
    "_ put(s) one or more _ counters on _",
    any_player,
    _kind,
    lot,
    lambda who, kind, on: (When("counters", what=on, word=kind, by=who, once_per="batch"),),
)
simple.add(
    "_ put(s) a|an _ counter on _",
    any_player,
    _kind,
    watched,
    lambda who, kind, on: (When("counters", what=on, word=kind, by=who, one_by_one=True),),
)
simple.means("you get one or more {e}", (When("counters", what=YOU, word="energy"),))
_UNTAPPED = Not(Status("tapped"))


def _taps(who: Things, what: Things, once_per: Literal["", "batch"] = "") -> Triggers | None:
    """By the time it triggers, the "untapped creature" is tapped."""
    if not isinstance(what, Any) or not isinstance(what.group, Objects):
        return None
    parts = tuple(part for part in what.group.parts if part != _UNTAPPED)
    tapped = Any(Objects(what.group.zone, parts), what.label)
    return (
        (When("tap", what=tapped, by=who, once_per=once_per),) if _UNTAPPED in what.walk() else None
    )


simple.add("_ tap(s) _", any_player, watched, _taps)
simple.add("_ tap(s) _", any_player, lot, lambda who, what: _taps(who, what, "batch"))

# One object for two verbs


def _either(who: Things, *events: When) -> Triggers:
    return tuple(about(one, who) for one in events)


simple.add(
    "_ gain(s) or lose(s) life",
    any_player,
    lambda who: _either(who, by("gain life"), by("lose life")),
)
simple.add(
    "_ create(s) or sacrifice(s) _",
    any_player,
    watched,
    lambda who, it: _either(
        who,
        by("move", what=it, word="create"),
        by("move", what=it, origin="battlefield", word="sacrifice"),
    ),
)
simple.add(
    "_ cast(s) or cycle(s) _",
    any_player,
    watched,
    lambda who, it: _either(who, by("cast", what=it), by("cycle", what=it)),
)
simple.add(
    "_ casts or copies _",
    any_player,
    watched,
    lambda who, it: _either(who, by("cast", what=it), by("copy", what=it)),
)

# Cards

acts.add("mill(s) _", watched, lambda card: by("move", what=card, word="mill"))
acts.add("mill(s) _", lot, lambda cards: by("move", what=cards, word="mill", once_per="seat"))
acts.add(
    "cast(s) _ your _ _ during each opponent 's turn",
    here,
    lex.ordinal,
    singular,
    lambda at, n, spell: by("cast", what=Any(spell, at), nth=n, provided=TurnOf(Any(OPPONENTS))),
)
acts.add(
    "cast(s) _ for its _ cost",
    watched,
    way,
    lambda spell, name: by("cast", what=spell, provided=Matches(FromEvent("obj"), CastWith(name))),
)
acts.add(
    "cycle(s) or discard(s) _",
    lot,
    lambda cards: by("move", what=cards, word="discard", once_per="seat"),
)
acts.add("copy|copies _", watched, lambda spell: by("copy", what=spell))
acts.add("cast(s) _ from exile", watched, lambda spell: by("cast", what=spell, origin="exile"))
acts.add(
    "play(s) _ from exile",
    watched,
    lambda land: (
        by("move", what=land, origin="exile", dest="battlefield", word="play")
        if Is("Land") in land.walk()
        else None
    ),
)
acts.add(
    "play(s) _ an|a _",
    here,
    lex.subtype,
    lambda at, kind: (
        by("land", what=Any(Objects("battlefield", (Is(kind),)), at))
        if kind in LAND_TYPES
        else None
    ),
)
simple.add(
    "_ play(s) a card _",
    any_player,
    Maybe(one_of({"from exile": "exile"})),
    lambda who, zone: _either(
        who, by("cast", origin=zone or ""), by("move", origin=zone or "", word="play")
    ),
)
acts.add("create(s) _", lot, lambda made: by("move", what=made, word="create", once_per="seat"))
acts.add("draw(s) your|their _ card in a turn", lex.ordinal, lambda n: by("draw", nth=n))
simple.add(
    "_ draw(s) your|their _ or _ card each turn",
    any_player,
    lex.ordinal,
    lex.ordinal,
    lambda who, a, b: _either(who, by("draw", nth=a), by("draw", nth=b)),
)
_CAST_BEFORE = Compared(Tally(When("cast", who=FromEvent("seat")), before=True), ">=", ONE)
acts.add(
    "cast(s) _ a spell other than your|their first spell each turn",
    here,
    lambda at: by("cast", what=Any(Objects("stack", (SPELL,)), at), provided=_CAST_BEFORE),
)
acts.means("shuffle(s) your|their library", by("shuffle"))
acts.means("search(es) your|their library", by("keyword", word="search"))
acts.means("proliferate(s)", by("keyword", word="proliferate"))
acts.means("lose(s) the game", by("out"))
acts.add(
    "put(s) _ onto the battlefield", watched, lambda it: by("move", what=it, dest="battlefield")
)

acts.means("win(s) a coin flip", by("keyword", word="win a flip"))
acts.means("lose(s) a coin flip", by("keyword", word="lose a flip"))
simple.add(
    "a spell or ability _ control(s) causes you to discard _",
    any_player,
    watched,
    lambda who, card: (When("move", what=card, who=YOU, word="discard", by=who),),
)
simple.add(
    "a spell or ability _ control(s) counters a spell",
    any_player,
    lambda who: (When("move", origin="stack", word="counter", by=who),),
)
simple.add(
    "the _ _ _ of a turn is cast",
    lex.ordinal,
    here,
    singular,
    lambda n, at, spell: (
        When("cast", Compared(Tally(When("cast", what=Any(spell))), "==", Num(n)), Any(spell, at)),
    ),
)

# Activating. A mana ability is no event, so the words have to leave those out.

activated_kind = one_of({"ninjutsu": "ninjutsu", "equip": "equip", "cycling": "cycling"})
_NOT_FOR_MANA = "that isn't a mana ability"
MAY_MAKE_MANA: set[str] = set()  # kinds of once-only ability


def activates(name: str, who: Things = SUBJECT, what: Things | None = None) -> When:
    if name in MAY_MAKE_MANA:
        return When("keyword", what=what, who=who, word=activation_of(name))
    return When("activate", what=what, who=who, word=name)


acts.add("activate(s) a|an _ ability", activated_kind, activates)
acts.means(f"activate(s) an ability {_NOT_FOR_MANA}", by("activate"))
acts.add(
    f"activate(s) an ability of _ {_NOT_FOR_MANA}", watched, lambda it: by("activate", what=it)
)
acts.add(
    "activate(s) an ability of _ , if it isn't a mana ability",
    watched,
    lambda it: by("activate", what=it),
)
simple.add(
    "an ability of _ is activated , if it isn't a mana ability",
    watched,
    lambda it: (When("activate", what=it),),
)

# Attacking

_YOUR_ATTACKERS = Objects("battlefield", (CREATURE, Status("attacking"), ControlledBy(YOU)))
_defender: Rule[Things] = Rule()
_defender.add(
    "_", any_player, lambda who: who if who == YOU or isinstance(who, Any | Said) else None
)
acts.add("attack(s) _", _defender, lambda whom: by("attack", whom=whom, once_per="other"))
acts.add(
    "attack(s) _ with _",
    _defender,
    lot,
    lambda whom, what: by("attack", what=what, whom=whom, once_per="other"),
)
_walker: Rule[Things] = Rule()
_walker.add("_", any_one, lambda it: it if Is("Planeswalker") in it.walk() else None)
_walker.add(
    "_ or planeswalker",
    any_player,
    lambda who: Both((who, Any(PLANESWALKERS))) if isinstance(who, Any) else None,
)
acts.add(
    "attack(s) _ with _",
    _walker,
    lot,
    lambda whom, what: by("attack", what=what, whom=whom, once_per="other"),
)
acts.add(
    "attack with exactly _ creatures",
    lex.number,
    lambda n: by(
        "attack", once_per="seat", provided=Compared(Count(Each(_YOUR_ATTACKERS)), "==", Num(n))
    ),
)
acts.means("attacks with creatures", by("attack", once_per="seat"))
acts.means("is|are attacked", When("attack", whom=SUBJECT, once_per="other"))


def _attack_together(at: int, found: tuple[Group, Bound], whom: Things | None) -> Triggers | None:
    group, (op, fewest) = found
    if op != ">=" or not isinstance(fewest, Num) or fewest.number < 2:
        return None
    per: Literal["other", "batch"] = "other" if whom else "batch"
    return (When("attack", what=Any(group, at), whom=whom, once_per=per, at_least=fewest.number),)


simple.add("_ _ attack _", here, several, Maybe(_defender), _attack_together)
simple.add(
    "_ you attack with ~ and another _",
    here,
    singular,
    lambda at, group: (When("attack", _others_attack(group, 1), Said(at, THIS)),),
)
simple.add(
    "_ ~ and _ attack",
    here,
    several,
    lambda at, found: (
        (When("attack", _others_attack(found[0], found[1].amount.number), Said(at, THIS)),)
        if found[1].op == ">=" and isinstance(found[1].amount, Num) and _is_narrower(found[0])
        else None
    ),
)


def _is_narrower(group: Group) -> bool:
    """Than "other creatures", which `triggers` reads."""
    return isinstance(group, Objects) and (CREATURE not in group.parts or len(group.parts) > 2)


def _others_attack(group: Group, fewest: int) -> Condition:
    others = narrowed(group, Status("attacking"), ControlledBy(YOU), Not(Same(THIS)))
    return Compared(Count(Each(others)), ">=", Num(fewest))


# Steps


def _combat_of(who: Things) -> Trigger | None:
    """A turn is the Chieftain's (rule 1.17), so "that player" is too."""
    if not isinstance(who, Each):
        return None
    return Beginning(
        "step", step="begin combat", whose=Any(narrowed(who.group, Same(Active())), who.label)
    )


moment.add(
    "the beginning of combat on _ turn",
    whose,
    lambda who: None if who == YOU else _combat_of(who),
)
moment.means("[the] end of combat on your turn", Beginning("step", TurnOf(YOU), "end combat", YOU))
trigger.means(
    "at the beginning of each of your main phases",
    tuple(Beginning("step", step=step, whose=YOU) for step in ("main1", "main2")),
)
