"""More of what befalls an object that triggers, and how often an ability does."""

from msgspec import structs

from bot.engine.characteristics.designations import Designation
from bot.engine.effects.control import Seq
from bot.engine.effects.permanents import Designate
from bot.engine.state import Scope
from bot.engine.words.abilities import Triggered
from bot.engine.words.conditions import Compared, ForSome, Matches
from bot.engine.words.effect import Ability
from bot.engine.words.filters import ControlledBy, HasCounter, HasKeyword, Is, Not, OwnedBy, Status
from bot.engine.words.groups import Objects, Players, Union
from bot.engine.words.node import AllHold, Condition, Filter, Group, Things, holds_a
from bot.engine.words.things import OPPONENTS, THIS, YOU, Any, Attacked, Both, Each, FromEvent, Host
from bot.engine.words.trigger_count import TriggerCount
from bot.engine.words.triggers import Becomes, Tally, When
from bot.engine.world import World
from bot.oracle.grammar import lexicon as lex
from bot.oracle.grammar.abilities import paragraph
from bot.oracle.grammar.abilities import when as triggered
from bot.oracle.grammar.groups import CREATURE, zones_of
from bot.oracle.grammar.nouns import zone
from bot.oracle.grammar.permanents import CREATURES
from bot.oracle.grammar.references import any_one
from bot.oracle.grammar.rules import (
    Triggers,
    any_player,
    condition,
    event,
    singular,
    state,
    tested,
    whose,
)
from bot.oracle.grammar.triggers import (
    damage,
    does,
    doings,
    lot,
    of_lot,
    reaches,
    simple,
    victim,
    watched,
    when,
    word_of,
)
from bot.oracle.marks import SUBJECT, Said, about, here, unsaid
from bot.oracle.parser import Maybe, Rule, one_of, some

# Changing zones


def _leaves(dest: str = "", **fields: object) -> When:
    return when("move", origin="battlefield", dest=dest, **fields)


does.means("is|are put into exile from the battlefield", _leaves("exile"))
does.means("is|are exiled from the battlefield", _leaves("exile"))
does.means("leave(s) the battlefield without dying", _leaves(not_to="graveyard"))
does.means("is|are returned to its|their owner(s) 's hand(s)", _leaves("hand"))
does.means("is|are returned to [a player 's] hand", _leaves("hand"))
does.means("is|are returned to your hand [from the battlefield]", _leaves("hand", whom=YOU))
does.means("is|are put into graveyards from anywhere", when("move", dest="graveyard"))
does.means(
    "is|are put into your hand from your graveyard",
    when("move", origin="graveyard", dest="hand", whom=YOU),
)
does.add(
    "is|are put into _ graveyard from their _",
    whose,
    zone,
    lambda who, origin: when("move", origin=origin, dest="graveyard", whom=who),
)
does.means("enter(s) from exile", when("move", origin="exile", dest="battlefield"))
does.means("enter(s) from your hand", when("move", origin="hand", dest="battlefield", whom=YOU))
doings.means("die(s) or is|are put into exile", (_leaves("graveyard"), _leaves("exile")))


def _is_permanent(things: Things) -> bool:
    if isinstance(things, Any):
        return zones_of(things.group) == {"battlefield"}
    return unsaid(things) == Host()


_graveyard: Rule[tuple[Things, ...]] = Rule()
_graveyard.means("a graveyard", ())
_graveyard.add("_ graveyard", whose, lambda who: (who,))
simple.add(
    "_ is put into _",
    watched,
    _graveyard,
    lambda it, who: (
        (about(_leaves("graveyard", whom=who[0] if who else None), it),)
        if _is_permanent(it)
        else None
    ),
)
simple.add(
    "_ is put into exile",
    watched,
    lambda it: (about(_leaves("exile"), it),) if _is_permanent(it) else None,
)
simple.add(
    "_ are put into exile",
    lot,
    lambda them: (
        of_lot(them, (when("move", dest="exile"),))
        if isinstance(them, Any) and zones_of(them.group) == {None}
        else None
    ),
)
simple.add(
    "_ are put into exile from your _",
    lot,
    some(zone, "and/or|or"),
    lambda them, zones: of_lot(
        them, tuple(when("move", origin=one, dest="exile", whom=YOU) for one in zones)
    ),
)
simple.add(
    "~ and/or _ _",
    lot,
    doings,
    lambda others, found: of_lot(Both((THIS, others)), found),
)

# Damage

_BATTLES = Objects("battlefield", (Is("Battle"),))
victim.add(
    "_ or battle",
    any_player,
    lambda who: Both((who, Any(_BATTLES))) if isinstance(who, Any) else None,
)
victim.add("_ a creature or opponent", here, lambda at: Any(Union((CREATURES, OPPONENTS)), at))
_you_or_yours: Rule[Things] = Rule()
_you_or_yours.add(
    "you or _",
    any_one,
    lambda it: None if Is("Planeswalker") in it.walk() else Both((YOU, it)),
)
victim.include(_you_or_yours)
does.add(
    "deal(s) _ or more _",
    lex.number,
    damage,
    lambda n, kind: when("damage", word=word_of(kind), once_per="obj", least_amount=n),
)
does.add(
    "deal(s) _ or more _ to _",
    lex.number,
    damage,
    victim,
    lambda n, kind, whom: when("damage", word=word_of(kind), whom=whom, least_amount=n),
)
does.add(
    "is dealt _ or more _",
    lex.number,
    damage,
    lambda n, kind: When(
        "damage", word=word_of(kind), whom=SUBJECT, once_per="other", least_amount=n
    ),
)
simple.add(
    "_ is dealt to _",
    damage,
    victim,
    lambda kind, whom: (When("damage", word=word_of(kind), whom=whom, once_per="other"),),
)
simple.add(
    "_ become(s) the target of _",
    _you_or_yours,
    watched,
    lambda it, item: (When("target", what=it, whom=item),),
)
simple.add(
    "_ a player or permanent becomes the target of an ability you control",
    here,
    lambda at: (
        When(
            "target",
            what=Any(Union((Players(), Objects("battlefield"))), at),
            whom=Any(Objects("stack", (Status("ability"), ControlledBy(YOU)))),
        ),
    ),
)

# Combat


def _any_of(them: Things) -> Things:
    """With no label: the words that follow cannot mean just one of them."""
    assert isinstance(them, Any)
    return Any(them.group)


def _blocks(them: Things) -> When:
    return when("block", whom=_any_of(them), once_per="obj")


def _blocked_by(them: Things) -> When:
    return When("block", what=_any_of(them), whom=SUBJECT, once_per="other", passive=True)


does.add("blocks _", lot, _blocks)
does.add("becomes blocked by _", lot, _blocked_by)
doings.add("blocks or becomes blocked by _", lot, lambda them: (_blocks(them), _blocked_by(them)))
does.add(
    "blocks _ or more creatures",
    lex.number,
    lambda n: when("block", once_per="obj", at_least=n) if n > 1 else None,
)
does.means(
    "attacks a player and isn't blocked",
    when("unblocked", provided=Matches(Attacked(FromEvent("obj")), Players())),
)

does.means("fight(s)", when("keyword", word="fight"))
does.add(
    "deal(s) _ to _",
    damage,
    lot,
    lambda kind, them: when("damage", word=word_of(kind), whom=_any_of(them), once_per="obj"),
)


def _attached(first: int, at: int, host: Group) -> Triggers:
    """An Aura that enters attached becomes attached too (CR 603.2e)."""
    onto = Matches(Said(at, Host(), "creature" if CREATURE in host.walk() else "permanent"), host)
    itself = Said(first, THIS)
    return When("attach", onto, itself), When("move", onto, itself, dest="battlefield")


simple.add("_ ~ becomes attached to _ a|an _", here, here, singular, _attached)

# Counters and faces

_kind = Maybe(lex.counter_kind)
simple.add(
    "a|an _ counter is put on _",
    _kind,
    watched,
    lambda kind, on: (When("counters", what=on, word=kind, one_by_one=True),),
)
simple.add(
    "a|an _ counter is removed from _",
    _kind,
    watched,
    lambda kind, on: (When("counters", what=on, word=kind, removed=True, one_by_one=True),),
)
simple.add(
    "one or more _ counters are put on _",
    _kind,
    lot,
    lambda kind, on: (When("counters", what=on, word=kind, once_per="batch"),),
)
simple.add(
    "the _ _ counter is put on _",
    lex.ordinal,
    lex.counter_kind,
    watched,
    lambda n, kind, on: (reaches(n, kind, on),),
)
does.means("transform(s)", when("transform"))
does.add(
    "transforms into _",
    any_one,
    lambda it: (
        when("transform", provided=Matches(FromEvent("obj"), it.group))
        if isinstance(it, Any)
        else None
    ),
)

# State triggers (CR 603.8)


def _is_a_state(test: Condition) -> bool:
    if isinstance(test, Matches):
        return unsaid(test.things) == THIS and holds_a(test.filter, (HasCounter, HasKeyword))
    return isinstance(test, Compared | ForSome) and not holds_a(test, Tally)


event.add("_", condition, lambda test: (Becomes("state", test),) if _is_a_state(test) else None)

# How often

_COUNTED_ALREADY = ("gain life", "lose life", "surveil")


def _first_time(found: Triggers) -> Triggers | None:
    if len(found) > 1 or not isinstance(found[0], When) or found[0].kind in _COUNTED_ALREADY:
        return None
    return (structs.replace(found[0], first_time=True),)


event.add("_ for the first time each turn", simple, _first_time)
_SPENT = Designation("has triggered")


def _only_once(it: Triggered) -> tuple[Ability, ...] | None:
    if it.zone != "battlefield" or any(trigger.looks_back for trigger in it.triggers):
        return None
    fresh = Matches(THIS, Not(Status(_SPENT.name)))
    test = AllHold((fresh, it.condition)) if it.condition else fresh
    effect = Seq((Designate(THIS, _SPENT.name), it.effect))
    return (structs.replace(it, condition=test, effect=effect),)


paragraph.add("_ this ability triggers only once .", triggered, _only_once)

_doing = one_of(
    {
        "entering [the battlefield]": when("move", dest="battlefield"),
        "leaving the battlefield": _leaves(),
        "dying": _leaves("graveyard"),
        "attacking": when("attack"),
    }
)


def _kinds(things: Things) -> list[Each]:
    parts = things.parts if isinstance(things, Both) else (things,)
    kinds = [part for part in parts if isinstance(part, Each)]
    return kinds if len(kinds) == len(parts) else []


class Emblem(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return g.obj(thing).kind == "emblem"

    def __str__(self) -> str:
        return "that is an emblem"


tested.means(
    "~ or an emblem you own", Both((THIS, Any(Objects("command", (Emblem(), OwnedBy(YOU))))))
)
_cause: Rule[tuple[When, ...]] = Rule()
_cause.add(
    "_ _",
    tested,
    some(_doing, "or"),
    lambda it, found: (
        tuple(about(one, Any(kind.group)) for kind in kinds for one in found)
        if (kinds := _kinds(it))
        else None
    ),
)
_AGAIN = "that ability triggers an additional time"
state.add(
    f"if a|an [triggered] ability of _ triggers , {_AGAIN}", tested, lambda it: (TriggerCount(it),)
)
state.add(
    "if a triggered ability of _ triggers , it triggers an additional time",
    tested,
    lambda it: (TriggerCount(it),),
)
state.add(
    f"if _ causes a triggered ability of _ to trigger , {_AGAIN}",
    _cause,
    tested,
    lambda causes, it: (TriggerCount(it, causes),),
)
_whose_abilities: Rule[Things] = Rule()
_whose_abilities.means("abilities", Any(Objects(None)))
_whose_abilities.add("abilities of _", tested, lambda it: it)
state.add(
    "_ don't cause _ to trigger",
    _cause,
    _whose_abilities,
    lambda causes, it: (TriggerCount(it, causes, never=True),),
)
