"""Passing a proposed event through replacement and prevention effects (CR 614-616).

Every operation goes the same way:

    outcome = await propose(g, events)
    …carry out `outcome.events`…
    await outcome.follow_up(g)
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

from msgspec import Struct, structs

from bot.engine.asking import choose_number, confirm
from bot.engine.characteristics.elsewhere import own_parts
from bot.engine.events import Event, EventKind, mark
from bot.engine.prompts import Ask, Option, Prompt
from bot.engine.setup import MAX_NUMBER
from bot.engine.state import HIDDEN_ZONES, Lasting, Scope, is_seat
from bot.engine.words.effect import Effect
from bot.engine.words.replacements import PREVENTED, Alteration, Keep, Prevent, Replace, Skip, Would
from bot.engine.words.soundness import carries_out
from bot.engine.words.things import BATCH, Any
from bot.engine.world import World

# The effects that the rules themselves give the thing affected: a stun counter's, say.
Innate = Callable[[World, Event], Iterable[Replace]]
Identity = tuple[int, Replace, int]
_Occasion = tuple[Identity, int, int | None]  # with the thing affected, and the source


class Replacement(NamedTuple):
    """One effect in force."""

    node: Replace
    scope: Scope
    lasting: Lasting | None = None
    twin: int = 0  # tells apart an object's instances of one ability

    @property
    def identity(self) -> Identity:
        return self.scope.source, self.node, self.lasting.stamp if self.lasting else self.twin

    def seeing(self, event: Event) -> Scope:
        return structs.replace(self.scope, event=event, numbers=dict(self.scope.numbers))

    def new_scope(self) -> Scope:
        """For an effect to write in. Later boards, and copies of the game, share `scope`."""
        return deepcopy(self.scope)

    def applies(self, g: World, event: Event) -> bool:
        spent = self.lasting is not None and self.lasting.left == 0
        # If a trigger made the effect, "that creature" is the trigger's, and not this event's.
        own = self.scope if self.scope.event else None
        return not spent and self.node.would.matches(g, event, self.seeing(event), own)

    def results(self, g: World, event: Event, most: int = MAX_NUMBER) -> tuple[list[Event], int]:
        """What the event becomes, and how much of it was dealt with. `most` limits a shield."""
        covered = event.amount
        if self.node.shield and self.lasting:
            covered = min(covered, self.lasting.left or 0, most)
        part = structs.replace(event, amount=covered)
        altered = self.node.how.applied(g, part, self.seeing(part))
        if altered == part:
            return [event], 0
        rest = [structs.replace(event, amount=event.amount - covered)]
        return [*filter(None, [altered]), *(one for one in rest if one.amount)], covered


class Proposal(NamedTuple):
    event: Event
    applied: tuple[Replacement, ...] = ()
    declined: tuple[Replacement, ...] = ()


class Outcome(Struct):
    """What is left to happen, and what follows it."""

    proposals: list[Proposal] = []
    prevented: dict[int, int] = {}  # damage, by who would have had it
    _owed: dict[_Occasion, tuple[Proposal, Scope]] = {}
    within: tuple[object, ...] = ()  # the replacement effects that proposed these events

    @property
    def is_owed(self) -> bool:
        return bool(self._owed)

    @property
    def events(self) -> list[Event]:
        return [proposal.event for proposal in self.proposals]

    def owe(self, after: Proposal, prevented: int) -> None:
        """Once for each thing affected, and for each source if the words speak of "a source"."""
        event, one = after.event, after.applied[-1]
        source = event.obj if isinstance(one.node.what, Any) else None
        place = one.identity, _subject(event), source
        if place not in self._owed:
            scope = one.new_scope()
            scope.event, scope.named[BATCH] = structs.replace(event, amount=0), []
            scope.current = event.obj
            self._owed[place] = after, scope
        scope = self._owed[place][1]
        assert scope.event
        scope.event = structs.replace(scope.event, amount=scope.event.amount + event.amount)
        scope.named[BATCH] += filter(None, [event.obj])
        scope.numbers[PREVENTED] = scope.numbers.get(PREVENTED, 0) + prevented

    def owed(
        self, g: World, wanted: Callable[[Effect], bool] | None = None
    ) -> Iterator[tuple[Effect, Scope]]:
        """The follow-ups, each given out once. Its causes do not apply during it (CR 614.5)."""
        for place, (proposal, scope) in list(self._owed.items()):
            then, outer = proposal.applied[-1].node.then, g.replacing
            assert then
            if not wanted or wanted(then):
                del self._owed[place]
                g.replacing = (*self.within, *(one.identity for one in proposal.applied))
                yield then, scope
                g.replacing = outer

    async def follow_up(self, g: World, moved: dict[int, int] | None = None) -> None:
        for then, scope in self.owed(g) if self._owed else ():
            scope.moved.update(moved or {})
            await then.resolve(g, scope)


@carries_out(Replace)
@carries_out(Would)
@carries_out(Alteration)
def in_force(g: World, kind: EventKind) -> list[Replacement]:
    found = []
    seen: dict[tuple[int, Replace], int] = {}
    for node, scope, lasting in g.board.parts(Replace):
        if node.would.kind == kind and scope.source not in g.entering:  # CR 614.12
            seen[scope.source, node] = twins = seen.get((scope.source, node), -1) + 1
            found.append(Replacement(node, scope, lasting, twins))
    return found


async def propose(g: World, events: Sequence[Event], innate: Innate | None = None) -> Outcome:
    """For events of one kind that would happen together."""
    outcome = Outcome(within=g.replacing)
    standing = in_force(g, events[0].kind) if events else []
    waiting = [Proposal(event) for event in reversed(events)]
    used_once: list[Lasting] = []
    while waiting:
        event, applied, declined = proposal = waiting.pop()
        due = [*standing, *_its_own(g, event, innate)]
        if due:
            done = {*g.replacing, *(one.identity for one in (*applied, *declined))}
            due = [one for one in due if one.identity not in done and one.applies(g, event)]
        if not due:
            outcome.proposals.append(proposal)
            continue
        one = await _first(g, event, due)
        after = Proposal(event, (*applied, one), declined)
        if (one.node.question and not await _wanted(g, one)) or await _averted(g, one):
            waiting.append(proposal._replace(declined=(*declined, one)))
            continue
        most = await _share(g, one, event, waiting) if one.node.shared else MAX_NUMBER
        if not most:
            waiting.append(proposal._replace(declined=(*declined, one)))
            continue
        results, covered = one.results(g, event, most)
        _record(g, outcome, after, results)
        if one.lasting and one.lasting.left and one.node.shield:
            one.lasting.left -= covered
        elif one.lasting and one.node.once and (results != [event] or one.node.how == Keep()):
            used_once.append(one.lasting)
        waiting += [after._replace(event=result) for result in reversed(results)]
    for lasting in used_once:  # only now: "the next time" covers all that happens together
        lasting.left = 0
    return outcome


def _record(g: World, outcome: Outcome, after: Proposal, results: list[Event]) -> None:
    event, (node, scope, *_) = after.event, after.applied[-1]
    prevented = 0
    if isinstance(node.how, Prevent):
        prevented = event.amount - sum(result.amount for result in results)
        if prevented > 0:
            saved = _subject(event)
            outcome.prevented[saved] = outcome.prevented.get(saved, 0) + prevented
    elif isinstance(node.how, Skip) and event.obj is None:
        public = g.obj(scope.source).zone not in HIDDEN_ZONES
        source = g.name(scope.source) if public else "A card"
        whose = mark(g.controller(_subject(event)))
        g.say(f"{source} {'replaces' if node.then else 'stops'} {whose}'s {_noun(event)}.")
    if node.then:
        outcome.owe(after, prevented)


def _noun(event: Event) -> str:
    nouns = {"gain life": "life gain", "lose life": "loss of life", "step": f"{event.word} step"}
    return (nouns | {"out": "loss of the game"}).get(event.kind, event.kind)


def _subject(event: Event) -> int:
    """The player or object affected."""
    parties = (event.other,) if event.kind == "damage" else (event.obj, event.seat)
    return next(party for party in parties if party is not None)


def _its_own(g: World, event: Event, innate: Innate | None) -> list[Replacement]:
    """Those that the board does not list: the rules' own, and a card's about itself."""
    thing = _subject(event)
    nodes = list(innate(g, event)) if innate else []
    found = [Replacement(node, Scope(g.controller(thing), thing)) for node in nodes]
    if not is_seat(thing) and not g.on_battlefield(thing) and g.abilities(thing).statics_elsewhere:
        found += [Replacement(*own) for own in own_parts(g, thing, Replace)]
    return found


async def _wanted(g: World, one: Replacement) -> bool:
    node, scope = one.node, one.new_scope()
    if node.then and not node.then.possible(g, scope):
        return False
    yes = Option("yes", "Yes", effect=node.then)
    text = f"{node.question.replace('~', 'it')} instead?"
    return await confirm(g, scope.you, text, "may", scope, option=yes)


async def _share(g: World, one: Replacement, event: Event, waiting: list[Proposal]) -> int:
    """How much of a shield goes to this damage, if it cannot cover all there is (CR 615.7)."""
    left = (one.lasting and one.lasting.left) or 0
    others = (it.event for it in waiting if one not in (*it.applied, *it.declined))
    later = sum(other.amount for other in others if one.applies(g, other))
    most = min(event.amount, left)
    text = f"use how much of the {left} on the {event.amount} damage to {g.name(_subject(event))}?"
    least = max(left - later, 0)
    return await choose_number(g, one.scope.you, text, least, most, "divide", one.scope, most)


async def _averted(g: World, one: Replacement) -> bool:
    if not (way_out := one.node.unless):
        return False
    scope = one.new_scope()
    return way_out.possible(g, scope) and await way_out.resolve(g, scope)


async def _first(g: World, event: Event, due: list[Replacement]) -> Replacement:
    """The affected player chooses, where the order changes the result (CR 616.1)."""
    if len(due) == 1:
        return due[0]
    due.sort(key=lambda one: _preference(g, event, one))
    different = list({one.node: one for one in reversed(due)}.values())[::-1]
    ends = [_end(g, event, [one, *(o for o in due if o is not one)]) for one in different]
    stopped_for_free = ends[0] == ([], set()) and _is_harmful(event)
    if all(end == ends[0] for end in ends) or (
        stopped_for_free and not any(o.node.then for o in due)
    ):
        return due[0]
    options = tuple(
        Option("word", f"{g.name(one.scope.source)}: {one.node}", one.scope.source, value=str(at))
        for at, one in enumerate(different)
    )
    text = f"More than one effect would change this {_noun(event)}. Which applies first?"
    prompt = Prompt(g.controller(_subject(event)), "choose", text, options, purpose="replacement")
    return different[(await Ask(prompt)).picks[0]]


def _end(g: World, event: Event, order: list[Replacement]) -> tuple[list[Event], set[object]]:
    """What would come of that order: the events, and what would follow or be used up."""
    events: list[Event] = [event]
    traces: set[object] = set()
    for one in order:
        for before in [each for each in events if one.applies(g, each)]:
            results, covered = one.results(g, before)
            at = events.index(before)
            events[at : at + 1] = results
            if one.node.then or one.node.question or one.node.once or one.node.shield:
                traces.add((one.node, covered))
    return events, traces


def _is_harmful(event: Event) -> bool:
    if event.kind == "counters":
        return event.word.startswith("-") or event.word in ("poison", "stun")
    return event.kind in ("damage", "lose life", "mill", "destroy", "out")


def _preference(g: World, event: Event, one: Replacement) -> tuple[int, ...]:
    """Puts first what the affected player most likely wants first, so that it is the default."""

    def left_of(amount: int) -> int:
        resized = structs.replace(event, amount=amount)
        result = one.node.how.applied(g, resized, one.seeing(resized))
        return result.amount if result else 0

    factor = left_of(event.amount + 1) - left_of(event.amount)
    costly = bool(one.node.once or one.node.shield or one.node.then)
    if _is_harmful(event):
        return left_of(event.amount) > event.amount, costly, left_of(event.amount) > 0, -factor
    return (factor,)
