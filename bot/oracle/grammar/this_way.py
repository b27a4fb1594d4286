"""Who lost what "this way", where each player or permanent has to be told apart."""

from collections import Counter

from msgspec import structs

from bot.engine.effects.library import Scry
from bot.engine.effects.tokens import CreateToken
from bot.engine.events import Event
from bot.engine.state import Scope
from bot.engine.words.amounts import Count
from bot.engine.words.conditions import AnyHolds, Compared
from bot.engine.words.effect import Effect
from bot.engine.words.filters import ControlledBy, Not, Same
from bot.engine.words.groups import Among, Objects, Players
from bot.engine.words.node import (
    ONE,
    Amount,
    Condition,
    Filter,
    Group,
    Node,
    Site,
    Things,
    each,
    holds_a,
    rebuilt,
)
from bot.engine.words.targets import Target
from bot.engine.words.things import CURRENT, YOU, Arrived, Chosen, ControllerOf, Each, Those
from bot.engine.world import World
from bot.oracle.grammar.amounts import counted, measure
from bot.oracle.grammar.cards import wanted_card
from bot.oracle.grammar.choices import chosen
from bot.oracle.grammar.conditions import fact, simple
from bot.oracle.grammar.groups import CARD, narrowed
from bot.oracle.grammar.references import Quantity, possessor, quantity, this_way, verb
from bot.oracle.grammar.results import did, who_did
from bot.oracle.grammar.rules import Noun, condition, for_each, noun, player, plural, singular
from bot.oracle.grammar.sentences import body, plain
from bot.oracle.grammar.suffixes import suffix
from bot.oracle.joining import once_for_each
from bot.oracle.marks import SUBJECT, Pronoun, about, here
from bot.oracle.parser import Rule

# What this resolution has done so far


def _moves(g: World) -> list[Event]:
    return [event for event in g.state.history[g.resolving_from :] if event.kind == "move"]


class Discarded(Filter, frozen=True):
    """A player who has discarded such a card during this resolution."""

    kind: Group

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        cards = (e.obj for e in _moves(g) if (e.word, e.other) == ("discard", thing))
        return any(card and self.kind.matches(g, card, scope) for card in cards)

    def works_in(self, site: Site) -> bool:
        return site.uses_stack

    def __str__(self) -> str:
        return f"one who has just discarded a {self.kind}"


class MostDiscarded(Amount, frozen=True):
    def value(self, g: World, scope: Scope) -> int:
        return max(Counter(e.other for e in _moves(g) if e.word == "discard").values(), default=0)

    def works_in(self, site: Site) -> bool:
        return site.uses_stack

    def __str__(self) -> str:
        return "(the most cards that one player has just discarded)"


class ExiledFromHand(Amount, frozen=True):
    who: Things

    def value(self, g: World, scope: Scope) -> int:
        exiled = (e for e in _moves(g) if (e.origin, e.dest) == ("hand", "exile"))
        return sum(e.other in self.who.find(g, scope) for e in exiled)

    def works_in(self, site: Site) -> bool:
        return site.uses_stack

    def __str__(self) -> str:
        return f"(the number of cards just exiled from the hand of {self.who})"


class IsTargeted(Filter, frozen=True):
    """One of the ability's only targets, which are players."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any(thing in slot for slot in scope.targets.values())

    def works_in(self, site: Site) -> bool:
        targets = {part for part in site.parts if isinstance(part, Target)}
        return len(targets) == 1 and isinstance(targets.pop().group, Players)

    def __str__(self) -> str:
        return "targeted by this"


_discard: Rule[Filter] = Rule()
_discard.add("a|an _", singular, lambda group: (kind := wanted_card(group)) and Discarded(kind))
_discarding: Rule[Filter] = Rule()
_discarding.add("who discarded _ [this way]", _discard, lambda it: it)
_discarding.add("who didn't discard _ [this way]", _discard, Not)
who_did.add("who discarded _ this way", _discard, lambda it: it)
who_did.add("who didn't discard _ this way", _discard, Not)
counted.add(
    "of those opponents|players _", _discarding, lambda it: Count(Each(Players((IsTargeted(), it))))
)
player.add(
    "_ each player on your team", here, lambda at: Each(Players((Same(YOU),)), at)
)  # rule 3.4
measure.means("the greatest number of cards a player discarded this way", MostDiscarded())
counted.means("card(s) exiled from their hand this way", ExiledFromHand(SUBJECT))

possessor.add(
    "_ _ _ this way",
    here,
    plural,
    verb,
    # Leave to play "cards exiled this way" has a phrase of its own.
    lambda at, group, done: (
        this_way(at, group, done)
        if (kind := wanted_card(group)) and (kind.parts or done != "exile")
        else None
    ),
)


class Searched(Filter, frozen=True):
    """A player who has searched their library during this resolution."""

    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        events = g.state.history[g.resolving_from :]
        return any((e.kind, e.word, e.seat) == ("keyword", "search", thing) for e in events)

    def works_in(self, site: Site) -> bool:
        return site.uses_stack

    def __str__(self) -> str:
        return "one who has just searched their library"


class KeptOnTop(Amount, frozen=True):
    def value(self, g: World, scope: Scope) -> int:
        looks = [e for e in g.state.history[g.resolving_from :] if e.kind in ("scry", "surveil")]
        if not looks:
            return 0
        sent = int(looks[-1].text)
        gone = sent if looks[-1].kind == "surveil" else 0
        return min(looks[-1].amount, len(g.player(scope.you).library) + gone) - sent

    def works_in(self, site: Site) -> bool:
        return site.uses_stack and sum(isinstance(part, Scry) for part in site.parts) == 1

    def __str__(self) -> str:
        return "(the number of cards that you left on top)"


class JustArrived(Filter, frozen=True):
    def matches(self, g: World, thing: int, scope: Scope) -> bool:
        return any(event.became == thing for event in _moves(g))

    def works_in(self, site: Site) -> bool:
        return site.uses_stack

    def __str__(self) -> str:
        return "just put there"


who_did.means("who searched their library this way", Searched())
counted.means("card(s) you put on top of your library", KeptOnTop())
suffix.means("that weren't put there this way", Not(JustArrived()))

# Either of two kinds

_lost: Rule[Group] = Rule()
_lost.add("a|an _", singular, lambda group: group)
_lost.add("a|an _ you controlled", singular, lambda group: narrowed(group, ControlledBy(YOU)))


def _either_was(at: int, first: Group, second: Group, done: str) -> Condition | None:
    found = [this_way(at, group, done) for group in (first, second)]
    return (
        AnyHolds(tuple(Compared(Count(it), ">=", ONE) for it in found if it))
        if all(found)
        else None
    )


simple.add("_ _ or _ is|was _ this way", here, _lost, _lost, verb, _either_was)
condition.add("you _ or _", fact, did, lambda a, b: AnyHolds((about(a, YOU), b)))

# "For each creature destroyed this way, its controller …"


class ForEachLost(Effect, frozen=True):
    """Each is in hand as it last was on the battlefield (CR 608.2h)."""

    things: Things
    effect: Effect

    async def resolve(self, g: World, scope: Scope) -> bool:
        was = {new: old for old, new in scope.moved.items() if g.obj(old).zone == "battlefield"}
        for _ in each([was.get(thing, thing) for thing in self.things.find(g, scope)], scope):
            await self.effect.resolve(g, scope)
        return True

    def __str__(self) -> str:
        return f"for each of {self.things}, [{self.effect}]"


def _for_each_lost(things: Those, what: Effect) -> Effect | None:
    def in_hand(node: Node) -> Node:
        match node:
            case ControllerOf(things=Pronoun(form="it")):
                return ControllerOf(CURRENT)
        return rebuilt(node, in_hand)

    changed = rebuilt(what, in_hand)
    return ForEachLost(things, changed) if changed != what else None


def _for_each_of_them(how_many: Amount, what: Effect) -> Effect | None:
    if not isinstance(how_many, Count) or not isinstance(how_many.things, Those):
        return None
    if holds_a(what, Target):
        return None
    forms = {part.form for part in what.walk() if isinstance(part, Pronoun)}
    if forms == {"player"} and not isinstance(what, CreateToken):
        return once_for_each(how_many, what)
    if isinstance(what, CreateToken) and isinstance(what.copy_of, Pronoun):
        each_one = what.copy_of.form in ("it", "that") and CARD in how_many.things.parts
        return structs.replace(what, copy_of=how_many.things) if each_one else None
    return _for_each_lost(how_many.things, what)


body.add("for each _ , _", for_each, plain, _for_each_of_them)


def _some_of_them(at: int, n: Quantity, it: Noun, done: str) -> Chosen | None:
    if not isinstance(it.group, Objects) or n.plural != it.plural:
        return None
    shown_or_moved = done in ("mill", "reveal", "exile", "draw") and not it.group.zone
    buried = done.startswith(("discard", "bury")) and wanted_card(it.group)
    if not (shown_or_moved or buried):
        return None
    them = Pronoun(at, "made", done)
    now = Arrived(them) if done == "discard" else them
    return Chosen(Among(now, it.group.parts), n.most, n.least, label=at)


chosen.add("_ _ _ _ this way", here, quantity, noun, verb, _some_of_them)
