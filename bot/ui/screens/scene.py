"""One viewer's knowledge of one table at one moment: all that a screen may be made from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.engine.events import Event, events_for, mark
from bot.engine.log.naming import bare, whose
from bot.engine.log.news import News, news
from bot.engine.prompts import Prompt
from bot.engine.state import is_seat
from bot.engine.views import CardView, SeatView, StackView, View
from bot.tables.live import LiveTable
from bot.tables.table import Table
from bot.ui.address import address
from bot.ui.screen import Button, Style
from bot.ui.text import escape, plain, rich

_LATEST = 100  # events


@dataclass(frozen=True)
class Scene:
    table: Table
    view: View
    _events: list[Event]  # the latest, secrets included: screens use `recent`
    waited: bool = False  # for the viewer's own prompt, which is otherwise a chance to plan
    bot_manual: Prompt | None = None
    logged: int = 0  # how many events the log holds
    _unread: Sequence[Event] | None = None  # secrets included: screens use `unread`
    _news: News | None = None  # of those, if it was worked out for an earlier screen

    @classmethod
    def of(cls, live: LiveTable, seat: int | None = None) -> "Scene":
        return cls(
            live.table,
            live.view(seat),
            live.recent,
            seat in live.waited,
            live.bot_manual,
            live.logged,
        )

    @cached_property
    def recent(self) -> list[Event]:
        return events_for(self._events[-_LATEST:], self.view.viewer)

    def with_unread(self, events: Sequence[Event]) -> "Scene":
        return replace(self, _unread=events)

    @cached_property
    def unread(self) -> list[Event]:
        """What has happened since the viewer's last move, if that is known."""
        return events_for(list(self._unread or ()), self.view.viewer)

    def with_news(self, known: News) -> "Scene":
        """In place of `with_unread`, for a viewer who is still playing."""
        return replace(self, _news=known)

    @cached_property
    def news(self) -> News:
        return self._news or news(self.unread, self.view)

    @property
    def over(self) -> bool:
        return self.table.stage == "over"

    @property
    def me(self) -> SeatView | None:
        return None if self.view.viewer is None else self.view.seats[self.view.viewer]

    @property
    def playing(self) -> bool:
        return not self.over and self.me is not None and self.me.alive

    @property
    def away(self) -> bool:
        return self.view.viewer is not None and self.table.seats[self.view.viewer].away

    @property
    def on_hold(self) -> bool:
        return self.away or bool(self.table.paused)

    @property
    def living_people(self) -> list[int]:
        return [s.seat for s in self.view.seats if s.alive and not self.table.seats[s.seat].is_bot]

    @property
    def prompt(self) -> Prompt | None:
        """What the viewer can answer now: their own prompt, or a bot's ✋ ability."""
        if not self.playing or self.on_hold:
            return None
        return self.view.prompt if self.waited else self.bot_manual or self.view.prompt

    @property
    def awaited(self) -> Prompt | None:
        """The prompt, if the table stands still for it."""
        return self.prompt if self.waited or self.bot_manual else None

    @property
    def own_cards(self) -> list[CardView]:
        """Those that the viewer might play or use."""
        me = self.me
        return [*(me.hand or ()), *me.command, *me.battlefield] if me else []

    @cached_property
    def permanents(self) -> dict[int, CardView]:
        return {card.id: card for seat in self.view.seats for card in seat.battlefield}

    @cached_property
    def in_the_open(self) -> set[int]:
        """The cards that are shown somewhere other than in a hand."""
        zones = ((*s.graveyard, *s.exile, *s.command, s.top_card) for s in self.view.seats)
        return {*self.permanents, *(card.id for zone in zones for card in zone if card)}

    def thing(self, thing: int | None) -> str:
        """A seat or a permanent, as engine text."""
        if thing is not None and is_seat(thing):
            return mark(thing)
        card = None if thing is None else self.permanents.get(thing)
        return card.name or "a face-down card" if card else "something now gone"

    def whose(self, seat: int) -> str:
        """As engine text: "your " or "Ben's "."""
        return whose(seat, self.view.viewer)

    def targets(self, item: StackView) -> list[str]:
        """As engine text, each permanent with its controller."""
        names = []
        for thing, name in zip(item.targets, item.target_names, strict=False):
            card = self.permanents.get(thing)
            owned = self.whose(card.controller) + bare(name) if card else name
            names.append("you" if thing == self.view.viewer else owned)
        return names

    def name(self, seat: int) -> str:
        return escape(self.table.seats[seat].name)

    def rich(self, text: str) -> str:
        return rich(text, self.table.names)

    def plain(self, text: str) -> str:
        return plain(text, self.table.names)

    def address(self, verb: str, *args: object) -> str:
        return address(verb, self.table.id, *args)

    def button(
        self,
        label: str,
        verb: str,
        *args: object,
        style: Style = "secondary",
        emoji: str | None = None,
    ) -> Button:
        return Button(self.plain(label), self.address(verb, *args), style, emoji)

    def my_hand(self) -> Button:
        return self.button("My hand", "hand", style="primary", emoji="🃏")

    def back(self) -> list[Button]:
        """The way from any side screen to the viewer's own."""
        if not self.playing:
            return [self.button("Back", "hand" if self.me else "status", style="primary")]
        return [self.button("Back to my hand", "hand", style="primary")]
