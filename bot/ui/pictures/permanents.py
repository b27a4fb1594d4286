"""Turns the battlefield into tiles: grouped, with their attachments, where they stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from bot.cards.card import BASIC_LANDS
from bot.engine.events import name_seats
from bot.engine.views import CardView, View
from bot.ui.keywords import shown_on
from bot.ui.pictures.lettering import drawable
from bot.ui.pictures.scene import Badge, Lands, Tile
from bot.ui.pictures.theme import hue_of

_IN_ACTION, _LEADER, _CREATURE, _OTHER, _LAND = range(5)


def public_name(card: CardView) -> str:
    # The view may be its controller's, who knows what it is.
    return "Face-down" if card.face_down else card.name


def public_hue(card: CardView) -> str:
    return "C" if card.face_down else hue_of(card.colors, card.types)


def has_teams(view: View) -> bool:
    return len({seat.team for seat in view.seats}) < len(view.seats)


class Battlefield:
    def __init__(self, view: View, names: tuple[str, ...]) -> None:
        self._names = names
        self.cards = {card.id: card for seat in view.seats for card in seat.battlefield}
        self.in_combat = view.outcome is None  # a game can end in the middle of one
        self._targets = {thing for item in view.stack for thing in item.targets}
        blocked = {thing for card in self.cards.values() for thing in card.blocking}
        attackers = (c.id for c in self.cards.values() if c.attacking is not None)
        self._letters = {
            thing: _letter(n) for n, thing in enumerate(a for a in attackers if a in blocked)
        }
        self._worn: dict[int, list[CardView]] = defaultdict(list)
        self._standing: dict[int, list[CardView]] = defaultdict(list)
        living = {seat.seat for seat in view.seats if seat.alive}
        teams = has_teams(view)
        for seat in view.seats:
            for card in seat.battlefield:
                host = self.cards.get(card.attached_to) if card.attached_to is not None else None
                if host is not None and host.attached_to is None:
                    self._worn[host.id].append(card)
                elif teams and "Creature" in card.types and card.territory in living:
                    self._standing[card.territory].append(card)
                else:
                    self._standing[seat.seat].append(card)

    def name_of(self, thing: int) -> str:
        """Of a seat or a permanent; empty for anything else."""
        if thing in self.cards:
            return public_name(self.cards[thing])
        return self._names[thing] if 0 <= thing < len(self._names) else ""

    def lands(self, seat: int) -> tuple[Lands, ...]:
        plain = [card for card in self._standing[seat] if self._is_plain_land(card)]
        total = Counter(card.name for card in plain)
        untapped = Counter(card.name for card in plain if not card.tapped)
        return tuple(
            Lands(mana, untapped[name], total[name])
            for name, mana in BASIC_LANDS.items()
            if total[name]
        )

    def tiles(self, seat: int) -> tuple[Tile, ...]:
        """The most important first."""
        cards = (card for card in self._standing[seat] if not self._is_plain_land(card))
        tiles = _grouped(self._tile(card, seat) for card in cards)
        return tuple(sorted(tiles, key=lambda tile: tile.rank))

    def _is_plain_land(self, card: CardView) -> bool:
        return (
            card.name in BASIC_LANDS
            and card.types == ("Land",)
            and card.id not in self._worn
            and card.id not in self._targets
            and not (card.counters or card.manual or card.note or card.face_down or card.labels)
        )

    def _tile(self, card: CardView, seat: int) -> Tile:
        worn = self._worn.get(card.id, ())
        guest = card.controller != seat
        land = "Land" in card.types
        return Tile(
            name=public_name(card),
            hue=public_hue(card),
            symbols="" if card.face_down else card.produces if land else card.colors,
            stat="" if card.power is None else f"{_short(card.power)}/{_short(card.toughness)}",
            tapped=card.tapped,
            badges=(*self._combat(card), *self._state(card)),
            guest_of=(card.controller, self._names[card.controller]) if guest else None,
            rank=self._rank(card),
            attached=_grouped(self._tile(each, seat) for each in worn) if worn else (),
        )

    def _rank(self, card: CardView) -> int:
        if card.attacking is not None or card.blocking or card.id in self._targets:
            return _IN_ACTION
        if card.commander or "Planeswalker" in card.types:
            return _LEADER
        if "Creature" in card.types:
            return _CREATURE
        return _LAND if "Land" in card.types else _OTHER

    def _combat(self, card: CardView) -> Iterator[Badge]:
        if not self.in_combat:
            return
        if card.attacking is not None:
            yield Badge(self.name_of(card.attacking), "arrow", "attack")
            if card.id in self._letters:
                yield Badge(self._letters[card.id], "shield", "block")
            elif card.blocked:
                yield Badge("blocked", "shield", "block")
        if card.blocking:
            letters = ", ".join(self._letters[a] for a in card.blocking if a in self._letters)
            yield Badge(f"blocks {letters}".strip(), tone="block")

    def _state(self, card: CardView) -> Iterator[Badge]:
        if card.damage:
            yield Badge(_short(card.damage), "burst", "damage")
        if card.id in self._targets:
            yield Badge(icon="target", tone="target")
        if card.commander:
            yield Badge(icon="star", tone="gold")
        if card.manual and not card.face_down:
            yield Badge(icon="hand", tone="manual")
        for word in shown_on(card):
            yield Badge(icon="wing") if word == "flying" else Badge(re.sub("[{}]", "", word))
        if card.more_abilities and card.power is not None and not card.manual:
            yield Badge(icon="gear")
        if card.sick and card.power is not None:
            yield Badge(icon="sleep")
        for kind, amount in card.counters:
            yield counter_badge(kind, amount)
        if card.attached_to is not None:
            host = self.cards.get(card.attached_to)
            beside_host = host is not None and host.attached_to is None
            yield Badge("" if beside_host else f"on {self.name_of(card.attached_to)}", "link")
        elif card.power is None and not card.counters and card.types:
            yield Badge(card.types[-1])
        for words in card.labels:
            yield Badge(name_seats(words, self._names), tone="counter")
        if card.chosen and not card.face_down:
            yield Badge(name_seats(card.chosen, self._names), tone="counter")
        if card.note:
            yield Badge(f"“{drawable(card.note).strip() or 'note'}”")


def counter_badge(kind: str, amount: int) -> Badge:
    if "/" in kind:
        return Badge(kind if amount == 1 else f"{kind} ×{_short(amount)}", tone="counter")
    return Badge(f"{_short(amount)} {kind}", tone="counter")


def _short(number: int | None) -> str:
    """Doubling effects reach numbers that no tile could hold."""
    number = number or 0
    if abs(number) < 100_000:
        return str(number)
    return "99999+" if number > 0 else "-99999"


def _grouped(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(tile._replace(copies=copies) for tile, copies in Counter(tiles).items())


def _letter(index: int) -> str:
    lap, place = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(lap + 1) if lap else "")
