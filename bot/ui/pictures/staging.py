"""Picks the public facts out of a view. Any seat's view of one game gives the same scene."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.engine.events import name_seats
from bot.engine.views import SeatView, StackView, View
from bot.ui.off_the_battlefield import emblems, in_exile
from bot.ui.pictures.lettering import seat_names
from bot.ui.pictures.permanents import (
    Battlefield,
    counter_badge,
    has_teams,
    public_hue,
    public_name,
)
from bot.ui.pictures.scene import Assault, Badge, Scene, Spell, Territory

_MOST_TILES = 48  # more than one seat is ever given room for
_MOST_SPELLS = 3
_ENDINGS = {"draw": "A draw", "treaty": "A draw by treaty", "turn-limit": "A draw: out of turns"}


def stage(view: View, names: Sequence[str]) -> Scene:
    short = seat_names(names, len(view.seats))
    field = Battlefield(view, short)
    title, step, holder = _heading(view, short)
    stack = () if view.outcome else view.stack
    return Scene(
        title=title,
        step=step,
        holder=holder,
        territories=tuple(_territory(view, seat, field, short) for seat in view.seats),
        assaults=_assaults(view, field) if field.in_combat else (),
        stack=tuple(_spell(view, item, field, short) for item in stack[:_MOST_SPELLS]),
        stack_size=len(stack),
    )


def _heading(view: View, names: tuple[str, ...]) -> tuple[str, str, str]:
    title = f"Turn {view.turn}" if view.turn else "Opening"
    if view.outcome is None:
        active = names[view.active]
        step = name_seats(view.step, names)
        holder = f"{active} is Chieftain" if view.shared_turns else f"{active}’s turn"
        return title, "" if step == title else step, holder
    if view.outcome.result != "win":
        return title, "Game over", _ENDINGS[view.outcome.result]
    winners = [names[seat] for seat in view.outcome.winners]
    return title, "Game over", f"{', '.join(winners)} {'wins' if len(winners) == 1 else 'win'}"


def _territory(view: View, seat: SeatView, field: Battlefield, names: tuple[str, ...]) -> Territory:
    team = seat.team if has_teams(view) else None
    if not seat.alive:
        return Territory(seat.seat, names[seat.seat], team, alive=False)
    tiles = field.tiles(seat.seat)
    zones = (
        ("hand", seat.hand_size),
        (view.library_word, seat.library_size),
        ("grave", len(seat.graveyard)),
    )
    return Territory(
        seat=seat.seat,
        name=names[seat.seat],
        team=team,
        alive=True,
        active=seat.seat == view.active and view.outcome is None,
        life=seat.life,
        zones=(*zones, ("exile", len(seat.exile))) if seat.exile else zones,
        lands=field.lands(seat.seat),
        notes=tuple(_notes(view, seat, names)),
        tiles=tiles[:_MOST_TILES],
        more=sum(tile.permanents for tile in tiles[_MOST_TILES:]),
    )


def _notes(view: View, seat: SeatView, names: tuple[str, ...]) -> Iterator[Badge]:
    if any(seat.seat in item.targets for item in view.stack):
        yield Badge("targeted", "target", "target")
    if seat.commander:
        waiting = " · command zone" if any(card.commander for card in seat.command) else ""
        tax = f" · tax {seat.commander_tax}" if seat.commander_tax else ""
        yield Badge(_given_name(seat.commander) + waiting + tax, "star", "gold")
    for commander, damage in sorted(seat.commander_damage, key=lambda taken: -taken[1]):
        yield Badge(f"{damage}/21 from {_given_name(commander)}", "star", "damage")
    for kind, amount in seat.counters:
        yield counter_badge(kind, amount)
    for words in seat.labels:
        yield Badge(name_seats(words, names), tone="gold")
    for words in in_exile(seat):
        yield Badge(f"exile: {words}", tone="counter")
    if seat.seat == view.active and view.daytime:
        yield Badge(f"it is {view.daytime}", tone="counter")
    if count := len(emblems(seat)):
        yield Badge(f"{count} emblem{'s' * (count > 1)}", tone="counter")
    if seat.pool:
        mana = " ".join(f"{amount}{letter}" for letter, amount in Counter(seat.pool).items())
        yield Badge(f"mana {mana}", tone="counter")


def _given_name(legend: str) -> str:
    return legend.partition(",")[0]


def _assaults(view: View, field: Battlefield) -> tuple[Assault, ...]:
    power: Counter[tuple[int, int]] = Counter()
    for card in field.cards.values():
        if card.attacking is None:
            continue
        target = field.cards.get(card.attacking)
        defender = target.controller if target else card.attacking
        if 0 <= defender < len(view.seats):
            power[card.controller, defender] += max(0, card.power or 0)
    return tuple(Assault(*seats, total) for seats, total in sorted(power.items()))


def _spell(view: View, item: StackView, field: Battlefield, names: tuple[str, ...]) -> Spell:
    # The engine's own names for targets are the viewer's, who may know a face-down card.
    spells = {other.id: public_name(other.source) for other in view.stack}
    given = dict(zip(item.targets, item.target_names, strict=False))
    targets = (
        field.name_of(thing) or spells.get(thing) or name_seats(given.get(thing, ""), names)
        for thing in item.targets
    )
    return Spell(
        controller=item.controller,
        name=public_name(item.source),
        hue=public_hue(item.source),
        is_spell=item.is_spell,
        manual=item.manual and not item.source.face_down,
        targets=", ".join(filter(None, targets)),
    )
