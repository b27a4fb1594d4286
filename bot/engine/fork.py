"""A playable copy of a game for one seat, which holds nothing that is hidden from that seat."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from msgspec import structs

from bot.cards.card import Card
from bot.engine.characteristics.designations import SECRET
from bot.engine.characteristics.face_down import hidden_parts
from bot.engine.events import events_for
from bot.engine.game import Game
from bot.engine.meter import Meter
from bot.engine.prompts import Answer, Illegal
from bot.engine.saves import copy_of
from bot.engine.state import Obj, Scope, State, Stops
from bot.engine.views import CardView, View
from bot.engine.visibility import view
from bot.engine.world import PILES

_OPEN_ZONES = ("battlefield", "stack", "graveyard", "exile", "command", "phased")
_MOST_ANSWERS = 200  # given to bring a copy back to where the game is


def fork(
    game: Game, seat: int, seed: int, pool: Sequence[Card] = (), meter: Meter | None = None
) -> Game:
    """Each hidden card is replaced from `pool` or, with none, from the cards seen and basic lands.

    The others have answered nothing and planned nothing. An action that is under way is begun
    again, with the seat's own answers and the others' defaults. As a rule that leads to the same
    question, but not where the question came of a die, or of a card that is still hidden.

    `meter` is told of all that the copy does. It hears nothing of the work of `game`,
    which would tell of hidden cards.
    """
    seen = {card.id for card in _cards_in(view(game, seat)) if card.printed}
    seen_cards = {game.obj(thing).card for thing in seen if game.obj(thing).kind == "card"}
    state, answers = _starting_point(game, seat)
    hidden = [
        obj
        for obj in _in_order(state)
        if (obj.face_down or obj.zone not in _OPEN_ZONES)
        and obj.id not in seen
        and obj.card not in seen_cards
        and (obj.zone, obj.owner) not in (("hand", seat), ("outside", seat))
    ]
    hidden += _hidden_beneath(game, state, seat)
    _forget(state, seat, {obj.card for obj in hidden if obj.kind == "card"})
    cards = _deal(game, state, hidden, pool, Random(seed))
    libraries = iter(cards[len(PILES) :])
    dealt = tuple(tuple(next(libraries) for _ in library) for library in game.setup.libraries)
    own = (side if owner == seat else () for owner, side in enumerate(game.setup.sideboards))
    setup = structs.replace(game.setup, seed=seed, libraries=dealt, sideboards=tuple(own))
    twin = Game(setup, game.format, game.compiler, game.strict)
    twin.meter = meter
    twin.resume(state)
    if answers is not None:
        _answer_again(twin, seat, answers)
    twin.take_events()
    return twin


def _hidden_beneath(game: Game, state: State, seat: int) -> list[Obj]:
    found: list[Obj] = []
    for obj in state.objects.values():
        if obj.controller != seat and (parts := hidden_parts(game, obj)):
            found += [part for part in parts if part.kind in ("card", "pile land")]
            if obj.scope and obj.scope.cast:
                obj.scope.cast.way = ""
    return found


def _cards_in(seen: View) -> Iterator[CardView]:
    for seat in seen.seats:
        yield from (*seat.battlefield, *seat.graveyard, *seat.exile, *seat.command)
        yield from seat.hand or ()
        yield from filter(None, [seat.top_card])
    yield from (item.source for item in seen.stack)
    if prompt := seen.prompt:
        yield from filter(None, (prompt.source, *prompt.shown, *(o.card for o in prompt.options)))


def _in_order(state: State) -> list[Obj]:
    """The cards, by where they are. The order of a library is not used: it is a secret."""
    cards = [obj for obj in state.objects.values() if obj.kind in ("card", "pile land")]
    return sorted(cards, key=lambda obj: (obj.zone, obj.owner, obj.id))


def _starting_point(game: Game, seat: int) -> tuple[State, list[Answer] | None]:
    """A quiet point and, if an action follows it, what the seat has answered in that."""
    if not game.is_acting:
        state = copy_of(game.state)
        _keep_own_answer(state, seat)
        _take_turns(state, seat if seat in game.prompts else None)
        return state, None
    state, answers = game.action_so_far()
    _keep_own_answer(state, seat)
    play, player = game.attempt, game.state.priority
    if game.half_made and (play is None or player != seat):  # a tool, or another's secret
        _take_turns(state, seat if seat in game.prompts else None)
        return state, None
    if play:
        _take_turns(state, player)
        state.recorded = {player: [play]}
    elif state.stage == "priority" and state.settled:
        state.passed, state.recorded = list(range(len(state.players))), {}
    return state, [answer for answer in answers if answer.seat == seat]


def _keep_own_answer(state: State, seat: int) -> None:
    state.recorded = {seat: state.recorded[seat]} if seat in state.recorded else {}


def _take_turns(state: State, seat: int | None) -> None:
    """Whom priority has stopped at would tell who holds an instant, so it goes straight here."""
    if state.stage == "priority":
        count, first = len(state.players), (state.passed or [state.priority])[0]
        before = 0 if seat is None else (seat - first) % count
        state.passed = [(first + step) % count for step in range(before)]
        state.priority = first if seat is None else seat


def _forget(state: State, seat: int, hidden_cards: set[int]) -> None:
    """All that others have said in secret, and the counts that would give it away."""
    for other, player in enumerate(state.players):
        player.answers = player.plan_from = 0
        if other != seat:
            player.stops, player.ended_turn, player.leftover = Stops(), False, []
            player.plan, player.plan_ready, player.plan_for, player.early = [], False, "main1", None
    theirs = tuple(SECRET.format(other) for other in range(len(state.players)) if other != seat)
    for obj in (*state.objects.values(), *(past.obj for past in state.past.values())):
        if obj.marks:
            obj.marks = [name for name in obj.marks if not name.startswith(theirs)]
    state.history = events_for(state.history, seat)
    state.rolls, state.dead_ends = {}, state.dead_ends if state.priority == seat else []
    state.operations = state.epoch = state.moment = 0
    state.past = {
        thing: past
        for thing, past in state.past.items()
        if past.obj.zone != "library"
        and (past.obj.card not in hidden_cards or _was_shown(past.obj))
        and (past.obj.zone, past.obj.kind) != ("hand", "pile land")
    }
    for scope in _scopes(state):
        scope.seen = scope.seen if scope.you == seat else []
        scope.event = scope.event and next(iter(events_for([scope.event], seat)), None)


def _was_shown(obj: Obj) -> bool:
    return obj.zone in _OPEN_ZONES and not obj.face_down


def _scopes(state: State) -> Iterator[Scope]:
    objects = (*state.objects.values(), *(past.obj for past in state.past.values()))
    yield from (obj.scope for obj in objects if obj.scope)
    yield from (one.scope for one in state.lasting)
    yield from (one.scope for one in (*state.triggered, *state.delayed))


def _deal(
    game: Game, state: State, hidden: list[Obj], pool: Sequence[Card], rng: Random
) -> list[Card]:
    """Make each hidden object another card. Gives the copy's `cards`."""
    cards = [*game.cards, *state.made]
    ids = {obj.id for obj in hidden if state.objects.get(obj.id) is obj}  # parts have none
    # A card that has gone out of sight stays on the list if something public still names it.
    objects = [obj for obj in state.objects.values() if obj.id not in ids]
    objects += [past.obj for past in state.past.values()]
    named = {obj.card for obj in objects} | {obj.copy_of[0] for obj in objects if obj.copy_of}
    named |= {part.card for obj in objects for part in obj.parts if part not in hidden}
    named |= {player.commander for player in state.players if player.commander is not None}
    free = sorted({obj.card for obj in hidden if obj.kind == "card"} - named, reverse=True)
    known = [cards[card] for card in sorted(named) if len(PILES) <= card < len(game.cards)]
    pool = pool or [*sorted(known, key=lambda card: card.name), *PILES]
    for card in (obj.card for obj in hidden):
        _ = state.keepers.pop(card, None)
    for card in free:
        cards[card] = PILES[0]
    for obj in hidden:
        drawn = rng.choice(pool)
        if free:
            cards[index := free.pop()] = drawn
        else:
            index = len(cards)
            cards.append(drawn)
        obj.card, obj.kind, obj.face = index, "card", 0
        if obj.scope and obj.scope.cast:
            obj.scope.cast.way = ""
        if obj.zone != "library":
            state.keepers[index] = obj.owner
    for player in state.players:
        unknown = iter(sorted(ids.intersection(player.library)))
        player.library = [next(unknown) if thing in ids else thing for thing in player.library]
    state.made = cards[len(game.cards) :]  # a sideboard's cards are among these
    return cards[: len(game.cards)]


def _answer_again(twin: Game, seat: int, answers: list[Answer]) -> None:
    with suppress(Illegal):
        for _ in range(_MOST_ANSWERS):
            if not (prompt := twin.question_in_action):
                return
            if prompt.seat != seat:
                twin.apply(prompt.default_answer())
            elif answers:
                twin.apply(structs.replace(answers.pop(0), prompt=prompt.id))
            else:
                return
