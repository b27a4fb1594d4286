"""What must hold at every prompt. `simulate --check` and the tests call this."""

from bot.engine.game import Game
from bot.engine.state import HIDDEN_ZONES, Zone
from bot.engine.views import CardView, View
from bot.engine.visibility import views
from bot.engine.world import PILES

_OWN_ZONES: tuple[Zone, ...] = (
    "library",
    "hand",
    "graveyard",
    "exile",
    "command",
    "gone",
    "phased",
    "outside",
)


class Broken(Exception):
    pass


def _require(holds: object, what: str) -> None:
    if not holds:
        raise Broken(what)


def check(game: Game) -> None:
    _check_zones(game)
    _check_prompts(game)
    _check_secrets(game)
    _check_save(game)


def _check_zones(game: Game) -> None:
    state = game.state
    objects = state.objects
    places: list[tuple[Zone, int | None, list[int]]] = [
        ("battlefield", None, state.battlefield),
        ("stack", None, state.stack),
    ]
    for seat, player in enumerate(state.players):
        places += [(zone, seat, getattr(player, zone)) for zone in _OWN_ZONES]
    listed = [thing for _, _, things in places for thing in things]
    _require(sorted(listed) == sorted(objects), "an object is not in exactly one zone")
    for zone, owner, things in places:
        for thing in things:
            obj = objects[thing]
            if obj.zone != zone or owner not in (None, obj.owner):
                raise Broken(f"an object is misplaced in a {zone}")
    opened = list(range(len(PILES), len(game.cards)))
    # Cards from a sideboard come after these, and nobody keeps them.
    whole = [part for obj in objects.values() for part in (obj, *obj.parts)]
    cards = [obj for obj in whole if obj.kind == "card" and obj.card < len(game.cards)]
    _require(sorted([obj.card for obj in cards]) == opened, "a card is not in exactly one zone")
    taken = {obj.card for obj in cards if obj.zone != "library"}
    _require(taken <= state.keepers.keys(), "a card was taken, and has no keeper")
    _require(not game.outcome or sorted(state.keepers) == opened, "a card has no keeper")


def _check_prompts(game: Game) -> None:
    _require(bool(game.prompts) != bool(game.outcome), "nobody is asked, and the game is not over")
    for seat, ask in game.asks.items():
        _require(game.exists(seat), "a player who is out is asked")
        if ask.prompt.kind != "text":
            ask.validate(ask.prompt.default_answer())


def _check_secrets(game: Game) -> None:
    harmless: set[int] = set()  # zones, by identity, that anyone may see
    for viewer, seen in views(game).items():
        _require(not seen.prompt or seen.prompt.seat == viewer, "another seat's prompt is shown")
        for item in seen.stack:  # using an ability shows its card, wherever that is
            _check_face(game, item.source, viewer)
        for seat in seen.seats:
            own = seat.seat == viewer
            _require(seat.keeps is None or own or game.outcome, "kept cards are shown")
            _require(seat.hand is None or own or _shares(game, seat.seat, seen), "a hand is shown")
            for zone in (seat.battlefield, seat.graveyard, seat.exile, seat.command):
                if zone and id(zone) not in harmless and _check_public(game, zone, viewer):
                    harmless.add(id(zone))


def _shares(game: Game, seat: int, seen: View) -> bool:
    if game.ruled(seat, "shows hand"):
        return True
    return seen.viewer is not None and game.format.sides.shows_hand(game, seat, seen.viewer)


def _check_public(game: Game, zone: tuple[CardView, ...], viewer: int | None) -> bool:
    """Gives whether it would pass for any viewer."""
    objects = [game.state.objects[card.id] for card in zone]
    _require({obj.zone for obj in objects}.isdisjoint(HIDDEN_ZONES), "a hidden card is shown")
    masked = [card for card, obj in zip(zone, objects, strict=True) if obj.face_down]
    for card in masked:
        _check_face(game, card, viewer)
    return not masked


def _check_face(game: Game, card: CardView, viewer: int | None) -> None:
    obj = game.obj(card.id)
    allowed = obj.lookers if obj.zone == "exile" else [*obj.lookers, card.controller]
    shown = card.face_down and (card.printed or card.text)
    if shown and viewer is not None and game.ruled(card.id, "may be looked at", viewer):
        return
    _require(not shown or viewer in allowed, "a face-down card is shown")


def _check_save(game: Game) -> None:
    save = game.save()
    again = Game(game.setup, game.format, game.compiler, strict=True)
    again.load(save)
    _require(not again.rewound and again.state == game.state, "a save reloads differently")
    asked = [
        {s: (p.id, p.text, [o.choice for o in p.options]) for s, p in g.prompts.items()}
        for g in (game, again)
    ]
    _require(asked[0] == asked[1], "a save reloads with other prompts")
    # The reloaded game has worked everything out afresh, so this also catches a stale cache.
    if not game.is_acting:
        fresh, cached = again.board.traits, game.board.traits
        same = all(fresh[thing] == cached[thing] for thing in game.state.battlefield)
        _require(same, "a permanent's characteristics are out of date")
