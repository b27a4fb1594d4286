"""A turn's agenda, and the passing from one slot and one turn to the next."""

from collections.abc import Callable

from bot.engine.actions.leaving import end_game
from bot.engine.combat.blocking import fighters
from bot.engine.effects.mana import empty_pools
from bot.engine.events import Event, mark
from bot.engine.setup import MAX_TURNS
from bot.engine.state import Lasting, Outcome, Slot
from bot.engine.world import World


def combat_slots(attackers: list[int], blockers: list[int], extra: bool = False) -> list[Slot]:
    """An extra combat is one seat's, so its other slots name that seat too."""
    whose = attackers[0] if extra else None
    return [
        Slot("begin combat", whose, extra),
        *(Slot("attack", seat, extra) for seat in attackers),
        Slot("attacked", whose, extra),
        *(Slot("block", seat, extra) for seat in blockers),
        *(Slot(step, whose, extra) for step in ("blocked", "first strike", "damage", "end combat")),
    ]


def agenda(g: World, players: list[int], draw_step: str) -> list[Slot]:
    return [
        *(Slot(step) for step in ("untap", "upkeep", draw_step)),
        *(Slot("main1", seat) for seat in players),
        *combat_slots(players, g.in_succession()),
        *(Slot("main2", seat) for seat in players),
        Slot("end"),
        Slot("cleanup"),
    ]


def sit_out_combat(g: World, whole: bool) -> None:
    """As it begins. Where others still play it, those who skip it may block, but not attack."""
    slots = g.state.agenda
    end = next(at for at, slot in enumerate(slots) if slot.step == "end combat") + 1
    kept = [s for s in slots[1:end] if s.step != "attack" or s.seat not in g.state.skipping]
    slots[1:end] = [] if whole else kept


def _end_combat(g: World) -> None:
    if combat := g.state.combat:
        g.state.combat = None
        g.touch_status(fighters(combat))


def end_effects(g: World, ends: Callable[[Lasting], bool]) -> None:
    left = [lasting for lasting in g.state.lasting if not ends(lasting)]
    if len(left) < len(g.state.lasting):
        g.state.lasting = left
        g.touch()


def next_slot(g: World) -> None:
    state = g.state
    empty_pools(g, state.slot.step)
    if state.agenda.pop(0).step == "end combat":
        _end_combat(g)
        end_effects(g, lambda lasting: lasting.until == "end of combat")
        state.delayed = [one for one in state.delayed if one.until != "end of combat"]
    state.stage, state.passed, state.recorded = "begin", [], {}
    if not state.agenda:
        _next_turn(g)


def _remember_own_turn(g: World) -> None:
    seat, history = g.state.active, g.state.history
    player = g.player(seat)
    player.attackers_last_turn = [event.obj or 0 for event in history if event.kind == "attack"]
    player.played_last_turn = any(
        e.kind == "cast" or (e.dest == "battlefield" and e.origin not in ("", "stack"))
        for e in history
        if e.seat == seat
    )


def _next_turn(g: World) -> None:
    state = g.state
    state.agenda = [Slot("cleanup")]  # there is always a current slot, even once the game is over
    if state.turn >= MAX_TURNS:
        end_game(g, Outcome("turn-limit"))
        return
    _remember_own_turn(g)
    while state.turn:
        seat = state.extra_turns.pop() if state.extra_turns else None
        if seat is None:
            seat = state.rotation = (state.rotation + 1) % len(state.players)
        player = g.player(seat)
        if player.alive and not player.skipped_turns:
            state.active = seat
            break
        if player.alive:
            player.skipped_turns -= 1
            g.say(f"{mark(seat)} skips a turn.", seat)
        else:  # CR 800.4m: what waits for their turn ends as it would have begun
            state.lasting = [
                lasting
                for lasting in state.lasting
                if lasting.scope.you != seat or not lasting.until.endswith("your next turn")
            ]
            _end_triggers_until_turn_of(g, seat)
            g.touch()
    if not g.exists(state.active):
        state.active = state.rotation = g.left_of(state.active)
    state.turn += 1
    state.lives = [*state.lives[-len(state.players) :], [player.life for player in state.players]]
    _forget(g)
    start_turn(g)


def start_turn(g: World) -> None:
    state = g.state
    state.agenda = g.format.turns.agenda(g)
    _end_combat(g)  # an extra combat never ends if its player leaves in the middle
    end_effects(g, lambda lasting: _ends_as_turn_begins(g, lasting))
    _end_triggers_until_turn_of(g, state.active)
    for player in state.players:
        player.lands_played, player.ended_turn = 0, False
        player.plan, player.plan_ready, player.plan_for, player.early = [], False, "main1", None
    playing = g.format.turns.players(g)
    for obj in state.objects.values():
        if obj.used:
            obj.used = {}
    for obj in map(state.objects.__getitem__, state.battlefield):
        if obj.sick and obj.controller in playing:
            obj.sick = False
    g.touch_status(())
    g.emit(Event("turn", state.active, amount=state.turn, word="shared" * g.format.turns.shared))


def _end_triggers_until_turn_of(g: World, seat: int) -> None:
    delayed = g.state.delayed
    g.state.delayed = [d for d in delayed if (d.until, d.scope.you) != ("your next turn", seat)]


def _ends_as_turn_begins(g: World, lasting: Lasting) -> bool:
    if lasting.things and g.state.objects.keys().isdisjoint(lasting.things):
        return True
    return lasting.until == "your next turn" and lasting.scope.you == g.state.active


def _forget(g: World) -> None:
    """Drop the turn's history, and what is known of objects that nothing refers to any more."""
    state = g.state
    casters = [event.seat for event in state.history if event.kind == "cast"]
    state.spells_last_turn = [casters.count(seat) for seat in range(len(state.players))]
    state.history = []
    needed = set()
    pending = [waiting.scope for waiting in (*state.delayed, *state.triggered)]
    for scope in [lasting.scope for lasting in state.lasting] + pending:
        needed.add(scope.source)
        if scope.event:
            needed.update(filter(None, (scope.event.obj, scope.event.other)))
        for table in (scope.targets, scope.referred, scope.named):
            needed.update(thing for things in table.values() for thing in things)
    state.past = {thing: past for thing, past in state.past.items() if thing in needed}
