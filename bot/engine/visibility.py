"""The one place where information is hidden: `view(game, seat)`. Its twin is `events_for`."""

from msgspec import structs

from bot.cards.card import Card
from bot.engine.card_views import card_view
from bot.engine.characteristics import designations
from bot.engine.characteristics.face_down import may_look
from bot.engine.effects.control import ByHand
from bot.engine.game import Game
from bot.engine.shortcuts import rehearsal
from bot.engine.stack.plays import lands_left
from bot.engine.stack.resolving import chosen_modes, effect_of, wording
from bot.engine.stack.targeting import all_targets
from bot.engine.state import Stops
from bot.engine.turns.steps import current_step
from bot.engine.views import CardView, SeatView, StackView, View

_OPEN_ZONES = ("exile", "battlefield", "stack", "phased")


def view(game: Game, seat: int | None) -> View:
    """What the seat may know. With no seat: what an onlooker may."""
    return _view(game, seat, {})


def views(game: Game) -> dict[int | None, View]:
    """Every seat's and the onlooker's, for little more than the price of one."""
    shared: dict[int, SeatView] = {}
    return {seat: _view(game, seat, shared) for seat in (None, *range(len(game.state.players)))}


def _view(game: Game, seat: int | None, shared: dict[int, SeatView]) -> View:
    state, step = game.state, current_step(game)
    asked = game.public_prompts
    # A half-made play is its maker's secret: everything here is built without it.
    with game.as_cast(None):
        prompt = None if seat is None else game.prompt_for(seat)
        return View(
            viewer=seat,
            format=game.setup.format,
            shared_turns=game.format.turns.shared,
            library_word=game.format.library.word,
            turn=state.turn,
            phase=step.phase,
            step=step.title,
            active=state.active,
            window=state.slot.seat,
            seats=tuple(_seat(game, shown, seat, shared) for shown in range(len(state.players))),
            stack=tuple(_item(game, item, seat) for item in reversed(state.stack)),
            waiting=tuple(sorted({prompt.seat for prompt in asked if not prompt.response})),
            responses=any(prompt.response for prompt in asked),
            manual=state.manual.text if state.manual else "",
            prompt=prompt,
            plan=() if seat is None else rehearsal.described(game, seat, prompt),
            stops=Stops() if seat is None else game.player(seat).stops,
            stalled=game.format.library.stalled(game),
            outcome=state.outcome,
            daytime=state.daytime,
        )


def kept_by(game: Game, seat: int) -> tuple[Card, ...]:
    """Until the game ends, that leaves out face-down cards at which the seat may not look."""
    objects = () if game.outcome else game.state.objects.values()
    face_down = [obj for obj in objects if obj.face_down and obj.zone in _OPEN_ZONES]
    unseen = {obj.card for obj in face_down if not may_look(game, obj.id, seat)}
    kept = [card for card, keeper in game.state.keepers.items() if keeper == seat]
    return tuple([game.card(card) for card in kept if card not in unseen])


def _seat(game: Game, seat: int, viewer: int | None, shared: dict[int, SeatView]) -> SeatView:
    """`shared` holds, by seat, what looks the same to everyone."""
    if not (seen := shared.get(seat)):
        seen = _in_the_open(game, seat, viewer)
        zones = seen.battlefield, seen.graveyard, seen.exile, seen.command, seen.hand or ()
        if not any(card.face_down for zone in zones for card in zone):
            shared[seat] = seen
    player = game.player(seat)
    if viewer == seat:
        sees_top = game.ruled(seat, "sees top card") and player.library
        return structs.replace(
            seen,
            hand=_cards(game, player.hand, viewer),
            top_card=card_view(game, player.library[0], viewer) if sees_top else seen.top_card,
            keeps=kept_by(game, seat),
            leftover=tuple(map(game.card, player.leftover)),
        )
    if viewer is not None and game.format.sides.shows_hand(game, seat, viewer):
        return structs.replace(seen, hand=_cards(game, player.hand, viewer))
    return seen


def _cards(game: Game, things: list[int], viewer: int | None) -> tuple[CardView, ...]:
    return tuple([card_view(game, thing, viewer) for thing in things])


def _in_the_open(game: Game, seat: int, viewer: int | None) -> SeatView:
    """The viewer matters only to face-down cards."""
    player = game.player(seat)
    shows_top = game.ruled(seat, "shows top card") and player.library
    return SeatView(
        seat=seat,
        team=player.team,
        alive=player.alive,
        life=player.life,
        hand_size=len(player.hand),
        library_size=len(player.library),
        hand=_cards(game, player.hand, viewer) if game.ruled(seat, "shows hand") else None,
        top_card=card_view(game, player.library[0], None) if shows_top else None,
        battlefield=_cards(game, game.board.controlled[seat], viewer),
        graveyard=_cards(game, player.graveyard, viewer),
        exile=_cards(game, player.exile, viewer),
        command=_cards(game, player.command, viewer),
        pool=player.unspent,
        counters=tuple(player.counters.items()),
        lands_left=lands_left(game, seat),
        commander="" if player.commander is None else game.card(player.commander).front.name,
        commander_tax=2 * player.commander_casts,
        commander_damage=tuple(
            (game.card(card).front.name, dealt) for card, dealt in player.commander_damage.items()
        ),
        keeps=kept_by(game, seat) if game.outcome else None,
        labels=_labels(game, seat),
        leftover=tuple(map(game.card, player.leftover)) if game.outcome else (),
        out_turn=player.out_turn,
        out_reason="" if player.alive else player.loses,
        named_commander=player.named_commander,
    )


def _labels(game: Game, seat: int) -> tuple[str, ...]:
    player = game.player(seat)
    labels = designations.labels(game, seat) if player.marks or player.values else ()
    if player.hand and game.ruled(seat, "shows hand"):
        labels = (*labels, f"Hand: {', '.join(map(game.name, player.hand))}")
    if player.phased:
        return (*labels, f"Phased out: {', '.join(map(game.name, player.phased))}")
    return labels


def _item(game: Game, item: int, viewer: int | None) -> StackView:
    obj = game.obj(item)
    targets = tuple(all_targets(obj.scope)) if obj.scope else ()
    return StackView(
        id=item,
        controller=obj.controller,
        source=card_view(game, item, viewer),
        is_spell=obj.kind != "ability",
        text=wording(game, obj),
        targets=targets,
        target_names=tuple(map(game.name, targets)),
        manual=isinstance(effect_of(game, obj), ByHand),
        modes=chosen_modes(game, obj),
    )
