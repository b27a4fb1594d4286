"""What must hold at every prompt. `simulate --check` and the tests call this."""

from collections import Counter

from bot.engine.game import Game
from bot.engine.sight import view
from bot.engine.state import HIDDEN_ZONES, Zone
from bot.engine.world import PILES

_OWN_ZONES: tuple[Zone, ...] = ("library", "hand", "graveyard", "exile", "command", "gone")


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
    listed = [(thing, "battlefield") for thing in state.battlefield]
    listed += [(thing, "stack") for thing in state.stack]
    for seat in range(len(state.players)):
        for zone in _OWN_ZONES:
            listed += [(thing, zone) for thing in game.zone(zone, seat)]
            _require(
                all(game.obj(t).owner == seat for t in game.zone(zone, seat)),
                f"another's card in a {zone}",
            )
    _require(
        sorted(listed) == sorted((o.id, o.zone) for o in state.objects.values()),
        "an object is misplaced",
    )
    opened = range(len(PILES), len(game.cards))
    cards = Counter(obj.card for obj in state.objects.values() if obj.kind == "card")
    _require(cards == Counter(opened), "a card is not in exactly one zone")
    taken = (o.card for o in state.objects.values() if o.kind == "card" and o.zone != "library")
    _require(all(card in state.keepers for card in taken), "a card was taken, and has no keeper")
    _require(not game.outcome or sorted(state.keepers) == list(opened), "a card has no keeper")


def _check_prompts(game: Game) -> None:
    _require(bool(game.prompts) != bool(game.outcome), "nobody is asked, and the game is not over")
    for seat, ask in game.asks.items():
        _require(game.exists(seat), "a player who is out is asked")
        if ask.prompt.kind != "text":
            ask.validate(ask.prompt.default_answer())


def _check_secrets(game: Game) -> None:
    for viewer in (None, *range(len(game.state.players))):
        seen = view(game, viewer)
        cards = [item.source for item in seen.stack]
        for seat in seen.seats:
            cards += (
                *(seat.hand or ()),
                *seat.battlefield,
                *seat.graveyard,
                *seat.exile,
                *seat.command,
            )
            _require(
                seat.keeps is None or seat.seat == viewer or game.outcome, "kept cards are shown"
            )
        sources = {item.source.id for item in seen.stack}  # using an ability shows its card
        for card in cards:
            obj = game.obj(card.id)
            allowed = (
                obj.zone == "hand"
                and viewer is not None
                and (obj.owner == viewer or game.format.sides.shows_hand(game, obj.owner, viewer))
            )
            _require(
                obj.zone not in HIDDEN_ZONES or allowed or card.id in sources,
                "a hidden card is shown",
            )
            _require(
                not (obj.face_down and card.printed) or card.controller == viewer,
                "a face-down card is shown",
            )
        _require(not seen.prompt or seen.prompt.seat == viewer, "another seat's prompt is shown")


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
