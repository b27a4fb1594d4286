"""The things that an ability's text speaks of, in order, for pronouns to look back at."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.engine.characteristics.card_types import subtypes_for
from bot.engine.costs.counters import TakeCounters
from bot.engine.costs.kinds import Spend
from bot.engine.effects.cards import Destroy, Draw, GiveUp, Move
from bot.engine.effects.choices import Pick
from bot.engine.effects.control import ForEach
from bot.engine.effects.library import Mill, RevealUntil, Search, Show
from bot.engine.effects.life import Damage, LoseLife
from bot.engine.effects.permanents import RemoveCounters, Tap
from bot.engine.effects.tokens import CreateToken
from bot.engine.words.amounts import EventAmount, Result
from bot.engine.words.effect import Ability
from bot.engine.words.filters import ControlledBy, Is, Not, OwnedBy, Status
from bot.engine.words.groups import Among, Objects, Players
from bot.engine.words.node import ONE, Amount, Filter, Group, Node, Things
from bot.engine.words.replacements import Redirect, Replace
from bot.engine.words.statics import Modify
from bot.engine.words.targets import Target
from bot.engine.words.things import (
    BATCH,
    THIS,
    Any,
    Both,
    Chosen,
    ControllerOf,
    Each,
    FromEvent,
    Host,
    Named,
    Targeted,
    Those,
    TopCards,
)
from bot.engine.words.triggers import Beginning, Trigger, When
from bot.oracle.marks import Pronoun, Said, unsaid

LINKED = "linked"  # the verb of "the exiled card", if it is another ability that exiles it
_PERMANENT_NOUNS = ("creature", "permanent", "land", "artifact", "token")
_VERBS = {Draw: "draw", Destroy: "destroy", Tap: "tap", Damage: "damage", LoseLife: "lose"}


@dataclass
class Mention:
    at: int
    things: Things | None  # how to refer to it again
    nouns: set[str] = field(default_factory=set)  # "player", "permanent", "creature", "card", …
    plural: bool = False
    verb: str = ""  # what was done to it: "exile", "sacrifice"
    amount: Amount | None = None  # what "that many" would mean
    node: Node | None = None  # the words themselves
    in_trigger: bool = False
    incidental: bool = False  # counted or tested, rather than acted on
    in_filter: bool = False  # it only helps to describe something else
    pooled: bool = False  # what several players did, taken together
    mixed: bool = False  # "target creature and target land", taken together
    round_of: Node | None = None  # the effect that goes round them, making it afresh for each
    trigger: When | None = None  # that it is a party to


def _plain_parts(node: Node) -> Iterator[Node]:
    """Its own adjectives, leaving out those of other nouns within it."""
    yield node
    if not isinstance(node, Not):
        for child in node.children():
            if isinstance(child, Filter):
                yield from _plain_parts(child)


def nouns_of(group: Group) -> set[str]:
    nouns: set[str] = set()
    for part in _plain_parts(group):
        if isinstance(part, Is):
            nouns |= {part.word, part.word.lower()}
            kinds = subtypes_for(("Creature",), (part.word,))
            nouns |= {kind.lower() for kind, subtypes in kinds.items() if part.word in subtypes}
        elif isinstance(part, Status) and part.word == "token":
            nouns.add("token")
        elif isinstance(part, Players):
            nouns.add("player")
        elif isinstance(part, Among):
            if (noun := getattr(part.things, "noun", "")) in _PERMANENT_NOUNS:
                nouns |= {noun, "permanent"}
            nouns.add("card")
        elif isinstance(part, Objects):
            places = {
                "battlefield": {"permanent"},
                "stack": {"spell", "ability"},
                None: {"card", "source"},
            }
            nouns |= places.get(part.zone, {"card"})
    return nouns


def _keeper(group: Group, at: int, things: Things, in_trigger: bool = False) -> Iterator[Mention]:
    """ "A creature an opponent controls" speaks of that opponent too."""
    for part in _plain_parts(group):
        if (
            isinstance(part, ControlledBy | OwnedBy)
            and isinstance(part.who, Any)
            and part.who.label
        ):
            yield Mention(at + 1, ControllerOf(things), {"player"}, in_trigger=in_trigger)


def _of_trigger(trigger: Trigger) -> Iterator[Mention]:
    if isinstance(trigger, Beginning):
        whose = trigger.whose
        at = getattr(whose, "label", getattr(whose, "at", 0))
        if at and not isinstance(whose, Pronoun):  # that player has been mentioned already
            yield Mention(at, FromEvent("seat"), {"player"}, in_trigger=True)
        yield from mentions(whose.things) if isinstance(whose, Said) else ()
        return
    if not isinstance(trigger, When):
        return
    counts = trigger.once_per in ("batch", "seat") or trigger.kind in (
        "damage",
        "gain life",
        "lose life",
        "counters",
        "attack",
    )
    yield Mention(1, None, amount=EventAmount() if counts else None)
    roles = (("obj", trigger.what), ("seat", trigger.who), ("other", trigger.whom))
    for role, words in roles:
        again: Things = FromEvent(role)  # type: ignore[arg-type]
        for part in words.parts if isinstance(words, Both) else (words,):
            if isinstance(part, Said) and part.things == THIS:
                yield Mention(part.at, THIS, {"permanent", "self"}, node=part, in_trigger=True)
            elif isinstance(part, Said):
                yield Mention(part.at, again, _said_nouns(part), in_trigger=True, trigger=trigger)
            elif isinstance(part, Any) and part.label:
                many = role == "obj" and trigger.once_per not in ("", "obj")
                nouns = nouns_of(part.group) | ({"card"} if trigger.kind == "move" else set())
                things = Named(BATCH) if many else again
                yield Mention(part.label, things, nouns, many, in_trigger=True, trigger=trigger)
                yield from _keeper(part.group, part.label, again, in_trigger=True)
                yield from (m for child in part.group.children() for m in mentions(child, True))


def _of_replaced(node: Replace) -> Iterator[Mention]:
    """The parties to the event, which only the words within the effect can speak of."""
    would = node.would
    roles = (
        (FromEvent("obj"), would.what),
        (FromEvent("seat"), would.who),
        (FromEvent("other"), would.whom),
    )
    for again, words in roles if would.kind != "enter" else ():
        for part in words.parts if isinstance(words, Both) else (words,):
            if isinstance(part, Any) and part.label:
                nouns = nouns_of(part.group) | ({"card"} if would.kind == "move" else set())
                yield Mention(part.label, again, nouns, in_trigger=True, round_of=node)


def _said_nouns(said: Said) -> set[str]:
    if said.things == THIS:
        return {"permanent", "self"}
    return (
        {said.noun, "permanent"}
        if isinstance(said.things, Host) and said.noun != "player"
        else {said.noun}
    )


def _is_several(things: Things | None) -> bool:
    return type(things) is Each or (isinstance(things, Pronoun) and things.form == "those")


def _result(node: Node) -> Iterator[Mention]:
    at = getattr(node, "label", 0)
    if not at or isinstance(node, Things):
        return
    made, size = Named(at), Result(at)
    match node:
        case CreateToken():
            nouns = {"token", "permanent", "creature", *(node.face.subtypes if node.face else ())}
            # What is said after an Aura token is made is about its host.
            is_aura = "Aura" in nouns
            nouns = nouns - {"creature"} | {"enchantment"} if is_aura else nouns
            several = node.count != ONE or _is_several(node.copy_of)
            yield Mention(at, made, nouns, several, "create", incidental=is_aura)
        case Search():
            yield Mention(
                at, made, nouns_of(node.wanted), node.count != ONE or bool(node.also), "search"
            )
        case RevealUntil():
            yield Mention(at, made, {"card"}, True, getattr(node, "verb", "reveal"))
            yield Mention(
                node.found, Named(node.found), nouns_of(node.wanted), node.count != ONE, "find"
            )
        case GiveUp() if isinstance(node.what, Chosen | Each):
            one = isinstance(node.what, Chosen) and node.what.count == ONE
            yield Mention(
                at, made, nouns_of(node.what.group) | {"card", "lost"}, not one, node.verb, size
            )
        case GiveUp():
            itself = unsaid(node.what) == THIS
            yield Mention(at, made, verb=node.verb, amount=size, incidental=itself)
        case Mill():
            yield Mention(at, made, {"card"}, node.amount != ONE, "mill", size)
        case Show():
            yield Mention(at, made, verb="reveal", amount=size)
        case Move():
            if isinstance(node.what, Those) and node.dest == "battlefield":  # and not the others
                yield Mention(at, made, {"card"}, True, "find")
            yield Mention(at, made, verb=f"to {node.dest}")
            yield Mention(at, made, verb="exile" if node.dest == "exile" else "return", amount=size)
        case RemoveCounters() | TakeCounters():
            yield Mention(at, made, verb=f"remove {node.kind}", amount=size)
        case _ if nouns := set(getattr(node, "makes", ())):  # a mechanic's own effect says what
            yield Mention(at, made, nouns, getattr(node, "makes_several", False), "create")
        case Draw() | Destroy() | Tap() | Damage() | LoseLife():
            verb = next(verb for kind, verb in _VERBS.items() if isinstance(node, kind))
            yield Mention(at, made, verb=verb, amount=size)


def mentions(node: Node, incidental: bool = False, verb: str = "") -> Iterator[Mention]:
    if isinstance(node, Trigger):
        yield from _of_trigger(node)
        yield from mentions(node.provided, True) if node.provided else ()
        return
    for mention in _result(node):
        mention.pooled = isinstance(getattr(node, "who", None), Each)
        mention.mixed = isinstance(getattr(node, "what", None), Both)
        yield mention
    match node:
        case Said():
            spent = verb if isinstance(node.things, Host) and verb == "sacrifice" else ""
            yield Mention(node.at, node.things, _said_nouns(node), verb=spent, node=node)
        case Pronoun() if node.form == "that" and node.noun in _PERMANENT_NOUNS:
            yield Mention(node.at, node, {node.noun, "permanent"}, node=node, incidental=incidental)
        case Pronoun(form="made", noun="exile", kind="card"):
            yield Mention(node.at, node, {"card"}, verb=LINKED, node=node, incidental=incidental)
        case Move(what=Pronoun(form="made", noun="exile", kind="card")) if node.label:
            yield Mention(node.label, Named(node.label), {"card"}, verb=LINKED)
        case Target():
            again = Targeted(node.slot)
            yield Mention(
                node.slot, again, nouns_of(node.group), node.count != ONE, verb, node=node
            )
            yield from _keeper(node.group, node.slot, again)
        case Both() if all(isinstance(part, Target) for part in node.parts):
            slots = [part.slot for part in node.parts if isinstance(part, Target)]
            both = Both(tuple(map(Targeted, slots)))
            mixed = (
                len({frozenset(nouns_of(p.group)) for p in node.parts if isinstance(p, Target)}) > 1
            )
            yield Mention(max(slots) + 1, both, {"permanent"}, True, verb, mixed=mixed)
        case Both(parts=(Said() as one, Each() as rest)) if rest.label > 0 and one.things == THIS:
            both = Both((THIS, Named(rest.label)))  # "tap ~ and all Kobolds, then … them"
            nouns = nouns_of(rest.group)
            yield Mention(rest.label + 1, both, nouns, True, verb, incidental=incidental)
        case Replace() if node.then or isinstance(node.how, Redirect):
            yield from _of_replaced(node)
        case Any():
            pass
        case Each() if node.label > 0:
            nouns = nouns_of(node.group)
            yield Mention(
                node.label, Named(node.label), nouns, True, verb, node=node, incidental=incidental
            )
        case Chosen() if node.label > 0:
            size = Result(node.label)
            yield Mention(
                node.label,
                Named(node.label),
                nouns_of(node.group),
                node.count != ONE,
                verb,
                size,
                node,
            )
        case TopCards() if node.label:
            several = node.count != ONE or _is_several(node.who)
            yield Mention(node.label, Named(node.label), {"card"}, several, verb, node=node)
    done = "choose" if isinstance(node, Pick) else node.verb if isinstance(node, Spend) else ""
    goes_round = node.things if isinstance(node, ForEach) else getattr(node, "who", None)
    for child in node.children():
        granted = isinstance(child, Ability) and isinstance(node, Modify)
        if isinstance(node, GiveUp) and child is node.what and isinstance(child, Chosen | Each):
            yield from mentions(child.group, True)
        elif not granted:
            for mention in mentions(child, incidental or isinstance(child, Amount | Filter), done):
                mention.in_filter |= isinstance(child, Filter) and isinstance(mention.node, Said)
                if isinstance(goes_round, Each) and child is not goes_round:
                    fixed = isinstance(mention.node, Target | Said)
                    mention.round_of = mention.round_of or (None if fixed else node)
                yield mention
