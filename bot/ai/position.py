"""A view, sorted for the questions that a computer player keeps asking of it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import log
from typing import TypeVar

from bot.ai.budget import PRICES, Charge, Thought, free
from bot.ai.ratings import worth
from bot.engine.state import Zone, is_seat
from bot.engine.views import CardView, SeatView, View

DEATH = 40.0
_TEAMMATE = 0.9
EFFORT = 350  # steps, after which a rule of thumb makes do with what it has weighed

T = TypeVar("T")


def comfort(life: float) -> float:
    """The last points of life are the dearest. It falls on past death, so each block counts."""
    return 0.25 * life + 5 * log(life) if life >= 1 else 6 * life - DEATH


def pain(life: float, damage: float) -> float:
    """Of losing that much. Overkill adds nothing."""
    return comfort(life) - comfort(max(life - damage, 0))


class Position:
    def __init__(self, view: View, seat: int, charge: Charge = free) -> None:
        self.payer, self._effort = charge, 0.0
        self.view, self.seat, self.me = view, seat, view.seats[seat]
        self.living = [other for other in view.seats if other.alive]
        self.enemies = [other for other in self.living if other.team != self.me.team]
        self.hand = self.me.hand or ()
        self.permanents = [card for other in self.living for card in other.battlefield]
        self.creatures = [card for card in self.permanents if card.power is not None]
        self.own = [card for card in self.creatures if card.controller == seat]
        self._worths: dict[int, float] = {}
        self.charge("position", len(self.permanents))

    def charge(self, work: Thought, count: int) -> None:
        self._effort += PRICES[work] * count
        self.payer(work, count)

    def affordable(self, items: Iterable[T], least: int = 1) -> Iterator[T]:
        """As many as there is effort left to weigh. Only a huge table cuts them short."""
        for place, item in enumerate(items):
            if place >= least and self._effort > EFFORT:
                return
            yield item

    @cached_property
    def zones(self) -> dict[Zone, dict[int, CardView]]:
        return {
            "battlefield": {card.id: card for card in self.permanents},
            "hand": {card.id: card for card in self.hand},
            "graveyard": {card.id: card for seat in self.living for card in seat.graveyard},
            "exile": {card.id: card for seat in self.living for card in seat.exile},
            "stack": {item.id: item.source for item in self.view.stack},
        }

    @cached_property
    def cards(self) -> dict[int, CardView]:
        options = self.view.prompt.options if self.view.prompt else ()
        offered = {option.card.id: option.card for option in options if option.card}
        return offered | {id: card for zone in self.zones.values() for id, card in zone.items()}

    @cached_property
    def attackers(self) -> list[CardView]:
        return [card for card in self.creatures if card.attacking is not None]

    @cached_property
    def blockers(self) -> dict[int, list[CardView]]:
        """By attacker."""
        found: dict[int, list[CardView]] = {}
        for card in self.creatures:
            for attacker in card.blocking:
                found.setdefault(attacker, []).append(card)
        return found

    def in_play(self, thing: int | None) -> CardView | None:
        return None if thing is None else self.zones["battlefield"].get(thing)

    def controller(self, thing: int) -> int:
        if is_seat(thing):
            return thing
        for item in self.view.stack:
            if item.id == thing:
                return item.controller
        return self.cards[thing].controller if thing in self.cards else self.seat

    def defender(self, target: int) -> int:
        """Whose creatures may block an attack on it."""
        card = self.in_play(target)
        return self.controller(target) if card is None or card.protector is None else card.protector

    def side(self, thing: int) -> float:
        """How much its good is our good: negative for enemies and their things."""
        seat = self.controller(thing)
        if seat == self.seat:
            return 1
        return _TEAMMATE if self.view.seats[seat].team == self.me.team else -1

    def worth(self, card: CardView) -> float:
        if card.id not in self._worths:
            self._worths[card.id] = worth(card)
        return self._worths[card.id]

    def neighbours(self, seat: int) -> list[SeatView]:
        place = [other.seat for other in self.living].index(seat)
        return [self.living[(place + step) % len(self.living)] for step in (1, -1)]

    @cached_property
    def has_territories(self) -> bool:
        return len({seat.team for seat in self.view.seats}) < len(self.view.seats)

    @cached_property
    def mana(self) -> int:
        return self.mana_of(self.seat)

    def mana_of(self, seat: int) -> int:
        """Roughly: each source is taken to make one."""
        own = self.view.seats[seat]
        ready = (c for c in own.battlefield if c.produces and not c.tapped and not c.sick)
        return len(own.pool) + sum(1 for _ in ready)

    @property
    def before_attacks(self) -> bool:
        """Whether our own attack is still to come this turn."""
        ours = self.view.shared_turns or self.view.active == self.seat
        return ours and self.view.phase in ("upkeep", "draft", "draw", "main1", "combat")


def may_attack(card: CardView) -> bool:
    """Once it is untapped and has been here a turn."""
    grounded = "defender" in card.keywords and "can attack despite defender" not in card.rules
    return card.power is not None and not grounded and "can't attack" not in card.rules


def ready(card: CardView) -> bool:
    return may_attack(card) and not card.tapped and not card.sick
